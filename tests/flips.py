"""Flip one bit of a project file, and see what the commands make of it."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

from click.testing import CliRunner

from framelink_gui.__main__ import framelink


def run(*arguments):
    """Whether the command succeeded, and its text. A traceback is raised."""
    result = CliRunner().invoke(framelink, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code == 0, result.output


def exported(path):
    """All that the exports say but their time, or the refusal."""
    links, sentences = path.with_name("links.json"), path.with_name("sentences.jsonl")
    for arguments in ([links], [sentences, "--sentences"]):
        succeeded, said = run("export", path, *arguments)
        if not succeeded:
            return said
    document = json.loads(links.read_bytes())
    del document["provenance"]["time"]
    return document, sentences.read_bytes()


def used_bytes(path):
    """By table or index, the offsets in its pages, less the unused middle of each."""
    data, found = path.read_bytes(), {}
    with closing(sqlite3.connect(path)) as connection:
        (size,) = connection.execute("PRAGMA page_size").fetchone()
        for name, page, kind in connection.execute("SELECT name, pageno, pagetype FROM dbstat"):
            start = (page - 1) * size
            header = start + 100 * (page == 1)
            cells, content = (int.from_bytes(data[header + at : header + at + 2]) for at in (3, 5))
            unused = range(header + 12 + 2 * cells, start + content) if kind != "overflow" else ()
            found.setdefault(name, []).extend(
                at for at in range(start, start + size) if at not in unused
            )
    return found


def flip(path, offset, bit):
    data = bytearray(path.read_bytes())
    data[offset] ^= 1 << bit
    path.write_bytes(data)


class Trial:
    """Of bits in ``sound``, a closed project."""

    def __init__(self, sound):
        self._sound, self._places = sound, used_bytes(sound)
        self._expected = exported(sound)
        assert isinstance(self._expected, tuple), self._expected

    def flip_once(self, seed):
        """Returns the part that was hit, and whether the damage was refused or harmless.

        With an even seed, any byte in use is as likely as another; with an odd one, any table or
        index is, so that the small ones are tried too.
        """
        chance, names = random.Random(seed), sorted(self._places)
        weights = None if seed % 2 else [len(self._places[name]) for name in names]
        (part,) = chance.choices(names, weights)
        folder = self._sound.with_name("flipped")
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        path = shutil.copyfile(self._sound, folder / self._sound.name)
        flip(path, chance.choice(self._places[part]), chance.randrange(8))
        run("status", path)
        outcome = exported(path)
        if isinstance(outcome, tuple):
            assert outcome == self._expected, f"seed {seed} changed the export, in {part}"
            return part, "harmless"
        assert "damaged" in outcome, (seed, outcome)
        target = shutil.copyfile(self._sound, folder / "target.framelink")
        for command in (["backup", path], ["merge", target, path]):
            succeeded, said = run(*command)
            assert not succeeded and ("damaged" in said or "read-only" in said), (seed, said)
        assert target.read_bytes() == self._sound.read_bytes()
        assert not list(folder.glob("*.backups/*"))
        return part, "refused"
