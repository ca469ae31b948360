"""Checks what the editor saves."""

from pathlib import Path
from typing import Any, Callable

from harness import Editor, read_json, wait_until


def expect_saved(editor: Editor, path: Path, read: Callable[[Any], Any], wanted: object) -> None:
    """Saves until `read` makes `wanted` of the file: a switch or a drop takes effect late."""
    def saved() -> object:
        editor.key("ctrl+s")
        return read(read_json(path)) if path.exists() else "no such file"

    wait_until(lambda: saved() == wanted, lambda: f"{wanted!r} in {path.name}, not {saved()!r}")


def objects_by_name(holder: Any) -> dict[str, Any]:
    """Every object of a scene, however deep."""
    found = {}
    for child in holder.get("objects", holder.get("children", [])):
        found.update({child.get("name", ""): child, **objects_by_name(child)})
    return found


def outline(holder: Any) -> str:
    """The tree of names: "Hero(Body Brain) Wall"."""
    return " ".join(
        child.get("name", "") + (f"({outline(child)})" if "children" in child else "")
        for child in holder.get("objects", holder.get("children", [])))
