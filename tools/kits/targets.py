"""The systems that a game is exported to. machines/NAME.ini tells meson about each."""

import ast
import configparser
from dataclasses import dataclass
from pathlib import Path

from .system import run


@dataclass(frozen=True)
class Target:
    name: str

    @property
    def machine_file(self) -> Path:
        return Path(__file__).with_name("machines") / f"{self.name}.ini"

    @property
    def machine_option(self) -> str:
        return "--native-file" if self == LINUX else "--cross-file"

    def tool(self, role: str) -> str:
        """The program that the machine file names for `role`: "c", "cpp", "ar"."""
        machine = configparser.ConfigParser()
        machine.read(self.machine_file)
        return str(ast.literal_eval(machine["binaries"][role]))

    def compiler_version(self) -> str:
        return run([self.tool("c"), "--version"]).splitlines()[0]


LINUX = Target("linux")
WEB = Target("web")
WINDOWS = Target("windows")
TARGETS = {target.name: target for target in (LINUX, WEB, WINDOWS)}
