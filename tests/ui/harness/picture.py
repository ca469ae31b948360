"""Screenshots, and small PNG files for projects."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional, Union

from .widgets import Rect


def channels(color: str) -> bytes:
    return bytes.fromhex(color.removeprefix("#"))


def is_near(color: str, wanted: str, tolerance: int = 8) -> bool:
    return all(abs(a - b) <= tolerance for a, b in zip(channels(color), channels(wanted)))


def encode_png(width: int, rows: list[bytes], has_alpha: bool) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        checksum = zlib.crc32(kind + body)
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum)

    header = struct.pack(">IIBBBBB", width, len(rows), 8, 6 if has_alpha else 2, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 3)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def png(width: int, height: int, color: Union[str, Callable[[int, int], str]]) -> bytes:
    """`color` is "#rrggbb" or "#rrggbbaa", or gives one for each x and y."""
    def pixel(x: int, y: int) -> bytes:
        return channels(color(x, y) if callable(color) else color).ljust(4, b"\xff")

    rows = [b"".join(pixel(x, y) for x in range(width)) for y in range(height)]
    return encode_png(width, rows, has_alpha=True)


@dataclass
class Picture:
    """The whole screen at one moment."""

    width: int
    height: int
    rgb: bytes

    @staticmethod
    def from_xwd(dump: bytes) -> "Picture":
        """Reads Xvfb's frame buffer, whose pixels are blue, green, red and a spare byte."""
        header = struct.unpack(">25I", dump[:100])
        width, height, start = header[4], header[5], header[0] + header[19] * 12
        pixels = dump[start:start + width * height * 4]
        rgb = bytearray(width * height * 3)
        for channel in range(3):
            rgb[channel::3] = pixels[2 - channel::4]
        return Picture(width, height, bytes(rgb))

    def pixel(self, x: int, y: int) -> str:
        at = (y * self.width + x) * 3
        return "#" + self.rgb[at:at + 3].hex()

    def rows(self, area: Optional[Rect] = None) -> list[bytes]:
        x, y, width, height = self._inside(area)
        starts = ((row * self.width + x) * 3 for row in range(y, y + height))
        return [self.rgb[start:start + width * 3] for start in starts]

    def count(self, color: str, area: Optional[Rect] = None, tolerance: int = 8) -> int:
        return sum(row.count(1) for row in self._matches(color, area, tolerance))

    def bounds(self, color: str, area: Optional[Rect] = None, tolerance: int = 8) -> Optional[Rect]:
        """The rectangle around every pixel of that color."""
        hits = {y: row for y, row in enumerate(self._matches(color, area, tolerance)) if 1 in row}
        if not hits:
            return None
        left = min(row.index(1) for row in hits.values())
        right = max(row.rindex(1) for row in hits.values())
        x, y, _, _ = self._inside(area)
        return Rect(x + left, y + min(hits), right - left + 1, max(hits) - min(hits) + 1)

    def save(self, path: Union[str, Path], area: Optional[Rect] = None) -> None:
        Path(path).write_bytes(encode_png(self._inside(area).width, self.rows(area), False))

    def _inside(self, area: Optional[Rect]) -> Rect:
        screen = Rect(0, 0, self.width, self.height)
        return screen.intersection(area or screen)

    def _matches(self, color: str, area: Optional[Rect], tolerance: int) -> list[bytes]:
        """For each row, a byte for each pixel: 1 where it is near the color."""
        tables = [bytes(abs(v - c) <= tolerance for v in range(256)) for c in channels(color)[:3]]
        result = []
        for row in self.rows(area):
            red, green, blue = (
                int.from_bytes(row[i::3].translate(table), "big") for i, table in enumerate(tables)
            )
            result.append((red & green & blue).to_bytes(len(row) // 3, "big"))
        return result
