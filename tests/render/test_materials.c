/* Materials' uniforms: each setter, what it refuses, and changes in the middle of a draw. */
#include "shading.h"

static neo_material subject;

/* Makes the subject, and puts it on a block at the top left. */
static void show(const char *source) {
    subject = material_of(source);
    block_in(NEO_WHITE, 0, 0, 8, 8)->material = subject;
}

#define assert_shown(color) (capture(), assert_area(0, 0, 8, 8, color))

static void numbers_start_at_zero_and_reach_the_shader(void **state) {
    show("uniform float f; uniform int i; uniform bool b;\n" EFFECT("vec4(f, float(i) / 255.0, b ? 1.0 : 0.0, 1.0)"));
    neo_window_set_clear_color(NEO_GRAY);
    assert_shown(NEO_BLACK);
    assert_true(neo_material_set_float(subject, "f", 0.25f));
    assert_true(neo_material_set_float(subject, "i", 100));
    assert_true(neo_material_set_float(subject, "b", 1));
    assert_shown(neo_rgb(64, 100, 255));
}

static void vectors_and_colors_reach_the_shader(void **state) {
    show("uniform highp vec2 v; uniform vec3 rgb; uniform vec4 rgba;\n" EFFECT(
        "vec4(v.y - v.x, rgb.b, rgba.r - rgba.a, 1.0)"));
    assert_true(neo_material_set_vec2(subject, "v", neo_v2(-3, -2.5f)));
    assert_true(neo_material_set_color(subject, "rgb", neo_rgba(1, 2, 200, 0)));
    assert_true(neo_material_set_color(subject, "rgba", neo_rgba(250, 0, 0, 50)));
    assert_shown(neo_rgb(128, 200, 200));
    assert_true(neo_material_set_vec4(subject, "rgb", 0, 0, 0.5f, 9));
    assert_true(neo_material_set_vec4(subject, "rgba", -7, 0, 0, -7.25f));
    assert_shown(neo_rgb(128, 128, 64));
    assert_false(neo_material_set_vec4(subject, "rgba", 0, 0, 0, NAN));
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN or infinite");
}

static void elements_and_members_are_named_as_in_glsl(void **state) {
    show("#define N 3\nstruct lamp { float power; };\nuniform float a[N], unused; uniform vec2[2] b; uniform lamp "
         "lamps[2];\n" EFFECT("vec4(a[0] + a[2], b[1].y, lamps[1].power, 1.0)"));
    assert_true(neo_material_set_float(subject, "a[0]", 0.25f));
    assert_true(neo_material_set_float(subject, "a[2]", 0.5f));
    assert_true(neo_material_set_float(subject, "unused", 1));
    assert_true(neo_material_set_vec2(subject, "b[1]", neo_v2(0, 0.5f)));
    assert_true(neo_material_set_float(subject, "lamps[1].power", 1));
    assert_shown(neo_rgb(191, 128, 255));
}

static void materials_of_one_shader_keep_their_own_values(void **state) {
    neo_shader shader = neo_shader_create("uniform vec3 paint;\n" EFFECT("vec4(paint + vec3(0, 0, 1), 1.0)"));
    subject = neo_material_create(shader);
    assert_true(neo_material_set_color(subject, "paint", NEO_RED));
    block_in(NEO_WHITE, 0, 0, 8, 8)->material = subject;
    block_in(NEO_WHITE, 8, 0, 8, 8)->material = neo_material_create(shader);
    assert_shown(NEO_MAGENTA);
    assert_area(8, 0, 8, 8, NEO_BLUE);
}

static void a_texture_is_read_upright_with_its_own_settings(void **state) {
    show("uniform sampler2D map; uniform float scale;\n" EFFECT("vec4(texture(map, uv * scale).rgb, 1.0)"));
    neo_texture map = quartered_texture(2);
    assert_true(neo_material_set_texture(subject, "map", map));
    assert_true(neo_material_set_float(subject, "scale", 2));
    capture();
    assert_quarters(0, 0, 4);
    assert_area(2, 2, 6, 6, NEO_BLUE);
    neo_texture_set_repeat(map, true);
    capture();
    assert_quarters(4, 4, 4);
    neo_texture_set_filter(map, NEO_FILTER_LINEAR);
    capture();
    assert_pixel(0, 0, neo_rgb(191, 96, 16));
    neo_texture_set_mipmaps(map, true);
    assert_true(neo_material_set_float(subject, "scale", 100));
    assert_shown(neo_rgb(128, 128, 64));
}

