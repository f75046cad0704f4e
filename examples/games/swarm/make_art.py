#!/usr/bin/env -S python3 -B
"""Draws all of Swarm's art into assets/: a witch with a lantern, on a moor at night."""

import math
import random

from pixels import Image, rgb

INK = rgb(0x0D0B1E)
SHADOW = rgb(0x0D0B1E, 90)
PALETTE = {
    "k": 0x0D0B1E, "w": 0xFFF8E8, "f": 0xFFCFA8,
    "Y": 0xFFF2A8, "y": 0xFFC845, "o": 0xE8803A,
    "R": 0xFF8A8A, "r": 0xE8405A, "q": 0x96244E,
    "G": 0xA4E87C, "g": 0x4FB866, "h": 0x2A7A5C,
    "C": 0xC8FAFF, "c": 0x52D8F0, "b": 0x3478C8,
    "V": 0xC49AF5, "v": 0x8A5CD6, "u": 0x553A9A,
    "S": 0xC4C8E0, "s": 0x8A8FB5, "t": 0x555A82,
}  # fmt: skip

# Pictures are rows of palette letters, separated by spaces.
WITCH = """
.......rr....... ......rRr....... .....rRrr....... .....rRrrq...... ....rRrrrq...... ....yyyYyy......
.rrRRrrrrrrrq... ..qqqqqqqqqq.... ...oofffffo..... ...offkffkf..... ...oofffff...t.. ...oorrrrr..tst.
...orRryrrrfyYy. ...rRrryrrq.YwY. ...rRrrrrq..yYy. ..rRrrrrrq...t.. ..qqqqqqqqq....."""
FEET = ("....ss..ss......", "...ss....ss.....", "....ss..ss......", ".....ssss.......")
SLIME = (
    "...gggg... ..gGGggg.. .gGwGgggg. .gGgggggg. gggkggkggh gggkggkggh hggggggghh .hhhhhhhh.",
    "...gggggg... .ggGwGggggg. ggGGgggggggh ggggkggkgggh hgggkggkgghh .hhhhhhhhhh.",
)
BAT = (
    "V....v..v....V vV...vvvv...Vv vvV.vvvvvv.Vvv uvvvvyvvyvvvvu .uuvvvvvvvvuu. ...u.vwwv.u... ......uu...... . .",
    ".....v..v..... .....vvvv..... ..VVvvvvvvVV.. .VvvvyvvyvvvV. VvvuvvvvvvuvvV vu...vwwv...uv u.....uu.....u . .",
)
SKULL = "..SSSSS.. .SwwwSSS. SwwSSSSSs SSkkSkkSs SSkrSkrSs .SSSkSSs. ..SsSsS.. ...sts... .sSSSSSs. .S.sSs.S. "
SKELETON = (SKULL + "..S...s.. ..S......", SKULL + "..s...S.. ......S..")
HORNS = """
w..............w wS............Sw .wS..rrrrrr..Sw. ..SSrRRRrrrrSS.. ...rRRrrrrrrq... ...rkkrrrrkkq...
...rrYYrrYYrq... ..qrrrrrrrrrqq.. .rRqrwkwwkwrqrr. rRRrqrkkkkrqrrrq rRrqrqqqqqqrqrrq rrq.rRrrrrrq.rrq
SsS.rrrrrrqq.SsS ....uuuyyuuu.... """
BRUTE = (HORNS + "....rrq..rrq.... ...qqqq.........", HORNS + "....rrq..rrq.... .........qqqq...")
GEM = "..C.. .CCc. CwCcb CCccb cccbb .cbb. ..b.."
HEART = ".rr...rr. rRRr.rrrq rRwrrrrrq rRrrrrrrq .rrrrrrq. ..rrrrq.. ...rqq... ....q...."
BOLT = "......oyyy. ..ooyyYYwwY ooyyYYwwwww ..ooyyYYwwY ......oyyy."
WISP = "..ccc.. .cCCCc. cCwwwCc cCwwwCc cCwwwCc .cCCCc. ..ccc.."
# In the order of upgrades.c.
ICONS = (
    "....o..... ....oo.... ...oyo..o. ..oyyoo.o. .ooyYyooo. .oyYYYyoo. ooyYwYYyo. oyYwwwYyo. .oyYwYyo.. ..ooooo...",
    ".....YYy.. ....YYy... ...YYy.... ..YwYYYy.. .YYYwYy... ....YYy... ...YYy.... ..YYy..... ..Yy...... .y........",
    "......oyw. ...ooyyYw. .......... .......... ....ooyYww ooyyyYYwww .......... .......... ...ooyyYw. ......oyw.",
    "...ss..... ...ss..Y.. ...ss..YY. ooyyyYYwwY ooyyyYYwwY ...ss..YY. ...ss..Y.. ...ss.....",
    WISP,
    "...VVvu... ...yyyo... ...Vvvu... CC.Vvvu... ...Vvvu... .C.Vvvvvu. ...Vvvvvvu ...sssssss",
    ".SS....SS. .Ss....Ss. .Rr....cb. .Rr....cb. .Rr....cb. .Rrr..ccb. ..rrrccb.. ...qqbb...",
    HEART,
)
GRAVE = """
...SSSSS... ..SsssssS.. .Sssstssst. .Ssstttsst. .Sssstssst. .Sssstssst. .Ssssssstt. .Ssttttsst. .hsssssstt.
.ghssssthh. ttghtttthgt"""
CROSS = "...Sst... ...Sst... SSSSssSSt sssssssst tttssttt. ...Sst... ...Sst... ...Sst... ...gst... ..hghtt.. .ttttttt."
TOADSTOOLS = """
...cccc...... .ccCwCccb.... cCCcccCcbb... bbbbbbbbbb... ....Ss...cc.. ....Ss..cCcb. ....Ss..bbbb. ...SSs...S...
...Sss...s..."""
LETTERS = {
    "S": ".####. ##..## ##.... .####. ....## ##..## .####.",
    "W": "##...## ##...## ##...## ##.#.## ####### ###.### ##...##",
    "A": ".####. ##..## ##..## ###### ##..## ##..## ##..##",
    "R": "#####. ##..## ##..## #####. ##.##. ##..## ##..##",
    "M": "##...## ###.### ####### ##.#.## ##...## ##...## ##...##",
}


