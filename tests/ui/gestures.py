"""What a game maker does again and again, each as the clicks and keys that it takes."""

import re
from typing import Optional

from harness import Editor, wait_until

TREE, ASSETS, INSPECTOR = "SwObjectTree", "SwAssetBrowser", "SwInspector"


def save(editor: Editor) -> None:
    editor.key("ctrl+s")
    wait_until(lambda: "•" not in editor.find("SwWindow").text, "the save")


def add_child(editor: Editor, owner: str, command: str, search: Optional[str] = None) -> None:
    """Of a command that offers a list, takes the best match for `search`, or else Create new."""
    editor.right_click(owner, TREE)
    editor.click(command)
    if search:
        editor.find("Create new")
        editor.type(search)
        editor.key("Return")
    elif command.endswith("…"):
        editor.click("Create new")
    editor.find(re.compile(f" on {owner}$"), INSPECTOR)


def type_into(editor: Editor, popover: str, words: str) -> None:
    editor.find(popover)
    editor.type(words)
    editor.key("Return")
    editor.wait_gone(popover)


def add_node(editor: Editor, words: str, x: float, y: float, wired_to: str = "") -> None:
    """`x` and `y` count from the corner of the graph's canvas."""
    canvas = editor.find("SwGraphCanvas").rect
    place = (int(canvas.x + x), int(canvas.y + y))
    if wired_to:
        editor.drag(editor.locate(wired_to), place)
    else:
        editor.right_click(place)
    type_into(editor, "Search nodes", words)


def choose_name(editor: Editor, field: str, name: str) -> None:
    editor.click(editor.locate(field))
    type_into(editor, "Search names", name)


def enter_input(editor: Editor, field: str, text: str) -> None:
    editor.click(editor.locate(field))
    type_into(editor, "SwInputEntry", text)
