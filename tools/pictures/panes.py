"""The editor's panes at work on the example games."""

import json
import re
import shutil
from pathlib import Path

from gestures import ASSETS, INSPECTOR, TREE
from harness import Editor, read_json, wait_until

from .album import ROOT, around, inside, keep, top_of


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


def play_until(editor: Editor, step: int) -> None:
    wait_until(lambda: int(editor.find(re.compile(r"^Step \d+$")).text[5:]) >= step, f"step {step}")


def whole_editor(scratch: Path) -> None:
    with Editor(meadow(scratch), size=(1600, 1000)) as editor:
        fold(editor, "Backdrop", "Scenery", "Edges", "Signs", "Lanterns", "Platforms", "Coins")
        editor.click("Beetle 1", TREE)
        editor.click("Run")
        editor.find(re.compile("^(59|60|61) steps/s"))  # Not on a machine that is busy.
        keep(editor, "editor")
        keep(editor, "graph", around(editor, "SwGraphView"))
        editor.click("Profiler")
        editor.find("Collisions", "SwProfilerPage")
        keep(editor, "profiler", around(editor, "SwProfilerPage"))


def tiles(scratch: Path) -> None:
    with Editor(meadow(scratch), size=(1440, 900)) as editor:
        fold(editor, "Backdrop", "Scenery")
        editor.click("Ground", TREE)
        editor.click("Paint tiles")
        editor.click("Earth", "Terrains")
        editor.click("Rectangle of tiles")
        view = editor.find("SwSceneView").rect
        editor.drag(view.at(0.45, 0.36), view.at(0.62, 0.44))
        keep(editor, "tilemap", around(editor, "SwSceneView", "SwTilePalette"), view.at(0.7, 0.4))

        editor.key("q")
        editor.double_click("art/cave/tiles.png", ASSETS)
        editor.click("Edit terrains")
        editor.click("Rock")
        area = around(editor, "SwTextureView")
        area = area._replace(width=around(editor, "SwWindow").width - area.x)
        keep(editor, "texture", area)

        editor.double_click("art/fox.png", ASSETS)
        editor.click("Edit animations")
        editor.click("run")
        keep(editor, "animation", area)


def objects(scratch: Path) -> None:
    with Editor(meadow(scratch), size=(1440, 1000)) as editor:
        editor.click("Camera", TREE)
        keep(editor, "camera", top_of(around(editor, "SwSceneView", INSPECTOR), 540))

        editor.click("Fox", TREE)
        editor.key("Right", "f")
        editor.click("Platformer", TREE)
        editor.fill("speed", "200", INSPECTOR)
        keep(editor, "prefab", top_of(around(editor, TREE, INSPECTOR), 520))

        editor.key("ctrl+comma")
        editor.click("Actions", "SwSettingsDialog")
        keep(editor, "actions", top_of(inside(editor, "SwSettingsDialog"), 250))


def tests(scratch: Path) -> None:
    with Editor(example(scratch, "platformer", "title"), size=(1440, 900)) as editor:
        editor.click("Tests")
        editor.click("Run all tests", "SwTestsPage")
        editor.find(re.compile(r"^(\d+) of \1 passed$"), "SwTestsPage")
        keep(editor, "tests", around(editor, "SwTestsPage"))


def menu(scratch: Path) -> None:
    with Editor(example(scratch, "platformer", "title"), size=(1440, 900)) as editor:
        editor.key("ctrl+F9")
        fold(editor, "Backdrop", "Scenery")
        editor.click("Choices", TREE)
        keep(editor, "hud")


def debug_view(scratch: Path) -> None:
    with Editor(example(scratch, "workshop", "3_bridge"), size=(1440, 900)) as editor:
        editor.key("ctrl+F9", "F5")
        editor.click("Physics debug view")
        play_until(editor, 120)
        view = around(editor, "SwSceneView")
        bar = (view.height - view.width * 9 // 16) // 2
        keep(editor, "debug-view", view._replace(y=view.y + bar, height=view.height - 2 * bar))


def timeline(scratch: Path) -> None:
    """Three jumps, replayed with a greater height."""
    with Editor(meadow(scratch), size=(1440, 900)) as editor:
        editor.click("Timeline")
        editor.key("F5")
        with editor.holding("Right"):
            for start in (50, 115, 180):
                play_until(editor, start)
                with editor.holding("space"):
                    play_until(editor, start + 25)
            play_until(editor, 250)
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
        keep(editor, "timeline")


TAKES = [whole_editor, tiles, objects, tests, menu, debug_view, timeline]
