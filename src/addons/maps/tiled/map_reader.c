/* Reading a map's file: its grid layout, extent, tilesets and tree of layers. The layers are flattened into one list,
 * from back to front, and each takes on the offset, parallax, tint and visibility of its groups. Cells, objects and
 * tilesets have readers of their own, which map_reader.h lists. */
#include "addons/maps/tiled/map_reader.h"

#include <stdlib.h>
#include <string.h>

/* The largest area is 8192 x 8192 cells, which zlib can unpack within a second to show whether it is a bomb. */
enum { LARGEST_AREA = 1 << 26, LARGEST_SIDE = 65536 };

/* Returns a side of a staggered cell's box. Tiled drops an odd pixel, so that the slant on each side of the flat part
 * is a whole number of pixels. */
static int even_box_size(int length, int flat) {
    int box = flat + (length - flat) / 2 * 2;
    return box > 1 ? box : 2;
}

/* Returns whether the map's format is 1.10 or later. Before that, Tiled made a hexagon's box even whatever its side
 * was, and maps were laid out to suit. */
static bool allows_odd_hexagons(const json_t *root) {
    const char *version = json_string_value(neo__member(root, "version"));
    return version && strncmp(version, "1.", 2) == 0 && strspn(version + 2, "0123456789") > 1;
}

static void read_stagger(neo__parser *parser, const json_t *root, neo__tiled_map *map) {
    static const char *const axes[] = {"y", "x", NULL};
    static const char *const indexes[] = {"odd", "even", NULL};
    neo__grid_layout *layout = &map->layout;
    layout->staggers_x = neo__get_choice(parser, root, "staggeraxis", axes);
    layout->staggers_even = neo__get_choice(parser, root, "staggerindex", indexes);
    int side =
        layout->kind == NEO__GRID_HEXAGONAL ? neo__get_int(parser, root, "hexsidelength", 0, 0, NEO__LARGEST_TILE) : 0;
    int flat = allows_odd_hexagons(root) ? side : 0;
    int width = even_box_size(map->info.tile_width, layout->staggers_x ? flat : 0);
    int height = even_box_size(map->info.tile_height, layout->staggers_x ? 0 : flat);
    int line = ((layout->staggers_x ? width : height) - side) / 2 + side;
    layout->tile = neo_v2((float)width, (float)height);
    layout->pitch = layout->staggers_x ? neo_v2((float)line, layout->tile.y) : neo_v2(layout->tile.x, (float)line);
}

static void read_grid_layout(neo__parser *parser, const json_t *root, neo__tiled_map *map) {
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique", NULL};
    static const neo__grid_kind kinds[] = {NEO__GRID_ORTHOGONAL, NEO__GRID_ISOMETRIC, NEO__GRID_STAGGERED,
                                           NEO__GRID_HEXAGONAL, NEO__GRID_OBLIQUE};
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    neo_map_info *info = &map->info;
    info->orientation = (neo_map_orientation)neo__get_choice(parser, root, "orientation", orientations);
    info->tile_width = neo__get_int(parser, root, "tilewidth", 0, 1, NEO__LARGEST_TILE);
    info->tile_height = neo__get_int(parser, root, "tileheight", 0, 1, NEO__LARGEST_TILE);
    neo_vec2 tile = neo_v2((float)info->tile_width, (float)info->tile_height);
    int order = info->orientation == NEO_MAP_ORTHOGONAL || info->orientation == NEO_MAP_OBLIQUE
                    ? neo__get_choice(parser, root, "renderorder", orders)
                    : 0;
    map->layout =
        (neo__grid_layout){kinds[info->orientation], tile, tile, .leftwards = order & 1, .upwards = order & 2};
    if (info->orientation == NEO_MAP_ISOMETRIC) {
        map->layout.pitch = neo_vec2_scale(tile, 0.5f);
        map->layout.top_x = floorf((float)neo__read_cell_area(parser, root).size.row * map->layout.pitch.x);
    } else if (info->orientation == NEO_MAP_OBLIQUE) {
        map->layout.skew.x = (float)neo__get_int(parser, root, "skewx", 0, -NEO__LARGEST_TILE, NEO__LARGEST_TILE);
        map->layout.skew.y = (float)neo__get_int(parser, root, "skewy", 0, -NEO__LARGEST_TILE, NEO__LARGEST_TILE);
        if (!neo__grid_is_invertible(&map->layout))
            neo__parser_report(parser, NEO_ERROR_FORMAT, "skewx and skewy flatten the grid to a line");
    } else if (info->orientation != NEO_MAP_ORTHOGONAL) {
        read_stagger(parser, root, map);
    }
}

