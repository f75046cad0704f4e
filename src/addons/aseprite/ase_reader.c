/* Reading the chunks of an .aseprite file. Numbers are little-endian. A chunk of user data belongs to whatever came
 * before it. */
#include "addons/aseprite/ase_file.h"
#include "base/containers/hashmap.h"

#include <stdio.h>
#include <string.h>

enum {
    HEADER_SIZE = 128,
    FRAME_MAGIC = 0xF1FA,
    MOST_LAYERS = 4096,
    DEEPEST_GROUP = 32,
    MOST_TILESETS = 1024,
    MOST_CELS = 1 << 20,
    COLORS = 256
};
enum {
    OLD_PALETTE = 0x0004,
    OLD_DIM_PALETTE = 0x0011,
    LAYER = 0x2004,
    CEL = 0x2005,
    CEL_EXTRA = 0x2006,
    TAGS = 0x2018,
    PALETTE = 0x2019,
    USER_DATA = 0x2020,
    SLICE = 0x2022,
    TILESET = 0x2023
};

typedef struct ase_reader {
    neo__parser *parser;
    neo__ase_file *file;
    size_t at, end; /* the end is that of the chunk being read */
    size_t start;   /* of that chunk, for errors */
    int frame;
    bool has_opacities, has_new_palette;
    neo_color *palette;          /* the current frame's, once it has changed in that */
    int owner_kind;              /* the kind of chunk that user data would belong to */
    int next_tag;                /* tags come together, and their user data follows in their order */
    neo__slice_key *keys_before; /* those from before the latest slice */
    neo__hashmap cels;           /* from a frame and a layer to one more than a cel's index */
} ase_reader;

static void refuse(const ase_reader *reader, neo_error code, const char *cause) {
    if (reader->start < HEADER_SIZE)
        neo__parser_report(reader->parser, code, "the header: %s", cause);
    else
        neo__parser_report(reader->parser, code, "frame %d, byte %lu: %s", reader->frame + 1,
                           (unsigned long)reader->start, cause);
}

/* Takes bytes from the chunk. After a fault, it gives none, and the numbers below are 0. */
static neo__bytes take(ase_reader *reader, size_t size) {
    if (size > reader->end - reader->at)
        refuse(reader, NEO_ERROR_FORMAT,
               reader->end == reader->file->bytes.size ? "the file is cut short"
                                                       : "a chunk is too short for what it holds");
    if (reader->parser->failed)
        return (neo__bytes){0};
    reader->at += size;
    return (neo__bytes){reader->file->bytes.data + reader->at - size, size};
}

static uint32_t number(ase_reader *reader, size_t size) {
    const neo__bytes bytes = take(reader, size);
    uint32_t value = 0;
    for (size_t i = bytes.size; i-- > 0;)
        value = value << 8 | bytes.data[i];
    return value;
}

static int word(ase_reader *reader) { return (int)number(reader, 2); }
static int signed_word(ase_reader *reader) { return (word(reader) ^ 0x8000) - 0x8000; }
static float signed_long(ase_reader *reader) {
    return (float)((int64_t)(number(reader, 4) ^ 0x80000000U) - 0x80000000LL);
}

static const char *string(ase_reader *reader) {
    const neo__bytes bytes = take(reader, (size_t)word(reader));
    char *kept = bytes.size > 0 ? neo__parser_take(reader->parser, bytes.size + 1, 1) : NULL;
    return kept ? memcpy(kept, bytes.data, bytes.size) : "";
}

static neo_rect rectangle(ase_reader *reader) {
    float sides[4];
    for (int i = 0; i < 4; i++)
        sides[i] = signed_long(reader);
    return neo_rect_make(sides[0], sides[1], sides[2], sides[3]);
}

/* ---- Palettes. Only an indexed sprite needs one, and it can name only 256 colours. ---- */

static neo_color *changed_palette(ase_reader *reader) {
    neo__ase_frame *frame = &reader->file->frames[reader->frame];
    if (!reader->palette && (reader->palette = neo__parser_take(reader->parser, COLORS, sizeof(neo_color)))) {
        memcpy(reader->palette, frame->palette, COLORS * sizeof(neo_color));
        frame->palette = reader->palette;
    }
    return reader->palette;
}

