#include "addons/tiled/map_reader.h"
#include "assets/image/texture.h"
#include "base/text/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static neo_texture without_color(neo__map_reader *reader, neo_texture source, neo_color clear) {
    uint64_t key = (uint64_t)source.index << 32 | (uint64_t)clear.r << 16 | (uint64_t)clear.g << 8 | clear.b;
    const neo__texture *known = neo__hashmap_get(&reader->keyed_images, key);
    const neo__texture *original = neo__find_texture(source);
    if (known || !original)
        return known ? known->handle : source;
    const neo__image *image = &original->image;
    size_t count = (size_t)image->width * (size_t)image->height;
    reader->cells_stored += (int64_t)count; /* a pixel takes as much memory as a cell */
    if (reader->cells_stored > NEO__MOST_CELLS)
        neo__parser_report(&reader->file, NEO_ERROR_LIMIT,
                           "its cells and its images with a transparent colour take over 512 MB");
    neo__texture *copy = !reader->file.failed && NEO__RESERVE_MORE(reader->map->textures, 1)
                             ? neo__texture_create_blank(image->width, image->height)
                             : NULL;
    if (copy)
        reader->map->textures.items[reader->map->textures.count++] = copy->handle;
    if (!copy || !neo__hashmap_put(NEO__ASSET, &reader->keyed_images, key, copy)) {
        neo__parser_report(&reader->file, NEO_ERROR_MEMORY, "out of memory");
        return source;
    }
    for (size_t i = 0; i < count; i++)
        copy->image.pixels[i] = neo_color_equals(image->pixels[i], clear) ? NEO_TRANSPARENT : image->pixels[i];
    return copy->handle;
}

/* In XML the image is an element of its own; in JSON it is a path among the node's other keys. */
neo_texture neo__read_image(neo__map_reader *reader, const json_t *node) {
    neo__parser *file = &reader->file;
    const json_t *element = json_is_object(neo__member(node, "image")) ? neo__member(node, "image") : NULL;
    const char *path = neo__get_text(file, element ? element : node, element ? "source" : "image", "");
    if (neo__member(element, "embedded") || strncmp(path, "data:", 5) == 0 || strncmp(path, "qrc:", 4) == 0 ||
        path[0] == ':') {
        neo__parser_warn(file, "an image that is embedded, or built into Tiled, is not supported; save it as a file");
        return NEO_NULL(neo_texture);
    }
    if (!path[0])
        return NEO_NULL(neo_texture);
    /* Tiled ignores an EXIF orientation, and the map was made on what Tiled showed. */
    neo_texture texture = neo__parser_texture(file, neo__parser_resolve(file, path), NEO__AS_STORED);
    neo_color clear =
        neo__get_color(file, element ? element : node, element ? "trans" : "transparentcolor", NEO_TRANSPARENT);
    return clear.a > 0 ? without_color(reader, texture, clear) : texture;
}

static neo__picture read_own_picture(neo__map_reader *reader, const json_t *tile) {
    neo_texture texture = neo__read_image(reader, tile);
    if (neo_texture_is_null(texture))
        return (neo__picture){0};
    neo_vec2 size = neo_texture_size(texture);
    static const char *const keys[] = {"x", "y", "width", "height"};
    float part[4];
    for (int i = 0; i < 4; i++)
        part[i] = (float)neo__get_int(&reader->file, tile, keys[i], 0, 0, NEO__LARGEST_TILE);
    neo_rect source = neo_rect_intersection(
        neo_rect_make(part[0], part[1], part[2] > 0 ? part[2] : size.x, part[3] > 0 ? part[3] : size.y),
        neo_rect_make(0, 0, size.x, size.y));
    if (neo_rect_is_empty(source))
        neo__parser_report(&reader->file, NEO_ERROR_FORMAT, "a tile's part of its image lies outside that");
    return (neo__picture){texture, source};
}

static void read_frames(neo__parser *file, const json_t *tile, neo__tile_info *notes) {
    const json_t *list = neo__get_list(file, tile, "animation");
    neo__tile_frame *frames = neo__parser_take(file, json_array_size(list), sizeof *frames);
    double milliseconds = 0;
    for (notes->frames = frames; frames && (size_t)notes->frame_count < json_array_size(list); notes->frame_count++) {
        const json_t *frame = json_array_get(list, (size_t)notes->frame_count);
        double duration = neo__get_number(file, frame, "duration", 0, 0, INT32_MAX);
        milliseconds += duration > 0 ? duration : (double)INFINITY; /* Tiled stops on a frame of 0 ms */
        frames[notes->frame_count] =
            (neo__tile_frame){neo__get_int(file, frame, "tileid", 0, 0, NEO__LAST_GID), milliseconds / 1000};
    }
}

