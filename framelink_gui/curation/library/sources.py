"""What a ranking draws on: a FrameNet release, a vector space and FrameNet's texts."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import resources
from engine.errors import FrameLinkError
from engine.formats.files.word_list import read_word_pairs
from engine.formats.framenet.digest import read_digest
from engine.formats.framenet.texts import FrameText as FrameText
from engine.lexicon.framenet import FrameNet
from engine.progress import SILENT, Progress
from engine.vectors.cache import VectorCache
from engine.vectors.encoder_space import EncoderSpace
from engine.vectors.frame_vectors import element_vectors, name_vectors, unit_texts
from engine.vectors.quantised import quantise, read_codes, read_word_codes, restore
from engine.vectors.space import FrameVectors, VectorSpace
from framelink_gui.curation.library.encoder import LABSE, Model, load_encoder, model_in
from framelink_gui.curation.library.encoder import EncoderNeeded as EncoderNeeded
from framelink_gui.curation.library.encoder import install_encoder as install_encoder
from framelink_gui.curation.library.folders import cache_folder
from framelink_gui.curation.library.framenet import load_release, packed_text
from framelink_gui.curation.library.vectors import open_vector_pair, vector_pair_warnings

STARTER_FILE = resources.FOLDER / "starter.jsonl.xz"
STARTER_VECTORS = resources.FOLDER / "starter-vectors.npz"
CREDITS = resources.FOLDER / "CREDITS.md"
DIGEST = resources.FOLDER / "framenet.json.gz"
UNIT_VECTORS = resources.FOLDER / "framenet-units.npz"
ELEMENT_VECTORS = resources.FOLDER / "framenet-elements.npz"
NAME_VECTORS = resources.FOLDER / "framenet-names.npz"


@dataclass(frozen=True, slots=True)
class Sources:
    """Absolute paths, each empty for the default: FrameNet 1.7 as shipped, and LaBSE."""

    framenet: str = ""
    """Another release's folder or zip."""
    encoder: str = ""
    """A sentence-transformers folder."""
    vectors: str = ""
    english_vectors: str = ""
    """With ``vectors``, an aligned pair of .vec files in place of an encoder."""
    dictionary: str = ""
    parallel_english: str = ""
    parallel_target: str = ""

    def __post_init__(self) -> None:
        if bool(self.vectors) != bool(self.english_vectors):
            raise FrameLinkError("word vectors come as a pair: your language's file and English")
        if bool(self.parallel_english) != bool(self.parallel_target):
            raise FrameLinkError("a parallel corpus is a pair: English and your language's file")
        if self.vectors and self.encoder:
            raise FrameLinkError("choose either an encoder or word-vector files, not both")


DEFAULT_SOURCES = Sources()


def load_framenet(sources: Sources = DEFAULT_SOURCES, progress: Progress = SILENT) -> FrameNet:
    """Quick, except that another release's XML is read once, which takes a minute or two."""
    if sources.framenet:
        return load_release(Path(sources.framenet), progress)
    return _shipped_framenet()


def open_space(sources: Sources, *, may_download: bool) -> VectorSpace:
    """Quick: the encoder or the word-vector files are loaded when a word first needs them."""
    if sources.vectors:
        return open_vector_pair(Path(sources.vectors), Path(sources.english_vectors))
    model = model_in(Path(sources.encoder)) if sources.encoder else LABSE
    shipped = _shipped_words() if model.name == LABSE.name else {}
    return encoder_space(model, shipped, may_download=may_download)


def encoder_space(model: Model, shipped: dict[str, bytes], *, may_download: bool) -> VectorSpace:
    words = VectorCache(cache_folder() / "vectors" / f"{model.name}.sqlite")
    load = partial(load_encoder, model, may_download=may_download)
    return EncoderSpace(model.name, model.dimension, shipped, words, load)


def load_frame_vectors(
    sources: Sources, space: VectorSpace, progress: Progress = SILENT
) -> FrameVectors:
    framenet = load_framenet(sources, progress)
    if space.name == LABSE.name and not sources.framenet:
        elements, names = read_codes(ELEMENT_VECTORS), read_codes(NAME_VECTORS)
    else:
        elements = quantise(element_vectors(framenet, space, progress))
        names = quantise(name_vectors(framenet, space, progress))
    units = space.embed_english(unit_texts(framenet), progress)
    return FrameVectors(space.name, units, restore(elements), restore(names))


def check_sources(sources: Sources, progress: Progress = SILENT) -> list[str]:
    """Open everything that was chosen. Raises if a file is unusable; returns any warnings."""
    for path in filter(None, (sources.parallel_english, sources.parallel_target)):
        Path(path).open("rb").close()
    if sources.dictionary:
        read_word_pairs(Path(sources.dictionary), progress=progress)
    open_space(sources, may_download=False)
    load_framenet(sources, progress)
    if sources.vectors:
        return vector_pair_warnings(Path(sources.vectors), Path(sources.english_vectors), progress)
    return []


def frame_text(sources: Sources, frame_name: str) -> FrameText | None:
    """A frame's definitions and examples; None until the user has added FrameNet's texts."""
    return packed_text(Path(sources.framenet) if sources.framenet else None, frame_name)


@cache
def _shipped_framenet() -> FrameNet:
    return read_digest(DIGEST)


@cache
def _shipped_words() -> dict[str, bytes]:
    return read_word_codes(UNIT_VECTORS) | read_word_codes(STARTER_VECTORS)
