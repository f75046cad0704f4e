#include "effects.h"

#include "settings.h"
#include "theme.h"

static neo_emitter *one_shot(neo_object from, float down, neo_color color, int count) {
    neo_vec2 position = neo_vec2_add(neo_object_world_position(from), neo_v2(0, down));
    neo_emitter *emitter = neo_emitter_add(neo_object_create(neo_object_world(from), "particles", position));
    emitter->one_shot = true;
    emitter->burst_count = count;
    emitter->start_color = emitter->end_color = color;
    emitter->size = neo_v2(3, 3);
    emitter->end_scale = 0.2f;
    emitter->lifetime = 0.4f;
    emitter->lifetime_variation = 0.15f;
    emitter->drag = 4;
    emitter->depth = DEPTH_EFFECT;
    return emitter;
}

void effects_burst(neo_object from, neo_color color, int count) {
    neo_emitter *sparks = one_shot(from, 0, color, count);
    sparks->spread = NEO_TAU;
    sparks->speed_variation = 40;
    sparks->end_color = COLOR_CREAM;
    sparks->gravity.y = 120;
}

void effects_dust(neo_object from, float down) {
    neo_emitter *dust = one_shot(from, down, COLOR_CREAM, 6);
    dust->area.x = 8;
    dust->speed = 26;
    dust->speed_variation = 10;
}

void effects_jolt(float strength) {
    if (!settings_shake)
        return;
    neo_camera_shake(neo_render_main_camera(), strength, 0.25f);
    neo_pad_rumble(0, neo_min(strength / 5, 1), 0.3f, 0.15f);
}

void effects_add_motes(neo_object camera, neo_color color) {
    neo_emitter *motes = neo_emitter_add(camera);
    motes->auto_emit = true;
    motes->burst_count = 1;
    motes->rate = 30;
    motes->lifetime = 3;
    /* They stay where they are in the world, so they must start beyond the view for the camera to come upon them. */
    motes->area = neo_v2(2 * SCREEN_WIDTH, 1.3f * SCREEN_HEIGHT);
    motes->direction = neo_radians(120);
    motes->spread = 1;
    motes->speed = 14;
    motes->speed_variation = 6;
    motes->size = neo_v2(1, 1);
    motes->end_scale = 2;
    motes->start_color = color;
    motes->end_color = neo_color_fade(color, 0);
    motes->depth = DEPTH_EFFECT;
}
