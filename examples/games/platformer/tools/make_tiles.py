#!/usr/bin/env -S python3 -B
"""Writes each level's tiles, and the Tiled tileset that gives them their shapes. All have the same layout."""

import math
from functools import partial

from paint import ASSETS, DARK, THEMES, Painter, Theme, ball, mix, noise, outlined, save

# Tiles 0 to 15 are blocks, numbered by which of their sides are open.
OPEN_TOP, OPEN_LEFT, OPEN_RIGHT, OPEN_BOTTOM = 1, 2, 4, 8
# The ground's height at each side of a cell. Those from 16 up are the cells under the slopes.
SLOPES = ((0, 16), (0, 8), (8, 16), (16, 32), (16, 24), (24, 32))
SLOPE, DEEP, LEDGE, SPIKES, SURFACE, LIQUID, PLANT, VINE, COUNT = 16, 22, 24, 27, 28, 32, 33, 39, 40
PEBBLES = ((3, 3, 3.6), (11, 5, 4.2), (5, 11, 4), (13, 13, 3))


def soil(theme: Theme, shade: float, x: int, y: int) -> str:
    """Stones in mortar, which sink into the dark as the shade grows."""
    inks = theme.soil.split()
    tone = 2
    for cx, cy, radius in PEBBLES:
        dx, dy = (x - cx + 8) % 16 - 8, (y - cy + 8) % 16 - 8
        if math.hypot(dx, dy * 1.2) < radius:
            tone = 0 if math.hypot(dx - 1, dy * 1.2 - 1.6) > radius else 1
    return mix(inks[tone], inks[4], min(0.84, round(shade * 5) / 5))


def ground(theme: Theme, depth: int, x: int, y: int) -> str:
    """So many pixels under the surface."""
    cover = theme.cover.split()
    fringe = (5, 6, 7, 6, 5, 4, 5, 7, 8, 7, 5, 5, 6, 5, 4, 4)[x]
    if depth <= fringe:
        return "" if depth < 0 else cover[0 if depth < 1 else 3 if depth == fringe else 1 + (depth > fringe - 3)]
    return theme.soil.split()[3] if depth == fringe + 1 else soil(theme, max(0, depth - 10) / 24, x, y)


def block(theme: Theme, sides: int, x: int, y: int) -> str:
    gaps = ((OPEN_LEFT, x), (OPEN_RIGHT, 15 - x), (OPEN_BOTTOM, 15 - y))
    edge = min((gap for side, gap in gaps if sides & side), default=99)
    if sides & OPEN_TOP and y < 7:
        return "" if edge + y < 2 else theme.cover.split()[3] if edge == 0 else ground(theme, y, x, y)
    if edge < 1:
        return theme.soil.split()[4]
    depth = y if sides & OPEN_TOP else y + 16
    return ground(theme, min(depth, 10 + 2 * edge), x, y)


def slope(theme: Theme, left: int, right: int, x: int, y: int) -> str:
    return ground(theme, math.floor(y - 15 + left + (right - left) * (x + 0.5) / 16), x, y)


def deep(theme: Theme, has_gem: bool, x: int, y: int) -> str:
    if has_gem and abs(x - 8) + abs(y - 8) < 3:
        return mix(theme.bloom.split()[(x > 7) + (y > 7)], theme.soil.split()[4], 0.45)
    return soil(theme, 1, x, y)


def ledge(theme: Theme, end: int, x: int, y: int) -> str:
    inks = theme.wood.split()
    inward = x if end < 0 else 15 - x if end > 0 else 99
    if y > 5 or inward == 0:
        return DARK if (y < 5 and inward == 0) or (y < 9 and 3 < inward < 13 - y) else ""
    return DARK if y == 5 else inks[2] if y == 4 or x % 8 == 7 else inks[y > 1]


def spikes(x: int, y: int) -> str:
    """Red at the tip, so that no plant or crystal is taken for them."""
    side = x % 5 - 2
    ink = "ff4860" if y < 12 else "e8e4f4" if side >= 0 else "a59fc4"
    return ink if 0 <= x < 15 and y > 7 + 3 * abs(side) else ""


