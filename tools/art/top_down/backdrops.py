"""The view of the outpost behind the title and the ending, in layers."""

import math

from .. import shapes
from ..color import Ramp, dithered, ramp
from ..noise import skyline, smooth, speck
from ..picture import Picture
from .palette import AMBER, CYAN, DUST, INK, RED, STEEL, SUIT

WIDTH, HEIGHT = 480, 270
NIGHT = ramp(("120d26", "1f1746", "3a2166", "7a2f7c", "c9508a"), 11)
DAWN = ramp(("1c2a5e", "35509a", "7a6fb8", "e58fa0", "ffd58f"), 11)
PLANET = ("241a4d", "2c3a78", "2f6699", "3fa0b3", "86dcc9", "d9fbe0")


def sky(shades: Ramp, stars: int) -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    picture.fill(0, 0, WIDTH, HEIGHT, lambda x, y: dithered(
        shades, (y / 215) ** 1.5 + 0.16 * smooth(x / 70 + y / 50, y / 22, seed=4) - 0.06, x, y))
    for star in range(stars):
        x, y = int(speck(star, 0) * WIDTH), int(speck(star, 1) ** 1.4 * 170)
        if star % 14 == 0:
            picture.paint(shapes.grown({(x, y)}), SUIT[0])
        picture.put(x, y, SUIT[3 if star % 7 == 0 else star % 2])
    return picture


def planet() -> Picture:
    def cloud(x: int, y: int) -> str:
        light = 1.02 - math.hypot(x - 62, y - 26) / 72
        return dithered(PLANET, light + 0.24 * smooth(x / 40, (y + x * 0.25) / 4) - 0.12, x, y)

    picture = Picture(160, 90)
    globe = shapes.disc(80, 45, 42)
    picture.paint(globe, cloud)
    for x, y in shapes.box(0, 0, 160, 90):
        along, across = shapes.turned([(x - 79.5, y - 44.5)], 14, (0, 0))[0]
        away = math.hypot(along, across * 5)
        if 55 < away < 78 and not 67 < away < 70 and (across > 0 or (x, y) not in globe):
            picture.put(x, y, dithered(("6b4a8f", "b77fb0", "f5c0c4"), 1.1 - x / 150, x, y))
    return picture


def crags(height: int, bumps: int, seed: int, shades: Ramp) -> Picture:
    picture = Picture(WIDTH, height, wraps=True)
    tops = [round(abs(skyline(x, WIDTH, bumps, seed, 4) - 0.5) * height * 1.7)
            for x in range(WIDTH)]
    for x, top in enumerate(tops):
        for y in range(top, height):
            along = (x + (y - top) // 2) % WIDTH
            is_lit = tops[along - 3] > tops[(along + 3) % WIDTH] and y - top < 9 + 9 * speck(x, 0)
            picture.put(x, y, shades[2] if is_lit or y == top
                        else dithered(shades[:2], 1.2 - y / height, x, y))
    return picture


def outpost() -> Picture:
    picture = Picture(150, 84)
    picture.paint(shapes.line([(112, 70), (118, 8), (124, 70)]), STEEL[3])
    picture.paint(shapes.line([(118 + (-1) ** rung * rung * 0.6, 12 + rung * 6)
                               for rung in range(10)]), STEEL[2])
    picture.ball(118, 6, 2, RED[1:])
    picture.bevel(shapes.box(20, 66, 112, 18), STEEL[0], STEEL[1], STEEL[3])
    for x, radius in ((22, 20), (68, 38), (130, 17)):
        dome = shapes.disc(x, 76, radius) & shapes.box(0, 0, 150, 76)
        picture.paint(shapes.grown(dome), INK)
        picture.rounded(dome, STEEL[:5], 0.5)
        for share in (0.35, 0.75):
            rib = shapes.ellipse(x, 76, radius * share, radius)
            picture.paint((rib - shapes.shrunk(rib)) & dome, STEEL[0] + "80")
        picture.bevel(shapes.box(x - radius, 74, 2 * radius, 10), STEEL[0], STEEL[1], STEEL[3])
        for left in range(x - radius + 4, x + radius - 5, 7):
            picture.fill(left, 77, 4, 3, AMBER[3] if speck(left, 2) > 0.3 else STEEL[0])
    picture.bevel(shapes.box(50, 54, 36, 8, 3), CYAN[1], CYAN[2], CYAN[3])
    for x in (58, 67, 76):
        picture.fill(x, 54, 1, 8, STEEL[1])
    return picture.outline(INK)


def ground() -> Picture:
    picture = Picture(WIDTH, 56, wraps=True)
    for x in range(WIDTH):
        top = round(skyline(x, WIDTH, 5, 8) * 6)
        picture.fill(x, top, 1, 56, lambda x, y: dithered(DUST[:5], 1 - y / 50, x, y))
        picture.put(x, top, DUST[5])
    for number in range(46):
        x, y = number * 53 % WIDTH, 9 + int(speck(number, 5) * 42)
        size = 1.5 + y * 0.1 * speck(number, 6)
        if number % 3:
            picture.paint(shapes.ellipse(x + 1, y + 1, size + 1, size * 0.6), DUST[0])
            picture.rounded(shapes.ellipse(x, y, size, size * 0.7), DUST[1:])
        else:
            picture.bevel(shapes.ellipse(x, y, size * 4, size), DUST[4], DUST[1], DUST[0])
    return picture


def draw() -> dict[str, Picture]:
    return {"night": sky(NIGHT, 190), "dawn": sky(DAWN, 40), "planet": planet(),
            "far_crags": crags(90, 5, 2, ("63307a", "4d2a70", "8a4590")),
            "near_crags": crags(56, 7, 11, ("34215a", "2a1c4d", "4d3178")),
            "outpost": outpost(), "ground": ground()}
