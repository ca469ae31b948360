"""A running behavior is broken, mended, watched, halted, stepped and edited with real input."""

import json
import re
import time
from typing import Any

from harness import Editor, EditorTest, Rect, main, wait_until

GRAPH = "walk.graph.json"
LIBRARY = "tools.graph.json"
LIT = "#ffe27a"
BREAKPOINT = "#f23a44"
FAULT_PAPER = "#3b2125"
VALUE = "#ececf0"

WALK: dict[str, Any] = {
    "variables": {"pace": {"type": "number", "value": 1}, "total": {"type": "number"}},
    "nodes": {
        "tick": {"type": "on_update", "next": {"then": "add"}},
        "sum": {"type": "expression", "in": {"text": "total + pace"}},
        "add": {
            "type": "set_variable",
            "in": {"name": "total", "value": {"from": "sum.value"}},
            "next": {"then": "loop"},
        },
        "loop": {
            "type": "while",
            "in": {"condition": {"expr": "total < 0"}},
            "next": {"done": "rest"},
        },
        "rest": {"type": "call", "in": {"function": "idle", "graph": LIBRARY}},
    },
    "layout": {
        "tick": [0, 0], "sum": [0, 110], "add": [330, 0], "loop": [500, 60], "rest": [740, 60]
    },
}
IDLE = {"nodes": {"in": {"type": "on_call", "next": {"then": "out"}}, "out": {"type": "return"}}}


def walker(name: str, pace: int) -> dict[str, Any]:
    brain = {"type": "behavior", "name": "Brain", "graph": GRAPH, "variables": {"pace": pace}}
    return {"name": name, "children": [brain]}


def canvas_has(editor: Editor, color: str) -> bool:
    return editor.capture().count(color, editor.find("SwGraphCanvas").rect) > 20


def wait_color(editor: Editor, color: str, wanted: bool = True) -> None:
    wait_until(lambda: canvas_has(editor, color) == wanted, f"{color} on the canvas: {wanted}")


def where(editor: Editor) -> str:
    return editor.find("GtkInscription", within="SwRunBar").text


def wait_halt(editor: Editor, node: str, watched: str) -> None:
    wait_until(lambda: where(editor).endswith(f", at {node}"), lambda: f"{node}: {where(editor)}")
    editor.find(watched, within="SwWatchBar")


def total(editor: Editor) -> float:
    return float(editor.find("Variable total").texts[-1])


def enter(editor: Editor, field: str, text: str) -> None:
    editor.click(editor.locate(field))
    editor.find("SwInputEntry")
    editor.key("ctrl+a")
    editor.type(text)
    editor.key("Return")
    editor.wait_gone("SwInputEntry")


def goes_idle(editor: Editor) -> bool:
    before = editor.frames()
    time.sleep(0.3)
    return editor.frames() == before


