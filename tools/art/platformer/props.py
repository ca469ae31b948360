"""What the fox picks up, lights, rides and runs into."""

import math

from .. import shapes
from ..color import Ramp
from ..picture import Picture, from_text
from ..sheet import Sheet
from .palette import CREAM, CYAN, FIRE, GOLD, GRASS, INK, RED, STEEL, STONE, TEAL, WOOD


def turning_coin(half: float, is_leaving: bool) -> Picture:
    picture = Picture(14, 14)
    shift = 0 if half > 4.5 else 0.6 if is_leaving else -0.6
    face = shapes.ellipse(7 + shift, 7, half, 5.6)
    picture.paint(shapes.ellipse(7 - shift, 7, half, 5.6), GOLD[0])
    picture.bevel(face, GOLD[1], GOLD[2], GOLD[3])
    if half > 2:
        picture.bevel(shapes.ellipse(7 + shift, 7, half * 0.35, 3), GOLD[4], GOLD[1], GOLD[1])
    return picture.outline("5e2c2c")


def coin() -> Sheet:
    sheet = Sheet(84)
    halves = (5, 4, 2.5, 1, 2.5, 4)
    sheet.animate("spin", [turning_coin(half, step < 3) for step, half in enumerate(halves)],
                  [0.22, 0.08, 0.08, 0.08, 0.08, 0.08])
    return sheet


def flame(width: int, height: int, share: float) -> Picture:
    picture = Picture(width, height)
    for layer, color in enumerate(FIRE):
        size = 1 - layer * 0.22
        for rise in range(round(height * size)):
            up = rise / (height * size)
            wave = math.sin(up * 7 - share * math.tau)
            half = (width / 2 - 1) * size * math.sin(math.pi * (0.08 + 0.92 * up) ** 0.6)
            half *= 1 + 0.22 * math.cos(up * 11 - share * math.tau)
            middle = width / 2 + wave * up * width * 0.16
            picture.fill(round(middle - half), height - 1 - rise, round(2 * half), 1, color)
    return picture


def lantern(share: float | None) -> Picture:
    """Dark, or at `share` of its flicker."""
    picture = Picture(24, 38)
    picture.bevel(shapes.box(4, 3, 3, 34), WOOD[1], WOOD[2], WOOD[3])
    picture.paint(shapes.line([(7, 10), (11, 6)]), WOOD[2])
    picture.bevel(shapes.box(2, 3, 17, 3), WOOD[1], WOOD[2], WOOD[3])
    picture.rounded(shapes.box(1, 33, 9, 4, 1.9), STEEL[:3])
    picture.fill(15, 6, 2, 2, STEEL[1])
    picture.bevel(shapes.polygon([(14, 8), (18, 8), (22, 12), (10, 12)]), *RED[1:4])
    picture.fill(12, 12, 8, 8, STEEL[0] if share is None else GOLD[2])
    if share is None:
        picture.paint(shapes.line([(14, 16), (17, 13)]), STEEL[1])
    else:
        picture.stamp(flame(8, 8, share).recolored(lambda c: CREAM if c != FIRE[0] else GOLD[3]),
                      12, 12)
    picture.paint(shapes.box(12, 12, 1, 8) | shapes.box(19, 12, 1, 8), RED[0])
    picture.fill(12, 20, 8, 2, RED[1])
    return picture.outline(INK)


def beacon() -> Picture:
    picture = Picture(36, 40)
    for left, top, width, height in ((2, 34, 32, 5), (6, 29, 24, 5), (11, 14, 14, 15),
                                     (9, 11, 18, 4)):
        picture.bevel(shapes.box(left, top, width, height), *STONE[2:5])
    picture.fill(11, 15, 14, 1, STONE[1])
    picture.fill(22, 16, 3, 13, STONE[2])
    picture.bevel(shapes.polygon([(17.5, 17), (21.5, 22), (17.5, 27), (13.5, 22)]), *TEAL[1:4])
    for x in (11, 16, 21):
        picture.paint(shapes.line([(x, 4), (x + 4, 2)], 2.5), WOOD[1 + x % 2])
    picture.rounded(shapes.ellipse(18, 4, 14, 8) & shapes.box(0, 5, 36, 7), GOLD[:4])
    picture.bevel(shapes.box(3, 3, 30, 3), GOLD[0], GOLD[2], GOLD[3])
    picture.paint(shapes.box(2, 34, 7, 1) | shapes.box(3, 35, 3, 2) | shapes.box(24, 29, 6, 1),
                  GRASS[3])
    return picture.outline(INK)


