#include "data/cells.h"
#include "data/map_reading.h"

enum { CELLS_A_CHUNK = NEO__CHUNK_SIDE * NEO__CHUNK_SIDE };

typedef struct filler {
    neo__map_reader *reader;
    neo__map_layer *layer;
    int left, right; /* of the area being filled, in the tilemap's cells */
    neo_cell next;
    uint32_t checked; /* the latest id, which need not be looked up again */
} filler;

void neo__warn_of_id(neo__map_reader *reader, int number) {
    if (!reader->has_warned_of_ids)
        neo__reading_warn(&reader->file, "no tileset has the tile %d; it, and any others like it, are not drawn",
                          number & NEO__LAST_GID);
    reader->has_warned_of_ids = true;
}

static bool spend(neo__map_reader *reader, int64_t *total, int64_t cells) {
    *total += cells;
    return *total <= NEO__MOST_CELLS ||
           neo__reading_fail(&reader->file, NEO_ERROR_LIMIT, "the layers have more than %d cells together",
                             NEO__MOST_CELLS);
}

static void check_tile(filler *state, neo_tile tile) {
    neo__tile_ref ref = neo__tile_of(state->reader->map, tile);
    const neo__tile_notes *notes = neo__notes_of(ref);
    state->layer->collides |= notes && notes->has_shape;
    if (notes && notes->is_rough && !state->layer->rough_tile)
        state->layer->rough_tile = tile & NEO__LAST_GID;
    if (neo_texture_is_null(neo__picture_of(ref, 0).texture))
        neo__warn_of_id(state->reader, tile);
}

static bool store(filler *state, uint32_t gid) {
    neo__map_reader *reader = state->reader;
    neo_tile tile = neo__tile_from_gid(gid);
    if (tile == NEO_NO_TILE)
        return true;
    if (reader->map->lattice.orientation != NEO_MAP_HEXAGONAL)
        tile &= ~NEO__TILE_THIRD_TURN;
    if (gid != state->checked)
        check_tile(state, tile);
    state->checked = gid;
    neo__tiles *tiles = state->layer->tiles;
    return (*neo__chunk_around(tiles, state->next.column, state->next.row) ||
            spend(reader, &reader->cells_stored, CELLS_A_CHUNK)) &&
           (neo__tiles_set(tiles, state->next.column, state->next.row, tile) ||
            neo__reading_fail(&reader->file, NEO_ERROR_MEMORY, "out of memory"));
}

static bool fill(const uint32_t *gids, size_t count, void *context) {
    filler *state = context;
    for (size_t i = 0; i < count; i++) {
        if (gids[i] != 0 && !store(state, gids[i]))
            return false;
        if (++state->next.column == state->right)
            state->next = (neo_cell){state->left, state->next.row + 1};
    }
    return true;
}

static void read_area(neo__map_reader *reader, const json_t *node, const json_t *holder, neo__map_layer *layer) {
    neo__cell_area area = neo__read_cell_area(&reader->file, holder);
    neo_cell start = {area.first.column - reader->map->info.first_cell.column,
                      area.first.row - reader->map->info.first_cell.row};
    filler state = {reader, layer, start.column, start.column + area.size.column, start, 0};
    neo__decode_cells(&reader->file, node, holder, (size_t)area.size.column * (size_t)area.size.row, fill, &state);
}

neo__cell_area neo__read_cell_area(neo__reading *file, const json_t *holder) {
    enum { FARTHEST = 1 << 24 };
    neo__cell_area area = {0};
    area.first.column = neo__get_int(file, holder, "x", 0, -FARTHEST, FARTHEST);
    area.first.row = neo__get_int(file, holder, "y", 0, -FARTHEST, FARTHEST);
    area.size.column = neo__get_int(file, holder, "width", -1, 0, FARTHEST);
    area.size.row = neo__get_int(file, holder, "height", -1, 0, FARTHEST);
    return area;
}

static void settle_collision(neo__map_reader *reader, neo__map_layer *layer) {
    bool is_orthogonal = reader->map->info.orientation == NEO_MAP_ORTHOGONAL;
    bool is_solid = neo_properties_bool(&layer->shown.properties, "solid", false);
    layer->tiles->plain_shape.kind = is_solid ? NEO_TILE_SOLID : NEO_TILE_PASSABLE;
    layer->is_trigger = neo_properties_bool(&layer->shown.properties, "trigger", false);
    layer->collides = neo_properties_bool(&layer->shown.properties, "solid", layer->collides || layer->is_trigger);
    if (layer->collides && !is_orthogonal)
        neo__reading_warn(&reader->file, "tiles collide only on an orthogonal map");
    layer->collides &= is_orthogonal;
    if (layer->collides && layer->rough_tile)
        neo__reading_warn(&reader->file,
                          "the collision shape of tile %d is not a slab or a slope across one cell; its whole cell is "
                          "solid, as for any others like it",
                          layer->rough_tile);
}

void neo__read_tile_layer(neo__map_reader *reader, const json_t *node, neo__map_layer *layer) {
    const neo_map_info *info = &reader->map->info;
    int64_t chunks = (int64_t)(info->size.column / NEO__CHUNK_SIDE + 1) * (info->size.row / NEO__CHUNK_SIDE + 1);
    if (reader->file.failed ||
        !spend(reader, &reader->cells_stored, 2 * chunks)) /* a pointer is the size of two cells */
        return;
    layer->tiles = neo__tiles_create(
        &(neo__tiles){info->size.column, info->size.row, info->tile_width, info->tile_height, .sheet_columns = 1});
    if (!layer->tiles) {
        neo__reading_report(&reader->file, NEO_ERROR_MEMORY, "out of memory");
        return;
    }
    const json_t *list = neo__get_list(&reader->file, node, "chunks");
    for (size_t i = 0; i < json_array_size(list); i++)
        read_area(reader, node, json_array_get(list, i), layer);
    if (neo__has_own_cells(reader, node))
        read_area(reader, node, node, layer);
    settle_collision(reader, layer);
}
