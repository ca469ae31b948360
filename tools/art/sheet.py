"""Pictures of many frames, with the texture file that names them (docs/textures.md)."""

import itertools
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from .font import Font
from .picture import Picture

COMPASS = ("top", "top_right", "right", "bottom_right", "bottom", "bottom_left", "left", "top_left")


class Sheet:
    """Lays frames out in rows of up to `width` px, in the order in which they are added."""

    def __init__(self, width: int, gap: int = 0) -> None:
        self.width, self.gap = width, gap
        self.placed: list[tuple[Picture, int, int]] = []
        self.left = self.top = self.bottom = 0
        self.frames: dict[str, dict[str, object]] = {}
        self.animations: dict[str, object] = {}
        self.terrains: dict[str, dict[str, dict[str, str]]] = {}

    def new_row(self) -> None:
        if self.left:
            self.left, self.top = 0, self.bottom + self.gap

    def add(self, name: str, picture: Picture, **settings: object) -> None:
        """`settings` are the frame's keys in the texture file, such as `solid=True`."""
        if self.left + picture.width > self.width:
            self.new_row()
        rect = [self.left, self.top, picture.width, picture.height]
        self.frames[name] = {"rect": rect, **settings}
        self.placed.append((picture, self.left, self.top))
        self.left += picture.width + self.gap
        self.bottom = max(self.bottom, self.top + picture.height)

    def animate(self, name: str, pictures: Sequence[Picture], seconds: float | Sequence[float],
                loop: str = "loop", **settings: object) -> None:
        """Adds the frames NAME_1, NAME_2 and so on, and an animation of them."""
        times = seconds if isinstance(seconds, Sequence) else [seconds] * len(pictures)
        steps = []
        for number, (picture, time) in enumerate(zip(pictures, times, strict=True), 1):
            self.add(f"{name}_{number}", picture, **settings)
            steps.append({"frame": f"{name}_{number}", "seconds": time})
        self.animations[name] = {"repeat": loop, "frames": steps}

    def mark(self, terrain: str, frame: str, marks: Iterable[str]) -> None:
        """Puts a frame in a terrain, which goes on at `marks`: names from COMPASS."""
        marked = set(marks)
        frames = self.terrains.setdefault(terrain, {"frames": {}})["frames"]
        frames[frame] = " ".join(mark for mark in COMPASS if mark in marked)

    def picture(self) -> Picture:
        whole = Picture(max(left + part.width for part, left, _ in self.placed), self.bottom)
        for part, left, top in self.placed:
            whole.stamp(part, left, top)
        return whole

    def save(self, path: Path) -> None:
        self.picture().save(path)
        texture = {"frames": self.frames, "animations": self.animations, "terrains": self.terrains}
        text = json.dumps({key: value for key, value in texture.items() if value})
        path.with_name(path.name + ".json").write_text(text)


Art = Mapping[str, Picture | Sheet | Font]  # By file name, without its suffix.


def blob_marks() -> list[frozenset[str]]:
    """The marks of the 47 tiles of a blob terrain, with those of the same sides together. A corner
    counts only between two marked sides."""
    result: list[frozenset[str]] = []
    rows: list[list[str]] = [["bottom"], ["top", "bottom"], ["top"], []]
    columns: list[list[str]] = [["right"], ["right", "left"], ["left"], []]
    for upright, across in itertools.product(rows, columns):
        corners = [f"{a}_{b}" for a in upright for b in across]
        for count in range(len(corners), -1, -1):
            result += [frozenset((*upright, *across, *chosen))
                       for chosen in itertools.combinations(corners, count)]
    return result


def contact_sheet(items: Sequence[Picture | Sheet | Font], width: int) -> Picture:
    """The pictures side by side on gray, to be looked at."""
    sheet = Sheet(width, gap=4)
    for number, item in enumerate(items):
        if not isinstance(item, Font):
            sheet.add(str(number), item.picture() if isinstance(item, Sheet) else item)
    packed = sheet.picture()
    result = Picture(packed.width, packed.height)
    result.fill(0, 0, result.width, result.height, "5a5f73")
    result.stamp(packed)
    return result
