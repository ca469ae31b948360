"""What the canvases draw. They tell where a thing is but list nothing, so names come from the saved
files and the manual, and the canvas says which of them it has."""

import re
from pathlib import Path
from typing import Any, Iterable, Iterator

from harness import Editor, Rect, Widget, read_json

NODES_PAGE = Path(__file__).parents[3] / "docs/nodes.md"
PORT_NAMES = re.compile(r"^\| (?:in|out) \| `(\w+)`|Exits: ([^.]*)", re.MULTILINE)


def object_paths(objects: list[Any], above: str = "") -> Iterator[str]:
    for item in objects:
        path = above + item.get("name", "")
        yield path
        yield from object_paths(item.get("children", []), path + "/")


def graph_parts(sheet: dict[str, Any]) -> Iterator[str]:
    yield from sheet.get("nodes", {})
    for comment in sheet.get("comments", {}):
        yield from (f"frame:{comment}", f"corner:{comment}")
    for function in sheet.get("functions", {}).values():
        yield from graph_parts(function)


class Parts:
    def __init__(self, editor: Editor, project: Path) -> None:
        self._editor = editor
        self._project = project
        found = PORT_NAMES.findall(NODES_PAGE.read_text(encoding="utf-8"))
        self._ports = {word for pair in found for word in re.findall(r"\w+", " ".join(pair))}

    def on(self, canvas: Widget) -> dict[str, Rect]:
        """Objects, nodes, comments or frames."""
        names: list[str] = []
        if canvas.type == "SwGraphCanvas":
            names = [name for graph in self._read("graph") for name in graph_parts(graph)]
        elif canvas.type == "GtkGLArea":
            names = [path for scene in self._read("scene")
                     for path in object_paths(scene.get("objects", []))]
        elif canvas.type in ("SwTextureCanvas", "SwSheetView"):
            names = [mark + frame for texture in self._read("png")
                     for frame in texture.get("frames", {}) if isinstance(frame, str)
                     for mark in ("", "#")]
        return self._locate(canvas, names)

    def of_node(self, canvas: Widget, node: str) -> dict[str, Rect]:
        """Its pins, fields, buttons and wires."""
        pins = [f"{node}.{side}.{port}" for side in ("in", "out") for port in self._ports]
        return self._locate(canvas, [
            *(f"{node}.{part}" for part in ("in", "more", "type", "add")),
            *(f"{node}.{part}.{port}" for part in ("value", "get", "set") for port in self._ports),
            *(mark + pin for mark in ("", "wire:", "point:") for pin in pins)])

    def _read(self, kind: str) -> list[Any]:
        return [read_json(file) for file in self._project.rglob(f"*.{kind}.json") if file.is_file()]

    def _locate(self, canvas: Widget, names: Iterable[str]) -> dict[str, Rect]:
        wanted = "\t".join({name for name in names if name and name.isprintable()})
        around = {above.id for above in canvas.ancestors()}
        answers = self._editor.program.ask(f"locate {wanted}") if wanted else []
        places = {answer["name"]: Rect(*answer["rect"]).intersection(canvas.visible)
                  for answer in answers if answer["canvas"] in around}
        return {name: place for name, place in places.items() if place.width and place.height}
