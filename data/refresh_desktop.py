#!/usr/bin/env python3
"""refresh_desktop.py DATADIR: after `meson install`, renews the caches that a desktop reads.

Meson's own gnome.post_install() would refuse to build where one of the tools is missing.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def refresh(data: Path) -> None:
    commands = [["update-mime-database", "mime"], ["update-desktop-database", "applications"]]
    # Icons are found without a cache, but not past one that is out of date.
    if (data / "icons/hicolor/icon-theme.cache").exists():
        commands += [[tool, "--quiet", "--force", "--ignore-theme-index", "icons/hicolor"]
                     for tool in ("gtk4-update-icon-cache", "gtk-update-icon-cache")]
    for command in commands:
        if shutil.which(command[0]):
            subprocess.run(command, cwd=data, check=False)


# What goes into a DESTDIR is for a package, whose manager does this.
if __name__ == "__main__" and not os.environ.get("DESTDIR"):
    refresh(Path(os.environ["MESON_INSTALL_PREFIX"], sys.argv[1]))