def liquid(theme: Theme, frame: int, x: int, y: int) -> str:
    depth = y - round(5 + 1.2 * math.sin((x + 4 * frame) * math.tau / 16))
    inks = theme.liquid.split()
    if depth < 0:
        return inks[1] + f"{y * 12:02x}"
    return inks[0 if depth == 0 else 1 if depth < 3 or (y == 11 and (x - 4 * frame) % 16 < 4) else 2 + (depth > 8)]


def tuft(theme: Theme, seed: int, x: int, y: int) -> str:
    if theme.name == "peaks":
        return ball((x - 7.5) / (9 - 2 * seed), (y - 17) / 4.5, "ffffff ffffff f4e8ff")  # a snowdrift
    top = 11 + noise(x, seed) % 5
    return theme.cover.split()[y > top] if y >= top and noise(seed, x) < 55 else ""


def flowers(theme: Theme, x: int, y: int) -> str:
    for cx, cy in ((4, 8), (11, 11)):
        if (reach := abs(x - cx) + abs(y - cy)) < 3 and max(abs(x - cx), abs(y - cy)) < 2:
            return theme.bloom.split()[reach]
        if x == cx and y > cy:
            return theme.cover.split()[2]
    return ""


def shards(theme: Theme, x: int, y: int) -> str:
    for lean, length in ((0.0, 12), (-0.6, 8), (0.7, 7)):
        side = x - 7.5 - lean * (17 - y)
        if abs(side) < min(2, (length - 15 + y) * 0.7):
            return theme.bloom.split()[(side < 0.6) + (side < -0.6)]
    return ""


def bush(theme: Theme, x: int, y: int) -> str:
    return ball((x - 7.9 + noise(x, y) / 110) / 7.5, (y - 14) / 8, theme.leaves.split(maxsplit=1)[1])


def boulder(theme: Theme, x: int, y: int) -> str:
    return ball((x - 7.5) / 6, (y - 15) / 6, theme.soil)


def vine(theme: Theme, x: int, y: int) -> str:
    for column, length in ((3, 9), (8, 14), (13, 5)):
        if x == column + (y // 3) % 2 and y <= length:
            return theme.cover.split()[0 if y == length else 2 + y % 2]
    return ""


def painters(theme: Theme) -> list[Painter]:
    tiles: list[Painter] = [partial(block, theme, sides) for sides in range(16)]
    tiles += [partial(slope, theme, *heights) for heights in SLOPES]
    tiles += [partial(deep, theme, False), partial(deep, theme, True)]
    tiles += [*(partial(ledge, theme, end) for end in (-1, 0, 1)), outlined(spikes)]
    tiles += [*(partial(liquid, theme, frame) for frame in range(4)), lambda x, y: theme.liquid.split()[3]]
    tiles += [partial(tuft, theme, 1), partial(tuft, theme, 2), partial(bush, theme), partial(boulder, theme)]
    return [*tiles, partial(flowers, theme), partial(shards, theme), partial(vine, theme)]


def shape(left: int, right: int) -> str:
    corners = dict.fromkeys(("0,16", f"0,{16 - left}", f"16,{16 - right}", "16,16"))
    return f'<objectgroup><object id="1" x="0" y="0"><polygon points="{" ".join(corners)}"/></object></objectgroup>'


def tileset(theme: Theme) -> str:
    notes = {tile: shape(16, 16) for tile in range(LEDGE)}
    notes |= {SLOPE + i: shape(*heights) for i, heights in enumerate(SLOPES[:3])}
    one_way = '<properties><property name="one_way" type="bool" value="true"/></properties>'
    notes |= {LEDGE + i: one_way for i in range(3)}
    # Hazards are lower than they look, so that a near miss is a miss.
    frames = "".join(f'<frame tileid="{SURFACE + i}" duration="180"/>' for i in range(4))
    notes |= {SPIKES: shape(4, 4), SURFACE: f"{shape(6, 6)}<animation>{frames}</animation>", LIQUID: shape(16, 16)}
    tiles = "".join(f' <tile id="{tile}">{note}</tile>\n' for tile, note in notes.items())
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="{theme.name}" tilewidth="16" tileheight="16" tilecount="{COUNT}" columns="8">\n'
        f' <image source="tiles.png" width="128" height="{2 * COUNT}"/>\n{tiles}</tileset>\n'
    )


if __name__ == "__main__":
    for each in THEMES:
        save(f"{each.name}/tiles.png", 16, 16, painters(each), 8)
        (ASSETS / each.name / "tiles.tsx").write_text(tileset(each))
