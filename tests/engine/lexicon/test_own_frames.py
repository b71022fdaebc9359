import json
import random
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

from engine.lexicon.framenet import Frame, FrameElement, FrameNet
from engine.lexicon.own_frames import (
    AddedElement,
    OwnElement,
    OwnFrame,
    data_of,
    defined_by,
    in_release,
    renaming,
    with_own_frames,
)

DRESSING = Frame(
    "Dressing", (FrameElement("Wearer", "Core"), FrameElement("Time", "Peripheral")), ()
)
RELEASE = FrameNet("1.7", (DRESSING,))
WEARER, SHOE = OwnElement("Walker", inherits="Wearer"), OwnElement("Shoe")
SHOEING = OwnFrame("Shoeing", "Puts on shoes.", "Dressing", (WEARER, SHOE), key="Shoeing")
RENAMED = replace(
    SHOEING,
    name="Booting",
    former=("Shoeing",),
    elements=(WEARER, OwnElement("Boot", former=("Shoe",))),
)
MIRROR = AddedElement("Dressing", OwnElement("Mirror"), key="Dressing.Mirror")
_clock = count(1000)


def logged(*definitions):
    return [
        SimpleNamespace(id=f"e{now}", time=str(now), data=json.loads(json.dumps(data_of(each))))
        for each, now in zip(definitions, _clock, strict=False)
    ]


def test_an_own_frame_is_marked_and_inherits():
    framenet = with_own_frames(RELEASE, logged(SHOEING, MIRROR))
    assert [(frame.name, frame.own) for frame in framenet.frames] == [
        ("Dressing", False),
        ("Shoeing", True),
    ]
    assert [(fe.name, fe.own) for fe in framenet["Dressing"].elements] == [
        ("Wearer", False),
        ("Mirror", True),
        ("Time", False),
    ]
    assert framenet.parents("Shoeing")[0].elements == (("Wearer", "Walker"),)
    assert in_release(framenet, "Shoeing") == ("Dressing", {"Walker": "Wearer"})
    assert with_own_frames(RELEASE, logged(replace(SHOEING, retired=True))) is RELEASE


def test_verdicts_follow_a_rename_and_its_undoing():
    old, new = (
        ("Shoeing", {"ga": "Walker", "wo": "Shoe"}),
        ("Booting", {"ga": "Walker", "wo": "Boot"}),
    )
    assert renaming(logged(RENAMED)).apply(*old) == new
    assert renaming(logged(SHOEING), past=logged(RENAMED)).apply(*new) == old
    assert renaming([], past=logged(SHOEING)).apply(*old) is None
    assert renaming(logged(replace(RENAMED, retired=True))).apply(*old) is None


def test_a_case_loses_an_element_that_is_gone():
    names = renaming(logged(replace(SHOEING, elements=(WEARER,)), replace(MIRROR, retired=True)))
    assert names.apply("Shoeing", {"ga": "Walker", "wo": "Shoe"}) == ("Shoeing", {"ga": "Walker"})
    assert names.apply("Dressing", {"ga": "Wearer", "de": "Mirror"})[1] == {"ga": "Wearer"}


def test_a_child_follows_its_renamed_parent():
    child = OwnFrame("Lacing", "", "Shoeing", (OwnElement("Laced", inherits="Shoe"),), key="Lacing")
    [relation] = with_own_frames(RELEASE, logged(child, RENAMED)).parents("Lacing")
    assert (relation.parent, relation.elements) == ("Booting", (("Boot", "Laced"),))


def test_one_name_from_two_annotators_is_a_conflict_that_loses_no_role():
    other = OwnFrame("booting", elements=(OwnElement("Foot"),), key="booting")
    entries = logged(RENAMED, other)
    [defined] = defined_by(entries)
    assert defined.in_conflict
    assert renaming(entries).apply("Shoeing", {"wo": "Shoe"}) == ("booting", {"wo": "Boot"})
    assert not defined_by(logged(SHOEING, SHOEING))[0].in_conflict


def test_any_set_of_definitions_gives_one_sound_framenet():
    chance = random.Random(0)

    def named(pool):
        return chance.sample(pool, chance.randint(1, 2))

    def any_frame():
        name, *former = named("ABCDEF")
        elements = tuple(
            OwnElement(own, inherits=chance.choice("xyz"), former=tuple(earlier))
            for own, *earlier in (named("xy"), named("zw"))
        )
        parent, retired = chance.choice([*"ABCDEF", "Dressing"]), chance.random() < 0.2
        return OwnFrame(name, "", parent, elements, retired, tuple(former), [name, *former][-1])

    for _ in range(300):
        entries, past = logged(*(any_frame() for _ in range(4))), logged(any_frame())
        framenet, names = with_own_frames(RELEASE, entries), renaming(entries, past)
        assert framenet == with_own_frames(RELEASE, reversed(entries))
        for entry in entries + past:
            if now := names.apply(entry.data["name"], {name: name for name in "xyzw"}):
                assert set(now[1].values()) <= {fe.name for fe in framenet[now[0]].elements}
                assert names.apply(*now) == now
                assert (in_release(framenet, now[0]) or ["Dressing"])[0] == "Dressing"
