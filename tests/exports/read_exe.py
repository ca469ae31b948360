#!/usr/bin/python3
"""Prints what pefile and Pillow find in an .exe, as JSON.

It is a program of its own because those are packages of the system's Python.
"""

import io
import json
import re
import struct
import sys
from typing import Any

import pefile  # type: ignore
from PIL import Image  # type: ignore


def resources(program: Any, kind: str) -> dict[int, bytes]:
    """By id."""
    (folder,) = (entry for entry in program.DIRECTORY_ENTRY_RESOURCE.entries
                 if entry.id == pefile.RESOURCE_TYPE[kind])
    places = {entry.id: entry.directory.entries[0].data.struct
              for entry in folder.directory.entries}
    return {key: program.get_data(place.OffsetToData, place.Size) for key, place in places.items()}


def icons(program: Any) -> dict[int, list[str]]:
    """By the side that the group lists: every pixel as "#rrggbbaa", from the top left."""
    (group,) = resources(program, "RT_GROUP_ICON").values()
    pictures = resources(program, "RT_ICON")
    found = {}
    for entry, size, key in struct.iter_unpack("<8sIH", group[6:]):
        file = struct.pack("<3H8s2I", 0, 1, 1, entry, size, 22) + pictures[key][:size]
        pixels = Image.open(io.BytesIO(file)).convert("RGBA").getdata()
        found[entry[0] or 256] = ["#" + bytes(pixel).hex() for pixel in pixels]
    return found


def decode(text: bytes) -> str:
    """pefile leaves the halves of a surrogate pair as escapes, which JSON joins again."""
    return re.sub(r"\\u(d[89a-f]..)", lambda half: chr(int(half[1], 16)), text.decode())


def describe(file: str) -> dict[str, Any]:
    program = pefile.PE(file)
    (fixed,) = program.VS_FIXEDFILEINFO
    texts = program.FileInfo[0][0].StringTable[0].entries
    return {
        "warnings": program.get_warnings(),
        # Once pefile has read texts that are not ASCII, it sums a garbled copy of them.
        "has_right_checksum": pefile.PE(file, fast_load=True).verify_checksum(),
        "subsystem": pefile.SUBSYSTEM_TYPE[program.OPTIONAL_HEADER.Subsystem],
        "stack": program.OPTIONAL_HEADER.SizeOfStackReserve,
        "libraries": [entry.dll.decode().lower() for entry in program.DIRECTORY_ENTRY_IMPORT],
        "version": [*divmod(fixed.FileVersionMS, 1 << 16), *divmod(fixed.FileVersionLS, 1 << 16)],
        "texts": {key.decode(): decode(text) for key, text in texts.items()},
        "manifest": resources(program, "RT_MANIFEST")[1].decode(),
        "icons": icons(program),
    }


if __name__ == "__main__":
    json.dump(describe(sys.argv[1]), sys.stdout)
