#!/usr/bin/env python3
"""Draws all of Breakout's art into assets/. The levels run from sundown to sunrise, with a sky for each."""

import math
import random
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

Color = tuple[int, int, int, int]

# Full-screen pictures reach past the screen by MARGIN, so that a shaking camera never shows their edges.
MARGIN = 4
WIDTH, HEIGHT = 320 + 2 * MARGIN, 240 + 2 * MARGIN
BRICK_WIDTH, BRICK_HEIGHT = 20, 10
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def rgb(value: int, alpha: int = 255) -> Color:
    return value >> 16, value >> 8 & 255, value & 255, alpha


def mix(a: Color, b: Color, t: float) -> Color:
    red, green, blue, alpha = (round(x + (y - x) * t) for x, y in zip(a, b))
    return red, green, blue, alpha


@dataclass(frozen=True)
class Ramp:
    light: int
    body: int
    dark: int


CLEAR, INK, CREAM = rgb(0, 0), rgb(0x120E24), rgb(0xFFF4E0)
RED = Ramp(0xFF9AA0, 0xF0506E, 0xA82C5A)
ORANGE = Ramp(0xFFC48A, 0xF58A3C, 0xB8503A)
YELLOW = Ramp(0xFFF4B0, 0xF8D254, 0xC4903C)
GREEN = Ramp(0xB8F5A0, 0x58CC78, 0x2A8A6C)
BLUE = Ramp(0xA0E8FF, 0x44A8F0, 0x3462B8)
VIOLET = Ramp(0xD8B0FF, 0x9C6CE8, 0x6240A8)
STONE = Ramp(0xFFFFFF, 0xCCD0E4, 0x8488AC)
GOLD = Ramp(0xFFE890, 0xD89C30, 0x8C5428)
STEEL = Ramp(0x7C80A8, 0x4A4A72, 0x2C2A4C)


class Image:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows = [[CLEAR] * width for _ in range(height)]

    def put(self, x: int, y: int, color: Color) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = color

    def tint(self, x: int, y: int, color: Color, amount: float) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = mix(self.rows[y][x], color, amount)

    def fill(self, left: int, top: int, width: int, height: int, color: Color) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, color)

    def bevel(self, left: int, top: int, width: int, height: int, ramp: Ramp) -> None:
        self.fill(left, top, width, height, rgb(ramp.dark))
        self.fill(left, top, width - 1, height - 1, rgb(ramp.light))
        self.fill(left + 1, top + 1, width - 2, height - 2, rgb(ramp.body))

    def stamp(self, left: int, top: int, picture: str, inks: dict[str, Color]) -> None:
        """The picture is rows with spaces between them. A character that has no ink is left as it was."""
        for y, row in enumerate(picture.split()):
            for x, ink in enumerate(row):
                if ink in inks:
                    self.put(left + x, top + y, inks[ink])

    def save(self, name: str) -> None:
        def chunk(kind: bytes, data: bytes) -> bytes:
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        pixels = zlib.compress(b"".join(b"\0" + b"".join(map(bytes, row)) for row in self.rows), 9)
        png = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
        (Path(__file__).parent / "assets" / name).write_bytes(png)


def inks_of(ramp: Ramp) -> dict[str, Color]:
    return {"l": rgb(ramp.light), "o": rgb(ramp.body), "d": rgb(ramp.dark), "w": CREAM, "#": INK}


def dither(value: float, x: int, y: int) -> int:
    return math.floor(value + (BAYER[y % 4][x % 4] + 0.5) / 16)


@dataclass(frozen=True)
class Sky:
    colors: tuple[int, ...]  # from the zenith to the horizon
    stars: int
    disc: tuple[int, int, int, int]  # the sun or the moon: x, y, radius, colour
    has_aurora: bool = False


SKIES = (
    Sky((0x1C1438, 0x30194C, 0x54235C, 0x8A3460, 0xC45458), 30, (226, 190, 22, 0xF09060)),
    Sky((0x100E2C, 0x181844, 0x222458, 0x34346C, 0x54447C), 90, (74, 168, 14, 0xB8B0D0)),
    Sky((0x080A1C, 0x0A1428, 0x0E2034, 0x122E40, 0x1A4450), 170, (180, 186, 11, 0x88A8B4), has_aurora=True),
    Sky((0x0C1030, 0x121C48, 0x1A2C60, 0x284478, 0x486C94), 70, (250, 186, 12, 0xA8BCD8)),
    Sky((0x1C2450, 0x303870, 0x584884, 0x9C5C84, 0xDC8C74), 12, (104, 186, 24, 0xF8C880)),
)


