"""The pictures of projects/meadow."""

import math
import random

from .color import dithered
from .picture import Picture, from_text
from .sheet import Art, Sheet

WIDTH, HEIGHT = 320, 144
TILE = 16
LEAVES = ("1d4a45", "27684f", "3a8c55", "66b85c", "a8dd6f")
SOIL = ("35243a", "4a2f40", "613d47", "7f5453")
INK = {
    "#": "231a2e", "w": "fff6e5", "s": "f7c59f", "S": "d9956f", "h": "7a4130", "y": "ffd45e",
    "Y": "e8972f", "t": "35b5ac", "T": "217a85", "r": "e5534b", "R": "a8323e", "b": "4a3b63",
    "v": "b98cf2", "V": "8359cf", "l": "e3ccff",
}

HERO = """
.....####.....
...##yyyy##...
..#yywyyyyy#..
..#yyyyyyyy#..
.#YYYYYYYYYY#.
#YYYYYYYYYYYY#
.##hhssssss##.
..#hss#ss#s#..
..#hss#ss#s#..
..#hSssssss#..
...#SSssRs#...
..#rrrrrrrr#..
.#rR#tttRr#...
.#R#ttttttt#..
..##stttttt##.
..#ssTTyTT#s#.
...##bbbbb##..
...#bb##bb#...
..#hhh##hhh#..
..##########..
"""

SLIME = """
......####......
....##vvvv##....
...#vllvvvvv#...
..#vllvvvvvvv#..
.#vvlvvvvvvvvv#.
.#vvw#vvvw#vvv#.
#vvv##vvv##vvvV#
#vvvvvv##vvvvVV#
#VvvvvvvvvvVVVV#
.#VVVVVVVVVVVV#.
..############..
"""

COIN = """
...####...
.##yyyy##.
.#ywwyyY#.
#ywyYYyyY#
#ywYyywyY#
#yyYyywyY#
#yyywwyyY#
.#YyyyyY#.
.##YYYY##.
...####...
"""


def sky() -> Picture:
    shades = ("22315f", "2b4579", "3a6092", "5383a6", "7fa6b0", "b9bfa9", "efc79a", "fbb083")
    picture, dice = Picture(WIDTH, HEIGHT), random.Random(3)
    for y in range(HEIGHT):
        for x in range(WIDTH):
            picture.put(x, y, dithered(shades, y / 104, x, y))
    for _ in range(26):
        picture.put(dice.randrange(WIDTH), dice.randrange(30), dice.choice(("dfe8ff", "7d93c9")))
    picture.ball(226, 70, 19, ("ffd9a0", "ffecc0", "fff8e0"))
    for left, top, length in ((18, 36, 62), (128, 20, 44), (196, 58, 40), (250, 30, 56)):
        for x in range(length):
            arch = math.sin(math.pi * x / length) ** 0.6
            rise = round(arch * (4 + 3 * abs(math.sin(x / 4.5 + left))))
            picture.fill(left + x, top - rise, 1, rise, "c9d3dc" if top > 40 else "7f9dc0")
            picture.fill(left + x, top, 1, round(2 * arch), "f3c2a2" if top > 40 else "a9a6bd")
    return picture


