/* The fast path, for what most sprites, particles and glyphs are: an unrotated rectangle on a shared atlas page. It
 * keeps all four edges in one SIMD register from the frame to the batch. It takes its draw state, transform and UVs
 * from the same functions as the general path of quad.h, because the two must give the same vertices to the bit. */
#ifndef NEO_RENDER_FAST_QUAD_H
#define NEO_RENDER_FAST_QUAD_H

#include "render/quad.h"

/* A part of a texture, ready for the batch. */
typedef struct neo__fast_quad {
    neo__f4 uv;
    neo__f4 size; /* the width and height, twice */
    const neo__atlas_region *region;
    neo_blend blend;
    bool snaps;      /* its edges are rounded to whole pixels */
    bool keeps_size; /* it is moved onto a pixel as a whole before that */
} neo__fast_quad;

/* Describes a whole texture as a fast quad. False if it needs the general path. */
static NEO__ALWAYS_INLINE bool neo__fast_quad_of_whole(const neo__draw_state *draw_state, neo__fast_quad *quad) {
    const neo__atlas_region *region = neo__whole_region(draw_state);
    neo__f4 bounds = neo__f4_load(&draw_state->texture->bounds);
    *quad = (neo__fast_quad){.uv = neo__region_uv4(region, bounds),
                             .size = NEO__F4_PICK(bounds, 2, 3, bounds, 2, 3),
                             .region = region,
                             .blend = draw_state->blend,
                             .snaps = !(draw_state->variant & NEO__SMOOTH)};
    return neo__is_ready_to_batch(draw_state);
}

/* Describes a source rectangle as a fast quad. False if it needs the general path, as a part does that is filtered
 * linearly, reaches outside the texture, or is less than a texel. */
static NEO__ALWAYS_INLINE bool neo__fast_quad_for(const neo__draw_state *draw_state, const neo_rect *source,
                                                  neo__fast_quad *quad) {
    const neo__f4 zero = neo__f4_all(0);
    if (!neo__fast_quad_of_whole(draw_state, quad))
        return false;
    neo__f4 wanted = neo__f4_load(source);
    if (neo__f4_equal(wanted, zero) == NEO__ALL_LANES)
        return true;
    neo__f4 part = neo__f4_add(NEO__F4_PICK(wanted, 0, 1, wanted, 0, 1), NEO__F4_PICK(zero, 0, 1, wanted, 2, 3));
    bool is_within = neo__f4_equal(neo__f4_min(neo__f4_max(part, zero), quad->size), part) == NEO__ALL_LANES;
    quad->size = NEO__F4_PICK(wanted, 2, 3, wanted, 2, 3);
    quad->uv = neo__region_uv4(quad->region, part);
    return quad->snaps && is_within && !neo__f4_less(quad->size, neo__f4_all(1));
}

/* Returns a frame's local edges around its anchor, as neo__anchored_aabb does. */
static NEO__ALWAYS_INLINE neo__f4 neo__anchored_edges(neo__f4 size, neo__f4 anchor) {
    return neo__f4_subtract(NEO__F4_PICK(neo__f4_all(0), 0, 1, size, 0, 1), neo__f4_multiply(anchor, size));
}

/* Writes a rectangle's four corners, two to each store. */
static NEO__ALWAYS_INLINE void neo__store_corners(neo_vec2 *corners, neo__f4 edges) {
    neo__f4_store(corners, NEO__F4_PICK(edges, 0, 1, edges, 2, 1));
    neo__f4_store(corners + 2, NEO__F4_PICK(edges, 2, 3, edges, 0, 3));
}

static NEO__ALWAYS_INLINE neo__f4 neo__snap_edges(neo__f4 edges) {
    neo__f4 shifted = neo__f4_add(neo__f4_subtract(edges, neo__f4_all(NEO__SNAP_BIAS)), neo__f4_all(NEO__ROUNDER));
    return neo__f4_subtract(shifted, neo__f4_all(NEO__ROUNDER));
}

/* Projects, culls, snaps and batches a quad. `edges` are in the world, and may be reversed. False, with nothing drawn,
 * if one is too far off or not finite. */
static NEO__ALWAYS_INLINE bool neo__draw_fast_quad(const neo__axis_aligned_view *view, const neo__fast_quad *quad,
                                                   neo__f4 edges, neo_color color) {
    edges = neo__projected_edges(view, edges);
    if (neo__f4_less(neo__f4_abs(edges), neo__f4_all(1e30f)) != NEO__ALL_LANES)
        return false;
    neo__f4 opposite = neo__f4_swap_halves(edges);
    if ((neo__f4_less(neo__f4_min(edges, opposite), view->size) &
         neo__f4_less(neo__f4_all(0), neo__f4_max(edges, opposite))) != NEO__ALL_LANES)
        return true;
    if (quad->keeps_size) {
        neo__f4 corner = NEO__F4_PICK(edges, 0, 1, edges, 0, 1);
        edges = neo__f4_add(edges, neo__f4_subtract(neo__snap_edges(corner), corner));
    }
    if (quad->snaps)
        edges = neo__snap_edges(edges);
    neo__quads *quads = &neo__render.batch.quads;
    if (quad->region->texture != quads->texture || quad->blend != quads->blend)
        neo__batch_open(quad->region, quad->blend);
    NEO__ASSERT(view->is_usable && quads->texture && quads->count < NEO__BATCH_QUADS);
    size_t first = (size_t)quads->count * 4;
    neo__store_corners(&quads->corners[first], edges);
    neo__store_corners(&quads->uv[first], quad->uv);
    neo__batch_finish_quad(first, color);
    return true;
}

#endif
