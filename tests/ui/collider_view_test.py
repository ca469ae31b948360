"""Colliders in the scene view: corners, colors, one-way sides and rays."""

from typing import Any

from harness import Editor, EditorTest, Rect, main, png, read_json, wait_until

GREEN, AMBER, RED, DIM_GREEN = "#57e389", "#ffb648", "#f66151", "#4d7b5d"
GREY, PICKED, HOLLOW, WHITE = "#9a9996", "#3584e4", "#15131f", "#ffffff"
SLAB = [[0, 0], [160, 0], [160, 96], [0, 96]]


def collider(name: str, x: int, y: int, **keys: Any) -> dict[str, Any]:
    return {"type": "collider", "name": name, "x": x, "y": y, **keys}


def around(editor: Editor, point: str, across: int = 4, down: int = 4) -> Rect:
    x, y = editor.locate(point).center
    return Rect(x - across, y - down, 2 * across + 1, 2 * down + 1)


def wait_color(editor: Editor, point: str, color: str, is_there: bool = True) -> None:
    area = around(editor, point)
    wait_until(lambda: bool(editor.capture().count(color, area, tolerance=32)) == is_there,
               f"{color} to {'come' if is_there else 'go'} at {point}")


class ColliderViewTest(EditorTest):
    def test_corners_are_edited_with_the_mouse_and_with_the_keys_alone(self) -> None:
        asset = {"type": "collider", "shape": "polygon", "points": SLAB}
        project = self.project(
            [{"name": "Mirror", "x": 480, "y": 160, "scale_x": -2, "children": [
                {"asset": "colliders/slab.collider.json", "name": "Slab"}]},
             collider("Wire", 600, 400, shape="line", points=[[-40, 40], [100, 40]])],
            files={"colliders/slab.collider.json": asset},
        )
        editor = self.start(project)

        def saved() -> list[Any]:
            editor.key("ctrl+s")
            return list(read_json(project / "scenes/main.scene.json")["objects"])

        def expect(points: Any) -> None:
            wait_until(lambda: bool(saved()[0]["children"][0].get("points") == points),
                       lambda: f"{points}, not {saved()[0]}")

        editor.click("Snap to grid")
        editor.click(editor.locate("320,160"))
        for corner in ("480,160", "160,160", "160,256", "480,256"):
            editor.wait_pixel(editor.locate(corner), HOLLOW)
        editor.click(editor.locate("160,256"))
        editor.wait_pixel(editor.locate("160,256"), PICKED)
        editor.drag(editor.locate("160,256"), editor.locate("96,320"))
        dragged = [[0, 0], [160, 0], [192, 160], [0, 96]]
        expect(dragged)

        editor.press(editor.locate("96,320"))
        editor.glide(editor.locate("208,400"))
        editor.wait_pixel(editor.locate("208,400"), PICKED)
        editor.key("Escape")
        editor.release()
        editor.wait_pixel(editor.locate("96,320"), PICKED)

        editor.double_click(editor.locate("320,160"))
        editor.wait_pixel(editor.locate("320,160"), PICKED)
        expect([[0, 0], [80, 0], *dragged[1:]])
        editor.key("ctrl+z")
        expect(dragged)
        self.assertEqual(editor.capture().count(PICKED, around(editor, "160,160", 8, 8)), 0)

        editor.right_click(editor.locate("96,320"))
        editor.click("Delete point")
        expect([[0, 0], [160, 0], [0, 96]])
        editor.click(editor.locate("160,160"))
        editor.key("Delete")
        editor.find("A polygon needs at least three points")
        editor.click(editor.locate("400,190"))
        editor.wait_pixel(editor.locate("160,160"), HOLLOW)

        editor.key("n", "i", "Up", "Up", "shift+Left")
        expect([[0, 0], [88, -2], [160, 0], [0, 96]])
        editor.key("shift+n", "Delete")
        expect([[88, -2], [160, 0], [0, 96]])
        editor.key("Delete")
        wait_until(lambda: not saved()[0].get("children"), "the collider to go")
        self.assertEqual(read_json(project / "colliders/slab.collider.json"), asset)

        editor.click("Wire", within="SwObjectTree")
        editor.key("n", "shift+F10")
        editor.click("Delete point")
        editor.find("A line needs at least two points")
        editor.key("Escape")
        editor.wait_pixel(editor.locate("560,440"), HOLLOW)

    def test_outlines_sides_and_rays_show_while_editing_and_never_in_play(self) -> None:
        def ray(y: int) -> dict[str, Any]:
            return {"from_x": 100, "from_y": y, "dir_x": 1, "length": 600}

        graph = {"nodes": {
            "go": {"type": "on_update", "next": {"then": "held"}},
            "jump": {"type": "action", "in": {"action": "jump"}},
            "held": {"type": "branch", "in": {"condition": {"from": "jump.down"}},
                     "next": {"false": "hit"}},
            "hit": {"type": "raycast", "in": ray(420), "next": {"then": "all"}},
            "all": {"type": "raycast_all", "in": ray(450), "next": {"then": "miss"}},
            "miss": {"type": "raycast", "in": ray(510)},
        }}
        project = self.project(
            [collider("Pill", 100, 100, shape="capsule", width=64, height=96),
             collider("Zone", 230, 100, shape="circle", radius=40, trigger=True),
             collider("Bow", 360, 100, shape="polygon",
                      points=[[-40, -40], [40, 40], [40, -40], [-40, 40]]),
             collider("Bare", 500, 100, shape="frame", frame="art/a.png#a"),
             collider("Lost", 660, 100, shape="frame", width=100),
             collider("Off", 820, 100, width=80, height=80, enabled=False),
             collider("Ledge", 200, 280, width=200, height=40, one_way=True),
             collider("Hung", 500, 260, shape="polygon", scale_y=-1, one_way=True,
                      points=[[-100, -20], [100, -20], [0, 40]]),
             collider("Gate", 800, 280, shape="line", rotation=90, one_way=True,
                      points=[[-80, -40], [80, -40]]),
             collider("Near", 320, 435, width=40, height=90),
             collider("Far", 520, 435, width=40, height=90),
             {"type": "behavior", "graph": "behaviors/cast.graph.json"}],
            files={"behaviors/cast.graph.json": graph, "art/a.png": png(90, 60, WHITE),
                   "art/a.png.json": {"frames": {"a": {"rect": [0, 0, 90, 60]}}}},
        )
        editor = self.start(project)
        for point, color in (("132,100", GREEN), ("270,100", AMBER), ("400,100", RED),
                             ("545,100", RED), ("710,100", RED), ("860,100", DIM_GREEN)):
            wait_color(editor, point, color)
        wait_color(editor, "860,100", GREEN, False)
        editor.move(editor.locate("400,100"))
        wait_until(lambda: "crosses" in editor.find("Scene view").tooltip, "the reason")

        def thickness(point: str, is_upright: bool = False) -> int:
            area = around(editor, point, *((6, 0) if is_upright else (0, 6)))
            return editor.capture().count(GREEN, area, tolerance=80)

        for thick in (thickness("140,260"), thickness("440,280"), thickness("840,230", True)):
            self.assertIn(thick, (4, 5, 6))
        self.assertIn(thickness("140,300"), (1, 2))

        x, y = editor.locate("200,260").center
        self.assertNotEqual(editor.pixel((x + 2, y - 14)), editor.pixel((x + 2, y + 8)))
        arrow, degrees = Rect(x - 2, y - 40, 5, 10), Rect(x - 15, y - 78, 30, 16)
        self.assertEqual(editor.capture().count(GREEN, arrow, tolerance=32), 0)
        editor.click(editor.locate("Ledge"))
        wait_until(lambda: editor.capture().count(GREEN, arrow, tolerance=80) >= 10, "the arrow")
        self.assertGreater(editor.capture().count("#abf1c4", degrees, tolerance=32), 10)

        editor.click(editor.locate("132,110"))
        editor.drag(editor.locate("100,148"), editor.locate("100,188"))
        wait_color(editor, "124,177", GREEN)

        editor.click("Run")
        for point, color in (("200,420", GREEN), ("400,450", GREEN), ("650,510", GREY)):
            wait_color(editor, point, color)
        for point, color in (("400,420", GREEN), ("600,450", GREEN), ("750,510", GREY)):
            wait_color(editor, point, color, False)
        with editor.holding("space"):
            wait_color(editor, "200,420", GREEN, False)
        editor.click("Stop")

        editor.click(editor.locate("Ledge"))
        editor.key("F5")
        editor.wait_gone("Select tool")
        view = editor.find("Scene view").rect
        view = view._replace(width=editor.find("Physics debug view").rect.x - view.x)
        wait_until(lambda: not any(editor.capture().count(color, view, tolerance=32)
                                   for color in (GREEN, AMBER, RED, GREY, WHITE)), "a bare game")
        editor.key("ctrl+d", "Delete")
        editor.click("Stop")
        editor.find("Select tool")
        self.assertEqual([editor.has(name, "SwObjectTree") for name in ("Ledge", "Ledge 2")],
                         [True, False])
        editor.key("Delete")
        editor.wait_gone("Ledge", "SwObjectTree")


if __name__ == "__main__":
    main()
