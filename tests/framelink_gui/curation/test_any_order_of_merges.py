"""Three laptops, two of them under one name, with clocks that disagree by hours."""

import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from engine.errors import FrameLinkError
from engine.lexicon.edits import Add, Discard, Drop, Join, Move, Rename, Restore, Split
from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing, history, steps
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.attaching import attach
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.senses.importing import add_case_frames
from framelink_gui.curation.teams.merging import merge_projects
from framelink_gui.store import log
from tests.kiru import APRIL, MARCH, MIXED, kiru, project_of, use
from tests.projects import approval

NAMES, SKEWS = ("user", "user", "b"), (9, 0, -30)
SWORD = replace(kiru(1, wo={"敵": 4, "紙": 1}), id="斬る:1", predicate="斬る")
EDITIONS = (MARCH, APRIL, [MIXED], [kiru(2, wo={"縁": 7, "封": 2})], [SWORD])
laptops, choices = st.integers(0, 2), st.integers(0, 5)


def reviews(project):
    found = {
        r.sense: r for verb in ("切る", "斬る") for r in browsing.senses_of_verb(project, verb)
    }
    return sorted(found.values(), key=lambda review: review.case_frame.id)


def state(project, with_ids):
    def described(review):
        found, id = review.standing, review.case_frame.id
        sentences = [sorted(e.id for e in some) for some in browsing.sentences_of(project, id)]
        said = sorted(each.id for each in (*found.decisions, *found.rivals))
        return id * with_ids, review.revision, review.dropped, sentences, found.status, said

    return {review.sense: described(review) for review in reviews(project)}


def test_any_order_of_merges_gives_the_same_project(tmp_path, monkeypatch):
    project_of(tmp_path / "template", [MIXED, MARCH[1], SWORD]).close()

    class Clock:
        hours = 0

        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(hours=cls.hours)

    monkeypatch.setattr(steps, "datetime", Clock)

    class Team(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.folder = Path(tempfile.mkdtemp(dir=tmp_path))
            self.files = [self.fresh(f"laptop-{number}") for number in range(3)]
            self.approved = set()

        def fresh(self, name):
            return open_project(shutil.copyfile(tmp_path / "template", self.folder / name))

        def at(self, laptop, choice=0):
            Clock.hours = SKEWS[laptop]
            senses = reviews(self.files[laptop])
            return self.files[laptop], NAMES[laptop], senses[choice % len(senses)].case_frame

        @rule(laptop=laptops, choice=choices, frame=st.sampled_from(["Cutting", "Placing"]))
        def approve(self, laptop, choice, frame):
            project, name, sense = self.at(laptop, choice)
            decide(project, [approval(sense.id, frame)], name)
            verdicts = browsing.review_of(project, sense.id).standing.verdicts
            assert [v.frame for v in verdicts.values() if v.annotator == name] == [frame]
            self.approved.add(verdicts[name].id)

        @rule(laptop=laptops, choice=choices, other=choices, kind=st.integers(0, 8))
        def repair(self, laptop, choice, other, kind):
            (project, name, sense), second = self.at(laptop, choice), self.at(laptop, other)[2]
            words = sorted(sense.cases.get("wo", ["紙"]))
            word = words[other % len(words)]
            change = (
                Split(sense.id, "wo", (word,)),
                Split(sense.id, uses=tuple(e.id for e in sense.examples[:1])),
                Move(sense.id, second.id, "wo", (word,)),
                Join((sense.id, second.id)),
                Rename(sense.id, f"{word}を切る"),
                Drop(sense.id, "wo", (word,)),
                Discard(sense.id),
                Restore(sense.id),
                Add("切る", {"wo": {"髪": 1}}),
            )[kind]
            with suppress(FrameLinkError):  # such as a split of a sense's only filler
                edit(project, [change], name)

        @rule(laptop=laptops, edition=st.sampled_from(EDITIONS))
        def import_case_frames(self, laptop, edition):
            add_case_frames(self.files[laptop], edition)

        @rule(laptop=laptops, choice=choices, thing=st.sampled_from(["紙", "電源"]))
        def attach_sentences(self, laptop, choice, thing):
            project, _, sense = self.at(laptop, choice)
            before = {review.sense: review.revision for review in reviews(project)}
            attach(project, [(sense.id, [use("母", thing, f"{choice}日に")])])
            assert {review.sense: review.revision for review in reviews(project)} == before

        @rule(laptop=laptops, redo=st.booleans())
        def undo_or_redo(self, laptop, redo):
            project, name, _ = self.at(laptop)
            (history.redo if redo else history.undo)(project, name)

        @rule(laptop=laptops, step=st.integers(1, 2))
        def merge(self, laptop, step):
            merge_projects(self.files[laptop], [self.files[(laptop + step) % 3].path])

        def teardown(self):
            paths = [project.path for project in self.files]
            with self.fresh("forward") as forward, self.fresh("backward") as backward:
                merge_projects(forward, paths)
                merge_projects(backward, paths[::-1])
                assert state(forward, with_ids=True) == state(backward, with_ids=True)
                assert merge_projects(forward, [backward.path]).entries == 0
                reachable = {
                    e.id
                    for r in reviews(forward)
                    for e in history.entries_of(forward, r.case_frame.id)
                }
                with forward.database.reading() as connection:
                    entries = log.of_verbs(connection, ["切る", "斬る"])
                undone = {entry.targets[0] for entry in entries if entry.kind == "undo"}
                assert self.approved <= reachable | undone
                merge_projects(self.files[0], [forward.path])
                assert state(self.files[0], with_ids=False) == state(forward, with_ids=False)
                safekeeping.verify(self.files[0])
            for project in self.files:
                project.close()

    run_state_machine_as_test(Team, settings=settings(max_examples=12, stateful_step_count=20))
