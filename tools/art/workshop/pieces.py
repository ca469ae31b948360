"""What the player drags. Each has a second frame, NAME_rim, with a bright line around it."""

from .. import shapes
from ..color import Ramp, faded, mix
from ..noise import speck
from ..picture import Picture, from_text
from ..sheet import Sheet
from .stuff import (BRASS, BURLAP, CREAM, INK, PINE, RED, STEEL, STONE, block, board, grain,
                    speckled, stud, tube)

PINK = ("6e2455", "a8357a", "dc569b", "f58bbb", "ffd0e2")
CORK = tuple(mix(a, b, 0.4) for a, b in zip(PINE, BURLAP))


def crate() -> Picture:
    picture = block(22, 22, PINE, grain(PINE, 1))
    picture.fill(4, 4, 14, 14, lambda x, y: PINE[0] if x % 4 == 0 or y == 4 else PINE[1])
    brace = shapes.line([(5, 17), (17, 5)], 4) & shapes.box(4, 4, 14, 14)
    picture.bevel(brace, PINE[0], PINE[2], PINE[3])
    for x, y in ((2, 2), (18, 2), (2, 18), (18, 18)):
        stud(picture, x, y)
    return picture


def rubber() -> Picture:
    picture = block(52, 12, PINK, PINK[2], radius=2.5)
    picture.fill(4, 2, 12, 1, PINK[3])
    picture.paint(shapes.line([(5 + 3 * i, 4 + i % 2 * 3) for i in range(15)]), PINK[1])
    return picture


def sandbag() -> Picture:
    picture = Picture(36, 16)
    picture.rounded(shapes.box(1, 1, 30, 14, 6), BURLAP, 0.8)
    picture.rounded(shapes.polygon([(29, 8), (35, 2), (35, 14)]), BURLAP[:4])
    picture.fill(29, 5, 2, 6, RED[1])
    picture.paint({(x, 11) for x in range(6, 26) if x % 3}, BURLAP[0])
    return picture.outline(INK)


def weight() -> Picture:
    picture = Picture(20, 22)
    picture.rounded(shapes.disc(10, 5, 4.2) - shapes.disc(10, 5, 2), STEEL[1:])
    picture.paint(shapes.polygon([(4, 7), (16, 7), (19.4, 21), (0.6, 21)]), tube(STEEL[:4], 1, 20))
    picture.fill(4, 7, 12, 1, STEEL[4])
    picture.stamp(from_text("w.w..ww w.w.w.. ww..w.w w.w.w.w w.w..ww", {"w": CREAM}), 6, 12)
    return picture.outline(INK)


def cork() -> Picture:
    picture = block(76, 22, CORK, speckled(CORK, 3), radius=3)
    picture.paint({(x, y) for x, y in shapes.box(3, 3, 70, 16) if speck(x, y) < 0.04}, CORK[0])
    for x in (11, 59):
        picture.fill(x, 1, 6, 20, lambda x, y: RED[3 if y < 3 else 2 if y < 18 else 1])
        picture.fill(x + 2, 1, 2, 20, CREAM)
    return picture


def stone() -> Picture:
    picture = block(48, 24, STONE, speckled(STONE, 8), radius=3)
    for crack in ([(13, 2), (16, 8), (12, 13)], [(36, 21), (33, 15), (37, 11)]):
        picture.paint(shapes.moved(shapes.line(crack), 1, 0), STONE[4])
        picture.paint(shapes.line(crack), STONE[0])
    return picture


def duck() -> Picture:
    picture = Picture(20, 16)
    picture.rounded(shapes.ellipse(9, 11, 7.5, 4) | shapes.polygon([(1, 5), (7, 9), (2, 12)]),
                    BRASS[1:])
    picture.rounded(shapes.disc(12.5, 4.5, 3.6), BRASS[2:])
    picture.fill(16, 5, 3, 2, RED[3])
    picture.put(13, 3, INK)
    picture.paint(shapes.line([(6, 10), (8, 12), (11, 11)]), BRASS[1])
    return picture.outline(INK)


def bridge_end() -> Picture:
    picture = Picture(20, 14)
    picture.rounded(shapes.disc(13, 7, 6) - shapes.disc(13, 7, 3), BRASS)
    picture.outline(INK).stamp(block(10, 6, PINE, PINE[2]), 0, 4)
    return picture


def lever(shades: Ramp) -> Picture:
    picture = Picture(14, 36)
    picture.fill(5, 10, 4, 25, tube(STEEL, 5, 4))
    picture.rounded(shapes.disc(7, 7, 6), shades)
    return picture.outline(INK)


def rim(picture: Picture) -> Picture:
    result = Picture(picture.width + 4, picture.height + 4)
    body = shapes.moved(picture.shape(), 2, 2)
    near = shapes.grown(body, corners=True)
    result.paint(shapes.grown(near) - near, faded(BRASS[3], 0.35))
    result.paint(near - body, BRASS[4])
    return result


def sheet() -> Sheet:
    result = Sheet(256, gap=2)
    white = ("6a6a78", "a0a0ac", "d4d4dc", "f0f0f4", "ffffff")
    pieces = {"plank": board(104, 8, PINE), "crate": crate(), "rubber": rubber(),
              "sandbag": sandbag(), "weight": weight(), "cork": cork(), "stone": stone(),
              "duck": duck(), "bridge_end": bridge_end()}
    for name, picture in pieces.items():
        result.add(name, picture)
        result.add(f"{name}_rim", rim(picture))
    result.add("lever", lever(white))
    result.add("lever_rim", rim(lever(white)))
    result.add("knob", lever(white).cropped(0, 0, 14, 14))
    return result
