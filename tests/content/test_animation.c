/* Animations, and the animator that plays them on a sprite. */
#include "support.h"

static neo_animation strip(int frames, int ticks_each, neo_animation_grid grid) {
    grid.columns = frames;
    grid.cell_width = grid.cell_height = 8;
    grid.frame_duration = (float)(ticks_each * STEP);
    return neo_animation_from_grid(&grid);
}

static neo_animation loop_of(int frames) { return strip(frames, 1, (neo_animation_grid){0}); }

static neo_animator *animator_on(neo_texture texture) {
    neo_object object = spawn("actor", 32, 32);
    neo_sprite_add(object, texture);
    return neo_animator_add(object);
}

static neo_animator *playing(neo_animation animation) {
    neo_animator *animator = animator_on(plain_texture(64, 64, NEO_RED));
    assert_true(neo_animator_play(animator, animation));
    return animator;
}

static neo_sprite *sprite_of(const neo_animator *animator) { return NEO_GET(animator->base.object, neo_sprite); }

/* Returns the frame that shows now and after each tick, as digits. */
static void assert_frames(const neo_animator *animator, const char *expected) {
    char shown[32] = {0};
    for (int i = 0; expected[i]; i++) {
        tick(i > 0);
        shown[i] = (char)('0' + neo_animator_frame(animator));
        assert_near(sprite_of(animator)->source.x, 8 * neo_animator_frame(animator));
    }
    assert_string_equal(shown, expected);
}

/* Returns each frame's cell in a sheet of 3 x 2, as digits. */
static void assert_cells(neo_animation_grid grid, const char *expected) {
    grid.columns = 3;
    grid.rows = 2;
    grid.cell_width = 8;
    grid.cell_height = 4;
    neo_animation animation = neo_animation_from_grid(&grid);
    assert_int_equal(neo_animation_frame_count(animation), strlen(expected));
    for (int i = 0; expected[i]; i++) {
        div_t cell = div(expected[i] - '0', 3);
        assert_rect(neo_animation_frame(animation, i).source, cell.rem * 8, cell.quot * 4, 8, 4);
    }
}

static void a_frame_list_is_copied_and_has_its_own_durations(void **state) {
    neo_frame frames[] = {
        {.source = {0, 0, 8, 8}, 2 / 60.0f}, {.source = {8, 0, 8, 8}, 0}, {.source = {16, 0, 8, 8}, -1}};
    neo_animation animation = neo_animation_create(&(neo_animation_desc){.frames = frames, .frame_count = 3});
    memset(frames, 0, sizeof frames);
    assert_near(neo_animation_frame(animation, 1).duration, 1.0 / 12);
    assert_true(isinf(neo_animation_duration(animation)));
    neo_animator *animator = playing(animation);
    assert_frames(animator, "001111122");
    tick(600);
    assert_frames(animator, "22");
}

static void bad_frames_are_refused(void **state) {
    neo_frame frame = {.source = {0, 0, 8, 8}, NAN};
    assert_true(neo_animation_is_null(neo_animation_create(&(neo_animation_desc){.frames = &frame})));
    assert_complaint(NEO_ERROR_ARGUMENT, "0 frames");
    assert_true(neo_animation_is_null(neo_animation_create(&(neo_animation_desc){.frames = &frame, .frame_count = 1})));
    assert_complaint(NEO_ERROR_ARGUMENT, "frame 0");
    assert_rect(neo_animation_frame(loop_of(2), 2).source, 0, 0, 0, 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "no frame 2");
}

static void a_grid_is_walked_in_every_order(void **state) {
    assert_cells((neo_animation_grid){0}, "012345");
    assert_cells((neo_animation_grid){.right_to_left = true}, "210543");
    assert_cells((neo_animation_grid){.bottom_to_top = true}, "345012");
    assert_cells((neo_animation_grid){.columns_first = true}, "031425");
    assert_cells((neo_animation_grid){.columns_first = true, .right_to_left = true, .bottom_to_top = true}, "524130");
    assert_cells((neo_animation_grid){.start_frame = 2}, "2345");
    assert_cells((neo_animation_grid){.start_frame = 1, .frame_count = 3, .columns_first = true}, "314");
}

