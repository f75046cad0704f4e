/* A texture's own edge is repeated around it in the atlas, but the edges of a part of it touch other texels. With the
 * nearest filter it is enough to end an upright quad on whole pixels, and to move a turned one's texels in by a hair.
 * The linear filter reaches half a texel further, so the part gets a slot of its own. */
#include "render/quad.h"

enum { LARGEST_CELL_SIDE = 256 };
#define HAIR (1.0f / 64)

static bool is_whole(const neo__texture *texture, neo__box part) {
    return part.left == 0 && part.top == 0 && part.right == texture->bounds.right &&
           part.bottom == texture->bounds.bottom;
}

static neo__pixel_rect texels_touched(neo__box part) {
    int x = (int)part.left;
    int y = (int)part.top;
    return (neo__pixel_rect){x, y, (int)ceilf(part.right) - x, (int)ceilf(part.bottom) - y};
}

static void paint_cell(const neo__brush *brush, neo__box part, const neo__quad *quad) {
    neo__pixel_rect cell = texels_touched(part);
    uint64_t key = (uint64_t)cell.x << 48 | (uint64_t)cell.y << 32 | (uint64_t)cell.w << 16 | (uint64_t)cell.h << 2 |
                   (uint64_t)brush->variant;
    neo__texture *texture = brush->texture;
    const neo__patch *patch = neo__patch_find(&texture->cells, key);
    if (!patch)
        patch = neo__patch_add(&texture->cells, key, &texture->image, cell, brush->variant);
    if (!patch)
        return;
    neo__box within = neo__box_of(neo_rect_translate(neo__rect_of(part), neo_v2((float)-cell.x, (float)-cell.y)));
    neo__batch_add(&patch->slot, brush->blend, quad->corners, neo__slot_texels(&patch->slot, within), brush->color);
}

static bool is_texel_for_pixel(neo__box part, const neo__quad *quad) {
    neo_vec2 corner = quad->corners[0];
    neo_vec2 size = neo_vec2_abs(neo_vec2_subtract(quad->corners[2], corner));
    return quad->is_aligned && neo_vec2_equals(corner, neo_vec2_floor(corner)) &&
           neo_vec2_equals(size, neo_rect_size(neo__rect_of(part)));
}

/* A part too large to copy for every frame that it scrolls is moved in by half a texel, which it can bear. */
static float inset_for(const neo__brush *brush, neo__box part, const neo__quad *quad) {
    if (is_whole(brush->texture, part))
        return 0;
    if (brush->variant & NEO__SMOOTH)
        return is_texel_for_pixel(part, quad) ? 0 : 0.5f;
    return quad->is_aligned ? 0 : HAIR;
}

static void paint_from_whole(const neo__brush *brush, neo__box part, const neo__quad *quad) {
    neo__texture *texture = brush->texture;
    neo__slot *slot = &texture->whole[brush->variant];
    if (!slot->page && !neo__atlas_place(slot, &texture->image, texels_touched(texture->bounds), brush->variant))
        return;
    float inset = inset_for(brush, part, quad);
    if (inset > 0)
        part = neo__box_of(neo_rect_grow(neo__rect_of(part), -inset));
    /* SDL refuses a whole batch for one coordinate that has rounded to just over 1. */
    neo__box texels = neo__box_intersection(neo__slot_texels(slot, part), (neo__box){0, 0, 1, 1});
    if (texels.left < texels.right || texels.top < texels.bottom)
        neo__batch_add(slot, brush->blend, quad->corners, texels, brush->color);
}

void neo__paint_part(const neo__brush *brush, neo__box part, neo__quad *quad) {
    bool smooth = brush->variant & NEO__SMOOTH;
    quad->is_aligned &= !brush->is_exact;
    if (quad->is_aligned && (!smooth || brush->texture->is_white))
        neo__snap_quad(quad);
    if (brush->texture->is_white)
        neo__batch_add_solid(brush->blend, quad->corners, brush->color);
    else if (smooth && part.right - part.left <= LARGEST_CELL_SIDE && part.bottom - part.top <= LARGEST_CELL_SIDE &&
             !is_whole(brush->texture, part))
        paint_cell(brush, part, quad);
    else
        paint_from_whole(brush, part, quad);
}

void neo__paint_source(const neo__brush *brush, neo_rect source, const neo__pose *pose, neo__box local) {
    neo__box wanted = neo__box_of(source);
    neo__box part = neo__box_intersection(wanted, brush->texture->bounds);
    if (!neo__box_is_finite(wanted)) {
        neo__warn("neo_game_draw", NEO_ERROR_ARGUMENT, "a source rectangle is NaN or infinite; skipped");
        return;
    }
    if (!(part.left < part.right && part.top < part.bottom))
        return;
    if (part.left != wanted.left || part.right != wanted.right || part.top != wanted.top ||
        part.bottom != wanted.bottom)
        local = (neo__box){neo_lerp(local.left, local.right, (part.left - source.x) / source.w),
                           neo_lerp(local.top, local.bottom, (part.top - source.y) / source.h),
                           neo_lerp(local.left, local.right, (part.right - source.x) / source.w),
                           neo_lerp(local.top, local.bottom, (part.bottom - source.y) / source.h)};
    neo__quad quad;
    if (neo__project(pose, local, &quad))
        neo__paint_part(brush, part, &quad);
}
