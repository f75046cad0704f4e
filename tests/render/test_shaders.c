/* A game's own shaders: what they are given, what they can be put on, and how their faults are reported. */
#include "shading.h"

static neo_material subject;

static void every_drawable_takes_a_material(void **state) {
    subject = material_of(ROTATE_CHANNELS);
    add_each_drawable(quartered_texture(16), subject);
    neo_text *text = neo_text_add(spawn("text", 8, 32), neo_font_default(), "Hi");
    text->color = NEO_GREEN;
    capture();
    assert_area(0, 0, 40, 8, NEO_GREEN);
    const int ink = count_pixels(NEO_GREEN) - 40 * 8;
    assert_true(ink > 10);
    text->material = subject;
    capture();
    assert_int_equal(count_pixels(NEO_BLUE), ink);
}

static void draw_shapes(void *user) {
    neo_draw_rect(neo_rect_make(0, 0, 8, 8), NEO_RED);
    neo_draw_set_material(subject, 1);
    neo_draw_rect(neo_rect_make(8, 0, 8, 8), NEO_RED);
    neo_draw_circle(neo_v2(24, 8), 8, NEO_RED);
    neo_draw_line(neo_v2(0, 20), neo_v2(32, 22), 6, NEO_RED);
    neo_draw_text(neo_v2(0, 40), NEO_RED, NULL, "Hi");
    neo_draw_set_material(NEO_NULL(neo_material), 0);
    neo_draw_rect(neo_rect_make(0, 8, 8, 8), NEO_RED);
    neo_draw_set_material(subject, 1);
}

static void draw_a_blue_corner(void *user) { neo_draw_rect(neo_rect_make(56, 56, 8, 8), NEO_BLUE); }

static void a_hooks_material_lasts_until_it_is_changed_or_the_hook_ends(void **state) {
    start_game((neo_game_desc){.on_draw = draw_shapes, .on_draw_ui = draw_a_blue_corner});
    subject = material_of(EFFECT("(neo_sample(uv) * tint).brga * neo_value"));
    capture();
    assert_rect(extent_of(NEO_RED), 0, 0, 8, 16);
    assert_area(8, 0, 8, 8, NEO_GREEN);
    assert_area(20, 4, 8, 8, NEO_GREEN);
    assert_area(4, 20, 24, 2, NEO_GREEN);
    assert_true(neo_rect_max(extent_of(NEO_GREEN)).y > 42);
    assert_area(56, 56, 8, 8, NEO_BLUE);
}

static void uv_runs_over_the_frame_wherever_that_lies(void **state) {
    sprite_in(plain_texture(30, 30, NEO_GRAY), 32, 32, 30, 30);
    neo_sprite *sprite = sprite_in(quartered_texture(16), 0, 0, 32, 16);
    sprite->source = neo_rect_make(8, 8, 8, 8);
    sprite->material = material_of(EFFECT("vec4(step(0.25, uv), neo_sample(uv * 9.0 - 4.0).b, 1.0)"));
    for (int stands_alone = 0; stands_alone < 2; stands_alone++) {
        neo_texture_set_mipmaps(sprite->texture, stands_alone);
        capture();
        assert_rect(extent_of(NEO_BLUE), 0, 0, 8, 4);
        assert_rect(extent_of(NEO_MAGENTA), 8, 0, 24, 4);
        assert_rect(extent_of(NEO_CYAN), 0, 4, 8, 12);
        assert_rect(extent_of(NEO_WHITE), 8, 4, 24, 12);
    }
    sprite->flip_x = true;
    sprite->anchor.x = 1;
    capture();
    assert_rect(extent_of(NEO_BLUE), 24, 0, 8, 4);
}

static void alpha_is_straight_going_in_and_coming_out(void **state) {
    neo_sprite *seen = sprite_in(plain_texture(2, 2, neo_rgba(200, 0, 0, 128)), 0, 0, 8, 8);
    seen->color = neo_rgba(0, 100, 0, 64);
    seen->material = material_of(EFFECT("vec4(neo_sample(uv).r, tint.g, neo_sample(uv).a + tint.a, 1.0)"));
    neo_window_set_clear_color(NEO_BLUE);
    subject = material_of(EFFECT("vec4(1.0, 0.0, 0.0, 0.5)"));
    block_in(NEO_WHITE, 8, 0, 8, 8)->material = subject;
    neo_sprite *added = block_in(NEO_WHITE, 16, 0, 8, 8);
    added->material = subject;
    added->blend = NEO_BLEND_ADD;
    capture();
    assert_area(0, 0, 8, 8, neo_rgb(200, 100, 192));
    assert_area(8, 0, 8, 8, neo_rgb(128, 0, 128));
    assert_area(16, 0, 8, 8, neo_rgb(128, 0, 255));
}

