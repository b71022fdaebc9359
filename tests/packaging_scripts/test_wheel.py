import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]

OFFLINE_FRAMELINK = """
import os, sys

def refuse_the_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        os._exit(99)

sys.addaudithook(refuse_the_network)
import engine, framelink_gui.__main__, resources
assert all(m.__file__.startswith(os.getcwd()) for m in (engine, framelink_gui, resources))
framelink_gui.__main__.main()
"""


def test_the_wheel_makes_the_starter_project_and_exports_with_no_network_or_cache(
    tmp_path,
):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
        shipped = [item for item in archive.infolist() if item.filename.startswith("resources/")]
    assert sum(item.file_size for item in shipped) <= 40_000_000
    environment = os.environ | {"XDG_CACHE_HOME": f"{tmp_path}/cache", "HF_HOME": f"{tmp_path}/hub"}

    def framelink(*arguments):
        command = [sys.executable, "-c", OFFLINE_FRAMELINK, *arguments]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    framelink("new", "starter.framelink", "--starter")
    decision = {"case_frame": "切る:1", "verdict": "approved", "frame": "Cutting"}
    (tmp_path / "decisions.jsonl").write_text(json.dumps(decision))
    framelink("decide", "starter.framelink", "--from", "decisions.jsonl", "--annotator", "a")
    framelink("export", "starter.framelink", "links.json")
    (link,) = json.loads((tmp_path / "links.json").read_text(encoding="utf-8"))["links"]
    assert (link["predicate"], link["frame"]) == ("切る", "Cutting")
