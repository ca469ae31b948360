#!/usr/bin/env python3
"""assemble.py OUT_SCRIPT OUT_PROGRAM MODULE SCRIPTS...

Joins Emscripten's script and ours, and packs the WebAssembly that lies beside the module. The
packed file's name must not end in .gz or .wasm, which hosts would treat in ways of their own.
"""

import re
import subprocess
import sys
from pathlib import Path

COMMENT_LINES = re.compile(r"^ */\*((?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)
# It writes gzip's format, a twentieth smaller than gzip does.
PACK = ["zopfli", "--i3", "-c"]


def assemble(script: Path, program: Path, module: Path, *scripts: Path) -> None:
    theirs = module.read_text(encoding="utf-8")
    ours = "".join(COMMENT_LINES.sub("", file.read_text(encoding="utf-8")) for file in scripts)
    script.write_text(f"{theirs}\n(() => {{\n'use strict';\n{ours}}})();\n", encoding="utf-8")
    program.write_bytes(subprocess.check_output([*PACK, module.with_suffix(".wasm")]))


if __name__ == "__main__":
    assemble(*map(Path, sys.argv[1:]))
