#include "effects.h"

#include "theme.h"

void effects_number(neo_world world, neo_vec2 feet, int number, neo_color color) {
    neo_object object = neo_object_create(world, "number", neo_v2(feet.x, feet.y - 14));
    neo_text *text = neo_text_add(object, neo_font_default(), NULL);
    neo_text_setf(text, "%d", number);
    text->color = color;
    text->outline_color = COLOR_INK;
    neo_tween_float(&text->base.transform->position.y, feet.y - 28,
                    &(neo_tween_desc){.seconds = 0.5, .ease = NEO_EASE_CUBIC_OUT, .owner = object});
    neo_tween_color(&text->color, neo_color_fade(color, 0),
                    &(neo_tween_desc){.seconds = 0.1, .delay = 0.4, .owner = object});
    neo_object_destroy_after(object, 0.5);
}

bool effects_has_room_for_number(neo_world world) {
    return neo_world_find_all(world, &(neo_query){.name = "number"}, NULL, 0) < 20;
}

void effects_burst(neo_world world, neo_vec2 position, neo_color color) {
    neo_emitter *burst = neo_emitter_add(neo_object_create(world, "burst", position));
    burst->one_shot = true;
    burst->burst_count = 10;
    burst->spread = NEO_TAU;
    burst->speed_variation = 50;
    burst->drag = 5;
    burst->lifetime = 0.4f;
    burst->size = neo_v2(3, 3);
    burst->end_scale = 0.3f;
    burst->start_color = neo_color_lerp(color, NEO_WHITE, 0.5f);
    burst->end_color = color;
    burst->depth = DEPTH_AIR;
}
