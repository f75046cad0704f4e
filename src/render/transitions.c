/* World transitions. The state advances by ticks, and is simulation; the look is drawn over the whole frame. A fade or
 * an iris covers the screen, changes worlds, and uncovers it. A cross-fade or a wipe has the loop keep the last picture
 * of the old world, changes in the next tick, and takes that picture away. */
#include "render/draw/draw.h"
#include "render/extras.h"

#include <neo/draw.h>

#define DEFAULT_DURATION 0.6f
/* A wipe's soft edge, as a share of the screen. */
#define WIPE_EDGE 0.06f

static bool keeps_picture(const neo_transition_desc *desc) {
    return desc->kind == NEO_TRANSITION_CROSS_FADE || desc->kind == NEO_TRANSITION_WIPE;
}

/* Returns the seconds that covering takes, and that revealing does. */
static double step_length(const neo_transition_desc *desc) {
    return (double)desc->duration / (keeps_picture(desc) ? 1 : 2);
}

static void tick(void) {
    neo__world_transition *now = &neo__render.transition;
    now->earlier_elapsed += neo__base.time.step;
    if (now->step == NEO__TRANSITION_COVERING && keeps_picture(&now->desc)) {
        now->step = NEO__TRANSITION_CAPTURING;
        return;
    }
    now->elapsed += neo__base.time.step;
    if (now->step != NEO__TRANSITION_CAPTURING && now->elapsed + NEO__DUE_WITHIN < step_length(&now->desc))
        return;
    if (now->step == NEO__TRANSITION_REVEALING) {
        *now = (neo__world_transition){0};
        return;
    }
    now->step = NEO__TRANSITION_REVEALING;
    now->elapsed = 0;
    now->earlier.duration = 0;
    neo_world_change(neo_world_is_alive(now->from) ? now->from : NEO_NULL(neo_world), now->to);
}

/* ---- Drawing ---- */

static void keep_picture(neo__gpu_texture *screen) {
    neo__gpu_texture_destroy(neo__render.last_picture);
    neo__render.last_picture = NULL;
    neo__render.last_picture_tick = neo__base.time.ticks;
    if (!screen)
        return;
    const neo__pixel_rect area = neo__platform.viewport.area;
    neo_color *pixels = neo__alloc(NEO__SCRATCH, (size_t)area.w * (size_t)area.h * sizeof *pixels);
    if (pixels && neo__gpu_texture_read(screen, area, pixels))
        neo__render.last_picture = neo__gfx.backend->create_texture(area.w, area.h);
    if (neo__render.last_picture)
        neo__gfx.backend->write(neo__render.last_picture, 0, (neo__pixel_rect){0, 0, area.w, area.h}, pixels);
    else
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a transition is a plain cut");
    neo__free(pixels);
}

/* Returns the corner of the kept picture that is a share of the way along a wipe, on one side of it or the other. */
static neo_vertex wipe_vertex(neo_side towards, float along, float across, uint8_t alpha) {
    along = towards == NEO_SIDE_RIGHT || towards == NEO_SIDE_DOWN ? along : 1 - along;
    neo_vec2 uv = towards == NEO_SIDE_RIGHT || towards == NEO_SIDE_LEFT ? neo_v2(along, across) : neo_v2(across, along);
    return (neo_vertex){uv, uv, {255, 255, 255, alpha}};
}

static void draw_picture(const neo_transition_desc *desc, float cover) {
    const neo_vec2 size = neo_rect_size(neo__render.view.screen_area);
    const neo__batch_key key = {.texture = neo__render.last_picture};
    neo__instance instance = neo__picture_instance(neo__render.last_picture, (neo__aabb){0, 0, size.x, size.y});
    if (desc->kind == NEO_TRANSITION_CROSS_FADE) {
        instance.color.a = neo_channel_(cover * 255);
        instance.image.flags |= NEO__SNAP;
        neo__gfx_batch(NEO__DRAW_QUADS, &key);
        neo__gfx_push(&instance);
        return;
    }
    const float edge = (1 - cover) * (1 + WIPE_EDGE);
    const float stops[] = {edge - WIPE_EDGE, edge, neo_max(edge, 1)};
    neo__gfx_batch(NEO__DRAW_TRIANGLES, &key);
    for (int i = 0; i < 2; i++) {
        const neo_vertex corners[] = {
            wipe_vertex(desc->towards, stops[i], 0, i ? 255 : 0), wipe_vertex(desc->towards, stops[i], 1, i ? 255 : 0),
            wipe_vertex(desc->towards, stops[i + 1], 1, 255), wipe_vertex(desc->towards, stops[i + 1], 0, 255)};
        neo__triangle_push(&instance, size, corners[0], corners[1], corners[2]);
        neo__triangle_push(&instance, size, corners[0], corners[2], corners[3]);
    }
}

