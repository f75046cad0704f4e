/* The part of test_bad_handles for neo::data. */
#include "../game/bad_handles.h"

static const char empty_map[] = "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'/>";

static const char *write_named(const char *name, const char *ending, const char *text) {
    static char path[64];
    (void)snprintf(path, sizeof path, "%s%s", name, ending);
    write_file(path, text, strlen(text));
    return path;
}

static void make(handles *all, const char *name) {
    static const char one_pixel[] = "qoif\0\0\0\1\0\0\0\1\4\0\xFE\1\2\3\0\0\0\0\0\0\0\1";
    write_file("pixel.qoi", one_pixel, sizeof one_pixel - 1);
    all->save = neo_save_open("game", name);
    neo_save_set_int(all->save, "key", 1);
    all->sheet = neo_sheet_load(write_named(
        name, ".json",
        "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}], \"meta\": {\"image\": \"pixel.qoi\"}}"));
    all->tiled = neo_map_load(write_named(name, ".tmx", empty_map));
}

static void destroy(handles all) {
    neo_save_close(all.save);
    neo_sheet_destroy(all.sheet);
    neo_map_destroy(all.tiled);
}

static void try_saves(void) {
    VOID(neo_save_close, bad.save);
    SILENT(neo_save_is_open, bad.save);
    ZERO(neo_save_opened_as, bad.save);
    EMPTY(neo_save_path, bad.save);
    ZERO(neo_save_write, bad.save);
    ZERO(neo_save_clear, bad.save);
    ZERO(neo_save_erase, bad.save);
    ZERO(neo_save_set_int, bad.save, "key", 2);
    ZERO(neo_save_set_float, bad.save, "key", 2);
    ZERO(neo_save_set_bool, bad.save, "key", true);
    ZERO(neo_save_set_string, bad.save, "key", "text");
    check("neo_save_int", neo_save_int(bad.save, "key", 7) == 7, true);
    check("neo_save_float", neo_save_float(bad.save, "key", 7) == 7, true);
    check("neo_save_bool", neo_save_bool(bad.save, "key", true), true);
    EMPTY(neo_save_string, bad.save, "key", "");
    ZERO(neo_save_has, bad.save, "key");
    VOID(neo_save_remove, bad.save, "key");
    ZERO(neo_save_keys, bad.save, NULL, 0);
    ZERO(neo_save_set_ints, bad.save, "key", NULL, 0);
    ZERO(neo_save_set_floats, bad.save, "key", NULL, 0);
    ZERO(neo_save_set_strings, bad.save, "key", NULL, 0);
    ZERO(neo_save_ints, bad.save, "key", NULL, 0);
    ZERO(neo_save_floats, bad.save, "key", NULL, 0);
    ZERO(neo_save_strings, bad.save, "key", NULL, 0);
    ZERO(neo_save_count, bad.save, "key");
    ZEROED(neo_save, neo_save_section, bad.save, "key");
    ZEROED(neo_save, neo_save_item, bad.save, "key", 0);
    ZERO(neo_save_set_world, bad.save, "key", good.world);
    ZERO(neo_save_set_world, good.save, "key", bad.world);
    ZERO(neo_save_restore_world, bad.save, "key", good.world);
    ZERO(neo_save_restore_world, good.save, "key", bad.world);
}

static void try_sheets(void) {
    VOID(neo_sheet_destroy, bad.sheet);
    SILENT(neo_sheet_is_loaded, bad.sheet);
    ZERO(neo_sheet_apply, bad.sheet, good.object);
    ZERO(neo_sheet_apply, good.sheet, bad.object);
    ZEROED(neo_animation, neo_sheet_animation, bad.sheet, NULL);
    ZEROED(neo_texture, neo_sheet_texture, bad.sheet);
    ZERO(neo_sheet_frame_count, bad.sheet);
    ZEROED(neo_frame, neo_sheet_frame, bad.sheet, 0);
    check("neo_sheet_find_frame", neo_sheet_find_frame(bad.sheet, "") == -1, true);
    ZERO(neo_sheet_tag_count, bad.sheet);
    ZERO(neo_sheet_tag_at, bad.sheet, 0);
    ZEROED(neo_rect, neo_sheet_slice, bad.sheet, "slice", 0);
    ZERO(neo_sheet_describe_slice, bad.sheet, "slice", 0);
    ZERO(neo_sheet_layer_count, bad.sheet);
    ZERO(neo_sheet_layer_at, bad.sheet, 0);
    EMPTY(neo_sheet_data, bad.sheet);
    EMPTY(neo_sheet_cel_data, bad.sheet, 0, 0);
}

static void try_maps(void) {
    VOID(neo_map_destroy, bad.tiled);
    SILENT(neo_map_is_loaded, bad.tiled);
    ZERO(neo_map_describe, bad.tiled);
    ZERO(neo_map_add_collider, bad.object, NULL);
    ZERO(neo_map_layer_at, bad.tiled, 0);
    ZERO(neo_map_object_at, bad.tiled, 0);
    ZERO(neo_map_find_object, bad.tiled, 1);
    ZERO(neo_map_tile_properties, bad.tiled, 1);
    EMPTY(neo_map_tile_class, bad.tiled, 1);
    ZERO(neo_map_build, bad.tiled, good.world, NULL);
    ZERO(neo_map_build, good.tiled, bad.world, NULL);
    ZEROED(neo_object, neo_map_instance, bad.tiled, 1);
    neo_map_builder(bad.world, (void *)write_named("built", ".tmx", empty_map));
    bool has_warned = neo_error_last() != NEO_OK; /* under the name of the call that it makes */
    neo_error_clear();
    check("neo_map_builder", has_warned, false);
}

static void try_levels(void) {
    ZERO(neo_map_find_layer, bad.tiled, "layer");
    ZERO(neo_map_tiles_at, bad.tiled, "layer", 0, 0, NULL, 0);
    ZERO(neo_map_level_count, bad.tiled);
    ZERO(neo_map_level_at, bad.tiled, 0);
    ZERO(neo_map_find_entity, bad.tiled, "iid");
    ZERO(neo_map_value, bad.tiled, "layer", 0, 0);
    EMPTY(neo_map_value_name, bad.tiled, "layer", 1);
    ZERO(neo_level_streamer_add, bad.object, good.tiled);
    ZERO(neo_level_streamer_add, good.object, bad.tiled);
    ZERO(neo_level_streamer_level, NULL);
    ZEROED(neo_world, neo_level_streamer_world, NULL, NULL);
}

static void try_all(void) {
    try_saves();
    try_sheets();
    try_maps();
    try_levels();
}

static bool is_intact(handles all) {
    return neo_save_int(all.save, "key", 0) == 1 && neo_sheet_is_loaded(all.sheet) && neo_map_is_loaded(all.tiled);
}

const add_on_trial data_trial = {"add-on neo::data", make, destroy, try_all, is_intact};
