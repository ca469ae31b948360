"""The back wall and the bench. They are dim and cool, so that the puzzle stands out."""

import math

from .. import shapes
from ..color import Ramp, dithered, faded, mix, ramp, tinted
from ..noise import skyline, smooth, speck
from ..picture import Picture, glow
from ..shapes import Shape
from .stuff import BLUE, BRASS, GREEN, INK, PINE, RED, STEEL, WALL, WALNUT, grain, stud, tube

WIDTH, HEIGHT, BENCH = 480, 270, 238
LAMP = 240
HAZE = WALL[2]
WOOD, IRON = tinted(WALNUT, HAZE, 0.45), tinted(STEEL, HAZE, 0.62)
DUSK = ramp(("2a2552", "4b3670", "84497c", "c06a78", "e89a74"), 9)


def wall(x: int, y: int) -> str:
    number, across = divmod(x, 24)
    light = 0.78 - math.hypot((x - LAMP) / 520, (y - 70) / 380)
    light += (speck(number, 0) - 0.5) * 0.07 + (smooth(x * 0.6, y / 26, seed=number) - 0.5) * 0.11
    if across == 0 or (y + number * 83) % 190 == 0:
        light -= 0.2
    elif across == 1:
        light += 0.07
    return dithered(WALL, light - max(0, y - BENCH + 14) / 70, x, y, 0.4)


def hang(picture: Picture, shape: Shape, shades: Ramp) -> None:
    picture.paint(shapes.moved(shape, 1, 2), "10101c60")
    picture.bevel(shape, shades[1], shades[2], shades[3])


def window(picture: Picture, left: int, top: int) -> None:
    width, height = 92, 84
    picture.fill(left - 3, top, width + 10, height + 12, "10101c50")
    picture.bevel(shapes.box(left - 5, top - 5, width + 10, height + 10), WOOD[0],
                  grain(WOOD, 3, True), WOOD[4])
    view = Picture(width, height)
    view.fill(0, 0, width, height, lambda x, y: "d9cfe8" if speck(x, y, 5) < 0.007 and y < 40
              else dithered(DUSK, y / 66, x, y))
    view.paint(shapes.disc(69, 18, 8) - shapes.disc(65, 15, 7), "f6e6c4")
    for base, color, seed in ((50, "5d4173", 2), (62, "3a3059", 7)):
        for x in range(width):
            view.fill(x, base + int(16 * skyline(x, width, 3, seed)), 1, height, color)
    for x, tall in ((6, 26), (17, 18), (58, 17), (72, 28), (85, 21)):
        for tier in range(3):
            tip = height - tall + tier * tall // 4
            view.paint(shapes.polygon([(x, tip), (x + 4 + tier, tip + tall / 2),
                                       (x - 4 - tier, tip + tall / 2)]), "20223d")
    picture.stamp(view.recolored(lambda color: mix(color, HAZE, 0.3)), left, top)
    bars = shapes.box(left + 44, top, 4, height) | shapes.box(left, top + 38, width, 4)
    picture.bevel(bars, WOOD[0], WOOD[2], WOOD[3])
    picture.bevel(shapes.box(left - 9, top + height + 2, width + 18, 5), WOOD[0], WOOD[2], WOOD[4])
    plant(picture, left + 16, top + height + 2)


def plant(picture: Picture, x: int, ground: int) -> None:
    for dx, dy in ((-8, -17), (8, -18), (-4, -24), (4, -26), (0, -16)):
        picture.paint(shapes.line([(x, ground - 9), (x + dx, ground + dy)]), WALL[1])
        picture.rounded(shapes.ellipse(x + dx, ground + dy, 4, 3), tinted(GREEN[:4], HAZE, 0.4))
    pot = shapes.polygon([(x - 7, ground - 11), (x + 7, ground - 11), (x + 5, ground),
                          (x - 5, ground)])
    picture.paint(pot, tube(tinted(RED[:4], HAZE, 0.55), x - 7, 14))


