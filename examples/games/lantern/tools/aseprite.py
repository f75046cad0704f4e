"""Writes Aseprite's own kind of file, which Aseprite can go on editing."""

import struct
import zlib
from dataclasses import dataclass

from paint import ASSETS, Painter, rgba

LAYER, CEL, TAGS, SLICE = 0x2004, 0x2005, 0x2018, 0x2022
# A painter for each layer, from the lowest up.
Frame = tuple[Painter, ...]


@dataclass(frozen=True)
class Tag:
    name: str
    frames: list[Frame]
    milliseconds: int = 120


def text(string: str) -> bytes:
    return struct.pack("<H", len(string)) + string.encode()


def block(kind: int, body: bytes) -> bytes:
    return struct.pack("<IH", len(body) + 6, kind) + body


def cel(layer: int, paint: Painter, width: int, height: int) -> bytes:
    pixels = b"".join(rgba(paint(x, y)) for y in range(height) for x in range(width))
    return block(CEL, struct.pack("<HhhBHh5xHH", layer, 0, 0, 255, 2, 0, width, height) + zlib.compress(pixels, 9))


def tag_list(tags: list[Tag]) -> bytes:
    body, first = struct.pack("<H8x", len(tags)), 0
    for tag in tags:
        body += struct.pack("<HHBH6x4x", first, first + len(tag.frames) - 1, 0, 0) + text(tag.name)
        first += len(tag.frames)
    return block(TAGS, body)


def save(name: str, size: tuple[int, int], pivot: tuple[int, int], layers: list[str], tags: list[Tag]) -> None:
    """The pivot goes in a slice named "origin": it is the point of a frame that sits on the game's object."""
    opening = [block(LAYER, struct.pack("<6HB3x", 3, 0, 0, 0, 0, 0, 255) + text(layer)) for layer in layers]
    origin = struct.pack("<III", 1, 2, 0) + text("origin") + struct.pack("<IiiIIii", 0, 0, 0, *size, *pivot)
    opening += [tag_list(tags), block(SLICE, origin)]
    frames: list[bytes] = []
    for tag in tags:
        for frame in tag.frames:
            blocks = ([] if frames else opening) + [cel(layer, paint, *size) for layer, paint in enumerate(frame)]
            body = b"".join(blocks)
            frames.append(struct.pack("<IHHH2xI", len(body) + 16, 0xF1FA, len(blocks), tag.milliseconds, len(blocks)) + body)
    body = b"".join(frames)
    header = struct.pack("<I5HIH8xB3xHBBhhHH84x", len(body) + 128, 0xA5E0, len(frames), *size, 32, 1, 100, 0, 0, 1, 1,
                         0, 0, 16, 16)
    (ASSETS / f"{name}.aseprite").write_bytes(header + body)
