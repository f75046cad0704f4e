/* Reading LDtk's tilesets, and a layer's tiles and IntGrid values. A tile that has its cell to itself goes into that.
 * The rest are loose, and keep their order, so the picture is LDtk's. */
#include "addons/maps/ldtk/ldtk.h"
#include "addons/maps/tiled/map_reader.h"
#include "base/containers/sort.h"

#include <stdlib.h>

enum { MOST_LOOSE_TILES = 1 << 21, CELLS_PER_CHUNK = NEO__CHUNK_SIDE * NEO__CHUNK_SIDE };

/* ---- Tilesets ---- */

/* The first range is that of the IntGrid values, whose tiles lie off their texture. */
void neo__ldtk_read_tilesets(neo__ldtk_reader *reader) {
    neo__parser *parser = &reader->parser;
    const json_t *list = neo__get_list(parser, neo__member(reader->project->root, "defs"), "tilesets");
    const size_t count = json_array_size(list) + 1;
    neo__ldtk_tileset *tilesets = neo__parser_take(parser, count, sizeof *tilesets);
    neo__tileset_range *ranges = neo__parser_take(parser, count, sizeof *ranges);
    if (!tilesets || !ranges)
        return;
    tilesets[0].set =
        (neo__tileset){neo__assets.white, 1, 1, .margin = 2, .columns = 1, .count = NEO__LARGEST_VALUE + 1};
    ranges[0] = (neo__tileset_range){0, &tilesets[0].set};
    for (size_t i = 1; i < count && !parser->failed; i++) {
        neo__tileset *set = &tilesets[i].set;
        const json_t *node = tilesets[i].node = json_array_get(list, i - 1);
        parser->part = neo__get_text(parser, node, "identifier", "");
        set->tile_width = set->tile_height = neo__get_int(parser, node, "tileGridSize", 0, 1, NEO__LARGEST_TILE);
        set->margin = neo__get_int(parser, node, "padding", 0, 0, NEO__LARGEST_TILE);
        set->spacing = neo__get_int(parser, node, "spacing", 0, 0, NEO__LARGEST_TILE);
        set->sizing = NEO__TILE_FILLS_CELL;
        /* LDtk counts a tile that the image's edge cuts short. */
        const int pitch = set->tile_width + set->spacing;
        const int columns =
            (neo__get_int(parser, node, "pxWid", 0, 0, NEO__LARGEST_TILE) - 2 * set->margin + pitch - 1) / pitch;
        const int rows =
            (neo__get_int(parser, node, "pxHei", 0, 0, NEO__LARGEST_TILE) - 2 * set->margin + pitch - 1) / pitch;
        set->columns = columns > 0 ? columns : 1;
        set->count = set->columns * (rows > 0 ? rows : 1);
        tilesets[i].first_gid = tilesets[i - 1].first_gid + tilesets[i - 1].set.count;
        if (set->count > NEO__LAST_GID - tilesets[i].first_gid)
            neo__parser_report(parser, NEO_ERROR_LIMIT, "the tilesets have more than %d tiles together", NEO__LAST_GID);
        ranges[i] = (neo__tileset_range){tilesets[i].first_gid, set};
        neo__ldtk_note(parser, &reader->tilesets, neo__ldtk_uid(parser, node, "uid"), &tilesets[i]);
    }
    if (parser->failed)
        return;
    neo__tiled_map *map = reader->map;
    map->palette = (neo__palette){ranges, (uint32_t)count, NEO__LAST_GID, .map = &map->asset};
    map->palette_handle = neo__palette_add(&map->palette);
    if (!map->palette_handle.index)
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
}

typedef struct tile_note {
    int id;
    uint32_t order;
    const neo_property *property;
} tile_note;

static int by_tile(const void *a, const void *b) {
    const tile_note *one = a;
    const tile_note *other = b;
    return one->id != other->id ? one->id - other->id : (one->order > other->order) - (one->order < other->order);
}

