/* Fuzzes bindings as text. A fault must change nothing, and what is written must read back the same. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

static char *text_of(neo_input_map map) {
    int size = neo_input_map_to_text(map, NULL, 0) + 1;
    char *text = malloc((size_t)size);
    REQUIRE(text && neo_input_map_to_text(map, text, size) == size - 1);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    REQUIRE(fuzz_start((neo_game_desc){0}));
    neo_input_map map = neo_input_map_create(NEO_NULL(neo_world));
    neo_input_map copy = neo_input_map_create(NEO_NULL(neo_world));
    neo_input_map_bind(map, "fire", NEO_KEY_SPACE);
    char *input = strndup((const char *)data, size);
    char *before = text_of(map);
    bool is_read = fuzz_check_outcome(neo_input_map_from_text(map, input));
    char *after = text_of(map);
    REQUIRE(is_read || strcmp(before, after) == 0);
    REQUIRE(neo_input_map_from_text(copy, after));
    char *again = text_of(copy);
    REQUIRE(strcmp(after, again) == 0);
    neo_game_tick();
    free(input);
    free(before);
    free(after);
    free(again);
    fuzz_stop();
    return 0;
}