def tools(picture: Picture, left: int, top: int) -> None:
    def add(shape: Shape, shades: Ramp) -> None:
        hang(picture, shapes.moved(shape, left, top), shades)

    wood, iron, red = tinted(PINE, HAZE, 0.65), IRON, tinted(RED, HAZE, 0.62)
    teeth = {(21, y) for y in range(22, 62, 2)}
    add(shapes.polygon([(8, 20), (21, 20), (21, 62), (15, 62)]) | teeth, iron)
    add(shapes.box(7, 7, 15, 15, 4) - shapes.box(11, 11, 7, 6, 2), wood)
    add(shapes.box(36, 14, 4, 36, 1), wood)
    add(shapes.box(30, 9, 15, 7, 1) | shapes.polygon([(44, 9), (50, 16), (44, 14)]), iron)
    for x, length in ((60, 36), (75, 28)):
        head = shapes.disc(x, 14, 5.5) - shapes.box(x - 2, 7, 4, 7)
        ring = shapes.disc(x, 14 + length, 4) | shapes.box(x - 2, 16, 4, length)
        add((head | ring) - shapes.disc(x, 14 + length, 1.5), iron)
    for x, shades in ((89, red), (100, tinted(BLUE, HAZE, 0.62))):
        add(shapes.box(x + 2, 22, 2, x - 72), iron)
        add(shapes.box(x, 9, 6, 15, 2), shades)
    add(shapes.polygon([(72, 68), (108, 68), (108, 50)])
        - shapes.polygon([(90, 64), (104, 64), (104, 57)]), wood)
    add(shapes.disc(42, 62, 8) - shapes.disc(42, 62, 4), red)


def pegboard(picture: Picture, left: int, top: int) -> None:
    shades = tinted(WALNUT, HAZE, 0.66)
    picture.fill(left + 2, top + 3, 116, 76, "10101c50")
    picture.bevel(shapes.box(left, top, 116, 76), shades[0], lambda x, y: shades[0] if (
        (x - left) % 6 == 3 and (y - top) % 6 == 4) else shades[2], shades[4])
    tools(picture, left, top)


def blueprint(picture: Picture, left: int, top: int) -> None:
    paper, chalk = mix(BLUE[1], HAZE, 0.68), mix(BLUE[4], HAZE, 0.68)
    picture.fill(left + 1, top + 2, 58, 42, "10101c50")
    picture.fill(left, top, 58, 42, paper)
    drawing = shapes.box(3, 3, 52, 36) - shapes.box(4, 4, 50, 34)
    drawing |= shapes.line([(12, 24), (12, 17), (26, 17), (29, 11), (39, 11), (45, 24), (12, 24)])
    for x in (19, 38):
        drawing |= shapes.disc(x, 28, 5) - shapes.disc(x, 28, 4) | shapes.disc(x, 28, 1)
    picture.paint(shapes.moved(drawing | shapes.box(8, 8, 13, 1), left, top), chalk)
    stud(picture, left + 28, top + 1, tinted(RED, HAZE, 0.4))


def lamp(picture: Picture) -> None:
    shade = Picture(44, 46)
    shade.fill(21, 0, 2, 26, STEEL[0])
    shade.rounded(shapes.disc(22, 38, 5), (BRASS[3], BRASS[4], "ffffff"))
    dome = shapes.ellipse(22, 38, 19, 13) & shapes.box(0, 0, 44, 38) | shapes.box(18, 22, 8, 4, 1)
    shade.paint(dome, tube(GREEN[:4], 3, 38))
    shade.fill(3, 37, 38, 1, BRASS[2])
    picture.stamp(shade.outline(INK), LAMP - 22, 0)


def bench(picture: Picture) -> None:
    dark = tinted(WALNUT, INK, 0.5)
    picture.fill(0, BENCH, WIDTH, HEIGHT - BENCH, grain(dark, 9))
    picture.fill(0, BENCH, WIDTH, 9, grain(tinted(PINE, WALNUT[2], 0.35), 4))
    for y, color in ((0, INK), (1, PINE[3]), (8, WALNUT[1]), (9, INK), (10, "24151f90")):
        picture.fill(0, BENCH + y, WIDTH, 1, color)
    for x in (6, WIDTH - 8):
        stud(picture, x, BENCH + 14)
        stud(picture, x, BENCH + 25)


def room() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    picture.fill(0, 0, WIDTH, BENCH, wall)
    window(picture, 350, 42)
    pegboard(picture, 26, 52)
    blueprint(picture, 168, 62)
    lamp(picture)
    picture.fill(0, 20, WIDTH, 3, "10101c60")
    picture.bevel(shapes.box(-1, -1, WIDTH + 2, 21), INK, grain(tinted(WALNUT, INK, 0.4), 6), INK)
    bench(picture)
    return picture


def lamplight() -> Picture:
    """A cone, with the bulb 24 px below the middle of its top."""
    picture = Picture(360, 224)
    shades = [faded("ffb860", band * 0.03) for band in range(7)]

    def light(x: int, y: int) -> str:
        side = abs(x - 179.5) / (18 + (y - 24) * 0.8)
        return dithered(shades, min(1, (1 - side) * 3) * (1 - (y - 24) / 260), x, y)

    picture.fill(0, 24, 360, 200, light)
    picture.stamp(glow(24, "ffc878"), 156, 2)
    return picture
