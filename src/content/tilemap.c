/* The public calls on tilemaps. */
#include "content/tilemap.h"

#include "assets/animation.h"
#include "content/sprite.h"
#include "content/tiles.h"
#include "scene/component/component.h"

enum { LARGEST_SIDE = 65536 };
#define FARTHEST_CELL 0x1p30f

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

static void update(neo_component *self, float dt) {
    (void)dt;
    if (((neo_tilemap *)self)->tiles_)
        neo__kahan_add(&((neo_tilemap *)self)->tiles_->clock, neo__world_at(neo__owner_of(self)->world)->step);
}

const neo_component_type neo_type_of_neo_tilemap = {
    .name = "neo_tilemap", .size = sizeof(neo_tilemap), .on_update = update};

static bool in_range(const char *caller, const char *field, int value, int least) {
    return (value >= least && value <= LARGEST_SIDE) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is %d; it must be between %d and %d", field, value, least,
                     LARGEST_SIDE);
}

static bool describe_shape(const char *caller, const neo_tilemap_desc *desc, neo__tiles *shape) {
    const neo__texture *sheet = NEO__REQUIRE(neo__assets.textures, caller, desc->texture);
    if (!sheet || !in_range(caller, "columns", desc->columns, 1) || !in_range(caller, "rows", desc->rows, 1) ||
        !in_range(caller, "tile_width", desc->tile_width, 1) ||
        !in_range(caller, "tile_height", desc->tile_height, 1) || !in_range(caller, "margin", desc->margin, 0) ||
        !in_range(caller, "spacing", desc->spacing, 0))
        return false;
    *shape = (neo__tiles){desc->columns, desc->rows,    desc->tile_width,  desc->tile_height,
                          desc->margin,  desc->spacing, .sheet_columns = 1};
    if (!neo_texture_is_loaded(desc->texture))
        return true;
    neo__tiles_measure_sheet(shape, sheet->image.width, sheet->image.height);
    return shape->sheet_tiles > 0 ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "no tile of %d x %d fits in the texture of %d x %d", desc->tile_width,
                     desc->tile_height, sheet->image.width, sheet->image.height);
}

static bool put(const char *caller, neo__tiles *tiles, int column, int row, neo_tile tile) {
    if (tile < NEO_NO_TILE ||
        (tile != NEO_NO_TILE && tiles->sheet_tiles && (tile & NEO_TILE_NUMBER) >= tiles->sheet_tiles))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the tile %d for cell (%d, %d) is not among the sheet's %d",
                         (int)(tile < 0 ? tile : tile & NEO_TILE_NUMBER), column, row, tiles->sheet_tiles);
    return neo__tiles_set(tiles, column, row, tile) || neo__fail_memory(caller);
}

static bool put_all(const char *caller, neo__tiles *tiles, const neo_tile *given) {
    for (int row = 0; given && row < tiles->rows; row++)
        for (int column = 0; column < tiles->columns; column++)
            if (!put(caller, tiles, column, row, *given++))
                return false;
    return true;
}

neo_tilemap *neo_tilemap_add(neo_object object, const neo_tilemap_desc *desc) {
    neo__tiles shape;
    if (!neo__require_changeable(__func__, object) || !neo__require_pointer(__func__, desc, "desc") ||
        !describe_shape(__func__, desc, &shape))
        return NULL;
    neo__tiles *tiles = neo__tiles_create(&shape);
    neo_tilemap defaults = {.texture = desc->texture, .color = NEO_WHITE, .layer = 1, .parallax = {1, 1}};
    bool filled = tiles ? put_all(__func__, tiles, desc->tiles) : neo__fail_memory(__func__);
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
    return put(__func__, tiles, column, row, tile);
}

neo_tile neo_tilemap_get(const neo_tilemap *map, int column, int row) {
    const neo__tiles *tiles = require_tiles(__func__, map);
    const neo__chunk *chunk =
        tiles && neo__tiles_contain(tiles, column, row) ? *neo__chunk_around(tiles, column, row) : NULL;
    return chunk ? chunk->cells[row % NEO__CHUNK_SIDE][column % NEO__CHUNK_SIDE] : NEO_NO_TILE;
}

