/* A loaded sprite sheet. It is an asset, and all that it points to is in its arena. */
#ifndef NEO_ASEPRITE_SHEET_H
#define NEO_ASEPRITE_SHEET_H

#include "addons/json/parser.h"
#include "assets/asset_cache.h"
#include "base/bus.h"
#include "base/containers/hashmap.h"
#include "base/containers/sort.h"
#include "base/memory/arena.h"

#include <neo/sheet.h>

enum { NEO__MOST_TAGS = 4096 };

/* A keyframe of a slice: its rectangle from one frame on. */
typedef struct neo__slice_key {
    neo_sheet_slice_info view; /* what the game sees */
    int from;                  /* the first frame to which it applies */
    struct neo__slice_key *previous;
} neo__slice_key;

typedef struct neo__sheet {
    neo__asset asset;
    neo__arena arena;
    neo_texture texture;
    bool owns_texture;
    const char *data;
    neo_sheet_layer *layers;
    int layer_count;
    neo__hashmap cel_data; /* by neo__cel_key; outside the arena */
    neo_frame *frames;
    const char **frame_names;
    neo_sheet_tag *tags;
    int frame_count, tag_count;
    neo__slice_key *last_key; /* the keys of all the slices, linked from the last in the file */
    neo_animation whole;      /* a loop of all the frames */
} neo__sheet;

/* The Aseprite bus's state, none of which is simulation. */
typedef struct neo__aseprite_state {
    neo__table sheets;
} neo__aseprite_state;

NEO__HIDDEN extern neo__aseprite_state neo__aseprite;
extern const neo__bus neo__aseprite_bus;

/* Reads a sheet whose path is set. Returns false after reporting the fault, and the caller then frees what has been
 * read. */
bool neo__read_sheet(const char *caller, neo__sheet *sheet);

/* ---- sheet_image.c ---- */

static inline uint64_t neo__cel_key(int layer, int frame) {
    return neo__pack_u64((uint32_t)layer + 1, (uint32_t)frame);
}
/* Keeps a cel's user data, which must last as long as the sheet. */
void neo__sheet_note_cel(neo__parser *parser, neo__sheet *sheet, int layer, int frame, const char *data);
/* Reads all of a sheet but its animations from an .aseprite file. */
void neo__read_aseprite_sheet(neo__parser *parser, neo__sheet *sheet, neo__bytes bytes);
/* Gives a sheet a copy of its texture, with the frames that are rotated in that added upright. */
void neo__turn_frames_upright(neo__parser *parser, neo__sheet *sheet, const bool *is_rotated);

#endif
