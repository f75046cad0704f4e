/* The replay writer: formats a recording's header and entries as lines of text, which replay_reader.c parses. */
#include "base/text/format.h"
#include "base/text/tokenizer.h"
#include "replay/recording.h"

#include <inttypes.h>

const char *const neo__shortcut_names[NEO__SHORTCUTS] = {"select_all", "copy", "cut", "paste", "undo", "redo"};
const char *const neo__axis_names[NEO__AXES] = {"left_x",  "left_y",       "right_x",
                                                "right_y", "left_trigger", "right_trigger"};

const char *const neo__save_verbs[NEO__SAVE_VERBS] = {"open", "file", "value", "missing", "keys"};

/* Writes a window's size, and its size in real pixels if that differs. */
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

static void write_text(FILE *file, const neo__event *event) {
    char token[4 * NEO__EVENT_TEXT_SIZE + 2];
    if (event->kind != NEO__EVENT_COMPOSE)
        (void)fputs(event->kind == NEO__EVENT_TEXT ? "text" : "paste", file);
    else if (event->down)
        (void)fputs("compose_more", file);
    else
        (void)fprintf(file, "compose %d", event->code);
    (void)fprintf(file, " %.*s", (int)neo__write_token(event->text, token), token);
}

static void write_event(FILE *file, const neo__event *event) {
    NEO__ASSERT(event->kind < NEO__INPUT_EVENT_KINDS);
    char token[NEO__NUMBER_SIZE];
    switch (event->kind) {
    case NEO__EVENT_BUTTON:
        (void)fprintf(file, "%s %s",
                      event->is_old_press ? "held"
                      : event->down       ? "down"
                                          : "up",
                      neo_button_name((neo_button)event->code));
        break;
    case NEO__EVENT_REPEAT: (void)fprintf(file, "repeat %s", neo_button_name((neo_button)event->code)); break;
    case NEO__EVENT_MOUSE_MOVED: write_pair(file, "mouse", event->position); break;
    case NEO__EVENT_MOUSE_GONE: (void)fputs("leave", file); break;
    case NEO__EVENT_WHEEL: write_pair(file, "wheel", event->notches); break;
    case NEO__EVENT_TEXT:
    case NEO__EVENT_PASTE:
    case NEO__EVENT_COMPOSE: write_text(file, event); break;
    case NEO__EVENT_SHORTCUT: (void)fprintf(file, "shortcut %s", neo__shortcut_names[event->code]); break;
    case NEO__EVENT_AXIS:
        (void)fprintf(file, "axis %s %s", neo__axis_names[event->code],
                      neo__write_number((double)event->value, true, token));
        break;
    case NEO__EVENT_FINGER:
        (void)snprintf(token, sizeof token, "touch %d", event->code);
        write_pair(file, token, event->position);
        break;
    case NEO__EVENT_FINGER_LIFTED: (void)fprintf(file, "lift %d", event->code); break;
    case NEO__EVENT_FINGER_CANCELLED: (void)fprintf(file, "cancel %d", event->code); break;
    case NEO__EVENT_TOUCH_SCREEN: (void)fputs("touchscreen", file); break;
    case NEO__EVENT_FULLSCREEN: (void)fputs(event->down ? "fullscreen" : "windowed", file); break;
    case NEO__EVENT_PAD: (void)fputs(event->down ? "plug" : "unplug", file); break;
    default: (void)fputs(event->down ? "focus" : "blur", file); break;
    }
    if (event->player > 0)
        (void)fprintf(file, " %d", event->player);
}

void neo__recording_write_entry(FILE *file, const neo__replay_entry *entry) {
    NEO__ASSERT(entry->kind != NEO__REPLAY_ENTRY_SAVE);
    char number[NEO__NUMBER_SIZE];
    (void)fprintf(file, "%" PRIu64 " ", entry->tick);
    switch (entry->kind) {
    case NEO__REPLAY_ENTRY_EVENT: write_event(file, &entry->event); break;
    case NEO__REPLAY_ENTRY_WINDOW: write_geometry(file, "window", entry->geometry); break;
    case NEO__REPLAY_ENTRY_RESIZED: write_geometry(file, "resized", entry->geometry); break;
    case NEO__REPLAY_ENTRY_STEP: (void)fprintf(file, "step %s", neo__write_number(entry->step, false, number)); break;
    case NEO__REPLAY_ENTRY_HASH:
        (void)fprintf(file, "hash %" PRIu32 " %08" PRIx32 " ", entry->hash.version, entry->hash.value.whole);
        for (int part = 0; part < NEO__STATE_PARTS; part++)
            (void)fprintf(file, "%02x", entry->hash.value.parts[part]);
        break;
    default: (void)fputs("end", file); break;
    }
    (void)fputc('\n', file);
}

size_t neo__save_line_size(const neo__save_line *line) {
    size_t size = 0;
    for (size_t i = 0; i < NEO__COUNT_OF(line->tokens) && line->tokens[i]; i++)
        size += 1 + neo__write_token(line->tokens[i], NULL);
    return size;
}

bool neo__recording_write_save(FILE *file, uint64_t tick, const neo__save_line *line) {
    size_t size = neo__save_line_size(line) + 1;
    char *tokens = neo__alloc_zeroed(NEO__SCRATCH, size);
    if (!tokens)
        return false;
    for (size_t i = 0, used = 0; i < NEO__COUNT_OF(line->tokens) && line->tokens[i]; i++) {
        tokens[used++] = ' ';
        used += neo__write_token(line->tokens[i], tokens + used);
    }
    (void)fprintf(file, "%" PRIu64 " %s%s\n", tick, neo__save_verbs[line->verb], tokens);
    neo__free(tokens);
    return true;
}
