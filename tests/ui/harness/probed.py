"""A GTK program with the probe in it."""

import json
import re
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Sequence, Union

from .desktop import Desktop
from .paths import PROBE
from .waiting import PATIENCE
from .widgets import Widget, build_tree

COMPLAINT = re.compile(r"\b(WARNING|CRITICAL|ERROR) \*\*|Sanitizer|runtime error:")
# The probe is loaded before ASan's runtime, and GTK and Mesa keep memory until the end.
SANITIZERS = {"ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0"}


class ProbedProgram:
    def __init__(
        self, desktop: Desktop, command: Sequence[Union[str, Path]], environment: dict[str, str]
    ) -> None:
        assert PROBE.exists(), f"{PROBE} is not built yet"
        handle, log = tempfile.mkstemp(dir=desktop.home, prefix=".log")
        self._log = Path(log)
        ours, theirs = socket.socketpair()
        preload = f"{PROBE} {environment.get('LD_PRELOAD', '')}".strip()
        probe = {"LD_PRELOAD": preload, "SW_PROBE_FD": str(theirs.fileno())}
        with ours, theirs, open(handle, "wb") as output:
            self.process = desktop.start(
                command, env={**desktop.environment, **SANITIZERS, **environment, **probe},
                pass_fds=[theirs.fileno()], stdout=output, stderr=subprocess.STDOUT,
            )
            ours.settimeout(PATIENCE)
            self._channel = ours.makefile("rwb")

    @property
    def output(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def check_output(self) -> None:
        if COMPLAINT.search(self.output):
            raise AssertionError(f"the program complained:\n{self.output}")

    def ask(self, request: str) -> Any:
        try:
            self._channel.write(request.encode() + b"\n")
            self._channel.flush()
            answer = self._channel.readline()
        except socket.timeout:
            raise AssertionError(f"the program hangs:\n{self.output}") from None
        except ConnectionError:
            answer = b""
        if not answer:
            status = self.process.wait(PATIENCE)
            raise AssertionError(f"the program ended with status {status}:\n{self.output}")
        return json.loads(answer.decode(errors="replace"))

    def widgets(self) -> list[Widget]:
        return build_tree(self.ask("widgets"))

    def disconnect(self) -> None:
        try:
            self._channel.close()
        except ConnectionError:
            pass  # A request was still unsent when the program ended.
