"""A tileset for each level: a terrain of 47 tiles, slopes, ledges, hazards and plants."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass

from .. import shapes
from ..color import Ramp, dithered, faded, mix
from ..noise import speck
from ..picture import Picture
from ..shapes import Pixel, Shape
from ..sheet import COMPASS, Sheet, blob_marks
from .palette import (CREAM, CYAN, GOLD, GRASS, INK, MOSS, PINK, RED, ROCK, SOIL, STEEL, STONE,
                      WATER, WOOD)

TILE = 16
STEPS = dict(zip(COMPASS, ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))))
COBBLES = ((3, 2), (11, 4), (5, 9), (14, 11), (8, 14))
REACH = 12  # How far from the air the stones are lit, in px.


@functools.cache
def cobble(x: int, y: int) -> Pixel:
    """The middle of the stone that a pixel belongs to. The pattern repeats with each tile."""
    near = [(cx + TILE * (x // TILE + i), cy + TILE * (y // TILE + j))
            for cx, cy in COBBLES for i in (-1, 0, 1) for j in (-1, 0, 1)]
    return min(near, key=lambda middle: math.hypot(middle[0] - x, 1.2 * (middle[1] - y)))


def brick(x: int, y: int) -> Pixel:
    shift = y // 8 % 2 * 8
    return (x + shift) // 16 * 16 - shift + 8, y // 8 * 8 + 4


@dataclass(frozen=True)
class Ground:
    name: str
    stone: Ramp
    turf: Ramp
    pattern: Callable[[int, int], Pixel]
    turf_depth: int
    is_built: bool = False  # Its stones show all through, instead of sinking into the dark.


def stone_color(ground: Ground, x: int, y: int, depth: float) -> str:
    """`depth` is how far the middle of this pixel's stone is from the air."""
    own = ground.pattern(x, y)
    if depth > REACH and not ground.is_built:
        return ground.stone[1]
    face = 3 if depth <= 10 else 2
    if own != ground.pattern(x, y + 1) or own != ground.pattern(x + 1, y):
        return ground.stone[1]
    if own != ground.pattern(x, y - 1) and face + ground.is_built > 2:
        return ground.stone[face + 1]
    return ground.stone[face - (face == 3 and own != ground.pattern(x, y + 2))]


