"""The sounds of projects/workshop: wood, metal and water, and a small band in the corner."""

import math
import random
from collections.abc import Callable

from . import instruments as play
from .files import Effect
from .score import Score
from .synth import (RATE, Signal, blip, echoed, filtered, glide, hiss, mix, noise, pulse, run, saw,
                    shaped, sine, struck, tone)


def wood(pitch: float) -> Signal:
    modes = ((1, 1, 0.032), (1.72, 0.7, 0.022), (2.76, 0.5, 0.014), (4.9, 0.3, 0.007))
    return mix((0, 1, struck(pitch, modes, 0.22)), (0, 0.9, hiss("band", pitch * 6, 0.005)))


def metal() -> Signal:
    modes = ((1, 0.8, 0.11), (1.47, 0.6, 0.14), (2.09, 0.7, 0.09), (2.56, 0.5, 0.12),
             (3.93, 0.4, 0.06), (5.4, 0.3, 0.04), (8.9, 0.15, 0.02))
    return mix((0, 1, struck(520, modes, 0.65)), (0, 1.2, hiss("band", 4500, 0.006)))


def snap() -> Signal:
    cracks = ((start, gain, hiss("band", pitch, 0.009, 1.2, seed=pitch)) for start, gain, pitch in
              ((0, 1.2, 3400), (0.022, 2.6, 2300), (0.05, 1.1, 4100), (0.09, 0.6, 1700)))
    return mix(*cracks, (0.022, 0.4, wood(390)),
               (0.025, 0.3, blip(saw, glide(330, 130, 0.1), 0.04)))


def splash() -> Signal:
    dice = random.Random(7)
    bubbles = []
    for index in range(14):
        pitch = 450 + 1100 * dice.random()
        bubbles.append((0.06 + 0.035 * index + 0.03 * dice.random(), 0.2 * 0.88 ** index,
                        blip(sine, glide(pitch, pitch * 1.7, 0.05), 0.016)))
    spray = shaped(hiss("band", glide(3600, 1100, 0.4), 0.13, 0.6), attack=0.025)
    return mix((0, 0.45, blip(sine, glide(130, 360, 0.09), 0.04)), (0, 1.3, spray), *bubbles)


def motor() -> Signal:
    """One second, which holds whole cycles of all its parts: the last of two that are alike."""
    hum = mix((0, 1, tone(saw, 72, 2)), (0, 0.4, tone(pulse, 145, 2)),
              (0, 0.05, tone(sine, 864, 2)), (0, 0.5, noise(1) * 2))
    return [sample * (1 + 0.3 * math.sin(math.tau * 18 * at / RATE))
            for at, sample in enumerate(filtered(hum, "low", 900, 1.2)[RATE:])]


def effects() -> dict[str, Effect]:
    def bar(pitch: float) -> Signal:
        return struck(pitch, ((1, 1, 0.06), (4, 0.3, 0.02)), 0.3)

    return {
        "grab": (mix((0, 1, blip(sine, glide(330, 660, 0.05), 0.025)), (0, 0.2, wood(700))), -6),
        "drop": (mix((0, 1, blip(sine, glide(520, 250, 0.06), 0.03)), (0, 0.2, wood(420))), -7),
        "knock_wood": (wood(250), -4),
        "knock_metal": (metal(), -4),
        "snap": (snap(), -3),
        "splash": (splash(), -2),
        "motor": (motor(), -9),
        "star": (echoed(run(lambda pitch: play.bell(pitch, 0), "F5 C6 F6 A6", 0.055),
                        0.14, 0.25, 2), -1),
        "menu_move": (play.wood_block(), -10),
        "menu_select": (run(bar, "C5 F5", 0.07), -4),
    }


def calm() -> Score:
    score = Score(100, """Fmaj7 | Dm7 | Gm7 | C7 | Fmaj7 | Dm7 | Gm7 C7 | Fmaj7 |
        Bbmaj7 | Am7 D7 | Gm7 | C7""", room=1.3, swing=0.14)
    opening = """A4 C5 . E5 - C5 A4 . | F5 - D5 A4 - . . A4 | Bb4 D5 . F5 - D5 Bb4 . |
        E5 - C5 G4 - . . G4 | A4 C5 . E5 - C5 E5 G5 | A5 - F5 D5 - . D5 F5 |
        G5 F5 D5 Bb4 C5 - E5 G5 | F5 - - . . . . ."""
    bridge = """D5 - - F5 A5 - F5 D5 | E5 - C5 - F#5 - A5 - | G5 - - D5 Bb4 - D5 F5 |
        E5 - - - G4 . . ."""
    score.melody(play.marimba, opening + "| ." * 4, 0.6, pan=0.15)
    score.melody(play.flute, ". |" * 8 + bridge, 0.3, pan=0.15)
    score.backing(play.electric_piano, "x - - x - - . . | . x - - x - - .", "A3", 0.1, pan=-0.3)
    score.backing(play.round_bass, "0 - 2 - 0 - 1 2 | 0 - 1 - 0 - 2 -", "E2", 0.48, wet=0)
    score.drum(play.kick(), "x...o...", 0.25)
    score.drum(play.shaker(), "o.xoo.xo", 0.2, pan=0.45)
    score.drum(play.wood_block(), "..x...x. | ..x..o.o", 0.09, pan=-0.5, wet=0.4)
    return score


def win() -> Score:
    score = Score(150, "Bb C | F", room=1.3, loops=False)
    tune = "F4 Bb4 D5 F5 - D5 G4 C5 E5 G5 - E5 | A5 F5 C6 - - - . ."
    score.melody(play.marimba, tune, 0.6)
    score.melody(play.bell, ". | A5 F5 C6 - - - . .", 0.2, pan=0.4)
    score.backing(play.electric_piano, "x x | x - - .", "A3", 0.14, pan=-0.3)
    score.backing(play.round_bass, "0 0 | 0 - . .", "E2", 0.5, wet=0)
    score.drum(play.cymbal(), ". | x", 0.12)
    return score


def music() -> dict[str, Callable[[], Score]]:
    return {"music_calm": calm, "win": win}
