#include "scenery.h"

#include "layouts.h"
#include "theme.h"

neo_sprite *scenery_add(neo_world world, const char *path, neo_vec2 position, float depth) {
    neo_sprite *sprite = neo_sprite_add(neo_object_create(world, path, position), neo_texture_load(path));
    sprite->depth = depth;
    return sprite;
}

void scenery_add_sky(neo_world world, int level) {
    static const char *const skies[LEVEL_COUNT] = {"sky1.png", "sky2.png", "sky3.png", "sky4.png", "sky5.png"};
    scenery_add(world, skies[level], neo_screen_center(), DEPTH_SKY);
}

void scenery_add_panel(neo_world world, neo_rect rect, neo_color color) {
    neo_object panel = neo_object_create(world, "panel", neo_rect_center(rect));
    neo_object_set_screen_space(panel, true);
    neo_sprite *sprite = neo_sprite_add(panel, neo_texture_white());
    sprite->size = neo_rect_size(rect);
    sprite->color = color;
    sprite->depth = DEPTH_PANEL;
}
