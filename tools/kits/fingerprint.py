#!/usr/bin/env python3
"""Prints the hash of the sources that decide how a game plays.

A kit records it and the editor has it built in, so the editor knows a kit of other sources.
`fingerprint.py SOURCE DEPFILE` writes it as C instead.
"""

import hashlib
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SUFFIXES = {".c", ".h", ".cpp", ".hpp", ".js", ".html", ".css", ".py", ".build"}


def sources(root: Path) -> list[Path]:
    return sorted(path for folder in ("core", "runtime") for path in (root / folder).rglob("*")
                  if path.suffix in SUFFIXES and not path.name.startswith("."))


def fingerprint(root: Path = ROOT) -> str:
    digest = hashlib.sha256()
    for path in sources(root):
        content = path.read_bytes()
        digest.update(f"{path.relative_to(root)}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:16]


def write_source(source: Path, depfile: Path) -> None:
    text = ('#include "app/export/fingerprint.h"\n\n'
            f'const char sw_runtime_fingerprint[] = "{fingerprint()}";\n')
    if not source.exists() or source.read_text() != text:
        source.write_text(text)
    # The folders too, since their times change when a file is added.
    files = sources(ROOT)
    watched = [source, *files, *sorted({file.parent for file in files})]
    made, *needed = (str(path).replace(" ", "\\ ").replace("#", "\\#") for path in watched)
    depfile.write_text(f"{made}: {' '.join(needed)}\n")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        write_source(Path(sys.argv[1]), Path(sys.argv[2]))
    else:
        print(fingerprint())
