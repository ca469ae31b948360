#!/usr/bin/env python3
"""Takes the manual's pictures from the real editor. Needs a build, and what ./dev test installs."""

import re
import shutil
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs/pictures"
sys.path.insert(0, str(ROOT / "tests/ui"))

from harness import Editor  # noqa: E402


def whole_editor(scratch: Path) -> None:
    project = shutil.copytree(ROOT / "projects/meadow", scratch / "Meadow")
    with Editor(project, size=(1600, 1000)) as editor:
        for name in ("Backdrop", "Ground", "Cliff"):
            editor.click(name, "SwObjectTree")
            editor.key("Left")
        editor.click("Slime", "SwObjectTree")
        editor.click("Platform", "SwObjectTree")
        editor.click("Run")
        editor.find(re.compile("steps/s"))
        editor.move("SwInspector")
        editor.screenshot(PICTURES / "editor.png")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        whole_editor(Path(scratch))


if __name__ == "__main__":
    main()
