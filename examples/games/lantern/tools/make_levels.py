#!/usr/bin/env -S python3 -B
"""Writes lantern.ldtk and its tileset from the plans below. An entity's letter marks its top left cell."""

from dataclasses import dataclass

from ldtk import VALUES, Entity, Level, Link, Project, Value
from paint import noise
from tiles import Tileset

GROUNDS = {".": 0, ",": 0, "#": VALUES["wall"], "~": VALUES["wall"], "f": VALUES["wall"], ":": VALUES["pit"]}


def scenery(kind: str, size: tuple[int, int] = (1, 1), glow: int = 0) -> Entity:
    return Entity("Scenery", {"kind": kind, "glow": glow}, size)


def person(who: str) -> Entity:
    return Entity("Person", {"who": who})


def chest(item: str) -> Entity:
    return Entity("Chest", {"item": item})


def sign(text: str) -> Entity:
    return Entity("Sign", {"text": text})


@dataclass(frozen=True)
class Gate:
    """It opens once all the entities with these letters, in a box of cells, are lit, pressed or beaten."""

    letters: str
    columns: range
    rows: range


@dataclass(frozen=True)
class Plan:
    name: str
    title: str
    music: str
    ambient: str
    stone: str
    picture: str
    own: dict[str, Entity | Gate]

    def cells(self) -> dict[tuple[int, int], str]:
        return {(x, y): letter for y, row in enumerate(self.picture.split()) for x, letter in enumerate(row)}


# Stairs are < and >, and lead to the plan before and the plan after.
SHARED = {
    "T": scenery("tree"), "P": scenery("blossom"), "o": scenery("pillar"), "i": scenery("lamp", glow=60),
    "w": Entity("Tuft"), "u": Entity("Urn"), "c": Entity("Crate"), "p": Entity("Plate"), "e": Entity("Bell"),
    "b": Entity("Brazier", {"lit": False}), "B": Entity("Brazier", {"lit": True}), "=": Entity("Crumble"),
    "r": Entity("Rune", {"takes_crate": False}), "R": Entity("Rune", {"takes_crate": True}), "L": Entity("Lock", size=(2, 1)),
    "s": Entity("Enemy", {"kind": "slime"}), "S": Entity("Enemy", {"kind": "big slime"}),
    "k": Entity("Enemy", {"kind": "skeleton"}), "y": Entity("Enemy", {"kind": "wisp"}), "M": Entity("Moth"),
}

