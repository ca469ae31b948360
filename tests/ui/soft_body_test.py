"""A sprite is made soft, given springs and a pin with the mouse, and relaxed."""

import re
from typing import Any

from harness import EditorTest, Rect, main, wait_until
from saved_files import expect_saved, objects_by_name

JELLY, SPRING = "#c061cb", "#ffe27a"


class SoftBodyTest(EditorTest):
    def test_a_jelly_gets_springs_and_a_pin_by_hand_and_relaxes_in_one_step(self) -> None:
        project = self.project([
            {"type": "collider", "name": "Floor", "x": 320, "y": 320, "width": 600, "height": 40},
            {"type": "sprite", "name": "Jelly", "x": 320, "y": 160, "width": 160, "height": 160,
             "color": JELLY, "children": [{"type": "rigidbody"}]}])
        editor = self.start(project)

        def expect(name: str, **wanted: Any) -> None:
            def read(scene: Any) -> dict[str, Any]:
                found = objects_by_name(scene).get(name, {})
                return {key: found.get(key) for key in wanted}

            expect_saved(editor, project / "scenes/main.scene.json", read, wanted)

        def at(x: int, y: int) -> Rect:
            return editor.locate(f"{x},{y}")

        editor.click("Actual size")
        editor.right_click(at(280, 200))
        editor.click("Make soft")
        editor.wait_text("Shape", "Box", "SwInspector")

        # Its points are numbered clockwise from the top left corner, four to a side.
        hint = re.compile("Drag from point to point")
        editor.click("Draw springs")
        editor.find(hint)
        editor.drag(at(240, 80), at(400, 240))
        editor.click(at(240, 200))
        editor.click(at(400, 200))
        expect("Softbody", springs=[[0, 8], [13, 7]])
        editor.wait_pixel(at(280, 120), SPRING, tolerance=60)
        editor.click(at(280, 120))
        expect("Softbody", springs=[[13, 7]])
        editor.key("Escape")
        editor.wait_gone(hint)

        self.assertFalse(editor.has("Edit Springs"))
        editor.click("Advanced section")
        editor.click("Edit Pinned points")
        editor.key("Right", "Right", "Return")
        expect("Softbody", pinned_points=[1])
        editor.wait_text("Edit Pinned points", "Point 1")
        editor.click("Clear Pinned points")
        expect("Softbody", pinned_points=None)
        editor.click("Select tool")

        editor.click("Relax")
        editor.wait_pixel(at(290, 290), JELLY)
        wait_until(lambda: editor.find("Unrelax").enabled, "a relaxed body")
        editor.click("Undo")
        editor.wait_pixel(at(290, 100), JELLY)
        expect("Jelly", y=160)
        expect("Softbody", start_points=None, springs=[[13, 7]])

        # The name field stands in for the drawing program.
        editor.fill("Name", "0,0 200,0 100,120", "SwInspector", then="ctrl+a")
        editor.key("ctrl+c", "Escape")
        editor.click("Paste SVG outline")
        expect("Softbody", shape="polygon", points=[[-100, -60], [100, -60], [0, 60]])


if __name__ == "__main__":
    main()
