/* Drawing between two ticks: what is interpolated, and which jumps are not. */
#include "support.h"

#include <SDL.h>
#include <neo/sdl.h>

#define FAST_FRAME (1.0 / 144)

static neo_object watched;
static neo_vec2 drawn;
static void (*next_tick)(void);
static float speed;

static void update(float dt, void *user) {
    if (!neo_world_is_paused(world))
        neo_object_transform(watched)->position.x += speed * dt;
    if (next_tick)
        next_tick();
    next_tick = NULL;
}

static void note_position(void *user) { drawn = neo_draw_position_of(watched); }

static void start_moving(float pixels_a_second, bool interpolate) {
    start_game((neo_game_desc){.interpolate = interpolate, .on_update = update, .on_draw = note_position});
    watched = spawn("watched", 0, 0);
    speed = pixels_a_second;
    for (int i = 0; i < 6; i++)
        neo_game_frame(FAST_FRAME);
}

static void assert_steady_advance(float step) {
    neo_game_frame(FAST_FRAME);
    for (int i = 0; i < 144; i++) {
        float before = drawn.x;
        neo_game_frame(FAST_FRAME);
        assert_within(drawn.x - before, step, 0.01);
    }
}

/* Asserts that every frame shows the sprite where it was or at `x`, and that the last shows it at `x`. */
static void assert_cut_to(float x) {
    for (int i = 0; i < 12; i++) {
        neo_game_frame(FAST_FRAME);
        assert_near(drawn.x, drawn.x == 0 ? 0 : x);
    }
    assert_near(drawn.x, x);
}

static void motion_is_even_on_a_fast_display(void **state) {
    start_moving(144, true);
    assert_steady_advance(1);
    neo_game_draw();
    assert_near(drawn.x, neo_object_world_position(watched).x);
}

static void without_interpolation_the_latest_tick_is_drawn(void **state) {
    start_moving(144, false);
    assert_vec2(drawn, 4.8, 0);
    neo_draw_position_of(watched);
    assert_complaint(NEO_ERROR_STATE, "draw hook");
}

static void teleport(void) { neo_object_teleport(watched, neo_v2(1000, 0)); }

static void replace(void) {
    neo_object_destroy(watched);
    watched = spawn("new", 500, 0);
}

static void reparent(void) {
    neo_object_set_parent_in_place(watched, spawn("parent", 300, 0));
    neo_object_transform(watched)->position.x = 0;
}

static void teleporting_spawning_and_reparenting_cancel_the_blend(void **state) {
    void (*const changes[])(void) = {teleport, replace, reparent};
    const float places[] = {1000, 500, 300};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        start_moving(0, true);
        next_tick = changes[i];
        assert_cut_to(places[i]);
        start_moving(0, true);
        changes[i]();
        assert_cut_to(places[i]);
    }
}

static void a_paused_world_is_drawn_still(void **state) {
    start_moving(144, true);
    neo_world_set_paused(world, true);
    assert_steady_advance(0);
}

static void request_screenshot(void) { neo_game_screenshot("between.png"); }

static void sprites_and_cameras_are_both_blended(void **state) {
    start_moving(0, true);
    neo_camera_add(watched);
    neo_object block = spawn("block", 0, 0);
    neo_sprite_add(neo_object_create_child(watched, "rider", neo_v2(0, 10)), plain_texture(2, 2, NEO_GREEN));
    neo_sprite_add(block, plain_texture(2, 2, NEO_RED));
    speed = 20 * 60;
    next_tick = request_screenshot;
    neo_game_frame(STEP * 1.1); /* half a tick was left over, so this is 0.6 of the way */
    neo_texture shot = neo_texture_load("between.png");
    assert_near(drawn.x, 12);
    for (int x = -1; x < 1; x++) {
        assert_true(colors_match(neo_texture_pixel(shot, 32 - 12 + x, 32), NEO_RED));
        assert_true(colors_match(neo_texture_pixel(shot, 32 + x, 42), NEO_GREEN));
    }
}

static neo_object carrier;
static neo_follow *follow;

static void watch_a_locked_camera(void) {
    start_moving(0, true);
    carrier = spawn("carrier", 0, 0);
    neo_camera_add(watched);
    follow = neo_follow_add(watched, neo_object_create_child(carrier, "target", neo_v2(0, 0)));
    tick(3);
}

static void teleport_target(void) { neo_object_teleport(follow->target, neo_v2(1000, 0)); }

static void teleport_carrier(void) { neo_object_teleport(carrier, neo_v2(1000, 0)); }

static void a_locked_camera_cuts_to_a_teleported_target(void **state) {
    void (*const changes[])(void) = {teleport_target, teleport_carrier};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        watch_a_locked_camera();
        next_tick = changes[i];
        assert_cut_to(1000);
        watch_a_locked_camera();
        changes[i](); /* after the camera has updated */
        assert_cut_to(1000);
    }
}

static void a_locked_camera_cuts_to_a_new_target(void **state) {
    watch_a_locked_camera();
    neo_object other = spawn("other", 700, 0);
    tick(3);
    follow->target = other;
    assert_cut_to(700);
}

static void turn_past_the_half(void) { neo_object_transform(neo_object_parent(watched))->rotation = -3; }

