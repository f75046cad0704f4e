/* Tweens and easing curves: timing, chaining, and what ends a tween. */
#include "support.h"

typedef struct {
    neo_component base;
    float glow;
} lamp;
NEO_DEFINE(lamp);

static float value;

static void note_end(neo_tween tween, neo_object owner, void *user) {
    assert_false(neo_tween_is_alive(tween));
    trace("%s@%d", (const char *)user, (int)neo_time_ticks() + 1);
}

static void follow(int ticks) {
    for (int i = 0; i < ticks; i++) {
        tick(1);
        trace("%g", round((double)value * 1000) / 1000);
    }
}

static void every_curve_has_exact_ends_and_the_usual_shape(void **state) {
    for (int ease = NEO_EASE_LINEAR; ease <= NEO_EASE_BOUNCE_IN_OUT; ease++) {
        assert_true(neo_ease_apply((neo_ease)ease, -1) == 0 && neo_ease_apply((neo_ease)ease, 1) == 1);
        for (int step = 0; step < 10000; step++)
            assert_within(neo_ease_apply((neo_ease)ease, (float)step / 10000),
                          neo_ease_apply((neo_ease)ease, (float)(step + 1) / 10000), 0.02);
    }
    /* Each family's "in" form at a half, then its "out" at a half and its "in out" at a quarter. */
    const double halves[] = {0.29289, 0.25, 0.125, 0.0625, 0.03125, 0.03125, 0.13397, -0.0877, -0.015625, 0.234375};
    for (int family = 0; family < COUNT_OF(halves); family++) {
        assert_near(neo_ease_apply((neo_ease)(NEO_EASE_SINE_IN + 3 * family), 0.5f), halves[family]);
        assert_near(neo_ease_apply((neo_ease)(NEO_EASE_SINE_OUT + 3 * family), 0.5f), 1 - halves[family]);
        assert_near(neo_ease_apply((neo_ease)(NEO_EASE_SINE_IN_OUT + 3 * family), 0.25f), halves[family] / 2);
    }
}

static void floats_vectors_and_colours_end_exactly_on_target(void **state) {
    neo_vec2 point = {0, 10};
    neo_color color = NEO_BLACK;
    value = 1e6f;
    neo_tween_desc desc = {.seconds = 0.1f, .ease = NEO_EASE_QUAD_IN};
    neo_tween_vec2(&point, neo_v2(8, 2), &desc);
    neo_tween_color(&color, neo_rgba(200, 100, 0, 55), &desc);
    desc.on_finished = note_end;
    desc.user = "done";
    neo_tween_float(&value, 0.1f, &desc);
    tick(3);
    assert_vec2(point, 2, 8);
    assert_true(neo_color_equals(color, neo_rgba(50, 25, 0, 205)));
    tick(9);
    assert_trace("done@6");
    assert_true(value == 0.1f && neo_vec2_equals(point, neo_v2(8, 2)));
}

static void the_start_is_read_after_the_delay(void **state) {
    value = 0;
    neo_tween_float(&value, 8, &(neo_tween_desc){.seconds = 2 * STEP, .delay = 2.5 * STEP});
    follow(2);
    value = 4;
    follow(3);
    assert_trace("0 0 5 7 8");
}

static void repeats_and_yoyo(void **state) {
    value = 0;
    neo_tween_float(&value, 2, &(neo_tween_desc){.seconds = 2 * STEP, .repeats = 1});
    follow(5);
    assert_trace("1 2 1 2 2");
    neo_tween_float(&value, 4,
                    &(neo_tween_desc){.seconds = 2 * STEP, .yoyo = true, .on_finished = note_end, .user = "back"});
    follow(5);
    assert_trace("3 4 3 back@9 2 2");
    neo_tween endless =
        neo_tween_float(&value, 9, &(neo_tween_desc){.seconds = 7 * STEP, .yoyo = true, .repeats = NEO_FOREVER});
    tick(14 * 5000 + 1);
    assert_near(value, 3);
    neo_tween_destroy(endless);
    follow(1);
    assert_trace("3");
}

static void a_chain_loses_no_time_between_its_links(void **state) {
    value = 0;
    neo_tween link = neo_tween_float(&value, 3, &(neo_tween_desc){.seconds = 1.5 * STEP});
    link = neo_tween_float(&value, 10, &(neo_tween_desc){.after = link});
    neo_tween_float(&value, 0,
                    &(neo_tween_desc){.seconds = 2.5 * STEP, .after = link, .on_finished = note_end, .user = "end"});
    follow(4);
    assert_trace("2 8 4 end@4 0");
}

static void destroying_a_link_destroys_all_that_wait_for_it(void **state) {
    neo_object owner = spawn("owner", 0, 0);
    lamp *light = NEO_ADD(owner, lamp);
    neo_tween first = neo_tween_float(&light->glow, 1, &(neo_tween_desc){.seconds = 1, .owner = owner});
    neo_tween last = first;
    neo_tween middle = first;
    for (int i = 0; i < 100000; i++) {
        last = neo_tween_float(&value, 1, &(neo_tween_desc){.after = last, .on_finished = note_end, .user = "never"});
        middle = i == 5 ? last : middle;
    }
    neo_tween_destroy(middle);
    assert_false(neo_tween_is_alive(last));
    tick(1);
    assert_true(neo_tween_is_alive(first));
    last = neo_tween_float(&value, 1, &(neo_tween_desc){.after = first, .owner = owner});
    neo_component_remove(&light->base); /* the first one's value lies in it */
    assert_false(neo_tween_is_alive(first) || neo_tween_is_alive(last));
    tick(90);
    assert_trace("");
}