/* Lists what is said about a tileset's tiles: each enum tag as a true bool, and custom data as the string "data". */
static uint32_t list_notes(neo__parser *parser, const json_t *tags, const json_t *data, tile_note *notes) {
    uint32_t count = 0;
    for (size_t i = 0; i < json_array_size(tags) + json_array_size(data); i++) {
        const bool is_tag = i < json_array_size(tags);
        const json_t *node = is_tag ? json_array_get(tags, i) : json_array_get(data, i - json_array_size(tags));
        const char *text = neo__parser_keep(parser, neo__get_text(parser, node, is_tag ? "enumValueId" : "data", ""));
        neo_property *property = neo__parser_take(parser, 1, sizeof *property);
        if (!property)
            break;
        *property = is_tag ? (neo_property){text, NEO_PROPERTY_BOOL, "", "", .number = 1}
                           : (neo_property){"data", NEO_PROPERTY_STRING, "", .text = text};
        for (size_t j = 0; j < (is_tag ? json_array_size(neo__member(node, "tileIds")) : 1); j++) {
            const double id =
                neo__number_of(is_tag ? json_array_get(neo__member(node, "tileIds"), j) : neo__member(node, "tileId"));
            notes[count] = (tile_note){id >= 0 && id < NEO__LAST_GID ? (int)id : -1, count, property};
            count += notes[count].id >= 0;
        }
    }
    return count;
}

static void read_tile_notes(neo__parser *parser, neo__ldtk_tileset *tileset) {
    const json_t *tags = neo__get_list(parser, tileset->node, "enumTags");
    const json_t *data = neo__get_list(parser, tileset->node, "customData");
    size_t most = json_array_size(data);
    for (size_t i = 0; i < json_array_size(tags); i++)
        most += json_array_size(neo__member(json_array_get(tags, i), "tileIds"));
    neo__tileset *set = &tileset->set;
    tile_note *notes = neo__parser_take(parser, most, sizeof *notes);
    const neo_property **items = (const neo_property **)neo__parser_take(parser, most, sizeof(const neo_property *));
    neo__tile_metadata *metadata = neo__parser_take(parser, most, sizeof *metadata);
    set->infos = neo__parser_take(parser, most, sizeof *set->infos);
    if (!notes || !items || !metadata || !set->infos)
        return;
    const uint32_t count = list_notes(parser, tags, data, notes);
    qsort(notes, count, sizeof *notes, by_tile);
    for (uint32_t i = 0; i < count; i++) {
        items[i] = notes[i].property;
        if (i == 0 || notes[i].id != notes[i - 1].id) {
            metadata[set->info_count] =
                (neo__tile_metadata){items[i]->type == NEO_PROPERTY_BOOL ? items[i]->name : "", {.items = items + i}};
            set->infos[set->info_count] = (neo__tile_info){.id = notes[i].id, .metadata = &metadata[set->info_count]};
            set->info_count++;
        }
        metadata[set->info_count - 1].properties.count++;
    }
}

const neo__ldtk_tileset *neo__ldtk_tileset_of(neo__ldtk_reader *reader, const json_t *node, const char *key,
                                              bool is_needed) {
    neo__parser *parser = &reader->parser;
    const uint64_t uid = neo__ldtk_uid(parser, node, key);
    neo__ldtk_tileset *tileset = uid && !parser->failed ? neo__hashmap_get(&reader->tilesets, uid) : NULL;
    if (!tileset || (tileset->is_loaded && (tileset->set.texture.index || !is_needed)))
        return tileset;
    if (!tileset->is_loaded)
        read_tile_notes(parser, tileset);
    tileset->is_loaded = true;
    /* One with no file is the editor's own set of icons. */
    const char *file = neo__get_text(parser, tileset->node, "relPath", "");
    const char *path = file[0] ? neo__ldtk_resolve(reader, file, is_needed) : "";
    if (path[0] && (is_needed || neo__parser_stat(parser, path) != NEO__VFS_NO_FILE))
        tileset->set.texture = neo__parser_texture(parser, path, NEO__AS_STORED);
    else if (file[0])
        neo__parser_warn(parser, "an entity's image, \"%.200s\", is missing", file);
    else if (is_needed)
        neo__parser_warn(parser, "%s, so its tiles are not drawn",
                         neo__member(tileset->node, "embedAtlas") ? "the tileset is LDtk's own icons"
                                                                  : "the tileset has no image");
    return parser->failed ? NULL : tileset;
}

/* ---- Cells ---- */

static neo__tiles *create_cells(neo__ldtk_reader *reader, const neo__map_layer *layer) {
    const neo_map_layer *view = &layer->view;
    reader->cells_stored +=
        2 * (int64_t)(view->size.column / NEO__CHUNK_SIDE + 1) * (view->size.row / NEO__CHUNK_SIDE + 1);
    const neo__tiles settings = {view->size.column,
                                 view->size.row,
                                 (int)view->cell_size.x,
                                 (int)view->cell_size.y,
                                 .palette = reader->map->palette_handle,
                                 .layout = neo__grid_orthogonal(view->size, view->cell_size),
                                 .parallax_origin = reader->map->parallax_origin,
                                 .default_shape = {.kind = NEO_TILE_PASSABLE}};
    neo__tiles *tiles = reader->parser.failed ? NULL : neo__tiles_create(NEO__ASSET, &settings);
    if (!tiles)
        neo__parser_report(&reader->parser, NEO_ERROR_MEMORY, "out of memory");
    return tiles;
}

