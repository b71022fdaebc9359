"""The protocol, against a stand-in linker whose answers depend on what it has been told."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from engine.errors import Cancelled, FrameLinkError
from engine.evaluation.experiment import evaluate
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import GoldLink
from engine.lexicon.settings import Settings
from engine.linking.results import Candidate, Ranking
from engine.progress import Progress

ROLES = {"ga": "Agent"}
CASE_FRAMES = [CaseFrame(f"v{n}:{sense}", f"v{n}", {}) for n in range(10) for sense in (1, 2)]
GOLD = [GoldLink(each.id, "Right", ROLES) for each in CASE_FRAMES]


@dataclass(frozen=True)
class StandIn:
    is_right: object
    """Given the linker, a case frame and λ."""
    settings: Settings = Settings()  # noqa: RUF009
    saw_language: bool = True
    taught: frozenset = frozenset()
    profile = profile_for("ja")
    framenet = ("Right", "Wrong")

    def untrained(self):
        return replace(self, saw_language=False)

    def with_settings(self, settings):
        return replace(self, settings=settings)

    def read(self, case_frames, progress):
        return self

    def fit(self, case_frames, decisions, parallel, progress):
        return replace(self, taught=frozenset(d.case_frame.partition(":")[0] for d in decisions))

    def _ranking(self, case_frame, lambda_):
        frames = self.framenet[:: 1 if self.is_right(self, case_frame, lambda_) else -1]
        return Ranking(case_frame.id, tuple(Candidate(frame, 1, ROLES) for frame in frames))

    def rank(self, case_frames, progress):
        return [self._ranking(each, self.settings.lambda_) for each in case_frames]

    def explain(self, case_frame):
        return SimpleNamespace(ranking=lambda lambda_, top: replace(
            ranked := self._ranking(case_frame, lambda_), candidates=ranked.candidates[:top]
        ))  # fmt: skip

    def roles_given(self, case_frames, frames):
        return [ROLES] * len(frames)


def recall_at_1(is_right, **options):
    return evaluate(StandIn(is_right), CASE_FRAMES, GOLD, **options).scores.recall[1].value


def test_a_plain_run_fits_on_no_gold_and_admits_what_the_weights_saw():
    report = evaluate(StandIn(lambda linker, *_: bool(linker.taught)), CASE_FRAMES, GOLD)
    assert (report.scores.recall[1].value, report.scores.recall[3].value) == (0, 1)
    assert (report.folds, report.may_have_seen_gold) == (0, True)


def test_cross_validation_teaches_all_other_folds_and_never_the_verb_under_test():
    def has_seen(linker, case_frame, _):
        return linker.saw_language or case_frame.predicate in linker.taught

    assert recall_at_1(has_seen, cross_validate=True) == 0
    assert recall_at_1(lambda linker, *_: len(linker.taught) == 8, cross_validate=True) == 1
    report = evaluate(StandIn(has_seen), CASE_FRAMES, GOLD, cross_validate=True)
    assert (report.folds, report.may_have_seen_gold) == (5, False)


def test_lambda_is_tuned_on_the_other_verbs():
    def likes_its_own(_, case_frame, lambda_):
        return lambda_ == {"v0": 0.2, "v1": 0.6}[case_frame.predicate]

    linker = StandIn(likes_its_own, Settings(method="paper"))
    report = evaluate(linker, CASE_FRAMES, GOLD[:4], lambda_curve=True, tables=True)
    assert [p.lambda_ for p in report.lambda_curve if p.recall_at_1 == 0.5] == [0.2, 0.6]
    assert [row.name for row in report.tuned] == ["verb-only", "core-only", "all-fes"]
    assert sorted(report.tuned[2].lambdas) == [0.2, 0.6]
    assert report.tuned[2].scores.recall[1].value == 0


def test_settings_are_compared_on_the_same_occurrences():
    def is_right(linker, case_frame, _):
        return case_frame.predicate < ("v3" if linker.settings.method == "paper" else "v7")

    report = evaluate(StandIn(is_right), CASE_FRAMES, GOLD, cross_validate=True, tables=True)
    differences = {(c.first, c.second): (c.only_first, c.only_second) for c in report.comparisons}
    assert differences["verb-only", "all-fes"] == (0, 0)
    assert differences["verb-only", "assisted"] == (0, 8)


def test_an_unknown_case_frame_is_skipped_and_an_unknown_frame_is_a_miss():
    gold = [GOLD[0], GoldLink("other:1", "Right"), GoldLink("v0:2", "Local_frame", ROLES)]
    linker = StandIn(lambda *_: True)
    report = evaluate(linker, CASE_FRAMES, gold, cross_validate=True, tables=True)
    assert (report.occurrences, report.skipped, report.verbs) == (2, 1, 1)
    assert report.scores.recall[100].value == report.scores.roles_frame_given.overall.value == 0.5
    with pytest.raises(FrameLinkError, match="no gold link"):
        evaluate(linker, CASE_FRAMES, gold[1:2])


def test_cancel():
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        evaluate(StandIn(lambda *_: True), CASE_FRAMES, GOLD, progress=progress)
