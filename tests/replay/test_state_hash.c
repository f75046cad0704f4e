/* The state hash: the changes that make a replay diverge, and hashes of a later version. */
#include "support.h"

static int change;

static void update(float dt, void *user) {
    neo_object object = spawn("object", 0, 2);
    neo_transform *transform = neo_object_transform(object);
    float *numbers[] = {&transform->position.x, &transform->position.y, &transform->rotation, &transform->scale.x,
                        &transform->scale.y,    &transform->pivot.x,    &transform->pivot.y};
    switch (change) {
    case -2: transform->position.x = -0.0f; break;
    case -1: break;
    case 7: neo_object_set_active(object, false); break;
    case 8: neo_object_set_visible(object, false); break;
    case 9: neo_object_set_screen_space(object, true); break;
    case 10: neo_object_destroy(object); break;
    case 11: spawn("another", 0, 2); break;
    case 12: neo_random_bits(NULL); break;
    default: *numbers[change] = nextafterf(*numbers[change], 9); break;
    }
}

static void draw_by_chance(void *user) { neo_random_bits(NULL); }

static void the_least_change_to_a_transform_a_flag_or_the_random_state_diverges(void **state) {
    change = -1;
    start_game((neo_game_desc){.record = "hash.replay", .on_update = update});
    tick(3);
    for (change = -2; change <= 12; change++) {
        start_game((neo_game_desc){.replay = "hash.replay", .on_update = update, .on_draw = draw_by_chance});
        neo_game_draw();
        assert_int_equal(neo_game_frame(STEP), change < 0);
        if (change >= 0)
            assert_complaint(NEO_ERROR_STATE, "diverged at tick 0");
    }
}

static void hashes_of_a_later_version_are_skipped_with_one_warning(void **state) {
    const char *text = "neo-replay 1\n0 hash 3 00000000\n1 hash 3 00000000\n3 end\n";
    write_file("later.replay", text, strlen(text));
    start_game((neo_game_desc){.replay = "later.replay"});
    assert_true(neo_game_frame(2 * STEP));
    assert_complaint(NEO_ERROR_FORMAT, "hashes of version 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_least_change_to_a_transform_a_flag_or_the_random_state_diverges),
        GAME_TEST(hashes_of_a_later_version_are_skipped_with_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
