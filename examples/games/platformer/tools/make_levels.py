#!/usr/bin/env -S python3 -B
"""Writes the Tiled maps. They can be edited in Tiled from then on, but running this again overwrites them."""

from make_sprites import PROPS, first_frame
from make_tiles import COUNT, DEEP, LEDGE, LIQUID, PLANT, SLOPE, SLOPES, SPIKES, SURFACE, VINE
from paint import ASSETS, THEMES, Theme, noise

ROWS = 15
FLIP = 1 << 31
PROPS_ID, TREE_ID = 1 + COUNT, 33 + COUNT
Cells = dict[tuple[int, int], int]


def properties(**values: str | int | bool) -> str:
    """An int is another object's id, and a string that starts with # is a colour."""
    lines = ""
    for name, value in values.items():
        kind = {bool: "bool", int: "object"}.get(type(value), "color" if str(value)[0] == "#" else "string")
        lines += f'<property name="{name}" type="{kind}" value="{str(value).lower() if kind == "bool" else value}"/>'
    return f"<properties>{lines}</properties>"


class Level:
    """Lays ground from left to right. Things go so many cells `ahead` of its end, and `up` from its surface."""

    def __init__(self, theme: Theme, plants: tuple[int, ...], **settings: str) -> None:
        self.theme, self.plants, self.settings = theme, plants, settings
        self.column, self.row = 0, ROWS - 3
        self.rock: set[tuple[int, int]] = set()
        self.shaped: Cells = {}
        self.hazards: Cells = {}
        self.objects: dict[str, list[str]] = {"trees": [], "things": []}
        self.last_id = 0

    def step(self, rise: int) -> None:
        self.row -= rise

    def flat(self, length: int) -> None:
        self.rock |= {(self.column + i, row) for i in range(length) for row in range(self.row, ROWS)}
        self.column += length

    def slope(self, rise: int, gentle: bool = False) -> None:
        pieces = SLOPES[1:3] if gentle else SLOPES[:1]
        flip = FLIP if rise < 0 else 0
        for _ in range(abs(rise)):
            self.row -= rise > 0
            for left, right in reversed(pieces) if flip else pieces:
                self.shaped[self.column, self.row] = SLOPE + SLOPES.index((left, right)) | flip
                self.shaped[self.column, self.row + 1] = SLOPE + SLOPES.index((left + 16, right + 16)) | flip
                self.flat(1)
            self.row += rise < 0

    def pit(self, length: int) -> None:
        for column in range(self.column, self.column + length):
            self.hazards |= {(column, ROWS - 2): SURFACE, (column, ROWS - 1): LIQUID}
        self.column += length

    def spikes(self, ahead: int, length: int) -> None:
        self.hazards |= {(self.column + ahead + i, self.row - 1): SPIKES for i in range(length)}

    def ledge(self, ahead: int, up: int, length: int) -> None:
        for i in range(length):
            self.shaped[self.column + ahead + i, self.row - up] = LEDGE + (i > 0) + (i == length - 1)
        self.coins(ahead, up, length)

    def roof(self, ahead: int, up: int, length: int) -> None:
        self.rock |= {(self.column + ahead + i, row) for i in range(length) for row in range(self.row - up)}

    def add(self, attributes: str, contents: str = "", layer: str = "things") -> int:
        self.last_id += 1
        self.objects[layer].append(f'  <object id="{self.last_id}" {attributes}>{contents}</object>\n')
        return self.last_id

    def point(self, ahead: float, up: float) -> tuple[float, float]:
        return (self.column + ahead) * 16 + 8, (self.row - up) * 16

    def put(self, prop: str, ahead: float, up: float = 0, contents: str = "") -> int:
        x, y = self.point(ahead, up)
        sunk = {"coin": 7, "beetle": 10, "bat": 8, "lift": 20}.get(prop, 0)  # the empty rows under its picture
        gid = PROPS_ID + first_frame(PROPS, prop)
        return self.add(f'gid="{gid}" x="{x - 16:g}" y="{y + sunk:g}" width="32" height="32"', contents)

    def coins(self, ahead: float, up: float, count: int, arc: float = 0) -> None:
        for i in range(count):
            self.put("coin", ahead + i, up + round(arc * (1 - (2 * i / max(1, count - 1) - 1) ** 2) * 4) / 4)

    def routed(self, prop: str, ahead: float, up: float, across: int, rise: int) -> None:
        x, y = self.point(ahead, up)
        route = self.add(f'x="{x:g}" y="{y:g}"', f'<polyline points="0,0 {across * 16},{-rise * 16}"/>')
        self.put(prop, ahead, up, properties(route=route))

    def doors(self, ahead: int, other_ahead: int) -> None:
        self.put("door", ahead, 0, properties(leads_to=self.last_id + 2))
        self.put("door", other_ahead, 0, properties(leads_to=self.last_id))

    def trees(self, *aheads: float) -> None:
        for x, y in (self.point(ahead, 0) for ahead in aheads):
            self.add(f'gid="{TREE_ID}" x="{x - 32:g}" y="{y:g}" width="64" height="80"', layer="trees")

    def start(self) -> None:
        x, y = self.point(4, 0.5)
        self.add(f'name="hero" type="hero" x="{x:g}" y="{y:g}"', "<point/>")

    def finish(self) -> None:
        self.put("exit", 5)
        self.trees(2, 8)
        self.flat(10)
        for x in (-16, self.column * 16):
            self.add(f'type="wall" x="{x}" y="-160" width="16" height="{ROWS * 16 + 160}"')

    def is_open(self, column: int, row: int) -> bool:
        return 0 <= column < self.column and 0 <= row < ROWS and (column, row) not in self.rock

    def block(self, column: int, row: int) -> int:
        neighbours = ((column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1))
        sides = sum(self.is_open(*cell) << bit for bit, cell in enumerate(neighbours))
        is_shallow = self.is_open(column, row - 2) and (column, row - 1) not in self.shaped
        return sides if sides or is_shallow else DEEP + (noise(column, row) < 7)

    def greenery(self) -> Cells:
        cells: Cells = {}
        for column, row in self.rock - self.shaped.keys():
            if self.is_open(column, row - 1) and (column, row - 1) not in self.hazards and noise(column, row) < 72:
                cells[column, row - 1] = PLANT + self.plants[noise(row, column) % len(self.plants)]
            if self.is_open(column, row + 1) and noise(column, row) < 60:
                cells[column, row + 1] = VINE | FLIP * (column % 2)
        return cells

    def tile_layer(self, name: str, cells: Cells, contents: str = "") -> str:
        rows = (",".join(str(cells.get((x, y), -1) + 1) for x in range(self.column)) for y in range(ROWS))
        data = '<data encoding="csv">\n' + ",\n".join(rows) + "\n</data>"
        return f' <layer name="{name}" width="{self.column}" height="{ROWS}">{contents}{data}</layer>\n'

    def object_layer(self, name: str) -> str:
        return f' <objectgroup name="{name}">\n{"".join(self.objects[name])} </objectgroup>\n'

    def write(self, file: str) -> None:
        name = self.theme.name
        # The parallax origin is where the camera starts, so the backdrops fill the screen from there.
        text = (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{self.column}" '
            f'height="{ROWS}" tilewidth="16" tileheight="16" parallaxoriginx="160" parallaxoriginy="150" '
            f'backgroundcolor="#{self.theme.sky[:6]}" nextobjectid="{self.last_id + 1}">\n'
            f" {properties(**self.settings)}\n"
            f' <tileset firstgid="1" source="{name}/tiles.tsx"/>\n'
            f' <tileset firstgid="{PROPS_ID}" source="props.tsx"/>\n'
            f' <tileset firstgid="{TREE_ID}" name="tree" tilewidth="64" tileheight="80" tilecount="1" columns="1">'
            f'<image source="{name}/tree.png" width="64" height="80"/></tileset>\n'
        )
        for layer, parallax in (("sky", 0), ("far", 0.1), ("middle", 0.25), ("near", 0.5)):
            # A cave has a roof in its backdrops, whose upper edge must not come into view.
            vertical = 0 if name == "caves" else parallax
            text += (
                f' <imagelayer name="{layer}" offsetx="0" offsety="60" parallaxx="{parallax}" parallaxy="{vertical}" '
                f'repeatx="1"><image source="{name}/{layer}.png" width="320" height="180"/></imagelayer>\n'
            )
        text += self.object_layer("trees") + self.tile_layer("plants", self.greenery())
        text += self.tile_layer("hazards", self.hazards, properties(trigger=True))
        text += self.tile_layer("ground", {cell: self.block(*cell) for cell in self.rock} | self.shaped)
        (ASSETS / f"{file}.tmx").write_text(text + self.object_layer("things") + "</map>\n")


