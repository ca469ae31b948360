"""Chromium on a desktop of its own, and a static host on the loopback address for it to visit."""

import json
import os
import re
import shutil
import threading
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Callable, Optional, Sequence
from urllib.parse import urlsplit

from harness import wait_until
from harness.desktop import Desktop
from harness.waiting import PATIENCE

FLAGS = [
    "--no-first-run", "--disable-background-networking", "--disable-component-update",
    "--disable-sync", "--disable-quic", "--no-proxy-server", "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-watchdog",
    "--disable-audio-output", "--disable-smooth-scrolling", "--disable-infobars",
]


class Handler(SimpleHTTPRequestHandler):
    server: "Host"

    def do_GET(self) -> None:
        self.server.before_answering(urlsplit(self.path).path)
        super().do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Host(ThreadingHTTPServer):
    """Serves a folder with no headers but the usual ones."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.before_answering: Callable[[str], object] = lambda path: None
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def url(self, path: str, name: str = "127.0.0.1") -> str:
        """To a browser, the name "localhost" is another site."""
        return f"http://{name}:{self.server_port}/{path}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser hangs up on what it no longer needs."""

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class Browser:
    """Keys and clicks come from the desktop's xdotool, and the rest goes through ChromeDriver,
    whose protocol is plain JSON. Its window is an app's: the page and a title bar."""

    def __init__(self, flags: Sequence[str] = (), preferences: Optional[dict[str, Any]] = None,
                 size: tuple[int, int] = (1000, 700)) -> None:
        self.desktop = Desktop(size)
        try:
            self._port = self._start_driver()
            self._session = ""
            self._session = "/" + self.command("", {"capabilities": {"alwaysMatch": {
                "goog:chromeOptions": self._options(flags, preferences or {}),
                "goog:loggingPrefs": {"browser": "ALL"},
                "timeouts": {"script": int(PATIENCE * 10_000)},
            }}})["sessionId"]
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.desktop.close()

    def command(self, path: str, body: Optional[dict[str, Any]] = None) -> Any:
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE * 10)
        try:
            connection.request("GET" if body is None else "POST", f"/session{self._session}{path}",
                               None if body is None else json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value["message"]
        return value

    def devtools(self, name: str, **parameters: Any) -> Any:
        return self.command("/goog/cdp/execute", {"cmd": name, "params": parameters})

    def visit(self, url: str) -> None:
        self.command("/url", {"url": url})

    def evaluate(self, expression: str, *arguments: Any) -> Any:
        """Waits for a promise. The expression sees `arguments`."""
        return self.command("/execute/sync",
                            {"script": f"return ({expression});", "args": arguments})

    def console(self) -> list[tuple[str, str]]:
        """The level and text of what was logged since the last call."""
        entries = self.command("/se/log", {"type": "browser"})
        return [(entry["level"], entry["message"]) for entry in entries]

    def simulate(self, options: Sequence[str], files: Optional[dict[str, str]] = None) -> Any:
        """In the game that is open: {"status": ..., "output": ..., "errors": ...}."""
        return self.evaluate("sparkwire.simulate(...arguments)", options, files or {})

    def _start_driver(self) -> int:
        output = self.desktop.home / "chromedriver.log"
        with output.open("wb") as file:
            self.desktop.start(["chromedriver", "--port=0"], stdout=file)
        pattern = re.compile(r"successfully on port (\d+)\.")
        return int(wait_until(lambda: pattern.search(output.read_text()), "ChromeDriver")[1])

    def _options(self, flags: Sequence[str], preferences: dict[str, Any]) -> dict[str, Any]:
        return {
            "binary": shutil.which("chromium"),
            "args": [*FLAGS, *flags, f"--user-data-dir={self.desktop.home / 'chromium'}",
                     "--app=data:,", "--window-position=0,0", "--window-size=800,560",
                     *(["--no-sandbox"] if os.geteuid() == 0 else [])],
            "excludeSwitches": ["enable-automation", "disable-backgrounding-occluded-windows"],
            "prefs": preferences,
        }
