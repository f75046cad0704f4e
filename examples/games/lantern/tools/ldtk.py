"""Writes a project in the format of LDtk 1.5."""

import json
import uuid
from dataclasses import dataclass, field
from typing import Any

from paint import ASSETS
from tiles import COLUMNS, SIZE, Tileset

Json = dict[str, Any]
VALUES = {"wall": 1, "pit": 2}
LAYERS = {"Things": "Entities", "Ground": "Tiles", "Floor": "IntGrid"}


@dataclass(frozen=True)
class Link:
    """A reference to the entity that a level has in a cell."""

    level: str
    column: int
    row: int


Value = bool | int | str | Link | list[Link]


@dataclass
class Entity:
    kind: str
    fields: dict[str, Value] = field(default_factory=dict)
    size: tuple[int, int] = (1, 1)


@dataclass
class Level:
    name: str
    fields: dict[str, Value]
    tiles: list[list[int]]
    values: list[list[int]]
    entities: dict[tuple[int, int], Entity]


def iid(*names: object) -> str:
    """The same thing keeps its id when the project is written again, so saves stay good."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, repr(("lantern", *names))))


def reference(link: Link) -> Json:
    return {"entityIid": iid(link.level, link.column, link.row), "layerIid": iid(link.level, "Things"),
            "levelIid": iid(link.level), "worldIid": iid()}


def type_of(value: Value) -> str:
    if isinstance(value, str):
        return "Color" if value.startswith("#") else "String"
    return {bool: "Bool", int: "Int", Link: "EntityRef", list: "Array<EntityRef>"}[type(value)]


def editor_value(value: Value) -> Json:
    if isinstance(value, Link):
        return {"id": "V_String", "params": [reference(value)["entityIid"]]}
    if isinstance(value, str) and type_of(value) == "Color":
        return {"id": "V_Int", "params": [int(value[1:], 16)]}
    return {"id": f"V_{type_of(value)}", "params": [value]}


class Project:
    def __init__(self, tileset: Tileset) -> None:
        self.tileset = tileset
        self.uids: dict[tuple[str, ...], int] = {}
        self.field_types: dict[str, dict[str, str]] = {}  # by the kind of entity, or "" for levels

    def uid(self, *names: str) -> int:
        return self.uids.setdefault(names, len(self.uids) + 1)

    def fields(self, owner: str, fields: dict[str, Value]) -> list[Json]:
        self.field_types.setdefault(owner, {}).update({name: type_of(value) for name, value in fields.items()})
        return [{"__identifier": name, "__type": type_of(value), "__value": value, "__tile": None, "defUid": self.uid(owner, name),
                 "realEditorValues": [editor_value(item) for item in (value if isinstance(value, list) else [value])]}
                for name, value in fields.items()]

    def field_defs(self, owner: str) -> list[Json]:
        return [{"identifier": name, "uid": self.uid(owner, name), "__type": kind, "isArray": kind.startswith("Array"),
                 "type": "F_EntityRef" if "EntityRef" in kind else f"F_{kind}", "canBeNull": kind == "String",
                 "editorDisplayMode": "RefLinkBetweenCenters" if "EntityRef" in kind else "Hidden", "editorDisplayScale": 1,
                 "editorDisplayPos": "Above", "editorLinkStyle": "CurvedArrow", "editorAlwaysShow": False,
                 "editorShowInWorld": True, "editorCutLongValues": True, "useForSmartColor": False, "exportToToc": False,
                 "searchable": False, "symmetricalRef": False, "autoChainRef": False, "allowOutOfLevelRef": True,
                 "allowedRefs": "Any", "allowedRefTags": []} for name, kind in self.field_types[owner].items()]

    def layer(self, level: Level, name: str) -> Json:
        tiles = [{"px": [x * SIZE, y * SIZE], "src": [tile % COLUMNS * SIZE, tile // COLUMNS * SIZE], "f": 0, "t": tile,
                  "d": [y * len(row) + x], "a": 1} for y, row in enumerate(level.tiles) for x, tile in enumerate(row)]
        entities = [{"__identifier": entity.kind, "__grid": [x, y], "__pivot": [0, 0], "__tags": [], "__smartColor": "#FFD257",
                     "iid": iid(level.name, x, y), "width": entity.size[0] * SIZE, "height": entity.size[1] * SIZE,
                     "defUid": self.uid(entity.kind), "px": [x * SIZE, y * SIZE], "fieldInstances": self.fields(entity.kind, entity.fields)}
                    for (x, y), entity in level.entities.items()]
        is_tiles = name == "Ground"
        return {"__identifier": name, "__type": LAYERS[name], "__cWid": len(level.tiles[0]), "__cHei": len(level.tiles),
                "__gridSize": SIZE, "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
                "__tilesetDefUid": self.uid("tileset") if is_tiles else None, "__tilesetRelPath": "tiles.png" if is_tiles else None,
                "iid": iid(level.name, name), "levelId": self.uid("level", level.name), "layerDefUid": self.uid("layer", name),
                "pxOffsetX": 0, "pxOffsetY": 0, "visible": True, "optionalRules": [], "autoLayerTiles": [], "seed": 1,
                "intGridCsv": [value for row in level.values for value in row] if name == "Floor" else [],
                "gridTiles": tiles if is_tiles else [], "entityInstances": entities if name == "Things" else []}

    def level(self, level: Level, index: int) -> Json:
        return {"identifier": level.name, "iid": iid(level.name), "uid": self.uid("level", level.name), "worldX": index * 800,
                "worldY": 0, "worldDepth": 0, "pxWid": len(level.tiles[0]) * SIZE, "pxHei": len(level.tiles) * SIZE,
                "__bgColor": "#100C20", "__smartColor": "#9694A0", "useAutoIdentifier": False, "bgPivotX": 0.5, "bgPivotY": 0.5,
                "fieldInstances": self.fields("", level.fields), "layerInstances": [self.layer(level, name) for name in LAYERS],
                "__neighbours": []}

    def defs(self) -> Json:
        values = [{"value": value, "identifier": name, "color": "#78749C", "groupUid": 0} for name, value in VALUES.items()]
        layers = [{"__type": kind, "type": kind, "identifier": name, "uid": self.uid("layer", name), "gridSize": SIZE,
                   "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1, "inactiveOpacity": 1, "hideInList": False,
                   "hideFieldsWhenInactive": False, "canSelectWhenInactive": True, "renderInWorldView": True, "pxOffsetX": 0,
                   "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": True, "requiredTags": [],
                   "excludedTags": [], "uiFilterTags": [], "useAsyncRender": False, "intGridValuesGroups": [], "autoRuleGroups": [],
                   "intGridValues": values if kind == "IntGrid" else [], "tilePivotX": 0, "tilePivotY": 0,
                   "tilesetDefUid": self.uid("tileset") if kind == "Tiles" else None} for name, kind in LAYERS.items()]
        entities = [{"identifier": kind, "uid": self.uid(kind), "tags": [], "exportToToc": False, "allowOutOfBounds": False,
                     "width": SIZE, "height": SIZE, "resizableX": True, "resizableY": True, "keepAspectRatio": False,
                     "tileOpacity": 1, "fillOpacity": 0.3, "lineOpacity": 1, "hollow": False, "color": "#FFD257",
                     "renderMode": "Rectangle", "showName": True, "tileRenderMode": "FitInside", "nineSliceBorders": [],
                     "maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne", "pivotX": 0, "pivotY": 0,
                     "fieldDefs": self.field_defs(kind)} for kind in self.field_types if kind]
        tileset = {"__cWid": COLUMNS, "__cHei": self.tileset.rows(), "identifier": "Tiles", "uid": self.uid("tileset"),
                   "relPath": "tiles.png", "pxWid": COLUMNS * SIZE, "pxHei": self.tileset.rows() * SIZE, "tileGridSize": SIZE,
                   "spacing": 0, "padding": 0, "tags": [], "enumTags": [], "customData": [], "savedSelections": []}
        return {"layers": layers, "entities": entities, "tilesets": [tileset], "enums": [], "externalEnums": [],
                "levelFields": self.field_defs("")}

    def save(self, name: str, levels: list[Level]) -> None:
        built = [self.level(level, index) for index, level in enumerate(levels)]
        defs = self.defs()
        project = {"iid": iid("project"), "jsonVersion": "1.5.3", "appBuildId": 0, "nextUid": len(self.uids) + 1,
                   "identifierStyle": "Free", "toc": [], "worldLayout": "Free", "defaultPivotX": 0, "defaultPivotY": 0,
                   "defaultGridSize": SIZE, "defaultEntityWidth": SIZE, "defaultEntityHeight": SIZE, "bgColor": "#100C20",
                   "defaultLevelBgColor": "#100C20", "minifyJson": True, "externalLevels": False, "exportTiled": False,
                   "simplifiedExport": False, "imageExportMode": "None", "exportLevelBg": True, "backupOnSave": False,
                   "backupLimit": 10, "levelNamePattern": "Level_%idx", "customCommands": [], "flags": [], "defs": defs,
                   "levels": built, "worlds": [], "dummyWorldIid": iid()}
        (ASSETS / name).write_text(json.dumps(project, separators=(",", ":"), default=reference) + "\n")
