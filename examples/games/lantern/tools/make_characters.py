#!/usr/bin/env -S python3 -B
"""Writes the sheets of Wren, the villagers and the enemies, and the portraits."""

import math

from aseprite import Frame, Tag, save
from paint import DARK, Painter, art, box, disc, mirrored, mix, moved, noise, outlined, over, shaded, shadow

WREN = {
    "down": mirrored("""....rrr ..rrrrr .rrrrrr .rrRRRR rrRhhhh rrhhshs rRhskss rRsskss .RRpsss ..RRRyy .rrrrRy
                        srrrrrr .rrrrrr .RRRRRR"""),
    "up": mirrored("""....rrr ..rrrrr .rrrrrr .rrrrrr rrrrrrr rrrrrrr rrrrrrr rRrrrrr .RRRrrr ..RRRRr .rrrRRR
                      srrrrrr .rrrrrr .RRRRRR"""),
    "side": """....rrrrr..... ..rrrrrrrrr... .rrrrrrrrrrr.. rrrrrrrRRRRR.. rrrrrrRhhhhhh. .rrrrRhhhshs..
               .rrrrRhsssks.. ..rrrRssssks.. ...RRRRspsss.. ....RRyyyy.... ...rrrrrryy... ..rrrrRsrrr...
               ..rrrrrrrrr... ..RRRRRRRRR...""",
}
VILLAGERS = {
    "maren": mirrored("""......W .....Ww ...Wwww ..Wwwww .Wwwwww .Wwwsss .Wwssss .WsSkss ..sssss ...psss ..vvSss
                         .vvvvVy vvvvvvV svVvvvV .vVvvvV .VVVVVV"""),
    "bram": mirrored("""....ssss ...sssss ...sHHss ..Ssskss ..Ssssss ..hhshhS ..hhhhhh .bbhhhhH bbbThhhh bbbTThhh
                        ssbTTTTh ssbTTTTT SS.TTttt ...TTTTT ...TTTTT"""),
    "pip": mirrored("""....gg ..gggg .ggggg GGGGGG .YYsYs .Yskss .sskss ..psss ..wwww .swbww ..bbbb ..BBBB"""),
}
CAT = "..........o...o ..........ooooo o.........okoko o.........oowoo .o.oYoYoYooooo. ..ooooooooow... ..ooooooooow... ..ow.....ow...."
SKELETON = mirrored("..wwww .wwwww .wwwww .wkkww .wkoww .wwwwk ..Wwww ..wkwk ...... .WwwwW w.WkkW w.wwww W..kkW ..wwww")
LANTERN = ".Y. YYY ywy yyy YYY"
# The game swaps these two sets for others.
SLIME_INKS = "b8f088 60c060 2c8058"
WING_INKS = "b8a0e8 7c60b8 4c3880"
STRIDE = (1, 0, -1, 0)


def legs(stride: int, ink: str, is_side: bool = False) -> Painter:
    if is_side:
        return over(box(9 - stride * 2, 19, 3, 3, ink), box(12 + stride * 2, 19, 3, 3 - abs(stride), ink))
    return over(box(8, 19, 3, 3 - (stride > 0) * 2, ink), box(13, 19, 3, 3 - (stride < 0) * 2, ink))


