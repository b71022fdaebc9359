import pytest

from engine.lexicon.settings import Settings
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.browsing import review_of
from tests.framelink_gui.cli.running import run
from tests.projects import ranked_project, starter_sample


def test_a_lexicon_lifts_its_frame_until_it_is_removed(tmp_path):
    def scores():
        with open_project(path, read_only=True) as project:
            return {
                each.frame: each.score for each in review_of(project, sense.id).ranking.candidates
            }

    path = tmp_path / "a.framelink"
    with ranked_project(path, starter_sample(5), Settings()) as project:
        # A hint is strong, but does not overturn a frame that is all but certain.
        sense = min(
            starter_sample(5), key=lambda each: review_of(project, each.id).ranking.confidence
        )
    before = scores()
    second = list(before)[1]
    table = f"{sense.predicate}.v,{second}\n泳ぎ回る.v,Self_motion\n寝る.v,Dozing\n"
    (tmp_path / "old.csv").write_text(table, "utf-8")
    said = run("add", path, "--lexicon", tmp_path / "old.csv").stdout
    assert "Unknown frames, left out: Dozing" in said
    assert next(iter(scores())) == second
    assert run("lexicon", path).stdout.splitlines() == [
        "泳ぎ回る\tSelf_motion\tverb not in project\told.csv",
        f"{sense.predicate}\t{second}\tproposed for {sense.id}\told.csv",
    ]
    run("lexicon", path, "--remove", "old.csv")
    run("rank", path, "--quick")
    assert scores() == pytest.approx(before, abs=0.01)
