/* A draw, and the getters that a draw hook may call, write nothing in the simulation state. */
#include "simulation.h"

static struct {
    neo_sprite *sprite;
    neo_text *text;
    neo_camera *camera;
    neo_animator *animator;
    neo_emitter *emitter;
    int hooks_run;
} scene;

static void call_getters(void) {
    const neo_vec2 middle = {32, 32};
    const char *names[1];
    assert_ptr_equal(neo_render_pick(middle), scene.sprite);
    assert_true(neo_sprite_contains(scene.sprite, middle));
    assert_true(neo_sprite_is_on_screen(scene.sprite));
    assert_true(neo_sprite_is_within_screen(scene.sprite));
    assert_false(neo_sprite_is_past_edge(scene.sprite, NEO_SIDE_LEFT));
    assert_false(neo_sprite_is_under_mouse(scene.sprite));
    assert_near(neo_sprite_bounds(scene.sprite).w, 4);
    assert_near(neo_sprite_screen_bounds(scene.sprite).w, 4);
    assert_near(neo_text_bounds(scene.text).w, scene.text->wrap_width);
    assert_ptr_equal(neo_render_main_camera(), scene.camera);
    assert_vec2(neo_render_world_to_screen(neo_render_screen_to_world(middle)), 32, 32);
    assert_near(neo_camera_bounds(scene.camera).w, 64);
    assert_string_equal(neo_animator_clip(scene.animator), "walk");
    assert_int_equal(neo_animator_clips(scene.animator, names, 1), 1);
    assert_true(neo_animator_is_playing(scene.animator));
    assert_true(neo_emitter_particle(scene.emitter, 0).lifetime > 0);
}

typedef struct {
    neo_component base;
} sketch;

static void draw_sketch(neo_component *self) {
    neo_vec2 position = neo_draw_position_of(self->object);
    neo_draw_circle(position, 3, NEO_RED);
    neo_draw_textf(position, NEO_WHITE, NULL, "%d", scene.hooks_run++);
    neo_draw_texture(scene.sprite->texture, position, NEO_WHITE, NULL);
    call_getters();
}
NEO_DEFINE(sketch, .on_draw = draw_sketch);

/* Builds one of every built-in that is seen, and ticks it, without drawing. */
static void build_scene(void) {
    const neo_frame frames[] = {{.source = {0, 0, 4, 4}}, {.source = {4, 0, 4, 4}}};
    start_game((neo_game_desc){.interpolate = true});
    neo_object hero = spawn("hero", 100, 100);
    neo_object_set_parent(hero, spawn("root", 0, 0));
    scene.sprite = neo_sprite_add(hero, quartered_texture(8));
    scene.sprite->y_sort = true;
    scene.animator = neo_animator_add(hero);
    neo_animator_add_clip(scene.animator, "walk",
                          neo_animation_create(&(neo_animation_desc){.frames = frames, .frame_count = 2}));
    neo_animator_play_clip(scene.animator, "walk");
    scene.emitter = neo_emitter_add(hero);
    neo_emitter_burst(scene.emitter);
    scene.text = neo_text_add(spawn("label", 100, 80), neo_font_default(), "some words");
    scene.text->wrap_width = 40;
    scene.camera = neo_camera_add(spawn("camera", 0, 0));
    neo_follow_add(scene.camera->base.object, hero);
    neo_camera_shake(scene.camera, 2, 1);
    NEO_ADD(spawn("sketch", 90, 110), sketch);
    scene.hooks_run = 0;
    tick(2);
}

static void the_first_draw_of_every_built_in_writes_nothing(void **state) {
    build_scene();
    assert_simulation_untouched(capture());
    assert_int_equal(scene.hooks_run, 1);
    assert_true(count_pixels(NEO_RED) > 0);
}

static void a_draw_between_two_ticks_writes_nothing(void **state) {
    build_scene();
    neo_game_frame(STEP * 1.25);
    int hooks_run = scene.hooks_run;
    assert_simulation_untouched(neo_game_draw());
    assert_int_equal(scene.hooks_run, hooks_run + 1);
}

static void getters_write_nothing(void **state) {
    build_scene();
    assert_simulation_untouched(call_getters());
}

static void measuring_a_changed_text_writes_nothing(void **state) {
    build_scene();
    capture();
    neo_text_set(scene.text, "other words");
    assert_simulation_untouched(capture());
    scene.text->wrap_width = 20;
    assert_simulation_untouched(capture());
}

static void outlines_and_flashes_write_nothing(void **state) {
    build_scene();
    neo_outline_add(scene.sprite->base.object)->color = NEO_GREEN;
    neo_object_flash(scene.sprite->base.object, NEO_BLUE, 1);
    assert_simulation_untouched(capture());
    assert_true(count_pixels(NEO_GREEN) > 0);
}

