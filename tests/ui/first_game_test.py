"""The whole way once: from the welcome page to an exported game, with mouse and keyboard alone."""

import re
import shutil
import subprocess
from pathlib import Path
from typing import Optional

from gem_rush import GemRush
from gestures import (
    ASSETS, INSPECTOR, TREE, add_child, add_node, choose_name, enter_input, save,
)
from harness import EditorTest, Rect, main, png, read_json, sparkwire, wait_until
from saved_files import expect_saved, objects_by_name, outline

HERO, WALL, CRATE, FLOOR = "#ff0000", "#00c000", "#0000ff", "#ffff00"
BACKGROUND = "#1d2230"
SHARED_COLLIDER = "colliders/hero.collider.json"


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


class FirstGameTest(EditorTest):
    def test_the_manual_s_first_game_is_made_by_its_steps_and_plays(self) -> None:
        game = GemRush(self.start())
        game.make()
        game.check()

    def test_a_game_is_made_played_undone_reopened_and_exported(self) -> None:
        self.make_project()
        empty = contents(self.game)
        self.place_sprites()
        self.add_colliders()
        self.wire_behavior()
        self.play()
        self.run_in_the_scene()
        self.undo_and_redo_everything(empty)
        self.reopen()
        self.export_and_play()

    def expect(self, name: str, **keys: object) -> None:
        def read(scene: object) -> object:
            return {key: objects_by_name(scene).get(name, {}).get(key) for key in keys}

        expect_saved(self.editor, self.scene, read, keys)

    def select(self, name: str) -> None:
        self.editor.click(name, TREE)
        self.editor.wait_text("Name", name, INSPECTOR)

    def make_project(self) -> None:
        self.editor = editor = self.start(environment={"SPARKWIRE_KITS": str(self.folder)})
        editor.find("Open project…")
        editor.click("New project…")
        editor.fill("Location", str(self.folder), then="")
        editor.fill("Name", "First game")
        editor.wait_text("Project menu", "First game")
        self.game = self.folder / "First game"
        self.scene = self.game / "scenes/main.scene.json"

    def place_sprites(self) -> None:
        editor = self.editor
        sprites = {"Hero": (HERO, 32, 32, 100, 400), "Wall": (WALL, 32, 200, 400, 316),
                   "Crate": (CRATE, 32, 32, 600, 100), "Floor": (FLOOR, 800, 32, 450, 432)}
        files = [self.folder / f"{name.lower()}.png" for name in sprites]
        for file, (color, width, height, _, _) in zip(files, sprites.values()):
            file.write_bytes(png(width, height, color))
        editor.drop_files(files, ASSETS)
        for file, (name, (_, _, _, x, y)) in zip(files, sprites.items()):
            editor.drag(editor.point(f"art/{file.name}", ASSETS), editor.locate("480,200"))
            editor.wait_text("Name", name, INSPECTOR)
            editor.fill("Position X", str(x), INSPECTOR)
            editor.fill("Position Y", str(y), INSPECTOR)
            self.expect(name, x=x, y=y, picture=f"art/{file.name}")

        fitted = editor.locate("Crate")
        editor.wheel(fitted, -2)
        wait_until(lambda: editor.locate("Crate").width != fitted.width, "another zoom")
        x, y = editor.point(editor.locate("Crate"))
        editor.drag((x, y), (x - 80, y + 60), button=2)
        editor.wait_pixel((x - 80, y + 60), CRATE, tolerance=24)
        editor.click("Fit the game’s frame")
        editor.click(editor.locate("Crate"))
        editor.wait_text("Name", "Crate", INSPECTOR)
        editor.drag(editor.locate("Crate"), editor.locate("700,150"))
        editor.wait_pixel(editor.locate("700,150"), CRATE, tolerance=24)

    def add_colliders(self) -> None:
        editor = self.editor
        add_child(editor, "Hero", "Add collider…")
        add_child(editor, "Wall", "Add collider…", "hero")
        editor.fill("Size H", "200", INSPECTOR)
        editor.find(re.compile("Placed 2 times · 1 override"), INSPECTOR)
        add_child(editor, "Crate", "Add collider…", "hero")
        add_child(editor, "Crate", "Add rigidbody")
        editor.find("by density", INSPECTOR)
        add_child(editor, "Floor", "Add collider…")
        expect_saved(editor, self.scene, outline, "Hero() Wall() Crate( Rigidbody) Floor()")
        worn = [owner["children"][0] for owner in read_json(self.scene)["objects"]]
        self.assertEqual([(each["asset"], each.get("height")) for each in worn],
                         [(SHARED_COLLIDER, None), (SHARED_COLLIDER, 200), (SHARED_COLLIDER, None),
                          ("colliders/floor.collider.json", None)])
        self.assertNotIn("height", read_json(self.game / SHARED_COLLIDER))
        self.assertEqual(read_json(self.game / "colliders/floor.collider.json")["width"], 800)

    def wire_behavior(self) -> None:
        editor = self.editor
        add_child(editor, "Hero", "Add behavior…")
        editor.click("Add variable", within="SwGraphView")
        editor.fill("Name", "speed", within="SwVariablePopover")
        editor.fill("Value", "1", within="SwVariablePopover")
        add_node(editor, "on update", 12, 10)
        for action, suffix, after, y, dx in (("right", "", "on_update.out.then", 23, "speed"),
                                             ("left", "_2", "branch.out.false", 190, "-speed")):
            add_node(editor, "branch", 200, y, after)
            add_node(editor, "action", 12, y + 80)
            choose_name(editor, f"action{suffix}.value.action", action)
            editor.drag(editor.locate(f"action{suffix}.out.down"),
                        editor.locate(f"branch{suffix}.in.condition"))
            add_node(editor, "move", 380, y, f"branch{suffix}.out.true")
            enter_input(editor, f"move{suffix}.value.dx", f"= {dx} * dt")
            editor.click(editor.locate(f"move{suffix}.value.collide_with_solids"))
        add_node(editor, "on start", 630, 10)
        add_node(editor, "set variable", 800, 23, "on_start.out.then")
        choose_name(editor, "set_variable.value.name", "speed")
        enter_input(editor, "set_variable.value.value", "430")
        add_node(editor, "log", 700, 190, "set_variable.out.then")
        enter_input(editor, "log.value.value", '= "Speed " + speed')
        save(editor)
        nodes = read_json(self.game / "behaviors/hero.graph.json")["nodes"]
        self.assertEqual(nodes["move"]["in"],
                         {"dx": {"expr": "speed * dt"}, "collide_with_solids": True})
        self.assertEqual(sparkwire("check", self.game).stderr, "")

    def gap(self, first: str, second: str, area: Optional[Rect] = None) -> tuple[float, float]:
        """From the right and bottom edges of one color to the left and top edges of another."""
        screen = self.editor.desktop.capture()
        a, b = screen.bounds(first, area), screen.bounds(second, area)
        return (b.x - a.x - a.width, b.y - a.y - a.height) if a and b else (-1, -1)

    def walk_into_the_wall(self, area: Optional[Rect] = None) -> None:
        desktop = self.editor.desktop
        wait_until(lambda: 0 <= self.gap(CRATE, FLOOR, area)[1] <= 1, "the crate to land")
        desktop.xdotool("keydown", "Right")
        wait_until(lambda: self.gap(HERO, WALL, area)[0] == 0, "the hero to stop at the wall")
        desktop.xdotool("keyup", "Right", "keydown", "Left")
        wait_until(lambda: self.gap(HERO, WALL, area)[0] > 20, "the hero to walk back")
        desktop.xdotool("keyup", "Left")

    def play(self) -> None:
        editor, before = self.editor, contents(self.game)
        places = [editor.locate(name) for name in ("Hero", "Crate")]
        editor.click("Play")
        editor.wait_gone("Select tool")
        self.walk_into_the_wall(editor.find("SwSceneView").rect)
        editor.click("Stop")
        editor.find("Select tool")
        self.assertEqual([editor.locate(name) for name in ("Hero", "Crate")], places)
        self.assertNotIn("•", editor.find("SwWindow").text)
        self.assertEqual(contents(self.game), before)
        editor.click("Console")
        editor.find("Speed 430", within="SwConsole")
        editor.click("Console")

    def run_in_the_scene(self) -> None:
        editor = self.editor
        crate = objects_by_name(read_json(self.scene))["Crate"]
        editor.click("Run")
        with editor.holding("Right"):
            wait_until(lambda: abs(editor.locate("Hero").x - editor.locate("352,400").x) < 3,
                       "the hero to reach the wall")
        editor.click("Stop")
        save(editor)
        self.assertAlmostEqual(objects_by_name(read_json(self.scene))["Hero"]["x"], 368, places=6)
        self.expect("Crate", y=crate["y"])
        editor.key("ctrl+z")
        self.expect("Hero", x=100)

    def undo_and_redo_everything(self, empty: dict[str, bytes]) -> None:
        editor, made = self.editor, contents(self.game)
        more_than_all = 60
        editor.click("Undo")
        editor.key(*["ctrl+z"] * more_than_all)
        wait_until(lambda: not editor.find("Undo").enabled, "the first step to be undone")
        save(editor)
        self.assertEqual(contents(self.game), empty)
        self.assertIsNone(editor.capture().bounds(HERO))
        editor.key(*["ctrl+shift+z"] * more_than_all)
        wait_until(lambda: editor.find("Undo").tooltip.startswith("Undo: Run"), "the last step")
        editor.key("ctrl+z")
        save(editor)
        self.assertEqual(contents(self.game), made)

    def reopen(self) -> None:
        editor, made = self.editor, contents(self.game)
        editor.key("ctrl+q")
        editor.wait_for_exit()
        editor.launch()
        editor.click("First game")
        editor.wait_pixel(editor.locate("400,240"), WALL, tolerance=24)
        self.select("Hero")
        editor.locate("move_2.value.dx")
        self.assertEqual(sparkwire("format", self.game).returncode, 0)
        self.assertEqual(contents(self.game), made)

    def export_and_play(self) -> None:
        editor, folder = self.editor, self.folder / "For friends"
        editor.click("Export", within="AdwHeaderBar")
        editor.fill("Folder", str(folder), within="SwExportDialog")
        editor.find("Your game is ready")
        editor.click("Close", within="SwExportDialog")
        editor.key("ctrl+q")
        editor.wait_for_exit()
        shutil.rmtree(self.game)

        program = folder / "First game-linux/First game"
        libraries = subprocess.run(["ldd", program], capture_output=True, text=True).stdout
        self.assertIn("libSDL2", libraries)
        self.assertNotIn("libgtk", libraries)
        editor.desktop.start([program], stdout=subprocess.DEVNULL)
        wait_until(lambda: editor.desktop.capture().count(BACKGROUND) > 400_000, "the game")
        self.walk_into_the_wall()


if __name__ == "__main__":
    main()
