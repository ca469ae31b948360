"""Objects whose files are gone, with real clicks and keys."""

import re

from harness import EditorTest, Rect, main, png, wait_until
from saved_files import expect_saved, objects_by_name

TREE, CARD = "SwObjectTree", "SwMissingCard"
MARK = "#e01b24"


def around(area: Rect) -> Rect:
    return Rect(area.x - 16, area.y - 16, area.width + 32, area.height + 32)


class MissingAssetsTest(EditorTest):
    def test_a_missing_asset_is_marked_kept_and_replaced(self) -> None:
        car = {"asset": "gone.prefab.json", "overrides": {"tyre": {"radius": 16}}}
        game = self.project(
            [{"name": "Car", "x": 200, "y": 200, **car},
             {"name": "Van", "x": 200, "y": 400, **car},
             {"name": "Hero", "type": "sprite", "x": 400, "y": 200, "picture": "old.png"},
             {"name": "Wall", "x": 600, "y": 200, "asset": "gone.collider.json"},
             {"name": "Brain", "type": "behavior", "x": 400, "y": 400, "graph": "gone.graph.json"},
             {"name": "Bell", "type": "sound", "x": 600, "y": 400, "file": "gone.wav"},
             {"name": "Title", "type": "text", "x": 400, "y": 300, "font": "gone.ttf"}],
            {"new.png": png(32, 32, "#00ff00"), "cracked.png": b"no picture",
             "truck.prefab.json": {"type": "sprite", "color": "#0000ff",
                                   "children": [{"id": "tyre", "type": "collider"}]}})
        scene = game / "scenes/main.scene.json"
        editor = self.start(game)
        for file in ("old.png", "gone.collider.json", "gone.graph.json", "gone.wav", "gone.ttf"):
            editor.find(f"{file} is missing", TREE)
        for name in ("Van", "Wall", "Brain", "Bell", "Title"):
            wait_until(lambda: editor.capture().count(MARK, around(editor.locate(name))) > 20,
                       f"a mark on {name}")

        # A placement of nothing can still be picked and moved.
        editor.drag(editor.locate("200,200"), editor.locate("300,200"))
        editor.find("Missing prefab", CARD)
        expect_saved(editor, scene, lambda saved: [
            (each["x"] > 290, each["asset"], each["overrides"])
            for each in [objects_by_name(saved)["Car"]]], [(True, *car.values())])

        editor.click("Replace missing asset…", within=CARD)
        editor.click("truck.prefab")
        editor.wait_gone("gone.prefab.json is missing")
        editor.wait_pixel(editor.locate("208,408"), "#0000ff")
        editor.key("ctrl+z")
        editor.find("gone.prefab.json is missing", TREE)

        editor.click("Hero", within=TREE)
        editor.find("Missing picture", CARD)
        editor.key("ctrl+shift+p")
        editor.type("replace missing")
        editor.key("Return")
        editor.find("cannot be read", within="SwPicker")
        editor.key("Return")
        editor.wait_pixel(editor.locate("400,200"), "#00ff00")
        editor.wait_gone("Missing picture")

        # A file that cannot be read may hold a use, and the refusal has room for all its lines.
        (game / "torn.prefab.json").write_text("{")
        editor.find(re.compile(r"^torn\.prefab\.json:1: "))
        editor.click("new.png", "SwAssetBrowser")
        editor.key("F2")
        editor.fill("New name", "newer")
        refusal = editor.find(re.compile("mend it first"))
        self.assertEqual(refusal.visible, refusal.rect)
        editor.key("Escape")

        # Nothing more is needed than for the file to come back.
        (game / "gone.collider.json").write_text('{"type": "collider"}')
        editor.wait_gone("gone.collider.json is missing")


if __name__ == "__main__":
    main()
