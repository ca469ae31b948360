"""What is soft, and what it meets: the jelly car, the pudding, the blob, soap, a jar and books."""

import math

from .. import shapes
from ..color import Ramp, dithered, faded
from ..picture import Picture, from_text
from ..sheet import Sheet
from .pieces import PINK, rim
from .stuff import BLUE, BRASS, CREAM, GREEN, INK, PINE, RED, block, star

ORANGE = ("8f3324", "d2592a", "f58a33", "ffb955", "ffe6a3")
GRAPE = ("35205e", "56349a", "8355cf", "b389f0", "e3ccff")
LIME = ("1f6b45", "3aa64f", "74d84f", "b4f26e", "eeffc2")
FOAM = ("3d8fa8", "63bcc9", "97e0e0", "c9f7f0", "ffffff")

CAR = [(1, 12), (9, 10), (15, 1), (31, 1), (37, 10), (47, 13), (47, 23), (1, 23)]


def gelatin(picture: Picture, shape: shapes.Shape, shades: Ramp) -> None:
    _, top, _, height = shapes.bounds(shape)
    picture.paint(shape, lambda x, y: dithered(shades[1:4], 0.85 - 0.8 * (y - top) / height, x, y))
    inner = shapes.shrunk(shape)
    picture.paint(shape - inner, shades[1])
    picture.paint(shapes.edge(inner, 0, 1) | shapes.edge(inner, 1, 0), shades[2])
    picture.paint(shapes.edge(inner, 0, -1), shades[4])


def car() -> Picture:
    picture = Picture(48, 24)
    gelatin(picture, shapes.polygon(CAR), ORANGE)
    picture.paint(shapes.polygon([(17, 4), (30, 4), (34, 11), (12, 11)]), BLUE[3])
    picture.fill(21, 4, 1, 7, ORANGE[2])
    picture.paint(shapes.line([(16, 9), (18, 5)]), BLUE[4])
    picture.stamp(from_text("pp.pp... pgggp... .ggkgg.. .gggggp. .gggg... .bbbb...",
                            {"p": PINK[3], "g": "ece4e0", "k": INK, "b": BLUE[1]}), 23, 5)
    for x, y in ((7, 15), (21, 17), (27, 14), (38, 15)):
        picture.put(x, y, ORANGE[4])
    picture.fill(44, 14, 3, 3, BRASS[4])
    picture.fill(1, 14, 2, 3, RED[1])
    return picture.outline(INK)


