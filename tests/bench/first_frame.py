"""The time from starting a program until the platformer is on the screen, and its memory.

Nothing is loaded into the program and no variable speeds it up: this watches the X server's pixels.
"""

import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1600, 900
# A row that crosses the title scene, both in the editor and in the game's window.
SAMPLES = [(x, 380) for x in range(500, 1100, 50)]
# Between a pixel's strongest and weakest channel. The editor's own surfaces are gray.
LEAST_COLOR = 30
POLL_SECONDS = 0.002
PATIENCE_SECONDS = 30


class Screen:
    def __init__(self, home: Path, display: str) -> None:
        self.home = home
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_CACHE_HOME": str(home / ".cache"),  # Mesa pays no heed to HOME.
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "LIBGL_ALWAYS_SOFTWARE": "1",
        }
        with open(home / "Xvfb_screen0", "rb") as file:
            self._dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._dump[:100])
        self._start = header[0] + header[19] * 12

    def shows_scene(self) -> bool:
        places = (self._start + (y * WIDTH + x) * 4 for x, y in SAMPLES)
        pixels = (self._dump[at:at + 3] for at in places)
        return sum(max(pixel) - min(pixel) >= LEAST_COLOR for pixel in pixels) > len(SAMPLES) / 2

    def wait_for_scene(self, is_shown: bool) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.shows_scene() != is_shown:
            if time.monotonic() > deadline:
                raise TimeoutError(f"the scene never {'came' if is_shown else 'went'}")
            time.sleep(POLL_SECONDS)


@contextmanager
def new_screen() -> Iterator[Screen]:
    """An X server without a window manager, and a home folder whose caches are empty."""
    # In memory, since the server flushes its pixels to this folder whenever it draws.
    with tempfile.TemporaryDirectory(prefix="sparkwire-", dir="/dev/shm") as home:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24",
                   "-fbdir", home, "-nolisten", "tcp", "-noreset"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              text=True) as server:
            try:
                assert server.stdout
                yield Screen(Path(home), f":{server.stdout.readline().strip()}")
            finally:
                server.terminate()


def resident_mib(process: int) -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * mmap.PAGESIZE / 2**20


def first_frame(screen: Screen, command: Sequence[str], rest: float = 0) -> tuple[float, float]:
    """Seconds until the scene shows, and the resident MiB `rest` seconds after that."""
    screen.wait_for_scene(False)
    started = time.perf_counter()
    with subprocess.Popen(command, env=screen.environment, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as program:
        try:
            screen.wait_for_scene(True)
            seconds = time.perf_counter() - started
            time.sleep(rest)
            return seconds, resident_mib(program.pid)
        finally:
            program.terminate()
