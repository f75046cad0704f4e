/* Loading textures and fonts, from good files and bad, and their use of the atlas. */
#include "support.h"

/* Saves a PNG of the quartered texture, 64 pixels a side. */
static void save_sample(const char *path) {
    neo_object object = spawn("sample", 32, 32);
    neo_sprite_add(object, quartered_texture(64));
    assert_true(neo_game_screenshot(path));
    neo_object_destroy(object);
}

static void a_texture_is_cached_by_its_normalised_path(void **state) {
    mkdir("art é", 0777);
    save_sample("art é/a.png");
    neo_texture texture = neo_texture_load("art é/a.png");
    assert_true(neo_texture_is_loaded(texture));
    assert_vec2(neo_texture_size(texture), 64, 64);
    assert_true(neo_color_equals(neo_texture_pixel(texture, 63, 0), NEO_GREEN));
    assert_true(neo_color_equals(neo_texture_pixel(texture, 64, 0), NEO_TRANSPARENT));
    long requests = memory.requests;
    assert_true(neo_texture_equals(texture, neo_texture_load(".\\art é//../art é/./a.png")));
    assert_int_equal(memory.requests, requests);
    neo_texture_destroy(texture);
    assert_false(neo_texture_is_loaded(texture));
    assert_false(neo_texture_equals(texture, neo_texture_load("art é/a.png")));
}

static void a_missing_image_names_its_full_path_and_shows_a_checkerboard(void **state) {
    char expected[4200];
    char folder[4096];
    (void)snprintf(expected, sizeof expected, "neo_texture_load: cannot read \"%s/nowhere.png\"",
                   getcwd(folder, sizeof folder));
    neo_texture texture = neo_texture_load("nowhere.png");
    assert_complaint(NEO_ERROR_NOT_FOUND, expected);
    assert_false(neo_texture_is_loaded(texture));
    neo_texture_destroy(texture);
    neo_sprite_add(spawn("gap", 32, 32), texture);
    capture();
    assert_int_equal(count_pixels(NEO_MAGENTA), 32 * 32 / 2);
}

static void what_is_not_an_image_is_refused_with_the_cause(void **state) {
    mkdir("folder.png", 0777);
    write_file("empty.png", "", 0);
    write_file("a.gif", "GIF89a", 6);
    write_file("text.png", "<html>not found</html>", 22);
    const struct {
        const char *path, *cause;
        neo_error code;
    } cases[] = {
        {"folder.png", "is a folder", NEO_ERROR_IO},    {"empty.png", "is empty", NEO_ERROR_FORMAT},
        {"text.png", "is not a PNG", NEO_ERROR_FORMAT}, {"a.gif", "is not a PNG, JPEG, BMP or QOI", NEO_ERROR_FORMAT},
        {"", "the path is empty", NEO_ERROR_ARGUMENT},  {NULL, "the path is NULL", NEO_ERROR_ARGUMENT}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(neo_texture_is_loaded(neo_texture_load(cases[i].path)));
        assert_complaint(cases[i].code, cases[i].cause);
    }
    assert_true(neo_texture_is_null(neo_texture_create(0, 4, &(neo_color){0})));
    assert_complaint(NEO_ERROR_ARGUMENT, "0 x 4");
}

static void a_png_that_is_cut_or_has_a_wrong_byte_is_refused(void **state) {
    save_sample("whole.png");
    size_t size;
    unsigned char *bytes = read_file("whole.png", &size);
    assert_true(neo_texture_is_loaded(neo_texture_decode(bytes, size)));
    for (size_t length = 8; length < size - 4; length++) {
        assert_false(neo_texture_is_loaded(neo_texture_decode(bytes, length)));
        assert_complaint(NEO_ERROR_FORMAT, "is a damaged PNG: it is cut short");
    }
    bytes[size - 30] ^= 1;
    assert_false(neo_texture_is_loaded(neo_texture_decode(bytes, size)));
    assert_complaint(NEO_ERROR_FORMAT, "a checksum is wrong");
    free(bytes);
}

static void the_filter_follows_the_game_unless_it_is_set(void **state) {
    assert_int_equal(neo_texture_filter(plain_texture(1, 1, NEO_RED)), NEO_FILTER_LINEAR);
    start_game((neo_game_desc){.pixel_art = true});
    neo_texture texture = neo_texture_create(2, 1, (neo_color[]){NEO_RED, NEO_BLUE});
    assert_int_equal(neo_texture_filter(texture), NEO_FILTER_NEAREST);
    neo_sprite_add(spawn("wide", 32, 32), texture)->size = neo_v2(64, 64);
    capture();
    assert_int_equal(count_pixels(NEO_RED), 32 * 64);
    neo_texture_set_filter(texture, NEO_FILTER_LINEAR);
    capture();
    assert_in_range(pixel_at(32, 32).r, 110, 140);
    assert_pixel(0, 0, NEO_RED);
    assert_pixel(63, 63, NEO_BLUE);
}

