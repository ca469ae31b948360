"""The workshop's colors, and what its things are made of."""

from .. import shapes
from ..color import Ramp, dithered
from ..noise import smooth, speck
from ..picture import Brush, Picture

INK = "24151f"
CREAM = "fff3d6"
PINE = ("8a4f2d", "b9773c", "dba055", "efc377", "fbe3a6")
WALNUT = ("3d2229", "5a3230", "7a4636", "9a5f40", "bd8052")
STEEL = ("2f3247", "4a516b", "6f7a96", "9faac0", "dbe3ee")
BRASS = ("7c4a22", "b87a26", "e8b23a", "ffdf6b", "fff6c2")
RED = ("6b1f35", "a82c3c", "dd4a45", "f58363", "ffc7a1")
GREEN = ("1d4a42", "2b7550", "4aa55a", "8bd06c", "d5f2a0")
BLUE = ("23356b", "2c58a0", "3f8bd4", "72c2ee", "c9f0ff")
BURLAP = ("5e4634", "85694a", "ad9066", "cdb485", "ead9ad")
STONE = ("3c3a4a", "5b5868", "7d7a86", "a29ea4", "c9c4c2")
WALL = ("161c2b", "1c2836", "233642", "2b444c", "365456", "476660", "63796a")


def grain(shades: Ramp, seed: int, upright: bool = False) -> Brush:
    def shade(x: int, y: int) -> str:
        along, across = (y, x) if upright else (x, y)
        streak = smooth(along / 19, across * 0.9, seed=seed)
        return shades[1] if streak < 0.2 else shades[3] if streak > 0.74 else shades[2]

    return shade


def speckled(shades: Ramp, seed: int) -> Brush:
    return lambda x, y: dithered(shades[1:4], 0.15 + 0.35 * speck(x // 2, y, seed)
                                 + 0.4 * smooth(x / 6, y / 5, seed=seed), x, y)


def tube(shades: Ramp, left: float, width: float) -> Brush:
    """An upright cylinder that shines left of its middle."""
    return lambda x, y: dithered(shades, 1 - abs((x + 0.5 - left) / width - 0.3) * 1.35, x, y, 0.3)


def block(width: int, height: int, shades: Ramp, face: Brush, radius: float = 0) -> Picture:
    """The outline is part of its size, so that things which touch share a line."""
    picture = Picture(width, height)
    picture.bevel(shapes.box(1, 1, width - 2, height - 2, radius), shades[0], face, shades[4])
    return picture.outline(INK)


def stud(picture: Picture, x: int, y: int, shades: Ramp = STEEL) -> None:
    picture.fill(x, y, 2, 2, shades[2])
    picture.put(x, y, shades[4])
    picture.put(x + 1, y + 1, shades[0])


def board(width: int, height: int, shades: Ramp, metal: Ramp = STEEL) -> Picture:
    picture = block(width, height, shades, grain(shades, width))
    for x in (4, width - 6):
        stud(picture, x, height // 2 - 1, metal)
    return picture


def star(radius: int, shades: Ramp = BRASS) -> Picture:
    picture = Picture(2 * radius + 3, 2 * radius + 2)
    center = (radius + 1.5, radius + 1.5)
    points = [shapes.turned([(0, -(radius + 0.6) * (0.5 if i % 2 else 1))], 36 * i, center)[0]
              for i in range(10)]
    picture.rounded(shapes.polygon(points), shades[1:])
    return picture.outline(INK)
