"""The editor's panes at work on the example games."""

import json
import re
import shutil
from pathlib import Path

from gestures import ASSETS, INSPECTOR, TREE
from harness import Editor, read_json, wait_until

from .album import ROOT, around, keep


def example(scratch: Path, game: str, scene: str) -> Path:
    """A copy of that game which opens at that scene."""
    settings = read_json(ROOT / "projects" / game / "project.json")
    project: Path = scratch / settings["name"]
    shutil.copytree(ROOT / "projects" / game, project)
    settings["start_scene"] = f"scenes/{scene}.scene.json"
    (project / "project.json").write_text(json.dumps(settings), encoding="utf-8")
    return project


def meadow(scratch: Path) -> Path:
    return example(scratch, "platformer", "meadow")


def fold(editor: Editor, *names: str) -> None:
    for name in names:
        editor.click(name, TREE)
        editor.key("Left")


def whole_editor(scratch: Path) -> None:
    with Editor(meadow(scratch), size=(1600, 1000)) as editor:
        fold(editor, "Backdrop", "Scenery", "Edges", "Signs", "Lanterns", "Platforms", "Coins")
        editor.click("Beetle 1", TREE)
        editor.click("Run")
        editor.find(re.compile("steps/s"))
        editor.move(INSPECTOR)
        keep(editor, "editor")
        keep(editor, "graph", around(editor, "SwGraphView"))


def tiles(scratch: Path) -> None:
    with Editor(meadow(scratch), size=(1440, 900)) as editor:
        fold(editor, "Backdrop", "Scenery")
        editor.click("Ground", TREE)
        editor.click("Paint tiles")
        editor.click("Earth", "Terrains")
        editor.click("Rectangle of tiles")
        view = editor.find("SwSceneView").rect
        editor.drag(view.at(0.45, 0.36), view.at(0.62, 0.44))
        editor.move(view.at(0.7, 0.4))
        keep(editor, "tilemap", around(editor, "SwSceneView", "SwTilePalette"))

        editor.key("q")
        editor.double_click("art/meadow/tiles.png", ASSETS)
        editor.click("Edit terrains")
        editor.move("Project menu")
        keep(editor, "texture", around(editor, "SwTextureView"))


def settings(scratch: Path) -> None:
    with Editor(meadow(scratch), size=(1440, 900)) as editor:
        editor.key("ctrl+comma")
        editor.click("Actions", "SwSettingsDialog")
        keep(editor, "actions", around(editor, "SwSettingsDialog"))


def menu(scratch: Path) -> None:
    with Editor(example(scratch, "platformer", "title"), size=(1440, 900)) as editor:
        editor.key("ctrl+F9")
        fold(editor, "Backdrop", "Scenery")
        editor.click("Choices", TREE)
        editor.move(INSPECTOR)
        keep(editor, "hud")


def debug_view(scratch: Path) -> None:
    with Editor(example(scratch, "workshop", "3_bridge"), size=(1440, 900)) as editor:
        editor.key("ctrl+F9", "F5")
        editor.click("Physics debug view")
        wait_until(lambda: int(editor.find(re.compile(r"^Step \d+$")).text[5:]) >= 120, "a rest")
        editor.move(INSPECTOR)
        keep(editor, "debug-view", around(editor, "SwSceneView"))


def timeline(scratch: Path) -> None:
    """Three jumps, replayed with a greater height."""
    with Editor(meadow(scratch), size=(1440, 900)) as editor:
        def play_until(step: int) -> None:
            wait_until(lambda: int(editor.find(re.compile(r"^Step \d+$")).text[5:]) >= step,
                       f"step {step}")

        editor.click("Timeline")
        editor.key("F5")
        with editor.holding("Right"):
            for start in (50, 115, 180):
                play_until(start)
                with editor.holding("space"):
                    play_until(start + 25)
            play_until(250)
            editor.key("F7")
        _, y = editor.find("Fox", "SwObjectTree").rect.center
        editor.click((editor.find("SwObjectTree").rect.x + 18, y))
        editor.click("Platformer", "SwObjectTree")
        editor.click(editor.locate("20", "SwTimelineTrack"))
        editor.fill("jump_height", "90", "SwInspector")
        editor.click("Replay")
        editor.find(re.compile("^Replaying"))
        editor.find("Paused")
        editor.key("ctrl+F9")
        editor.click(editor.locate("150", "SwTimelineTrack"))
        editor.move("SwSceneView")
        keep(editor, "timeline")


TAKES = [whole_editor, tiles, settings, menu, debug_view, timeline]
