"""The logo, panels, buttons and the hand."""

from .. import lettering, shapes
from ..color import Ramp, tinted
from ..picture import Picture, from_text
from ..sheet import Sheet
from .stuff import (BLUE, BRASS, CREAM, GREEN, INK, PINE, RED, STEEL, WALNUT, block, grain, star,
                    stud)

OPEN_HAND = """...w.w.... ...w.w.w.. .w.w.w.w.. .w.w.w.w.. .wwwwwww.w .wwwwwwwww .wwwwwwww.
    .swwwwwws. ..swwwws.. ..bbbbbb.. ..bbbbbb.."""
FIST = """.......... .......... .......... .ww.w.ww.. .wwswswww. .wwwwwwww. .wwwwwwww.
    .swwwwwws. ..swwwws.. ..bbbbbb.. ..bbbbbb.."""


def gear(radius: int, teeth: int, shades: Ramp) -> Picture:
    picture = Picture(2 * radius + 4, 2 * radius + 4)
    middle = radius + 2
    shape = shapes.disc(middle, middle, radius * 0.78)
    for tooth in range(teeth):
        shape |= shapes.polygon(shapes.turned([(-5, 0), (-2.5, -radius), (2.5, -radius), (5, 0)],
                                              360 * tooth / teeth, (middle, middle)))
    picture.bevel(shape - shapes.disc(middle, middle, radius * 0.22), shades[1], shades[2],
                  shades[4])
    picture.paint(shapes.disc(middle, middle, radius * 0.55)
                  - shapes.disc(middle, middle, radius * 0.42), shades[1])
    return picture.outline(INK)


def logo() -> Picture:
    letters = lettering.logo(lettering.word("Workshop", 32, 7, spacing=3, bounce=2), BRASS[1:],
                             RED[0], INK)
    width = letters.width + 36
    picture = block(width, 62, WALNUT, grain(WALNUT, 2), radius=5)
    for y in (20, 41):
        picture.fill(2, y, width - 4, 1, WALNUT[0])
    for x in (6, width - 8):
        stud(picture, x, 6, BRASS)
        stud(picture, x, 54, BRASS)
    picture.stamp(letters, 18, 10)
    return picture


def panel() -> Picture:
    picture = block(30, 30, PINE, PINE[2], radius=3)
    picture.paint(shapes.box(5, 5, 20, 20, 1), INK)
    picture.fill(6, 6, 18, 18, WALNUT[0])
    for x, y in ((2, 2), (26, 2), (2, 26), (26, 26)):
        stud(picture, x, y)
    return picture


def button(shades: Ramp, is_down: bool = False) -> Picture:
    picture = Picture(15, 15)
    picture.paint(shapes.box(1, 3, 13, 11, 2), shades[0])
    picture.bevel(shapes.box(1, 2 if is_down else 1, 13, 12, 2), shades[1], shades[2], shades[3])
    return picture.outline(INK)


def padlock() -> Picture:
    picture = Picture(17, 16)
    picture.rounded(shapes.box(4, 1, 9, 12, 4) - shapes.box(6, 3, 5, 8, 2), STEEL[1:])
    picture.bevel(shapes.box(3, 7, 11, 8, 1), STEEL[1], STEEL[2], STEEL[3])
    picture.fill(8, 9, 1, 4, INK)
    return picture.outline(INK)


def hand(text: str) -> Picture:
    glove = from_text(text, {"w": CREAM, "s": "cbb7a6", "b": BLUE[2]})
    return glove.cropped(-1, -1, 12, 13).outline(INK)


def sheet() -> Sheet:
    result = Sheet(160, gap=2)
    result.add("big_gear", gear(30, 12, BRASS))
    result.add("small_gear", gear(20, 8, STEEL))
    result.add("panel", panel())
    for name, shades in (("button", WALNUT), ("go", GREEN), ("stop", RED)):
        lit = PINE[:1] + PINE[:4] if name == "button" else tinted(shades, BRASS[3], 0.15)
        result.add(name, button(shades))
        result.add(f"{name}_lit", button(lit))
        result.add(f"{name}_down", button(shades, is_down=True))
    result.add("button_locked", button(tinted(STEEL, INK, 0.55)))
    result.add("padlock", padlock())
    result.add("star", star(7))
    result.add("no_star", star(7, tinted(WALNUT, INK, 0.5)))
    result.add("big_star", star(18))
    result.add("hand", hand(OPEN_HAND))
    result.add("fist", hand(FIST))
    return result
