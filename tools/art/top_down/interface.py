"""The logo, and the nine-slice pictures of panels, buttons and bars."""

from .. import lettering, shapes
from ..color import Ramp, faded
from ..picture import Picture
from ..sheet import Sheet
from .effects import heart
from .palette import AMBER, CYAN, DECK, INK, PINK, RED, STEEL, VIOLET


def cut_box(left: int, top: int, width: int, height: int, cut: int) -> shapes.Shape:
    return {(x, y) for x, y in shapes.box(left, top, width, height)
            if min(x - left, left + width - 1 - x) + min(y - top, top + height - 1 - y) >= cut}


def panel() -> Picture:
    picture, rim = Picture(24, 24), cut_box(1, 1, 22, 22, 3)
    picture.bevel(rim, STEEL[1], STEEL[2], STEEL[4])
    corners = shapes.box(0, 0, 24, 24) - shapes.box(7, 0, 10, 24) - shapes.box(0, 7, 24, 10)
    picture.paint(rim & corners, CYAN[2])
    picture.paint(cut_box(3, 3, 18, 18, 2), INK)
    picture.paint(cut_box(4, 4, 16, 16, 2), DECK[0])
    return picture.outline(INK)


def button(shades: Ramp) -> Picture:
    picture, face = Picture(16, 16), cut_box(1, 1, 14, 14, 2)
    picture.bevel(face, shades[0], shades[1], shades[2])
    picture.paint(shapes.edge(face, 0, 2), shades[0])
    return picture.outline(INK)


def trough() -> Picture:
    picture = Picture(8, 8)
    picture.bevel(shapes.box(1, 1, 6, 6), STEEL[2], DECK[0], STEEL[2])
    return picture.outline(INK)


def filling(shades: Ramp) -> Picture:
    picture = Picture(6, 6)
    picture.bevel(shapes.box(0, 0, 6, 6), shades[1], shades[2], shades[3])
    return picture


def vignette() -> Picture:
    """White at the rim and clear in the middle, to be tinted and stretched over the screen."""
    picture = Picture(120, 68)
    picture.fill(0, 0, 120, 68, lambda x, y: faded("ffffff", round(
        12 * (((x - 59.5) / 60) ** 4 + ((y - 33.5) / 34) ** 4)) / 20))
    return picture


def logo() -> Picture:
    word = lettering.word("HIVE", 40, 10, spacing=3)
    for x, length in ((4, 7), (29, 4), (46, 9), (107, 5), (123, 8)):
        if (x, 37) in word:
            word |= shapes.line([(x, 37), (x, 39 + length)], 4)
    hive = lettering.logo(word, PINK[1:], VIOLET[0], INK, depth=4)
    moon = lettering.logo(lettering.word("MOON", 40, 10, spacing=3), CYAN[1:], STEEL[1], INK, 4)
    picture = Picture(hive.width + moon.width + 12, hive.height)
    picture.stamp(hive)
    picture.stamp(moon, hive.width + 12)
    return picture


def draw() -> Sheet:
    sheet = Sheet(232, gap=1)
    sheet.add("victory", lettering.logo(lettering.word("VICTORY!", 32, 8, spacing=3), AMBER[1:],
                                        AMBER[0], INK))
    sheet.add("vignette", vignette())
    sheet.add("panel", panel())
    sheet.add("button", button(STEEL[:3]))
    sheet.add("button_focused", button(CYAN[:3]))
    sheet.add("button_pressed", button((CYAN[1], CYAN[0], INK)))
    sheet.new_row()
    sheet.add("heart", heart(RED))
    sheet.add("heart_lost", heart(DECK[:3]))
    sheet.add("trough", trough())
    sheet.add("charge", filling(CYAN))
    sheet.add("life", filling(PINK))
    return sheet
