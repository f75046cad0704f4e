/* A frame from the middle of a game's playthrough, against its reference picture, and proof that the game's
 * draws leave its simulation alone. This file is built once for each game, with the game's name, header, desc and
 * folder, and the tick to stop at, as definitions. */
#include "compare.h"
#include "simulation.h"

#include GAME_HEADER

static void start_playthrough(void) {
    neo_game_desc desc = GAME_DESC();
    desc.asset_root = GAME_FOLDER "/assets";
    desc.replay = GAME_FOLDER "/playthrough.replay";
    desc.window_width = desc.window_height = 0;
    start_game(desc);
}

static void the_middle_of_the_playthrough(void **state) {
    start_playthrough();
    tick(GAME_TICK);
    assert_true(neo_game_frame(0)); /* false if the replay has ended or diverged */
    assert_picture(GAME_NAME);
}

static void no_draw_writes_the_simulation(void **state) {
    enum { DRAWS = 25 };
    start_playthrough();
    for (int draw = 0; draw < DRAWS; draw++) {
        neo_debug_set_overlay(draw % 2);
        assert_simulation_untouched(neo_game_draw());
        tick(GAME_TICK / DRAWS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {PIXEL_TEST(the_middle_of_the_playthrough),
                                       GAME_TEST(no_draw_writes_the_simulation)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
