import hashlib
import json
import threading
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

import resources
from engine.errors import Cancelled, FrameLinkError, InputError
from engine.formats.case_frames.reading import read_case_frames
from engine.lexicon.settings import METHODS, Settings
from framelink_gui.__main__ import framelink
from framelink_gui.curation.library import encoder as library_encoder
from framelink_gui.curation.library import framenet as library_framenet
from framelink_gui.curation.library import sources as library
from framelink_gui.curation.library import vectors as library_vectors
from framelink_gui.curation.library.download import DownloadFailed, RemoteFile
from framelink_gui.curation.library.folders import fingerprint
from framelink_gui.curation.library.inventory import Kind, install, inventory, remove
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.linkers import open_linker
from tests import tiny_resources
from tests.tiny_resources import (
    cancelling_at,
    installed_files,
    noting,
    release_files,
    serving,
    write_model,
    write_release,
    write_rotated_pair,
    write_vectors,
)

empty_home = tiny_resources.empty_home
pytestmark = pytest.mark.usefixtures("empty_home")


def run(*arguments):
    return CliRunner().invoke(framelink, list(map(str, arguments)))


@pytest.fixture(autouse=True)
def hub_on_loopback(monkeypatch):
    """No test here may reach a real host: by default, a download meets an empty server."""
    with serving({}) as (address, requests):
        monkeypatch.setattr("huggingface_hub.hf_hub_url", lambda *_, **__: address)
        remote = replace(library_framenet.ARCHIVE, url=address)
        monkeypatch.setattr(library_framenet, "ARCHIVE", remote)
        yield requests


@pytest.fixture
def archive(tmp_path):
    return write_release(tmp_path / "a.zip", prefix="framenet_v17/").read_bytes()


def expect_archive(monkeypatch, address, content):
    remote = RemoteFile(f"{address}/a.zip", len(content), hashlib.md5(content).hexdigest(), "md5")
    monkeypatch.setattr(library_framenet, "ARCHIVE", remote)


@pytest.fixture
def tiny_labse(tmp_path, monkeypatch):
    """Has the tiny model stand in for LaBSE; returns its folder and its files."""
    folder = write_model(tmp_path / "model")
    files = {name: (folder / name).read_bytes() for name in library_encoder._FILES}
    known = {name: (len(data), hashlib.sha256(data).hexdigest()) for name, data in files.items()}
    weights = [folder / "model.safetensors", folder / "2_Dense/model.safetensors"]
    monkeypatch.setattr(library_encoder, "_FILES", known)
    monkeypatch.setattr(library_encoder, "DOWNLOAD_SIZE", sum(map(len, files.values())))
    monkeypatch.setattr(library_encoder, "_LABSE_FINGERPRINT", fingerprint(weights))
    return folder, files


def use_hub(monkeypatch, address):
    monkeypatch.setattr("huggingface_hub.hf_hub_url", lambda _, name, **__: f"{address}/{name}")


def test_what_ships_is_framenet_1_7_within_its_size():
    framenet = library.load_framenet()
    elements = [element for frame in framenet.frames for element in frame.elements]
    assert (framenet.release, len(framenet.frames), len(elements)) == ("1.7", 1221, 11428)
    vectors = library.load_frame_vectors(
        Sources(), library.open_space(Sources(), may_download=False)
    )
    assert vectors.units.shape == (13631, 768) and vectors.units.any(axis=1).all()
    assert vectors.elements.any(axis=1).tolist() == [bool(each.fillers) for each in elements]
    # The wheel has neither bytecode nor the translations' sources.
    shipped = (file for file in resources.FOLDER.rglob("*.*") if file.suffix not in (".pyc", ".ts"))
    assert sum(file.stat().st_size for file in shipped) <= 40e6


@pytest.mark.parametrize("method", METHODS)
def test_the_starter_set_needs_no_encoder(empty_home, method):
    case_frames = list(read_case_frames(library.STARTER_FILE, "ja"))
    linker = open_linker("ja", Settings(method), Sources(), noting()[0], may_download=False)
    assert linker.space.embed(linker.words(case_frames)).any(axis=1).all()
    assert all(ranking.candidates for ranking in linker.rank(case_frames[:5], top=1))
    assert installed_files(empty_home) == []


def test_a_new_word_asks_before_any_download(hub_on_loopback):
    with pytest.raises(library.EncoderNeeded) as needed:
        library.open_space(Sources(), may_download=False).embed(["dārzeņi"])
    assert needed.value.size > 1.8e9
    assert hub_on_loopback == []


