/* Masks: the component, and the calls that draw hooks mask with. */
#include "lit_scene.h"

/* Adds a green mask of 16 x 16 to an object. */
static neo_mask *mask_on(neo_object object) {
    neo_sprite_add(object, plain_texture(16, 16, NEO_GREEN));
    return neo_mask_add(object);
}

/* Adds a child that would cover the screen. */
static neo_sprite *flood(const neo_mask *mask, neo_color color) {
    neo_object child = neo_object_create_child(mask->base.object, "flood", neo_v2(0, 0));
    return neo_sprite_add(child, plain_texture(200, 200, color));
}

static void descendants_show_only_where_the_sprite_does(void **state) {
    neo_mask *mask = mask_on(spawn("mask", 32, 32));
    flood(mask, neo_rgba(255, 0, 0, 128))->depth = 9;
    neo_sprite_add(spawn("outsider", 4, 4), plain_texture(8, 8, NEO_BLUE));
    capture();
    assert_rect(extent_of(neo_rgb(128, 127, 0)), 24, 24, 16, 16);
    assert_int_equal(count_pixels(NEO_BLACK), 64 * 64 - 256 - 64);
    mask->hides_sprite = true;
    capture();
    assert_rect(extent_of(neo_rgb(128, 0, 0)), 24, 24, 16, 16);
    mask->inverted = true;
    capture();
    assert_rect(extent_of(NEO_BLACK), 24, 24, 16, 16);
    assert_area(0, 0, 8, 8, NEO_BLUE);
    mask->base.enabled = false;
    capture();
    assert_area(24, 24, 16, 16, NEO_GREEN);
    assert_area(0, 40, 64, 24, neo_rgb(128, 0, 0));
}

static void the_shape_is_the_texture_s_alpha_and_not_the_tint_s(void **state) {
    neo_mask *mask = mask_on(spawn("mask", 32, 32));
    neo_sprite *shape = NEO_GET(mask->base.object, neo_sprite);
    shape->texture = neo_texture_create(3, 1, (neo_color[]){NEO_BLUE, {0, 0, 255, 64}, {0}});
    shape->filter = NEO_FILTER_NEAREST;
    shape->size = neo_v2(24, 8);
    shape->color.a = 0;
    flood(mask, NEO_RED);
    capture();
    assert_area(20, 28, 8, 8, NEO_RED);
    assert_area(28, 28, 8, 8, neo_rgb(64, 0, 0));
    assert_rect(extent_except(NEO_BLACK), 20, 28, 16, 8);
    mask->inverted = true;
    capture();
    assert_rect(extent_of(NEO_BLACK), 20, 28, 8, 8);
    assert_area(28, 28, 8, 8, neo_rgb(191, 0, 0));
}

static void nested_masks_intersect(void **state) {
    neo_mask *outer = mask_on(spawn("outer", 32, 32));
    neo_mask *inner = mask_on(neo_object_create_child(outer->base.object, "inner", neo_v2(8, 0)));
    flood(inner, NEO_RED);
    capture();
    assert_rect(extent_of(NEO_RED), 32, 24, 8, 16);
    assert_rect(extent_except(NEO_BLACK), 24, 24, 16, 16);
    inner->inverted = true;
    capture();
    assert_rect(extent_of(NEO_RED), 24, 24, 8, 16);
    outer->inverted = true;
    capture();
    assert_rect(extent_except(NEO_RED), 24, 24, 24, 16);
    inner->inverted = false;
    capture();
    assert_rect(extent_of(NEO_RED), 40, 24, 8, 16);
}

static void a_ninth_mask_shows_nothing_and_says_so(void **state) {
    neo_mask *mask = mask_on(spawn("mask", 32, 32));
    for (int depth = 2; depth <= 8; depth++)
        mask = mask_on(neo_object_create_child(mask->base.object, "inner", neo_v2(1, 0)));
    flood(mask, NEO_RED)->order = -1;
    capture();
    assert_rect(extent_of(NEO_RED), 31, 24, 9, 16);
    mask = mask_on(neo_object_create_child(mask->base.object, "ninth", neo_v2(0, 0)));
    mask->hides_sprite = true;
    flood(mask, NEO_BLUE);
    neo_sprite_add(spawn("later", 4, 4), plain_texture(8, 8, NEO_YELLOW));
    capture();
    assert_complaint(NEO_ERROR_LIMIT, "8 deep");
    assert_rect(extent_of(NEO_RED), 31, 24, 9, 16);
    assert_area(0, 0, 8, 8, NEO_YELLOW);
}

static void a_mask_follows_cameras_and_what_it_holds_is_lit(void **state) {
    neo_camera *camera = darken();
    camera->ambient = NEO_GRAY;
    camera->viewport = neo_rect_make(0.5f, 0, 0.5f, 1);
    camera->base.transform->rotation = NEO_PI / 2;
    neo_camera_set_zoom(camera, 0.5f);
    flood(mask_on(spawn("mask", 52, 32)), NEO_RED);
    capture();
    assert_rect(extent_of(neo_rgb(128, 0, 0)), 44, 18, 8, 8);
}

