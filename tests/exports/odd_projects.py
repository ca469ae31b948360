"""Projects that use far more of the engine than the example games, to compare its builds by."""

import re
from pathlib import Path
from random import Random
from typing import Any, Optional

import odd_scenes
import reference
from harness import make_project

Graph = dict[str, Any]

# Where C libraries, conversions to integers and roundings are known to part ways.
ODD_NUMBERS = [
    0, -0.0, 1, -1, 0.5, -0.5, 2.5, 0.49999999999999994, 0.1, 1e-5, 45, 90, -180, 1e15, 1e21, 1e23,
    2**31, -2**31 - 1, 2**32 + 1, 2**52 + 1, 2**63, -1e19, 1e300, 1.7976931348623157e308, 5e-324,
    2.2250738585072011e-308, -740, 8.41e21, 0.3e-310,
]
TEXTS = [
    "", "a", "B", "é", "Zoë ß Ωμέγα Я", " 12.50 ", "-0", "1e23", "9007199254740993", "1e-320", ",",
    "2.4703282292062328e-324", "1.00000000000000011102230246251565404236316680908203126", "1e999",
    "b,a,é,,B", "Thing#2", "Thing#4294967298", "thing", "flicker", "0x10", "nan", "😀\n\t",
]
TAGS = ["thing", "tilemap", "area", "path", "camera", "ray", "button", "sound", "jelly"]


def list_of(of: str, items: list[Any]) -> Graph:
    return {"type": "list", "of": of, "value": items}


VARIABLES = {
    "odd": list_of("number", ODD_NUMBERS), "texts": list_of("text", TEXTS),
    "easings": list_of("text", reference.easings()), "pile": list_of("number", [3, 1, 2]),
    "amount": {"type": "number", "value": 0}, **{f"{tag}s": list_of("object", []) for tag in TAGS},
    "turns": {"type": "number", "kept": True},
}
# The quotients are the infinities and NaN, which no file can hold.
ODD = "(chance(85) ? random_item(odd) : random_whole(-1, 1) / 0)"
ANY_NUMBER = f"(chance(50) ? {ODD} : random(-1, 1) * pow(10, random_whole(-3, 6)))"
NUMBERS = f"appended(shuffled(odd), {ODD})"
COLOR = "rgb(random(0, 255), random(0, 255), 9)"


def chain(event: Graph, *nodes: Graph) -> Graph:
    """Nodes named n0, n1 and so on that run in turn."""
    named = {f"n{i}": node for i, node in enumerate([event, *nodes])}
    for i in range(len(nodes)):
        named[f"n{i}"] = {**named[f"n{i}"], "next": {"then": f"n{i + 1}"}}
    return named


def node(kind: str, **formulas: str) -> Graph:
    return {"type": kind, "in": {key: {"expr": text} for key, text in formulas.items()}}


def behavior(name: str) -> Graph:
    return {"type": "behavior", "name": name, "graph": f"{name}.graph.json"}


def project(folder: Path, objects: list[Any], graphs: dict[str, Graph], **settings: Any) -> Path:
    """Its lists of objects are filled before any of `objects` starts."""
    gather = chain(node("on_start"), *(
        {"type": "set_variable", "in": {"name": f"{tag}s", "value": {"from": f"{tag}.objects"}}}
        for tag in TAGS))
    gather.update({tag: {"type": "objects_with_tag", "in": {"tag": tag}} for tag in TAGS})
    files = {f"{name}.graph.json": graph if "nodes" in graph else {"nodes": graph}
             for name, graph in {"gather": gather, **graphs}.items()}
    prefab = {"name": "Spawned", "children": [{"type": "collider"}, {"type": "rigidbody"}]}
    return make_project(folder, [{"children": [behavior("gather")]}, *objects],
                        {**odd_scenes.ART, **files, "box.prefab.json": prefab},
                        variables=VARIABLES, **settings)


def physics(folder: Path, seed: int, more: Optional[dict[str, Graph]] = None) -> Path:
    """A heap of jointed bodies, jellies and characters, whose every event is heard."""
    rng = Random(seed)
    events = {each.key: {"type": each.key} for each in reference.nodes()
              if re.match("on_(collision_e|bump|ray|joint|land|leave|hit|crushed)", each.key)}
    walk = chain(node("on_update"), node(
        "move_character", velocity_x="200 * sin(time * 70 + owner.y)", velocity_y="150"))
    things = odd_scenes.things(rng, 60) + odd_scenes.jellies(rng, 9)
    for i, thing in enumerate(things):
        thing["children"] += [behavior("hear")] + [behavior("walk")] * (i % 5 == 4 and i < 60)
    things += [{"children": [behavior(name)]} for name in more or {}]
    return project(folder, odd_scenes.scenery(rng) + things,
                   {"hear": events, "walk": walk, **(more or {})},
                   substeps=rng.randint(1, 3), pixels_per_meter=rng.choice([32, 100, 77.7]))


