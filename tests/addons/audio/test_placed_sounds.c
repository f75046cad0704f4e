/* Sounds in the world, and which sound gives way. The screen is 64 wide, so by default a sound is at full volume within
 * 16 and silent from 96. */
#include "listening.h"

#define assert_glides_to(left, right)   \
    do {                                \
        play_for(0.05);                 \
        assert_settles_at(left, right); \
    } while (0)

static void a_placed_sound_is_heard_from_the_centre_of_the_screen(void **state) {
    neo_voice voice = neo_sound_play_at(level(0.5f), 1, neo_v2(32, 40), LOOP);
    assert_settles_at(0.5, 0.5);
    neo_voice_set_position(voice, neo_v2(48, 32));
    assert_glides_to(0.5 * 0.6, 0.5);
    neo_voice_set_position(voice, neo_v2(32 - 56, 32));
    assert_glides_to(0.125, 0.125 * 0.2);
    neo_voice_set_position(voice, neo_v2(32, 32 + 96));
    assert_glides_to(0, 0);
    neo_voice_set_position(voice, neo_v2(NAN, 0));
    assert_complaint(NEO_ERROR_ARGUMENT, "the position");
}

static void it_follows_the_cameras_place_zoom_and_rotation(void **state) {
    neo_camera *camera = neo_camera_add(spawn("camera", 1000, 0));
    neo_sound_play_at(level(0.5f), 1, neo_v2(1000, 112), LOOP);
    assert_settles_at(0, 0);
    neo_camera_set_zoom(camera, 0.5f);
    assert_glides_to(0.125, 0.125);
    camera->base.transform->rotation = NEO_PI / 2;
    assert_glides_to(0.125 * 0.2, 0.125);
}

static void a_listener_takes_the_cameras_place_until_it_is_destroyed(void **state) {
    neo_object hero = spawn("hero", 500, 500);
    neo_audio_set_listener(hero);
    neo_sound_play_at(level(0.5f), 1, neo_v2(500, 700),
                      &(neo_sound_desc){.loop = true, .min_distance = 100, .max_distance = 300});
    assert_settles_at(0.125, 0.125);
    neo_object_destroy(hero);
    assert_glides_to(0, 0);
    neo_audio_set_listener(hero);
    assert_complaint(NEO_ERROR_STALE, "neo_audio_set_listener");
}

static void a_sound_moves_with_its_object_and_only_a_loop_ends_with_it(void **state) {
    neo_object bee = spawn("bee", 32, 32);
    neo_voice buzz = neo_sound_play_from(level(0.25f), 1, bee, LOOP);
    neo_voice squeak = neo_sound_play_from(steady_sound(0.5f, RATE, RATE), 1, bee, NULL);
    assert_settles_at(0.75, 0.75);
    neo_object_transform(bee)->position.x = 16;
    assert_glides_to(0.75, 0.75 * 0.6);
    neo_object_destroy(bee);
    play_for(0.1);
    assert_true(!neo_voice_is_playing(buzz) && neo_voice_is_playing(squeak));
    assert_settles_at(0.5, 0.5 * 0.6);
}

static void sounds_out_of_earshot_take_no_voice_and_are_heard_when_they_are_reached(void **state) {
    neo_sound sound = level(0.25f);
    neo_audio_set_voice_count(2);
    neo_voice near_by = neo_sound_play(sound, 0, LOOP);
    neo_voice torches[100];
    for (int i = 0; i < COUNT_OF(torches); i++)
        torches[i] = neo_sound_play_at(sound, 1, neo_v2(1000 * (float)(i + 1), 0), LOOP);
    neo_voice second = neo_sound_play(sound, 0, LOOP);
    assert_true(neo_voice_is_playing(near_by) && neo_voice_is_playing(second) && neo_voice_is_playing(torches[0]));
    assert_settles_at(0, 0);
    neo_audio_set_listener(spawn("hero", 70000, 0));
    assert_glides_to(0.25, 0.25);
}

