/* Drawing a part of a texture without texture bleeding. A texture's own edge is extruded in the atlas, but the edges of
 * a part of it touch other texels. With the nearest filter it is enough to end an axis-aligned quad on whole pixels,
 * and to inset a rotated one's UVs slightly. The linear filter reaches half a texel further, so the part, called a
 * cell, gets an atlas region of its own. */
#include "render/quad.h"

enum { MAX_CELL_SIDE = 256 };
#define NEAREST_INSET (1.0f / 64)

static bool is_whole(const neo__texture *texture, neo__aabb part) {
    return part.left == 0 && part.top == 0 && part.right == texture->bounds.right &&
           part.bottom == texture->bounds.bottom;
}

static neo__pixel_rect texels_touched(neo__aabb part) {
    int x = (int)part.left;
    int y = (int)part.top;
    return (neo__pixel_rect){x, y, (int)ceilf(part.right) - x, (int)ceilf(part.bottom) - y};
}

/* Draws a part from an atlas region of its own, which is made at its first use. */
static void draw_from_cell(const neo__draw_state *draw_state, neo__aabb part, const neo__quad *quad) {
    neo__pixel_rect cell = texels_touched(part);
    uint64_t key = (uint64_t)cell.x << 48 | (uint64_t)cell.y << 32 | (uint64_t)cell.w << 16 | (uint64_t)cell.h << 2 |
                   (uint64_t)draw_state->variant;
    neo__texture *texture = draw_state->texture;
    const neo__cached_region *cached = neo__cached_region_find(&texture->cells, key);
    if (!cached)
        cached = neo__cached_region_add(&texture->cells, key, &texture->image, cell, draw_state->variant);
    if (!cached)
        return;
    neo__aabb within = neo__aabb_of(neo_rect_translate(neo__rect_of(part), neo_v2((float)-cell.x, (float)-cell.y)));
    neo__batch_add(&cached->region, draw_state->blend, quad->corners, neo__region_uv(&cached->region, within),
                   draw_state->color);
}

static bool is_texel_for_pixel(neo__aabb part, const neo__quad *quad) {
    neo_vec2 corner = quad->corners[0];
    neo_vec2 size = neo_vec2_abs(neo_vec2_subtract(quad->corners[2], corner));
    return quad->is_aligned && neo_vec2_equals(corner, neo_vec2_floor(corner)) &&
           neo_vec2_equals(size, neo_rect_size(neo__rect_of(part)));
}

/* Returns how many texels to inset a part's UVs by. A linearly filtered part that gets here is too large to copy for
 * every frame in which it scrolls, and so large that half a texel does not show. */
static float inset_for(const neo__draw_state *draw_state, neo__aabb part, const neo__quad *quad) {
    if (is_whole(draw_state->texture, part))
        return 0;
    if (draw_state->variant & NEO__SMOOTH)
        return is_texel_for_pixel(part, quad) ? 0 : 0.5f;
    return quad->is_aligned ? 0 : NEAREST_INSET;
}

/* Draws a part from the whole texture's atlas region, which is made at its first use. */
static void draw_from_whole(const neo__draw_state *draw_state, neo__aabb part, const neo__quad *quad) {
    neo__texture *texture = draw_state->texture;
    neo__atlas_region *region = neo__whole_region(draw_state);
    if (!region->texture &&
        !neo__atlas_place(region, &texture->image, texels_touched(texture->bounds), draw_state->variant))
        return;
    float inset = inset_for(draw_state, part, quad);
    if (inset > 0)
        part = neo__aabb_of(neo_rect_grow(neo__rect_of(part), -inset));
    /* The UVs are clamped, because SDL refuses a whole batch for one that has rounded to just over 1. */
    neo__aabb uv = neo__aabb_intersection(neo__region_uv(region, part), (neo__aabb){0, 0, 1, 1});
    if (uv.left < uv.right || uv.top < uv.bottom)
        neo__batch_add(region, draw_state->blend, quad->corners, uv, draw_state->color);
}

void neo__draw_quad_part(const neo__draw_state *draw_state, neo__aabb part, neo__quad *quad) {
    NEO__ASSERT(part.left >= 0 && part.top >= 0 && part.right <= draw_state->texture->bounds.right &&
                part.bottom <= draw_state->texture->bounds.bottom);
    bool smooth = draw_state->variant & NEO__SMOOTH;
    quad->is_aligned &= !draw_state->is_exact;
    if (quad->is_aligned && (!smooth || draw_state->texture->is_white))
        neo__snap_quad(quad);
    if (draw_state->texture->is_white)
        neo__batch_add_solid(draw_state->blend, quad->corners, draw_state->color);
    else if (smooth && part.right - part.left <= MAX_CELL_SIDE && part.bottom - part.top <= MAX_CELL_SIDE &&
             !is_whole(draw_state->texture, part))
        draw_from_cell(draw_state, part, quad);
    else
        draw_from_whole(draw_state, part, quad);
}

void neo__draw_quad_source(const neo__draw_state *draw_state, neo_rect source, const neo__pose *pose, neo__aabb local) {
    neo__aabb wanted = neo__aabb_of(source);
    neo__aabb part = neo__aabb_intersection(wanted, draw_state->texture->bounds);
    if (!neo__aabb_is_finite(wanted)) {
        neo__warn("neo_game_draw", NEO_ERROR_ARGUMENT, "a source rectangle is NaN or infinite; skipped");
        return;
    }
    if (!(part.left < part.right && part.top < part.bottom))
        return;
    if (part.left != wanted.left || part.right != wanted.right || part.top != wanted.top ||
        part.bottom != wanted.bottom)
        local = (neo__aabb){neo_lerp(local.left, local.right, (part.left - source.x) / source.w),
                            neo_lerp(local.top, local.bottom, (part.top - source.y) / source.h),
                            neo_lerp(local.left, local.right, (part.right - source.x) / source.w),
                            neo_lerp(local.top, local.bottom, (part.bottom - source.y) / source.h)};
    neo__quad quad;
    if (neo__project(pose, local, &quad))
        neo__draw_quad_part(draw_state, part, &quad);
}
