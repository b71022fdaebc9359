import json
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from engine.formats.corpora.alignments import read_parallel
from engine.formats.corpora.propbank import read_propbank
from engine.vectors.vec_files import write_vec
from framelink_gui.__main__ import framelink
from tests.toy_parallel import NOUNS, toy_files, translated


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return toy_files(tmp_path_factory.mktemp("toy"))


def transfer(files, *more):
    parallel = ["--parallel", files.parallel_english, files.parallel_target]
    arguments = ["transfer", "--train", files.train, *parallel, "--test", *files.tests, *more]
    return CliRunner().invoke(framelink, list(map(str, arguments)))


def figures(files, *more):
    result = transfer(files, *more, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def arguments_in(*paths):
    return [it for path in paths for tree in read_propbank(path) for it in tree.arguments]


@pytest.mark.parametrize("method", ["frp", "ap"])
def test_json(files, method):
    result = figures(files, "--method", method, "--pairs", 300)
    assert result["accuracy"] > 0.95
    assert (result["instances"], result["pairs"]) == (len(arguments_in(*files.tests)), 300)


def test_the_test_flag_may_repeat(files):
    repeated = figures(replace(files, tests=files.tests[:1]), "--test", files.tests[1])
    assert repeated == figures(files)
    assert [each["file"] for each in repeated["files"]] == list(map(str, files.tests))


def test_direct_transfer_uses_no_pairs(files):
    assert figures(files, "--method", "DT", "--no-relations")["pairs"] == 0


def test_asking_for_more_pairs_than_exist(files):
    result = transfer(files, "--pairs", 50_000)
    found = figures(files)["pairs"]
    assert f"only {found} pairs" in result.stderr
    assert result.stdout.startswith(f"FRP with {found} pairs: ")


def test_labels_a_file_that_has_no_roles(files, tmp_path):
    unlabelled = replace(files, tests=(files.parallel_target,))
    assert "nothing to score" in transfer(unlabelled).stderr

    result = figures(unlabelled, "--output", tmp_path / "out.conllup")

    assert (result["accuracy"], result["instances"]) == (None, 0)
    first = read_propbank(tmp_path / "out.conllup")[0]
    assert [argument.role for argument in first.arguments][-2:] == ["A1", "A0"]


def test_the_users_alignments_and_vectors(files, tmp_path):
    lines = [
        f"1-{len(target.forms) - 1} 0-{len(target.forms) - 2}\n"
        for _, target in read_parallel(files.parallel_english, files.parallel_target)
    ]
    (tmp_path / "links").write_text("".join(lines))
    rows = zip(map(translated, NOUNS), np.eye(len(NOUNS)), strict=True)
    write_vec(tmp_path / "xx.vec", (len(NOUNS), len(NOUNS)), rows)
    output = tmp_path / "out.conllup"

    given = ["--alignments", tmp_path / "links", "--vectors", tmp_path / "xx.vec"]
    assert figures(files, *given, "--output", output)["pairs"] == len(lines)
    assert {argument.role for argument in arguments_in(output)} == {"A0"}


def test_mistaken_files_are_named(files, tmp_path):
    english, target = files.parallel_english, files.parallel_target
    swapped = replace(files, parallel_english=target, parallel_target=english)
    for result, message in [
        (transfer(swapped), "English side of the pair first"),
        (transfer(replace(files, train=english)), "nothing to learn from"),
        (transfer(files, "--output", files.train), "one of the inputs"),
        (transfer(files, "--output", tmp_path / "no" / "out"), "folder does not exist"),
    ]:
        assert result.exit_code == 1
        assert message in result.stderr
    assert "same language?" in transfer(replace(files, tests=(files.train,))).stderr
