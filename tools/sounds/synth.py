"""Oscillators, envelopes and filters. A signal is a list of samples; times are in seconds."""

import functools
import math
import random
from collections.abc import Callable, Iterable
from operator import add, mul

RATE = 32000
HIGHEST_PARTIAL = 13000  # Hz; far enough below half the rate that vibrato cannot fold it back.
TABLE_SIZE = 4096

Signal = list[float]
Curve = Callable[[float], float]  # From the time since the start.
Wave = Callable[[int], float]  # From a harmonic's number to its strength.


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def key_of(note: str) -> int:
    """The MIDI number of a note such as "C4", "F#5" or "Bb2"."""
    shift = note.count("#") - note.count("b")
    return "C.D.EF.G.A.B".index(note[0]) + shift + 12 * (int(note[-1]) + 1)


def hertz(note: str | int) -> float:
    return float(440 * 2 ** (((key_of(note) if isinstance(note, str) else note) - 69) / 12))


def sine(harmonic: int) -> float:
    return float(harmonic == 1)


def triangle(harmonic: int) -> float:
    return math.sin(harmonic * math.pi / 2) / harmonic ** 2


def square(harmonic: int) -> float:
    return harmonic % 2 / harmonic


def pulse(harmonic: int) -> float:
    return math.sin(harmonic * math.pi / 4) / harmonic


def saw(harmonic: int) -> float:
    return 0.7 / harmonic


@functools.cache
def table(wave: Wave, harmonics: int) -> Signal:
    parts = [(number * math.tau / TABLE_SIZE, wave(number)) for number in range(1, harmonics + 1)]
    parts = [(turn, strength) for turn, strength in parts if abs(strength) > 1e-9]
    return [sum(strength * math.sin(turn * at) for turn, strength in parts)
            for at in range(TABLE_SIZE + 1)]


def sampled(curve: Curve | float, count: int) -> Signal:
    return [curve(at / RATE) for at in range(count)] if callable(curve) else [curve] * count


def tone(wave: Wave, pitch: Curve | float, seconds: float) -> Signal:
    """It has only the harmonics that fit at its highest pitch, so that none aliases."""
    pitches = sampled(pitch, frames(seconds))
    fitting = HIGHEST_PARTIAL / max(pitches)
    cycle = table(wave, next(n for n in (48, 32, 24, 16, 12, 9, 7, 5, 3, 2, 1) if n <= fitting))
    out, phase = [], 0.0
    for each in pitches:
        whole = int(phase)
        out.append(cycle[whole] + (cycle[whole + 1] - cycle[whole]) * (phase - whole))
        phase = (phase + each * TABLE_SIZE / RATE) % TABLE_SIZE
    return out


def glide(start: float, end: float, seconds: float) -> Curve:
    """By equal ratios, as the ear hears it. Then it stays."""
    return lambda time: float(start * (end / start) ** min(time / seconds, 1))


def wobbly(pitch: Curve | float, depth: float, rate: float, swell: float = 1e-6) -> Curve:
    """Vibrato that takes `swell` to reach its `depth`, which is a share of the pitch."""
    return lambda time: (pitch(time) if callable(pitch) else pitch) * (
        1 + depth * min(time / swell, 1) * math.sin(math.tau * rate * time))


def noise(seconds: float, seed: int = 1) -> Signal:
    dice = random.Random(seed)
    return [dice.random() * 2 - 1 for _ in range(frames(seconds))]


def struck(pitch: float, modes: Iterable[tuple[float, float, float]], seconds: float) -> Signal:
    """A body that rings: each mode is a multiple of the pitch, a strength and a decay time."""
    out = [0.0] * frames(seconds)
    for ratio, strength, decay in modes:
        if pitch * ratio > HIGHEST_PARTIAL:
            continue
        turn, loss = math.tau * pitch * ratio / RATE, -1 / (decay * RATE)
        add_into(out, [math.sin(turn * at) * math.exp(loss * at)
                       for at in range(min(len(out), frames(decay * 8)))], 0, strength)
    return shaped(out, attack=0.001, release=min(0.08, seconds / 3))