def drawn(picture: str) -> Image:
    """With a clear pixel all round, for an outline."""
    rows = picture.split()
    image = Image(max(map(len, rows)) + 2, len(rows) + 2)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                image.put(x + 1, y + 1, rgb(PALETTE[letter]))
    return image


def standing(figures: list[Image], width: int, height: int, shadow: float) -> Image:
    """A row of cells, each with a figure on its shadow. The feet are 3 pixels above the cell's lower edge."""
    sheet = Image(width * len(figures), height)
    for i, figure in enumerate(figures):
        sheet.ellipse(width * (i + 0.5), height - 3, shadow, 2.6, SHADOW)
        sheet.paste(figure, width * i + (width - figure.width) // 2, height - 2 - figure.height)
    return sheet


def inked(*pictures: str) -> list[Image]:
    return [drawn(picture).outline(INK) for picture in pictures]


def pine(height: int) -> Image:
    image = Image(36, height + 2)
    chance = random.Random(height)
    for y in range(height - 8, height + 1):
        for x in range(16, 20):
            image.put(x, y, rgb(0x5A3E4A if x < 18 else 0x3A2A40))
    tiers = (height - 10) // 8
    for tier in reversed(range(tiers)):
        for row in range(15):
            half = 1 + row * (6 + 2.1 * tier) / 15 + chance.random()
            for x in range(round(18 - half), round(18 + half)):
                light = (18 - x) / half + chance.uniform(-0.3, 0.3) + row / 14 - 0.6
                color = 0x3F8F86 if light > 0.6 else 0x28626C if light > -0.3 else 0x1B4054
                if row < 13 or (x + tier) % 4 < 15 - row:
                    image.put(x, 1 + tier * 8 + row, rgb(color))
    return image.outline(INK)


def ground() -> Image:
    """Eight tiles of grass, then sixteen that mix it with earth: one for each set of corners that are bare."""
    sheet = Image(16 * 24, 16)
    chance = random.Random(3)
    for x, y in sheet.points():
        corners, across, down = max(x // 16 - 8, 0), (x % 16 + 0.5) / 16, (y + 0.5) / 16
        weights = ((1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down)
        bare = sum(weight for bit, weight in enumerate(weights) if corners >> bit & 1) + chance.uniform(-0.1, 0.1)
        plain, speck = (0x35304C, 0x403A58) if bare > 0.55 else (0x1A303E,) * 2 if bare > 0.42 else (0x1F3C48, 0x244650)
        sheet.put(x, y, rgb(speck if chance.random() < 0.07 else plain))
    for tile in range(2, 8):
        left, top = tile * 16 + chance.randint(2, 9), chance.randint(5, 12)
        for x, y in ((0, -1), (1, 0), (2, -2), (2, -1), (2, 0), (4, -1), (3, 0)):
            sheet.put(left + x, top + y, rgb(0x316464))
        if tile >= 6:
            for x, y in ((1, -3), (3, -3), (2, -4), (2, -2)):
                sheet.put(left + x, top + y, rgb(0x8A7CD0 if tile == 6 else 0x6CA8C8))
    return sheet


def glow() -> Image:
    image = Image(64, 64)
    for x, y in image.points():
        image.put(x, y, rgb(0xFFFFFF, round(255 * max(1 - math.hypot(x - 31.5, y - 31.5) / 32, 0) ** 1.6)))
    return image


def logo() -> Image:
    block = 7
    ramp = (0xFFF8E8, 0xFFF2A8, 0xFFDC6C, 0xFFC845, 0xF5A03C, 0xE8803A, 0xE8604A)
    face = Image(36 * block + 6, 7 * block + 10)
    left = 3
    for letter in "SWARM":
        rows = LETTERS[letter].split()
        for y in range(7 * block):
            for x in range(len(rows[0]) * block):
                if rows[y // block][x // block] == "#":
                    face.put(left + x, 3 + y, rgb(ramp[min((y + (x + y) % 2 * 2) // block, 6)]))
        left += (len(rows[0]) + 1) * block
    image = Image(face.width, face.height)
    for x, y in face.points():
        if any(face.get(x, y - drop)[3] for drop in range(5)):
            image.put(x, y, rgb(0x96244E))
    image.paste(face, 0, 0)
    return image.outline(INK).outline(INK)


def icons() -> Image:
    sheet = Image(12 * len(ICONS), 12)
    for i, icon in enumerate(inked(*ICONS)):
        sheet.paste(icon, 12 * i + (12 - icon.width) // 2, (12 - icon.height) // 2)
    return sheet


def main() -> None:
    standing(inked(*(f"{WITCH} {feet}" for feet in FEET)), 20, 24, 7).save("witch.png")
    standing(inked(*SLIME), 16, 16, 6).save("slime.png")
    standing(inked(*BAT), 16, 16, 3).save("bat.png")
    standing(inked(*SKELETON), 16, 16, 5).save("skeleton.png")
    standing(inked(*BRUTE), 20, 20, 8).save("brute.png")
    standing([pine(52), pine(44), *inked(GRAVE, CROSS, TOADSTOOLS)], 36, 56, 8).save("props.png")
    drawn(GEM).outline(INK).save("gem.png")
    drawn(HEART).outline(INK).save("heart.png")
    drawn(BOLT).save("bolt.png")
    drawn(WISP).save("wisp.png")
    for make in (ground, glow, logo, icons):
        make().save(f"{make.__name__}.png")


if __name__ == "__main__":
    main()
