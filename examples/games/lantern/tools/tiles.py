"""Paints each cell of a level from what is around it, and gathers the different pictures into a tileset."""

import math
import struct
import zlib
from collections.abc import Callable

from paint import ASSETS, chunk, mix, noise, rgba

SIZE, COLUMNS = 16, 16
# Gives the ground so many cells right of and below the one that is being painted.
Around = Callable[[int, int], str]


def depth_in(kinds: str, around: Around, x: int, y: int) -> float:
    """How far a point is from the nearest neighbour that is of none of those kinds."""
    return min((math.hypot((0, SIZE - 1 - x, x)[right], (0, SIZE - 1 - y, y)[down])
                for right in (-1, 0, 1) for down in (-1, 0, 1) if around(right, down) not in kinds), default=SIZE)


def grass(variant: int, x: int, y: int) -> str:
    if variant >= 14 and (petal := min(abs(x - 4) + abs(y - 5), abs(x - 11) + abs(y - 11))) < 2:
        return ("fff6e4", "f098b0")[variant % 2] if petal else "ffd257"
    speck = noise(x + variant % 4 * SIZE, y // 2)
    return "74bc60" if speck < 4 else "4c9450" if speck < 8 else "5aa656"


def outdoors(around: Around, variant: int, x: int, y: int) -> str:
    kind = around(0, 0)
    depth = depth_in(kind, around, x, y) - noise(x // 2, y // 2) % 2
    if kind == "," and depth >= 1:
        pebble = noise(x // 2 + variant % 3 * SIZE, y)
        return "a88058" if depth < 2 or pebble < 4 else "e0c490" if pebble < 9 else "cca874"
    if kind == "~" and depth >= 0:
        if depth < 2 or (around(0, -1) != "~" and y < 5):
            return "7a5a40"
        return "a8e0f0" if depth < 3 or noise(x // 4 + variant % 3 * 4, y) < 3 else "4888c8"
    if kind == "#" and depth >= 1:
        leaf = math.hypot((x + y // 8 * 4) % 8 - 3, y % 8 - 2) + noise(x, y) / 60
        return "1c3c3c" if depth < 2 or leaf > 5.5 else "3c8050" if leaf < 2.6 else "2a6048"
    if kind == "f" and (5 <= x < 9 and 2 <= y < 14 or y in (5, 6, 10)):
        return "6c4434" if x == 8 or y in (6, 13) else "d8b078"
    return grass(variant if kind == "." else 0, x, y)


def indoors(stone: str, around: Around, variant: int, x: int, y: int) -> str:
    def tone(light: float) -> str:
        return mix(stone, "fff0d8", light) if light > 0 else mix(stone, "100c20", -light)

    if around(0, 0) == ":":
        return tone(-0.5 - y / 22 - (x % 8 == 0) * 0.1) if around(0, -1) != ":" and y < 9 else "080610"
    if around(0, 0) == "#" and around(0, 1) != "#":
        column = x + y // 4 % 2 * 4
        if y < 2:
            return tone(0.3 - y * 0.25)
        if variant % 5 == 0 and noise(x // 2, y // 2) < 60 - 5 * y:
            return "487858"
        return tone(-0.65 if y % 4 == 3 or column % 8 == 7 else -0.15 - y / 70 - noise(column // 8 + variant % 2, y // 4) / 600)
    if around(0, 0) == "#":
        depth = depth_in("#", lambda right, down: "#" if around(right, down) == around(right, down + 1) == "#" else ".", x, y)
        return tone(0.25) if depth < 1 else tone(-0.2) if depth < 3 else tone(-0.7) if depth < 4 else "100c20"
    slab = 8 if variant % 4 == 0 else SIZE
    is_crack = variant == 7 and abs(x - 3 - y * 0.6 - noise(0, y // 2) % 2) < 0.6
    light = -0.35 if slab - 1 in (x % slab, y % slab) or is_crack else 0.1 if 0 in (x % slab, y % slab) else variant % 3 * -0.04
    light -= 0.1 * (noise(x + variant % 3, y) < 5) + 0.25 * (around(0, -1) == "#" and y < 3)
    return tone(light)


class Tileset:
    def __init__(self) -> None:
        self.numbers: dict[tuple[bytes, ...], int] = {}

    def number_for(self, stone: str, around: Around, variant: int) -> int:
        """With no colour of stone, the cell is out of doors."""
        rows = tuple(b"".join(rgba(indoors(stone, around, variant, x, y) if stone else outdoors(around, variant, x, y))
                              for x in range(SIZE)) for y in range(SIZE))
        return self.numbers.setdefault(rows, len(self.numbers))

    def rows(self) -> int:
        return -(-len(self.numbers) // COLUMNS)

    def save(self) -> None:
        tiles = list(self.numbers)
        lines = b"".join(b"\0" + b"".join(tile[y] for tile in tiles[first : first + COLUMNS]).ljust(4 * SIZE * COLUMNS, b"\0")
                         for first in range(0, len(tiles), COLUMNS) for y in range(SIZE))
        header = struct.pack(">IIBBBBB", SIZE * COLUMNS, SIZE * self.rows(), 8, 6, 0, 0, 0)
        body = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(lines, 9)) + chunk(b"IEND", b"")
        (ASSETS / "tiles.png").write_bytes(b"\x89PNG\r\n\x1a\n" + body)
