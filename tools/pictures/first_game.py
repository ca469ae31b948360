"""The pictures of docs/first-game.md, taken while its steps are performed."""

from pathlib import Path

from gem_rush import EXPORT, SETTINGS, GemRush
from gestures import INSPECTOR, TREE
from harness import Editor, Rect

from .album import around, inside, keep, top_of


def first_game(scratch: Path) -> None:
    def scene_with_sidebars() -> Rect:
        area, scene = around(editor, TREE, INSPECTOR), around(editor, "SwSceneView")
        return top_of(area, scene.y + scene.height - area.y)

    areas = {
        "project": lambda: inside(editor, "New project"),
        "level": scene_with_sidebars,
        "hero": lambda: around(editor, "SwWindow"),
        "variables": lambda: top_of(inside(editor, SETTINGS), 140),
        "gem": lambda: top_of(around(editor, "SwGraphView"), 190),
        "clock": lambda: top_of(around(editor, "SwGraphView"), 420),
        "play": lambda: around(editor, "SwSceneView", "SwGraphView"),
        "export": lambda: inside(editor, EXPORT),
    }
    with Editor() as editor:
        game = GemRush(editor, lambda name: keep(editor, f"first-game-{name}", areas[name]()))
        game.make()
        game.check()


TAKES = [first_game]
