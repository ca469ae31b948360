#!/usr/bin/env python3
"""Five games that other engines can play too, each with a result that shows the work was done.

`workloads.py NAME FOLDER` writes one as a project, to profile or to open in the editor.
"""

import argparse
import math
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any, Callable, Iterator

from harness import make_project, png

Json = dict[str, Any]

GRAPH = "main.graph.json"


@dataclass(frozen=True)
class Workload:
    what: str
    steps: int
    write: Callable[[Path], Path]
    result: Callable[[Json], float]  # From the last line of `simulate --state`.
    expected: float
    tolerance: float
    aims: dict[str, float]  # How many times as fast as a peer it should be.

    def accepts(self, result: float) -> bool:
        return abs(result - self.expected) <= self.tolerance


def fractions() -> Iterator[float]:
    """From 0 to 1, by the C standard's sample generator, which any language can repeat."""
    state = 1
    while True:
        state = (1103515245 * state + 12345) & 0x7FFFFFFF
        yield state / 0x80000000


def node(kind: str, exits: dict[str, str], **inputs: Any) -> Json:
    return {"type": kind, "in": inputs, "next": exits}


def assign(variable: str, formula: str, **exits: str) -> Json:
    return node("set_variable", exits, name=variable, value={"expr": formula})


def variables(*names: str) -> Json:
    return {name: {"type": "number"} for name in names}


def behavior(**values: float) -> Json:
    return {"type": "behavior", "graph": GRAPH, "variables": values}


def box(width: float, height: float, **more: Any) -> Json:
    return {"type": "collider", "shape": "box", "width": width, "height": height, **more}


def disc(radius: float, **more: Any) -> Json:
    return {"type": "collider", "shape": "circle", "radius": radius, **more}


def thing(index: int, x: float, y: float, *parts: Json) -> Json:
    return {"name": f"Thing {index}", "x": x, "y": y, "children": parts}


def things_in(state: Json) -> list[Json]:
    """In the order of their indices."""
    return [each for path, each in state["objects"].items()
            if path.startswith("Thing ") and "/" not in path]


# Flies straight, and turns back once it is outside a screen of 1920 x 1080.
DRIFTING = {
    "update": node("on_update", {"then": "fly"}),
    "fly": node("move", {"then": "past_x"}, dx={"expr": "vx * dt"}, dy={"expr": "vy * dt"}),
    "past_x": node("branch", {"true": "flip_x", "false": "past_y"},
                   condition={"expr": "owner.x < 0 or owner.x > 1920"}),
    "flip_x": assign("vx", "-vx", then="past_y"),
    "past_y": node("branch", {"true": "flip_y"},
                   condition={"expr": "owner.y < 0 or owner.y > 1080"}),
    "flip_y": assign("vy", "-vy"),
}


def drifters(count: int, *parts: Json) -> list[Json]:
    draws = fractions()
    return [thing(i, 1920 * x, 1080 * y, *parts, behavior(vx=400 * vx - 200, vy=400 * vy - 200))
            for i, x, y, vx, vy in zip(range(count), draws, draws, draws, draws)]


def write_behaviors(folder: Path) -> Path:
    graph = {"variables": variables("vx", "vy"), "nodes": DRIFTING}
    return make_project(folder, drifters(10_000), {GRAPH: graph})


def write_triggers(folder: Path) -> Path:
    counting = {"touch": node("on_collision_enter", {"then": "tally"}),
                "tally": assign("enters", "enters + 1")}
    graph = {"variables": variables("vx", "vy"), "nodes": {**DRIFTING, **counting}}
    return make_project(folder, drifters(3000, disc(8, trigger=True)), {GRAPH: graph},
                        variables=variables("enters"))


# The walkers' map has 8 storeys of 8 rooms. A room is 32 x 8 cells, and a low kerb ends it.
CELL, ROOM_COLUMNS, ROOM_ROWS, ROOMS = 16, 32, 8, 8
WALKER_WIDTH, WALKER_HEIGHT = 12, 14


def is_wall(column: int, row: int) -> bool:
    above_floor = ROOM_ROWS - 1 - row % ROOM_ROWS
    is_kerb = above_floor == 1 and column % ROOM_COLUMNS == 0
    return above_floor == 0 or is_kerb or column in (0, ROOMS * ROOM_COLUMNS - 1)


def walker_starts() -> Iterator[tuple[float, float]]:
    for i, along in zip(range(1000), fractions()):
        storey, room = divmod(i % ROOMS**2, ROOMS)
        yield CELL * (room * ROOM_COLUMNS + 2) + CELL * 27 * along, CELL * (storey * ROOM_ROWS + 3)


