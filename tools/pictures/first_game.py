"""The pictures of docs/first-game.md, taken while its steps are performed."""

from pathlib import Path
from typing import Callable

from gem_rush import EXPORT, SETTINGS, GemRush
from gestures import INSPECTOR, TREE
from harness import Editor, Rect

from .album import around, inside, keep, top_of


def scene_with_sidebars(editor: Editor) -> Rect:
    area, scene = around(editor, TREE, INSPECTOR), around(editor, "SwSceneView")
    return top_of(area, scene.y + scene.height - area.y)


AREAS: dict[str, Callable[[Editor], Rect]] = {
    "project": lambda editor: inside(editor, "New project"),
    "level": scene_with_sidebars,
    "hero": scene_with_sidebars,
    "variables": lambda editor: top_of(inside(editor, SETTINGS), 140),
    "gem": lambda editor: top_of(around(editor, "SwGraphView"), 190),
    "clock": lambda editor: top_of(around(editor, "SwGraphView"), 370),
    "play": lambda editor: top_of(around(editor, "SwSceneView", "SwGraphView"), 760),
    "export": lambda editor: inside(editor, EXPORT),
}


def first_game(scratch: Path) -> None:
    with Editor() as editor:
        game = GemRush(editor, lambda name: keep(editor, f"first-game-{name}", AREAS[name](editor)))
        game.make()
        game.check()


TAKES = [first_game]
