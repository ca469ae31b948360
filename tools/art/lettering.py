"""Chunky capitals for logos and signs, drawn with a round pen so that they come in any size."""

from . import shapes
from .color import Ramp, dithered
from .picture import Picture
from .shapes import Shape

# Each word is one stroke, and each pair of digits a point of it: x from 0 to 6 and y from 0 to 8.
STROKES = {
    "A": "080220406268 0565", "B": "0800405153440444656758 0858", "C": "6150200206285867",
    "D": "00084866624000", "E": "60000868 0444", "F": "600008 0444", "G": "502002062858676444",
    "H": "0008 6068 0464", "I": "0008", "J": "606648281706", "K": "0008 602404 2468", "L": "000858",
    "M": "0800448088", "N": "08006860", "O": "200206284866624020", "P": "08004061644505",
    "Q": "200206284866624020 4668", "R": "08004061644505 3568", "S": "50100103145465675808",
    "T": "0060 3038", "U": "000628486660", "V": "0003386360", "W": "0018447880",
    "X": "0068 6008", "Y": "0002356260 3538", "Z": "00600868", "0": "100107184857514010",
    "1": "022028", "2": "01105061630868", "3": "005061635465675808 2454", "4": "100565 5258",
    "5": "6000045465675808", "6": "50200207185867655404", "7": "006028",
    "8": "14030110506163541405071858676554", "9": "18486661501001031464", "!": "0004 0808",
    ".": "0808", "-": "0444", "'": "0002",
}


def letter(character: str, height: int, weight: int) -> Shape:
    """Its top left corner is at (0, 0)."""
    unit, shape = (height - weight) / 8, Shape()
    for stroke in STROKES[character].split():
        digits = [round(int(digit) * unit * (1 if index % 2 else 0.8)) + weight / 2
                  for index, digit in enumerate(stroke)]
        shape |= shapes.line(list(zip(digits[::2], digits[1::2])), weight)
    return shape


def word(text: str, height: int, weight: int, spacing: int = 2, bounce: int = 0) -> Shape:
    """`weight` is the pen's width in px. Every other letter stands `bounce` px lower."""
    shape, left = Shape(), 0
    for index, character in enumerate(text.upper()):
        if character == " ":
            left += height // 3
            continue
        glyph = letter(character, height, weight)
        shape |= shapes.moved(glyph, left, index % 2 * bounce)
        left += shapes.bounds(glyph)[2] + spacing
    return shape


def logo(shape: Shape, face: Ramp, side: str, ink: str, depth: int = 3) -> Picture:
    """Raised letters that are lightest at the top, with a shining rim and a thick outline."""
    left, top, width, height = shapes.bounds(shape)
    front = shapes.moved(shape, 2 - left, 2 - top)
    picture = Picture(width + 4, height + depth + 4)
    for step in range(1, depth + 1):
        picture.paint(shapes.moved(front, 0, step), side)
    picture.paint(front, lambda x, y: dithered(face[:-1], 1 - (y - 2) / height, x, y))
    picture.paint(shapes.edge(front, 0, -1), face[-1])
    return picture.outline(ink, corners=True).outline(ink)
