/* Reading one level: its background, and its layers, which LDtk lists from the top down. */
#include "addons/maps/ldtk/ldtk.h"

#include <neo/texture.h>

enum { LARGEST_GRID = 16384, LARGEST_SIDE = 65536, LARGEST_AREA = 1 << 26, MOST_LAYERS = 4096 };

static neo__map_layer *add_layer(neo__ldtk_reader *reader, const char *name, neo_map_layer_kind kind) {
    neo__parser *parser = &reader->parser;
    neo__map_layer *layer = neo__parser_take(parser, 1, sizeof *layer);
    if (!layer ||
        !(NEO__PUSH(reader->map->layers, layer) || neo__parser_fail(parser, NEO_ERROR_MEMORY, "out of memory")))
        return NULL;
    layer->view = (neo_map_layer){
        neo__parser_keep(parser, name), "", kind, .parallax = {1, 1}, .color = NEO_WHITE, .visible = true};
    parser->part = layer->view.name;
    return layer;
}

static void read_background(neo__ldtk_reader *reader, const json_t *level) {
    neo__parser *parser = &reader->parser;
    const char *file = neo__get_text(parser, level, "bgRelPath", "");
    const json_t *placing = neo__member(level, "__bgPos");
    neo__map_layer *layer = file[0] && placing ? add_layer(reader, "background", NEO_MAP_LAYER_IMAGE) : NULL;
    if (!layer)
        return;
    float corner[2] = {0, 0};
    float scale[2] = {1, 1};
    float crop[4] = {0};
    neo__ldtk_numbers(parser, placing, "topLeftPx", corner, 2);
    neo__ldtk_numbers(parser, placing, "scale", scale, 2);
    neo__ldtk_numbers(parser, placing, "cropRect", crop, 4);
    layer->image = neo__parser_texture(parser, neo__ldtk_resolve(reader, file, true), NEO__AS_STORED);
    layer->image_source = neo_rect_make(crop[0], crop[1], crop[2], crop[3]);
    layer->image_place = neo_rect_make(corner[0], corner[1], crop[2] * scale[0], crop[3] * scale[1]);
    if (strcmp(neo__get_text(parser, level, "bgPos", ""), "Repeat") == 0 && !parser->failed) {
        neo_texture_set_repeat(layer->image, true);
        layer->image_source = layer->image_place = reader->map->info.bounds;
    }
}

/* LDtk's factor is how far a layer lags behind the level's centre, and by default it shrinks by as much. */
static void read_appearance(neo__parser *parser, const json_t *node, const json_t *definition, neo__map_layer *layer) {
    neo_map_layer *view = &layer->view;
    const float lag = (float)neo__get_number(parser, definition, "parallaxFactorX", 0, -1, 1);
    view->parallax = neo_v2(1 - lag, 1 - (float)neo__get_number(parser, definition, "parallaxFactorY", 0, -1, 1));
    layer->scale =
        lag != 0 && neo__get_bool(parser, definition, "parallaxScaling", false) ? neo_max(1 - lag, 0.01f) : 0;
    view->offset.x = neo__get_float(parser, node, "__pxTotalOffsetX", 0);
    view->offset.y = neo__get_float(parser, node, "__pxTotalOffsetY", 0);
    view->offset = neo_vec2_scale(view->offset, layer->scale > 0 ? layer->scale : 1);
    view->color = neo_color_fade(NEO_WHITE, neo_clamp(neo__get_float(parser, node, "__opacity", 1), 0, 1));
    view->visible = neo__get_bool(parser, node, "visible", true);
}

static void read_layer(neo__ldtk_reader *reader, const json_t *node) {
    static const char *const types[] = {"Tiles", "Entities", "IntGrid", "AutoLayer", NULL};
    neo__parser *parser = &reader->parser;
    const bool has_entities = neo__get_choice(parser, node, "__type", types) == 1;
    neo__map_layer *layer = add_layer(reader, neo__get_text(parser, node, "__identifier", ""),
                                      has_entities ? NEO_MAP_LAYER_OBJECTS : NEO_MAP_LAYER_TILES);
    if (!layer)
        return;
    const uint64_t uid = neo__ldtk_uid(parser, node, "layerDefUid");
    const json_t *definition = uid ? neo__hashmap_get(&reader->definitions, uid) : NULL;
    if (uid && !definition)
        neo__parser_report(parser, NEO_ERROR_FORMAT, "the project has no layer with its layerDefUid");
    const float grid = (float)neo__get_int(parser, node, "__gridSize", 0, 1, LARGEST_GRID);
    neo_map_layer *view = &layer->view;
    view->cell_size = neo_v2(grid, grid);
    view->size.column = neo__get_int(parser, node, "__cWid", 0, 1, LARGEST_SIDE);
    view->size.row = neo__get_int(parser, node, "__cHei", 0, 1, LARGEST_SIDE);
    if ((int64_t)view->size.column * view->size.row > LARGEST_AREA)
        neo__parser_report(parser, NEO_ERROR_LIMIT, "the layer has more than %d cells", LARGEST_AREA);
    read_appearance(parser, node, definition, layer);
    if (parser->failed)
        return;
    if (has_entities)
        neo__ldtk_read_entities(reader, node, layer);
    else
        neo__ldtk_read_cells(reader, node, definition, layer);
}

