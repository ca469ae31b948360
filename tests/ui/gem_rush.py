"""The steps of docs/first-game.md, a method for each of its sections. A test and the script that
takes the page's pictures both perform them, so change the two together."""

import json
import subprocess
from typing import Any, Callable, Optional

from gestures import INSPECTOR, TREE, add_child, add_node, choose_name, enter_input, save
from harness import Editor, sparkwire, wait_until

GROUND, HERO, GEM = "#3f8f6b", "#ff7a59", "#ffd84d"
SETTINGS, EXPORT = "SwSettingsDialog", "SwExportDialog"
ROW_HEIGHT, NODE_GAP = 125, 45


class GemRush:
    """`show` hears of each moment that the page has a picture of, by the picture's name."""

    def __init__(self, editor: Editor, show: Callable[[str], None] = lambda name: None) -> None:
        self.editor, self.show = editor, show

    def make(self) -> None:
        self.make_a_project()
        self.build_the_level()
        self.add_a_hero()
        self.show_score_and_time()
        self.wire_the_gem()
        self.start_the_clock()
        self.play()
        self.export()

    def make_a_project(self) -> None:
        editor = self.editor
        editor.click("New project…")
        editor.fill("Name", "Gem Rush", then="")
        self.show("project")
        editor.click("Create")
        editor.wait_text("Project menu", "Gem Rush")

    def build_the_level(self) -> None:
        editor = self.editor
        self._add_sprite("Floor", (480, 520), GROUND, (960, 40))
        add_child(editor, "Floor", "Add collider…")
        self._add_sprite("Ledge", (200, 400), GROUND, (240, 16))
        add_child(editor, "Ledge", "Add collider…")
        editor.click("One-way", INSPECTOR)
        for original, copy, place in (("Ledge", "Ledge 2", (480, 280)),
                                      ("Ledge 2", "Ledge 3", (760, 400))):
            editor.click(original, TREE)
            editor.key("ctrl+d")
            editor.wait_text("Name", copy, INSPECTOR)
            self._fill_pair("Position", "XY", place)
        self.show("level")

    def add_a_hero(self) -> None:
        editor = self.editor
        self._add_sprite("Hero", (100, 460), HERO)
        add_child(editor, "Hero", "Add behavior…", "platformer")
        editor.fill("jump_height", "150", INSPECTOR)
        editor.fill("speed", "300", INSPECTOR)
        self.show("hero")
        editor.click("Play")
        editor.wait_gone("Select tool")
        self._stop()

    def show_score_and_time(self) -> None:
        editor = self.editor
        self._add_to_scene("Add text, bar, menu…", "Score")
        editor.key("ctrl+comma")
        editor.click("Variables", SETTINGS)
        editor.fill("New variable", "time_left", SETTINGS)
        editor.fill("time_left", "10", SETTINGS)
        self.show("variables")
        editor.click("Close", SETTINGS)
        editor.wait_gone(SETTINGS)
        self._add_to_scene("Add text, bar, menu…", "Bar")
        editor.click("Value from", INSPECTOR)
        editor.click("time_left", "SwPicker")
        editor.fill("Maximum", "10", INSPECTOR)

    def wire_the_gem(self) -> None:
        editor = self.editor
        self._add_sprite("Gem", (480, 475), GEM, (24, 24))
        editor.fill("Rotation", "45", INSPECTOR)
        add_child(editor, "Gem", "Add collider…")
        editor.click("Trigger", INSPECTOR)
        add_child(editor, "Gem", "Add behavior…")
        graph = editor.find("SwGraphView").rect
        x, y = graph.center[0], int(graph.y) - 1
        editor.drag((x, y), (x, y - 110))

        self._add_event("on collision enter", row=0)
        self._follow("on_collision_enter", "add to variable")
        choose_name(editor, "add_to_variable.value.name", "score")
        self._follow("add_to_variable", "set variable")
        choose_name(editor, "set_variable.value.name", "time_left")
        enter_input(editor, "set_variable.value.value", "= min(time_left + 2, 10)")
        self._follow("set_variable", "set position")
        enter_input(editor, "set_position.value.x", "= random(60, 900)")
        enter_input(editor, "set_position.value.y", "= 475 - 120 * random_whole(0, 2)")
        self.show("gem")

    def start_the_clock(self) -> None:
        editor = self.editor
        self._add_event("on update", row=1)
        self._follow("on_update", "add to variable")
        choose_name(editor, "add_to_variable_2.value.name", "time_left")
        enter_input(editor, "add_to_variable_2.value.amount", "= -dt")
        self._follow("add_to_variable_2", "branch")
        editor.click(editor.locate("branch.in.condition"))
        editor.key("equal")
        editor.find("SwInputEntry")
        editor.type(" time_left <= 0")
        editor.key("Return")
        self._follow("branch", "restart scene", "true")
        enter_input(editor, "restart_scene.value.fade", "1")
        self._add_event("on start", row=2)
        self._follow("on_start", "reset variables")
        self.show("clock")

    def play(self) -> None:
        editor = self.editor
        save(editor)
        editor.key("F5")
        editor.wait_gone("Select tool")
        with editor.holding("Right"):
            wait_until(lambda: "0" not in editor.find("Project variable score").texts, "a point")
        with editor.holding("space"):
            self.show("play")
        self._stop()

    def export(self) -> None:
        editor = self.editor
        editor.click("Export", "AdwHeaderBar")
        editor.fill("Folder", "~/Games", EXPORT)
        editor.find("Your game is ready")
        self.show("export")
        editor.click("Close", EXPORT)
        editor.wait_gone(EXPORT)

    def check(self) -> None:
        """Plays the exported game, and holds it to what the page promises."""
        assert sparkwire("check", self.editor.home / "Sparkwire/Gem Rush").stderr == ""
        run = [(1, "right", 1), (90, "right", 0)]
        caught = self._play(run, 120)
        gem = caught["objects"]["Gem"]
        assert caught["variables"]["score"] == 1, caught
        assert 9 < caught["variables"]["time_left"] < 10, "a gem gives time"
        assert gem["x"] != 480 and gem["y"] in (475, 355, 235), "the gem moves on"

        jump = self._play([(30, "jump", 1)], 120)["objects"]["Hero"]
        assert round(jump["y"]) == 376, "the hero jumps through a ledge and lands on it"

        again = self._play(run, 840)
        assert again["variables"]["score"] == 0, again
        assert again["variables"]["time_left"] > 8 and again["objects"]["Hero"]["x"] == 100, again

    def _play(self, presses: list[tuple[int, str, int]], steps: int) -> Any:
        replay = self.editor.home / "try.replay.json"
        replay.write_text(json.dumps({"steps": steps, "input": [
            {"step": step, "action": action, "value": value} for step, action, value in presses]}))
        game = self.editor.home / "Games/Gem Rush-linux/Gem Rush"
        played = subprocess.run([str(game), "--simulate", "--state", "--replay", str(replay)],
                                capture_output=True, text=True, check=True)
        return json.loads(played.stdout)

    def _stop(self) -> None:
        self.editor.click("Stop")
        self.editor.find("Select tool")

    def _add_to_scene(self, command: str, choice: str = "") -> None:
        editor = self.editor
        editor.right_click(editor.locate("480,120"))
        editor.click(command)
        if choice:
            editor.click(choice, "SwPicker")
        editor.wait_text("Name", choice or "Sprite", INSPECTOR)

    def _add_sprite(self, name: str, place: tuple[int, int], color: str,
                    size: Optional[tuple[int, int]] = None) -> None:
        self._add_to_scene("Add sprite")
        self.editor.fill("Name", name, INSPECTOR)
        self._fill_pair("Position", "XY", place)
        if size:
            self._fill_pair("Size", "WH", size)
        self.editor.fill("Color", color, INSPECTOR)

    def _fill_pair(self, row: str, axes: str, values: tuple[int, int]) -> None:
        for axis, value in zip(axes, values):
            self.editor.fill(f"{row} {axis}", str(value), INSPECTOR)

    def _add_event(self, words: str, row: int) -> None:
        add_node(self.editor, words, 16, 16 + row * ROW_HEIGHT)

    def _follow(self, node: str, words: str, arrow: str = "then") -> None:
        canvas = self.editor.find("SwGraphCanvas").rect
        x, y = self.editor.locate(f"{node}.out.{arrow}").center
        add_node(self.editor, words, x - canvas.x + NODE_GAP, y - canvas.y, f"{node}.out.{arrow}")
