#include "../../state/lively_scene.h"
#include "../aseprite/sheets.h"
#include "saving.h"

#include <neo/map.h>

enum { TICKS = 600 };

static void save_and_write(void) {
    assert_true(neo_save_set_world(open_slot(), "level", world) && neo_save_write(open_slot()));
}

static bool restore(void) { return neo_save_restore_world(open_slot(), "level", world); }

/* Starts another run of the game, in which every handle is different. */
static void start_again(void) {
    start_game((neo_game_desc){.seed = 99});
    for (int i = 0; i < 7; i++)
        neo_timer_every(spawn("old", 0, 0), 1, NULL, NULL);
    plain_texture(1, 1, NEO_RED);
    tick(3);
}

static void a_restored_game_goes_on_exactly_as_the_original(void **state) {
    static uint32_t hashes[TICKS];
    const int moments[] = {0, 97, 333};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        start_game((neo_game_desc){0});
        build_lively_scene();
        play(NULL, moments[i]);
        const uint32_t saved = neo_state_hash();
        save_and_write();
        play(hashes, TICKS);
        assert_true(tally.score > 100 && tally.exits > 50);
        assert_true(restore());
        assert_int_equal(neo_state_hash(), saved);
        assert_plays_as(hashes, TICKS);

        start_again();
        set_up_lively_game();
        assert_true(restore());
        assert_same(neo_object_find("hero"), tally.hero);
        assert_plays_as(hashes, TICKS);
        assert_int_equal(NEO_GET(tally.hero, critter)->starts, 1);
    }
}

/* The followers reuse the slots of tweens that are gone, so they may come before the one that they wait for. */
static void a_chain_of_tweens_goes_on_from_any_link(void **state) {
    enum { LINK_TICKS = 15, CHAIN_TICKS = 3 * LINK_TICKS + 2 };
    const neo_vec2 stops[] = {{10, 0}, {10, 20}, {-5, 20}};
    uint32_t hashes[CHAIN_TICKS];
    for (int moment = 0; moment < 3 * LINK_TICKS; moment += 5) {
        start_game((neo_game_desc){0});
        neo_object raft = spawn("raft", 0, 0);
        neo_object_set_id(raft, "raft");
        neo_transform *at = neo_object_transform(raft);
        neo_tween gone = neo_tween_float(&at->rotation, 1, &(neo_tween_desc){.seconds = 1});
        neo_tween link = neo_tween_vec2(&at->position, stops[0], &(neo_tween_desc){.seconds = 0.25});
        neo_tween_destroy(gone);
        tick(1);
        for (int i = 1; i < COUNT_OF(stops); i++)
            link = neo_tween_vec2(&at->position, stops[i], &(neo_tween_desc){.seconds = 0.25, .after = link});
        tick(moment);
        save_and_write();
        play(hashes, CHAIN_TICKS);
        start_again();
        assert_true(restore());
        assert_plays_as(hashes, CHAIN_TICKS);
        const neo_vec2 end = neo_object_transform(neo_object_find("raft"))->position;
        assert_true(end.x == -5 && end.y == 20);
    }
}

static void a_restored_world_looks_the_same(void **state) {
    build_lively_scene();
    play(NULL, 150);
    save_and_write();
    capture();
    test_picture before = picture;
    picture.pixels = NULL;
    start_again();
    set_up_lively_game();
    assert_true(restore());
    capture();
    assert_memory_equal(picture.pixels, before.pixels, sizeof(neo_color) * 64 * 64);
    assert_true(count_pixels(NEO_BLACK) < 64 * 63);
    free(before.pixels);
}

static int in_update;

static void save_or_restore(float dt, void *user) {
    if (in_update == 1)
        save_and_write();
    if (in_update == 2)
        assert_true(restore());
    in_update = 0;
}

static void the_games_update_can_save_and_restore_exactly(void **state) {
    static uint32_t hashes[100];
    start_game((neo_game_desc){.on_update = save_or_restore});
    build_lively_scene();
    play(NULL, 120);
    in_update = 1;
    play(hashes, 100);
    in_update = 2;
    assert_plays_as(hashes, 100);
}

typedef struct {
    neo_component base;
    float speed;
    int dropped, narrowed;
    int list[3];
    char name[16];
    const char *motto;
    char *note;
    neo_vec2 changed;
} old_guard;

typedef struct {
    neo_component base;
    int added;
    uint8_t narrowed;
    int list[4];
    double speed;
    char name[4];
    const char *motto;
    char *note;
    neo_color changed;
    int zeroed;
} new_guard;

