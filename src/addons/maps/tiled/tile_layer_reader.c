/* Reading a tile layer. Its decoded cells go into tile storage in the asset heap, which each build copies. Then its
 * tiles' shapes and its properties decide whether it collides. */
#include "addons/maps/tiled/map_reader.h"

enum { CELLS_PER_CHUNK = NEO__CHUNK_SIDE * NEO__CHUNK_SIDE };

/* The context of the sink that stores decoded cells. */
typedef struct layer_writer {
    neo__map_reader *reader;
    neo__map_layer *layer;
    int left, right;  /* the columns of the area being filled, in the tilemap's cells; `right` is exclusive */
    neo_cell next;    /* the cell that the next id is for */
    uint32_t checked; /* the latest GID, which need not be looked up again */
} layer_writer;

void neo__warn_of_id(neo__map_reader *reader, int number) {
    if (!reader->has_warned_of_ids)
        neo__parser_warn(&reader->parser, "no tileset has the tile %d; it, and any others like it, are not drawn",
                         number & NEO__LAST_GID);
    reader->has_warned_of_ids = true;
}

/* Counts cells against the map's limit, before their memory is allocated. */
static bool charge_cells(neo__map_reader *reader, int64_t *total, int64_t cells) {
    *total += cells;
    return *total <= NEO__MOST_CELLS ||
           neo__parser_fail(&reader->parser, NEO_ERROR_LIMIT, "the layers have more than %d cells together",
                            NEO__MOST_CELLS);
}

/* Notes whether a tile makes its layer collide, and warns if no tileset has it. */
static void check_tile(layer_writer *state, neo_tile tile) {
    neo__tile_ref ref = neo__palette_lookup(&state->reader->map->palette, tile);
    const neo__tile_info *info = neo__tile_info_of(ref);
    state->layer->collides |= info && info->has_shape;
    if (neo_texture_is_null(neo__tile_image_at(ref, 0).texture))
        neo__warn_of_id(state->reader, tile);
}

static bool store(layer_writer *state, uint32_t gid) {
    neo__map_reader *reader = state->reader;
    neo_tile tile = neo__tile_from_gid(gid);
    if (tile == NEO_NO_TILE)
        return true;
    if (reader->map->layout.kind != NEO__GRID_HEXAGONAL)
        tile &= ~NEO__TILE_THIRD_TURN;
    if (gid != state->checked)
        check_tile(state, tile);
    state->checked = gid;
    neo__tiles *tiles = state->layer->tiles;
    return (*neo__chunk_around(tiles, state->next.column, state->next.row) ||
            charge_cells(reader, &reader->cells_stored, CELLS_PER_CHUNK)) &&
           (neo__tiles_set(tiles, state->next.column, state->next.row, tile) ||
            neo__parser_fail(&reader->parser, NEO_ERROR_MEMORY, "out of memory"));
}

static bool fill(const uint32_t *gids, size_t count, void *context) {
    layer_writer *state = context;
    for (size_t i = 0; i < count; i++) {
        if (gids[i] != 0 && !store(state, gids[i]))
            return false;
        if (++state->next.column == state->right)
            state->next = (neo_cell){state->left, state->next.row + 1};
    }
    return true;
}

/* Reads the cells of `holder`, which is the layer `node` itself or one of its chunks. */
static void read_area(neo__map_reader *reader, const json_t *node, const json_t *holder, neo__map_layer *layer) {
    neo__cell_area area = neo__read_cell_area(&reader->parser, holder);
    neo_cell start = {area.first.column - reader->map->info.first_cell.column,
                      area.first.row - reader->map->info.first_cell.row};
    layer_writer state = {reader, layer, start.column, start.column + area.size.column, start, 0};
    neo__decode_cells(&reader->parser, node, neo__member(holder, "data"),
                      (size_t)area.size.column * (size_t)area.size.row, fill, &state);
}

neo__cell_area neo__read_cell_area(neo__parser *parser, const json_t *holder) {
    enum { FARTHEST = 1 << 24 };
    neo__cell_area area = {0};
    area.first.column = neo__get_int(parser, holder, "x", 0, -FARTHEST, FARTHEST);
    area.first.row = neo__get_int(parser, holder, "y", 0, -FARTHEST, FARTHEST);
    area.size.column = neo__get_int(parser, holder, "width", -1, 0, FARTHEST);
    area.size.row = neo__get_int(parser, holder, "height", -1, 0, FARTHEST);
    return area;
}

static void decide_collision(neo__map_layer *layer) {
    bool is_solid = neo_properties_bool(&layer->view.properties, "solid", false);
    layer->tiles->default_shape.kind = is_solid ? NEO_TILE_SOLID : NEO_TILE_PASSABLE;
    layer->is_trigger = neo_properties_bool(&layer->view.properties, "trigger", false);
    layer->collides = neo_properties_bool(&layer->view.properties, "solid", layer->collides || layer->is_trigger);
}

void neo__read_tile_layer(neo__map_reader *reader, const json_t *node, neo__map_layer *layer) {
    const neo_map_info *info = &reader->map->info;
    int64_t chunks = (int64_t)(info->size.column / NEO__CHUNK_SIDE + 1) * (info->size.row / NEO__CHUNK_SIDE + 1);
    if (reader->parser.failed ||
        !charge_cells(reader, &reader->cells_stored, 2 * chunks)) /* a chunk's pointer takes as much as two cells */
        return;
    neo__tiles settings = {info->size.column,
                           info->size.row,
                           info->tile_width,
                           info->tile_height,
                           .palette = reader->map->palette_handle,
                           .layout = reader->map->layout,
                           .parallax_origin = reader->map->parallax_origin};
    layer->tiles = neo__tiles_create(NEO__ASSET, &settings);
    if (!layer->tiles) {
        neo__parser_report(&reader->parser, NEO_ERROR_MEMORY, "out of memory");
        return;
    }
    layer->view.size = info->size;
    layer->view.cell_size = neo_v2((float)info->tile_width, (float)info->tile_height);
    const json_t *list = neo__get_list(&reader->parser, node, "chunks");
    for (size_t i = 0; i < json_array_size(list); i++)
        read_area(reader, node, json_array_get(list, i), layer);
    if (neo__has_own_cells(reader, node))
        read_area(reader, node, node, layer);
    decide_collision(layer);
}
