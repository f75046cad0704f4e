/* A campfire under fireworks. Flames, smoke and fireflies are steady emitters; each rocket leaves a trail, and ends in
 * a one-shot burst that cleans up after itself. Click for a burst of your own. */
#include <neo/neo.h>

enum { GROUND = 224, FIRE_X = 200 };

static neo_emitter *add_glow(neo_world world, neo_vec2 position, float size, neo_color from, neo_color to) {
    neo_emitter *emitter = neo_emitter_add(neo_object_create(world, NULL, position));
    emitter->texture = neo_texture_load("glow.png");
    emitter->size = neo_v2(size, size);
    emitter->blend = NEO_BLEND_ADD;
    emitter->start_color = from;
    emitter->end_color = neo_color_fade(to, 0);
    return emitter;
}

static void stream(neo_emitter *emitter, float rate, float speed, float lifetime) {
    emitter->auto_emit = true;
    emitter->burst_count = 1;
    emitter->rate = rate;
    emitter->speed = speed;
    emitter->speed_variation = speed / 3;
    emitter->lifetime = lifetime;
    emitter->lifetime_variation = lifetime / 3;
}

static void explode(neo_world world, neo_vec2 position) {
    static const uint32_t colors[] = {0xff6f91, 0x5bc0eb, 0x9be564, 0xffc857, 0xb79ced};
    neo_color color = neo_color_from_hex(colors[neo_random_int(NULL, 0, 4)]);
    neo_emitter *burst = add_glow(world, position, 8, color, color);
    burst->one_shot = true;
    burst->burst_count = 260;
    burst->spread = 2 * NEO_PI;
    burst->speed_variation = 45;
    burst->drag = 2;
    burst->gravity.y = 24;
    burst->lifetime = 1.9f;
    burst->lifetime_variation = 0.5f;
    burst->end_scale = 0.5f;
}

/* Particles go with their emitter, so the rocket stays until its trail has faded. */
static void end_flight(neo_tween tween, neo_object rocket, void *user) {
    explode(neo_object_world(rocket), neo_object_world_position(rocket));
    NEO_GET(rocket, neo_emitter)->active = false;
    neo_object_destroy_after(rocket, 1);
}

static void launch(neo_timer timer, neo_object sky, void *user) {
    float x = neo_random_float(NULL, 50, 350);
    neo_vec2 top = {x, neo_random_float(NULL, 40, 100)};
    neo_emitter *trail = add_glow(neo_object_world(sky), neo_v2(neo_lerp(x, 200, 0.3f), 200), 5, NEO_WHITE, NEO_ORANGE);
    stream(trail, 120, 6, 0.4f);
    trail->depth = 2;
    neo_tween_vec2(
        &trail->base.transform->position, top,
        &(neo_tween_desc){
            .seconds = 0.9, .ease = NEO_EASE_QUAD_OUT, .owner = trail->base.object, .on_finished = end_flight});
}

static void add_campfire(neo_world world) {
    neo_emitter *smoke = add_glow(world, neo_v2(FIRE_X, GROUND - 24), 16, neo_rgba(150, 140, 170, 110), NEO_GRAY);
    stream(smoke, 12, 20, 3);
    smoke->blend = NEO_BLEND_ALPHA;
    smoke->spread = 0.5f;
    smoke->gravity.x = 6;
    smoke->end_scale = 3;

    neo_emitter *flames = add_glow(world, neo_v2(FIRE_X, GROUND - 5), 20, neo_rgb(255, 150, 50), NEO_RED);
    stream(flames, 70, 34, 0.8f);
    flames->spread = 0.4f;
    flames->area.x = 14;
    flames->end_scale = 0.3f;

    neo_emitter *fireflies = add_glow(world, neo_v2(200, GROUND - 20), 5, neo_rgb(220, 255, 120), NEO_GREEN);
    stream(fireflies, 10, 6, 3);
    fireflies->area = neo_v2(400, 36);
}

static neo_sprite *add_standing(neo_world world, const char *image, int x, int y, uint32_t tint) {
    neo_sprite *sprite =
        neo_sprite_add(neo_object_create(world, NULL, neo_v2((float)x, (float)y)), neo_texture_load(image));
    sprite->anchor.y = 1;
    sprite->color = neo_color_from_hex(tint);
    return sprite;
}

static void build(neo_world world, void *user) {
    for (int x = 96; x < 500; x += 192)
        add_standing(world, "hills.png", x, 300, 0x1d2342);
    for (int x = 8; x < 400; x += 16)
        add_standing(world, "tiles.png", x, 240, 0x606890)->source = neo_rect_make(32, 0, 16, 16);
    for (int i = 0; i < 8; i++)
        add_standing(world, "tree.png", 16 + i * 35 + i / 4 * 120, GROUND + 1, 0x505888);
    add_standing(world, "fox.png", FIRE_X - 32, GROUND, 0xffe0c8)->source = neo_rect_make(0, 0, 24, 24);
    add_campfire(world);
    neo_timer_every(neo_object_create(world, "sky", neo_v2(0, 0)), 0.55, launch, NULL);
}

static void burst_on_click(float dt, void *user) {
    if (neo_input_is_pressed(NEO_MOUSE_LEFT))
        explode(neo_world_find("camp"), neo_input_mouse_position());
}

static void load(void *user) { neo_world_load(neo_world_create("camp", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Particles",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0x0c0f22),
                                         .on_load = load,
                                         .on_update = burst_on_click});
}
