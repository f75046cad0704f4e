/* The light component, the pictures of its falloff, and drawing the lights that a view sees into its light map. */
#include "render/lighting/lighting.h"

#include "assets/atlas/region_cache.h"
#include "render/draw/draw.h"
#include "render/materials/materials.h"
#include "render/target_pool.h"
#include "scene/component/component.h"

#include <neo/light.h>

/* A shape is rounded to these steps, so that a cone which opens and closes makes few pictures. */
enum { FALLOFF_SIDE = 256, SPREAD_STEPS = 720, SOFTNESS_STEPS = 32, FALLOFFS_BEFORE_SWEEP = 48, BRIGHTEST = 8 };

neo__lighting_state neo__lighting;

/* ---- Falloff ---- */

typedef struct light_shape {
    uint64_t key;
    float half_spread, softness;
    neo__aabb bounds; /* of its picture, for a radius of 1 and a cone that points along x */
} light_shape;

static light_shape shape_of(const neo_light *light) {
    const uint32_t spread = (uint32_t)ceilf(neo_clamp(light->spread / NEO_TAU, 0, 1) * SPREAD_STEPS - 0.01f);
    const uint32_t softness = (uint32_t)(neo_clamp(light->softness, 0, 1) * SOFTNESS_STEPS + 0.5f);
    light_shape shape = {.key = neo__pack_u64(spread + 1, softness),
                         .half_spread = NEO_PI * (float)spread / SPREAD_STEPS,
                         .softness = (float)softness / SOFTNESS_STEPS};
    const neo_vec2 edge = neo_vec2_from_angle(shape.half_spread);
    const neo_vec2 low = {neo_min(edge.x, 0), edge.x > 0 ? -edge.y : -1};
    /* The outermost texels are left clear, because they are what is sampled beyond the picture. */
    const neo_vec2 margin = neo_vec2_scale(neo_v2(1 - low.x, -2 * low.y), 1.0f / (FALLOFF_SIDE - 2));
    shape.bounds = (neo__aabb){low.x - margin.x, low.y - margin.y, 1 + margin.x, margin.y - low.y};
    return shape;
}

/* Rises smoothly from 0 to 1 as `inside` goes from 0 to `width`. */
static float fade(float inside, float width) {
    float t = inside <= 0 ? 0 : inside >= width ? 1 : inside / width;
    return t * t * (3 - 2 * t);
}

static void paint_falloff(const neo__image *image, const light_shape *shape) {
    const bool is_cone = shape->half_spread < NEO_PI;
    const float outer = neo_cos(shape->half_spread);
    const float inner = neo_cos(shape->half_spread * (1 - shape->softness));
    for (int y = 0; y < FALLOFF_SIDE; y++) {
        for (int x = 0; x < FALLOFF_SIDE; x++) {
            neo_vec2 at = {neo_lerp(shape->bounds.left, shape->bounds.right, ((float)x + 0.5f) / FALLOFF_SIDE),
                           neo_lerp(shape->bounds.top, shape->bounds.bottom, ((float)y + 0.5f) / FALLOFF_SIDE)};
            float distance = sqrtf(neo_vec2_dot(at, at));
            float level = fade(1 - distance, neo_max(shape->softness, 2.0f / FALLOFF_SIDE)) *
                          (is_cone ? fade(at.x / distance - outer, inner - outer) : 1);
            neo__image_row(image, y)[x] = neo_rgba(255, 255, 255, (uint8_t)(level * 255 + 0.5f));
        }
    }
}

/* Returns the picture of a shape, which is made at its first use. NULL after a warning. */
static const neo__atlas_region *falloff_of(const light_shape *shape) {
    const neo__cached_region *cached = neo__cached_region_find(&neo__lighting.falloffs, shape->key);
    neo__image image;
    if (!cached && neo__image_allocate(&image, FALLOFF_SIDE, FALLOFF_SIDE)) {
        paint_falloff(&image, shape);
        cached = neo__cached_region_add(&neo__lighting.falloffs, shape->key, &image, 0);
        neo__image_free(&image);
    } else if (!cached) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; a light is skipped");
    }
    return cached ? &cached->region : NULL;
}