static void read_old_palette(ase_reader *reader, bool has_six_bits) {
    neo_color *palette = changed_palette(reader);
    uint32_t index = 0;
    for (int packets = word(reader); palette && packets-- > 0 && !reader->parser->failed;) {
        index += number(reader, 1);
        for (uint32_t count = (number(reader, 1) + 255) % 256 + 1; count-- > 0; index++) {
            uint32_t bits = number(reader, 3);
            bits = has_six_bits ? (bits << 2 & 0xFCFCFC) | (bits >> 4 & 0x030303) : bits;
            if (index < COLORS)
                palette[index] = neo_rgb((uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16));
        }
    }
}

static void read_palette(ase_reader *reader) {
    neo_color *palette = changed_palette(reader);
    take(reader, 4);
    uint32_t index = number(reader, 4);
    const uint32_t last = number(reader, 4);
    take(reader, 8);
    for (reader->has_new_palette = true; palette && index <= last && index < COLORS && !reader->parser->failed;
         index++) {
        const bool has_name = word(reader) & 1;
        const uint32_t bits = number(reader, 4);
        palette[index] = neo_rgba((uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16), (uint8_t)(bits >> 24));
        take(reader, has_name ? (size_t)word(reader) : 0);
    }
}

/* ---- Layers and cels ---- */

static const char *path_of(ase_reader *reader, int parent, const char *name) {
    if (parent < 0)
        return name;
    const char *group = reader->file->layers.items[parent].view.path;
    const size_t size = strlen(group) + strlen(name) + 2;
    char *path = neo__parser_take(reader->parser, size, 1);
    if (path)
        (void)snprintf(path, size, "%s/%s", group, name);
    return path ? path : "";
}

static void read_layer(ase_reader *reader) {
    enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64, GROUP = 1, TILEMAP = 2 };
    neo__ase_file *file = reader->file;
    const int flags = word(reader);
    const int type = word(reader);
    neo__ase_layer layer = {
        .view = {.data = "", .is_group = type == GROUP, .visible = flags & VISIBLE && !(flags & REFERENCE)},
        .parent = (int)file->layers.count - 1,
        .depth = word(reader),
        .is_background = flags & BACKGROUND};
    take(reader, 4);
    layer.blend_mode = word(reader);
    layer.opacity = (uint8_t)number(reader, 1);
    layer.opacity = reader->has_opacities && !layer.is_background ? layer.opacity : 255;
    layer.blend_mode = layer.is_background ? 0 : layer.blend_mode;
    take(reader, 3);
    layer.view.name = string(reader);
    layer.tileset = type == TILEMAP ? number(reader, 4) : 0;
    while (layer.parent >= 0 && file->layers.items[layer.parent].depth >= layer.depth)
        layer.parent = file->layers.items[layer.parent].parent;
    if (type > TILEMAP || layer.blend_mode >= NEO__ASE_BLEND_MODES)
        refuse(reader, NEO_ERROR_FORMAT, "a layer is of a kind, or has a blend mode, that is not known");
    if (layer.parent < 0 ? layer.depth > 0 : !file->layers.items[layer.parent].view.is_group)
        refuse(reader, NEO_ERROR_FORMAT, "a layer is within one that is not a group");
    if (file->layers.count == MOST_LAYERS || layer.depth > DEEPEST_GROUP)
        refuse(reader, NEO_ERROR_LIMIT, "there are over 4,096 layers, or groups are nested over 32 deep");
    layer.view.path = path_of(reader, layer.parent, layer.view.name);
    layer.has_eye = layer.view.visible;
    layer.view.visible &= layer.parent < 0 || file->layers.items[layer.parent].view.visible;
    if (!reader->parser->failed && !NEO__PUSH(file->layers, layer))
        neo__parser_report(reader->parser, NEO_ERROR_MEMORY, "out of memory");
}

