"""The texture tab, from an uncut sheet to a frame in the scene."""

from typing import Any

from harness import EditorTest, main, png, read_json, wait_until


def sheet_color(x: int, y: int) -> str:
    """A box of 3 x 3 tiles, and beside it a slope above two empty cells."""
    if x < 48:
        return "#8a5a2b"
    return "#ff00ff" if y < 16 and x - 48 >= 15 - y else "#00000000"


class TextureTest(EditorTest):
    def test_a_sheet_is_cut_outlined_marked_animated_and_placed(self) -> None:
        project = self.project([], files={"art/sheet.png": png(64, 48, sheet_color)})
        editor = self.start(project, size=(1280, 720))
        file = project / "art/sheet.png.json"

        def expect(value: Any, *keys: str) -> None:
            def is_saved() -> bool:
                editor.key("ctrl+s")
                found = read_json(file) if file.exists() else {}
                for key in keys:
                    found = found.get(key, {})
                return bool(found == value)

            wait_until(is_saved, f"{keys} to be {value}")

        def at(part: str) -> Any:
            return editor.locate(part, within="SwTextureView")

        editor.double_click("sheet", within="SwAssetBrowser")
        editor.find("This makes 10 frames.")
        editor.fill("Cell W", "32")
        editor.find("This makes 6 frames.")
        editor.fill("Cell W", "16")
        editor.click("Cut as previewed")

        editor.drag(at("4,4"), at("44,44"))
        editor.find("9 of 10 frames selected")
        editor.click("Solid")
        expect({"rect": [32, 32, 16, 16], "solid": True}, "frames", "10")
        editor.click("Edit terrains")
        editor.click("Mark as a 3 × 3 box")
        editor.click(at("8,2"))
        expect("top right bottom_right bottom", "terrains", "terrain", "frames", "0")

        editor.key("e")
        editor.click(at("3"))
        editor.click("Slope up")
        editor.drag(at("64,0"), at("64,4"))
        expect([[[0, 16], [16, 4], [16, 16]]], "frames", "3", "outlines")
        editor.click("Trace from alpha")
        editor.fill("Tolerance", "0")
        editor.find("1 outline with 34 points. Drag a point, or double-click an edge to add one.")
        editor.click("Trace from alpha")

        editor.click("Select frames")
        editor.fill("Name", "slope", within="SwTexturePanel")
        editor.find("Frame slope · 16 × 16 px")
        editor.click(at("2"))
        editor.key("shift+Right")
        editor.key("m")
        editor.fill("This frame", "0.25")
        editor.click("Show frame later")
        editor.click("Animated tile")
        steps = [{"frame": "slope"}, {"frame": "2", "seconds": 0.25}]
        expect({"frames": steps}, "animations", "animation")
        expect("animation", "frames", "slope", "animation")

        editor.click(at("slope"))
        middle = editor.find("SwTextureView").rect
        editor.press(editor.find("SwThumbnail", within="SwTexturePanel"))
        editor.glide(middle)
        editor.find("SwSceneView")
        editor.glide(editor.locate("200,200", within="SwSceneView"))
        editor.release()
        editor.wait_gone("SwTexturePanel")
        editor.key("ctrl+s")
        scene = project / "scenes/main.scene.json"
        wait_until(lambda: read_json(scene)["objects"], "the sprite")
        self.assertEqual(read_json(scene)["objects"][0]["picture"], "art/sheet.png#slope")
        editor.key("ctrl+z")
        editor.key("ctrl+z")
        editor.find("SwTexturePanel")
        expect({}, "frames", "slope", "animation")


if __name__ == "__main__":
    main()
