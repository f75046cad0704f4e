#!/usr/bin/env -S python3 -B
"""Writes the hero's and the props' sheets in Aseprite's JSON form, the props as a Tiled tileset too, and the logo."""

import json
import math
from functools import partial

from paint import ASSETS, DARK, Painter, ball, fox, noise, outlined, save

# A tag's frames, and how many milliseconds each shows for.
Clips = dict[str, tuple[list[Painter], int]]
PROP_SIZE, COLUMNS = 32, 8


def coin(frame: int, x: int, y: int) -> str:
    width = (4.6, 3.4, 1.2, 3.4)[frame]
    if frame == 0 and x == 16 and 13 < y < 18:
        return "e0902f"
    return ball((x - 15.5) / width, (y - 15.5) / 5, "fffbd0 ffd24c e0902f")


def beetle(frame: int, x: int, y: int) -> str:
    """It faces right, and stands 6 pixels under the middle of its frame."""
    if y in (20, 21):
        return "5c4a78" if (x + (2 * frame if y == 21 else 0)) % 4 == 2 and 9 < x < 22 else ""
    y -= frame
    if x in (21, 22) and y in (15, 16):
        return DARK if (x, y) == (22, 16) else "ffffff"
    shell = ball((x - 14) / 7, (y - 18) / 8.5, "ff9c9c e8405a a82850") if y < 19 else ""
    if shell and (x // 2, y // 2) in ((5, 7), (7, 6), (8, 8)):
        return DARK
    return shell or (ball((x - 21) / 3.6, (y - 16.5) / 3.6, "8c7ab0 5c4a78 5c4a78") if y < 20 else "")


def bat(frame: int, x: int, y: int) -> str:
    side = abs(x - 15.5)
    if side == 1.5 and y in (15, 16):
        return "c82850"
    if body := ball((x - 15.5) / 4.6, (y - 16) / 4.6, "e8ffa0 a0dc50 58a844"):
        return body
    top = 14 + (side - 4) * (-0.8, -0.1, 0.6, -0.1)[frame]
    if 4 < side < 12 and top <= y < top + 5 - side % 3 * 0.8 - side / 8:
        return "e8ffa0" if y < top + 1 else "58a844"
    return "a0dc50" if side == 2.5 and 9 < y < 13 else ""


def flag(frame: int, x: int, y: int) -> str:
    """Frame -1 hangs limp."""
    if knob := ball((x - 14.5) / 2, (y - 3) / 2, "fffbd0 ffd24c e0902f"):
        return knob
    if x in (14, 15) and 3 < y < 32:
        return "fff4e0" if x == 14 else "b8a8c0"
    if frame < 0:
        return "8c84a8" if 15 < x < 20 - abs(y - 23) // 3 and 15 < y < 27 else ""
    ripple = math.sin(x * 0.6 - frame * math.tau / 4)
    is_cloth = x > 15 and abs(y - 10 - ripple * (x - 15) / 8) < (29 - x) * 0.36
    return ("6cf0c8" if ripple > 0 else "2cb8a0") if is_cloth else ""


def door(is_exit: bool, x: int, y: int) -> str:
    reach = math.hypot(x - 15.5, min(0, y - 14))
    if reach > 12.5 or y > 31:
        return ""
    if reach > 8.5:
        is_joint = y % 5 == 0 if y > 14 else int(math.atan2(y - 14, x - 15.5) * 7) % 4 == 0
        return "6c6490" if is_joint else "d0c8e4" if reach > 10.5 else "a59fc4"
    if is_exit:
        return "e0902f" if reach > 7.5 else "ffd24c" if reach > 5 + (x + y) % 2 else "fffbd0"
    return "ffd24c" if x in (20, 21) and y in (21, 22) else "52323a" if reach > 7.5 or x % 4 == 1 else "a8744f"


def spring(top: int, x: int, y: int) -> str:
    if top <= y < top + 3 and 8 < x < 23:
        return "ff9c9c" if y == top else "e8405a"
    return ("dff6ff" if y % 2 else "7f78a3") if top < y < 32 and 11 < x + y % 2 < 21 else ""


def lift(x: int, y: int) -> str:
    if 0 < x < 31 and 12 < y < 19:
        return "fff4c8" if y == 13 else "a8643c" if y == 18 or (x % 8 == 4 and y == 15) else "e8ac50"
    return ("70e4ff" if x < 16 else "3890e0") if 18 < y < 24 - abs(x - 15.5) else ""


def arrow(bob: int, x: int, y: int) -> str:
    y -= bob
    return "ffffff" if (y < 16 and abs(x - 15.5) < y - 11) or (15 < y < 19 and 13 < x < 18) else ""


def clip(milliseconds: int, *frames: Painter) -> tuple[list[Painter], int]:
    return [outlined(frame) for frame in frames], milliseconds


PROPS: Clips = {
    "coin": clip(110, *(partial(coin, frame) for frame in range(4))),
    "beetle": clip(160, partial(beetle, 0), partial(beetle, 1)),
    "bat": clip(90, *(partial(bat, frame) for frame in range(4))),
    "checkpoint": clip(100, partial(flag, -1)),
    "flying": clip(120, *(partial(flag, frame) for frame in range(4))),
    "door": clip(100, partial(door, False)),
    "exit": clip(100, partial(door, True)),
    "spring": clip(100, partial(spring, 24)),
    "sprung": clip(70, *(partial(spring, top) for top in (16, 19, 26, 24))),
    "lift": clip(100, lift),
    "arrow": clip(250, partial(arrow, 0), partial(arrow, 1)),
}
HERO: Clips = {
    "idle": ([partial(fox, *pose) for pose in ((0, 0, 0), (0, -1, 0), (1, -1, 0), (1, 0, 0))], 180),
    "run": ([partial(fox, *pose) for pose in ((0, -1, 2), (1, 0, 0), (0, -2, -1), (1, -1, 0))], 85),
    "jump": ([partial(fox, 0, 2, 0)], 100),
    "fall": ([partial(fox, 0, -3, 2)], 100),
}


def first_frame(clips: Clips, tag: str) -> int:
    return sum(len(clips[name][0]) for name in list(clips)[: list(clips).index(tag)])


def write_sheet(name: str, size: int, clips: Clips) -> None:
    cells = [(paint, duration) for frames, duration in clips.values() for paint in frames]
    save(f"{name}.png", size, size, [paint for paint, _ in cells], COLUMNS)
    frames = [
        {"filename": f"{name} {i}", "frame": {"x": i % COLUMNS * size, "y": i // COLUMNS * size, "w": size, "h": size},
         "duration": duration}
        for i, (_, duration) in enumerate(cells)
    ]
    tags = [
        {"name": tag, "from": first_frame(clips, tag), "to": first_frame(clips, tag) + len(clips[tag][0]) - 1,
         "direction": "forward"} | ({"repeat": "1"} if tag == "sprung" else {})
        for tag in clips
    ]
    sheet = {"frames": frames, "meta": {"image": f"{name}.png", "frameTags": tags}}
    (ASSETS / f"{name}.json").write_text(json.dumps(sheet).replace('{"filename', '\n{"filename') + "\n")


def props_tileset() -> str:
    """An object that is stamped from it takes its tile's class, and so goes to that prefab."""
    classes = {tag: tag for tag in ("coin", "beetle", "bat", "checkpoint", "door")}
    classes |= {"exit": "door", "spring": "spring", "lift": "lift"}
    tiles = "".join(f' <tile id="{first_frame(PROPS, tag)}" type="{name}"/>\n' for tag, name in classes.items())
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<tileset version="1.8" name="props" tilewidth="32" tileheight="32" tilecount="32" columns="8">\n'
        f' <image source="props.png" width="256" height="128"/>\n{tiles}</tileset>\n'
    )


LETTERS = """
#####..###..##.##.######.####...###..######
##....##.##.##.##...##...##.##.##.##...##..
##....##.##..###....##...##.##.##.##...##..
####..##.##..###....##...####..##.##...##..
##....##.##..###....##...##.##.##.##...##..
##....##.##.##.##...##...##.##.##.##...##..
##.....###..##.##...##...##.##..###....##..
""".split()


def lettering(x: int, y: int) -> str:
    def is_inked(px: int, py: int) -> bool:
        column, row = (px - 3 + (py - 31) // 6 + 1) // 4, (py - 3) // 4
        return 0 <= row < len(LETTERS) and 0 <= column < len(LETTERS[0]) and LETTERS[row][column] == "#"

    if is_inked(x, y):
        return "fff4e0" if y < 10 + noise(x // 2, 0) % 3 else "ffb35c" if y < 20 else "f58a3c"
    return "a8403c" if is_inked(x, y - 1) or is_inked(x, y - 3) else ""


if __name__ == "__main__":
    write_sheet("hero", 24, HERO)
    write_sheet("props", PROP_SIZE, PROPS)
    (ASSETS / "props.tsx").write_text(props_tileset())
    save("logo.png", 184, 38, [outlined(outlined(lettering))])
