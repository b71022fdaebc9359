from dataclasses import replace

import pytest

from engine.errors import FrameLinkError
from tests.engine.formats.exports.readers import nltk_labels, nltk_reader
from tests.engine.formats.exports.sample_links import (
    CREDITED,
    LINKS,
    OWN_FRAMENET,
    OWN_LINKS,
    PLAIN,
    TEXT,
    USES,
    corpus,
    exported,
    use,
)


def test_nltk_reads_the_approved_links(tmp_path):
    path = exported(tmp_path / "a.zip", uses={PLAIN.case_frame: [PLAIN]})
    with nltk_reader(path) as reader:
        [unit] = reader.lus()
        assert (unit.name, unit.frame.name, unit.frame.ID) == ("切る.v", "Cutting", 9)
        assert list(reader.frame("Cutting").FE) == ["Agent", "Item"]
        assert [each.name for each in unit.subCorpus] == [k.case_frame.id for k in LINKS[:2]]
        real, schematic, _ = unit.exemplars
        assert schematic.text == "母 (ga) 紙 (wo) 切る"
        assert schematic.FE[0] == [(0, 1, "Agent"), (7, 8, "Item")]
        assert (real.text, real.Target, real.FE[0]) == ("紙を 切る", [(3, 5)], [(0, 2, "Item")])
        assert (real.GF, real.PT) == ([(0, 2, "wo")], [(0, 2, "NP")])
        assert all("切る" in str(sentence) for sentence in unit.exemplars)
        assert not reader.docs()


def test_checked_sentences_come_first_and_make_a_schematic_one_needless(tmp_path):
    with nltk_reader(exported(tmp_path / "a.zip", uses=USES)) as reader:
        [unit] = reader.lus()
        statuses = [[s.frameAnnotation.status for s in each.sentence] for each in unit.subCorpus]
        assert statuses == [["MANUAL", "AUTO_APP"], ["SCHEMATIC"]]


def test_nltk_reads_the_full_text(tmp_path):
    with nltk_reader(corpus(tmp_path / "a.zip")) as reader:
        [document] = reader.docs()
        plain, double = document.sentence
        assert (document.description, double.text, double.externalID) == ("b.txt", TEXT, "b.txt:10")
        cut, minced = double.annotationSet[1:]
        assert nltk_labels(cut) == (
            "切って",
            "Cutting",
            {"Agent": "𠮷田さんが", "Item": "😀の紙を"},
        )
        assert nltk_labels(minced) == ("刻んだ", "Mincing", {"Food": "葱を"})
        assert (minced.FE[1], minced.layer[0].label[0].cBy) == ({"Cook": "DNI"}, "annotator-b")
        assert (minced.status, plain.annotationSet[1].status) == ("MANUAL", "AUTO_APP")
        assert minced.LU.exemplars[0].frameAnnotation.ID == minced.ID
        assert "Licence: CC BY-SA 4.0" in reader.readme()


def test_an_own_frame_comes_with_its_parent(tmp_path):
    path = exported(tmp_path / "a.zip", OWN_LINKS[:1], CREDITED, OWN_FRAMENET)
    with nltk_reader(path) as reader:
        frame = reader.frame("Mincing")
        [relation] = frame.frameRelations
        [inherited] = relation.feRelations
        assert (relation.type.name, relation.Parent.name) == ("Inheritance", "Cutting")
        assert (inherited.superFE.name, inherited.subFE.name) == ("Agent", "Cook")
        assert frame.definitionMarkup == "Cutting <b>finely</b>."
        assert frame.FE["Food"].definition == "What is minced"
        assert reader.frame("Cutting").FE["Board"].coreType == "Peripheral"


def test_the_fixed_words_of_a_renamed_sense_are_part_of_the_target(tmp_path):
    sense = replace(LINKS[1].case_frame, predicate="縁を切る", fixed={"wo": "縁"}, base="切る")
    link = replace(LINKS[1], case_frame=sense, roles={"ga": "Agent"})
    uses = {sense.id: [use(link, "兄が縁を急に切った", "切った", ga="兄が", wo="縁を")]}
    with nltk_reader(exported(tmp_path / "a.zip", [link], uses=uses)) as reader:
        [unit] = reader.lus()
        [sentence] = unit.exemplars
        assert unit.name == "縁を切る.v"
        assert nltk_labels(sentence.frameAnnotation) == ("縁を切った", "Cutting", {"Agent": "兄が"})


def test_a_lexicon_needs_an_approved_link(tmp_path):
    with pytest.raises(FrameLinkError, match="approved link"):
        exported(tmp_path / "a.zip", LINKS[2:])
    assert not list(tmp_path.iterdir())
