import random
from dataclasses import replace

from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.framenet import Frame, FrameElement, FrameNet, FrameRelation
from engine.lexicon.own_frames import OwnElement, OwnFrame, Renaming, extended
from engine.linking.checks.findings import Approved, Check
from engine.linking.checks.running import run_checks
from engine.linking.results import Candidate, Ranking

ELEMENTS = (
    FrameElement("Agent", "Core"),
    FrameElement("Parts", "Core"),
    FrameElement("Part_1", "Core", requires=("Part_2",), excludes=("Parts",)),
    FrameElement("Part_2", "Core", requires=("Part_1",), excludes=("Parts",)),
    FrameElement("Time", "Peripheral"),
)
FRAMENET = FrameNet(
    "1.7",
    tuple(Frame(name, ELEMENTS, ()) for name in ("Acting", "Eating", "Joining", "Parting")),
    tuple(FrameRelation("Inheritance", "Acting", child) for child in ("Joining", "Parting")),
)
USUAL = {"nsubj": "Agent", "obj": "Parts"}


def link(name, roles=USUAL, frame="Joining", uses=10, **more):
    cases = {case: {f"{name} {case}": 8} for case in ("nsubj", "obj", *roles)}
    return Approved(CaseFrame(name, name.partition(":")[0], cases, uses), frame, roles, **more)


def ranking(**chances):
    return Ranking("", tuple(Candidate(frame, p, {}, p) for frame, p in chances.items()))


def findings(*links, framenet=FRAMENET):
    return run_checks(links, framenet, profile_for("de"))


def found(*links, **more):
    return [(f.link.case_frame.id, f.check, f.cases, f.instead) for f in findings(*links, **more)]


PEERS = [link(name) for name in "abce"]


def test_links_that_agree_raise_no_query():
    assert found(*PEERS, link("d")) == found() == []


def test_the_frames_other_links_show_a_swap_a_wrong_fe_and_a_missing_one():
    swapped = link("x", {"nsubj": "Parts", "obj": "Agent"})
    assert found(*PEERS, swapped) == [("x", Check.SWAP, ("nsubj", "obj"), "Agent")]
    [wrong] = findings(*PEERS, link("x", {**USUAL, "nsubj": "Time"}))
    assert (wrong.check, wrong.instead, wrong.count) == (Check.ROLE, "Agent", 4)
    assert found(*PEERS, link("x", {"nsubj": "Agent"})) == [("x", Check.MISSING, ("obj",), "Parts")]
    assert found(*PEERS, link("x", {"nsubj": "Agent"}, uses=100)) == []
    assert found(*PEERS, replace(swapped, frame="Eating")) == []


def test_a_lone_link_is_judged_by_its_fillers():
    fits = {"nsubj": {"Agent": 6, "Parts": 0}, "obj": {"Agent": 0, "Parts": 1}}
    assert found(link("x", fits=fits)) == []
    assert found(link("x", {"nsubj": "Parts"}, fits=fits))[0][1:] == (
        Check.ROLE,
        ("nsubj",),
        "Agent",
    )
    assert found(link("x", {"nsubj": "Parts", "obj": "Agent"}, fits=fits))[0][1] == Check.SWAP


def test_checked_sentences_show_a_core_fe_that_no_case_takes():
    shown = {"Agent": 4, "Parts": 2, "Time": 9}
    [missing] = findings(link("x", {"nsubj": "Agent"}, shown=shown))
    assert (missing.check, missing.instead, missing.count) == (Check.MISSING, "Parts", 2)


def test_requires_and_excludes():
    assert found(link("x", {"obj": "Part_1"})) == [("x", Check.REQUIRES, ("obj",), "Part_2")]
    assert found(link("x", {"obj": "Part_1", "obl": "Part_2"})) == []
    both = {"obj": "Parts", "obl": "Part_2"}
    assert found(link("x", both)) == [("x", Check.EXCLUDES, ("obj", "obl"), "")]
    apart = link("x", both, uses=100)
    assert found(apart) == []
    met = Example("a b c", (0, 1), {"obj": (2, 3), "obl": (4, 5)})
    assert found(replace(apart, case_frame=replace(apart.case_frame, examples=(met,))))


def test_an_own_frame_inherits_the_rules():
    halves = OwnElement("Left", inherits="Part_1"), OwnElement("Right", inherits="Part_2")
    framenet = extended(FRAMENET, [OwnFrame("Gluing", "", "Joining", halves)], Renaming())
    alone = link("x", {"obj": "Left"}, "Gluing")
    assert found(alone, framenet=framenet) == [("x", Check.REQUIRES, ("obj",), "Right")]


def test_twins_are_queried_once_on_the_one_that_the_ranker_trusts_less():
    one = link("v:1", ranking=ranking(Joining=0.5, Eating=0.4))
    twin = replace(one, case_frame=replace(one.case_frame, id="v:2"), frame="Eating")
    assert found(one, twin) == [("v:2", Check.TWINS, (), "Joining")]
    assert findings(one, twin)[0].key == findings(twin, one)[0].key
    assert (
        found(one, replace(twin, frame="Joining")) == found(one, link("v:2", frame="Eating")) == []
    )


def test_the_rankers_doubts():
    related, unrelated = ranking(Parting=0.9, Joining=0.01), ranking(Eating=0.9, Joining=0.01)
    assert found(link("x", ranking=related)) == [("x", Check.NEIGHBOUR, (), "Parting")]
    assert found(link("x", ranking=ranking(Parting=0.5, Joining=0.3))) == []
    assert found(link("x", ranking=unrelated)) == []
    assert found(link("x", ranking=unrelated, in_bulk=True)) == [("x", Check.BULK, (), "Eating")]
    assert found(link("x", ranking=ranking(Joining=0.4), in_bulk=True)) == []
    assert found(link("x", mixed=0.4)) == [("x", Check.MIXED, (), "")]


def test_a_key_follows_the_sense_and_what_is_queried():
    def key(name, element, sense):
        return findings(*PEERS, link(name, {**USUAL, "nsubj": element}, sense=sense))[0].key

    assert key("x", "Time", "s") == key("y", "Time", "s") != key("x", "Time", "t")
    assert key("x", "Time", "s") != key("x", "Part_1", "s")


def test_the_order_of_links_changes_no_query():
    chance, names = random.Random(1), [element.name for element in ELEMENTS]
    for _ in range(20):
        roles = ({**USUAL, "obj": chance.choice(["Parts"] * 9 + names)} for _ in range(12))
        links = [
            link(f"v{n}", r, chance.choice(["Joining", "Eating"])) for n, r in enumerate(roles)
        ]
        assert found(*links) == found(*chance.sample(links, len(links)))
