"""Where a project's word vectors come from."""

from engine.vectors.encoder_space import EncoderSpace
from engine.vectors.piecewise import Piecewise
from engine.vectors.space import VectorSpace
from framelink_gui.curation.library.encoder import LABSE
from framelink_gui.curation.library.sources import open_space
from framelink_gui.curation.project import Project
from framelink_gui.store.word_vectors import with_packed_vectors


def project_space(project: Project, *, may_download: bool) -> VectorSpace:
    """Repairing a project that ranks without the encoder, as the starter does, needs none."""
    source = open_space(project.sources, may_download=may_download)
    space = with_packed_vectors(project.database, source)
    if project.sources.encoder or not isinstance(source, EncoderSpace):
        return space
    if LABSE.folder.exists():
        return space

    def must_estimate() -> bool:
        return not LABSE.folder.exists() and project.read("space") == space.name

    at_hand = with_packed_vectors(project.database, source.without_encoder())
    return Piecewise(space, at_hand, must_estimate)
