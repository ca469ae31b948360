"""The arena's tiles: dust, and three terrains of 47 tiles each."""

from collections.abc import Callable

from .. import shapes
from ..color import dithered, faded
from ..noise import smooth, speck
from ..picture import Picture
from ..shapes import Shape
from ..sheet import COMPASS, Sheet, blob_marks
from .palette import AMBER, CYAN, DECK, DUST, GOO, INK, STEEL

SIZE = 16
FACE = 9  # How much of a wall's lowest cell is its front.
STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
Marks = frozenset[str]


def mass(marks: Marks) -> Shape:
    """The cell with the neighbors that the terrain goes on into."""
    cells = [(0, 0), *(step for mark, step in zip(COMPASS, STEPS) if mark in marks)]
    return Shape().union(*(shapes.box(x * SIZE, y * SIZE, SIZE, SIZE) for x, y in cells))


def inset(shape: Shape, depth: int) -> Shape:
    for _ in range(depth):
        shape = shape.intersection(*(shapes.moved(shape, *step) for step in STEPS))
    return shape


def dust(seed: int) -> Picture:
    tile = Picture(SIZE, SIZE)
    tile.fill(0, 0, SIZE, SIZE, DUST[2])
    for number in range(5):
        x, y = (1 + int(speck(number, axis, seed) * 12) for axis in (0, 1))
        tile.fill(x, y, 1 + number % 3, 1, DUST[3 if number % 2 else 1])
    return tile


def crater(radius: float) -> Picture:
    tile, bowl = dust(round(radius)), shapes.ellipse(8, 8, radius, radius * 0.7)
    tile.paint(shapes.grown(bowl), DUST[3])
    tile.paint(shapes.edge(shapes.grown(bowl), 0, 1), DUST[4])
    tile.paint(bowl, DUST[1])
    tile.paint(shapes.edge(bowl, 0, -2), DUST[0])
    return tile


def pebbles(seed: int) -> Picture:
    tile = dust(seed)
    for number, size in enumerate((2.6, 1.6, 1.3)):
        x, y = (3 + int(speck(number, axis, seed) * 10) for axis in (2, 3))
        stone = shapes.ellipse(x, y, size, size * 0.8)
        tile.paint(shapes.moved(stone, 1, 1), DUST[0])
        tile.rounded(stone, DUST[2:])
    return tile