static uint64_t cel_key(int frame, int layer) { return neo__pack_u64((uint32_t)frame + 1, (uint32_t)layer); }

/* A linked cel has its own place, and shares the rest. */
static void read_link(ase_reader *reader, neo__ase_cel *cel) {
    const uintptr_t found = (uintptr_t)neo__hashmap_get(&reader->cels, cel_key(word(reader), cel->layer));
    if (!found) {
        refuse(reader, NEO_ERROR_FORMAT, "a cel is linked to one that is not there");
        return;
    }
    const neo__ase_cel own = *cel;
    *cel = reader->file->cels.items[found - 1];
    cel->frame = own.frame;
    cel->x = own.x;
    cel->y = own.y;
    cel->z_index = own.z_index;
    cel->opacity = own.opacity;
}

static void read_pixels(ase_reader *reader, neo__ase_cel *cel) {
    cel->width = word(reader);
    cel->height = word(reader);
    if (cel->has_tiles && word(reader) != 32)
        refuse(reader, NEO_ERROR_FORMAT, "a tilemap's tiles are not of 32 bits");
    for (int i = 0; cel->has_tiles && i < 4; i++)
        cel->masks[i] = number(reader, 4);
    take(reader, cel->has_tiles ? 10 : 0);
    if ((int64_t)cel->width * cel->height > NEO__ASE_MOST_PIXELS)
        refuse(reader, NEO_ERROR_LIMIT, "a cel has over 67,108,864 pixels");
    cel->pixels =
        take(reader, cel->is_compressed ? reader->end - reader->at
                                        : (size_t)cel->width * (size_t)cel->height * (size_t)reader->file->pixel_size);
}

static void read_cel(ase_reader *reader) {
    enum { RAW, LINKED, COMPRESSED, TILES };
    neo__ase_file *file = reader->file;
    neo__ase_cel cel = {.frame = reader->frame, .layer = word(reader), .data = ""};
    cel.x = signed_word(reader);
    cel.y = signed_word(reader);
    cel.opacity = (uint8_t)number(reader, 1);
    const int type = word(reader);
    cel.z_index = signed_word(reader);
    take(reader, 5);
    cel.is_compressed = type >= COMPRESSED;
    cel.has_tiles = type == TILES;
    if (type > TILES || cel.layer >= (int)file->layers.count || file->layers.items[cel.layer].view.is_group)
        refuse(reader, NEO_ERROR_FORMAT,
               type > TILES ? "a cel is of a kind that is not known" : "a cel is on a layer that is not there");
    if (file->cels.count == MOST_CELS)
        refuse(reader, NEO_ERROR_LIMIT, "there are over 1,048,576 cels");
    (type == LINKED ? read_link : read_pixels)(reader, &cel);
    if (!reader->parser->failed &&
        !(NEO__PUSH(file->cels, cel) &&
          neo__hashmap_put(NEO__SCRATCH, &reader->cels, cel_key(cel.frame, cel.layer),
                           (void *)(uintptr_t)file->cels.count))) /* NOLINT(performance-no-int-to-ptr) */
        neo__parser_report(reader->parser, NEO_ERROR_MEMORY, "out of memory");
}

static void read_tileset(ase_reader *reader) {
    enum { IS_EXTERNAL = 1, HAS_TILES = 2 };
    neo__ase_tileset tileset = {.id = number(reader, 4)};
    const uint32_t flags = number(reader, 4);
    tileset.count = number(reader, 4);
    tileset.width = word(reader);
    tileset.height = word(reader);
    take(reader, 16);
    take(reader, (size_t)word(reader));
    take(reader, flags & IS_EXTERNAL ? 8 : 0);
    tileset.packed = take(reader, flags & HAS_TILES ? number(reader, 4) : 0);
    if (tileset.width == 0 || tileset.height == 0)
        refuse(reader, NEO_ERROR_FORMAT, "a tileset's tiles have no size");
    if ((double)tileset.count * tileset.width * tileset.height > NEO__ASE_MOST_PIXELS ||
        reader->file->tilesets.count == MOST_TILESETS)
        refuse(reader, NEO_ERROR_LIMIT, "a tileset has over 67,108,864 pixels, or there are over 1,024 tilesets");
    if (!reader->parser->failed && !NEO__PUSH(reader->file->tilesets, tileset))
        neo__parser_report(reader->parser, NEO_ERROR_MEMORY, "out of memory");
}

