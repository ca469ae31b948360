"""Trees, crystals and columns that stand behind the action."""

import math
import random

from .. import shapes
from ..color import Ramp, dithered, tinted
from ..noise import speck
from ..picture import Picture
from ..sheet import Sheet
from .palette import AUTUMN, CYAN, GOLD, GRASS, MOSS, RED, ROCK, STEEL, STONE, WOOD

BLOSSOM = ("6b3f78", "a85a94", "e087b0", "ffb8c8", "ffe8e0")


def foliage(picture: Picture, cx: float, cy: float, rx: float, ry: float, leaves: Ramp) -> None:
    """A mass of small tufts, each a shade of where it sits in the whole."""
    dice = random.Random(round(cx * 7 + cy))
    picture.paint(shapes.ellipse(cx, cy + 1, rx, ry), leaves[0])
    tufts = []
    for _ in range(round(rx * ry / 2.2)):
        turn, away = dice.random() * math.tau, math.sqrt(dice.random())
        x, y = math.cos(turn) * away, math.sin(turn) * away
        tufts.append((0.5 - 0.22 * x - 0.42 * y + dice.uniform(-0.08, 0.08), x, y))
    for light, x, y in sorted(tufts):
        shade = max(1, min(4, int(light * 4.4 + 0.4)))
        tuft = shapes.ellipse(cx + x * (rx - 1), cy + y * (ry - 1), 3, 2.2)
        picture.paint(shapes.moved(tuft, 0, 1), leaves[shade - 1])
        picture.paint(tuft, leaves[shade])


