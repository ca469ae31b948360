"""Brings sounds to an even loudness and writes them."""

import io
import math
import struct
import subprocess
import wave
from collections.abc import Sequence

from .score import Stereo, mono
from .synth import RATE, Signal, loudness

# In dB below full scale. Effects stand out over the music, and a few at once need no limiter.
EFFECT_LOUDNESS = -16
MUSIC_LOUDNESS = -23
KNEE, CEILING = 0.55, 0.85
LARGEST_OGG = 200_000  # Bytes.

Effect = tuple[Signal, float]  # With how many dB louder than usual it is meant to be.


def leveled(signal: Signal, decibels: float) -> Signal:
    """Peaks above the knee bend toward the ceiling."""
    gain, room = 10 ** (decibels / 20), CEILING - KNEE
    return [sample if abs(sample) < KNEE
            else math.copysign(KNEE + room * math.tanh((abs(sample) - KNEE) / room), sample)
            for sample in (each * gain for each in signal)]


def wav(channels: Sequence[Signal]) -> bytes:
    samples = [round(32767 * sample) for frame in zip(*channels) for sample in frame]
    out = io.BytesIO()
    with wave.open(out, "wb") as file:
        file.setnchannels(len(channels))
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    return out.getvalue()


def effect_file(effect: Effect) -> bytes:
    signal, emphasis = effect
    return wav([leveled(signal, EFFECT_LOUDNESS + emphasis - loudness(signal, 0.1))])


def music_file(music: Stereo, is_jingle: bool) -> bytes:
    """Ogg Vorbis, at the best quality that fits. The fixed serial number makes it repeat."""
    heard = loudness(mono(music), 1) - 4 if is_jingle else loudness(mono(music))
    source = wav([leveled(channel, MUSIC_LOUDNESS - heard) for channel in music])
    for quality in ("4", "3", "2", "1", "0"):
        ogg = subprocess.run(["oggenc", "--quiet", "--serial=1", f"--quality={quality}", "-"],
                             input=source, stdout=subprocess.PIPE, check=True).stdout
        if len(ogg) < LARGEST_OGG:
            return ogg
    raise ValueError(f"the tune is too long for {LARGEST_OGG} bytes")
