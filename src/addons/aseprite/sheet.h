/* A sheet in memory. All that it points to is in its arena. */
#ifndef NEO_ASEPRITE_SHEET_H
#define NEO_ASEPRITE_SHEET_H

#include "assets/asset_cache.h"
#include "base/memory/arena.h"

#include <neo/sheet.h>

typedef struct neo__slice_key {
    const char *name;
    int from; /* the first frame that it holds for */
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
    neo__slice_key *last_key;
    neo_animation whole;
} neo__sheet;

/* Its path is set. False after reporting the fault; the caller frees what there is. */
bool neo__read_sheet(const char *caller, neo__sheet *sheet);

#endif
