from dataclasses import replace

import pytest

from engine.errors import Cancelled, InputError
from engine.lexicon.settings import Settings
from engine.progress import Progress
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.project import configure, open_project
from framelink_gui.curation.ranking.ranker import explain, rank_project, refit, refit_due
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.importing import Imported, add_case_frames, create_project
from tests.projects import PAPER, approval, ranked_project, standings, starter_sample


def _failing_input():
    yield from starter_sample(60)
    raise InputError("frames.jsonl", "cut short", 61)


def test_bad_input_leaves_no_project_and_changes_none(sample, tmp_path):
    before = sample.path.read_bytes()
    with pytest.raises(InputError):
        add_case_frames(sample, _failing_input())
    assert sample.path.read_bytes() == before
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError):
        create_project(tmp_path / "empty" / "new.framelink", _failing_input(), "ja")
    assert list((tmp_path / "empty").iterdir()) == []


def test_a_new_project_never_overwrites(sample_file):
    with pytest.raises(InputError, match="exists already"):
        create_project(sample_file, starter_sample(), "ja")


def test_importing_more_keeps_decisions_and_what_they_were_about(sample):
    decided, undecided, *rest = starter_sample(50)
    decide(sample, [approval(decided.id)], "a")
    before = standings(sample)
    edited = [replace(case_frame, frequency=1) for case_frame in (decided, undecided)]
    assert add_case_frames(sample, [*edited, *rest]) == Imported(10, 0, 38, 1, 1)
    found = browsing.reviews_of(sample, [decided.id, undecided.id])
    assert [review.case_frame for review in found] == [decided, edited[1]]
    assert (browsing.totals(sample).total, browsing.totals(sample).ranked) == (50, 39)
    rank_project(sample)
    assert browsing.totals(sample).ranked == 50
    assert standings(sample) == before
    matches = [item.id for item in browsing.page(sample, Query(text=undecided.predicate))]
    assert matches.count(undecided.id) == 1


def test_ranking_starts_with_the_most_frequent_and_resumes(tmp_path):
    create_project(tmp_path / "p.framelink", starter_sample(120), "ja", PAPER)

    class CancelOnceBegun(Progress):
        def update(self, stage, done=0, total=None):
            if stage == "Ranking" and done:
                raise Cancelled

    with open_project(tmp_path / "p.framelink") as project:
        with pytest.raises(Cancelled):
            rank_project(project, CancelOnceBegun())
        items = browsing.page(project, Query(Queue.BY_VERB), limit=200)
        ranked = [item.confidence is not None for item in items]
        assert ranked == sorted(ranked, reverse=True)
        assert 0 < sum(ranked) < 120
        explain(project, items[-1].id)
        assert browsing.review_of(project, items[-1].id).ranking is not None
    with open_project(tmp_path / "p.framelink") as project:
        rank_project(project)
        assert browsing.totals(project).ranked == 120


def test_scores_of_other_settings_are_not_handed_out(sample, transitive):
    configure(sample, replace(PAPER, elements="none"))
    assert browsing.review_of(sample, transitive[0]).ranking is None
    rank_project(sample)
    assert browsing.review_of(sample, transitive[0]).ranking.candidates[0].score <= 1


def test_a_refit_learns_from_verdicts_and_is_kept(tmp_path):
    with ranked_project(tmp_path / "p.framelink", settings=Settings()) as project:
        reviews = browsing.reviews_of(project, [c.id for c in starter_sample()[:20]])
        seconds = {r.case_frame.id: r.ranking.candidates[1] for r in reviews}
        firsts = {r.case_frame.id: r.ranking.candidates[0] for r in reviews}
        assert not refit_due(project)
        decide(project, [approval(id, c.frame) for id, c in seconds.items()], "a")
        assert refit_due(project)
        refit(project)
        assert not refit_due(project)
    with open_project(tmp_path / "p.framelink") as project:
        after = [
            sum(explain(project, id).candidate(c.frame, 0.5).score for id, c in chosen.items())
            for chosen in (firsts, seconds)
        ]
    before = [sum(c.score for c in chosen.values()) for chosen in (firsts, seconds)]
    assert after[0] - after[1] < 0.8 * (before[0] - before[1])


def test_a_word_list_chosen_later_becomes_searchable(sample, tmp_path):
    verb = starter_sample()[3].predicate
    (tmp_path / "words.tsv").write_text(f"{verb}\tzigzag\n", encoding="utf-8")
    configure(sample, sources=Sources(dictionary=str(tmp_path / "words.tsv")))
    rank_project(sample)
    assert {item.predicate for item in browsing.page(sample, Query(text="zigzag"))} == {verb}
