/* Each allocation of a scenario that touches every module is refused in turn. stop_game then checks for leaks. */
#include "busy_scene.h"
#include "every_allocation.h"

static neo_ui canvas;

static void hear(const neo_event *event, neo_object owner, void *user) {}
static void draw_long_text(void *user) { neo_draw_textf(neo_v2(0, 0), NEO_WHITE, NULL, "%0600d", 1); }

static void use_scene(void) {
    neo_world other = neo_world_create("other", NULL, NULL);
    neo_world_change(NEO_NULL(neo_world), other);
    neo_world_set_collision_group(other, "apart");
    build_busy_scene();
    neo_object copy = neo_object_clone(neo_world_find_object(world, "thing"));
    neo_object_add_tag(copy, "copy");
    neo_object_set_id(copy, "the copy");
    neo_object_set_name(copy, "renamed");
    neo_object_set_parent(copy, neo_object_create(other, "host", neo_v2(0, 0)));
    neo_object_flash(copy, NEO_WHITE, 1);
    neo_object eye = spawn("eye", 32, 32);
    neo_camera_add(eye);
    neo_follow_add(eye, copy);
}

static void use_timing(void) {
    neo_object owner = spawn("owner", 0, 0);
    neo_transform *transform = neo_object_transform(owner);
    neo_tween first = neo_tween_vec2(transform ? &transform->position : NULL, neo_v2(9, 9),
                                     &(neo_tween_desc){.seconds = 0.02, .owner = owner});
    neo_tween_float(transform ? &transform->rotation : NULL, 1, &(neo_tween_desc){.after = first, .owner = owner});
    neo_subscription_create(&(neo_subscription_desc){.event = "ping", .on_event = hear, .owner = owner});
    neo_event_post("ping", "data", 5);
    neo_object_destroy_after(owner, 0.05);
    neo_sequence_move(neo_sequence_create(NULL), owner, neo_v2(1, 1), 0.02, NEO_EASE_LINEAR);
}

static void use_movement(void) {
    neo_object ground = spawn("ground", 0, 200);
    neo_tilemap *tiles = neo_tilemap_add(ground, &(neo_tilemap_desc){8, 1, 16, 16, .texture = quartered_texture(16)});
    neo_tilemap_set(tiles, 0, 0, 0);
    neo_tilemap_set_shape(tiles, 0, (neo_tile_shape){.kind = NEO_TILE_ONE_WAY});
    neo_collider_add_tilemap(ground);
    neo_nav nav = neo_nav_add(ground, NULL);
    neo_nav_set_cost(nav, 3, 0, 2);
    neo_nav_set_tile_cost(nav, 1, 2);
    neo_nav_find_path(neo_nav_create(4, 4), (neo_cell){0, 0}, (neo_cell){3, 2}, NULL, NULL, 0);
    neo_nav_flow(nav, (neo_cell){1, 0}, (neo_cell){5, 0}, NULL, NULL);
    neo_agent_go_to(neo_agent_add(spawn("agent", 24, 208), nav), neo_v2(100, 208));
    neo_object_clone(ground);
    neo_object lift = spawn("lift", 40, 200);
    neo_collider_add_box(lift, neo_v2(30, 4));
    neo_collider_add_polygon(lift, (neo_vec2[]){{0, 0}, {9, 3}, {0, 9}, {3, 3}}, 4);
    neo_route_add(lift, (neo_vec2[]){{0, 0}, {0, -40}}, 2);
    for (int i = 0; i < 3; i++) {
        neo_object walker = spawn("walker", i ? 40 : 8, 194);
        neo_collider_add_box(walker, neo_v2(8, 10));
        neo_mover_add(walker, NEO_MOVER_PLATFORM);
    }
    /* Enough to be a crowd. */
    for (int i = 0; i < 70; i++) {
        neo_collider *shot = neo_collider_add_circle(spawn(NULL, (float)i, 190), 2);
        if (shot) {
            shot->layer = 2;
            shot->mask = 1;
            shot->is_trigger = true;
        }
    }
}

