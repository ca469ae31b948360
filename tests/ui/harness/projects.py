"""Small projects to open, and the command line."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any, Optional, Union

from .paths import NO_KITS, PROGRAM
from .waiting import PATIENCE

MAIN_SCENE = "scenes/main.scene.json"


def make_project(
    folder: Union[str, Path], objects: Optional[list[Any]] = None,
    files: Optional[dict[str, Any]] = None, **settings: Any,
) -> Path:
    """`objects` fill the start scene. Of `files`, bytes and text are written as they are, and the
    rest as JSON. Other arguments are keys of project.json."""
    folder = Path(folder)
    actions = {key: [f"key:{key}"] for key in ("left", "right", "up", "down")}
    defaults = {
        "name": folder.name,
        "start_scene": MAIN_SCENE,
        "actions": {**actions, "jump": ["key:space"]},
    }
    contents = {"project.json": {**defaults, **settings}, MAIN_SCENE: {"objects": objects or []}}
    for path, content in {**contents, **(files or {})}.items():
        if not isinstance(content, (bytes, str)):
            content = json.dumps(content, indent=2)
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def sparkwire(
    *arguments: Union[str, Path], kits: Path = NO_KITS
) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        [PROGRAM, *arguments], env={**os.environ, "SPARKWIRE_KITS": str(kits)},
        capture_output=True, text=True, check=False, timeout=PATIENCE,
    )
