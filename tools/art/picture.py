"""A canvas, and how it becomes a PNG file."""

import math
import struct
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

from . import shapes
from .color import Ramp, channels, dithered, faded, over
from .shapes import Pixel, Shape

Brush = str | Callable[[int, int], str]  # A color, or the color for each x and y.


class Picture:
    """What is drawn outside is lost, but one that `wraps` joins its left and right edges."""

    def __init__(self, width: int, height: int, wraps: bool = False) -> None:
        self.width, self.height, self.wraps = width, height, wraps
        self.pixels: dict[Pixel, str] = {}

    def shape(self) -> Shape:
        return set(self.pixels)

    def put(self, x: int, y: int, color: str) -> None:
        """A color with alpha blends with what is there."""
        x = x % self.width if self.wraps else x
        if 0 <= x < self.width and 0 <= y < self.height and color[6:] != "00":
            is_blended = color[6:] not in ("", "ff") and (x, y) in self.pixels
            self.pixels[x, y] = over(color, self.pixels[x, y]) if is_blended else color

    def paint(self, shape: Shape, brush: Brush) -> None:
        for x, y in sorted(shape):
            self.put(x, y, brush if isinstance(brush, str) else brush(x, y))

    def fill(self, left: int, top: int, width: int, height: int, brush: Brush) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, brush if isinstance(brush, str) else brush(x, y))

    def erase(self, shape: Shape) -> None:
        for pixel in shape:
            self.pixels.pop(pixel, None)

    def ball(self, cx: int, cy: int, radius: int, shades: Ramp) -> None:
        """A disc that is lit from the upper left."""
        self.paint(shapes.disc(cx + 0.5, cy + 0.5, radius + 0.3), lambda x, y: dithered(
            shades, 0.5 + ((cx - x) * 0.25 + (cy - y) * 0.45) / radius, x, y))

    def rounded(self, shape: Shape, shades: Ramp, spread: float = 0) -> None:
        """Any shape as a plump thing that is lit from the upper left."""
        left, top, width, height = shapes.bounds(shape)

        def shade(x: int, y: int) -> str:
            away = math.hypot((x + 0.5 - left) / width - 0.36, (y + 0.5 - top) / height - 0.28)
            return dithered(shades, 1 - away * 1.3, x, y, spread)

        self.paint(shape, shade)

    def bevel(self, shape: Shape, dark: str, face: Brush, light: str) -> None:
        """A flat thing whose upper and left rims catch the light."""
        self.paint(shape, face)
        self.paint(shapes.edge(shape, 0, -1) | shapes.edge(shape, -1, 0), light)
        self.paint(shapes.edge(shape, 0, 1) | shapes.edge(shape, 1, 0), dark)

    def outline(self, color: str, corners: bool = False) -> "Picture":
        """Draws a line around all that is there, and returns the picture itself."""
        self.paint(shapes.grown(self.shape(), corners) - self.shape(), color)
        return self

    def stamp(self, other: "Picture", left: int = 0, top: int = 0) -> None:
        for (x, y), color in other.pixels.items():
            self.put(left + x, top + y, color)

    def sampled(self, width: int, height: int, source: Callable[[int, int], Pixel]) -> "Picture":
        """A new picture, each pixel of which is this one's at `source(x, y)`."""
        result = Picture(width, height)
        result.fill(0, 0, width, height, lambda x, y: self.pixels.get(source(x, y), "00000000"))
        return result

    def cropped(self, left: int, top: int, width: int, height: int) -> "Picture":
        """The rectangle may reach outside, which adds a clear margin."""
        return self.sampled(width, height, lambda x, y: (left + x, top + y))

    def trimmed(self) -> "Picture":
        return self.cropped(*shapes.bounds(self.shape()))

    def mirrored(self) -> "Picture":
        return self.sampled(self.width, self.height, lambda x, y: (self.width - 1 - x, y))

    def upside_down(self) -> "Picture":
        return self.sampled(self.width, self.height, lambda x, y: (x, self.height - 1 - y))

    def turned(self) -> "Picture":
        """A quarter turn clockwise."""
        return self.sampled(self.height, self.width, lambda x, y: (y, self.height - 1 - x))

    def scaled(self, zoom: int) -> "Picture":
        return self.sampled(self.width * zoom, self.height * zoom,
                            lambda x, y: (x // zoom, y // zoom))

    def recolored(self, change: Callable[[str], str]) -> "Picture":
        result = Picture(self.width, self.height, self.wraps)
        result.pixels = {pixel: change(color) for pixel, color in self.pixels.items()}
        return result

    def save(self, path: Path) -> None:
        def chunk(kind: bytes, data: bytes) -> bytes:
            checksum = zlib.crc32(kind + data)
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

        rgba = {color: channels(color) for color in set(self.pixels.values())} | {"": bytes(4)}
        rows = b"".join(
            b"\0" + b"".join(rgba[self.pixels.get((x, y), "")] for x in range(self.width))
            for y in range(self.height))
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        body = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + body)


def from_text(text: str, ink: Mapping[str, str]) -> Picture:
    """Each word is a row, and each letter a pixel: "." is clear and the others are in `ink`."""
    rows = text.split()
    picture = Picture(max(len(row) for row in rows), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                picture.put(x, y, ink[letter])
    return picture


def glow(radius: int, color: str = "ffffff", bands: int = 6) -> Picture:
    """Light that fades outward in bands, for a sprite or particle that blends by adding."""
    picture = Picture(2 * radius, 2 * radius)
    shades = [faded(color, (band / bands) ** 2) for band in range(bands + 1)]
    picture.fill(0, 0, 2 * radius, 2 * radius, lambda x, y: dithered(
        shades, 1 - math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius, x, y))
    return picture