class GraphDebugTest(EditorTest):
    def open_graph(self) -> Editor:
        graphs = {GRAPH: WALK, LIBRARY: {"functions": {"idle": IDLE}}}
        files = {path: json.dumps(graph).encode() for path, graph in graphs.items()}
        project = self.project([walker("Ant", 1), walker("Bee", 10)], files=files)
        editor = self.start(project, size=(1600, 1000))
        editor.click("Ant", within="SwObjectTree")
        editor.locate("tick")
        return editor

    def test_a_running_graph_is_watched_broken_and_mended(self) -> None:
        editor = self.open_graph()
        self.assertFalse(editor.has("SwWatchBar"))
        editor.key("F5")
        editor.find("Ant/Brain", within="SwWatchBar")
        editor.wait_pixel(editor.locate("add.in"), LIT)
        wait_until(lambda: total(editor) > 0, "a live value")

        editor.click("Choose the object to watch")
        editor.find("Search running objects")
        editor.type("bee")
        editor.key("Return")
        editor.find("Bee/Brain", within="SwWatchBar")
        editor.find("10", within="Variable pace")

        enter(editor, "loop.value.condition", "= pace > 5")
        wait_color(editor, FAULT_PAPER)
        wait_color(editor, LIT, False)
        editor.find("Stopped", within="SwWatchBar")
        stopped_at = total(editor)
        editor.click("Problems")
        problem = re.compile(r"Bee/Brain stopped in step \d+: .*does not come to an end.*")
        editor.find(problem, within="SwProblems")
        editor.key("ctrl+z")
        editor.wait_gone(problem, within="SwProblems")
        editor.click("Problems")
        wait_color(editor, FAULT_PAPER, False)
        wait_until(lambda: total(editor) > stopped_at, "the behavior to go on from where it was")

        editor.key("F7")
        wait_until(lambda: goes_idle(editor), "a paused editor to draw nothing")
        editor.wait_pixel(editor.locate("add.in"), LIT)
        editor.key("shift+F5")
        editor.wait_gone("SwWatchBar")
        editor.find("0", within="Variable total")

    def test_a_run_is_halted_stepped_and_edited(self) -> None:
        editor = self.open_graph()
        header = editor.locate("add")
        zoom = header.height / 26
        editor.click((int(header.x + 18 * zoom), header.center[1]))
        wait_color(editor, BREAKPOINT)
        editor.click("Close walk.graph")

        editor.key("ctrl+r")
        wait_halt(editor, "Set variable", "Ant/Brain")
        self.assertEqual((where(editor), total(editor)), ("Step 1, at Set variable", 0))
        pin = editor.locate("add.in.value").center
        beside_it = Rect(pin[0] - 40, pin[1] - 10, 26, 20)
        wait_until(lambda: editor.capture().count(VALUE, beside_it, 40) > 5, "the input's value")
        editor.key("F11")
        wait_halt(editor, "While", "Ant/Brain")
        self.assertEqual(total(editor), 1)
        editor.click("Continue")
        wait_halt(editor, "Set variable", "Bee/Brain")
        wait_until(lambda: goes_idle(editor), "a halted editor to draw nothing")

        enter(editor, "sum.value.text", "total + 100")
        editor.click("Finish step")
        editor.wait_gone("Continue")
        self.assertEqual((where(editor), total(editor)), ("Step 1", 10))
        editor.key("shift+F7")
        wait_halt(editor, "Set variable", "Ant/Brain")
        editor.click("Next node")
        wait_halt(editor, "While", "Ant/Brain")
        self.assertEqual(total(editor), 101)

        editor.click("Only this object")
        editor.key("F7")
        wait_until(lambda: where(editor) == "Step 3, at Set variable", lambda: where(editor))
        editor.key("F9")
        wait_color(editor, BREAKPOINT, False)
        editor.right_click(editor.locate("loop"))
        editor.click("Breakpoint")
        editor.key("F7")
        wait_halt(editor, "While", "Ant/Brain")

        editor.key("F11", "F11", "F11")
        wait_halt(editor, "Return", "Ant/Brain")
        editor.find("tools.graph", within="SwGraphView")
        editor.wait_pixel(editor.locate("idle/out.in"), LIT)
        editor.key("F7")
        wait_halt(editor, "While", "Ant/Brain")
        editor.key("F11", "shift+F11")
        wait_halt(editor, "On update", "Ant/Brain")

        editor.key("ctrl+q")
        editor.click("Discard")
        editor.wait_for_exit()

    def test_the_profiler_counts_runs_and_leads_to_a_node(self) -> None:
        editor = self.open_graph()
        editor.click("Profiler")
        editor.find(re.compile("Run or Play to see"), within="SwProfilerPage")
        editor.key("F5")
        editor.find(re.compile(r"Objects: 4 · Pairs: 0 · Draw calls: \d+ · "))
        editor.find("Collisions", within="SwProfilerPage")
        editor.find("2", within="By behavior")
        editor.key("F7")
        editor.wait_text("GtkInscription", "Paused", within="SwBottomBar")
        editor.click("Return · tools", within="SwProfilerPage")
        editor.find(re.compile("tools"), within="SwGraphTabs")


if __name__ == "__main__":
    main()
