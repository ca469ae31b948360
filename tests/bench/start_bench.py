#!/usr/bin/env python3
"""The start of the editor and of an exported game, both with the platformer."""

import json
import shutil
import sys
from pathlib import Path
from statistics import median

from figures import output_of
from first_frame import Screen, first_frame, new_screen

PLATFORMER = Path(__file__).resolve().parents[2] / "projects/platformer"
STARTS = 7
REST_SECONDS = 3


def measure(screen: Screen, what: str, command: list[str]) -> None:
    first_ever, _ = first_frame(screen, command, REST_SECONDS)
    seconds, memory = first_frame(screen, command, REST_SECONDS)
    others = [first_frame(screen, command)[0] for _ in range(STARTS - 1)]
    print(f"{what} start\t{median([seconds, *others]) * 1000:.1f}\tms")
    print(f"{what} start, with no shader cached\t{first_ever * 1000:.1f}\tms")
    print(f"{what} memory\t{memory:.1f}\tMB", flush=True)


def main(build: Path) -> None:
    program = str(build.resolve() / "app/sparkwire")
    with new_screen() as screen:
        project = shutil.copytree(PLATFORMER, screen.home / "platformer")
        measure(screen, "editor", [program, str(project)])
    with new_screen() as screen:
        export = [program, "export", str(PLATFORMER), "--out", str(screen.home / "game")]
        measure(screen, "game", [json.loads(output_of(export).splitlines()[0])["start"]])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
