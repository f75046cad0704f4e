/* Drawing a frame of an .aseprite file: its cels in order, each unpacked and blended onto what is below. */
#include "addons/aseprite/ase_file.h"
#include "base/containers/sort.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* A small file can ask for any amount of drawing, through links and empty pixels. This much takes some seconds. */
#define MOST_WORK ((int64_t)1 << 30)

/* A cel or a group, in the order of drawing. */
typedef struct item {
    int parent, order, z_index;
    const neo__ase_layer *layer;
    const neo__ase_cel *cel; /* NULL for a group */
} item;

typedef struct painter {
    neo__parser *parser;
    neo__ase_file *file;
    int frame;
    NEO__ARRAY(NEO__SCRATCH, item) items;
} painter;

/* A frame's worth of an image. */
typedef struct canvas {
    neo_color *pixels;
    size_t stride;
} canvas;

void neo__ase_show(neo__parser *parser, neo__ase_file *file, const char *layer) {
    neo__ase_layer *layers = file->layers.items;
    int chosen = -1;
    for (int i = (int)file->layers.count; layer && i-- > 0;)
        chosen = strcmp(layers[i].view.name, layer) == 0 ? i : chosen;
    for (int i = (int)file->layers.count; layer && i-- > 0;)
        chosen = strcmp(layers[i].view.path, layer) == 0 ? i : chosen;
    if (layer && chosen < 0)
        neo__parser_report(parser, NEO_ERROR_NOT_FOUND, "there is no layer \"%.100s\"", layer);
    for (int i = 0; i < (int)file->layers.count; i++)
        layers[i].is_shown =
            i == chosen || (layers[i].has_eye && (layers[i].parent < 0 ? !layer : layers[layers[i].parent].is_shown));
    /* A layer that is drawn alone is in no group. */
    if (chosen >= 0)
        layers[chosen].parent = -1;
}

static bool spend(painter *state, int64_t pixels) {
    state->file->work += pixels;
    return !state->parser->failed && (state->file->work <= MOST_WORK ||
                                      neo__parser_fail(state->parser, NEO_ERROR_LIMIT,
                                                       "its frames' layers have over 1,073,741,824 pixels together"));
}

