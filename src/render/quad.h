/* The general path for textured quads: any part of a texture, at any pose, with any filter and blend mode. It puts the
 * texture in the atlas if need be, works out the UVs, and adds the quad to the batch. */
#ifndef NEO_RENDER_QUAD_H
#define NEO_RENDER_QUAD_H

#include "assets/atlas/region_cache.h"
#include "content/sprite.h"
#include "render/batch.h"
#include "render/projection.h"

#include <neo/sprite.h>

/* How a quad is textured, tinted, filtered and blended. */
typedef struct neo__draw_state {
    neo__texture *texture;
    neo_color color;
    int variant; /* of the texture's copy in the atlas */
    neo_blend blend;
    bool is_exact; /* NEO_FILTER_EXACT: nearest, with edges that are not snapped to pixels */
} neo__draw_state;

/* Returns a draw state, with the default filter resolved. A value that is no blend mode counts as alpha. */
static inline neo__draw_state neo__draw_state_for(neo__texture *texture, neo_color color, neo_filter filter,
                                                  neo_blend blend) {
    bool smooth = filter == NEO_FILTER_DEFAULT ? texture->smooth : filter == NEO_FILTER_LINEAR;
    neo_blend mode = blend == NEO_BLEND_ADD || blend == NEO_BLEND_MULTIPLY ? blend : NEO_BLEND_ALPHA;
    return (neo__draw_state){texture, color,
                             (smooth ? NEO__SMOOTH : 0) | (mode == NEO_BLEND_MULTIPLY ? NEO__PREMULTIPLIED : 0), mode,
                             filter == NEO_FILTER_EXACT};
}

/* Returns the UV rectangle of a part of an atlas region, which is given in texels. */
static NEO__ALWAYS_INLINE neo__f4 neo__region_uv4(const neo__atlas_region *region, neo__f4 part) {
    return neo__f4_add(neo__f4_twice(&region->uv_origin), neo__f4_multiply(part, neo__f4_twice(&region->texel_uv)));
}

static inline neo__aabb neo__region_uv(const neo__atlas_region *region, neo__aabb part) {
    /* The same arithmetic as neo__region_uv4, but scalar, for the reason that neo__project gives. */
    return (neo__aabb){
        region->uv_origin.x + part.left * region->texel_uv.x, region->uv_origin.y + part.top * region->texel_uv.y,
        region->uv_origin.x + part.right * region->texel_uv.x, region->uv_origin.y + part.bottom * region->texel_uv.y};
}

/* Returns the atlas region of the whole texture, in the variant that is being drawn. It may have no place yet. */
static NEO__ALWAYS_INLINE neo__atlas_region *neo__whole_region(const neo__draw_state *draw_state) {
    return &draw_state->texture->whole[draw_state->variant];
}

/* Whether the texture can be batched as it stands: it is on a shared page, is no solid, and has an ordinary filter. */
static NEO__ALWAYS_INLINE bool neo__is_ready_to_batch(const neo__draw_state *draw_state) {
    return neo__whole_region(draw_state)->span && !draw_state->texture->is_white && !draw_state->is_exact;
}

/* Fills a projected quad with a part of the texture. `part` is in texels, and must lie within the texture. */
void neo__draw_quad_part(const neo__draw_state *draw_state, neo__aabb part, neo__quad *quad);

/* Fills a projected quad with the whole texture. */
static NEO__ALWAYS_INLINE void neo__draw_quad_whole(const neo__draw_state *draw_state, neo__quad *quad) {
    const neo__atlas_region *region = neo__whole_region(draw_state);
    if (!neo__is_ready_to_batch(draw_state)) {
        /* The call gets copies, so that the usual path below can keep everything in registers. */
        neo__draw_state slow_draw_state = *draw_state;
        neo__quad slow_quad = *quad;
        neo__draw_quad_part(&slow_draw_state, draw_state->texture->bounds, &slow_quad);
        return;
    }
    if (quad->is_aligned && !(draw_state->variant & NEO__SMOOTH))
        neo__snap_quad(quad);
    neo__batch_add(region, draw_state->blend, quad->corners, neo__region_uv(region, draw_state->texture->bounds),
                   draw_state->color);
}

/* Does the work of neo__draw_quad for a source that is not all-zero. */
void neo__draw_quad_source(const neo__draw_state *draw_state, neo_rect source, const neo__pose *pose, neo__aabb local);

/* Draws a source rectangle, read as a sprite's is, into a local AABB at a pose. What lies outside the texture is left
 * empty. */
static NEO__ALWAYS_INLINE void neo__draw_quad(const neo__draw_state *draw_state, neo_rect source, const neo__pose *pose,
                                              neo__aabb local) {
    neo__quad quad;
    if (!neo__source_is_whole(source)) {
        neo__draw_state slow_draw_state = *draw_state;
        neo__pose slow_pose = *pose;
        neo__draw_quad_source(&slow_draw_state, source, &slow_pose, local);
    } else if (neo__project(pose, local, &quad)) {
        neo__draw_quad_whole(draw_state, &quad);
    }
}

#endif