static void a_tween_follows_its_owners_clock(void **state) {
    neo_object owner = spawn("owner", 0, 0);
    value = 0;
    neo_tween tween = neo_tween_float(&value, 60, &(neo_tween_desc){.seconds = 1, .owner = owner});
    neo_world_set_time_scale(world, 2);
    follow(1);
    neo_world_set_paused(world, true);
    follow(1);
    neo_world_set_paused(world, false);
    neo_object_set_active(owner, false);
    follow(1);
    neo_object_set_active(owner, true);
    neo_time_set_scale(0.25f);
    follow(1);
    neo_object_destroy(owner);
    follow(1);
    assert_trace("2 2 2 2.5 2.5");
    assert_true(!neo_tween_is_alive(tween) && !neo_tween_is_null(tween) && neo_tween_equals(tween, tween));
}

static void start_again(neo_tween tween, neo_object owner, void *user) {
    neo_tween_float(&value, value + 1, &(neo_tween_desc){.on_finished = start_again});
}

static void a_tween_started_by_a_tween_waits_for_the_next_tick(void **state) {
    value = 0;
    start_again(NEO_NULL(neo_tween), NEO_NULL(neo_object), NULL);
    follow(3);
    assert_trace("1 2 3");
}

static void bad_descriptions_are_refused(void **state) {
    const neo_tween_desc bad[] = {{.seconds = -1},          {.delay = NAN},         {.seconds = 1, .repeats = -2},
                                  {.repeats = NEO_FOREVER}, {.ease = (neo_ease)99}, {.clock = (neo_clock)3}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_true(neo_tween_is_null(neo_tween_float(&value, 1, &bad[i])));
        assert_complaint(NEO_ERROR_ARGUMENT, "neo_tween_float: ");
    }
}

static const neo_tween_desc slow = {.seconds = 1, .on_finished = note_end, .user = "never"};

static void an_unowned_tween_ends_with_the_transform_that_it_moves(void **state) {
    enum { COUNT = 5000 }; /* enough for many pages */
    static neo_object coins[COUNT];
    static neo_tween tweens[COUNT];
    for (int i = 0; i < COUNT; i++) {
        coins[i] = spawn("coin", 0, 0);
        neo_transform *transform = neo_object_transform(coins[i]);
        tweens[i] = i % 3 ? neo_tween_vec2(&transform->position, neo_v2(0, -40), &slow)
                          : neo_tween_float(&transform->pivot.y, 9, &slow);
    }
    tick(10);
    for (int i = 0; i < COUNT; i++) {
        assert_true(neo_tween_is_alive(tweens[i]));
        neo_object_destroy(coins[i]);
        assert_false(neo_tween_is_alive(tweens[i]));
    }
    neo_object boss = spawn("boss", 500, 300);
    tick(60);
    assert_vec2(neo_object_world_position(boss), 500, 300);
    assert_trace("");
}

static void a_tween_ends_with_the_component_that_it_moves_whoever_owns_it(void **state) {
    neo_object holder = spawn("holder", 0, 0);
    neo_object owners[] = {NEO_NULL(neo_object), holder, spawn("other", 0, 0)};
    for (int i = 0; i < 2 * COUNT_OF(owners); i++) {
        lamp *light = NEO_ADD(holder, lamp);
        neo_sprite *sprite = neo_sprite_add(holder, NEO_NULL(neo_texture));
        neo_tween_desc desc = slow;
        desc.owner = owners[i / 2];
        desc.component = i == 3 ? &light->base : NULL;
        neo_tween glow = neo_tween_float(&light->glow, 1, &desc);
        neo_tween fade = neo_tween_color(&sprite->color, NEO_BLACK, &slow);
        neo_tween next = neo_tween_float(&value, 1, &(neo_tween_desc){.after = glow});
        tick(1);
        neo_component_remove(&light->base);
        assert_true(!neo_tween_is_alive(glow) && !neo_tween_is_alive(next) && neo_tween_is_alive(fade));
        neo_component_remove(&sprite->base);
        assert_false(neo_tween_is_alive(fade));
    }
    neo_tween last = neo_tween_float(&NEO_ADD(holder, lamp)->glow, 1, &slow);
    neo_world_unload(world);
    assert_false(neo_tween_is_alive(last));
    tick(70);
    assert_trace("");
}

static void an_unowned_tween_keeps_the_games_clock(void **state) {
    neo_object card = spawn("card", 0, 0);
    neo_tween_float(&neo_object_transform(card)->position.x, 60, &(neo_tween_desc){.seconds = 1});
    neo_world_set_paused(world, true);
    neo_object_set_active(card, false);
    tick(10);
    assert_vec2(neo_object_world_position(card), 10, 0);
}

