"""The ranger and the bugs. All face right, and have the middle of their bodies at the center."""

import math
from collections.abc import Callable

from .. import shapes
from ..color import Ramp, mix
from ..picture import Picture, from_text
from ..shapes import Point
from ..sheet import Sheet
from .palette import ACID, AMBER, BONE, CYAN, INK, PINK, RED, SHADOW, STEEL, SUIT, VIOLET, WHITE

STRIDE = 6  # Frames in a walk.

RANGER_INK = {"d": SUIT[0], "s": SUIT[1], "w": SUIT[2], "W": WHITE, "k": STEEL[0], "u": CYAN[0],
              "v": CYAN[1], "c": CYAN[2], "V": CYAN[3], "r": RED[1], "R": RED[2], "b": AMBER[1],
              "B": AMBER[2], "y": AMBER[3], "g": STEEL[1], "G": STEEL[3], "L": STEEL[4]}
HELMET = """
....wWRRww...
..wWWWRRwwws.
.wWWwwwwwwwws
.wWwwkkkkkkks
wwwwkvVVcvvvk
sBywkvVcvvvvk
sbBwkuvvvvcuk
sswwskuuuuuks
.dssswkkkkks.
..ddsssssdd..
"""
TORSO = """
yBbrRRRRRr.
BBbswrRwws.
BbbswwwwcW.
bbbdswwwss.
...gggyggg.
"""
BLASTER = """
...GLLLLLG....
.gGLGGGGGGLLLc
gGGGgcVcgGGGgV
gggwwgggggg...
..gws..g......
"""


def standing(body: Picture, below: float, radius: float) -> Picture:
    """Outlines a figure, and puts its shadow `below` px under the center."""
    picture = Picture(body.width, body.height)
    center = body.width / 2, body.height / 2 + below
    picture.paint(shapes.ellipse(*center, radius, radius * 0.36), SHADOW)
    picture.stamp(body.outline(INK))
    return picture


def flashed(picture: Picture) -> Picture:
    return picture.recolored(
        lambda color: color if color in (INK, SHADOW) else mix(color, WHITE, 0.6))


def ranger_pose(bob: int, feet: tuple[Point, Point], arms_up: bool = False) -> Picture:
    body = Picture(24, 32)
    for hip, (dx, dy), shade in zip((13.5, 10.5), feet, (SUIT[0], SUIT[1])):
        body.paint(shapes.line([(hip, 19 + bob), (hip + dx, 21 + dy)], 2.6), shade)
        body.paint(shapes.box(round(hip + dx - 1.5), round(21 + dy), 3, 2), RED[1])
        body.put(round(hip + dx - 0.5), round(21 + dy), RED[3])
    if arms_up:
        for shoulder, hand in ((9, 3), (15, 21)):
            body.paint(shapes.line([(shoulder, 16 + bob), (hand, 12 + bob)], 2.5), SUIT[2])
            body.paint(shapes.disc(hand, 11 + bob, 1.6), RED[2])
    body.stamp(from_text(TORSO, RANGER_INK), 6, 14 + bob)
    body.stamp(from_text(HELMET, RANGER_INK), 6, 4 + bob)
    return standing(body, 7.5, 7)


def ranger() -> Sheet:
    def step(turn: float) -> Point:
        return 2.6 * math.cos(turn), min(0, 2.2 * math.sin(turn))

    sheet, still = Sheet(24 * STRIDE), ((0, 0), (0, 0))
    turns = [math.tau * frame / STRIDE for frame in range(STRIDE)]
    sheet.animate("run", [ranger_pose(-(frame % 3 == 1), (step(turn), step(turn + math.pi)))
                          for frame, turn in enumerate(turns)], 0.07)
    sheet.animate("idle", [ranger_pose(0, still), ranger_pose(1, still)], 0.45)
    sheet.animate("cheer", [ranger_pose(1, still, arms_up=True),
                            ranger_pose(-3, ((2, -3), (-2, -3)), arms_up=True)], 0.25)
    sheet.add("blaster", from_text(BLASTER, RANGER_INK).cropped(-1, -1, 16, 7).outline(INK))
    return sheet


