import json

import pytest
from click.testing import CliRunner

from engine.formats.case_frames.reading import read_case_frames
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import Drop, Move, Rename
from engine.lexicon.link import Decision, Verdict
from framelink_gui.cli.group import CommandGroup
from framelink_gui.curation.library.sources import STARTER_FILE
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.senses.importing import create_project
from framelink_gui.curation.sentences import recording
from tests.engine.induction.samples import cutting
from tests.sentences import project_with_sentences, use_with

CASE_FRAMES = [
    CaseFrame("切る:1", "切る", {"ga": {"母": 5}, "wo": {"野菜": 9}, "de": {"包丁": 4}}),
    CaseFrame("切る:2", "切る", {"wo": {"電源": 6}}),
    CaseFrame("分かる:1", "分かる", {"ga": {"意味": 6}}),
]


def project_with(folder, case_frames, language, *decisions):
    path = folder / "verbs.framelink"
    create_project(path, case_frames, language)
    record(path, *decisions)
    return path


def record(path, *decisions):
    with open_project(path) as project:
        decide(project, decisions, "annotator-a")


def run(*arguments):
    return CliRunner().invoke(CommandGroup(), ["annotate", *map(str, arguments)])


def annotate(project, text, *options):
    source, output = project.with_name("input.txt"), project.with_name("out.jsonl")
    source.write_text(text, "utf-8")
    result = run(project, source, "--output", output, *options)
    assert result.exit_code == 0, result.output
    lines = output.read_text("utf-8").splitlines()
    return [verb for line in lines for verb in json.loads(line)["verbs"]]


def elements(verb):
    return {argument["text"]: argument["element"] for argument in verb["arguments"]}


@pytest.fixture
def project(tmp_path):
    link = Decision("切る:1", Verdict.APPROVED, "Cutting", {"ga": "Agent", "wo": "Item"})
    return project_with(tmp_path, CASE_FRAMES, "ja", link)


@pytest.mark.parametrize("text", ["母は赤い野菜を包丁で切った。", "赤い野菜が母に包丁で切られた。"])
def test_an_approved_link_labels_the_sentence_in_either_voice(project, text):
    [verb] = annotate(project, text)
    assert (verb["case_frame"], verb["frame"], verb["source"]) == ("切る:1", "Cutting", "approved")
    assert elements(verb) == {"母": "Agent", "赤い野菜": "Item", "包丁": None}
    assert all(text[slice(*a["span"])] == a["text"] for a in verb["arguments"])


def test_an_undecided_sense_does_not_borrow_its_siblings_link(project):
    verbs = annotate(project, "電源を切る。意味がわかる。\n犬が走る。")
    assert [verb["case_frame"] for verb in verbs] == ["切る:2", "分かる:1", None]
    assert {verb["frame"] for verb in verbs} == {None}


def test_a_parsed_sentence_in_another_language(tmp_path):
    case_frame = CaseFrame("couper:1", "couper", {"obj": {"pain": 1}, "obl:avec": {"soin": 1}})
    link = Decision("couper:1", Verdict.APPROVED, "Cutting", {"obj": "Item", "obl:avec": "Manner"})
    [verb] = annotate(project_with(tmp_path, [case_frame], "fr", link), cutting())
    assert elements(verb) == {"Marie": None, "le pain": "Item", "avec soin": "Manner"}


def test_proposals_are_marked_and_respect_verdicts(tmp_path):
    reading = next(c for c in read_case_frames(STARTER_FILE, "ja") if c.predicate == "読む")
    path = project_with(tmp_path, [reading], "ja")
    with open_project(path) as opened:
        rank_project(opened, may_download=False)
    assert annotate(path, "本を読む")[0]["frame"] is None
    [first] = annotate(path, "本を読む", "--proposals")
    assert first["source"] == "proposed" and first["frame"]
    record(path, Decision(reading.id, Verdict.REJECTED, first["frame"]))
    assert annotate(path, "本を読む", "--proposals")[0]["frame"] not in (None, first["frame"])
    record(path, Decision(reading.id, Verdict.NO_FRAME))
    assert annotate(path, "本を読む", "--proposals")[0]["frame"] is None


def test_the_project_is_never_overwritten(project):
    before = project.read_bytes()
    annotate(project, "切る")
    assert run(project, project.with_name("input.txt"), "--output", project).exit_code == 1
    assert project.read_bytes() == before


def test_an_empty_input_keeps_the_old_output(tmp_path):
    (empty := tmp_path / "empty.conllu").touch()
    (output := tmp_path / "out.jsonl").write_text("old")
    result = run(project_with(tmp_path, CASE_FRAMES, "ja"), empty, "--output", output)
    assert (result.exit_code, output.read_text()) == (1, "old")
    assert "empty.conllu: found no sentence" in result.stderr


def test_a_verb_with_decomposed_accents_is_found(tmp_path):
    project = project_with(tmp_path, [CaseFrame("créer:1", "créer", {"nsubj": {"il": 1}})], "fr")
    rows = ["1 Il il PRON _ _ 2 nsubj _ _", "2 cre\u0301e cre\u0301er VERB _ _ 0 root _ _"]
    (corpus := tmp_path / "a.conllu").write_text("\n".join(rows).replace(" ", "\t"), "utf-8")
    run(project, corpus, "--output", tmp_path / "out.jsonl")
    [verb] = json.loads((tmp_path / "out.jsonl").read_bytes())["verbs"]
    assert (verb["case_frame"], verb["target"]) == ("créer:1", [3, 8])


def test_a_renamed_sense_labels_only_the_uses_with_its_fixed_words(project):
    with open_project(project) as opened:
        edit(opened, [Rename("切る:2", "電源を切る")], "annotator-a")
    record(project, Decision("切る:2", Verdict.APPROVED, "Change_operational_state"))
    idiom, plain = annotate(project, "母が電源を切る。\n母がスイッチを切る。")
    assert (idiom["predicate"], idiom["frame"]) == ("電源を切る", "Change_operational_state")
    assert (idiom["fixed"][0][0], list(elements(idiom))) == (2, ["母"])
    assert plain["case_frame"] == "切る:1"


def test_what_was_done_to_a_sentence_in_the_project_holds(tmp_path):
    with project_with_sentences(tmp_path) as opened:
        moved, misparsed, checked = (use_with(opened, w) for w in ("彼とは", "昨日", "野菜"))
        repairs = [
            Move("切る:1", "切る:2", uses=(moved.example.id,)),
            Drop("切る:1", uses=(misparsed.example.id,)),
        ]
        edit(opened, repairs, "annotator-a")
        labels = checked.labels.with_frame(opened.framenet["Cutting"], {"wo": "Item"})
        recording.label(opened, [(checked, labels)], "annotator-a")
    verbs = annotate(opened.path, "\n".join(u.example.text for u in (moved, misparsed, checked)))
    assert [verb["case_frame"] for verb in verbs] == ["切る:2", None, "切る:1"]
    assert (verbs[2]["source"], elements(verbs[2])["野菜"]) == ("checked", "Item")