def sign() -> Picture:
    picture = Picture(20, 20)
    picture.bevel(shapes.box(8, 1, 4, 18), WOOD[1], WOOD[2], WOOD[2])
    picture.bevel(shapes.box(1, 3, 18, 10), *WOOD[2:5])
    picture.paint(shapes.box(4, 6, 12, 1) | shapes.box(4, 9, 8, 1), WOOD[1])
    return picture.outline(INK)


def mushroom(height: int) -> Picture:
    picture, half = Picture(28, 24), 15.5 - height * 0.3
    picture.bevel(shapes.box(11, 26 - height, 6, height - 3), STONE[3], CREAM, CREAM)
    rim = 31 - height
    cap = shapes.ellipse(14, rim - 1, half, 7) & shapes.box(0, 0, 28, rim)
    picture.rounded(cap, RED[1:])
    picture.paint(shapes.edge(cap, 0, 1), RED[0])
    for x, y, radius in ((-6, 4, 1.6), (0, 6, 2), (6, 3.5, 1.6)):
        picture.paint(shapes.ellipse(14 + x, rim - y, radius + 0.5, radius) & cap, CREAM)
    return picture.outline(INK)


def platform(deck: Ramp) -> Picture:
    picture = Picture(50, 18)
    picture.rounded(shapes.polygon([(14, 7), (36, 7), (30, 12), (20, 12)]), STEEL[:3])
    for x in range(1, 49, 12):
        picture.bevel(shapes.box(x, 1, 12, 6), *deck[2:5])
        picture.fill(x + 3, 3, 5, 1, deck[2])
    for x in (1, 45):
        picture.bevel(shapes.box(x, 1, 4, 7), *GOLD[1:4])
    picture.bevel(shapes.polygon([(25, 7), (29, 11), (25, 17), (21, 11)]), *CYAN[1:4])
    return picture.outline(INK)


def cracked_block() -> Picture:
    picture = Picture(34, 16)
    for points in ([(1, 1), (12, 1), (10, 6), (13, 12), (4, 11), (1, 7)],
                   [(13, 1), (22, 1), (24, 7), (20, 15), (14, 12), (11, 6)],
                   [(23, 1), (33, 1), (33, 7), (29, 11), (23, 12), (25, 7)]):
        picture.bevel(shapes.polygon(points), WOOD[2], WOOD[4], CREAM)
    picture.paint(shapes.line([(5, 3), (6, 6), (4, 8)]) | shapes.line([(18, 6), (17, 10)]), WOOD[3])
    return picture.outline(INK)


def spiked_ball(degrees: float) -> Picture:
    picture = Picture(26, 26)
    for spike in range(8):
        points = shapes.turned([(-3, -6), (0, -12.5), (3, -6)], degrees + 45 * spike, (13, 13))
        picture.rounded(shapes.polygon(points), STEEL[2:])
    picture.paint(shapes.disc(13, 13, 8), INK)
    picture.rounded(shapes.disc(13, 13, 7), STEEL[:4])
    picture.rounded(shapes.disc(13, 13, 3), RED[1:])
    return picture.outline(INK)


def icicle() -> Picture:
    picture = Picture(14, 24)
    spike = shapes.polygon([(1, 0), (13, 0), (11, 9), (7, 23), (3, 10)])
    picture.paint(spike, CYAN[1])
    picture.paint(spike & shapes.box(0, 0, 8, 24), CYAN[2])
    picture.paint(shapes.line([(4, 1), (6, 16)]), CYAN[3])
    return picture.outline(INK)


def props() -> Sheet:
    sheet = Sheet(200, gap=1)
    sheet.add("beacon", beacon())
    sheet.add("lantern", lantern(None))
    sheet.animate("lantern_lit", [lantern(step / 4) for step in range(4)], 0.12)
    sheet.new_row()
    sheet.animate("fire", [flame(26, 34, step / 6) for step in range(6)], 0.08)
    sheet.add("sign", sign())
    sheet.animate("bounce", [mushroom(height) for height in (10, 20, 12, 16, 14)], 0.06, "once")
    sheet.add("icicle", icicle())
    sheet.animate("roll", [spiked_ball(step * 15) for step in range(3)], 0.07)
    sheet.new_row()
    sheet.add("raft", platform(WOOD))
    sheet.add("slab", platform(STONE))
    sheet.add("cracked", cracked_block())
    return sheet


def specks() -> Sheet:
    """White, for particles to tint."""
    sheet = Sheet(64, gap=1)
    for name, text in (("puff", ".www. wwwww wwwww wwwwg .wgg."), ("dot", "ww ww"),
                       ("star", "...w... ...w... ..www.. wwwwwww ..www.. ...w... ...w..."),
                       ("leaf", "..ww .wwg wwg. g...")):
        sheet.add(name, from_text(text, {"w": "ffffff", "g": "c8c8d8"}))
    return sheet
