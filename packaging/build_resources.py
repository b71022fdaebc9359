"""Build the FrameNet digest and the vectors that ship in ``resources/``.

    python packaging/build_resources.py framenet PATH/framenet_v17
    python packaging/build_resources.py starter

Run ``starter`` again whenever the starter case frames or the words that the ranker embeds change.
"""

from collections.abc import Iterable
from pathlib import Path

import click

import resources
from engine.formats.case_frames.reading import read_case_frames
from engine.formats.framenet.digest import write_digest
from engine.formats.framenet.frames import read_framenet
from engine.formats.framenet.release import open_release
from engine.lexicon.settings import METHODS, Settings
from engine.progress import Progress
from engine.vectors.frame_vectors import element_vectors, name_vectors, unit_texts
from engine.vectors.quantised import quantise, read_word_codes, write_codes, write_word_codes
from engine.vectors.wording import embedded_text
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.library import sources
from framelink_gui.curation.library.encoder import LABSE
from framelink_gui.curation.library.folders import size_on_disk
from framelink_gui.curation.ranking.linkers import open_linker

SPACE = sources.encoder_space(LABSE, shipped={}, may_download=True)


@click.group(help=__doc__)
def build() -> None:
    pass


@build.command()
@click.argument("release_path", type=click.Path(exists=True, path_type=Path))
def framenet(release_path: Path) -> None:
    """Write the digest and the frame, LU and FE vectors from FrameNet 1.7's folder or zip."""
    with terminal_progress() as progress, open_release(release_path) as release:
        digest = read_framenet(release, progress)
        elements = quantise(element_vectors(digest, SPACE, progress))
        write_codes(sources.NAME_VECTORS, quantise(name_vectors(digest, SPACE, progress)))
        _write_words(sources.UNIT_VECTORS, unit_texts(digest), progress)
    write_codes(sources.ELEMENT_VECTORS, elements)
    write_digest(sources.DIGEST, digest)


@build.command()
def starter() -> None:
    """Write a vector for every string that ranking the starter case frames embeds."""
    with terminal_progress() as progress:
        case_frames = list(read_case_frames(sources.STARTER_FILE, "ja"))
        linker = open_linker("ja", Settings(), sources.Sources(), progress, space=SPACE)
        linkers = (linker.with_settings(Settings(method)) for method in METHODS)
        texts = {embedded_text(word) for each in linkers for word in each.words(case_frames)}
        needed = texts - read_word_codes(sources.UNIT_VECTORS).keys()
        _write_words(sources.STARTER_VECTORS, needed, progress)


@build.result_callback()
def report_size(_result: None) -> None:
    click.echo(f"resources/ holds {size_on_disk(resources.FOLDER) / 1e6:.1f} MB of at most 40.")


def _write_words(path: Path, words: Iterable[str], progress: Progress) -> None:
    texts = sorted(set(map(embedded_text, words)) - {""})
    write_word_codes(path, texts, quantise(SPACE.embed(texts, progress)))


if __name__ == "__main__":
    build()
