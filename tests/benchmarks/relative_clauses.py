"""The case that raw text gives the noun after a relative clause, against annotators' own.

    python tests/benchmarks/relative_clauses.py ../shared/data [FIRST LAST]

The labels are the Wikipedia Annotated Corpus's. The verbs' habits come from the starter set.
"""

import sys
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

from engine.formats.case_frames.reading import read_case_frames
from engine.formats.corpora.reading import read_corpus
from engine.languages.japanese.from_text import analyse_line
from engine.languages.registry import profile_for
from engine.lexicon.uses import GAP
from framelink_gui.curation.library.sources import STARTER_FILE


def overlap(one, other):
    return one[0] < other[1] and other[0] < one[1]


def outcomes(sentences):
    """For each clause that the rules give a noun: our case for it and theirs, or None."""
    profile, senses = profile_for("ja"), defaultdict(list)
    for case_frame in read_case_frames(STARTER_FILE, "ja"):
        senses[case_frame.verb].append(case_frame)
    for labelled in sentences:
        for use in next(analyse_line(labelled.text), labelled).uses:
            gold = next((g for g in labelled.uses if overlap(g.target, use.target)), None)
            noun = next((a for a in use.arguments if a.case == GAP), None)
            if gold and noun:
                active = profile.active_voice(case_frames=senses[use.verb.standard])
                yield tuple(
                    next((a.case for a in active(each) if overlap(a.head, noun.span)), None)
                    for each in (use, gold)
                )


def main(data, first=0, last=None):
    corpus = read_corpus(Path(data, "corpora/ja-wikipedia-annotated.knp.xz"), "ja")
    found = Counter(outcomes(islice(corpus, int(first), last and int(last))))
    given = sum(n for (ours, _), n in found.items() if ours)
    wanted = sum(n for (_, theirs), n in found.items() if theirs)
    right = sum(n for (ours, theirs), n in found.items() if ours and ours == theirs)
    print(f"{found.total():,} clauses: precision {right / given:.3f}, recall {right / wanted:.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