static void placed_loops_are_never_stolen_and_the_loudest_are_heard(void **state) {
    neo_sound crackle = level(0.125f);
    neo_audio_set_voice_count(2);
    neo_voice torches[5];
    for (int i = 0; i < COUNT_OF(torches); i++)
        torches[i] = neo_sound_play_at(crackle, 1, neo_v2(32, i == 2 ? 32 : 32 + 56), LOOP);
    for (int i = 0; i < 3; i++)
        neo_sound_play(level(0), 1, LOOP);
    assert_glides_to(0.125 * 1.25, 0.125 * 1.25);
    for (int i = 0; i < COUNT_OF(torches); i++)
        assert_true(neo_voice_is_playing(torches[i]));
    neo_audio_set_voice_count(32);
    neo_object lamp = spawn("lamp", 32, 32);
    for (int i = 0; i < 5; i++)
        neo_sound_play_from(crackle, 1, lamp, &(neo_sound_desc){.loop = true, .max_copies = 3});
    assert_glides_to(0.375, 0.375);
    neo_object_set_active(lamp, false);
    assert_glides_to(0, 0);
    neo_object_set_active(lamp, true);
    assert_glides_to(0.375, 0.375);
}

static void a_sound_steals_the_lowest_priority_and_never_a_higher_one(void **state) {
    neo_sound sound = tone(100);
    neo_audio_set_voice_count(2);
    neo_voice speech = neo_sound_play(sound, 1, &(neo_sound_desc){.priority = 5});
    neo_voice wind = neo_sound_play(sound, 1, LOOP);
    assert_true(neo_voice_is_null(neo_sound_play(sound, 1, &(neo_sound_desc){.priority = -1})));
    neo_voice alarm = neo_sound_play(sound, 1, &(neo_sound_desc){.priority = 5});
    assert_true(neo_voice_is_playing(speech) && !neo_voice_is_playing(wind));
    assert_true(neo_voice_is_null(neo_sound_play(sound, 1, NULL)));
    neo_sound_play(sound, 1, &(neo_sound_desc){.priority = 5});
    assert_true(!neo_voice_is_playing(speech) && neo_voice_is_playing(alarm));
}

static void a_cap_on_copies_steals_only_from_the_same_sound(void **state) {
    neo_voice other = neo_sound_play(level(0.5f), 1, LOOP);
    neo_sound coin = level(0.125f);
    neo_voice coins[5];
    for (int i = 0; i < COUNT_OF(coins); i++)
        coins[i] = neo_sound_play(coin, 1, &(neo_sound_desc){.loop = true, .max_copies = 3});
    for (int i = 0; i < COUNT_OF(coins); i++)
        assert_int_equal(neo_voice_is_playing(coins[i]), i >= 2);
    assert_true(neo_voice_is_playing(other));
    assert_settles_at(0.875, 0.875);
}

static void pitch_variation_is_heard_stays_in_range_and_leaves_the_games_random_numbers_alone(void **state) {
    uint32_t expected = neo_random_bits(NULL);
    start_game((neo_game_desc){0});
    neo_sound sound = tone(1000);
    double lowest = 2;
    double highest = 0;
    for (int i = 0; i < 60; i++) {
        neo_voice voice = neo_sound_play(sound, 1, &(neo_sound_desc){.pitch = 0.5f, .pitch_variation = 0.25f});
        listen_for(1000);
        tick(1);
        double pitch = neo_voice_time(voice) / STEP;
        assert_true(fit_tone(LEFT, 1000 * pitch, 0, 1000).noise < -70);
        lowest = fmin(lowest, pitch);
        highest = fmax(highest, pitch);
        neo_voice_stop(voice, 0);
    }
    assert_true(lowest >= 0.4 && lowest < 0.42 && highest > 0.6 && highest <= 0.625);
    assert_int_equal(neo_random_bits(NULL), expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HEARD_TEST(a_placed_sound_is_heard_from_the_centre_of_the_screen),
        HEARD_TEST(it_follows_the_cameras_place_zoom_and_rotation),
        HEARD_TEST(a_listener_takes_the_cameras_place_until_it_is_destroyed),
        HEARD_TEST(a_sound_moves_with_its_object_and_only_a_loop_ends_with_it),
        HEARD_TEST(sounds_out_of_earshot_take_no_voice_and_are_heard_when_they_are_reached),
        HEARD_TEST(placed_loops_are_never_stolen_and_the_loudest_are_heard),
        HEARD_TEST(a_sound_steals_the_lowest_priority_and_never_a_higher_one),
        HEARD_TEST(a_cap_on_copies_steals_only_from_the_same_sound),
        HEARD_TEST(pitch_variation_is_heard_stays_in_range_and_leaves_the_games_random_numbers_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
