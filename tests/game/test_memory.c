#include "busy_scene.h"

static void a_steady_tick_and_draw_allocate_nothing(void **state) {
    start_game((neo_game_desc){.on_update = count_ticks, .interpolate = true});
    build_busy_scene();
#ifndef NDEBUG
    /* Here removed components are not used again until a megabyte of their type has gone. */
    for (int bullet = 0; bullet < 30000; bullet++)
        fire_bullet(NEO_NULL(neo_timer), NEO_NULL(neo_object), NULL);
#endif
    for (int frame = 0; frame < 200; frame++)
        neo_game_frame(STEP);
    long requests = memory.requests;
    for (int frame = 0; frame < 400; frame++)
        neo_game_frame(STEP * 0.7);
    assert_int_equal(memory.requests, requests);
    assert_true(NEO_FIND(world, shuttle)->contacts > 10);
    assert_true(neo_emitter_count(NEO_FIND(world, neo_emitter)) > 100);
    assert_true(neo_animator_is_playing(NEO_FIND(world, neo_animator)));
}

static void an_object_with_a_sprite_and_a_collider_takes_at_most_672_bytes(void **state) {
    neo_texture texture = plain_texture(2, 2, NEO_RED);
    size_t before = memory.bytes;
    for (int count = 1; count <= 40000; count++) {
        neo_object object =
            spawn("thing", (float)(count % 200) * 32, (float)(count - count % 200) * 0.16f + (float)(count % 32));
        neo_sprite_add(object, texture);
        neo_collider_add_box(object, neo_v2(16, 16));
        if (count < 5000 || count % 500)
            continue;
        neo_game_frame(STEP);
        assert_in_range((memory.bytes - before) / (size_t)count, 300, 672);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_steady_tick_and_draw_allocate_nothing),
        GAME_TEST(an_object_with_a_sprite_and_a_collider_takes_at_most_672_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