def legs(body: Picture, hips: list[Point], reach: float, turn: float, width: float,
         color: str) -> None:
    """Jointed legs that fan out, and step by turns."""
    for number, (x, y) in enumerate(hips):
        phase, fan = turn + number * math.pi * 0.9, (number / (len(hips) - 1) - 0.5) * reach * 1.3
        foot = (x + fan + math.cos(phase) * reach * 0.3,
                y + reach + min(0, math.sin(phase)) * reach * 0.4)
        knee = ((x + foot[0]) / 2 + fan * 0.5, y + reach * 0.2)
        body.paint(shapes.line([(x, y), knee, foot], width), color)


def plate(body: Picture, shape: shapes.Shape, shades: Ramp) -> None:
    """A piece of shell, with a dark seam where it lies on another."""
    body.paint(shapes.grown(shape) & body.shape(), shades[0])
    body.rounded(shape, shades)


def skitter(turn: float) -> Picture:
    body, y = Picture(26, 24), 12 + round(math.sin(2 * turn) * 0.7)
    legs(body, [(9, y + 2), (12, y + 2), (15, y + 2)], 4.5, turn, 1, PINK[3])
    for x in (6, 9, 12):
        body.paint(shapes.polygon([(x - 1.5, y - 7 + abs(x - 9) / 3), (x + 3, y - 3), (x, y - 2)]),
                   BONE[2])
    plate(body, shapes.ellipse(10, y - 0.5, 6, 4.5), PINK)
    for x in (7, 10):
        body.paint(shapes.line([(x + 1, y - 3), (x, y - 1), (x, y + 2)]), PINK[1])
    plate(body, shapes.ellipse(17, y + 0.5, 4.2, 3.8), PINK[1:])
    for x in (16, 19):
        body.fill(x, y - 1, 2, 2, AMBER[4])
        body.put(x + 1, y, INK)
        body.fill(x + (math.sin(turn) > 0), y + 3, 1, 2, WHITE)
    return standing(body, 6, 8)


def watcher(turn: float, iris: Ramp = AMBER, swell: float = 0) -> Picture:
    body, y = Picture(26, 32), 14 + round(math.sin(turn))
    for number, x in enumerate((9, 12, 15, 17)):
        strand = [(x + math.sin(turn + number * 2 - down * 0.8) * down * 0.25, y + 4 + down)
                  for down in range(8 - number % 2 * 2)]
        body.paint(shapes.line(strand), ACID[2 + number % 2])
    for side in (-1, 1):
        tip = (13 + side * 11.5, y - 4 + 3 * math.cos(turn))
        body.paint(shapes.polygon([(13, y - 5), tip, (13 + side * 6, y + 2)]), ACID[1])
        body.paint(shapes.line([(13, y - 5), tip]), ACID[3])
    plate(body, shapes.disc(13, y, 6.8 + swell), ACID)
    plate(body, shapes.ellipse(14.5, y + 0.5, 4.2 + swell, 3.6 + swell), (ACID[0], SUIT[2], WHITE))
    body.rounded(shapes.disc(15.5, y + 0.5, 2.6 + swell), iris[1:4])
    body.fill(15, y - 1, 1, 3, INK)
    return standing(body, 12, 6)


