"""A folder of other engines to measure beside ours. docs/performance.md gives its interface."""

import json
from pathlib import Path
from typing import Any, Optional

from figures import Fault, Figure, PeerFigure, output_of

LACKS_WORKLOAD = 2  # An exit status of `run`.

STARTING_PEER = "godot4"
# Our figure: the line of `startup`, its key, what turns that into our unit, and the ratio aimed at.
STARTS = {
    "editor start": ("editor_warm", "seconds", 1000, 8),
    "editor memory": ("editor_warm", "rss_mib", 1, 4),
    "game start": ("game_warm", "seconds", 1000, 3),
    "game memory": ("game_warm", "rss_mib", 1, 2),
}


def objects_in(output: str) -> list[dict[str, Any]]:
    """Engines chatter, so lines that are no JSON object are passed over."""
    found = []
    for line in output.splitlines():
        try:
            found.append(json.loads(line))
        except ValueError:
            continue
    return [each for each in found if isinstance(each, dict)]


def last_number(objects: list[dict[str, Any]], key: str, printer: str) -> float:
    for each in reversed(objects):
        if isinstance(each.get(key), (int, float)):
            return float(each[key])
    raise Fault(f'{printer} printed no number "{key}"')


class Peers:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.names = sorted(each.name for each in self.folder.iterdir()
                            if each.is_dir() and not each.name.startswith("."))

    def run(self, peer: str, workload: str) -> Optional[tuple[float, float]]:
        """The milliseconds of a step and the result; None if the peer lacks this workload."""
        try:
            lines = objects_in(output_of([self.folder / "run", peer, workload]))
        except Fault as fault:
            if fault.status == LACKS_WORKLOAD:
                return None
            raise
        printer = f"run {peer} {workload}"
        return last_number(lines, "ms_per_step", printer), last_number(lines, "check", printer)

    def add_starts(self, figures: list[Figure]) -> None:
        """To those of `figures` that `startup` measures too, if the folder has one."""
        starts = [figure for figure in figures if figure.what in STARTS]
        if not starts or not (self.folder / "startup").exists():
            return
        lines = objects_in(output_of([self.folder / "startup"]))
        for figure in starts:
            start, key, scale, aim = STARTS[figure.what]
            own_lines = [line for line in lines if line.get("start") == start]
            value = last_number(own_lines, key, f"startup, for {start},")
            figure.peers.append(PeerFigure(STARTING_PEER, value * scale, aim))
