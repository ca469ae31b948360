"""What the tests of the three targets share."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from harness import sparkwire

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = [ROOT / "projects" / name for name in ("platformer", "top-down", "workshop")]
KITS = Path(os.environ.get("SPARKWIRE_KITS", str(ROOT / "build-kits")))


@dataclass(frozen=True)
class Game:
    folder: Path
    start: Path

    @property
    def size_without_assets(self) -> int:
        """In bytes."""
        files = [file for file in self.folder.rglob("*") if file.is_file()]
        return sum(file.stat().st_size for file in files if file.suffix != ".swpack")

    @property
    def notices(self) -> list[str]:
        """The titles in its licence notices."""
        texts = (file.read_text(encoding="utf-8") for file in self.folder.glob("*.txt"))
        return re.findall(r"^=+\n(.+)\n=+$", "\n".join(texts), re.MULTILINE)


def export(project: Path, target: str, folder: Path, *options: str) -> Game:
    """Fails on a warning too, such as that of a kit that is out of date."""
    done = sparkwire("export", project, "--target", target, "--out", folder, *options, kits=KITS)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return Game(folder, Path(json.loads(done.stdout)["start"]))
