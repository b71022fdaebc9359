"""The pairs that a project's parallel corpus gives the role projection."""

from pathlib import Path

from engine.languages.registry import profile_for
from engine.linking.roles.model import ParallelPairs
from engine.progress import Progress
from framelink_gui.curation.library.sources import Sources

_aligned: dict[tuple[object, ...], ParallelPairs] = {}
"""By language and file versions: every refit asks again, and aligning takes seconds."""


def parallel_pairs(sources: Sources, language: str, progress: Progress) -> ParallelPairs:
    """Empty if the sources name no parallel corpus."""
    if not (sources.parallel_english and sources.parallel_target):
        return ()
    # Imported here because few projects need the aligner and the corpus readers.
    from engine.linking.roles.parallel import read_pairs

    english, target = Path(sources.parallel_english), Path(sources.parallel_target)
    key = (language, english, target, english.stat().st_mtime_ns, target.stat().st_mtime_ns)
    if key not in _aligned:
        pairs = _aligned[key] = read_pairs(english, target, profile_for(language), progress)
        progress.note(f"The parallel corpus gave {len(pairs):,} pairs of arguments")
    return _aligned[key]
