/* The stack of open masks, and the public calls that draw hooks mask with. */
#include "render/masks.h"

#include "render/draw/draw.h"
#include "render/quad.h"
#include "render/target_pool.h"

#include <neo/draw.h>

/* Narrows a scissor to the pixels that some bounds in the world can reach. */
static neo__pixel_rect narrowed(neo__pixel_rect scissor, neo__aabb bounds) {
    const neo__view *view = &neo__render.view;
    neo_vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = neo_vec2_add(
            neo__view_point(view, neo_v2(i & 1 ? bounds.right : bounds.left, i & 2 ? bounds.bottom : bounds.top)),
            neo_v2((float)view->area.x, (float)view->area.y));
    neo__aabb box = neo__aabb_around(corners, 4);
    box = neo__aabb_intersection(
        (neo__aabb){floorf(box.left) - 1, floorf(box.top) - 1, ceilf(box.right) + 1, ceilf(box.bottom) + 1},
        neo__aabb_of(neo_rect_make((float)scissor.x, (float)scissor.y, (float)scissor.w, (float)scissor.h)));
    if (!(box.left < box.right && box.top < box.bottom))
        return (neo__pixel_rect){0};
    return (neo__pixel_rect){(int)box.left, (int)box.top, (int)(box.right - box.left), (int)(box.bottom - box.top)};
}

static neo__open_mask *top_mask(void) { return &neo__render.masks.items[neo__render.masks.count - 1]; }

bool neo__mask_has_room(void) {
    return neo__render.masks.count == 0 || (neo__render.masks.count < NEO__DEEPEST_MASK && top_mask()->is_applied);
}

/* A mask that cannot be had shows nothing, so that what it was to hide stays hidden. */
static void refuse(const char *caller) {
    if (top_mask()->is_applied)
        neo__warn(caller, NEO_ERROR_LIMIT, "masks nest up to %d deep; what a deeper one holds is not drawn",
                  NEO__DEEPEST_MASK);
    else
        neo__warn(caller, NEO_ERROR_STATE, "the mask before has not been applied; call neo_draw_apply_mask first");
    if (neo__render.masks.refused++ == 0)
        neo__render.masks.before_refusal = *neo__gfx_pass();
    neo__draw_into(NULL);
}

void neo__mask_begin(const char *caller, bool is_inverted, const neo__aabb *bounds) {
    if (!neo__mask_has_room()) {
        refuse(caller);
        return;
    }
    neo__pass pass = *neo__gfx_pass();
    neo__open_mask mask = {pass, neo__pool_borrow_like_target(), false, false};
    neo__render.masks.items[neo__render.masks.count++] = mask;
    pass.target = mask.coverage;
    pass.light = pass.side_light = NULL;
    pass.scissor = bounds ? narrowed(pass.scissor, *bounds) : pass.scissor;
    neo__gfx_set_pass(&pass);
    neo__gfx_clear(NEO_TRANSPARENT);
    if (is_inverted) {
        const neo__paint_state paint = neo__render.paint;
        neo__render.paint = (neo__paint_state){0};
        neo__fill_scissor(NEO_WHITE);
        neo__render.paint = paint;
        top_mask()->is_inverted = true;
        pass.mask = NULL;
        neo__gfx_set_pass(&pass);
    }
}

void neo__mask_apply(void) {
    if (neo__render.masks.refused > 0)
        return;
    neo__open_mask *mask = top_mask();
    neo__pass pass = mask->outside;
    pass.target = mask->coverage ? pass.target : NULL;
    pass.mask = mask->coverage;
    pass.scissor = neo__gfx_pass()->scissor;
    mask->is_applied = true;
    neo__gfx_set_pass(&pass);
}

void neo__mask_end(void) {
    if (neo__render.masks.refused > 0) {
        if (--neo__render.masks.refused == 0)
            neo__gfx_set_pass(&neo__render.masks.before_refusal);
        return;
    }
    if (!top_mask()->is_applied)
        neo__warn("neo_draw_begin_mask", NEO_ERROR_STATE,
                  "a mask ended without neo_draw_apply_mask, so all that was drawn was its unseen shape");
    neo__gfx_set_pass(&top_mask()->outside);
    neo__pool_return(top_mask()->coverage);
    neo__render.masks.count--;
}

/* ---- Hooks ---- */

static int depth(void) { return neo__render.masks.count + neo__render.masks.refused; }

neo__hook_scope neo__hook_enter(void) {
    neo__hook_scope scope = {neo__render.paint, neo__render.masks.hook_base};
    neo__render.paint = (neo__paint_state){.is_lit = scope.paint.is_lit};
    neo__render.masks.hook_base = depth();
    return scope;
}

void neo__hook_leave(neo__hook_scope scope) {
    while (depth() > neo__render.masks.hook_base)
        neo__mask_end();
    neo__render.masks.hook_base = scope.hook_base;
    neo__render.paint = scope.paint;
}

static bool require_begun(const char *caller) {
    return neo__require_drawing(caller) &&
           (depth() > neo__render.masks.hook_base ||
            neo__warn(caller, NEO_ERROR_STATE, "this hook has no mask open; call neo_draw_begin_mask first"));
}

void neo_draw_begin_mask(bool inverted) {
    if (neo__require_drawing(__func__))
        neo__mask_begin(__func__, inverted, NULL);
}

void neo_draw_apply_mask(void) {
    if (require_begun(__func__))
        neo__mask_apply();
}

void neo_draw_end_mask(void) {
    if (require_begun(__func__))
        neo__mask_end();
}
