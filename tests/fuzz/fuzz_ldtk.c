/* Fuzzes LDtk projects. An input is a project, then the file 1, which it may name as an external level. */
#include "maps.h"

static void read_cells(neo_map map) {
    for (int i = 0; i < neo_map_describe(map)->layer_count && i < 8; i++) {
        const neo_map_layer *layer = neo_map_layer_at(map, i);
        neo_tile stack[2];
        if (layer->kind == NEO_MAP_LAYER_TILES && neo_map_tiles_at(map, layer->name, 0, 0, stack, 2) > 0)
            read_properties(neo_map_tile_properties(map, stack[0]));
        neo_map_value(map, layer->name, 1, 1);
        fuzz_read_text(neo_map_value_name(map, layer->name, 1));
    }
}

static void read_levels(neo_map map) {
    for (int i = 0; i < neo_map_level_count(map) && i < 4; i++) {
        const neo_map_level *level = neo_map_level_at(map, i);
        for (int j = 0; j < level->neighbor_count; j++)
            fuzz_read_text(level->neighbors[j].level->name);
        const neo_map other = neo_map_load_level("world.ldtk", level->name);
        if (neo_map_is_null(other))
            continue;
        REQUIRE(neo_map_describe(other)->level == level);
        read_map(other);
        read_cells(other);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_write_files(data, size, (const char *[]){"world.ldtk", "1", NULL});
    REQUIRE(fuzz_start((neo_game_desc){0}));
    REQUIRE(neo_map_set_collision("Walls", 0, NEO_MAP_SOLID) && neo_map_set_collision("Walls", 2, NEO_MAP_TRIGGER));
    neo_map map = neo_map_load("world.ldtk");
    if (fuzz_check_outcome(!neo_map_is_null(map))) {
        read_levels(map);
        play(map);
    }
    fuzz_stop();
    return 0;
}
