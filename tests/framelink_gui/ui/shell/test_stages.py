import ast
from pathlib import Path

import engine
import framelink_gui
from framelink_gui.ui.shell.stages import STAGES


def reported_stages():
    for package in (engine, framelink_gui):
        for file in Path(package.__file__).parent.rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_bytes())):
                match node:
                    case ast.Call(ast.Attribute(attr="update"), [ast.Constant(str(stage)), *_]):
                        yield stage
                    case ast.Assign([ast.Name(name)], ast.Constant(str(stage))) if "STAGE" in name:
                        yield stage


def test_every_stage_of_the_engine_is_marked_for_translation():
    assert set(reported_stages()) - set(STAGES) == set()
