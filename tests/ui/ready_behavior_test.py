"""A hero that runs, without wiring anything."""

import math
import re

from harness import EditorTest, main, wait_until

TREE = "SwObjectTree"


class ReadyBehaviorTest(EditorTest):
    def test_a_sprite_with_platformer_is_playable_and_one_undo_takes_it_back(self) -> None:
        floor = {"name": "Floor", "x": 300, "y": 300, "children": [
            {"type": "collider", "width": 4000, "height": 20},
            {"type": "collider", "width": 20, "height": 200}]}
        project = self.project([{"type": "sprite", "name": "Hero", "x": 100, "y": 200}, floor],
                               files={"behaviors/old_platformer.graph.json": b"{}"})
        editor = self.start(project)
        editor.right_click("Hero", TREE)
        editor.click("Add behavior…")
        editor.find("Create new")
        editor.type("kicks off")
        editor.wait_gone(re.compile("old.platformer", re.IGNORECASE), "SwPicker")
        editor.find("Platformer", "SwPicker")
        editor.key("ctrl+a")
        editor.type("platformer")
        # Rows that come to lie under a resting pointer do not take the choice from the search.
        editor.move(re.compile("old.platformer", re.IGNORECASE), "SwPicker")
        editor.key("BackSpace", "r")
        editor.find(re.compile("old.platformer", re.IGNORECASE), "SwPicker")
        editor.key("Return")
        editor.find("Behavior on Hero")
        editor.find("coyote_time", "SwInspector")
        self.assertFalse(editor.has("velocity_x", "SwInspector"))

        corner = editor.locate("274,274").center
        editor.click("Run")
        editor.find("Internal variables", "SwInspector")
        with editor.holding("Right"):
            wait_until(lambda: math.dist(editor.locate("Hero").center, corner) < 3,
                       "the hero to fall, and run up to the wall")
        editor.click("Stop")
        editor.wait_gone("Internal variables")

        editor.key("ctrl+z")  # The run.
        editor.key("ctrl+z")
        editor.wait_gone("Character", TREE)
        self.assertNotIn("•", editor.find("SwWindow").text)

        editor.right_click("Hero", TREE)
        editor.click("Add behavior…")
        editor.find("Create new")
        editor.type("Rules")
        editor.key("Return")
        editor.find("rules.graph", "SwGraphView")

        editor.click("Hero", TREE)
        for key, has_copies in (("Escape", False), ("Return", True)):
            editor.key("ctrl+shift+d")
            editor.find("Columns")
            editor.type("2")
            editor.locate("Hero 6")
            self.assertIsNone(editor.locate_now("Hero 7"))
            editor.key(key)
            editor.wait_gone("Columns")
            self.assertEqual(editor.locate_now("Hero 6") is not None, has_copies)
        editor.key("ctrl+z")
        editor.wait_gone("Hero 2", TREE)
        editor.find("rules.graph", "SwGraphView")


if __name__ == "__main__":
    main()
