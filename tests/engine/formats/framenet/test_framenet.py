import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Cancelled, InputError
from engine.formats.framenet import release as framenet_files
from engine.formats.framenet.annotations import Annotation, Argument, Word, read_annotations
from engine.formats.framenet.digest import read_digest, write_digest
from engine.formats.framenet.frames import read_framenet
from engine.formats.framenet.release import open_release
from engine.formats.framenet.syntax import filled_arguments, head_word, realisation
from engine.formats.framenet.texts import plain_text, read_packed_text, read_texts, write_text_pack
from engine.lexicon.framenet import FrameRelation
from engine.lexicon.realisations import VERB_REALISATIONS
from tests.tiny_resources import XMLNS, cancelling_at, release_files, sentence, write_release


def read(path):
    with open_release(path) as release:
        return read_framenet(release)


def annotation_of(tmp_path, tagged, target, arguments):
    unit = f'<lexUnit {XMLNS} ID="11">{sentence(tagged, target, arguments, 1)}</lexUnit>'
    path = write_release(tmp_path / "a.zip", {"frame/A.xml": "", "lu/lu11.xml": unit})
    with open_release(path) as release:
        return next(read_annotations(release))


def test_a_release_is_read_with_each_annotation_counted_once(tmp_path):
    framenet = read(write_release(tmp_path / "release"))
    assert framenet.release == "9.1"
    assert [frame.name for frame in framenet.frames] == ["Action", "Cutting"]
    assert framenet.relations == (
        FrameRelation("Inheritance", "Action", "Cutting", (("Doer", "Agent"),)),
    )
    agent, item, instrument = framenet["Cutting"].elements
    assert (agent.is_core, item.is_core, instrument.is_core) == (True, True, False)
    assert (agent.fillers, instrument.fillers) == ({"cooks": 1}, {"knife": 1})
    assert list(item.fillers.items()) == [("leeks", 2), ("bread", 1)]
    assert agent.valences == {"subject": 1, "omitted": 1}
    assert item.valences == {"object": 1, "passive subject": 1, "n:of": 1}
    noun, verb = framenet["Cutting"].units
    assert (noun.name, noun.annotations, noun.valences) == ("cut [act].n", 1, {"Item": {"n:of": 1}})
    assert (verb.annotations, verb.valences["Instrument"]) == (2, {"with": 1})
    assert framenet["Action"].units[0].annotations == 0


@pytest.mark.parametrize(
    ("name", "prefix"),
    [("a.zip", ""), ("a.zip", "framenet_v17/"), ("a", "fndata/"), ("a", "corpora/framenet_v17/")],
)
def test_folders_and_zips_give_the_same_framenet(tmp_path, name, prefix):
    from_a_mac = release_files() | {"frame/._Cutting.xml": "\0\5"}
    copy = write_release(tmp_path / name, from_a_mac, prefix)
    assert read(copy) == read(write_release(tmp_path / "plain"))


def test_the_digest_loses_nothing(tmp_path):
    framenet = read(write_release(tmp_path / "release"))
    write_digest(tmp_path / "digest", framenet)
    assert read_digest(tmp_path / "digest") == framenet


@pytest.mark.parametrize(
    ("tagged", "phrase", "head"),
    [
        ("The/AT0 old/AJ0 bread/NN1 knife/NN1 of/PRF steel/NN1", "NP", "knife"),
        ("the/dt cook/nn 's/pos knives/nns", "NP", "knives"),
        ("Riga/NP0 's/POS", "Poss", "Riga"),
        ("the/AT0 cook/NN1 holding/VVG leeks/NN2", "NP", "cook"),
        ("the/AT0 cook/NN1 who/PNQ bought/VVD leeks/NN2", "NP", "cook"),
        ("They/PNP", "NP", "they"),
        ("right/AV0 out/AVP of/PRF the/AT0 pot/NN1 on/PRP top/NN1", "PP", "pot"),
        ("that/CJT soup/NN1 has/VHZ boiled/VVN", "Sfin", "boiled"),
        ("very/AV0 thinly/AV0", "AVP", "thinly"),
        ("with/ a/ knife/", "PP", "knife"),
    ],
)
def test_head_words(tmp_path, tagged, phrase, head):
    text = " ".join(token.rpartition("/")[0] for token in tagged.split())
    annotation = annotation_of(tmp_path, f"cut/VVB {tagged}", "cut", [("X", text, "Dep", phrase)])
    assert head_word(annotation, annotation.arguments[0]) == head


@pytest.mark.parametrize(
    ("verb", "expected"),
    [
        ("sliced/VVD", ["subject", "by"]),
        ("has/VHZ just/AV0 sliced/VVN", ["subject", "by"]),
        ("has/VHZ been/VBN sliced/VVN", ["passive subject", "passive by"]),
        ("was/VBD not/XX0 sliced/VVD", ["passive subject", "passive by"]),
        ("sliced/VVN", ["passive subject", "passive by"]),
    ],
)
def test_passives_are_told_from_actives(tmp_path, verb, expected):
    arguments = [("X", "It", "Ext", "NP"), ("Y", "by hand", "Dep", "PP")]
    annotation = annotation_of(tmp_path, f"It/PNP {verb} by/PRP hand/NN1", "sliced", arguments)
    assert [realisation(annotation, each, "v") for each in annotation.arguments] == expected


