"""Build the FrameNet digest and the vectors that ship in ``resources/``.

    python packaging/build_resources.py framenet PATH/framenet_v17
    python packaging/build_resources.py starter

Run ``starter`` again after any change to the starter case frames, the reader or the ranker.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import click

import resources
from engine.formats.case_frames.reading import read_case_frames
from engine.formats.framenet.digest import write_digest
from engine.formats.framenet.frames import read_framenet
from engine.formats.framenet.release import open_release
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.settings import Settings
from engine.linking.linker import Linker
from engine.linking.readings import content_key
from engine.linking.splitting.division import Division
from engine.linking.splitting.finding import find_divisions
from engine.progress import Progress
from engine.vectors.frame_vectors import element_vectors, name_vectors, unit_texts
from engine.vectors.quantised import quantise, read_word_codes, write_codes, write_word_codes
from engine.vectors.wording import embedded_text
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.library import sources
from framelink_gui.curation.library.encoder import LABSE, EncoderNeeded
from framelink_gui.curation.library.folders import size_on_disk
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.ranking.shipped import STARTER_READINGS, Shipped, write_shipped
from framelink_gui.store.batches import batched

SPACE = sources.encoder_space(LABSE, shipped={}, may_download=True)
EARLIER_STARTERS = Path(__file__).with_name("earlier_starters")
_DIVIDED_AT_ONCE = 64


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
@click.option("--vectors-only", is_flag=True, help="Keep the second pass as it ships.")
def starter(vectors_only: bool) -> None:
    """Write the starter's second pass, and a vector for every string that ranking it embeds."""
    with terminal_progress() as progress:
        case_frames = list(read_case_frames(sources.STARTER_FILE, "ja"))
        linker = open_linker("ja", Settings(), sources.Sources(), progress, space=SPACE)
        if not vectors_only:
            case_frames += _write_second_pass(linker, case_frames, progress)
        texts = set(map(embedded_text, [*linker.words(case_frames), *_earlier_words()]))
        needed = texts - read_word_codes(sources.UNIT_VECTORS).keys()
        _write_words(sources.STARTER_VECTORS, needed, progress)


def _earlier_words() -> Iterator[str]:
    """Starter projects made by earlier releases must go on working with no encoder."""
    for path in sorted(EARLIER_STARTERS.iterdir()):
        for case_frame in read_case_frames(path, "ja"):
            yield case_frame.predicate
            yield from (word for fillers in case_frame.cases.values() for word in fillers)


def _write_second_pass(
    linker: Linker, case_frames: list[CaseFrame], progress: Progress
) -> list[CaseFrame]:
    """Returns the parts of the offered splits, which are read too."""
    if not (linker.source and (reader := linker.reader)):
        raise EncoderNeeded
    source = replace(linker.source, shipped=dict)
    linker = replace(linker, source=source).fit(case_frames, progress=progress)
    divisions: list[Division | None] = []
    for batch in batched(case_frames, _DIVIDED_AT_ONCE):
        progress.update("Looking for mixed senses", len(divisions), len(case_frames))
        divisions += find_divisions(linker, batch, progress.quiet())
    pairs = list(zip(case_frames, divisions, strict=True))
    parts = [part for whole, division in pairs if division for part in division.parts(whole)]
    read = zip(
        case_frames + parts, source.of(case_frames + parts, linker.profile, progress), strict=True
    )
    shipped = Shipped(
        reader.name,
        frozenset(each.predicate for each in case_frames),
        {content_key(each, "ja"): reading.to_bytes() for each, reading in read if reading},
        {content_key(each, "ja"): found.to_json() if found else "" for each, found in pairs},
    )
    write_shipped(STARTER_READINGS, shipped)
    return parts


@build.result_callback()
def report_size(_result: None) -> None:
    left_out = sum(map(size_on_disk, resources.FOLDER.glob("translations/*.ts")))
    shipped = size_on_disk(resources.FOLDER) - left_out
    click.echo(f"The wheel's resources/ holds {shipped / 1e6:.2f} MB of at most 40.")


def _write_words(path: Path, words: Iterable[str], progress: Progress) -> None:
    texts = sorted(set(map(embedded_text, words)) - {""})
    write_word_codes(path, texts, quantise(SPACE.embed(texts, progress)))


if __name__ == "__main__":
    build()
