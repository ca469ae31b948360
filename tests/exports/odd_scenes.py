"""Seeded scenes that hold more kinds of things, in odder places, than any game would."""

import io
import wave
from random import Random
from typing import Any

from harness import png

Object = dict[str, Any]


def silence(frames: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 22050, frames, "NONE", ""))
        sound.writeframes(bytes(2 * frames))
    return file.getvalue()


SOUND = "art/hush.wav"
TILES = ["art/tiles.png#" + name for name in ("wall", "slope", "ledge")]
ART = {
    SOUND: silence(3333),
    "art/tiles.png": png(96, 32, "#808080"),
    "art/tiles.png.json": {
        "frames": {
            "wall": {"rect": [0, 0, 32, 32], "solid": True},
            "slope": {"rect": [32, 0, 32, 32], "outlines": [[[0, 32], [32, 9], [32, 32]]]},
            "ledge": {"rect": [64, 0, 32, 32], "solid": True, "one_way": True},
        },
        "animations": {"flicker": {"frames": [{"frame": "wall", "seconds": 0.07},
                                              {"frame": "slope", "seconds": 0.11}]}},
    },
}


def sometimes(rng: Random, **rows: Any) -> Object:
    """About a quarter of `rows`."""
    return {key: value for key, value in rows.items() if rng.random() < 0.25}


def somewhere(rng: Random) -> Object:
    """Half of the places are on a grid, where distances tie and things lie exactly flush."""
    if rng.random() < 0.5:
        return {"x": 32 * rng.randint(2, 28), "y": 32 * rng.randint(1, 10)}
    return {"x": rng.uniform(60, 900), "y": rng.uniform(30, 330),
            "rotation": rng.uniform(-400, 400),
            **sometimes(rng, scale_x=rng.choice([-1, 0.7, 1.5]))}


def collider(rng: Random) -> Object:
    notched = [[-20, -15], [0, rng.uniform(-10, 5)], [20, -15], [17, 18], [-19, 14]]
    shapes: list[Object] = [
        {}, {"width": rng.uniform(6, 70), "height": rng.uniform(6, 40)},
        {"shape": "circle"}, {"shape": "circle", "radius": rng.uniform(4, 25)},
        {"shape": "capsule", "width": 18, "height": rng.uniform(20, 60)},
        {"shape": "polygon", "points": notched},
    ]
    return {"type": "collider", **rng.choice(shapes), **sometimes(
        rng, friction=rng.random(), bounciness=rng.random(), density=rng.uniform(0.1, 9),
        x=rng.uniform(-15, 15), rotation=rng.uniform(0, 90))}


def rigidbody(rng: Random) -> Object:
    return {"type": "rigidbody", **sometimes(
        rng, velocity_x=rng.uniform(-900, 900), spin=rng.uniform(-2000, 2000), bullet=True,
        linear_damping=rng.random(), angular_damping=rng.random(), max_speed=rng.uniform(99, 900),
        center_x=rng.uniform(-9, 9), gravity_scale=rng.uniform(-0.2, 2))}


def softbody(rng: Random) -> Object:
    shapes: list[Object] = [
        {"radius": rng.uniform(8, 30), "point_count": rng.randint(9, 24)},
        {"shape": "box", "width": rng.uniform(20, 70), "corner_cut": rng.choice([0, 0.3])},
        {"shape": "polygon", "points": [[-20, -15], [0, -5], [20, -15], [17, 18], [-19, 14]]},
    ]
    return {"type": "softbody", "softness": rng.random(), **rng.choice(shapes), **sometimes(
        rng, pressure=rng.random(), bounciness=rng.random(), springs=[[0, 4], [2, 7]],
        velocity_x=rng.uniform(-900, 900), spin=rng.uniform(-900, 900), pinned_points=[1],
        matched_points=[0, 2, 4, 6], plastic_rate=rng.uniform(1, 20), lock_rotation=True,
        sticky_length=rng.uniform(2, 12), motion=rng.choice(["dynamic", "pinned", "kinematic"]))}


def joint(rng: Random, kind: str, other: str) -> Object:
    return {
        "type": "joint", "kind": kind, "body_b": other, "x": rng.uniform(-20, 20),
        "rotation": rng.uniform(0, 360), "end_x": rng.uniform(-60, 60), "end_y": rng.uniform(0, 60),
        "limit": rng.random() < 0.4, "lower": rng.uniform(-60, 0), "upper": rng.uniform(5, 90),
        "motor": rng.random() < 0.4, "motor_speed": rng.uniform(-300, 300),
        **sometimes(rng, spring_hertz=rng.uniform(0.5, 9), break_force=rng.uniform(500, 9000),
                    collide_connected=True, motor_strength=rng.uniform(100, 90000)),
    }


