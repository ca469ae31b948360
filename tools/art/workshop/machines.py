"""What moves by itself: the ball, the parcel, the cart, belts, bridges and ropes."""

import math

from .. import shapes
from ..color import Ramp
from ..picture import Picture, from_text
from ..sheet import Sheet
from .stuff import (BLUE, BRASS, BURLAP, CREAM, INK, PINE, RED, STEEL, WALNUT, block, board, stud,
                    tube)


def ball() -> Picture:
    picture = Picture(14, 14)
    body = shapes.disc(7, 7, 6.1)
    picture.rounded(body, RED)
    picture.rounded(body & shapes.box(0, 6, 14, 3), ("b9a598", "e8d8c0", CREAM))
    return picture.outline(INK)


def parcel() -> Picture:
    picture = block(16, 14, RED, RED[2])
    picture.paint(shapes.box(7, 1, 2, 12) | shapes.box(1, 6, 14, 2), CREAM)
    picture.fill(6, 5, 4, 4, BRASS[3])
    return picture


def cart() -> Picture:
    """A toy truck with a mouse at the wheel."""
    picture = Picture(42, 24)
    picture.bevel(shapes.box(20, 1, 14, 14, 3), RED[1], RED[2], RED[3])
    picture.bevel(shapes.box(1, 12, 39, 10, 2), RED[0], RED[2], RED[3])
    picture.paint(shapes.box(22, 3, 10, 9, 1.5), BLUE[3])
    picture.stamp(from_text("pp.pp... pgggp... .ggkgg.. .gggggp. .gggg... .bbbb...",
                            {"p": "f58bbb", "g": "ece4e0", "k": INK, "b": BLUE[1]}), 23, 6)
    picture.fill(2, 15, 36, 1, CREAM)
    picture.fill(38, 14, 3, 3, BRASS[3])
    key = shapes.disc(8, 4, 3.2) | shapes.disc(14, 4, 3.2) | shapes.box(10, 4, 2, 8)
    picture.rounded(key - shapes.disc(8, 4, 1) - shapes.disc(14, 4, 1), BRASS[1:])
    return picture.outline(INK)


def wheel() -> Picture:
    picture = Picture(16, 16)
    picture.paint(shapes.disc(8, 8, 7.1), lambda x, y: STEEL[
        int(math.degrees(math.atan2(y - 7.5, x - 7.5)) // 30 % 2)])
    picture.paint(shapes.disc(8, 8, 5.4), STEEL[0])
    picture.rounded(shapes.disc(8, 8, 4), BRASS[1:])
    picture.paint(shapes.box(7, 5, 2, 6) | shapes.box(5, 7, 6, 2), BRASS[0])
    return picture.outline(INK)


def belt(shift: int) -> Picture:
    """Its pattern repeats every 8 px, and runs to the right along the top."""
    picture = Picture(144, 16)
    picture.paint(shapes.box(1, 1, 142, 14, 7), lambda x, y: (
        BRASS[2] if (x + (shift if y > 7 else -shift)) % 8 < 3 else STEEL[0]))
    picture.paint(shapes.box(3, 3, 138, 10, 5), STEEL[1])
    for x in (8, 136):
        picture.rounded(shapes.disc(x, 8, 4.5), STEEL[1:])
        picture.paint(shapes.line(shapes.turned([(-3, 0), (3, 0)], shift * 22.5, (x, 8))), INK)
    for x in (20, 28, 36, 102, 110, 118):
        picture.paint(shapes.line([(x + 1, 5), (x + 4, 8), (x + 1, 11)], 2), CREAM)
    return picture.outline(INK)


def lamp() -> Picture:
    picture = Picture(10, 10)
    picture.rounded(shapes.disc(5, 5, 4), ("80808c", "c4c4cc", "ececf0", "ffffff"))
    return picture.outline(INK)


def lever_base() -> Picture:
    picture = Picture(24, 12)
    picture.rounded(shapes.ellipse(12, 11, 11, 10) & shapes.box(0, 0, 24, 11), BRASS[:4])
    stud(picture, 11, 4)
    return picture.outline(INK)


def slat() -> Picture:
    picture = block(16, 6, PINE, PINE[2])
    for x in (2, 12):
        picture.fill(x, 0, 2, 6, lambda x, y: BURLAP[4 if (x + y) % 2 else 1])
    return picture


def hook() -> Picture:
    picture = Picture(14, 16)
    curve = shapes.disc(6, 7, 5) - shapes.disc(6, 7, 2.6) - shapes.box(0, 0, 14, 6)
    picture.rounded(curve | shapes.box(1, 3, 2, 4), BRASS[1:])
    picture.fill(10, 1, 3, 14, tube(BRASS, 10, 3))
    return picture.outline(INK)


def drawbridge() -> Picture:
    picture = board(158, 8, WALNUT, BRASS)
    for x in (0, 46, 91, 150):
        picture.stamp(block(8, 8, STEEL, STEEL[2]), x, 0)
        stud(picture, x + 3, 3, BRASS)
    return picture


def tray() -> Picture:
    picture = Picture(60, 12)
    picture.paint(shapes.box(1, 1, 58, 10, 2) - shapes.box(4, 0, 52, 7), tube(BRASS, 1, 70))
    return picture.outline(INK)


def rope(shades: Ramp) -> Picture:
    return from_text("3321 3213 1001", {str(i): shades[i + 1] for i in range(4)})


def spring() -> Picture:
    picture = Picture(4, 7)
    picture.paint(shapes.line([(2, 6), (3, 0)]), STEEL[2])
    picture.paint(shapes.line([(0, 0), (1, 6)]), STEEL[4])
    return picture


def sheet() -> Sheet:
    result = Sheet(292, gap=2)
    result.animate("belt", [belt(shift) for shift in range(0, 8, 2)], 0.03)
    parts = {"cart": cart(), "wheel": wheel(), "ball": ball(), "parcel": parcel(), "lamp": lamp(),
             "lever_base": lever_base(), "slat": slat(), "hook": hook(), "tray": tray(),
             "drawbridge": drawbridge(), "rope": rope(BURLAP), "thread": rope(RED),
             "spring": spring()}
    for name, picture in parts.items():
        result.add(name, picture)
    return result
