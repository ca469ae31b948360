"""Where the manual's pictures go."""

import subprocess
from pathlib import Path
from typing import Optional

from harness import Editor, Rect

ROOT = Path(__file__).resolve().parents[2]
PICTURES = ROOT / "docs/pictures"


def keep(editor: Editor, name: str, area: Optional[Rect] = None) -> None:
    """Saves the screen with 256 colors, which takes a third of the bytes."""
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
