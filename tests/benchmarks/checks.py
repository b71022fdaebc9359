"""The checks, on the gold links with errors planted in them.

python -m tests.benchmarks.checks ../shared [--languages ja] [--half tuning]

Each gold case frame is one link, with its commonest frame and roles. A run plants an error in
15% of them. The ranker starts from weights that saw no gold of the language, and learns from
the links, wrong ones included, as it does in a project after the second pass. The thresholds
were chosen on the tuning half of the verbs.
"""

import argparse
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

from engine.evaluation.folds import as_decisions, split_verbs
from engine.formats.case_frames.reading import read_case_frames
from engine.formats.decisions.gold import read_gold
from engine.lexicon.framenet import INHERITANCE
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from engine.linking.assisted.lessons import gather_lessons
from engine.linking.checks.findings import Approved, Check
from engine.linking.checks.fits import with_fits
from engine.linking.checks.running import run_checks
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.ranking.ranker import STORED_CANDIDATES

RUNS, PLANTED_SHARE = 10, 0.15
HALVES = ("tuning", "scoring")


def swapped_roles(link, framenet, chance):
    if len(link.roles) > 1:
        one, other = chance.sample(sorted(link.roles), 2)
        return replace(link, roles={**link.roles, one: link.roles[other], other: link.roles[one]})
    return None


def wrong_role(link, framenet, chance):
    taken = link.roles.values()
    free = [fe.name for fe in framenet[link.frame].elements if fe.is_core and fe.name not in taken]
    if free and link.roles:
        case = chance.choice(sorted(link.roles))
        return replace(link, roles={**link.roles, case: chance.choice(free)})
    return None


def sibling_frame(link, framenet, chance):
    """One that has verbs. The roles carry over through the parent, so they do not give it away."""
    ways = [
        (up, down)
        for up in framenet.parents(link.frame)
        for down in framenet.children(up.parent)
        if up.kind == down.kind == INHERITANCE
        and down.child != link.frame
        and any(unit.pos == "v" for unit in framenet[down.child].units)
    ]
    if not ways:
        return None
    up, down = chance.choice(ways)
    below = dict(down.elements)
    names = {fe.name: fe.name for fe in framenet[down.child].elements}
    names |= {child: below[parent] for parent, child in up.elements if parent in below}
    roles = {case: names[fe] for case, fe in link.roles.items() if fe in names}
    return replace(link, frame=down.child, roles=roles)


ERRORS = (swapped_roles, wrong_role, sibling_frame)


def planted(links, framenet, seed):
    """Each link, with the name of its error or else "sound"."""
    chance = random.Random(seed)
    for link in links:
        error = chance.choice(ERRORS)
        wrong = chance.random() < PLANTED_SHARE and error(link, framenet, chance)
        yield (wrong, error.__name__) if wrong else (link, "sound")


def ranked(links, linker):
    case_frames = [link.case_frame for link in links]
    decisions = [Decision(x.case_frame.id, Verdict.APPROVED, x.frame, x.roles) for x in links]
    linker = linker.fit(case_frames, decisions)
    rankings = linker.rank(case_frames, STORED_CANDIDATES)
    fitted = with_fits(links, linker.framenet, linker)
    return [replace(link, ranking=ranking) for link, ranking in zip(fitted, rankings, strict=True)]


def tally(runs, verbs, framenet, profile):
    """By kind of error: the links, those flagged, and those flagged by each check."""
    counts = {kind: Counter() for kind in (*(error.__name__ for error in ERRORS), "sound")}
    for links, kinds in runs:
        flagged = {link.case_frame.id: set() for link in links}
        for finding in run_checks(links, framenet, profile):
            flagged[finding.link.case_frame.id].add(finding.check)
            if finding.check == Check.TWINS:
                flagged[finding.other.case_frame.id].add(finding.check)
        for link, kind in zip(links, kinds, strict=True):
            if link.case_frame.predicate in verbs:
                checks = flagged[link.case_frame.id]
                counts[kind].update(["links", *checks, *["flagged"] * bool(checks)])
    counts["all errors"] = sum((counts[error.__name__] for error in ERRORS), Counter())
    return counts


def show(counts):
    for kind, count in counts.items():
        checks = ", ".join(f"{c} {count[c] / count['links']:.3f}" for c in Check if count[c])
        print(f"| {kind} | {count['links']} | {count['flagged'] / count['links']:.3f} | {checks} |")


def gold_links(folder, language, framenet):
    case_frames = list(read_case_frames(folder / "case-frames.jsonl", language))
    lessons = gather_lessons(case_frames, as_decisions(read_gold(folder / "gold.jsonl")), framenet)
    return [Approved(each.case_frame, each.frame, each.roles) for each in lessons if each.frame]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--languages", nargs="+", default=["ja", "lv"])
    parser.add_argument("--half", choices=HALVES, default="scoring")
    options = parser.parse_args()
    for language in options.languages:
        linker = open_linker(language, Settings(), Sources()).untrained()
        gold = gold_links(options.shared / "data/linking" / language, language, linker.framenet)
        verbs = split_verbs((x.case_frame.predicate for x in gold), 2)[HALVES.index(options.half)]
        linker = linker.read([link.case_frame for link in gold])
        runs = []
        for seed in range(RUNS):
            links, kinds = zip(*planted(gold, linker.framenet, seed), strict=True)
            runs.append((ranked(links, linker), kinds))
        print(f"\n{language}: {len(gold)} links. Error, links over all runs, share flagged, by")
        show(tally(runs, verbs, linker.framenet, linker.profile))
