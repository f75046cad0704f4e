/* The replay reader: recordings as a person writes them, and damaged ones. */
#include "devices.h"

#include <neo/sdl.h>

static void watch(float dt, void *user) {
    int now = (int)neo_time_ticks();
    if (neo_input_is_pressed(NEO_KEY_RIGHT) || neo_input_is_released(NEO_KEY_RIGHT))
        trace("%d:%s", now, neo_input_is_down(NEO_KEY_RIGHT) ? "down" : "up");
    if (now == 89 || now == 90 || now >= 99)
        trace("%d:%g,%g", now, (double)neo_input_mouse_position().x, (double)neo_input_mouse_position().y);
}

static void note_seed(void *user) { trace("seed=%d", (int)neo_game_seed()); }

static int run_file(const char *path) {
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){.replay = path, .on_load = note_seed, .on_update = watch});
    return neo_game_run(&desc);
}

static int run_text(const char *text) {
    write_file("typed.replay", text, strlen(text));
    return run_file("typed.replay");
}

static void every_way_of_typing_it_means_the_same(void **state) {
    static const char *const texts[] = {
        "neo-replay 1\nseed 7\n12 down right\n80 up right\n90 mouse 120 64\n100 end\n",
        "\xEF\xBB\xBFneo-replay 1\r\nseed 7\r\n12 down right\r\n80 up right\r\n90 mouse 120 64\r\n100 end",
        "neo-replay 1\rseed 7\r12 down right\r80 up right\r90 mouse 120 64\r100 end\r",
        "# a\n\nneo-replay 1 # b\n \t\nseed 7\n 12\tdown  right#c\n80 up right \n90 mouse 120 64\n100 end\n# d",
        "NEO-REPLAY 1\nSEED 007\n012 DOWN Right\n080 Up RIGHT\n090 MOUSE +120.0 6.4E1\n100 END\n\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(run_text(texts[i]), 0);
        assert_trace("seed=7 12:down 80:up 89:0,0 90:120,64 99:120,64");
    }
}

static void without_a_seed_or_an_end_it_has_seed_one_and_ends_after_its_last_line(void **state) {
    assert_int_equal(run_text("neo-replay 1\n3 down right\n89 mouse 1 2"), 0);
    assert_trace("seed=1 3:down 89:1,2");
}

static void only_the_game_resizes_the_window_of_a_typed_recording(void **state) {
    const char *const texts[] = {"neo-replay 1\n9 end\n", "neo-replay 1\nwindow 64 64\n9 end\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        write_file("typed.replay", texts[i], strlen(texts[i]));
        start_game((neo_game_desc){.replay = "typed.replay"});
        SDL_SetWindowSize(neo_sdl_window(), 20, 20);
        neo_game_frame(STEP);
        assert_vec2(neo_screen_size(), 64, 64);
        assert_true(neo_window_set_size(50, 40));
        assert_vec2(neo_screen_size(), 50, 40);
    }
}

#define START "neo-replay 1\r\n\n# comment\n"