static bool store(neo__ldtk_reader *reader, neo__tiles *tiles, neo_cell cell, neo_tile tile) {
    reader->cells_stored += *neo__chunk_around(tiles, cell.column, cell.row) ? 0 : CELLS_PER_CHUNK;
    return (reader->cells_stored <= NEO__MOST_CELLS ||
            neo__parser_fail(&reader->parser, NEO_ERROR_LIMIT, "the layers have more than %d cells together",
                             NEO__MOST_CELLS)) &&
           (neo__tiles_set(tiles, cell.column, cell.row, tile) ||
            neo__parser_fail(&reader->parser, NEO_ERROR_MEMORY, "out of memory"));
}

typedef struct layer_writer {
    neo__ldtk_reader *reader;
    neo__map_layer *layer;
    const neo__ldtk_tileset *tileset;
    neo_vec2 pivot;
    neo__tiles *covered; /* has a tile wherever a loose one lies */
    NEO__ARRAY(NEO__SCRATCH, neo__loose_tile) loose;
    int missing_tiles;   /* the tiles that are not in the image */
    uint32_t next_value; /* the index of the cell that it is for */
} layer_writer;

/* Calls a function for each object in a node's list, which neo__ldtk_parse may have made into a string. */
static void for_each_item(layer_writer *state, const json_t *node, const char *key,
                          void (*visit)(layer_writer *state, const json_t *item)) {
    neo__parser *parser = &state->reader->parser;
    const char *at = json_string_value(neo__member(node, key));
    const json_t *list = at ? NULL : neo__get_list(parser, node, key);
    for (size_t i = 0; i < json_array_size(list) && !parser->failed; i++)
        visit(state, json_array_get(list, i));
    for (int number = 1; at && *at && !parser->failed; number++) {
        char text[256];
        size_t size = 0;
        for (; at[size] && size < sizeof text && (size == 0 || at[size - 1] != '}'); size++)
            text[size] = (char)(at[size] == '\'' ? '"' : at[size]);
        json_error_t error = {0};
        json_t *item = json_loadb(text, size, 0, &error);
        if (!item && (!error.text[0] || json_error_code(&error) == json_error_out_of_memory))
            neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
        else if (!json_is_object(item) || (at[size] && at[size] != ','))
            neo__parser_report(parser, NEO_ERROR_FORMAT, "item %d of %s is damaged: %.60s", number, key, at);
        else
            visit(state, item);
        json_decref(item);
        at += size + (at[size] == ',');
    }
}

static neo_cell nearest_cell(const neo__tiles *tiles, float x, float y) {
    return (neo_cell){(int)neo_clamp(x / (float)tiles->tile_width, 0, (float)tiles->columns - 1),
                      (int)neo_clamp(y / (float)tiles->tile_height, 0, (float)tiles->rows - 1)};
}

static void add_loose(layer_writer *state, neo__loose_tile loose, neo_vec2 size) {
    neo__ldtk_reader *reader = state->reader;
    const neo_cell first = nearest_cell(state->covered, loose.corner.x, loose.corner.y);
    const neo_cell last = nearest_cell(state->covered, loose.corner.x + size.x - 1, loose.corner.y + size.y - 1);
    /* A tile that is far larger than the grid counts against the limit for each cell that it lies on. */
    reader->cells_stored += (int64_t)(last.column - first.column + 1) * (last.row - first.row + 1);
    if (state->loose.count == MOST_LOOSE_TILES || reader->cells_stored > NEO__MOST_CELLS)
        neo__parser_report(&reader->parser, NEO_ERROR_LIMIT, "it has too many tiles that are stacked or off the grid");
    else if (!NEO__PUSH(state->loose, loose))
        neo__parser_report(&reader->parser, NEO_ERROR_MEMORY, "out of memory");
    for (int row = first.row; row <= last.row && !reader->parser.failed; row++)
        for (int column = first.column;
             column <= last.column && store(reader, state->covered, (neo_cell){column, row}, 0);)
            column++;
}

