"""Prefabs in the editor: what an override adds can be used, and a run keeps what it spawned."""

from harness import EditorTest, main, read_json, wait_until

SQUARE = {"type": "sprite", "width": 40, "height": 40}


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
        editor.click("Stop")
        editor.key("ctrl+s")
        wait_until(lambda: len(read_json(scene)["objects"]) == 3, "the spawned car")
        placed, _, spawned = read_json(scene)["objects"]
        self.assertEqual(placed["overrides"], {"roof": {"color": "#00ff00"}})
        self.assertEqual(spawned, {**spawn, "id": spawned["id"]})
        editor.key("ctrl+z")
        editor.key("ctrl+z")
        editor.wait_pixel(editor.locate("210,250"), "#0000ff")


if __name__ == "__main__":
    main()
