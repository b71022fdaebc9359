import runpy
from pathlib import Path

import pytest

from engine.errors import FrameLinkError, InputError
from engine.lexicon.settings import Settings
from framelink_gui.ui.notes.templates import TEMPLATES
from framelink_gui.ui.notes.translating import translated
from framelink_gui.ui.shell.application import install_language

COLLECTOR = Path(__file__).parents[4] / "packaging" / "collect_notes.py"


@pytest.fixture
def japanese(qapp):
    install_language(qapp, "ja")
    yield
    install_language(qapp, "en")


def test_every_note_is_marked():
    """If this fails, run the commands at the top of ``packaging/collect_notes.py``."""
    assert list(TEMPLATES) == runpy.run_path(COLLECTOR)["templates"]()


def test_a_message_is_translated_around_its_moving_parts(japanese):
    with pytest.raises(FrameLinkError) as refusal:
        Settings(lambda_=2)
    assert translated(str(refusal.value)) == "λ は 0 から 1 の間で指定してください（指定: 2）"
    assert (
        translated("Read only the sheet '{0}' of a.xlsx")
        == "a.xlsx はシート '{0}' だけを読みました"
    )
    assert translated("Something {new}") == "Something {new}"


@pytest.mark.parametrize(
    ("cause", "line", "expected"),
    [
        ("the heads form a circle", 7, "a: b.conllu の 7 行目: 係り先が循環しています"),
        ("it links to FrameNet 1.5, not 1.7", None, "a: b.conllu: 対応付けの先が FrameNet 1.7 "),
        ("vectors need 2 to 9 dimensions", 1, "a: b.conllu の 1 行目: ベクトルの次元数は 2 から 9"),
    ],
)
def test_a_fault_in_a_file_is_translated_after_its_place(japanese, cause, line, expected):
    assert translated(str(InputError("a: b.conllu", cause, line))).startswith(expected)


def test_in_english_every_message_stays_as_it_is(qapp):
    for template in TEMPLATES:
        message = template.format(*"abcdef")
        assert translated(message) == message
