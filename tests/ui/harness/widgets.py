"""What the probe saw of the editor's widgets at one moment."""

import re
from typing import Any, Iterator, NamedTuple, Optional, Union

Point = tuple[int, int]
Name = Union[str, re.Pattern[str]]


class Rect(NamedTuple):
    """In the screen's pixels."""

    x: int
    y: int
    width: int
    height: int

    @property
    def center(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """A point by its share of the width and the height."""
        return self.x + int(self.width * across), self.y + int(self.height * down)

    def intersection(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))


class Widget:
    def __init__(self, fields: dict[str, Any], parent: Optional["Widget"]) -> None:
        self.id: int = fields["id"]
        self.parent = parent
        self.children: list[Widget] = []
        self.type: str = fields["type"]
        self.name: str = fields.get("name", "")  # The accessible name.
        self.text: str = fields.get("text", "")  # Of a label, an entry or a window's title.
        self.tooltip: str = fields.get("tooltip", "")
        self.icon: str = fields.get("icon", "")
        self.classes: list[str] = fields.get("classes", "").split()
        self.rect = Rect(*fields["rect"])
        self.visible = Rect(*fields["visible"])  # What scrolling leaves of `rect`.
        self.enabled = "disabled" not in fields
        self.checked = "checked" in fields
        self.focused = "focused" in fields  # It or something in it; for a window, active.
        self.cut = "cut" in fields  # A label that ends in an ellipsis.
        self.editable = "editable" in fields
        self.floats = "floats" in fields  # A window or a popover.
        self.icon_is_missing = "icon_is_missing" in fields
        # It, or the row that it is in.
        self.selected: bool = "selected" in fields or (parent is not None and parent.selected)

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator["Widget"]:
        """Itself, and then all that it is in."""
        yield self
        if self.parent:
            yield from self.parent.ancestors()

    @property
    def texts(self) -> list[str]:
        """Of every label and entry in it."""
        return [w.text for w in self.walk() if w.text and not (w.parent and w.parent.editable)]

    def is_called(self, name: Name) -> bool:
        """By accessible name, label, window title or type, but not by what is typed in it."""
        names = [self.name] if self.editable else [self.name, self.text]
        if isinstance(name, str):
            return name in names or name == self.type
        return any(name.search(candidate) for candidate in names if candidate)

    def __repr__(self) -> str:
        words = " ".join(repr(word) for word in dict.fromkeys([self.name, self.text]) if word)
        return f"<{self.type} {words} {tuple(self.rect)}>"


def build_tree(described: list[dict[str, Any]]) -> list[Widget]:
    """Returns every widget: those of the newest window or popover first, as a user sees them."""
    by_id: dict[int, Widget] = {}
    layers: dict[int, list[Widget]] = {}
    for fields in described:
        widget = by_id[fields["id"]] = Widget(fields, by_id.get(fields["parent"]))
        if widget.parent:
            widget.parent.children.append(widget)
        layer = next(above for above in widget.ancestors() if above.floats)
        layers.setdefault(layer.id, []).append(widget)
    return [widget for layer in reversed(layers.values()) for widget in layer]