static void it_is_given_the_time_and_the_frames_size(void **state) {
    neo_sprite *sprite = sprite_in(plain_texture(200, 200, NEO_WHITE), 0, 0, 8, 8);
    sprite->source = neo_rect_make(10, 10, 100, 50);
    sprite->material = material_of(EFFECT("vec4(neo_size / 255.0, neo_time, 1.0)"));
    tick(15);
    capture();
    assert_area(0, 0, 8, 8, neo_rgb(100, 50, 64));
    tick(30);
    capture();
    assert_area(0, 0, 8, 8, neo_rgb(100, 50, 191));
}

static void it_is_given_the_world_under_any_camera(void **state) {
    neo_camera *camera = neo_camera_add(spawn("camera", 1000, -500));
    neo_camera_set_zoom(camera, 2);
    neo_sprite *sprite = neo_sprite_add(spawn("sprite", 990, -490), plain_texture(200, 200, NEO_WHITE));
    sprite->base.transform->rotation = 1;
    sprite->material = material_of(EFFECT("vec4(step(vec2(1004.0, -508.0), neo_world), 1.0, 1.0)"));
    capture();
    assert_rect(extent_of(NEO_BLUE), 0, 0, 40, 16);
    assert_rect(extent_of(NEO_WHITE), 40, 16, 24, 48);
}

static void sprites_with_values_of_their_own_are_one_batch(void **state) {
    subject = material_of(EFFECT("vec4(neo_value, neo_sample(uv).g, 0.0, 1.0)"));
    for (int i = 0; i < 16; i++) {
        neo_sprite *sprite = sprite_in(plain_texture(4, 4, neo_rgb(0, (uint8_t)(10 * i), 0)), 4 * (float)i, 0, 4, 4);
        sprite->material = subject;
        sprite->material_value = (float)i / 15;
    }
    for (int frame = 0; frame < 2; frame++) {
        capture();
        for (int i = 0; i < 16; i++)
            assert_area(4 * i, 0, 4, 4, neo_rgb((uint8_t)(17 * i), (uint8_t)(10 * i), 0));
        assert_int_equal(neo_game_stats().draw_calls, 1);
    }
}

static neo_texture textures[3];

/* Draws the textures along the top, and again below under a mask that shows their upper halves. */
static void draw_plain_and_masked(void *user) {
    for (int row = 0; row < 2; row++) {
        if (row == 1) {
            neo_draw_set_material(NEO_NULL(neo_material), 0);
            neo_draw_begin_mask(false);
            neo_draw_rect(neo_rect_make(0, 8, 64, 4), NEO_WHITE);
            neo_draw_apply_mask();
        }
        neo_draw_set_material(subject, 0);
        for (int i = 0; i < COUNT_OF(textures); i++)
            neo_draw_texture(textures[i], neo_v2(8 * (float)i, 8 * (float)row), NEO_WHITE, NULL);
    }
    neo_draw_end_mask();
}

/* A program is linked for each mix of these, and one that failed would draw plainly or not at all. */
static void it_works_with_own_textures_masks_lights_and_normal_maps(void **state) {
    start_game((neo_game_desc){.on_draw = draw_plain_and_masked});
    const neo_material materials[] = {NEO_NULL(neo_material), material_of(ROTATE_CHANNELS)};
    for (int i = 0; i < COUNT_OF(textures); i++)
        textures[i] = plain_texture(8, 8, NEO_RED);
    neo_texture flat = plain_texture(8, 8, neo_rgb(128, 128, 255));
    neo_camera *camera = screen_camera(1);
    neo_light_add(spawn("light", 56, 56), 6);
    neo_texture_set_repeat(textures[1], true);
    for (int mix = 0; mix < 8; mix++) {
        const uint8_t level = mix & 2 ? 128 : 255;
        subject = materials[mix & 1];
        camera->ambient = neo_rgb(level, level, level);
        for (int i = 0; i < 2; i++)
            neo_texture_set_normal_map(textures[i], mix & 4 ? flat : NEO_NULL(neo_texture));
        capture();
        assert_rect(extent_of(mix & 1 ? neo_rgb(0, level, 0) : neo_rgb(level, 0, 0)), 0, 0, 24, 12);
        assert_int_equal(count_pixels(NEO_BLACK), 64 * 64 - 24 * 12);
    }
}

