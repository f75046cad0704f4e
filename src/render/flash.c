/* A render feature that removes itself, so a sprite that is not flashing costs nothing more to draw. */
#include "scene/component.h"

#include <neo/draw.h>
#include <neo/flash.h>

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

/* In the late update, whose list is short: joining the long one out of turn would have it sorted again every tick. */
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
