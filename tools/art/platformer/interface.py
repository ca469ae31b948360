"""The logo, and what the HUD and the menus are made of."""

from .. import lettering, shapes
from ..color import Ramp
from ..picture import Picture
from ..sheet import Sheet
from .palette import CREAM, FUR, GOLD, INK, RED, STEEL, TEAL
from .props import flame

NIGHT = ("1f1a3d", "2c2552", "463a75", "6f5fa5")


def title() -> Picture:
    upper = lettering.logo(lettering.word("EMBER", 36, 8, 3, 2), (*FUR[1:], GOLD[3], CREAM),
                           RED[0], INK, 4)
    lower = lettering.logo(lettering.word("TRAIL", 21, 5, 5), (*TEAL[2:], CREAM, "ffffff"),
                           TEAL[0], INK)
    picture = Picture(upper.width + 8, 72)
    picture.stamp(upper, 4, 0)
    left = (picture.width - lower.width) // 2
    picture.stamp(lower, left, 43)
    fire = flame(14, 20, 0.2).cropped(-1, -1, 16, 22).outline(INK)
    picture.stamp(fire, left - 20, 46)
    picture.stamp(fire.mirrored(), left + lower.width + 4, 46)
    return picture


def heart(shades: Ramp) -> Picture:
    picture = Picture(13, 12)
    picture.rounded(shapes.disc(4, 4, 3) | shapes.disc(9, 4, 3)
                    | shapes.polygon([(1, 5), (12, 5), (6.5, 11.4)]), shades[:-1])
    picture.paint({(3, 2), (2, 3), (3, 3)}, shades[-1])
    return picture.outline(INK)


def button(shades: Ramp, lip: int) -> Picture:
    picture = Picture(24, 20)
    picture.paint(shapes.box(1, 3, 22, 16, 3), shades[0])
    face = shapes.box(1, 3 - lip, 22, 16, 3)
    picture.paint(face, shades[1])
    picture.paint(shapes.edge(face, 0, -1), shades[2])
    return picture.outline(INK)


def panel() -> Picture:
    picture = Picture(32, 32)
    picture.bevel(shapes.box(1, 1, 30, 30, 4), GOLD[0], GOLD[1], GOLD[2])
    picture.paint(shapes.box(3, 3, 26, 26, 2), INK)
    picture.paint(shapes.box(4, 4, 24, 24, 2), NIGHT[0])
    for x in (3, 28):
        for y in (3, 28):
            picture.bevel(shapes.disc(x + 0.5, y + 0.5, 2.6), *GOLD[1:4])
    return picture.outline(INK)


def plate() -> Picture:
    picture = Picture(16, 16)
    picture.paint(shapes.box(0, 0, 16, 16, 4), INK + "c0")
    return picture


def interface() -> Sheet:
    sheet = Sheet(160, gap=1)
    sheet.add("panel", panel())
    sheet.add("plate", plate())
    sheet.add("button", button(NIGHT[1:], 2))
    sheet.add("button_focused", button(FUR[:1] + FUR[1:2] + FUR[3:], 2))
    sheet.add("button_pressed", button(RED[:1] + FUR[:2], 0))
    sheet.new_row()
    sheet.add("heart", heart((*RED[1:], CREAM)))
    sheet.add("heart_empty", heart((NIGHT[1], STEEL[0], STEEL[0], STEEL[1])))
    return sheet