static bool require_fitting(const char *caller, const neo_tilemap *map, int number, neo_animation animation) {
    if (number < 0 || (map->tiles_->sheet_tiles && number >= map->tiles_->sheet_tiles))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the tile %d is not among the sheet's %d", number,
                         map->tiles_->sheet_tiles);
    if (neo_animation_is_null(animation))
        return true;
    const neo__animation *record = NEO__REQUIRE(neo__assets.animations, caller, animation);
    return record && neo__require_frames_within(caller, record->extent, map->texture);
}

bool neo_tilemap_set_animation(neo_tilemap *map, int number, neo_animation animation) {
    neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles || !neo__require_unlocked(__func__) || !require_fitting(__func__, map, number, animation))
        return false;
    if (tiles->scheme)
        return neo__fail(__func__, NEO_ERROR_STATE, "a map's layer takes its animations from its tilesets");
    uint32_t place = neo__tiles_animation_place(tiles, number);
    if (place == tiles->animations.count || tiles->animations.items[place].number != number) {
        if (!NEO__RESERVE_MORE(tiles->animations, 1))
            return neo__fail_memory(__func__);
        neo__tile_animation *gap = tiles->animations.items + place;
        memmove(gap + 1, gap, (tiles->animations.count++ - place) * sizeof *gap);
    }
    tiles->animations.items[place] = (neo__tile_animation){.number = number, .animation = animation};
    return true;
}

bool neo_tilemap_set_shape(neo_tilemap *map, int number, neo_tile_shape shape) {
    neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles || !neo__require_unlocked(__func__) || !require_fitting(__func__, map, number, NEO_NULL(neo_animation)))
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
    return true;
}

neo_cell neo_tilemap_size(const neo_tilemap *map) {
    const neo__tiles *tiles = require_tiles(__func__, map);
    return tiles ? (neo_cell){tiles->columns, tiles->rows} : (neo_cell){0};
}

static int cell_along(float distance, int tile_size) {
    return (int)floorf(neo_clamp(distance / (float)tile_size, -FARTHEST_CELL, FARTHEST_CELL));
}

neo_cell neo_tilemap_cell_at(const neo_tilemap *map, neo_vec2 point) {
    const neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles)
        return (neo_cell){0};
    neo__pose pose = neo__pose_of(neo__owner_of(&map->base));
    neo_vec2 local = neo__pose_inverse_point(&pose, point);
    if (tiles->scheme)
        return tiles->scheme->cell_at(tiles, local);
    return (neo_cell){cell_along(local.x, tiles->tile_width), cell_along(local.y, tiles->tile_height)};
}

neo_vec2 neo_tilemap_cell_center(const neo_tilemap *map, int column, int row) {
    const neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles)
        return neo_v2(0, 0);
    neo__pose pose = neo__pose_of(neo__owner_of(&map->base));
    if (tiles->scheme)
        return neo__pose_point(&pose, tiles->scheme->cell_center(tiles, (neo_cell){column, row}));
    return neo__pose_point(&pose, neo_v2(((float)column + 0.5f) * (float)tiles->tile_width,
                                         ((float)row + 0.5f) * (float)tiles->tile_height));
}

neo_rect neo_tilemap_bounds(const neo_tilemap *map) {
    const neo__tiles *tiles = require_tiles(__func__, map);
    if (!tiles)
        return neo_rect_make(0, 0, 0, 0);
    neo__pose pose = neo__pose_of(neo__owner_of(&map->base));
    neo_vec2 size = tiles->scheme ? tiles->scheme->size(tiles)
                                  : neo_v2((float)tiles->columns * (float)tiles->tile_width,
                                           (float)tiles->rows * (float)tiles->tile_height);
    return neo__rect_of(neo__unrotated_bounds(&map->base, &pose, (neo__aabb){0, 0, size.x, size.y}));
}
