/* The tilemap component, and the public functions on it. They check their arguments and convert between world and
 * local coordinates; the cells are in tiles.c, and the drawing is in render/draw/tilemap_draw.c. */
#include "content/tilemap.h"

#include "assets/animation.h"
#include "content/sprite.h"
#include "content/tiles.h"
#include "scene/component/component.h"

enum { LARGEST_SIDE = 65536 };

bool neo__tilemap_acquire(neo_component *component) {
    neo_tilemap *map = (neo_tilemap *)component;
    if (!map->tiles_)
        return true;
    map->tiles_ = neo__tiles_copy(map->tiles_);
    return map->tiles_ != NULL;
}

void neo__tilemap_release(neo_component *component) {
    neo__tiles_destroy(((neo_tilemap *)component)->tiles_);
    ((neo_tilemap *)component)->tiles_ = NULL;
}

static void advance_clock(neo_component *self, float dt) {
    (void)dt;
    if (((neo_tilemap *)self)->tiles_)
        neo__kahan_add(&((neo_tilemap *)self)->tiles_->clock, neo__world_at(neo__owner_of(self)->world)->step);
}

static const neo_field fields[] = {NEO__FIELD(neo_tilemap, texture),        NEO__FIELD(neo_tilemap, color),
                                   NEO__FIELD(neo_tilemap, depth),          NEO__FIELD(neo_tilemap, layer),
                                   NEO__FIELD(neo_tilemap, parallax),       NEO__FIELD(neo_tilemap, filter),
                                   NEO__FIELD(neo_tilemap, blend),          NEO__FIELD(neo_tilemap, material),
                                   NEO__FIELD(neo_tilemap, material_value), {0}};

const neo_component_type neo_type_of_neo_tilemap = {.name = "neo_tilemap",
                                                    .size = sizeof(neo_tilemap),
                                                    .on_update = advance_clock,
                                                    .fields = fields,
                                                    .parts_ = &neo__tilemap_parts};

static bool require_range(const char *caller, const char *field, int value, int least) {
    return (value >= least && value <= LARGEST_SIDE) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is %d; it must be between %d and %d", field, value, least,
                     LARGEST_SIDE);
}

/* Checks a desc, and fills in the settings of the storage that it describes. */
static bool read_desc(const char *caller, const neo_tilemap_desc *desc, neo__tiles *out) {
    const neo__texture *sheet = NEO__REQUIRE(neo__assets.textures, caller, desc->texture);
    if (!sheet || !require_range(caller, "columns", desc->columns, 1) ||
        !require_range(caller, "rows", desc->rows, 1) || !require_range(caller, "tile_width", desc->tile_width, 1) ||
        !require_range(caller, "tile_height", desc->tile_height, 1) ||
        !require_range(caller, "margin", desc->margin, 0) || !require_range(caller, "spacing", desc->spacing, 0))
        return false;
    neo_vec2 tile_size = neo_v2((float)desc->tile_width, (float)desc->tile_height);
    *out = (neo__tiles){
        desc->columns,      desc->rows,
        desc->tile_width,   desc->tile_height,
        desc->margin,       desc->spacing,
        .sheet_columns = 1, .layout = neo__grid_orthogonal((neo_cell){desc->columns, desc->rows}, tile_size)};
    neo__tileset tileset = neo__tiles_sheet(out, desc->texture);
    out->sheet_columns = tileset.columns;
    out->sheet_tiles = tileset.count;
    return tileset.count > 0 || !neo_texture_is_loaded(desc->texture) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "no tile of %d x %d fits in the texture of %d x %d", desc->tile_width,
                     desc->tile_height, sheet->image.width, sheet->image.height);
}

/* Returns the number of tiles in a tilemap's sheet, or 0 if any tile number is to be accepted. */
static int sheet_tile_count(const neo_tilemap *map) {
    const neo__tiles *tiles = map->tiles_;
    return tiles->sheet_tiles || !neo__tiles_are_plain(tiles) ? tiles->sheet_tiles
                                                              : neo__tiles_sheet(tiles, map->texture).count;
}

static bool set_cell(const char *caller, neo__tiles *tiles, int sheet_tiles, int column, int row, neo_tile tile) {
    if (tile < NEO_NO_TILE || (tile != NEO_NO_TILE && sheet_tiles && (tile & NEO_TILE_NUMBER) >= sheet_tiles))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the tile %d for cell (%d, %d) is not among the sheet's %d",
                         (int)(tile < 0 ? tile : tile & NEO_TILE_NUMBER), column, row, sheet_tiles);
    return neo__tiles_set(tiles, column, row, tile) || neo__fail_memory(caller);
}

static bool set_cells(const char *caller, neo__tiles *tiles, const neo_tile *given) {
    for (int row = 0; given && row < tiles->rows; row++)
        for (int column = 0; column < tiles->columns; column++)
            if (!set_cell(caller, tiles, tiles->sheet_tiles, column, row, *given++))
                return false;
    return true;
}

