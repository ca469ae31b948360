"""The inspector, with real clicks and keys."""

import re
from typing import Any

from harness import EditorTest, main, png, wait_until
from saved_files import expect_saved, objects_by_name

PANE, TREE = "SwInspector", "SwObjectTree"
BOX = "colliders/box.collider.json"
WALK = "behaviors/walk.graph.json"


class InspectorTest(EditorTest):
    def setUp(self) -> None:
        self.game = self.project(
            [
                {"id": "hero", "type": "sprite", "name": "Hero", "x": 100, "children": [
                    {"asset": BOX, "name": "Body"},
                    {"type": "behavior", "name": "Brain", "graph": WALK},
                ]},
                {"id": "wall", "type": "sprite", "name": "Wall", "opacity": 7, "children": [
                    {"asset": BOX, "name": "Solid"},
                ]},
            ],
            {
                BOX: {"type": "collider", "width": 20},
                WALK: {"nodes": {}, "variables": {
                    "speed": {"type": "number", "value": 200}, "target": {"type": "object"}}},
                "art/hero.png": png(32, 16, "#ff0000"),
                "art/hero.png.json": {"frames": {"idle": {"rect": [0, 0, 16, 16]}}},
            },
            layers=["Default", "Player"],
        )
        self.editor = self.start(self.game)

    def expect(self, name: str, **keys: Any) -> None:
        """None stands for a key that is left out."""
        expect_saved(self.editor, self.game / "scenes/main.scene.json",
                     lambda scene: {key: objects_by_name(scene).get(name, {}).get(key)
                                    for key in keys}, keys)

    def select(self, name: str) -> None:
        self.editor.click(name, TREE)
        self.editor.wait_text("Name", name, PANE)

    def test_typing_dragging_and_picking_edit_a_sprite(self) -> None:
        editor = self.editor
        self.select("Hero")
        editor.fill("Position Y", "32*3+0,5", PANE)
        editor.key("Up", "shift+Up")
        self.expect("Hero", y=107.5)
        editor.key("ctrl+z")
        self.expect("Hero", y=None)

        x, y = editor.point("Position X", PANE)
        editor.drag((x, y), (x + 30, y))
        self.expect("Hero", x=130)
        editor.press((x, y))
        editor.glide((x - 60, y))
        editor.wait_text("Position X", "70", PANE)
        editor.key("Escape")
        editor.glide((x - 80, y))
        editor.release()
        self.expect("Hero", x=130)
        editor.key("ctrl+z")
        self.expect("Hero", x=100)

        editor.fill("Size W", "-4", PANE)
        editor.find(re.compile("Size W: .*-4"))
        editor.wait_text("Size W", "-4", PANE)
        editor.key("Escape")
        editor.click("Picture", PANE)
        editor.type("idle")
        editor.key("Return")
        editor.fill("Color", "orange", PANE)
        for place, tag in enumerate(["player", "brave"]):
            editor.click("Add to Tags", PANE)
            editor.fill(f"Tags {place}", tag, PANE)
        self.expect("Hero", picture="art/hero.png#idle", width=None, color="#ffa500",
                    tags=["player", "brave"])

        editor.click("Choose Color", PANE)
        plane = editor.find("GtkColorPlane").rect
        editor.drag(plane.center, plane.at(-0.05, 0.5))
        editor.key("Escape")
        self.expect("Hero", color="#000000")

        editor.fill("Rotation", "45", PANE, then="")
        self.select("Wall")
        self.expect("Hero", rotation=45)
        editor.find(re.compile("opacity.*found 7"), PANE)
        editor.click("Reset Opacity", PANE)
        editor.wait_gone(re.compile("found 7"), PANE)
        self.expect("Wall", opacity=None)
        editor.drag(editor.point("art/hero.png", "SwAssetBrowser"), editor.point("Picture", PANE))
        editor.fill("Name", "Gate", PANE)
        self.expect("Gate", rotation=None, picture="art/hero.png")

        editor.click("Hero", TREE, holding="ctrl")
        editor.find("2 objects", PANE)
        editor.fill("Depth (z)", "3", PANE)
        self.expect("Hero", z=3, rotation=45)
        self.expect("Gate", z=3, rotation=None)

        editor.fill("Depth (z)", "4", PANE, then="ctrl+s")
        editor.key("Up")
        self.expect("Gate", z=5)
        editor.fill("Depth (z)", "6", PANE, then="shift+F9")
        self.expect("Gate", z=6)

    def test_a_placement_overrides_its_asset_and_its_graph(self) -> None:
        editor = self.editor
        self.select("Body")
        editor.find("Collider on Hero", PANE)
        editor.fill("Size W", "64", PANE)
        editor.click("Player", PANE)
        editor.find("Placed 2 times · 2 overrides", PANE)
        self.expect("Body", width=64, collides_with=["Default"])
        editor.click("Reset Size", PANE)
        editor.wait_text("Size W", "20", PANE)

        slider = editor.find("Bounciness slider", PANE).rect
        editor.drag(slider.at(0.05, 0.5), slider.at(1.3, 0.5))
        self.expect("Body", width=None, bounciness=1)
        editor.key("ctrl+z")
        self.expect("Body", bounciness=None, collides_with=["Default"])
        self.assertFalse(editor.has("Blocks from", PANE))
        editor.click(editor.find("One-way", "SwSwitchField"))
        editor.click("Blocks from", PANE)
        editor.key("Down", "Return")
        self.expect("Body", one_way=True, blocks_from="below")

        editor.click("Edit the asset", PANE)
        editor.find("Changes reach every placement", PANE)
        editor.click("Shape", "SwPickerField")
        editor.click("Circle")
        editor.fill("Radius", "9", PANE)
        expect_saved(editor, self.game / BOX, lambda box: (box.get("shape"), box.get("radius")),
                     ("circle", 9))
        self.select("Solid")
        editor.wait_text("Radius", "9", PANE)
        editor.click("Shape section", PANE)
        wait_until(lambda: not editor.has("Radius", PANE), "the section to fold")

        self.select("Brain")
        editor.fill("speed", "120", PANE)
        editor.click("target", PANE)
        editor.type("wall")
        editor.key("Return")
        self.expect("Brain", variables={"speed": 120, "target": {"ref": "wall"}})
        editor.click("Reset target", PANE)
        editor.fill("speed", "200", PANE)
        self.expect("Brain", variables=None)

        # A page that served another object edits the new one, and shows nothing of the old.
        self.select("Body")
        self.assertFalse(editor.has("Radius", PANE))
        editor.fill("Position X", "7", PANE)
        self.expect("Body", x=7)
        self.expect("Solid", x=None)
        self.select("Wall")
        editor.fill("Position X", "far", PANE)
        self.select("Hero")
        editor.wait_text("Position X", "100", PANE)
        editor.wait_gone(re.compile("found 7"), PANE)