/* ---- Listing the lights in view ---- */

static bool is_shown(const neo_component *component) {
    const uint32_t mask = neo__render.view.culling_mask;
    return component && component->enabled &&
           !(neo__node_of(component)->flags & (NEO__NODE_UNSEEN | NEO__NODE_SCREEN_SPACE)) &&
           ((const neo_light *)component)->layer & mask && neo__object_layer_of(component) & mask;
}

/* Describes a light. False if it adds nothing to the view. */
static bool describe(const neo_light *light, neo__drawn_light *out) {
    neo__pose pose = neo__drawn_pose(&light->base);
    if (!isfinite(light->radius + light->intensity + light->softness + light->spread + light->direction +
                  light->height))
        return neo__warn("neo_game_draw", NEO_ERROR_ARGUMENT,
                         "a field of the light on \"%s\" is NaN or infinite; skipped",
                         neo__name_text(neo__owner_of(&light->base)->name));
    const light_shape shape = shape_of(light);
    const float radius = light->radius * neo_max(fabsf(pose.scale.x), fabsf(pose.scale.y));
    /* A cone follows its object's mirroring too. */
    const neo_vec2 aim = neo_vec2_multiply(neo_vec2_from_angle(light->direction),
                                           neo_v2(neo_sign(pose.scale.x), neo_sign(pose.scale.y)));
    pose.rotation = shape.half_spread < NEO_PI ? neo_vec2_angle(neo__rotate(aim, pose.rot)) : 0;
    pose.rot = neo__rot_of(pose.rotation);
    pose.scale = neo_v2(radius, radius);
    const float intensity = neo_min(light->intensity, BRIGHTEST) * (float)light->color.a / 255;
    const neo__atlas_region *falloff =
        radius > 0 && intensity > 0 && shape.half_spread > 0 && neo__is_in_view(&pose, shape.bounds)
            ? falloff_of(&shape)
            : NULL;
    if (!falloff)
        return false;
    *out = (neo__drawn_light){.instance = {.source = {0, 0, FALLOFF_SIDE, FALLOFF_SIDE},
                                           .value = light->height,
                                           .color = light->color,
                                           .image = falloff->place},
                              .texture = falloff->texture,
                              .radius = radius,
                              .intensity = intensity,
                              .shadow_mask = light->casts_shadows ? light->shadow_mask : 0};
    out->instance.image.flags = NEO__SMOOTH | NEO__ADD;
    neo__instance_place(&out->instance, &pose, shape.bounds);
    return true;
}

/* Returns the part of the world in which a solid can keep a light from something in view. */
static neo__aabb shadow_bounds(const neo__drawn_light *light) {
    const neo_vec2 at = light->instance.origin;
    const neo__aabb seen = neo__render.visible;
    return neo__aabb_intersection(
        (neo__aabb){at.x - light->radius, at.y - light->radius, at.x + light->radius, at.y + light->radius},
        neo__aabb_around((neo_vec2[]){at, {seen.left, seen.top}, {seen.right, seen.bottom}}, 3));
}

static bool cast_shadows(void) {
    neo__drawn_light *const lights = neo__lighting.lights.items;
    neo__aabb all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < neo__lighting.lights.count; i++) {
        const neo__aabb own = lights[i].shadow_mask ? shadow_bounds(&lights[i]) : all;
        all = (neo__aabb){neo_min(all.left, own.left), neo_min(all.top, own.top), neo_max(all.right, own.right),
                          neo_max(all.bottom, own.bottom)};
    }
    neo__lighting.polygons.count = 0;
    if (all.left < all.right && !neo__find_occluders(all))
        return false;
    for (uint32_t i = 0; all.left < all.right && i < neo__lighting.lights.count; i++) {
        lights[i].first_edge = neo__lighting.polygons.count;
        if (lights[i].shadow_mask &&
            (!neo__find_edges(lights[i].instance.origin, shadow_bounds(&lights[i]), lights[i].shadow_mask) ||
             (neo__lighting.edges.count > 0 && !neo__add_visibility_polygon(lights[i].radius))))
            return false;
        lights[i].end_edge = neo__lighting.polygons.count;
    }
    return true;
}