def tilemap(rng: Random) -> Object:
    def cell(column: int, row: int) -> str:
        if column in (0, 29) or row == 16:
            return "1"
        is_filled = rng.random() < (0.3 if row > 11 else 0.03)
        return rng.choice(["1", "1", "2", "2h", "2dv", "3"]) if is_filled else "."

    rows = [" ".join(cell(column, row) for column in range(30)) for row in range(17)]
    return {"type": "tilemap", "tags": ["tilemap"], "cell_width": 32, "cell_height": 32,
            "tiles": TILES, "rows": rows}


def scenery(rng: Random) -> list[Object]:
    zones: list[Object] = [
        {"density": 2.5, "linear_damping": 1.3}, {"gravity_x": 300, "gravity_y": -200}]
    hill = [[x, rng.uniform(-25, 25)] for x in range(-150, 151, 30)]
    return [
        tilemap(rng),
        *({**somewhere(rng), "tags": ["area"], "children": [
            {"type": "collider", "trigger": True, "width": 260, "height": 170},
            {"type": "zone", **zone}]} for zone in zones),
        {**somewhere(rng), "children": [{"type": "collider", "shape": "line", "points": hill}]},
        {**somewhere(rng), "children": [{"type": "collider", "width": 200, "belt_speed": 90}]},
        {**somewhere(rng), "children": [{"type": "collider", "width": 150, "one_way": True}]},
        {**somewhere(rng), "children": [
            {"type": "collider", "width": 170, "height": 12},
            {"type": "rigidbody", "motion": "kinematic", "spin": rng.uniform(-90, 90)}]},
        {"type": "path", "tags": ["path"], "x": 480, "y": 200, "curved": True, "points": hill},
        {"type": "sound", "tags": ["sound"], "file": SOUND, "pitch": rng.uniform(0.3, 3)},
        {"type": "camera", "tags": ["camera"], "target": "thing0", "smoothing": 0.3, "zoom": 1.3},
        {"type": "panel", "on_screen": True, "layout": "row", "children": [
            {"type": "text", "text": "AVATAR, Tee: Ωμέγα", "font_size": rng.uniform(9, 60)},
            {"type": "button", "tags": ["button"], "text": "Wrapped to fit", "width": 77.7}]},
    ]


def things(rng: Random, count: int) -> list[Object]:
    """Every fifth is a character. Of the bodies, a third hang on the thing before."""
    kinds = ["hinge", "distance", "slider", "weld", "wheel"]
    made: list[Object] = []
    for i in range(count):
        parts = [collider(rng)]
        if i % 5 == 4:
            parts.append({"type": "character", "step_height": rng.choice([0, 10])})
        else:
            parts += [rigidbody(rng), *(collider(rng) for _ in range(rng.randint(0, 1)))]
        if i % 5 in (1, 2) and i % 10 != 2:
            parts.append(joint(rng, kinds[i // 5 % 5], f"thing{i - 1}"))
        if i % 10 == 3:
            parts.append({"type": "pair_rule", "body_b": f"thing{i - 1}", "give_a": 0.2})
        parts += [{"type": "ray", "tags": ["ray"], "end_x": rng.uniform(-90, 90)},
                  {"type": "particles", "rate": rng.uniform(0, 20)}]
        made.append({"type": "sprite", "id": f"thing{i}", "name": "Thing", "tags": ["thing"],
                     "picture": TILES[0], "animation": "flicker", **somewhere(rng),
                     "children": parts})
    return made


def jellies(rng: Random, count: int) -> list[Object]:
    """A third hang on one of the things, and a third on the jelly before."""
    made: list[Object] = []
    for i in range(count):
        parts = [softbody(rng)]
        if i % 3:
            other = f"thing{i}" if i % 3 == 1 else f"jelly{i - 1}"
            parts.append(joint(rng, rng.choice(["hinge", "distance", "weld"]), other))
        made.append({"type": "sprite", "id": f"jelly{i}", "name": "Jelly",
                     "tags": ["thing", "jelly"], "picture": TILES[0], **somewhere(rng),
                     "children": parts})
    return made
