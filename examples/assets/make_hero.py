#!/usr/bin/env python3
"""Writes hero.png, a fox in a scarf, beside this script."""

import struct
import zlib
from pathlib import Path

SCALE = 3
INKS = {
    ".": "00000000",
    "#": "2b1b36ff",
    "o": "f58a3cff",
    "l": "ffb35cff",
    "d": "c85a32ff",
    "w": "fff4e0ff",
    "c": "e8c9b0ff",
    "p": "ff8fa0ff",
    "s": "3fd0b0ff",
    "t": "23908cff",
}
PICTURE = """
.##..........##......
#ll#........#oo#.....
#lpl#......#opo#.....
#lppl######oppo#.....
#lllllllllooooo#.....
#lloooooooooooo#.....
#looooooooooooo#.....
#ooow#oooow#ood#.....
#ooo##oooo##ood#..##.
#woo##wwww##oow#.#ww#
#wppwww##wwwppw##www#
.#wwwwwwwwwwwc#.#wwc#
..##cwwwwwwc##.#lowo#
...#sssssssst#.#looo#
...#ttttttsst##looo#.
..#oo#wwwwst#o#oood#.
..#od#wwwwst#d#odd#..
...##owwwwoo##ddd#...
....#oo##ood#####....
....#dd##ddd#........
.....##..###.........
"""


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def main() -> None:
    rows = PICTURE.split()
    lines = (b"\0" + b"".join(bytes.fromhex(INKS[ink]) * SCALE for ink in row) for row in rows)
    pixels = zlib.compress(b"".join(line * SCALE for line in lines), 9)
    header = struct.pack(">IIBBBBB", len(rows[0]) * SCALE, len(rows) * SCALE, 8, 6, 0, 0, 0)
    png = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    Path(__file__).with_name("hero.png").write_bytes(png)


if __name__ == "__main__":
    main()
