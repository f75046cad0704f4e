/* Render features: components that draw behind or in front of their object's first sprite. This file runs their hooks,
 * and has the outline, which is one, and the flash, which reaches descendants too. Both draw the sprite's silhouette.
 */
#include "render/draw/draw.h"
#include "render/masks.h"
#include "render/queue/staging.h"
#include "scene/component/component.h"

#include <neo/draw.h>
#include <neo/flash.h>
#include <neo/outline.h>

#define DIAGONAL 0.70710677f

static void run_features(const neo__object *object, const neo_sprite_draw_info *info, bool in_front) {
    NEO__EACH_COMPONENT (feature, object) {
        void (*hook)(neo_component *, const neo_sprite_draw_info *) =
            in_front ? feature->type->on_draw_front : feature->type->on_draw_behind;
        if (hook && feature->enabled) {
            neo__hook_scope scope = neo__hook_enter();
            hook(feature, info);
            neo__hook_leave(scope);
        }
    }
}

static void draw_flash(const neo__flash *flash, const neo_sprite_draw_info *info) {
    float opacity = flash->left / flash->seconds * (float)info->sprite->color.a / 255;
    neo_texture silhouette = flash->color.a > 0 ? neo_texture_silhouette(info->sprite->texture) : NEO_NULL(neo_texture);
    neo__render.paint.material = NEO_NULL(neo_material);
    if (!neo_texture_is_null(silhouette))
        neo_draw_sprite_layer(info, silhouette, neo_color_fade(flash->color, opacity), neo_v2(0, 0));
}

void neo__sprite_draw(const neo_sprite *sprite) {
    const neo__object *object = neo__owner_of(&sprite->base);
    neo__texture *texture = neo__find_texture(sprite->texture);
    const neo__pose pose = neo__drawn_pose(&sprite->base);
    const bool is_first = neo__first_of_type(object, NEO_TYPE(neo_sprite)) == &sprite->base;
    const neo_sprite_draw_info info = {sprite, pose.origin, pose.rotation, pose.scale,
                                       texture ? neo__sprite_size(sprite, texture) : neo_v2(0, 0)};
    if (info.size.x == 0)
        return;
    neo__paint_with(sprite->material, sprite->material_value, sprite->layer);
    if (is_first)
        run_features(object, &info, false);
    texture = neo__find_texture(sprite->texture); /* a hook may have destroyed it */
    neo__quad quad;
    if (texture &&
        neo__sprite_quad_for(&quad, &(neo__draw_state){texture, sprite->color, sprite->filter, sprite->blend}, sprite,
                             &pose, neo__sprite_local_aabb(sprite, texture)))
        neo__quad_push(&quad);
    if (is_first)
        run_features(object, &info, true);
    const neo__flash *flash = is_first ? neo__flash_of(sprite->base.object.index) : NULL;
    if (flash && neo__find_texture(sprite->texture))
        draw_flash(flash, &info);
}

static void draw_behind(neo_component *self, const neo_sprite_draw_info *info) {
    static const neo_vec2 directions[] = {{1, 0},
                                          {-1, 0},
                                          {0, 1},
                                          {0, -1},
                                          {DIAGONAL, DIAGONAL},
                                          {-DIAGONAL, DIAGONAL},
                                          {DIAGONAL, -DIAGONAL},
                                          {-DIAGONAL, -DIAGONAL}};
    const neo_outline *outline = (neo_outline *)self;
    if (!(outline->thickness > 0))
        return;
    neo_texture silhouette = neo_texture_silhouette(info->sprite->texture);
    for (size_t i = 0; i < NEO__COUNT_OF(directions) && !neo_texture_is_null(silhouette); i++)
        neo_draw_sprite_layer(info, silhouette, outline->color, neo_vec2_scale(directions[i], outline->thickness));
}

static const neo_field outline_fields[] = {NEO__FIELD(neo_outline, color), NEO__FIELD(neo_outline, thickness), {0}};

const neo_component_type neo_type_of_neo_outline = {
    .name = "neo_outline", .size = sizeof(neo_outline), .on_draw_behind = draw_behind, .fields = outline_fields};

neo_outline *neo_outline_add(neo_object object) {
    return neo__add_component(__func__, object, NEO_TYPE(neo_outline),
                              &(neo_outline){.color = NEO_WHITE, .thickness = 2});
}

/* The flash removes itself, so that a sprite which is not flashing costs nothing more to draw. */
static void fade(neo_component *self, float dt) {
    neo__flash *state = (neo__flash *)self;
    state->left -= dt;
    if (state->left <= 0)
        neo_component_remove(self);
}

static const neo_field flash_fields[] = {
    NEO__FIELD(neo__flash, color), NEO__FIELD(neo__flash, seconds), NEO__FIELD(neo__flash, left), {0}};

/* The flash fades in the late update, whose schedule is short. Joining the long one out of order would have that sorted
 * again in every tick. */
const neo_component_type neo__flash_type = {
    .name = "neo_flash", .size = sizeof(neo__flash), .on_late_update = fade, .fields = flash_fields};

void neo_object_flash(neo_object object, neo_color color, float seconds) {
    if (!neo__require_changeable(__func__, object))
        return;
    if (!(seconds >= 0 && isfinite(seconds))) {
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "a flash of %g seconds", (double)seconds);
        return;
    }
    neo_component *earlier = neo_object_get(object, &neo__flash_type);
    if (earlier)
        neo_component_remove(earlier);
    if (seconds > 0)
        neo__add_component(__func__, object, &neo__flash_type,
                           &(neo__flash){.color = color, .seconds = seconds, .left = seconds});
}
