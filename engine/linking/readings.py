"""Reading each case frame once: a reading is kept under a key made from what was read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame, digest
from engine.linking.reader.reader import SENTENCES, Reader
from engine.linking.reader.reading import Reading
from engine.progress import Progress
from engine.vectors.cache import VectorCache

STAGE = "Refining"
_BETWEEN_SAVES = 64


def content_key(case_frame: CaseFrame, language: str, *, sentences: bool = True) -> str:
    """The same whatever the id, and whatever the order of cases and fillers."""
    cases = sorted(
        (case, sorted(zip(counts, map(float, counts.values()), strict=True)))
        for case, counts in case_frame.cases.items()
    )
    examples = [
        (each.text, each.target, sorted(each.arguments.items()), sorted(each.heads.items()))
        for each in case_frame.examples[: SENTENCES * sentences]
    ]
    names = language, case_frame.predicate, case_frame.base, sorted(case_frame.fixed.items())
    return digest(repr((names, cases, examples)))


@dataclass(frozen=True)
class ReadingSource:
    """Takes a reading from those that ship, else the cache, else the reader."""

    open_reader: Callable[[], Reader | None]
    """Asked each time, since the encoder may be installed at any time."""
    cache: Callable[[Reader], VectorCache]
    shipped: Callable[[], Mapping[str, bytes]] = dict

    def of(
        self, case_frames: Sequence[CaseFrame], profile: Profile, progress: Progress
    ) -> list[Reading | None]:
        """None where it would take a reader and there is none. Resumes after a cancel."""
        keys = [content_key(each, profile.language) for each in case_frames]
        shipped = self.shipped()
        found = {key: shipped[key] for key in keys if key in shipped}
        wanted = {k: each for k, each in zip(keys, case_frames, strict=True) if k not in found}
        if wanted and (reader := self.open_reader()):
            found |= self._read(reader, wanted, profile, progress)
        return [Reading.from_bytes(found[key]) if key in found else None for key in keys]

    def _read(
        self, reader: Reader, wanted: Mapping[str, CaseFrame], profile: Profile, progress: Progress
    ) -> dict[str, bytes]:
        cache = self.cache(reader)
        found = cache.read(list(wanted), progress)
        unread = [key for key, case_frame in wanted.items() if key not in found]
        for start in range(0, len(unread), _BETWEEN_SAVES):
            progress.update(STAGE, start, len(unread))
            keys = unread[start : start + _BETWEEN_SAVES]
            readings = reader.read([wanted[key] for key in keys], profile, progress.quiet())
            fresh = dict(zip(keys, map(Reading.to_bytes, readings), strict=True))
            cache.write(fresh, progress)
            found |= fresh
        return found
