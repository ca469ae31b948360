"""A pixel font, written as a TrueType file. At a font size of 10 each of its pixels is 1 px."""

import struct
from collections import defaultdict
from pathlib import Path

from .shapes import Pixel, Shape

UNIT = 100  # Font units to a pixel.
EM, ASCENT, DESCENT, CAPITAL = 10, 9, 2, 7
SPACE = 3

# Each block is a line of characters and then their pictures, from the top of a capital down.
GLYPHS = r"""
A B C D E F G H I J K L M
.###. ####. .###. ####. #### #### .###. #...# ### ...# #...# #... #.....#
#...# #...# #...# #...# #... #... #...# #...# .#. ...# #..#. #... ##...##
#...# #...# #.... #...# #... #... #.... #...# .#. ...# #.#.. #... #.#.#.#
##### ####. #.... #...# ###. ###. #..## ##### .#. ...# ##... #... #..#..#
#...# #...# #.... #...# #... #... #...# #...# .#. ...# #.#.. #... #.....#
#...# #...# #...# #...# #... #... #...# #...# .#. #..# #..#. #... #.....#
#...# ####. .###. ####. #### #... .#### #...# ### .##. #...# #### #.....#

N O P Q R S T U V W X Y Z
#...# .###. ####. .###. ####. .#### ##### #...# #...# #.....# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #.....# #...# #...# ....#
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #..#..# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #..#..# ..#.. ..#.. ..#..
#..## #...# #.... #.#.# #..#. ....# ..#.. #...# .#.#. #.#.#.# .#.#. ..#.. .#...
#..## #...# #.... #..#. #...# ....# ..#.. #...# .#.#. .#...#. #...# ..#.. #....
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. .#...#. #...# ..#.. #####

a b c d e f g h i j k l m
.... #... .... ...# .... .## .... #... # .# #... #. .......
.... #... .... ...# .... #.. .... #... . .. #... #. .......
.##. ###. .### .### .##. ### .### ###. # .# #..# #. ###.##.
...# #..# #... #..# #..# #.. #..# #..# # .# #.#. #. #..#..#
.### #..# #... #..# #### #.. #..# #..# # .# ##.. #. #..#..#
#..# #..# #... #..# #... #.. #..# #..# # .# #.#. #. #..#..#
.### ###. .### .### .### #.. .### #..# # .# #..# .# #..#..#
.... .... .... .... .... ... ...# .... . .# .... .. .......
.... .... .... .... .... ... .##. .... . #. .... .. .......

n o p q r s t u v w x y z
.... .... .... .... .... .... ... .... ..... ..... ..... .... ....
.... .... .... .... .... .... #.. .... ..... ..... ..... .... ....
###. .##. ###. .### #.## .### ### #..# #...# #...# #...# #..# ####
#..# #..# #..# #..# ##.. #... #.. #..# #...# #.#.# .#.#. #..# ...#
#..# #..# #..# #..# #... .##. #.. #..# .#.#. #.#.# ..#.. #..# .##.
#..# #..# #..# #..# #... ...# #.. #..# .#.#. #.#.# .#.#. #..# #...
#..# .##. ###. .### #... ###. .## .### ..#.. .#.#. #...# .### ####
.... .... #... ...# .... .... ... .... ..... ..... ..... ...# ....
.... .... #... ...# .... .... ... .... ..... ..... ..... .##. ....

0 1 2 3 4 5 6 7 8 9 # $ % &
.###. ..#.. .###. .###. ...#. ##### .###. ##### .###. .###. .#.#. ..#.. ##... .##..
#...# .##.. #...# #...# ..##. #.... #.... ....# #...# #...# .#.#. .#### ##..# #..#.
#...# ..#.. ....# ....# .#.#. ####. ####. ...#. #...# #...# ##### #.#.. ...#. #.#..
#...# ..#.. ...#. ..##. #..#. ....# #...# ...#. .###. #...# .#.#. .###. ..#.. .#...
#...# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...# .#### ##### ..#.# .#... #.#.#
#...# ..#.. .#... #...# ...#. #...# #...# ..#.. #...# ....# .#.#. ####. #..## #..#.
.###. .###. ##### .###. ...#. .###. .###. ..#.. .###. .###. .#.#. ..#.. ...## .##.#

! " ' ( ) * + , - . / : ; < = >
# #.# # .# #. ... ..... .. ... . ..# . .. ... .... ...
# #.# # #. .# #.# ..#.. .. ... . ..# . .. ..# .... #..
# ... . #. .# .#. ..#.. .. ... . .#. # .# .#. #### .#.
# ... . #. .# #.# ##### .. ### . .#. . .. #.. .... ..#
# ... . #. .# ... ..#.. .. ... . .#. . .. .#. #### .#.
. ... . #. .# ... ..#.. .. ... . #.. . .. ..# .... #..
# ... . #. .# ... ..... .# ... # #.. # .# ... .... ...
. ... . .# #. ... ..... #. ... . ... . #. ... .... ...

? [ \ ] _ | · × @ ^ ` { } ~
###. ## #.. ## .... # . ..... .###. .#. #. .## ##. ....
...# #. #.. .# .... # . #...# #...# #.# .# .#. .#. ....
...# #. .#. .# .... # . .#.#. #.### ... .. .#. .#. .#.#
.##. #. .#. .# .... # # ..#.. #.#.# ... .. #.. ..# #.#.
.#.. #. .#. .# .... # . .#.#. #.### ... .. .#. .#. ....
.... #. ..# .# .... # . #...# #.... ... .. .#. .#. ....
.#.. #. ..# .# .... # . ..... .###. ... .. .#. .#. ....
.... ## ... ## #### # . ..... ..... ... .. .## ##. ....
"""