/* Returns a tile's number by its place in the image, which is what LDtk draws by. */
static neo_tile tile_at(neo__parser *parser, const neo__ldtk_tileset *tileset, const json_t *node) {
    const neo__tileset *set = &tileset->set;
    float source[2] = {-1, -1};
    neo__ldtk_numbers(parser, node, "src", source, 2);
    const float pitch = (float)(set->tile_width + set->spacing);
    const double column = (double)floorf((source[0] - (float)set->margin) / pitch);
    const double id = (double)floorf((source[1] - (float)set->margin) / pitch) * set->columns + column;
    const int flips = neo__get_int(parser, node, "f", 0, 0, 3);
    if (column < 0 || column >= set->columns || id < 0 || id >= set->count)
        return NEO_NO_TILE;
    return (tileset->first_gid + (int)id) | (flips & 1 ? NEO_TILE_FLIP_X : 0) | (flips & 2 ? NEO_TILE_FLIP_Y : 0);
}

/* A tile that its image no longer has is left out, as the editor shows nothing for it. */
static void read_tile(layer_writer *state, const json_t *node) {
    neo__ldtk_reader *reader = state->reader;
    neo__tiles *tiles = state->layer->tiles;
    float at[2] = {NAN, NAN};
    neo__ldtk_numbers(&reader->parser, node, "px", at, 2);
    const neo_tile tile = tile_at(&reader->parser, state->tileset, node);
    const float alpha = (float)neo__get_number(&reader->parser, node, "a", 1, 0, 1);
    state->missing_tiles += tile == NEO_NO_TILE;
    if ((isnan(at[0]) && !neo__parser_fail(&reader->parser, NEO_ERROR_FORMAT, "a tile has no px")) ||
        reader->parser.failed || tile == NEO_NO_TILE)
        return;
    const neo__tile_image image = neo__tile_image_at(neo__palette_lookup(&reader->map->palette, tile), 0);
    const neo__texture *texture = neo__find_texture(image.texture);
    const neo_vec2 size =
        neo_rect_size(texture ? neo_rect_intersection(image.source, neo__rect_of(texture->bounds)) : image.source);
    const neo_vec2 grid = tiles->layout.tile;
    const neo_vec2 corner = {at[0] + (tile & NEO_TILE_FLIP_X ? 1 - state->pivot.x : state->pivot.x) * (grid.x - size.x),
                             at[1] +
                                 (tile & NEO_TILE_FLIP_Y ? 1 - state->pivot.y : state->pivot.y) * (grid.y - size.y)};
    const neo_cell cell = nearest_cell(tiles, at[0] + grid.x / 2, at[1] + grid.y / 2);
    if (alpha == 1 && neo_vec2_equals(size, grid) &&
        neo_vec2_equals(corner, neo_v2((float)cell.column * grid.x, (float)cell.row * grid.y)) &&
        neo__tiles_get(tiles, cell.column, cell.row) == NEO_NO_TILE &&
        neo__tiles_get(state->covered, cell.column, cell.row) == NEO_NO_TILE)
        store(reader, tiles, cell, tile);
    else
        add_loose(state, (neo__loose_tile){tile, cell, corner, (uint8_t)(alpha * 255 + 0.5f)}, size);
}

static void keep_loose_tiles(const layer_writer *state) {
    neo__parser *parser = &state->reader->parser;
    const uint32_t count = state->loose.count;
    neo__loose_tiles *loose = neo__parser_take(parser, 1, sizeof *loose);
    neo__loose_tile *items = neo__parser_take(parser, count, sizeof *items);
    neo__aabb *bounds = neo__parser_take(parser, count / NEO__LOOSE_RUN + 1, sizeof *bounds);
    uint64_t *by_cell = neo__parser_take(parser, 2 * (size_t)count, sizeof *by_cell);
    if (!loose || !items || !bounds || !by_cell)
        return;
    const float side = (float)state->tileset->set.tile_width;
    for (uint32_t i = 0; i < count; i++) {
        items[i] = state->loose.items[i];
        const neo__aabb own = {items[i].corner.x, items[i].corner.y, items[i].corner.x + side,
                               items[i].corner.y + side};
        bounds[i / NEO__LOOSE_RUN] = i % NEO__LOOSE_RUN ? neo__aabb_union(bounds[i / NEO__LOOSE_RUN], own) : own;
        by_cell[i] =
            neo__pack_u64((uint32_t)(items[i].cell.row * state->layer->tiles->columns + items[i].cell.column), i);
    }
    neo__sort_by_high_half(by_cell, by_cell + count, count);
    neo__palette *palette = &state->reader->map->palette;
    *loose = (neo__loose_tiles){state->layer->tiles, items, count, bounds, by_cell, palette->loose};
    palette->loose = state->layer->loose = loose;
}