def test_texts_are_downloaded_over_a_breaking_line(empty_home, archive, monkeypatch):
    assert library.frame_text(Sources(), "Cutting") is None
    with serving({"a.zip": archive}, at_most=1000) as (address, requests):
        expect_archive(monkeypatch, address, archive)
        install(Kind.TEXTS)
    assert len(requests) > 1
    assert library.frame_text(Sources(), "Cutting").definition.startswith("A cook")
    assert installed_files(empty_home) == ["framenet-texts.zip"]
    remove(Kind.TEXTS)
    assert not inventory()[Kind.TEXTS].installed


@pytest.mark.parametrize(
    ("served", "cause"),
    [
        (lambda archive: {}, "answered 404"),
        (lambda archive: {"a.zip": archive[::-1]}, "checksum"),
        (lambda archive: {"a.zip": archive[:-1]}, "checksum"),
        (lambda archive: {"a.zip": archive * 2}, "checksum"),
    ],
)
def test_a_failed_download_leaves_nothing(empty_home, archive, monkeypatch, served, cause):
    with serving(served(archive)) as (address, _), pytest.raises(DownloadFailed, match=cause):
        expect_archive(monkeypatch, address, archive)
        install(Kind.TEXTS)
    assert installed_files(empty_home) == []


def test_a_stalled_download_can_be_cancelled(empty_home, archive, monkeypatch):
    progress, _ = noting()
    with serving({"a.zip": archive}, at_most=9, silent=True) as (address, _):
        expect_archive(monkeypatch, address, archive)
        threading.Timer(0.5, progress.cancel).start()
        with pytest.raises(Cancelled):
            install(Kind.TEXTS, progress)
    assert installed_files(empty_home) == []


def test_an_nltk_install_is_found(empty_home, hub_on_loopback):
    write_release(empty_home / "corpora/framenet_v17")
    assert inventory()[Kind.TEXTS].download == 0
    progress, notes = noting()
    install(Kind.TEXTS, progress)
    assert inventory()[Kind.TEXTS].installed and hub_on_loopback == []
    assert "defines 1 of the 1,221 frames" in notes[-1]


def test_member_names_cannot_write_anywhere(tmp_path):
    source = write_release(tmp_path / "a.zip", release_files() | {"../../escaped.xml": "x"})
    install(Kind.TEXTS, source=source)
    assert installed_files(tmp_path) == ["a.zip", "framenet-texts.zip"]


def test_a_bad_copy_keeps_the_texts_and_a_damaged_pack_reads_as_none(tmp_path):
    install(Kind.TEXTS, source=write_release(tmp_path / "good"))
    with pytest.raises(InputError):
        install(Kind.TEXTS, source=write_release(tmp_path / "bad", {"frame/A.xml": "<"}))
    assert library.frame_text(Sources(), "Cutting")
    library_framenet.text_pack().write_bytes(b"PK")
    assert library.frame_text(Sources(), "Cutting") is None
    assert not inventory()[Kind.TEXTS].installed


def test_the_encoder_is_downloaded_once(empty_home, tiny_labse, monkeypatch):
    with serving(tiny_labse[1]) as (address, requests):
        use_hub(monkeypatch, address)
        install(Kind.ENCODER)
        install(Kind.ENCODER)
        encoder = library_encoder.load_encoder(
            library_encoder.LABSE, noting()[0], may_download=True
        )
    assert len(requests) == len(tiny_labse[1])
    assert next(encoder.batches(["cut"]))[1].shape == (1, 32)
    assert "model.safetensors" not in installed_files(empty_home)
    remove(Kind.ENCODER)
    assert installed_files(empty_home) == []


@pytest.mark.parametrize("stage", ["Downloading", "Converting"])
def test_a_cancelled_encoder_leaves_nothing(empty_home, tiny_labse, monkeypatch, stage):
    with serving(tiny_labse[1]) as (address, _), pytest.raises(Cancelled):
        use_hub(monkeypatch, address)
        install(Kind.ENCODER, cancelling_at(stage))
    assert installed_files(empty_home) == []


def test_only_a_copy_of_labse_installs_as_labse(tmp_path, tiny_labse):
    other = run("resources", "install", "encoder", "--from", write_model(tmp_path / "b", seed=1))
    assert other.exit_code == 1 and "not a complete copy" in other.stderr
    assert run("resources", "install", "encoder", "--from", tiny_labse[0]).exit_code == 0
    assert "installed, 0.0 MB" in run("resources").stdout.splitlines()[3]


