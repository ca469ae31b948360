"""The first inputs of each target, from the example games, the manual and the importers' tests."""

import json
import os
import re
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
MAX_SIZE = 24_000  # Bytes. Larger inputs run too slowly to earn their place.
Files = dict[str, bytes]

SAVE = {"format": 1, "variables": {
    "score": 12.5, "won": True, "title": "Zoë", "mode": "hard", "tint": "#ff800080",
    "skin": "art/hero.png#idle", "side": "Foes", "names": ["a", "b"], "times": [1, 2.5],
    "forgotten": {"a": [None]},
}}
ARGUMENTS = ["score", "title", "times", "names", "owner", "foes", "tint", "score, 2", "title, 1",
             'title, "a"', "times, 2", "owner, target", "score, 0, 1", "title, 1, 2",
             "times, 0, 1", 'title, "a", "b"', "1, 2, 3, 4", "1, 2, 3, 4, 5", "tint, tint, 0.5"]
OPERATORS = 'not won and score % 2 >= -1 or mode == "hard" ? names[0] + owner.x * dt : "a\\"b"'


def bundle(files: Files) -> bytes:
    """See bundle.h."""
    def content(path: str, data: bytes) -> bytes:
        if path.endswith(".png") and len(data) >= 24:
            return b"%d %d" % struct.unpack(">II", data[16:24])
        return b"" if path.endswith((".wav", ".ogg", ".ttf", ".jpg")) else data
    return b"\n".join(b"--- %s\n%s" % (path.encode(), content(path, data))
                      for path, data in files.items())


def pack(files: Files) -> bytes:
    parts = [part for path, data in files.items() for part in (path.encode(), data)]
    return b"SWPACK1\n" + struct.pack("<I", len(files)) + b"".join(
        struct.pack("<I", len(part)) + part for part in parts)


def unpack(data: bytes) -> Files:
    parts, at = [], 12
    while at < len(data):
        end = at + 4 + struct.unpack_from("<I", data, at)[0]
        parts.append(data[at + 4:end])
        at = end
    return {path.decode(): content for path, content in zip(parts[::2], parts[1::2])}


def with_uses(files: Files, first: str, by_name: bool) -> Files:
    """`first`, and whatever it or those mention. Only importers find files `by_name`."""
    paths = [first]
    for path in paths:
        paths += [other for other in files if other not in paths and (
            other == path + ".json" or (Path(other).name if by_name else other).encode()
            in files[path] and not other.endswith(".scene.json"))]
    return {path: files[path] for path in paths}


def compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).replace('},', '},\n').encode()


def settings_for(settings: dict[str, object], files: Files) -> dict[str, object]:
    """Without the actions, variables and messages that the files never mention."""
    text = b"".join(files.values())
    return {key: {name: entry for name, entry in value.items() if name.encode() in text}
            if isinstance(value, dict) else value for key, value in settings.items()}


def projects() -> Iterator[Files]:
    """Each file of each example game, in a scene that uses it."""
    for game in sorted(path.parent for path in ROOT.glob("projects/*/project.json")):
        files = {str(path.relative_to(game)): path.read_bytes()
                 for path in sorted(game.rglob("*")) if path.is_file()}
        documents = {path: json.loads(data) for path, data in files.items()
                     if path.endswith(".json")}
        files.update({path: compact(value) for path, value in documents.items()})
        settings = documents.pop("project.json") | {"start_scene": "main.scene.json"}
        settings.pop("icon", None)
        for path, value in documents.items():
            extra = {path: files[path]} if path.endswith(".replay.json") else {}
            for item in value.get("objects") or [
                    {"type": "behavior", "graph": path} if path.endswith(".graph.json") else
                    {"type": "sprite", "picture": path[:-5]} if path.endswith(".png.json") else
                    {"asset": path} if path.endswith(".prefab.json") else
                    {"type": "collider", "material": path} if path.endswith(".material.json") else
                    {}]:
                scene = {"main.scene.json": compact({"objects": [item]})}
                used = with_uses(files | scene, "main.scene.json", False) | extra
                yield used | {"project.json": compact(settings_for(settings, used))}


def formulas() -> Iterator[bytes]:
    manual = (ROOT / "docs/nodes.md").read_text(encoding="utf-8")
    for name in sorted(set(re.findall(r"`(\w+)\(", manual.partition("# Formula functions")[2]))):
        yield from (f"{name}({arguments})".encode() for arguments in ARGUMENTS)
    yield OPERATORS.encode()
    for graph in sorted(ROOT.glob("projects/behaviors/behaviors/*.graph.json")):
        for text in re.findall(r'"expr": (".*")', graph.read_text(encoding="utf-8")):
            yield json.loads(text).encode()


def imports(program: Path) -> Iterator[bytes]:
    """All that an importer's tests import. They name each pack's source in its file `source`."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([program], env={**os.environ, "SPARKWIRE_KEEP_SOURCES": folder},
                       capture_output=True, check=False)
        for kept in sorted(Path(folder).iterdir()):
            files = unpack(kept.read_bytes())
            source = files.pop("source").decode()
            if source in files:
                yield bundle(with_uses(files, source, True))


def seeds_of(target: str, build: Path) -> list[bytes]:
    if target == "project":
        inputs = [bundle(files) for files in projects()]
    elif target == "formula":
        inputs = list(formulas())
    elif target == "pack":
        inputs = [pack(files) for files in projects()]
    elif target == "save":
        inputs = [json.dumps(SAVE, indent=1).encode(), json.dumps(SAVE).encode("utf-16")]
    else:
        inputs = list(imports(build / f"tests/unit/import_{target}"))
    return [data for data in inputs if len(data) <= MAX_SIZE]
