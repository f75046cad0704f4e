/* A recorded game plays again exactly, whatever goes on around the replay. */
#include "devices.h"

#include <neo/sdl.h>

enum { FRAMES = 150 };

static const neo_button buttons[] = {NEO_KEY_A,          NEO_KEY_END,   (neo_button)135,      NEO_MOUSE_LEFT,
                                     NEO_MOUSE_WHEEL_UP, NEO_PAD_SOUTH, NEO_PAD_LEFT_TRIGGER, NEO_PAD_LEFT_STICK_UP};

static uint32_t digest; /* a hash of all that the game has read */
static neo_object witness;
static uint64_t goes_astray_at, quits_at;

static void fold(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    digest = (digest ^ bits ^ digest >> 15) * 16777619U + 1;
}

static void fold_vector(neo_vec2 vector) {
    fold(vector.x);
    fold(vector.y);
}

static void fold_player(int player) {
    fold(neo_pad_is_connected(player));
    fold_vector(neo_pad_stick(player, NEO_STICK_LEFT));
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        fold(neo_pad_value(player, buttons[i]));
        fold((float)(neo_pad_is_pressed(player, buttons[i]) + 2 * neo_pad_is_released(player, buttons[i]) +
                     4 * neo_input_is_repeated(buttons[i])));
    }
}

static void resize_by_chance(void) {
    int width = neo_random_int(NULL, 20, 90);
    assert_true(neo_window_set_size(width, neo_random_int(NULL, 20, 90)));
    fold_vector(neo_window_size());
}

static void load(void *user) {
    digest = 0;
    world = neo_world_create("level", NULL, NULL);
    neo_world_load(world);
    witness = NEO_NULL(neo_object);
    fold_vector(neo_window_size());
    resize_by_chance();
}

static void update(float dt, void *user) {
    fold(dt);
    fold(neo_input_has_focus());
    fold_vector(neo_screen_size());
    fold_vector(neo_input_mouse_position());
    fold_vector(neo_input_mouse_delta());
    fold_vector(neo_input_wheel());
    for (const char *at = neo_input_text(); *at; at++)
        fold(*at);
    for (int player = NEO_ANY_PLAYER; player < 3; player++)
        fold_player(player);
    while (neo_random_chance(NULL, 0.1f))
        resize_by_chance();
    if (neo_random_chance(NULL, 0.05f))
        neo_window_set_mode((neo_window_mode)neo_random_int(NULL, 0, 2));
    if (neo_object_is_null(witness))
        witness = spawn("witness", 0, 0);
    neo_object_transform(witness)->position =
        neo_v2((float)(digest >> 16), (float)(digest & 0xFFFF) + (float)(neo_time_ticks() >= goes_astray_at));
    if (neo_time_ticks() == quits_at)
        neo_game_quit();
}

static neo_vec2 any_vector(neo_random *random, float reach) {
    float x = neo_random_float(random, -reach, reach);
    return neo_v2(x, neo_random_float(random, -reach, reach));
}

static void do_something(neo_random *random) {
    static const char *const texts[] = {"a", " ", "\"#\\", "é\n日本語日本語日本語日本語", "\xFF"};
    int player = neo_random_int(random, 0, 2);
    int number = neo_random_int(random, 20, 99);
    bool on = neo_random_chance(random, 0.5f);
    switch (neo_random_int(random, 0, 14)) {
    case 0: push_key(SDL_SCANCODE_A, on); break;
    case 1: push_repeat(SDL_SCANCODE_A); break;
    case 2: push_focus(on); break;
    case 3: push_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = number, .y = player}}); break;
    case 4: neo_input_send_mouse(any_vector(random, 100)); break;
    case 5: neo_input_send_wheel(any_vector(random, 2)); break;
    case 6: neo_input_send_text(texts[number % COUNT_OF(texts)]); break;
    case 7: neo_pad_send_connected(player, on); break;
    case 8: neo_pad_send_stick(player, NEO_STICK_LEFT, any_vector(random, 1)); break;
    case 9: SDL_SetWindowSize(neo_sdl_window(), number, 30 + player); break;
    default: neo_pad_send_button(player, buttons[number % COUNT_OF(buttons)], on); break;
    }
}