def hills() -> Picture:
    picture, dice = Picture(WIDTH, 96), random.Random(5)
    peaks = ((10, 18), (68, 4), (122, 22), (166, 13), (236, 36), (298, 8))
    for x in range(WIDTH):
        top, peak, summit = min((py + abs(x - px) * 0.72, px, py) for px, py in peaks)
        for y in range(round(top + math.sin(x * 0.7) * 0.8), 96):
            is_lit = x > peak + math.sin(y * 0.45) * 2.5 - (y - summit) * 0.15
            if y < 19 + 2 * math.sin(x * 0.9):
                picture.put(x, y, "fbe6d4" if is_lit else "aab4d0")
            else:
                face = ("8b8fb0", "8496ad") if is_lit else ("66749f", "7389a5")
                picture.put(x, y, dithered(face, (y - 25) / 25, x, y))
    for base, tallest, color in ((58, 13, "4b7088"), (72, 21, "315267")):
        for x in range(WIDTH):
            ridge = base + round(4 * math.sin(x / 27 + base))
            picture.fill(x, ridge, 1, 96, color)
            height = dice.randint(tallest // 2, tallest) if dice.random() < 0.17 else 0
            for row in range(height + 2):
                half = row // 4 + row % 4 // 2
                picture.fill(x - half, ridge - height + row, 2 * half + 1, 1, color)
    return picture


def turf(x: int, dice: random.Random) -> list[str]:
    """One column of it, from the top."""
    fringe = [LEAVES[2]] * dice.randint(0, 2) + [LEAVES[1]] * (x % 4 // 2 + 1) + [SOIL[0]]
    return [LEAVES[4], LEAVES[3], LEAVES[3], *fringe]


def earth(depths: list[int], seed: int) -> Picture:
    """Turf over soil, as deep in each column as `depths` says."""
    picture, dice = Picture(len(depths), max(depths)), random.Random(seed)
    for x, depth in enumerate(depths):
        for y in range(depth):
            is_rim = x in (0, len(depths) - 1) or y == depth - 1
            picture.put(x, y, SOIL[0] if is_rim else dithered(SOIL[:3], 1 - y / 44, x, y))
    for _ in range(sum(depths) // 75):
        x, y = dice.randrange(2, len(depths) - 5), dice.randrange(9, max(depths))
        if y + 4 < min(depths[x], depths[x + 3]):
            length = dice.randint(2, 4)
            picture.fill(x, y, length, 2, SOIL[3] if y < 22 else SOIL[2])
            picture.fill(x, y + 2, length, 1, SOIL[0])
    for x, depth in enumerate(depths):
        for y, color in enumerate(turf(x, dice)[:depth]):
            picture.put(x, y, color)
    return picture


def ground_tile(sides: list[str], seed: int) -> Picture:
    """Soil that goes on at `sides`, and has turf or a dark rim at the others."""
    tile, dice, has_turf = Picture(TILE, TILE), random.Random(seed), "top" not in sides
    for y in range(TILE):
        for x in range(TILE):
            shade = dithered(SOIL[:3], 1 - y / 32, x, y) if has_turf else SOIL[1]
            tile.put(x, y, shade)
    for band in (range(9, 13),) if has_turf else (range(1, 5), range(8, 12)):
        for x in dice.sample((1, 6, 10), dice.randint(1, 2)):
            y, length = dice.choice(band), dice.randint(2, 4)
            tile.fill(x, y, length, 2, SOIL[3] if has_turf or y < 3 else SOIL[2])
            tile.fill(x, y + 2, length, 1, SOIL[0])
    rims = {"left": (0, 0, 1, TILE), "right": (TILE - 1, 0, 1, TILE),
            "bottom": (0, TILE - 1, TILE, 1)}
    for side, (x, y, width, height) in rims.items():
        if side not in sides:
            tile.fill(x, y, width, height, SOIL[0])
    for x in range(TILE if has_turf else 0):
        for y, color in enumerate(turf(x, dice)):
            tile.put(x, y, color)
    return tile


def ground() -> Sheet:
    """A terrain with a tile for each set of sides. The middle column has variants, so that long
    stretches do not repeat."""
    rows: dict[str, list[str]] = {
        "top": ["bottom"], "middle": ["top", "bottom"], "bottom": ["top"], "thin": []}
    columns: dict[str, list[str]] = {
        "left": ["right"], **{str(n): ["right", "left"] for n in range(1, 5)}, "right": ["left"],
        "narrow": []}
    sheet = Sheet(TILE * len(columns))
    for y, (row, upright) in enumerate(rows.items()):
        for x, (column, across) in enumerate(columns.items()):
            name, sides = f"{row}_{column}", upright + across
            sheet.add(name, ground_tile(sides, TILE * (100 * x + y)), solid=True)
            sheet.mark("Earth", name, sides)
    return sheet


def tree() -> Picture:
    picture = Picture(46, 56)
    for y in range(26, 56):
        half = 2 + max(0, y - 49) // 2
        picture.fill(23 - half, y, 2 * half + 1, 1, SOIL[1])
        picture.fill(23 - half, y, 2, 1, SOIL[3])
    for x, y, radius in ((23, 12, 11), (12, 21, 10), (34, 21, 10), (16, 30, 8), (30, 29, 9),
                         (23, 22, 8)):
        picture.ball(x, y, radius, LEAVES[:4])
    return picture


def bush() -> Picture:
    picture = Picture(26, 11)
    for x, y, radius in ((13, 8, 7), (5, 10, 5), (20, 10, 5)):
        picture.ball(x, y, radius, LEAVES[:4])
    for x, y in ((10, 4), (16, 6), (5, 8), (21, 8)):
        picture.put(x, y, "ff9ab0")
    return picture


def crate() -> Picture:
    picture = Picture(16, 16)
    for inset, color in enumerate((INK["#"], "d99a58", "b87840", "5e3a2e", "8c5636")):
        picture.fill(inset, inset, 16 - 2 * inset, 16 - 2 * inset, color)
    for step in range(3, 12):
        picture.fill(step, 15 - step, 2, 1, "d99a58")
        picture.put(step + 1, 14 - step, "b87840")
    for x, y in ((2, 2), (13, 2), (2, 13), (13, 13)):
        picture.put(x, y, "fff0c8")
    return picture


def draw() -> Art:
    return {
        "hero": from_text(HERO, INK), "slime": from_text(SLIME, INK), "coin": from_text(COIN, INK),
        "sky": sky(), "hills": hills(), "tree": tree(), "bush": bush(), "crate": crate(),
        "ground": ground(),
        "ledge": earth([round(6 + 12 * math.sin(math.pi * x / 63) ** 0.8) for x in range(64)], 4),
    }
