#include "devices.h"
#include "lively_scene.h"

static void a_restored_game_goes_on_as_it_did_any_number_of_times_and_in_any_order(void **state) {
    enum { STAGES = 4, TICKS = 140 };
    build_lively_scene();
    neo_snapshot snapshots[STAGES];
    uint32_t hashes[STAGES][TICKS];
    for (int i = 0; i < STAGES; i++) {
        snapshots[i] = neo_snapshot_take();
        play(hashes[i], TICKS);
    }
    assert_true(tally.score > 20 && tally.exits > 10 && tally.pings > 10 && neo_snapshot_bytes(snapshots[0]) > 10000);
    const int order[] = {2, 0, 3, 3, 1, 0};
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_true(neo_snapshot_restore(snapshots[order[i]]));
        assert_int_equal(neo_time_ticks(), order[i] * TICKS);
        neo_game_draw();
        assert_plays_as(hashes[order[i]], TICKS);
    }
    neo_snapshot_destroy(snapshots[1]);
    assert_false(neo_snapshot_is_alive(snapshots[1]));
}

static void handles_pointers_and_queries_come_back_after_their_world_is_gone(void **state) {
    neo_object object = spawn("kept", 3, 4);
    critter *kept = NEO_ADD(object, critter, .bumps = 7);
    neo_text *text = neo_text_add(object, neo_font_default(), "wide text");
    float width = neo_text_bounds(text).w;
    neo_snapshot snapshot = neo_snapshot_take();
    neo_text_set(text, "i");
    assert_true(neo_text_bounds(text).w < width);
    spawn("later", 0, 0);
    assert_true(neo_object_is_alive(neo_world_find_object(world, "later")));
    neo_world_destroy(world);
    memory.refuse_from = memory.requests + 1;
    assert_true(neo_snapshot_restore(snapshot));
    memory.refuse_from = 0;
    assert_ptr_equal(NEO_GET(object, critter), kept);
    assert_int_equal(kept->bumps, 7);
    assert_same(neo_world_find_object(world, "kept"), object);
    assert_true(neo_object_is_null(neo_world_find_object(world, "later")));
    neo_text_set(text, "wide tent");
    assert_within(neo_text_bounds(text).w, width, 2);
}

static void tracked_variables_and_the_games_own_blocks_rewind(void **state) {
    static int score;
    static int later;
    static int *list;
    score = 1;
    list = neo_state_alloc(2 * sizeof *list);
    assert_true(list[1] == 0 && neo_state_track(&score, sizeof score) && neo_state_track(&list, sizeof list));
    list[1] = 5;
    int *first_list = list;
    neo_snapshot snapshot = neo_snapshot_take();
    score = later = 2;
    assert_true(neo_state_track(&later, sizeof later));
    list = neo_state_resize(list, 4000 * sizeof *list);
    assert_true(list[1] == 5 && list[3999] == 0);
    neo_state_free(list);
    neo_snapshot_restore(snapshot);
    assert_true(score == 1 && later == 2 && list == first_list && list[1] == 5);

    assert_true(neo_state_untrack(&score));
    score = 3;
    neo_snapshot_restore(snapshot);
    assert_int_equal(score, 3);
    assert_false(neo_state_untrack(&score));
    assert_complaint(NEO_ERROR_NOT_FOUND, "no tracked variable");
    assert_false(neo_state_track(list, sizeof *list));
    assert_complaint(NEO_ERROR_ARGUMENT, "snapshots have it already");
    assert_false(neo_state_track(&score, 0));
    assert_complaint(NEO_ERROR_ARGUMENT, "size is 0");
}

static neo_snapshot deferred;

static void note_end(void *user) { trace("end %d", (int)neo_time_ticks()); }

static void use_deferred_forms(neo_timer timer, neo_object owner, void *user) {
    assert_true(neo_snapshot_is_null(neo_snapshot_take()));
    assert_complaint(NEO_ERROR_STATE, "neo_snapshot_take_later");
    deferred = neo_snapshot_take_later();
    assert_false(neo_snapshot_restore(deferred));
    assert_complaint(NEO_ERROR_STATE, "neo_snapshot_restore_later");
    assert_true(neo_state_after_tick(note_end, NULL));
    trace("timer %d", (int)neo_time_ticks());
}

static void restore_and_destroy(neo_timer timer, neo_object owner, void *user) {
    assert_true(neo_snapshot_restore_later(deferred));
    neo_snapshot_destroy(deferred);
}

static void callbacks_get_deferred_forms(void **state) {
    neo_timer_after(NEO_NULL(neo_object), 2 * STEP, use_deferred_forms, NULL);
    tick(9);
    assert_trace("timer 1 end 2");
    neo_timer_after(NEO_NULL(neo_object), 0, restore_and_destroy, NULL);
    tick(1);
    assert_int_equal(neo_time_ticks(), 2);
    assert_false(neo_snapshot_is_alive(deferred) || neo_snapshot_equals(deferred, neo_snapshot_take()));
}

