#!/usr/bin/env python3
"""Writes the art that the short examples share, beside this script, and the template's."""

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


def disc(x: int, y: int) -> str:
    return "ffffff" if math.hypot(x - 23.5, y - 23.5) < 23.6 else ""


def cloud(x: int, y: int) -> str:
    puffs = ((8, 28, 6.6), (19, 23, 9.7), (31, 26, 7.7), (41, 30, 4.7))
    if y > 32 or all(math.hypot(x - cx, y - cy) > radius for cx, cy, radius in puffs):
        return ""
    return "ffffff" if y < 29 + math.sin(x / 3) else "dfe6f5"


def cactus(x: int, y: int) -> str:
    limbs = ((23.5, 12, 46, 3.6), (15.5, 22, 30, 2.4), (31.5, 17, 25, 2.4))
    for middle, top, bottom, radius in limbs:
        if math.hypot(x - middle, y - min(max(y, top), bottom)) < radius and y < 48:
            return "74c365" if x < middle - 1 else "2a6b4c" if x > middle + 1 else "3d8f52"
    return "3d8f52" if (15 < x < 22 and 28 < y < 33) or (25 < x < 32 and 23 < y < 28) else ""


def pine(x: int, y: int) -> str:
    for top, height, width in ((2, 15, 8), (10, 19, 12), (20, 22, 16)):
        share = (y - top) / height
        if 0 <= share < 1 and abs(x - 23.5) < 1 + share * width:
            is_snow = share < 0.72 + 0.1 * math.sin(x * 1.1)
            return (("f4faff", "b9cdf0") if is_snow else ("3d8f72", "2a5b5c"))[x > 25]
    return "6e4438" if 21 < x < 26 and 40 < y < 48 else ""


def toadstool(x: int, y: int) -> str:
    if y > 27:
        return ("e8c9b0" if x < 25 else "b8949a") if abs(x - 23.5) < 2.5 + (y - 27) / 9 and y < 48 else ""
    cap = ball((x - 23.5) / 17, (y - 25) / 15, "ff8fa0 e84a5f b02e52")
    spots = ((15, 20, 2.6), (24, 15, 2.2), (31, 22, 3), (22, 24, 1.5))
    return "fff4e0" if any(math.hypot(x - cx, y - cy) < radius for cx, cy, radius in spots) else cap