static bool list_lights(void) {
    neo__lighting.lights.count = 0;
    if (neo__lighting.falloffs.count > FALLOFFS_BEFORE_SWEEP)
        neo__cached_regions_sweep(&neo__lighting.falloffs);
    for (uint32_t i = 0; i < neo__render.lights.entries.count; i++) {
        const neo_component *component = neo__render.lights.entries.items[i];
        neo__drawn_light light;
        if (is_shown(component) && describe((const neo_light *)component, &light) &&
            !NEO__PUSH(neo__lighting.lights, light))
            return false;
    }
    return cast_shadows();
}

/* ---- Drawing ---- */

static neo_vec2 nearer(neo_vec2 a, neo_vec2 b) {
    const float own = neo_vec2_dot(a, a);
    const float other = neo_vec2_dot(b, b);
    return own < other || (own == other && (a.x != b.x ? a.x < b.x : a.y < b.y)) ? a : b;
}

/* Draws the part of a light's falloff that lies in its visibility polygon, as a fan. A wedge that is longer than its
 * neighbour has a vertex where that one ends, because a T-junction would leave dark and doubly lit pixels. */
static void draw_fan(const neo__drawn_light *light, const neo__instance *whole) {
    enum { CENTER, NEAR_FROM, FROM, TO, NEAR_TO, POINTS };
    const neo__edge *rim = neo__lighting.polygons.items + light->first_edge;
    const uint32_t count = light->end_edge - light->first_edge;
    const neo_vec2 rot = neo__rot_of(whole->angle);
    const neo_rect frame = neo__rect_of(whole->edges);
    neo__instance pattern = *whole;
    pattern.angle = 0;
    for (uint32_t i = 0; i < count; i++) {
        const neo_vec2 points[POINTS] = {[NEAR_FROM] = nearer(rim[i].from, rim[(i + count - 1) % count].to),
                                         [FROM] = rim[i].from,
                                         [TO] = rim[i].to,
                                         [NEAR_TO] = nearer(rim[i].to, rim[(i + 1) % count].from)};
        neo_vertex corners[POINTS];
        for (int k = 0; k < POINTS; k++) {
            neo_vec2 uv = neo_vec2_subtract(neo__inv_rotate(points[k], rot), neo_rect_min(frame));
            corners[k] = (neo_vertex){points[k], neo_vec2_divide(uv, neo_rect_size(frame)), whole->color};
        }
        neo__triangle_push(&pattern, neo_v2(1, 1), corners[CENTER], corners[NEAR_FROM], corners[NEAR_TO]);
        if (!neo_vec2_equals(points[NEAR_FROM], points[FROM]))
            neo__triangle_push(&pattern, neo_v2(1, 1), corners[NEAR_FROM], corners[FROM], corners[NEAR_TO]);
        if (!neo_vec2_equals(points[NEAR_TO], points[TO]))
            neo__triangle_push(&pattern, neo_v2(1, 1), corners[FROM], corners[TO], corners[NEAR_TO]);
    }
}

/* Adding is the same in any order, so the lights without shadows go first, as one batch. A tint cannot pass white, so
 * an intense light is drawn several times. */
static void draw_lights(const neo__shading *shading) {
    for (int is_fan = 0; is_fan < 2; is_fan++) {
        for (uint32_t i = 0; i < neo__lighting.lights.count; i++) {
            const neo__drawn_light *light = &neo__lighting.lights.items[i];
            if ((light->first_edge < light->end_edge) != is_fan)
                continue;
            const float times = ceilf(light->intensity);
            neo__instance instance = light->instance;
            instance.color.a = neo_channel_(light->intensity / times * 255);
            neo__gfx_batch(is_fan ? NEO__DRAW_TRIANGLES : NEO__DRAW_QUADS,
                           &(neo__batch_key){.texture = light->texture, .shading = shading});
            for (int time = 0; time < (int)times; time++) {
                if (is_fan)
                    draw_fan(light, &instance);
                else
                    neo__gfx_push(&instance);
            }
        }
    }
}

