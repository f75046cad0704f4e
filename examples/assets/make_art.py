#!/usr/bin/env python3
"""Writes the tiles, props and fox sheet that the short examples share, beside this script, and the template's art."""

import math
import struct
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from make_hero import INKS, PICTURE, chunk

# Gives the ink at a point: RRGGBB, RRGGBBAA, or "" for none.
Painter = Callable[[int, int], str]

DARK = "2b1b36"
FOX = PICTURE.split()
FOX_LEGS_ROW = 18
FOX_TAIL_COLUMN = 16


def save(name: str, width: int, height: int, cells: list[Painter], columns: int = 1) -> None:
    lines = bytearray()
    for first in range(0, len(cells), columns):
        for y in range(height):
            inks = (cell(x, y) for cell in cells[first : first + columns] for x in range(width))
            lines += b"\0" + b"".join(bytes.fromhex((ink or "00000000").ljust(8, "f")) for ink in inks)
    header = struct.pack(">IIBBBBB", width * columns, height * len(cells) // columns, 8, 6, 0, 0, 0)
    body = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(lines, 9)) + chunk(b"IEND", b"")
    (Path(__file__).parent / name).write_bytes(b"\x89PNG\r\n\x1a\n" + body)


def noise(x: int, y: int) -> int:
    return zlib.crc32(f"{x * x * 31 + y},{y * y * 17 + x}".encode()) % 100


def outlined(paint: Painter) -> Painter:
    def with_outline(x: int, y: int) -> str:
        touches = paint(x - 1, y) or paint(x + 1, y) or paint(x, y - 1) or paint(x, y + 1)
        return paint(x, y) or (DARK if touches else "")

    return with_outline


def ball(x: float, y: float, inks: str) -> str:
    """A unit disc in three inks, lit from the upper left."""
    if math.hypot(x, y) > 1:
        return ""
    from_light = math.hypot(x + 0.35, y + 0.45)
    return inks.split()[(from_light > 0.42) + (from_light > 1.1)]