static void guard_awake(neo_component *self) { trace("awake"); }
static void guard_restore(neo_component *self) { trace("restore"); }

static void guard_destroy(neo_component *self) {
    trace("destroy %d %d", (int)neo_component_destroy_reason(self),
          neo_object_is_alive(neo_world_find_object(world, "guard")));
}

static void a_save_survives_a_patch(void **state) {
    const neo_component_type old_type = {
        "guard", sizeof(old_guard),
        .fields = NEO_FIELDS(old_guard, speed, dropped, narrowed, list, name, motto, note, changed)};
    const neo_component_type new_type = {
        "guard",
        sizeof(new_guard),
        guard_awake,
        .on_destroy = guard_destroy,
        .on_restore = guard_restore,
        .fields = NEO_FIELDS(new_guard, added, narrowed, list, speed, name, motto, note, changed, zeroed),
        .defaults = &(new_guard){.added = 12, .list = {9, 9, 9, 9}, .changed = {1, 2, 3, 4}}};
    neo_component_register(&old_type);
    old_guard *old = (old_guard *)neo_object_add(
        spawn("guard", 0, 0), &old_type, &(old_guard){{0}, 2.5f, 1, 300, {1, 0, 0}, "Zoë B", "\xff\n", "note", {1, 1}});
    neo_tween_vec2(&old->changed, neo_v2(5, 5), &(neo_tween_desc){.seconds = 1});
    save_and_write();
    start_again();
    neo_component_register(&new_type);
    assert_true(restore() && restore());
    assert_trace("restore destroy 3 0 restore");
    const new_guard *guard = (new_guard *)neo_object_get(neo_world_find_object(world, "guard"), &new_type);
    tick(5);
    assert_true(guard->added == 12 && guard->narrowed == 255 && guard->speed == 2.5 && guard->changed.a == 4 &&
                guard->zeroed == 0);
    assert_memory_equal(guard->list, ((int[]){1, 0, 0, 9}), sizeof guard->list);
    assert_string_equal(guard->name, "Zo");
    assert_string_equal(guard->motto, "\xff\n");
    assert_string_equal(guard->note, "note");
    neo_state_free(guard->note);
    stop_game();
}

static void a_buffer_keeps_its_size_and_a_variables_old_one_is_freed(void **state) {
    static struct names { char *typed, *fixed; } names;
    static char fixed[] = "fixed";
    names = (struct names){memcpy(neo_state_alloc(1000), "Zoë", sizeof "Zoë"), fixed};
    neo_state_describe("names", &names, sizeof names, NEO_FIELDS(struct names, typed, fixed));
    save_and_write();
    assert_true(restore());
    const size_t held = memory.bytes;
    assert_true(restore() && memory.bytes == held);
    assert_true(strcmp(names.typed, "Zoë") == 0 && strcmp(names.fixed, "fixed") == 0);
    assert_true(names.typed[999] == 0 && (names.typed[999] = 1) &&
                ((char *)neo_state_resize(names.typed, 1000))[999] == 1);
}

static void idle(neo_timer timer, neo_object owner, void *user) {}

static void assert_not_saved(const char *cause) {
    assert_false(neo_save_set_world(open_slot(), "level", world));
    assert_complaint(neo_error_last(), cause);
    assert_int_equal(neo_save_int(open_slot(), "level", 0), 7);
}

static void what_cannot_be_saved_is_named_and_changes_nothing(void **state) {
    static float loose;
    static struct art { neo_texture noise; } art;
    neo_save_set_int(open_slot(), "level", 7);
    assert_false(neo_save_set_world(open_slot(), "level", neo_world_create("left", NULL, NULL)));
    assert_complaint(NEO_ERROR_STATE, "the world \"left\" is not loaded");
    static const neo_component_type bare = {"bare", .size = sizeof(critter)};
    assert_true(neo_component_register(&bare));
    assert_complaint(NEO_ERROR_ARGUMENT, "restored as zeros");
    neo_object object = spawn("crate", 0, 0);
    critter *me = NEO_ADD(object, critter);
    assert_not_saved("the type \"critter\", of a component on \"crate\", is not registered");
    neo_component_register(NEO_TYPE(critter));
    neo_timer_after(object, 1, idle, NULL);
    assert_not_saved("`on_finished` of the timer on \"crate\" cannot be saved: it has no name");
    NEO_REGISTER_CALLBACK(idle);
    neo_tween tween = neo_tween_float(&loose, 1, &(neo_tween_desc){.seconds = 1, .owner = object});
    assert_not_saved("`value` of the tween on \"crate\"");
    neo_tween_destroy(tween);
    me->partner = neo_object_create(neo_world_create("other", NULL, NULL), "far", neo_v2(0, 0));
    assert_not_saved("`partner` of the critter on \"crate\" cannot be saved: it is an object of another world");
    neo_object far = me->partner;
    neo_object_set_id(far, "far");
    neo_sprite_add(object, art.noise = plain_texture(2, 2, NEO_RED));
    assert_not_saved("`texture` of the neo_sprite on \"crate\" cannot be saved: it was made in memory");
    neo_state_describe("art", &art, sizeof art, NEO_FIELDS(struct art, noise));

    save_and_write();
    art.noise = plain_texture(2, 2, NEO_BLUE);
    assert_true(restore());
    assert_true(neo_texture_equals(NEO_FIND(world, neo_sprite)->texture, art.noise));
    assert_same(NEO_FIND(world, critter)->partner, far);
}