def test_a_relative_pronoun_does_not_count_beside_its_antecedent(tmp_path):
    arguments = [("X", "cooks", "Ext", "NP"), ("X", "who", "Ext", "NP")]
    annotation = annotation_of(tmp_path, "cooks/NN2 who/PNQ cut/VVB", "cut", arguments)
    assert [head_word(annotation, each) for each in filled_arguments(annotation)] == ["cooks"]


spans = st.tuples(st.integers(0, 14), st.integers(0, 14))
tags = st.sampled_from(["NN1", "PRP", "VVN", "POS", "PUN", "AJ0", ""])


@given(st.text("of by.A", max_size=12), st.lists(st.tuples(spans, tags)), spans, spans, st.data())
def test_any_offsets_give_a_head_from_the_text_and_a_known_realisation(
    text, tagged, target, span, data
):
    phrase = data.draw(st.sampled_from(["NP", "PP", "PPing", "Sfin", "AVP", ""]))
    argument = Argument("X", span, data.draw(st.sampled_from(["Ext", "Obj", "Dep"])), phrase)
    words = tuple(sorted(Word(*place, tag) for place, tag in tagged))
    annotation = Annotation(1, 1, text, words, (target,), (argument,))
    assert head_word(annotation, argument).lower() in text.lower()
    assert realisation(annotation, argument, "v") in VERB_REALISATIONS


def test_texts_are_plain_and_survive_packing(tmp_path):
    with open_release(write_release(tmp_path / "release")) as release:
        texts = read_texts(release)
    cutting = texts["Cutting"]
    assert cutting.definition == "A cook takes an Item apart.\n“Cooks cut leeks.”"
    assert cutting.elements == {"Instrument": "The blade.", "Agent": "", "Item": ""}
    best = cutting.examples[0]
    assert best.text[slice(*best.target)] == "cut"
    assert best.text[slice(*best.arguments["Instrument"])] == "with a knife"
    write_text_pack(tmp_path / "pack", texts)
    assert read_packed_text(tmp_path / "pack", "Cutting") == cutting
    assert read_packed_text(tmp_path / "pack", "Absent") is None


def test_markup_that_is_not_well_formed_still_becomes_text():
    assert (
        plain_text("<def-root>1 < 2 &amp; R&D <ex></ex><ex>open <t>end")
        == "1 < 2 & R&D\n“open end”"
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f'<frame {XMLNS} name="A">\n<FE></frame>', "line 2: broken XML"),
        (f"<frame {XMLNS}/>", "'name' is missing"),
        (f'<frame {XMLNS} name="A" ID="x"/>', "no number"),
        (f'<frame {XMLNS} name="Cutting"/>', "defined twice"),
        ("<html/>", "no frame"),
        (f'<frame {XMLNS} name="A">' + "<a>" * 5000, "broken XML"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=rf"Odd\.xml.*{cause}"):
        read(write_release(tmp_path / "release", release_files() | {"frame/Odd.xml": content}))


def test_entities_are_not_expanded(tmp_path):
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    bomb = f'<!DOCTYPE frame [<!ENTITY e0 "ha">{levels}]><frame {XMLNS} name="&e9;"/>'
    with pytest.raises(InputError, match="broken XML"):
        read(write_release(tmp_path / "release", {"frame/Bomb.xml": bomb}))


def test_an_archive_bomb_is_refused_unread(tmp_path):
    with pytest.raises(InputError, match="would unpack to"):
        read(write_release(tmp_path / "bomb.zip", {"frame/A.xml": " " * 5_000_000}))


@pytest.mark.parametrize("limit", ["MAX_FILES", "MAX_FILE_BYTES", "MAX_RELEASE_BYTES"])
def test_limits_hold(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(framenet_files, limit, 3)
    with pytest.raises(InputError, match=r"more than|larger than|would unpack"):
        read(write_release(tmp_path / "a.zip"))


def test_what_is_no_single_release_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a FrameNet release"):
        read(tmp_path)
    write_release(tmp_path / "old"), write_release(tmp_path / "new")
    with pytest.raises(InputError, match=r"several FrameNet releases \(new, old\)"):
        read(tmp_path)


@given(st.data())
def test_a_damaged_zip_is_read_or_refused(tmp_path_factory, data):
    path = write_release(tmp_path_factory.mktemp("fuzz") / "a.zip")
    content = bytearray(path.read_bytes())
    for _ in range(3):
        content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    path.write_bytes(content)
    try:
        assert read(path).frames
    except InputError as error:
        assert "a.zip" in str(error)


def test_reading_can_be_cancelled(tmp_path):
    with pytest.raises(Cancelled), open_release(write_release(tmp_path / "a")) as release:
        read_framenet(release, cancelling_at("Reading FrameNet's annotations"))
