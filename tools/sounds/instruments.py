"""An instrument turns a pitch and the time that its key is held into a note. Drums are signals."""

import math
from collections.abc import Callable

from .synth import (RATE, Signal, blip, driven, filtered, frames, glide, hiss, mix, pulse, saw,
                    shaped, sine, square, struck, tone, triangle, wobbly)

Instrument = Callable[[float, float], Signal]


def chip(pitch: float, held: float) -> Signal:
    voice = tone(pulse, wobbly(pitch, 0.006, 5.8, 0.35), held + 0.05)
    return shaped(filtered(voice, "low", 4200), 0.005, 0.14, 0.6, 0.07)


def flute(pitch: float, held: float) -> Signal:
    curve = wobbly(pitch, 0.005, 5.2, 0.4)
    voice = mix((0, 0.8, tone(triangle, curve, held + 0.09)),
                (0, 0.15, tone(pulse, curve, held + 0.09)))
    return shaped(voice, 0.025, 0.3, 0.75, 0.13)


def detuned(pitch: float, seconds: float) -> Signal:
    return mix((0, 0.55, tone(saw, pitch * 0.997, seconds)),
               (0, 0.75, tone(saw, pitch * 1.003, seconds)))


def brass(pitch: float, held: float) -> Signal:
    voice = filtered(detuned(pitch, held + 0.07), "low", glide(5200, 2400, 0.25), 1.1)
    return shaped(voice, 0.008, 0.25, 0.7, 0.1)


def pad(pitch: float, held: float) -> Signal:
    return shaped(filtered(detuned(pitch, held + 0.45), "low", 1100), 0.25, release=0.6)


def pluck(pitch: float, held: float) -> Signal:
    voice = filtered(tone(square, pitch, min(held, 0.4) + 0.08), "low", glide(4500, 700, 0.16))
    return shaped(voice, 0.002, 0.12, release=0.06)


def marimba(pitch: float, held: float) -> Signal:
    return struck(pitch, ((1, 1, 0.24), (4, 0.3, 0.05), (9.2, 0.08, 0.015)), 1)


def bell(pitch: float, held: float) -> Signal:
    modes = ((1, 0.8, 0.5), (2, 0.25, 0.3), (3.01, 0.1, 0.16), (5.4, 0.06, 0.05))
    return struck(pitch, modes, min(held + 0.7, 1.8))


def electric_piano(pitch: float, held: float) -> Signal:
    turn = math.tau * pitch / RATE
    voice = [math.sin(turn * at + (0.3 + 1.1 * math.exp(-5 * at / RATE)) * math.sin(turn * at))
             for at in range(frames(held + 0.15))]
    return shaped(voice, 0.004, 0.8, release=0.18)


def round_bass(pitch: float, held: float) -> Signal:
    voice = mix((0, 0.7, tone(triangle, pitch, held)), (0, 0.45, tone(saw, pitch, held)))
    return shaped(filtered(voice, "low", glide(1300, 450, 0.2)), 0.005, 0.3, 0.4, 0.04)


def saw_bass(pitch: float, held: float) -> Signal:
    voice = filtered(tone(saw, pitch, held), "low", glide(2200, 380, 0.14), 1.5)
    return shaped(voice, 0.003, 0.2, 0.6, 0.02)


def kick() -> Signal:
    return mix((0, 1, driven(blip(sine, glide(170, 52, 0.05), 0.06), 1.6)),
               (0, 0.2, hiss("band", 2500, 0.004)))


def snare() -> Signal:
    return mix((0, 0.5, blip(triangle, glide(260, 180, 0.03), 0.035)),
               (0, 1, hiss("band", 3200, 0.045, 0.5)))


def hat() -> Signal:
    return hiss("high", 7500, 0.014)


def cymbal() -> Signal:
    return hiss("band", 7500, 0.3, 0.9)


def shaker() -> Signal:
    return shaped(hiss("band", 6000, 0.025, 1.2), 0.012)


def wood_block() -> Signal:
    return struck(820, ((1, 1, 0.018), (2.4, 0.4, 0.008)), 0.12)


def drip() -> Signal:
    return blip(sine, glide(900, 2100, 0.045), 0.02)
