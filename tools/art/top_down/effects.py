"""Shots, blasts, lights and pickups."""

import math

from .. import shapes
from ..color import Ramp, dithered
from ..noise import smooth, speck
from ..picture import Picture, glow
from ..sheet import Sheet
from .palette import ACID, AMBER, CYAN, INK, PINK, RED, WHITE


def bolt() -> Picture:
    picture = Picture(14, 6)
    picture.paint(shapes.polygon([(0, 3), (10, 0), (14, 2), (14, 4), (10, 6)]), AMBER[2])
    picture.paint(shapes.ellipse(9, 3, 4.6, 2), AMBER[4])
    picture.fill(8, 2, 5, 2, WHITE)
    return picture


def spit(radius: float) -> Picture:
    picture = Picture(12, 12)
    for shrink, color in ((0, ACID[2]), (1, ACID[3]), (2.2, WHITE)):
        picture.paint(shapes.disc(6, 6, radius - shrink), color)
    return picture.outline(INK)


def flash() -> Picture:
    picture = Picture(14, 12)
    rays = [(0, 6), (3, 2), (10, 0), (8, 4), (14, 6), (8, 8), (10, 12), (3, 10)]
    picture.paint(shapes.polygon(rays), AMBER[3])
    picture.paint(shapes.ellipse(4.5, 6, 4, 2), WHITE)
    return picture


def beam(half: int) -> Picture:
    """A slice, to be stretched."""
    picture = Picture(4, 14)
    for inward, color in enumerate((CYAN[1] + "70", CYAN[2], CYAN[3], WHITE)):
        picture.fill(0, 7 - half + inward, 4, 2 * (half - inward), color)
    return picture


def blast(age: float) -> Picture:
    """A gray ball that bursts from within, from 0 to 1, for a sprite to tint."""
    picture, radius = Picture(36, 36), 8 + 9 * math.sqrt(age)
    for x, y in shapes.box(0, 0, 36, 36):
        away = math.hypot(x - 17.5, y - 17.5) / radius + 0.3 * smooth(x / 4, y / 4, seed=3)
        if age * 1.25 - 0.25 < away < 1.1:
            picture.put(x, y, dithered(("8080a0", "c8c8d8", "ffffff"),
                                       1.9 - away - age * 0.7, x, y))
    return picture


def splat() -> Picture:
    picture, stain = Picture(28, 20), shapes.ellipse(14, 10, 6, 4)
    for drop in range(12):
        x, y = shapes.turned([(5 + 7 * speck(drop, 0), 0)], drop * 30, (0, 0))[0]
        stain |= shapes.disc(14 + x, 10 + y * 0.7, 3.4 - math.hypot(x, y) * 0.22)
    picture.bevel(stain, "707088", "a0a0b0", "d0d0d8")
    return picture


def heart(shades: Ramp) -> Picture:
    picture = Picture(13, 12)
    shape = shapes.disc(4, 4, 3) | shapes.disc(9, 4, 3)
    picture.rounded(shape | shapes.polygon([(1, 5), (12, 5), (6.5, 11.4)]), shades)
    return picture.outline(INK)


def crosshair() -> Picture:
    picture = Picture(17, 17)
    ring = shapes.disc(8.5, 8.5, 7.4) - shapes.disc(8.5, 8.5, 6.2)
    picture.paint(ring - shapes.box(6, 0, 5, 17) - shapes.box(0, 6, 17, 5), WHITE)
    picture.put(8, 8, PINK[4])
    return picture.outline(INK + "b0")


def draw() -> Sheet:
    sheet = Sheet(224, gap=1)
    sheet.add("glow", glow(40))
    sheet.add("splat", splat())
    sheet.add("bolt", bolt())
    sheet.add("flash", flash())
    sheet.add("heart", heart(RED))
    sheet.add("crosshair", crosshair())
    sheet.animate("spit", [spit(4), spit(4.8)], 0.08)
    sheet.animate("beam", [beam(5), beam(7)], 0.04)
    sheet.new_row()
    sheet.animate("blast", [blast(frame / 5) for frame in range(6)], 0.045, loop="once")
    return sheet
