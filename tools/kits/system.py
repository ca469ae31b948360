"""Commands, the cache, and folders that appear whole or not at all."""

import contextlib
import fcntl
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
JOBS = len(os.sched_getaffinity(0))

Command = Sequence[str | Path]


class Failure(Exception):
    """Its text tells the user what went wrong."""


def say(text: str) -> None:
    print(f"kits: {text}", file=sys.stderr, flush=True)


def cache() -> Path:
    base = Path(os.environ.get("XDG_CACHE_HOME", ""))
    return (base if base.is_absolute() else Path.home() / ".cache") / "sparkwire"


def environment() -> dict[str, str]:
    # Flags meant for this machine, such as -march=native, must not reach a game.
    local = {"CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "PKG_CONFIG_PATH", "DESTDIR"}
    kept = {name: value for name, value in os.environ.items() if name not in local}
    # Emscripten needs Debian's modules, which a node from elsewhere does not look for.
    return kept | {"NODE_PATH": "/usr/share/nodejs", "LC_ALL": "C.UTF-8", "CCACHE_DEPEND": "1"}


def run(command: Command, folder: Path | None = None, shown: bool = False) -> str:
    """Returns the output. Unless it is `shown`, the user sees it only when the command fails."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, cwd=folder, env=environment(), stdin=subprocess.DEVNULL,
                              stdout=sys.stderr if shown else subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True, errors="replace")
    except FileNotFoundError:
        raise Failure(f"{words[0]} is not installed") from None
    output = done.stdout or ""
    if done.returncode:
        last_lines = output.splitlines()[-40:]
        raise Failure("\n".join([f"this command failed: {shlex.join(words)}", *last_lines]))
    return output


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other runs away from `path`. The lock ends with the process, however that ends."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path.with_name(f".{path.name}.lock"), "w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"waiting for another run, which is making {path}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """An empty folder from which to rename something to `path`. Hold the lock of `path`."""
    scratch = path.with_name(f".{path.name}.unfinished")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