static void assert_not_restored(neo_error code, const char *cause) {
    const uint32_t hash = neo_state_hash();
    assert_false(restore());
    assert_complaint(code, cause);
    assert_int_equal(neo_state_hash(), hash);
}

static void what_cannot_be_restored_is_named_and_changes_nothing(void **state) {
    build_lively_scene();
    play(NULL, 60);
    save_and_write();
    start_again();
    assert_not_restored(NEO_ERROR_NOT_FOUND, "the type \"critter\" is not registered");
    neo_component_register(NEO_TYPE(critter));
    assert_not_restored(NEO_ERROR_NOT_FOUND, "no callback is registered as \"hatch\"");
    set_up_lively_game();
    neo_input_map_destroy(controls);
    assert_not_restored(NEO_ERROR_NOT_FOUND, "an input map whose first action is \"left\"");
    neo_object_set_id(neo_object_create(neo_world_create("other", NULL, NULL), NULL, neo_v2(0, 0)), "hero");
    assert_not_restored(NEO_ERROR_EXISTS, "the id \"hero\"");
    neo_save_set_string(neo_save_section(open_slot(), "level"), "neo-world",
                        "neo-world 1\nobject name=\"a\"\nchild object=object(1) parent=object(1)\nend\n");
    assert_not_restored(NEO_ERROR_FORMAT, "line 3: the objects do not make a tree");
    neo_save_set_string(neo_save_section(open_slot(), "level"), "neo-world", "neo-world 1\nobject name=\"a\"\n");
    assert_not_restored(NEO_ERROR_FORMAT, "cut short");
    neo_save_set_string(neo_save_section(open_slot(), "level"), "neo-world", "neo-world 2\nend\n");
    assert_not_restored(NEO_ERROR_FORMAT, "newer libneo");
    neo_save_remove(open_slot(), "level");
    assert_not_restored(NEO_ERROR_NOT_FOUND, "no world under \"level\"");
}

static void a_refused_allocation_leaves_the_world_as_it_was(void **state) {
    static uint32_t hashes[2][20];
    build_lively_scene();
    play(NULL, 40);
    save_and_write();
    play(hashes[0], 20);
    const neo_save save = open_slot();
    neo_snapshot before = neo_snapshot_take();
    const uint32_t hash = neo_state_hash();
    play(hashes[1], 20);
    int refused = 1;
    for (bool is_over = false; !is_over; refused++) {
        neo_snapshot_restore(before);
        memory.refuse_from = memory.refuse_to = memory.requests + refused;
        bool is_restored = neo_save_restore_world(save, "level", world);
        is_over = memory.requests < memory.refuse_from;
        memory.refuse_from = 0;
        logged.complaints = 0;
        assert_true(is_restored || (neo_error_last() == NEO_ERROR_MEMORY && neo_state_hash() == hash));
        assert_plays_as(hashes[!is_restored], 20);
    }
    assert_true(refused > 50);
}

static void restore_now(void *user) { trace("later %d", restore()); }

static void restore_from_hook(neo_component *self, const neo_collision *hit) {
    assert_false(restore());
    assert_complaint(NEO_ERROR_STATE, "neo_state_after_tick");
    neo_state_after_tick(restore_now, NULL);
}

static void a_collision_hook_restores_after_the_tick(void **state) {
    static const neo_component_type trap = {"trap", sizeof(neo_component), .on_collision_enter = restore_from_hook};
    neo_collider_add_box(spawn("hero", 0, 0), neo_v2(4, 4));
    save_and_write();
    neo_object object = spawn("trap", 0, 0);
    neo_collider_add_box(object, neo_v2(4, 4));
    neo_object_add(object, &trap, NULL);
    tick(2);
    assert_trace("later 1");
    assert_int_equal(neo_world_object_count(world), 1);
}

