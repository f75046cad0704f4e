#include "replay/replay_bus.h"

#include "base/error.h"
#include "input/input_bus.h"
#include "platform/fs/os.h"
#include "platform/window.h"
#include "replay/playback.h"
#include "replay/recorder.h"

static const neo__recording *playing;
static bool has_diverged;
static neo__geometry initial_geometry; /* of a headless replay that does not state one */

/* A headless OpenGL window can shrink but never grow. */
static void open_at_largest_size(neo_game_desc *desc) {
    for (uint32_t i = 0; i < playing->entries.count; i++) {
        const neo__replay_entry *entry = &playing->entries.items[i];
        if (entry->kind != NEO__REPLAY_ENTRY_WINDOW && entry->kind != NEO__REPLAY_ENTRY_RESIZED)
            continue;
        desc->window_width = entry->geometry.width > desc->window_width ? entry->geometry.width : desc->window_width;
        desc->window_height =
            entry->geometry.height > desc->window_height ? entry->geometry.height : desc->window_height;
    }
}

bool neo__replay_load(const char *caller, neo_game_desc *desc) {
    if (!desc->replay)
        return true;
    if (desc->record && neo__os_is_same_file(desc->record, desc->replay))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "\"%s\" cannot be recorded over while it is replayed",
                         desc->replay);
    playing = neo__playback_open(caller, desc->replay, 1.0 / desc->tick_rate);
    if (playing && playing->has_seed)
        desc->seed = playing->seed;
    if (playing && playing->geometry.width > 0) {
        desc->window_width = playing->geometry.width;
        desc->window_height = playing->geometry.height;
    }
    initial_geometry =
        (neo__geometry){desc->window_width, desc->window_height, desc->window_width, desc->window_height};
    if (playing && desc->headless)
        open_at_largest_size(desc);
    return playing != NULL;
}

void neo__replay_window_resized(void) {
    neo__playback_apply_resize();
    neo__recorder_write_resize();
}

bool neo__replay_start(const char *caller, const neo_game_desc *desc) {
    if (playing)
        neo__window_pin(playing->geometry.width > 0 ? playing->geometry
                        : desc->headless            ? initial_geometry
                                                    : neo__platform.real_geometry);
    return !desc->record || neo__recorder_open(caller, desc->record, desc->seed, 1.0 / desc->tick_rate);
}

double neo__replay_begin_tick(double step) {
    step = neo__playback_begin_tick(step);
    neo__recorder_begin_tick(step);
    return step;
}

static void end_tick(void) {
    neo__recorder_end_tick();
    has_diverged = !neo__playback_end_tick();
}

bool neo__replay_has_diverged(void) { return has_diverged; }

bool neo__replay_stop(void) {
    bool is_complete = neo__recorder_close();
    neo__playback_close();
    playing = NULL;
    return is_complete;
}

const neo__bus neo__replay_bus = {
    .name = "replay",
    .phases = {[NEO__PHASE_GATHER_INPUT] = neo__recorder_flush, [NEO__PHASE_COUNT_TICK] = end_tick},
    .input_taken = neo__recorder_write_event};

bool neo_game_is_replaying(void) { return neo__require_game(__func__) && neo__input.is_replaying; }
