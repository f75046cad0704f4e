/* Starts and stops the recorder and playback, and calls each of them at its points in a tick. */
#include "replay/replay_bus.h"

#include "base/error.h"
#include "input/input_bus.h"
#include "platform/fs/os.h"
#include "platform/window.h"
#include "replay/playback.h"
#include "replay/recorder.h"

neo__replay_state neo__replay;

/* Makes the desc's window as large as the recording ever needs, because a headless OpenGL window can shrink but never
 * grow. */
static void open_at_largest_size(const neo__recording *recording, neo_game_desc *desc) {
    for (uint32_t i = 0; i < recording->entries.count; i++) {
        const neo__replay_entry *entry = &recording->entries.items[i];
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
    const neo__recording *recording = neo__playback_open(caller, desc->replay, 1.0 / desc->tick_rate);
    if (!recording)
        return false;
    if (recording->has_seed)
        desc->seed = recording->seed;
    if (recording->geometry.width > 0) {
        desc->window_width = recording->geometry.width;
        desc->window_height = recording->geometry.height;
    }
    neo__replay.initial_geometry =
        (neo__geometry){desc->window_width, desc->window_height, desc->window_width, desc->window_height};
    if (desc->headless)
        open_at_largest_size(recording, desc);
    return true;
}

void neo__replay_window_resized(void) {
    neo__playback_apply_resize();
    neo__recorder_write_resize();
}

bool neo__replay_start(const char *caller, const neo_game_desc *desc) {
    const neo__recording *recording = &neo__replay.playback.recording;
    if (neo__replay.playback.path)
        neo__window_pin(recording->geometry.width > 0 ? recording->geometry
                        : desc->headless              ? neo__replay.initial_geometry
                                                      : neo__platform.real_geometry);
    return !desc->record || neo__recorder_open(caller, desc->record, desc->seed, 1.0 / desc->tick_rate);
}

double neo__replay_begin_tick(double step) {
    step = neo__playback_begin_tick(step);
    neo__recorder_begin_tick(step);
    return step;
}

static void end_tick(void) {
    if (neo__status.is_muted)
        return;
    neo__recorder_end_tick();
    neo__replay.has_diverged = !neo__playback_end_tick();
}

bool neo__replay_has_diverged(void) { return neo__replay.has_diverged; }

bool neo__replay_stop(void) {
    bool is_complete = neo__recorder_close();
    neo__playback_close();
    neo__replay = (neo__replay_state){0};
    return is_complete;
}

const neo__bus neo__replay_bus = {
    .name = "replay",
    .state = &neo__replay,
    .shutdown = neo__walk_shutdown,
    .phases = {[NEO__PHASE_GATHER_INPUT] = neo__recorder_flush, [NEO__PHASE_COUNT_TICK] = end_tick},
    .input_taken = neo__recorder_write_event};

bool neo_game_is_replaying(void) { return neo__require_game(__func__) && neo__input.is_replaying; }