def grass(x: int, y: int) -> str:
    return "74c365" if noise(x, y // 2) < 4 else "5aab55"


def flowers(x: int, y: int) -> str:
    distance = min(abs(x - 4) + abs(y - 5), abs(x - 11) + abs(y - 11))
    return {0: "ffc857", 1: "fff4e0"}.get(distance, grass(x, y))


def dirt(x: int, y: int) -> str:
    return {0: "a8744f", 1: "6e4438"}.get(noise(x // 2, y // 2) // 7, "8a5a44")


def turf(x: int, y: int) -> str:
    edge = 4 + noise(x // 2, 0) % 3
    return "9be564" if y < 2 else "5aab55" if y < edge else "6e4438" if y == edge else dirt(x, y)


def slope(left: int, right: int, x: int, y: int) -> str:
    """Turf that is so many pixels high at each side. Over 16, it is the cell under a slope."""
    depth = math.floor(y + 1 - 16 + left + (right - left) * (x + 0.5) / 16)
    return "" if depth < 0 else turf(x, depth) if depth < 7 else dirt(x, y)


def ledge(x: int, y: int) -> str:
    if y > 5:
        return ""
    return DARK if y == 5 else "6e4438" if x == 15 or (x in (2, 12) and y == 2) else "e0a868" if y < 2 else "a8744f"


def wall(x: int, y: int) -> str:
    column, row = (x + y // 8 * 8) % 16, y % 8
    return "4a4063" if column == 15 or row == 7 else "a59fc4" if column == 0 or row == 0 else "7f78a3"


def floor(x: int, y: int) -> str:
    return "352b4a" if 15 in (x, y) else "453c5e" if noise(x // 2, y) < 7 else "3d3354"


def plate(pressed: bool, x: int, y: int) -> str:
    if not (0 < x < 15 and (3 if pressed else 1) <= y < 15):
        return ""
    return ("5aab55" if y == 14 else "9be564") if pressed else "b02e52" if y > 11 else "e84a5f"


def gate(x: int, y: int) -> str:
    return "ffc857" if x % 4 == 1 else "e0902f" if x % 4 == 2 or y in (3, 4, 11, 12) else ""


def spring(x: int, y: int) -> str:
    if y in (8, 9, 10) and 0 < x < 15:
        return "ff8fa0" if y == 8 else "e84a5f"
    return ("dff6ff" if y % 2 else "7f78a3") if y > 10 and 3 < x + y % 2 < 13 else ""


def bush(x: int, y: int) -> str:
    return ball((x - 7.9 + noise(x, y) / 120) / 7.2, (y - 7.5) / 7, "74c365 3d8f52 2a6b4c")


def mirror(x: int, y: int) -> str:
    """The lower right half of the cell."""
    return "" if x + y < 15 else "ffffff" if x + y < 17 else "3f8fd6" if 15 in (x, y) else "9fdcf5"


def orb(x: int, y: int) -> str:
    return ball((x - 7.5) / 8, (y - 7.5) / 8, "ffffff 9fdcf5 3f8fd6")


def water(frame: int, x: int, y: int) -> str:
    surface = round(4 + 1.2 * math.sin((x + 4 * frame) * math.tau / 16))
    return "" if y < surface else "dff6ff" if y == surface else "3f8fd6"


def coin(frame: int, x: int, y: int) -> str:
    return ball((x - 7.5) / (5, 3.6, 1.2, 3.6)[frame], (y - 7.5) / 5, "fff4b0 ffc857 e0902f")


def crate(x: int, y: int) -> str:
    if not (0 < x < 15 and 0 < y < 15):
        return ""
    return "e0a868" if min(x, y, 15 - x, 15 - y) < 3 or abs(x - y) < 2 else "a8744f" if x % 3 else "8a5a44"


def sign(x: int, y: int) -> str:
    if 2 <= y <= 8 and 2 <= x <= 14 - abs(y - 5):
        return "8a5a44" if y == 5 and 3 < x < 11 else "e0a868"
    return "8a5a44" if 6 <= x <= 7 and y > 8 else ""


def tuft(x: int, y: int) -> str:
    blades = {3: 12, 5: 9, 7: 11, 10: 13, 12: 11}
    return ("9be564" if y < 13 else "5aab55") if y >= blades.get(x, 16) else ""


def slime(x: int, y: int) -> str:
    if x in (5, 10) and y in (9, 10):
        return DARK
    return ball((x - 7.5) / 7, (y - 11) / 7.5, "c9f7ff 5bc0eb 3f8fd6") if y < 15 else ""


def mushroom(x: int, y: int) -> str:
    if y > 8:
        return "e8c9b0" if 5 < x < 10 and y < 15 else ""
    cap = ball((x - 7.5) / 7, (y - 8) / 7, "ff8fa0 e84a5f b02e52")
    return "fff4e0" if cap and (x // 2, y // 2) in ((2, 3), (4, 1), (5, 3)) else cap


def gem(x: int, y: int) -> str:
    if abs(x - 7.5) / 6 + abs(y - 7.5) / 7.5 > 1:
        return ""
    return ("f0e0ff", "b79ced", "7d5fc7")[(x > 7) + (y > 7)]


def tree(x: int, y: int) -> str:
    for cx, cy, radius in ((9, 22, 8), (22, 22, 8), (15.5, 13, 12)):
        if leaf := ball((x - cx + noise(x, y) / 150) / radius, (y - cy) / radius, "74c365 3d8f52 2a6b4c"):
            return leaf
    return ("8a5a44" if x < 16 else "6e4438") if 13 <= x <= 18 and 20 < y < 39 else ""


def hills(x: int, y: int) -> str:
    """Grey, to be tinted. It repeats every 192 pixels."""
    angle = x * math.tau / 192
    ridge = 26 + 14 * math.sin(angle) + 7 * math.sin(2 * angle + 1) + 2 * math.sin(5 * angle)
    return "" if y < ridge else "ffffff" if y < ridge + 3 else "ececec"


def glow(x: int, y: int) -> str:
    return f"ffffff{round(255 * max(0, 1 - math.hypot(x - 15.5, y - 15.5) / 16) ** 2):02x}"


def fox_part(column: int, row: int, columns: range, rows: range) -> str:
    return INKS[FOX[row][column]] if column in columns and row in rows and FOX[row][column] != "." else ""


def fox(crouch: int, wag: int, stride: int, x: int, y: int) -> str:
    """The hero, posed by shifting its parts. It stands on the cell's lower edge, and faces right."""
    column, row = 20 - x, y - 3
    body_row = row - crouch - (wag if column >= FOX_TAIL_COLUMN and row > 4 else 0)
    body = fox_part(column, body_row, range(len(FOX[0])), range(FOX_LEGS_ROW + 1))
    legs = range(FOX_LEGS_ROW, len(FOX))
    leg = fox_part(column + stride, row, range(4, 8), legs) or fox_part(column - stride, row, range(8, 13), legs)
    if body_row == FOX_LEGS_ROW:
        return leg or (body and DARK)
    return body or leg


def enlarged(paint: Painter, scale: int) -> Painter:
    return lambda x, y: paint(x // scale, y // scale)


def meadow(x: int, y: int) -> str:
    """A clearing in a ring of bushes, in whole cells of 16."""
    column, row = (x + 3) // 16, y // 16
    ground = flowers if noise(column, row) < 12 else grass
    is_edge = column in (0, 16) or row in (0, 9)
    return (is_edge and outlined(bush)((x + 3) % 16, y % 16)) or ground((x + 3) % 16, y % 16)


def save_template() -> None:
    save("../template/assets/hero.png", 24 * 3, 24 * 3, [enlarged(partial(fox, 0, 0, 0), 3)])
    save("../template/assets/coin.png", 16 * 3, 16 * 3, [enlarged(outlined(partial(coin, 0)), 3)])
    save("../template/assets/meadow.png", 800, 480, [enlarged(meadow, 3)])


def main() -> None:
    tiles: list[Painter] = [grass, flowers, turf, dirt]
    tiles += [partial(water, frame) for frame in range(4)]
    tiles += [outlined(partial(coin, frame)) for frame in range(4)]
    tiles += [outlined(crate), outlined(sign), tuft, lambda x, y: "3f8fd6"]
    tiles += [partial(slope, *heights) for heights in ((0, 16), (0, 8), (8, 16), (16, 32), (16, 24))]
    tiles += [ledge, wall, floor]
    tiles += [outlined(partial(plate, False)), outlined(partial(plate, True)), gate, outlined(spring)]
    tiles += [outlined(bush), mirror, orb, lambda x, y: "d9bf84" if noise(x // 3, y) < 12 else "c4a56b"]
    save("tiles.png", 16, 16, tiles, 4)
    save("props.png", 16, 16, [outlined(prop) for prop in (slime, mushroom, gem, crate)], 4)
    idle = [(0, 0, 0), (0, -1, 0), (1, -1, 0), (1, 0, 0)]
    run = [(0, -1, 2), (1, 0, 0), (0, -2, -1), (1, -1, 0)]
    jump = [(2, 0, 1), (0, 2, 0), (0, 0, 1), (0, -3, 2)]
    save("fox.png", 24, 24, [partial(fox, *pose) for pose in idle + run + jump], 4)
    save("tree.png", 32, 40, [outlined(tree)])
    save("hills.png", 192, 160, [hills])
    save("glow.png", 32, 32, [glow])
    save_template()


if __name__ == "__main__":
    main()
