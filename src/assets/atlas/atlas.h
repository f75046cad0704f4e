/* Preparing texels on their way to a page. */
#ifndef NEO_ASSETS_ATLAS_ATLAS_H
#define NEO_ASSETS_ATLAS_ATLAS_H

#include "assets/image/image.h"
#include "gfx/backend.h"

/* How a copy of some texels is prepared. One image can be in the atlas in several variants. */
enum { NEO__SMOOTH = 1, NEO__PREMULTIPLIED = 2, NEO__VARIANTS = 4 };
/* Added to the variant of an image whose clear texels have the right colour already, as a glyph's do. */
enum { NEO__ONE_COLOR = NEO__VARIANTS };

/* Writes `part` of an image with its corner at (x, y), and repeats its edge `border` texels outward, so that a filter
 * which reaches past the edge finds the same colour. Allocates nothing. */
bool neo__upload(neo__gpu_texture *page, int x, int y, const neo__image *image, neo__pixel_rect part, int border,
                 int variant);

/* Where texels live on the renderer. The atlas is only a cache: everything in it is put there when it is first drawn,
 * from pixels that the library keeps or can make again, so a device reset just empties it. */

/* Every shared page is white here, so that solid shapes can join whatever batch is open. */
#define NEO__WHITE_UV neo_v2(0.001f, 0.001f)

typedef struct neo__atlas_region {
    neo__gpu_texture *texture;    /* NULL while it has no place */
    uint32_t page, span;          /* the span is 0 for an image with a page of its own */
    neo_vec2 uv_origin, texel_uv; /* its corner and the size of a texel, as fractions of the page */
} neo__atlas_region;

/* Called before a slot is freed, so that quads which are waiting to be drawn from it go first. */
extern void (*neo__before_atlas_change)(void);

/* Warns if it fails. A slot must not move while it has a place. */
bool neo__atlas_place(neo__atlas_region *slot, const neo__image *image, neo__pixel_rect part, int variant);
void neo__atlas_release(neo__atlas_region *slot);
/* Keeps a sheet for the slots that name it while they have no place, and gives those the mark. 0 for none. */
void neo__atlas_reserve(uint32_t sheet_index, uint32_t mark);
int neo__atlas_page_count(void);
/* Frees the pages, once every slot has been released. */
void neo__atlas_clear(void);

#endif