typedef struct cell_span {
    int left, top, right, bottom; /* the last two are exclusive */
} cell_span;

/* Grows a span to cover an area, and checks the limits on cells. */
static void extend_span(neo__map_reader *reader, cell_span *span, neo__cell_area area) {
    int64_t cells = (int64_t)area.size.column * area.size.row;
    reader->cells_read += cells;
    if (reader->cells_read > NEO__MOST_CELLS)
        neo__parser_report(&reader->parser, NEO_ERROR_LIMIT, "the layers have more than %d cells together",
                           NEO__MOST_CELLS);
    if (cells > LARGEST_AREA)
        neo__parser_report(&reader->parser, NEO_ERROR_LIMIT, "a layer or a chunk has more than %d cells", LARGEST_AREA);
    cell_span own = {area.first.column, area.first.row, area.first.column + area.size.column,
                     area.first.row + area.size.row};
    if (cells == 0 || span->right == span->left) {
        *span = cells == 0 ? *span : own;
        return;
    }
    *span = (cell_span){own.left < span->left ? own.left : span->left, own.top < span->top ? own.top : span->top,
                        own.right > span->right ? own.right : span->right,
                        own.bottom > span->bottom ? own.bottom : span->bottom};
}

/* Grows a span to cover every layer and chunk. This runs before any is decoded, so that a map which is too large is
 * refused at once. */
/* NOLINTNEXTLINE(misc-no-recursion): the parsers limit the nesting */
static void measure_layers(neo__map_reader *reader, const json_t *parent, cell_span *span) {
    const json_t *layers = neo__get_list(&reader->parser, parent, "layers");
    for (size_t i = 0; i < json_array_size(layers) && !reader->parser.failed; i++) {
        const json_t *layer = json_array_get(layers, i);
        reader->parser.part = neo__get_text(&reader->parser, layer, "name", "");
        const json_t *chunks = neo__get_list(&reader->parser, layer, "chunks");
        for (size_t j = 0; j < json_array_size(chunks) && !reader->parser.failed; j++)
            extend_span(reader, span, neo__read_cell_area(&reader->parser, json_array_get(chunks, j)));
        if (neo__has_own_cells(reader, layer))
            extend_span(reader, span, neo__read_cell_area(&reader->parser, layer));
        measure_layers(reader, layer, span);
    }
    reader->parser.part = NULL;
}

static void read_extent(neo__map_reader *reader, const json_t *root) {
    neo_map_info *info = &reader->map->info;
    neo_cell stated = neo__read_cell_area(&reader->parser, root).size;
    cell_span whole = {0, 0, stated.column > 0 ? stated.column : 1, stated.row > 0 ? stated.row : 1};
    reader->is_infinite = neo__get_bool(&reader->parser, root, "infinite", false);
    cell_span span = reader->is_infinite ? (cell_span){0} : whole;
    measure_layers(reader, root, &span);
    span = span.right > span.left ? span : whole;
    info->first_cell = (neo_cell){span.left, span.top};
    info->size = (neo_cell){span.right - span.left, span.bottom - span.top};
    neo__grid_set_extent(&reader->map->layout, info->first_cell, info->size);
    info->bounds = reader->map->layout.bounds;
    if (info->size.column > LARGEST_SIDE || info->size.row > LARGEST_SIDE)
        neo__parser_report(&reader->parser, NEO_ERROR_LIMIT, "the map spans %d x %d cells; the limit is %d a side",
                           info->size.column, info->size.row, LARGEST_SIDE);
}

static int by_first_gid(const void *a, const void *b) {
    return ((const neo__tileset_range *)a)->first_gid - ((const neo__tileset_range *)b)->first_gid;
}

/* Widens the palette's reach to cover a tileset's outlines. Each is placed from the centre of its tile's image. */
static void note_outlines(neo__tiled_map *map, const neo__tileset *set) {
    const neo_vec2 cell = map->layout.tile;
    for (uint32_t tile = 0; tile < set->info_count; tile++) {
        const neo__tile_info *info = &set->infos[tile];
        if (info->shape.kind != NEO__TILE_OUTLINED)
            continue;
        const neo_vec2 box = set->sizing == NEO__TILE_OWN_SIZE ? info->outline_size : cell;
        const neo_vec2 scale = neo_vec2_divide(box, info->outline_size);
        float radius = 0;
        for (int i = 0; i < info->piece_count; i++) {
            const neo__aabb bounds = neo__piece_bounds(&info->pieces[i]);
            radius = neo_max(radius, neo_max(neo_max(-bounds.left, bounds.right), neo_max(-bounds.top, bounds.bottom)));
        }
        /* A hexagon's tile may be turned by any sixth, and any other by a quarter. */
        radius = radius * (map->layout.kind == NEO__GRID_HEXAGONAL ? 1.5f : 1) +
                 neo_max(fabsf(set->offset.x), fabsf(set->offset.y));
        const float shortest = neo_min(cell.x, cell.y);
        const float off_center =
            (neo_max(neo_max(box.x, box.y), neo_max(cell.x, cell.y)) - neo_min(neo_min(box.x, box.y), shortest)) / 2;
        map->palette.has_outlines = true;
        map->palette.outline_reach =
            neo_max(map->palette.outline_reach, radius * neo_max(scale.x, scale.y) + off_center - shortest / 2);
    }
}

