/* Drawing particles. All of an emitter's particles share one texture and frame, so the quad is described once, and each
 * particle gives it only a position, a scale and a colour. */
#include "content/emitter.h"
#include "render/draw/draw.h"

/* The default side, in pixels, of a particle that has no texture. */
#define PLAIN_SIZE 4.0f

/* Two colours, ready to be interpolated in 256 steps with all four channels in one multiplication. */
typedef struct gradient {
    uint64_t from, change;
} gradient;

#define EVERY_OTHER_BYTE UINT64_C(0x00FF00FF00FF00FF)

static uint64_t spread_out(neo_color color) {
    uint32_t packed;
    memcpy(&packed, &color, sizeof packed);
    return (packed | (uint64_t)packed << 24) & EVERY_OTHER_BYTE;
}

static gradient gradient_of(neo_color from, neo_color to) {
    return (gradient){spread_out(from) << 8, spread_out(to) - spread_out(from)};
}

static NEO__ALWAYS_INLINE void store_color(neo_color *out, const gradient *colors, float t) {
    uint64_t mixed = (colors->from + colors->change * (uint32_t)(int)(t * 256)) >> 8 & EVERY_OTHER_BYTE;
    uint32_t packed = (uint32_t)(mixed | mixed >> 24);
    memcpy(out, &packed, sizeof packed);
}

float neo__draw_lag(const neo_component *component, uint64_t tick) {
    const neo__world *world = neo__world_at(neo__owner_of(component)->world);
    bool is_moving = !world->paused && tick + 1 == neo__base.time.ticks;
    return is_moving ? (1 - neo__scene.pose_cache.alpha) * (float)world->step : 0;
}

/* What is the same for all of an emitter's particles. */
typedef struct look {
    neo__instance pattern;
    neo__f4 limits;
    neo__f4 edges, reach; /* at a scale of 1; and what holds those at the emitter's rotation */
    neo__pose space;
    gradient colors;
    float lag, start_scale, scale_change;
    bool is_local;
} look;

/* Writes the instances of some particles that are in view, and returns their end. `is_simple` is a constant, which says
 * that they are in the world, are not snapped and have no traits. */
static NEO__ALWAYS_INLINE neo__instance *write_particles(neo__instance *restrict out, const look *restrict with,
                                                         const neo__particle_motion *particles,
                                                         const neo__particle_traits *traits, uint32_t count,
                                                         bool is_simple, bool *are_finite) {
    for (uint32_t i = 0; i < count; i++) {
        const neo__particle_motion *particle = &particles[i];
        const float back = neo_min(with->lag, particle->age);
        const float t = neo_min((particle->age - back) / particle->lifetime, 1);
        neo_vec2 position = neo_vec2_subtract(particle->position, neo_vec2_scale(particle->velocity, back));
        float scale = with->start_scale + with->scale_change * t;
        if (!is_simple) {
            position = neo__snapped(with->is_local ? neo__pose_point(&with->space, position) : position);
            scale *= traits && traits[i].scale != 0 ? traits[i].scale : 1;
        }
        const neo__f4 edges = neo__f4_multiply(with->edges, neo__f4_all(scale));
        const neo__f4 box =
            neo__extents_of(neo__f4_add(neo__f4_make(position.x, position.y, position.x, position.y),
                                        is_simple ? edges : neo__f4_multiply(with->reach, neo__f4_all(scale))));
        if (NEO__UNLIKELY(!neo__extents_are_finite(box))) {
            *are_finite = false;
            continue;
        }
        if (!neo__extents_overlap(box, with->limits))
            continue;
        *out = with->pattern;
        neo__f4_store(&out->edges, edges);
        out->origin = position;
        out->value = t;
        store_color(&out->color, &with->colors, t);
        if (!is_simple && traits && !neo_color_equals(traits[i].color, NEO_TRANSPARENT))
            out->color = neo_color_multiply(out->color, traits[i].color);
        out++;
    }
    return out;
}

/* Describes an emitter's particles, and opens their batch. False if they cannot be drawn. */
static bool look_of(const neo_emitter *emitter, look *out) {
    const bool is_plain = neo_texture_is_null(emitter->texture);
    neo__texture *texture = neo__find_texture(is_plain ? neo__assets.white : emitter->texture);
    if (!texture)
        return false;
    const neo_rect source = is_plain ? (neo_rect){0} : emitter->source;
    neo_vec2 size = neo__frame_size(texture, texture->is_white ? neo_rect_make(0, 0, PLAIN_SIZE, PLAIN_SIZE) : source,
                                    emitter->size);
    neo__aabb box = neo__anchored_aabb(size, neo_v2(0.5f, 0.5f), false, false);
    neo__quad quad;
    if (!neo__quad_bind(&quad, &(neo__draw_state){texture, NEO_WHITE, NEO_FILTER_DEFAULT, emitter->blend}, 0) ||
        !neo__quad_set_source(&quad, texture, source, &box))
        return false;
    const neo__pose space = emitter->local_space ? neo__pass_pose(&emitter->base) : neo__pose_at(neo_v2(0, 0));
    if (!neo_vec2_is_finite(space.rot))
        return neo__refuse_unbounded();
    neo__instance_place(&quad.instance, &space, box);
    const neo__f4 edges = neo__f4_load(&quad.instance.edges);
    *out = (look){.pattern = quad.instance,
                  .limits = neo__cull_limits(neo__render.visible),
                  .edges = edges,
                  .reach = space.rotation == 0 ? edges : neo__edges_at_any_angle(edges),
                  .space = space,
                  .colors = gradient_of(emitter->start_color, emitter->end_color),
                  .lag = neo__draw_lag(&emitter->base, emitter->private_.moved_in_tick),
                  .start_scale = emitter->start_scale,
                  .scale_change = emitter->end_scale - emitter->start_scale,
                  .is_local = emitter->local_space};
    neo__quad_batch(&quad);
    return true;
}

void neo__emitter_draw(neo_component *component) {
    const neo_emitter *emitter = (neo_emitter *)component;
    const neo__particle_traits *traits = emitter->private_.traits;
    const bool is_simple = !emitter->local_space && !traits && neo__render.view.snap_steps == 0;
    bool are_finite = true;
    look with;
    if (emitter->private_.count == 0 || !look_of(emitter, &with))
        return;
    for (uint32_t done = 0; done < emitter->private_.count; done += NEO__GFX_RESERVE) {
        const uint32_t left = emitter->private_.count - done;
        const uint32_t count = left < NEO__GFX_RESERVE ? left : NEO__GFX_RESERVE;
        const neo__particle_motion *particles = emitter->private_.items + done;
        neo__instance *out = neo__gfx_reserve(count);
        neo__gfx_commit(is_simple ? write_particles(out, &with, particles, NULL, count, true, &are_finite)
                                  : write_particles(out, &with, particles, traits ? traits + done : NULL, count, false,
                                                    &are_finite));
    }
    if (!are_finite)
        neo__refuse_unbounded();
}
