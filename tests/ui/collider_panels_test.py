"""Colliders outside the scene view's handles: adding and fitting them, their rows, and layers."""

import re
from pathlib import Path
from typing import Any

from harness import Editor, EditorTest, main, png, read_json, wait_until
from saved_files import expect_saved, objects_by_name

BOX = "colliders/box.collider.json"
RAY = "behaviors/ray.graph.json"
CAVE = "scenes/cave.scene.json"
TREE, PANE, LIST = "SwObjectTree", "SwInspector", "SwLayerList"
SHEET = {
    "art/sheet.png": png(64, 16, "#3584e4"),
    "art/sheet.png.json": {"frames": {
        "ramp": {"rect": [0, 0, 32, 16], "outlines": [[[0, 16], [32, 0], [32, 16]]]},
        "bare": {"rect": [32, 0, 32, 16]}}},
}


def stored(item: Any) -> dict[str, Any]:
    return {key: item[key] for key in item if key not in ("id", "format", "type", "name")}


class ColliderPanelsTest(EditorTest):
    def test_colliders_are_added_fitted_and_reshaped(self) -> None:
        game = self.project(
            [
                {"type": "sprite", "name": "Crate", "x": 200, "y": 200, "width": 120, "height": 80},
                {"type": "sprite", "name": "Ramp", "x": 600, "y": 300, "width": 256, "height": 128,
                 "picture": "art/sheet.png#ramp", "flip_x": True},
                {"type": "collider", "name": "Knot", "x": 200, "y": 450, "shape": "polygon",
                 "points": [[0, 0], [40, 40], [40, 0], [0, 50]]},
                {"type": "collider", "name": "Void", "shape": "line", "points": []},
            ],
            {BOX: {"type": "collider", "name": "Box", "height": 80}, **SHEET},
        )
        editor = self.start(game)

        def expect(sprite: str, *colliders: dict[str, Any]) -> None:
            expect_saved(editor, game / "scenes/main.scene.json", lambda scene: [
                stored(child) for child in objects_by_name(scene)[sprite].get("children", [])
            ], list(colliders))

        def rows() -> list[str]:
            optional = ("Size", "Radius", "Frame", "Blocks from", "One-way angle")
            return [row for row in optional if editor.has(row, "SwObjectPage")]

        def set_shape(shape: str, *wanted: str) -> None:
            editor.click("Shape", "SwPickerField")
            editor.click(shape, "SwPicker")
            wait_until(lambda: rows() == list(wanted), lambda: f"{wanted}, not {rows()}")

        editor.right_click(editor.locate("Ramp"))
        editor.click("Add collider…")
        editor.click("Create new")
        ramp = {"asset": "colliders/ramp.collider.json", "scale_x": -8, "scale_y": 8}
        expect("Ramp", ramp)
        self.assertEqual(stored(read_json(game / "colliders/ramp.collider.json")),
                         {"shape": "frame", "frame": "art/sheet.png#ramp", "height": 16})
        editor.click("sheet.png#ramp", "SwPickerField")
        editor.find("no outlines", "SwPicker")
        editor.click("None", "SwPicker")
        editor.find("It collides with nothing: it has no frame to take outlines from.", PANE)
        editor.key("ctrl+z")
        editor.wait_gone(re.compile("^It collides with nothing"), PANE)
        editor.click("Knot", TREE)
        editor.find(re.compile("^It collides with nothing: its outline crosses"), PANE)
        editor.click("Void", TREE)
        editor.find("It collides with nothing: its shape is flat.", PANE)
        editor.click("Reset points", PANE)
        expect_saved(editor, game / "scenes/main.scene.json",
                     lambda scene: objects_by_name(scene)["Void"]["points"], [[-16, 0], [16, 0]])
        editor.wait_gone("Reset points", PANE)

        editor.right_click("Crate", TREE)
        editor.click("Add collider…")
        editor.find("Create new")
        editor.type("box")
        editor.key("Return")
        expect("Crate", {"asset": BOX})
        editor.fill("Position X", "15", PANE)
        expect("Crate", {"asset": BOX, "x": 15})
        editor.right_click("Box", TREE)
        editor.click("Fit to sprite")
        expect("Crate", {"asset": BOX, "width": 120})
        editor.key("ctrl+z")
        expect("Crate", {"asset": BOX, "x": 15})
        set_shape("Circle", "Radius")
        editor.key("ctrl+k")
        editor.find("SwPalette")
        editor.type("fit to sprite")
        editor.key("Return")
        circle = {"asset": BOX, "shape": "circle", "radius": 40}
        expect("Crate", circle)
        set_shape("Line")
        expect("Crate", {**circle, "shape": "line", "points": [[-16, 0], [16, 0]]})
        set_shape("Polygon")
        expect("Crate", {**circle, "shape": "polygon"})
        set_shape("Capsule", "Size")
        expect("Crate", {**circle, "shape": "capsule"})
        editor.click("One-way", "SwSwitchField")
        wait_until(lambda: rows() == ["Size", "Blocks from", "One-way angle"], "the one-way rows")

        editor.right_click(editor.locate("150,170"))
        editor.click("Add collider…")
        editor.find("already added")
        editor.click("Create new")
        expect_saved(editor, game / "colliders/crate.collider.json", stored,
                     {"width": 120, "height": 80})
        editor.right_click("Knot", TREE)
        self.assertFalse(editor.find("Fit to sprite").enabled)
        editor.key("Escape")
        self.make_edit_and_drop_materials(editor, game)

    def make_edit_and_drop_materials(self, editor: Editor, game: Path) -> None:
        def expect_material(name: str, material: str | None) -> None:
            expect_saved(editor, game / "scenes/main.scene.json",
                         lambda scene: objects_by_name(scene)[name].get("material"), material)

        wood, ice = "materials/wood.material.json", "materials/ice.material.json"
        editor.click("Knot", TREE)
        editor.click("Transform section")
        editor.click("Shape section")
        editor.click("Material", "SwPickerField")
        editor.click("New wood")
        expect_material("Knot", wood)
        self.assertEqual(editor.find("Density", "SwNumberField").text, "0.6")
        self.assertFalse(editor.find("Density", "SwNumberField").enabled)

        editor.click("Edit Density in the material")
        editor.find("Wood", "SwMaterialPage")
        editor.fill("Density", "3", "SwNumberField")
        editor.find("Custom", "SwMaterialPage")
        expect_saved(editor, game / wood, stored, {"bounciness": 0.2, "density": 3})
        editor.click("Preset", "SwPickerField")
        editor.click("Rubber", "SwPicker")
        expect_saved(editor, game / wood, stored,
                     {"friction": 0.95, "bounciness": 0.8, "density": 1.1})
        editor.key("ctrl+z")
        editor.find("Custom", "SwMaterialPage")

        editor.click("Add asset")
        editor.click("New material…")
        editor.click("New ice")
        editor.find("Ice", "SwMaterialPage")
        editor.drag(editor.point(ice, "SwAssetBrowser"), editor.point("Void", TREE))
        expect_material("Void", ice)
        editor.drag(editor.point(ice, "SwAssetBrowser"), editor.locate("Knot"))
        expect_material("Knot", ice)

    def test_layers_are_added_renamed_reordered_and_removed_in_every_file(self) -> None:
        game = self.project(
            [{"type": "collider", "name": "Wall", "x": 200, "y": 200}],
            {
                CAVE: {"objects": [{"type": "collider", "layer": "Enemy",
                                    "collides_with": ["Default", "Enemy"]}]},
                RAY: {"nodes": {"tick": {"type": "on_update", "next": {"then": "ray"}},
                                "ray": {"type": "raycast", "in": {"layers": ["Enemy"]}}}},
            },
            layers=["Default", "Enemy"],
        )
        editor = self.start(game)

        def expect(layers: str, wall: dict[str, Any], cave: dict[str, Any], ray: list[str]) -> None:
            expect_saved(editor, game / "project.json", lambda settings: (
                " ".join(settings["layers"]),
                stored(read_json(game / "scenes/main.scene.json")["objects"][0]),
                stored(read_json(game / CAVE)["objects"][0]),
                read_json(game / RAY)["nodes"]["ray"]["in"]["layers"],
            ), (layers, {"x": 200, "y": 200, **wall}, cave, ray))

        enemy = {"layer": "Enemy", "collides_with": ["Default", "Enemy"]}
        editor.click("Wall", TREE)
        editor.click("None", "SwLayersField")
        editor.click("Enemy", "SwLayersField")
        expect("Default Enemy", {"collides_with": ["Enemy"]}, enemy, ["Enemy"])
        editor.click("All", "SwLayersField")
        editor.click("Run")
        editor.click("Edit layers…", "SwLayersField")
        editor.fill("New layer", "Enemy", LIST)
        editor.find('There is a layer "Enemy" already', LIST)
        editor.fill("New layer", "Water", LIST)
        self.assertTrue(editor.find("Water", "SwLayersField").checked)
        editor.key("ctrl+z")
        editor.wait_gone("Water", "SwLayersField")
        editor.key("ctrl+y")
        expect("Default Enemy Water", {}, enemy, ["Enemy"])

        editor.fill("Name of Enemy", "", LIST)
        editor.find("A layer needs a name", LIST)
        editor.fill("Name of Enemy", "Foe", LIST)
        editor.find("Foe", "SwLayersField")
        foe = {"layer": "Foe", "collides_with": ["Default", "Foe"]}
        expect("Default Foe Water", {}, foe, ["Foe"])
        editor.key("alt+Up")
        wall = {"layer": "Default"}
        expect("Foe Default Water", wall, {"collides_with": ["Foe", "Default"]}, ["Foe"])
        editor.drag(editor.find("Reorder Foe", LIST), editor.find("Reorder Water", LIST))
        expect("Default Water Foe", {}, foe, ["Foe"])

        editor.click("Remove Foe", LIST)
        editor.find(re.compile("“Foe” is in use:\n• 1 object\n"))
        editor.click("Water", "SwPicker")
        expect("Default Water", {}, {"layer": "Water", "collides_with": ["Default"]}, [])
        editor.key("ctrl+z")
        editor.click("Remove Water", LIST)
        expect("Default Foe", {}, foe, ["Foe"])
        editor.key(*["ctrl+z"] * 5)
        expect("Default Enemy", {}, enemy, ["Enemy"])

        editor.click("Close", "SwSettingsDialog")
        editor.click("Stop")
        editor.click("Layer", "SwPickerField")
        editor.click("Enemy", "SwPicker")
        expect("Default Enemy", {"layer": "Enemy"}, enemy, ["Enemy"])
        editor.click("Layer", "SwPickerField")
        editor.click("Edit layers…", "SwPicker")
        editor.find(LIST)

    def test_two_objects_say_why_they_pass_and_a_button_fixes_it(self) -> None:
        game = self.project([
            {"type": "sprite", "name": "Hero", "x": 200, "y": 100},
            {"type": "sprite", "name": "Wall", "x": 200, "y": 300},
            {"type": "collider", "name": "Gate", "x": 500, "y": 100, "trigger": True},
        ])
        editor = self.start(game)
        card = "SwWhyCard"

        def ask() -> None:
            editor.key("ctrl+k")
            editor.find("SwPalette")
            editor.type("why do these")
            editor.key("Return")

        editor.click("Hero", TREE)
        editor.click("Wall", TREE, holding="ctrl")
        ask()
        editor.find("Hero has no collider. Wall has no collider.", card)
        editor.click("Add a collider to each", card)
        editor.find("They block each other", card)
        editor.key("ctrl+z")
        editor.find("Hero has no collider. Wall has no collider.", card)
        editor.key("ctrl+shift+z")
        editor.find("They block each other", card)

        editor.click("Gate", TREE)
        editor.wait_gone(card)
        editor.click("Hero", TREE, holding="ctrl")
        editor.find("They pass, and send events", card)
        editor.key("F5")
        editor.wait_gone(card)
        ask()
        editor.click("Make Gate solid", card)
        editor.find("They block each other", card)


if __name__ == "__main__":
    main()