def paint_gradient(image: Image, sky: Sky) -> None:
    steps = 3  # shades between two of the sky's colours
    pairs = zip(sky.colors, sky.colors[1:])
    shades = [mix(rgb(a), rgb(b), i / steps) for a, b in pairs for i in range(steps)] + [rgb(sky.colors[-1])]
    for y in range(HEIGHT):
        level = min(y / 200, 1) ** 1.7 * (len(shades) - 1)
        for x in range(WIDTH):
            image.put(x, y, shades[dither(level, x, y)])


def paint_stars(image: Image, count: int, dice: random.Random) -> None:
    for star in range(count):
        x, y = int(dice.random() * WIDTH), int(dice.random() * 165)
        image.tint(x, y, CREAM, 0.15 + 0.35 * dice.random())
        if star % 14 == 0:
            for dx, dy in ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)):
                image.tint(x + dx, y + dy, CREAM, 0.2)


def paint_aurora(image: Image) -> None:
    for x in range(WIDTH):
        hem = round(140 + 14 * math.sin(x / 37) + 5 * math.sin(x / 13) - x / 12)
        length = 50 + 10 * math.sin(x / 3.1) + 14 * math.sin(x / 19)
        for rise in range(int(length)):
            glow = dither(4 * (1 - rise / length) ** 2, x, hem - rise)
            image.tint(x, hem - rise, rgb(GREEN.body), 0.07 * glow)


def paint_disc(image: Image, sky: Sky) -> None:
    center_x, center_y, radius, color = sky.disc
    for y in range(HEIGHT):
        for x in range(WIDTH):
            distance = math.hypot(x - center_x + 0.5, y - center_y + 0.5) / radius
            halo = dither(3 * max(0, 1 - (distance - 1) / 1.2), x, y)
            image.tint(x, y, rgb(color), 1 if distance <= 1 else 0.06 * halo)


def paint_ridge(image: Image, base: int, height: int, color: Color, dice: random.Random) -> list[int]:
    """Returns the ridge's top in each column."""
    waves = [(period, dice.random() * math.tau) for period in (41, 23, 9)]
    tops = []
    for x in range(WIDTH):
        rise = sum((1 - abs(math.sin(x / period + phase))) * period / 41 for period, phase in waves)
        tops.append(base - round(height * rise))
        image.fill(x, tops[x], 1, HEIGHT - tops[x], color)
    return tops


def paint_pines(image: Image, ground: list[int], color: Color, dice: random.Random) -> None:
    for _ in range(46):
        x, height = int(dice.random() * WIDTH), 7 + int(dice.random() * 9)
        for row in range(height + 2):
            reach = row // 4 + row % 3 // 2
            image.fill(x - reach, ground[x] - height + row, 2 * reach + 1, 1, color)


def draw_sky(sky: Sky) -> Image:
    image, dice = Image(WIDTH, HEIGHT), random.Random(11)
    paint_gradient(image, sky)
    paint_stars(image, sky.stars, random.Random(sky.stars))
    if sky.has_aurora:
        paint_aurora(image)
    paint_disc(image, sky)
    haze, night = rgb(sky.colors[2]), mix(rgb(sky.colors[0]), INK, 0.6)
    paint_ridge(image, 210, 22, haze, dice)
    paint_ridge(image, 222, 14, mix(haze, night, 0.5), dice)
    paint_pines(image, paint_ridge(image, 238, 5, night, dice), night, dice)
    return image


def draw_frame() -> Image:
    """The walls: 10 pixels a side, and a beam from y = 16 to 24."""
    image = Image(WIDTH, HEIGHT)
    for left in (MARGIN, MARGIN + 310):
        image.fill(left - MARGIN if left == MARGIN else left, 0, 10 + MARGIN, HEIGHT, INK)
        for top in range(MARGIN + 24, HEIGHT, 24):
            image.bevel(left + 1, top, 8, 23, STEEL)
            image.stamp(left + 4, top + 8, "## ll oo oo dd ##", inks_of(ORANGE))
    image.fill(0, 0, WIDTH, MARGIN + 24, INK)
    for left in range(MARGIN + 10, MARGIN + 310, 30):
        image.bevel(left, MARGIN + 16, 29, 7, STEEL)
        image.stamp(left + 3, MARGIN + 19, "#" + "." * 21 + "#", inks_of(STEEL))
    for left in (MARGIN + 1, MARGIN + 311):
        image.bevel(left, MARGIN + 16, 8, 7, GOLD)
    return image


CRACKS = (
    "",
    "......#.... ......#l... .....#l.... ....#.#l... .......#l..",
    "......#........#... ......#l......#l... .....#l......#l.... ..###.#l...##.#l... .#ll...####ll..##.. "
    "#l......#ll.....l#. .......#l.......... .......#l.......... ........#..........",
)


