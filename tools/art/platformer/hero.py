"""The fox, put together from parts for each pose. It faces right."""

import math
from dataclasses import dataclass

from .. import shapes
from ..picture import Picture, from_text
from ..shapes import Point
from ..sheet import Sheet
from .palette import CREAM, FUR, INK, TEAL

WIDTH, HEIGHT = 32, 26
PAW = "54293a"
LETTERS = {"d": FUR[0], "O": FUR[1], "o": FUR[2], "l": FUR[3], "w": CREAM, "W": "e3bfa5",
           "k": INK, "p": PAW}

BROW = """
.pp.....pp...
.pOo...oOp...
.OWoo.ooWO...
.OWollllloo..
.Oollllllloo.
"""
FACES = {
    "open": "Oooookwoookw. Oooookkoookk. wOoookkowwkk.",
    "shut": "Oooooooooooo. Oooooooooooo. wOookkkowwkk.",
    "glad": "Oooookooooko. Ooookokookok. wOoooooowwww.",
    "hurt": "Ooookooooook. Oooookkookko. wOookooowwwk.",
}
CHIN = """
Wwwwowwwwwwwwk
.WWwwwwwwwwww.
...WWWWWWWW...
"""


@dataclass(frozen=True)
class Pose:
    """Paws are places from the middle of the ground under it; angles are degrees above level."""

    near_foot: Point = (-2, 0)
    far_foot: Point = (2, 0)
    hand: Point = (-1, -4)
    rise: int = 0
    lean: int = 0
    tail: float = 35
    scarf: float = -60
    face: str = "open"


def place(x: float, y: float) -> Point:
    return WIDTH / 2 + x, HEIGHT - 2 + y


def trailing(start: Point, degrees: float, length: float) -> Point:
    angle = math.radians(degrees)
    return start[0] - math.cos(angle) * length, start[1] - math.sin(angle) * length


def tail(pose: Pose) -> Picture:
    picture, root = Picture(WIDTH, HEIGHT), place(-3, -3 - pose.rise)
    puffs = [shapes.disc(*trailing(root, pose.tail - 30 + 4 * along, along), radius)
             for along, radius in ((1, 1.5), (3, 2.2), (5.5, 2.9), (8, 2.4), (10, 1.3))]
    picture.rounded(shapes.Shape().union(*puffs), FUR)
    picture.rounded((puffs[3] | puffs[4]) - puffs[2], (LETTERS["W"], CREAM, CREAM))
    return picture.outline(INK)


def limb(picture: Picture, start: Point, end: Point, color: str) -> None:
    picture.paint(shapes.line([start, end], 2), color)
    picture.fill(round(end[0]) - 1, round(end[1]) - 1, 2, 2, PAW)


def figure(pose: Pose) -> Picture:
    body, y = Picture(WIDTH, HEIGHT), -pose.rise
    limb(body, place(1, y - 3), place(*pose.far_foot), FUR[0])
    body.rounded(shapes.ellipse(*place(0, y - 5), 4, 3.6), FUR[1:])
    body.paint(shapes.ellipse(*place(2, y - 4), 2, 2.2), CREAM)
    limb(body, place(-1, y - 2), place(*pose.near_foot), FUR[1])
    knot = place(pose.lean - 4, y - 8)
    body.paint(shapes.line([knot, trailing(knot, pose.scarf, 5)], 2.2), TEAL[2])
    left, top = WIDTH // 2 + pose.lean, HEIGHT - 2 + y
    body.fill(left - 5, top - 9, 10, 3, TEAL[2])
    body.fill(left - 4, top - 7, 9, 1, TEAL[1])
    body.stamp(from_text(BROW + FACES[pose.face] + CHIN, LETTERS), left - 6, top - 19)
    limb(body, place(0, y - 5), place(pose.hand[0], y + pose.hand[1]), FUR[1])
    picture = tail(pose)
    picture.stamp(body.outline(INK))
    return picture


def stride(share: float) -> Pose:
    def foot(turn: float) -> Point:
        return round(4 * math.cos(turn)), round(min(0, 3 * math.sin(turn)))

    turn = share * math.tau
    return Pose(foot(turn), foot(turn + math.pi), (round(-3 * math.cos(turn)), -4),
                rise=round(abs(math.cos(turn + 0.4))), lean=1, tail=8 + 10 * math.sin(2 * turn),
                scarf=12 + 22 * math.cos(2 * turn))


def fox() -> Sheet:
    sheet = Sheet(8 * WIDTH)
    breath = [Pose(), Pose(tail=42), Pose(rise=-1, tail=48), Pose(rise=-1, tail=40)]
    leap = [Pose((-3, 0), (3, -3), (4, -6), rise=2, lean=1, tail=-8, scarf=scarf)
            for scarf in (-45, -25)]
    drop = [Pose((-3, -1), (4, 0), (-5, -6), rise=1, tail=angle, scarf=angle)
            for angle in (55, 42)]
    cling = [Pose((4, 0), (5, -3), (5, -6), rise=1, lean=-2, tail=angle, scarf=angle)
             for angle in (30, 42)]
    cheer = [Pose(rise=-1, face="glad"),
             Pose((-3, -2), (3, -2), (6, -7), rise=3, tail=10, scarf=-20, face="glad")]
    hurt = [Pose((2, -1), (5, -3), (4, -6), rise=1, lean=-2, tail=0, scarf=30, face="hurt")]
    run = [stride(step / 8) for step in range(8)]
    idle = [*breath, *breath, Pose(face="shut")]
    for name, poses, seconds in (
            ("run", run, 0.055), ("idle", idle, 0.2), ("jump", leap, 0.1), ("fall", drop, 0.1),
            ("wall", cling, 0.12), ("cheer", cheer, 0.25), ("hurt", hurt, 0.3)):
        sheet.animate(name, [figure(pose) for pose in poses], seconds)
    return sheet