PLANS = [
    Plan("Village", "Tallow", "village", "#4A4C8C", "", """
        ########################################
        ########################################
        ####T..T..T....T..C.....T....T..T..T####
        ###...............................ww.###
        ##T.ww......T....i.>.i.....T.....w3w..##
        ##..www..T........,,,..........T.www.T##
        ##T..w............,,,.5...............##
        ##.....H..........,,,.......F.......T.##
        ##............P...,,,...P.............##
        ##T...............,,,.................##
        ##......,,.....i,,,,,,,i.....,,.1..u..##
        ##..ffff,,fff..,,,,,,,,,.....,,....uu.##
        ##.ww...,,,,,,,,,,,X,,,,,,,,,,,......T##
        ##T.w...,,,,,,,,,,,,,,,,,,,,,,,.......##
        ##.............,,0,,,,,,..............##
        ##..~~~~~......,,,,,,,,,....J.....ww..##
        ##.~~~~~~~~....i,,,,,,,i..........www.##
        ##.~~~~~~~~..24...,,,..............w.T##
        ##.~~~~~~~~.......,,,,,,,,,,,,,.......##
        ##T.~~~~~~........,,,,,,,,,,,,,..P....##
        ##.....www.P......,@,.................##
        ###.T..ww...T..w.......ffffff..T...T.###
        ####......T...www......wwwwww....T..####
        ########################################
        ########################################
     """, {"C": scenery("crypt", (3, 2)), "H": scenery("house_red", (4, 3), 56), "J": scenery("house_blue", (4, 3), 56),
           "F": scenery("forge", (4, 3), 80), "X": Entity("Beacon", size=(2, 1)), "@": Entity("Start"), "0": person("maren"),
           "1": person("bram"), "2": person("pip"), "4": person("soot"), "3": chest("potion"),
           "5": sign("[color=gold]The old cellars.[/color] Closed since the clockmaker's day. Mind the step.")}),
    Plan("Cellars", "The cellars", "dungeon", "#1C1A34", "9c8480", """
        ########################################
        ########################################
        ##u....<....u############uu...1.....u###
        ##...........############............###
        ##........2..############..o......o..###
        ##...........############.....S......###
        ##..b.....b..############..o......o..###
        ##...........############.s........s.###
        ##...........############b..........b###
        ######..#####################..#########
        ######G.#####################H.#########
        ######..#####################..#########
        ##b.............uu####b....3....e....b##
        ##...............u####................##
        ##...o...s...o....####...c..p....o....##
        ##...............................c....##
        ##..s......s..........................##
        ##...o.......o..s.####...o....o.......##
        ##.......s........####..............p.##
        ##u..............b####u...............##
        ####..#######################..#########
        ####..#######################L.#########
        ####..#######################..#########
        ##b.........s..u##########B......B######
        ##....o..S..o...##########....>...######
        ##.s...........4##########........######
        ##uu......s....u##########u......u######
        ########################################
        ########################################
     """, {"G": Gate("b", range(13), range(9)), "H": Gate("p", range(22, 40), range(30)), "1": chest("key"), "4": person("soot"),
           "2": sign("Doors down here are afraid of the dark. Carry your lantern to a [color=gold]cold brazier[/color]."),
           "3": sign("A crate on each plate, please. If you wedge one, strike the [color=gold]bell[/color].")}),
    Plan("Halls", "The hall of pillars", "dungeon", "#161830", "948c70", """
        ############################################
        ############################################
        ##B...<...B####b......................b#####
        ##.........####...o...o...o...o...o.....####
        ##......................k..........y....####
        ##u.....................................####
        ##uu.....1.####...o...o...o...o...o.....####
        ###############.......k........k........####
        ###############u.......................b####
        ################..################..########
        ################..################G.########
        ################..################..########
        ##u.2.u###b...........e#####b............b##
        ##.....###.............#####...y......y...##
        ##.....###..p..o...c...#####..o...oo...o..##
        ##B...B###.............#####......k.......##
        ###..#####..p.....cc...#####..k........S..##
        ###H.#####.............#####..o...oo...o..##
        ###..#####..p..o.......#####..............##
        ##.....................#####b............b##
        ##u...................u###########..########
        ##################################I.########
        ##################################..########
        ##########################u3..B......B..4u##
        ##########################.......>........##
        ##########################u..............u##
        ############################################
        ############################################
     """, {"G": Gate("ky", range(44), range(9)), "H": Gate("p", range(44), range(28)), "I": Gate("kyS", range(28, 44), range(12, 20)),
           "1": sign("The bones [shake]rattle[/shake] before they leap. A wisp's fire can be [color=gold]batted back[/color]."),
           "2": chest("ember"), "3": chest("lens"), "4": chest("potion")}),
    Plan("Clockworks", "The clockworks", "clock", "#20243C", "8c7460", """
        ########################################
        ########################################
        ##B..<..B..:::::::::::####u..5..u#######
        ##.........:::::::...:####.......#######
        ##..1...2..=======.r.:####B..>..B#######
        ##.........:::::::...:####.......#######
        ##u.......b:::::::::::####.......#######
        #####..#####################..##########
        #####G.#####################I.##########
        #####..#####################..##########
        ##b........3.b####:::::::B......B:::::##
        ##............####:...:::........:...:##
        ##..e.........####:.r.===....4...=.r.:##
        #R......c......R##:...:::........:...:##
        ##............####:::::::........:::::##
        ##............####::::::::::..::::::::##
        ##u..........u####::::::::::..::::::::##
        #######..###################..##########
        #######H.###################..##########
        #######..###################..##########
        ####b.......s.......k...........y.b#####
        ####....o.....o.....o.....o........#####
        ####..........k.........S..........#####
        ####u..y..........................u#####
        ########################################
        ########################################
     """, {"G": Gate("r", range(24), range(7)), "H": Gate("R", range(40), range(26)), "I": Gate("r", range(40), range(10, 17)),
           "1": chest("hourglass"), "5": chest("heart"),
           "2": sign("My bridges bear you once. But what glows [color=mint]green[/color] does not forget, even when time turns back."),
           "3": sign("Two plates and one crate. I never could afford a second."),
           "4": sign("Here, and there, and neither. Last lesson, apprentice.")}),
    Plan("Nest", "The nest", "dungeon", "#201838", "a8807c", """
        ########################
        ########################
        ##########.<..##########
        ##########u..1##########
        ###########..###########
        ###########..###########
        ###u................u###
        ##....................##
        ##..b..............b..##
        ##......o......o......##
        ##....................##
        ##..........M.........##
        ##....................##
        ##......o......o......##
        ##..b..............b..##
        ##....................##
        ###u................u###
        ########################
        ########################
     """, {"1": chest("potion")}),
]


def stairs(plan: Plan, letter: str) -> Entity:
    goes_down = letter == ">"
    other = PLANS[PLANS.index(plan) + (1 if goes_down else -1)]
    cell = next(cell for cell, found in other.cells().items() if found == ("<" if goes_down else ">"))
    return Entity("Stairs", {"leads_to": Link(other.name, *cell), "goes_down": goes_down})


def entity_for(plan: Plan, letter: str) -> Entity:
    thing = stairs(plan, letter) if letter in "<>" else (SHARED | plan.own)[letter]
    if isinstance(thing, Entity):
        return thing
    needs = [Link(plan.name, x, y) for (x, y), found in plan.cells().items()
             if found in thing.letters and x in thing.columns and y in thing.rows]
    return Entity("Gate", {"needs": needs}, (2, 1))


def build(plan: Plan, tileset: Tileset) -> Level:
    cells, rows = plan.cells(), plan.picture.split()
    assert len(cells) == len(rows) * len(rows[0]), f"{plan.name} is ragged"

    def ground(x: int, y: int) -> str:
        letter = cells.get((x, y), "#")
        if letter in GROUNDS:
            return letter
        return ":" if letter == "=" else "," if cells[x - 1, y] == cells[x + 1, y] == "," else "."

    def tile(x: int, y: int) -> int:
        return tileset.number_for(plan.stone, lambda right, down: ground(x + right, y + down), noise(x, y) % 16)

    fields: dict[str, Value] = {"title": plan.title, "music": plan.music, "ambient": plan.ambient}
    return Level(plan.name, fields, [[tile(x, y) for x in range(len(row))] for y, row in enumerate(rows)],
                 [[GROUNDS[ground(x, y)] for x in range(len(row))] for y, row in enumerate(rows)],
                 {cell: entity_for(plan, letter) for cell, letter in cells.items() if letter not in GROUNDS})


def main() -> None:
    tileset = Tileset()
    levels = [build(plan, tileset) for plan in PLANS]
    tileset.save()
    Project(tileset).save("lantern.ldtk", levels)


if __name__ == "__main__":
    main()