static void freed_atlas_space_is_reused_without_harm_to_neighbours(void **state) {
    enum { LIVE = 64 };
    neo_random random = neo_random_from_seed(9);
    neo_sprite *sprites[LIVE];
    neo_color colors[LIVE];
    for (int i = 0; i < LIVE; i++) {
        sprites[i] = neo_sprite_add(spawn(NULL, (float)(i % 8 * 8 + 4), (float)(i - i % 8 + 4)), NEO_NULL(neo_texture));
        sprites[i]->size = neo_v2(8, 8);
    }
    for (int round = 0; round < 30; round++) {
        for (int i = 0; i < LIVE; i++) {
            if (round > 0 && neo_random_chance(&random, 0.5f))
                continue;
            if (round > 0)
                neo_texture_destroy(sprites[i]->texture);
            colors[i] = neo_color_from_hex(neo_random_bits(&random));
            sprites[i]->texture =
                plain_texture(neo_random_int(&random, 2, 200), neo_random_int(&random, 2, 200), colors[i]);
        }
        capture();
        for (int i = 0; i < LIVE; i++)
            assert_area(i % 8 * 8, i - i % 8, 8, 8, colors[i]);
        assert_in_range(neo_game_stats().atlas_pages, 1, 2);
    }
}

static void a_font_is_cached_by_path_and_size(void **state) {
    neo_font font = neo_font_load(dejavu_sans(), 16);
    assert_true(neo_font_equals(font, neo_font_load(dejavu_sans(), 16)));
    assert_false(neo_font_equals(font, neo_font_load(dejavu_sans(), 17)));
    neo_text_add(spawn("text", 32, 32), font, "gone");
    neo_game_draw();
    assert_int_equal(neo_game_stats().quads, 4);
    neo_font_destroy(font);
    assert_false(neo_font_is_loaded(font));
    neo_game_draw();
    assert_int_equal(neo_game_stats().quads, 0);
    neo_font_destroy(neo_font_default());
    assert_true(neo_font_is_loaded(neo_font_default()));
}

static void a_missing_or_damaged_font_is_refused_with_the_cause(void **state) {
    assert_true(neo_font_is_null(neo_font_load("nowhere.ttf", 16)));
    assert_complaint(NEO_ERROR_NOT_FOUND, "nowhere.ttf");
    assert_true(neo_font_is_null(neo_font_load(dejavu_sans(), 0)));
    assert_complaint(NEO_ERROR_ARGUMENT, "the size 0");
    size_t size;
    unsigned char *bytes = read_file(dejavu_sans(), &size);
    const size_t lengths[] = {3, 100, size / 2, size - 2000};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        write_file("cut.ttf", bytes, lengths[i]);
        assert_true(neo_font_is_null(neo_font_load("cut.ttf", 16)));
        assert_complaint(NEO_ERROR_FORMAT, "cut.ttf\" is");
    }
    free(bytes);
}

static void a_cmyk_jpeg_is_refused(void **state) {
    static const unsigned char start[] = {0xFF, 0xD8, 0xFF, 0xC0, 0, 8, 8, 0, 4, 0, 4, 4, 0xFF, 0xDA, 0, 2, 0xFF, 0xD9};
    assert_false(neo_texture_is_loaded(neo_texture_decode(start, sizeof start)));
    assert_complaint(NEO_ERROR_FORMAT, "is a CMYK JPEG; save it as RGB");
}

static void a_bmp_loads_either_way_up_and_is_refused_when_cut_short(void **state) {
    /* 1 x 2 pixels of 24 bits, each row padded to four bytes: blue, and then red. */
    unsigned char file[62] = {
        'B', 'M', 62, [10] = 54, [14] = 40, [18] = 1, [22] = 2, [26] = 1, [28] = 24, [54] = 255, [60] = 255};
    assert_true(neo_color_equals(neo_texture_pixel(neo_texture_decode(file, sizeof file), 0, 0), NEO_RED));
    memcpy(file + 22, (unsigned char[]){0xFE, 0xFF, 0xFF, 0xFF}, 4); /* a height of -2: the top row comes first */
    assert_true(neo_color_equals(neo_texture_pixel(neo_texture_decode(file, sizeof file), 0, 0), NEO_BLUE));
    assert_false(neo_texture_is_loaded(neo_texture_decode(file, 57)));
    assert_complaint(NEO_ERROR_FORMAT, "BMP");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_texture_is_cached_by_its_normalised_path),
        PIXEL_TEST(a_missing_image_names_its_full_path_and_shows_a_checkerboard),
        GAME_TEST(what_is_not_an_image_is_refused_with_the_cause),
        GAME_TEST(a_png_that_is_cut_or_has_a_wrong_byte_is_refused),
        PIXEL_TEST(the_filter_follows_the_game_unless_it_is_set),
        PIXEL_TEST(freed_atlas_space_is_reused_without_harm_to_neighbours),
        GAME_TEST(a_font_is_cached_by_path_and_size),
        GAME_TEST(a_missing_or_damaged_font_is_refused_with_the_cause),
        GAME_TEST(a_cmyk_jpeg_is_refused),
        GAME_TEST(a_bmp_loads_either_way_up_and_is_refused_when_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