static void a_texture_has_straight_alpha_and_is_black_once_it_is_gone(void **state) {
    show("uniform sampler2D a, b;\n" EFFECT("vec4(texture(a, uv).r, texture(b, uv).g, 1.0, 1.0)"));
    neo_texture faint = plain_texture(1, 1, neo_rgba(200, 0, 0, 10));
    assert_true(neo_material_set_texture(subject, "a", faint));
    assert_true(neo_material_set_texture(subject, "b", neo_texture_white()));
    assert_shown(neo_rgb(200, 255, 255));
    assert_true(neo_texture_update(faint, 0, 0, 1, 1, (neo_color[]){neo_rgba(100, 0, 0, 0)}));
    assert_shown(neo_rgb(100, 255, 255));
    neo_texture_destroy(faint);
    assert_shown(NEO_CYAN);
    assert_true(neo_material_set_texture(subject, "b", NEO_NULL(neo_texture)));
    assert_shown(NEO_BLUE);
}

static void a_target_is_read_except_by_its_own_camera(void **state) {
    show("uniform sampler2D map;\n" EFFECT("vec4(texture(map, vec2(0.9)).r, 0.0, 1.0, 1.0)"));
    neo_camera *camera = target_camera(16, 1);
    camera->background = NEO_RED;
    assert_true(neo_material_set_texture(subject, "map", camera->target));
    assert_shown(NEO_MAGENTA);
    assert_shown(NEO_MAGENTA);
    assert_texel(camera->target, 0, 0, NEO_BLUE);
}

static void eleven_textures_work_and_a_twelfth_is_refused(void **state) {
    show("uniform sampler2D t[11], extra;\n#define T(i) texture(t[i], uv)\n" EFFECT(
        "T(0) + T(1) + T(2) + T(3) + T(4) + T(5) + T(6) + T(7) + T(8) + T(9) + T(10)"));
    for (int i = 0; i < 11; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "t[%d]", i);
        assert_true(neo_material_set_texture(subject, name, plain_texture(1, 1, neo_rgb(20, (uint8_t)i, 0))));
    }
    assert_false(neo_material_set_texture(subject, "extra", neo_texture_white()));
    assert_complaint(NEO_ERROR_LIMIT, "a material can have 11 textures");
    assert_shown(neo_rgb(220, 55, 0));
}

static void draw_with_changes(void *user) {
    neo_shader shader = neo_shader_create("uniform vec4 paint;\n" EFFECT("paint"));
    subject = neo_material_create(shader);
    neo_draw_set_material(subject, 0);
    neo_material_set_color(subject, "paint", NEO_RED);
    neo_draw_rect(neo_rect_make(0, 0, 8, 8), NEO_WHITE);
    neo_material_set_color(subject, "paint", NEO_GREEN);
    neo_draw_rect(neo_rect_make(8, 0, 8, 8), NEO_WHITE);
    for (int i = 0; i < 1000; i++)
        neo_material_create(shader);
    neo_draw_rect(neo_rect_make(16, 0, 8, 8), NEO_WHITE);
    neo_shader_destroy(shader);
    neo_draw_rect(neo_rect_make(24, 0, 8, 8), NEO_WHITE);
    neo_material_destroy(subject);
    neo_draw_rect(neo_rect_make(32, 0, 8, 8), NEO_WHITE);
}

static void in_a_hook_what_is_drawn_already_keeps_the_old_values(void **state) {
    start_game((neo_game_desc){.on_draw = draw_with_changes});
    assert_shown(NEO_RED);
    assert_area(8, 0, 16, 8, NEO_GREEN);
    assert_area(24, 0, 16, 8, NEO_WHITE);
}

static void a_material_outlasts_a_device_reset(void **state) {
    show("uniform float red; uniform sampler2D map;\n" EFFECT("vec4(red, texture(map, uv).gba)"));
    assert_true(neo_material_set_float(subject, "red", 1));
    assert_true(neo_material_set_texture(subject, "map", plain_texture(2, 2, NEO_BLUE)));
    assert_shown(NEO_MAGENTA);
    reset_device();
    assert_shown(NEO_MAGENTA);
    assert_string_equal(neo_window_renderer_name(), "opengl");
}

static void a_name_that_is_not_a_uniform_is_refused(void **state) {
    static const char *const refusals[][2] = {{"sped", "declares no uniform \"sped\""},
                                              {"hidden", "declares no uniform"},
                                              {"gone", "declares no uniform"},
                                              {"local", "declares no uniform"},
                                              {"neo_time", "declares no uniform"},
                                              {",", "declares no uniform"},
                                              {"weights", "is an array"},
                                              {"speed[0]", "is not an array"},
                                              {"weights[3]", "there is no \"weights[3]\" among 3"},
                                              {"weights[-1]", "declares no uniform"},
                                              {"weights[", "declares no uniform"},
                                              {"weights[x]", "declares no uniform"},
                                              {"weights[01]", "declares no uniform"},
                                              {"weights[1]x", "declares no uniform"},
                                              {"speed.x", "declares no uniform"}};
    subject = material_of("uniform float speed, weights[3]; // uniform float hidden;\n/* uniform float gone; */\n"
                          "const float local = 1.0;\n" EFFECT("tint"));
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        if (neo_material_set_float(subject, refusals[i][0], 1))
            fail_msg("\"%s\" was set", refusals[i][0]);
        assert_complaint(NEO_ERROR_ARGUMENT, refusals[i][1]);
    }
    assert_true(neo_material_set_float(subject, "speed", 1));
}

