"""The layers behind each level. All but the skies repeat sideways."""

import math
import random

from .. import shapes
from ..color import Ramp, dithered, faded, mix, ramp, tinted
from ..noise import skyline, smooth, speck
from ..picture import Picture, glow
from .palette import CYAN, GOLD, PINK
from .scenery import arch, cluster, column

WIDTH, HEIGHT = 384, 216
LONG = 512  # Of a repeating layer: wider than the screen, so that nothing shows twice.


def sky(stops: Ramp, stars: int) -> Picture:
    picture, dice, shades = Picture(WIDTH, HEIGHT), random.Random(1), ramp(stops, 18)
    picture.fill(0, 0, WIDTH, HEIGHT, lambda x, y: dithered(shades, y / 170, x, y, 0.7))
    for star in range(stars):
        x, y = dice.randrange(WIDTH), int(dice.random() ** 1.6 * 70)
        if star % 9 == 0:
            picture.paint(shapes.grown({(x, y)}), "fff4dc50")
        picture.put(x, y, faded("fff4dc", dice.uniform(0.5, 1) - y / 110))
    return picture


def with_sun(picture: Picture, x: int, y: int, radius: int) -> Picture:
    for halo in (1.85, 1.55, 1.25):
        picture.paint(shapes.disc(x, y, radius * halo), "ffc09828")
    picture.paint(shapes.disc(x, y, radius), lambda across, down: dithered(
        ("ffd98a", "ffedb5", "fffbe6"), 0.7 + (y - down) / radius / 2, across, down))
    return picture


