"""The game being played: exported, through `sparkwire play`, and in the editor."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any, Union

from harness import EditorTest, Rect, main, png, sparkwire, wait_until
from harness.desktop import Desktop
from harness.paths import PROGRAM
from harness.waiting import PATIENCE

NAME = "Höhle & <run>"
RED, GREEN, BLUE, BACKGROUND = "#ff0000", "#00ff00", "#0000ff", "#203040"
YELLOW, STATIC_LEGEND, ICON = "#ffff00", "#57e389", "#ff8000"

WALK = {"nodes": {
    "start": {"type": "on_start", "next": {"then": "greet"}},
    "greet": {"type": "log", "in": {"value": "hello"}},
    "tick": {"type": "on_update", "next": {"then": "walk"}},
    "right": {"type": "action", "in": {"action": "right"}},
    "dx": {"type": "expression", "in": {"text": "held * 7", "held": {"from": "right.value"}}},
    "walk": {"type": "move", "in": {"dx": {"from": "dx.value"}, "collide_with_solids": True}},
}}
COME_TO_CLICK = {"nodes": {
    "click": {"type": "on_action", "in": {"action": "call"}, "next": {"pressed": "come"}},
    "mouse": {"type": "pointer"},
    "come": {"type": "set_position", "in": {"x": {"from": "mouse.x"}, "y": {"from": "mouse.y"}}},
}}
STRIDE = {"nodes": {
    "tick": {"type": "on_update", "next": {"then": "walk"}},
    "walk": {"type": "move", "in": {"dx": {"expr": "owner.x > 100 ? -400 : 400"}}},
}}
PET = {"type": "sprite", "name": "Pet", "color": YELLOW, "width": 32, "height": 32, "x": 800,
       "y": 100, "children": [{"type": "behavior", "graph": "come.graph.json"}]}
ACTIONS = {"right": ["key:right"], "call": ["mouse:left"]}


def block(picture: str, x: int, y: int, *more: Any) -> Any:
    return {"type": "sprite", "picture": picture, "x": x, "y": y,
            "children": [{"type": "collider"}, *more]}


class PlayerTest(EditorTest):
    def game(self) -> Path:
        return self.project(
            [block("red.png", 100, 300, {"type": "behavior", "graph": "walk.graph.json"}),
             block("green.png", 400, 300), block("blue.png", 400, 50, {"type": "rigidbody"}),
             PET],
            {"red.png": png(32, 32, RED), "green.png": png(32, 32, GREEN),
             "blue.png": png(32, 32, BLUE), "walk.graph.json": WALK,
             "come.graph.json": COME_TO_CLICK, "icon.png": png(16, 16, ICON)},
            name=NAME, icon="icon.png", background=BACKGROUND, actions=ACTIONS,
        )

    def play(self, *command: Union[str, Path]) -> None:
        desktop = Desktop((1280, 720))
        self.addCleanup(desktop.close)
        game = desktop.start(command, stdout=subprocess.PIPE)

        def shows(color: str, x: int, y: int) -> bool:
            screen = desktop.capture()
            frame = screen.bounds(BACKGROUND, tolerance=0)
            return frame is not None and screen.bounds(color) == Rect(
                frame.x + x - 16, frame.y + y - 16, 32, 32)

        def picture_width() -> int:
            frame = desktop.capture().bounds(BACKGROUND, tolerance=0)
            return frame.width if frame else 0

        wait_until(lambda: shows(BLUE, 400, 268), "the crate to land on the wall")
        self.assertEqual(desktop.xdotool("getactivewindow", "getwindowname"), NAME)
        self.assertTrue(shows(RED, 100, 300))
        wait_until(lambda: desktop.capture().count(ICON) > 100, "the icon in the title bar")
        desktop.xdotool("keydown", "Right")
        wait_until(lambda: shows(RED, 368, 300), "the hero to stop flush at the wall")
        desktop.xdotool("keyup", "Right", "key", "F11")
        wait_until(lambda: picture_width() == 1280, "the full screen")
        self.assertEqual(desktop.capture().count(STATIC_LEGEND), 0)
        desktop.xdotool("mousemove", 1000, 600, "click", 1)
        wait_until(lambda: desktop.capture().pixel(1000, 600) == YELLOW, "the pet to come")
        desktop.xdotool("key", "alt+Return")
        wait_until(lambda: picture_width() == 960, "the window")
        game.terminate()
        output, _ = game.communicate(timeout=PATIENCE)
        self.assertEqual((game.returncode, json.loads(output)["log"]), (0, "hello"))

    def test_an_export_plays_moved_renamed_and_without_its_project(self) -> None:
        project = self.game()
        exported = sparkwire("export", project, "--out", self.folder / "out")
        self.assertEqual(exported.returncode, 0)
        self.assertRegex(exported.stderr, r"\Awarning: the Linux kit is missing, .*SDL2.*\n\Z")
        start = Path(json.loads(exported.stdout)["start"])
        shutil.rmtree(project)
        folder = start.parent.rename(self.folder / "moved é")
        program = (folder / start.name).rename(folder / "renamed")

        libraries = subprocess.check_output(["ldd", program], text=True)
        for library in ("libbox2d", "libjson-c", "libepoxy"):
            self.assertIn(f"{folder}/lib/{library}", libraries)
        self.assertNotIn("libgtk", libraries)
        self.play(program)

        desktop = Desktop((1280, 720))
        self.addCleanup(desktop.close)
        desktop.start([program, "--debug-view"])
        wait_until(lambda: desktop.capture().count(STATIC_LEGEND) > 20, "the debug view")

    def test_play_needs_a_display_and_plays_on_one(self) -> None:
        project = self.game()
        blind = subprocess.run(
            [PROGRAM, "play", project], env={"XDG_RUNTIME_DIR": str(self.folder)},
            capture_output=True, text=True, check=False, timeout=PATIENCE,
        )
        self.assertEqual(blind.returncode, 1)
        self.assertIn("no display", blind.stderr)
        self.play(PROGRAM, "play", project)

    def test_the_editor_glides_takes_clicks_and_shows_the_debug_view(self) -> None:
        editor = self.start(self.project(
            [block("red.png", 100, 450, {"type": "behavior", "graph": "stride.graph.json"}), PET],
            {"red.png": png(32, 32, RED), "stride.graph.json": STRIDE,
             "come.graph.json": COME_TO_CLICK},
            actions=ACTIONS, steps_per_second=1,
        ))

        def is_between_steps() -> bool:
            hero = editor.capture().bounds(RED, Rect(left.x, left.y - 8, right.x - left.x, 16))
            return hero is not None and left.x + 20 < hero.center[0] < right.x - 20

        for mode, spot in (("Run", "700,300"), ("Play", "500,200")):
            editor.click(mode)
            left, right = editor.locate("100,450"), editor.locate("500,450")
            editor.click(editor.locate(spot))
            editor.wait_pixel(editor.locate(spot).at(0, 0), YELLOW)
            wait_until(is_between_steps, "the hero to be drawn on its way")
            editor.click("Pause")
            wait_until(lambda: not is_between_steps(), "the true state")
            if mode == "Run":
                self.assertFalse(editor.has("Physics debug view"))
                editor.click("Stop")

        view = editor.find("SwSceneView").rect
        self.assertEqual(editor.capture().count(STATIC_LEGEND, view), 0)
        editor.key("F3")
        wait_until(lambda: editor.capture().count(STATIC_LEGEND, view) > 10, "the debug view")
        editor.click("Stop")
        editor.click("Play")
        wait_until(lambda: editor.find("Physics debug view").checked, "it to stay on")
        editor.click("Physics debug view")
        wait_until(lambda: editor.capture().count(STATIC_LEGEND, view) == 0, "the plain game")


if __name__ == "__main__":
    main()