static void assets_that_a_snapshot_needs_come_back_and_go_with_it(void **state) {
    neo_texture texture = plain_texture(200, 200, NEO_RED);
    neo_font font = neo_font_load(dejavu_sans(), 20);
    neo_material swap = neo_material_create_palette_swap((neo_color[]){NEO_RED}, (neo_color[]){NEO_BLUE}, 1);
    const neo_animation_grid grid = {2, 1, 8, .cell_height = 8};
    neo_animation animation = neo_animation_from_grid(&grid);
    neo_object object = spawn("sprite", 32, 32);
    neo_sprite_add(object, texture)->material = swap;
    neo_text_add(object, font, "H")->color = NEO_GREEN;
    capture();
    int green = count_pixels(NEO_GREEN);
    neo_snapshot with = neo_snapshot_take();
    neo_object_destroy(object);
    neo_texture_destroy(texture);
    neo_font_destroy(font);
    neo_material_destroy(swap);
    neo_animation_destroy(animation);
    assert_false(neo_texture_is_loaded(texture) || neo_font_is_loaded(font) || neo_animation_is_alive(animation));
    neo_texture newer = plain_texture(4, 4, NEO_YELLOW);
    neo_snapshot without = neo_snapshot_take();

    neo_snapshot_restore(with);
    capture();
    assert_pixel(2, 2, NEO_BLUE);
    assert_true(green > 10 && count_pixels(NEO_GREEN) == green && neo_texture_is_loaded(newer));
    assert_true(neo_font_equals(neo_font_load(dejavu_sans(), 20), font));
    assert_true(neo_animation_equals(neo_animation_from_grid(&grid), animation));

    neo_snapshot_restore(without);
    assert_false(neo_texture_is_loaded(texture));
    size_t held = memory.bytes - neo_snapshot_bytes(with);
    neo_snapshot_destroy(with);
    assert_true(held - memory.bytes > sizeof(neo_color) * 200 * 200);
}

static void the_ui_is_laid_out_as_it_was(void **state) {
    neo_ui column = neo_ui_flex_add(neo_ui_canvas_create(NULL), NEO_UI_COLUMN, 0);
    neo_ui label = neo_ui_label_add(column, "one");
    neo_ui button = neo_ui_button_add(column, "go", NULL, NULL);
    neo_ui_set_name(button, "go");
    tick(1);
    neo_rect bounds = neo_ui_bounds(button);
    neo_snapshot snapshot = neo_snapshot_take();
    neo_ui_set_text(label, "one\ntwo\nthree");
    neo_ui_destroy(button);
    neo_ui_set_name(neo_ui_label_add(column, "other"), "go");
    assert_false(neo_ui_is_null(neo_ui_find("go")));
    tick(1);
    neo_snapshot_restore(snapshot);
    assert_rect(neo_ui_bounds(button), bounds.x, bounds.y, bounds.w, bounds.h);
    assert_true(neo_ui_equals(neo_ui_find("go"), button));
}

static void real_keys_are_as_the_player_has_them_and_sent_ones_rewind(void **state) {
    push_key(SDL_SCANCODE_A, true);
    neo_game_frame(STEP);
    neo_snapshot snapshot = neo_snapshot_take();
    push_key(SDL_SCANCODE_A, false);
    push_key(SDL_SCANCODE_B, true);
    neo_input_send_button(NEO_KEY_C, true);
    neo_game_frame(STEP);
    neo_snapshot_restore(snapshot);
    neo_game_frame(STEP);
    for (neo_button key = NEO_KEY_A; key <= NEO_KEY_C; key++)
        trace_edges(neo_input_is_down(key), neo_input_is_pressed(key), neo_input_is_released(key));
    assert_trace("r. d. .");
}

static neo_history history;

static void rewind_while_r_is_down(float dt, void *user) {
    if (neo_input_is_down(NEO_KEY_R))
        neo_history_rewind_later(history, 1);
}

static void start_rewinding_game(neo_game_desc desc) {
    desc.on_update = rewind_while_r_is_down;
    start_game(desc);
    build_lively_scene();
    history = neo_history_create(NULL);
}