typedef struct tileset_reader {
    neo__map_reader *reader;
    const json_t *node;
    neo__tileset *set;
} tileset_reader;

/* `old_key` is its id, in a JSON file from before Tiled 1.2; else NULL. */
static void read_tile(tileset_reader *state, const json_t *tile, const char *old_key) {
    neo__parser *file = &state->reader->file;
    neo__tileset *set = state->set;
    double id =
        old_key ? neo__parse_number(old_key, strlen(old_key)) : neo__get_int(file, tile, "id", -1, 0, NEO__LAST_GID);
    if (!(id >= 0 && id <= NEO__LAST_GID)) {
        neo__parser_report(file, NEO_ERROR_FORMAT, "\"%.60s\" is not a tile's id", old_key ? old_key : "");
        return;
    }
    neo__tile_info *notes = &set->notes[set->note_count++];
    *notes = (neo__tile_info){.id = (int)id,
                              .class_name = neo__parser_keep(file, neo__get_class(file, tile)),
                              .picture = read_own_picture(state->reader, tile)};
    notes->properties =
        !old_key ? neo__read_properties(file, tile)
                 : neo__read_property_set(file, neo__member(neo__member(state->node, "tileproperties"), old_key),
                                          neo__member(neo__member(state->node, "tilepropertytypes"), old_key));
    read_frames(file, tile, notes);
    neo_vec2 size = notes->picture.source.w > 0 ? neo_rect_size(notes->picture.source)
                                                : neo_v2((float)set->tile_width, (float)set->tile_height);
    set->largest = neo_vec2_max(set->largest, size);
    bool fills_cell = (set->fills_the_grid || neo_vec2_equals(size, state->reader->map->grid_layout.tile)) &&
                      neo_vec2_equals(set->offset, neo_v2(0, 0));
    neo__read_tile_shape(file, tile, size, fills_cell, notes);
    notes->properties.inherited = set->properties.count > 0 ? &set->properties : NULL;
}

static int by_id(const void *a, const void *b) {
    return ((const neo__tile_info *)a)->id - ((const neo__tile_info *)b)->id;
}

static void read_tiles(tileset_reader *state) {
    neo__parser *file = &state->reader->file;
    neo__tileset *set = state->set;
    json_t *old_tiles = json_object_get(state->node, "tiles");
    json_t *old_properties = json_object_get(state->node, "tileproperties");
    const json_t *list = json_is_object(old_tiles) ? NULL : neo__get_list(file, state->node, "tiles");
    set->notes =
        neo__parser_take(file, json_array_size(list) + json_object_size(old_tiles) + json_object_size(old_properties),
                         sizeof *set->notes);
    if (!set->notes)
        return;
    for (size_t i = 0; i < json_array_size(list); i++)
        read_tile(state, json_array_get(list, i), NULL);
    for (void *at = json_object_iter(old_tiles); at; at = json_object_iter_next(old_tiles, at))
        read_tile(state, json_object_iter_value(at), json_object_iter_key(at));
    for (void *at = json_object_iter(old_properties); at; at = json_object_iter_next(old_properties, at))
        if (!json_object_get(old_tiles, json_object_iter_key(at)))
            read_tile(state, NULL, json_object_iter_key(at));
    qsort(set->notes, (size_t)set->note_count, sizeof *set->notes, by_id);
}

static neo_vec2 read_anchor(neo__map_reader *reader, const json_t *node) {
    static const char *const names[] = {"unspecified", "topleft",    "top",    "topright",    "left", "center",
                                        "right",       "bottomleft", "bottom", "bottomright", NULL};
    int place = neo__get_choice(&reader->file, node, "objectalignment", names) - 1;
    int row = place / 3;
    if (place < 0)
        return neo_v2(reader->map->grid_layout.orientation == NEO_MAP_ISOMETRIC ? 0.5f : 0, 1);
    return neo_v2((float)(place % 3) / 2, (float)row / 2);
}

