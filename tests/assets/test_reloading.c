#include "plain_image.h"

static void hear(const neo_event *event, neo_object owner, void *user) { trace("%s", (const char *)event->data); }

static void a_changed_texture_shows_under_its_handle(void **state) {
    write_plain_image("hero.png", 4, NEO_RED, 0);
    neo_texture texture = neo_texture_load("hero.png");
    neo_texture_set_filter(texture, NEO_FILTER_NEAREST);
    neo_sprite_add(spawn("hero", 10, 10), texture);
    neo_sprite_add(spawn("shadow", 30, 30), neo_texture_silhouette(texture));
    neo_subscription_create(&(neo_subscription_desc){NEO_EVENT_RELOADED, .on_event = hear});
    capture();
    assert_int_equal(neo_asset_reload(), 0);
    write_plain_image("hero.png", 4, NEO_BLUE, 0); /* of the same size, and in the same second */
    assert_int_equal(neo_asset_reload(), 1);
    capture();
    assert_int_equal(count_pixels(NEO_BLUE), 16);
    write_plain_image("hero.png", 12, NEO_GREEN, 0);
    assert_int_equal(neo_asset_reload(), 1);
    assert_int_equal(neo_asset_reload(), 0);
    capture();
    assert_true(count_pixels(NEO_GREEN) == 48 && count_pixels(NEO_WHITE) == 48);
    assert_int_equal(neo_texture_filter(texture), NEO_FILTER_NEAREST);
    tick(1);
    assert_trace("hero.png hero.png");
}

static void a_broken_file_keeps_the_old_asset_and_says_why_once(void **state) {
    write_plain_image("hero.png", 8, NEO_RED, 0);
    neo_texture texture = neo_texture_load("hero.png");
    write_plain_image("hero.png", 8, NEO_BLUE, 60);
    assert_true(neo_asset_reload() == 0 && neo_asset_reload() == 0);
    assert_complaint(NEO_ERROR_FORMAT, "hero.png");
    unlink("hero.png");
    assert_int_equal(neo_asset_reload(), 0);
    assert_complaint(NEO_ERROR_NOT_FOUND, "hero.png");
    assert_true(colors_match(neo_texture_pixel(texture, 7, 3), NEO_RED));
    write_plain_image("hero.png", 8, NEO_BLUE, 0);
    assert_int_equal(neo_asset_reload(), 1);
    assert_true(colors_match(neo_texture_pixel(texture, 7, 3), NEO_BLUE));
}

static void a_missing_texture_is_mended_by_adding_the_file(void **state) {
    unlink("late.png");
    neo_texture late = neo_texture_load("late.png");
    assert_complaint(NEO_ERROR_NOT_FOUND, "late.png");
    neo_texture never = neo_texture_load("never.png");
    assert_complaint(NEO_ERROR_NOT_FOUND, "never.png");
    neo_sprite_add(spawn("hero", 32, 32), late);
    capture();
    assert_true(count_pixels(NEO_MAGENTA) > 0 && !neo_texture_is_loaded(late) && neo_asset_reload() == 0);
    write_plain_image("late.png", 4, NEO_GREEN, 0);
    assert_int_equal(neo_asset_reload(), 1);
    capture();
    assert_true(count_pixels(NEO_GREEN) == 16 && neo_texture_is_loaded(late) && !neo_texture_is_loaded(never));
}

static void write_text(const char *path, const char *text) { write_file(path, text, strlen(text)); }

static void a_shader_reloads_unless_it_does_not_compile(void **state) {
    write_text("glow.glsl", "uniform float f; vec4 effect(vec4 tint, vec2 uv) { return vec4(f, 0, 0, 1); }");
    neo_material material = neo_material_create(neo_shader_load("glow.glsl"));
    neo_material_set_float(material, "f", 1);
    neo_sprite_add(spawn("hero", 32, 32), plain_texture(8, 8, NEO_WHITE))->material = material;
    capture();
    write_text("glow.glsl",
               "uniform vec2 g; uniform float f; vec4 effect(vec4 tint, vec2 uv) { return vec4(g, f, 1); }");
    assert_int_equal(neo_asset_reload(), 1);
    write_text("glow.glsl", "vec4 effect(vec4 tint, vec2 uv) {\n return oops; }");
    assert_int_equal(neo_asset_reload(), 0);
    assert_complaint(NEO_ERROR_FORMAT, "glow.glsl:2");
    capture();
    assert_pixel(32, 32, neo_rgba(0, 0, 255, 255));
}

static void copy_font(const char *name) {
    char path[512];
    (void)snprintf(path, sizeof path, "%.*s%s", (int)(strrchr(dejavu_sans(), '/') + 1 - dejavu_sans()), dejavu_sans(),
                   name);
    size_t size;
    unsigned char *font = read_file(path, &size);
    write_file("font.ttf", font, size);
    free(font);
}