def clouds(shades: Ramp, seed: int) -> Picture:
    """Long and flat, and lit from below by the low sun."""
    picture, dice = Picture(LONG, 96, wraps=True), random.Random(seed)
    for left in range(0, LONG, 86):
        base, length = dice.randint(22, 88), dice.randint(50, 110)
        cloud = shapes.ellipse(left + length / 2, base - 1, length * 0.65, 2.5)
        for x in range(6, length - 4, 7):
            size = 3 + math.sin(math.pi * x / length) * dice.uniform(2, length / 9)
            cloud |= shapes.ellipse(left + x, base - size * 0.4, size * 1.6, size)
        cloud = {(x, y) for x, y in cloud if y <= base}
        picture.paint(cloud, lambda x, y: dithered(
            shades, 1 - (base - y) / 11 + 0.3 * (smooth(x / 9, y / 2) - 0.5), x, y))
        picture.fill(left + length // 3, base + 3, length // 2, 1, shades[-2])
    return picture


def mountains(shadow: str, light: str, haze: str) -> Picture:
    picture = Picture(LONG, 170, wraps=True)
    faces = ramp((shadow, haze), 6), ramp((light, haze), 6)
    for peak, summit in ((130, 34), (330, 44), (470, 26), (40, 4), (205, 14), (400, 52)):
        for x in range(peak - 170, peak + 170):
            top = summit + abs(x - peak) * 0.74 + 12 * skyline(x % LONG, LONG, 28, 3) - 4
            for y in range(round(top), 170):
                spine = peak + (y - summit) * 0.25 + 22 * (smooth(y / 7, peak) - 0.5) * min(
                    1, (y - summit) / 25)
                gully = smooth((x - peak) / (y - summit + 14) * 7 + 40, y / 16, seed=peak)
                is_lit = x > spine and gully < 0.7
                picture.put(x, y, dithered(faces[is_lit], (y - 22) / 75, x, y))
    return picture


def pine(x: int, foot: int, height: int) -> shapes.Shape:
    return {(x + dx, foot - height + row) for row in range(height + 3)
            for half in [row // 5 + row % 5 // 2] for dx in range(-half, half + 1)}


def windmill(picture: Picture, x: int, foot: int, color: str) -> None:
    picture.paint(shapes.polygon([(x - 8, foot + 4), (x - 5, foot - 24), (x, foot - 31),
                                  (x + 5, foot - 24), (x + 8, foot + 4)]), color)
    for sail in range(4):
        blade = [(-0.7, 0), (-0.7, -23), (5, -23), (4, -7), (0.7, -6), (0.7, 0)]
        picture.paint(shapes.polygon(shapes.turned(blade, 25 + 90 * sail, (x, foot - 25))), color)
    picture.fill(x - 1, foot - 12, 2, 3, GOLD[2])


def hills(color: str, rim: str, haze: str) -> Picture:
    picture, shades = Picture(LONG, 170, wraps=True), ramp((color, haze), 4)
    tops = [round(34 + 42 * skyline(x, LONG, 5, 8, 2)) for x in range(LONG)]
    for x, top in enumerate(tops):
        picture.fill(x, top, 1, 170 - top, lambda x, y: dithered(shades, (y - 58) / 45, x, y))
        picture.put(x, top, rim)
    for x, top in enumerate(tops):
        if speck(x, 0, 5) < skyline(x, LONG, 9, 2, 1) * 0.6 - 0.2:
            picture.paint(pine(x, top + 1, 6 + int(speck(x, 1) * 9)), color)
    windmill(picture, 300, tops[300], color)
    return picture


def forest(color: str, rim: str, deep: str) -> Picture:
    picture, dice = Picture(LONG, 170, wraps=True), random.Random(4)
    for base, face, light in ((44, color, rim), (66, deep, color)):
        for x in range(0, LONG, 9):
            foot = base + round(22 * skyline(x, LONG, 6, base, 1))
            tree = pine(x, foot, dice.randint(18, 42)) if dice.random() < 0.55 else shapes.disc(
                x, foot, dice.randint(7, 12))
            picture.paint(tree | shapes.box(x - 9, foot, 18, 170 - foot), face)
            picture.paint({(tx, ty) for tx, ty in shapes.edge(tree, 1, -1) if ty < foot - 4}, light)
    return picture


def meadow() -> dict[str, Picture]:
    dusk = ("1b2150", "2a3c74", "4a5a92", "96709c", "e08a86", "ffb277", "ffdc94")
    return {
        "meadow/sky": with_sun(sky(dusk, 70), 268, 104, 21),
        "meadow/clouds": clouds(("5f5f9a", "8f6f9f", "d98a94", "ffbd94"), 2),
        "meadow/mountains": mountains("6a5c96", "c9829a", "d9938f"),
        "meadow/hills": hills("5c5088", "a8709a", "8a6490"),
        "meadow/forest": forest("383d6b", "5f5586", "272f55")}


def cavern(color: str, rim: str, reach: int, seed: int, gems: tuple[Ramp, ...]) -> Picture:
    """A roof and a floor with spikes of rock, some of which have grown together."""
    picture, dice, height = Picture(LONG, 280, wraps=True), random.Random(seed), 280
    rock, floors = shapes.Shape(), []
    for x in range(LONG):
        floors.append(height - round(reach * (0.8 + 0.7 * skyline(x, LONG, 8, seed + 1))))
        rock |= shapes.box(x, 0, 1, round(reach * (0.3 + skyline(x, LONG, 8, seed))))
        rock |= shapes.box(x, floors[x], 1, height - floors[x] + 2)
    for x in range(0, LONG, 16):
        is_pillar = x % 176 == 16 * seed
        for start, way in ((reach // 3, 1), (height - reach * 3 // 4, -1)):
            length = 170 if is_pillar else round(reach * 0.6 + dice.random() ** 2 * 62)
            middle = x if is_pillar else x + dice.randint(-6, 6)
            for step in range(length):
                half = length / 6 * (1 - step / length) ** 1.3 * (0.8 + 0.4 * smooth(step / 5, x))
                rock |= shapes.box(round(middle - half), start + way * step, round(2 * half), 1)
    rock = {(x % LONG, y) for x, y in rock}
    picture.paint(rock, color)
    picture.paint({(x, y) for x, y in rock if ((x - 2) % LONG, y) not in rock}, rim)
    for index, x in enumerate(range(30 * seed, LONG, 118)):
        shades, gem_height = gems[index % len(gems)], dice.randint(18, 34)
        gem = cluster(gem_height, shades)
        picture.stamp(glow(34, shades[3]).recolored(lambda c: mix(c, c[:6] + "00", 0.45)),
                      x - 34, floors[x] - 40)
        picture.stamp(gem, x - gem.width // 2, floors[x] - gem_height + 6)
        picture.paint(shapes.ellipse(x, floors[x] + 11, 20, 6), color)
    return picture


def cave() -> dict[str, Picture]:
    depths = sky(("15143a", "1c2558", "22407a", "27608f", "24487f"), 0)
    for left, width in ((70, 26), (112, 9), (250, 38), (300, 12)):
        for inset in (0, 4):
            depths.paint(shapes.polygon([(left + inset, 0), (left + width - inset, 0),
                                         (left + width - 50 - inset, HEIGHT),
                                         (left - 70 + inset, HEIGHT)]), "9af2ff0c")
    return {
        "cave/depths": depths,
        "cave/far": cavern("1f3068", "2a4a84", 70, 1, (tinted(CYAN, "24407a", 0.65),)),
        "cave/near": cavern("1a2050", "26356e", 48, 3,
                            (tinted(PINK, "1a2050", 0.55), tinted(CYAN, "1a2050", 0.55)))}


def cloud_bank(shades: Ramp, size: int, seed: int) -> Picture:
    picture, dice = Picture(LONG, 150, wraps=True), random.Random(seed)
    picture.fill(0, 3 * size, LONG, 150, shades[0])
    for row in range(3):
        for x in dice.sample(range(0, LONG, size), LONG // size):
            radius = size * dice.uniform(0.55, 1.1)
            y = size * (1.2 + row * 0.8 + 1.6 * skyline(x, LONG, 4, seed + row, 1))
            puff = shapes.ellipse(x, y, radius * 1.3, radius)
            picture.paint(puff, lambda across, down: dithered(
                shades, 0.95 - row * 0.16 - math.hypot(
                    (across - x - radius * 0.3) / 1.6, down - y + radius) / radius * 0.62,
                across, down))
    return picture


def islands(shades: Ramp, turf: str) -> Picture:
    picture = Picture(LONG, 170, wraps=True)
    for x, top, half in ((70, 84, 44), (200, 44, 17), (310, 100, 30), (440, 62, 24)):
        for dx in range(-half, half + 1):
            depth = (1 - abs(dx) / half) ** 0.8 * half * (0.7 + 0.5 * smooth(dx / 3 + 50, x)) + 3
            picture.fill(x + dx, top, 1, round(depth), lambda across, y: shades[
                1 + (dx + 14 * smooth(across / 4, y / 9) > 12)])
            picture.fill(x + dx, top - 1, 1, 3 + dx // 2 % 2, turf)
        ruin = arch(shades) if half > 28 else column(56, shades, is_broken=half < 20)
        small = ruin.sampled(ruin.width // 2, ruin.height // 2, lambda x, y: (2 * x, 2 * y))
        picture.stamp(small, x - small.width // 2 - half // 5, top - small.height)
        if half > 40:
            picture.fill(x + 27, top, 4, 86, lambda x, y: faded(
                "ffffff", (0.5 + 0.3 * speck(x, y // 6)) * (1 - (y - top) // 8 / 11)))
    return picture


def ruins() -> dict[str, Picture]:
    dawn = ("3a56a8", "4f7fcc", "7aaade", "b5c4e6", "f2cbd5", "ffdcb8", "fff0c0")
    return {
        "ruins/sky": with_sun(sky(dawn, 18), 290, 122, 17),
        "ruins/clouds": clouds(("9db4e6", "c9c8ec", "f5d8e0", "fff4e0"), 7),
        "ruins/islands": islands(ramp(("8a8fce", "dcd0ec"), 5), "9cc4c8"),
        "ruins/far_bank": cloud_bank(("d2b4dc", "e8c4d8", "ffdcd2", "fff0dc"), 12, 1),
        "ruins/near_bank": cloud_bank(("a596d2", "c4aade", "ecc8e0", "fff0ea"), 19, 5)}