static void ask_about_collisions(void) {
    neo_hit hits[4];
    neo_collision_sync();
    neo_cast_ray(neo_v2(0, 0), neo_v2(60, 220), NULL, hits, COUNT_OF(hits));
    neo_overlap_sector(neo_v2(30, 190), 50, 1, 4, NULL, hits, COUNT_OF(hits));
    neo_overlap_polygon((neo_vec2[]){{0, 0}, {90, 200}, {0, 250}, {20, 190}}, 4, NULL, hits, COUNT_OF(hits));
    neo_overlap_circle(neo_v2(30, 190), 50, NULL, hits, COUNT_OF(hits));
    neo_collider_contacts(NEO_FIND(world, neo_collider), NULL, 0);
}

static void use_input(void) {
    neo_input_map controls = neo_input_map_create(world);
    neo_input_map_bind(controls, "go", NEO_KEY_A);
    neo_input_map_rebind(controls, "go", NEO_PAD_SOUTH);
    neo_input_map_from_text(controls, "neo-bindings 1\ngo b\n\"look up\" w pad_north\n");
    neo_pad_send_button(2, NEO_PAD_SOUTH, true);
    neo_input_send_text("typed");
}

static void use_ui(void) {
    canvas = neo_ui_canvas_create(NULL);
    neo_ui menu = neo_ui_menu_add(canvas);
    neo_ui list = neo_ui_scroll_add(menu, 30);
    neo_ui_set_name(neo_ui_button_add(list, "Play", NULL, NULL), "play");
    neo_ui_set_textf(neo_ui_label_add(list, "a"), "%0600d", 1);
    neo_ui_checkbox_add(list, "On", true, NULL, NULL);
    neo_ui_slider_add(list, NULL);
    neo_ui_touch_stick_add(canvas, 0, NEO_STICK_LEFT);
    neo_ui_touch_button_add(canvas, "Jump", 0, NEO_PAD_SOUTH);
    neo_input_send_touch(0, neo_v2(32, 32));
    neo_asset_mount(".");
    neo_ui_image_add(list, neo_texture_white());
    neo_ui_set_focus(neo_ui_field_add(menu, &(neo_ui_field_desc){.text = "Name", .placeholder = "Who?"}));
    neo_ui_bounds(neo_ui_find("play"));
    neo_debug_set_overlay(true);
}

static void use_rich_ui(void) {
    neo_language_load("words.po");
    neo_markup_set_color("ink", NEO_RED);
    neo_font_load("page.fnt", 0);
    neo_font grid = neo_font_load_grid("picture.png", &(neo_font_grid_desc){"aé", 8, .cell_height = 8});
    neo_ui page = neo_ui_tab_add(neo_ui_tabs_add(canvas, NULL, NULL), neo_tr("Yes"));
    neo_ui dropdown =
        neo_ui_dropdown_add(page, &(neo_ui_dropdown_desc){(const char *[]){"A", neo_tr("Yes")}, .count = 2});
    neo_ui_set_tooltip(dropdown, "Tip");
    neo_ui_set_hooks(page, &(neo_ui_hooks){.kinds = 1});
    neo_ui_destroy(neo_ui_modal_add(canvas, &(neo_ui_modal_desc){"Sure?", .choices = {"A", "B"}}));
    neo_ui_dialogue_say(neo_ui_dialogue_add(canvas, NULL), &(neo_ui_speech){"Who", .choices = {"A"}},
                        "[color=ink]é[/color][event=e]%s", neo_tr("Yes"));
    neo_text_setf(neo_text_add(spawn(NULL, 9, 9), grid, NULL), "%.0s%s", neo_tr("Yes"), "é");
    neo_language_load(NULL);
    neo_ui_set_focus(neo_ui_field_add(page, &(neo_ui_field_desc){"é", .lines = 2}));
    neo_input_send_text("x");
    neo_input_send_button(NEO_KEY_LEFT_CTRL, true);
    neo_input_send_button(NEO_KEY_Z, true);
    neo_game_tick();
    neo_ui_set_focus(dropdown);
    neo_input_send_button(NEO_KEY_ENTER, true);
}