def grow_turf(tile: Picture, ground: Ground, solid: Shape, seed: int) -> None:
    for x in range(TILE):
        length = ground.turf_depth + (0, 1, 2, 1)[x % 4] + int(speck(x // 4, seed) * 2.5)
        shine = [4, 3] + [3] * (speck(x, seed, 1) < 0.45)
        column = [ground.turf[i] for i in (shine + [2] * length)[:length - 1] + [1]]
        for top in range(-8, TILE):
            if (x, top) in solid and (x, top - 1) not in solid:
                for down, color in enumerate([*column, ground.stone[0]]):
                    tile.put(x, top + down, color)


def scatter_pebbles(tile: Picture, ground: Ground, seed: int) -> None:
    if seed in (3, 6) and not ground.is_built:
        rock = shapes.polygon(shapes.turned([(-6, 0), (-3, -4), (3, -4), (6, 1), (1, 4), (-3, 3)],
                                            50 * seed, (8, 8)))
        tile.paint(shapes.moved(rock, 0, 1), ground.stone[0])
        tile.paint(rock, ground.stone[2])
        tile.paint(shapes.edge(rock, 0, -1) & shapes.box(0, 0, 10, 8), ground.stone[3])
    for index in range(seed % 3):
        x, y = 2 + int(speck(seed, index) * 8), 2 + 7 * index + int(speck(index, seed, 1) * 3)
        if ground.is_built:
            crack = [(x, y - 1), (x + 1, y + 1), (x + 3, y + 2)]
            tile.paint(shapes.line(crack), ground.stone[1])
        else:
            pebble = shapes.box(x, y, 3 + (seed + index) % 3, 3, 1.9)
            tile.paint(shapes.moved(pebble, 0, 1), ground.stone[0])
            tile.paint(pebble, ground.stone[2])


def ground_tile(ground: Ground, solid: Shape, seed: int = 0) -> Picture:
    """`solid` is the ground in this tile and the eight around it."""
    tile, air = Picture(TILE, TILE), shapes.grown(solid) - solid
    air &= shapes.box(-TILE, -TILE, 3 * TILE, 3 * TILE)

    @functools.cache
    def depth(middle: Pixel) -> float:
        return min((math.dist(middle, pixel) for pixel in air), default=math.inf)

    tile.paint(solid & shapes.box(0, 0, TILE, TILE),
               lambda x, y: stone_color(ground, x, y, depth(ground.pattern(x, y))))
    if not air:
        scatter_pebbles(tile, ground, seed)
    tile.paint(solid - shapes.shrunk(solid), ground.stone[0])
    grow_turf(tile, ground, solid, seed)
    return tile


def surroundings(marks: frozenset[str]) -> Shape:
    solid = shapes.box(0, 0, TILE, TILE).union(
        *(shapes.box(TILE * STEPS[mark][0], TILE * STEPS[mark][1], TILE, TILE) for mark in marks))
    for dx, dy in shapes.CORNERS:
        if not any(STEPS[mark] in ((dx, 0), (0, dy)) for mark in marks):
            x, y = (TILE - 1) * (dx > 0), (TILE - 1) * (dy > 0)
            solid -= {(x, y), (x - dx, y), (x, y - dy)} if dy > 0 else {(x, y)}
    return solid


def add_terrain(sheet: Sheet, ground: Ground) -> None:
    variants = {frozenset(COMPASS): 9, frozenset(COMPASS[2:7]): 3}
    tiles = [(marks, seed) for marks in blob_marks() for seed in range(variants.get(marks, 1))]
    for number, (marks, seed) in enumerate(tiles, 1):
        sheet.add(f"ground_{number}", ground_tile(ground, surroundings(marks), seed), solid=True)
        sheet.mark(ground.name, f"ground_{number}", marks)


def add_slopes(sheet: Sheet, ground: Ground) -> None:
    """Each slope has a tile to go under it, where its turf ends."""
    slopes = {"steep_up": (16, 0), "steep_down": (0, 16), "gentle_up_1": (16, 8),
              "gentle_up_2": (8, 0), "gentle_down_1": (0, 8), "gentle_down_2": (8, 16)}
    sheet.new_row()
    for drop in (0, TILE):
        for name, (left, right) in slopes.items():
            solid = {(x, y) for x, y in shapes.box(-TILE, -TILE, 3 * TILE, 3 * TILE)
                     if y + drop + 0.5 >= left + (right - left) * (x + 0.5) / TILE}
            corners = dict.fromkeys([(0, left), (TILE, right), (TILE, TILE), (0, TILE)])
            if drop:
                sheet.add(f"under_{name}", ground_tile(ground, solid), solid=True)
            else:
                sheet.add(name, ground_tile(ground, solid), outlines=[list(corners)])


def add_ledges(sheet: Sheet, shades: Ramp) -> None:
    whole = Picture(3 * TILE, TILE)
    for x in (5, 39):
        whole.bevel(shapes.polygon([(x, 5), (x + 4, 5), (x + 4, 8), (x + 2, 11), (x, 8)]),
                    shades[1], shades[1], shades[2])
    for x in range(0, 3 * TILE, 8):
        whole.bevel(shapes.box(x, 0, 8, 5), shades[2], shades[3], shades[4])
        whole.put(x + 3 + x // 8 % 2, 2, shades[1])
    whole.erase(shapes.box(0, 0, 1, 5) | shapes.box(3 * TILE - 1, 0, 1, 5))
    whole.outline(shades[0])
    for index, (name, marks) in enumerate(
            (("left", ["right"]), ("middle", ["left", "right"]), ("right", ["left"]))):
        sheet.add(f"ledge_{name}", whole.cropped(index * TILE, 0, TILE, TILE), one_way=True,
                  outlines=[[(0, 0), (TILE, 0), (TILE, 5), (0, 5)]])
        sheet.mark("Ledge", f"ledge_{name}", marks)


def add_spikes(sheet: Sheet, shades: Ramp) -> None:
    """They hurt in a smaller area than they show, so that a near miss is a miss."""
    tile = Picture(TILE, TILE)
    for x, top in ((4, 3), (12, 3)):
        spike = shapes.polygon([(x - 4, 17), (x - 0.4, top), (x + 0.4, top), (x + 4, 17)])
        tile.paint(shapes.grown(spike), INK)
        tile.paint(spike, shades[3])
        tile.paint(spike & shapes.box(x, 0, 4, TILE), shades[1])
        tile.paint(spike & shapes.box(0, 0, TILE, top + 5), shades[4])
    sheet.add("spikes", tile, trigger=True, outlines=[[(3, 10), (13, 10), (13, 16), (3, 16)]])


def add_water(sheet: Sheet, shades: Ramp) -> None:
    def surface(step: int) -> Picture:
        tile = Picture(TILE, TILE)
        for x in range(TILE):
            top = 3 + round(math.sin((x / TILE + step / 4) * math.tau) * 0.9)
            tile.fill(x, top, 1, TILE, lambda x, y: faded(
                dithered(shades[:3], 1.25 - y / 13, x, y), 0.9))
            tile.put(x, top, shades[4] if top < 3 else shades[3])
        tile.fill((3, 4, 5, 4)[step], 8, 4, 1, shades[2])
        tile.fill((11, 10, 9, 10)[step], 12, 3, 1, shades[1])
        return tile

    sheet.animate("waves", [surface(step) for step in range(4)], 0.18)
    sheet.frames["waves_1"]["animation"] = "waves"
    deep = Picture(TILE, TILE)
    deep.fill(0, 0, TILE, TILE, faded(shades[0], 0.9))
    sheet.add("water", deep, solid=True, trigger=True)
    sheet.mark("Water", "waves_1", ["bottom"])
    sheet.mark("Water", "water", ["top", "bottom"])


def add_plants(sheet: Sheet, leaves: Ramp, petals: Ramp) -> None:
    for number in range(1, 7):
        tile = Picture(TILE, TILE)
        for x in range(1, 15):
            height, bend = speck(x, number, 2) * 8 - 2.5, speck(x, number, 3) * 4 - 2
            if height > 0:
                tile.paint(shapes.line([(x, 15), (x, 15 - height / 2), (x + bend, 15 - height)]),
                           leaves[2 + x % 2])
        if number > 3:
            x, y = 3 * number - 8, 4 + number % 3 * 2
            tile.paint(shapes.line([(x, y), (x, 15)]) | {(x + 1, y + 4)}, leaves[2])
            tile.paint(shapes.grown({(x, y)}), petals[number - 4])
            tile.put(x, y, GOLD[3])
        sheet.add(f"plant_{number}", tile)
    for number in range(1, 4):
        tile = Picture(TILE, TILE)
        for x in (2, 7, 12):
            for y in range(3 + int(speck(x, number, 4) * 13)):
                sway = round(math.sin(y / 2.5 + x))
                tile.put(x + sway, y, leaves[1])
                if y % 3 == 1:
                    tile.fill(x + sway + (1 if y % 2 else -2), y, 2, 1, leaves[2])
        sheet.add(f"vines_{number}", tile)


def back_wall(ground: Ground) -> Picture:
    """For behind tunnels and shafts."""
    tile = Picture(TILE, TILE)
    tile.fill(0, 0, TILE, TILE, lambda x, y: mix(stone_color(ground, x, y, REACH), INK, 0.4))
    return tile


def tileset(ground: Ground, ledge: Ramp, spikes: Ramp, petals: Ramp) -> Sheet:
    sheet = Sheet(12 * TILE)
    add_terrain(sheet, ground)
    add_slopes(sheet, ground)
    add_ledges(sheet, ledge)
    add_plants(sheet, ground.turf, petals)
    add_spikes(sheet, spikes)
    sheet.add("back_wall", back_wall(ground))
    return sheet


def meadow() -> Sheet:
    sheet = tileset(Ground("Earth", SOIL, GRASS, cobble, 4), WOOD, STEEL, (CREAM, RED[3], CYAN[3]))
    add_water(sheet, WATER)
    return sheet


def cave() -> Sheet:
    sheet = tileset(Ground("Rock", ROCK, MOSS, cobble, 2), WOOD, PINK, (PINK[3], CYAN[3], CYAN[2]))
    add_water(sheet, MOSS)
    return sheet


def ruins() -> Sheet:
    return tileset(Ground("Wall", STONE, GRASS, brick, 3, is_built=True), STONE, (*RED, CREAM),
                   (CREAM, RED[3], PINK[3]))
