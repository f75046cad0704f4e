#!/usr/bin/env python3
"""Synthesises all of Swarm's sound into assets/, as 8-bit mono at a low rate, which keeps the files small."""

import math
import random
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 11025
Samples = list[float]
Voice = Callable[[float], float]  # from a phase, in cycles
HISS = random.Random(1)


def sine(phase: float) -> float:
    return math.sin(math.tau * phase)


def bell(phase: float) -> float:
    return 0.75 * sine(phase) + 0.25 * sine(3 * phase)


def triangle(phase: float) -> float:
    return 4 * abs((phase + 0.75) % 1 - 0.5) - 1


def crunch(phase: float) -> float:
    return 0.6 * triangle(phase) + HISS.uniform(-0.4, 0.4)


def tone(voice: Voice, note: float, seconds: float, slide: float = 0, volume: float = 0.8) -> Samples:
    """A MIDI note that slides by some semitones as it dies away."""
    count, phase = round(seconds * RATE), 0.0
    samples = []
    for i in range(count):
        phase += 440 * 2 ** ((note + slide * i / count - 69) / 12) / RATE
        samples.append(voice(phase) * volume * min(i / 30, 1) * (1 - i / count) ** 1.5)
    return samples


def mixed(seconds: float, parts: list[tuple[float, Samples]]) -> Samples:
    """Each part at its time. What runs past the end comes round to the start, so that a loop has no seam."""
    samples = [0.0] * round(seconds * RATE)
    for start, part in parts:
        for i, sample in enumerate(part, round(start * RATE)):
            samples[i % len(samples)] += sample
    return samples


def arpeggio(notes: list[int], gap: float) -> Samples:
    parts = [(i * gap, tone(bell, note, 3 * gap, volume=0.5)) for i, note in enumerate(notes)]
    return mixed((len(notes) + 2) * gap, parts)


def music() -> Samples:
    """Four bars in D minor."""
    step = 0.125
    chords = ((62, 65, 69, 74), (58, 62, 65, 70), (55, 62, 67, 70), (57, 61, 64, 69))
    parts = []
    for i in range(64):
        chord = chords[i // 16]
        parts.append((i * step, tone(bell, chord[(0, 2, 1, 3, 2, 1, 3, 2)[i % 8]], 2 * step, volume=0.17)))
        if i % 8 in (0, 3, 6):
            parts.append((i * step, tone(triangle, chord[0] - 12, 3 * step, volume=0.35)))
        if i % 4 == 0:
            parts.append((i * step, tone(crunch if i % 8 else sine, 52, 0.09, slide=-18, volume=0.3)))
    return mixed(64 * step, parts)


def save(name: str, samples: Samples) -> None:
    with wave.open(str(Path(__file__).parent / "assets" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(bytes(round(128 + 127 * max(-1, min(sample, 1))) for sample in samples))


def main() -> None:
    save("shoot", tone(triangle, 84, 0.09, slide=-14))
    save("hit", tone(crunch, 60, 0.05, slide=-8))
    save("pop", tone(sine, 62, 0.1, slide=14))
    save("gem", arpeggio([88, 93], 0.035))
    save("heal", arpeggio([74, 78, 81], 0.06))
    save("hurt", tone(crunch, 50, 0.3, slide=-16))
    save("select", tone(bell, 81, 0.08))
    save("level", arpeggio([69, 74, 78, 81, 86], 0.075))
    save("over", arpeggio([69, 65, 62, 61, 50], 0.18))
    save("music", music())


if __name__ == "__main__":
    main()
