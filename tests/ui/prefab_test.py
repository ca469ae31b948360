"""Prefabs in the editor: overrides, making and applying, their tabs, and live objects."""

import re

from harness import EditorTest, main, png, read_json, wait_until

SQUARE = {"type": "sprite", "width": 40, "height": 40}
PANE = "SwInspector"
OFFER = "SwKeepList"
TABS = "SwSceneTabs"
TREE = "SwObjectTree"


class PrefabTest(EditorTest):
    def test_overrides_show_and_a_run_keeps_its_spawn_as_a_placement(self) -> None:
        flag = {**SQUARE, "id": "flag", "name": "Flag", "y": -60, "color": "#0000ff"}
        spawn = {"asset": "car.prefab.json", "x": 600, "y": 300}
        project = self.project(
            [
                {"asset": "car.prefab.json", "x": 200, "y": 300,
                 "overrides": {"roof": {"color": "#00ff00", "children": [flag]}}},
                {"type": "behavior", "name": "Maker", "graph": "maker.graph.json"},
            ],
            files={
                "car.prefab.json": {"name": "Car", "children": [
                    {**SQUARE, "id": "roof", "name": "Roof", "color": "#ff0000"}]},
                "maker.graph.json": {"nodes": {
                    "start": {"type": "on_start", "next": {"then": "make"}},
                    "make": {"type": "spawn", "in": spawn}}},
            },
        )
        scene = project / "scenes/main.scene.json"
        editor = self.start(project)
        editor.wait_pixel(editor.locate("210,310"), "#00ff00")
        editor.click(editor.locate("210,250"))
        editor.find("Sprite in Roof", within="SwInspector")
        editor.key("Delete")
        editor.click("Run")
        editor.wait_pixel(editor.locate("610,310"), "#ff0000")
        editor.click(editor.locate("610,310"))
        editor.find("Sprite in Car", PANE)
        editor.right_click(editor.locate("610,310"))
        editor.find("Add group")
        editor.key("Escape")
        editor.click("Stop")
        editor.key("ctrl+s")
        wait_until(lambda: len(read_json(scene)["objects"]) == 3, "the spawned car")
        placed, _, spawned = read_json(scene)["objects"]
        self.assertEqual(placed["overrides"], {"roof": {"color": "#00ff00"}})
        self.assertEqual(spawned, {**spawn, "id": spawned["id"]})
        editor.key("ctrl+z")
        editor.key("ctrl+z")
        editor.wait_pixel(editor.locate("210,250"), "#0000ff")

    def test_a_prefab_is_made_overridden_applied_opened_and_unpacked(self) -> None:
        lamp = {**SQUARE, "id": "lamp", "name": "Lamp", "y": -60, "color": "#ff0000"}
        project = self.project([{**SQUARE, "id": "post", "name": "Post", "x": 200, "y": 300,
                                 "children": [lamp]}])
        scene, prefab = project / "scenes/main.scene.json", project / "prefabs/post.prefab.json"
        editor = self.start(project)
        editor.right_click("Post", within=TREE)
        editor.click("Make prefab")
        editor.find("Placed once", PANE)
        editor.key("ctrl+d")
        editor.fill("Position X", "500", PANE)
        editor.find("Placed 2 times", PANE)

        editor.double_click(editor.locate("510,250"))
        editor.find("Sprite in Post 2", PANE)
        editor.fill("Color", "#00ff00", PANE)
        editor.fill("Position Y", "-120", PANE)
        editor.find("Placed 2 times · 2 overrides", PANE)
        editor.wait_pixel(editor.locate("510,190"), "#00ff00")
        editor.fill("Color", "#00ff00", PANE)
        editor.key("shift+Tab", "shift+Tab", "Return")
        editor.find("Apply to post.prefab")
        editor.key("Return")
        editor.wait_pixel(editor.locate("210,250"), "#00ff00")
        editor.click("Revert overrides…", PANE)
        editor.find("Lamp: Position Y")
        editor.click("Lamp: Position Y")
        editor.wait_pixel(editor.locate("510,250"), "#00ff00")

        editor.click("Edit the asset", PANE)
        editor.find("Sprite in Post", PANE)
        editor.fill("Color", "#0000ff", PANE)
        editor.wait_pixel(editor.locate("10,-50"), "#0000ff")
        editor.click("Post", TREE)
        editor.key("Delete")
        editor.find("Changes reach every placement", PANE)
        first_tab = editor.find("main.scene", TABS).rect
        editor.drag(editor.find("post.prefab", TABS), first_tab.at(0.1, 0.5))
        editor.click("main.scene", TABS)
        editor.find("Sprite in Post 2", PANE)
        editor.wait_pixel(editor.locate("210,250"), "#0000ff")
        editor.click("Post 2", TREE)
        editor.click("Unpack", PANE)
        editor.key("ctrl+s")
        wait_until(lambda: "children" in read_json(scene)["objects"][-1] and prefab.exists(),
                   "the unpacked post")
        placed, unpacked = read_json(scene)["objects"]
        self.assertEqual(placed, {"id": "post", "asset": "prefabs/post.prefab.json",
                                  "x": 200, "y": 300})
        self.assertEqual(unpacked["children"], [{**lamp, "color": "#0000ff"}])
        self.assertEqual(read_json(prefab)["children"], unpacked["children"])

        editor.click("post.prefab", TABS)
        editor.key("ctrl+q")
        editor.wait_for_exit()
        editor.launch(project)
        editor.find("Close post.prefab", TABS)
        self.assertLess(editor.find("post.prefab", TABS).rect.x,
                        editor.find("main.scene", TABS).rect.x)
        editor.click("Play")
        editor.find("Post 2", TREE)

    def test_a_tilemap_prefab_has_a_thumbnail_and_opens_in_sight(self) -> None:
        floor = {"type": "tilemap", "name": "Floor", "tiles": ["tile.png"], "first_row": 100,
                 "rows": ["1 1 1 1", "1 1 1 1"]}
        editor = self.start(self.project(
            [{"asset": "floor.prefab.json"}],
            files={"floor.prefab.json": floor, "tile.png": png(16, 16, "#ff00ff")}))
        editor.click("Floor", TREE)
        editor.find("Placed once", PANE)
        thumbnail = editor.find("SwThumbnail", PANE).rect
        wait_until(lambda: editor.capture().count("#ff00ff", thumbnail) > 200, "the thumbnail")
        editor.click("Edit the asset", PANE)
        editor.find("Changes reach every placement", PANE)
        editor.wait_pixel(editor.locate("24,1608"), "#ff00ff")

    def test_play_shows_live_values_and_keeps_only_what_it_is_told_to(self) -> None:
        walker = {"type": "behavior", "graph": "walk.graph.json"}
        spawn = {"asset": "bug.prefab.json", "x": 600, "y": 300}
        project = self.project(
            [
                {**walker, "id": "a", "name": "First", "variables": {"speed": 5}},
                {**walker, "id": "b", "name": "Second"},
                {"type": "behavior", "name": "Maker", "graph": "maker.graph.json"},
            ],
            files={
                "bug.prefab.json": {**SQUARE, "name": "Bug", "color": "#ff0000"},
                "walk.graph.json": {
                    "variables": {"speed": {"type": "number", "value": 1},
                                  "far": {"type": "number"}},
                    "nodes": {"tick": {"type": "on_update", "next": {"then": "go"}},
                              "go": {"type": "set_variable",
                                     "in": {"name": "far", "value": {"expr": "far + speed"}}}}},
                "maker.graph.json": {"nodes": {
                    "start": {"type": "on_start", "next": {"then": "make"}},
                    "make": {"type": "spawn", "in": spawn}}},
            },
        )
        scene = project / "scenes/main.scene.json"
        editor = self.start(project)
        editor.click("First", TREE)
        editor.click("Apply speed to the asset…", PANE)
        editor.click("Apply to walk.graph")
        with editor.holding("ctrl"):
            editor.click("Second", TREE)
        editor.find("2 objects", PANE)
        editor.wait_text("speed", "5", PANE)

        def far() -> float:
            return float(next(w.text for w in editor.find_all("far", PANE) if w.editable) or 0)

        editor.click("Play")
        editor.find("Changes end with Play", PANE)
        editor.click("bug.prefab.json", "SwAssetBrowser")
        editor.find("Asset edits outlast Play", PANE)
        editor.click("First", TREE)
        editor.click("Second", TREE, holding="ctrl")
        editor.find("2 objects", PANE)
        wait_until(lambda: far() > 100, "the live variable")
        editor.fill("speed", "-7", PANE)
        wait_until(lambda: far() < 0, "walking back")
        editor.find("2 changes end with Play", PANE)
        editor.click("Keep changes", PANE)
        x, y = editor.point(next(w for w in editor.find_all("speed", PANE) if w.editable))
        editor.click("First", TREE)
        editor.click("Second", TREE, holding="ctrl")
        editor.press((x, y))
        editor.glide((x + 60, y))
        wait_until(lambda: far() > 0, "the dragged speed")
        editor.key("Escape")
        editor.release()
        wait_until(lambda: far() < 0, "the speed from before the drag")
        editor.find("Changes end with Play", PANE)
        editor.type("9")
        editor.key("Return")
        editor.click("Bug", TREE)
        editor.fill("Color", "#00ff00", PANE)
        editor.wait_pixel(editor.locate("610,310"), "#00ff00")
        editor.click("Stop")
        editor.find(re.compile("Select an object"), PANE)
        editor.find("-7 → 9", OFFER)
        editor.find("Not kept: the game spawned this object", OFFER)
        editor.key("ctrl+s")
        wait_until(lambda: "variables" in read_json(scene)["objects"][1], "the kept change")
        self.assertEqual([each.get("variables") for each in read_json(scene)["objects"]],
                         [{"speed": -7}, {"speed": -7}, None])
        self.assertEqual(read_json(project / "bug.prefab.json")["color"], "#ff0000")

        editor.key("F5")
        editor.wait_gone(OFFER)
        editor.click("Stop")
        editor.click("Keep speed of First", OFFER)
        editor.click("Keep ticked changes from Play", OFFER)
        editor.wait_gone(OFFER)
        editor.key("ctrl+s")
        wait_until(lambda: read_json(scene)["objects"][1]["variables"] == {"speed": 9}, "the tick")
        self.assertEqual(read_json(scene)["objects"][0]["variables"], {"speed": -7})

        editor.click("Play")
        editor.click("Second", TREE)
        editor.fill("speed", "4", PANE)
        editor.click("Stop")
        editor.click("Tick all changes from Play, or none", OFFER)
        wait_until(lambda: not editor.find("Keep speed of Second", OFFER).checked, "no tick")
        editor.click("Discard changes from Play", OFFER)
        editor.wait_gone(OFFER)

        editor.click("Play")
        editor.click("First", TREE)
        editor.fill("speed", "3", PANE)
        editor.key("ctrl+q")
        editor.find(re.compile("Saving keeps the 1 ticked change from Play"))
        editor.click("Save")
        editor.wait_for_exit()
        self.assertEqual(read_json(scene)["objects"][0]["variables"], {"speed": 3})


if __name__ == "__main__":
    main()
