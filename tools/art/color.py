"""Colors are hex text, "rrggbb" or "rrggbbaa". A ramp is a row of them, from dark to light."""

from collections.abc import Sequence

Ramp = Sequence[str]

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def channels(color: str) -> bytes:
    """Red, green, blue and alpha."""
    return bytes.fromhex(color.ljust(8, "f"))


def mix(first: str, second: str, share: float) -> str:
    mixed = bytes(round(a + (b - a) * share) for a, b in zip(channels(first), channels(second)))
    return mixed.hex() if mixed[3] < 255 else mixed[:3].hex()


def faded(color: str, opacity: float) -> str:
    return f"{color[:6]}{round(255 * max(0, min(1, opacity))):02x}"


def over(top: str, bottom: str) -> str:
    """What shows when `top` lies on `bottom`."""
    upper, lower = channels(top)[3] / 255, channels(bottom)[3] / 255
    opacity = upper + lower * (1 - upper)
    return faded(mix(bottom[:6], top[:6], upper / opacity), opacity) if opacity else bottom


def ramp(stops: Ramp, count: int) -> Ramp:
    """`count` colors in even steps through `stops`."""
    places = [index * (len(stops) - 1) / (count - 1) for index in range(count)]
    starts = [min(int(place), len(stops) - 2) for place in places]
    return tuple(mix(stops[i], stops[i + 1], place - i) for i, place in zip(starts, places))


def tinted(shades: Ramp, color: str, share: float) -> Ramp:
    """The same ramp in haze, or under colored light."""
    return tuple(mix(shade, color, share) for shade in shades)


def dithered(shades: Ramp, share: float, x: int, y: int, spread: float = 0.55) -> str:
    """Bands of flat color for `share` from 0 to 1, with a pattern where two of them meet.
    `spread` is how much of a band the pattern takes."""
    place = share * (len(shades) - 1) + 0.5 + (BAYER[y % 4][x % 4] / 16 - 0.5) * spread
    return shades[max(0, min(len(shades) - 1, int(place)))]