def pack(layout: str, *numbers: int) -> bytes:
    return struct.pack(">" + layout, *numbers)


def read_glyphs() -> dict[str, tuple[int, Shape]]:
    """Each character's advance and pixels, with y going up from the baseline."""
    glyphs = {" ": (SPACE, Shape())}
    for block in GLYPHS.strip().split("\n\n"):
        for character, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            glyphs[character] = len(rows[0]) + 1, {
                (x, CAPITAL - 1 - y) for y, row in enumerate(rows)
                for x, mark in enumerate(row) if mark == "#"}
    return dict(sorted(glyphs.items()))


def contours(shape: Shape) -> list[list[Pixel]]:
    """Clockwise around the ink, without the seams between its pixels."""
    edges: set[tuple[Pixel, Pixel]] = set()
    for x, y in shape:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges |= set(zip(corners, corners[1:] + corners[:1]))
    onward: dict[Pixel, list[Pixel]] = defaultdict(list)
    for start, end in sorted(edges):
        if (end, start) not in edges:
            onward[start].append(end)
    loops = []
    for point in list(onward):
        loop = []
        while onward[point]:
            loop.append(point)
            point = onward[point].pop()
        loops.append(loop)
    return [loop for loop in loops if loop]


def glyph_record(advance: int, shape: Shape) -> bytes:
    loops = contours(shape)
    points = [point for loop in loops for point in loop]
    if not points:
        return b""
    xs, ys = [x * UNIT for x, _ in points], [y * UNIT for _, y in points]
    ends = [sum(map(len, loops[:index + 1])) - 1 for index in range(len(loops))]
    steps = [b - a for axis in (xs, ys) for a, b in zip([0, *axis], axis)]
    record = (pack(f"5h{len(ends) + 1}H", len(loops), 0, min(ys), advance * UNIT, max(ys), *ends, 0)
              + b"\1" * len(points) + pack(f"{len(steps)}h", *steps))
    return record + bytes(-len(record) % 4)


def character_map(codes: list[int]) -> bytes:
    groups = b"".join(pack("3I", code, code, glyph) for glyph, code in enumerate(codes, 1))
    return pack("4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(codes)) + groups


def name_table(family: str) -> bytes:
    text = family.encode("utf-16-be")
    return pack("9H", 0, 1, 18, 3, 1, 0x409, 1, len(text), 0) + text


def font_file(tables: dict[str, bytes]) -> bytes:
    power = len(tables).bit_length() - 1
    index = pack("I4H", 0x10000, len(tables), 16 << power, power, 16 * len(tables) - (16 << power))
    body = b""
    for tag, data in sorted(tables.items()):
        padded = data + bytes(-len(data) % 4)
        checksum = sum(struct.unpack(f">{len(padded) // 4}I", padded)) % 2**32
        index += tag.encode() + pack("3I", checksum, 12 + 16 * len(tables) + len(body), len(data))
        body += padded
    return index + body


def font_tables() -> dict[str, bytes]:
    known = read_glyphs()
    glyphs = [known["?"], *known.values()]  # The first stands in for what is missing.
    records = [glyph_record(*glyph) for glyph in glyphs]
    offsets = [sum(map(len, records[:index])) for index in range(len(records) + 1)]
    widest, top, bottom = 8 * UNIT, ASCENT * UNIT, -DESCENT * UNIT
    return {
        "cmap": character_map([ord(character) for character in known]),
        "glyf": b"".join(records),
        "head": pack("4I2H16x9h", 0x10000, 0x10000, 0, 0x5F0F3CF5, 3, EM * UNIT,
                     0, bottom, widest, top, 0, EM, 2, 1, 0),
        "hhea": pack("I10h10xH", 0x10000, top, bottom, 0, widest, 0, 0, widest, 1, 0, 0,
                     len(glyphs)),
        "hmtx": b"".join(pack("2h", advance * UNIT, 0) for advance, _ in glyphs),
        "loca": pack(f"{len(offsets)}I", *offsets),
        "maxp": pack("I6H16x", 0x10000, len(glyphs), 128, 16, 0, 0, 1),
        "name": name_table("Sparkwire Pixel"),
    }


class Font:
    """Goes in a project's art beside its pictures, and becomes NAME.ttf."""

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".ttf").write_bytes(font_file(font_tables()))
