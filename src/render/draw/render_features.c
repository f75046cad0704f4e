/* Render features: components that draw behind or in front of their object's first sprite. This file runs their hooks,
 * and has the two that are built in, the outline and the flash. Both draw the sprite's silhouette. */
#include "render/draw/sprite_draw.h"
#include "scene/component/component.h"

#include <neo/draw.h>
#include <neo/flash.h>
#include <neo/outline.h>

#define DIAGONAL 0.70710677f

static void run_features(const neo__object *object, const neo_sprite_draw_info *info, bool in_front) {
    NEO__EACH_COMPONENT (feature, object) {
        void (*hook)(neo_component *, const neo_sprite_draw_info *) =
            in_front ? feature->type->on_draw_front : feature->type->on_draw_behind;
        if (hook && feature->enabled)
            hook(feature, info);
    }
}

void neo__sprite_draw_with_features(const neo_sprite *sprite, const neo__pose *pose) {
    const neo__object *object = neo__owner_of(&sprite->base);
    neo__texture *texture = neo__find_texture(sprite->texture);
    bool has_features = neo__first_of_type(object, NEO_TYPE(neo_sprite)) == &sprite->base;
    neo_sprite_draw_info info = {sprite, pose->origin, pose->rotation, pose->scale, neo__sprite_size(sprite, texture)};
    if (info.size.x == 0)
        return;
    if (has_features)
        run_features(object, &info, false);
    texture = neo__find_texture(sprite->texture); /* a hook may have destroyed it */
    if (texture)
        neo__sprite_draw(sprite, texture, pose);
    if (has_features)
        run_features(object, &info, true);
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

const neo_component_type neo_type_of_neo_outline = {
    .name = "neo_outline", .size = sizeof(neo_outline), .on_draw_behind = draw_behind};

neo_outline *neo_outline_add(neo_object object) {
    return neo__add_component(__func__, object, NEO_TYPE(neo_outline),
                              &(neo_outline){.color = NEO_WHITE, .thickness = 2});
}

/* The flash: a render feature that removes itself, so that a sprite which is not flashing costs nothing more to
 * draw. */

typedef struct flash {
    neo_component base;
    neo_color color;
    float seconds, left;
} flash;

static void fade(neo_component *self, float dt) {
    flash *state = (flash *)self;
    state->left -= dt;
    if (state->left <= 0)
        neo_component_remove(self);
}

static void draw_front(neo_component *self, const neo_sprite_draw_info *info) {
    const flash *state = (flash *)self;
    neo_texture silhouette = neo_texture_silhouette(info->sprite->texture);
    float opacity = state->left / state->seconds * (float)info->sprite->color.a / 255;
    if (!neo_texture_is_null(silhouette))
        neo_draw_sprite_layer(info, silhouette, neo_color_fade(state->color, opacity), neo_v2(0, 0));
}

/* The flash fades in the late update, whose schedule is short. Joining the long one out of order would have that sorted
 * again in every tick. */
static const neo_component_type flash_type = {
    .name = "neo_flash", .size = sizeof(flash), .on_late_update = fade, .on_draw_front = draw_front};

void neo_object_flash(neo_object object, neo_color color, float seconds) {
    if (!neo__require_changeable(__func__, object))
        return;
    if (!(seconds >= 0 && isfinite(seconds))) {
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "a flash of %g seconds", (double)seconds);
        return;
    }
    neo_component *earlier = neo_object_get(object, &flash_type);
    if (earlier)
        neo_component_remove(earlier);
    if (seconds > 0)
        neo__add_component(__func__, object, &flash_type,
                           &(flash){.color = color, .seconds = seconds, .left = seconds});
}
