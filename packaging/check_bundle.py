"""Run the main job from a Linux bundle, in a new home folder, with no Python on the path.

Needs Xvfb, openbox, xdotool, gio and desktop-file-utils. Linking new words uses the encoder in
your cache folder, and downloads it if it is not there.
"""

import argparse
import csv
import json
import lzma
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

PATIENCE = 300
"""Seconds for any one step."""

CASE_FRAME = {
    "id": "切る:1",
    "predicate": "切る",
    "cases": {"ga": {"料理人": 9}, "wo": {"野菜": 40, "ズッキーニ": 7}, "de": {"包丁": 12}},
}
EDIT = {"action": "drop", "case_frame": "切る:1", "case": "wo", "fillers": ["肉"]}
FORMAT_1 = Path(__file__).parents[1] / "tests/framelink_gui/store/kept/format-1.framelink.xz"
RAW_TEXT = "母が包丁で野菜を切った。\n職人が紙を切る。\n学生が図書館で本を読んだ。\n" * 5

Result = TypeVar("Result")


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok  {what}", flush=True)


def wait_for(condition: Callable[[], Result], what: str) -> Result:
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.5)
    expect(result, what)
    return result


@contextmanager
def running(command: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    """One user's home folder and screen."""

    def __init__(self, bundle: Path, home: Path, display: str) -> None:
        self.bundle, self.home = bundle, home
        self.tools = {"HOME": str(home), "DISPLAY": display, "PATH": os.defpath, "LANG": "C.UTF-8"}
        self.bare = self.tools | {"PATH": str(home / "nothing")}

    def tool(self, *command: str | Path) -> str:
        return subprocess.run(command, env=self.tools, stdout=subprocess.PIPE, text=True).stdout

    def framelink(self, *arguments: str, **variables: str) -> str:
        command = [str(self.bundle / "framelink"), *arguments]
        return subprocess.check_output(command, cwd=self.home, env=self.bare | variables, text=True)

    def focus(self, title: str) -> None:
        found = wait_for(
            lambda: self.tool("xdotool", "search", "--onlyvisible", "--name", title),
            f"a window shows {title}",
        )
        self.tool("xdotool", "windowactivate", "--sync", found.split()[0])

    def press(self, key: str) -> None:
        self.tool("xdotool", "key", key)

    def approve_and_export(self, project: str, output: str, name: str = "") -> None:
        self.focus(project)
        self.press("Return")
        if name:  # the first verdict on a computer asks for it
            self.tool("xdotool", "type", name)
            self.press("Return")
        self.press("ctrl+s")
        self.focus("^Export$")
        self.tool("xdotool", "type", str(self.home / output))
        self.press("Return")
        wait_for((self.home / output).exists, f"the window writes {output}")

    def quit(self, program: subprocess.Popen[str]) -> None:
        self.focus("– FrameLink")
        self.press("ctrl+q")
        wait_for(lambda: program.poll() is not None, "Ctrl+Q closes the window")
        expect(program.returncode == 0, "it exits cleanly")


def check_review(desktop: Desktop) -> None:
    with running([desktop.bundle / "framelink"], env=desktop.bare) as program:
        desktop.approve_and_export("starter.framelink", "links.csv", name="checker")
        loaded = re.findall(r" (/.*python.*)", Path(f"/proc/{program.pid}/maps").read_text())
        own = all(Path(file).is_relative_to(desktop.bundle) for file in loaded)
        expect(loaded and own, "it loads no Python but its own")
        desktop.quit(program)
    with (desktop.home / "links.csv").open(encoding="utf-8-sig", newline="") as file:
        links = list(csv.DictReader(file))
    expect(len(links) == 1 and links[0]["frame"], "the export holds the one approved link")

    (starter,) = desktop.home.rglob("starter.framelink")
    project = starter.rename(desktop.home / "mailed copy.framelink")
    with running([desktop.bundle / "framelink", project], env=desktop.bare) as program:
        desktop.approve_and_export(project.name, "links.json")
        desktop.quit(program)
    again = json.loads((desktop.home / "links.json").read_bytes())["links"]
    kept = links[0]["case_frame"] in [link["case_frame"] for link in again]
    expect(kept and len(again) == 2, "a project given as the first argument keeps both decisions")


def check_commands(desktop: Desktop) -> None:
    listed = re.findall(
        r"^  ([a-z-]+)  ", desktop.framelink("--help").partition("Commands:")[2], re.M
    )
    helps = [desktop.framelink(name, "--help") for name in listed]
    expect(
        "rescue" in listed and all(text.startswith("Usage") for text in helps), "each command loads"
    )

    (desktop.home / "raw.txt").write_text(RAW_TEXT, encoding="shift_jis")
    desktop.framelink("induce", "raw.txt", "--language", "ja", "--output", "induced.jsonl")
    lines = (desktop.home / "induced.jsonl").read_bytes().splitlines()
    verbs = {json.loads(line)["predicate"] for line in lines}
    expect(verbs == {"切る", "読む"}, "induce finds the verbs of raw Shift JIS text")

    (desktop.home / "cut.jsonl").write_text(json.dumps(CASE_FRAME))
    cache = os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache"))
    hub = {name: value for name, value in os.environ.items() if name.startswith(("HF_", "SSL_"))}
    arguments = ("link", "cut.jsonl", "--language", "ja", "--output", "ranked.jsonl")
    desktop.framelink(*arguments, XDG_CACHE_HOME=cache, **hub)
    candidates = json.loads((desktop.home / "ranked.jsonl").read_bytes())["candidates"]
    expect("Cutting" in [it["frame"] for it in candidates[:3]], "link ranks Cutting high for 切る")


def check_older_project(desktop: Desktop) -> None:
    (desktop.home / "old.framelink").write_bytes(lzma.decompress(FORMAT_1.read_bytes()))
    (desktop.home / "edits.jsonl").write_text(json.dumps(EDIT))
    desktop.framelink("edit", "old.framelink", "--from", "edits.jsonl", "--annotator", "a")
    expect(list(desktop.home.glob("old.*/*-format-1.*")), "a project of format 1 is upgraded")
    desktop.framelink("add", "old.framelink", "--sentences", "raw.txt")
    expect("0 lost" in desktop.framelink("rescue", "old.framelink"), "rescue rebuilds it")
    desktop.framelink("export", "old.framelink", "lexicon.html")
    page = (desktop.home / "lexicon.html").read_text(encoding="utf-8")
    expect("Cutting" in page and "<script" in page, "export writes the web page")


def check_parsing(desktop: Desktop, model: Path) -> None:
    (desktop.home / "roh.txt").write_text("Die Mutter schneidet das Brot.\n" * 9)
    arguments = ("roh.txt", "--language", "de", "--parser", str(model), "--output", "de.jsonl")
    desktop.framelink("induce", *arguments)
    verb = json.loads((desktop.home / "de.jsonl").read_bytes())["predicate"]
    expect(verb == "schneiden", "induce parses plain German text")


def check_installation(desktop: Desktop) -> None:
    def opens_projects() -> bool:
        return "framelink.desktop" in desktop.tool("gio", "mime", "application/x-framelink")

    listed = (desktop.bundle / "licences" / "README.md").read_text(encoding="utf-8").lower()
    expect(all(name in listed for name in ("| pyside6", "| sudachidict")), "licences")
    expect((desktop.bundle / "licences" / "EDRDG.md").exists(), "JMdict's licence")
    desktop.tool(desktop.bundle / "install.sh")
    project = next(desktop.home.glob("*.framelink"))
    kind = desktop.tool("gio", "info", "--attributes=standard::content-type", project)
    expect("application/x-framelink" in kind and opens_projects(), "install.sh claims *.framelink")
    desktop.tool(desktop.bundle / "install.sh", "--remove")
    expect(not opens_projects(), "install.sh --remove gives it up")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path, help="such as dist/FrameLink")
    parser.add_argument("--german", type=Path, help="a German spaCy model's folder, to try parsing")
    arguments = parser.parse_args()
    bundle = arguments.bundle.resolve()
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"]
    with tempfile.TemporaryDirectory() as home, running(screen, stdout=subprocess.PIPE) as server:
        assert server.stdout is not None
        desktop = Desktop(bundle, Path(home), f":{server.stdout.readline().strip()}")
        with running(["openbox"], env=desktop.tools, stderr=subprocess.DEVNULL):
            check_review(desktop)
        check_commands(desktop)
        check_older_project(desktop)
        if arguments.german:
            check_parsing(desktop, arguments.german.resolve())
        check_installation(desktop)
    print("The bundle works.")


if __name__ == "__main__":
    main()
