#!/usr/bin/env -S python3 -B
"""Writes the effects and the music as Ogg Vorbis, for which it needs oggenc."""

import math
import random
import struct
import subprocess
from collections.abc import Callable

from paint import ASSETS

RATE = 22050
Samples = list[float]
# Plays a MIDI note for some seconds.
Instrument = Callable[[float, float], Samples]
DORIAN, MAJOR, HARMONIC_MINOR = (0, 2, 3, 5, 7, 9, 10), (0, 2, 4, 5, 7, 9, 11), (0, 2, 3, 5, 7, 8, 11)
dice = random.Random(1)


def hertz(note: float) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def partials(note: float, seconds: float, mixture: dict[float, float], attack: float, decay: float, glide: float = 0) -> Samples:
    """Sines at those multiples of the note, of which the higher die sooner. It glides by so many semitones."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    for i in range(count):
        time = i / RATE
        phase += math.tau * hertz(note + glide * i / count) / RATE
        level = min(1, time / attack, (seconds - time) / min(0.08, seconds / 2))
        samples.append(level * sum(volume * math.sin(phase * ratio) * math.exp(-time * decay * math.sqrt(ratio))
                                   for ratio, volume in mixture.items()))
    return samples


def harp(note: float, seconds: float) -> Samples:
    return partials(note, seconds + 0.5, {1: 0.7, 2: 0.3, 3: 0.15, 4: 0.06}, 0.003, 4)


def chime(note: float, seconds: float) -> Samples:
    return partials(note, seconds + 0.7, {1: 0.7, 2.76: 0.16, 5.4: 0.05}, 0.002, 3.2)


def flute(note: float, seconds: float) -> Samples:
    return partials(note, seconds, {1: 0.75, 2: 0.16, 3: 0.07}, 0.05, 0.5)


def reed(note: float, seconds: float) -> Samples:
    return partials(note, seconds, {1: 0.5, 2: 0.3, 3: 0.24, 5: 0.12, 7: 0.05}, 0.012, 1.4)


def thump(note: float, seconds: float) -> Samples:
    return partials(note, seconds, {1: 1}, 0.002, 3 / seconds, -16)


def rush(seconds: float, start: float, end: float, swell: float = 0.02) -> Samples:
    """Noise through a low-pass filter that sweeps between two frequencies."""
    count, level, samples = int(seconds * RATE), 0.0, []
    for i in range(count):
        share = 1 - math.exp(-math.tau * (start + (end - start) * i / count) / RATE)
        level += (dice.uniform(-1, 1) - level) * share
        samples.append(level / math.sqrt(share) * 0.6 * min(i / count / swell, (1 - i / count) ** 2))
    return samples


def lay(track: Samples, seconds: float, volume: float, samples: Samples) -> None:
    """A tail wraps round, so a loop has no seam."""
    for i, sample in enumerate(samples, round(seconds * RATE)):
        track[i % len(track)] += volume * sample


def together(*parts: Samples, gap: float = 0) -> Samples:
    track = [0.0] * (max(len(part) + round(i * gap * RATE) for i, part in enumerate(parts)))
    for i, part in enumerate(parts):
        lay(track, i * gap, 1, part)
    return track


def write(name: str, samples: Samples, peak: float) -> None:
    gain = 32767 * peak / max(map(abs, samples))
    raw = struct.pack(f"<{len(samples)}h", *(round(gain * sample) for sample in samples))
    (ASSETS / name).parent.mkdir(exist_ok=True)
    options = f"--quiet --raw --raw-chan=1 --raw-rate={RATE} --quality=0 --serial=1".split()
    subprocess.run(["oggenc", *options, "-o", ASSETS / f"{name}.ogg", "-"], input=raw, check=True)


def tune(lead: Instrument, step: float, key: int, scale: tuple[int, ...], figure: str, chords: str, melody: str) -> Samples:
    """All are degrees of the scale. A bar has a chord, the figure played on it, and as many notes, holds or rests."""
    notes = "".join(melody.split())
    assert len(notes) == len(chords) * len(figure)
    track = [0.0] * round(len(notes) * step * RATE)

    def pitch(*degrees: str) -> int:
        octave, degree = divmod(sum(int(each, 16) - 1 for each in degrees), 7)
        return key + 12 * octave + scale[degree]

    for i, note in enumerate(notes):
        bar, beat = divmod(i, len(figure))
        if figure[beat] != ".":
            lay(track, i * step, 0.3, harp(pitch(chords[bar], figure[beat]) - 24, step))
        if beat == 0:
            lay(track, i * step, 0.25, flute(pitch(chords[bar]) - 24, step * len(figure)))
        if note not in ".-":
            sung = lead(pitch(note), step * (len(notes) - i - len(notes[i + 1 :].lstrip("-"))))
            lay(track, i * step, 0.42, sung)
            lay(track, (i + 3) * step, 0.1, sung)
    return track


def drums(step: float, pattern: str, bars: int) -> Samples:
    track = [0.0] * round(len(pattern) * bars * step * RATE)
    kit = {"B": thump(48, 0.25), "t": thump(58, 0.12), "s": rush(0.14, 5000, 2000), "h": [0.3 * x for x in rush(0.04, 9000, 9000)]}
    for i, drum in enumerate(pattern * bars):
        lay(track, i * step, 1, kit.get(drum, []))
    return track


def crackle() -> Samples:
    track = [0.0] * (2 * RATE)
    for i in range(16):
        lay(track, i / 8, 0.25, rush(0.6, 160, 120, 0.4))
        lay(track, dice.uniform(0, 2), dice.uniform(0.1, 0.6), rush(0.015, 6000, 3000))
    return track


def main() -> None:
    effects = {
        "swing": rush(0.16, 900, 5000, 0.4), "hit": together(thump(62, 0.12), rush(0.09, 4000, 800)),
        "clang": partials(91, 0.3, {1: 1, 1.41: 0.7, 2.3: 0.4}, 0.001, 14), "hurt": partials(64, 0.3, {1: 1, 2: 0.6, 3: 0.5}, 0.003, 6, -14),
        "vanish": together(rush(0.45, 3000, 300), partials(72, 0.4, {1: 0.5}, 0.01, 6, -24)),
        "smash": together(rush(0.2, 7000, 1500), thump(70, 0.06)), "kindle": together(rush(0.5, 300, 2500, 0.2), chime(81, 0.1)),
        "click": together(thump(74, 0.04), thump(66, 0.08), gap=0.05), "rumble": together(*(rush(0.25, 300, 150) for _ in range(5)), gap=0.09),
        "found": together(*(chime(note, 0.1) for note in (74, 78, 81, 86)), gap=0.1), "heal": together(harp(79, 0), harp(86, 0), gap=0.07),
        "bell": chime(76, 0.9), "rune": together(*(chime(note, 0.2) for note in (83, 88, 90, 95)), gap=0.05),
        "spit": partials(76, 0.2, {1: 1, 1.5: 0.4}, 0.02, 8, 9), "rattle": together(*(thump(84 + i % 2 * 3, 0.03) for i in range(6)), gap=0.05),
        "screech": together(partials(88, 0.8, {1: 1, 1.06: 0.9, 1.5: 0.4}, 0.08, 2, -9), rush(0.8, 2500, 900, 0.2)),
        "fall": partials(81, 0.6, {1: 1}, 0.02, 2, -26), "mew": partials(83, 0.35, {1: 1, 2: 0.5, 3: 0.3}, 0.1, 2, -4), "fire": crackle(),
    }
    for name, samples in effects.items():
        write(f"sounds/{name}", samples, 0.7)
    write("music/village", tune(flute, 0.25, 74, MAJOR, "158a85", "1415164514156451", """
        5--3-5 6--8-6 5--3-1 2----. 3--5-8 8--6-3 4-6-4- 2----.
        8--5-8 9--8-6 5-8-a- 9----. a--8-6 6-8-6- 5--2-7 8----."""), 0.6)
    write("music/dungeon", tune(chime, 0.3, 69, DORIAN, "1.5.8.5.", "117413751175", """
        ........ 5---4-5- 7---4--- 6---.... 8---7-5- 7---5-3- 4---2--- 5-------
        ....1-3- 5---8--- 9-7-4--- 5---...."""), 0.5)
    write("music/fight", drums(0.15, "B.h.t.hBB.h.s.ht", 12), 0.5)  # a layer, as long as the dungeon's piece and the clock's
    write("music/clock", tune(chime, 0.3, 76, HARMONIC_MINOR, "18581858", "114451645511", """
        5.5.3.1. 5.5.8--- 6.6.4.1. 6.8.6--- 7.5.2.5. 8.5.3--- 6.8.a.8. 6.4.8---
        9.7.5.4. 2.4.7--- 8.5.3.2. 1---...."""), 0.5)
    boss = tune(reed, 0.16, 69, HARMONIC_MINOR, "11811585", "1165116544116655", """
        1-.1-35- 8-7-8-5- 6-.6-86- 5---7--- 1-.1-35- 8-9-a-8- 6-8-6-3- 5-4-3-2-
        4-6-8-6- b---a-9- 8-5-3-5- 8------- a-8-6-8- a-b-a-8- 9-7-5-7- 9---7---""")
    lay(boss, 0, 0.45, drums(0.16, "BhshBBsh", 16))
    write("music/boss", boss, 0.65)


if __name__ == "__main__":
    main()