static void a_ready_made_sheet_has_margin_and_spacing(void **state) {
    neo_animation_grid grid = {.cell_width = 16, .cell_height = 16, .texture = plain_texture(71, 35, NEO_RED)};
    grid.margin_x = grid.margin_y = 1;
    grid.spacing_x = grid.spacing_y = 2;
    neo_animation measured = neo_animation_from_grid(&grid);
    assert_int_equal(neo_animation_frame_count(measured), 8);
    assert_rect(neo_animation_frame(measured, 5).source, 19, 19, 16, 16);
    grid.columns = 4;
    assert_true(neo_animation_equals(neo_animation_from_grid(&grid), measured));
    grid.rows = 3;
    assert_true(neo_animation_is_null(neo_animation_from_grid(&grid)));
    assert_complaint(NEO_ERROR_ARGUMENT, "outside the texture");
    assert_false(neo_animator_play(animator_on(plain_texture(15, 8, NEO_RED)), loop_of(2)));
    assert_complaint(NEO_ERROR_ARGUMENT, "outside the texture");
}

static void equal_grids_share_a_handle_until_it_is_destroyed(void **state) {
    neo_animation first = loop_of(3);
    assert_true(neo_animation_equals(first, loop_of(3)));
    assert_false(neo_animation_equals(first, strip(3, 1, (neo_animation_grid){.once = true})));
    neo_animator *animator = playing(first);
    tick(1);
    neo_animation_destroy(first);
    assert_frames(animator, "111");
    assert_false(neo_animator_is_playing(animator));
    assert_true(neo_animation_is_alive(loop_of(3)));
}

static void playback_goes_forward_back_or_both(void **state) {
    assert_frames(playing(loop_of(3)), "0120120");
    assert_frames(playing(strip(3, 1, (neo_animation_grid){.playback = NEO_PLAY_REVERSE})), "2102102");
    assert_frames(playing(strip(3, 1, (neo_animation_grid){.playback = NEO_PLAY_PING_PONG})), "012101210");
    assert_frames(playing(strip(1, 1, (neo_animation_grid){.playback = NEO_PLAY_PING_PONG})), "000");
    assert_frames(playing(strip(3, 1, (neo_animation_grid){.once = true})), "01222");
    assert_frames(playing(strip(3, 1, (neo_animation_grid){.once = true, .playback = NEO_PLAY_REVERSE})), "21000");
    assert_frames(playing(strip(3, 1, (neo_animation_grid){.once = true, .playback = NEO_PLAY_PING_PONG})), "0121000");
}

static void note_frame(neo_animator *animator, int frame, void *user) { trace("%d", frame); }
static void note_end(neo_animator *animator, void *user) { trace("end"); }

static void a_step_consumes_all_of_its_time(void **state) {
    neo_animator *animator = playing(loop_of(4));
    animator->speed = 0.5f;
    assert_frames(animator, "00112");
    animator->speed = -1;
    assert_frames(animator, "222");
    animator->speed = 3;
    animator->on_frame = note_frame;
    tick(1);
    assert_trace("3 0 1");
    animator->on_frame = NULL;
    animator->speed = 1;
    tick(6000);
    assert_frames(animator, "12");
}

static void playing_again_restarts_only_what_is_over(void **state) {
    neo_animation once = strip(2, 2, (neo_animation_grid){.once = true});
    neo_animator *animator = playing(once);
    animator->on_finished = note_end;
    tick(2);
    neo_animator_play(animator, once);
    assert_frames(animator, "11");
    assert_trace("");
    tick(5);
    assert_trace("end");
    assert_true(neo_animator_is_finished(animator));
    neo_animator_play(animator, once);
    assert_frames(animator, "001");
    neo_animator_restart(animator);
    assert_frames(animator, "001");
    neo_animator_stop(animator);
    assert_frames(animator, "1111");
    assert_false(neo_animator_is_finished(animator));
}

static void a_clip_brings_its_texture_and_may_clear_the_sprite(void **state) {
    neo_animator *animator = animator_on(plain_texture(16, 8, NEO_RED));
    neo_animation_grid vanish = {.texture = plain_texture(16, 8, NEO_GREEN), .once = true, .clear_at_end = true};
    neo_animator_play(animator, strip(2, 1, vanish));
    capture();
    assert_rect(extent_of(NEO_GREEN), 28, 28, 8, 8);
    tick(2);
    capture();
    assert_area(0, 0, 64, 64, NEO_BLACK);
    assert_rect(neo_sprite_bounds(sprite_of(animator)), 32, 32, 0, 0);
    neo_animator_play(animator, loop_of(2));
    capture();
    assert_rect(extent_of(NEO_RED), 28, 28, 8, 8);
}