class BodyFieldTest(EditorTest):
    def test_a_joint_is_added_and_given_its_bodies_in_every_way(self) -> None:
        def body(name: str, x: int) -> dict[str, Any]:
            return {"id": name.lower(), "type": "sprite", "name": name, "x": x, "y": 100,
                    "children": [{"type": "collider", "name": f"{name} shape"}]}

        def expect(name: str, **keys: Any) -> None:
            expect_saved(editor, game / "scenes/main.scene.json",
                         lambda scene: {key: objects_by_name(scene).get(name, {}).get(key)
                                        for key in keys}, keys)

        def wait_shown(row: str, text: str) -> None:
            wait_until(lambda: text in editor.find(row, PANE).texts, f"{text} in {row}")

        game = self.project([body("Door", 100), body("Wall", 300), body("Post", 500),
                             {"name": "Cloud"}])
        editor = self.start(game)
        editor.click("Door", TREE)
        editor.click("Add child…", PANE)
        editor.click("Add joint…")
        editor.find("Search joints")
        editor.type("pivot")
        editor.key("Return")
        wait_shown("Body A", "Door")
        wait_shown("Body B", "World")

        editor.click("Pick Body B", PANE)
        editor.click("Cloud", TREE)
        editor.find(re.compile("Cloud is not a body"))
        editor.click("Wall shape", TREE)
        expect("Hinge", body_b="wall")
        editor.click("Pick Body B", PANE)
        wait_shown("Body B", "Click one…")
        editor.key("Escape")
        wait_shown("Body B", "Wall")
        editor.drag(editor.find("Post", TREE), editor.find("Body B", PANE))
        expect("Hinge", body_b="post")

        editor.click("Body B", PANE)
        editor.click("Go to Post")
        editor.wait_text("Name", "Post", PANE)
        editor.click("Post", TREE)
        editor.key("Delete")
        editor.click("Hinge", TREE)
        wait_shown("Body B", "Missing")
        editor.key("ctrl+z")
        wait_shown("Body B", "Post")

        editor.key("F5")
        editor.find("Stop")
        editor.click("Body B", PANE)
        editor.click("World")
        wait_shown("Body B", "World")
        editor.click("Reset Body B", PANE)
        wait_shown("Body B", "Post")
        editor.click("Stop")

        editor.click("Wall", TREE)
        with editor.holding("ctrl"):
            editor.click("Post", TREE)
        editor.key("ctrl+shift+j")
        editor.click("Rope")
        expect("Rope", body_b="post", end_x=200, end_y=None, upper=200)
        self.assertFalse(editor.has("°/s", PANE))
        editor.click("Motor", PANE)
        editor.find("px/s", PANE)


if __name__ == "__main__":
    main()
