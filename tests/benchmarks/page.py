"""The exported page in Chromium: opening, searching and showing an entry, at two sizes.

python -m tests.benchmarks.page [--links 200 20000]

The links are the starter case frames under numbered names, each with five made-up sentences.
"""

import argparse
import random
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from selenium.webdriver.support.wait import WebDriverWait

from engine.formats.exports.publication import Publication
from engine.formats.exports.writing import write_export
from framelink_gui.curation.library.sources import Sources, load_framenet
from framelink_gui.curation.senses.importing import starter_case_frames
from tests.engine.formats.exports.page.browser import chromium
from tests.engine.formats.exports.sample_links import INFO, LINKS, use

RUNS = 3
QUERIES = ("切", "切る", "motion", "人 agent", "nothing", "")
_SEARCH = "byId('search').value = arguments[0]; search(); document.body.offsetHeight"
_ENTRY = "history.replaceState(0, '', document.querySelector('#index a').hash); return show()"
_READY = "return Boolean(lexicon.verbs.at(-1).searched)"


def timings(browser, path):
    """Milliseconds of the page's thread, which other work on the machine does not inflate."""

    def spent(act, *arguments):
        before = clock()
        act(*arguments)
        return 1000 * (clock() - before)

    def clock():
        metrics = browser.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    browser.switch_to.new_window()
    browser.get(path.with_name("empty.html").as_uri())
    browser.execute_cdp_cmd("Performance.enable", {})
    opened = spent(browser.get, path.as_uri())
    ready = spent(WebDriverWait(browser, 120).until, lambda _: browser.execute_script(_READY))
    searched = max(spent(browser.execute_script, _SEARCH, query) for query in QUERIES)
    return opened, ready, searched, spent(browser.execute_script, _ENTRY)


def publication(size):
    framenet, chance, starter = (
        load_framenet(Sources()),
        random.Random(0),
        list(starter_case_frames()),
    )
    links, uses = [], {}
    for number, sense in enumerate(islice(cycle(starter), size)):
        name = f"{sense.predicate}{number // len(starter) or ''}"
        sense, frame = (
            replace(sense, id=f"{name}:{number}", predicate=name),
            chance.choice(framenet.frames),
        )
        roles = {case: each.name for case, each in zip(sense.cases, frame.elements, strict=False)}
        link = replace(LINKS[1], case_frame=sense, frame=frame.name, roles=roles)
        links.append(link)
        uses[sense.id] = []
        for _ in range(5):
            words = {case: chance.choice(list(sense.cases[case])) for case in list(roles)[:3]}
            text = f"その日は朝から雨で、{'、'.join(words.values())}と{name}。"
            uses[sense.id].append(use(link, text, name, f"corpus.txt:{number}", **words))
    return Publication(INFO, framenet, links, uses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--links", type=int, nargs="+", default=[200, 20_000])
    print("Links, MB, CPU s to write; CPU ms to open, to index afterwards, to search, for an entry")
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        Path(folder, "empty.html").touch()
        for size in parser.parse_args().links:
            path, made = Path(folder, f"{size}.html"), publication(size)
            start = time.process_time()
            write_export(path, made)
            seconds = time.process_time() - start
            runs = [timings(browser, path) for _ in range(RUNS)]
            times = (f"{median(each):.0f}" for each in zip(*runs, strict=True))
            print(size, f"{path.stat().st_size / 1e6:.1f}", f"{seconds:.1f}", *times, sep=" | ")
