"""The scene view, with real clicks, drags and drops."""

from typing import Any

from harness import EditorTest, main, png, read_json, wait_until
from saved_files import expect_saved, objects_by_name, outline

RED, GREEN, BLUE = "#ff0000", "#00ff00", "#0000ff"
SQUARE = {"type": "sprite", "width": 80, "height": 80}


class SceneViewTest(EditorTest):
    def test_a_scene_is_arranged_with_the_mouse_and_played_without_symbols(self) -> None:
        project = self.project(
            [
                {"type": "sprite", "name": "Hero", "x": 200, "y": 200, "picture": "art/hero.png",
                 "children": [{"type": "collider", "name": "Body", "width": 128, "height": 128},
                              {"type": "rigidbody", "motion": "static"}]},
                {"type": "collider", "name": "Exit", "x": 750, "y": 150, "shape": "circle",
                 "radius": 60, "trigger": True},
            ],
            files={"art/hero.png": png(128, 128, RED)},
        )
        editor = self.start(project)

        def saved() -> list[Any]:
            editor.key("ctrl+s")
            return list(read_json(project / "scenes/main.scene.json")["objects"])

        editor.wait_pixel(editor.locate("170,245"), RED, tolerance=24)
        editor.drag(editor.locate("170,245"), editor.locate("370,245"))
        editor.wait_pixel(editor.locate("370,245"), RED, tolerance=24)
        wait_until(lambda: abs(saved()[0]["x"] - 400) <= 3, "the moved hero")

        editor.press(editor.locate("370,245"))
        editor.glide(editor.locate("370,445"))
        editor.wait_pixel(editor.locate("370,445"), RED, tolerance=24)
        editor.key("Escape")
        editor.release()
        editor.wait_pixel(editor.locate("370,245"), RED, tolerance=24)

        editor.click(editor.locate("Exit"))
        editor.drag(editor.locate("810,150"), editor.locate("850,150"))
        wait_until(lambda: abs(saved()[1]["radius"] - 100) <= 3, "the wider circle")
        for name in ("Gate", "Exit"):
            editor.click(editor.locate("750,230"))
            editor.key("F2")
            editor.fill("New name", name, "SwObjectTree")
            wait_until(lambda: saved()[1]["name"] == name, "the name typed after F2 in the scene")
        editor.click(editor.locate("750,230"))

        dropped = project.parent / "crate.png"
        dropped.write_bytes(png(64, 64, "#0000ff"))
        editor.drop_files([dropped], editor.locate("600,400"))
        editor.wait_pixel(editor.locate("600,400"), "#0000ff", tolerance=24)
        wait_until(lambda: saved()[-1].get("picture") == "art/crate.png", "the imported picture")

        width = editor.locate("Hero").width
        editor.wheel(editor.locate("Hero"), 1)
        wait_until(lambda: editor.locate("Hero").width != width, "another zoom")
        editor.click("Fit the game’s frame")
        wait_until(lambda: editor.locate("Hero").width == width, "the fitted view")

        editor.click("Play")
        editor.wait_gone("Select tool")
        editor.wait_pixel(editor.locate("Hero/Body"), RED)

    def test_it_draws_with_gles_alone_and_frames_pans_and_turns_a_selection(self) -> None:
        project = self.project(
            [{"type": "sprite", "name": name, "x": x, "y": 200, "picture": "art/red.png"}
             for name, x in (("Hero", 200), ("Twin", 280))],
            files={"art/red.png": png(64, 64, RED),
                   "colliders/box.collider.json": {"type": "collider"}},
        )
        editor = self.start(project, environment={"GDK_DEBUG": "gl-gles"})
        editor.wait_pixel(editor.locate("Hero"), RED, tolerance=24)
        self.assertTrue(editor.find("Scene view").focused)

        editor.click("Hero", within="SwObjectTree")
        editor.key("f")
        wait_until(lambda: editor.locate("Hero").width == 4 * 64, "the framed hero")

        editor.click(editor.locate("Twin"), holding="shift")
        editor.find("2 objects")
        x, y = editor.locate("Hero").center
        editor.drag((x, y), (x - 100, y), holding="space")
        wait_until(lambda: abs(editor.locate("Hero").center[0] - (x - 100)) <= 1, "the panned view")

        editor.key("e")
        editor.drag(editor.locate("280,200"), editor.locate("242,240"), holding="shift")
        editor.key("Home")
        editor.drag("colliders/box.collider.json", editor.locate("Hero"))
        editor.locate("Hero/Collider")
        editor.key("ctrl+s")
        scene = project / "scenes/main.scene.json"
        wait_until(lambda: "children" in read_json(scene)["objects"][0], "the saved collider")
        self.assertEqual([(o["x"], o["y"], o["rotation"]) for o in read_json(scene)["objects"]],
                         [(240, 160, 90), (240, 240, 90)])

        editor.key("shift+F10")
        editor.find("GtkPopoverMenu")

    def test_objects_are_ordered_lined_up_grouped_and_copied_into_a_prefab(self) -> None:
        project = self.project(
            [{**SQUARE, "name": "Red", "x": 200, "y": 200, "color": RED},
             {**SQUARE, "name": "Blue", "x": 240, "y": 240, "color": BLUE, "z": 2},
             {"asset": "car.prefab.json", "x": 700, "y": 400}],
            files={"car.prefab.json": {"name": "Car", "children": [
                {**SQUARE, "id": "roof", "name": "Roof", "color": GREEN}]}},
        )
        scene = project / "scenes/main.scene.json"
        editor = self.start(project)

        def shows(point: str, color: str) -> None:
            editor.wait_pixel(editor.locate(point), color, tolerance=24)

        editor.click(editor.locate("180,180"))
        for key, color in (("bracketright", RED), ("braceleft", BLUE), ("braceright", RED)):
            editor.key(f"ctrl+{key}")
            shows("220,220", color)
        editor.drag(editor.locate("180,180"), editor.locate("480,180"), holding="alt")
        shows("500,200", RED)
        editor.click(editor.locate("260,260"), holding="shift")
        editor.right_click(editor.locate("260,260"))
        editor.click("Align")
        editor.click("Align bottom")
        shows("500,270", RED)
        editor.key("ctrl+g")
        expect_saved(editor, scene, outline, "Red Group(Blue Red 2) ")
        editor.key("ctrl+x")
        expect_saved(editor, scene, outline, "Red ")
        editor.key("ctrl+shift+v")
        shows("500,270", RED)
        editor.key("ctrl+shift+g")
        expect_saved(editor, scene, outline, "Red  Blue Red 2")

        editor.double_click(editor.locate("690,390"))
        wait_until(lambda: editor.find("Roof", "SwObjectTree").selected, "the inner object")
        editor.key("shift+Right", "ctrl+c")
        expect_saved(editor, scene, lambda saved: saved["objects"][1].get("overrides"),
                     {"roof": {"x": 16}})
        editor.move(editor.locate("200,450"))
        editor.key("ctrl+v")
        shows("200,450", GREEN)

        editor.click(editor.locate("260,260"))
        editor.key("ctrl+c")
        editor.click("Car", "SwObjectTree")
        editor.key("ctrl+k")
        editor.type("Open prefab")
        editor.key("Return")
        editor.wait_gone("Blue", "SwObjectTree")
        editor.click("Car", "SwObjectTree")
        editor.key("ctrl+v")
        expect_saved(editor, project / "car.prefab.json",
                     lambda saved: objects_by_name(saved).get("Blue", {}).get("x"), 240)

    def test_a_tilemap_is_picked_by_its_cells_framed_and_given_a_neighbour(self) -> None:
        project = self.project(
            [{"type": "tilemap", "name": "Ground", "cell_width": 64, "cell_height": 64,
              "first_column": 2, "first_row": 2, "tiles": ["art/tile.png"], "rows": ["1 . 1"]}],
            files={"art/tile.png": png(64, 64, RED)},
        )
        editor = self.start(project)
        editor.wait_pixel(editor.locate("160,160"), RED, tolerance=48)
        editor.click(editor.locate("160,160"))
        editor.find("Cell size", within="SwInspector")
        editor.click(editor.locate("224,160"))
        editor.wait_gone("Cell size", within="SwInspector")

        def width() -> int:
            return editor.locate("320,160").center[0] - editor.locate("128,160").center[0]

        before = width()
        editor.click(editor.locate("288,160"))
        editor.find("Cell size", within="SwInspector")
        editor.key("f")
        wait_until(lambda: width() > 1.5 * before, "the framed map")
        editor.wait_pixel(editor.locate("300,170"), RED, tolerance=48)

        editor.right_click("Ground", within="SwObjectTree")
        editor.click("Add more")
        editor.click("Add tilemap")
        editor.find("Tilemap", within="SwObjectTree")
        editor.key("ctrl+s")
        scene = project / "scenes/main.scene.json"
        wait_until(lambda: len(read_json(scene)["objects"]) == 2, "the second layer")
        self.assertNotIn("x", read_json(scene)["objects"][1])


if __name__ == "__main__":
    main()