/* Draws the light that comes from each of the four sides, at half the size, into the quarters of one texture. */
static neo__gpu_texture *draw_side_light(void) {
    static const neo_vec2 sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const neo__pass whole = *neo__gfx_pass();
    const int width = (whole.target->width + 1) / 2;
    const int height = (whole.target->height + 1) / 2;
    neo__gpu_shader *shader = neo__builtin_shader(NEO__SHADER_SIDE_LIGHT);
    neo__gpu_texture *texture = shader ? neo__pool_borrow(2 * width, 2 * height) : NULL;
    for (int i = 0; texture && i < 4; i++) {
        neo__pass quarter = {.target = texture, .scissor = {i % 2 * width, i / 2 * height, width, height}};
        quarter.projection = whole.projection;
        quarter.projection.scale /= 2;
        quarter.projection.center = neo_vec2_add(neo_vec2_scale(whole.projection.center, 0.5f),
                                                 neo_v2((float)quarter.scissor.x, (float)quarter.scissor.y));
        const neo__uniform side = {.name = "side", .numbers = {sides[i].x, sides[i].y}};
        const neo__shading shading = {.shader = shader, .uniforms = &side, .uniform_count = 1};
        neo__gfx_set_pass(&quarter);
        neo__gfx_clear(NEO_BLACK);
        draw_lights(&shading);
        neo__gfx_flush();
    }
    return texture;
}

static neo__gpu_texture *draw(void) {
    if (!list_lights()) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; the lights are not drawn this frame");
        return NULL;
    }
    draw_lights(NULL);
    return neo__assets.has_normal_maps && neo__gfx_has_shaders() && neo__lighting.lights.count > 0 ? draw_side_light()
                                                                                                   : NULL;
}

static void shut_down(void) {
    neo__cached_regions_clear(&neo__lighting.falloffs);
    NEO__ARRAY_FREE(neo__lighting.lights);
    NEO__ARRAY_FREE(neo__lighting.occluders);
    NEO__ARRAY_FREE(neo__lighting.cells);
    NEO__ARRAY_FREE(neo__lighting.edges);
    NEO__ARRAY_FREE(neo__lighting.crossings);
    NEO__ARRAY_FREE(neo__lighting.polygons);
}

static const neo_field fields[] = {NEO__FIELD(neo_light, color),
                                   NEO__FIELD(neo_light, radius),
                                   NEO__FIELD(neo_light, casts_shadows),
                                   NEO__FIELD(neo_light, intensity),
                                   NEO__FIELD(neo_light, softness),
                                   NEO__FIELD(neo_light, spread),
                                   NEO__FIELD(neo_light, direction),
                                   NEO__FIELD(neo_light, height),
                                   NEO__FIELD(neo_light, layer),
                                   NEO__FIELD(neo_light, shadow_mask),
                                   {0}};

const neo_component_type neo_type_of_neo_light = {.name = "neo_light", .size = sizeof(neo_light), .fields = fields};

neo_light *neo_light_add(neo_object object, float radius) {
    static const neo__lighting_hooks hooks = {draw, shut_down};
    if (!neo__require_changeable(__func__, object))
        return NULL;
    if (!(radius >= 0 && isfinite(radius))) {
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "a light cannot have a radius of %g", (double)radius);
        return NULL;
    }
    neo__render.extras.lighting = &hooks;
    neo_light defaults = {.color = NEO_WHITE,
                          .radius = radius,
                          .intensity = 1,
                          .softness = 1,
                          .spread = NEO_TAU,
                          .height = 48,
                          .layer = NEO_ALL_LAYERS,
                          .shadow_mask = NEO_ALL_LAYERS};
    return neo__add_component(__func__, object, NEO_TYPE(neo_light), &defaults);
}
