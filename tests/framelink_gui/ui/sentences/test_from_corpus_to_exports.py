"""Attach a corpus, split a sense by its sentences, correct an FE, restart, and publish."""

import json

from click.testing import CliRunner
from PySide6.QtWidgets import QFileDialog

from framelink_gui.cli.group import CommandGroup
from tests.engine.formats.exports.readers import cas_labels, loaded_cas, nltk_labels, nltk_reader
from tests.framelink_gui.ui.driver import wait_until
from tests.framelink_gui.ui.sentences.reading import board, choose, go_to, texts
from tests.projects import ranked_project
from tests.sentences import CASE_FRAMES, CORPUS, write_corpus

CORRECTED = CORPUS[2]
PARTING = "Forming_relationships"


def approve(app, case_frame, frame):
    app.project_tabs.open_case_frame(case_frame)
    choose(app, "/", frame)
    app.press("Return")


def export(project_file, name):
    path = project_file.with_name(name)
    result = CliRunner().invoke(
        CommandGroup(), ["export", str(project_file), str(path), "--sentences"]
    )
    assert result.exit_code == 0, result.output
    return path


def test_the_work_on_sentences_reaches_every_export(launch, tmp_path, monkeypatch):
    with ranked_project(project_file := tmp_path / "verbs.framelink", CASE_FRAMES):
        corpus = str(write_corpus(tmp_path))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([corpus], ""))
    app = launch(project_file)
    app.answer("add_sentences", lambda dialog: dialog.files_button.click())
    wait_until(lambda: app.session.scene.review.sentences)
    app.press("O")
    for words in ("彼とは", "親戚"):
        go_to(app, words)
        app.press("Space")
    app.press("S Esc")
    approve(app, "切る:3", PARTING)
    approve(app, "切る:1", "Cutting")
    app.project_tabs.open_case_frame("切る:1")
    app.press("O")
    go_to(app, "😀")
    choose(app, "E", "Result")
    app.close()

    app = launch(project_file)
    app.press("O")
    assert (app.case_frame, set(texts(app))) == ("切る:1", set(CORPUS[:3]))
    assert [line.use.example.text for line in board(app).lines if line.use.checked] == [CORRECTED]
    app.close()

    lines = map(json.loads, export(project_file, "out.jsonl").read_text("utf-8").splitlines())
    verbs = {line["text"]: line["verbs"][0] for line in lines}
    assert [(verbs[text]["case_frame"], verbs[text]["frame"]) for text in CORPUS[:5]] == [
        *[("切る:1", "Cutting")] * 3,
        *[("切る:3", PARTING)] * 2,
    ]
    assert [text for text in verbs if verbs[text]["checked_by"]] == [CORRECTED]
    labelled = {each["element"]: each["span"] for each in verbs[CORRECTED]["arguments"]}
    assert CORRECTED[slice(*labelled["Result"])] == "包丁"

    with nltk_reader(export(project_file, "out.zip")) as release:
        in_release = [nltk_labels(each) for each in release.annotations(exemplars=False)]
    for found in (in_release, cas_labels(loaded_cas(export(project_file, "out.xmi")))):
        assert sorted(frame for _, frame, _ in found) == ["Cutting"] * 3 + [PARTING] * 2
        [(target, frame, elements)] = [each for each in found if "Result" in each[2]]
        assert (target, frame, elements["Result"]) == ("切る", "Cutting", "包丁")
