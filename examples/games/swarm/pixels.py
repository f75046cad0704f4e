"""A small canvas that saves itself as a PNG, for make_art.py."""

import struct
import zlib
from pathlib import Path

Color = tuple[int, int, int, int]
CLEAR: Color = (0, 0, 0, 0)


def rgb(value: int, alpha: int = 255) -> Color:
    return value >> 16, value >> 8 & 255, value & 255, alpha


class Image:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows = [[CLEAR] * width for _ in range(height)]

    def get(self, x: int, y: int) -> Color:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def put(self, x: int, y: int, color: Color) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = color

    def points(self) -> list[tuple[int, int]]:
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def paste(self, other: "Image", left: int, top: int) -> None:
        for x, y in other.points():
            if other.get(x, y)[3]:
                self.put(left + x, top + y, other.get(x, y))

    def ellipse(self, middle_x: float, middle_y: float, across: float, down: float, color: Color) -> None:
        for x, y in self.points():
            if ((x + 0.5 - middle_x) / across) ** 2 + ((y + 0.5 - middle_y) / down) ** 2 <= 1:
                self.put(x, y, color)

    def outline(self, color: Color) -> "Image":
        sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
        clear = [(x, y) for x, y in self.points() if not self.get(x, y)[3]]
        for x, y in [(x, y) for x, y in clear if any(self.get(x + dx, y + dy)[3] for dx, dy in sides)]:
            self.put(x, y, color)
        return self

    def save(self, name: str) -> None:
        def chunk(kind: bytes, data: bytes) -> bytes:
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        raw = b"".join(b"\0" + bytes(channel for color in row for channel in color) for row in self.rows)
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(raw, 9)) + chunk(b"IEND", b"")
        (Path(__file__).parent / "assets" / name).write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)
