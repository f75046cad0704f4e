#include "replay/recorder.h"

#include "base/base.h"
#include "base/error.h"
#include "base/text/tokenizer.h"
#include "input/input_bus.h"
#include "platform/fs/os.h"
#include "platform/window.h"
#include "replay/recording.h"
#include "replay/state_hash.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

const char *const neo__axis_names[NEO__AXES] = {"left_x",  "left_y",       "right_x",
                                                "right_y", "left_trigger", "right_trigger"};

const char *const neo__save_verbs[NEO__SAVE_VERBS] = {"open", "file", "value", "missing", "keys"};

/* The caller asks the file for errors once it has flushed it. */
static void write_geometry(FILE *file, const char *verb, neo__geometry geometry) {
    (void)fprintf(file, "%s %d %d", verb, geometry.width, geometry.height);
    if (geometry.output_width != geometry.width || geometry.output_height != geometry.height)
        (void)fprintf(file, " %d %d", geometry.output_width, geometry.output_height);
}

void neo__recording_write_start(FILE *file, uint64_t seed, neo__geometry geometry) {
    (void)fprintf(file, "neo-replay %d\nrelease %s\nseed %" PRIu64 "\n", NEO__RECORDING_VERSION, NEO__RELEASE, seed);
    write_geometry(file, "window", geometry);
    (void)fputc('\n', file);
}

static void write_pair(FILE *file, const char *verb, neo_vec2 pair) {
    char x[NEO__NUMBER_SIZE];
    char y[NEO__NUMBER_SIZE];
    (void)fprintf(file, "%s %s %s", verb, neo__write_number((double)pair.x, true, x),
                  neo__write_number((double)pair.y, true, y));
}

static void write_event(FILE *file, const neo__event *event) {
    char word[4 * NEO__EVENT_TEXT_SIZE + 2];
    switch (event->kind) {
    case NEO__EVENT_BUTTON:
        (void)fprintf(file, "%s %s", event->down ? "down" : "up", neo_button_name((neo_button)event->code));
        break;
    case NEO__EVENT_REPEAT: (void)fprintf(file, "repeat %s", neo_button_name((neo_button)event->code)); break;
    case NEO__EVENT_MOUSE_MOVED: write_pair(file, "mouse", event->position); break;
    case NEO__EVENT_MOUSE_GONE: (void)fputs("leave", file); break;
    case NEO__EVENT_WHEEL: write_pair(file, "wheel", event->notches); break;
    case NEO__EVENT_TEXT: (void)fprintf(file, "text %.*s", (int)neo__write_word(event->text, word), word); break;
    case NEO__EVENT_AXIS:
        (void)fprintf(file, "axis %s %s", neo__axis_names[event->code],
                      neo__write_number((double)event->value, true, word));
        break;
    case NEO__EVENT_PAD: (void)fputs(event->down ? "plug" : "unplug", file); break;
    default: (void)fputs(event->down ? "focus" : "blur", file); break;
    }
    if (event->player > 0)
        (void)fprintf(file, " %d", event->player);
}

void neo__recording_write_entry(FILE *file, const neo__replay_entry *entry) {
    char number[NEO__NUMBER_SIZE];
    (void)fprintf(file, "%" PRIu64 " ", entry->tick);
    switch (entry->kind) {
    case NEO__REPLAY_ENTRY_EVENT: write_event(file, &entry->event); break;
    case NEO__REPLAY_ENTRY_WINDOW: write_geometry(file, "window", entry->geometry); break;
    case NEO__REPLAY_ENTRY_RESIZED: write_geometry(file, "resized", entry->geometry); break;
    case NEO__REPLAY_ENTRY_STEP: (void)fprintf(file, "step %s", neo__write_number(entry->step, false, number)); break;
    case NEO__REPLAY_ENTRY_HASH:
        (void)fprintf(file, "hash %" PRIu32 " %08" PRIx32, entry->hash.version, entry->hash.value);
        break;
    default: (void)fputs("end", file); break;
    }
    (void)fputc('\n', file);
}

size_t neo__save_line_size(const neo__save_line *line) {
    size_t size = 0;
    for (size_t i = 0; i < NEO__COUNT_OF(line->words) && line->words[i]; i++)
        size += 1 + neo__write_word(line->words[i], NULL);
    return size;
}

bool neo__recording_write_save(FILE *file, uint64_t tick, const neo__save_line *line) {
    size_t size = neo__save_line_size(line) + 1;
    char *words = neo__alloc_zeroed(NEO__ASSET, size);
    if (!words)
        return false;
    for (size_t i = 0, used = 0; i < NEO__COUNT_OF(line->words) && line->words[i]; i++) {
        words[used++] = ' ';
        used += neo__write_word(line->words[i], words + used);
    }
    (void)fprintf(file, "%" PRIu64 " %s%s\n", tick, neo__save_verbs[line->verb], words);
    neo__free(words);
    return true;
}

