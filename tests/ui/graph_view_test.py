"""Behaviors are wired with the mouse and with the keyboard alone."""

from pathlib import Path
from typing import Any

from harness import Editor, EditorTest, main, read_json, wait_until

GRAPH = "walk.graph.json"
VIEW = "SwGraphView"
FAULT_PAPER = "#3b2125"


def spot(editor: Editor, x: int, y: int) -> tuple[int, int]:
    canvas = editor.find("SwGraphCanvas").rect
    return int(canvas.x + x), int(canvas.y + y)


def pick(editor: Editor, search: str, words: str) -> None:
    editor.find(search)
    editor.type(words)
    editor.key("Return")
    editor.wait_gone(search)


def wait_saved(editor: Editor, path: Path, key: str, wanted: Any) -> None:
    def is_saved() -> bool:
        editor.key("ctrl+s")
        return bool(read_json(path).get(key) == wanted)

    wait_until(is_saved, lambda: f"{wanted} in {path.read_text()}")


class GraphViewTest(EditorTest):
    def open_graph(self) -> tuple[Editor, Path]:
        brain = {"type": "behavior", "name": "Brain", "graph": GRAPH}
        project = self.project([{"name": "Hero", "children": [brain]}], files={GRAPH: b"{}"})
        editor = self.start(project)
        editor.find("No graph is open")
        editor.click("Hero", within="SwObjectTree")
        editor.find("walk.graph", within=VIEW)
        return editor, project / GRAPH

    def test_a_behavior_is_built_with_the_mouse(self) -> None:
        editor, path = self.open_graph()

        def add(words: str, x: int, y: int) -> None:
            editor.right_click(spot(editor, x, y))
            pick(editor, "Search nodes", words)

        def add_wired(pin: str, words: str, x: int, y: int) -> None:
            editor.drag(editor.locate(pin), spot(editor, x, y))
            pick(editor, "Search nodes", words)

        def enter(field: str, text: str) -> None:
            editor.click(editor.locate(field))
            editor.find("SwInputEntry")
            editor.type(text)
            editor.key("Return")
            editor.wait_gone("SwInputEntry")

        editor.click("Add variable", within=VIEW)
        editor.find("SwVariablePopover")
        editor.type("speed")
        editor.key("Return")
        editor.fill("Value", "100*2", within="SwVariablePopover")
        editor.find("Variable speed")

        editor.right_click(spot(editor, 12, 10))
        for label in ("On start", "On action", "On collision enter"):
            editor.glide(editor.find(label, within="SwNodeSearch"))
        editor.click("On update", within="SwNodeSearch")
        add_wired("on_update.out.then", "if", 170, 23)
        add("action", 12, 80)
        editor.click(editor.locate("action.value.action"))
        pick(editor, "Search names", "right")
        editor.drag(editor.locate("branch.in.condition"), editor.locate("action.out.down"))
        add_wired("branch.out.true", "move", 400, 23)
        enter("move.value.dx", "= speed * dt")
        enter("move.value.dy", "0,5*3")
        editor.click(editor.locate("move.value.collide_with_solids"))
        add("on start", 12, 195)
        add_wired("on_start.out.then", "set var", 230, 140)
        editor.click(editor.locate("set_variable.value.name"))
        pick(editor, "Search names", "speed")
        enter("set_variable.value.value", "120")
        add_wired("set_variable.out.then", "print", 440, 180)

        self.assertIsNone(editor.capture().bounds(FAULT_PAPER, tolerance=1))
        enter("log.value.value", "= sped * 2")
        wait_until(lambda: editor.capture().count(FAULT_PAPER, tolerance=1) > 1000, "the fault")
        enter("log.value.value", "= spe\t * dt")
        wait_until(lambda: not editor.capture().count(FAULT_PAPER, tolerance=1), "no fault")

        editor.drag(editor.locate("action.out.down"), editor.locate("move.in.dy"))
        wait_until(lambda: "Not connected: " in editor.dump(), "the reason")

        walk = {"dx": {"expr": "speed * dt"}, "dy": 1.5, "collide_with_solids": True}
        nodes: dict[str, Any] = {
            "on_update": {"type": "on_update", "next": {"then": "branch"}},
            "branch": {
                "type": "branch",
                "in": {"condition": {"from": "action.down"}},
                "next": {"true": "move"},
            },
            "action": {"type": "action", "in": {"action": "right"}},
            "move": {"type": "move", "in": walk},
            "on_start": {"type": "on_start", "next": {"then": "set_variable"}},
            "set_variable": {
                "type": "set_variable",
                "in": {"name": "speed", "value": 120},
                "next": {"then": "log"},
            },
            "log": {"type": "log", "in": {"value": {"expr": "speed * dt"}}},
        }
        wait_saved(editor, path, "nodes", nodes)
        self.assertEqual(read_json(path)["variables"], {"speed": {"type": "number", "value": 200}})

        editor.click(editor.locate("branch"))
        editor.key("Delete")
        wait_until(lambda: not editor.locate_now("branch"), "the node to go")
        editor.key("ctrl+z")
        editor.locate("branch")
        editor.key("ctrl+shift+z")
        wait_until(lambda: not editor.locate_now("branch"), "the node to go again")
        editor.key("ctrl+z")
        wait_saved(editor, path, "nodes", nodes)

    def test_a_behavior_is_built_with_the_keyboard(self) -> None:
        editor, path = self.open_graph()
        editor.click("walk.graph", within=VIEW)
        editor.key("space")
        pick(editor, "Search nodes", "on update")
        editor.key("Return")
        editor.find("On update, exit then")
        editor.key("space")
        pick(editor, "Search nodes", "wait")
        editor.key("Return", "Down", "Down", "2", "Return")
        editor.find("Wait, input Seconds, a number: 2")
        editor.key("w", "Return")
        wait = {"type": "wait", "in": {"seconds": {"from": "on_update.dt"}}}
        tick = {"type": "on_update", "next": {"then": "wait"}}
        wait_saved(editor, path, "nodes", {"on_update": tick, "wait": wait})

    def test_values_are_picked_in_one_step_and_follow_undo(self) -> None:
        nodes = {
            "move": {"type": "move"},
            "paint": {"type": "set_variable", "in": {"name": "tint"}},
            "pick": {"type": "switch"},
        }
        graph = {"variables": {"tint": {"type": "color"}}, "nodes": nodes}
        brain = {"type": "behavior", "name": "Brain", "graph": GRAPH}
        objects = [{"name": "Hero", "children": [brain]}, {"name": "Wall", "id": "w1"}]
        project = self.project(objects, files={GRAPH: graph})
        editor = self.start(project)
        editor.click("Hero", within="SwObjectTree")

        editor.click(editor.locate("move.value.object"))
        editor.click("Wall", within="SwPicker")
        editor.find("Move, input Object, an object: Wall")

        editor.click(editor.locate("paint.value.value"))
        editor.find("SwColorField")
        editor.type("red")
        editor.key("Return")
        editor.wait_pixel(editor.locate("paint.value.value"), "#ff0000")
        editor.click(editor.locate("paint.value.value"))
        editor.wait_text("Value", "#ff0000", within="SwColorField")
        editor.key("ctrl+z")
        editor.wait_text("Value", "#00000000", within="SwColorField")
        editor.key("ctrl+shift+z", "Escape")
        editor.wait_gone("SwColorField")

        editor.click(editor.locate("pick.value.cases"))
        editor.find("SwInputEntry")
        editor.type('red, "7", "a, b"')
        editor.key("Return")
        editor.find('Switch, input Cases, a list of texts: red, "7", "a, b"')

        field = editor.locate("move.value.dx")
        x, y = editor.point(field)
        editor.drag((x, y), (x + 40, y))
        editor.click(field)
        editor.find("SwInputEntry")
        editor.click("Undo")
        editor.wait_gone("SwInputEntry")
        wanted = {
            "move": {"type": "move", "in": {"object": {"ref": "w1"}}},
            "paint": {"type": "set_variable", "in": {"name": "tint", "value": "#ff0000"}},
            "pick": {"type": "switch", "in": {"cases": ["red", "7", "a, b"]}},
        }
        wait_saved(editor, project / GRAPH, "nodes", wanted)

    def test_layers_are_set_through_properties_and_filter_a_ray(self) -> None:
        def body(name: str, x: int, *more: Any) -> dict[str, Any]:
            return {"name": name, "x": x, "children": [{"type": "collider", "name": "Body"}, *more]}

        graph = {
            "nodes": {
                "start": {"type": "on_start"},
                "ray": {
                    "type": "raycast", "in": {"dir_x": 1, "length": 900}, "next": {"then": "say"},
                },
                "say": {"type": "log", "in": {"value": {"from": "ray.object"}}},
                "find": {"type": "find"},
                "child": {"type": "child_by_name", "in": {"object": {"from": "find.object"}}},
            },
            "layout": {
                "start": [0, 0], "ray": [560, 0], "say": [820, 0], "find": [0, 130],
                "child": [210, 160],
            },
        }
        brain = {"type": "behavior", "name": "Brain", "graph": GRAPH}
        objects = [body("Hero", 0, brain), body("Crate", 100), body("Spook", 200)]
        project = self.project(objects, files={GRAPH: graph}, layers=["Default", "Ghost", "Water"])
        editor = self.start(project)
        editor.click("Hero", within="SwObjectTree")

        def choose(part: str, entry: str) -> None:
            editor.click(editor.locate(part))
            editor.click(entry, within="SwPicker")
            editor.wait_gone("SwPicker")

        def untick(field: str, *layers: str) -> None:
            editor.click(editor.locate(field))
            for layer in layers:
                editor.click(layer, within="SwLayersField")
            for keys, is_ticked in (("ctrl+z", True), ("ctrl+y", False)):
                editor.key(keys)
                wait_until(lambda: editor.find(layers[-1], "SwLayersField").checked == is_ticked,
                           f"{keys} to reach the open ticks")
            editor.key("Escape")
            editor.wait_gone("SwLayersField")

        choose("find.value.path", "Spook")
        choose("child.value.name", "Body")
        x, y = editor.point(editor.locate("start.out.then"))
        editor.right_click((x + 130, y - 10))
        pick(editor, "Search nodes", "properties")
        choose("properties.type", "Collider")
        editor.click(editor.locate("properties.add"))
        pick(editor, "SwPicker", "layer")
        choose("properties.get.layer", "Set")
        choose("properties.value.layer", "Ghost")
        editor.key("Down", "Return")
        pick(editor, "SwPicker", "collides")
        untick("properties.value.collides_with", "Default")
        editor.find("Properties, input Collides with, layers: Ghost, Water")
        editor.drag(editor.locate("start.out.then"), editor.locate("properties.in"))
        editor.drag(editor.locate("child.out.child"), editor.locate("properties.in.object"))
        editor.drag(editor.locate("properties.out.then"), editor.locate("ray.in"))
        editor.click(editor.locate("ray.more"))
        untick("ray.value.layers", "Default", "Water")

        def is_saved() -> bool:
            editor.key("ctrl+s")
            return "layers" in read_json(project / GRAPH)["nodes"]["ray"]["in"]

        wait_until(is_saved, "the saved graph")
        nodes = read_json(project / GRAPH)["nodes"]
        given = {
            "object": {"from": "child.child"}, "layer": "Ghost",
            "collides_with": ["Ghost", "Water"],
        }
        wanted = {"type": "properties", "of": "collider", "in": given, "next": {"then": "ray"}}
        self.assertEqual(nodes["properties"], wanted)
        self.assertEqual(nodes["ray"]["in"]["layers"], ["Ghost"])

        editor.click("Run")
        editor.click("Console")
        editor.find("Spook", within="SwConsole")


if __name__ == "__main__":
    main()
