#include "debris.h"

#include "theme.h"

void debris_burst(neo_world world, neo_vec2 position, neo_color color, int count) {
    neo_emitter *chips = neo_emitter_add(neo_object_create(world, "debris", position));
    chips->one_shot = true;
    chips->burst_count = count;
    chips->spread = NEO_TAU;
    chips->speed = 55;
    chips->speed_variation = 30;
    chips->gravity.y = 180;
    chips->lifetime = 0.65f;
    chips->lifetime_variation = 0.25f;
    chips->size = neo_v2(2, 2);
    chips->scale_variation = 0.5f;
    chips->start_color = color;
    chips->end_color = neo_color_fade(color, 0.2f);
    chips->depth = DEPTH_EFFECT;
}