def tire() -> Picture:
    picture = Picture(20, 20)
    picture.paint(shapes.disc(10, 10, 9.1), lambda x, y: GRAPE[
        1 + int(math.degrees(math.atan2(y - 9.5, x - 9.5)) // 45 % 2)])
    picture.paint(shapes.disc(10, 10, 6.5), GRAPE[2])
    picture.paint(shapes.disc(10, 10, 4.6), GRAPE[0])
    picture.rounded(shapes.disc(10, 10, 3.6), (GRAPE[3], GRAPE[4], CREAM))
    picture.paint(shapes.line([(4, 7), (7, 4)]), GRAPE[4])
    return picture.outline(INK)


def pudding(is_lit: bool) -> Picture:
    """A child sprite would not bend with it, so the bright rim is part of a frame."""
    picture = Picture(60, 72)
    taper = shapes.polygon([(0, 0), (60, 0), (60, 44), (47, 72), (13, 72), (0, 44)])
    gelatin(picture, shapes.box(1, 1, 58, 70, 6) & taper, RED)
    for x in (15, 30, 45):
        picture.fill(x, 8, 1, 57, faded(RED[0], 0.3))
        picture.fill(x + 1, 8, 1, 57, faded(RED[4], 0.25))
    for x, y in ((22, 27), (41, 43), (19, 53)):
        picture.paint(shapes.line([(x, y - 4), (x + 3, y - 9)]), faded(GREEN[0], 0.7))
        picture.ball(x, y, 4, (RED[0], RED[0], RED[1], RED[3]))
    for x, y in ((38, 18), (50, 28), (9, 41), (33, 58), (46, 54)):
        picture.paint(shapes.disc(x, y, 2.2) - shapes.disc(x, y, 1), faded(RED[4], 0.6))
    picture.paint(shapes.box(6, 7, 3, 17, 1.5) | shapes.box(6, 26, 3, 3, 1), faded(CREAM, 0.8))
    picture.outline(INK)
    result = rim(picture) if is_lit else Picture(64, 76)
    result.stamp(picture, 2, 2)
    return result


def blob() -> Picture:
    picture = Picture(24, 24)
    picture.rounded(shapes.disc(12, 12, 11.1), LIME[:4], 0.6)
    for x, y in ((6, 17), (19, 16), (12, 20)):
        picture.put(x, y, LIME[3])
    for x in (8, 15):
        picture.paint(shapes.ellipse(x + 0.5, 10, 2.6, 3.2), "ffffff")
        picture.fill(x, 9, 2, 3, INK)
    picture.paint(shapes.line([(9, 15), (11, 16), (13, 16), (15, 15)]), GREEN[0])
    picture.paint(shapes.line([(5, 6), (8, 3)]), LIME[4])
    return picture.outline(INK)


def soap() -> Picture:
    picture = block(30, 12, FOAM, FOAM[2], radius=3.5)
    picture.bevel(shapes.box(7, 4, 16, 4, 1.5), FOAM[4], FOAM[1], FOAM[0])
    return picture


def bubble() -> Picture:
    picture = Picture(9, 9)
    picture.paint(shapes.disc(4.5, 4.5, 4.4), faded(FOAM[2], 0.2))
    picture.paint(shapes.disc(4.5, 4.5, 4.4) - shapes.disc(4.5, 4.5, 3.4), faded(FOAM[3], 0.8))
    picture.fill(2, 2, 2, 1, FOAM[4])
    return picture


def jar() -> Picture:
    """Of glass, so that the blob shows in it."""
    picture = Picture(72, 36)
    glass = shapes.box(2, 2, 68, 33, 5) | shapes.box(2, 2, 68, 8)
    picture.paint(glass | shapes.box(1, 1, 70, 4, 1), BLUE[4])
    picture.outline(INK).erase(shapes.box(4, 4, 64, 28, 3))
    picture.paint(shapes.box(4, 4, 64, 28, 3), faded(BLUE[3], 0.25))
    picture.fill(2, 4, 68, 1, BLUE[2])
    picture.paint(shapes.box(8, 9, 2, 17) | shapes.box(12, 9, 1, 9), faded(CREAM, 0.6))
    picture.stamp(star(5), 51, 16)
    return picture


def book(width: int, shades: Ramp) -> Picture:
    picture = block(width, 18, shades, shades[2], radius=2)
    for x in (5, 8, width - 9, width - 6):
        picture.fill(x, 2, 1, 14, BRASS[2])
    picture.fill(width // 2 - 8, 6, 16, 6, shades[0])
    picture.paint({(width // 2 + x, 8 + x % 2) for x in range(-6, 6) if x % 4}, BRASS[3])
    return picture


def books() -> Picture:
    """Three steps down to the right, each 36 px wide and 18 px high."""
    picture = Picture(110, 54)
    for row, shades in enumerate((GREEN, RED, BLUE)):
        picture.stamp(book(38 + 36 * row, shades), 0, 18 * row)
    return picture


def dowel() -> Picture:
    """Half of one, lying on its flat side."""
    picture = Picture(14, 7)
    picture.rounded(shapes.disc(7, 7, 6.1) & shapes.box(0, 0, 14, 7), PINE[1:])
    picture.paint((shapes.disc(7, 7, 3.4) - shapes.disc(7, 7, 2.4)) & picture.shape(), PINE[1])
    return picture.outline(INK)


def sheet() -> Sheet:
    result = Sheet(244, gap=2)
    parts = {"pudding": pudding(False), "pudding_lit": pudding(True), "books": books(),
             "car": car(), "tire": tire(), "blob": blob(), "soap": soap(), "soap_rim": rim(soap()),
             "bubble": bubble(), "dowel": dowel(), "jar": jar()}
    for name, picture in parts.items():
        result.add(name, picture)
    return result
