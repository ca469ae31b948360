#!/usr/bin/env python3
"""Writes the C file that default_font.h declares: embed_font.py FONT OUTPUT."""
import struct
import sys
from pathlib import Path

LICENCE_NAME = (3, 1, 13)  # For Windows, in UTF-16: the text of the licence.
LINE_BYTES = 32


def licence_of(font: bytes) -> str:
    """A font carries its own licence, so the notice always fits the file that was built in."""
    (table_count,) = struct.unpack_from(">H", font, 4)
    tables = [struct.unpack_from(">4s4xI", font, 12 + 16 * i) for i in range(table_count)]
    names = next(start for tag, start in tables if tag == b"name")
    _, count, storage = struct.unpack_from(">3H", font, names)
    for i in range(count):
        platform, encoding, _, kind, size, at = struct.unpack_from(">6H", font, names + 6 + 12 * i)
        if (platform, encoding, kind) == LICENCE_NAME:
            start = names + storage + at
            return font[start:start + size].decode("utf-16-be")
    sys.exit("the default font does not state its licence")


def literal(data: bytes) -> str:
    """Compilers read a long string far sooner than a list of numbers."""
    lines = (data[at:at + LINE_BYTES] for at in range(0, len(data), LINE_BYTES))
    return "\n".join('"' + "".join(f"\\{byte:o}" for byte in line) + '"' for line in lines)


def main() -> None:
    font = Path(sys.argv[1]).read_bytes()
    Path(sys.argv[2]).write_text(
        '#include "core/font/default_font.h"\n'
        f"const unsigned char sw_default_font_bytes[] =\n{literal(font)};\n"
        f"const size_t sw_default_font_size = {len(font)};\n"
        f"const char sw_default_font_licence[] =\n{literal(licence_of(font).encode())};\n"
    )


if __name__ == "__main__":
    main()
