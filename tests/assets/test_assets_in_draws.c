/* Assets in a draw: using them writes nothing in the simulation, and one can be destroyed while the batch needs it. */
#include "simulation.h"

static neo_texture texture;
static neo_font font;
static neo_animation animation;
static int most_pages;

static void use_everything(void *user) {
    neo_draw_texture(neo_texture_silhouette(texture), neo_v2(8, 8), NEO_WHITE, NULL);
    neo_draw_text(neo_v2(0, 16), NEO_RED, &(neo_draw_text_desc){.font = font}, "AVATAR");
    neo_draw_text(neo_v2(0, 32), NEO_RED, &(neo_draw_text_desc){.font = neo_font_builtin(3)}, "big");
    assert_true(neo_font_measure_wrapped(font, "To be measured", 30).y > neo_font_line_height(font));
    assert_true(colors_match(neo_texture_pixel(texture, 0, 0), NEO_RED));
    assert_int_equal(neo_animation_frame_count(animation), 4);
    assert_string_equal(neo_asset_read("note.txt", NULL), "note");
}

static void start_with_assets(void) {
    write_file("note.txt", "note", 4);
    start_game((neo_game_desc){.on_draw_ui = use_everything});
    texture = plain_texture(8, 8, NEO_RED);
    font = neo_font_load(dejavu_sans(), 12);
    animation = neo_animation_from_grid(&(neo_animation_grid){.cell_width = 4, .cell_height = 4, .texture = texture});
    tick(1);
}

static void drawing_and_asking_write_nothing_in_the_simulation(void **state) {
    start_with_assets();
    assert_simulation_untouched(capture());
    assert_true(count_pixels(NEO_WHITE) >= 64);
}

static void later_handles_do_not_depend_on_what_was_drawn(void **state) {
    uint32_t slots[2][2];
    for (int draws = 0; draws < 2; draws++) {
        start_with_assets();
        if (draws)
            capture();
        slots[draws][0] = plain_texture(1, 1, NEO_RED).index;
        slots[draws][1] = neo_font_load(dejavu_sans(), 13).index;
    }
    assert_memory_equal(slots[0], slots[1], sizeof slots[0]);
}

static void a_destroyed_silhouette_has_its_next_handle_before_any_draw(void **state) {
    uint32_t slots[2];
    for (int draws = 0; draws < 2; draws++) {
        start_with_assets();
        neo_texture silhouette = neo_texture_silhouette(texture);
        neo_texture_destroy(silhouette);
        if (draws)
            capture();
        assert_false(neo_texture_is_loaded(silhouette));
        slots[draws] = plain_texture(1, 1, NEO_RED).index;
    }
    assert_int_equal(slots[0], slots[1]);
}

/* Draws 16 stripes of 4 pixels, each from a texture that is destroyed at once. `user` is the side of the textures. */
static void draw_short_lived_textures(void *user) {
    int side = *(int *)user;
    for (int i = 0; i < 16; i++) {
        neo_texture stripe = plain_texture(side, side, i % 2 ? NEO_BLUE : NEO_RED);
        neo_draw_texture(stripe, neo_v2(4.0f * (float)i, 0), NEO_WHITE, NULL);
        neo_texture_destroy(stripe);
        int pages = neo_game_stats().atlas_pages;
        most_pages = pages > most_pages ? pages : most_pages;
    }
}

static void a_texture_that_is_destroyed_in_a_draw_is_still_drawn(void **state) {
    static int sides[] = {64, 512, 600}; /* all on one page, more than a page holds, and a page each */
    for (int i = 0; i < COUNT_OF(sides); i++) {
        start_game((neo_game_desc){.on_draw_ui = draw_short_lived_textures, .user = &sides[i], .pixel_art = true});
        most_pages = 0;
        capture();
        for (int stripe = 0; stripe < 16; stripe++)
            assert_area(4.0f * (float)stripe, 0, 4, 64, stripe % 2 ? NEO_BLUE : NEO_RED);
        assert_in_range(most_pages, 1, 2);
        assert_int_equal(neo_game_stats().atlas_pages, sides[i] <= 512);
        tick(1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(drawing_and_asking_write_nothing_in_the_simulation),
        GAME_TEST(later_handles_do_not_depend_on_what_was_drawn),
        GAME_TEST(a_destroyed_silhouette_has_its_next_handle_before_any_draw),
        PIXEL_TEST(a_texture_that_is_destroyed_in_a_draw_is_still_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
