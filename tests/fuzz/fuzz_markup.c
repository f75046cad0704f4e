/* Fuzzes markup and text layout: an input is revealed in a text, and edited in a field. Escaped, it must measure as
 * plain text. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

static void tap(neo_button key) {
    neo_input_send_button(key, true);
    neo_input_send_button(key, false);
    neo_game_tick();
    neo_game_draw();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const neo_button keys[] = {NEO_KEY_LEFT, NEO_KEY_UP,     NEO_KEY_BACKSPACE,
                                      NEO_KEY_HOME, NEO_KEY_DELETE, NEO_KEY_END};
    char *text = memcpy(calloc(3 * size + 2, 1), data, size);
    char *escaped = text + size + 1;
    REQUIRE(fuzz_start((neo_game_desc){0}));
    neo_markup_set_image("tile", neo_texture_load("tiles.png"), neo_rect_make(0, 0, 16, 16));
    neo_markup_set_font("grid",
                        neo_font_load_grid("tiles.png", &(neo_font_grid_desc){.cell_width = 4, .cell_height = 8}));
    neo_markup_escape(text, escaped, (int)(2 * size + 1));
    REQUIRE(neo_vec2_equals(neo_markup_measure(neo_font_default(), escaped, 40),
                            neo_font_measure_wrapped(neo_font_default(), text, 40)));
    neo_world world = neo_world_create("level", NULL, NULL);
    REQUIRE(neo_world_load(world));
    neo_text *shown = neo_text_add(neo_object_create(world, NULL, neo_v2(20, 20)), neo_font_default(), text);
    shown->markup = true;
    shown->wrap_width = 40;
    shown->revealed = 0;
    neo_text_reveal(shown, 0.2f, NULL);
    neo_ui_set_focus(neo_ui_field_add(neo_ui_canvas_create(NULL), &(neo_ui_field_desc){text, .lines = 2}));
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        tap(keys[i]);
    REQUIRE(neo_text_reveal(shown, INFINITY, NULL));
    fuzz_stop();
    free(text);
    return 0;
}
