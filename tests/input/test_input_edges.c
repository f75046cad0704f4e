/* Every press and release is seen by exactly one tick, for any kind of button and however frames fall. */
#include "devices.h"

static struct {
    int player;
    neo_button button;
    bool held;
    int made[2], seen[2]; /* releases, then presses */
} watched[] = {
    {.button = NEO_KEY_W},        {.button = NEO_MOUSE_LEFT},           {.player = 0, NEO_PAD_SOUTH},
    {.player = 2, NEO_PAD_SOUTH}, {.player = 1, NEO_PAD_RIGHT_TRIGGER}, {.player = 2, NEO_PAD_LEFT_STICK_UP}};

static void count_edges(float dt, void *user) {
    for (int i = 0; i < COUNT_OF(watched); i++) {
        watched[i].seen[0] += neo_pad_is_released(watched[i].player, watched[i].button);
        watched[i].seen[1] += neo_pad_is_pressed(watched[i].player, watched[i].button);
        assert_int_equal(neo_pad_is_down(watched[i].player, watched[i].button),
                         watched[i].seen[1] - watched[i].seen[0]);
    }
}

static void expect(int i, bool held) {
    watched[i].made[held] += watched[i].held != held;
    watched[i].held = held;
}

static void do_something(neo_random *random) {
    int which = neo_random_int(random, 0, COUNT_OF(watched) - 1);
    int kind = neo_random_int(random, 0, 9);
    if (kind == 0) {
        push_focus(false);
        neo_game_frame(0);
        for (int i = 0; i < COUNT_OF(watched); i++)
            expect(i, false);
    } else if (kind == 1) {
        neo_pad_send_connected(watched[which].player, false);
        for (int i = 0; i < COUNT_OF(watched); i++)
            if (watched[i].button >= NEO_PAD_SOUTH && watched[i].player == watched[which].player)
                expect(i, false);
    } else {
        expect(which, neo_random_chance(random, 0.5f));
        neo_pad_send_button(watched[which].player, watched[which].button, watched[which].held);
    }
}

static void no_edge_is_lost_or_doubled(void **state) {
    start_game((neo_game_desc){.width = 8, .height = 8, .on_update = count_edges});
    neo_random random = neo_random_from_seed(6);
    for (int frame = 0; frame < 1000; frame++) {
        for (int i = neo_random_int(&random, 0, 20); i > 0; i--)
            do_something(&random);
        neo_game_frame(neo_random_float(&random, 0, 3) * STEP);
    }
    tick(1000);
    for (int i = 0; i < COUNT_OF(watched); i++) {
        assert_true(watched[i].made[0] > 100);
        assert_int_equal(watched[i].seen[0], watched[i].made[0]);
        assert_int_equal(watched[i].seen[1], watched[i].made[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(no_edge_is_lost_or_doubled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
