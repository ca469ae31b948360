#!/usr/bin/env python3
"""Writes the C file that built_in.h declares, and the bytes that it includes.

Usage: embed_projects.py SOURCE BYTES DEPFILE FOLDER PROJECT...
"""
import sys
from pathlib import Path


def visible_entries(folder: Path) -> list[Path]:
    return sorted(entry for entry in folder.rglob("*")
                  if not any(part.startswith(".") for part in entry.relative_to(folder).parts))


def literal(text: str) -> str:
    return '"' + "".join(chr(byte) if chr(byte).isalnum() and byte < 128 or byte in b"/._-"
                         else f"\\{byte:03o}" for byte in text.encode()) + '"'


def dependency(path: Path) -> str:
    return str(path).replace("$", "$$").replace("#", "\\#").replace(" ", "\\ ")


def main() -> None:
    source, blob, depfile, folder = map(Path, sys.argv[1:5])
    projects = [folder / name for name in sys.argv[5:] if (folder / name).is_dir()]
    entries = [entry for project in projects for entry in visible_entries(project)]
    content = bytearray()
    rows = []
    for file in filter(Path.is_file, entries):
        data = file.read_bytes()
        path = literal(file.relative_to(folder).as_posix())
        rows.append(f"    {{{path}, sw_built_in_bytes + {len(content)}, {len(data)}}},\n")
        content += data
    blob.write_bytes(content)
    # The assembler copies megabytes at once, which as C would take the compiler seconds.
    assembly = f".pushsection .rodata\nsw_built_in_bytes: .incbin {literal(str(blob))}\n.popsection"
    source.write_text(
        '#include "app/kit/built_in.h"\n'
        f"__asm__({literal(assembly)});\n"
        'extern const char sw_built_in_bytes[] __attribute__((visibility("hidden")));\n'
        f"const SwBuiltInFile sw_built_in_files[] = {{\n{''.join(rows)}    {{0}},\n}};\n"
    )
    # A folder changes when a file in it comes or goes.
    watched = " ".join(map(dependency, [folder, *projects, *entries]))
    depfile.write_text(f"{dependency(source)}: {watched}\n")


if __name__ == "__main__":
    main()
