from engine.lexicon.case_frame import Example
from engine.lexicon.framenet import Frame, FrameElement
from engine.lexicon.labels import Absence, Basis, LabelledUse, Labels, Part
from engine.lexicon.valence import Unit, realisations, valence_patterns

CUTTING = Frame("Cutting", (FrameElement("Item", "Core"), FrameElement("Agent", "Core")), ())


def use(*pairs, frame="Cutting", absent=None, voice="active", **more):
    parts = tuple(Part((at, at + 1), name, case) for at, (name, case) in enumerate(pairs))
    example = Example("abcd", (3, 4), voice=voice)
    return LabelledUse(example, "cut:1", "cut", Labels(frame, parts, absent or {}), **more)


USES = [
    use(("Agent", "ga"), ("Item", "wo")),
    use(("Item", "wo"), (None, "de"), ("Agent", "ga"), basis=Basis.CHECKED),
    use(("Agent", "ga"), ("Item", "wo"), ("Item", ""), starred=True),
    use(("Agent", "ga"), ("Item", "wo"), voice="passive"),
    use(("Item", ""), absent={"Agent": Absence.CNI}),
    use(("Agent", "ga"), frame="Cause_harm"),
    use((None, "ga")),
]


def test_patterns_ignore_word_order_and_count_voices_apart():
    first, *rest = valence_patterns(USES, CUTTING)
    assert first.units == (Unit("Item", "wo"), Unit("Agent", "ga"))
    assert (first.uses, first.checked) == ((USES[2], USES[1], USES[0]), 1)
    assert [(p.units, p.voice, p.count) for p in rest] == [
        ((Unit("Item", "other"), Unit("Agent", "CNI")), "active", 1),
        (first.units, "passive", 1),
    ]


def test_realisations_count_each_element_in_each_case():
    assert [
        (*p.elements, p.units[0].realisation, p.count) for p in realisations(USES, CUTTING)
    ] == [
        ("Agent", "ga", 4),
        ("Item", "wo", 4),
        ("Agent", "CNI", 1),
        ("Item", "other", 1),
    ]
