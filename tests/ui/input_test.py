"""Real input: recorded in the player, and bound and played in the editor."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from harness import EditorTest, main, read_json, sparkwire, wait_until
from harness.desktop import Desktop
from harness.paths import PROGRAM
from harness.waiting import PATIENCE

RED, GREEN, BACKGROUND = "#ff0000", "#00ff00", "#203040"

HERO = {"nodes": {
    "tick": {"type": "on_update", "next": {"then": "walk"}},
    "axis": {"type": "axis", "in": {"negative": "left", "positive": "right"}},
    "dx": {"type": "expression", "in": {"text": "way * 9", "way": {"from": "axis.value"}}},
    "walk": {"type": "move", "in": {"dx": {"from": "dx.value"}, "collide_with_solids": True}},
    "leave": {"type": "on_action", "in": {"action": "leave"}, "next": {"pressed": "quit"}},
    "quit": {"type": "quit"},
}}
COIN = {"nodes": {
    "click": {"type": "on_click", "next": {"pressed": "count"}},
    "count": {"type": "set_variable", "next": {"then": "paint"},
              "in": {"name": "luck", "value": {"expr": "luck + 1 + random() / 2"}}},
    "paint": {"type": "properties", "of": "sprite", "in": {"color": GREEN}},
}}


def square(x: int, y: int, color: str, *children: Any) -> Any:
    return {"type": "sprite", "x": x, "y": y, "width": 32, "height": 32, "color": color,
            "children": children}


class InputTest(EditorTest):
    def game(self) -> Path:
        solid = {"type": "collider"}
        return self.project(
            [square(100, 300, RED, solid, {"type": "behavior", "graph": "hero.graph.json"}),
             square(400, 300, "#888888", solid),
             square(700, 100, "#ffff00", {"type": "behavior", "graph": "coin.graph.json"})],
            {"hero.graph.json": HERO, "coin.graph.json": COIN}, background=BACKGROUND,
            actions={"left": ["key:left"], "right": ["key:right"], "leave": ["mouse:wheel_down"]},
            variables={"luck": {"type": "number", "saved": True}},
        )

    def test_a_recorded_game_repeats_without_a_window_and_in_one(self) -> None:
        project, desktop = self.game(), Desktop((1280, 720))
        self.addCleanup(desktop.close)

        def shows(color: str, x: int, y: int) -> bool:
            screen = desktop.capture()
            frame = screen.bounds(BACKGROUND, tolerance=0)
            return frame is not None and screen.pixel(frame.x + x, frame.y + y) == color

        def end(game: "subprocess.Popen[Any]", replay: Path) -> Any:
            desktop.xdotool("click", 5)
            played = json.loads(game.communicate(timeout=PATIENCE)[0])
            self.assertEqual(game.returncode, 0)
            again = json.loads(sparkwire("simulate", project, "--replay", replay).stdout)
            self.assertEqual({key: again[key] for key in played}, played)
            return played["variables"]["luck"]

        first, second = project / "first.replay.json", project / "second.replay.json"
        lucks = []
        for replay in (first, second):
            game = desktop.start([PROGRAM, "play", project, "--record", replay],
                                 stdout=subprocess.PIPE)
            wait_until(lambda: shows(RED, 100, 300), "the game")
            desktop.xdotool("getactivewindow", "mousemove", "--window", "%1", 700, 100)
            desktop.xdotool("mousedown", 1, "keydown", "Right")
            wait_until(lambda: shows(RED, 368, 300) and shows(GREEN, 700, 100), "the input")
            desktop.xdotool("mouseup", 1, "keyup", "Right")
            lucks.append(end(game, replay))
        recorded = read_json(second)
        self.assertEqual(recorded["saved"], {"luck": lucks[0]})
        self.assertGreater(lucks[1], 2)

        recorded["input"] = [each for each in recorded["input"] if each.get("action") != "leave"]
        second.write_text(json.dumps(recorded), encoding="utf-8")
        game = desktop.start([PROGRAM, "play", project, "--replay", second, "--record", first],
                             stdout=subprocess.PIPE)
        wait_until(lambda: shows(RED, 368, 300) and shows(GREEN, 700, 100), "the replay")

        def has_handed_over() -> bool:
            desktop.xdotool("keydown", "Left", "sleep", 0.1, "keyup", "Left")
            return not shows(RED, 380, 300)

        wait_until(has_handed_over, "the keys to count")
        window = desktop.xdotool("getactivewindow")
        desktop.xdotool("key", "F8")
        sent = wait_until(lambda: next(desktop.home.rglob("replays/*.replay.json"), None), "F8")
        self.assertEqual(read_json(sent)["game"], read_json(project / "project.json")["name"])
        self.assertEqual(json.loads(sparkwire("simulate", project, "--replay", sent).stdout)
                         ["variables"]["luck"], lucks[1])

        def active_window() -> str:
            try:
                return desktop.xdotool("getactivewindow")
            except subprocess.CalledProcessError:  # None is, between two.
                return ""

        wait_until(lambda: active_window() not in ("", window), "the message")
        desktop.xdotool("key", "Return")
        wait_until(lambda: active_window() == window, "the game again")
        self.assertEqual(end(game, first), lucks[1])

    def test_a_use_of_an_action_is_reached_through_two_dialogs(self) -> None:
        editor = self.start(self.game())
        editor.key("ctrl+comma")
        editor.click("Actions")
        editor.click("Remove leave")
        editor.double_click(editor.find(re.compile(r"\.graph\.json"), "SwUsesDialog"))
        editor.wait_gone("SwSettingsDialog")
        editor.locate("leave")

    def test_the_editor_binds_a_stick_and_the_wheel_and_plays_with_them(self) -> None:
        editor = self.start(self.game())
        editor.key("ctrl+comma")
        editor.click("Actions")
        editor.click("Bind to right")
        editor.pad("leftx", 1)
        editor.find("Unbind Left stick right")
        editor.click("Bind to left")
        editor.wheel("Bind to left", 1)
        editor.find("Unbind Mouse wheel up")
        editor.click("Bind to left")
        editor.click("Bind to left")
        last, bind = editor.find("Unbind Mouse left").rect, editor.find("Bind to left").rect
        self.assertLessEqual(last.x + last.width, bind.x)
        editor.click("Unbind Mouse left")
        editor.wait_gone("Unbind Mouse left")
        editor.key("Escape")

        for mode in ("Play", "Run"):
            editor.click(mode)
            editor.wait_pixel(editor.locate("368,300"), RED)
            editor.click(editor.locate("700,100"))
            editor.wait_pixel(editor.locate("708,108"), GREEN)
            editor.click("Stop")


if __name__ == "__main__":
    main()