/* Reads the map's tilesets, and registers them as its palette. */
static void read_tilesets(neo__map_reader *reader, const json_t *root) {
    neo__tiled_map *map = reader->map;
    neo__palette *palette = &map->palette;
    const json_t *list = neo__get_list(&reader->parser, root, "tilesets");
    neo__tileset_range *ranges = neo__parser_take(&reader->parser, json_array_size(list), sizeof *ranges);
    if (!ranges)
        return;
    *palette = (neo__palette){.ranges = ranges, .gid_mask = NEO__LAST_GID, .map = &map->asset};
    for (size_t i = 0; i < json_array_size(list); i++) {
        int first_gid = neo__get_int(&reader->parser, json_array_get(list, i), "firstgid", 0, 1, NEO__LAST_GID);
        const neo__tileset *set = neo__read_tileset(reader, json_array_get(list, i));
        if (!set)
            return;
        ranges[palette->range_count++] = (neo__tileset_range){first_gid, set};
        const neo__tileset_metadata *metadata = set->metadata;
        neo_vec2 size = set->sizing == NEO__TILE_GRID_SIZE ? map->layout.tile : metadata->largest_tile;
        float longest = neo_max(size.x, size.y); /* a diagonal flip swaps the sides */
        palette->overhang =
            neo_vec2_max(palette->overhang, neo_vec2_add(neo_v2(longest, longest), neo_vec2_abs(set->offset)));
        note_outlines(map, set);
    }
    const neo_vec2 lean = neo_vec2_abs(map->layout.skew);
    palette->overhang = neo_vec2_add(palette->overhang, lean);
    palette->outline_reach += palette->has_outlines ? lean.x + lean.y : 0;
    qsort(ranges, palette->range_count, sizeof *ranges, by_first_gid);
    map->palette_handle = neo__palette_add(palette);
    if (!map->palette_handle.index)
        neo__parser_report(&reader->parser, NEO_ERROR_MEMORY, "out of memory");
}

static void read_appearance(neo__parser *parser, const json_t *node, const neo__map_layer *group,
                            neo__map_layer *layer) {
    static const char *const modes[] = {"normal", "add", "multiply", NULL}; /* in neo_blend's order */
    static const neo__map_layer outermost = {
        .view = {.parallax = {1, 1}, .color = {255, 255, 255, 255}, .visible = true}};
    const neo__map_layer *above = group ? group : &outermost;
    neo_map_layer *view = &layer->view;
    bool has_old_offset =
        view->kind == NEO_MAP_LAYER_IMAGE && !neo__member(node, "offsetx") && !neo__member(node, "offsety");
    view->group = group ? &group->view : NULL;
    view->offset.x = above->view.offset.x + neo__get_float(parser, node, has_old_offset ? "x" : "offsetx", 0);
    view->offset.y = above->view.offset.y + neo__get_float(parser, node, has_old_offset ? "y" : "offsety", 0);
    view->parallax.x = neo_clamp(above->view.parallax.x * neo__get_float(parser, node, "parallaxx", 1), -1e6f, 1e6f);
    view->parallax.y = neo_clamp(above->view.parallax.y * neo__get_float(parser, node, "parallaxy", 1), -1e6f, 1e6f);
    view->color = neo_color_multiply(above->view.color, neo__get_color(parser, node, "tintcolor", NEO_WHITE));
    view->color = neo_color_fade(view->color, neo_clamp(neo__get_float(parser, node, "opacity", 1), 0, 1));
    view->visible = neo__get_bool(parser, node, "visible", true) && above->view.visible;
    layer->blend = (neo_blend)neo__get_choice(parser, node, "mode", modes);
}

