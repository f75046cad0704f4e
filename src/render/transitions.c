/* World transitions. The state advances by ticks, and is simulation; the look is drawn over the whole frame. A fade or
 * an iris covers the screen, changes worlds, and uncovers it. A cross-fade or a wipe has the loop keep the last picture
 * of the old world, changes in the next tick, and takes that picture away. */
#include "render/draw/draw.h"
#include "render/extras.h"

#include <neo/draw.h>

#define DEFAULT_DURATION 0.6f
/* A wipe's soft edge, as a share of the screen. */
#define WIPE_EDGE 0.06f

static bool keeps_picture(const neo__world_transition *of) {
    return of->desc.kind == NEO_TRANSITION_CROSS_FADE || of->desc.kind == NEO_TRANSITION_WIPE;
}

/* Returns the seconds that covering takes, and that revealing does. */
static double step_length(const neo__world_transition *of) {
    return (double)of->desc.duration / (keeps_picture(of) ? 1 : 2);
}

static void tick(void) {
    neo__world_transition *now = &neo__render.transition;
    if (now->step == NEO__TRANSITION_COVERING && keeps_picture(now)) {
        now->step = NEO__TRANSITION_CAPTURING;
        return;
    }
    now->elapsed += neo__base.time.step;
    if (now->step != NEO__TRANSITION_CAPTURING && now->elapsed + NEO__DUE_WITHIN < step_length(now))
        return;
    if (now->step == NEO__TRANSITION_REVEALING) {
        *now = (neo__world_transition){0};
        return;
    }
    now->step = NEO__TRANSITION_REVEALING;
    now->elapsed = 0;
    neo_world_change(neo_world_is_alive(now->from) ? now->from : NEO_NULL(neo_world), now->to);
}

/* ---- Drawing ---- */

static void keep_picture(neo__gpu_texture *screen) {
    neo__gpu_texture_destroy(neo__render.last_picture);
    neo__render.last_picture = NULL;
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
static neo_vertex wipe_vertex(float along, float across, uint8_t alpha) {
    const neo_side towards = neo__render.transition.desc.towards;
    along = towards == NEO_SIDE_RIGHT || towards == NEO_SIDE_DOWN ? along : 1 - along;
    neo_vec2 uv = towards == NEO_SIDE_RIGHT || towards == NEO_SIDE_LEFT ? neo_v2(along, across) : neo_v2(across, along);
    return (neo_vertex){uv, uv, {255, 255, 255, alpha}};
}

static void draw_picture(float cover) {
    const neo_vec2 size = neo_rect_size(neo__render.view.screen_area);
    const neo__batch_key key = {.texture = neo__render.last_picture};
    neo__instance instance = neo__picture_instance(neo__render.last_picture, (neo__aabb){0, 0, size.x, size.y});
    if (neo__render.transition.desc.kind == NEO_TRANSITION_CROSS_FADE) {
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
        const neo_vertex corners[] = {wipe_vertex(stops[i], 0, i ? 255 : 0), wipe_vertex(stops[i], 1, i ? 255 : 0),
                                      wipe_vertex(stops[i + 1], 1, 255), wipe_vertex(stops[i + 1], 0, 255)};
        neo__triangle_push(&instance, size, corners[0], corners[1], corners[2]);
        neo__triangle_push(&instance, size, corners[0], corners[2], corners[3]);
    }
}

static void draw_iris(float cover, neo_color color) {
    const neo_vec2 half = neo_vec2_scale(neo_rect_size(neo__render.view.screen_area), 0.5f);
    const neo_vec2 offset = neo__render.transition.desc.offset;
    /* A little more than reaches the farthest corner, since the circle is a polygon. */
    const float reach = neo_vec2_length(neo_vec2_add(half, neo_vec2_abs(offset))) * 1.02f;
    if (cover >= 1)
        neo__fill_scissor(color);
    else
        neo_draw_circle_outline(neo_vec2_add(half, offset), 2 * reach, reach * (1 + cover), color);
}

static void draw(float alpha) {
    const neo__world_transition *now = &neo__render.transition;
    const double elapsed = now->elapsed - (double)(1 - alpha) * neo__base.time.step;
    const float progress = neo_clamp((float)(elapsed / step_length(now)), 0, 1);
    const float cover = now->step == NEO__TRANSITION_REVEALING ? 1 - progress : progress;
    const neo_color color = neo_rgb(now->desc.color.r, now->desc.color.g, now->desc.color.b);
    if (now->desc.kind == NEO_TRANSITION_FADE)
        neo__fill_scissor(neo_color_fade(color, cover));
    else if (now->desc.kind == NEO_TRANSITION_IRIS)
        draw_iris(cover, color);
    else if (now->step == NEO__TRANSITION_REVEALING && neo__render.last_picture)
        draw_picture(cover);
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

bool neo_transition_start(neo_world from, neo_world to, const neo_transition_desc *desc) {
    static const neo__transition_hooks hooks = {tick, draw, keep_picture};
    neo__world_transition next = {NEO__TRANSITION_COVERING, desc ? *desc : (neo_transition_desc){0}, from, to, 0};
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
    /* One that is still revealing is turned back from where it has got to, so that the screen does not flash. */
    if (now->step == NEO__TRANSITION_REVEALING && !keeps_picture(now))
        next.elapsed = (1 - now->elapsed / step_length(now)) * step_length(&next);
    *now = next;
    return true;
}

bool neo_transition_is_running(void) {
    return neo__require_game(__func__) && neo__render.transition.step != NEO__NO_TRANSITION;
}
