"""A shape is a set of pixels, so `|`, `&` and `-` combine shapes.

Centers and corners may be fractions: pixel (0, 0) reaches from 0 to 1.
"""

import math
from collections.abc import Sequence

Pixel = tuple[int, int]
Point = tuple[float, float]
Shape = set[Pixel]

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))


def box(left: int, top: int, width: int, height: int, radius: float = 0) -> Shape:
    def is_inside(x: int, y: int) -> bool:
        dx = max(0, radius - min(x, width - 1 - x) - 0.5)
        dy = max(0, radius - min(y, height - 1 - y) - 0.5)
        return math.hypot(dx, dy) <= radius

    return {(left + x, top + y) for y in range(height) for x in range(width) if is_inside(x, y)}


def around(points: Sequence[Point]) -> Shape:
    """The smallest box that holds them."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return {(x, y) for y in range(math.floor(min(ys)), math.ceil(max(ys)))
            for x in range(math.floor(min(xs)), math.ceil(max(xs)))}


def ellipse(cx: float, cy: float, rx: float, ry: float) -> Shape:
    return {(x, y) for x, y in around([(cx - rx, cy - ry), (cx + rx, cy + ry)])
            if math.hypot((x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry) <= 1}


def disc(cx: float, cy: float, radius: float) -> Shape:
    return ellipse(cx, cy, radius, radius)


def polygon(points: Sequence[Point]) -> Shape:
    edges = list(zip(points, [*points[1:], points[0]]))

    def is_inside(x: float, y: float) -> bool:
        return sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
                   for (ax, ay), (bx, by) in edges) % 2 == 1

    return {(x, y) for x, y in around(points) if is_inside(x + 0.5, y + 0.5)}


def line(points: Sequence[Point], width: float = 1) -> Shape:
    """From each point to the next."""
    shape: Shape = set()
    for (ax, ay), (bx, by) in zip(points, points[1:]):
        steps = max(1, math.ceil(max(abs(bx - ax), abs(by - ay))))
        for step in range(steps + 1):
            x, y = ax + (bx - ax) * step / steps, ay + (by - ay) * step / steps
            shape |= disc(x, y, width / 2) if width > 1 else {(math.floor(x), math.floor(y))}
    return shape


def turned(points: Sequence[Point], degrees: float, center: Point) -> list[Point]:
    """Turns them clockwise about (0, 0), and then moves that point to `center`."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(center[0] + x * cos - y * sin, center[1] + x * sin + y * cos) for x, y in points]


def moved(shape: Shape, dx: int, dy: int) -> Shape:
    return {(x + dx, y + dy) for x, y in shape}


def grown(shape: Shape, corners: bool = False) -> Shape:
    """One pixel larger all round."""
    return shape.union(*(moved(shape, *step) for step in (SIDES + CORNERS if corners else SIDES)))


def shrunk(shape: Shape) -> Shape:
    return shape.intersection(*(moved(shape, *step) for step in SIDES))


def edge(shape: Shape, dx: int, dy: int) -> Shape:
    """The rim that faces one way: (0, -2) is the top two pixels of each column."""
    return shape - moved(shape, -dx, -dy)


def bounds(shape: Shape) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    xs, ys = [x for x, _ in shape], [y for _, y in shape]
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
