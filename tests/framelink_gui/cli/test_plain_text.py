import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from click.testing import CliRunner

from engine.formats.case_frames.reading import read_case_frames
from engine.formats.corpora.parsing import paragraphs
from framelink_gui.cli.group import CommandGroup
from framelink_gui.curation.library import parsers
from tests.parser_model import TEXT, german_model

RELEASE = "de_core_news_sm-3.8.0"


@pytest.fixture
def model(tmp_path, monkeypatch):
    return german_model(tmp_path / "library", monkeypatch)


@pytest.fixture
def releases(tmp_path, monkeypatch):
    (folder := tmp_path / "releases" / RELEASE).mkdir(parents=True)
    handler = partial(SimpleHTTPRequestHandler, directory=folder.parent)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(parsers, "RELEASES", f"http://127.0.0.1:{server.server_port}")
        yield folder / f"{RELEASE}-py3-none-any.whl"
        server.shutdown()


def induce(folder, *options, language="de"):
    (folder / "a.txt").write_text(TEXT, "utf-8")
    arguments = [folder / "a.txt", "--language", language, "--output", folder / "a.jsonl", *options]
    return CliRunner().invoke(CommandGroup(), ["induce", *map(str, arguments)])


def test_a_model_is_offered_downloaded_and_kept(tmp_path, model, releases):
    assert "de_core_news_sm with --download-parser" in induce(tmp_path).stderr
    releases.write_bytes(b"PK cut short")
    assert "no spaCy model" in induce(tmp_path, "--download-parser").stderr
    assert parsers.installed_model("de") is None
    shutil.move(shutil.make_archive(tmp_path / "m", "zip", model.parent, model.name), releases)
    assert induce(tmp_path, "--download-parser").exit_code == 0
    releases.unlink()
    assert "sentences read: 3" in induce(tmp_path, "--sentences", 1).stderr
    cutting = next(read_case_frames(tmp_path / "a.jsonl", "de"))
    assert (cutting.predicate, len(cutting.examples)) == ("schneiden", 1)
    assert cutting.cases == {
        "nsubj": {"Köchin": 1, "Vater": 1},
        "obj": {"Apfel": 1, "Kuchen": 1},
        "obl:mit": {"Messer": 1},
    }


def test_a_wrong_folder_is_explained(tmp_path, model):
    assert "is for de, not for fr" in induce(tmp_path, "--parser", model, language="fr").stderr
    (tmp_path / "empty").mkdir()
    assert "config.cfg or meta.json" in induce(tmp_path, "--parser", tmp_path / "empty").stderr


def test_wrapped_lines_are_joined_but_a_title_is_not():
    lines = enumerate(["Küche", *TEXT.splitlines()], 1)
    assert [(number, text[-15:]) for number, text in paragraphs(lines)] == [
        (1, "Küche"),
        (2, "en geschnitten."),
        (5, "öffnet die Tür."),
    ]
