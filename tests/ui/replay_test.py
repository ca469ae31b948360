"""Tests made by playing, the Tests page, and replays that come from elsewhere."""

import json
import re

from harness import EditorTest, main, read_json, sparkwire, wait_until

PAGE, RED = "SwTestsPage", "#ff0000"
WALK = {"nodes": {
    "tick": {"type": "on_update", "next": {"then": "walk"}},
    "right": {"type": "action", "in": {"action": "right"}},
    "dx": {"type": "expression", "in": {"text": "held * 67", "held": {"from": "right.value"}}},
    "walk": {"type": "move", "in": {"dx": {"from": "dx.value"}, "collide_with_solids": True},
             "next": {"then": "note"}},
    "note": {"type": "set_variable", "in": {"name": "far", "value": {"expr": "round(owner.x)"}}},
}}
OBJECTS = [
    {"type": "sprite", "name": "Hero", "x": 100, "y": 300, "width": 32, "height": 32, "color": RED,
     "children": [{"type": "collider"}, {"type": "behavior", "graph": "walk.graph.json"}]},
    {"type": "collider", "name": "Wall", "x": 400, "y": 300},
]
RUN_RIGHT = {"steps": 77, "input": [{"step": 1, "action": "right", "value": 1}]}


class ReplayTest(EditorTest):
    def test_a_game_is_saved_as_a_test_which_an_edit_breaks_and_the_timeline_shows(self) -> None:
        project = self.project(
            OBJECTS,
            {"walk.graph.json": WALK, **{f"old{n}.replay.json": RUN_RIGHT for n in range(6)}},
            actions={"right": ["key:right"]},
            variables={"lives": {"type": "number", "value": 3}, "far": {"type": "number"}})
        editor = self.start(project, size=(1280, 720))
        editor.click("Tests")
        self.assertFalse(editor.find("Save as test…", PAGE).enabled)
        editor.click("Play")
        with editor.holding("Right"):
            editor.wait_pixel(editor.locate("378,310"), RED)
        editor.click("Save as test…", PAGE)
        editor.wait_text("Check 1", "far == 368")
        editor.wait_text("Check 2", "lives == 3")
        self.assertEqual([editor.find(f"Use check {n}").checked for n in (1, 2)], [True, False])
        editor.fill("Check 2", "lifes > 0", then="Tab")
        editor.find(re.compile("expecting \"lifes > 0\".*"))
        self.assertFalse(editor.find("Save test").enabled)
        editor.fill("Check 2", "lives > 0", then="Tab")
        editor.fill("Test name", "the <wall> & I", then="Tab")
        self.assertFalse(editor.find("Save test").enabled)
        editor.fill("Test name", "wall & I")
        editor.find("The test “wall & I” was added and passes")
        top = editor.find(PAGE).rect.y
        wait_until(lambda: editor.find("AdwToastWidget").rect.at(0, 1)[1] <= top,
                   "the toast to clear the drawer")
        editor.click("Stop")
        editor.key("ctrl+s")
        saved = project / "tests/wall & I.replay.json"
        wait_until(saved.exists, "the saved test")
        steps = read_json(saved)["steps"]
        self.assertEqual(read_json(saved)["expect"], [{"step": steps, "that": "far == 368"},
                                                      {"step": steps, "that": "lives > 0"}])
        self.assertIn("7 of 7 replays passed", sparkwire("test", project).stdout)

        editor.click("Wall", "SwObjectTree")
        editor.fill("Position X", "300", "SwInspector")
        editor.find(re.compile("Passed before the last changes.*"), PAGE)
        editor.click("Run all tests", PAGE)
        editor.find("1 of 7 failed", PAGE)
        failure = f"step {steps}: expected far == 368, but far is 268"
        page = editor.find(PAGE).rect
        wait_until(lambda: editor.find("wall & I", PAGE).rect.center[1] < page.y + page.height,
                   "the failure to be scrolled into view")
        editor.find(f"Failed: {failure}", PAGE)
        editor.click("wall & I", PAGE)
        editor.find(f"Step {steps}")
        editor.find(re.compile(f".*{failure}.*"), "SwTimelinePage")
        editor.wait_pixel(editor.locate("258,310"), RED)
        editor.click("Save as test…", "SwTimelinePage")
        editor.fill("Test name", "wall & I", then="Tab")
        editor.wait_text("Check 3", "far == 368")
        editor.wait_text("Check 4", "lives > 0")
        self.assertEqual([editor.find(f"Use check {n}").checked for n in (3, 4)], [False, True])
        editor.click("Cancel")
        editor.click("Stop")

        sent = self.folder / "bug.replay (1).json"
        sent.write_text(json.dumps({**RUN_RIGHT, "scene": "moon.scene.json"}), encoding="utf-8")
        editor.drop_files([sent], editor.locate("500,100"))
        editor.find(re.compile("Cannot open bug.*has no moon.scene.json.*"))
        sent.write_text(json.dumps(RUN_RIGHT), encoding="utf-8")
        editor.click("Tests")
        editor.click("Open replay…", PAGE)
        editor.find("Replays")
        editor.choose_file(sent)
        editor.find(re.compile(r".*bug\.replay \(1\).*"), "SwTimelinePage")
        editor.click("Stop")
        editor.double_click("old0.replay.json", "SwAssetBrowser")
        editor.find(re.compile(r".*old0\.replay.*"), "SwTimelinePage")


if __name__ == "__main__":
    main()
