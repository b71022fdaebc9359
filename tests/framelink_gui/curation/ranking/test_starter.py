"""When one of these fails, run ``python packaging/build_resources.py starter``."""

import pytest

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import Rename, Split
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from engine.linking.readings import content_key
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.ranking.offers import offer_split
from framelink_gui.curation.ranking.ranker import explain, rank_project, refit
from framelink_gui.curation.ranking.refining import refined_count
from framelink_gui.curation.ranking.shipped import shipped_pass
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.senses.importing import starter_case_frames
from tests.projects import ranked_project


@pytest.fixture
def project(tmp_path, no_encoder):
    case_frames = [each for each in starter_case_frames() if each.predicate in ("切る", "立つ")]
    with ranked_project(tmp_path / "a.framelink", case_frames, Settings()) as project:
        yield project


def test_every_case_frame_ships_with_its_vectors_reading_and_offer(no_encoder):
    case_frames, shipped = list(starter_case_frames()), shipped_pass()
    keys = {content_key(each, "ja") for each in case_frames}
    assert keys == shipped.offers.keys() and keys <= shipped.readings.keys()
    linker = open_linker("ja", Settings(), Sources(), may_download=False)
    assert linker.space.embed(linker.words(case_frames)).any(axis=1).all()


def test_it_is_refined_by_its_first_pass(project):
    total = browsing.totals(project).total
    assert refined_count(project) == (total, total)
    assert explain(project, "切る:1").is_read
    mixed = browsing.page(project, browsing.Query(browsing.Queue.MIXED))
    assert {"切る:1", "立つ:1"} <= {item.id for item in mixed}


@pytest.mark.parametrize(
    ("id", "apart"), [("切る:1", ("スイッチ", "肉")), ("立つ:1", ("腹", "彼"))]
)
def test_an_accepted_offer_gives_the_frames_that_it_showed(project, id, apart):
    offer = offer_split(project, id)
    assert not any(set(apart) <= set(group.fillers) for group in offer.groups)
    added = edit(project, offer.edits, "Aiko").added
    rank_project(project, may_download=False)
    reviews = browsing.reviews_of(project, [id, *added])
    assert [each.proposal.frame for each in reviews] == [group.frame for group in offer.groups]
    assert explain(project, added[0]).is_read


def test_the_room_that_one_leaves_is_the_source(no_encoder):
    senses = (each for each in starter_case_frames() if each.predicate == "出る")
    leaving = max(senses, key=lambda each: each.cases.get("kara", {}).get("部屋", 0))
    alone = CaseFrame("出る:1", "出る", {"kara": {"部屋": 5}})
    linker = open_linker("ja", Settings(), Sources(), may_download=False).read([leaving])
    for ranking in linker.rank([leaving, alone], 1):
        assert ranking.candidates[0].roles["kara"] == "Source"


def test_one_approval_reaches_a_like_sense_and_leaves_the_idioms(tmp_path, no_encoder):
    senses = [each for each in starter_case_frames() if each.predicate == "入る"]
    goals = ("目", "手", "部屋")
    ids = [max(senses, key=lambda each: each.cases["ni"].get(goal, 0)).id for goal in goals]

    def shares(project):
        return [explain(project, id).evidence("Arriving", 0.5).shares for id in ids]

    with ranked_project(tmp_path / "a.framelink", senses, Settings()) as project:
        before = shares(project)
        roles = {"ga": "Theme", "ni": "Goal"}
        decide(project, [Decision("入る:1", Verdict.APPROVED, "Arriving", roles)], "Aiko")
        refit(project, may_download=False)
        eye, hand, room = (
            after["siblings"] + after["usage"] - earlier["usage"]
            for earlier, after in zip(before, shares(project), strict=True)
        )
        assert max(eye, hand) < 0.05 and room > 0.5
        assert explain(project, ids[0]).ranking(0.5).candidates[0].frame == "Perception_experience"


def test_an_idiom_is_not_ranked_on_the_cases_of_its_plain_verb(project):
    [id] = edit(project, [Split("立つ:1", "ga", ("腹",))], "Aiko").added
    edit(project, [Rename(id, "腹が立つ")], "Aiko")
    assert explain(project, id).ranking(0.5).candidates[0].frame == "Experiencer_focus"
