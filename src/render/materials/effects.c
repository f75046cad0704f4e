/* A camera's chain of effects. Each draws the picture so far into another texture, and the last draws into the camera's
 * own target. The blur and the bloom take several steps: the picture is halved until the radius is a few texels, and is
 * then blurred along each axis. */
#include "render/materials/materials.h"

#include "render/quad.h"
#include "render/target_pool.h"

#define LONGEST_REACH 8.0f /* in texels: what the Gaussian shader covers */

/* Draws a picture over the whole of another of any size, in its place. The shading's uniforms may then be changed. */
static void copy_through(neo__gpu_texture *to, neo__gpu_texture *from, const neo__shading *shading) {
    neo__draw_into(to);
    neo__gfx_clear(NEO_TRANSPARENT);
    neo__gfx_batch(NEO__DRAW_QUADS, &(neo__batch_key){.texture = from, .shading = shading});
    neo__instance instance = neo__picture_instance(from, (neo__aabb){0, 0, (float)to->width, (float)to->height});
    neo__gfx_push(&instance);
    neo__gfx_flush();
}

/* Returns a borrowed texture with a picture drawn through a hidden built-in shader that has one uniform; or plainly, if
 * `uniform` is NULL. NULL on failure, or if the picture is. */
static neo__gpu_texture *filtered(neo__gpu_texture *from, bool halves, int builtin, const neo__uniform *uniform) {
    const neo__shading shading = {
        .shader = uniform ? neo__builtin_shader(builtin) : NULL, .uniforms = uniform, .uniform_count = 1};
    neo__gpu_texture *to =
        from ? neo__pool_borrow((from->width + halves) >> halves, (from->height + halves) >> halves) : NULL;
    if (to)
        copy_through(to, from, shading.shader ? &shading : NULL);
    return to;
}

/* Returns a blurred copy of a picture, which is borrowed and may be smaller. `radius` is in its texels. */
static neo__gpu_texture *blurred(neo__gpu_texture *picture, float radius) {
    neo__gpu_texture *latest = picture;
    radius = neo_clamp(radius, 0.01f, 4096);
    for (int axis = 0; axis < 2;) {
        const bool halves = radius > LONGEST_REACH;
        const neo__uniform reach = {.name = "reach", .numbers = {axis == 0 ? radius : 0, axis == 1 ? radius : 0}};
        neo__gpu_texture *next = filtered(latest, halves, NEO__SHADER_GAUSSIAN, halves ? NULL : &reach);
        neo__pool_return(latest == picture ? NULL : latest);
        latest = next;
        radius /= halves ? 2 : 1;
        axis += !halves;
    }
    return latest;
}

static neo__gpu_texture *glow_of(neo__gpu_texture *picture, const neo__material *bloom, float pixel_size) {
    const neo__uniform threshold = {.name = "threshold", .numbers = {neo__material_float(bloom, "threshold")}};
    neo__gpu_texture *bright = filtered(picture, false, NEO__SHADER_BRIGHT, &threshold);
    neo__gpu_texture *glow = blurred(bright, neo__material_float(bloom, "radius") * pixel_size);
    neo__pool_return(bright);
    return glow;
}

/* Draws a picture over a viewport of a target. It goes through the camera's view, so that a shader gets the world. */
static void draw_over(neo__gpu_texture *target, const neo__view *view, neo__gpu_texture *picture,
                      const neo__shading *shading, float pixel_size) {
    neo__draw_into(target);
    neo__view_begin(view);
    neo__instance instance = neo__picture_instance(
        picture, neo__aabb_between(neo_vec2_scale(view->center, -1 / view->scale),
                                   neo_vec2_scale(neo_vec2_subtract(view->size, view->center), 1 / view->scale)));
    instance.origin = view->focus;
    /* With no angle at all, corners would be rounded at their place in the world, which may be far away. */
    instance.angle = neo_vec2_angle(view->rot) + (view->rot.y == 0 ? NEO__NEARLY_ZERO / 4 : 0);
    instance.value = pixel_size;
    instance.image.flags |= NEO__SNAP;
    neo__gfx_batch(NEO__DRAW_QUADS, &(neo__batch_key){.texture = picture, .shading = shading});
    neo__gfx_push(&instance);
    neo__gfx_flush();
}

