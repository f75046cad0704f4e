/* Reading tilesets, embedded or external, with their images and animations. The result is the core's
 * neo__tileset, and what only Tiled knows hangs from it as metadata. */
#include "addons/maps/tiled/map_reader.h"
#include "assets/image/texture.h"
#include "base/text/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes a texture that the map owns, whose pixels are not set. NULL after a fault. */
static neo__texture *add_texture(neo__map_reader *reader, const neo__image *like) {
    reader->cells_stored += (int64_t)like->width * like->height; /* a pixel takes as much memory as a cell */
    if (reader->cells_stored > NEO__MOST_CELLS)
        neo__parser_report(&reader->parser, NEO_ERROR_LIMIT,
                           "its cells, its embedded images and its images with a transparent colour take over 512 MB");
    neo__texture *texture = !reader->parser.failed && NEO__RESERVE_MORE(reader->map->textures, 1)
                                ? neo__texture_create_blank(like->width, like->height)
                                : NULL;
    if (!texture) {
        neo__parser_report(&reader->parser, NEO_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    texture->owner = &reader->map->asset;
    texture->part = reader->map->textures.count;
    reader->map->textures.items[reader->map->textures.count++] = texture->handle;
    return texture;
}

/* Copies an image's pixels, and leaves out those of one colour, unless that is transparent. */
static void copy_without(neo__texture *copy, const neo__image *image, neo_color color_key) {
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        copy->image.pixels[i] = neo_color_equals(image->pixels[i], color_key) ? NEO_TRANSPARENT : image->pixels[i];
}

/* Returns a copy of a texture in which one colour is transparent. */
static neo_texture apply_color_key(neo__map_reader *reader, neo_texture source, neo_color color_key) {
    uint64_t key =
        (uint64_t)source.index << 32 | (uint64_t)color_key.r << 16 | (uint64_t)color_key.g << 8 | color_key.b;
    const neo__texture *known = neo__hashmap_get(&reader->keyed_images, key);
    const neo__texture *original = neo__find_texture(source);
    if (known || !original)
        return known ? known->handle : source;
    neo__texture *copy = add_texture(reader, &original->image);
    if (!copy || !neo__vfs_note_source(&reader->map->asset.sources, &original->asset.path) ||
        !neo__hashmap_put(NEO__SCRATCH, &reader->keyed_images, key, copy)) {
        neo__parser_report(&reader->parser, NEO_ERROR_MEMORY, "out of memory");
        return source;
    }
    copy_without(copy, &original->image, color_key);
    return copy->handle;
}

static neo_texture read_embedded_image(neo__map_reader *reader, const char *base64, neo_color color_key) {
    neo__bytes file = neo__from_base64(&reader->parser, base64);
    neo__image image = {0};
    neo__texture *texture = neo__parser_decode_image(&reader->parser, "an embedded image", file, &image)
                                ? add_texture(reader, &image)
                                : NULL;
    if (texture)
        copy_without(texture, &image, color_key);
    neo__image_free(&image);
    neo__free(file.data);
    return texture ? texture->handle : NEO_NULL(neo_texture);
}

/* In XML the image is an element of its own; in JSON it is a path among the node's other keys. */
neo_texture neo__read_image(neo__map_reader *reader, const json_t *node) {
    neo__parser *parser = &reader->parser;
    const json_t *element = json_is_object(neo__member(node, "image")) ? neo__member(node, "image") : NULL;
    const char *path = neo__get_text(parser, element ? element : node, element ? "source" : "image", "");
    neo_color color_key =
        neo__get_color(parser, element ? element : node, element ? "trans" : "transparentcolor", NEO_TRANSPARENT);
    if (neo__member(element, "embedded"))
        return read_embedded_image(reader, neo__get_text(parser, neo__member(element, "embedded"), "data", ""),
                                   color_key);
    if (strncmp(path, "data:", 5) == 0 && strstr(path, ";base64,"))
        return read_embedded_image(reader, strchr(path, ',') + 1, color_key);
    if (strncmp(path, "qrc:", 4) == 0 || path[0] == ':') {
        neo__parser_warn(parser, "an image that is built into Tiled is not supported; save it as a file");
        return NEO_NULL(neo_texture);
    }
    if (!path[0])
        return NEO_NULL(neo_texture);
    /* Tiled ignores an EXIF orientation, and the map was made on what Tiled showed. */
    neo_texture texture = neo__parser_texture(parser, neo__parser_resolve(parser, path), NEO__AS_STORED);
    return color_key.a > 0 ? apply_color_key(reader, texture, color_key) : texture;
}

/* Reads the image of a tile in a collection of images. */
static neo__tile_image read_tile_image(neo__map_reader *reader, const json_t *tile) {
    neo_texture texture = neo__read_image(reader, tile);
    if (neo_texture_is_null(texture))
        return (neo__tile_image){0};
    neo_vec2 size = neo_texture_size(texture);
    static const char *const keys[] = {"x", "y", "width", "height"};
    float part[4];
    for (int i = 0; i < 4; i++)
        part[i] = (float)neo__get_int(&reader->parser, tile, keys[i], 0, 0, NEO__LARGEST_TILE);
    neo_rect source = neo_rect_intersection(
        neo_rect_make(part[0], part[1], part[2] > 0 ? part[2] : size.x, part[3] > 0 ? part[3] : size.y),
        neo_rect_make(0, 0, size.x, size.y));
    if (neo_rect_is_empty(source))
        neo__parser_report(&reader->parser, NEO_ERROR_FORMAT, "a tile's part of its image lies outside that");
    return (neo__tile_image){texture, source};
}

static void read_frames(neo__parser *parser, const json_t *tile, neo__tile_info *info) {
    const json_t *list = neo__get_list(parser, tile, "animation");
    neo__tile_frame *frames = neo__parser_take(parser, json_array_size(list), sizeof *frames);
    double milliseconds = 0;
    for (info->frames = frames; frames && (size_t)info->frame_count < json_array_size(list); info->frame_count++) {
        const json_t *frame = json_array_get(list, (size_t)info->frame_count);
        double duration = neo__get_number(parser, frame, "duration", 0, 0, INT32_MAX);
        milliseconds += duration > 0 ? duration : (double)INFINITY; /* Tiled stops on a frame of 0 ms */
        frames[info->frame_count] =
            (neo__tile_frame){neo__get_int(parser, frame, "tileid", 0, 0, NEO__LAST_GID), milliseconds / 1000};
    }
}

typedef struct tileset_reader {
    neo__map_reader *reader;
    const json_t *node;
    neo__tileset *set;
    neo__tileset_metadata *metadata;
} tileset_reader;

/* Reads what a tileset says about one tile. `old_key` is the tile's id in a JSON file from before Tiled 1.2, and
 * otherwise NULL. */
static void read_tile(tileset_reader *state, const json_t *tile, const char *old_key) {
    neo__parser *parser = &state->reader->parser;
    neo__tileset *set = state->set;
    double id =
        old_key ? neo__parse_number(old_key, strlen(old_key)) : neo__get_int(parser, tile, "id", -1, 0, NEO__LAST_GID);
    if (!(id >= 0 && id <= NEO__LAST_GID)) {
        neo__parser_report(parser, NEO_ERROR_FORMAT, "\"%.60s\" is not a tile's id", old_key ? old_key : "");
        return;
    }
    neo__tile_metadata *metadata = neo__parser_take(parser, 1, sizeof *metadata);
    if (!metadata)
        return;
    metadata->class_name = neo__parser_keep(parser, neo__get_class(parser, tile));
    neo__tile_info *info = &set->infos[set->info_count++];
    *info = (neo__tile_info){.id = (int)id, .image = read_tile_image(state->reader, tile), .metadata = metadata};
    metadata->properties =
        !old_key ? neo__read_properties(parser, tile)
                 : neo__read_property_set(parser, neo__member(neo__member(state->node, "tileproperties"), old_key),
                                          neo__member(neo__member(state->node, "tilepropertytypes"), old_key));
    read_frames(parser, tile, info);
    neo_vec2 size = info->image.source.w > 0 ? neo_rect_size(info->image.source)
                                             : neo_v2((float)set->tile_width, (float)set->tile_height);
    state->metadata->largest_tile = neo_vec2_max(state->metadata->largest_tile, size);
    info->outline_size = size;
    info->is_one_way = neo__is_marked_one_way(metadata->class_name, &metadata->properties);
    neo__read_tile_shape(state->reader, state->node, set, tile, info);
    metadata->properties.inherited = state->metadata->properties.count > 0 ? &state->metadata->properties : NULL;
}

static int by_id(const void *a, const void *b) {
    return ((const neo__tile_info *)a)->id - ((const neo__tile_info *)b)->id;
}

static void read_tiles(tileset_reader *state) {
    neo__parser *parser = &state->reader->parser;
    neo__tileset *set = state->set;
    json_t *old_tiles = json_object_get(state->node, "tiles");
    json_t *old_properties = json_object_get(state->node, "tileproperties");
    const json_t *list = json_is_object(old_tiles) ? NULL : neo__get_list(parser, state->node, "tiles");
    set->infos =
        neo__parser_take(parser, json_array_size(list) + json_object_size(old_tiles) + json_object_size(old_properties),
                         sizeof *set->infos);
    if (!set->infos)
        return;
    for (size_t i = 0; i < json_array_size(list); i++)
        read_tile(state, json_array_get(list, i), NULL);
    for (void *at = json_object_iter(old_tiles); at; at = json_object_iter_next(old_tiles, at))
        read_tile(state, json_object_iter_value(at), json_object_iter_key(at));
    for (void *at = json_object_iter(old_properties); at; at = json_object_iter_next(old_properties, at))
        if (!json_object_get(old_tiles, json_object_iter_key(at)))
            read_tile(state, NULL, json_object_iter_key(at));
    qsort(set->infos, set->info_count, sizeof *set->infos, by_id);
}

static neo_vec2 read_anchor(neo__map_reader *reader, const json_t *node) {
    static const char *const names[] = {"unspecified", "topleft",    "top",    "topright",    "left", "center",
                                        "right",       "bottomleft", "bottom", "bottomright", NULL};
    int place = neo__get_choice(&reader->parser, node, "objectalignment", names) - 1;
    int row = place / 3;
    if (place < 0)
        return neo_v2(reader->map->layout.kind == NEO__GRID_ISOMETRIC ? 0.5f : 0, 1);
    return neo_v2((float)(place % 3) / 2, (float)row / 2);
}

/* Counts a sheet's tiles as Tiled does: by the size of the image, and not by the counts in the file. */
static void measure_sheet(neo__parser *parser, neo__tileset *set) {
    if (set->tile_width == 0 || set->tile_height == 0) {
        neo__parser_report(parser, NEO_ERROR_FORMAT, "the tileset has no tilewidth or tileheight");
        return;
    }
    neo_vec2 size = neo_texture_size(set->texture);
    neo__tileset_measure(set, (int)size.x, (int)size.y);
}

static neo__tileset *read_contents(neo__map_reader *reader, const json_t *node) {
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    neo__parser *parser = &reader->parser;
    neo__tileset *set = neo__parser_take(parser, 1, sizeof *set);
    neo__tileset_metadata *metadata = neo__parser_take(parser, 1, sizeof *metadata);
    if (!set || !metadata)
        return NULL;
    set->metadata = metadata;
    const char *part = parser->part;
    parser->part = neo__get_text(parser, node, "name", "");
    set->tile_width = neo__get_int(parser, node, "tilewidth", 0, 0, NEO__LARGEST_TILE);
    set->tile_height = neo__get_int(parser, node, "tileheight", 0, 0, NEO__LARGEST_TILE);
    set->margin = neo__get_int(parser, node, "margin", 0, 0, NEO__LARGEST_TILE);
    set->spacing = neo__get_int(parser, node, "spacing", 0, 0, NEO__LARGEST_TILE);
    set->offset.x =
        (float)neo__get_int(parser, neo__member(node, "tileoffset"), "x", 0, -NEO__LARGEST_TILE, NEO__LARGEST_TILE);
    set->offset.y =
        (float)neo__get_int(parser, neo__member(node, "tileoffset"), "y", 0, -NEO__LARGEST_TILE, NEO__LARGEST_TILE);
    metadata->anchor = read_anchor(reader, node);
    set->sizing = neo__get_choice(parser, node, "tilerendersize", sizes) ? NEO__TILE_GRID_SIZE : NEO__TILE_OWN_SIZE;
    set->keeps_aspect = neo__get_choice(parser, node, "fillmode", fills);
    metadata->largest_tile = neo_v2((float)set->tile_width, (float)set->tile_height);
    metadata->properties = neo__read_properties(parser, node);
    set->texture = neo__read_image(reader, node);
    if (!neo_texture_is_null(set->texture))
        measure_sheet(parser, set);
    read_tiles(&(tileset_reader){reader, node, set, metadata});
    parser->part = part;
    return set;
}

const neo__tileset *neo__read_tileset(neo__map_reader *reader, const json_t *node) {
    neo__parser *parser = &reader->parser;
    const char *source = neo__get_text(parser, node, "source", "");
    if (!source[0])
        return read_contents(reader, node);
    const char *path = neo__parser_resolve(parser, source);
    uint64_t key = neo__hash_text(path) | 1;
    neo__tileset *set = neo__hashmap_get(&reader->tilesets, key);
    json_t *root = set ? NULL : neo__parser_open(parser, path, 0);
    if (!root)
        return set;
    neo__parser outer = *parser;
    if (neo__enter_file(parser, path, root, "tileset", "tilewidth"))
        set = read_contents(reader, root);
    if (set && !neo__hashmap_put(NEO__SCRATCH, &reader->tilesets, key, set))
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
    neo__leave_file(parser, &outer);
    json_decref(root);
    return set;
}
