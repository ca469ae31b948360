#!/usr/bin/env python3
"""Copies a font without what Sparkwire never reads of it: slim_font.py FONT OUTPUT.

Every glyph stays, and measures and draws as before. Hints, glyph names and the tables of complex
layout go, which is a quarter of a packed DejaVu Sans.
"""
import struct
import sys
from itertools import accumulate
from pathlib import Path

UNREAD = {b"FFTM", b"GDEF", b"GSUB", b"MATH", b"cvt ", b"fpgm", b"gasp", b"post", b"prep"}
GLYPH_HEADER = 10  # Bytes: the count of contours, and the bounds.
INDEX_FORMAT_AT = 50  # In "head": whether "loca" has 32-bit offsets, or halves in 16 bits.


def tables_of(font: bytes) -> dict[bytes, bytes]:
    (count,) = struct.unpack_from(">H", font, 4)
    entries = (struct.unpack_from(">4s4x2I", font, 12 + 16 * i) for i in range(count))
    return {tag: font[start:start + size] for tag, start, size in entries}


def without_hints(glyph: bytes) -> bytes:
    """One that is made of other glyphs stays as it is."""
    contours = int.from_bytes(glyph[:2], "big", signed=True)
    if contours <= 0:
        return glyph
    at = GLYPH_HEADER + 2 * contours
    (size,) = struct.unpack_from(">H", glyph, at)
    return glyph[:at] + bytes(2) + glyph[at + 2 + size:] + bytes(size % 2)


def drop_hints(tables: dict[bytes, bytes]) -> None:
    code, unit = (">I", 1) if tables[b"head"][INDEX_FORMAT_AT + 1] else (">H", 2)
    starts = [start * unit for (start,) in struct.iter_unpack(code, tables[b"loca"])]
    glyphs = [without_hints(tables[b"glyf"][start:end]) for start, end in zip(starts, starts[1:])]
    tables[b"glyf"] = b"".join(glyphs)
    tables[b"loca"] = b"".join(struct.pack(code, start // unit)
                               for start in accumulate(map(len, glyphs), initial=0))


def font_of(version: bytes, tables: dict[bytes, bytes]) -> bytes:
    count, power = len(tables), len(tables).bit_length() - 1
    directory = version + struct.pack(">4H", count, 16 << power, power, 16 * count - (16 << power))
    body = b""
    for tag, table in sorted(tables.items()):
        padded = table + bytes(-len(table) % 4)
        checksum = sum(word for (word,) in struct.iter_unpack(">I", padded)) % 2**32
        directory += struct.pack(">4s3I", tag, checksum, 12 + 16 * count + len(body), len(table))
        body += padded
    return directory + body


def main() -> None:
    font = Path(sys.argv[1]).read_bytes()
    tables = {tag: table for tag, table in tables_of(font).items() if tag not in UNREAD}
    if b"kern" in tables:
        tables.pop(b"GPOS", None)  # As sw_font_read() does.
    if b"glyf" in tables:
        drop_hints(tables)
    Path(sys.argv[2]).write_bytes(font_of(font[:4], tables))


if __name__ == "__main__":
    main()