/* As Tiled does, by the image as it is and not by the counts in the file. */
static void measure_sheet(neo__parser *file, neo__tileset *set) {
    if (set->tile_width == 0 || set->tile_height == 0) {
        neo__parser_report(file, NEO_ERROR_FORMAT, "the tileset has no tilewidth or tileheight");
        return;
    }
    neo_vec2 size = neo_texture_size(set->texture);
    int rows = ((int)size.y - set->margin + set->spacing) / (set->tile_height + set->spacing);
    set->columns = ((int)size.x - set->margin + set->spacing) / (set->tile_width + set->spacing);
    set->count = set->columns > 0 && rows > 0 ? set->columns * rows : 0;
}

static neo__tileset *read_contents(neo__map_reader *reader, const json_t *node) {
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    neo__parser *file = &reader->file;
    neo__tileset *set = neo__parser_take(file, 1, sizeof *set);
    if (!set)
        return NULL;
    const char *part = file->part;
    file->part = neo__get_text(file, node, "name", "");
    set->tile_width = neo__get_int(file, node, "tilewidth", 0, 0, NEO__LARGEST_TILE);
    set->tile_height = neo__get_int(file, node, "tileheight", 0, 0, NEO__LARGEST_TILE);
    set->margin = neo__get_int(file, node, "margin", 0, 0, NEO__LARGEST_TILE);
    set->spacing = neo__get_int(file, node, "spacing", 0, 0, NEO__LARGEST_TILE);
    set->offset.x =
        (float)neo__get_int(file, neo__member(node, "tileoffset"), "x", 0, -NEO__LARGEST_TILE, NEO__LARGEST_TILE);
    set->offset.y =
        (float)neo__get_int(file, neo__member(node, "tileoffset"), "y", 0, -NEO__LARGEST_TILE, NEO__LARGEST_TILE);
    set->anchor = read_anchor(reader, node);
    set->fills_the_grid = neo__get_choice(file, node, "tilerendersize", sizes);
    set->keeps_aspect = neo__get_choice(file, node, "fillmode", fills);
    set->largest = neo_v2((float)set->tile_width, (float)set->tile_height);
    set->properties = neo__read_properties(file, node);
    set->texture = neo__read_image(reader, node);
    if (!neo_texture_is_null(set->texture))
        measure_sheet(file, set);
    read_tiles(&(tileset_reader){reader, node, set});
    file->part = part;
    return set;
}

const neo__tileset *neo__read_tileset(neo__map_reader *reader, const json_t *node) {
    neo__parser *file = &reader->file;
    const char *source = neo__get_text(file, node, "source", "");
    if (!source[0])
        return read_contents(reader, node);
    const char *path = neo__parser_resolve(file, source);
    uint64_t key = neo__hash_text(path) | 1;
    neo__tileset *set = neo__hashmap_get(&reader->tilesets, key);
    json_t *root = set ? NULL : neo__parser_open(file, path, 0);
    if (!root)
        return set;
    neo__parser asker = *file;
    if (neo__enter_file(file, path, root, "tileset", "tilewidth"))
        set = read_contents(reader, root);
    if (set && !neo__hashmap_put(NEO__ASSET, &reader->tilesets, key, set))
        neo__parser_report(file, NEO_ERROR_MEMORY, "out of memory");
    neo__leave_file(file, &asker);
    json_decref(root);
    return set;
}

/* Turning what was drawn in Tiled's collision editor into the shapes that a cell can have. */

/* In pixels: shapes are drawn by hand. */
#define NEAR 1.0f

static int parse_points(neo__parser *reading, const char *text, neo_vec2 *points) {
    static const char spaces[] = " \t\r\n";
    int count = 0;
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        size_t length = strcspn(text, spaces);
        const char *comma = memchr(text, ',', length);
        double x = comma ? neo__parse_number(text, (size_t)(comma - text)) : (double)NAN;
        double y = comma ? neo__parse_number(comma + 1, length - (size_t)(comma + 1 - text)) : (double)NAN;
        if (!(fabs(x) <= 1e9 && fabs(y) <= 1e9))
            return neo__parser_fail(reading, NEO_ERROR_FORMAT, "\"%.*s\" is not a point",
                                    length < 60 ? (int)length : 60, text);
        points[count++] = neo_v2((float)x, (float)y);
        text += length;
    }
    return count;
}

