/* Fuzzes a .po file, and the formatting of its translations with a game's arguments. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_write_files(data, size, (const char *[]){"words.po", NULL});
    REQUIRE(fuzz_start((neo_game_desc){0}));
    neo_ui label = neo_ui_label_add(neo_ui_canvas_create(NULL), NULL);
    neo_ui_set_textf(label, neo_tr("%s has %d"), "Pip", 3);
    if (fuzz_check_outcome(neo_language_load("words.po"))) {
        fuzz_read_text(neo_language_code());
        fuzz_read_text(neo_ui_text(label));
        fuzz_read_text(neo_tr_in("shop", "Open"));
        for (int count = 0; count < 1000; count = 3 * count + 1)
            neo_ui_set_textf(label, neo_tr_plural(NULL, "%d cat", "%d cats", count), count);
        fuzz_read_text(neo_tr_plural(NULL, "%d cat", "%d cats", INT64_MIN));
    }
    fuzz_stop();
    return 0;
}
