/* A frame from the middle of a game's playthrough, against its reference picture. This file is built once for each
 * game, with the game's name, header, desc and folder, and the tick to stop at, as definitions. */
#include "compare.h"

#include GAME_HEADER

static void the_middle_of_the_playthrough(void **state) {
    neo_game_desc desc = GAME_DESC();
    desc.asset_root = GAME_FOLDER "/assets";
    desc.replay = GAME_FOLDER "/playthrough.replay";
    desc.window_width = desc.window_height = 0;
    start_game(desc);
    tick(GAME_TICK);
    assert_true(neo_game_frame(0)); /* false if the replay has ended or diverged */
    assert_picture(GAME_NAME);
}

int main(void) {
    const struct CMUnitTest tests[] = {PIXEL_TEST(the_middle_of_the_playthrough)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
