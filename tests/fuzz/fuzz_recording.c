/* Fuzzes recordings. Each is played for a few ticks while it is recorded again. What the recorder writes must be
 * readable. */
#include "harness.h"

#include "replay/recording.h"

#include <neo/data.h>

enum { MOST_TICKS = 12, LARGEST_SIDE = 512 };

static void load(void *user) {
    neo_input_map_bind(neo_input_map_create(NEO_NULL(neo_world)), "fire", NEO_KEY_SPACE);
    neo_save_open("game", "slot");
    neo_window_set_size(80, 60);
}

static bool is_small(neo__geometry size) { return size.width <= LARGEST_SIDE && size.height <= LARGEST_SIDE; }

/* The largest window that is allowed has a gigabyte of pixels, which SDL allocates and libFuzzer takes for a fault. */
static bool has_small_windows(const neo__recording *recording) {
    for (uint32_t i = 0; i < recording->entries.count; i++) {
        const neo__replay_entry *entry = &recording->entries.items[i];
        if ((entry->kind == NEO__REPLAY_ENTRY_WINDOW || entry->kind == NEO__REPLAY_ENTRY_RESIZED) &&
            !is_small(entry->geometry))
            return false;
    }
    return is_small(recording->geometry);
}

static bool can_play(const char *path) {
    neo__recording recording;
    REQUIRE(fuzz_start((neo_game_desc){0}));
    bool can = fuzz_check_outcome(neo__recording_read("can_play", path, &recording)) && has_small_windows(&recording);
    neo__recording_free(&recording);
    fuzz_stop();
    return can;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char path[4096];
    fuzz_write_files(data, size, (const char *[]){"input", NULL});
    snprintf(path, sizeof path, "%s", fuzz_path("input"));
    if (!can_play(path))
        return 0;
    REQUIRE(fuzz_start((neo_game_desc){.replay = path, .record = fuzz_path("output"), .on_load = load}));
    for (int tick = 0; tick < MOST_TICKS && neo_game_frame(1.0 / 60); tick++)
        neo_input_mouse_position();
    fuzz_stop();
    REQUIRE(can_play(fuzz_path("output")));
    return 0;
}