static void clips_go_by_name_even_when_they_share_an_animation(void **state) {
    neo_animator *animator = playing(loop_of(2));
    neo_animator_add_clip(animator, "jump", loop_of(3));
    neo_animator_add_clip(animator, "fall", loop_of(3));
    assert_string_equal(neo_animator_clip(animator), "");
    assert_true(neo_animator_play_clip(animator, "fall"));
    assert_string_equal(neo_animator_clip(animator), "fall");
    assert_false(neo_animator_play_clip(animator, "swim"));
    assert_complaint(NEO_ERROR_NOT_FOUND, "swim");
    neo_animator_add_clip(animator, "jump", loop_of(4));
    neo_animator_play_clip(animator, "jump");
    assert_frames(animator, "01230");
}

typedef enum meddling { PLAY, STOP, PAUSE, STAND, DEACTIVATE, REMOVE, DESTROY, DESTROY_ANIMATION, MEDDLINGS } meddling;

static void meddle(neo_animator *animator, int frame, void *user) {
    meddling what = *(meddling *)user;
    trace("%d", frame);
    animator->base.enabled = what != PAUSE;
    if (what == PLAY)
        neo_animator_play(animator, strip(2, 600, (neo_animation_grid){0}));
    else if (what == STOP)
        neo_animator_stop(animator);
    else if (what == STAND)
        animator->speed = 0;
    else if (what == DEACTIVATE)
        neo_object_set_active(animator->base.object, false);
    else if (what == REMOVE)
        neo_component_remove(&animator->base);
    else if (what == DESTROY)
        neo_object_destroy(animator->base.object);
    else if (what == DESTROY_ANIMATION)
        neo_animation_destroy(neo_animator_animation(animator));
}

static void a_frame_callback_can_halt_the_rest_of_the_step(void **state) {
    static meddling what;
    for (what = PLAY; what < MEDDLINGS; what++) {
        neo_animator *animator = playing(loop_of(8));
        animator->speed = 4;
        animator->on_frame = meddle;
        animator->user = &what;
        tick(2);
        assert_trace("1");
    }
}

static void go_idle(neo_animator *animator, void *user) { neo_animator_play(animator, loop_of(3)); }

static void playing_from_on_finished_wins(void **state) {
    neo_animator *animator = playing(strip(2, 1, (neo_animation_grid){.once = true, .clear_at_end = true}));
    animator->on_finished = go_idle;
    assert_frames(animator, "010120");
    assert_false(neo_animator_is_finished(animator));
}

static bool is_far_right(neo_machine machine, void *user) {
    return neo_object_transform(neo_machine_owner(machine))->position.x > *(float *)user;
}

static void a_controller_and_its_clone_each_drive_their_own_animator(void **state) {
    static float limit = 40;
    neo_animator *animator = playing(loop_of(2));
    neo_controller *controller = neo_controller_add(animator->base.object, &limit);
    neo_controller_add_state(controller, "idle", loop_of(4));
    neo_controller_add_state(controller, "run", loop_of(4));
    neo_machine_add_transition(controller->machine, "idle", "run", is_far_right);
    neo_machine_start(controller->machine, "idle");
    tick(1);
    neo_animator *twin = NEO_GET(neo_object_clone(animator->base.object), neo_animator);
    twin->base.transform->position.x = 50;
    assert_frames(twin, "101");
    assert_string_equal(neo_animator_clip(twin), "run");
    assert_string_equal(neo_animator_clip(animator), "idle");
    assert_int_equal(neo_animator_frame(animator), 3);
    neo_object_destroy(animator->base.object);
    assert_true(neo_animator_play_clip(twin, "idle"));
    assert_null(neo_controller_add(spawn("bare", 0, 0), NULL));
    assert_complaint(NEO_ERROR_STATE, "no animator");
}