static void a_value_in_what_is_gone_is_refused(void **state) {
    neo_object coin = spawn("coin", 0, 0);
    float *x = &neo_object_transform(coin)->position.x;
    neo_object_destroy(coin);
    assert_true(neo_tween_is_null(neo_tween_float(x, 1, &slow)));
    assert_complaint(NEO_ERROR_STALE, "an object that is gone");
    neo_ui canvas = neo_ui_canvas_create(NULL);
    x = &neo_ui_style_of(canvas)->position.x;
    neo_ui_destroy(canvas);
    assert_true(neo_tween_is_null(neo_tween_float(x, 1, &slow)));
    assert_complaint(NEO_ERROR_STALE, "a UI element that is gone");
}

static void a_later_tween_replaces_the_earlier_for_good(void **state) {
    value = 0;
    neo_tween first = neo_tween_float(&value, 60, &slow);
    neo_tween chained = neo_tween_float(&value, 7, &(neo_tween_desc){.after = first});
    neo_tween delayed = neo_tween_float(&value, 8, &(neo_tween_desc){.delay = 0.5});
    follow(2);
    neo_tween_float(&value, 0, &(neo_tween_desc){.seconds = 2 * STEP});
    assert_false(neo_tween_is_alive(first) || neo_tween_is_alive(chained) || neo_tween_is_alive(delayed));
    follow(2);
    tick(90);
    follow(1);
    assert_trace("1 2 1 0 0");
}

static void a_delayed_tween_replaces_only_as_it_starts(void **state) {
    value = 0;
    neo_tween_float(&value, 60, &slow);
    neo_tween_float(&value, 0, &(neo_tween_desc){.seconds = 3 * STEP, .delay = 3 * STEP});
    follow(7);
    assert_trace("1 2 3 2 1 0 0");
}

static void a_tween_of_one_axis_takes_only_that_from_a_vectors(void **state) {
    neo_vec2 point = {0, 0};
    neo_tween both = neo_tween_vec2(&point, neo_v2(60, 60), &(neo_tween_desc){.seconds = 1});
    tick(10);
    neo_tween_float(&point.y, -5, &(neo_tween_desc){0});
    tick(10);
    assert_vec2(point, 20, -5);
    neo_tween across = neo_tween_float(&point.x, 0, &slow);
    assert_false(neo_tween_is_alive(both));
    neo_tween_vec2(&point, neo_v2(1, 2), &(neo_tween_desc){0});
    assert_false(neo_tween_is_alive(across));
    tick(70);
    assert_vec2(point, 1, 2);
}

static void an_unscaled_tween_ignores_scales_and_pauses(void **state) {
    neo_object owner = spawn("owner", 0, 0);
    value = 0;
    neo_tween_float(&value, 60, &(neo_tween_desc){.seconds = 1, .owner = owner, .clock = NEO_CLOCK_UNSCALED});
    neo_time_set_scale(0);
    follow(1);
    neo_world_set_paused(world, true);
    follow(1);
    neo_object_set_active(owner, false);
    follow(1);
    assert_trace("1 2 2");
}

static void a_ui_tween_is_unscaled_unless_it_asks(void **state) {
    neo_vec2 *position = &neo_ui_style_of(neo_ui_menu_add(neo_ui_canvas_create(NULL)))->position;
    *position = neo_v2(0, 0);
    neo_tween_float(&position->x, 60, &(neo_tween_desc){.seconds = 1});
    neo_tween_float(&position->y, 60, &(neo_tween_desc){.seconds = 1, .clock = NEO_CLOCK_SCALED});
    neo_time_set_scale(0.5f);
    tick(10);
    assert_vec2(*position, 10, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_curve_has_exact_ends_and_the_usual_shape),
        GAME_TEST(floats_vectors_and_colours_end_exactly_on_target),
        GAME_TEST(the_start_is_read_after_the_delay),
        GAME_TEST(repeats_and_yoyo),
        GAME_TEST(a_chain_loses_no_time_between_its_links),
        GAME_TEST(destroying_a_link_destroys_all_that_wait_for_it),
        GAME_TEST(a_tween_follows_its_owners_clock),
        GAME_TEST(a_tween_started_by_a_tween_waits_for_the_next_tick),
        GAME_TEST(bad_descriptions_are_refused),
        GAME_TEST(an_unowned_tween_ends_with_the_transform_that_it_moves),
        GAME_TEST(a_tween_ends_with_the_component_that_it_moves_whoever_owns_it),
        GAME_TEST(an_unowned_tween_keeps_the_games_clock),
        GAME_TEST(a_value_in_what_is_gone_is_refused),
        GAME_TEST(a_later_tween_replaces_the_earlier_for_good),
        GAME_TEST(a_delayed_tween_replaces_only_as_it_starts),
        GAME_TEST(a_tween_of_one_axis_takes_only_that_from_a_vectors),
        GAME_TEST(an_unscaled_tween_ignores_scales_and_pauses),
        GAME_TEST(a_ui_tween_is_unscaled_unless_it_asks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
