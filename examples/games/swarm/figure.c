#include "figure.h"

#include "theme.h"

enum { PIXELS_BELOW_FEET = 3 };

neo_sprite *figure_add(neo_object object, const char *sheet) {
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_load(sheet));
    sprite->anchor.y = 1 - PIXELS_BELOW_FEET / neo_texture_size(sprite->texture).y;
    sprite->y_sort = true;
    return sprite;
}

neo_animator *figure_animate(neo_sprite *sprite, int frames, float frame_duration) {
    neo_vec2 size = neo_texture_size(sprite->texture);
    neo_animation_grid grid = {.columns = frames,
                               .rows = 1,
                               .cell_width = (int)size.x / frames,
                               .cell_height = (int)size.y,
                               .frame_duration = frame_duration};
    neo_animator *animator = neo_animator_add(sprite->base.object);
    neo_animator_play(animator, neo_animation_from_grid(&grid));
    return animator;
}

neo_collider *figure_add_footprint(neo_object object, float radius, uint32_t is, uint32_t meets) {
    neo_collider *collider = neo_collider_add_circle(object, radius);
    collider->layer = is;
    collider->mask = meets;
    return collider;
}

neo_sprite *figure_add_blip(neo_object object, neo_color color, float size) {
    neo_sprite *blip = neo_sprite_add(object, neo_texture_white());
    blip->layer = SEEN_ON_MAP;
    blip->color = color;
    blip->size = neo_v2(size, size);
    return blip;
}

neo_sprite *figure_add_glow(neo_object object, neo_color color, float size) {
    neo_sprite *glow = neo_sprite_add(object, neo_texture_load("glow.png"));
    glow->color = color;
    glow->size = neo_v2(size, size);
    glow->blend = NEO_BLEND_ADD;
    glow->depth = DEPTH_LIGHT;
    return glow;
}