static neo__map_layer *read_layer(neo__map_reader *reader, const json_t *node, const neo__map_layer *group) {
    static const char *const kinds[] = {"group", "tilelayer", "objectgroup", "imagelayer", NULL};
    static const neo_map_layer_kind kind_values[] = {NEO_MAP_LAYER_GROUP, NEO_MAP_LAYER_TILES, NEO_MAP_LAYER_OBJECTS,
                                                     NEO_MAP_LAYER_IMAGE};
    neo__parser *parser = &reader->parser;
    neo__map_layer *layer = neo__parser_take(parser, 1, sizeof *layer);
    if (!layer ||
        !(NEO__PUSH(reader->map->layers, layer) || neo__parser_fail(parser, NEO_ERROR_MEMORY, "out of memory")))
        return NULL;
    parser->part = layer->view.name = neo__parser_keep(parser, neo__get_text(parser, node, "name", ""));
    layer->view.class_name = neo__parser_keep(parser, neo__get_text(parser, node, "class", ""));
    layer->view.kind = kind_values[neo__get_choice(parser, node, "type", kinds)];
    layer->view.properties = neo__read_properties(parser, node);
    read_appearance(parser, node, group, layer);
    if (layer->view.kind == NEO_MAP_LAYER_TILES)
        neo__read_tile_layer(reader, node, layer);
    if (layer->view.kind == NEO_MAP_LAYER_OBJECTS)
        neo__read_object_layer(reader, node, layer);
    if (layer->view.kind == NEO_MAP_LAYER_IMAGE) {
        layer->image = neo__read_image(reader, node);
        layer->repeats_x = neo__get_bool(parser, node, "repeatx", false);
        layer->repeats_y = neo__get_bool(parser, node, "repeaty", false);
    }
    return layer;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void read_layers(neo__map_reader *reader, const json_t *parent, const neo__map_layer *group) {
    const json_t *list = neo__get_list(&reader->parser, parent, "layers");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const neo__map_layer *layer = read_layer(reader, json_array_get(list, i), group);
        if (layer && layer->view.kind == NEO_MAP_LAYER_GROUP)
            read_layers(reader, json_array_get(list, i), layer);
    }
    reader->parser.part = NULL;
}

static void read_contents(neo__map_reader *reader, const json_t *root) {
    neo__parser *parser = &reader->parser;
    neo__tiled_map *map = reader->map;
    read_grid_layout(parser, root, map);
    read_extent(reader, root);
    map->info.class_name = neo__parser_keep(parser, neo__get_text(parser, root, "class", ""));
    map->info.background = neo__get_color(parser, root, "backgroundcolor", NEO_TRANSPARENT);
    map->info.properties = neo__read_properties(parser, root);
    map->parallax_origin.x = neo__get_float(parser, root, "parallaxoriginx", 0);
    map->parallax_origin.y = neo__get_float(parser, root, "parallaxoriginy", 0);
    read_tilesets(reader, root);
    read_layers(reader, root, NULL);
    neo__finish_map(parser, map);
}

bool neo__enter_file(neo__parser *parser, const char *path, const json_t *root, const char *kind,
                     const char *required_key) {
    const char *type = json_string_value(neo__member(root, "type"));
    const char *unknown = json_string_value(neo__member(root, "unknown"));
    if (type ? strcmp(type, kind) != 0 : !neo__member(root, required_key))
        return neo__parser_fail(parser, NEO_ERROR_FORMAT, "\"%s\" is not a Tiled %s", path, kind);
    parser->path = path;
    parser->part = NULL;
    if (unknown)
        neo__parser_warn(parser, "the element <%.60s> is not supported, and is left out", unknown);
    return true;
}

void neo__leave_file(neo__parser *parser, const neo__parser *before) {
    parser->path = before->path;
    parser->part = before->part;
}

bool neo__read_tiled_map(const char *caller, neo__tiled_map *map) {
    neo__map_reader reader = {.parser = {.caller = caller, .parse = neo__tiled_parse, .arena = &map->arena},
                              .map = map};
    json_t *root = neo__parser_open(&reader.parser, neo__asset_file_name(&map->asset), NEO__JSON_PACK_DATA);
    if (neo__member(root, "jsonVersion") && neo__member(root, "defs"))
        neo__parser_report(&reader.parser, NEO_ERROR_FORMAT, "\"%s\" is an LDtk project; give it the ending .ldtk",
                           neo__asset_file_name(&map->asset));
    else if (root && neo__enter_file(&reader.parser, neo__asset_file_name(&map->asset), root, "map", "layers"))
        read_contents(&reader, root);
    json_decref(root);
    neo__hashmap_clear(&reader.tilesets, NULL);
    neo__hashmap_clear(&reader.templates, NULL);
    neo__hashmap_clear(&reader.keyed_images, NULL);
    return !reader.parser.failed;
}
