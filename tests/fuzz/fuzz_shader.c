/* Fuzzes the scanner of shaders' sources. The first line is a uniform's name, and the rest is the source. A name must
 * be taken or refused in the same way whatever has been set before. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

enum { SETTERS = 4 };

static bool set(neo_material material, const char *name, int setter) {
    switch (setter) {
    case 0: return neo_material_set_float(material, name, 1);
    case 1: return neo_material_set_vec2(material, name, neo_v2(1, 2));
    case 2: return neo_material_set_color(material, name, NEO_RED);
    default: return neo_material_set_texture(material, name, neo_texture_white());
    }
}

static void try_name(neo_shader shader, const char *name) {
    neo_material used = neo_material_create(shader);
    for (int i = 0; i < 2 * SETTERS; i++) {
        bool is_set = set(used, name, i % SETTERS);
        if (!is_set)
            fuzz_read_text(neo_error_message());
        REQUIRE(is_set == set(neo_material_create(shader), name, i % SETTERS));
        REQUIRE(!is_set || !strpbrk(name, " ,;=-"));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    REQUIRE(fuzz_start((neo_game_desc){.renderer = NEO_RENDERER_SOFTWARE}));
    char *input = strndup((const char *)data, size);
    REQUIRE(input);
    const size_t length = strcspn(input, "\n");
    char *name = strndup(input, length);
    neo_shader shader = neo_shader_create(input + length);
    if (fuzz_check_outcome(!neo_shader_is_null(shader)))
        try_name(shader, name);
    free(name);
    free(input);
    fuzz_stop();
    return 0;
}
