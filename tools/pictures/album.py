"""Where the manual's pictures go."""

import subprocess
from pathlib import Path
from typing import Optional

from harness import Editor, Rect
from harness.widgets import Point

ROOT = Path(__file__).resolve().parents[2]
PICTURES = ROOT / "docs/pictures"


def keep(editor: Editor, name: str, area: Optional[Rect] = None, pointer: Point = (0, 0)) -> None:
    """Saves the screen with 256 colors, which takes a third of the bytes. The pointer goes to where
    it brings up no tooltip."""
    editor.move(pointer)
    path = PICTURES / f"{name}.png"
    editor.screenshot(path, area)
    subprocess.run(["pngquant", "--nofs", "--speed=1", "--force", "--output", path, path],
                   check=True)


def around(editor: Editor, *names: str) -> Rect:
    """The smallest area that holds these widgets."""
    rects = [editor.find(name).rect for name in names]
    x, y = min(rect.x for rect in rects), min(rect.y for rect in rects)
    return Rect(x, y, max(rect.x + rect.width for rect in rects) - x,
                max(rect.y + rect.height for rect in rects) - y)


def top_of(area: Rect, height: int) -> Rect:
    return area._replace(height=height)


def inside(editor: Editor, dialog: str) -> Rect:
    """Without the plain frame that a dialog has on a desktop with no compositor."""
    return editor.find(dialog).children[0].rect
