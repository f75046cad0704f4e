/* Drawing particles. All of an emitter's particles share one texture and frame, so the quad is described once, and each
 * particle gives it only a position, a scale and a colour. */
#include "render/draw/draw.h"
#include "render/fast_quad.h"

#include <neo/particles.h>

/* The default side, in pixels, of a particle that has no texture. */
#define PLAIN_SIZE 4.0f

/* Interpolates two colours in 256 steps, two channels to each multiplication. */
static neo_color mix_colors(neo_color from, neo_color to, float t) {
    const uint32_t every_other = 0x00FF00FF;
    uint32_t a;
    uint32_t b;
    memcpy(&a, &from, sizeof a);
    memcpy(&b, &to, sizeof b);
    uint32_t fraction = (uint32_t)(int)(t * 256);
    uint32_t even = ((a & every_other) * (256 - fraction) + (b & every_other) * fraction) >> 8 & every_other;
    uint32_t odd = ((a >> 8 & every_other) * (256 - fraction) + (b >> 8 & every_other) * fraction) & ~every_other;
    uint32_t mixed = even | odd;
    memcpy(&from, &mixed, sizeof from);
    return from;
}

/* Returns the seconds by which to move particles back along their velocity, to interpolate between two ticks. */
static float lag_of(const neo_emitter *emitter) {
    const neo__world *world = neo__world_at(neo__owner_of(&emitter->base)->world);
    bool is_moving = !world->paused && emitter->private_.moved_in_tick + 1 == neo__base.time.ticks;
    return is_moving ? (1 - neo__scene.pose_cache.alpha) * (float)world->step : 0;
}

void neo__emitter_draw(neo_component *component) {
    const neo_emitter *emitter = (neo_emitter *)component;
    bool is_plain = neo_texture_is_null(emitter->texture);
    neo__texture *texture = neo__find_texture(is_plain ? neo_texture_white() : emitter->texture);
    if (!texture)
        return;
    const neo_rect source = is_plain ? (neo_rect){0} : emitter->source;
    neo_vec2 size = neo__frame_size(texture, texture->is_white ? neo_rect_make(0, 0, PLAIN_SIZE, PLAIN_SIZE) : source,
                                    emitter->size);
    const neo__aabb box = neo__anchored_aabb(size, neo_v2(0.5f, 0.5f), false, false);
    const neo__pose space = emitter->local_space ? neo__pass_pose(component) : neo__pose_at(neo_v2(0, 0));
    const float lag = lag_of(emitter);
    const neo_emitter look = *emitter; /* a copy, which the compiler need not read again after each quad is stored */
    neo__draw_state draw_state = neo__draw_state_for(texture, NEO_WHITE, NEO_FILTER_DEFAULT, look.blend);
    const neo__axis_aligned_view view = neo__axis_aligned_view_now();
    const neo__f4 edges = neo__f4_load(&box);
    neo__fast_quad quad = {0};
    const bool is_axis_aligned = view.is_usable && space.rot.y == 0 && neo__fast_quad_for(&draw_state, &source, &quad);
    for (uint32_t i = 0; i < look.private_.count; i++) {
        const neo_particle *particle = &look.private_.items[i];
        float back = neo_min(lag, particle->age);
        float t = neo_clamp((particle->age - back) / particle->lifetime, 0, 1);
        neo_vec2 position = neo_vec2_subtract(particle->position, neo_vec2_scale(particle->velocity, back));
        neo__pose pose = space;
        pose.origin = neo__snapped(look.local_space ? neo__pose_point(&space, position) : position);
        pose.scale = neo_vec2_scale(space.scale, look.start_scale + (look.end_scale - look.start_scale) * t);
        neo_color color = mix_colors(look.start_color, look.end_color, t);
        if (is_axis_aligned &&
            neo__draw_fast_quad(&view, &quad, neo__placed_edges(edges, &pose.origin, &pose.scale), color))
            continue;
        draw_state.color = color;
        neo__draw_quad(&draw_state, source, &pose, box);
    }
}
