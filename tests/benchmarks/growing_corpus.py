"""Whether verdicts stay on the right senses as a corpus grows.

    python -m tests.benchmarks.growing_corpus SHARED [--share 0.5] [--beside RELEASE_CHECKOUT]

Induces from the first part of the Japanese corpus, approves every sense, and adds the induction
of the whole. A verdict is on the right sense if no other sense of its verb has more of the
sentences that it was made on.
"""

import argparse
import lzma
import resource
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from engine.formats.case_frames.jsonl import write_case_frames
from engine.formats.case_frames.reading import read_case_frames
from engine.senses.likeness import use_ids
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.importing import add_case_frames, create_project
from framelink_gui.curation.senses.induction import induce_case_frames
from tests.projects import approval

ROOT = Path(__file__).resolve().parents[2]
LEAST_USES = 5


def induced(lines, output):
    if not output.exists():
        corpus = output.with_suffix(".txt")
        corpus.write_text("".join(lines), encoding="utf-8")
        write_case_frames(output, induce_case_frames([corpus], "ja", use_encoder=False))
    return list(read_case_frames(output, "ja"))


def follow_verdicts(part, whole, folder):
    judged = {each.id: each for each in part if each.uses >= LEAST_USES}
    holders = {use: each.id for each in whole for use in use_ids(each)}
    arrived = defaultdict(dict)
    for each in whole:
        arrived[each.verb][frozenset(use_ids(each))] = each.id
    create_project(folder / "grown.framelink", part, "ja")
    outcomes = Counter()
    with open_project(folder / "grown.framelink") as project:
        decide(project, [approval(id, note=id) for id in judged], "benchmark")
        print(add_case_frames(project, whole))
        for review in browsing.reviewed(project):
            (verdict,) = review.standing.verdicts.values()
            then = use_ids(judged[verdict.note])
            now = {use.id for use in browsing.sentences_of(project, review.case_frame.id).uses}
            shared = Counter(holders[use] for use in then if use in holders)
            if review.standing.status == "check-again":
                outcomes["waiting"] += 1
            elif now == then and frozenset(now) not in arrived[review.case_frame.verb]:
                outcomes["kept as it was"] += 1
            else:
                right = len(then & now) >= max(shared.values(), default=0)
                outcomes["right" if right else "wrong"] += 1
    in_force = outcomes.total() - outcomes["waiting"]
    print(f"{len(judged):,} verdicts: {dict(outcomes)}; lost {len(judged) - outcomes.total()}")
    print(f"on the right sense: {1 - outcomes['wrong'] / in_force:.1%} of those in force")
    renewed = outcomes["right"] + outcomes["wrong"]
    print(f"  and {outcomes['right'] / renewed:.1%} of those whose sense was renewed")
    print(f"in Check again: {outcomes['waiting'] / len(judged):.1%}")


def cpu_seconds(checkout, *arguments):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    command = [sys.executable, "-m", "framelink_gui", *map(str, arguments)]
    subprocess.run(command, cwd=checkout, check=True, capture_output=True)
    return spent() - before


def time_adding(checkouts, part_file, whole_file, folder):
    seconds = []
    for number, checkout in enumerate(checkouts):
        project = folder / f"timed-{number}.framelink"
        cpu_seconds(checkout, "new", project, "--from", part_file, "--language", "ja", "--no-rank")
        seconds.append(cpu_seconds(checkout, "add", project, "--from", whole_file, "--no-rank"))
    print(f"add --no-rank: {seconds[0]:.1f} CPU s, {seconds[0] / seconds[1]:.2f} of the release's")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--share", type=float, default=0.5)
    parser.add_argument("--every", type=int, default=1, help="use every nth line of the corpus")
    parser.add_argument("--keep", type=Path, help="a folder in which inductions are reused")
    parser.add_argument("--beside", type=Path)
    options = parser.parse_args()
    with lzma.open(
        options.shared / "data/corpora/ja-jeita-knbc.txt.xz", "rt", encoding="utf-8"
    ) as file:
        lines = file.readlines()[:: options.every]
    folder = Path(tempfile.mkdtemp())
    kept = (options.keep or folder).resolve()
    part_file, whole_file = kept / f"part-{options.share}.jsonl", kept / "whole.jsonl"
    part = induced(lines[: int(options.share * len(lines))], part_file)
    follow_verdicts(part, induced(lines, whole_file), folder)
    if options.beside:
        time_adding([ROOT, options.beside], part_file, whole_file, folder)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