static void it_may_set_a_precision_and_use_common_names(void **state) {
    block_in(NEO_WHITE, 0, 0, 8, 8)->material =
        material_of("precision mediump float;\nuniform vec4 color, source, edges, pose, image, light;\n"
                    "float rotate(float snap) { return snap; }\n" EFFECT(
                        "color + source + edges + pose + image + light + vec4(0, rotate(1.0), 0, 1)"));
    capture();
    assert_area(0, 0, 8, 8, NEO_GREEN);
}

static void a_fault_is_reported_at_the_games_own_line(void **state) {
    static const char *const sources[] = {
        "// one\n\nvec4 effect(vec4 tint, vec2 uv) {\n    return oops;\n}",
        "// one\r\n\r\nvec4 effect(vec4 tint, vec2 uv) {\r\n    return oops;\r\n}\r\n",
        "// one\r\rvec4 effect(vec4 tint, vec2 uv) {\r    return oops;\r}\r",
        "\xEF\xBB\xBF/* caf\xC3\xA9\n*/\nvec4 effect(vec4 tint, vec2\xC2\xA0uv) { // \xE2\x80\x94\nreturn oops;}",
        "float unset() { float x; return x; }\n#define A \\\n 1\nvec4 effect(vec4 tint, vec2 uv) { return oops; }"};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        assert_true(neo_shader_is_null(neo_shader_create(sources[i])));
        assert_non_null(strstr(neo_error_message(), "oops"));
        assert_complaint(NEO_ERROR_FORMAT, "neo_shader_create: line 4: ");
        write_file("broken.glsl", sources[i], strlen(sources[i]));
        assert_true(neo_shader_is_null(neo_shader_load("broken.glsl")));
        assert_complaint(NEO_ERROR_FORMAT, "broken.glsl:4: ");
    }
}

static void other_kinds_of_fault_have_their_lines_too(void **state) {
    static const char *const sources[] = {"\nvec4 effect(vec4 tint, vec2 uv) { return tint }\n",
                                          "\n#error stop\nvec4 effect(vec4 tint, vec2 uv) { return tint; }",
                                          "\nvec3 effect(vec4 tint, vec2 uv) { return tint.rgb; }\n",
                                          "\nvec4 effect(vec2 uv) { return vec4(1.0); }\n",
                                          "\nvec4 effect(vec4 tint, vec2 uv) { return tint;"};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        assert_true(neo_shader_is_null(neo_shader_create(sources[i])));
        assert_complaint(NEO_ERROR_FORMAT, "line 2: ");
    }
}

static void a_shader_for_another_engine_is_told_what_to_change(void **state) {
    assert_true(neo_shader_is_null(neo_shader_create("\n # version 330\n" ROTATE_CHANNELS)));
    assert_complaint(NEO_ERROR_FORMAT, "line 2: leave out the #version line");
    assert_true(neo_shader_is_null(neo_shader_create("\n\nvoid main() {}")));
    assert_complaint(NEO_ERROR_FORMAT, "line 3: define vec4 effect(");
    assert_true(neo_shader_is_null(neo_shader_create("// vec4 effect(vec4 tint, vec2 uv)")));
    assert_complaint(NEO_ERROR_FORMAT, "does not define vec4 effect(");
    assert_true(neo_shader_is_null(neo_shader_create("uniform float a;\nuniform float b = 1.0;\n" ROTATE_CHANNELS)));
    assert_complaint(NEO_ERROR_FORMAT, "line 2: a uniform cannot have an initialiser");
    write_file("wide.glsl", "\xFF\xFEv\0e\0", 6);
    assert_true(neo_shader_is_null(neo_shader_load("wide.glsl")));
    assert_complaint(NEO_ERROR_FORMAT, "UTF-16");
}

