/* The recorder decides which lines to write and when, and replay_writer.c formats them. The file is flushed twice a
 * tick, so that a game which crashes leaves a recording of the crash. If writing fails, the recording stops and the
 * game goes on. */
#include "replay/recorder.h"

#include "base/base.h"
#include "base/error.h"
#include "platform/fs/os.h"
#include "platform/window.h"
#include "replay/replay_bus.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static neo__recorder_state *const recorder = &neo__replay.recorder;

static bool fail_to_write(const char *caller) {
    recorder->failed = true;
    return neo__fail(caller, NEO_ERROR_IO, "cannot write the recording \"%s\": %s", recorder->path, strerror(errno));
}

/* Flushes the file. If any write has failed, it reports that, closes the file and returns false. */
static bool flush(const char *caller) {
    if (!recorder->file || (fflush(recorder->file) == 0 && !ferror(recorder->file)))
        return true;
    FILE *file = recorder->file;
    recorder->file = NULL;
    fail_to_write(caller);
    (void)fclose(file);
    return false;
}

void neo__recorder_flush(void) { flush("neo_game_tick"); }

bool neo__recorder_open(const char *caller, const char *path, uint64_t seed, double step) {
    NEO__ASSERT(!recorder->path);
    recorder->path = neo__text_copy(NEO__ASSET, path);
    if (!recorder->path)
        return neo__fail_memory(caller);
    recorder->file = neo__os_open(path, "wb");
    if (!recorder->file)
        return fail_to_write(caller);
    recorder->geometry = neo__platform.geometry;
    recorder->step = step;
    neo__recording_write_start(recorder->file, seed, recorder->geometry);
    return flush(caller);
}

/* Closes the file before the game's end. What it holds so far still replays. */
static void stop(const char *caller, neo_error code, const char *cause) {
    if (!flush(caller) || !recorder->file)
        return;
    (void)fclose(recorder->file);
    recorder->file = NULL;
    recorder->failed = true;
    neo__fail(caller, code, "the recording \"%s\" stops at tick %" PRIu64 ": %s", recorder->path, neo__base.ticks_run,
              cause);
}

/* Returns whether a line may be written, with `extra` bytes of long tokens in it. It stops a recording that would pass
 * the replay reader's limit. */
static bool has_room(const char *caller, size_t extra) {
    enum { LONGEST_PLAIN_LINE = 256 };
    long size = recorder->file ? ftell(recorder->file) : 0;
    if (size > 0 && (uint64_t)size + extra + LONGEST_PLAIN_LINE > NEO__LARGEST_RECORDING)
        stop(caller, NEO_ERROR_LIMIT, "it would pass its limit of 128 MiB");
    return neo__recorder_is_open();
}

static void write_now(neo__replay_entry entry) {
    entry.tick = neo__base.ticks_run;
    if (has_room("neo_game_tick", 0))
        neo__recording_write_entry(recorder->file, &entry);
}

void neo__recorder_begin_tick(double step) {
    if (!neo__geometry_equals(recorder->geometry, neo__platform.geometry))
        write_now((neo__replay_entry){.kind = NEO__REPLAY_ENTRY_WINDOW, .geometry = neo__platform.geometry});
    if (step != recorder->step)
        write_now((neo__replay_entry){.kind = NEO__REPLAY_ENTRY_STEP, .step = step});
    recorder->geometry = neo__platform.geometry;
    recorder->step = step;
}

void neo__recorder_write_event(const neo__event *event) {
    write_now((neo__replay_entry){.kind = NEO__REPLAY_ENTRY_EVENT, .event = *event});
}

bool neo__recorder_is_open(void) { return recorder->file && !neo__status.is_muted; }

void neo__recorder_fail_memory(const char *caller) { stop(caller, NEO_ERROR_MEMORY, "out of memory"); }

void neo__recorder_write_save(const char *caller, const neo__save_line *line) {
    if (has_room(caller, neo__save_line_size(line)) &&
        !neo__recording_write_save(recorder->file, neo__base.ticks_run, line))
        neo__recorder_fail_memory(caller);
    flush(caller);
}

void neo__recorder_write_resize(void) {
    write_now((neo__replay_entry){.kind = NEO__REPLAY_ENTRY_RESIZED, .geometry = neo__platform.geometry});
    /* The next tick states its size, since a replay does not repeat a call from a host's loop or an event hook. */
    recorder->geometry = (neo__geometry){0};
    neo__recorder_flush();
}

void neo__recorder_end_tick(void) {
    neo__replay_entry entry = {neo__base.ticks_run - 1, NEO__REPLAY_ENTRY_HASH, .hash = {.version = NEO__HASH_VERSION}};
    if (neo__recorder_is_open() && !neo__hash_state("neo_game_tick", &entry.hash.value))
        neo__recorder_fail_memory("neo_game_tick");
    if (has_room("neo_game_tick", 0))
        neo__recording_write_entry(recorder->file, &entry);
    neo__recorder_flush();
}

bool neo__recorder_close(void) {
    write_now((neo__replay_entry){.kind = NEO__REPLAY_ENTRY_END});
    if (flush("neo_game_shutdown") && recorder->file && fclose(recorder->file) != 0)
        fail_to_write("neo_game_shutdown");
    bool is_complete = !recorder->failed;
    neo__free(recorder->path);
    *recorder = (neo__recorder_state){0};
    return is_complete;
}
