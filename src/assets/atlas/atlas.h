/* The texture atlas. Small images share pages, each of which is one GPU texture, so that drawing them in any order
 * needs few draw calls. A large image gets a page of its own. Placing an image gives a region, with its UV coordinates;
 * the atlas packer in shelf_packer.h chooses where.
 *
 * The atlas is only a cache. Everything is put in it when it is first drawn, from pixels that the library keeps or can
 * make again, so a device reset just empties it. */
#ifndef NEO_ASSETS_ATLAS_ATLAS_H
#define NEO_ASSETS_ATLAS_ATLAS_H

#include "assets/assets.h"
#include "assets/atlas_region.h"
#include "assets/image/image.h"
#include "base/memory/pool.h"
#include "gfx/backend.h"

/* A UV at which every shared page is white, so that solid shapes can join whatever batch is open. */
#define NEO__WHITE_UV neo_v2(0.001f, 0.001f)

/* A repack group: the regions of one filter that have begun a batch since the last draw with few page changes. */
typedef struct neo__repack_group {
    uint32_t id;
    float area, repacked_area; /* as shares of a page: now, and when it was last repacked */
    int page_changes;          /* in the latest draw */
    uint32_t draws, draws_to_wait;
} neo__repack_group;

typedef struct neo__atlas {
    neo__table pages, spans;
    /* Lists of what has been released in this draw, and may still be used by quads in the batch. */
    uint32_t released_spans, released_pages;

    neo__pool cached_regions;
    int64_t texels_since_sweep;

    struct {
        neo__repack_group groups[2]; /* for the nearest filter, and for the linear */
        uint32_t last_id;
        uint32_t last_page; /* of the latest batch */
        bool last_was_smooth;
        /* The page onto which a group is moving, or 0. Only regions that name it may be placed there in this draw. */
        uint32_t target_page, target_group;
    } repack;

    neo_color upload_buffer[2 * NEO__LARGEST_IMAGE_SIDE];
} neo__atlas;

/* Allocates the atlas, with no pages. False without memory. */
bool neo__atlas_start(void);
/* Frees the pages. Every region must have been released. */
void neo__atlas_clear(void);
void neo__atlas_shutdown(void);
void neo__atlas_validate(void);
int neo__atlas_page_count(void);

/* Finds room for `part` of an image, uploads it, and fills in the region, which must not move until it is released.
 * False after a warning. */
bool neo__atlas_place(neo__atlas_region *region, const neo__image *image, neo__pixel_rect part, int variant);
/* Takes a region out of the atlas, if it is there. In a draw, its texels stay until neo__atlas_free_released. */
void neo__atlas_release(neo__atlas_region *region);
/* Frees the room of the released regions, which may destroy pages. The batch must be empty, and must then forget its
 * page. Every draw ends with this. */
void neo__atlas_free_released(void);

static inline bool neo__atlas_has_released(void) {
    return (neo__assets.atlas->released_spans | neo__assets.atlas->released_pages) != 0;
}

/* Tells the repacker (repack.c) that a batch begins with this region. */
void neo__repack_note(const neo__atlas_region *region);
/* Repacks, if page changes have cost too many draw calls. It only releases regions; the next draw places them anew. */
void neo__repack_if_due(void);

#endif