def write_movers(folder: Path) -> Path:
    rows = [" ".join(".1"[is_wall(column, row)] for column in range(ROOMS * ROOM_COLUMNS))
            for row in range(ROOMS * ROOM_ROWS)]
    body = box(WALKER_WIDTH, WALKER_HEIGHT, friction=0, layer="Walker", collides_with=["Default"])
    walkers = [thing(i, x, y, body, {"type": "character"}, behavior(vx=120 * (-1)**i))
               for i, (x, y) in enumerate(walker_starts())]
    nodes = {
        "update": node("on_update", {"then": "go"}),
        "go": node("move_character", {"then": "keep_vy"},
                   velocity_x={"expr": "vx"}, velocity_y={"expr": "vy + 980 * dt"}),
        "keep_vy": node("set_variable", {"then": "stopped"},
                        name="vy", value={"from": "go.velocity_y"}),
        "stopped": node("branch", {"true": "flip_x"}, condition={"from": "go.on_wall"}),
        "flip_x": assign("vx", "-vx"),
    }
    stone = {"rect": [0, 0, CELL, CELL], "solid": True, "friction": 0}
    files = {GRAPH: {"variables": variables("vx", "vy"), "nodes": nodes},
             "tiles.png": png(CELL, CELL, "#808890"),
             "tiles.png.json": {"frames": {"stone": stone}}}
    level = {"type": "tilemap", "tiles": ["tiles.png#stone"], "rows": rows}
    return make_project(folder, [level, *walkers], files, layers=["Default", "Walker"])


def walkers_on_floors(state: Json) -> float:
    """Of those that have left the spot where they began."""
    def has_walked(end: Json, x: float, y: float) -> bool:
        floor = y + CELL * (ROOM_ROWS - 4)
        return bool(abs(end["y"] + WALKER_HEIGHT / 2 - floor) < 0.1 and end["x"] != x)

    return sum(has_walked(end, *start) for end, start in zip(things_in(state), walker_starts()))


def write_rays(folder: Path) -> Path:
    formulas = {
        "from_x": "i % 100 * 80 + 0.5", "from_y": "floor(i / 100) * 80 + 0.5",
        "dir_x": f"cos(i * {180 / math.pi})", "dir_y": f"sin(i * {180 / math.pi})",
    }
    nodes = {
        "update": node("on_update", {"then": "forget"}),
        "forget": assign("hits", "0", then="each"),
        "each": node("for", {"body": "cast"}, first=0, last=9999),
        **{port: node("expression", {}, text=text, i={"from": "each.index"})
           for port, text in formulas.items()},
        "cast": node("raycast", {"then": "found"}, length=500,
                     **{port: {"from": f"{port}.value"} for port in formulas}),
        "found": node("branch", {"true": "tally"}, condition={"from": "cast.hit"}),
        "tally": assign("hits", "hits + 1"),
    }
    draws, shapes = fractions(), [box(40, 40), disc(20)]
    targets = [thing(i, 8000 * x, 8000 * y, shapes[i % 2])
               for i, x, y in zip(range(5000), draws, draws)]
    return make_project(folder, [{"children": [behavior()]}, *targets], {GRAPH: {"nodes": nodes}},
                        variables=variables("hits"))


def write_pile(folder: Path) -> Path:
    pit = [{"x": x, "y": y, "children": [box(width, height, friction=0.6)]}
           for x, y, width, height in [(1000, 2020, 2000, 40), (-20, 0, 40, 4080),
                                       (2020, 0, 40, 4080)]]
    parts = box(20, 20, friction=0.6), {"type": "rigidbody", "can_sleep": False}
    crates = [thing(80 * row + column, 100 + 22 * column + row % 2 * 5, 1980 - 22 * row, *parts)
              for row in range(25) for column in range(80)]
    return make_project(folder, pit + crates)


def mean_of(axis: str) -> Callable[[Json], float]:
    return lambda state: float(mean(each[axis] for each in things_in(state)))


def variable(name: str) -> Callable[[Json], float]:
    return lambda state: float(state["variables"][name])


WORKLOADS = {
    "behaviors": Workload("10,000 objects, each with a behavior", 600, write_behaviors,
                          mean_of("x"), 957.06, 0.05, {"godot4": 15}),
    "movers": Workload("1,000 characters on a tilemap", 300, write_movers,
                       walkers_on_floors, 1000, 0, {"godot4": 25}),
    "rays": Workload("10,000 rays among 5,000 colliders", 30, write_rays,
                     variable("hits"), 8036, 0, {"godot4": 8, "box2d": 3}),
    # Engines differ over circles that barely graze.
    "triggers": Workload("3,000 moving triggers", 200, write_triggers,
                         variable("enters"), 97_782, 1000, {"godot4": 12}),
    # 25 rows that touch have their middle at 1750; an engine's skin and slop shift that a little.
    "pile": Workload("a pile of 2,000 boxes", 300, write_pile,
                     mean_of("y"), 1745, 25, {"box2d": 1}),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Writes a workload as a project.")
    parser.add_argument("name", choices=WORKLOADS)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    if arguments.folder.exists():
        parser.error(f"{arguments.folder} exists already")
    WORKLOADS[arguments.name].write(arguments.folder)