/* ---- Tags, slices and user data ---- */

/* Aseprite keeps a tag that reaches past the last frame, and plays what there is of it. */
static void read_tags(ase_reader *reader) {
    neo__ase_file *file = reader->file;
    const int count = word(reader);
    take(reader, 8);
    if (count > NEO__MOST_TAGS)
        refuse(reader, NEO_ERROR_LIMIT, "there are over 4,096 tags");
    file->tags = neo__parser_take(reader->parser, (size_t)count, sizeof *file->tags);
    reader->next_tag = 0;
    for (file->tag_count = 0; file->tags && file->tag_count < count; file->tag_count++) {
        neo_sheet_tag *tag = &file->tags[file->tag_count];
        const int last = file->frame_count - 1;
        const int from = word(reader);
        const int to = word(reader);
        const uint32_t direction = number(reader, 1);
        tag->from = from < last ? from : last;
        tag->to = to < tag->from ? tag->from : to < last ? to : last;
        tag->direction = direction <= NEO_SHEET_PING_PONG_REVERSE ? (neo_sheet_direction)direction : NEO_SHEET_FORWARD;
        tag->passes = word(reader);
        take(reader, 10);
        tag->name = string(reader);
        tag->data = "";
    }
}

static void read_slice(ase_reader *reader) {
    enum { HAS_CENTER = 1, HAS_PIVOT = 2 };
    const uint32_t count = number(reader, 4);
    const uint32_t flags = number(reader, 4);
    take(reader, 4);
    const char *name = string(reader);
    reader->keys_before = reader->file->last_key;
    for (uint32_t i = 0; i < count; i++) {
        neo__slice_key *key = neo__parser_take(reader->parser, 1, sizeof *key);
        if (!key)
            return;
        *key =
            (neo__slice_key){{.name = name, .data = ""}, (int)(number(reader, 4) & INT32_MAX), reader->file->last_key};
        key->view.bounds = rectangle(reader);
        key->view.center = flags & HAS_CENTER ? rectangle(reader) : (neo_rect){0};
        key->view.has_pivot = flags & HAS_PIVOT;
        key->view.pivot.x = flags & HAS_PIVOT ? signed_long(reader) : 0;
        key->view.pivot.y = flags & HAS_PIVOT ? signed_long(reader) : 0;
        reader->file->last_key = key;
    }
}

/* Only the text is kept. The sprite's own follows its palette. */
static void read_user_data(ase_reader *reader) {
    neo__ase_file *file = reader->file;
    const char *text = number(reader, 4) & 1 ? string(reader) : "";
    if (reader->parser->failed)
        return;
    if (reader->owner_kind == LAYER)
        file->layers.items[file->layers.count - 1].view.data = text;
    else if (reader->owner_kind == CEL)
        file->cels.items[file->cels.count - 1].data = text;
    else if (reader->owner_kind == TAGS && reader->next_tag < file->tag_count)
        file->tags[reader->next_tag++].data = text;
    else if (reader->owner_kind == PALETTE && reader->frame == 0)
        file->data = text;
    for (neo__slice_key *key = file->last_key; reader->owner_kind == SLICE && key != reader->keys_before;
         key = key->previous)
        key->view.data = text;
    reader->owner_kind = reader->owner_kind == TAGS ? TAGS : 0;
}

/* ---- The file ---- */

