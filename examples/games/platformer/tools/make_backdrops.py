#!/usr/bin/env -S python3 -B
"""Writes each level's sky, its three parallax layers and its tree. The layers repeat every 320 pixels."""

import math
from functools import partial

from paint import THEMES, Painter, Theme, ball, dither, mix, noise, save

WIDTH, HEIGHT = 320, 180
HILLS, CAVES, PEAKS = THEMES


def wave(x: float, cycles: int, phase: float = 0) -> float:
    return math.sin(x * cycles * math.tau / WIDTH + phase)


def across(x: float, center: float) -> float:
    """How far right of the centre, the short way round."""
    return (x - center + WIDTH / 2) % WIDTH - WIDTH / 2


def layered(*painters: Painter) -> Painter:
    """The first is in front."""
    return lambda x, y: next((ink for paint in painters if (ink := paint(x, y))), "")


def sky(theme: Theme, sun: tuple[int, int, int], x: int, y: int) -> str:
    ink = dither(theme.sky.split(), y / 24, x, y)
    beyond = math.hypot(x - sun[0], y - sun[1]) - sun[2]
    if theme is CAVES:
        shaft = (x + y // 2) % 130
        return mix(ink, "70e4ff", 0.1 if 76 < shaft < 92 else 0.05 if 68 < shaft < 104 else 0)
    if theme is PEAKS and y < 56 and noise(x, y) == 0 and noise(y, x) < 45 - y // 2:
        return "ffe8f0"
    return "fff8d8" if beyond < 0 else mix(ink, "fff0c0", 0.4 if beyond < 4 else 0.16 if beyond < 12 else 0)


def clouds(inks: str, places: list[tuple[int, int, float]], x: int, y: int) -> str:
    for left, base, size in places:
        for along, radius in ((-22, 6), (-11, 10), (3, 14), (17, 9), (28, 5)):
            if y < base and math.hypot(across(x, left + along * size), y - base + 2) < radius * size:
                return inks.split()[y > base - 4 * size + 1.5 * wave(x, 26)]
    return ""


def mountains(inks: str, haze: str, summits: list[tuple[int, int]], x: int, y: int) -> str:
    """The inks are lit and shaded snow, then lit and shaded rock."""
    for center, top in summits:
        side = across(x, center)
        if y > top + abs(side) * 0.92 + 1.6 * wave(x, 19) + wave(x, 47):
            is_shaded = side < 4 * math.sin(y / 5) + (y - top) * 0.2 - 2
            is_rock = y > top + 20 + 4 * wave(x, 31) + 3 * wave(x, 13)
            ink = inks.split()[2 * is_rock + is_shaded]
            return dither([mix(ink, haze, share) for share in (0, 0.25, 0.5, 0.7)], (y - 84) / 16, x, y)
    return ""


def downs(inks: str, level: int, phase: float, x: int, y: int) -> str:
    depth = y - level - 9 * wave(x, 2, phase) - 4 * wave(x, 3, 2 * phase)
    return "" if depth < 0 else inks.split()[0] if depth < 2 else dither(inks.split()[1:], depth / 22, x, y)


def woods(inks: str, level: int, x: int, y: int) -> str:
    for row in (2, 1, 0):
        for tree in range(x // 20 - 1, x // 20 + 2):
            seed = noise(tree % 16, row)
            middle = level + row * 15 + seed % 9 + 6 * wave(tree * 20, 2)
            radius = 11 + seed % 5 + noise(x // 2, y // 2) / 70
            if ink := ball((x - tree * 20 - row * 7 - seed % 6) / radius, (y - middle) / radius, inks):
                return ink
    return inks.split()[2] if y > level + 8 else ""


def pines(inks: str, level: int, size: int, x: int, y: int) -> str:
    lit, shaded = inks.split()
    for tree in range(x // 16 - 1, x // 16 + 2):
        seed = noise(tree % 20, level)
        down = y - level + size - seed % 16 - 7 * wave(tree * 16, 2, level)
        side = x - tree * 16 - seed % 9
        if down > 0 and abs(side) < min(12, down * 0.2 + down % 6 * 0.5):
            return lit if side > 0 and down % 6 < 3 and down < size else shaded
    return shaded if y > level + 8 else ""


def cavern(inks: str, gap: int, seed: int, x: int, y: int) -> str:
    """Stalactites and stalagmites, which meet here and there as pillars."""

    def is_rock(column: int) -> bool:
        spike = max(0, wave(column, 3, seed)) ** 8 * 62 + max(0, wave(column, 11, seed + (y > 85))) ** 3 * 17
        return abs(y - 85) > gap - spike + 6 * wave(column, 2, seed) + 2 * wave(column, 29)

    return inks.split()[is_rock(x + 2)] if is_rock(x) else ""


def crystals(inks: str, level: int, x: int, y: int) -> str:
    for center in (30, 118, 170, 262):
        for lean, length in ((0.05, 34), (-0.5, 24), (0.55, 20)):
            up = level + center % 11 - y
            side = across(x, center) - lean * up
            if up > -30 and abs(side) < min(4, (length - up) * 0.7):
                return inks.split()[(side < 1.5) + (side < -1.5)]
    return ""


def trunk(theme: Theme, top: int, x: int, y: int) -> str:
    side = x - 31.5 - 1.5 * math.sin(y / 9)
    if y < top or abs(side) > 3.5 + max(0, y - 73) ** 2 / 10:
        return ""
    return theme.wood.split()[1 if side > 0 and y > top + 20 and noise(x, y // 4) > 18 else 2]


def oak(x: int, y: int) -> str:
    inks = HILLS.leaves.split()
    for cx, cy, radius in ((33, 40, 11), (15, 41, 12), (49, 39, 12), (20, 26, 13), (44, 25, 13), (32, 16, 14)):
        rough = noise((x + y // 2) // 3, y // 2) / 45
        if math.hypot(x - cx, y - cy) + rough < radius + 1:
            return inks[min(3, int((math.hypot(x - cx - 4, y - cy + 6) + 2 * rough) / radius * 2.1 + cy / 90))]
    return trunk(HILLS, 40, x, y)


def toadstool(x: int, y: int) -> str:
    inks = CAVES.leaves.split()
    reach = math.hypot((x - 31.5) / 25, (y - 46) / 20)
    if y <= 46 and reach < 1:
        spots = ((20, 38, 3), (33, 32, 3.5), (45, 39, 3), (31, 42, 2), (12, 43, 1.5))
        is_spot = any(math.hypot(x - cx, (y - cy) * 1.3) < radius for cx, cy, radius in spots)
        return inks[0] if is_spot else dither(inks[1:3], math.hypot(x - 37, y - 30) / 32, x, y)
    if 46 < y < 51 - abs(x - 31.5) / 6:
        return inks[3 - (x % 3 == 0)]
    glow = math.hypot(x - 31.5, (y - 40) * 1.15)
    return trunk(CAVES, 36, x, y) or (inks[1] + ("28" if glow < 27 else "12") if glow < 32 else "")


def fir(x: int, y: int) -> str:
    inks = PEAKS.leaves.split()
    side = x - 31.5
    for tier in range(5):
        down = y - 3 - tier * 11
        if down >= 0 and abs(side) < down * (0.5 + tier * 0.16) + 1 and down < 20 + 2 * math.sin(x * 1.1):
            if down < 14 + 2 * math.sin(x * 0.7 + tier) and (down > 11 or abs(side) > down * (0.2 + tier * 0.14)):
                return inks[0] if side > -2 else "c4b8ec"
            return inks[1 + (side < 4) + (side < -5 or down < 12)]
    return trunk(PEAKS, 54, x, y)


SCENES: dict[Theme, dict[str, Painter]] = {
    HILLS: {
        "sky": partial(sky, HILLS, (262, 30, 11)),
        "far": layered(
            partial(mountains, "ffffff c4dcf8 8cb4e4 749cd8", "c8eef2", [(150, 66), (40, 58), (235, 72), (96, 46)]),
            partial(clouds, "ffffff d4ecfa", [(30, 34, 0.8), (178, 50, 1.2), (290, 66, 0.7)]),
        ),
        "middle": layered(partial(downs, "b8e8b0 90d4a4 80c8a4", 114, 1), partial(downs, "c8ecd0 a4dcc4", 102, 4)),
        "near": partial(woods, "70c48c 54ac84 409478", 128),
        "tree": oak,
    },
    CAVES: {
        "sky": partial(sky, CAVES, (0, 0, 0)),
        "far": partial(cavern, "28588c 1c3864", 52, 1),
        "middle": layered(partial(cavern, "2c4480 182450", 62, 3), partial(crystals, "78dcf4 3c9cd4 2c64a8", 142)),
        "near": layered(partial(cavern, "302c6c 121434", 84, 5), partial(crystals, "d874d8 9444b4 602c8c", 166)),
        "tree": toadstool,
    },
    PEAKS: {
        "sky": partial(sky, PEAKS, (214, 76, 19)),
        "far": layered(
            partial(mountains, "ffd8d0 b890cc a0609c 74488c", "f4908c", [(140, 70), (20, 60), (270, 78), (78, 40)]),
            partial(clouds, "e87890 ffa890", [(170, 48, 0.7), (280, 62, 0.9), (30, 36, 0.5)]),
        ),
        "middle": partial(pines, "c47ca4 945c98", 126, 26),
        "near": partial(pines, "8870b4 54407c", 152, 40),
        "tree": fir,
    },
}

if __name__ == "__main__":
    for scene_theme, pictures in SCENES.items():
        for part, painter in pictures.items():
            size = (64, 80) if part == "tree" else (WIDTH, HEIGHT)
            save(f"{scene_theme.name}/{part}.png", *size, [painter])
