/* Fuzzes Tiled maps. An input is a map, then the files 1 to 4, which it may name as tilesets and templates. Each is XML
 * or JSON by its content. */
#include "maps.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_write_files(data, size, (const char *[]){"map", "1", "2", "3", "4", NULL});
    REQUIRE(fuzz_start((neo_game_desc){0}));
    neo_map map = neo_map_load("map");
    if (fuzz_check_outcome(!neo_map_is_null(map))) {
        read_map(map);
        play(map);
    }
    fuzz_stop();
    return 0;
}