static void rotation_is_blended_the_short_way_round(void **state) {
    start_moving(0, true);
    neo_object hub = spawn("hub", 0, 0);
    neo_object_transform(hub)->rotation = 3;
    watched = neo_object_create_child(hub, "rim", neo_v2(100, 0));
    for (int i = 0; i < 6; i++)
        neo_game_frame(FAST_FRAME);
    next_tick = turn_past_the_half;
    int frames_between = 0;
    for (int i = 0; i < 12; i++) {
        neo_game_frame(FAST_FRAME);
        assert_true(drawn.x < -98);
        frames_between += fabsf(drawn.y) < 13;
    }
    assert_true(frames_between > 0);
    assert_within(drawn.y, -14.11, 0.01);
}

typedef struct {
    neo_component base;
} placer;
static void place(neo_component *self) { self->transform->position.x = 250; }
NEO_DEFINE(placer, .on_start = place);

static void a_new_world_is_not_blended_from_before_its_start(void **state) {
    start_game((neo_game_desc){.interpolate = true, .on_draw = note_position});
    watched = spawn("watched", 20, 0);
    NEO_ADD(watched, placer);
    neo_game_frame(STEP * 1.1);
    assert_vec2(drawn, 250, 0);
}

/* Runs a frame, and returns the extent of what is not black in the picture that it presented. */
static neo_rect shown_after(double elapsed) {
    neo_game_frame(elapsed);
    const SDL_Surface *surface = SDL_GetWindowSurface(neo_sdl_window());
    assert_int_equal(surface->format->BytesPerPixel, 4);
    neo_rect all = {0};
    for (int y = 0; y < surface->h; y++) {
        const Uint32 *row = (const void *)((const char *)surface->pixels + (ptrdiff_t)y * surface->pitch);
        for (int x = 0; x < surface->w; x++) {
            const neo_rect one = {(float)x, (float)y, 1, 1};
            if (row[x] & surface->format->Rmask)
                all = neo_rect_is_empty(all) ? one : neo_rect_union(all, one);
        }
    }
    return all;
}

static neo_camera *camera;

/* Starts a game with a camera on a red square of 8 pixels, and leaves it half way between two ticks. */
static void watch_a_square(void) {
    start_moving(0, true);
    camera = neo_camera_add(watched);
    neo_sprite_add(spawn("square", 0, 0), plain_texture(8, 8, NEO_RED));
}

static void zoom_in(void) { neo_camera_set_zoom(camera, 5); }

static void cut_to_a_close_up(void) {
    zoom_in();
    neo_object_teleport(watched, neo_v2(0, 0));
}

static void zoom_is_blended_unless_the_camera_is_new_or_has_jumped(void **state) {
    watch_a_square();
    neo_game_frame(STEP);
    next_tick = zoom_in;
    assert_rect(shown_after(STEP * 0.75), 24, 24, 16, 16);
    assert_rect(shown_after(STEP * 0.5), 16, 16, 32, 32);
    assert_rect(shown_after(STEP * 0.5), 12, 12, 40, 40);
    watch_a_square();
    neo_game_frame(STEP);
    next_tick = cut_to_a_close_up;
    assert_rect(shown_after(STEP * 0.75), 12, 12, 40, 40);
    watch_a_square();
    zoom_in();
    assert_rect(shown_after(STEP * 0.75), 12, 12, 40, 40);
}

static void shake_is_blended(void **state) {
    watch_a_square();
    neo_camera_shake(camera, 20, 10);
    neo_game_frame(STEP);
    float travelled = 0;
    for (int i = 0; i < 10; i++) {
        capture();
        const neo_vec2 before = neo_rect_center(extent_of(NEO_RED));
        const neo_vec2 between = neo_rect_center(shown_after(STEP));
        capture();
        const neo_vec2 after = neo_rect_center(extent_of(NEO_RED));
        assert_within(neo_vec2_distance(between, neo_vec2_lerp(before, after, 0.5f)), 0, 1.5);
        travelled += neo_vec2_distance(before, after);
    }
    assert_true(travelled > 100);
}

static void both_ends_of_a_trail_are_blended(void **state) {
    start_moving(0, true);
    neo_object_teleport(watched, neo_v2(0, 32));
    neo_trail *trail = neo_trail_add(watched, 8, (float)(2 * STEP));
    trail->end_width = 8;
    trail->end_color = NEO_WHITE;
    speed = 8 * 60;
    tick(5);
    assert_rect(shown_after(STEP * 0.75), 26, 28, 16, 8);
    assert_rect(shown_after(STEP * 0.5), 30, 28, 16, 8);
}

static void lights_are_blended(void **state) {
    start_moving(0, true);
    neo_window_set_clear_color(NEO_WHITE);
    neo_camera_add(spawn("camera", 0, 0))->ambient = NEO_BLACK;
    neo_light_add(watched, 4)->softness = 0;
    neo_game_frame(STEP);
    speed = 16 * 60;
    assert_rect(shown_after(STEP * 0.75), 32, 28, 8, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(motion_is_even_on_a_fast_display),
        GAME_TEST(without_interpolation_the_latest_tick_is_drawn),
        GAME_TEST(teleporting_spawning_and_reparenting_cancel_the_blend),
        GAME_TEST(a_paused_world_is_drawn_still),
        PIXEL_TEST(sprites_and_cameras_are_both_blended),
        GAME_TEST(a_locked_camera_cuts_to_a_teleported_target),
        GAME_TEST(a_locked_camera_cuts_to_a_new_target),
        GAME_TEST(rotation_is_blended_the_short_way_round),
        GAME_TEST(a_new_world_is_not_blended_from_before_its_start),
        GAME_TEST(zoom_is_blended_unless_the_camera_is_new_or_has_jumped),
        GAME_TEST(shake_is_blended),
        GAME_TEST(both_ends_of_a_trail_are_blended),
        GAME_TEST(lights_are_blended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
