/* Random changes to the scene, from outside and from inside every kind of callback, checked against a model.
 *
 *     NEO_TEST_OPERATIONS=n  how many to make, at least
 *     NEO_TEST_SEED=n        the first game's seed; each later game takes the next */
#include "model/model.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

enum { DEFAULT_OPERATIONS = 300000, OPERATIONS_PER_GAME = 3000 };

static bool playing;

static uint64_t setting(const char *variable, uint64_t fallback) {
    const char *text = getenv(variable);
    if (!text)
        return fallback;
    char *end = NULL;
    uint64_t value = strtoull(text, &end, 10);
    if (*text < '0' || *text > '9' || *end)
        fail_msg("%s must be a whole number, not \"%s\"", variable, text);
    return value;
}

static void the_scene_follows_the_model(void **state) {
    uint64_t wanted = setting("NEO_TEST_OPERATIONS", DEFAULT_OPERATIONS);
    uint64_t seed = setting("NEO_TEST_SEED", 1);
    uint64_t made = 0;
    playing = true;
    while (made < wanted)
        made += (uint64_t)play_game(seed++, OPERATIONS_PER_GAME);
    playing = false;
    print_message("%llu operations\n", (unsigned long long)made);
    for (int hook = 0; wanted >= DEFAULT_OPERATIONS && hook < HOOK_KINDS; hook++)
        if (operations_in_hook[hook] == 0)
            fail_msg("no operation was made from hook kind %d", hook);
}

/* Games that reach what only one in thousands does. */
static void rare_games_follow_the_model(void **state) {
    static const uint64_t seeds[] = {
        1435,  /* a clone drops a copy whose source is gone, and the flush after it runs hooks */
        2972,  /* a move's own hook unloads the world that it was going to */
        27069, /* an object is destroyed again from an event that its teardown finishes */
    };
    playing = true;
    for (int i = 0; i < COUNT_OF(seeds); i++)
        assert_true(play_game(seeds[i], OPERATIONS_PER_GAME) >= OPERATIONS_PER_GAME);
    playing = false;
}

static int report_crash(void **state) {
    if (playing)
        report_seed();
    return 0;
}

int main(void) {
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_set_death_callback(report_seed);
#endif
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scene_follows_the_model),
        cmocka_unit_test(rare_games_follow_the_model),
    };
    return cmocka_run_group_tests(tests, NULL, report_crash);
}