static struct {
    FILE *file;
    char *path;
    bool failed;
    neo__geometry geometry; /* these two as they were last written */
    double step;
} recorder;

static bool fail_to_write(const char *caller) {
    recorder.failed = true;
    return neo__fail(caller, NEO_ERROR_IO, "cannot write the recording \"%s\": %s", recorder.path, strerror(errno));
}

/* The game goes on without its recording. */
static bool flush(const char *caller) {
    if (!recorder.file || (fflush(recorder.file) == 0 && !ferror(recorder.file)))
        return true;
    FILE *file = recorder.file;
    recorder.file = NULL;
    fail_to_write(caller);
    (void)fclose(file);
    return false;
}

void neo__recorder_flush(void) { flush("neo_game_tick"); }

bool neo__recorder_open(const char *caller, const char *path, uint64_t seed, double step) {
    recorder.path = neo__text_copy(NEO__ASSET, path);
    if (!recorder.path)
        return neo__fail_memory(caller);
    recorder.file = neo__os_open(path, "wb");
    if (!recorder.file)
        return fail_to_write(caller);
    recorder.geometry = neo__platform.geometry;
    recorder.step = step;
    neo__recording_write_start(recorder.file, seed, recorder.geometry);
    return flush(caller);
}

/* Closes the file before the game's end. What it holds so far still replays. */
static void stop(const char *caller, neo_error code, const char *cause) {
    if (!flush(caller) || !recorder.file)
        return;
    (void)fclose(recorder.file);
    recorder.file = NULL;
    recorder.failed = true;
    neo__fail(caller, code, "the recording \"%s\" stops at tick %" PRIu64 ": %s", recorder.path, neo__base.time.ticks,
              cause);
}

/* Whether a line may be written, with `extra` bytes of long words in it. A file past the limit could not be read. */
static bool has_room(const char *caller, size_t extra) {
    enum { LONGEST_PLAIN_LINE = 256 };
    long size = recorder.file ? ftell(recorder.file) : 0;
    if (size > 0 && (uint64_t)size + extra + LONGEST_PLAIN_LINE > NEO__LARGEST_RECORDING)
        stop(caller, NEO_ERROR_LIMIT, "it would pass its limit of 128 MiB");
    return recorder.file != NULL;
}

static void write_now(neo__replay_entry entry) {
    entry.tick = neo__base.time.ticks;
    if (has_room("neo_game_tick", 0))
        neo__recording_write_entry(recorder.file, &entry);
}

void neo__recorder_begin_tick(double step) {
    if (!neo__geometry_equals(recorder.geometry, neo__platform.geometry))
        write_now((neo__replay_entry){.kind = NEO__REPLAY_ENTRY_WINDOW, .geometry = neo__platform.geometry});
    if (step != recorder.step)
        write_now((neo__replay_entry){.kind = NEO__REPLAY_ENTRY_STEP, .step = step});
    recorder.geometry = neo__platform.geometry;
    recorder.step = step;
}

void neo__recorder_note(const neo__event *event) {
    write_now((neo__replay_entry){.kind = NEO__REPLAY_ENTRY_EVENT, .event = *event});
}

bool neo__recorder_is_open(void) { return recorder.file != NULL; }

void neo__recorder_fail_memory(const char *caller) { stop(caller, NEO_ERROR_MEMORY, "out of memory"); }

void neo__recorder_note_save(const char *caller, const neo__save_line *line) {
    if (has_room(caller, neo__save_line_size(line)) &&
        !neo__recording_write_save(recorder.file, neo__base.time.ticks, line))
        neo__recorder_fail_memory(caller);
    flush(caller);
}

void neo__recorder_note_resize(void) {
    write_now((neo__replay_entry){.kind = NEO__REPLAY_ENTRY_RESIZED, .geometry = neo__platform.geometry});
    /* The next tick states its size, since a replay does not repeat a call from a host's loop or an event hook. */
    recorder.geometry = (neo__geometry){0};
    neo__recorder_flush();
}

void neo__recorder_end_tick(void) {
    if (has_room("neo_game_tick", 0))
        neo__recording_write_entry(recorder.file, &(neo__replay_entry){neo__base.time.ticks - 1, NEO__REPLAY_ENTRY_HASH,
                                                                       .hash = {NEO__HASH_VERSION, neo__state_hash()}});
    neo__recorder_flush();
}

bool neo__recorder_close(void) {
    write_now((neo__replay_entry){.kind = NEO__REPLAY_ENTRY_END});
    if (flush("neo_game_shutdown") && recorder.file && fclose(recorder.file) != 0)
        fail_to_write("neo_game_shutdown");
    bool is_whole = !recorder.failed;
    neo__free(recorder.path);
    memset(&recorder, 0, sizeof recorder);
    return is_whole;
}
