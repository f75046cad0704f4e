#!/usr/bin/env python3
"""Composes the sound example's three loops, of four bars at 96 beats a minute, and encodes them with oggenc."""

import math
import random
import struct
import subprocess
from pathlib import Path

RATE = 22050
BEAT = 60 / 96
FRAMES = round(16 * BEAT * RATE)
Samples = list[float]
CHORDS = [(48, 55, 64, 67), (45, 52, 60, 64), (41, 48, 57, 64), (43, 50, 59, 62)]  # C, A minor, F and G, as MIDI notes


def hertz(note: float) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def add(track: Samples, beat: float, sound: Samples, volume: float) -> None:
    """What rings past the end goes round to the start, so the loop has no seam."""
    start = round(beat * BEAT * RATE)
    for i, sample in enumerate(sound):
        track[(start + i) % FRAMES] += volume * sample


def note_of(note: float, seconds: float, attack: float, brightness: float) -> Samples:
    """A note whose overtones die away sooner than it does."""
    samples = []
    for i in range(round(seconds * RATE)):
        t = i / RATE
        phase = math.tau * hertz(note) * t
        wave = math.sin(phase + brightness * math.exp(-5 * t) * math.sin(2 * phase))
        samples.append(wave * min(t / attack, 1) * (1 - t / seconds) ** 2)
    return samples


def garden() -> Samples:
    track = [0.0] * FRAMES
    for bar, chord in enumerate(CHORDS):
        add(track, 4 * bar, note_of(chord[0], 3, 0.02, 0.6), 0.22)
        for step, index in enumerate((1, 2, 3, 2, 1, 3, 2)):
            add(track, 4 * bar + (step + 1) / 2, note_of(chord[index], 1.2, 0.005, 1.1), 0.12)
    return track


def cave() -> Samples:
    track = [0.0] * FRAMES
    for bar, chord in enumerate((CHORDS[1], CHORDS[1], CHORDS[2], (40, 47, 55, 59))):
        for note in chord[:3]:
            add(track, 4 * bar, note_of(note, 5, 1.2, 0), 0.18)
        add(track, 4 * bar + 2.5, note_of(chord[3] + 24, 0.3, 0.002, 0.4), 0.1)
    return track


def drums() -> Samples:
    track = [0.0] * FRAMES
    hiss = random.Random(1)
    thump = [math.sin(90 * (1 - math.exp(-i / 3000)) + i / 90) * (1 - i / 5000) ** 2 for i in range(5000)]
    for step in range(32):
        shake = [hiss.uniform(-1, 1) * min(i / 150, 1) * (1 - i / 1500) ** 3 for i in range(1500)]
        add(track, step / 2, shake, 0.22 if step % 4 == 2 else 0.07)
        if step % 8 in (0, 3, 4):
            add(track, step / 2, thump, 0.4)
    return track


for compose in (garden, cave, drums):
    pcm = struct.pack(f"<{FRAMES}h", *(round(32767 * sample) for sample in compose()))
    path = Path(__file__).with_name(f"{compose.__name__}.ogg")
    subprocess.run(["oggenc", "-Q", "-s1", "-q1", "-r", "-C1", f"-R{RATE}", "-o", path, "-"], input=pcm, check=True)
