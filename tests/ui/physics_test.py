"""Joints in the scene view: a door is hung with the mouse, and swings as it was drawn."""

import math
import re
from typing import Any

from harness import EditorTest, Rect, main, wait_until
from saved_files import expect_saved, objects_by_name

WOOD, STONE, LIT_STONE = "#a05a2c", "#5e5c64", "#6a81a1"
FAN, BADGE = 56, 24  # Points from the anchor to a limit's handle, and to the world's badge.
PIVOT, LIMIT = (320, 200), 60  # The middle of the door's left side, and degrees.


def slab(name: str, x: int, y: int, width: int, height: int, color: str, *parts: Any) -> Any:
    size = {"width": width, "height": height}
    return {"type": "sprite", "id": name.lower(), "name": name, "x": x, "y": y, "color": color,
            **size, "children": [{"type": "collider", **size}, *parts]}


def turned(centre: tuple[int, int], distance: float, degrees: float) -> tuple[int, int]:
    return (round(centre[0] + distance * math.cos(math.radians(degrees))),
            round(centre[1] + distance * math.sin(math.radians(degrees))))


class PhysicsTest(EditorTest):
    def test_a_door_that_is_hung_by_hand_swings_about_its_anchor_up_to_its_limit(self) -> None:
        project = self.project([slab("Frame", 260, 200, 120, 160, STONE),
                                slab("Door", 440, 200, 240, 24, WOOD, {"type": "rigidbody"})])
        editor = self.start(project)

        def expect(**wanted: Any) -> None:
            def read(scene: Any) -> dict[str, Any]:
                hinge = objects_by_name(scene).get("Hinge", {})
                return {key: hinge.get(key) for key in wanted}

            expect_saved(editor, project / "scenes/main.scene.json", read, wanted)

        def at(point: tuple[int, int]) -> Rect:
            return editor.locate(f"{point[0]},{point[1]}")

        editor.click("Actual size")
        editor.click(at((520, 200)))
        editor.right_click(at((520, 200)))
        editor.click("Add joint…")
        editor.click("Hinge")
        editor.wait_text("Kind", "Hinge", "SwInspector")

        # Dropped a little off, it snaps to the middle of the side.
        editor.drag(at((440, 200)), at((323, 203)))
        expect(x=-120, y=None)

        x, y = at(PIVOT).center
        hint = re.compile("Body B: click a body")
        editor.click((x - BADGE, y + BADGE))
        editor.find(hint)
        editor.key("Escape")
        editor.wait_gone(hint)
        editor.click((x - BADGE, y + BADGE))
        editor.move(at((440, 100)))
        editor.wait_pixel(at((230, 150)), STONE)
        editor.move(at((230, 250)))
        editor.wait_pixel(at((230, 150)), LIT_STONE)
        editor.click(at((230, 250)))
        editor.wait_gone(hint)
        expect(body_b="frame")

        editor.click("Limit", "SwInspector")
        editor.find("Upper", "SwInspector")
        editor.drag(turned((x, y), FAN, 45), turned((x, y), 2 * FAN, LIMIT), holding="shift")
        expect(limit=True, lower=-LIMIT, upper=45)  # It measures the frame as the door sees it.

        editor.click("Kind", "SwInspector")
        editor.click("Weld")
        wait_until(lambda: [w.icon for w in editor.widgets()].count("sw-weld-symbolic") == 2,
                   "a weld's icon in the tree and the inspector")
        editor.click("Undo")

        editor.click("Play")
        editor.wait_gone("Select tool")
        for distance in (220, 120, 40):
            editor.wait_pixel(at(turned(PIVOT, distance, LIMIT)), WOOD)
        # Unhindered, it would pass the limit within a second and stay below it.
        editor.find(re.compile(r"Step (1[5-9]\d|[2-9]\d\d|\d{4,})$"))
        view = editor.find("Scene view").rect
        door = editor.capture().bounds(WOOD, view)
        assert door
        tip = turned(PIVOT, 240, LIMIT)
        right, bottom = at(turned(tip, 12, LIMIT - 90)), at(turned(tip, 12, LIMIT + 90))
        self.assertAlmostEqual(door.x + door.width, right.x, delta=6)
        self.assertAlmostEqual(door.y + door.height, bottom.y, delta=6)


if __name__ == "__main__":
    main()