def draw_bricks() -> Image:
    """A row for each kind. The columns are whole, cracked, nearly broken, and flashing."""
    ramps = (RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET, STONE, GOLD, STEEL)
    image = Image(4 * BRICK_WIDTH, len(ramps) * BRICK_HEIGHT)
    rivets = "#.............# " + ". " * 3 + "#.............#"
    details = {STONE: ". . . ..........dd .dd", GOLD: "...ll.l ..ll.l .ll.l ll.l l.l", STEEL: rivets}
    for row, ramp in enumerate(ramps):
        top = row * BRICK_HEIGHT
        for column, crack in enumerate(CRACKS):
            left = column * BRICK_WIDTH
            image.fill(left, top, BRICK_WIDTH, BRICK_HEIGHT, INK)
            image.bevel(left, top, BRICK_WIDTH - 1, BRICK_HEIGHT - 1, ramp)
            image.fill(left + 1, top + 6, BRICK_WIDTH - 3, 2, mix(rgb(ramp.body), rgb(ramp.dark), 0.35))
            image.stamp(left + 2, top + 2, details.get(ramp, "lll.l l"), inks_of(ramp))
            image.stamp(left, top, crack, inks_of(ramp) | {"#": mix(rgb(ramp.dark), INK, 0.6)})
        image.fill(3 * BRICK_WIDTH, top, BRICK_WIDTH - 1, BRICK_HEIGHT - 1, CREAM)
    return image


def draw_paddles() -> Image:
    """The normal paddle, and the wide one below it."""
    image = Image(64, 16)
    cap = "..###### .#lllll# #lwoooo# #looooo# #oooood# #dddddd# .#ddddd# ..######"
    for top, width in ((0, 42), (8, 64)):
        image.fill(8, top, width - 16, 8, INK)
        image.bevel(8, top + 1, width - 16, 6, STONE)
        image.fill(12, top + 3, width - 24, 2, rgb(BLUE.body))
        image.fill(12, top + 3, width - 24, 1, rgb(BLUE.dark))
        image.stamp(0, top, cap, inks_of(RED))
        image.stamp(width - 8, top, " ".join(row[::-1] for row in cap.split()), inks_of(RED))
    return image


def draw_pickups() -> Image:
    """Wide, split, slow and life, side by side."""
    capsule = "..###########.. .#lllllllllll#. " + "#loooooooooood# " * 7 + ".#ddddddddddd#. ..###########.."
    icons = (
        (BLUE, "..w...w.. .ww...ww. wwwwwwwww .ww...ww. ..w...w.."),
        (VIOLET, "...www... ...www... ......... www...www www...www"),
        (GREEN, "..wwwww.. ...www... ....w.... ...w.w... ..wwwww.."),
        (RED, "..ww.ww.. .wwwwwww. ..wwwww.. ...www... ....w...."),
    )
    image = Image(15 * len(icons), 11)
    for column, (ramp, icon) in enumerate(icons):
        image.stamp(15 * column, 0, capsule, inks_of(ramp))
        image.stamp(15 * column + 3, 4, icon, {"w": rgb(ramp.dark)})
        image.stamp(15 * column + 3, 3, icon, inks_of(ramp))
    return image


def draw_logo() -> Image:
    """The game's name, built of little bricks."""
    letters = (
        "####. ##.## ##.## ####. ##.## ##.## ####.",
        "####. ##.## ##.## ####. ##.## ##.## ##.##",
        "##### ##... ##... ####. ##... ##... #####",
        ".###. ##.## ##.## ##### ##.## ##.## ##.##",
        "##.## ##.## ####. ###.. ####. ##.## ##.##",
        ".###. ##.## ##.## ##.## ##.## ##.## .###.",
        "##.## ##.## ##.## ##.## ##.## ##.## .###.",
        "###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..",
    )
    rows = [".".join(parts) for parts in zip(*(letter.split() for letter in letters))]
    cells = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"]
    image = Image(5 * len(rows[0]) + 4, 6 * len(rows) + 6)
    for x, y in cells:
        image.fill(5 * x + 1, 6 * y, 7, 11, INK)
    for x, y in cells:
        image.bevel(5 * x + 2, 6 * y + 1, 5, 6, (RED, RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET)[y])
    return image


def draw_icon(picture: str, ramp: Ramp) -> Image:
    rows = picture.split()
    image = Image(len(rows[0]), len(rows))
    image.stamp(0, 0, picture, inks_of(ramp))
    return image


def main() -> None:
    for number, sky in enumerate(SKIES, start=1):
        draw_sky(sky).save(f"sky{number}.png")
    draw_frame().save("frame.png")
    draw_bricks().save("bricks.png")
    draw_paddles().save("paddles.png")
    draw_pickups().save("pickups.png")
    draw_logo().save("logo.png")
    draw_icon(".wwww. wllwww wlwwww wwwwwo wwwwoo .wooo.", STONE).save("ball.png")
    draw_icon(".oo..oo. owlooooo oloooood oooooood .oooood. ..oood.. ...od...", RED).save("heart.png")


if __name__ == "__main__":
    main()
