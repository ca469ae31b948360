"""The sounds of projects/platformer: bright, round and a little like an old console."""

from collections.abc import Callable

from . import instruments as play
from .files import Effect
from .score import Score
from .synth import (Signal, blip, driven, echoed, filtered, glide, hertz, hiss, mix, pulse, run,
                    shaped, sine, square, tone, triangle, wobbly)


def leap(start: float, end: float, seconds: float) -> Signal:
    voice = filtered(tone(pulse, glide(start, end, seconds * 0.75), seconds), "low", 2800)
    return shaped(voice, 0.004, seconds * 0.6, release=seconds / 3)


def ping(pitch: float, decay: float = 0.06) -> Signal:
    return mix((0, 0.5, filtered(blip(square, pitch, decay), "low", 5000)),
               (0, 0.6, blip(sine, pitch, decay * 1.3)))


def effects() -> dict[str, Effect]:
    thud = driven(blip(sine, glide(190, 75, 0.05), 0.03), 2)
    yelp = filtered(blip(square, wobbly(glide(620, 140, 0.3), 0.12, 28), 0.11), "low", 2600)
    fanfare = mix((0, 1, run(lambda pitch: play.chip(pitch, 0.09), "G4 C5 E5 G5 E5 G5", 0.095)),
                  (0.57, 0.55, run(lambda pitch: shaped(play.chip(pitch, 0.8), decay=0.45),
                                   "E5 G5 C6", 0)),
                  (0.57, 0.3, run(ping, "C6 E6 G6 C7", 0.06)))
    return {
        "jump": (leap(270, 680, 0.17), -3),
        "wall_jump": (mix((0, 0.9, hiss("band", 1800, 0.015)), (0.01, 1, leap(380, 950, 0.15))),
                      -3),
        "land": (mix((0, 1, thud), (0, 0.7, hiss("low", glide(1800, 400, 0.06), 0.025))), -9),
        "coin": (mix((0, 0.8, ping(hertz("G5"), 0.03)), (0.05, 0.8, ping(hertz("D6"), 0.03)),
                     (0.1, 1, ping(hertz("G6"), 0.08))), -3),
        "stomp": (mix((0, 1, thud), (0, 0.8, hiss("band", glide(2400, 500, 0.07), 0.03)),
                      (0.05, 0.7, blip(triangle, glide(330, 900, 0.08), 0.04))), 0),
        "hurt": (mix((0, 1, yelp), (0, 0.9, hiss("band", 1300, 0.04))), 1),
        "checkpoint": (echoed(run(lambda pitch: play.bell(pitch, 0), "C5 G5 C6 E6", 0.075),
                              0.16, 0.25, 2), 0),
        "spring": (mix((0, 1, blip(triangle, wobbly(glide(150, 620, 0.22), 0.16, 21), 0.13)),
                       (0, 0.4, thud)), 0),
        "crumble": (mix((0, 0.8, thud), *((0.05 * step, 1 - step / 6, hiss("band", pitch, 0.025))
                                          for step, pitch in enumerate((900, 600, 750, 450)))), -5),
        "shatter": (mix((0, 0.7, hiss("band", 5200, 0.03)),
                        (0, 0.6, run(lambda pitch: ping(pitch, 0.03), "E7 B6 G7 C#7", 0.035))), -5),
        "goal": (echoed(fanfare, 0.19, 0.2, 2), 1),
        "menu_move": (blip(triangle, hertz("G5"), 0.02), -8),
        "menu_select": (run(lambda pitch: ping(pitch, 0.045), "G5 C6", 0.065), -4),
    }


def title() -> Score:
    score = Score(112, "G | Em | C | D | G | Em | Am D | G | C | Bm Em | Am | D", room=1.5)
    tune = """D5 - G5 - B5 - A5 G5 | E5 - G5 - B4 - - . | C5 - E5 G5 A5 - G5 E5 |
        D5 - - - . A4 B4 C5 | D5 - G5 - B5 - A5 G5 | E5 - G5 - B5 - - . |
        C6 - B5 A5 F#5 - G5 A5 | G5 - - - . G5 A5 B5 | C6 - - G5 E5 - G5 C6 |
        B5 - - F#5 G5 - E5 G5 | A5 - E5 - C5 - E5 G5 | F#5 - - - A5 - . ."""
    score.melody(play.flute, tune, 0.5, echo=0.18)
    score.melody(play.bell, tune, 0.08, pan=0.4, shift=12)
    score.backing(play.pluck, "0 2 3 4 3 2 3 2", "E3", 0.22, pan=-0.4)
    score.backing(play.pad, "x x", "G3", 0.1, pan=0.2)
    score.backing(play.round_bass, "0 - - 0 0 - 2 -", "E2", 0.5, wet=0)
    score.drum(play.kick(), "x..ox...", 0.42)
    score.drum(play.snare(), "..x...x. | ..x...x. | ..x...x. | ....x.......x.oo", 0.25, wet=0.3)
    score.drum(play.shaker(), "oxoxoxox", 0.22, pan=0.4)
    return score