/* ---- IntGrid values ---- */

static bool store_value(layer_writer *state, uint32_t index, uint32_t value) {
    neo__tiles *values = state->layer->values;
    if (value > NEO__LARGEST_VALUE)
        return neo__parser_fail(&state->reader->parser, NEO_ERROR_LIMIT, "an IntGrid value is %u; the limit is %d",
                                value, NEO__LARGEST_VALUE);
    return value == 0 || store(state->reader, values,
                               (neo_cell){(int)index % values->columns, (int)index / values->columns}, (neo_tile)value);
}

static bool take_values(const uint32_t *values, size_t count, void *context) {
    layer_writer *state = context;
    for (size_t i = 0; i < count; i++)
        if (!store_value(state, state->next_value++, values[i]))
            return false;
    return true;
}

/* Before version 0.8 only the cells that had a value were listed, and the values began at 0. */
static void read_old_value(layer_writer *state, const json_t *node) {
    neo__parser *parser = &state->reader->parser;
    const int index =
        neo__get_int(parser, node, "coordId", -1, 0, state->layer->values->columns * state->layer->values->rows - 1);
    const int value = neo__get_int(parser, node, "v", -2, -1, NEO__LARGEST_VALUE - 1) + 1;
    if (!parser->failed)
        store_value(state, (uint32_t)index, (uint32_t)value);
}

static void read_values(layer_writer *state, const json_t *node, const json_t *definition) {
    neo__parser *parser = &state->reader->parser;
    neo__map_layer *layer = state->layer;
    const json_t *list = neo__get_list(parser, definition, "intGridValues");
    neo__named_value *names = neo__parser_take(parser, json_array_size(list), sizeof *names);
    for (layer->value_names = names; names && (size_t)layer->value_count < json_array_size(list);
         layer->value_count++) {
        const json_t *each = json_array_get(list, (size_t)layer->value_count);
        names[layer->value_count].value =
            neo__get_int(parser, each, "value", layer->value_count + 1, 1, NEO__LARGEST_VALUE);
        names[layer->value_count].name = neo__parser_keep(parser, neo__get_text(parser, each, "identifier", ""));
    }
    layer->values = create_cells(state->reader, layer);
    if (!layer->values)
        return;
    if (neo__member(node, "intGridCsv"))
        neo__decode_cells(parser, NULL, neo__member(node, "intGridCsv"),
                          (size_t)layer->view.size.column * (size_t)layer->view.size.row, take_values, state);
    else
        for_each_item(state, node, "intGrid", read_old_value);
}

static bool is_empty(const json_t *list) { return json_array_size(list) + json_string_length(list) == 0; }

void neo__ldtk_read_cells(neo__ldtk_reader *reader, const json_t *node, const json_t *definition,
                          neo__map_layer *layer) {
    neo__parser *parser = &reader->parser;
    layer_writer state = {.reader = reader, .layer = layer};
    layer->tiles = create_cells(reader, layer);
    if (layer->tiles && strcmp(neo__get_text(parser, node, "__type", ""), "IntGrid") == 0)
        read_values(&state, node, definition);
    if (is_empty(neo__member(node, "autoLayerTiles")) && is_empty(neo__member(node, "gridTiles")))
        return;
    state.tileset = neo__ldtk_tileset_of(reader, node, "__tilesetDefUid", true);
    if (!state.tileset && neo__member(node, "__tilesetDefUid"))
        neo__parser_report(parser, NEO_ERROR_FORMAT, "the project has no tileset with the layer's __tilesetDefUid");
    state.pivot.x = (float)neo__get_number(parser, definition, "tilePivotX", 0, 0, 1);
    state.pivot.y = (float)neo__get_number(parser, definition, "tilePivotY", 0, 0, 1);
    state.covered = state.tileset && layer->tiles ? create_cells(reader, layer) : NULL;
    if (!state.covered)
        return;
    for_each_item(&state, node, "autoLayerTiles", read_tile);
    for_each_item(&state, node, "gridTiles", read_tile);
    if (state.missing_tiles > 0)
        neo__parser_warn(parser, "tiles from outside the tileset's image are left out, %d in all", state.missing_tiles);
    if (state.loose.count > 0)
        keep_loose_tiles(&state);
    neo__tiles_destroy(state.covered);
    NEO__ARRAY_FREE(state.loose);
}
