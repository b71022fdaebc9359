"""Converting a generated 1 GB KCF file, beside a tenth of it; and reading the JSON Lines back.

Run as ``python -m tests.benchmarks.kcf_import SHARED``. It needs 1.5 GB of temporary space.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import count, islice
from pathlib import Path
from xml.sax.saxutils import escape

from engine.formats.case_frames.reading import read_case_frames

MAX_MEMORY_MB = 500
MAX_TIME_RATIO = 12
KCF_CASES = {"ga": "ガ格", "wo": "ヲ格", "ni": "ニ格", "to": "ト格", "de": "デ格"}


def entry_template(case_frame):
    """KCF for a real case frame, with a NUL wherever a copy's number makes a word new."""
    arguments = "".join(
        f'<argument case="{KCF_CASES[case]}">\n'
        + "".join(
            f'<component frequency="{number}">{escape(word)}\0/よみ</component>\n'
            for word, number in fillers.items()
        )
        + "</argument>\n"
        for case, fillers in case_frame.cases.items()
    )
    return (
        f'<entry headword="{escape(case_frame.predicate)}/よみ" predtype="動">\n'
        f'<caseframe id="\0{escape(case_frame.id)}:動1">\n{arguments}</caseframe>\n</entry>\n'
    ).encode()


def generate(path, templates, size):
    with path.open("wb") as output:
        output.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<caseframedata>\n')
        for number in count():
            copy, position = divmod(number, len(templates))
            output.write(templates[position].replace(b"\0", b"%d-" % copy))
            if output.tell() >= size:
                output.write(b"</caseframedata>\n")
                return number + 1


def convert(source, output):
    """CPU seconds and peak megabytes of the real command."""
    command = [sys.executable, "-m", "framelink_gui", "convert", source, "--output", output]
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    bytes_in_unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_in_unit / 1e6


def cpu_seconds(records):
    start = time.process_time()
    for _ in islice(records, 500_000):
        pass
    return time.process_time() - start


def main(shared):
    real = read_case_frames(shared / "data/linking/ja/case-frames.jsonl", "ja")
    templates = list(map(entry_template, real))
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "kcf.xml"), Path(folder, "out.jsonl")
        for size in (10**8, 10**9):
            written = generate(source, templates, size)
            spent, megabytes = convert(source, output)
            with output.open("rb") as lines:
                assert sum(1 for _ in lines) == written
            seconds.append(spent)
            print(
                f"{size / 1e6:,.0f} MB, {written:,} case frames: {spent:.1f} s, {megabytes:.0f} MB"
            )
        checked = cpu_seconds(read_case_frames(output, "ja"))
        with output.open(encoding="utf-8") as lines:
            bare = cpu_seconds(map(json.loads, lines))
    ratio = seconds[1] / seconds[0]
    print(f"Time ratio {ratio:.1f} (at most {MAX_TIME_RATIO}); memory limit {MAX_MEMORY_MB} MB")
    print(f"500,000 JSON Lines: {checked:.1f} s, {checked / bare:.1f} times a bare json.loads")
    return ratio <= MAX_TIME_RATIO and megabytes < MAX_MEMORY_MB


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1])))
