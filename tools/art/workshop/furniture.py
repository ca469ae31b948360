"""What stands still: shelves, posts, chests, and where a run starts and ends."""

import math

from .. import shapes
from ..color import dithered, faded
from ..noise import speck
from ..picture import Picture
from ..sheet import Sheet
from .stuff import (BLUE, BRASS, CREAM, GREEN, INK, STEEL, WALNUT, block, board, grain, star, stud,
                    tube)


def shelf(width: int) -> Picture:
    """The board is the top 8 px."""
    picture = Picture(width, 20)
    for x in (12, width - 16):
        picture.bevel(shapes.box(x, 7, 4, 11, 1), STEEL[0], STEEL[1], STEEL[2])
        stud(picture, x + 1, 13)
    picture.outline(INK).stamp(board(width, 8, WALNUT, BRASS))
    return picture


def post(height: int) -> Picture:
    picture = block(12, height, WALNUT, grain(WALNUT, height, upright=True))
    for y in (0, height - 8):
        picture.stamp(block(12, 8, STEEL, STEEL[1]), 0, y)
        stud(picture, 5, y + 3)
    return picture


def chest() -> Picture:
    picture = block(160, 72, WALNUT, WALNUT[1])
    for row in range(2):
        for column in range(3):
            drawer = block(48, 27, WALNUT, grain(WALNUT, row * 3 + column))
            drawer.bevel(shapes.box(17, 5, 14, 7), BRASS[0], "d9c9a0", BRASS[2])
            drawer.fill(20, 8, 5 + (row + column) % 4, 1, WALNUT[1])
            drawer.paint(shapes.disc(24, 19, 3.4), INK)
            drawer.ball(23, 17, 2, BRASS)
            picture.stamp(drawer, 6 + column * 50, 10 + row * 29)
    picture.stamp(board(160, 8, WALNUT, BRASS))
    return picture


def pipe() -> Picture:
    picture = Picture(26, 26)
    picture.fill(3, 0, 20, 20, tube(BRASS, 3, 20))
    picture.fill(3, 17, 20, 2, "24151f70")
    picture.paint(shapes.box(1, 19, 24, 6, 1), tube(BRASS, 1, 24))
    picture.fill(3, 7, 20, 1, BRASS[0])
    return picture.outline(INK)


def bucket() -> Picture:
    picture = Picture(46, 32)
    picture.paint(shapes.polygon([(2, 3), (44, 3), (39, 31), (7, 31)]), tube(GREEN, 2, 44))
    picture.paint(shapes.box(1, 1, 44, 4, 1), tube(STEEL[1:], 1, 44))
    picture.fill(3, 5, 40, 1, GREEN[0])
    picture.fill(7, 28, 32, 3, tube(STEEL, 7, 32))
    picture.stamp(star(7), 14, 8)
    return picture.outline(INK)


def flag(phase: float) -> Picture:
    picture = Picture(30, 48)
    for x in range(21):
        wave = math.sin(x / 3.2 - phase * math.tau)
        for y in range(15):
            shades = (GREEN[1], GREEN[2]) if (x // 4 + y // 5) % 2 else ("cfc3ae", CREAM)
            picture.put(6 + x, 7 + y + round(wave * min(1.5, x / 5)), shades[wave < 0.5])
    picture.fill(4, 5, 2, 40, tube(STEEL[1:], 4, 2))
    picture.ball(4, 3, 2, BRASS)
    picture.bevel(shapes.box(1, 44, 8, 3), BRASS[0], BRASS[1], BRASS[3])
    return picture.outline(INK)


def water(phase: float) -> Picture:
    """The surface is 2 px below its top."""
    picture = Picture(160, 58)
    depths = [faded(color, 0.38) for color in (BLUE[3], BLUE[2], BLUE[1], BLUE[0])]
    for x in range(160):
        top = round(1.5 + math.sin((x / 40 + phase) * math.tau) * 0.9)
        picture.fill(x, top, 1, 58, lambda x, y: dithered(depths, y / 62, x, y))
        picture.put(x, top, faded(BLUE[4], 0.9))
    for glint in range(16):
        length = round(3 + 3 * math.sin((phase + speck(glint, 2)) * math.tau))
        picture.fill(int(speck(glint, 0) * 150) - length // 2 + 3, 6 + int(speck(glint, 1) * 40),
                     length, 1, faded(BLUE[4], 0.3))
    return picture


def sheet() -> Sheet:
    result = Sheet(484, gap=2)
    for height in (112, 96, 64):
        result.add(f"post_{height}", post(height))
    result.add("chest", chest())
    for width in (128, 64):
        result.add(f"shelf_{width}", shelf(width))
    result.add("pipe", pipe())
    result.add("bucket", bucket())
    result.animate("flag", [flag(i / 6) for i in range(6)], 0.11)
    result.animate("water", [water(i / 6) for i in range(6)], 0.16)
    return result