static void draw_iris(neo_vec2 offset, float cover, neo_color color) {
    const neo_vec2 half = neo_vec2_scale(neo_rect_size(neo__render.view.screen_area), 0.5f);
    /* A little more than reaches the farthest corner, since the circle is a polygon. */
    const float reach = neo_vec2_length(neo_vec2_add(half, neo_vec2_abs(offset))) * 1.02f;
    if (cover >= 1)
        neo__fill_scissor(color);
    else
        neo_draw_circle_outline(neo_vec2_add(half, offset), 2 * reach, reach * (1 + cover), color);
}

static void draw_look(const neo_transition_desc *desc, double elapsed, bool is_revealing) {
    const float progress = neo_clamp((float)(elapsed / step_length(desc)), 0, 1);
    const float cover = is_revealing ? 1 - progress : progress;
    const neo_color color = neo_rgb(desc->color.r, desc->color.g, desc->color.b);
    if (desc->kind == NEO_TRANSITION_FADE)
        neo__fill_scissor(neo_color_fade(color, cover));
    else if (desc->kind == NEO_TRANSITION_IRIS)
        draw_iris(desc->offset, cover, color);
    else if (is_revealing && neo__render.last_picture)
        draw_picture(desc, cover);
}

static void draw(float alpha) {
    const neo__world_transition *now = &neo__render.transition;
    const double lag = (double)(1 - alpha) * neo__base.time.step;
    /* Once the picture has been kept, it has replaced the earlier one's, and shows how far that had got. */
    const bool is_replaced = keeps_picture(&now->earlier) && now->step == NEO__TRANSITION_CAPTURING &&
                             neo__render.last_picture_tick == neo__base.time.ticks;
    if (now->earlier.duration > 0)
        draw_look(&now->earlier, is_replaced ? 0 : now->earlier_elapsed - lag, true);
    draw_look(&now->desc, now->elapsed - lag, now->step == NEO__TRANSITION_REVEALING);
}

/* ---- Starting ---- */

static bool require_desc(const char *caller, const neo_transition_desc *desc) {
    if ((unsigned)desc->kind > NEO_TRANSITION_IRIS)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_transition_kind", (int)desc->kind);
    if (!(desc->duration >= 0 && isfinite(desc->duration)))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "a transition of %g seconds", (double)desc->duration);
    return neo__require_side(caller, desc->towards) &&
           (neo_vec2_is_finite(desc->offset) || neo__fail(caller, NEO_ERROR_ARGUMENT, "the offset is NaN or infinite"));
}

static bool can_turn_back(const neo_transition_desc *old, const neo_transition_desc *next) {
    return !keeps_picture(old) && old->kind == next->kind && neo_vec2_equals(old->offset, next->offset) &&
           neo_color_equals(neo_color_fade(old->color, 0), neo_color_fade(next->color, 0));
}

bool neo_transition_start(neo_world from, neo_world to, const neo_transition_desc *desc) {
    static const neo__transition_hooks hooks = {tick, draw, keep_picture};
    neo__world_transition next = {
        .step = NEO__TRANSITION_COVERING, .desc = desc ? *desc : (neo_transition_desc){0}, .from = from, .to = to};
    if ((!neo_world_is_null(from) && !neo__require_world(__func__, from)) || !neo__require_world(__func__, to) ||
        !neo__require_unlocked(__func__) || !require_desc(__func__, &next.desc))
        return false;
    neo__render.extras.transitions = &hooks;
    neo__world_transition *now = &neo__render.transition;
    if (now->step == NEO__TRANSITION_COVERING || now->step == NEO__TRANSITION_CAPTURING) {
        now->from = from;
        now->to = to;
        return true;
    }
    next.desc.duration = next.desc.duration > 0 ? next.desc.duration : DEFAULT_DURATION;
    /* The screen must not jump if one is still revealing. It is turned back if it has the same look, or else runs on.
     */
    if (now->step == NEO__TRANSITION_REVEALING && can_turn_back(&now->desc, &next.desc)) {
        next.elapsed = (1 - now->elapsed / step_length(&now->desc)) * step_length(&next.desc);
    } else if (now->step == NEO__TRANSITION_REVEALING) {
        next.earlier = now->desc;
        next.earlier_elapsed = now->elapsed;
    }
    *now = next;
    return true;
}

bool neo_transition_is_running(void) {
    return neo__require_game(__func__) && neo__render.transition.step != NEO__NO_TRANSITION;
}
