#!/usr/bin/env -S python3 -B
"""Writes the sheets of props, scenery and items, and the title's lettering."""

import math

from aseprite import Frame, Tag, save
from paint import DARK, INKS, Painter, art, box, disc, mirrored, mix, moved, noise, outlined, over, shaded, shadow

STONE = "a8a4c0 78749c 504c74"
SWORD = "..Y.............. ..Yeeeeeeeeeeee.. TTYeeeeeeeeeeeeee ..YEEEEEEEEEEEE.. ..Y.............."
ICON_SWORD = """..........ee .........eeE ........eeE. .......eeE.. ......eeE... ..Y..eeE.... ..YYeeE..... ...YYE......
                ..TTYY...... .TT..Y...... yT.........."""
ITEMS = {
    "sword": ICON_SWORD,
    "ember": ICON_SWORD.replace("e", "y").replace("E", "o").replace("Y", "R"),
    "potion": mirrored("...tt ...TT ...Ee ...Ee .EEee Errrr Erwrr Errrr ERrrr .ERRR ..EEE"),
    "key": "............ ............ .yyy........ yy.yy....... y...yyyyyyyy yy.yYYYYYyYy .YYY.....Y.Y",
    "feather": """........www. ......wwwwb. .....wwwWbb. ....wwwWbb.. ...wwwWbbb.. ...wwWbbb... ..wwWbbB.... ..wWbBB.....
                  ..WBB....... .W.......... W...........""",
    "lens": "..yyyy..... .yeebby.... yewbbbby... yebbbbby... ybbbbbBY... ybbbbBBY... .ybbBBY.... ..YYYYTT... .......TT.. ........TT.",
    "hourglass": mirrored("yyyyy YEeee Y.mmm Y..mm Y...m Y...M Y..Em Y.Eem YEmmm YmmMM yyyyy"),
    "bag": mirrored("..ttt ...tt ...yy ..ttt .tttt ttttt ttttt Ttttt TTttt .TTTT"),
    "heart": mirrored("...... .yyy.. yrrry. yrwrry yrrrrr yRrrrr .yRrrr ..yRrr ...yRR ....yR .....y"),
}
HEART = ".rr.rr. rwrrrrr rrrrrrR .rrrrR. ..rRR.. ...R..."
LETTERS = {
    "L": "yy.... yy.... yy.... yy.... yy.... yy.... yy...y yyyyyy",
    "A": "..yyy.. .yy.yy. yy...yy yy...yy yyyyyyy yy...yy yy...yy yy...yy",
    "N": "yy...yy yyy..yy yyy..yy yyyy.yy yy.yyyy yy..yyy yy..yyy yy...yy",
    "T": "yyyyyy y.yy.y ..yy.. ..yy.. ..yy.. ..yy.. ..yy.. .yyyy.",
    "E": "yyyyyy yy...y yy.... yyyyy. yy.... yy.... yy...y yyyyyy",
    "R": "yyyyyy. yy...yy yy...yy yy..yyy yyyyy.. yy.yyy. yy..yyy yy...yy",
}


def nothing(x: int, y: int) -> str:
    return ""