def tree(leaves: Ramp, size: float) -> Picture:
    picture = Picture(round(84 * size), round(92 * size))

    def at(*points: shapes.Point) -> list[shapes.Point]:
        return [(x * size, y * size) for x, y in points]

    trunk = shapes.polygon(at((31, 92), (37, 86), (39, 70), (37, 45), (45, 45), (47, 70), (47, 86),
                              (54, 92)))
    trunk |= shapes.line(at((41, 68), (30, 58), (22, 44)), 4 * size)
    trunk |= shapes.line(at((44, 62), (56, 54), (62, 42)), 3.5 * size)
    picture.paint(trunk, lambda x, y: WOOD[0 if speck(x, y // 5) < 0.2 else 1])
    picture.paint(shapes.edge(trunk, -2, 0), WOOD[2])
    picture.paint(shapes.edge(trunk, 2, 0), WOOD[0])
    for x, y, rx, ry in ((42, 19, 22, 15), (63, 35, 17, 13), (20, 37, 16, 13), (42, 39, 16, 10)):
        foliage(picture, x * size, y * size, rx * size, ry * size, leaves)
    return picture


def bush(leaves: Ramp) -> Picture:
    picture = Picture(42, 18)
    for x, y, rx, ry in ((19, 12, 11, 9), (31, 16, 8, 6), (9, 16, 6, 5)):
        foliage(picture, x, y, rx, ry, leaves)
    return picture


def boulder(shades: Ramp) -> Picture:
    picture = Picture(28, 15)
    picture.rounded(shapes.polygon([(1, 15), (3, 6), (9, 1), (17, 2), (22, 9), (22, 15)]), shades)
    picture.rounded(shapes.polygon([(16, 15), (18, 9), (24, 8), (27, 15)]), shades)
    return picture.outline(shades[0])


def fence() -> Picture:
    picture = Picture(44, 15)
    for y in (4, 9):
        picture.bevel(shapes.box(0, y, 44, 3), WOOD[0], WOOD[1], WOOD[2])
    for x, top in ((3, 0), (20, 1), (37, 0)):
        picture.bevel(shapes.box(x, top, 4, 18, 1.9), *WOOD[1:4])
    return picture


def crystal(picture: Picture, foot: shapes.Point, length: float, degrees: float,
            shades: Ramp) -> None:
    half = 1.5 + length / 8
    neck = half * 1.4 - length

    def facet(*points: shapes.Point) -> shapes.Shape:
        return shapes.polygon(shapes.turned(points, degrees, foot))

    whole = facet((-half * 0.7, 4), (-half, neck), (0, -length), (half, neck), (half * 0.7, 4))
    picture.paint(shapes.grown(whole), shades[0])
    picture.paint(whole, shades[1])
    picture.paint(facet((-half * 0.7, 4), (-half, neck), (0, -length), (half * 0.25, neck), (0, 4)),
                  lambda x, y: dithered(shades[1:4], 0.3 + (foot[1] - y) / length * 0.6, x, y))
    picture.paint(facet((-half, neck), (0, -length), (half * 0.25, neck)), shades[3])
    picture.paint(shapes.edge(whole, -1, 0) & shapes.edge(whole, 0, -1)
                  & facet((-half, neck), (0, -length), (0, neck)), shades[4])


def cluster(height: int, shades: Ramp) -> Picture:
    picture = Picture(round(height * 1.3), height + 2)
    for across, share, degrees in ((0, 1, 5), (-0.14, 0.68, -24), (0.16, 0.6, 30),
                                   (-0.25, 0.35, -55), (0.04, 0.33, 10)):
        crystal(picture, (picture.width / 2 + across * height, picture.height), height * share,
                degrees, shades)
    return picture


def toadstools() -> Picture:
    picture = Picture(26, 20)
    for x, top, half in ((10, 1, 7), (19, 9, 5), (4, 13, 3)):
        picture.bevel(shapes.box(x - 1, top + 3, 3, 20), ROCK[3], ROCK[4], STEEL[2])
        cap = shapes.ellipse(x + 0.5, top + half * 0.8, half, half * 0.8)
        picture.rounded(cap & shapes.box(0, 0, 26, round(top + half * 0.8)), MOSS[2:])
    return picture


def column(height: int, shades: Ramp, is_broken: bool = False) -> Picture:
    picture = Picture(20, height)
    for x, shade in enumerate((2, 4, 3, 4, 3, 3, 2, 3, 3, 2, 3, 2, 2, 1), 3):
        top = round(x * 0.5 + speck(x // 2, height) * 4) if is_broken else 0
        picture.fill(x, top, 1, height, shades[shade])
    for y in range(height - 20, 12, -17):
        picture.fill(3, y, 14, 1, shades[2])
    slabs = [(0, height - 4, 20, 4), (2, height - 7, 16, 3), (0, 0, 20, 4), (2, 4, 16, 3)]
    for slab in slabs[:2] if is_broken else slabs:
        picture.bevel(shapes.box(*slab), shades[1], shades[3], shades[4])
    return picture


def arch(shades: Ramp) -> Picture:
    picture = Picture(76, 88)
    for left in (0, 56):
        picture.stamp(column(52, shades), left, 36)
    for block in range(9):
        points = shapes.turned([(-3.6, -21), (-6.3, -36), (6.3, -36), (3.6, -21)],
                               20 * block - 80, (38, 36))
        picture.bevel(shapes.polygon(points), shades[1], shades[3 - block % 2], shades[4])
    return picture


def overgrown(picture: Picture) -> Picture:
    for y in range(picture.height // 4, picture.height, 2):
        x = 9 + round(6 * math.sin(y / 6))
        picture.paint(shapes.disc(x, y, 1.2 + speck(x, y)) & picture.shape(), GRASS[2 + y // 2 % 2])
    return picture


def banner() -> Picture:
    picture = Picture(22, 52)
    picture.bevel(shapes.box(10, 2, 2, 50), *WOOD[1:4])
    picture.bevel(shapes.polygon([(3, 6), (19, 6), (19, 34), (11, 28), (3, 34)]), *RED[1:4])
    picture.bevel(shapes.box(1, 5, 20, 2) | shapes.disc(11, 2, 2), *GOLD[1:4])
    picture.paint(shapes.disc(11, 16, 4), GOLD[2])
    return picture


def sheet_of(pictures: dict[str, Picture]) -> Sheet:
    sheet = Sheet(256, gap=1)
    for name, picture in pictures.items():
        sheet.add(name, picture)
    return sheet


def meadow() -> Sheet:
    return sheet_of({
        "oak": tree(GRASS, 1), "maple": tree(AUTUMN, 1), "sapling": tree(AUTUMN, 0.7),
        "bush": bush(GRASS), "red_bush": bush(AUTUMN), "boulder": boulder(STONE[:4]),
        "fence": fence()})


def cave() -> Sheet:
    return sheet_of({
        "blue_crystals": cluster(40, CYAN), "small_crystals": cluster(20, CYAN),
        "gold_crystals": cluster(28, GOLD), "toadstools": toadstools(),
        "boulder": boulder(ROCK[1:])})


def ruins() -> Sheet:
    pale = tinted(STONE, "b9a8d8", 0.3)
    return sheet_of({
        "arch": overgrown(arch(pale)), "cherry": tree(BLOSSOM, 0.85),
        "column": overgrown(column(64, pale)), "stump": column(34, pale, is_broken=True),
        "banner": banner(), "bush": bush(GRASS)})
