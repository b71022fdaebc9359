from itertools import count

import pytest

from engine.errors import Cancelled, FrameLinkError
from engine.lexicon.edits import Drop, Move, Rename, Split
from engine.progress import Progress
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.sentences import corpus
from framelink_gui.curation.sentences.corpus import Attached, attach_corpus
from framelink_gui.curation.sentences.labelling import labelled_uses
from tests.sentences import CASE_FRAMES, CORPUS, texts_of, use_with, write_corpus


def everything(project):
    return {sense.id: texts_of(project, sense.id) for sense in CASE_FRAMES}


def counts(project):
    return [(sense.cases, sense.frequency) for sense in browsing.all_case_frames(project)]


def test_each_use_goes_to_its_sense_and_the_counts_stay(bare, tmp_path):
    before = counts(bare)
    assert attach_corpus(bare, [write_corpus(tmp_path)]) == Attached(8, added=7, unknown=1)
    assert list(everything(bare).values()) == [set(CORPUS[:5]), {CORPUS[5]}, {CORPUS[6]}]
    assert counts(bare) == before
    example = use_with(bare, "野菜").example
    assert example.fillers == {"ga": "母", "de": "包丁", "wo": "野菜"}
    assert "corpus.txt" in example.source


def test_a_repeated_line_counts_as_already_there(bare, tmp_path):
    done = attach_corpus(bare, [write_corpus(tmp_path, ["子供が本を読む。"] * 3)])
    assert (done.added, done.known, done.spare) == (1, 2, 0)


def test_adding_it_again_adds_nothing_and_undoes_no_repair(project, tmp_path):
    moved, misparsed = (use_with(project, words).example.id for words in ("野菜", "昨日"))
    repairs = [Move("切る:1", "切る:2", uses=(moved,)), Drop("切る:1", uses=(misparsed,))]
    edit(project, repairs, "annotator-a")
    before = everything(project)
    again = attach_corpus(project, [write_corpus(tmp_path, name="renamed.txt")])
    assert (again.added, again.known) == (0, 7)
    assert everything(project) == before


def test_a_split_and_renamed_sense_gets_its_own_uses(bare, tmp_path):
    [new] = edit(bare, [Split("切る:1", "wo", ("縁",))], "annotator-a").added
    edit(bare, [Rename(new, "縁を切る")], "annotator-a")
    attach_corpus(bare, [write_corpus(tmp_path)])
    assert texts_of(bare, new) == set(CORPUS[3:5])
    use = use_with(bare, "親戚", new)
    assert use.example.text[slice(*use.targets[0])].startswith("縁")
    assert "wo" not in [part.case for part in use.labels.parts]


def test_a_sense_keeps_200_with_its_rare_fillers(bare, tmp_path, monkeypatch):
    monkeypatch.setattr(corpus, "_USES_AT_ONCE", 70)
    many = ["肉を切った。", *(f"{n}日、母が野菜を切った。" for n in range(260))]
    path = write_corpus(tmp_path, many)
    done = attach_corpus(bare, [path])
    assert (done.added, done.spare) == (200, 61)
    assert many[0] in texts_of(bare, "切る:1")
    assert attach_corpus(bare, [path]).added == 0


def test_a_use_without_arguments_is_left_out_as_in_induction(bare, tmp_path):
    done = attach_corpus(bare, [write_corpus(tmp_path, ["もう切った。", "もう読んだ。"])])
    assert (done.added, done.unclear) == (0, 2)


def test_a_run_that_is_cancelled_anywhere_is_completed_by_the_next(project, bare, tmp_path):
    class Impatient(Progress):
        def check(self):
            if next(checks) == 0:
                raise Cancelled

        def quiet(self):
            return self

    for limit in count():
        checks = count(-limit)
        try:
            attach_corpus(bare, [write_corpus(tmp_path)], Impatient())
            break
        except Cancelled:
            for review in browsing.reviews_of(bare, [sense.id for sense in CASE_FRAMES]):
                assert review.sentences == len(labelled_uses(bare, review.case_frame.id))
    assert limit > 10
    assert everything(bare) == everything(project)


def test_a_file_that_fails_leaves_nothing_of_the_files_before_it(bare, tmp_path):
    with pytest.raises((FrameLinkError, OSError)):
        attach_corpus(bare, [write_corpus(tmp_path), tmp_path / "missing.txt"])
    assert not any(everything(bare).values())


def test_an_empty_file_is_named(bare, tmp_path):
    with pytest.raises(FrameLinkError, match=r"corpus\.txt"):
        attach_corpus(bare, [write_corpus(tmp_path, [])])
