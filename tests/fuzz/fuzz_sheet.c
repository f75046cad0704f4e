/* Fuzzes an Aseprite sheet's JSON. It is called tiles.json, so that it finds its image without naming it. */
#include "harness.h"

#include <neo/data.h>

static void play(neo_sheet sheet) {
    neo_world world = neo_world_create("level", NULL, NULL);
    REQUIRE(neo_world_load(world));
    neo_animator *animator = neo_sheet_apply(sheet, neo_object_create(world, "hero", neo_v2(20, 20)));
    for (int i = -1; animator && i < neo_sheet_tag_count(sheet) && i < 8; i++) {
        neo_animator_play(animator, i < 0 ? neo_sheet_animation(sheet, NULL) : neo_sheet_tag_at(sheet, i)->animation);
        neo_game_tick();
        neo_game_draw();
    }
}

static void read_sheet(neo_sheet sheet) {
    int count = neo_sheet_frame_count(sheet);
    for (int i = 0; i < count; i++)
        REQUIRE(neo_sheet_frame(sheet, i).duration > 0);
    for (int i = 0; i < neo_sheet_tag_count(sheet); i++) {
        const neo_sheet_tag *tag = neo_sheet_tag_at(sheet, i);
        fuzz_read_text(tag->data);
        REQUIRE(tag->from >= 0 && tag->from <= tag->to && tag->to < count);
        REQUIRE(neo_animation_is_alive(neo_sheet_animation(sheet, tag->name)));
    }
    REQUIRE(neo_sheet_find_frame(sheet, "b") < count);
    neo_sheet_slice(sheet, "hit", count - 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_write_files(data, size, (const char *[]){"tiles.json", NULL});
    REQUIRE(fuzz_start((neo_game_desc){0}));
    neo_sheet sheet = neo_sheet_load("tiles.json");
    if (fuzz_check_outcome(!neo_sheet_is_null(sheet))) {
        read_sheet(sheet);
        play(sheet);
    }
    fuzz_stop();
    return 0;
}