typedef struct {
    neo_component base;
} sketch;
static void draw_sketch(neo_component *self) { neo_draw_circle(neo_v2(32, 32), 100, NEO_RED); }
NEO_DEFINE(sketch, .on_draw = draw_sketch);

static void texts_hooks_and_particles_are_masked(void **state) {
    neo_object object = mask_on(spawn("mask", 32, 32))->base.object;
    NEO_ADD(object, sketch);
    neo_emitter *emitter = neo_emitter_add(object);
    emitter->size = neo_v2(100, 4);
    neo_emitter_burst(emitter);
    neo_text_add(object, neo_font_default(), "WWWW")->color = NEO_BLUE;
    capture();
    assert_rect(extent_except(NEO_BLACK), 24, 24, 16, 16);
    assert_true(count_pixels(NEO_RED) > 0 && count_pixels(NEO_WHITE) > 0 && count_pixels(NEO_BLUE) > 0);
}

static void a_mask_with_no_shape_hides_all_unless_inverted(void **state) {
    neo_mask *mask = neo_mask_add(spawn("mask", 32, 32));
    flood(mask, NEO_RED);
    capture();
    assert_area(0, 0, 64, 64, NEO_BLACK);
    mask->inverted = true;
    capture();
    assert_area(0, 0, 64, 64, NEO_RED);
}

/* ---- Hooks ---- */

static const char *script;

/* Runs the script. A bracket begins a mask, '|' applies and ')' ends it; the rest draw the left, the top or all. */
static void run_script(void *user) {
    for (const char *step = script; *step; step++) {
        if (*step == '(' || *step == '[')
            neo_draw_begin_mask(*step == '[');
        else if (*step == '|')
            neo_draw_apply_mask();
        else if (*step == ')')
            neo_draw_end_mask();
        else
            neo_draw_rect(neo_rect_make(0, 0, *step == 'l' ? 32 : 64, *step == 't' ? 32 : 64),
                          *step == 'a' ? NEO_RED : NEO_BLUE);
    }
}

static void draw_corner(void *user) { neo_draw_rect(neo_rect_make(60, 60, 4, 4), NEO_GREEN); }

/* Runs a script, and describes the screen's quarters by their colours' initials. */
static const char *quarters_after(const char *steps) {
    static char quarters[5];
    script = steps;
    capture();
    for (int i = 0; i < 4; i++) {
        const neo_color color = pixel_at(16 + i % 2 * 32, 16 + i / 2 * 32);
        quarters[i] = ".rb?"[(color.r > 0) + 2 * (color.b > 0)];
    }
    assert_area(60, 60, 4, 4, NEO_GREEN);
    return quarters;
}

static void a_hook_masks_with_any_shape(void **state) {
    start_game((neo_game_desc){.on_draw = run_script, .on_draw_ui = draw_corner});
    assert_string_equal(quarters_after("(l|a)"), "r.r.");
    assert_string_equal(quarters_after("[l|a)"), ".r.r");
    assert_string_equal(quarters_after("(lt|a)"), "rrr.");
    assert_string_equal(quarters_after("(l|(t|a))"), "r...");
    assert_string_equal(quarters_after("(l|[t|a)t)"), "b.r.");
    assert_string_equal(quarters_after("(l|a)t"), "bbr.");
    assert_string_equal(quarters_after("(l)t"), "bb..");
    assert_complaint(NEO_ERROR_STATE, "without neo_draw_apply_mask");
    assert_string_equal(quarters_after("(l|a|t)"), "b.r.");
}

static void misuse_is_reported_and_open_masks_are_ended(void **state) {
    start_game((neo_game_desc){.on_draw = run_script, .on_draw_ui = draw_corner});
    assert_string_equal(quarters_after("(l|(t|a"), "r...");
    assert_string_equal(quarters_after("(l"), "....");
    assert_complaint(NEO_ERROR_STATE, "without neo_draw_apply_mask");
    assert_string_equal(quarters_after(")t"), "bb..");
    assert_complaint(NEO_ERROR_STATE, "no mask open");
    assert_string_equal(quarters_after("|t"), "bb..");
    assert_complaint(NEO_ERROR_STATE, "no mask open");
    assert_string_equal(quarters_after("(l(t|a)|a)"), "r.r.");
    assert_complaint(NEO_ERROR_STATE, "not been applied");
    neo_draw_begin_mask(false);
    assert_complaint(NEO_ERROR_STATE, "draw hook");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(descendants_show_only_where_the_sprite_does),
        PIXEL_TEST(the_shape_is_the_texture_s_alpha_and_not_the_tint_s),
        PIXEL_TEST(nested_masks_intersect),
        PIXEL_TEST(a_ninth_mask_shows_nothing_and_says_so),
        PIXEL_TEST(a_mask_follows_cameras_and_what_it_holds_is_lit),
        PIXEL_TEST(texts_hooks_and_particles_are_masked),
        PIXEL_TEST(a_mask_with_no_shape_hides_all_unless_inverted),
        PIXEL_TEST(a_hook_masks_with_any_shape),
        PIXEL_TEST(misuse_is_reported_and_open_masks_are_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