def figure(rows: str, bob: int, feet: Painter) -> Painter:
    lines = rows.split()
    return shaded(over(art(rows, 12 - len(lines[0]) // 2, 20 - len(lines) + bob), feet))


def wren(way: str, stride: int, bob: int) -> Frame:
    hand = {"down": (19, 16), "up": (2, 15), "side": (17, 15)}[way]
    lantern = outlined(art(LANTERN, hand[0], hand[1] + bob + stride))
    return shadow(12, 22, 7), figure(WREN[way], bob, legs(stride, "H", way == "side")), lantern


def slime(squash: float) -> Frame:
    across, down = 7 + squash, 6 - squash
    top = round(22 - 2 * down)
    face = over(box(9, top + 4, 1, 3, "k"), box(14, top + 4, 1, 3, "k"), box(8, top + 2, 2, 1, "w"))
    body = disc(12, 23.5 - down, across, down + 1.5, SLIME_INKS)
    return shadow(12, 22, 8), outlined(over(face, lambda x, y: body(x, y) if y < 22 else ""))


def skeleton(stride: int, blade_top: int) -> Frame:
    blade = outlined(art(".E. .i. .i. .i. .i. .i. TTT .T.", 18, blade_top))
    return shadow(12, 22, 7), over(blade, figure(SKELETON, -abs(stride), legs(stride, "W")))


def wisp(phase: float, glare: int) -> Frame:
    def flame(x: int, y: int) -> str:
        sway = math.sin(y * 0.55 + phase) * max(0, 12 - y) * 0.22
        width = math.sqrt(max(0, 30 - (y - 12) ** 2)) if y > 11 else (y - 1) * 0.5
        away = abs(x - 11.5 - sway)
        return "" if away >= width else "e8fcff" if away < width - 2.5 + glare and y > 7 else "70d0f0" if away < width - 1 else "4880d8"

    return shadow(12, 22, 5), over(art(mirrored("k.. k.. ... ..k"), 9, 11), flame)


def moth(spread: float, droop: int, eye: str) -> Frame:
    def wings(x: int, y: int) -> str:
        across, down = (abs(x - 35.5) - 2) / spread, y - droop * abs(x - 35.5) / 30
        for middle_x, middle_y, width, height, tilt in ((17, 19, 16, 9.5, 0.38), (11, 34, 11, 8, -0.4)):
            u, v = (across - middle_x) / width, (down - middle_y + tilt * (across - middle_x)) / height
            reach, spot = math.hypot(u, v), math.hypot((u - 0.3) * width, v * height) / height
            if reach < 1 + 0.05 * math.cos(math.atan2(v, u) * 11):
                if spot < 0.46:
                    return DARK if spot < 0.16 else "ffd257" if spot < 0.33 else "fff6e4"
                is_vein = int(math.atan2(down - 26, across + 3) * 22 + 100) % 5 == 0
                return WING_INKS.split()[0 if reach > 0.82 else 2 if is_vein or across < 5 else 1]
        return ""

    belly = disc(36, 35, 5, 11, "y Y T")
    body = over(disc(33, 19, 2.2, 2.5, eye), disc(39, 19, 2.2, 2.5, eye), disc(36, 19, 6, 5, "w W i"),
                lambda x, y: disc(36, 26, 6 + noise(0, y) / 50, 5, "w W i")(x, y),
                lambda x, y: belly(x, y) and ("52302c" if y % 3 == 0 else belly(x, y)),
                art(mirrored("ww...... Www..... .Www.... ..Www... ....Ww.. .....W.. ......W."), 28, 8))
    return shadow(36, 52, 20 * spread), over(outlined(body), outlined(wings))


def portrait(paint: Painter, left: int, top: int) -> Frame:
    """Sixteen pixels square of a figure, doubled with its corners rounded as in Scale2x."""

    def doubled(x: int, y: int) -> str:
        u, v, right, down = left + x // 2, top + y // 2, x % 2 * 2 - 1, y % 2 * 2 - 1
        beside, above = paint(u + right, v), paint(u, v + down)
        return beside if beside == above and beside not in (paint(u - right, v), paint(u, v - down)) else paint(u, v)

    return box(0, 0, 32, 32, lambda x, y: mix("62408c", "e09038", y // 4 / 12)), doubled


def main() -> None:
    small, layers = ((24, 24), (12, 19)), ["Shadow", "Body"]
    save("wren", *small, [*layers, "Lantern"],
         [Tag(f"stand_{way}", [wren(way, 0, 0), wren(way, 0, 1)], 450) for way in WREN] +
         [Tag(f"walk_{way}", [wren(way, stride, -abs(stride)) for stride in STRIDE], 110) for way in WREN])
    folk = {name: [figure(rows, bob, legs(0, "H")) for bob in (0, 1)] for name, rows in VILLAGERS.items()}
    folk["soot"] = [shaded(art(rows, 4, 14)) for rows in (CAT, CAT.replace("o.........okoko", ".o........okoko"))]
    save("folk", *small, layers,
         [Tag(name, [(shadow(12, 22, 7), body) for body in bodies], 500) for name, bodies in folk.items()])
    save("portraits", (32, 32), (16, 16), ["Sky", "Face"],
         [Tag("wren", [portrait(wren("down", 0, 0)[1], 4, 3)])] +
         [Tag(name, [portrait(bodies[0], *{"soot": (6, 8), "pip": (4, 4)}.get(name, (4, 2)))]) for name, bodies in folk.items()])
    save("slime", *small, layers, [Tag("walk", [slime(squash) for squash in (0, 1, 0, -1)], 140), Tag("ready", [slime(2)])])
    save("skeleton", *small, layers,
         [Tag("walk", [skeleton(stride, 11) for stride in STRIDE]), Tag("ready", [skeleton(0, 3)])])
    save("wisp", *small, layers, [Tag(name, [wisp(i * math.tau / 4, glare) for i in range(4)])
                                  for name, glare in (("walk", 0), ("ready", 3))])
    save("moth", (72, 58), (36, 34), layers,
         [Tag("fly", [moth(spread, droop, "r") for spread, droop in ((1, -3), (0.8, 0), (0.5, 3), (0.8, -1))], 70),
          Tag("ready", [moth(0.45, -8, "y"), moth(0.5, -7, "r")], 60),
          Tag("dazed", [tuple(moved(layer, 0, 5 * i) for i, layer in enumerate(moth(spread, 7, "I"))) for spread in (1, 0.95)], 300)])


if __name__ == "__main__":
    main()
