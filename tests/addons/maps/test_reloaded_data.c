/* Maps and sheets that are reloaded, or that a snapshot brings back. */
#include "../../assets/plain_image.h"
#include "../aseprite/sheets.h"

#include <neo/map.h>

static void write_map(const char *cells, const char *objects) {
    char text[1024];
    int length = snprintf(text, sizeof text,
                          "<map orientation='orthogonal' width='2' height='1' tilewidth='4' tileheight='4'>"
                          "<tileset firstgid='1' source='set.tsx'/><layer name='floor' width='2' height='1'><data "
                          "encoding='csv'>%s</data></layer><objectgroup>%s</objectgroup></map>",
                          cells, objects);
    write_file("level.tmx", text, (size_t)length);
}

static void write_tileset(const char *image) {
    char text[256];
    write_file("set.tsx", text,
               (size_t)snprintf(text, sizeof text,
                                "<tileset tilewidth='4' tileheight='4'><image source='%s'/></tileset>", image));
}

static neo_map build_map(void) {
    write_stripes("stripes.png");
    write_tileset("stripes.png");
    write_map("1,0", "<object id='5' name='door'/>");
    neo_map map = neo_map_load("level.tmx");
    assert_true(neo_map_build(map, world, NULL));
    return map;
}

static void a_built_map_takes_its_new_cells_and_keeps_its_objects(void **state) {
    neo_map map = build_map();
    const neo_map_object *old = neo_map_find_object(map, 5);
    neo_snapshot snapshot = neo_snapshot_take();
    write_map("2,3", "<object id='2' name='key'/><object id='5' name='gate'/>");
    assert_int_equal(neo_asset_reload(), 1);
    capture();
    assert_pixel(1, 1, NEO_GREEN);
    assert_pixel(5, 1, NEO_BLUE);
    assert_string_equal(old->name, "door");
    assert_string_equal(neo_map_find_object(map, 5)->name, "gate");
    assert_true(neo_map_equals(neo_map_find_object(map, 2)->map, map) && neo_object_is_null(neo_map_instance(map, 2)));
    assert_string_equal(neo_object_name(neo_map_instance(map, 5)), "door");
    neo_snapshot_restore(snapshot);
    assert_true(neo_map_build(map, world, NULL));
    assert_string_equal(neo_object_name(neo_map_instance(map, 2)), "key");
}

static void a_map_follows_its_tileset_and_waits_for_a_missing_image(void **state) {
    build_map();
    unlink("other.png");
    write_tileset("other.png");
    assert_int_equal(neo_asset_reload(), 0);
    assert_complaint(NEO_ERROR_NOT_FOUND, "other.png");
    capture();
    assert_pixel(1, 1, NEO_RED);
    write_plain_image("other.png", 4, NEO_YELLOW, 0);
    assert_int_equal(neo_asset_reload(), 1);
    capture();
    assert_pixel(1, 1, NEO_YELLOW);
}

#define FRAME(x) "{'frame': {'x': " #x ", 'y': 0, 'w': 4, 'h': 4}, 'duration': 100}"

static neo_sheet load_runner(void) {
    return load_sheet("{'frames': [" FRAME(0) "," FRAME(4) "," FRAME(
        8) "], 'meta': {'image': 'sheet.png', 'frameTags': ["
           "{'name': 'run', 'from': 0, 'to': 2}, {'name': 'idle', 'from': 1, 'to': 1}]}}");
}

static void an_animation_that_is_playing_may_get_shorter(void **state) {
    neo_sheet sheet = load_runner();
    neo_animation run = neo_sheet_animation(sheet, "run");
    neo_animation idle = neo_sheet_animation(sheet, "idle");
    neo_animator *animator = neo_sheet_apply(sheet, spawn("runner", 0, 0));
    neo_animator_play_clip(animator, "run");
    tick(13);
    assert_int_equal(neo_animator_frame(animator), 2);
    for (int round = 0; round < 2; round++) {
        write_json(
            "sheet.json",
            round ? "{'frames': [" FRAME(
                        12) "], 'meta': {'image': 'sheet.png', 'frameTags': [{'name': 'run', 'from': 0, 'to': 0}]}}"
                  : "{'frames': [" FRAME(8) "," FRAME(
                        0) "], 'meta': {'image': 'sheet.png', 'frameTags': [{'name': 'run', 'from': 0, 'to': 1}]}}");
        assert_int_equal(neo_asset_reload(), 1);
    }
    tick(1);
    assert_rect(NEO_FIND(world, neo_sprite)->source, 12, 0, 4, 4);
    assert_true(neo_animation_equals(neo_sheet_animation(sheet, "run"), run) && neo_animation_frame_count(run) == 1);
    assert_true(neo_animation_is_alive(idle) && neo_sheet_tag_count(sheet) == 1);
}

static void a_destroyed_map_and_sheet_come_back_with_a_snapshot(void **state) {
    neo_map map = build_map();
    neo_sheet sheet = load_runner();
    neo_animation run = neo_sheet_animation(sheet, "run");
    neo_snapshot snapshot = neo_snapshot_take();
    neo_map_destroy(map);
    neo_sheet_destroy(sheet);
    capture();
    assert_true(count_pixels(NEO_RED) == 0 && !neo_animation_is_alive(run));
    neo_snapshot_restore(snapshot);
    capture();
    assert_pixel(1, 1, NEO_RED);
    assert_true(neo_map_equals(neo_map_load("level.tmx"), map) && neo_object_is_alive(neo_map_instance(map, 5)));
    assert_int_equal(neo_animation_frame_count(neo_sheet_animation(sheet, "run")), 3);
}

static void a_map_that_is_read_from_its_original_shares_its_assets_with_the_copy(void **state) {
    char originals[4096];
    char root[4200];
    assert_non_null(getcwd(originals, sizeof originals));
    (void)snprintf(root, sizeof root, "%s/copy", originals);
    mkdir("copy", 0777);
    write_file("copy/.originals", originals, strlen(originals));
    write_stripes("copy/made.png");
    write_tileset("made.png");
    write_map("1,0", "");
    start_game((neo_game_desc){.asset_root = root});
    assert_true(neo_map_build(neo_map_load("level.tmx"), world, NULL));
    write_map("2,0", "");
    assert_int_equal(neo_asset_reload(), 1);
    capture();
    assert_pixel(1, 1, NEO_GREEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_built_map_takes_its_new_cells_and_keeps_its_objects),
        GAME_TEST(a_map_follows_its_tileset_and_waits_for_a_missing_image),
        GAME_TEST(an_animation_that_is_playing_may_get_shorter),
        GAME_TEST(a_destroyed_map_and_sheet_come_back_with_a_snapshot),
        GAME_TEST(a_map_that_is_read_from_its_original_shares_its_assets_with_the_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
