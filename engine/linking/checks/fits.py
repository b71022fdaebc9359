"""How well each FE of an approved frame fits each case, by the ranker's model of roles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.lexicon.framenet import FrameNet
from engine.lexicon.own_frames import in_release
from engine.linking.cases import cases_of, tabulate_cases
from engine.linking.checks.findings import Approved
from engine.linking.linker import Linker
from engine.linking.roles.model import COSINE_A_LOG_ODD
from engine.progress import SILENT, Progress

_LINKS_AT_ONCE = 1000


def with_fits(
    links: Sequence[Approved], framenet: FrameNet, linker: Linker, progress: Progress = SILENT
) -> Iterator[Approved]:
    """An own FE fits as the one that it inherits, and has no fit if it inherits none."""
    # With its precedents the model would vouch for each link by that very link.
    model = replace(linker.assisted.model.roles, precedents={})
    columns = {frame: _columns(framenet, frame, linker) for frame in {x.frame for x in links}}
    for start in range(0, len(links), _LINKS_AT_ONCE):
        progress.update("Checking links", start, len(links))
        some = links[start : start + _LINKS_AT_ONCE]
        case_frames = [link.case_frame for link in some]
        table = tabulate_cases(case_frames, linker.profile, linker.space, progress, cases_of)
        sides = model.case_side(table) / COSINE_A_LOG_ODD
        for link, first, end in zip(some, table.starts, table.starts[1:], strict=False):
            elements = columns[link.frame]
            odds = (sides[first:end] @ model.element_side[list(elements.values())].T).tolist()
            rows = (dict(zip(elements, row, strict=True)) for row in odds)
            yield replace(link, fits=dict(zip(table.names[first:end], rows, strict=True)))


def _columns(framenet: FrameNet, frame: str, linker: Linker) -> dict[str, int]:
    """For each FE, where it or its ancestor stands among all the FEs of the release."""
    if (found := in_release(framenet, frame)) is None:
        return {}
    ancestor, inherited = found
    release = linker.inventory.framenet
    first = linker.inventory.elements_of(release.positions[ancestor]).start
    places = {each.name: at for at, each in enumerate(release[ancestor].elements, first)}
    return {name: places[above] for name, above in inherited.items()}
