/* The sprite batch. It collects quads until it is full, or the GPU texture or the blend mode changes, and then hands
 * them to the back end as one draw call. Quads are never reordered. */
#ifndef NEO_RENDER_BATCH_H
#define NEO_RENDER_BATCH_H

#include "assets/atlas/atlas.h"
#include "render/render_bus.h"

#include <string.h>

/* Draws the quads that are waiting. */
void neo__batch_flush(void);
/* Flushes, and forgets the GPU texture, which may be about to be destroyed. */
void neo__batch_close(void);
/* Flushes, and starts a batch on a region's page with a blend mode. */
void neo__batch_open(const neo__atlas_region *region, neo_blend blend);

/* Colours and counts a quad whose corners and UVs have been written from vertex `first` on. Flushes a full batch. */
static NEO__ALWAYS_INLINE void neo__batch_finish_quad(size_t first, neo_color color) {
    neo__quads *quads = &neo__render.batch.quads;
    /* The colour is copied as one word, or the compiler assembles it from bytes on the stack and stalls reading it
     * back. */
    uint32_t packed;
    memcpy(&packed, &color, sizeof packed);
    for (size_t i = 0; i < 4; i++)
        quads->colors[first + i].packed = packed;
    quads->count = (int)(first / 4) + 1;
    if (quads->count == NEO__BATCH_QUADS)
        neo__batch_flush();
}

/* Appends a quad to the open batch. */
static NEO__ALWAYS_INLINE void neo__batch_push(const neo_vec2 *corners, neo__aabb uv, neo_color color) {
    neo__quads *quads = &neo__render.batch.quads;
    NEO__ASSERT(quads->texture && quads->count < NEO__BATCH_QUADS);
    size_t first = (size_t)quads->count * 4;
    quads->corners[first] = corners[0];
    quads->corners[first + 1] = corners[1];
    quads->corners[first + 2] = corners[2];
    quads->corners[first + 3] = corners[3];
    quads->uv[first] = neo_v2(uv.left, uv.top);
    quads->uv[first + 1] = neo_v2(uv.right, uv.top);
    quads->uv[first + 2] = neo_v2(uv.right, uv.bottom);
    quads->uv[first + 3] = neo_v2(uv.left, uv.bottom);
    neo__batch_finish_quad(first, color);
}

/* Adds a textured quad, and starts another batch first if the open one has another page or blend mode. */
static NEO__ALWAYS_INLINE void neo__batch_add(const neo__atlas_region *region, neo_blend blend, const neo_vec2 *corners,
                                              neo__aabb uv, neo_color color) {
    if (region->texture != neo__render.batch.quads.texture || blend != neo__render.batch.quads.blend)
        neo__batch_open(region, blend);
    neo__batch_push(corners, uv, color);
}

/* Adds a convex quad of one colour, which can join a batch on any shared page. Repeat a corner for a triangle. */
void neo__batch_add_solid(neo_blend blend, const neo_vec2 *corners, neo_color color);

#endif