static void an_animator_moves_on_to_a_clones_sprite_and_to_a_replacement(void **state) {
    neo_object object = spawn("actor", 0, 0);
    neo_sprite *first = neo_sprite_add(object, plain_texture(8, 4, NEO_RED));
    neo_sprite *second = neo_sprite_add(object, first->texture);
    neo_animation_grid grid = {.columns = 2, .rows = 1, .cell_width = 4, .cell_height = 4, .frame_duration = 1};
    neo_animator_play(neo_animator_add(object), neo_animation_from_grid(&grid));
    neo_object clone = neo_object_clone(object);
    neo_component_remove(&first->base);
    tick(61);
    assert_rect(second->source, 4, 0, 4, 4);
    assert_rect(NEO_GET(clone, neo_sprite)->source, 4, 0, 4, 4);
}

static void seeking_shows_a_frame_and_goes_on_from_it(void **state) {
    neo_animator *forward = playing(strip(4, 2, (neo_animation_grid){0}));
    assert_true(neo_animator_seek(forward, 2, (float)STEP));
    assert_near(neo_animator_frame_time(forward), STEP);
    assert_frames(forward, "23300");

    neo_animator *backward = playing(strip(4, 1, (neo_animation_grid){.playback = NEO_PLAY_REVERSE}));
    assert_true(neo_animator_seek(backward, 1, 0));
    assert_frames(backward, "1032");
    assert_false(neo_animator_seek(backward, 4, 0));
    assert_complaint(NEO_ERROR_ARGUMENT, "no frame 4");
    assert_false(neo_animator_seek(backward, 0, NAN));
    assert_complaint(NEO_ERROR_ARGUMENT, "nan");
    assert_int_equal(neo_animator_frame(backward), 2);
    assert_false(neo_animator_seek(animator_on(neo_texture_white()), 0, 0));
    assert_complaint(NEO_ERROR_STATE, "no animation");
}

static void clips_are_listed_and_removed(void **state) {
    neo_animator *animator = playing(loop_of(2));
    const char *const names[] = {"idle", "walk", "run", "dash"};
    const char *listed[4];
    for (int i = 0; i < COUNT_OF(names); i++)
        neo_animator_add_clip(animator, names[i], loop_of(3));
    neo_animator_play_clip(animator, "run");
    assert_true(neo_animator_remove_clip(animator, "idle"));
    assert_string_equal(neo_animator_clip(animator), "run");
    assert_int_equal(neo_animator_clips(animator, listed, 2), 3);
    assert_string_equal(listed[0], "walk");
    assert_string_equal(listed[1], "run");
    assert_false(neo_animator_remove_clip(animator, "idle"));
    assert_complaint(NEO_ERROR_NOT_FOUND, "idle");
}

static void a_replaced_sprite_gets_the_clips_texture_and_then_its_own_back(void **state) {
    neo_texture sheet = plain_texture(64, 8, NEO_GREEN);
    neo_texture own = plain_texture(64, 8, NEO_BLUE);
    neo_animator *animator = playing(strip(2, 1, (neo_animation_grid){.texture = sheet}));
    NEO_REMOVE(animator->base.object, neo_sprite);
    neo_sprite *sprite = neo_sprite_add(animator->base.object, own);
    tick(1);
    assert_true(neo_texture_equals(sprite->texture, sheet));
    neo_animator_play(animator, loop_of(2));
    assert_true(neo_texture_equals(sprite->texture, own));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_frame_list_is_copied_and_has_its_own_durations),
        GAME_TEST(bad_frames_are_refused),
        GAME_TEST(a_grid_is_walked_in_every_order),
        GAME_TEST(a_ready_made_sheet_has_margin_and_spacing),
        GAME_TEST(equal_grids_share_a_handle_until_it_is_destroyed),
        GAME_TEST(playback_goes_forward_back_or_both),
        GAME_TEST(a_step_consumes_all_of_its_time),
        GAME_TEST(playing_again_restarts_only_what_is_over),
        PIXEL_TEST(a_clip_brings_its_texture_and_may_clear_the_sprite),
        GAME_TEST(clips_go_by_name_even_when_they_share_an_animation),
        GAME_TEST(a_frame_callback_can_halt_the_rest_of_the_step),
        GAME_TEST(playing_from_on_finished_wins),
        GAME_TEST(a_controller_and_its_clone_each_drive_their_own_animator),
        GAME_TEST(an_animator_moves_on_to_a_clones_sprite_and_to_a_replacement),
        GAME_TEST(seeking_shows_a_frame_and_goes_on_from_it),
        GAME_TEST(clips_are_listed_and_removed),
        GAME_TEST(a_replaced_sprite_gets_the_clips_texture_and_then_its_own_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
