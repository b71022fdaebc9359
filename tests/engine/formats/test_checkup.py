import pytest

from engine.formats.checkup import Checkup
from engine.induction.building import build_case_frames
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.progress import Progress
from tests.engine.languages.parsed import tree

SOUND = "She she PRON 2 nsubj ; cuts cut VERB 0 root ; bread bread NOUN 2 obj"


def notes(language, written):
    profile, said = profile_for(language), []
    checkup = Checkup(profile)
    sentences = checkup.watch_corpus([profile.analyse_tree(tree(written))] * 25)
    list(checkup.watch(build_case_frames(sentences, profile)))
    checkup.report(Progress(on_note=said.append))
    return said


def test_a_sound_corpus_is_summed_up_with_no_warning():
    assert notes("en", f"{SOUND} ; twice twice NOUN 2 dep") == [
        "Case frames: 1; predicates: 1; arguments kept: 67%",
        "Commonest predicates: cut",
        "Commonest cases: nsubj, obj",
    ]


@pytest.mark.parametrize(
    ("language", "written", "warning"),
    [
        ("en", SOUND.replace("2 obj", "2 OBJA"), "not understood: OBJA."),
        ("en", SOUND.replace("2 obj", "2 OBJA"), "only 50% of the arguments"),
        ("en", SOUND.replace("2 obj", "2 obl"), "no verb has an object (obj)"),
        ("en", SOUND.replace("VERB", "_"), "few verbs"),
        ("en", SOUND.replace("cut V", "cuts V"), "only repeat the forms"),
        ("en", SOUND.replace("cut V", "_ V"), "looked up in a word list"),
        ("xx", SOUND.replace("cut V", "_ V"), "no word list for xx"),
        ("ru", SOUND, "another script (Latin)"),
    ],
)
def test_warnings(language, written, warning):
    assert any(warning in note for note in notes(language, written))


def test_a_file_of_case_frames_is_checked_too():
    checkup = Checkup(profile_for("ko"))
    list(checkup.watch([CaseFrame("1", "있+는", {"obj": {"책": 1}})]))
    [warning] = checkup.warnings()
    assert "no dictionary words, such as 있+는" in warning and checkup.share_kept is None