static void a_game_that_rewinds_replays(void **state) {
    start_rewinding_game((neo_game_desc){.record = "rewind.replay"});
    for (int frame = 0; frame < 120; frame++) {
        if (frame == 20 || frame == 70)
            push_key(SDL_SCANCODE_RIGHT, frame == 20);
        if (frame == 60 || frame == 90)
            push_key(SDL_SCANCODE_R, frame == 60);
        neo_game_frame(STEP);
    }
    assert_int_equal(neo_time_ticks(), 60);
    assert_false(neo_input_is_down(NEO_KEY_RIGHT));
    uint32_t hash = neo_state_hash();
    start_rewinding_game((neo_game_desc){.replay = "rewind.replay"});
    int frames = 1;
    while (neo_game_frame(STEP))
        frames++;
    assert_int_equal(frames, 120);
    assert_int_equal(neo_state_hash(), hash);
}

static void a_hand_written_recording_holds_its_keys_through_a_rewind(void **state) {
    const char text[] = "neo-replay 2\n20 down right\n60 down r\n70 up right\n90 up r\n120 end\n";
    write_file("typed.replay", text, strlen(text));
    for (int pass = 0; pass < 2; pass++) {
        start_rewinding_game(pass ? (neo_game_desc){.replay = "again.replay"}
                                  : (neo_game_desc){.replay = "typed.replay", .record = "again.replay"});
        while (neo_game_frame(STEP)) {
        }
        assert_true(neo_time_ticks() == 60 && !neo_input_is_down(NEO_KEY_RIGHT));
    }
}

static void a_history_goes_back_to_any_tick_that_it_has_kept(void **state) {
    build_lively_scene();
    history = neo_history_create(&(neo_history_desc){.ticks = 200});
    static uint32_t hashes[2000];
    neo_random random = neo_random_from_seed(5);
    neo_snapshot start = neo_snapshot_take();
    hashes[0] = neo_state_hash();
    for (int round = 0; round < 12; round++) {
        play(hashes + neo_time_ticks() + 1, neo_random_int(&random, 1, 150));
        int back = neo_random_int(&random, 0, 60);
        int expected =
            (int)neo_time_ticks() - (back < neo_history_length(history) ? back : neo_history_length(history));
        assert_true(neo_history_rewind(history, back));
        assert_int_equal(neo_time_ticks(), expected);
        assert_int_equal(neo_state_hash(), hashes[expected]);
    }
    play(NULL, 200);
    assert_int_equal(neo_history_length(history), 200);

    /* The restoring of a snapshot is one more change. */
    uint32_t before = neo_state_hash();
    neo_snapshot_restore(start);
    tick(1);
    neo_history_rewind(history, 1);
    assert_int_equal(neo_state_hash(), before);
    neo_history_clear(history);
    assert_true(neo_history_length(history) == 0 && neo_history_rewind(history, 5) && neo_state_hash() == before);
    assert_false(neo_history_rewind(history, -1));
    assert_complaint(NEO_ERROR_ARGUMENT, "-1 ticks");
}

static void a_rewind_leaves_an_excluded_variable_and_a_snapshot_does_not(void **state) {
    static int doors[2];
    static int coins;
    doors[0] = coins = 0;
    history = neo_history_create(NULL);
    assert_false(neo_history_exclude(history, doors));
    assert_complaint(NEO_ERROR_ARGUMENT, "not that of a tracked variable");
    neo_state_track(doors, sizeof doors);
    neo_state_track(&coins, sizeof coins);
    assert_false(neo_history_exclude(history, &doors[1]));
    assert_complaint(NEO_ERROR_ARGUMENT, "a part of a tracked variable");
    assert_true(neo_history_exclude(history, doors) && neo_history_exclude(history, doors));
    neo_history_clear(history);
    neo_history other = neo_history_create(NULL);
    neo_snapshot start = neo_snapshot_take();
    for (int i = 1; i <= 5; i++) {
        doors[0] = coins = i;
        tick(1);
    }
    neo_history_rewind(history, 3);
    assert_true(doors[0] == 5 && coins == 2);
    tick(1);
    neo_history_rewind(history, 2);
    assert_true(doors[0] == 5 && coins == 1);
    neo_history_rewind(other, 2);
    assert_true(doors[0] == 4 && coins == 4);
    neo_snapshot_restore(start);
    assert_true(doors[0] == 0 && coins == 0);
}

static void all_that_changes_while_a_history_is_paused_is_one_tick(void **state) {
    build_lively_scene();
    history = neo_history_create(&(neo_history_desc){.ticks = 20});
    play(NULL, 10);
    uint32_t before = neo_state_hash();
    neo_history_set_paused(history, true);
    play(NULL, 100);
    assert_true(neo_history_is_paused(history) && neo_history_length(history) == 10);
    neo_history_set_paused(history, false);
    play(NULL, 3);
    assert_true(!neo_history_is_paused(history) && neo_history_length(history) == 13);
    neo_history_rewind(history, 2);
    assert_int_equal(neo_time_ticks(), 111);
    neo_history_rewind(history, 1);
    assert_int_equal(neo_state_hash(), before);
}

