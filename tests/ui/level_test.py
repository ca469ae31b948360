"""A level, from an uncut sheet to a crate that slides down a painted slope."""

from typing import Any

from harness import EditorTest, Rect, main, png, wait_until
from saved_files import expect_saved

ASSETS = "SwAssetBrowser"
INSPECTOR = "SwInspector"
TABS = "SwSceneTabs"
TREE = "SwObjectTree"
EARTH, CRATE, TINTED = "#8a5a2b", "#ff00ff", "#0000ff"
ORIGIN = (480, 272)  # Of the cells that this test counts, near the middle of the view.


def sheet_color(x: int, y: int) -> str:
    """A box of 3 x 3 tiles with grass on top, and beside it a slope above a crate."""
    if x < 48:
        return "#4caf50" if y < 3 else EARTH
    if y < 16:
        return EARTH if x - 48 >= 15 - y else "#00000000"
    return CRATE if y < 32 else "#00000000"


class LevelTest(EditorTest):
    def test_a_level_is_built_from_a_sheet_and_played(self) -> None:
        self.game = self.project([], files={
            "art/sheet.png": png(64, 48, sheet_color),
            "dig.graph.json": {"nodes": {"dig": {"type": "set_cell"}}},
        })
        self.scene = self.game / "scenes/main.scene.json"
        self.editor = self.start(self.game, size=(1280, 720))
        self.prepare_sheet()
        self.paint_ground()
        self.place_crates()
        self.pick_a_tile_on_a_node()
        self.rename_picture()
        self.keep_frames_in_use()
        self.play()

    def on_sheet(self, part: str) -> Rect:
        return self.editor.locate(part, within="SwTextureView")

    def at(self, x: int, y: int) -> Rect:
        return self.editor.locate(f"{ORIGIN[0] + x},{ORIGIN[1] + y}", within="SwSceneView")

    def cell(self, column: int, row: int) -> Rect:
        return self.at(column * 16 + 8, row * 16 + 8)

    def prepare_sheet(self) -> None:
        editor = self.editor
        editor.double_click("art/sheet.png", ASSETS)
        editor.find("This makes 11 frames.")
        editor.wait_gone("SwGraphView")
        editor.click("Cut as previewed")
        editor.drag(self.on_sheet("4,4"), self.on_sheet("44,44"))
        editor.click("Solid")
        editor.click("Edit terrains")
        editor.click("Mark as a 3 × 3 box")
        editor.click("Edit outlines")
        editor.click(self.on_sheet("3"))
        editor.key("d")
        for point in ("48,16", "64,0", "64,16"):
            editor.click(self.on_sheet(point))
        editor.key("Return")
        expect_saved(editor, self.game / "art/sheet.png.json",
                     lambda saved: saved["frames"]["3"].get("outlines"),
                     [[[0, 16], [16, 0], [16, 16]]])

    def paint_ground(self) -> None:
        editor = self.editor
        editor.click("main.scene", TABS)
        editor.click("Paint tiles")
        editor.click("Add a tilemap")
        wait_until(lambda: editor.find("Brush").checked, "the brush")
        editor.click("Actual size")
        editor.click("terrain", within="Terrains")
        editor.key("r")
        editor.drag(self.cell(-10, 2), self.cell(6, 4))
        editor.click(editor.locate("#3"))
        editor.key("l")
        editor.drag(self.cell(3, 1), self.cell(5, -1))

        def first_tiles(scene: Any) -> list[str]:
            tiles = [tile.split("#")[1] for tile in scene["objects"][0]["tiles"]]
            return [" ".join([tiles[int(cell) - 1] for cell in row.split() if cell != "."][:2])
                    for row in scene["objects"][0]["rows"]]

        expect_saved(editor, self.scene, first_tiles, ["3", "3", "3", "0 1", "4 5", "8 9"])
        editor.click("Select tool")

    def place_crates(self) -> None:
        editor = self.editor
        editor.click("Show the frames of sheet.png", ASSETS)
        editor.drag(editor.point("art/sheet.png#7", ASSETS), self.at(-120, -40))
        editor.click("Sheet", TREE)
        editor.key("F2", "ctrl+a")
        editor.type("Crate")
        editor.key("Return")
        for command in ("Collider from sprite", "Add rigidbody", "Make prefab"):
            editor.right_click("Crate", TREE)
            editor.click(command)
        editor.find("Placed once", INSPECTOR)
        editor.key("ctrl+d")
        editor.fill("Position X", str(ORIGIN[0] + 76), INSPECTOR)
        editor.fill("Color", TINTED, INSPECTOR)
        editor.find("Placed 2 times · 1 override", INSPECTOR)
        editor.wait_pixel(self.at(76, -40), TINTED, tolerance=24)

    def pick_a_tile_on_a_node(self) -> None:
        editor = self.editor
        editor.click("Graphs", ASSETS)
        editor.double_click("dig.graph.json", ASSETS)
        editor.click(editor.locate("dig.value.tile"))
        editor.find("SwPicker")
        editor.type("#5")
        editor.key("Return")
        self.expect_on_node("art/sheet.png#5")

    def expect_on_node(self, tile: str) -> None:
        expect_saved(self.editor, self.game / "dig.graph.json",
                     lambda saved: saved["nodes"]["dig"].get("in"), {"tile": tile})

    def rename_picture(self) -> None:
        editor = self.editor
        editor.click("All", ASSETS)
        editor.click("art/sheet.png", ASSETS)
        editor.key("F2")
        editor.fill("New name", "cave")
        editor.find("cave.png", TABS)
        self.expect_on_node("art/cave.png#5")
        expect_saved(editor, self.game / "prefabs/crate.prefab.json",
                     lambda saved: saved["picture"], "art/cave.png#7")
        expect_saved(editor, self.scene,
                     lambda saved: {tile.split("#")[0] for tile in saved["objects"][0]["tiles"]},
                     {"art/cave.png"})
        wait_until(lambda: sorted(file.name for file in (self.game / "art").iterdir())
                   == ["cave.png", "cave.png.json"], "the files to move")
        for file in self.game.rglob("*.json"):
            self.assertNotIn("sheet.png", file.read_text(encoding="utf-8"), file)

    def keep_frames_in_use(self) -> None:
        editor = self.editor
        editor.click("cave.png", TABS)
        editor.click("Select frames")
        editor.click(self.on_sheet("3"))
        editor.key("Delete")
        editor.find("Delete 1 frame of cave.png?")
        editor.find("Tilemap · tiles")
        self.assertFalse(editor.has("dig · tile"))
        editor.click("Delete anyway")
        expect_saved(editor, self.game / "art/cave.png.json",
                     lambda saved: "3" in saved["frames"], False)
        editor.key("ctrl+z")

        editor.click("Cut frames")
        editor.fill("Cell W", "64")
        editor.click("Cut as previewed")
        editor.find("dig · tile")
        editor.click("Cancel")
        editor.wait_gone("Delete anyway")
        editor.click("main.scene", TABS)
        editor.find("SwGraphView")

    def play(self) -> None:
        editor = self.editor

        def place_of(name: str) -> tuple[float, float]:
            editor.click(name, TREE)
            x, y = (float(next(w.text for w in editor.find_all(axis, INSPECTOR) if w.editable))
                    for axis in ("Position X", "Position Y"))
            return x - ORIGIN[0], y - ORIGIN[1]

        def expect_on_ground(name: str, least_x: float, most_x: float) -> None:
            def rests() -> bool:
                x, y = place_of(name)
                return least_x < x < most_x and abs(y - 24) < 1 and place_of(name) == (x, y)

            wait_until(rests, lambda: f"{name} on the ground, not at {place_of(name)}")

        editor.click("Play")
        expect_on_ground("Crate", -122, -118)
        expect_on_ground("Crate 2", -100, 48)  # Only the slope can have taken it to the left.


if __name__ == "__main__":
    main()
