#include "input/recording.h"
#include "input/state.h"
#include "input/words.h"

#include <inttypes.h>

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

void neo__recording_write_cue(FILE *file, const neo__cue *cue) {
    char number[NEO__NUMBER_SIZE];
    (void)fprintf(file, "%" PRIu64 " ", cue->tick);
    switch (cue->kind) {
    case NEO__CUE_EVENT: write_event(file, &cue->event); break;
    case NEO__CUE_WINDOW: write_geometry(file, "window", cue->geometry); break;
    case NEO__CUE_RESIZED: write_geometry(file, "resized", cue->geometry); break;
    case NEO__CUE_STEP: (void)fprintf(file, "step %s", neo__write_number(cue->step, false, number)); break;
    case NEO__CUE_HASH: (void)fprintf(file, "hash %" PRIu32 " %08" PRIx32, cue->hash.version, cue->hash.value); break;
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
    char *words = neo__alloc_zeroed(size);
    if (!words)
        return false;
    for (size_t i = 0, used = 0; i < NEO__COUNT_OF(line->words) && line->words[i]; i++) {
        words[used++] = ' ';
        used += neo__write_word(line->words[i], words + used);
    }
    (void)fprintf(file, "%" PRIu64 " %s%s\n", tick, neo__save_verbs[line->verb], words);
    neo__free(words, size);
    return true;
}
