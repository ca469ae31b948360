"""What stands about in the arena."""

import math

from .. import shapes
from ..color import Ramp, dithered
from ..picture import Picture
from ..sheet import Sheet
from .palette import ACID, AMBER, BONE, CYAN, DUST, GOO, INK, PINK, STEEL, VIOLET, WHITE


def crate() -> Picture:
    picture = Picture(18, 24)
    picture.bevel(shapes.box(1, 10, 16, 13), AMBER[0], "8c4a3c", "a85c40")
    picture.bevel(shapes.box(1, 1, 16, 9), "a85c40", "c47a4a", "e8a868")
    picture.bevel(shapes.box(6, 3, 6, 5), "e8a868", "a85c40", "8c4a3c")
    for x in (3, 13):
        picture.fill(x, 1, 2, 9, STEEL[4])
        picture.fill(x, 10, 2, 13, STEEL[2])
    picture.bevel(shapes.box(7, 13, 4, 4), AMBER[1], INK, INK)
    picture.fill(8, 14, 2, 2, AMBER[3])
    return picture.outline(INK)


def tank(frame: int) -> Picture:
    """A glass column in which bubbles rise."""
    picture = Picture(18, 36)
    picture.fill(3, 6, 12, 22, lambda x, y: dithered(CYAN[:3], 1.1 - abs(x - 7.5) / 7, x, y))
    for x, start in ((7, 0), (11, 6), (9, 13)):
        picture.fill(x, 26 - (start + frame * 5) % 20, 1 + x // 11, 1 + x // 11, CYAN[3])
    picture.fill(5, 9, 1, 11, CYAN[4])
    for top, height in ((1, 8), (26, 9)):
        picture.paint(shapes.box(1, top, 16, height, 3),
                      lambda x, y: dithered(STEEL[:4], 1 - abs(x - 6) / 11, x, y, 0))
    picture.bevel(shapes.ellipse(9, 3.5, 7.5, 2.8), STEEL[5], STEEL[3], STEEL[4])
    picture.fill(7, 30, 4, 1, AMBER[3 if frame < 2 else 1])
    return picture.outline(INK)


def crystals(scale: float, shades: Ramp) -> Picture:
    picture = Picture(round(26 * scale), round(34 * scale))
    for lean, length, foot in ((-22, 20, 10), (24, 17, 16), (3, 29, 13), (-40, 10, 10)):
        def facet(*points: shapes.Point) -> shapes.Shape:
            return shapes.polygon([(x * scale, y * scale)
                                   for x, y in shapes.turned(points, lean, (foot, 31))])

        tip, shoulder = (0, -length), 5 - length
        body = facet((-3, 0), (-4, shoulder), tip, (4, shoulder), (3, 0))
        picture.paint(shapes.grown(body) & picture.shape(), shades[0])
        picture.paint(body, shades[1])
        picture.paint(facet((-3, 0), (-4, shoulder), tip, (1, shoulder), (1, 0)), shades[2])
        picture.paint(facet((-4, shoulder), tip, (1, shoulder), (-1, shoulder + 3)), shades[3])
    picture.rounded(shapes.ellipse(13 * scale, 30.5 * scale, 9 * scale, 2.6 * scale), DUST[1:])
    return picture.outline(INK)


def nest(frame: int) -> Picture:
    """A toothed hole that breathes."""
    picture, breath = Picture(40, 32), math.sin(frame * math.tau / 4) * 0.8
    for angle in range(0, 360, 36):
        x, y = shapes.turned([(13 + breath, 0)], angle, (0, 0))[0]
        picture.rounded(shapes.ellipse(20 + x, 16 + y * 0.7, 5, 4.2), GOO[1:])
    hole = shapes.ellipse(20, 16, 11 + breath, 7.4 + breath)
    picture.paint(hole, lambda x, y: dithered(
        (PINK[2], PINK[1], PINK[0], GOO[0], INK), math.hypot(x - 19.5, (y - 19) * 1.6) / 11, x, y))
    for angle in range(20, 360, 45):
        tooth = shapes.turned([(13 + breath, -2), (13 + breath, 2), (7 + breath, 0)], angle, (0, 0))
        picture.rounded(shapes.polygon([(20 + x, 15 + y * 0.7) for x, y in tooth]), BONE)
    return picture.outline(INK)


def eggs() -> Picture:
    picture = Picture(18, 14)
    for x, y, size in ((8, 6, 4.4), (13, 9, 3.2), (4, 10, 2.8)):
        egg = shapes.ellipse(x, y, size * 0.85, size)
        picture.paint(shapes.grown(egg), INK)
        picture.rounded(egg, ACID[:4])
        picture.put(x - 1, y - 2, WHITE)
    return picture


def emblem() -> Picture:
    """The landing pad's paint."""
    picture = Picture(80, 80)
    ring = shapes.disc(40, 40, 38) - shapes.disc(40, 40, 35)
    ring |= shapes.disc(40, 40, 31) - shapes.disc(40, 40, 30)
    ring -= shapes.box(35, 0, 10, 80) | shapes.box(0, 35, 80, 10)
    star = shapes.polygon([shapes.turned([(6 if point % 2 else 22, 0)], point * 45, (40, 40))[0]
                           for point in range(8)])
    picture.paint(ring | star, CYAN[2] + "38")
    return picture


def draw() -> Sheet:
    sheet = Sheet(200, gap=1)
    sheet.add("emblem", emblem())
    sheet.animate("tank", [tank(frame) for frame in range(4)], 0.18)
    sheet.add("crate", crate())
    sheet.animate("nest", [nest(frame) for frame in range(4)], 0.2)
    sheet.add("crystals", crystals(1, VIOLET[1:]))
    sheet.add("shards", crystals(0.5, CYAN))
    sheet.add("eggs", eggs())
    return sheet
