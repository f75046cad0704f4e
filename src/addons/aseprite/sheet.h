/* A loaded Aseprite sheet. It is an asset, and all that it points to is in its arena. */
#ifndef NEO_ASEPRITE_SHEET_H
#define NEO_ASEPRITE_SHEET_H

#include "assets/asset_cache.h"
#include "base/bus.h"
#include "base/memory/arena.h"

#include <neo/sheet.h>

/* A keyframe of a slice: its rectangle from one frame on. */
typedef struct neo__slice_key {
    const char *name;
    int from; /* the first frame to which it applies */
    neo_rect bounds;
    struct neo__slice_key *previous;
} neo__slice_key;

typedef struct neo__sheet {
    neo__asset asset;
    neo__arena arena;
    neo_texture texture;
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

#endif
