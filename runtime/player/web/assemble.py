#!/usr/bin/env python3
"""assemble.py OUT_SCRIPT OUT_PROGRAM MODULE SCRIPTS...

Joins Emscripten's script and ours, and packs the WebAssembly that lies beside the module. The
packed file's name must not end in .gz or .wasm, which hosts would treat in ways of their own.
"""

import gzip
import sys
from pathlib import Path


def assemble(script: Path, program: Path, module: Path, *scripts: Path) -> None:
    theirs = module.read_text(encoding="utf-8")
    ours = "\n".join(file.read_text(encoding="utf-8") for file in scripts)
    script.write_text(f"{theirs}\n(() => {{\n'use strict';\n{ours}}})();\n", encoding="utf-8")
    program.write_bytes(gzip.compress(module.with_suffix(".wasm").read_bytes(), mtime=0))


if __name__ == "__main__":
    assemble(*map(Path, sys.argv[1:]))