neo_tilemap *neo_tilemap_add(neo_object object, const neo_tilemap_desc *desc) {
    neo__tiles settings;
    if (!neo__require_changeable(__func__, object) || !neo__require_pointer(__func__, desc, "desc") ||
        !read_desc(__func__, desc, &settings))
        return NULL;
    neo__tiles *tiles = neo__tiles_create(NEO__SIM, &settings);
    neo_tilemap defaults = {.texture = desc->texture, .color = NEO_WHITE, .layer = 1, .parallax = {1, 1}};
    bool filled = tiles ? set_cells(__func__, tiles, desc->tiles) : neo__fail_memory(__func__);
    neo_tilemap *map = filled ? neo__add_component(__func__, object, NEO_TYPE(neo_tilemap), &defaults) : NULL;
    if (map)
        map->tiles_ = tiles;
    else
        neo__tiles_destroy(tiles);
    return map;
}

static neo__tiles *require_tiles(const char *caller, const neo_tilemap *map) {
    return neo__require_component(caller, map, NEO_TYPE(neo_tilemap)) ? map->tiles_ : NULL;
}

bool neo_tilemap_set(neo_tilemap *map, int column, int row, neo_tile tile) {
    neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles || !neo__require_unlocked(__func__))
        return false;
    if (!neo__tiles_contain(tiles, column, row))
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the cell (%d, %d) is outside the map of %d x %d", column, row,
                         tiles->columns, tiles->rows);
    return set_cell(__func__, tiles, sheet_tile_count(map), column, row, tile);
}

neo_tile neo_tilemap_get(const neo_tilemap *map, int column, int row) {
    const neo__tiles *tiles = require_tiles(__func__, map);
    return tiles && neo__tiles_contain(tiles, column, row) ? neo__tiles_get(tiles, column, row) : NEO_NO_TILE;
}

/* Checks that the sheet has a tile number, and all the frames of an animation, which may be null. */
static bool require_in_sheet(const char *caller, const neo_tilemap *map, int number, neo_animation animation) {
    int sheet_tiles = sheet_tile_count(map);
    if (number < 0 || (sheet_tiles && number >= sheet_tiles))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the tile %d is not among the sheet's %d", number, sheet_tiles);
    if (neo_animation_is_null(animation))
        return true;
    const neo__animation *record = NEO__REQUIRE(neo__assets.animations, caller, animation);
    return record && neo__require_frames_within(caller, record->extent, map->texture);
}

bool neo_tilemap_set_animation(neo_tilemap *map, int number, neo_animation animation) {
    neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles || !neo__require_unlocked(__func__) || !require_in_sheet(__func__, map, number, animation))
        return false;
    if (!neo__tiles_are_plain(tiles))
        return neo__fail(__func__, NEO_ERROR_STATE, "a map's layer takes its animations from its tilesets");
    return neo__tiles_set_animation(tiles, number, animation) || neo__fail_memory(__func__);
}

bool neo_tilemap_set_shape(neo_tilemap *map, int number, neo_tile_shape shape) {
    neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles || !neo__require_unlocked(__func__) || !require_in_sheet(__func__, map, number, NEO_NULL(neo_animation)))
        return false;
    if ((unsigned)shape.kind > NEO_TILE_SLOPE ||
        !(shape.left >= 0 && shape.left <= 1 && shape.right >= 0 && shape.right <= 1))
        return neo__fail(__func__, NEO_ERROR_ARGUMENT,
                         "kind %d with heights %g and %g is no shape; heights go from 0 to 1", (int)shape.kind,
                         (double)shape.left, (double)shape.right);
    if (!NEO__RESERVE(tiles->shapes, (size_t)number + 1))
        return neo__fail_memory(__func__);
    for (; tiles->shapes.count <= (uint32_t)number; tiles->shapes.count++)
        tiles->shapes.items[tiles->shapes.count] = neo__tiles_shape(tiles, (int)tiles->shapes.count);
    tiles->shapes.items[number] = shape;
    tiles->revision = neo__tiles_next_era(tiles);
    return true;
}

neo_cell neo_tilemap_size(const neo_tilemap *map) {
    const neo__tiles *tiles = require_tiles(__func__, map);
    return tiles ? (neo_cell){tiles->columns, tiles->rows} : (neo_cell){0};
}

neo_cell neo_tilemap_cell_at(const neo_tilemap *map, neo_vec2 point) {
    const neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles)
        return (neo_cell){0};
    neo__pose pose = neo__pose_of(neo__owner_of(&map->base));
    return neo__grid_cell_at(&tiles->layout, neo__pose_inverse_point(&pose, point));
}

neo_vec2 neo_tilemap_cell_center(const neo_tilemap *map, int column, int row) {
    const neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles)
        return neo_v2(0, 0);
    neo__pose pose = neo__pose_of(neo__owner_of(&map->base));
    return neo__pose_point(&pose, neo__grid_cell_center(&tiles->layout, (neo_cell){column, row}));
}

neo_rect neo_tilemap_bounds(const neo_tilemap *map) {
    const neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles)
        return neo_rect_make(0, 0, 0, 0);
    neo__pose pose = neo__pose_of(neo__owner_of(&map->base));
    neo_vec2 size = neo_rect_size(tiles->layout.bounds);
    return neo__rect_of(neo__unrotated_bounds(&map->base, &pose, (neo__aabb){0, 0, size.x, size.y}));
}
