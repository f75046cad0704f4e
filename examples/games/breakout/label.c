#include "label.h"

neo_text *label_add(neo_world world, const char *string, label_desc desc) {
    neo_object object = neo_object_create(world, desc.name, desc.position);
    neo_object_set_screen_space(object, true);
    neo_text *text = neo_text_add(object, neo_font_builtin(desc.scale), string);
    text->color = desc.color;
    return text;
}

void label_add_floating(neo_world world, const char *string, label_desc desc) {
    neo_text *text = label_add(world, string, desc);
    neo_object object = text->base.object;
    neo_object_set_screen_space(object, false);
    neo_tween_float(&text->base.transform->position.y, desc.position.y - 18,
                    &(neo_tween_desc){.seconds = 1.3, .owner = object});
    neo_tween_color(&text->color, neo_color_fade(desc.color, 0),
                    &(neo_tween_desc){.seconds = 0.3, .delay = 1, .owner = object});
    neo_object_destroy_after(object, 1.3);
}
