"""Two annotators, each with a file, against a model that is a list of actions for each."""

import shutil
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from engine.lexicon.link import Decision, Verdict
from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import configure, open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.browsing import Query
from framelink_gui.curation.reviewing.bulk import apply_bulk, plan_bulk
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.teams.merging import merge_projects
from tests.projects import PAPER, ranked_project, starter_sample

PEOPLE = ("a", "b")
people = st.sampled_from(PEOPLE)


def opinion(actions, case_frame):
    """One annotator's verdict and rejected frames after their actions."""
    verdict, rejected = None, set()
    for decision in (d for action in actions for d in action if d.case_frame == case_frame):
        if decision.verdict == "rejected":
            rejected.add(decision.frame)
            verdict = None if verdict == ("approved", decision.frame) else verdict
        else:
            verdict = (decision.verdict, decision.frame)
            rejected.discard(decision.frame)
    return verdict, rejected


def expected_status(actions_by_person, case_frame):
    opinions = [opinion(actions, case_frame) for actions in actions_by_person.values()]
    verdicts = {verdict for verdict, _ in opinions if verdict}
    firm = verdicts - {("unsure", None)}
    if len(firm) > 1 or any(frame in rejected for _, frame in firm for _, rejected in opinions):
        return "conflict"
    return firm.pop()[0] if firm else "unsure" if verdicts else "undecided"


def test_the_store_follows_the_model(tmp_path):
    case_frames = starter_sample(4)
    ids = [case_frame.id for case_frame in case_frames]
    ranked_project(tmp_path / "template", case_frames).close()

    class Team(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            folder = Path(tempfile.mkdtemp(dir=tmp_path))
            self.files = {
                who: open_project(shutil.copyfile(tmp_path / "template", folder / who))
                for who in PEOPLE
            }
            self.seen = {who: {person: [] for person in PEOPLE} for who in PEOPLE}
            self.undone = {who: [] for who in PEOPLE}

        def teardown(self):
            for project in self.files.values():
                with project:
                    safekeeping.verify(project)

        def did(self, who, decisions):
            if decisions:
                self.seen[who][who].append(decisions)
                self.undone[who].clear()

        @rule(
            who=people,
            id=st.sampled_from(ids),
            verdict=st.sampled_from(Verdict),
            frame=st.sampled_from(["Cutting", "Placing"]),
        )
        def decide(self, who, id, verdict, frame):
            decision = Decision(id, verdict, frame if verdict in ("approved", "rejected") else None)
            decide(self.files[who], [decision], who)
            self.did(who, [decision])

        @rule(who=people, verdict=st.sampled_from([Verdict.APPROVED, Verdict.REJECTED]))
        def bulk(self, who, verdict):
            plan = plan_bulk(self.files[who], Query(), verdict)
            open_ids = {id for id in ids if expected_status(self.seen[who], id) == "undecided"}
            assert {decision.case_frame for decision in plan.decisions} <= open_ids
            assert len(plan.decisions) + plan.without_proposal == len(open_ids)
            # The model knows no roles, and roles that differ would be a conflict.
            plan = replace(plan, decisions=tuple(replace(d, roles={}) for d in plan.decisions))
            apply_bulk(self.files[who], plan, who)
            self.did(who, plan.decisions)

        @rule(who=people, redo=st.booleans())
        def undo_or_redo(self, who, redo):
            done, undone = self.seen[who][who], self.undone[who]
            source, target = (undone, done) if redo else (done, undone)
            action = (history.redo if redo else history.undo)(self.files[who], who)
            assert (action is not None) == bool(source)
            if source:
                target.append(source.pop())

        @rule(who=people, lambda_=st.sampled_from([0.1, 0.9]))
        def rerank(self, who, lambda_):
            configure(self.files[who], replace(PAPER, lambda_=lambda_))
            rank_project(self.files[who])

        @rule(who=people)
        def merge(self, who):
            (other,) = set(PEOPLE) - {who}
            merge_projects(self.files[who], [self.files[other].path])
            self.seen[who][other] = list(self.seen[other][other])

        @rule(who=people)
        def restart(self, who):
            self.files[who].close()
            self.files[who] = open_project(self.files[who].path)

        @invariant()
        def files_match_the_model(self):
            for who, project in self.files.items():
                statuses = {id: expected_status(self.seen[who], id) for id in ids}
                assert {item.id: item.status for item in browsing.page(project)} == statuses
                assert +Counter(browsing.totals(project).counts) == Counter(statuses.values())
                for review in browsing.reviews_of(project, ids):
                    for person, actions in self.seen[who].items():
                        verdict = review.standing.verdicts.get(person)
                        assert opinion(actions, review.case_frame.id) == (
                            verdict and (verdict.verdict, verdict.frame),
                            {r.frame for r in review.standing.rejections if r.annotator == person},
                        )

    run_state_machine_as_test(Team, settings=settings(max_examples=10, stateful_step_count=25))
