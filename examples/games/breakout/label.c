#include "label.h"

typedef struct {
    neo_component base;
    float seconds_left;
} floater;

static void float_away(neo_component *self, float dt) {
    floater *floating = (floater *)self;
    floating->seconds_left -= dt;
    neo_transform_move(self->transform, neo_v2(0, -14), dt);
    NEO_GET(self->object, neo_text)->color.a = (uint8_t)(255 * neo_clamp(3 * floating->seconds_left, 0, 1));
    if (floating->seconds_left <= 0)
        neo_object_destroy(self->object);
}
NEO_DEFINE(floater, .on_update = float_away, .fields = NEO_FIELDS(floater, seconds_left));

neo_text *label_add(neo_world world, const char *string, label_desc desc) {
    neo_object object = neo_object_create(world, desc.name, desc.position);
    neo_object_set_screen_space(object, true);
    neo_text *text = neo_text_add(object, neo_font_builtin(desc.scale), string);
    text->color = desc.color;
    return text;
}

void label_add_floating(neo_world world, const char *string, label_desc desc) {
    neo_object object = label_add(world, string, desc)->base.object;
    neo_object_set_screen_space(object, false);
    NEO_ADD(object, floater, .seconds_left = 1.3f);
}
