#!/usr/bin/env -S python3 -B
"""Writes the effects as 8-bit WAV, and each level's tune as Ogg Vorbis, for which it needs oggenc."""

import math
import struct
import subprocess
import wave
from collections.abc import Callable

from paint import ASSETS, noise

RATE = 16000
# Gives the level at a phase, which counts cycles.
Voice = Callable[[float], float]


def pulse(phase: float) -> float:
    return sum(math.sin(math.tau * phase * harmonic) / harmonic for harmonic in (1, 2, 3)) * 0.6


def bell(phase: float) -> float:
    return 0.8 * math.sin(math.tau * phase) + 0.2 * math.sin(4 * math.tau * phase)


def triangle(phase: float) -> float:
    return 4 * abs(phase % 1 - 0.5) - 1


def hiss(phase: float) -> float:
    return noise(int(phase * 8), 0) / 50 - 1


def tone(voice: Voice, note: float, seconds: float, slide: float = 0) -> list[float]:
    """A MIDI note that dies away, and slides by so many semitones meanwhile."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    for i in range(count):
        phase += 440 * 2 ** ((note + slide * i / count - 69) / 12) / RATE
        samples.append(voice(phase) * min(1, i / 40) * (1 - i / count) ** 1.5)
    return samples


def run(voice: Voice, notes: list[int], seconds: float) -> list[float]:
    return [sample for note in notes for sample in tone(voice, note, seconds * (3 if note == notes[-1] else 1))]


def write_effect(name: str, samples: list[float]) -> None:
    (ASSETS / "sounds").mkdir(exist_ok=True)
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(bytes(round(128 + 100 * sample) for sample in samples))


def write_tune(level: str, voice: Voice, beat: float, key: int, scale: list[int], chords: str, melody: str) -> None:
    """Chords and melody are degrees of the scale: a chord to a bar, and eight notes or rests."""
    notes = melody.replace(" ", "")
    track = [0.0] * int(len(notes) * beat * RATE)

    def pitch(degree: int) -> int:
        return key + 12 * (degree // 7) + scale[degree % 7]

    def play(step: int, volume: float, samples: list[float]) -> None:
        start = int(step * beat * RATE)
        for i, sample in enumerate(samples):
            track[(start + i) % len(track)] += volume * sample  # a tail wraps round, so the loop has no seam

    for step, note in enumerate(notes):
        root = int(chords[step // 8]) - 1
        play(step, 0.08, tone(bell, pitch(root + (0, 2, 4, 2)[step % 4]) - 12, 2 * beat))
        if step % 2 == 0:
            play(step, 0.26, tone(triangle, pitch(root + step % 4 * 2) - 24, 2 * beat))
        if step % 4 == 2:
            play(step, 0.04, tone(hiss, 80, 0.05))
        if note != ".":
            sung = tone(voice, pitch(int(note) - 1), 2.5 * beat)
            play(step, 0.26, sung)
            play(step + 3, 0.06, sung)
    raw = struct.pack(f"<{len(track)}h", *(round(30000 * sample) for sample in track))
    options = f"--quiet --raw --raw-chan=1 --raw-rate={RATE} --quality=-1 --serial=1".split()
    subprocess.run(["oggenc", *options, "-o", ASSETS / level / "music.ogg", "-"], input=raw, check=True)


def main() -> None:
    write_effect("jump", tone(pulse, 60, 0.14, 14))
    write_effect("coin", run(bell, [88, 93], 0.06))
    write_effect("stomp", tone(pulse, 57, 0.06, -14) + tone(triangle, 62, 0.12, 16))
    write_effect("spring", tone(triangle, 48, 0.3, 32))
    write_effect("hurt", tone(hiss, 60, 0.08) + tone(pulse, 67, 0.35, -26))
    write_effect("checkpoint", run(bell, [72, 76, 79, 84], 0.07))
    write_effect("door", run(pulse, [67, 72, 74, 79], 0.07))
    major, minor = [0, 2, 4, 5, 7, 9, 11], [0, 2, 3, 5, 7, 8, 10]
    write_tune("hills", pulse, 0.2, 72, major, "14156451",
               "3.535.8. 6.468.6. 5.313.56 5.2...2. 3.668.6. 4.689.8. 7.5.2.57 8...1...")
    write_tune("caves", bell, 0.27, 69, minor, "11641675",
               "5...3.1. 2.3.5... 6...8.6. 4..6.4.. 5...8.9. 8.6.3... 4.7.9.7. 5...2...")
    write_tune("peaks", triangle, 0.22, 74, minor, "16371647",
               "1.5.5.43 3.6.8... 7.5.3.57 4...2... 1.5.8.78 8.6.3.6. 6.4.1.46 7.4.2...")


if __name__ == "__main__":
    main()