def deck(marks: Marks, variant: int = 0) -> Picture:
    tile, whole = Picture(SIZE, SIZE), mass(marks)
    tile.bevel(shapes.box(0, 0, SIZE, SIZE), DECK[1],
               lambda x, y: DECK[3 if speck(x // 2, y, variant) > 0.94 else 2], DECK[3])
    if variant == 1:
        for y in range(4, 12, 2):
            tile.fill(4, y, 8, 1, DECK[0])
            tile.fill(4, y + 1, 8, 1, DECK[3])
    elif variant == 2:
        tile.paint(shapes.line([(3, 12), (7, 9), (8, 6), (12, 4)]), DECK[1])
    elif variant == 3:
        for x, y in ((3, 3), (12, 3), (3, 12), (12, 12)):
            tile.put(x, y, DECK[4])
            tile.put(x, y + 1, DECK[0])
    tile.paint(whole - inset(whole, 5), DECK[1])
    tile.paint(whole - inset(whole, 4), lambda x, y: "8f6a45" if (x + y) % 8 < 4 else DECK[0])
    tile.paint(whole - inset(whole, 2), DECK[4])
    tile.paint(whole - inset(whole, 1), DECK[0])
    return tile


def goo(marks: Marks, variant: int = 0) -> Picture:
    whole, reach = mass(marks), shapes.disc(0.5, 0.5, 7.5)

    def is_covered(x: int, y: int) -> bool:
        share = len(shapes.moved(reach, x, y) & whole) / len(reach)
        return share > 0.66 + 0.27 * smooth(x / 4, y / 4, 4, 5)

    tile = Picture(SIZE, SIZE)
    puddle = {pixel for pixel in shapes.box(-2, -2, 20, 20) if is_covered(*pixel)}
    tile.paint(shapes.grown(puddle), GOO[0])
    tile.paint(puddle, lambda x, y: GOO[1 if abs(smooth(x / 4, y / 4, 4, 2) - 0.5) < 0.07 else 2])
    tile.paint(shapes.edge(puddle, 0, -1), GOO[3])
    tile.paint(shapes.edge(puddle, 0, 1), GOO[1])
    if variant:
        tile.ball(3 + variant * 3, 12 - variant * 3, 1 + variant % 2, GOO[1:])
    return tile


def wall_front(tile: Picture, front: Shape, variant: int) -> None:
    top = SIZE - FACE
    tile.paint(front, lambda x, y: STEEL[0] if x == 15 or y > 13 else STEEL[1])
    if variant == 1:
        tile.bevel(shapes.box(3, top + 2, 9, 3), CYAN[1], CYAN[3], CYAN[2])
    elif variant == 2:
        for x in range(3, 12, 2):
            tile.fill(x, top + 2, 1, 4, INK)
    else:
        tile.fill(0, top + 3, 15, 1, AMBER[2])
        tile.fill(0, top + 4, 15, 1, AMBER[1])
    tile.fill(0, top, SIZE, 1, STEEL[0])


def wall(marks: Marks, variant: int = 0) -> Picture:
    tile, whole = Picture(SIZE, SIZE), mass(marks)
    roof = whole & shapes.moved(whole, 0, -FACE)
    if "bottom" in marks:
        tile.paint(whole, STEEL[1])
    else:
        wall_front(tile, whole - roof, variant)
    tile.paint(roof, STEEL[3])
    tile.paint(shapes.edge(roof, 0, 1) | shapes.edge(roof, 0, -2) | shapes.edge(roof, -2, 0),
               STEEL[4])
    hollow = inset(roof, 4)
    tile.paint(hollow, lambda x, y: STEEL[1] if x % 8 == 3 and y % 8 == 3 else STEEL[2])
    tile.paint(shapes.edge(hollow, 0, -1) | shapes.edge(hollow, -1, 0), STEEL[1])
    tile.paint(whole - inset(whole, 1), INK)
    return tile


def shade() -> Picture:
    """For the cell below a wall."""
    tile, shades = Picture(SIZE, SIZE), [faded(INK, share) for share in (0.5, 0.3, 0)]
    tile.fill(0, 0, SIZE, 8, lambda x, y: dithered(shades, y / 7, x, y))
    return tile


def plinth() -> Picture:
    """A solid tile to stand a prop on, so that Find path goes round it."""
    tile = Picture(SIZE, SIZE)
    tile.bevel(shapes.box(1, 1, 14, 14, 2), STEEL[0], STEEL[1], STEEL[2])
    return tile.outline(INK)


def add_terrain(sheet: Sheet, name: str, paint: Callable[[Marks, int], Picture],
                variants: Callable[[Marks], int], **settings: object) -> None:
    sheet.new_row()
    for number, marks in enumerate(blob_marks(), 1):
        for variant in range(variants(marks)):
            frame = f"{name}_{number}" + ("", "b", "c", "d")[variant]
            sheet.add(frame, paint(marks, variant), **settings)
            sheet.mark(name, frame, marks)


def draw() -> Sheet:
    sheet = Sheet(SIZE * 14)
    ground = [*map(dust, range(6)), crater(3.4), crater(6), pebbles(1), pebbles(4)]
    for number, tile in enumerate(ground, 1):
        sheet.add(f"dust_{number}", tile)
    sheet.add("shade", shade())
    sheet.add("plinth", plinth(), solid=True, friction=0)
    add_terrain(sheet, "wall", wall,
                lambda marks: 3 if {"left", "right"} <= marks and "bottom" not in marks else 1,
                solid=True, friction=0)
    add_terrain(sheet, "deck", deck, lambda marks: 4 if len(marks) == 8 else 1)
    add_terrain(sheet, "goo", goo, lambda marks: 3 if len(marks) == 8 else 1)
    return sheet
