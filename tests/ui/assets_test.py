"""The assets pane, with real clicks and keys."""

import re

from harness import EditorTest, main, png, wait_until
from saved_files import expect_saved, objects_by_name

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
        editor.right_click("art/red.png", PANE)
        editor.find("Picture · 800 × 4 px")
        editor.click("Place in scene")
        expect_saved(editor, scene, lambda saved: saved["objects"][-1].get("picture"),
                     "art/red.png")
        self.assertEqual((game / "art/red.png").read_bytes(), files["red.png"])

        editor.right_click("art/red.png", PANE)
        editor.click("Delete asset")
        editor.find("Delete red.png?")
        editor.click("Cancel")
        editor.wait_gone("Delete red.png?")
        editor.click("art/blue.png", PANE)
        editor.key("Delete")
        editor.find("Cannot be read, and may use it")  # The torn collider.
        editor.click("Delete anyway")
        editor.wait_gone("art/blue.png", PANE)
        editor.key("ctrl+s")
        wait_until(lambda: not (game / "art/blue.png").exists(), "the unused picture to go")

        editor.click("Add asset", PANE)
        editor.click("New circle collider")
        editor.drag(editor.point(CIRCLE, PANE), editor.point("Ball", "SwObjectTree"))
        expect_saved(editor, game / CIRCLE, lambda saved: saved.get("shape"), "circle")
        expect_saved(editor, scene,
                     lambda saved: [c["asset"] for c in saved["objects"][0].get("children", [])],
                     [CIRCLE])

        editor.click("New scene", "SwSceneTabs")
        editor.fill("New name", "main")
        editor.find(re.compile("such a file already"))
        editor.fill("New name", "title")
        editor.find(re.compile("This scene is empty"), "SwObjectTree")
        editor.click("Start the game here", "SwInspector")
        expect_saved(editor, game / "project.json", lambda saved: saved["start_scene"],
                     "scenes/title.scene.json")
        editor.click("main.scene", "SwSceneTabs")
        editor.find("Ball", "SwObjectTree")
        editor.key("ctrl+p")
        editor.wait_gone("Select tool")
        editor.wait_gone("Ball", "SwObjectTree")
        editor.click("Stop")
        editor.find("Select tool")
        editor.key("ctrl+z", "ctrl+z")
        editor.find("Ball", "SwObjectTree")

        editor.click("Add asset", PANE)
        editor.click("Import files…")
        editor.choose_file(self.folder / "blue.png")
        editor.find("art/blue.png", PANE)

        editor.click("Colliders", PANE)
        editor.wait_gone("art/red.png", PANE)
        editor.click("Search assets", PANE)
        editor.type("torn")
        editor.wait_gone(CIRCLE, PANE)
        editor.click("colliders/torn.collider.json", PANE)
        editor.find(re.compile(r"^colliders/torn.collider.json:2: "), "SwInspector")

    def test_assets_are_moved_renamed_redrawn_and_traced_and_actions_bound(self) -> None:
        game = self.project(
            [{"type": "sprite", "name": "Hero", "x": 200, "y": 200, "picture": "art/hero.png#idle"},
             {"type": "sprite", "name": "Rock", "x": 400, "y": 200}],
            {"art/hero.png": png(64, 64, "#ff0000"), "blue.png": png(64, 64, "#0000ff"),
             "walk.png": png(64, 8, "#ff00ff"),
             "walk.png.json": '{"frames": {"a": {"rect": [0, 0, 8, 8]}}, "animations": '
                              '{"walk": {"frames": [{"frame": "a", "seconds": 1}]}}}',
             "lamp.prefab.json": '{"type": "sprite", "picture": "walk.png#a", "color": "#00ffff"}',
             "art/hero.png.json": '{"frames": {"idle": {"rect": [0, 0, 60, 60]}}}'})
        scene = game / "scenes/main.scene.json"
        editor = self.start(game)

        def expect_picture(name: str, picture: str) -> None:
            expect_saved(editor, scene, lambda saved: objects_by_name(saved)[name].get("picture"),
                         picture)

        editor.wait_pixel(editor.locate("215,215"), "#ff0000")
        # Only its first frame is tall enough to reach there.
        editor.wait_pixel(editor.find("walk.png", PANE).rect.at(0.5, 0.15), "#ff00ff")
        editor.wait_pixel(editor.find("lamp.prefab.json", PANE).rect.at(0.5, 0.35), "#0000ff")
        (game / "art/hero.png").write_bytes(png(64, 64, "#00ff00"))
        editor.wait_pixel(editor.locate("215,215"), "#00ff00")

        editor.click("Rock", "SwObjectTree")
        editor.drag(editor.point("blue.png", PANE), editor.point("Picture", "SwPickerField"))
        expect_picture("Rock", "blue.png")

        editor.click("Folders", PANE)
        editor.click("blue.png", PANE)
        editor.click("lamp.prefab.json", PANE, holding="ctrl")
        editor.key("Delete")
        editor.find("Delete 2 assets?")
        editor.click("Delete anyway")
        editor.wait_gone("lamp.prefab.json", PANE)
        self.assertFalse(editor.has("blue.png", PANE))
        editor.key("ctrl+z")
        editor.click("blue.png", PANE)
        editor.click("lamp.prefab.json", PANE, holding="ctrl")
        editor.drag(editor.point("blue.png", PANE), editor.point("art/", PANE))
        expect_picture("Rock", "art/blue.png")
        self.assertTrue((game / "art/lamp.prefab.json").exists())
        editor.click("art/", PANE)
        editor.key("F2")
        editor.fill("New name", "scenes")
        editor.find('There is a "scenes/" already')
        editor.fill("New name", "pictures")
        editor.double_click("pictures/", PANE)
        editor.click("Show the frames of hero.png", PANE)
        editor.click("pictures/hero.png#idle", PANE)
        editor.key("F2")
        editor.fill("New name", "stand")
        expect_picture("Hero", "pictures/hero.png#stand")
        wait_until(lambda: not (game / "art").exists(), "the old folder to go")

        editor.click("pictures/hero.png#stand", PANE)
        editor.key("Delete")
        editor.click("Hero · picture")
        editor.wait_gone("Delete anyway")
        editor.right_click("Hero", "SwObjectTree")
        editor.click("Collider from sprite")
        expect_saved(editor, game / "pictures/hero.png.json",
                     lambda saved: saved["frames"]["stand"].get("outlines"),
                     [[[0, 0], [60, 0], [60, 60], [0, 60]]])

        (self.folder / "pack/trees").mkdir(parents=True)
        (self.folder / "pack/trees/oak.png").write_bytes(png(4, 4, "#008800"))
        editor.drop_files([self.folder / "pack"], PANE)
        editor.find("pictures/pack/trees/oak.png", PANE)

        editor.key("ctrl+comma")
        editor.click("Actions")
        editor.fill("New action", "dash")
        editor.click("Bind to dash")
        editor.key("x")
        editor.find("Unbind X")
        editor.click("Bind to dash")
        editor.click("Bind to dash", button=3)
        editor.find("Unbind Mouse right")
        expect_saved(editor, game / "project.json",
                     lambda saved: saved.get("actions", {}).get("dash"), ["key:x", "mouse:right"])


if __name__ == "__main__":
    main()
