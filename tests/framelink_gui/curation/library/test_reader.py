"""The shipped heads and weights on the real encoder."""

from dataclasses import replace

import numpy as np
import pytest

from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from engine.linking.reader.heads import HEADS_FILE
from engine.linking.reader.labelling import Labeller
from framelink_gui.curation.library.reader import can_be_read, open_reader
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.linkers import open_linker
from tests.tiny_resources import empty_home, write_model  # noqa: F401

CUTTING = CaseFrame(
    "切る:1",
    "切る",
    {"ga": {"母": 9, "父": 3}, "wo": {"野菜": 20, "肉": 9, "パン": 5}, "de": {"包丁": 6}},
)


@pytest.fixture(scope="module")
def reader():
    return open_reader(Sources(), may_download=True)


@pytest.fixture(scope="module")
def linker(reader):
    return open_linker("ja", Settings(), Sources())


def example(text, verb, **arguments):
    def span(part):
        return text.index(part), text.index(part) + len(part)

    return Example(text, span(verb), {case: span(part) for case, part in arguments.items()})


def test_the_heads_are_small():
    assert HEADS_FILE.stat().st_size < 20 * 10**6


def test_a_knife_is_an_instrument(linker):
    first = linker.read([CUTTING]).rank([CUTTING])[0].candidates[0]
    assert (first.frame, first.roles) == (
        "Cutting",
        {"ga": "Agent", "wo": "Item", "de": "Instrument"},
    )


@pytest.mark.parametrize(
    "sentence",
    [
        example("姉は八百屋から桃を買った。", "買っ", a="姉は", b="桃を", c="八百屋から"),
        example(
            "Meine Tante kaufte ein Rad vom Nachbarn.",
            "kaufte",
            a="Meine Tante",
            b="ein Rad",
            c="vom Nachbarn",
        ),
        example(
            "Rower od sąsiada kupiła moja ciotka.",
            "kupiła",
            a="moja ciotka",
            b="Rower",
            c="od sąsiada",
        ),
    ],
)
def test_a_sentence_is_read_in_any_language(reader, linker, sentence):
    [labelled] = Labeller(linker.assisted).propose(reader.read_sentences([sentence]), [])
    assert labelled.frame == "Commerce_buy"
    assert labelled.roles == {"a": "Buyer", "b": "Goods", "c": "Seller"}


@pytest.mark.parametrize("is_read", [False, True])
def test_an_approval_sweeps_no_idiom_along(linker, is_read):
    places = CaseFrame("入る:1", "入る", {"ga": {"彼": 9}, "ni": {"部屋": 30, "店": 9, "家": 9}})
    gates = replace(places, id="入る:2", cases={"ga": {"男": 4}, "ni": {"門": 5, "建物": 4}})
    hand = replace(places, id="入る:3", cases={"ga": {"情報": 5, "金": 4}, "ni": {"手": 20}})
    senses = [places, gates, hand]
    linker = linker.read(senses) if is_read else linker
    before = linker.fit(senses).explain(hand).candidate("Arriving", 0.5).probability
    linker = linker.fit(senses, [Decision(places.id, Verdict.APPROVED, "Arriving")])
    assert linker.explain(hand).candidate("Arriving", 0.5).probability < before + 0.15
    like, idiom = (
        linker.explain(e).evidence("Arriving", 0.5).shares["siblings"] for e in senses[1:]
    )
    assert like > 0.5 > 0.3 > idiom


def test_a_vector_depends_on_no_other_sentence_and_on_no_distant_text(reader):
    plain = example("Then " * 20 + "she cut bread.", "cut", obj="bread")
    long = example("Word " * 50_000 + plain.text, "cut", obj="bread")
    odd = [Example("", (0, 0)), Example("a\ud800 b", (3, 9), {"x": (0, 0), "y": (-1, 2)})]
    [alone], together = reader.senses([plain]), reader.senses([long, *odd, plain])
    assert together[[0, -1]] @ alone == pytest.approx(1, abs=1e-3)
    assert np.isfinite(together).all()


def test_the_heads_fit_nothing_but_labse(tmp_path):
    assert not can_be_read(Sources(vectors="a.vec", english_vectors="b.vec"))
    assert open_reader(Sources(encoder=str(write_model(tmp_path / "model")))) is None


@pytest.mark.usefixtures("empty_home")
def test_nothing_is_fetched_unasked():
    assert open_reader(Sources()) is None