def tower(x: int, y: int) -> str:
    if not (3 < x < 44 and 0 < y < 14) and not (7 < x < 40 and 14 <= y < 72):
        return ""
    if y < 6 and (x - 4) // 8 % 2:
        return ""
    if math.hypot(x - 23.5, min(y - 58, 0)) < 7:
        return "6e4438" if x % 3 == 0 else "8a5a44"
    if math.hypot(x - 23.5, min(y - 27, 0)) < 3 and y < 35:
        return "fff4b0"
    column, row = (x + y // 5 * 4) % 8, y % 5
    inks = ("c9a9c4", "a58bb0", "7f6c99", "5c4f7a")
    return inks[min(3, (x < 32) + (x < 16) + (column == 7 or row == 4) + 2 * (y in (14, 15)))]


def flag(x: int, y: int) -> str:
    """It has room above and below to wave in."""
    if not 4 <= y < 20 or x > 25 + abs(y - 11.5) * 0.8:
        return ""
    return "ffc857" if y in (5, 18) or abs(x - 11) + abs(y - 11.5) < 4 else "e84a5f"


BUNNY = """
................
....ww....ww....
...wpw....wpw...
...wpw....wpw...
...wpw....wpw...
...wpww..wwpw...
....wwwwwwww....
...wwwwwwwwww...
..wwwwwwwwwwww..
..www#wwww#www..
..www#wwww#wwc..
..wppwwppwwppc..
...wwwwwwwwcc...
....ccwwwccc....
...wwwwwwwwwc...
..wwcwwwwwwcwc..
...cwwwwwwwcc...
....wwccccwc....
...www....wwc...
................
""".split()


def bunny(x: int, y: int) -> str:
    """White, to be tinted."""
    inks = {"w": "ffffff", "c": "d5cfe3", "p": "ffa8b8", "#": DARK}
    return inks.get(BUNNY[y][x], "") if 0 <= x < 16 and 0 <= y < len(BUNNY) else ""


# Gives the height at a point, in texels. A stone's colours and its normal map both come from this.
Relief = Callable[[int, int], float]


def cobbles(kind: int, x: int, y: int) -> float:
    """The kinds differ in where their stones are split."""
    x, y = x % 16, y % 16
    splits = ((0, 10), (5, 0), (9, 6))[kind]
    left, right = (0, 16) if not (split := splits[y // 8]) else (0, split) if x < split else (split, 16)
    across, down = min(x - left, right - x), min(y % 8, 8 - y % 8)
    return max(0, min(across, down, across + down - 1.5, 1.6))


def bricks(x: int, y: int) -> float:
    column = (x + y % 16 // 4 * 4) % 8
    return min(column, 8 - column, y % 4, 1) * (1.4 - y % 4 * 0.2)


def capstone(x: int, y: int) -> float:
    return min(x % 16, 16 - x % 16, y % 16, 16 - y % 16, 2) * 0.7


def stone(relief: Relief, inks: str, x: int, y: int) -> str:
    return inks.split()[0 if relief(x, y) == 0 else 1 + (noise(x // 2, y) < 12)]


def normals(relief: Relief, x: int, y: int) -> str:
    """Red is to the right, and green is up."""
    normal = (relief(x - 1, y) - relief(x + 1, y), relief(x, y + 1) - relief(x, y - 1), 3.5)
    return "".join(f"{round(127.5 + 127.5 * part / math.hypot(*normal)):02x}" for part in normal)


def torch(x: int, y: int) -> str:
    if y in (5, 6) and 4 < x < 11:
        return "e0902f" if y == 5 else "6e4438"
    return ("a8744f" if x == 7 else "6e4438") if x in (7, 8) and 6 < y < 14 else ""


def pillar(x: int, y: int) -> str:
    if y in (1, 2, 3, 4, 28, 29, 30) and 0 < x < 15:
        return "8f88ab" if y in (4, 30) else "d5cfe3"
    return ("c4bddb", "a59fc4", "7f78a3")[(x > 7) + (x % 3 == 1)] if 2 < x < 13 and 4 < y < 28 else ""


def chest(x: int, y: int) -> str:
    if not (0 < x < 15 and 2 < y < 15) or (y == 3 and x in (1, 14)):
        return ""
    if x in (7, 8) and 6 < y < 11:
        return "fff4b0"
    return DARK if y == 8 else "ffc857" if x in (2, 3, 12, 13) else "b8603c" if y < 8 else "8a4a3a"


def save_dungeon() -> None:
    stones: list[tuple[Relief, str]] = [(partial(cobbles, kind), "7a7088 b5adb8 a69eae") for kind in range(3)]
    stones += [(bricks, "5a4456 c9a99c b3928c"), (capstone, "241e36 383050 332b4a")]
    save("dungeon.png", 16, 16, [partial(stone, *kind) for kind in stones], 5)
    save("dungeon_normals.png", 16, 16, [partial(normals, relief) for relief, _ in stones], 5)
    save("torch.png", 16, 16, [outlined(torch)])
    save("pillar.png", 16, 32, [outlined(pillar)])
    save("chest.png", 16, 16, [outlined(chest)])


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
    save("disc.png", 48, 48, [disc])
    save("cloud.png", 48, 48, [cloud])
    for plant in (cactus, pine, toadstool):
        save(f"{plant.__name__}.png", 48, 48, [outlined(plant)])
    save("tower.png", 48, 72, [outlined(tower)])
    save("flag.png", 32, 24, [flag])
    save("bunny.png", 16, 20, [outlined(bunny)])
    save_dungeon()
    save_template()


if __name__ == "__main__":
    main()
