/* Fuzzes Aseprite's own files, whole and as their last layer alone. */
#include "harness.h"

#include <neo/data.h>

static void read_sheet(neo_sheet sheet) {
    const int count = neo_sheet_frame_count(sheet);
    const neo_vec2 size = neo_texture_size(neo_sheet_texture(sheet));
    for (int i = 0; i < count; i++) {
        const neo_frame frame = neo_sheet_frame(sheet, i);
        REQUIRE(frame.duration > 0 && frame.source.x + frame.source.w <= size.x &&
                frame.source.y + frame.source.h <= size.y);
    }
    for (int i = 0; i < neo_sheet_tag_count(sheet); i++) {
        const neo_sheet_tag *tag = neo_sheet_tag_at(sheet, i);
        fuzz_read_text(tag->data);
        REQUIRE(tag->from >= 0 && tag->from <= tag->to && tag->to < count && neo_animation_is_alive(tag->animation));
    }
    for (int i = 0; i < neo_sheet_layer_count(sheet); i++) {
        fuzz_read_text(neo_sheet_layer_at(sheet, i)->data);
        fuzz_read_text(neo_sheet_cel_data(sheet, i, count - 1));
    }
    fuzz_read_text(neo_sheet_data(sheet));
    neo_sheet_slice(sheet, "hit", count - 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_write_files(data, size, (const char *[]){"art.aseprite", NULL});
    REQUIRE(fuzz_start((neo_game_desc){0}));
    const neo_sheet sheet = neo_sheet_load("art.aseprite");
    if (fuzz_check_outcome(!neo_sheet_is_null(sheet))) {
        read_sheet(sheet);
        if (neo_sheet_layer_count(sheet) > 0)
            neo_sheet_load_layer("art.aseprite", neo_sheet_layer_at(sheet, neo_sheet_layer_count(sheet) - 1)->path);
    }
    fuzz_stop();
    return 0;
}
