/* Helpers that write small LDtk projects, with the tiles of maps.h on a grid of 8. */
#ifndef NEO_TESTS_LEVELS_H
#define NEO_TESTS_LEVELS_H

#include "maps.h"

#include <neo/levels.h>

/* The layer with the uid 2 has named values, and the one with 3 has parallax. */
#define DEFS_WITH(image)                                                                                            \
    "'defs':{'layers':[{'uid':2,'intGridValues':[{'value':1,'identifier':'wall'},{'value':2,'identifier':'ledge'}," \
    "{'value':7,'identifier':'lava'}]},{'uid':3,'parallaxFactorX':0.5,'parallaxFactorY':0.25}],"                    \
    "'tilesets':[{'uid':1,'identifier':'Set','relPath':'" image "','pxWid':32,'pxHei':8,'tileGridSize':8,"          \
    "'enumTags':[{'enumValueId':'Hot','tileIds':[0,2]},{'enumValueId':'Loud','tileIds':[2]}],"                      \
    "'customData':[{'tileId':2,'data':'sizzle'}]}]}"
#define DEFS DEFS_WITH("sheet.qoi")

#define LDTK_LAYER(name, type, columns, rows, members)                                                                \
    "{'__identifier':'" name "','__type':'" type "','__gridSize':8,'__cWid':" #columns ",'__cHei':" #rows "," members \
    "}"
#define TILES_WITH(name, members, tiles) \
    LDTK_LAYER(name, "Tiles", 4, 4, members "'__tilesetDefUid':1,'gridTiles':[" tiles "]")
#define TILES(name, tiles) TILES_WITH(name, "", tiles)
/* `source` is the tile's left edge in the sheet. */
#define TILE_WITH(x, y, source, members) "{'px':[" #x "," #y "],'src':[" #source ",0]" members "}"
#define TILE(x, y, source) TILE_WITH(x, y, source, "")
#define VALUES(values) LDTK_LAYER("Walls", "IntGrid", 4, 4, "'layerDefUid':2,'intGridCsv':[" values "]")
#define ENTITIES(entities) LDTK_LAYER("Things", "Entities", 4, 4, "'entityInstances':[" entities "]")
#define ENTITY(name, iid, members) \
    "{'__identifier':'" name "','iid':'" iid "','px':[12,16],'__pivot':[0.5,1],'width':8,'height':12" members "}"
#define FIELD(name, type, value) "{'__identifier':'" name "','__type':'" type "','__value':" value "}"
#define LEVEL_WITH(name, x, members) \
    "{'identifier':'" name "','iid':'id-" name "','worldX':" #x ",'worldY':0,'pxWid':32,'pxHei':32," members "}"
#define LEVEL(name, x, layers) LEVEL_WITH(name, x, "'layerInstances':[" layers "]")

static inline void write_levels(const char *levels) { write_text("world.ldtk", "{" DEFS ",\n'levels':[%s]}", levels); }

static inline neo_map try_levels(const char *levels) {
    write_levels(levels);
    return try_file("world.ldtk");
}

static inline neo_map try_layers(const char *layers) {
    write_text("world.ldtk", "{" DEFS ",\n'levels':[" LEVEL("One", 0, "%s") "]}", layers);
    return try_file("world.ldtk");
}

#endif
