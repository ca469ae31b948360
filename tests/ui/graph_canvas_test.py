"""A graph is rewired, rerouted, framed and copied into another."""

import re
from pathlib import Path
from typing import Any, Callable

from harness import Editor, EditorTest, main, read_json, wait_until

GRAPH = "walk.graph.json"
HEADER, DIMMED_HEADER = "#585c68", "#383a42"
WALK = {
    "variables": {"speed": {"type": "number", "value": 40}},
    "nodes": {
        "tick": {"type": "on_update", "next": {"then": "walk"}},
        "walk": {"type": "move", "in": {"dx": {"expr": "speed * dt"}}},
        "rest": {"type": "wait"},
    },
    "layout": {"tick": [0, 40], "walk": [420, 40], "rest": [150, 130]},
}


def moved(editor: Editor, part: str, dx: int, dy: int) -> tuple[int, int]:
    x, y = editor.point(editor.locate(part))
    return x + dx, y + dy


def saved(editor: Editor, path: Path, holds: Callable[[Any], object]) -> Any:
    def look() -> Any:
        editor.key("ctrl+s")
        graph = read_json(path)
        return graph if holds(graph) else None

    return wait_until(look, lambda: f"another content than {path.read_text()}")


class GraphCanvasTest(EditorTest):
    def open_graph(self, graph: Any) -> tuple[Editor, Path]:
        brain = {"type": "behavior", "name": "Brain", "graph": GRAPH}
        files = {GRAPH: graph, "other.graph.json": b"{}"}
        other = {"type": "behavior", "name": "Mind", "graph": "other.graph.json"}
        objects = [{"name": "Hero", "children": [brain]}, {"name": "Slime", "children": [other]}]
        project = self.project(objects, files=files)
        editor = self.start(project)
        editor.click("Hero", within="SwObjectTree")
        return editor, project / GRAPH

    def test_a_graph_is_reshaped_and_copied(self) -> None:
        editor, path = self.open_graph(WALK)

        editor.wait_pixel(moved(editor, "rest", 40, -8), DIMMED_HEADER)
        editor.drag(editor.locate("rest"), editor.locate("wire:tick.out.then"))
        nodes = saved(editor, path, lambda graph: "next" in graph["nodes"]["rest"])["nodes"]
        self.assertEqual(nodes["tick"]["next"], {"then": "rest"})
        self.assertEqual(nodes["rest"]["next"], {"then": "walk"})
        editor.key("Escape")
        editor.wait_pixel(moved(editor, "rest", 40, -8), HEADER)
        editor.right_click(editor.locate("rest"))
        editor.click("Delete and keep the flow")
        nodes = saved(editor, path, lambda graph: "rest" not in graph["nodes"])["nodes"]
        self.assertEqual(nodes["tick"]["next"], {"then": "walk"})

        editor.double_click(editor.locate("wire:tick.out.then"))
        point = "point:tick.out.then"
        editor.drag(editor.locate(point), moved(editor, point, 0, 60))
        graph = saved(editor, path, lambda graph: "routes" in graph)
        [[_, y]] = graph["routes"]["tick"]["next"]["then"]
        self.assertAlmostEqual(y, 113, delta=3)

        editor.key("ctrl+a", "c")
        editor.find("Comment title")
        editor.type("Walks <on>")
        editor.key("Return")
        editor.find("Comment: Walks <on>")
        editor.right_click(editor.locate("frame:comment"))
        editor.click("Color")
        editor.click("Blue comment")
        editor.drag(editor.locate("frame:comment"), moved(editor, "frame:comment", 20, -10))
        graph = saved(editor, path, lambda graph: graph["layout"]["tick"] == [20, 30])
        self.assertEqual(graph["layout"]["walk"], [440, 30])
        self.assertEqual(graph["routes"]["tick"]["next"]["then"][0][1], y - 10)
        frame = graph["comments"]["comment"]
        self.assertEqual((frame["text"], frame["color"]), ("Walks <on>", "blue"))
        width = frame["rect"][2]
        editor.drag(editor.locate("corner:comment"), moved(editor, "corner:comment", 30, 0))
        editor.key("ctrl+shift+Right")
        saved(editor, path, lambda graph: graph["comments"]["comment"]["rect"][2] == width + 40)

        editor.key("ctrl+c")
        editor.click("Slime", within="SwObjectTree")
        editor.find("other.graph", within="SwGraphView")
        canvas = editor.find("SwGraphCanvas").rect
        editor.click((int(canvas.x + 40), int(canvas.y + 30)))
        editor.key("ctrl+v")
        title = editor.locate("frame:comment")
        self.assertAlmostEqual(title.x, canvas.x + 40, delta=1)
        copy = saved(editor, path.with_name("other.graph.json"), lambda graph: "nodes" in graph)
        self.assertEqual(copy["nodes"], nodes)
        self.assertEqual(copy["variables"], WALK["variables"])
        self.assertEqual(list(copy["routes"]), ["tick"])

        editor.double_click(title)
        editor.find("Comment title")
        editor.key("ctrl+c", "Escape")
        editor.wait_gone("Comment title")
        editor.key("ctrl+v")
        editor.find(re.compile("Not pasted: the clipboard holds no nodes"))

        editor.key("Right", "Return", "r")
        editor.find("Reroute point 1 from On update to Move")
        editor.key("shift+F10")
        editor.click("Straighten wire")
        wait_until(lambda: not editor.locate_now(point), "the points to go")
        editor.key("ctrl+z")
        editor.locate(point)


if __name__ == "__main__":
    main()
