"""When one of these fails, run ``python packaging/translations.py``."""

import ast
import re
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QDialogButtonBox

import framelink_gui.ui
import resources
from framelink_gui.ui.overviews.progress_view import ProgressView
from framelink_gui.ui.shell.application import install_language
from framelink_gui.ui.shell.stages import stage_title

MESSAGES = {
    (context.findtext("name"), message.findtext("source")): message.find("translation")
    for catalogue in (resources.FOLDER / "translations").glob("*_ja.ts")
    for context in ElementTree.parse(catalogue).iter("context")
    for message in context.iter("message")
}


@pytest.fixture
def japanese(qapp):
    install_language(qapp, "ja")
    yield
    install_language(qapp, "en")


def marked_strings(node, owner=""):
    """Read apart from lupdate, which misses a call inside an f-string."""
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        texts = [each.value for each in node.args if isinstance(each, ast.Constant)]
        if name.endswith(".tr"):
            assert texts, f"{ast.unparse(node)} marks no literal text"
            yield owner, texts[0]
        elif name in ("QCoreApplication.translate", "QT_TRANSLATE_NOOP") and len(texts) > 1:
            yield texts[0], texts[1]
    for child in ast.iter_child_nodes(node):
        yield from marked_strings(child, node.name if isinstance(node, ast.ClassDef) else owner)


def moving_parts(text):
    """Placeholders with their formats, a menu's key, and a file dialog's patterns."""
    fields = sorted(part[1:3] for part in Formatter().parse(text) if part[1] is not None)
    return fields, re.findall(r"&\w", text.upper()), re.findall(r"\(\*[^)]*\)|;;", text)


def test_the_catalogue_holds_exactly_the_strings_of_the_source():
    files = Path(framelink_gui.ui.__file__).parent.rglob("*.py")
    marked = {each for file in files for each in marked_strings(ast.parse(file.read_bytes()))}
    assert marked ^ set(MESSAGES) == set()


def test_every_string_is_translated_with_the_same_placeholders():
    for (_, source), translation in MESSAGES.items():
        assert translation.text and not translation.get("type"), source
        assert moving_parts(translation.text) == moving_parts(source), source


def test_the_compiled_catalogue_is_up_to_date(japanese):
    for (context, source), translation in MESSAGES.items():
        assert QCoreApplication.translate(context, source) == translation.text


def test_a_stage_that_names_a_file_is_translated_around_the_name(japanese):
    assert stage_title("Reading {verbs}.csv (kB)") == "{verbs}.csv を読み込み中 (kB)"
    assert stage_title("Merging a.framelink") == "a.framelink を統合中"
    assert stage_title("Reading something new") == "Reading something new"


def test_a_view_and_qts_own_buttons_follow_the_language(qapp, japanese, sample):
    def texts():
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        return ProgressView(sample).accessibleName(), buttons.buttons()[0].text()

    assert texts() == ("進捗", "キャンセル")
    install_language(qapp, "en")
    assert texts() == ("Progress", "Cancel")
