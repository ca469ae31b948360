"""Small scenes that show how the scene view draws one thing."""

import re
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator, Optional

from harness import Editor, Rect, make_project, png

from .album import keep


def collider(name: str, x: int, y: int, **keys: Any) -> dict[str, Any]:
    return {"type": "collider", "name": name, "x": x, "y": y, **keys}


@contextmanager
def close_up(
    folder: Path, objects: list[Any], height: int, files: Optional[dict[str, Any]] = None
) -> Iterator[Editor]:
    """Shows a scene, and at the end saves its first 720 by `height` pixels at scale 2, under the
    folder's name. They lie inside the game's frame, away from its border and its label."""
    stage = {"name": "Stage", "x": 40, "y": 40, "children": objects}
    project = make_project(folder, [stage], files, width=800, height=height + 80)
    with Editor(project, size=(1440, 900), scale=2) as editor:
        editor.click("Actual size")
        editor.click("Show grid")
        yield editor
        x, y = editor.locate("40,40").center
        keep(editor, folder.name, Rect(x, y, 2 * 720, 2 * height))


def shapes(scratch: Path) -> None:
    outline = [[32, 0], [64, 28], [52, 72], [12, 72], [0, 28]]

    def gem(x: int, y: int) -> str:
        is_inside = all((bx - ax) * (y + 0.5 - ay) > (by - ay) * (x + 0.5 - ax)
                        for (ax, ay), (bx, by) in zip(outline, outline[1:] + outline[:1]))
        return ("#7a4aa8" if x < 32 else "#613a8a") if is_inside else "#00000000"

    objects = [
        collider("Box", 50, 60, width=64, height=64),
        collider("Circle", 138, 60, shape="circle", radius=34),
        collider("Capsule", 218, 60, shape="capsule", width=44, height=84),
        collider("Polygon", 300, 60, shape="polygon",
                 points=[[-34, -36], [0, -20], [34, -36], [34, 16], [0, 38], [-34, 16]]),
        {"type": "sprite", "x": 388, "y": 60, "picture": "art/gem.png#gem"},
        collider("Frame", 388, 60, shape="frame", frame="art/gem.png#gem"),
        collider("Line", 478, 60, shape="line",
                 points=[[-36, 30], [-20, -30], [18, -22], [34, 30]]),
        collider("Trigger", 574, 60, width=64, height=64, trigger=True),
        collider("Broken", 668, 60, shape="polygon",
                 points=[[-34, -32], [34, 32], [-34, 32], [4, -32]]),
    ]
    frames = {"frames": {"gem": {"rect": [0, 0, 64, 72], "outlines": [outline]}}}
    files = {"art/gem.png": png(64, 72, gem), "art/gem.png.json": frames}
    with close_up(scratch / "shapes", objects, 120, files) as editor:
        editor.locate("Stage/Broken")


def corners(scratch: Path) -> None:
    points = [[-300, 70], [-300, -40], [-210, -70], [-120, -20], [-40, -40], [70, -76], [140, 10],
              [220, -50], [300, -30], [300, 70]]
    hills = collider("Hills", 360, 100, shape="polygon", points=points)
    with close_up(scratch / "corners", [hills], 195) as editor:
        editor.click(editor.locate("Stage/Hills"))
        editor.click(editor.locate("540,150"))


def one_way(scratch: Path) -> None:
    objects = [
        collider("Platform", 180, 125, width=280, height=36, one_way=True),
        collider("Slope", 590, 130, shape="polygon", points=[[-210, 30], [90, -70], [90, 30]],
                 one_way=True, one_way_angle=60),
    ]
    with close_up(scratch / "one-way", objects, 180) as editor:
        editor.click(editor.locate("Stage/Platform"))
        editor.click(editor.locate("Stage/Slope"), holding="shift")


def rays(scratch: Path) -> None:
    graph = {"nodes": {
        "tick": {"type": "on_update", "next": {"then": "each"}},
        "each": {"type": "for", "in": {"first": -4, "last": 4}, "next": {"body": "look"}},
        "look": {"type": "raycast", "in": {"from_x": 100, "from_y": 114, "length": 640,
                                           "dir_x": 24, "dir_y": {"from": "each.index"}}},
    }}
    objects = [
        {"name": "Guard", "x": 36, "y": 74, "children": [
            collider("Body", 0, 0, shape="capsule", width=48, height=90),
            {"type": "behavior", "name": "Eyes", "graph": "behaviors/look.graph.json"}]},
        collider("Crate", 360, 42, width=50, height=44),
        collider("Ball", 540, 116, shape="circle", radius=32),
    ]
    with close_up(scratch / "rays", objects, 195, {"behaviors/look.graph.json": graph}) as editor:
        editor.click("Run")
        editor.find(re.compile("steps/s"))


def joints(scratch: Path) -> None:
    def body(name: str, place: tuple[int, int], size: tuple[int, int], **joint: Any) -> Any:
        box = {"width": size[0], "height": size[1]}
        return {"type": "sprite", "name": name, "x": place[0], "y": place[1], **box,
                "color": "#5e4b3c",
                "children": [collider("Box", 0, 0, **box), {"type": "rigidbody"},
                             {"type": "joint", "name": "Joint", **joint}]}

    objects = [
        body("Door", (150, 80), (190, 22), x=-95, limit=True, lower=-30, upper=75),
        body("Lamp", (360, 160), (100, 40), kind="distance", y=-20, end_x=-50, end_y=-100,
             limit=True, upper=125),
        body("Weight", (480, 160), (100, 40), kind="distance", y=-20, end_y=-100, spring_hertz=2),
        body("Lift", (640, 110), (110, 26), kind="slider", x=-55, rotation=90, limit=True,
             lower=-75, upper=70),
    ]
    with close_up(scratch / "joints", objects, 200) as editor:
        editor.click(editor.locate("Stage/Door/Joint"))


def soft_body(scratch: Path) -> None:
    def jelly(name: str, x: int, y: int, **keys: Any) -> Any:
        return {"name": name, "x": x, "y": y, "children": [{"type": "softbody", **keys}]}

    objects = [
        jelly("Block", 150, 110, shape="box", width=210, height=130, corner_cut=0.2,
              springs=[[1, 11], [3, 9], [7, 13]]),
        jelly("Drop", 410, 75, radius=55, softness=0.9, pinned_points=[11, 12, 13]),
        jelly("Blob", 600, 110, radius=65, softness=1),
        collider("Floor", 600, 200, width=220, height=20),
    ]
    with close_up(scratch / "soft-body", objects, 220) as editor:
        editor.click("Drop", "SwObjectTree")
        editor.click("Blob", "SwObjectTree", holding="ctrl")
        editor.key("shift+l")
        editor.click(editor.locate("Stage/Block/Softbody"))
        editor.click("Draw springs")


TAKES = [shapes, corners, one_way, rays, joints, soft_body]
