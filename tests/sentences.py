"""A small project of two verbs, and a corpus for it that was written for these tests."""

from engine.lexicon.case_frame import CaseFrame
from framelink_gui.curation.sentences.corpus import attach_corpus
from framelink_gui.curation.sentences.labelling import labelled_uses
from tests.projects import ranked_project

CASE_FRAMES = (
    CaseFrame(
        "切る:1",
        "切る",
        {"ga": {"母": 6, "父": 2}, "wo": {"野菜": 9, "肉": 5, "縁": 4}, "de": {"包丁": 4}},
        18,
    ),
    CaseFrame("切る:2", "切る", {"ga": {"父": 2}, "wo": {"電話": 6, "スイッチ": 3}}, 9),
    CaseFrame("読む:1", "読む", {"ga": {"子供": 3}, "wo": {"本": 6}}, 6),
)
CORPUS = (
    "母が包丁で野菜を切った。",
    "昨日、父が肉を切ったそうだ。",
    "😀 母が肉を包丁で切る。",
    "彼とは縁を切った。",
    "父が親戚との縁を切るらしい。",
    "父が電話を切った。",
    "子供が本を読む。",
    "犬が走る。",
)


def write_corpus(folder, sentences=CORPUS, name="corpus.txt"):
    (folder / name).write_text("\n".join(sentences), "utf-8")
    return folder / name


def project_with_sentences(folder, name="verbs.framelink", **options):
    project = ranked_project(folder / name, CASE_FRAMES, **options)
    attach_corpus(project, [write_corpus(folder)])
    return project


def use_with(project, words, case_frame="切る:1"):
    [use] = [use for use in labelled_uses(project, case_frame) if words in use.example.text]
    return use


def texts_of(project, case_frame):
    return {use.example.text for use in labelled_uses(project, case_frame)}


def elements_of(use):
    return {use.example.text[slice(*span)]: name for name, span in use.labels.spans}