static void a_trimmed_frame_is_given_whole(void **state) {
    neo_sprite *sprite = sprite_in(quartered_texture(8), 0, 0, 16, 16);
    sprite->source = neo_rect_make(4, 0, 4, 4);
    sprite->trim = neo_rect_make(8, 2, 16, 16);
    sprite->material = material_of(EFFECT("neo_sample(uv + vec2(6.0 / neo_size.x, 0.0))"));
    capture();
    assert_area(2, 2, 4, 4, NEO_GREEN);
    assert_int_equal(count_pixels(NEO_BLACK), 64 * 64 - 16);
    neo_texture_update(sprite->texture, 4, 0, 1, 1, (neo_color[]){NEO_MAGENTA});
    capture();
    assert_pixel(2, 2, NEO_MAGENTA);
}

static void an_outline_and_a_flash_take_the_shape_that_the_shader_gives(void **state) {
    neo_sprite *sprite = sprite_in(quartered_texture(16), 8, 8, 16, 16);
    sprite->material = material_of(EFFECT("vec4(0.0, 0.0, 1.0, step(neo_sample(uv).g, 0.5) * neo_sample(uv).r)"));
    neo_outline_add(sprite->base.object)->thickness = 1;
    capture();
    assert_rect(extent_of(NEO_BLUE), 8, 8, 8, 8);
    assert_rect(extent_of(NEO_WHITE), 7, 7, 10, 10);
    neo_object_flash(sprite->base.object, NEO_YELLOW, 1);
    capture();
    assert_area(8, 8, 8, 8, NEO_YELLOW);
    assert_int_equal(count_pixels(NEO_YELLOW), 64);
}

static void a_file_is_loaded_once(void **state) {
    static const char source[] = "\xEF\xBB\xBF// caf\xC3\xA9\r\n" ROTATE_CHANNELS "// no newline";
    write_file("rotate.glsl", source, strlen(source));
    neo_shader shader = neo_shader_load("rotate.glsl");
    assert_true(neo_shader_equals(shader, neo_shader_load("./rotate.glsl")));
    assert_false(neo_material_equals(neo_material_create(shader), neo_material_create(shader)));
    block_in(NEO_RED, 0, 0, 8, 8)->material = neo_material_create(shader);
    capture();
    assert_area(0, 0, 8, 8, NEO_GREEN);
}

static void without_its_shader_or_material_a_sprite_is_plain(void **state) {
    neo_shader shader = neo_shader_create(ROTATE_CHANNELS);
    subject = neo_material_create(shader);
    block_in(NEO_RED, 0, 0, 8, 8)->material = subject;
    block_in(NEO_RED, 8, 0, 8, 8)->material = neo_material_create(shader);
    neo_material_destroy(subject);
    capture();
    assert_rect(extent_of(NEO_GREEN), 8, 0, 8, 8);
    neo_shader_destroy(shader);
    capture();
    assert_area(0, 0, 16, 8, NEO_RED);
}

static void software_draws_plainly_and_says_so_once(void **state) {
    add_each_drawable(quartered_texture(16), material_of(ROTATE_CHANNELS));
    block_in(NEO_RED, 40, 0, 8, 8)->material = neo_material_create_builtin(NEO_SHADER_BLUR);
    assert_int_equal(logged.complaints, 0);
    capture();
    capture();
    assert_area(0, 0, 48, 8, NEO_RED);
    assert_said_no_shaders();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OPENGL_TEST(every_drawable_takes_a_material),
        OPENGL_TEST(a_hooks_material_lasts_until_it_is_changed_or_the_hook_ends),
        OPENGL_TEST(uv_runs_over_the_frame_wherever_that_lies),
        OPENGL_TEST(alpha_is_straight_going_in_and_coming_out),
        OPENGL_TEST(it_is_given_the_time_and_the_frames_size),
        OPENGL_TEST(it_is_given_the_world_under_any_camera),
        OPENGL_TEST(sprites_with_values_of_their_own_are_one_batch),
        OPENGL_TEST(it_works_with_own_textures_masks_lights_and_normal_maps),
        OPENGL_TEST(it_may_set_a_precision_and_use_common_names),
        OPENGL_TEST(a_fault_is_reported_at_the_games_own_line),
        OPENGL_TEST(other_kinds_of_fault_have_their_lines_too),
        PIXEL_TEST(a_shader_for_another_engine_is_told_what_to_change),
        OPENGL_TEST(a_trimmed_frame_is_given_whole),
        OPENGL_TEST(an_outline_and_a_flash_take_the_shape_that_the_shader_gives),
        OPENGL_TEST(a_file_is_loaded_once),
        OPENGL_TEST(without_its_shader_or_material_a_sprite_is_plain),
        GAME_TEST(software_draws_plainly_and_says_so_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
