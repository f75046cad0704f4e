/* A scene with every drawing feature, on both renderers: it bears the refusal of any allocation, and a steady frame of
 * it makes none. stop_game checks for leaks. */
#include "support.h"

static neo_object hero;
static neo_texture paper;
static neo_texture sketch;
static neo_material wave;

static const neo_vertex triangle[] = {
    {{0, 0}, {0, 0}, {255, 0, 0, 255}}, {{9, 0}, {1, 0}, {0, 255, 0, 255}}, {{0, 9}, {0, 1}, {0, 0, 255, 255}}};

static void move_hero(float dt, void *user) {
    if (neo_object_is_alive(hero))
        neo_object_transform(hero)->position = neo_v2(10 + (float)(neo_time_ticks() % 8) * 4, 20);
}

static void draw_masked(void *user) {
    neo_texture_update(sketch, 1, 1, 1, 1, (neo_color[]){NEO_GREEN});
    neo_draw_begin_mask(false);
    neo_draw_circle(neo_v2(10, 50), 8, NEO_WHITE);
    neo_draw_apply_mask();
    neo_draw_set_material(wave, 0.5f);
    neo_draw_polyline((neo_vec2[]){{2, 44}, {16, 46}, {4, 56}}, 3, 3, NEO_CYAN,
                      &(neo_draw_polyline_desc){.round = true});
    neo_draw_mesh(&(neo_mesh_desc){triangle, 3, .texture = sketch}, NEO_WHITE);
    neo_draw_end_mask();
}

static void add_sprite(neo_object parent, neo_texture texture, neo_material material) {
    neo_object object = spawn("part", 20, 20);
    neo_object_set_parent(object, parent);
    neo_sprite *sprite = neo_sprite_add(object, texture);
    if (sprite) {
        sprite->material = material;
        sprite->material_value = 0.5f;
        sprite->y_sort = true;
        sprite->source = neo_rect_make(0, 0, 4, 4);
        sprite->trim = neo_rect_make(1, 1, 8, 8);
    }
}

static void add_textures_and_materials(void) {
    paper = quartered_texture(8);
    sketch = quartered_texture(4);
    neo_texture_set_normal_map(paper, plain_texture(8, 8, neo_rgb(128, 128, 255)));
    neo_texture far = quartered_texture(16);
    neo_texture_set_mipmaps(far, true);
    neo_texture_set_repeat(far, true);
    wave = neo_material_create(neo_shader_load("wave.glsl"));
    neo_material_set_float(wave, "heights[1]", 1);
    neo_material_set_texture(wave, "noise", paper);

    hero = spawn("hero", 20, 20);
    neo_sprite_add(hero, paper);
    neo_sort_group_add(hero);
    neo_mask_add(hero);
    neo_trail_add(hero, 4, 0.1f);
    add_sprite(hero, far, wave);
    add_sprite(hero, paper, neo_material_create_builtin(NEO_SHADER_DISSOLVE));
    add_sprite(hero, paper, neo_material_create_palette_swap((neo_color[]){NEO_RED}, (neo_color[]){NEO_CYAN}, 1));
    neo_mesh_add(hero, &(neo_mesh_desc){triangle, 3, (int[]){0, 1, 2}, 3, .texture = far});
    neo_emitter *emitter = neo_emitter_add(hero);
    if (emitter) {
        emitter->scale_variation = 0.5f;
        emitter->auto_emit = true;
    }
    neo_object_clone(hero);
    neo_object_flash(hero, NEO_WHITE, 100);
}

static void add_lights_and_cameras(void) {
    neo_object walls = spawn("walls", 0, 40);
    neo_tilemap_set(neo_tilemap_add(walls, &(neo_tilemap_desc){8, 1, 4, 4, .texture = paper}), 3, 0, 0);
    neo_collider_add_tilemap(walls);
    neo_light *light = neo_light_add(hero, 50);
    if (light)
        light->casts_shadows = true;

    neo_texture target = neo_texture_create_target(16, 16);
    neo_camera *inset = neo_camera_add(spawn("inset", 20, 20));
    if (inset)
        inset->target = target;
    neo_sprite_add(spawn("monitor", 50, 50), target);
    neo_texture_pixel(target, 0, 0);

    neo_camera *camera = neo_camera_add(spawn("eye", 32, 32));
    if (camera) {
        camera->ambient = NEO_GRAY;
        camera->unlit_layers = 2;
    }
    neo_camera_add_effect(camera, neo_material_create_builtin(NEO_SHADER_BLOOM));
}

static void build_scene(void) {
    world = neo_world_create("rich", NULL, NULL);
    neo_world_load(world);
    add_textures_and_materials();
    add_lights_and_cameras();
}

static neo_game_desc scene_desc(void) {
    const char shader[] = "uniform float heights[2];\nuniform sampler2D noise;\n"
                          "vec4 effect(vec4 tint, vec2 uv) { return texture(noise, uv * heights[1]); }\n";
    write_file("wave.glsl", shader, strlen(shader));
    hero = NEO_NULL(neo_object);
    return test_desc((neo_game_desc){.on_update = move_hero, .on_draw_ui = draw_masked, .interpolate = true});
}

/* Plays the scene with one request refused, or none for 0. Returns how many requests it made. */
static long play_refusing(long refused) {
    logged.complaints = 0;
    stop_game();
    const neo_game_desc desc = scene_desc();
    assert_true(neo_game_init(&desc));
    const long before = memory.requests;
    memory.refuse_from = memory.refuse_to = refused ? before + refused : 0;
    build_scene();
    neo_transition_start(NEO_NULL(neo_world), neo_world_create("next", NULL, NULL),
                         &(neo_transition_desc){.kind = NEO_TRANSITION_CROSS_FADE, .duration = 0.05f});
    for (int frame = 0; frame < 3; frame++)
        neo_game_frame(STEP);
    memory.refuse_from = 0;
    return memory.requests - before;
}

static void after_any_one_refusal_drawing_goes_on(void **state) {
    const long total = play_refusing(0);
    print_message("%ld allocations\n", total);
    assert_true(total > 80);
    for (long refused = 1; refused <= total; refused++) {
        play_refusing(refused);
        tick(6);
        neo_world_unload_all();
        world = neo_world_create("afterwards", NULL, NULL);
        assert_true(neo_world_load(world));
        neo_sprite_add(spawn("square", 60, 60), plain_texture(8, 8, NEO_MAGENTA));
        tick(1);
        capture();
        assert_pixel(62, 62, NEO_MAGENTA);
    }
    logged.complaints = 0;
}

static void a_steady_frame_allocates_nothing(void **state) {
    stop_game();
    const neo_game_desc desc = scene_desc();
    assert_true(neo_game_init(&desc));
    build_scene();
    for (int frame = 0; frame < 150; frame++)
        neo_game_frame(STEP);
    const long requests = memory.requests;
    for (int frame = 0; frame < 100; frame++)
        neo_game_frame(STEP * 0.7);
    assert_int_equal(memory.requests, requests);
    assert_true(neo_game_stats().draw_calls > 8);
    assert_int_equal(logged.complaints, !neo_window_has_shaders());
    logged.complaints = 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(after_any_one_refusal_drawing_goes_on),
        PIXEL_TEST(a_steady_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