def shaped(signal: Signal, attack: float = 0.003, decay: float = math.inf, sustain: float = 0,
           release: float = 0.02) -> Signal:
    """Rises, falls toward `sustain` by a factor of e in each `decay`, and ends in silence."""
    loss = -1 / (decay * RATE)
    out = [sample * (sustain + (1 - sustain) * math.exp(loss * at))
           for at, sample in enumerate(signal)]
    for at in range(min(frames(attack), len(out))):
        out[at] *= at / frames(attack)
    for at in range(min(frames(release), len(out))):
        out[-1 - at] *= (at / frames(release)) ** 2
    return out


def filtered(signal: Signal, kind: str, cutoff: Curve | float, resonance: float = 0.7) -> Signal:
    """Lets the "low" side, the "band" or the "high" side of the cutoff pass."""
    damping, first, second, out = 1 / resonance, 0.0, 0.0, []
    of_input, of_band, of_low = {"low": (0, 0.0, 1), "band": (0, damping, 0),
                                 "high": (1, -damping, -1)}[kind]
    for sample, frequency in zip(signal, sampled(cutoff, len(signal))):
        gain = math.tan(math.pi * min(frequency, HIGHEST_PARTIAL) / RATE)
        band = (first + gain * (sample - second)) / (1 + gain * (gain + damping))
        low = second + gain * band
        first, second = 2 * band - first, 2 * low - second
        out.append(of_input * sample + of_band * band + of_low * low)
    return out


def hiss(kind: str, cutoff: Curve | float, decay: float, resonance: float = 0.7,
         seed: int = 1) -> Signal:
    """A burst of filtered noise."""
    return shaped(filtered(noise(decay * 6, seed), kind, cutoff, resonance), 0.001, decay,
                  release=decay)


def blip(wave: Wave, pitch: Curve | float, decay: float) -> Signal:
    return shaped(tone(wave, pitch, decay * 5), 0.002, decay, release=decay)


def scaled(signal: Signal, gain: float) -> Signal:
    return [sample * gain for sample in signal]


def driven(signal: Signal, amount: float) -> Signal:
    """Rounds off the peaks, which gives a low sound overtones that small speakers can play."""
    return [math.tanh(sample * amount) for sample in signal]


def add_into(out: Signal, signal: Signal, start: int, gain: float) -> None:
    end = start + len(signal)
    out.extend([0.0] * (end - len(out)))
    out[start:end] = map(add, out[start:end], scaled(signal, gain))


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is a start, a gain and a signal."""
    out: Signal = []
    for start, gain, signal in parts:
        add_into(out, signal, frames(start), gain)
    return out


def run(voice: Callable[[float], Signal], notes: str, gap: float) -> Signal:
    """One note after another."""
    return mix(*((index * gap, 1, voice(hertz(note))) for index, note in enumerate(notes.split())))


def echoed(signal: Signal, delay: float, feedback: float, repeats: int = 3) -> Signal:
    return mix(*((delay * index, feedback ** index, signal) for index in range(repeats + 1)))


def reverberation(signal: Signal, seconds: float, side: int) -> Signal:
    """What a room adds to it, for one ear. It dies away by 60 dB in `seconds`."""
    wet = [0.0] * len(signal)
    for delay in (853, 1009, 1171, 1327, 1499):
        delay += 23 * side
        loss = 0.001 ** (delay / RATE / seconds) / 2
        line = [0.0] * (delay + 1)
        for start in range(0, len(signal), delay):
            line += [new + loss * (old + older) for new, old, older in zip(
                signal[start:start + delay], line[start + 1:], line[start:start + delay])]
        wet = list(map(add, wet, line[1:]))
    for delay in (347 + 11 * side, 113):
        line = [0.0] * delay
        for start in range(0, len(wet), delay):
            line += [new + 0.6 * old for new, old in zip(wet[start:start + delay], line[start:])]
        wet = [old - 0.6 * new for old, new in zip(line, line[delay:])]
    return scaled(wet, 0.3)


def loudness(signal: Signal, window: float | None = None) -> float:
    """In dB, of the loudest window or of all. The ear hardly counts deep bass, so nor does this."""
    heard = filtered(signal, "high", 120, 0.5)
    size = frames(window) if window else len(heard)
    pieces = (heard[start:start + size] for start in range(0, len(heard), max(size // 4, 1)))
    return 10 * math.log10(max(sum(map(mul, piece, piece)) for piece in pieces) / size)
