/* Repacking the atlas, when images are drawn in turn from several pages. */
#include "support.h"

enum { SIDE = 200, TEXTURES = 250, SPOTS = 16, DRAWS = 1024, SETTLING = 20 };

static neo_texture textures[TEXTURES];
static int first, count, stride;
static neo_rect source;

static int number_at(int draw) { return (first + draw % count * stride) % TEXTURES; }
static neo_color color_of(int number) { return neo_rgb(number, 255 - number, number * 8 % 256); }

static void draw_in_turn(void *user) {
    for (int i = 0; i < DRAWS; i++)
        neo_draw_texture(textures[number_at(i)], neo_v2((float)(i % SPOTS * 4 + 2), 2), NEO_WHITE,
                         &(neo_draw_texture_desc){.size = {4, 4}, .source = source});
}

static void show(int from, int how_many, int apart) {
    first = from;
    count = how_many;
    stride = apart;
}

static void assert_colors(void) {
    capture();
    for (int i = DRAWS - SPOTS; i < DRAWS; i++)
        assert_pixel(i % SPOTS * 4 + 2, 2, color_of(number_at(i)));
}

static void fill_pages(neo_rect part) {
    start_game((neo_game_desc){.on_draw = draw_in_turn});
    source = part;
    for (int i = 0; i < TEXTURES; i++)
        textures[i] = plain_texture(SIDE, SIDE, color_of(i));
    show(0, TEXTURES, 1);
    assert_colors();
    assert_int_equal(neo_game_stats().atlas_pages, 3);
}

static void assert_gathered(int from) {
    show(from, SPOTS, 101);
    for (int draw = 0; draw < SETTLING && (draw == 0 || neo_game_stats().draw_calls > DRAWS / 2); draw++)
        assert_colors();
    assert_in_range(neo_game_stats().draw_calls, 1, DRAWS / 4);
    assert_in_range(neo_game_stats().atlas_pages, 1, 4);
}

static void assert_each_set_is_gathered(void) {
    for (int from = 0; from < 100; from += 20) {
        assert_gathered(from);
        show(0, TEXTURES, 1);
        assert_colors();
    }
}

static void textures_drawn_in_turn_come_to_share_a_page(void **state) {
    fill_pages((neo_rect){0});
    assert_each_set_is_gathered();
}

static void cells_drawn_in_turn_come_to_share_a_page(void **state) {
    fill_pages(neo_rect_make(1, 1, SIDE - 2, SIDE - 2));
    assert_each_set_is_gathered();
}

static void what_no_page_could_hold_is_left_where_it_is(void **state) {
    fill_pages((neo_rect){0});
    show(0, TEXTURES, 101);
    assert_colors();
    int calls = neo_game_stats().draw_calls;
    assert_true(calls > DRAWS / 2);
    for (int draw = 0; draw < 10; draw++) {
        neo_game_draw();
        assert_int_equal(neo_game_stats().draw_calls, calls);
    }
}

static void textures_may_be_destroyed_while_they_are_being_repacked(void **state) {
    fill_pages((neo_rect){0});
    for (int draws = 1; draws < 8; draws++) {
        show(draws, SPOTS, 101);
        for (int draw = 0; draw < draws; draw++)
            neo_game_draw();
        for (int i = 0; i < SPOTS; i++) {
            neo_texture_destroy(textures[number_at(i)]);
            textures[number_at(i)] = plain_texture(SIDE, SIDE, color_of(number_at(i)));
        }
        assert_colors();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(textures_drawn_in_turn_come_to_share_a_page),
        PIXEL_TEST(cells_drawn_in_turn_come_to_share_a_page),
        GAME_TEST(what_no_page_could_hold_is_left_where_it_is),
        GAME_TEST(textures_may_be_destroyed_while_they_are_being_repacked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
