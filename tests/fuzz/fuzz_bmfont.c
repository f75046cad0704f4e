/* Fuzzes a BMFont file, in any of its forms. Its page is tiles.png. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_write_files(data, size, (const char *[]){"font.fnt", NULL});
    REQUIRE(fuzz_start((neo_game_desc){0}));
    neo_font font = neo_font_load("font.fnt", size % 2 ? 0 : 20);
    if (fuzz_check_outcome(!neo_font_is_null(font))) {
        neo_world world = neo_world_create("level", NULL, NULL);
        REQUIRE(neo_world_load(world));
        neo_text_add(neo_object_create(world, NULL, neo_v2(20, 20)), font, "AAé\tA é?")->wrap_width = 30;
        REQUIRE(neo_vec2_is_finite(neo_font_measure(font, "Aé")));
        neo_game_draw();
    }
    fuzz_stop();
    return 0;
}