@pytest.mark.parametrize("dense", [True, False])
def test_another_encoder_and_release_serve_as_a_target(tmp_path, dense):
    release, model = write_release(tmp_path / "a.zip"), write_model(tmp_path / "model", dense=dense)
    sources = Sources(framenet=str(release), encoder=str(model))
    space = library.open_space(sources, may_download=False)
    vectors = library.load_frame_vectors(sources, space)
    assert vectors.space.startswith("encoder-") and vectors.units.shape == (3, 32)
    mean = np.array([2, 1]) @ space.embed(["leeks", "bread"])
    assert vectors.elements[2] @ mean / np.linalg.norm(mean) > 0.999
    assert library.load_framenet(sources).release == "9.1"
    assert library.frame_text(sources, "Cutting").examples


def test_a_damaged_installation_is_made_anew(tmp_path, empty_home):
    sources = Sources(encoder=str(write_model(tmp_path / "model")))
    library.open_space(sources, may_download=False).embed(["a"])
    next(empty_home.rglob("model.bin")).write_bytes(b"")
    progress, notes = noting()
    assert library.open_space(sources, may_download=False).embed(["b"], progress).any()
    assert "was damaged" in notes[0]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("model.safetensors", "cut short", "damaged or incomplete"),
        ("tokenizer.json", "{", "damaged or incomplete"),
        ("config.json", "[]", "no BERT model"),
        ("config.json", '{"hidden_size": 3, "model_type": "t5"}', "only BERT"),
    ],
)
def test_a_bad_model_folder_is_named(tmp_path, empty_home, name, content, cause):
    folder = write_model(tmp_path / "model")
    (folder / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        library.open_space(Sources(encoder=str(folder)), may_download=False).embed(["a"])
    assert installed_files(empty_home) == []


def test_mapped_vectors_make_a_space_with_english(tmp_path):
    target, english, words = write_rotated_pair(tmp_path)
    output = tmp_path / "out.vec"
    result = run(
        "map-vectors", target, english, "--dictionary", words, "--output", output, "--json"
    )
    assert json.loads(result.stdout)["precision"]["1"] > 0.95
    sources = Sources(vectors=str(output), english_vectors=str(english))
    space = library.open_space(sources, may_download=False)
    assert space.embed(["mot7"])[0] @ space.embed_english(["word7"])[0] > 0.95
    unmapped = library.open_space(replace(sources, vectors=str(target)), may_download=False)
    assert unmapped.name != space.name
    overwriting = run("map-vectors", target, english, "--dictionary", words, "--output", target)
    assert "one of the inputs" in overwriting.stderr


def test_link_with_word_vectors_and_another_release(tmp_path):
    target = write_vectors(tmp_path / "fr.vec", ["couper", "chefs", "poireaux"], np.eye(4)[:3])
    english = write_vectors(tmp_path / "en.vec", ["cut", "cooks", "leeks", "act"], np.eye(4))
    cases = {"nsubj": {"chefs": 3}, "obj": {"poireaux": 2, "navets": 1}}
    frames, output = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    frames.write_text(json.dumps({"id": "c", "predicate": "couper", "cases": cases}))
    options = ["--vectors", target, english, "--framenet", write_release(tmp_path / "release")]
    result = run("link", frames, "--language", "fr", "--output", output, *options)
    assert "fr.vec has vectors for" in result.stderr
    best = json.loads(output.read_text())["candidates"][0]
    assert (best["frame"], best["roles"]) == ("Cutting", {"nsubj": "Agent", "obj": "Item"})


def test_a_damaged_copy_of_a_vec_file_is_rebuilt(tmp_path, empty_home, monkeypatch):
    monkeypatch.setattr(library_vectors, "_SMALLEST_CACHED_FILE", 0)
    pair = write_rotated_pair(tmp_path)[:2]
    expected = library_vectors.open_vector_pair(*pair).embed(["mot1"])
    next(empty_home.rglob("*.npz")).write_bytes(b"PK\3\4")
    progress, notes = noting()
    assert (library_vectors.open_vector_pair(*pair).embed(["mot1"], progress) == expected).all()
    assert "was damaged" in notes[0]


def test_impossible_sources_are_refused(tmp_path):
    with pytest.raises(FrameLinkError, match="come as a pair"):
        Sources(vectors="a.vec")
    wide, narrow = (write_vectors(tmp_path / f"{n}.vec", ["a"], [[1] * n]) for n in (3, 2))
    with pytest.raises(InputError, match=r"3 dimensions.*map-vectors"):
        library.check_sources(Sources(vectors=str(wide), english_vectors=str(narrow)))