def planks(x: int, y: int) -> str:
    return "8a5a3a" if y % 4 == 3 else "b07c4c" if noise(x // 3, y) < 25 else "c08a54"


def masonry(x: int, y: int) -> str:
    column = x + y // 4 % 2 * 4
    if y % 4 == 3 or column % 8 == 7:
        return "504c74"
    return mix("8884a8", "a8a4c0", noise(column // 8, y // 4) / 100)


def flame(middle: int, foot: int, size: float, phase: int) -> Painter:
    def paint(x: int, y: int) -> str:
        rise = (foot - y) / (size * 2.8)
        if not 0 <= rise <= 1:
            return ""
        width = size * math.sin((0.25 + 0.75 * rise) * math.pi) * (1 - 0.3 * rise)
        depth = width - abs(x + 0.5 - middle - math.sin(rise * 5 + phase * math.tau / 4) * rise * size * 0.45)
        return "" if depth < 0 else INKS["w" if depth > size * 0.62 else "y" if depth > size * 0.28 else "o"]

    return paint


# ---- Props, whose cell is from (8, 24) to (24, 40) ----


def crate() -> Painter:
    brace = box(9, 29, 14, 10, lambda x, y: "8a5a3a" if min(x, 13 - x, y, 9 - y) == 0 or abs(x - y - 2) < 1.5 else "a06c44")
    return shaded(over(brace, box(9, 20, 14, 9, planks)))


def chest(is_open: bool) -> Painter:
    lid = mirrored("..YRRRR .RYrrrr RRYRRRR YYYYYYY kkkkkkk kkkkkkk" if is_open else "....... ..YRRRR .RYrrrr RrYrrrr RRYRRRy YYYYYYy")
    return shaded(art(lid + " " + mirrored("YYYYYYy RRYRRRk RrYrrry RrYrrrr RRYRRRR YYYYYYY"), 9, 26))


def plate(is_down: bool, face: str, mark: str) -> Painter:
    lift = 0 if is_down else 1
    ring = over(disc(16, 32 - lift, 2.2, 2.2, face), disc(16, 32 - lift, 4, 4, mark))
    return over(ring, box(10, 26 - lift, 12, 12, face), box(9, 25, 14, 14, DARK))


def rune(glow: str) -> Painter:
    glyph = art(mirrored("mmm .m. ..m ..m .m. mmm"), 13, 25)
    return over(lambda x, y: glyph(x, y) and glow, shaded(over(disc(16, 25, 6, 5, "I"), box(10, 25, 12, 10, "I"), box(9, 35, 14, 3, "i"))))


def gate(sunk: int) -> Painter:
    bars = box(1, 15 + sunk, 30, 23 - sunk, lambda x, y: INKS["i"] if x % 5 == 2 else INKS["I"] if y and x % 5 == 3 or y % 12 == 5 else "")
    return over(outlined(bars), box(0, 37, 32, 3, "38345c"))


def lock() -> Painter:
    padlock = outlined(art(mirrored("..ii .i.. .i.. yyyy yyyk yyyk Yyyy YYYY"), 12, 23))
    bands = over(box(1, 19, 30, 2, "I"), box(1, 34, 30, 2, "I"))
    return over(padlock, shaded(over(bands, box(1, 15, 30, 24, lambda x, y: mix(planks(y, x), DARK, 0.25)))))


def crumble(wear: int) -> Painter:
    def slab(x: int, y: int) -> str:
        is_crack = abs(x - 7 - math.sin(y * 0.9) * 2) < 0.5 + wear * 0.5 or (wear and abs(y - 6 - math.sin(x) * 1.5) < 0.8)
        return "3c3050" if is_crack else "5c4860" if y > 12 else "b09888" if y == 0 or x == 0 else "907870"

    return box(8, 24, 15, 15, slab)


def stairs(goes_down: bool) -> Painter:
    def steps(x: int, y: int) -> str:
        stone = "605c84" if y % 4 == 3 else "a8a4c0"
        return mix(stone, "0c0818", 1 - y / 17) if goes_down else mix(stone, "fff0c8", 0.6 - y / 30)

    return outlined(over(box(9, 23, 14, 16, steps), box(7, 22, 18, 17, "504c74")))


def slash(x: int, y: int) -> str:
    """The sword's wake, which trails above the blade."""
    reach, behind = math.hypot(x - 3, y - 32), math.atan2(32 - y, x - 3)
    return "fff6e4" + f"{round(200 - behind * 150):02x}" if 0.1 < behind < 1.1 and 17 + behind * 8 < reach < 27 else ""


def props() -> list[Tag]:
    def still(name: str, paint: Painter, width: float = 0) -> Tag:
        return Tag(name, [(shadow(16, 38, width) if width else nothing, paint)])

    bowl = shaded(art(mirrored("iiiiiii iHHHHHH Iiiiiii .IIIIII ...IIII .....II .....II .....Ii ...IIii ..IIIII"), 9, 28))
    urn = over(disc(16, 26, 2.5, 1, "k"), disc(16, 26, 4.5, 2.2, "t"), box(10, 32, 12, 1, "w"), disc(16, 33, 6, 6, "e8a070 c06c50 884448"))
    bell = over(art(mirrored("....T ...yy ..yyy ..ywy ..yyy .Yyyy YYYYY ....T"), 11, 21), box(8, 19, 16, 2, "T"), box(8, 19, 2, 20, "T"), box(22, 19, 2, 20, "T"))
    sign = over(box(11, 25, 10, 1, "H"), box(11, 28, 7, 1, "H"), box(9, 22, 14, 10, planks), box(15, 32, 2, 7, "T"))
    tuft = "....g..g..... .g..g.gg...g. .gg.gggg..gg. ..gggGggg.gg. g.gGgGgGgggG. gggGgGGGgGgGg .gGGGGGGGGGg. ..GGGGGGGGG.."
    return [
        still("crate", crate(), 9), still("urn", outlined(urn), 7), still("tuft", shaded(art(tuft, 10, 29))),
        still("sign", shaded(sign), 5), still("bell", shaded(bell), 9), still("lock", lock()),
        still("chest", chest(False), 9), still("chest_open", chest(True), 9),
        still("plate", plate(False, "i", "Y")), still("plate_down", plate(True, "I", "y")),
        still("rune_plate", plate(False, "I", "M")), still("rune_plate_lit", plate(True, "M", "w")),
        still("rune", rune(INKS["M"]), 8), still("rune_lit", rune("e8fff4"), 8),
        still("stairs_down", stairs(True)), still("stairs_up", stairs(False)),
        still("crumble", crumble(0)), still("crumble_cracked", crumble(1)), still("brazier", bowl, 7),
        Tag("brazier_lit", [(shadow(16, 38, 7), over(flame(16, 29, 5, i), bowl)) for i in range(4)], 90),
        still("gate", gate(0)), Tag("gate_sinking", [(nothing, gate(sunk)) for sunk in (4, 8, 12, 16, 20)], 70),
        still("gate_open", gate(21)),
        still("sword", over(outlined(art(SWORD, 11, 30)), slash)), still("heart", outlined(art(HEART, 12, 28)), 4),
        Tag("flame", [(nothing, flame(16, 36, 4, i)) for i in range(4)], 90),
        Tag("orb", [(nothing, over(disc(16, 32, size - 1.5, size - 1.5, "w"), disc(16, 32, size, size, "70d0f0"))) for size in (3, 4)], 80),
    ]


# ---- Scenery, which stands on the frame's bottom, about x = 40 ----


def house(roof_ink: str, is_forge: bool) -> Painter:
    def roof(x: int, y: int) -> str:
        if min(x, 71 - x) < (30 - y) // 5:
            return ""
        column = x + y // 4 % 2 * 3
        tile = mix(roof_ink, "fff0c8", noise(column // 6, y // 4) / 500)
        return mix(roof_ink, DARK, 0.4) if y % 4 == 3 or (column % 6 == 0 and y % 4) else tile

    def wall(x: int, y: int) -> str:
        ink = masonry(x, y) if y > 20 or is_forge else "6c4434" if x % 21 < 2 or x > 61 else "f0dcb8"
        return mix(ink, DARK, 0.4) if y < 3 else ink

    def window(left: int) -> Painter:
        return over(outlined(box(left, 59, 9, 8, lambda x, y: INKS["T" if x == 4 or y == 3 else "y"])), box(left - 2, 68, 13, 2, lambda x, y: INKS["rgwg"[(x + y) % 4]]))

    door = over(box(43, 70, 1, 2, "y"), outlined(box(35, 61, 10, 18, flame(5, 17, 4, 1) if is_forge else lambda x, y: planks(y, x))), box(35, 61, 10, 18, "H"))
    return over(outlined(box(54, 14, 8, 16, masonry)), shaded(box(4, 22, 72, 31, roof)), door, window(15), window(56), outlined(box(8, 52, 64, 27, wall)))


def tree(inks: str) -> Painter:
    clumps = ((40, 58, 10), (30, 56, 9), (50, 56, 9), (40, 49, 11), (32, 45, 9), (48, 45, 9), (40, 38, 9))
    crown = over(*(disc(x, y, size, size * 0.85, inks) for x, y, size in clumps))
    leafy = outlined(lambda x, y: crown(x + noise(x // 2, y // 2) % 3 - 1, y + noise(y // 2, x // 2) % 2))
    return over(leafy, shaded(over(box(37, 60, 6, 17, lambda x, y: INKS["h" if (x + y // 5) % 3 else "H"]), box(35, 75, 10, 2, "h"))))


def beacon(fire: Painter) -> Painter:
    cage = over(*(box(x, 28, 1, 17, "Y") for x in (30, 49)), box(28, 44, 24, 3, "Y"),
                box(26, 17, 28, 11, lambda x, y: INKS["M" if x % 4 else "G"] if abs(x - 13.5) < 2 + y * 1.25 else ""), disc(40, 15, 2, 2, "y"))
    tower = over(box(32, 47, 16, 20, masonry), box(28, 66, 24, 6, masonry), box(25, 72, 30, 7, masonry))
    return over(shaded(over(cage, tower)), fire, box(31, 28, 18, 16, "2b1b3690"))


def crypt() -> Painter:
    mouth = over(disc(40, 66, 8, 8, "0c0818"), box(32, 66, 16, 14, "0c0818"))
    stones = box(17, 40, 46, 39, lambda x, y: "" if y < abs(x - 22.5) * 0.55 else "4c8458" if noise(x // 3, y // 2) < 34 - y else masonry(x, y))
    return over(mouth, disc(40, 66, 11, 11, "c8c4d8"), box(29, 66, 22, 13, "c8c4d8"), disc(40, 49, 3, 3, "V"), shaded(stones))


def pillar() -> Painter:
    shaft = box(35, 58, 10, 17, lambda x, y: STONE.split()[(0, 0, 1, 0, 1, 1, 2, 1, 2, 2)[x]])
    return shaded(over(box(33, 52, 14, 5, "a8a4c0"), box(33, 57, 14, 2, "504c74"), shaft, box(33, 73, 14, 6, "78749c")))


def scenery() -> list[Tag]:
    def standing(paint: Painter, width: float) -> Frame:
        return shadow(40, 76, width), paint

    post = over(art(mirrored("...I .III Iyyy Iyww Iyyy .III"), 36, 52), box(39, 58, 2, 19, "I"), box(38, 75, 4, 2, "I"))
    stills = {"house_red": (house("c8544c", False), 1), "house_blue": (house("5478b8", False), 1), "forge": (house("687078", True), 1),
              "tree": (tree("98d860 54a850 2c7050"), 15), "blossom": (tree("ffd8e0 f098b0 b05888"), 15), "crypt": (crypt(), 1),
              "pillar": (pillar(), 9), "lamp": (shaded(post), 4), "beacon": (beacon(nothing), 17)}
    return [*(Tag(name, [standing(*still)]) for name, still in stills.items()),
            Tag("beacon_lit", [standing(beacon(flame(40, 44, 6, i)), 17) for i in range(4)], 90)]


def title() -> Painter:
    letters, left = [], 1
    for letter in "LANTERN":
        letters.append(art(LETTERS[letter], left, 1))
        left += len(LETTERS[letter].split()[0]) + 1
    word = over(*letters)
    large = shaded(lambda x, y: word(x // 3, y // 3) and mix("fff0a0", "ff7838", y // 3 / 9))
    return over(large, lambda x, y: moved(large, 0, 2)(x, y) and DARK)


def main() -> None:
    save("props", (32, 42), (16, 32), ["Shadow", "Prop"], props())
    save("scenery", (80, 80), (40, 80), ["Shadow", "Thing"], scenery())
    hearts = {"life_full": HEART, "life_none": HEART.translate(str.maketrans("rwR", "III")),
              "life_half": " ".join(row[:4] + row[4:].translate(str.maketrans("rR", "II")) for row in HEART.split())}
    save("items", (14, 14), (7, 7), ["Item"],
         [Tag(name, [(outlined(art(rows, (14 - len(rows.split()[0])) // 2, (14 - len(rows.split())) // 2)),)])
          for name, rows in (ITEMS | hearts).items()])
    save("title", (165, 32), (82, 16), ["Letters"], [Tag("title", [(title(),)])])


if __name__ == "__main__":
    main()