/* Plays a game with random input, and returns whether it would go on. */
static bool play_wildly(uint64_t seed, int frames, bool host_resizes) {
    neo_random random = neo_random_from_seed(seed);
    for (int frame = 0; frame < frames; frame++) {
        for (int i = neo_random_int(&random, 0, 6); i > 0; i--)
            do_something(&random);
        if (host_resizes && frame % 10 == 5)
            neo_window_set_size(40 + frame % 30, 50);
        /* A step that is exactly the fixed one has no line of its own. */
        if (!neo_game_frame(frame < 3 ? STEP : neo_random_float(&random, 0, 3) * STEP))
            return false;
    }
    return true;
}

static void start(neo_game_desc desc) {
    desc.on_load = load;
    desc.on_update = update;
    goes_astray_at = quits_at = UINT64_MAX;
    start_game(desc);
}

static int run(const char *path) {
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){.replay = path, .on_load = load, .on_update = update});
    return neo_game_run(&desc);
}

static void record(void) {
    start((neo_game_desc){.record = "game.replay", .seed = 77});
    play_wildly(1, FRAMES, false);
}

static void random_games_replay_amid_other_live_input(void **state) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        neo_game_desc desc = {.record = "game.replay",
                              .seed = UINT64_MAX - seed,
                              .variable_step = seed % 2,
                              .scale_mode = (neo_scale_mode)(seed % 3)};
        start(desc);
        assert_false(neo_game_is_replaying());
        assert_true(play_wildly(seed, FRAMES, seed >= 6));
        uint32_t recorded = digest;
        uint64_t ticks = neo_time_ticks();
        desc.replay = desc.record;
        desc.record = NULL;
        desc.seed = 5;
        desc.window_width = 33;
        start(desc);
        assert_true(neo_game_is_replaying());
        assert_true(neo_game_frame(STEP / 3));
        assert_false(play_wildly(seed + 100, 10 * FRAMES, false));
        assert_int_equal(neo_error_last(), NEO_OK);
        assert_int_equal(neo_time_ticks(), ticks);
        assert_int_equal(digest, recorded);
    }
}

static void the_game_sees_a_recorded_size_that_the_window_cannot_have(void **state) {
    const char *text = "neo-replay 1\nwindow 40 30\n0 resized 200 100 400 200\n2 end\n";
    write_file("large.replay", text, strlen(text));
    start((neo_game_desc){.replay = "large.replay"});
    assert_vec2(neo_window_size(), 400, 200);
    assert_vec2(neo_screen_size(), 200, 100);
}

static void recording_a_replay_gives_the_same_file(void **state) {
    record();
    start((neo_game_desc){.replay = "game.replay", .record = "again.replay"});
    while (neo_game_frame(STEP)) {
    }
    stop_game();
    size_t size;
    char *first = (char *)read_file("game.replay", &size);
    char *second = (char *)read_file("again.replay", &size);
    assert_string_equal(first, second);
    free(first);
    free(second);
}

static void a_divergence_names_its_first_tick_and_fails_the_run(void **state) {
    record();
    assert_int_equal(run("game.replay"), 0);
    const uint64_t ticks[] = {0, 37};
    const char *const messages[] = {"game.replay diverged at tick 0:", "game.replay diverged at tick 37:"};
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        goes_astray_at = ticks[i];
        assert_int_equal(run("game.replay"), 1);
        assert_complaint(NEO_ERROR_STATE, messages[i]);
    }
}

static void quitting_is_a_divergence_unless_the_recorded_game_quit_then(void **state) {
    start((neo_game_desc){.record = "game.replay"});
    quits_at = 20;
    assert_false(play_wildly(1, FRAMES, false));
    assert_int_equal(run("game.replay"), 0);
    quits_at = 19;
    assert_int_equal(run("game.replay"), 1);
    assert_complaint(NEO_ERROR_STATE, "diverged at tick 20: the game quit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(random_games_replay_amid_other_live_input),
        PIXEL_TEST(the_game_sees_a_recorded_size_that_the_window_cannot_have),
        GAME_TEST(recording_a_replay_gives_the_same_file),
        GAME_TEST(a_divergence_names_its_first_tick_and_fails_the_run),
        GAME_TEST(quitting_is_a_divergence_unless_the_recorded_game_quit_then),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