static void play_and_rewind(void) {
    static struct notes { int count; } notes;
    neo_state_describe("notes", &notes, sizeof notes, NEO_FIELDS(struct notes, count));
    void *block = neo_state_alloc(8);
    neo_snapshot snapshot = neo_snapshot_take();
    neo_history history = neo_history_create(NULL);
    neo_state_resize(block, 64);
    neo_game_frame(2 * STEP);
    neo_history_rewind(history, 1);
    neo_history_destroy(history);
    assert_true(neo_snapshot_restore(snapshot) || neo_snapshot_is_null(snapshot));
    for (int frame = 0; frame < 4; frame++)
        neo_game_frame(STEP);
    neo_state_dump("state.txt");
}

static void play_everything(void) {
    world = neo_world_create("busy", NULL, NULL);
    neo_world_load(world);
    use_scene();
    use_timing();
    use_movement();
    use_input();
    use_ui();
    use_rich_ui();
#ifdef NEO_HAS_AUDIO
    use_audio();
#endif
#ifdef NEO_HAS_DATA
    use_data();
#endif
    play_and_rewind();
    ask_about_collisions();
    neo_game_screenshot("screen.png");
    neo_texture_load("picture.png");
    neo_asset_read("picture.png", NULL);
}

/* With memory back, a new level must work as if nothing had happened. */
static void assert_game_goes_on(void) {
    neo_debug_set_overlay(false);
    neo_ui_destroy(canvas);
    neo_world_unload_all();
    world = neo_world_create("afterwards", NULL, NULL);
    assert_true(neo_world_load(world));
    neo_sprite_add(spawn("square", 60, 60), plain_texture(8, 8, NEO_MAGENTA));
    neo_collider_add_box(spawn("first", 0, 0), neo_v2(8, 8));
    neo_collider_add_box(spawn("second", 4, 4), neo_v2(8, 8));
    tick(1);
    capture();
    assert_int_equal(neo_collision_pairs(NULL, 0), 1);
    assert_pixel(62, 62, NEO_MAGENTA);
}

/* Returns how many requests there were. */
static long play_refusing(neo_game_desc desc, long first, long last) {
    stop_game();
    memory.refuse_from = first;
    memory.refuse_to = last;
    desc.on_update = count_ticks;
    desc.on_draw_ui = draw_long_text;
    desc.interpolate = true;
    desc = test_desc(desc);
    bool has_started = neo_game_init(&desc);
    if (has_started)
        play_everything();
    long requests = memory.requests;
    if (has_started && first > 0 && first == last) {
        memory.refuse_from = 0;
        assert_game_goes_on();
    }
    logged.complaints *= first == 0;
    return requests;
}

static void write_files(void) {
    const char recording[] = "neo-replay 1\n0 down a\n1 text hello\n1 plug 3\n1 file game/other.json {}\n50 end\n";
    write_file("typed.replay", recording, strlen(recording));
    const char words[] = "msgid \"Yes\"\nmsgstr \"Oui\"\n";
    const char font[] = "info size=8\ncommon lineHeight=8 base=7\npage id=0 file=picture.png\nchar id=65 width=2 "
                        "height=2 xadvance=3\nkerning first=65 second=65 amount=1\n";
    write_file("words.po", words, strlen(words));
    write_file("page.fnt", font, strlen(font));
    assert_true(neo_game_screenshot("picture.png"));
#ifdef NEO_HAS_AUDIO
    write_audio_files();
#endif
#ifdef NEO_HAS_DATA
    write_data_files();
#endif
}

static void after_any_one_refusal_the_game_goes_on(void **state) {
    write_files();
    const neo_game_desc desc = {.record = "written.replay"};
    long total = play_refusing(desc, 0, 0);
    print_message("%ld allocations\n", total);
    assert_true(total > 300);
    for (long refused = 1; refused <= total; refused++)
        play_refusing(desc, refused, refused);
}

static void once_memory_has_run_out_the_game_still_shuts_down(void **state) {
    write_files();
    const neo_game_desc desc = {.replay = "typed.replay"};
    long total = play_refusing(desc, 0, 0);
    assert_true(total > 300);
    for (long refused = 1; refused <= total; refused++)
        play_refusing(desc, refused, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(after_any_one_refusal_the_game_goes_on),
        GAME_TEST(once_memory_has_run_out_the_game_still_shuts_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
