"""The assets pane, with real clicks and keys."""

import re

from harness import EditorTest, main, png, wait_until
from saved_files import expect_saved

PANE = "SwAssetBrowser"
CIRCLE = "colliders/circle.collider.json"


class AssetsTest(EditorTest):
    def test_assets_are_imported_made_placed_and_deleted(self) -> None:
        game = self.project([{"name": "Ball"}], {"colliders/torn.collider.json": '{\n"type": ?}'})
        scene = game / "scenes/main.scene.json"
        strip = png(800, 4, "#ff0000")  # Its thumbnail must be more than a hairline.
        files = {"red.png": strip, "blue.png": png(4, 4, "#0000ff"), "bad.png": b"?"}
        for name, content in files.items():
            (self.folder / name).write_bytes(content)
        editor = self.start(game)

        editor.drop_files([self.folder / name for name in files], PANE)
        editor.find(re.compile("bad.png was not imported"))
        editor.wait_pixel(editor.find("art/red.png", PANE).rect.at(0.5, 0.35), "#ff0000")
        editor.key("ctrl+z")
        editor.wait_gone("art/red.png", PANE)
        self.assertFalse(editor.has("art/blue.png", PANE))
        editor.key("ctrl+shift+z")
        editor.click("art/red.png", PANE)
        editor.find("Picture · 800 × 4 px")
        editor.key("Return")
        expect_saved(editor, scene, lambda saved: saved["objects"][-1].get("picture"),
                     "art/red.png")
        self.assertEqual((game / "art/red.png").read_bytes(), files["red.png"])

        editor.right_click("art/red.png", PANE)
        editor.click("Delete file")
        editor.find("red.png cannot be deleted while scenes/main.scene.json uses it")
        editor.click("art/blue.png", PANE)
        editor.key("Delete", "ctrl+s")
        wait_until(lambda: not (game / "art/blue.png").exists(), "the unused picture to go")

        editor.click("Add asset", PANE)
        editor.click("New circle collider")
        editor.drag(editor.point(CIRCLE, PANE), editor.point("Ball", "SwObjectTree"))
        expect_saved(editor, game / CIRCLE, lambda saved: saved.get("shape"), "circle")
        expect_saved(editor, scene,
                     lambda saved: [c["asset"] for c in saved["objects"][0].get("children", [])],
                     [CIRCLE])

        editor.click("Add asset", PANE)
        editor.click("New scene")
        editor.find(re.compile("This scene is empty"), "SwObjectTree")
        editor.key("ctrl+z")
        editor.find("Ball", "SwObjectTree")

        editor.click("Add asset", PANE)
        editor.click("Import picture…")
        editor.find("Import")
        editor.type(str(self.folder / "blue.png"))
        editor.key("Return")
        editor.find("art/blue.png", PANE)

        editor.click("Colliders", PANE)
        editor.wait_gone("art/red.png", PANE)
        editor.click("Search assets", PANE)
        editor.type("torn")
        editor.wait_gone(CIRCLE, PANE)
        editor.click("colliders/torn.collider.json", PANE)
        editor.find(re.compile(r"^colliders/torn.collider.json:2: "), "SwInspector")


if __name__ == "__main__":
    main()
