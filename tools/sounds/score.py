"""A tune in four-four time, written bar by bar.

Bars are parted by "|", and the words of a bar share it equally. "-" holds the word before it, and
"." is a rest. A part that is shorter than the tune repeats.
"""

import functools
import math
from collections.abc import Iterator
from operator import add

from .instruments import Instrument
from .synth import Signal, add_into, frames, hertz, key_of, reverberation

Stereo = tuple[Signal, Signal]

CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10),
          "maj7": (0, 4, 7, 11)}
DRUM_STROKES = {"x": 1.0, "o": 0.5}


def chord_keys(name: str, lowest: int) -> list[int]:
    """Upward from its root, which is the first at or above `lowest`, over three octaves."""
    size = 2 if name[1:2] in ("#", "b") else 1
    root = lowest + (key_of(name[:size] + "0") - lowest) % 12
    return [root + 12 * octave + step for octave in range(3) for step in CHORDS[name[size:]]]


@functools.cache
def note(instrument: Instrument, key: int, held: float) -> Signal:
    return instrument(hertz(key), held)


class Score:
    """`swing` delays every second eighth by that share of a beat. A jingle does not loop."""

    def __init__(self, tempo: float, chords: str, room: float = 1.2, swing: float = 0,
                 loops: bool = True) -> None:
        self.chords = [bar.split() for bar in chords.split("|")]
        self.beat, self.room, self.swing, self.loops = 60 / tempo, room, swing, loops
        self.length = frames(4 * len(self.chords) * self.beat)
        self.dry: Stereo = ([], [])
        self.send: Signal = []

    def time(self, bars: float) -> float:
        beats = 4 * bars
        return (beats + self.swing * (1 - abs(2 * (beats % 1) - 1))) * self.beat

    def words(self, part: str) -> Iterator[tuple[str, float, float]]:
        """Each with its start and its end, in bars."""
        bars = [bar.split() for bar in part.split("|")]
        if len(self.chords) % len(bars) or any(48 % len(bar) for bar in bars):
            raise ValueError(f"this does not fit the tune's bars: {part}")
        slots = [(word, number + index / len(bar))
                 for number, bar in enumerate(bars * (len(self.chords) // len(bars)))
                 for index, word in enumerate(bar) if word != "-"] + [(".", len(self.chords))]
        return ((word, start, end) for (word, start), (_, end) in zip(slots, slots[1:])
                if word != ".")

    def put(self, signal: Signal, seconds: float, gain: float, pan: float, wet: float) -> None:
        angle = (pan + 1) * math.pi / 4
        add_into(self.dry[0], signal, frames(seconds), gain * math.cos(angle))
        add_into(self.dry[1], signal, frames(seconds), gain * math.sin(angle))
        if wet:
            add_into(self.send, signal, frames(seconds), gain * wet)

    def sound_of(self, instrument: Instrument, key: int, start: float, end: float) -> Signal:
        return note(instrument, key, round(0.92 * (self.time(end) - self.time(start)), 3))

    def melody(self, instrument: Instrument, part: str, gain: float, pan: float = 0,
               shift: int = 0, echo: float = 0) -> None:
        """Its words are notes, played `shift` semitones higher."""
        for word, start, end in self.words(part):
            sound = self.sound_of(instrument, key_of(word) + shift, start, end)
            stress = 1 if 4 * start % 1 == 0 else 0.85
            self.put(sound, self.time(start), gain * stress, pan, 0.3)
            for repeat in (1, 2) if echo else ():
                self.put(sound, self.time(start) + repeat * 0.75 * self.beat,
                         gain * echo ** repeat, 0.7 * (-1) ** repeat, 0)

    def backing(self, instrument: Instrument, part: str, lowest: str, gain: float, pan: float = 0,
                wet: float = 0.3) -> None:
        """A digit is that note of the bar's chord; "x" is all of it, within one octave."""
        floor = key_of(lowest)
        for word, start, end in self.words(part):
            bar = self.chords[int(start)]
            keys = chord_keys(bar[int(start % 1 * len(bar))], floor)
            keys = (sorted({floor + (key - floor) % 12 for key in keys}) if word == "x"
                    else [keys[int(word)]])
            for index, key in enumerate(keys):
                self.put(self.sound_of(instrument, key, start, end),
                         self.time(start) + 0.006 * index, gain,
                         pan + 0.25 * (index - (len(keys) - 1) / 2), wet)

    def drum(self, sound: Signal, part: str, gain: float, pan: float = 0, wet: float = 0) -> None:
        """Each letter is a word: "x" is a stroke and "o" a soft one."""
        for word, start, _ in self.words(" ".join(part)):
            self.put(sound, self.time(start), gain * DRUM_STROKES[word], pan, wet)

    def folded(self, signal: Signal) -> Signal:
        """What rings on past the end sounds over the beginning, so the loop has no seam."""
        out = [0.0] * self.length
        for start in range(0, len(signal), self.length):
            add_into(out, signal[start:start + self.length], 0, 1)
        return out

    def channel(self, side: int) -> Signal:
        out = reverberation(self.send + [0.0] * frames(self.room), self.room, side)
        add_into(out, self.dry[side], 0, 1)
        return self.folded(out) if self.loops else out

    def mixed(self) -> Stereo:
        left, right = self.channel(0), self.channel(1)
        while not self.loops and abs(left[-1]) + abs(right[-1]) < 2e-4:
            del left[-1], right[-1]
        return left, right


def mono(sound: Stereo) -> Signal:
    return [sample / 2 for sample in map(add, *sound)]