def checkpoints(folder: Path, seed: int) -> Path:
    """The same heap, which now and then goes back by a random number of steps."""
    # Chance and time go back too, so only a kept variable gets it out of a circle.
    count = {"type": "set_variable", "in": {"name": "turns", "value": {"expr": "turns + 1"}}}
    due = {**node("branch", condition="turns % 17 == 0"), "next": {"true": "go"}}
    return physics(folder, seed, {
        "take": chain(node("on_update"), node("snapshot", limit="20")),
        "back": {**chain(node("on_update"), count, due),
                 "go": node("restore", back="random_whole(0, 9)")},
        "tell": chain(node("on_restore"), node("log", value="time")),
    })


def argument(function: str, name: str, count: int) -> str:
    if function in ("distance", "angle_to") and count == 2 or name == "object":
        return "random_item(things)"
    if function == "mix" and name != "share":
        return COLOR
    if name in ("text", "part", "old", "new", "separator"):
        return "random_item(texts)"
    return {"list": NUMBERS, "numbers": NUMBERS, "keys": NUMBERS, "objects": "things",
            "color": COLOR, "easing": "random_item(easings)", "descending": "chance(50)",
            }.get(name, ANY_NUMBER)


def formulas(folder: Path) -> Path:
    """Logs every function and operator of odd arguments, in each step."""
    numbers = [f"{ANY_NUMBER} {operator} {ANY_NUMBER}" for operator in "+-*/%"]
    others = [f'"" + {ANY_NUMBER}', f'to_number("" + {ANY_NUMBER})', "sorted(shuffled(texts))"]
    for name, arguments, gives in reference.functions():
        call = f"{name}({', '.join(argument(name, each, len(arguments)) for each in arguments)})"
        (numbers if gives == "number" else others).append(call)
    graphs = {f"other{i}": chain(node("on_update"), node("log", value=formula))
              for i, formula in enumerate(others)}
    for i, formula in enumerate(numbers):
        # Dividing by it tells the zeros apart, which print alike.
        graphs[f"number{i}"] = chain(
            node("on_update"),
            {"type": "set_variable", "in": {"name": "amount", "value": {"expr": formula}}},
            node("log", value='amount == 0 ? "zero " + 1 / amount : "" + amount'),
            node("log", value="amount"))
    things = [{"tags": ["thing"], "x": i % 3 * 10, "y": i // 3 * 10} for i in range(9)]
    return project(folder, [*things, {"children": list(map(behavior, graphs))}], graphs)


# These would end the run, or need more of a graph than one node.
UNTRIED = """quit change_scene restart_scene set_paused toggle_pause switch for while break call
    return send broadcast set_state expression make_list
    properties get_variable set_variable restore""".split()
FIXED = {
    "property": "rotation", "action": "jump", "negative": "left", "positive": "right",
    "left": "left", "right": "right", "up": "up", "down": "down", "asset": "box.prefab.json",
    "tile": odd_scenes.TILES[1], "file": odd_scenes.SOUND, "animation": "flicker",
}


def number_for(key: str, kind: str, odd_percent: int) -> str:
    low = 0 if "from" in kind else -300
    usual = f"random({low}, 300)"
    if re.search(r"\(s\)| to 10?$", kind) or key in ("share", "softness", "pressure"):
        usual = "random(0.02, 1)"
    elif key in ("point", "other_point"):
        usual = "random_whole(0, 8)"
    elif "whole" in kind or key in ("index", "first", "count", "decimals", "digits"):
        usual = "random_whole(1, 9)"
    elif key.endswith(("x", "y")) and "dir" not in key:
        usual = "chance(50) ? random(0, 540) : 16 * random_whole(0, 30)"
    return f"chance({odd_percent}) ? {ODD} : ({usual})"


def input_for(tried: str, key: str, kind: str, rng: Random, odd_percent: int) -> Optional[Any]:
    """None leaves it at its default."""
    if key == "name" and "fixed" in kind:
        return "pile" if tried.startswith("list_") else "amount"
    if key in FIXED and not kind.startswith(("number", "color")):
        return FIXED[key]
    if kind.startswith("`"):
        return rng.choice(re.findall(r"`(\w+)`", kind))
    if "fixed" in kind or "file" in kind or kind == "layers":
        return None
    if kind == "object":
        tag = "tilemap" if "cell" in tried else key if key in TAGS else "thing"
        if re.search("soft|pressure|spring|reset_shape", tried):
            tag = "jelly"
        is_optional = key in ("target", "parent", "follow")
        return None if is_optional and rng.random() < 0.7 else {"expr": f"random_item({tag}s)"}
    return {"expr": {
        "bool": "chance(50)", "text": '"thing"' if key == "tag" else "random_item(texts)",
        "color": COLOR, "list": NUMBERS, "list of number": NUMBERS, "list of object": "things",
    }.get(kind, number_for(key, kind, odd_percent))}


def trial(tried: reference.Node, rng: Random, odd_percent: int) -> Graph:
    """A trace shows what a flow node gives. What a data node gives is logged."""
    given = {key: input_for(tried.key, key, kind, rng, odd_percent)
             for key, kind in tried.inputs.items()}
    subject = {"type": tried.key, "in": {k: v for k, v in given.items() if v is not None}}
    rare = tried.key in ("destroy", "set_parent", "set_time_scale", "spawn", "connect")
    timer = {"type": "every", "in": {"seconds": rng.uniform(0.1, 0.3) * (9 if rare else 1)}}
    if tried.kind == "Flow":
        return chain(timer, subject)
    logs = ({"type": "log", "in": {"value": {"from": f"tried.{key}"}}} for key in tried.outputs)
    return {**chain(timer, *logs), "tried": subject}


def every_node(folder: Path, seed: int, odd_percent: int) -> Path:
    """Runs each node again and again in a busy scene. That share of their numbers are odd, and many
    of those end in faults, which must be the same everywhere too."""
    rng = Random(seed)
    things = odd_scenes.things(rng, 40) + odd_scenes.jellies(rng, 6)
    graphs = {f"{each.key}_{copy}": trial(each, rng, odd_percent) for each in reference.nodes()
              if each.kind != "Event" and each.key not in UNTRIED for copy in range(3)}
    for row in ("x", "rotation", "scale_x", "scale_y", "z", "opacity"):
        graphs[f"set_{row}"] = chain({"type": "every", "in": {"seconds": 0.3}}, node(
            "properties", object="random_item(things)",
            **{row: f"chance({odd_percent}) ? {ODD} : random(0, 1)"}))
    for name in graphs:
        rng.choice(things)["children"].append(behavior(name))
    return project(folder, odd_scenes.scenery(rng) + things, graphs)


def long_text(hex_digits: int) -> str:
    """A formula for 16 to that power of letters."""
    return "replace(" * hex_digits + '"a"' + f', "a", "{"a" * 16}")' * hex_digits


def limits(folder: Path) -> Path:
    """Goes past four limits, and to the depths allowed for formulas and objects."""
    formula = "abs(" * 190 + "amount" + ")" * 190
    count = {"type": "set_variable", "in": {"name": "amount", "value": {"expr": "amount + 1"}}}
    again = {"type": "call", "in": {"function": "dive"}}
    graphs = {
        "formula": chain(node("on_start"), node("log", value="abs(" * 199 + "-7" + ")" * 199),
                         node("log", value="(" * 199 + "8" + ")" * 199)),
        # Its cost is 2 to the power of 32.
        "search": chain(node("on_start"), node("log", value=(
            f'index_of(split({long_text(4)}, ""), part({long_text(5)}, 16, 2000000))'))),
        "calls": {"nodes": chain(node("on_start"), again), "functions": {"dive": {
            "nodes": chain(node("on_call"), count, node("log", value=formula), again)}}},
        "messages": {
            **chain({"type": "on_message", "in": {"message": "echo"}}, count,
                    node("raycast_all", dir_x="1", length="900"),
                    {"type": "send", "in": {"message": "echo"}}),
            "start": {"type": "on_start", "next": {"then": "n1"}}},
        "states": {
            **{name: {"type": "on_state", "in": {"state": name, "at_start": name == "a"},
                      "next": {"enter": f"to_{other}"}}
               for name, other in (("a", "b"), ("b", "a"))},
            **{f"to_{name}": {"type": "set_state", "in": {"state": name}} for name in "ab"}},
    }
    tower: Graph = {"children": [{"type": "collider"}, {"type": "rigidbody"},
                                 *map(behavior, graphs)]}
    for _ in range(98):
        tower = {"name": "N", "x": 1, "rotation": 1, "children": [tower]}
    return project(folder, [tower], graphs, messages={"echo": {}})