def hills() -> Level:
    """One new thing at a time, with room to try it."""
    level = Level(THEMES[0], (0, 1, 0, 4, 4, 2, 3), title="Clover Hills", music="hills/music.ogg", motes="#fff4e0")
    level.start()
    level.trees(1.5)
    level.coins(7, 0, 3)
    level.flat(11)
    level.slope(1, gentle=True)
    level.trees(3.5)
    level.ledge(0, 3, 3)
    level.flat(6)
    level.step(-1)
    level.put("beetle", 5)
    level.flat(8)
    level.step(1)
    level.flat(2)
    level.coins(-1, 1, 5, 1.5)
    level.pit(3)
    level.flat(3)
    level.slope(2)
    level.put("checkpoint", 1)
    level.trees(3)
    level.flat(5)
    level.slope(-2, gentle=True)
    level.flat(2)
    level.routed("lift", 1, 0, 4, 0)
    level.coins(2, 1.5, 3)
    level.pit(7)
    level.trees(2)
    level.put("beetle", 4)
    level.put("spring", 7)
    level.ledge(2, 6, 4)
    level.flat(9)
    level.step(4)
    level.put("beetle", 3)
    level.coins(2, 1, 4, 0.75)
    level.flat(6)
    level.slope(-3)
    level.flat(2)
    level.ledge(2, 1, 3)
    level.pit(7)
    level.finish()
    return level