static void a_history_keeps_within_its_budget_and_counts_what_it_takes(void **state) {
    build_lively_scene();
    play(NULL, 300);
    neo_snapshot snapshot = neo_snapshot_take();
    size_t budget = neo_snapshot_bytes(snapshot) * 2;
    neo_snapshot_destroy(snapshot);
    history = neo_history_create(&(neo_history_desc){.budget = budget});
    assert_false(neo_history_is_null(history) || neo_history_equals(history, NEO_NULL(neo_history)));
    for (int i = 0; i < 400; i++) {
        tick(1);
        assert_true(neo_history_bytes(history) <= budget);
    }
    assert_in_range(neo_history_length(history), 10, 399);
    size_t counted = neo_history_bytes(history);
    size_t held = memory.bytes;
    neo_history_destroy(history);
    assert_in_range(held - memory.bytes, counted, counted + counted / 5);

    neo_history_create(&(neo_history_desc){.budget = 1000});
    tick(1);
    assert_complaint(NEO_ERROR_LIMIT, "leaves no room");
}

static int untracked;
static int sum;
static critter *sink;
static int *block;
static int ticks_seen;

static void count_in_globals(float dt, void *user) {
    ticks_seen++;
    if (neo_time_ticks() == 3)
        *(user ? (int *)user : block + 1) = ++untracked;
    if (neo_time_ticks() == 3 && !sink->partner.index)
        sink->bumps = tally.pings;
    neo_log(NEO_LOG_INFO, "tick");
}

static void load_checked(void *user) {
    world = neo_world_create("checked", NULL, NULL);
    neo_world_load(world);
    sink = NEO_ADD(spawn("sink", 0, 0), critter);
    block = neo_state_alloc(2 * sizeof *block);
    neo_state_track(&sum, sizeof sum);
    neo_state_describe("tally", &tally, sizeof tally, NEO_FIELDS(struct tally, score));
    if (user == &untracked)
        neo_state_track(&untracked, sizeof untracked);
}

static int run_checked(int *target) {
    stop_game();
    untracked = sum = ticks_seen = 0;
    tally = (struct tally){0};
    neo_game_desc desc =
        test_desc((neo_game_desc){.on_load = load_checked, .on_update = count_in_globals, .user = target});
    desc.ignore_environment = false;
    setenv("NEO_CHECK_SNAPSHOTS", "1", 1);
    setenv("NEO_TICKS", "6", 1);
    int status = neo_game_run(&desc);
    unsetenv("NEO_CHECK_SNAPSHOTS");
    unsetenv("NEO_TICKS");
    return status;
}

static void the_snapshot_check_runs_each_tick_twice_and_names_what_differs(void **state) {
    assert_int_equal(run_checked(&untracked), 0);
    assert_int_equal(ticks_seen, 12);
    assert_int_equal(run_checked(&tally.score), 1);
    assert_complaint(NEO_ERROR_STATE, "tick 3 differs when it is run again from a snapshot: tally fields ... was "
                                      "score=1 the first time, and score=2 the second");
    assert_int_equal(run_checked(&tally.pings), 1);
    assert_complaint(NEO_ERROR_STATE, "\"sink\"#1 critter fields ... was bumps=1");
    assert_int_equal(run_checked(&sum), 1);
    assert_complaint(NEO_ERROR_STATE, "byte 0 of 4 in tracked variable number 1");
    assert_int_equal(run_checked(NULL), 1);
    assert_complaint(NEO_ERROR_STATE, "byte 4 of 8 in a block from neo_state_alloc");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_restored_game_goes_on_as_it_did_any_number_of_times_and_in_any_order),
        GAME_TEST(handles_pointers_and_queries_come_back_after_their_world_is_gone),
        GAME_TEST(tracked_variables_and_the_games_own_blocks_rewind),
        GAME_TEST(callbacks_get_deferred_forms),
        PIXEL_TEST(assets_that_a_snapshot_needs_come_back_and_go_with_it),
        GAME_TEST(the_ui_is_laid_out_as_it_was),
        GAME_TEST(real_keys_are_as_the_player_has_them_and_sent_ones_rewind),
        GAME_TEST(a_game_that_rewinds_replays),
        GAME_TEST(a_hand_written_recording_holds_its_keys_through_a_rewind),
        GAME_TEST(a_history_goes_back_to_any_tick_that_it_has_kept),
        GAME_TEST(a_rewind_leaves_an_excluded_variable_and_a_snapshot_does_not),
        GAME_TEST(all_that_changes_while_a_history_is_paused_is_one_tick),
        GAME_TEST(a_history_keeps_within_its_budget_and_counts_what_it_takes),
        GAME_TEST(the_snapshot_check_runs_each_tick_twice_and_names_what_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