neo_vec2 *neo__read_points(neo__parser *reading, const json_t *outline, int *count) {
    const char *text = neo__get_text(reading, outline, "points", "");
    size_t most = json_array_size(outline);
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ','))
        most++;
    neo_vec2 *points = neo__parser_take(reading, most, sizeof *points);
    *count = points ? parse_points(reading, text, points) : 0;
    for (size_t i = 0; points && i < json_array_size(outline); i++) {
        const json_t *point = json_array_get(outline, i);
        points[(*count)++] = neo_v2(neo__get_float(reading, point, "x", 0), neo__get_float(reading, point, "y", 0));
    }
    return points;
}

static bool is_near(float a, float b) { return fabsf(a - b) <= NEAR; }

static float height_at(float y, neo_vec2 size) {
    return is_near(y, 0) ? 1 : is_near(y, size.y) ? 0 : neo_clamp(1 - y / size.y, 0, 1);
}

/* A shape that stands on the tile's bottom from side to side, under a straight top. */
static bool fit_slope(const neo_vec2 *points, int count, neo_vec2 origin, neo_vec2 size, neo_tile_shape *out) {
    float tops[] = {size.y, size.y};
    bool has_foot[] = {false, false};
    for (int i = 0; i < count; i++) {
        neo_vec2 point = neo_vec2_add(origin, points[i]);
        int side = is_near(point.x, size.x);
        if (!side && !is_near(point.x, 0))
            return false;
        tops[side] = neo_min(tops[side], point.y);
        has_foot[side] |= is_near(point.y, size.y);
    }
    *out = (neo_tile_shape){NEO_TILE_SLOPE, height_at(tops[0], size), height_at(tops[1], size)};
    return has_foot[0] && has_foot[1];
}

static bool fit_object(neo__parser *reading, const json_t *object, neo_vec2 size, neo_tile_shape *out) {
    neo_vec2 origin = neo_v2(neo__get_float(reading, object, "x", 0), neo__get_float(reading, object, "y", 0));
    neo_vec2 extent = neo_v2(neo__get_float(reading, object, "width", 0), neo__get_float(reading, object, "height", 0));
    const neo_vec2 corners[] = {{0, 0}, {extent.x, 0}, extent, {0, extent.y}};
    int count = 4;
    const neo_vec2 *points =
        neo__member(object, "polygon") ? neo__read_points(reading, neo__member(object, "polygon"), &count) : corners;
    return neo__get_float(reading, object, "rotation", 0) == 0 && !neo__member(object, "ellipse") &&
           !neo__member(object, "capsule") && fit_slope(points, count, origin, size, out);
}

static bool says_one_way(const char *class_name, const neo_properties *properties) {
    return strcmp(class_name, "one_way") == 0 || neo_properties_bool(properties, "one_way", false);
}

/* A point, or the empty box that a stray click leaves, stops nothing. */
static bool has_extent(neo__parser *reading, const json_t *object) {
    return neo__member(object, "polygon") || neo__member(object, "polyline") ||
           (!neo__member(object, "point") &&
            (neo__get_float(reading, object, "width", 0) != 0 || neo__get_float(reading, object, "height", 0) != 0));
}

void neo__read_tile_shape(neo__parser *reading, const json_t *tile, neo_vec2 size, bool fills_cell,
                          neo__tile_info *notes) {
    const json_t *objects = neo__get_list(reading, neo__member(tile, "objectgroup"), "objects");
    bool is_one_way = says_one_way(notes->class_name, &notes->properties);
    const json_t *shape = NULL;
    int count = 0;
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        neo_properties properties = neo__read_properties(reading, object);
        is_one_way |= says_one_way(neo__get_class(reading, object), &properties);
        if (has_extent(reading, object)) {
            shape = object;
            count++;
        }
    }
    notes->has_shape = is_one_way || count > 0;
    bool is_exact = count == 1 && fills_cell && fit_object(reading, shape, size, &notes->shape);
    if (is_one_way || !is_exact || (notes->shape.left == 1 && notes->shape.right == 1))
        notes->shape = (neo_tile_shape){.kind = is_one_way ? NEO_TILE_ONE_WAY : NEO_TILE_SOLID};
    notes->is_rough = count > 0 && !is_exact && !is_one_way;
}