def caves() -> Level:
    level = Level(THEMES[1], (0, 1, 5, 5, 4, 3), title="Glimmer Caves", music="caves/music.ogg", motes="#90ffe0")
    level.start()
    level.roof(0, 6, 5)
    level.roof(5, 7, 9)
    level.trees(2)
    level.spikes(9, 2)
    level.coins(8, 1, 4, 1.5)
    level.flat(13)
    level.slope(1)
    level.trees(1)
    level.put("beetle", 2)
    level.flat(5)
    level.ledge(2, 1, 2)
    level.ledge(6, 2, 2)
    level.routed("bat", 4.5, 5, 0, -2)
    level.pit(10)
    level.trees(2)
    level.put("checkpoint", 4)
    level.doors(7, 14)
    level.roof(4, 6, 14)
    level.roof(9, 0, 4)
    level.flat(17)
    level.slope(-1, gentle=True)
    level.flat(2)
    level.routed("lift", 2, 0, 0, 4)
    level.coins(2, 5, 3, 1)
    level.pit(5)
    level.step(4)
    level.trees(2)
    level.put("beetle", 3)
    level.flat(6)
    level.slope(-2)
    level.put("checkpoint", 0)
    level.spikes(3, 2)
    level.routed("bat", 2, 3.5, 5, 0)
    level.flat(8)
    level.roof(0, 6, 18)
    level.routed("lift", 1, 0, 5, 0)
    level.coins(2, 1, 4)
    level.pit(8)
    level.finish()
    return level


def peaks() -> Level:
    level = Level(THEMES[2], (0, 1, 3, 0, 1, 2), title="Sundown Peaks", music="peaks/music.ogg", motes="#ffffff")
    level.start()
    level.trees(1, 7)
    level.flat(9)
    level.slope(2, gentle=True)
    level.put("beetle", 2)
    level.flat(4)
    for rise in (1, -1):
        level.coins(0, 1.5, 3, 1)
        level.pit(3)
        level.step(rise)
        level.flat(3)
    level.routed("lift", 1, 0, 5, 2)
    level.routed("bat", 4, 5, 0, -1)
    level.pit(8)
    level.step(1)
    level.put("checkpoint", 1)
    level.trees(3)
    level.flat(5)
    level.slope(-3)
    level.spikes(2, 2)
    level.put("spring", 6)
    level.ledge(1, 6, 4)
    level.flat(8)
    level.step(5)
    level.put("beetle", 3)
    level.trees(2)
    level.flat(5)
    level.ledge(2, 0, 2)
    level.ledge(6, -1, 3)
    level.routed("bat", 4.5, 3, 0, -3)
    level.pit(11)
    level.step(-2)
    level.put("checkpoint", 1)
    level.flat(4)
    level.routed("lift", 1, 0, 3, 0)
    level.routed("lift", 7, -1, 0, 3)
    level.coins(3, 2, 4, 1)
    level.pit(10)
    level.step(1)
    level.flat(2)
    level.slope(1)
    level.finish()
    return level


def stage(level: Level) -> Level:
    """One screen of scenery, to stand behind a menu."""
    level.step(1)
    level.trees(1)
    x, y = level.point(3.5, 0.75)
    level.add(f'type="mascot" x="{x:g}" y="{y:g}"', "<point/>")
    level.flat(5)
    level.slope(-1, gentle=True)
    level.flat(7)
    level.slope(1)
    level.put("exit", 1)
    level.trees(3.5)
    level.flat(5)
    return level


if __name__ == "__main__":
    for make in (hills, caves, peaks):
        make().write(make.__name__)
    stage(Level(THEMES[0], (0, 1, 4, 4, 2), music="hills/music.ogg", motes="#fff4e0")).write("title")
    stage(Level(THEMES[2], (0, 1, 2), music="peaks/music.ogg", motes="#ffffff")).write("ending")
