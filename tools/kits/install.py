#!/usr/bin/env python3
"""install.py FOLDER FINGERPRINT.c: `meson install` runs it, to install the kits that fit.

Kits are built apart from the editor, and maybe after it was configured, so Meson cannot list them.
"""

import json
import os
import shutil
import sys
from pathlib import Path

BUILT = Path(__file__).resolve().parents[2] / "build-kits"
TARGETS = sorted(file.stem for file in Path(__file__).with_name("machines").glob("*.ini"))


def say(text: str) -> None:
    if not os.environ.get("MESON_INSTALL_QUIET"):
        print(text)


def fits(kit: Path, fingerprint_source: str) -> bool:
    try:
        runtime = json.loads((kit / "kit.json").read_text(encoding="utf-8"))["runtime"]
    except (OSError, ValueError, KeyError):
        return False
    return f'"{runtime}"' in fingerprint_source


def copy_kit(kit: Path, place: Path) -> None:
    shutil.rmtree(place, ignore_errors=True)
    place.mkdir(parents=True)
    for file in kit.iterdir():
        shutil.copyfile(file, place / file.name)
    # An export only reads them. This one is a program of the system that it lies on.
    if (place / "player").exists():
        (place / "player").chmod(0o755)


def install(kits: Path, folder: Path, fingerprint_source: str) -> None:
    os.umask(0o022)
    for name in TARGETS:
        if fits(kits / name, fingerprint_source):
            say(f"Installing the {name} kit to {folder / name}")
            copy_kit(kits / name, folder / name)
        elif not fits(folder / name, fingerprint_source):
            state = "out of date" if (kits / name).exists() else "not built"
            say(f"The {name} kit is {state}. To add it, run ./dev kits {name} and install again")


if __name__ == "__main__":
    prefix, place = Path(os.environ["MESON_INSTALL_PREFIX"]), sys.argv[1]
    install(Path(os.environ.get("SPARKWIRE_KITS") or BUILT),
            Path(os.environ.get("DESTDIR", "") + str(prefix / place)),
            Path(sys.argv[2]).read_text(encoding="utf-8"))
