"""A Windows of its own for one test: a new Wine prefix on a private desktop."""

import subprocess
from pathlib import Path
from typing import Any

from harness.desktop import Desktop
from harness.waiting import PATIENCE


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self) -> None:
        self.desktop = Desktop((1280, 720))
        self.prefix = self.desktop.home / "prefix"
        self.desktop.environment |= {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # No offer to download .NET or a browser, and no entries in the desktop's menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        try:
            self.prefix.mkdir()
            # Kept up, or each program would start Windows anew and its services hold our pipes.
            self.desktop.start(["wineserver", "--persistent"]).wait(PATIENCE)
            self.desktop.start(["wine", "wineboot", "--init"]).wait(5 * PATIENCE)
        except BaseException:
            self.close()
            raise

    @property
    def app_data(self) -> Path:
        (folder,) = self.prefix.glob("drive_c/users/*/AppData/Roaming")
        return folder

    def start(self, *command: str | Path, **options: Any) -> "subprocess.Popen[bytes]":
        return self.desktop.start(["wine", *command], **{"stdin": subprocess.DEVNULL, **options})

    def run(self, *command: str | Path) -> "subprocess.CompletedProcess[bytes]":
        """The output stays bytes, so that its line ends can be seen."""
        program = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        output, errors = program.communicate(timeout=5 * PATIENCE)
        return subprocess.CompletedProcess(command, program.returncode, output, errors)

    def close(self) -> None:
        """Ends what runs in this prefix, and nothing else."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.desktop.environment, check=False,
                           timeout=PATIENCE)
        self.desktop.close()
