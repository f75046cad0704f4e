"""What the scripts here share. A picture is a painter: a function from a point to an ink."""

import struct
import sys
import zlib
from dataclasses import dataclass
from pathlib import Path

GAME = Path(__file__).resolve().parents[1]
ASSETS = GAME / "assets"

# The fox, and the brushes that painted it, are those of the short examples.
sys.path.append(str(GAME.parents[1] / "assets"))
from make_art import DARK, Painter, ball, fox, noise, outlined
from make_hero import chunk

__all__ = ["ASSETS", "DARK", "THEMES", "Painter", "Theme", "ball", "dither", "fox", "mix", "noise", "outlined", "save"]


@dataclass(frozen=True)
class Theme:
    """A level's palette. Each string is a ramp of inks, from light to dark or from top to bottom."""

    name: str
    sky: str
    cover: str
    soil: str
    liquid: str
    leaves: str
    wood: str
    bloom: str


THEMES = (
    Theme("hills", sky="3f8fe0 55a8ec 74c2f2 9cdaf5 c8eef2 eef8e0", cover="d4f576 86d654 4aa84e 2c7550",
          soil="c48a58 9c6444 74463c 52323a 3d2634", liquid="f0fcff 6cc8f0 3f96dc 3070bc",
          leaves="b4e868 6cc452 3d9650 266650", wood="f0c080 c48a58 74463c", bloom="fff4e0 ff8fa0 e84a5f"),
    Theme("caves", sky="0e0b24 141238 181c4c 1a2c5c 1c426c 226078", cover="b0ffe8 48dcc0 24a0a0 1c6478",
          soil="7a68b0 564888 3c3268 282048 1a1434", liquid="fff4b0 ffb040 f06830 b83040",
          leaves="ffd0f4 f47ce0 b048c8 6c3098", wood="d8d0f0 9488c4 564888", bloom="e8ffff 70e4ff 3890e0"),
    Theme("peaks", sky="2c2060 54307c 8c4088 cc5888 f48478 ffbc80", cover="ffffff f4e8ff c4b8ec 8c84c8",
          soil="8c7ca8 68588c 4c4070 342c54 241e40", liquid="ffffff a8e8f8 58a8e0 3c68b8",
          leaves="ffffff 3c8890 28607c 1e3c60", wood="f0b888 b87860 6c4450", bloom="ffffff a8e8f8 58a8e0"),
)


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first), bytes.fromhex(second))
    return bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def dither(ramp: list[str], place: float, x: int, y: int) -> str:
    """The ink at a place along a ramp, in flat bands with a chequered seam between them."""
    index = int(place + (0.41, 0.53, 0.59, 0.47)[x % 2 + y % 2 * 2])
    return ramp[max(0, min(len(ramp) - 1, index))]


def save(name: str, width: int, height: int, cells: list[Painter], columns: int = 1) -> None:
    lines = bytearray()
    for first in range(0, len(cells), columns):
        for y in range(height):
            inks = (cell(x, y) for cell in cells[first : first + columns] for x in range(width))
            line = b"".join(bytes.fromhex((ink or "00000000").ljust(8, "f")) for ink in inks)
            lines += b"\0" + line.ljust(4 * width * columns, b"\0")
    header = struct.pack(">IIBBBBB", width * columns, height * -(-len(cells) // columns), 8, 6, 0, 0, 0)
    body = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(lines, 9)) + chunk(b"IEND", b"")
    (ASSETS / name).parent.mkdir(exist_ok=True)
    (ASSETS / name).write_bytes(b"\x89PNG\r\n\x1a\n" + body)