static void each_kind_of_damage_is_refused_with_its_line(void **state) {
    static const char *const cases[][2] = {
        {"\n\n", "line 3: it must start with \"neo-replay 2\""},
        {"12 down right\n", "line 1: it must start with"},
        {"neo-replay 3\n", "line 1: version 3 needs a newer libneo"},
        {"neo-replay 2\nrelease v2\n", "line 2: a release is a number"},
        {START "seed\n", "line 4: the seed is missing"},
        {START "seed 18446744073709551616\n", "line 4: the seed must be"},
        {START "seed 1\nseed 1\n", "line 5: \"seed\" comes once"},
        {START "0 blur\nwindow 9 9\n", "line 5: \"window\" comes once, before the first tick"},
        {START "window 0 9\n", "line 4: the width must be"},
        {START "1 window 9 16385\n", "line 4: the height must be"},
        {START "1 resized 9 9 18\n", "line 4: the height is missing"},
        {START "down right\n", "line 4: the tick must be"},
        {START "-1 down right\n", "line 4: the tick must be"},
        {START "1.5 down right\n", "line 4: the tick must be"},
        {START "1000000000001 end\n", "line 4: the tick must be"},
        {START "5 blur\n4 focus\n", "line 5: tick 4 comes after tick 5"},
        {START "5\n", "line 4: what happens is missing"},
        {START "5 press a\n", "line 4: \"press\" is not something that happens"},
        {START "5 down\n", "line 4: the button is missing"},
        {START "5 down rihgt", "line 4: \"rihgt\" is not a button"},
        {START "5 down a 1\n", "line 4: \"1\" is one word too many"},
        {START "5 down pad_south 256\n", "line 4: the player must be"},
        {START "5 plug -1\n", "line 4: the player must be"},
        {START "5 repeat mouse_left\n", "line 4: only a key repeats"},
        {START "5 mouse 1\n", "line 4: y is missing"},
        {START "5 mouse 1,5 2\n", "line 4: x must be a number"},
        {START "5 mouse nan 2\n", "line 4: x must be a number"},
        {START "5 wheel 0 1e39\n", "line 4: y must be a number"},
        {START "5 wheel 0 1e\n", "line 4: y must be a number"},
        {START "5 axis left 1\n", "line 4: \"left\" is not an axis"},
        {START "5 axis left_x 1.01\n", "line 4: the axis's value must be a number from -1 to 1"},
        {START "5 step -0.1\n", "line 4: the step must be"},
        {START "5 text \"a\n", "line 4: a closing quote is missing"},
        {START "5 text two words\n", "line 4: \"words\" is one word too many"},
        {START "5 hash 0 00000000\n", "line 4: the hash's version must be"},
        {START "5 hash 1 0000000g\n", "line 4: a hash has 8 hexadecimal digits"},
        {START "5 hash 1 00000000\n6 hash 1 0000\n", "line 5: a hash has 8"},
        {START "5 hash 1 00000000\n6 end\n7 blur", "line 6: nothing may follow the end"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(run_text(cases[i][0]), 1);
        assert_non_null(strstr(neo_error_message(), "typed.replay"));
        assert_complaint(NEO_ERROR_FORMAT, cases[i][1]);
        assert_trace("");
    }
}

static void a_file_that_is_no_recording_is_refused(void **state) {
    assert_int_equal(run_file("absent.replay"), 1);
    assert_complaint(NEO_ERROR_NOT_FOUND, "absent.replay");
    assert_int_equal(run_file("."), 1);
    assert_complaint(NEO_ERROR_IO, "a folder");
    assert_int_equal(run_text(""), 1);
    assert_complaint(NEO_ERROR_FORMAT, "is empty");
    write_file("wide.replay", "\xFF\xFEn\0e\0o\0", 8);
    assert_int_equal(run_file("wide.replay"), 1);
    assert_complaint(NEO_ERROR_FORMAT, "must be UTF-8");
    assert_int_equal(truncate("wide.replay", (128 << 20) + 1), 0);
    assert_int_equal(run_file("wide.replay"), 1);
    assert_complaint(NEO_ERROR_LIMIT, "wide.replay");
    assert_int_equal(remove("wide.replay"), 0);
}

static void any_allocation_may_be_refused_while_it_opens(void **state) {
    const char *text = START "0 hash 1 00000000\n1 text \"a text that is too long to be only one event\"";
    write_file("typed.replay", text, strlen(text));
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){.replay = "typed.replay", .record = "copy.replay"});
    for (long request = 1;; request++) {
        memory.refuse_from = memory.refuse_to = request;
        if (neo_game_init(&desc))
            break;
        assert_complaint(NEO_ERROR_MEMORY, "neo_game_init");
        stop_game();
    }
    assert_true(memory.refuse_from > 3 && memory.requests < memory.refuse_from);
}

static void a_divergence_says_when_another_release_made_the_recording(void **state) {
    static const char *const starts[][2] = {{"neo-replay 1", "An earlier release of libneo made it (1.0.0;"},
                                            {"neo-replay 2\nrelease 1.10", "To renew it, delete its hash lines"},
                                            {"neo-replay 2\nrelease 10.0.0", "A later release"}};
    char text[128];
    for (int i = 0; i < COUNT_OF(starts); i++) {
        write_file("old.replay", text, (size_t)snprintf(text, sizeof text, "%s\n0 hash 1 00000000\n", starts[i][0]));
        start_game((neo_game_desc){.replay = "old.replay"});
        tick(1);
        assert_complaint(NEO_ERROR_STATE, starts[i][1]);
    }
    start_game((neo_game_desc){.record = "own.replay"});
    neo_input_send_mouse(neo_v2(1, 1));
    neo_input_send_mouse_leave();
    tick(2);
    start_game((neo_game_desc){.replay = "own.replay"});
    tick(1);
    assert_false(neo_input_has_mouse());
    spawn("stranger", 0, 0);
    tick(1);
    assert_null(strstr(neo_error_message(), "release"));
    assert_complaint(NEO_ERROR_STATE, "diverged at tick 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_way_of_typing_it_means_the_same),
        GAME_TEST(without_a_seed_or_an_end_it_has_seed_one_and_ends_after_its_last_line),
        GAME_TEST(only_the_game_resizes_the_window_of_a_typed_recording),
        GAME_TEST(each_kind_of_damage_is_refused_with_its_line),
        GAME_TEST(a_file_that_is_no_recording_is_refused),
        GAME_TEST(any_allocation_may_be_refused_while_it_opens),
        GAME_TEST(a_divergence_says_when_another_release_made_the_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
