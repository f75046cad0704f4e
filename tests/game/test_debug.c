/* The debug overlay and its figures. */
#include "support.h"

#include <SDL.h>

static void frame_times_come_latest_first(void **state) {
    float times[130] = {0};
    assert_int_equal(neo_debug_frame_times(times, 130), 0);
    for (int i = 1; i <= 125; i++)
        neo_game_frame(i * 0.01);
    assert_int_equal(neo_debug_frame_times(times, 2), 120);
    assert_near(times[2], 0);
    assert_int_equal(neo_debug_frame_times(times, 130), 120);
    assert_near(times[0], 1.25);
    assert_near(times[119], 0.06);
    assert_near(times[120], 0);
    assert_int_equal(neo_debug_frame_times(NULL, 1), 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "NULL buffer");
    start_game((neo_game_desc){0});
    assert_int_equal(neo_debug_frame_times(NULL, 0), 0);
}

enum { UI, UPDATE, COLLISION, TIMERS, LATE_UPDATE, DRAW, BUSES };
static int slow_bus;

static void dawdle_in(int bus) {
    if (bus == slow_bus)
        SDL_Delay(21);
}

static void in_ui(neo_ui element, float dt, void *user) { dawdle_in(UI); }
static void in_update(neo_component *self, float dt) { dawdle_in(UPDATE); }
static void in_collision(neo_component *self, const neo_collision *collision) { dawdle_in(COLLISION); }
static void in_timer(neo_timer timer, neo_object owner, void *user) { dawdle_in(TIMERS); }
static void in_late_update(neo_component *self, float dt) { dawdle_in(LATE_UPDATE); }
static void in_draw(void *user) { dawdle_in(DRAW); }

typedef struct {
    neo_component base;
} dawdler;
NEO_DEFINE(dawdler, .on_update = in_update, .on_late_update = in_late_update, .on_collision_enter = in_collision);

/* A busy machine can make any bus slow, so only the least time is checked. */
static void time_is_put_down_to_the_bus_that_spent_it(void **state) {
    for (slow_bus = 0; slow_bus < BUSES; slow_bus++) {
        start_game((neo_game_desc){.on_draw = in_draw});
        neo_object object = spawn("slow", 0, 0);
        NEO_ADD(object, dawdler);
        neo_collider_add_circle(object, 5);
        neo_collider_add_circle(spawn("other", 0, 0), 5);
        neo_timer_after(object, 0, in_timer, NULL);
        neo_ui_custom_add(neo_ui_canvas_create(NULL), &(neo_ui_custom_desc){.on_update = in_ui});
        neo_game_frame(STEP);
        neo_debug_times times = neo_debug_bus_times();
        const float seconds[BUSES] = {times.ui,     times.update,      times.collision,
                                      times.timers, times.late_update, times.draw};
        assert_true(seconds[slow_bus] >= 0.02f && seconds[slow_bus] < 60);
    }
}

static void the_environment_turns_it_on_unless_it_is_ignored(void **state) {
    assert_false(neo_debug_has_overlay());
    setenv("NEO_DEBUG", "1", 1);
    start_game((neo_game_desc){0});
    assert_false(neo_debug_has_overlay());
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){0});
    desc.ignore_environment = false;
    assert_true(neo_game_init(&desc));
    unsetenv("NEO_DEBUG");
    assert_true(neo_debug_has_overlay());
}

static void start_wide(void) { start_game((neo_game_desc){.width = 320, .height = 180, .clear_color = NEO_BLUE}); }

static void it_covers_a_corner_and_stays_out_of_the_counts(void **state) {
    start_wide();
    neo_sprite_add(spawn("sprite", 200, 100), plain_texture(4, 4, NEO_BLUE));
    capture();
    assert_int_equal(count_pixels(NEO_BLUE), 320 * 180);
    neo_stats without = neo_game_stats();
    neo_debug_set_overlay(true);
    capture();
    neo_rect panel = extent_except(NEO_BLUE);
    assert_true(panel.x == 0 && panel.y == 0 && panel.w < 160 && panel.h < 180 && count_pixels(NEO_WHITE) > 100);
    assert_int_equal(neo_game_stats().quads, without.quads);
    assert_int_equal(neo_game_stats().draw_calls, without.draw_calls);
    neo_debug_set_overlay(false);
    capture();
    assert_int_equal(count_pixels(NEO_BLUE), 320 * 180);
}

static void colliders_are_outlined_by_kind(void **state) {
    start_wide();
    neo_object solid = spawn("solid", 200, 40);
    neo_collider_add_box(solid, neo_v2(20, 10));
    neo_collider_add_circle(spawn("trigger", 200, 100), 10)->is_trigger = true;
    neo_collider_add_box(spawn("ledge", 260, 40), neo_v2(30, 4))->one_way = true;
    neo_collider_add_box(spawn("off", 260, 140), neo_v2(9, 9))->base.enabled = false;
    neo_debug_set_overlay(true);
    tick(1);
    capture();
    assert_rect(extent_of(NEO_GREEN), 190, 35, 20, 10);
    assert_area(191, 36, 18, 8, NEO_BLUE);
    assert_rect(extent_of(NEO_CYAN), 245, 38, 30, 4);
    assert_within(extent_of(NEO_YELLOW).w, 20, 2);
    assert_area(190, 90, 2, 2, NEO_BLUE);
    neo_object_destroy(solid);
    capture();
    assert_int_equal(count_pixels(NEO_GREEN), 0);
}

static void outlines_go_through_the_camera_and_stay_thin(void **state) {
    start_wide();
    neo_camera_set_zoom(neo_camera_add(spawn("camera", 1000, 1000)), 2);
    neo_collider_add_box(spawn("solid", 1020, 1000), neo_v2(20, 10));
    neo_debug_set_overlay(true);
    tick(1);
    capture();
    assert_rect(extent_of(NEO_GREEN), 180, 80, 40, 20);
    assert_int_equal(count_pixels(NEO_GREEN), 40 * 20 - 38 * 18);
}

static void a_slope_is_outlined_along_its_surface(void **state) {
    start_wide();
    neo_object object = spawn("map", 200, 40);
    neo_tilemap *map = neo_tilemap_add(
        object, &(neo_tilemap_desc){1, 1, 40, 40, plain_texture(40, 40, NEO_BLUE), .tiles = (neo_tile[]){0}});
    neo_tilemap_set_shape(map, 0, (neo_tile_shape){NEO_TILE_SLOPE, 0, 0.5f});
    neo_collider_add_tilemap(object);
    neo_debug_set_overlay(true);
    tick(1);
    capture();
    neo_rect line = extent_of(NEO_GREEN);
    assert_within(line.x, 200, 1);
    assert_within(line.y, 60, 1);
    assert_within(line.w, 40, 2);
    assert_within(line.h, 20, 2);
    assert_area(200, 58, 10, 10, NEO_BLUE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(frame_times_come_latest_first),
        GAME_TEST(time_is_put_down_to_the_bus_that_spent_it),
        GAME_TEST(the_environment_turns_it_on_unless_it_is_ignored),
        PIXEL_TEST(it_covers_a_corner_and_stays_out_of_the_counts),
        PIXEL_TEST(colliders_are_outlined_by_kind),
        PIXEL_TEST(outlines_go_through_the_camera_and_stay_thin),
        PIXEL_TEST(a_slope_is_outlined_along_its_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