def brute(turn: float) -> Picture:
    body, y = Picture(40, 36), 17 + round(math.sin(2 * turn) * 0.7)
    legs(body, [(12, y + 4), (18, y + 5), (23, y + 4)], 6, turn, 2.4, AMBER[1])
    shell = shapes.ellipse(16.5, y + 1, 11.5, 11) & shapes.box(0, 0, 40, y + 6)
    plate(body, shell, AMBER)
    for x in (19, 25):
        body.paint(shapes.edge(shapes.ellipse(x, y + 1, 9, 13), -1, 0) & shell, AMBER[1])
    body.paint(shapes.edge(shell, 0, 2), AMBER[0])
    body.paint(shapes.edge(shapes.moved(shell, 0, -2), 0, 1) & shell, AMBER[3])
    for x, top in ((8, y - 9), (13, y - 13), (19, y - 13)):
        body.rounded(shapes.polygon([(x, top), (x + 4, top + 5), (x - 1, top + 6)]), BONE)
    plate(body, shapes.ellipse(27, y + 2.5, 6, 5.5), (INK, *VIOLET[:3]))
    horn = [(29, y), (33, y - 3), (34, y - 10), (37, y - 3), (35, y + 2), (31, y + 4)]
    body.rounded(shapes.polygon(horn), BONE)
    body.stamp(from_text("ee.. eWWe .ee.", {"e": RED[2], "W": AMBER[4]}), 25, y + 1)
    return standing(body, 10, 13)


def queen(turn: float) -> Picture:
    body, y = Picture(68, 64), 32 + round(math.sin(2 * turn))
    for lean in (-0.5, 0.15):
        beat = lean + math.sin(3 * turn + 1) * 0.12
        wing = shapes.polygon(shapes.turned([(0, 0), (-6, -12), (-5, -21), (0, -25), (4, -14)],
                                            math.degrees(beat) - 20, (35, y - 5)))
        body.bevel(wing, CYAN[1], CYAN[2], CYAN[3])
    legs(body, [(22, y + 7), (29, y + 8), (36, y + 8), (42, y + 7)], 10, turn, 2.4, VIOLET[3])
    plate(body, shapes.polygon([(2, y - 7), (12, y - 3), (10, y + 5)]), BONE)
    sac = shapes.ellipse(21, y + 1, 14, 11.5 + math.sin(turn) * 0.7)
    plate(body, sac, PINK)
    for x in (20, 26, 32):
        body.paint(shapes.edge(shapes.ellipse(x, y + 1, 8, 15), -2, 0) & sac, VIOLET[1])
    for x, below in ((15, 1), (21, 5), (21, -3), (27, 1)):
        body.ball(x, y + below, 1, ACID[2:])
    plate(body, shapes.ellipse(38, y + 1, 9, 10), VIOLET)
    for x, lean, tall in ((43, -5, 19), (48, 0, 23), (53, 5, 19)):
        body.rounded(shapes.polygon([(x - 3, y - 8), (x + lean, y - tall), (x + 3, y - 8)]),
                     AMBER[2:])
    for side in (-1, 1):
        tip = 49 + side * (2 + math.sin(turn))
        body.rounded(shapes.line([(49 + side * 5, y + 3), (49 + side * 6, y + 8), (tip, y + 11)],
                                 2.6), BONE)
    plate(body, shapes.ellipse(48, y - 3, 9.5, 8.5), VIOLET)
    eye = from_text("kk... kaak. kWaak .kaak ..kk.", {"k": INK, "a": ACID[3], "W": WHITE})
    body.stamp(eye, 43, y - 5)
    body.stamp(eye.mirrored(), 51, y - 5)
    body.ball(49, y - 8, 1, RED[1:4])
    return standing(body, 17, 23)


def sheet_of(creature: Callable[[float], Picture], seconds: float) -> Sheet:
    """`creature` draws a moment of its walk, from 0 to a full turn in radians."""
    frames = [creature(math.tau * frame / STRIDE) for frame in range(STRIDE)]
    sheet = Sheet(frames[0].width * STRIDE)
    sheet.animate("walk", frames, seconds)
    sheet.animate("hurt", [flashed(frames[0])], 0.05, loop="once")
    return sheet


def watcher_sheet() -> Sheet:
    sheet = sheet_of(watcher, 0.09)
    sheet.animate("glare", [watcher(0, RED, 0.6), watcher(0.4, PINK, 1.2)], 0.06)
    return sheet
