#include "looks.h"

looks_state looks;
bool looks_shake_is_on;

static neo_material swap(const uint32_t from[3], const uint32_t to[3]) {
    neo_color colors[2][3];
    for (int i = 0; i < 3; i++) {
        colors[0][i] = neo_color_from_hex(from[i]);
        colors[1][i] = neo_color_from_hex(to[i]);
    }
    return neo_material_create_palette_swap(colors[0], colors[1], 3);
}

void looks_register(void) {
    looks = (looks_state){
        .dissolve = neo_material_create_builtin(NEO_SHADER_DISSOLVE),
        .red_slime = swap((uint32_t[]){0xb8f088, 0x60c060, 0x2c8058}, (uint32_t[]){0xffb890, 0xe2554f, 0x982c50}),
        .ember_blade = swap((uint32_t[]){0xe4f0ff, 0x9cb4d8, 0xfff6e4}, (uint32_t[]){0xffd257, 0xff6a30, 0xffa850}),
        .angry_moth = swap((uint32_t[]){0xb8a0e8, 0x7c60b8, 0x4c3880}, (uint32_t[]){0xffb070, 0xd04848, 0x802448}),
    };
    neo_material_set_color(looks.dissolve, "edge_color", COLOR_GOLD);
    neo_material_set_float(looks.dissolve, "grain", 3);
    neo_state_describe("looks", &looks, sizeof looks,
                       NEO_FIELDS(looks_state, dissolve, red_slime, ember_blade, angry_moth));
    neo_state_track(&looks_shake_is_on, sizeof looks_shake_is_on);
    neo_markup_set_color("gold", COLOR_GOLD);
    neo_markup_set_color("mint", COLOR_MINT);
    neo_sheet items = neo_sheet_load("items.aseprite");
    for (int i = 0; i < neo_sheet_tag_count(items); i++) {
        const char *name = neo_sheet_tag_at(items, i)->name;
        neo_markup_set_image(name, neo_sheet_texture(items), looks_source(items, name));
    }
}

neo_sprite *looks_dress(neo_object object, const char *file, const char *tag) {
    neo_sheet sheet = neo_sheet_load(file);
    neo_animator_play_clip(neo_sheet_apply(sheet, object), tag);
    neo_sprite *sprite = NEO_GET(object, neo_sprite);
    const neo_sheet_slice_info *origin = neo_sheet_describe_slice(sheet, "origin", 0);
    sprite->anchor = neo_vec2_divide(origin->pivot, neo_rect_size(origin->bounds));
    sprite->y_sort = true;
    return sprite;
}

void looks_play(neo_object object, const char *tag) { neo_animator_play_clip(NEO_GET(object, neo_animator), tag); }

neo_rect looks_source(neo_sheet sheet, const char *tag) {
    return neo_animation_frame(neo_sheet_animation(sheet, tag), 0).source;
}

void looks_draw(const char *file, const char *tag, neo_vec2 position) {
    neo_sheet sheet = neo_sheet_load(file);
    neo_draw_texture(neo_sheet_texture(sheet), position, NEO_WHITE,
                     &(neo_draw_texture_desc){.source = looks_source(sheet, tag), .anchor = neo_v2(0.5f, 0.5f)});
}

neo_light *looks_add_light(neo_object object, float radius, neo_color color) {
    neo_light *light = neo_light_add(object, radius);
    light->color = color;
    light->shadow_mask = WALLS | SHADES;
    return light;
}

void looks_flicker(neo_light *light, float radius) {
    float time = (float)neo_time_total() + light->base.transform->position.x;
    light->radius = radius + 2 * neo_sin(time * 9) + 1.5f * neo_sin(time * 23);
}

void looks_burst(neo_object from, neo_color color, int count) {
    neo_emitter *sparks =
        neo_emitter_add(neo_object_create(neo_object_world(from), "sparks", neo_object_world_position(from)));
    sparks->one_shot = true;
    sparks->burst_count = count;
    sparks->spread = NEO_TAU;
    sparks->speed = 60;
    sparks->speed_variation = 40;
    sparks->drag = 4;
    sparks->lifetime = 0.45f;
    sparks->size = neo_v2(2, 2);
    sparks->start_color = color;
    sparks->end_color = neo_color_fade(color, 0);
    sparks->depth = DEPTH_AIR;
    sparks->layer = GLOWING;
}

void looks_dissolve(neo_object object, float seconds) {
    neo_sprite *sprite = NEO_GET(object, neo_sprite);
    sprite->material = looks.dissolve;
    sprite->layer = GLOWING;
    neo_tween_float(&sprite->material_value, 1, &(neo_tween_desc){.seconds = seconds, .owner = object});
    neo_object_destroy_after(object, seconds);
}

void looks_shake(float strength, float seconds) {
    if (!looks_shake_is_on)
        return;
    neo_camera_shake(neo_render_main_camera(), strength, seconds);
    neo_pad_rumble(0, neo_min(1, strength / 5), 0.2f, seconds);
}
