"""The sounds of projects/top-down: dark synthesizers and hard drums."""

from collections.abc import Callable

from . import instruments as play
from .files import Effect
from .score import Score
from .synth import (Signal, blip, driven, echoed, filtered, glide, hertz, hiss, mix, pulse, run,
                    saw, shaped, sine, square, tone, triangle, wobbly)


def boom(decay: float) -> Signal:
    return driven(mix((0, 2.2, hiss("low", glide(4200, 220, decay * 3), decay, 1.1)),
                      (0, 0.9, blip(sine, glide(170, 45, decay * 2), decay))), 1.5)


def laser() -> Signal:
    beam = mix((0, 0.7, tone(saw, wobbly(glide(1900, 310, 0.3), 0.05, 70), 0.45)),
               (0, 0.5, tone(square, glide(960, 150, 0.3), 0.45)))
    beam = shaped(filtered(beam, "low", glide(7000, 900, 0.4), 2), 0.003, 0.17, release=0.12)
    return echoed(mix((0, 1, beam), (0, 0.6, hiss("band", 5000, 0.03))), 0.07, 0.25, 2)


def alarm() -> Signal:
    def horn(held: float) -> Callable[[float], Signal]:
        return lambda pitch: play.brass(pitch, held)

    return echoed(mix((0, 1, run(horn(0.1), "E3 B3 E4", 0)),
                      (0.17, 1, run(horn(0.1), "E3 B3 E4", 0)),
                      (0.34, 1, run(horn(0.42), "B3 F#4 B4", 0)), (0.34, 0.7, boom(0.09))),
                  0.2, 0.2, 2)


def effects() -> dict[str, Effect]:
    zap = filtered(blip(pulse, glide(1300, 210, 0.08), 0.032), "low", 4200)
    groan = filtered(blip(saw, wobbly(glide(380, 90, 0.25), 0.15, 34), 0.1), "low", 2200, 1.6)
    return {
        "shot": (mix((0, 1, zap), (0, 0.6, hiss("band", 2600, 0.012))), -5),
        "laser": (laser(), 0),
        "hit": (mix((0, 1, hiss("band", glide(2600, 900, 0.04), 0.018, 1.3)),
                    (0, 0.6, blip(triangle, glide(460, 170, 0.04), 0.022))), -6),
        "enemy_death": (mix((0, 1, boom(0.08)),
                            (0, 0.3, blip(square, glide(520, 70, 0.2), 0.07))), -1),
        "hurt": (mix((0, 1.2, groan), (0, 0.6, boom(0.04))), 2),
        "pickup": (echoed(run(lambda pitch: blip(triangle, pitch, 0.045), "E5 B5 E6 G#6", 0.05),
                          0.11, 0.3, 2), -2),
        "wave_start": (alarm(), 0),
        "menu_move": (filtered(blip(pulse, hertz("E5"), 0.016), "low", 3000), -9),
        "menu_select": (echoed(run(lambda pitch: play.pluck(pitch, 0.12), "E5 B5", 0.06),
                               0.1, 0.25, 2), -4),
    }


def title() -> Score:
    score = Score(96, "Am | F | C | G | Am | F | Dm | E", room=2.2)
    score.melody(play.brass, """E4 - - A4 B4 - C5 - | C5 - - - A4 - - . | G4 - - C5 D5 - E5 - |
        D5 - - - B4 - - . | E4 - - A4 B4 - C5 E5 | F5 - - E5 C5 - A4 - |
        D5 - - E5 F5 - E5 D5 | B4 - - - G#4 - - .""", 0.42, echo=0.28)
    score.backing(play.pluck, "0 2 3 2 4 2 3 2 0 2 3 2 5 4 3 2", "E3", 0.15, pan=0.4)
    score.backing(play.pad, "x", "G3", 0.13, pan=-0.2)
    score.backing(play.saw_bass, "0 0 0 0 0 0 0 0", "C2", 0.42, wet=0)
    score.drum(play.kick(), "x...x... | x...x..o", 0.5)
    score.drum(play.snare(), "..x...x.", 0.3, wet=0.7)
    score.drum(play.hat(), "oxoxoxox", 0.11, pan=-0.3)
    return score


def battle() -> Score:
    score = Score(150, "Em | Em | C | D | Em | Em | C | B | Am | Em | C | G | Am | Em | C | B",
                  room=1.1)
    riff = """E4 - . E4 G4 - B4 - | A4 G4 . F#4 G4 - E4 . | E4 - . E4 G4 - C5 - |
        B4 A4 . F#4 A4 - D4 . | E4 - . E4 G4 - B4 - | E5 D5 . B4 D5 - B4 . |
        C5 - B4 G4 E4 - G4 A4 | B4 - - - D#5 - F#5 -"""
    soaring = """E5 - - - - C5 D5 E5 | G5 - - F#5 E5 - B4 - | C5 - - E5 G5 - E5 C5 |
        D5 - - - B4 - - . | E5 - - - - C5 E5 A5 | G5 - - F#5 E5 - G5 - |
        E5 - G5 - E5 D5 C5 - | B4 - D#5 - F#5 - . ."""
    score.melody(play.brass, f"{riff} | {soaring}", 0.46, echo=0.22)
    score.melody(play.chip, ". |" * 8 + soaring, 0.16, pan=-0.4, shift=-12)
    score.backing(play.pluck, "3 0 2 3 0 2 4 2 3 0 2 3 0 2 5 4", "E3", 0.14, pan=0.45)
    score.backing(play.pad, "x", "G3", 0.09, pan=-0.3)
    score.backing(play.saw_bass, "0 - 0 0 3 - 0 0 0 - 0 0 3 - 0 3", "B1", 0.52, wet=0)
    score.drum(play.kick(), "xxxx", 0.6)
    score.drum(play.snare(), "..x...x. |" * 7 + "....x...xoxoxxxx", 0.45, wet=0.3)
    score.drum(play.hat(), "o.xoo.xoo.xoo.xo", 0.17, pan=-0.3)
    score.drum(play.cymbal(), "x" + "| ." * 7, 0.17, pan=0.3)
    return score


def game_over() -> Score:
    score = Score(108, "Am B | Em", room=1.8, loops=False)
    score.melody(play.brass, "E5 - C5 A4 B4 - F#4 D#4 | E4 - - .", 0.5, echo=0.2)
    score.backing(play.pad, "x x | x - - .", "E3", 0.18)
    score.backing(play.saw_bass, "0 0 | 0 - - .", "E2", 0.5, wet=0)
    score.drum(boom(0.15), "o | x", 0.35, wet=0.4)
    return score


def victory() -> Score:
    score = Score(138, "C D | E", room=1.6, loops=False)
    tune = "G4 - C5 E5 - G5 A4 - D5 F#5 - A5 | G#5 - - ."
    score.melody(play.brass, tune, 0.5, echo=0.2)
    score.backing(play.brass, "x x | x - - .", "G3", 0.17)
    score.backing(play.bell, ". | 0 1 2 3 4 5 6 - - - - -", "E4", 0.14, pan=0.4)
    score.backing(play.saw_bass, "0 0 0 0 | 0 - - .", "C2", 0.5, wet=0)
    score.drum(play.kick(), "xxxx | x", 0.5)
    score.drum(play.snare(), "...x..oooxxx | .", 0.35, wet=0.3)
    score.drum(play.cymbal(), ". | x", 0.25)
    return score


def music() -> dict[str, Callable[[], Score]]:
    return {"music_title": title, "music_battle": battle, "game_over": game_over,
            "victory": victory}