/* Runs one effect. With a stale material, the picture is drawn plainly. */
static void run_effect(neo_material handle, neo__gpu_texture *picture, neo__gpu_texture *target,
                       const neo__view *view) {
    const neo__material *material = neo__find_material(handle);
    const neo__shading *shading = neo__render.extras.materials->shading_of(handle);
    const float pixel_size = view->is_offscreen ? 1 : neo__platform.viewport.scale;
    neo__gpu_texture *extra = NULL;
    if (shading && material->builtin == NEO_SHADER_BLUR) {
        extra = blurred(picture, neo__material_float(material, "radius") * pixel_size);
        draw_over(target, view, extra ? extra : picture, NULL, pixel_size);
    } else if (shading && material->builtin == NEO_SHADER_BLOOM) {
        extra = glow_of(picture, material, pixel_size);
        const neo__uniform uniforms[] = {{.name = "intensity", .numbers = {neo__material_float(material, "intensity")}},
                                         {.name = "threshold", .numbers = {neo__material_float(material, "threshold")}},
                                         {.name = "glow_", .texture = extra, .sampling = NEO__SMOOTH}};
        draw_over(target, view, picture,
                  &(neo__shading){.shader = shading->shader, .uniforms = uniforms, .uniform_count = 3}, pixel_size);
    } else {
        draw_over(target, view, picture, shading, pixel_size);
    }
    neo__pool_return(extra);
}

static void run_effects(const neo_camera *camera, neo__gpu_texture *picture, const neo__view *view) {
    neo__gpu_texture *const target = neo__gfx_pass()->target;
    neo__gpu_texture *spare =
        camera->private_.effect_count > 1 ? neo__pool_borrow(picture->width, picture->height) : NULL;
    neo__gpu_texture *pair[] = {picture, spare};
    neo__view apart = *view;
    apart.area.x = apart.area.y = 0;
    int done = 0;
    for (; spare && done + 1 < camera->private_.effect_count; done++) {
        neo__draw_into(pair[(done + 1) % 2]);
        neo__gfx_clear(NEO_TRANSPARENT);
        run_effect(camera->private_.effects[done], pair[done % 2], pair[(done + 1) % 2], &apart);
    }
    run_effect(camera->private_.effects[done], pair[done % 2], target, view);
    neo__pool_return(spare);
}

static bool require_camera(const char *caller, const neo_camera *camera) {
    return neo__require_component(caller, camera, NEO_TYPE(neo_camera)) && neo__require_unlocked(caller);
}

bool neo_camera_add_effect(neo_camera *camera, neo_material material) {
    const neo__material *record =
        require_camera(__func__, camera) ? NEO__REQUIRE(neo__materials.materials, __func__, material) : NULL;
    if (!record)
        return false;
    if (record->builtin == NEO__PALETTE_SWAP)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "a palette swap changes textures, and cannot be an effect");
    if (record->builtin == NEO_SHADER_DISSOLVE)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "a dissolve needs a material_value, and cannot be an effect");
    /* Effects whose materials have been destroyed give up their places. */
    int kept = 0;
    for (int i = 0; i < camera->private_.effect_count; i++)
        if (neo__find_material(camera->private_.effects[i]))
            camera->private_.effects[kept++] = camera->private_.effects[i];
    if (kept == NEO_MAX_CAMERA_EFFECTS)
        return neo__fail(__func__, NEO_ERROR_LIMIT, "a camera can have %d effects", NEO_MAX_CAMERA_EFFECTS);
    camera->private_.effects[kept] = material;
    camera->private_.effect_count = kept + 1;
    neo__render.extras.run_effects = run_effects;
    return true;
}

bool neo_camera_remove_effect(neo_camera *camera, neo_material material) {
    if (!require_camera(__func__, camera))
        return false;
    neo_material *effects = camera->private_.effects;
    for (int i = 0; i < camera->private_.effect_count; i++) {
        if (neo_material_equals(effects[i], material)) {
            memmove(&effects[i], &effects[i + 1], (size_t)(--camera->private_.effect_count - i) * sizeof *effects);
            return true;
        }
    }
    return false;
}