static void maps_and_sheets_go_by_their_paths(void **state) {
    static const char map[] =
        "<map orientation='isometric' width='2' height='1' tilewidth='4' tileheight='4'>"
        "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='sheet.png' trans='ff0000'/><tile "
        "id='1'><animation>"
        "<frame tileid='1' duration='50'/><frame tileid='2' duration='50'/></animation></tile></tileset>"
        "<layer name='floor' width='2' height='1'><data encoding='csv'>3,4</data></layer><imagelayer><image "
        "source='sheet.png'/></imagelayer>"
        "<objectgroup parallaxx='0.5'><object id='7' gid='2' x='9' y='9'/></objectgroup></map>";
    static uint32_t hashes[30];
    write_file("level.tmx", map, strlen(map));
    neo_sheet sheet = load_sheet("{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'duration': 30}, {'frame': "
                                 "{'x': 4, 'y': 0, 'w': 4, 'h': 4}, 'duration': 30}],"
                                 "'meta': {'image': 'sheet.png', 'frameTags': [{'name': 'run', 'from': 0, 'to': 1}]}}");
    assert_true(neo_map_build(neo_map_load("level.tmx"), world, NULL));
    neo_animator_play_clip(neo_sheet_apply(sheet, spawn("runner", 0, 0)), "run");
    neo_text_add(spawn("sign", 0, 0), neo_font_load(dejavu_sans(), 11), "sign");
    tick(4);
    save_and_write();
    play(hashes, 30);
    start_again();
    assert_true(restore());
    assert_plays_as(hashes, 30);
    assert_non_null(NEO_GET(neo_map_instance(neo_map_load("level.tmx"), 7), neo_sprite));
    assert_true(neo_animation_equals(neo_animator_animation(NEO_FIND(world, neo_animator)),
                                     neo_sheet_animation(neo_sheet_load("sheet.json"), "run")));
    assert_int_equal(neo_tilemap_get(NEO_FIND(world, neo_tilemap), 1, 0), 4);

    start_again();
    load_sheet("{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}}], 'meta': {'image': 'sheet.png'}}");
    assert_true(restore()); /* without its tag */
    tick(5);
    assert_true(neo_game_frame(STEP) && neo_save_set_world(open_slot(), "level", world));
}

static void a_recording_holds_the_world_that_was_restored(void **state) {
    build_lively_scene();
    play(NULL, 50);
    save_and_write();
    for (int replays = 0; replays < 2; replays++) {
        start_game(replays ? (neo_game_desc){.replay = "loaded.replay"} : (neo_game_desc){.record = "loaded.replay"});
        set_up_lively_game();
        assert_true(restore());
        play(NULL, 50);
        assert_true(neo_save_erase(open_slot()));
    }
}

static void queries_find_colliders_that_no_tick_had_seen(void **state) {
    neo_collider_add_box(spawn("old", 10, 10), neo_v2(4, 4));
    tick(1);
    neo_collider_add_box(spawn("new", 20, 10), neo_v2(4, 4));
    save_and_write();
    const neo_world other = neo_world_create("other", NULL, NULL);
    neo_world_load(other);
    neo_collider_add_box(neo_object_create(other, "elsewhere", neo_v2(30, 10)), neo_v2(4, 4));
    assert_true(restore());
    neo_hit hits[4];
    assert_int_equal(neo_overlap_box(neo_rect_make(0, 0, 40, 20), NULL, hits, 4), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_TEST(a_restored_game_goes_on_exactly_as_the_original),
        SAVE_TEST(a_chain_of_tweens_goes_on_from_any_link),
        SAVE_TEST(a_restored_world_looks_the_same),
        SAVE_TEST(the_games_update_can_save_and_restore_exactly),
        SAVE_TEST(a_save_survives_a_patch),
        SAVE_TEST(a_buffer_keeps_its_size_and_a_variables_old_one_is_freed),
        SAVE_TEST(what_cannot_be_saved_is_named_and_changes_nothing),
        SAVE_TEST(what_cannot_be_restored_is_named_and_changes_nothing),
        SAVE_TEST(a_refused_allocation_leaves_the_world_as_it_was),
        SAVE_TEST(a_collision_hook_restores_after_the_tick),
        SAVE_TEST(maps_and_sheets_go_by_their_paths),
        SAVE_TEST(a_recording_holds_the_world_that_was_restored),
        GAME_TEST(queries_find_colliders_that_no_tick_had_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
