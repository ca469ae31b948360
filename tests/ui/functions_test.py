"""A graph gains functions, and finds its way around them."""

import re
from typing import Any

from harness import Editor, EditorTest, main, read_json, wait_until

GRAPH = "hero.graph.json"
VIEW = "SwGraphView"
POPOVER = "SwFunctionPopover"
START = {
    "variables": {"speed": {"type": "number", "value": 21}},
    "nodes": {
        "start": {"type": "on_start", "next": {"then": "hello"}},
        "hello": {"type": "log", "in": {"value": "hello"}},
    },
    "layout": {"start": [0, 0], "hello": [170, 0]},
}


def corner(editor: Editor, x: int, y: int) -> tuple[int, int]:
    """From the canvas's bottom left corner."""
    canvas = editor.find("SwGraphCanvas").rect
    return int(canvas.x + x), int(canvas.y + canvas.height - y)


def pick(editor: Editor, search: str, words: str) -> None:
    editor.find(search)
    editor.type(words)
    editor.key("Return")
    editor.wait_gone(search)


class FunctionsTest(EditorTest):
    def test_a_function_is_made_called_renamed_and_found(self) -> None:
        brain = {"type": "behavior", "name": "Brain", "graph": GRAPH}
        project = self.project([{"name": "Hero", "children": [brain]}], files={GRAPH: START})
        editor = self.start(project)
        editor.click("Hero", within="SwObjectTree")

        def wait_saved(keys: str, wanted: Any) -> None:
            def is_saved() -> bool:
                editor.key("ctrl+s")
                data = read_json(project / GRAPH)
                for key in keys.split():
                    data = data.get(key, {})
                return bool(data == wanted)

            wait_until(is_saved, lambda: f"{wanted} in {(project / GRAPH).read_text()}")

        def name_and_close(popover: str, name: str) -> None:
            editor.find(popover)
            editor.type(name)
            editor.key("Return")
            editor.key("Escape")
            editor.wait_gone(popover)

        editor.click("Functions", within=VIEW)
        editor.click("New function")
        name_and_close(POPOVER, "twice")
        editor.click(editor.locate("twice/on_call.add"))
        name_and_close(POPOVER, "amount")
        editor.click(editor.locate("twice/return.add"))
        name_and_close(POPOVER, "doubled")

        editor.click(editor.locate("twice/return.value.doubled"))
        editor.type("= max(amo\t * zwei")
        editor.find(re.compile(r"max\(a, b\)"))
        editor.type(", 0)")
        editor.find(re.compile('"zwei" is unknown'), within="SwInputEntry")
        editor.key("ctrl+a")
        editor.type("= amo\t * 2")
        editor.key("Return")
        wait_saved("functions twice nodes return in", {"doubled": {"expr": "amount * 2"}})

        editor.click("Go back")
        editor.drag(editor.locate("hello.out.then"), corner(editor, 720, 230))
        editor.find("Call twice", within="SwNodeSearch")
        pick(editor, "Search nodes", "twi")
        editor.drag("Variable speed", corner(editor, 300, 120))
        editor.click("Get speed")
        editor.drag(editor.locate("get_variable.out.value"), editor.locate("call.in.amount"))
        wait_saved("nodes call in", {"function": "twice", "amount": {"from": "get_variable.value"}})

        editor.double_click(editor.locate("call"))
        editor.double_click(editor.locate("twice/on_call"))
        editor.fill("Port name", "size", within=POPOVER)
        editor.key("Escape")
        editor.wait_gone(POPOVER)
        wait_saved("nodes call in", {"function": "twice", "size": {"from": "get_variable.value"}})
        wait_saved("functions twice nodes return in", {"doubled": {"expr": "size * 2"}})
        editor.key("b")

        editor.click(editor.locate("start"))
        editor.key("ctrl+g")
        editor.find(re.compile("Not collapsed: On start .* is an event"))
        editor.click(editor.locate("hello"))
        editor.key("ctrl+g")
        name_and_close(POPOVER, "greet")
        wait_saved("nodes call_2 in", {"function": "greet"})
        editor.key("Return")
        editor.locate("greet/hello")
        for key, shown in [("ctrl+i", POPOVER), ("ctrl+t", "Search functions"),
                           ("v", "Search variables")]:
            editor.key(key)
            editor.find(shown)
            editor.key("Escape")
            editor.wait_gone(shown)
        editor.key("b", "F12")
        editor.locate("greet/hello")

        editor.click("Variable speed")
        editor.click("Find usages")
        editor.find("1 node uses the variable “speed”")
        pick(editor, "Search usages", "get")
        editor.locate("get_variable")
        editor.click(editor.locate("get_variable"))
        editor.key("ctrl+f")
        pick(editor, "Find a node", "size * 2")
        editor.locate("twice/return")

        # Undo shows the sheet that it changes.
        editor.key("ctrl+z", "ctrl+z")
        editor.locate("hello")
        editor.key("ctrl+z")
        editor.locate("call.in.amount")


if __name__ == "__main__":
    main()
