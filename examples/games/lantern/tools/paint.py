"""Brushes. A picture is a painter: a function from a point to an ink, which is RRGGBB, RRGGBBAA or "" for none."""

import math
import sys
from pathlib import Path

GAME = Path(__file__).resolve().parents[1]
ASSETS = GAME / "assets"

# Some of the brushes are those of the short examples.
sys.path.append(str(GAME.parents[1] / "assets"))
from make_art import DARK, Painter, ball, noise, outlined
from make_hero import chunk

__all__ = ["ASSETS", "DARK", "INKS", "Painter", "art", "ball", "box", "chunk", "disc", "mirrored", "mix", "moved",
           "noise", "outlined", "over", "rgba", "shaded", "shadow"]

# A capital is the darker of a pair.
INKS = {
    "r": "e2554f", "R": "a3304a", "s": "f8cfa6", "S": "d89870", "p": "f09a8c", "h": "7a4632", "H": "52302c",
    "k": DARK, "y": "ffd257", "Y": "e09038", "w": "fff6e4", "W": "cfc4c0", "b": "5a8fd8", "B": "3c5aa0",
    "g": "6cc060", "G": "3c8050", "v": "9a6cc8", "V": "62408c", "t": "c08a54", "T": "8a5a3a", "i": "8890a8",
    "I": "545a78", "o": "ff8a3c", "m": "8cffd0", "M": "30b898", "e": "e4f0ff", "E": "9cb4d8",
}


def rgba(ink: str) -> bytes:
    return bytes.fromhex((ink or "00000000").ljust(8, "f"))


def mix(first: str, second: str, share: float) -> str:
    return bytes(round(a + (b - a) * share) for a, b in zip(rgba(first), rgba(second))).hex()


def art(text: str, left: int = 0, top: int = 0) -> Painter:
    """Rows of letters from INKS, with spaces between the rows."""
    inks = {(left + x, top + y): INKS.get(letter, "") for y, row in enumerate(text.split()) for x, letter in enumerate(row)}
    return lambda x, y: inks.get((x, y), "")


def mirrored(half: str) -> str:
    return " ".join(row + row[::-1] for row in half.split())


def moved(paint: Painter, right: int, down: int) -> Painter:
    return lambda x, y: paint(x - right, y - down)


def over(*layers: Painter) -> Painter:
    """The first is on top."""
    return lambda x, y: next((ink for layer in layers if (ink := layer(x, y))), "")


def box(left: int, top: int, width: int, height: int, fill: str | Painter) -> Painter:
    """A painter that fills it starts from its corner."""

    def paint(x: int, y: int) -> str:
        if not (0 <= x - left < width and 0 <= y - top < height):
            return ""
        return INKS.get(fill, fill) if isinstance(fill, str) else fill(x - left, y - top)

    return paint


def disc(middle_x: float, middle_y: float, across: float, down: float, inks: str) -> Painter:
    """An ellipse in one ink, or lit as a ball in three."""
    ramp = " ".join(([INKS.get(ink, ink) for ink in inks.split()] * 3)[:3])
    return lambda x, y: ball((x + 0.5 - middle_x) / across, (y + 0.5 - middle_y) / down, ramp)


def shaded(paint: Painter) -> Painter:
    """Lights a shape's upper edge and darkens its right, and outlines it."""

    def with_rim(x: int, y: int) -> str:
        ink = paint(x, y)
        if ink and not paint(x, y - 1):
            return mix(ink, "fff0c8", 0.3)
        return mix(ink, DARK, 0.25) if ink and not paint(x + 1, y) else ink

    return outlined(with_rim)


def shadow(middle_x: float, middle_y: float, across: float) -> Painter:
    return disc(middle_x, middle_y, across, math.sqrt(across), "140c2450")
