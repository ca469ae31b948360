"""Randomness that depends only on place and seed, so that a texture can repeat without a seam."""

import math


def speck(x: int, y: int, seed: int = 0) -> float:
    """From 0 to below 1, and unrelated to the neighbors'."""
    bits = (x * 374761393 + y * 668265263 + seed * 2246822519 + 1) % 2**32
    for _ in range(2):
        bits = (bits ^ bits >> 15) * 1274126177 % 2**32
    return (bits ^ bits >> 16) / 2**32


def smooth(x: float, y: float, period: int = 2**16, seed: int = 0) -> float:
    """From 0 to 1, with about one bump to a unit. Repeats every `period` units both ways."""
    left, top = math.floor(x), math.floor(y)
    across, down = (t * t * (3 - 2 * t) for t in (x - left, y - top))
    return sum(speck((left + i) % period, (top + j) % period, seed)
               * (across if i else 1 - across) * (down if j else 1 - down)
               for i in (0, 1) for j in (0, 1))


def skyline(x: int, width: int, bumps: int, seed: int, layers: int = 3) -> float:
    """A height from 0 to 1 that repeats every `width` px. Each layer adds finer bumps."""
    counts = [bumps << layer for layer in range(layers)]
    total = sum(smooth(x * count / width, 0, count, seed + count) / count for count in counts)
    return total / sum(1 / count for count in counts)