def level() -> Score:
    score = Score(144, "C | F | C | G | C | F | Dm G | C | F | G | Em | Am | Dm | Em | F | G",
                  room=0.9, swing=0.08)
    call = """E5 G5 . C6 . G5 E5 G5 | A5 - F5 A5 - C6 A5 . | G5 - E5 C5 . E5 G5 E5 |
        D5 - - G4 B4 D5 F5 . | E5 G5 . C6 . G5 E5 G5 | A5 - F5 A5 - C6 D6 . |
        F5 A5 D6 C6 B5 G5 A5 B5 | C6 - G5 - C5 - . ."""
    answer = """A5 - - C6 - - A5 F5 | B5 - - D6 - - B5 G5 | G5 - E5 G5 B5 - G5 B5 |
        C6 - B5 A5 E5 - - . | F5 - D5 F5 A5 - . F5 | G5 - E5 G5 B5 - . G5 |
        A5 - C6 - F5 A5 C6 A5 | B5 - D6 - G5 . F5 D5"""
    score.melody(play.chip, call + "| ." * 8, 0.36, shift=-12, echo=0.15)
    score.melody(play.marimba, call + "| ." * 8, 0.26, pan=0.3)
    score.melody(play.flute, ". |" * 8 + answer, 0.42, echo=0.18)
    score.backing(play.pluck, ". x . x . x . x", "G3", 0.14, pan=-0.35)
    score.backing(play.marimba, ". |" * 8 + "|".join(["0 1 2 3 2 1 2 1"] * 8), "C4", 0.17, pan=0.5)
    score.backing(play.round_bass, "0 . 2 . 0 0 2 . | 0 . 2 . 3 . 2 1", "E2", 0.62, wet=0)
    score.drum(play.kick(), "x...x... | x...xo..", 0.48)
    score.drum(play.snare(), "..x...x. |" * 7 + "....x...o.x.xoxx", 0.36, wet=0.2)
    score.drum(play.hat(), "oxoxoxox", 0.16, pan=0.3)
    score.drum(play.cymbal(), "x" + "| ." * 7, 0.12, pan=-0.3)
    return score


def cave() -> Score:
    score = Score(84, "Dm | Bb | Gm | A | Dm | F | Gm | A", room=2.8)
    score.melody(play.bell, """A4 - D5 - E5 F5 - - | F5 - - E5 D5 - . . | G4 - Bb4 - D5 E5 - D5 |
        C#5 - - - A4 - . . | A4 - D5 - E5 F5 - G5 | A5 - - G5 F5 - C5 - |
        Bb4 - D5 - G5 - F5 D5 | E5 - - - C#5 - . .""", 0.45, echo=0.28)
    score.backing(play.pad, "x", "F3", 0.13)
    score.backing(play.marimba, "0 2 3 . 4 . 3 2", "D3", 0.17, pan=-0.4)
    score.backing(play.round_bass, "0 - - - - 0 2 -", "D2", 0.45, wet=0)
    score.drum(play.kick(), "x..o....", 0.33, wet=0.2)
    score.drum(play.wood_block(), "....x... | ....x..o", 0.1, pan=0.3, wet=1)
    score.drum(play.drip(), "......x. | . | ...o.... | .....x.o", 0.12, pan=0.7, wet=1.5)
    return score


def ruins() -> Score:
    score = Score(120, "D | E | D | E | Bm | G | Em | A", room=2)
    tune = """A4 D5 F#5 A5 - - F#5 A5 | B5 - G#5 - E5 - - . | A4 D5 F#5 A5 - - B5 C#6 |
        B5 - - - - . G#5 E5 | F#5 - B5 - D6 - C#6 B5 | B5 - G5 - D5 - G5 A5 |
        B5 - - G5 E5 - F#5 G5 | A5 - - - E5 - C#5 ."""
    score.melody(play.flute, tune, 0.48, echo=0.25)
    score.backing(play.pluck, "0 1 2 3 4 3 2 1", "A3", 0.2, pan=-0.4)
    score.backing(play.pad, "x", "F#3", 0.12, pan=0.3)
    score.backing(play.round_bass, "0 - - 0 - - 2 -", "D2", 0.52, wet=0)
    score.drum(play.kick(), "x..x..o.", 0.42)
    score.drum(play.snare(), "....x... | ....x..o", 0.24, wet=0.5)
    score.drum(play.shaker(), "xooxooxo", 0.2, pan=0.4)
    return score


def ending() -> Score:
    score = Score(132, "C | F G | Ab Bb | C", room=1.6, loops=False)
    tune = """G4 C5 E5 G5 - E5 G5 - | A5 - F5 A5 B5 - G5 B5 |
        C6 - - C6 Ab5 C6 D6 - - D6 Bb5 D6 | E6 - - ."""
    score.melody(play.chip, tune, 0.36, shift=-12)
    score.melody(play.bell, tune, 0.25, pan=0.3)
    score.backing(play.brass, "x - . x | x x | x x | x - - .", "G3", 0.14)
    score.backing(play.round_bass, "0 2 0 2 | 0 0 0 0 | 0 0 | 0 - - .", "E2", 0.55, wet=0)
    score.drum(play.kick(), "xx | xx | xx | x", 0.45)
    score.drum(play.snare(), ".x.x | .x.x | x..oooxooxxx | .", 0.3, wet=0.3)
    score.drum(play.cymbal(), "o | . | . | x", 0.25)
    return score


def music() -> dict[str, Callable[[], Score]]:
    return {"music_title": title, "music_level": level, "music_cave": cave,
            "music_ruins": ruins, "ending": ending}