/* The map's own grid is that of its lowest tile layer. */
static void describe(neo__ldtk_reader *reader, const json_t *level) {
    neo__tiled_map *map = reader->map;
    neo_map_info *info = &map->info;
    info->tile_width = neo__get_int(&reader->parser, reader->project->root, "defaultGridSize", 16, 1, LARGEST_GRID);
    for (uint32_t i = map->layers.count; i-- > 0;)
        info->tile_width = map->layers.items[i]->tiles ? map->layers.items[i]->tiles->tile_width : info->tile_width;
    info->tile_height = info->tile_width;
    const float side = (float)info->tile_width;
    info->size = (neo_cell){(int)ceilf(info->bounds.w / side), (int)ceilf(info->bounds.h / side)};
    map->layout = neo__grid_orthogonal(info->size, neo_v2(side, side));
    info->class_name = "";
    info->background = neo__get_color(&reader->parser, level, "__bgColor", NEO_TRANSPARENT);
    info->properties = neo__ldtk_read_fields(reader, level, NULL);
}

static void index_definitions(neo__ldtk_reader *reader, const char *kind) {
    const json_t *list = neo__get_list(&reader->parser, neo__member(reader->project->root, "defs"), kind);
    for (size_t i = 0; i < json_array_size(list); i++)
        neo__ldtk_note(&reader->parser, &reader->definitions,
                       neo__ldtk_uid(&reader->parser, json_array_get(list, i), "uid"), json_array_get(list, i));
}

static void read_contents(neo__ldtk_reader *reader, const json_t *level) {
    neo__parser *parser = &reader->parser;
    const json_t *layers = neo__get_list(parser, level, "layerInstances");
    if (!layers || json_array_size(layers) > MOST_LAYERS)
        neo__parser_report(parser, layers ? NEO_ERROR_LIMIT : NEO_ERROR_FORMAT,
                           "layerInstances must be a list of up to %d layers", MOST_LAYERS);
    index_definitions(reader, "layers");
    index_definitions(reader, "entities");
    neo__ldtk_read_tilesets(reader);
    neo__ldtk_number_entities(reader, layers);
    read_background(reader, level);
    for (size_t i = json_array_size(layers); i-- > 0 && !parser->failed;)
        read_layer(reader, json_array_get(layers, i));
    parser->part = NULL;
    describe(reader, level);
    neo__finish_map(parser, reader->map);
    if (!parser->failed)
        neo__palette_replace(reader->map->palette_handle, &reader->map->palette);
}

static void read_level(neo__ldtk_reader *reader, const neo__ldtk_level *level) {
    neo__parser *parser = &reader->parser;
    neo__tiled_map *map = reader->map;
    map->project = reader->project;
    map->info.level = &level->view;
    map->info.bounds = neo_rect_make(0, 0, level->view.place.w, level->view.place.h);
    map->parallax_origin = neo_rect_center(map->info.bounds);
    parser->level = level->view.name;
    const char *file =
        neo__member(level->node, "layerInstances") ? "" : neo__get_text(parser, level->node, "externalRelPath", "");
    const char *path = file[0] ? neo__ldtk_resolve(reader, file, true) : NULL;
    json_t *external = path ? neo__parser_open(parser, path, 0) : NULL;
    parser->path = external ? path : parser->path;
    if (!parser->failed)
        read_contents(reader, external ? external : level->node);
    json_decref(external);
}

bool neo__read_ldtk_level(const char *caller, neo__tiled_map *map) {
    neo__ldtk_reader reader = {.parser = {.caller = caller, .parse = neo__ldtk_parse, .arena = &map->arena},
                               .map = map};
    const char *path = neo__asset_file_name(&map->asset);
    const char *name = neo__asset_part(&map->asset);
    reader.project = neo__ldtk_open(&reader.parser, path);
    if (!reader.project)
        return false;
    const neo__ldtk_level *level = name ? neo__ldtk_follow_level(reader.project, name) : reader.project->levels;
    if (name && !level)
        return neo__fail(caller, NEO_ERROR_NOT_FOUND, "\"%s\" has no level \"%s\"; its first is \"%s\"", path, name,
                         reader.project->levels[0].view.name);
    map->asset.variant = neo__asset_part_variant(caller, level->view.name);
    reader.parser.path = path;
    reader.parser.failed = !map->asset.variant;
    read_level(&reader, level);
    neo__hashmap_clear(&reader.tilesets, NULL);
    neo__hashmap_clear(&reader.definitions, NULL);
    neo__hashmap_clear(&reader.entity_ids, NULL);
    neo__hashmap_clear(&reader.taken_ids, NULL);
    neo__hashmap_clear(&reader.claimed_ids, NULL);
    return !reader.parser.failed;
}