static void declarations_may_use_the_preprocessor(void **state) {
    show("#define N 4 // lamps\n#define M 1 + 2\nconst int K = 2;\nuniform float n[N], m[M], k[K];\n"
         "#if 0\nuniform vec2 a;\n#else\nuniform float a;\n#endif\n" EFFECT("vec4(a, n[3], m[2] * k[1], 1.0)"));
    static const char *const names[] = {"a", "n[3]", "m[2]", "k[1]"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_true(neo_material_set_float(subject, names[i], 0.5f));
    assert_shown(neo_rgb(128, 128, 64));
    assert_false(neo_material_set_float(subject, "n[4]", 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "among 4");
    assert_false(neo_material_set_float(subject, "k[2]", 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "among 2");
}

static void a_wrong_type_or_value_is_refused(void **state) {
    subject = material_of("uniform float f; uniform vec2 v; uniform mat3 m;\n" EFFECT("tint"));
    assert_true(neo_material_set_float(subject, "f", 1));
    assert_false(neo_material_set_vec2(subject, "f", neo_v2(0, 0)));
    assert_complaint(NEO_ERROR_ARGUMENT, "\"f\" is a float, not a vec2");
    assert_false(neo_material_set_float(subject, "m", 0));
    assert_complaint(NEO_ERROR_ARGUMENT, "\"m\" is a mat3, not a float");
    assert_false(neo_material_set_color(subject, "v", NEO_RED));
    assert_complaint(NEO_ERROR_ARGUMENT, "\"v\" is a vec2, not a vec4");
    assert_false(neo_material_set_texture(subject, "f", neo_texture_white()));
    assert_complaint(NEO_ERROR_ARGUMENT, "not a sampler2D");
    assert_false(neo_material_set_float(subject, "f", NAN));
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN or infinite");
    assert_false(neo_material_set_vec2(subject, "v", neo_v2(0, INFINITY)));
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN or infinite");
    assert_false(neo_material_set_float(subject, NULL, 0));
    assert_complaint(NEO_ERROR_ARGUMENT, "the name");
}

#define LONGEST "a23456789012345678901234567890123456789012345678901234567890123"

static void a_name_may_have_63_bytes(void **state) {
    show("uniform float " LONGEST ", " LONGEST "4;\n" EFFECT("vec4(" LONGEST ", " LONGEST "4, 0.0, 1.0)"));
    assert_true(neo_material_set_float(subject, LONGEST, 1));
    assert_false(neo_material_set_float(subject, LONGEST "4", 1));
    assert_complaint(NEO_ERROR_LIMIT, "longer than 63 bytes");
    assert_shown(NEO_RED);
}

static void a_material_without_a_shader_has_no_uniforms(void **state) {
    neo_shader shader = neo_shader_create("uniform float f;\n" EFFECT("tint"));
    subject = neo_material_create(shader);
    neo_shader_destroy(shader);
    assert_false(neo_material_set_float(subject, "f", 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "the material's shader is gone");
    assert_true(neo_material_is_null(neo_material_create_builtin((neo_builtin_shader)(NEO_SHADER_CRT + 1))));
    assert_complaint(NEO_ERROR_ARGUMENT, "is not a neo_builtin_shader");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OPENGL_TEST(numbers_start_at_zero_and_reach_the_shader),
        OPENGL_TEST(vectors_and_colors_reach_the_shader),
        OPENGL_TEST(declarations_may_use_the_preprocessor),
        OPENGL_TEST(elements_and_members_are_named_as_in_glsl),
        OPENGL_TEST(materials_of_one_shader_keep_their_own_values),
        OPENGL_TEST(a_texture_is_read_upright_with_its_own_settings),
        OPENGL_TEST(a_texture_has_straight_alpha_and_is_black_once_it_is_gone),
        OPENGL_TEST(a_target_is_read_except_by_its_own_camera),
        OPENGL_TEST(eleven_textures_work_and_a_twelfth_is_refused),
        OPENGL_TEST(in_a_hook_what_is_drawn_already_keeps_the_old_values),
        OPENGL_TEST(a_material_outlasts_a_device_reset),
        PIXEL_TEST(a_name_that_is_not_a_uniform_is_refused),
        PIXEL_TEST(a_wrong_type_or_value_is_refused),
        OPENGL_TEST(a_name_may_have_63_bytes),
        GAME_TEST(a_material_without_a_shader_has_no_uniforms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
