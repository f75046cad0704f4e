/* Fuzzes saves. An input is a save, then its backup. Whatever opens must open the same after it has been written. */
#include "harness.h"

#include "base/containers/hashmap.h"

#include <neo/data.h>

#include <string.h>
#include <sys/stat.h>

enum { MOST_KEYS = 64 };

static uint64_t hash_of(neo_save save) {
    const char *keys[MOST_KEYS];
    int count = neo_save_keys(save, keys, MOST_KEYS);
    uint64_t hash = (uint64_t)count;
    for (int i = 0; i < count && i < MOST_KEYS; i++) {
        REQUIRE(neo_save_has(save, keys[i]));
        double number = neo_save_float(save, keys[i], 0);
        uint64_t parts[] = {0, neo__hash_text(keys[i]), neo__hash_text(neo_save_string(save, keys[i], "")),
                            (uint64_t)neo_save_int(save, keys[i], 0), neo_save_bool(save, keys[i], false)};
        memcpy(parts, &number, sizeof number);
        for (size_t j = 0; j < sizeof parts / sizeof *parts; j++)
            hash = hash * 31 + parts[j];
    }
    return hash;
}

static void write_and_reopen(neo_save save) {
    uint64_t hash = hash_of(save);
    REQUIRE(neo_save_write(save));
    neo_save_close(save);
    save = neo_save_open("game", "slot");
    REQUIRE(neo_save_opened_as(save) == NEO_SAVE_LOADED && hash_of(save) == hash);
    REQUIRE(neo_save_erase(save));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    mkdir(fuzz_path("game"), 0700);
    fuzz_write_files(data, size, (const char *[]){"game/slot.json", "game/slot.json.bak", NULL});
    REQUIRE(fuzz_start((neo_game_desc){0}));
    neo_save save = neo_save_open("game", "slot");
    if (fuzz_check_outcome(!neo_save_is_null(save)))
        write_and_reopen(save);
    fuzz_stop();
    return 0;
}
