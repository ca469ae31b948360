"""A private desktop: an X server, a window manager and a home folder."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, Sequence, Union

from .paths import NO_KITS
from .picture import Picture
from .waiting import PATIENCE, wait_until

GTK_SETTINGS = """[Settings]
gtk-font-name=Cantarell 11
gtk-enable-animations=0
gtk-cursor-blink=0
gtk-decoration-layout=:close
gtk-xft-hintstyle=hintslight
"""

# The window manager takes no input: a click that went through it would reach the editor only after
# the probe had said that all input was handled. New windows get the focus.
OPENBOX_SETTINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard/>
<mouse/>
<applications>
<application class="*"><focus>yes</focus></application>
<application name="drag_source"><position force="yes"><x>300</x><y>0</y></position></application>
</applications>
</openbox_config>
"""


class Desktop:
    def __init__(self, size: tuple[int, int], compositor: bool = False) -> None:
        self.home = Path(tempfile.mkdtemp(prefix="sparkwire-"))
        self._processes: list[subprocess.Popen[bytes]] = []
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            # Shared, because building the caches of fonts and shaders takes seconds.
            "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache")),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "ADW_DISABLE_PORTAL": "1",
            "GSETTINGS_BACKEND": "memory",
            "GDK_BACKEND": "x11",
            "GSK_RENDERER": "cairo",
            "GTK_A11Y": "test",
            "SDL_AUDIODRIVER": "dummy",
            "SPARKWIRE_KITS": str(NO_KITS),
        }
        try:
            self.write(".config/gtk-4.0/settings.ini", GTK_SETTINGS)
            self._start_server(size)
            self._start_window_manager()
            if compositor:
                self.start(["xcompmgr", "-n"])
        except BaseException:
            self.close()
            raise

    def write(self, path: str, text: str) -> Path:
        file = self.home / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    def start(
        self, command: Sequence[Union[str, Path]], **options: Any
    ) -> "subprocess.Popen[bytes]":
        """Starts a program on this desktop. It ends with the desktop, and so do its children."""
        options = {"env": self.environment, "cwd": self.home, "stderr": subprocess.DEVNULL,
                   **options}
        process = subprocess.Popen(command, start_new_session=True, **options)
        self._processes.append(process)
        return process

    def xdotool(self, *arguments: object) -> str:
        return subprocess.run(
            ["xdotool", *map(str, arguments)], env=self.environment, stdout=subprocess.PIPE,
            text=True, check=True, timeout=PATIENCE,
        ).stdout.strip()

    def capture(self) -> Picture:
        return Picture.from_xwd((self.home / "Xvfb_screen0").read_bytes())

    def close(self) -> None:
        for process in reversed(self._processes):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        self._processes.clear()
        shutil.rmtree(self.home, ignore_errors=True)

    def _start_server(self, size: tuple[int, int]) -> None:
        reader, writer = os.pipe()
        self.start(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size[0]}x{size[1]}x24",
             "-fbdir", self.home, "-nolisten", "tcp", "-nocursor", "-noreset", "-dpi", "96"],
            pass_fds=[writer],
        )
        os.close(writer)
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        self.environment["DISPLAY"] = f":{number}"

    def _start_window_manager(self) -> None:
        settings = self.write(".config/openbox/rc.xml", OPENBOX_SETTINGS)
        self.start(["openbox", "--sm-disable", "--config-file", settings,
                    "--startup", "touch .openbox-is-ready"], stdout=subprocess.DEVNULL)
        wait_until((self.home / ".openbox-is-ready").exists, "the window manager")
