"""The enemies. Each faces right, and has a frame `flat` for when it is stomped."""

import math

from .. import shapes
from ..picture import Picture
from ..sheet import Sheet
from .palette import CREAM, GOLD, INK, RED

SHELL = ("2b2f77", "3d55b8", "5a8fe6", "a5dcff")
HIDE = ("3d2659", "65398c", "9a5cc0", "d29bea")
SKIN = ("8a2a55", "cf4468", "f5777a", "ffb9a0")


def eye(picture: Picture, x: int, y: int) -> None:
    picture.fill(x, y, 3, 3, CREAM)
    picture.fill(x + 1, y + 1, 2, 2, INK)
    picture.put(x + 2, y, INK)


def walking_beetle(step: int, height: float = 9) -> Picture:
    picture, bob = Picture(24, 16), step % 2
    for index, x in enumerate((6, 10, 14)):
        swing = (1, 0, -1, 0)[(step + 2 * index) % 4]
        picture.paint(shapes.line([(x, 11), (x + swing, 14), (x + swing + 1, 14)]), HIDE[2])
    picture.paint(shapes.line([(19, 8 + bob), (21, 6 + bob), (21, 3 + bob)]), GOLD[2])
    picture.put(20, 7 + bob, GOLD[1])
    picture.rounded(shapes.ellipse(17.5, 9.5 + bob, 3.8, 3.2), HIDE[:3])
    shell = shapes.ellipse(9.5, 10.5 + bob, 7.5, height - 1) & shapes.box(0, 0, 24, 12 + bob)
    picture.rounded(shell, SHELL)
    picture.paint(shapes.edge(shell, 0, 1), GOLD[1])
    for x, y in ((5, 8), (10, 8), (12, 5)):
        picture.paint(shapes.box(x, y + bob, 2, 2) & shapes.shrunk(shell), SHELL[0])
    picture.paint(shapes.box(6, 4 + bob, 2, 1) & shell, "ffffff")
    eye(picture, 17, 8 + bob)
    return picture.outline(INK)


def beetle() -> Sheet:
    sheet = Sheet(120)
    sheet.animate("walk", [walking_beetle(step) for step in range(4)], 0.11)
    sheet.add("flat", walking_beetle(1, height=4))
    return sheet


def flying_bat(lift: float) -> Picture:
    """`lift` is where the wings are, from -1 (down) to 1."""
    half, tip = Picture(28, 22), 11 - 8 * lift
    elbow = (7, 9 - 5 * lift)
    wing = [(12, 9), elbow, (1, tip), (3, tip + 5 - abs(lift)), (6, elbow[1] + 5),
            (8, 16 - 2 * lift), (10, 14), (12, 16)]
    half.paint(shapes.polygon(wing), SKIN[1])
    half.paint(shapes.line([elbow, (7, 13 - 2 * lift)]), SKIN[0])
    half.paint(shapes.line([(11, 10), elbow, (1, tip)]), HIDE[3])
    half.paint(shapes.polygon([(10, 3), (14, 9), (10, 10)]), HIDE[2])
    picture = half.mirrored()
    picture.stamp(half)
    picture.rounded(shapes.ellipse(14, 11.5, 4.8, 4.8), HIDE)
    for x in (11, 15):
        picture.fill(x, 10, 2, 2, GOLD[3])
        picture.put(x + 1, 11, RED[1])
    picture.fill(12, 13, 4, 1, INK)
    picture.paint({(12, 14), (15, 14)}, CREAM)
    return picture.outline(INK)


def bat() -> Sheet:
    sheet = Sheet(196)
    sheet.animate("fly", [flying_bat(math.cos(step * math.tau / 6)) for step in range(6)], 0.07)
    sheet.add("flat", flying_bat(-1))
    return sheet


def hopping_frog(height: float, legs: int = 0, throat: float = 0) -> Picture:
    picture, floor = Picture(22, 22), 21 - legs
    top = round(floor - 2 * height)
    picture.paint(shapes.line([(7, floor - 3), (4, 20), (6, 20)], 2), SKIN[1])
    body = shapes.ellipse(11, floor - height, 11.5 - height * 0.8, height)
    picture.rounded(body | shapes.disc(10, top + 1, 2.6) | shapes.disc(15.5, top + 1, 2.4), SKIN)
    picture.rounded(shapes.ellipse(14, floor - 2.5, 3.5 + throat, 2.2 + throat / 2), GOLD[2:])
    picture.paint(shapes.line([(10, top + 4), (11, top + 5), (17, top + 5)]), SKIN[0])
    picture.rounded(shapes.ellipse(6, floor - 2.5, 3, 2.5), SKIN[:3])
    picture.fill(10, floor - 1, 3, 1, SKIN[1])
    eye(picture, 9, top)
    eye(picture, 14, top)
    return picture.outline(INK)


def frog() -> Sheet:
    sheet = Sheet(110)
    sheet.animate("sit", [hopping_frog(5), hopping_frog(5, throat=1.2)], 0.3)
    sheet.animate("hop", [hopping_frog(6, legs=4)], 0.3)
    sheet.add("flat", hopping_frog(3))
    return sheet
