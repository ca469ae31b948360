"""A Debian with nothing but its base, X11's client libraries and Mesa, to start a game in.

Running this file makes it, once, in the cache, and beside it the base alone, to install into. That
needs root, and asks sudo for it.
"""

import os
import platform
import subprocess
import sys
from pathlib import Path

PACKAGES = ["libx11-6", "libxext6", "libgl1", "libgl1-mesa-dri"]
SUITE = platform.freedesktop_os_release()["VERSION_CODENAME"]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sparkwire"
BARE_ROOT = CACHE / f"bare-{SUITE}"
# Only ever copied, so any root that debootstrap made will do.
BASE_ROOT = Path(os.environ.get("SW_BASE_ROOT") or CACHE / f"base-{SUITE}")


def as_root(*command: str | Path) -> None:
    sudo = ["sudo"] if os.geteuid() else []
    subprocess.run([*sudo, *command], stdout=subprocess.DEVNULL, check=True)


def bootstrap(root: Path, *options: str) -> Path:
    """Returns a folder beside `root`, to be renamed once it is finished."""
    print(f"making a bare Debian in {root}, which takes a few minutes", file=sys.stderr)
    root.parent.mkdir(parents=True, exist_ok=True)
    unfinished = root.with_suffix(".unfinished")
    as_root("rm", "-rf", "--one-file-system", unfinished)
    # What debootstrap mounts ends with the namespace, even if it is killed.
    as_root("unshare", "--mount", "debootstrap", "--variant=minbase", *options, SUITE, unfinished)
    return unfinished


def make() -> None:
    if not BASE_ROOT.exists():
        as_root("mv", bootstrap(BASE_ROOT), BASE_ROOT)
    if not BARE_ROOT.exists():
        unfinished = bootstrap(BARE_ROOT, f"--include={','.join(PACKAGES)}")
        as_root("rm", "-rf", unfinished / "var/cache/apt", *unfinished.glob("dev/*"))
        as_root("chown", "-hR", f"{os.getuid()}:{os.getgid()}", unfinished)
        unfinished.rename(BARE_ROOT)


def in_bare_root(folder: Path, seen_as: Path) -> list[str | Path]:
    """The start of a command that sees only the bare root, the X servers and `folder`."""
    assert BARE_ROOT.exists(), f"run python3 {__file__} first"
    return ["bwrap", "--die-with-parent", "--ro-bind", BARE_ROOT, "/", "--dev", "/dev",
            "--proc", "/proc", "--tmpfs", "/tmp", "--ro-bind", "/tmp/.X11-unix", "/tmp/.X11-unix",
            "--tmpfs", "/opt", "--ro-bind", folder, seen_as, "--chdir", "/"]


if __name__ == "__main__":
    make()