static void a_font_reloads_at_every_size_and_counts_as_one_file(void **state) {
    copy_font("DejaVuSans.ttf");
    neo_text *text = neo_text_add(spawn("sign", 32, 32), neo_font_load("font.ttf", 12), "iiii");
    neo_font large = neo_font_load("font.ttf", 30);
    capture();
    const float widths[] = {neo_text_bounds(text).w, neo_font_measure(large, "iiii").x, extent_except(NEO_BLACK).w};
    copy_font("DejaVuSansMono.ttf");
    assert_int_equal(neo_asset_reload(), 1);
    capture();
    assert_true(neo_text_bounds(text).w > 1.5f * widths[0] && neo_font_measure(large, "iiii").x > 1.5f * widths[1] &&
                extent_except(NEO_BLACK).w > 1.5f * widths[2]);
}

static void a_files_old_bytes_stay_readable(void **state) {
    write_text("lines.txt", "old");
    const char *old = neo_asset_read("lines.txt", NULL);
    write_text("lines.txt", "new");
    assert_int_equal(neo_asset_reload(), 1);
    assert_string_equal(neo_asset_read("lines.txt", NULL), "new");
    assert_string_equal(old, "old");
}

/* Returns whether a change shows within a second of frames. */
static bool reloads_by_itself(neo_game_desc desc, bool ignores_environment) {
    stop_game();
    write_plain_image("hero.png", 4, NEO_RED, 0);
    desc = test_desc(desc);
    desc.ignore_environment = ignores_environment;
    setenv("NEO_DEBUG", "1", 1);
    assert_true(neo_game_init(&desc));
    unsetenv("NEO_DEBUG");
    neo_texture texture = neo_texture_load("hero.png");
    write_plain_image("hero.png", 8, NEO_RED, 0);
    for (int frame = 0; frame < 59; frame++)
        neo_game_frame(STEP);
    assert_true(ignores_environment || neo_asset_reload() == 0);
    return neo_texture_size(texture).x == 8;
}

static void it_happens_by_itself_but_not_when_shipped_recording_or_replaying(void **state) {
    assert_true(reloads_by_itself((neo_game_desc){0}, false));
    assert_false(reloads_by_itself((neo_game_desc){0}, true));
    assert_false(reloads_by_itself((neo_game_desc){.record = "still.replay"}, false));
    assert_false(reloads_by_itself((neo_game_desc){.replay = "still.replay"}, false));
}

static void a_builds_copy_gives_way_to_newer_originals(void **state) {
    char originals[4096];
    char root[4200];
    assert_non_null(getcwd(originals, sizeof originals));
    (void)snprintf(root, sizeof root, "%s/copy", originals);
    mkdir("copy", 0777);
    unlink("late.png");
    write_plain_image("hero.png", 4, NEO_RED, 0);
    utime("hero.png", &(struct utimbuf){1000000000, 1000000000});
    write_plain_image("copy/hero.png", 4, NEO_YELLOW, 0);
    write_text("copy/made.txt", "made");
    write_text("copy/.originals", originals);
    start_game((neo_game_desc){.asset_root = root});
    neo_texture hero = neo_texture_load("hero.png");
    neo_texture late = neo_texture_load("late.png");
    assert_complaint(NEO_ERROR_NOT_FOUND, "late.png");
    assert_string_equal(neo_asset_read("made.txt", NULL), "made");
    assert_true(colors_match(neo_texture_pixel(hero, 0, 0), NEO_YELLOW));
    write_plain_image("hero.png", 4, NEO_BLUE, 0);
    write_plain_image("late.png", 4, NEO_GREEN, 0);
    write_text("copy/made.txt", "made again");
    assert_int_equal(neo_asset_reload(), 3);
    assert_true(colors_match(neo_texture_pixel(hero, 0, 0), NEO_BLUE));
    assert_true(colors_match(neo_texture_pixel(late, 0, 0), NEO_GREEN));
    assert_string_equal(neo_asset_read("made.txt", NULL), "made again");
    for (int is_deleted = 0; is_deleted < 2; is_deleted++) {
        write_plain_image("hero.png", 8, NEO_RED, 60);
        assert_true((!is_deleted || unlink("hero.png") == 0) && neo_asset_reload() == 0);
        assert_complaint(is_deleted ? NEO_ERROR_NOT_FOUND : NEO_ERROR_FORMAT, "hero.png");
        assert_null(strstr(neo_error_message(), "copy/"));
    }
    assert_true(colors_match(neo_texture_pixel(hero, 0, 0), NEO_BLUE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_changed_texture_shows_under_its_handle),
        GAME_TEST(a_broken_file_keeps_the_old_asset_and_says_why_once),
        PIXEL_TEST(a_missing_texture_is_mended_by_adding_the_file),
        OPENGL_TEST(a_shader_reloads_unless_it_does_not_compile),
        GAME_TEST(a_font_reloads_at_every_size_and_counts_as_one_file),
        GAME_TEST(a_files_old_bytes_stay_readable),
        GAME_TEST(a_builds_copy_gives_way_to_newer_originals),
        GAME_TEST(it_happens_by_itself_but_not_when_shipped_recording_or_replaying),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