/* Returns the handle that a new texture gets, after an outlined and flashing sprite has been drawn or has not. */
static neo_texture next_texture(bool draws) {
    build_scene();
    neo_outline_add(scene.sprite->base.object);
    neo_object_flash(scene.sprite->base.object, NEO_BLUE, 1);
    if (draws)
        capture();
    return plain_texture(1, 1, NEO_RED);
}

static void texture_handles_do_not_depend_on_what_was_drawn(void **state) {
    neo_texture undrawn = next_texture(false);
    assert_int_equal(next_texture(true).index, undrawn.index);
}

static void removed_drawables_are_left_for_the_tick_to_compact(void **state) {
    neo_texture texture = plain_texture(8, 8, NEO_WHITE);
    neo_sprite *sprites[10];
    for (int i = 0; i < COUNT_OF(sprites); i++)
        sprites[i] = neo_sprite_add(spawn("sprite", 32, 32), texture);
    sprites[9]->color = NEO_RED;
    for (int i = 0; i < 8; i++)
        neo_component_remove(&sprites[i]->base);
    for (int round = 0; round < 2; round++) {
        assert_simulation_untouched(capture());
        assert_pixel(32, 32, NEO_RED);
        assert_simulation_untouched(assert_ptr_equal(neo_render_pick(neo_v2(32, 32)), sprites[9]));
        tick(1);
    }
}

static void draw_masked_line(void *user) {
    neo_draw_begin_mask(true);
    neo_draw_rect(neo_rect_make(0, 0, 4, 4), NEO_WHITE);
    neo_draw_apply_mask();
    neo_draw_polyline((neo_vec2[]){{0, 2}, {20, 2}, {10, 3}}, 3, 4, neo_rgba(0, 0, 255, 128), NULL);
}

/* Builds a lit scene with shadows, a normal map, a group, a mask, a mesh, a trail and particles that have traits. */
static void build_lit_scene(void) {
    const neo_vertex corners[] = {{.position = {0, 0}}, {.position = {9, 0}}, {.position = {0, 9}}};
    start_game((neo_game_desc){.interpolate = true, .clear_color = NEO_WHITE, .on_draw_ui = draw_masked_line});
    neo_camera_add(spawn("camera", 32, 32))->ambient = NEO_BLACK;
    neo_object hero = spawn("hero", 20, 32);
    neo_texture texture = plain_texture(8, 8, NEO_RED);
    neo_texture_set_normal_map(texture, plain_texture(8, 8, neo_rgb(128, 128, 255)));
    neo_light_add(hero, 200)->casts_shadows = true;
    neo_sort_group_add(hero);
    neo_mask_add(hero);
    scene.sprite = neo_sprite_add(hero, texture);
    neo_object part = neo_object_create_child(hero, "part", neo_v2(0, 0));
    neo_mesh_add(part, &(neo_mesh_desc){.vertices = corners, .vertex_count = 3});
    neo_trail_add(part, 4, 1);
    neo_emitter *emitter = neo_emitter_add(part);
    emitter->scale_variation = 0.5f;
    neo_emitter_burst(emitter);
    neo_object_flash(hero, NEO_BLUE, 1);
    neo_object map = spawn("map", 40, 28);
    neo_tilemap_add(map, &(neo_tilemap_desc){1, 1, 8, 8, texture, .tiles = (neo_tile[]){0}});
    neo_collider_add_tilemap(map);
    for (int i = 0; i < 3; i++, tick(1))
        neo_object_transform(hero)->position.x += 4;
    neo_collider_add_circle(spawn("pillar", 32, 48), 4)->is_static = true;
}

static void lights_groups_masks_meshes_and_trails_write_nothing(void **state) {
    build_lit_scene();
    assert_simulation_untouched(capture());
    assert_pixel(60, 32, NEO_BLACK);
    assert_pixel(32, 60, NEO_BLACK);
    assert_true(pixel_at(10, 32).r > 200);
    assert_simulation_untouched(assert_ptr_equal(neo_render_pick(neo_v2(32, 32)), scene.sprite));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_first_draw_of_every_built_in_writes_nothing),
        GAME_TEST(a_draw_between_two_ticks_writes_nothing),
        GAME_TEST(getters_write_nothing),
        GAME_TEST(measuring_a_changed_text_writes_nothing),
        GAME_TEST(outlines_and_flashes_write_nothing),
        GAME_TEST(texture_handles_do_not_depend_on_what_was_drawn),
        GAME_TEST(removed_drawables_are_left_for_the_tick_to_compact),
        PIXEL_TEST(lights_groups_masks_meshes_and_trails_write_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
