"""Key presses for each finished link, by a scripted annotator who knows the Japanese gold.

    python -m tests.benchmarks.key_presses ../shared [LINKS_BETWEEN_REFITS]

She works the real window and sees only what it shows. Approving moves on by itself, so the jump
from one gold case frame to the next, over those with no gold, is not counted. She sets the frame
and every role that the gold gives; a case on which the gold is silent keeps its proposal.
A key with Shift counts as one press.

She takes the most frequent case frames first. The ranker starts from the weights that saw no
Japanese gold, and is refitted on her earlier decisions after every 50 links; with 0, never.
The second pass has read each case frame before she meets it, as it keeps ahead of a reviewer.
"""

import statistics
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from unittest.mock import patch

from engine.formats.case_frames.reading import read_case_frames
from engine.formats.decisions.gold import read_gold
from engine.lexicon.link import aligned
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking import loading, ranker, refining
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.importing import create_project
from framelink_gui.ui.shell.actions import CASE_KEYS
from tests.framelink_gui.ui.driver import Driver, private_application

DIGITS = 9
LINKS_BETWEEN_REFITS = 50


def known_links(gold):
    """For each case frame its commonest gold frame, and in that frame each case's commonest FE."""
    occurrences = defaultdict(list)
    for link in gold:
        occurrences[link.case_frame].append(link)
    links = {}
    for case_frame, found in occurrences.items():
        frame = Counter(link.frame for link in found).most_common(1)[0][0]
        votes = Counter(
            r for link in found if link.frame == frame for r in aligned(link.roles).items()
        )
        links[case_frame] = frame, dict(role for role, _count in reversed(votes.most_common()))
    return links


def pick(app, name):
    """Type the name's letters until its row has a digit, then press that."""
    for letter in [*name.lower().replace("_", " "), None]:
        shown = [choice.value for choice in app.page.picker.choices[:DIGITS]]
        if name in shown:
            return app.press(str(shown.index(name) + 1))
        app.type_ahead(letter)


def set_frame(app, frame):
    shown = [candidate.frame for candidate in app.draft.ranking.candidates[:DIGITS]]
    if frame not in shown:
        app.press("/")
        pick(app, frame)
    elif frame != app.draft.frame:
        app.press(str(shown.index(frame) + 1))


def set_role(app, case, element):
    """The case's key steps through its best FEs; for a poor one, the list is quicker."""
    at = app.draft.cases.index(case)
    if (steps := app.draft.preferences(at).index(element)) <= 2:
        app.press(" ".join(CASE_KEYS[at] * steps))
    else:
        app.press(f"Shift+{CASE_KEYS[at]}")
        pick(app, element)


def play(app, links, between_refits):
    """The presses that each link took: for its frame, and in all."""
    counts = []
    for item in sorted(browsing.items(app.project, links).values(), key=lambda i: i.position):
        case_frame, (frame, roles) = item.id, links[item.id]
        if between_refits and counts and len(counts) % between_refits == 0:
            ranker.refit(app.project)  # not in the background, so that runs repeat exactly
        app.project_tabs.open_case_frame(case_frame)
        app.settle()
        assert app.session.scene.explanation.is_read, case_frame
        before = app.presses
        roles = {case: element for case, element in roles.items() if case in app.draft.cases}
        set_frame(app, frame)
        for_frame = app.presses - before
        for case in app.draft.cases:
            if case in roles:
                set_role(app, case, roles[case])
        app.press("Return")
        saved = app.standing(case_frame)
        assert saved.frame == frame and roles.items() <= saved.roles.items(), case_frame
        counts.append((for_frame, app.presses - before))
    return counts


def untrained_linker(*arguments, **options):
    return open_linker(*arguments, **options).untrained()


@patch.object(loading, "open_linker", untrained_linker)
@patch.object(ranker, "refit_due", lambda _project: False)
def main(shared, between_refits=LINKS_BETWEEN_REFITS):
    folder = shared / "data" / "linking" / "ja"
    links = known_links(read_gold(folder / "gold.jsonl"))
    with tempfile.TemporaryDirectory() as scratch, private_application(scratch):
        path = Path(scratch) / "gold.framelink"
        create_project(path, read_case_frames(folder / "case-frames.jsonl", "ja"), "ja")
        with open_project(path) as project:
            ranker.refit(project)  # on the case frames alone: there is no decision yet
            refining.refine(project, links)
        app = Driver(path)
        app.project_tabs.jobs.cancel("rank")  # the case frame on screen is ranked on demand
        for_frames, counts = zip(*play(app, links, between_refits), strict=True)
        assert not ranker.project_linker(app.project).saw_language
        app.close()
    print(f"{len(counts)} links: median {statistics.median(counts):g} key presses (target 2),")
    print(f"mean {statistics.mean(counts):.2f} (target 2.4), of which", end=" ")
    print(f"{statistics.mean(for_frames):.2f} choose the frame and 1 approves")
    print("presses: links  ", dict(sorted(Counter(counts).items())))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
