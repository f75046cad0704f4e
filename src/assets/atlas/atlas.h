/* The texture atlas. Small images share pages, all of which one batch can draw from, so drawing them in any order needs
 * no more draw calls. A large image gets a texture of its own. Placing an image gives a region; the atlas packer in
 * shelf_packer.h chooses where. Images need no border, because the back ends clamp their sampling to each frame.
 *
 * The atlas is only a cache. Everything is put in it when it is first drawn, from pixels that the library keeps or can
 * make again, so a device reset just empties it. */
#ifndef NEO_ASSETS_ATLAS_ATLAS_H
#define NEO_ASSETS_ATLAS_ATLAS_H

#include "assets/assets.h"
#include "assets/atlas/shelf_packer.h"
#include "assets/atlas_region.h"
#include "assets/image/image.h"
#include "base/memory/pool.h"
#include "gfx/gfx.h"

typedef struct neo__atlas {
    NEO__ARRAY(NEO__ASSET, neo__shelf_packer) pages;
    neo__table spans;
    int own_textures;
    /* Lists of what has been released in this draw, and may still be used by instances that are waiting. */
    uint32_t released_spans;
    neo__gpu_texture *released_textures;
    int pins; /* while above 0, textures are in use outside the draw list, so a flush would not finish with them */

    neo__pool cached_regions;
    int64_t texels_since_sweep;
    uint32_t regions_freed; /* a running count of cached ones */

    neo_color upload_buffer[2 * NEO__LARGEST_IMAGE_SIDE];
} neo__atlas;

/* Allocates the atlas, with no pages. False without memory. */
bool neo__atlas_start(void);
/* Frees the pages. Every region must have been released. */
void neo__atlas_clear(void);
void neo__atlas_shutdown(void);
void neo__atlas_validate(void);
/* Returns the number of pages, counting each image that has a texture of its own as one. */
int neo__atlas_page_count(void);

/* Finds room for an image, uploads it, and fills in the region. `options` has the bits of atlas_region.h. False after a
 * warning. */
bool neo__atlas_place(neo__atlas_region *region, const neo__image *image, unsigned options);
/* Uploads a part of a region's image again, if it is placed. What has been drawn from it so far is not affected. */
void neo__atlas_update(const neo__atlas_region *region, const neo__image *image, neo__pixel_rect part,
                       unsigned options);
/* Takes a region out of the atlas, if it is there. In a draw, its texels stay until neo__atlas_free_released. */
void neo__atlas_release(neo__atlas_region *region);
/* Flushes the draw list and frees the room of the released regions, if there are any and the atlas is not pinned. Every
 * draw ends with this. */
void neo__atlas_free_released(void);

#endif
