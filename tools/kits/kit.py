"""A kit: the player, its licence notices and kit.json, in build-kits/TARGET."""

import json
import re
from pathlib import Path

from .fingerprint import fingerprint
from .libraries import libraries_for
from .notices import notices_text
from .player import build_player
from .system import ROOT, locked, run, say, scratch_beside
from .targets import LINUX, Target

KITS = ROOT / "build-kits"


def oldest_glibc(program: Path) -> str:
    """The newest version that one of the program's symbols asks for."""
    versions = re.findall(r"\bGLIBC_(\d+)\.(\d+)", run(["readelf", "--version-info", program]))
    return "%d.%d" % max((int(major), int(minor)) for major, minor in versions)


def make_kit(target: Target) -> None:
    libraries = libraries_for(target)
    folder = KITS / target.name
    with locked(folder), scratch_beside(folder) as scratch:
        # Taken first: if a source changes during the build, the kit counts as out of date.
        facts = {"runtime": fingerprint()}
        kit = scratch / "new"
        kit.mkdir()
        build_player(target, libraries, KITS / "work" / target.name, kit)
        if target == LINUX:
            facts["glibc"] = oldest_glibc(kit / "player")
        (kit / "notices.txt").write_text(notices_text(target), encoding="utf-8")
        (kit / "kit.json").write_text(json.dumps(facts, indent=2) + "\n")
        if folder.exists():
            folder.rename(scratch / "old")
        kit.rename(folder)
    size = sum(file.stat().st_size for file in folder.iterdir())
    say(f"{target.name}: ready in {folder.relative_to(ROOT)} ({size / 1e6:.1f} MB)")
