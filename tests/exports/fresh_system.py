"""A copy of Debian's base system to install into. Nothing in it can see the checkout."""

import os
import shutil
from pathlib import Path

from bare_root import BASE_ROOT, as_root

HOME = Path("/home/maker")
USER = "1000"
# The mounts end with the namespace, and so does whatever a package starts.
ENTER = ('mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && '
         'exec env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive '
         'chroot "$0" "$@"')


class FreshSystem:
    def __init__(self, folder: Path) -> None:
        assert BASE_ROOT.exists(), "run python3 tests/exports/bare_root.py first"
        self.root, self.home = folder / "root", folder / "home"
        self.home.mkdir()
        if os.geteuid() == 0:
            shutil.chown(self.home, int(USER), int(USER))
        as_root("cp", "-a", BASE_ROOT, self.root)
        as_root("cp", "-L", "--remove-destination", "/etc/resolv.conf", self.root / "etc")
        self.administer("useradd", "--create-home", "--uid", USER, HOME.name)

    def remove(self) -> None:
        as_root("rm", "-rf", "--one-file-system", self.root)

    def add(self, file: Path, place: str) -> None:
        """Copies a file or a folder to `place`, where it belongs to root."""
        as_root("cp", "-rT", "--preserve=mode", file, self.root / place.lstrip("/"))

    def administer(self, *command: str) -> None:
        as_root("unshare", "--mount", "--pid", "--fork", "sh", "-c", ENTER, self.root, *command)

    def as_user(self, *command: str | Path) -> list[str | Path]:
        """A command that runs in the user's home, the one folder that it can write to."""
        lower = ["setpriv", "--reuid", USER, "--regid", USER, "--clear-groups"]
        return ["bwrap", "--die-with-parent", "--unshare-pid", "--ro-bind", self.root, "/",
                "--dev", "/dev", "--proc", "/proc", "--perms", "1777", "--tmpfs", "/tmp",
                "--ro-bind", "/tmp/.X11-unix", "/tmp/.X11-unix", "--bind", self.home, HOME,
                "--chdir", HOME, "--setenv", "HOME", HOME, "--setenv", "XDG_RUNTIME_DIR", HOME,
                "--setenv", "PATH", "/usr/local/bin:/usr/bin:/bin",
                *(lower if os.geteuid() == 0 else []), *command]
