"""The tile palette and the painting tools, with real clicks, drags and keys."""

from typing import Any

from harness import EditorTest, Rect, main, png, wait_until
from saved_files import expect_saved

RED, GREEN, BLUE, YELLOW = COLORS = ["#ff0000", "#00ff00", "#0000ff", "#ffff00"]
PIPE = {
    "frames": {name: {"rect": [16 * i, 0, 16, 16]} for i, name in enumerate("olmr")},
    "terrains": {"Pipe": {"frames": {"o": "", "l": "right", "m": "left right", "r": "left"}}},
}


def picture_of(tilemap: Any) -> list[str]:
    """Its rows, with the names of frames in place of the numbers."""
    def named(cell: str) -> str:
        number = cell.rstrip("dhv")
        if cell == ".":
            return cell
        return str(tilemap["tiles"][int(number) - 1].split("#")[1]) + cell[len(number):]

    return [" ".join(map(named, row.split())) for row in tilemap.get("rows", [])]


class TilePaintingTest(EditorTest):
    def test_a_level_is_painted_in_layers_with_stamps_terrain_and_keys(self) -> None:
        project = self.project([], files={
            "art/pipes.png": png(64, 16, lambda x, y: COLORS[x // 16]),
            "art/pipes.png.json": PIPE,
            "art/blocks.png": png(32, 32, lambda x, y: COLORS[x // 16 + y // 16 * 2]),
        })
        editor = self.start(project, size=(1280, 720))

        def cell(x: int, y: int) -> Rect:
            return editor.locate(f"{480 + x * 16 + 8},{272 + y * 16 + 8}")

        def expect(layer: int, *rows: str) -> None:
            expect_saved(editor, project / "scenes/main.scene.json",
                         lambda scene: [picture_of(o) for o in scene["objects"][layer:layer + 1]],
                         [list(rows)])

        editor.click("Paint tiles")
        editor.click("Add a tilemap")
        wait_until(lambda: editor.find("Brush").checked, "the brush")
        editor.click("Actual size")

        editor.click("Pipe", within="Terrains")
        editor.drag(cell(0, 0), cell(5, 0))
        editor.right_click(cell(1, 0))
        expect(0, "o . l m m r")
        editor.press(cell(0, 2))
        editor.glide(cell(4, 2))
        editor.wait_pixel(cell(2, 2), BLUE, tolerance=24)
        editor.key("Escape")
        editor.release()
        editor.key("ctrl+z")
        expect(0, "l m m m m r")

        editor.click("Add a tilemap in front")
        editor.click("Choose tile sheet")
        editor.click("blocks.png", within="SwPicker")
        editor.click("Cut into 16 × 16 tiles")
        editor.drag(editor.locate("#0"), editor.locate("#3"))
        editor.move(cell(-4, 2))
        wait_until(lambda: int(editor.pixel(cell(-3, 3))[3:5], 16) > 170, "the stamp's ghost")
        editor.key("r")
        editor.drag(cell(-4, 2), cell(-2, 3))
        expect(1, "0 1 0", "2 3 2")
        editor.key("h")
        wait_until(lambda: 60 < int(editor.pixel(cell(0, 0))[3:5], 16) < 140, "the dimmed layer")

        editor.click(cell(-3, 3), holding="alt")
        editor.key("x", "k")
        editor.click(cell(-4, 2))
        expect(1, "3h 1 0", "2 3 2")

        editor.key("m")
        editor.drag(cell(-3, 2), cell(-2, 2))
        editor.drag(cell(-3, 2), cell(-2, 2))
        expect(1, "3h . 1 0", "2 3 2")
        editor.key("ctrl+x", "ctrl+v")
        editor.click(cell(-1, 3))
        expect(1, "3h", "2 3 2 1 0")

        editor.key("t", "Left", "Return", "l", "Down", "Return", "Left", "Left", "Return")
        expect(1, "3h", "2 3 2 1 0", ". 0 0 0")

        editor.key("Page_Up")
        editor.wait_pixel(cell(0, 0), GREEN, tolerance=24)
        editor.click("Run")
        editor.click("Pipe", within="Terrains")
        editor.drag(cell(6, 0), cell(7, 0))
        editor.wait_pixel(cell(5, 0), BLUE, tolerance=24)
        editor.key("Escape")
        wait_until(lambda: editor.find("Select tool").checked, "the select tool")
        editor.key("Escape")
        expect(0, "l m m m m m m r")


if __name__ == "__main__":
    main()
