import json
import random
from itertools import pairwise

import pytest

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.framenet import Frame, FrameElement
from engine.lexicon.labels import (
    Absence,
    Basis,
    Labels,
    Opinion,
    Part,
    as_people_said,
    check_labels,
    following,
    unlabelled_use,
)

CORE = [FrameElement(name, "Core") for name in ("Agent", "Item", "Pieces")]
CUTTING = Frame("Cutting", (*CORE, FrameElement("Instrument", "Peripheral")), ())
HARM = Frame("Cause_harm", (CORE[0], FrameElement("Victim", "Core")), ())
EXAMPLE = Example("母が包丁で野菜を切る", (8, 10), {"wo": (5, 8), "ga": (0, 2), "de": (2, 5)})
BARE = unlabelled_use(EXAMPLE, CaseFrame("切る:1", "切る", {}))
LINKED = following(BARE, "Cutting", {"ga": "Agent", "wo": "Item"}, Basis.APPROVED)


def test_a_use_follows_its_link_in_the_order_of_the_text():
    assert LINKED.labels.spans == [("Agent", (0, 2)), ("Item", (5, 8))]
    assert [part.case for part in LINKED.labels.parts] == ["ga", "de", "wo"]
    assert not LINKED.checked


def test_fixed_words_belong_to_the_target():
    example = Example(
        "本が私の手に入る", (6, 8), {"ga": (0, 2), "ni": (2, 6)}, heads={"ni": (4, 5)}
    )
    use = unlabelled_use(example, CaseFrame("入る:4", "手に入る", {}, fixed={"ni": "手"}))
    assert use.targets == [(4, 6), (6, 8)]
    assert [part.case for part in use.labels.parts] == ["ga"]


def test_another_frame_keeps_the_elements_that_it_shares():
    labels = LINKED.labels.with_absence("Pieces", Absence.INI)
    assert labels.with_frame(HARM, {"wo": "Victim"}) == Labels(
        "Cause_harm",
        (Part((0, 2), "Agent", "ga"), Part((2, 5), None, "de"), Part((5, 8), "Victim", "wo")),
    )
    assert labels.with_frame(None, {}) == BARE.labels


def test_a_span_takes_characters_from_its_neighbours():
    assert [p.span for p in LINKED.labels.with_span(2, (4, 8)).parts] == [(0, 2), (2, 4), (4, 8)]
    assert [p.case for p in LINKED.labels.with_span(2, (2, 8)).parts] == ["ga", "wo"]


def test_people_outrank_the_link_and_conflict_only_over_what_they_say():
    one = Opinion("annotator-a", "1", LINKED.labels)
    alike = Opinion("annotator-b", "2", LINKED.labels.without_part(1))
    agreed = as_people_said(BARE, [alike, one])
    assert agreed.checked_by == ("annotator-a", "annotator-b")
    assert following(agreed, "Cause_harm", {}, Basis.APPROVED) == agreed
    other = Opinion("annotator-b", "2", LINKED.labels.with_element(1, "Instrument"))
    disputed = as_people_said(BARE, [one, other])
    assert (disputed.basis, disputed.frame, disputed.checked_by) == (Basis.CONFLICT, None, ())


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (LINKED.labels.with_element(0, "Victim"), "no FE 'Victim'"),
        (LINKED.labels.with_absence("Instrument", Absence.DNI), "not core"),
        (LINKED.labels.with_span(2, (5, 11)), "must cover"),
    ],
)
def test_unfit_labels_are_refused(labels, message):
    with pytest.raises(FrameLinkError, match=message):
        check_labels(labels, EXAMPLE, CUTTING)


def test_any_series_of_changes_leaves_sound_labels():
    chance = random.Random(1)
    labels = LINKED.labels
    for _ in range(500):
        span = tuple(sorted(chance.sample(range(11), 2)))
        name = chance.choice(CORE).name
        changed = [
            labels.with_part(Part(span, name)),
            labels.with_absence(name, chance.choice([*Absence, None])),
        ]
        for at in range(len(labels.parts)):
            changed += [labels.with_span(at, span), labels.with_element(at, name)]
        labels = chance.choice(changed)
        check_labels(labels, EXAMPLE, CUTTING)
        assert all(a.span[1] <= b.span[0] for a, b in pairwise(labels.parts))
        assert not set(labels.absent) & {name for name, _ in labels.spans}
        assert Labels.from_data(json.loads(json.dumps(labels.as_data()))) == labels