/* Unpacks exactly `size` bytes. Free the result, which is NULL after a fault. */
static uint8_t *unpack(painter *state, neo__bytes packed, size_t size) {
    uint8_t *bytes = spend(state, (int64_t)(size + packed.size) / 4) ? neo__alloc(NEO__SCRATCH, size + 1) : NULL;
    z_stream stream = {
        .next_in = packed.data, .avail_in = (uInt)packed.size, .next_out = bytes, .avail_out = (uInt)size + 1};
    int result = bytes ? inflateInit(&stream) : Z_MEM_ERROR;
    if (result == Z_OK) {
        result = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    if (result == Z_STREAM_END && stream.total_out == size)
        return bytes;
    if (result == Z_MEM_ERROR)
        neo__parser_report(state->parser, NEO_ERROR_MEMORY, "out of memory");
    else
        neo__parser_report(state->parser, NEO_ERROR_FORMAT, "frame %d, byte %lu: the compressed pixels are damaged",
                           state->frame + 1, (unsigned long)(packed.data - state->file->bytes.data));
    neo__free(bytes);
    return NULL;
}

/* An indexed sprite is exported as one, so its layers replace each other and are not blended. */
static void paint(const painter *state, const item *each, const uint8_t *pixel, neo_color *onto) {
    const neo__ase_file *file = state->file;
    if (file->pixel_size == 1) {
        if (*pixel != file->transparent_index || each->layer->is_background)
            *onto = file->frames[state->frame].palette[*pixel];
        return;
    }
    const neo_color color = file->pixel_size == 4 ? neo_rgba(pixel[0], pixel[1], pixel[2], pixel[3])
                                                  : neo_rgba(pixel[0], pixel[0], pixel[0], pixel[1]);
    *onto = neo__ase_blend(*onto, color, each->layer->blend_mode,
                           neo__ase_multiply(each->cel->opacity, each->layer->opacity));
}

static neo__ase_tileset *tileset_of(painter *state, const neo__ase_layer *layer) {
    neo__ase_file *file = state->file;
    neo__ase_tileset *tileset = NULL;
    for (uint32_t i = 0; i < file->tilesets.count; i++)
        tileset = file->tilesets.items[i].id == layer->tileset ? &file->tilesets.items[i] : tileset;
    if (!tileset || tileset->packed.size == 0) {
        neo__parser_report(state->parser, NEO_ERROR_FORMAT,
                           tileset ? "its tiles are in another file, which is not supported"
                                   : "its tileset is not in the file");
        return NULL;
    }
    if (!tileset->pixels)
        tileset->pixels = unpack(state, tileset->packed,
                                 (size_t)tileset->count * (size_t)tileset->width * (size_t)tileset->height *
                                     (size_t)file->pixel_size);
    return tileset->pixels ? tileset : NULL;
}

/* Returns a pixel of a tilemap cel, or NULL where it has no tile. */
static const uint8_t *tile_pixel(const painter *state, const neo__ase_cel *cel, const neo__ase_tileset *tileset,
                                 const uint8_t *tiles, int x, int y) {
    const uint8_t *bytes =
        tiles + 4 * ((size_t)(y / tileset->height) * (size_t)cel->width + (size_t)(x / tileset->width));
    const uint32_t tile =
        (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    x = tile & cel->masks[1] ? tileset->width - 1 - x % tileset->width : x % tileset->width;
    y = tile & cel->masks[2] ? tileset->height - 1 - y % tileset->height : y % tileset->height;
    if (tile & cel->masks[3])
        NEO__SWAP(int, x, y);
    if ((tile & cel->masks[0]) >= tileset->count || x >= tileset->width || y >= tileset->height)
        return NULL;
    return tileset->pixels +
           (((size_t)(tile & cel->masks[0]) * (size_t)tileset->height + (size_t)y) * (size_t)tileset->width +
            (size_t)x) *
               (size_t)state->file->pixel_size;
}

static int clipped(int64_t at, int length) { return at < 0 ? 0 : at > length ? length : (int)at; }

static void draw_cel(painter *state, const item *each, canvas target) {
    const neo__ase_file *file = state->file;
    const neo__ase_cel *cel = each->cel;
    const neo__ase_tileset *tileset = cel->has_tiles ? tileset_of(state, each->layer) : NULL;
    const size_t size = (size_t)(tileset ? 4 : file->pixel_size);
    const int left = clipped(cel->x, file->width);
    const int top = clipped(cel->y, file->height);
    const int right = clipped(cel->x + (int64_t)cel->width * (tileset ? tileset->width : 1), file->width);
    const int bottom = clipped(cel->y + (int64_t)cel->height * (tileset ? tileset->height : 1), file->height);
    if (left == right || top == bottom || !spend(state, (int64_t)(right - left) * (bottom - top)))
        return;
    uint8_t *unpacked =
        cel->is_compressed ? unpack(state, cel->pixels, (size_t)cel->width * (size_t)cel->height * size) : NULL;
    const uint8_t *pixels = cel->is_compressed ? unpacked : cel->pixels.data;
    for (int y = top; pixels && y < bottom; y++) {
        for (int x = left; x < right; x++) {
            const uint8_t *pixel =
                tileset ? tile_pixel(state, cel, tileset, pixels, x - cel->x, y - cel->y)
                        : pixels + ((size_t)(y - cel->y) * (size_t)cel->width + (size_t)(x - cel->x)) * size;
            if (pixel)
                paint(state, each, pixel, &target.pixels[(size_t)y * target.stride + (size_t)x]);
        }
    }
    neo__free(unpacked);
}

static void draw_members(painter *state, int parent, canvas target);

/* NOLINTNEXTLINE(misc-no-recursion): the reader limits the nesting */
static void draw_group(painter *state, const neo__ase_layer *group, canvas target) {
    const size_t width = (size_t)state->file->width;
    const size_t count = width * (size_t)state->file->height;
    /* Each group that is open holds a frame's memory, so nesting costs more. */
    neo_color *pixels = spend(state, (int64_t)count * (group->depth + 1) * (group->depth + 1))
                            ? neo__alloc_zeroed(NEO__SCRATCH, count * sizeof *pixels)
                            : NULL;
    if (!pixels) {
        neo__parser_report(state->parser, NEO_ERROR_MEMORY, "out of memory");
        return;
    }
    draw_members(state, (int)(group - state->file->layers.items), (canvas){pixels, width});
    for (size_t i = 0; i < count; i++) {
        neo_color *onto = &target.pixels[i / width * target.stride + i % width];
        *onto = neo__ase_blend(*onto, pixels[i], group->blend_mode, group->opacity);
    }
    neo__free(pixels);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void draw_members(painter *state, int parent, canvas target) {
    uint32_t at;
    NEO__LOWER_BOUND(at, state->items.count, state->items.items[at].parent < parent);
    for (; at < state->items.count && state->items.items[at].parent == parent && !state->parser->failed; at++) {
        const item *each = &state->items.items[at];
        state->parser->part = each->layer->view.path;
        if (each->cel)
            draw_cel(state, each, target);
        else
            draw_group(state, each->layer, target);
    }
}

/* A z-index moves a cel that many layers up or down, and of two that meet, the one with the greater is on top. */
static int by_order(const void *a, const void *b) {
    const item *one = a;
    const item *other = b;
    return one->parent != other->parent ? one->parent - other->parent
           : one->order != other->order ? one->order - other->order
                                        : one->z_index - other->z_index;
}

static void add_item(painter *state, int index, const neo__ase_cel *cel, bool composes) {
    const neo__ase_layer *layer = &state->file->layers.items[index];
    const int z_index = cel ? cel->z_index : 0;
    if (layer->is_shown &&
        !NEO__PUSH(state->items, (item){composes ? layer->parent : -1, index + z_index, z_index, layer, cel}))
        neo__parser_report(state->parser, NEO_ERROR_MEMORY, "out of memory");
}

void neo__ase_draw(neo__parser *parser, neo__ase_file *file, int frame, neo__image *image, int left, int top) {
    painter state = {parser, file, .frame = frame};
    const bool composes = file->composes_groups && file->pixel_size > 1;
    for (uint32_t i = file->frames[frame].first_cel; i < file->frames[frame + 1].first_cel; i++)
        add_item(&state, file->cels.items[i].layer, &file->cels.items[i], composes);
    for (uint32_t i = 0; composes && i < file->layers.count && spend(&state, 16); i++)
        if (file->layers.items[i].view.is_group)
            add_item(&state, (int)i, NULL, composes);
    if (state.items.count > 0)
        qsort(state.items.items, state.items.count, sizeof(item), by_order);
    draw_members(&state, -1, (canvas){neo__image_row(image, top) + left, (size_t)image->width});
    parser->part = NULL;
    NEO__ARRAY_FREE(state.items);
}

bool neo__ase_decode_first_frame(const char *caller, const char *name, neo__bytes bytes, neo__image *out) {
    neo__arena arena = {0};
    neo__parser parser = {.caller = caller, .path = name, .arena = &arena};
    neo__ase_file file;
    neo__ase_read(&parser, bytes, &file);
    neo__ase_show(&parser, &file, NULL);
    parser.failed = parser.failed || !neo__require_image_size(caller, name, file.width, file.height);
    if (!parser.failed && (neo__image_allocate(out, file.width, file.height) ||
                           neo__parser_fail(&parser, NEO_ERROR_MEMORY, "out of memory"))) {
        memset(out->pixels, 0, (size_t)file.width * (size_t)file.height * sizeof *out->pixels);
        neo__ase_draw(&parser, &file, 0, out, 0, 0);
    }
    neo__ase_free(&file);
    neo__arena_free(&arena);
    return !parser.failed;
}