/* A kind that is not known is passed over, as the format asks. */
static void read_chunk(ase_reader *reader, int kind) {
    const bool is_old_palette = kind == OLD_PALETTE || kind == OLD_DIM_PALETTE;
    const bool is_indexed = reader->file->pixel_size == 1;
    if (is_old_palette && is_indexed && !reader->has_new_palette)
        read_old_palette(reader, kind == OLD_DIM_PALETTE);
    else if (kind == PALETTE && is_indexed)
        read_palette(reader);
    switch (kind) {
    case LAYER: read_layer(reader); break;
    case CEL: read_cel(reader); break;
    case TAGS: read_tags(reader); break;
    case SLICE: read_slice(reader); break;
    case TILESET: read_tileset(reader); break;
    case USER_DATA: read_user_data(reader); break;
    default: break;
    }
    if (kind != USER_DATA && kind != CEL_EXTRA)
        reader->owner_kind = is_old_palette ? PALETTE : kind;
}

/* Reads the size that starts a frame or a chunk, and narrows the reader to that. */
static void enter(ase_reader *reader, size_t outer_end, uint32_t least) {
    reader->start = reader->at;
    reader->end = outer_end;
    const uint32_t size = number(reader, 4);
    if (size < least || size > outer_end - reader->start)
        refuse(reader, NEO_ERROR_FORMAT,
               size >= least && outer_end == reader->file->bytes.size ? "the file is cut short" : "a size is wrong");
    reader->end = reader->parser->failed ? reader->at : reader->start + size;
}

static void read_frame(ase_reader *reader, int usual_milliseconds) {
    neo__ase_file *file = reader->file;
    neo__ase_frame *frame = &file->frames[reader->frame];
    enter(reader, file->bytes.size, 16);
    const size_t end = reader->end;
    if (word(reader) != FRAME_MAGIC)
        refuse(reader, NEO_ERROR_FORMAT, "a frame does not start here");
    const uint32_t old_count = number(reader, 2);
    frame->milliseconds = word(reader);
    frame->milliseconds = frame->milliseconds > 0 ? frame->milliseconds : usual_milliseconds;
    take(reader, 2);
    uint32_t count = number(reader, 4);
    reader->palette = NULL;
    for (count = count > 0 ? count : old_count; count-- > 0 && !reader->parser->failed; reader->at = reader->end) {
        enter(reader, end, 6);
        read_chunk(reader, word(reader));
    }
    reader->at = end;
    frame[1] = (neo__ase_frame){0, file->cels.count, frame->palette};
}

void neo__ase_read(neo__parser *parser, neo__bytes bytes, neo__ase_file *out) {
    static const neo_color no_palette[COLORS];
    *out = (neo__ase_file){.bytes = bytes, .data = ""};
    ase_reader reader = {parser, out, .end = bytes.size};
    take(&reader, 6);
    out->frame_count = word(&reader);
    out->width = word(&reader);
    out->height = word(&reader);
    const int depth = word(&reader);
    const uint32_t flags = number(&reader, 4);
    const int milliseconds = word(&reader);
    take(&reader, 8);
    out->transparent_index = (uint8_t)number(&reader, 1);
    take(&reader, HEADER_SIZE - reader.at);
    out->pixel_size = depth / 8;
    out->composes_groups = flags & 2;
    reader.has_opacities = flags & 1;
    if ((depth != 8 && depth != 16 && depth != 32) || out->frame_count == 0 || out->width == 0 || out->height == 0)
        refuse(&reader, NEO_ERROR_FORMAT, "it has no size, no frames, or a colour depth that is not known");
    if ((int64_t)out->width * out->height > NEO__ASE_MOST_PIXELS)
        refuse(&reader, NEO_ERROR_LIMIT, "a frame has over 67,108,864 pixels");
    out->frames = neo__parser_take(parser, (size_t)out->frame_count + 1, sizeof *out->frames);
    if (out->frames)
        out->frames[0].palette = no_palette;
    for (; out->frames && reader.frame < out->frame_count && !parser->failed; reader.frame++)
        read_frame(&reader, milliseconds > 0 ? milliseconds : 100);
    neo__hashmap_clear(&reader.cels, NULL);
}

void neo__ase_free(neo__ase_file *file) {
    for (uint32_t i = 0; i < file->tilesets.count; i++)
        neo__free(file->tilesets.items[i].pixels);
    NEO__ARRAY_FREE(file->layers);
    NEO__ARRAY_FREE(file->cels);
    NEO__ARRAY_FREE(file->tilesets);
}
