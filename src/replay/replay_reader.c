/* The replay reader: parses a recording's text into a list of entries, in order of tick. After the header, each line is
 * a tick, a verb and the verb's arguments, and a table gives each verb's parser. The whole file is checked before the
 * game starts, and a fault is reported with its line. */
#include "base/containers/hashmap.h"
#include "base/text/tokenizer.h"
#include "input/buttons.h"
#include "input/queue.h"
#include "platform/fs/file.h"
#include "platform/typing.h"
#include "replay/recording.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In real pixels, the largest window has several times its size on a HiDPI screen. */
enum { MAX_OUTPUT_SIDE = 4 * NEO__MAX_WINDOW_SIDE };
#define LAST_TICK UINT64_C(1000000000000)
/* The largest float, rounded up to the digits that it is written with. */
#define MAX_FLOAT 3.4028235e38

typedef struct replay_reader {
    neo__tokenizer tokenizer;
    neo__recording *recording;
    neo__replay_entry entry;   /* the one being read */
    neo__hashmap opened_saves; /* the saves that a line has opened, as a set of the hashes of their names */
} replay_reader;

static bool push_entry(replay_reader *reader) {
    return NEO__PUSH(reader->recording->entries, reader->entry) || neo__fail_memory(reader->tokenizer.caller);
}

/* Reads an optional player, which is 0 if it is left out. */
static bool read_player(replay_reader *reader) {
    uint64_t player = 0;
    bool ok = !neo__tokenizer_has_token(&reader->tokenizer) ||
              neo__read_uint(&reader->tokenizer, "the player", 0, NEO__LAST_PLAYER, &player);
    reader->entry.event.player = (int)player;
    return ok;
}

static bool read_button(replay_reader *reader) {
    neo_button button;
    if (!neo__read_button(&reader->tokenizer, &button))
        return false;
    reader->entry.event = neo__button_event(0, (int)button, reader->entry.event.down);
    return !neo__is_pad_button((int)button) || read_player(reader);
}

static bool read_held(replay_reader *reader) {
    if (!read_button(reader))
        return false;
    reader->entry.event.is_old_press = reader->entry.event.kind == NEO__EVENT_BUTTON;
    return true;
}

static bool read_repeat(replay_reader *reader) {
    neo_button button;
    if (!neo__read_button(&reader->tokenizer, &button))
        return false;
    reader->entry.event.code = (int)button;
    return button < NEO_MOUSE_LEFT || neo__tokenizer_fail(&reader->tokenizer, "only a key repeats");
}

static bool read_pair(replay_reader *reader) {
    double x;
    double y;
    if (!neo__read_number(&reader->tokenizer, "x", -MAX_FLOAT, MAX_FLOAT, &x) ||
        !neo__read_number(&reader->tokenizer, "y", -MAX_FLOAT, MAX_FLOAT, &y))
        return false;
    reader->entry.event.position = neo_v2((float)x, (float)y);
    return true;
}

static bool read_finger(replay_reader *reader) {
    uint64_t finger = 0;
    bool ok = neo__read_uint(&reader->tokenizer, "the finger", 0, NEO_MAX_FINGERS - 1, &finger);
    reader->entry.event.code = (int)finger;
    return ok && (reader->entry.event.kind != NEO__EVENT_FINGER || read_pair(reader));
}

/* Reads typed text. A long one becomes several events: all but the last are added here, and the caller adds that. */
static bool read_text(replay_reader *reader) {
    if (!neo__read_token(&reader->tokenizer, "the text"))
        return false;
    for (const char *at = reader->tokenizer.token.items;;) {
        memcpy(reader->entry.event.text, neo__text_event(reader->entry.event.kind, &at).text, NEO__EVENT_TEXT_SIZE);
        if (!*at || !push_entry(reader))
            return !*at;
        reader->entry.event.down = true;
    }
}

static bool read_composition(replay_reader *reader) {
    uint64_t caret = 0;
    bool ok = neo__read_uint(&reader->tokenizer, "the caret", 0, INT32_MAX, &caret);
    reader->entry.event.code = (int)caret;
    return ok && read_text(reader);
}

static bool read_shortcut(replay_reader *reader) {
    if (!neo__read_token(&reader->tokenizer, "the shortcut"))
        return false;
    for (reader->entry.event.code = 0; reader->entry.event.code < NEO__SHORTCUTS; reader->entry.event.code++)
        if (neo__equals_ignore_case(reader->tokenizer.token.items, neo__shortcut_names[reader->entry.event.code]))
            return true;
    return neo__tokenizer_fail(&reader->tokenizer, "a shortcut is select_all, copy, cut, paste, undo or redo");
}

static bool read_axis(replay_reader *reader) {
    if (!neo__read_token(&reader->tokenizer, "the axis"))
        return false;
    int axis = 0;
    while (axis < NEO__AXES && !neo__equals_ignore_case(reader->tokenizer.token.items, neo__axis_names[axis]))
        axis++;
    if (axis == NEO__AXES)
        return neo__tokenizer_fail(&reader->tokenizer, "\"%.40s\" is not an axis, such as left_x or right_trigger",
                                   reader->tokenizer.token.items);
    double value;
    if (!neo__read_number(&reader->tokenizer, "the axis's value", -1, 1, &value))
        return false;
    reader->entry.event.code = axis;
    reader->entry.event.value = (float)value;
    return read_player(reader);
}

static bool read_size(neo__tokenizer *tokenizer, uint64_t max_side, int *width, int *height) {
    uint64_t sides[2];
    if (!neo__read_uint(tokenizer, "the width", 1, max_side, &sides[0]) ||
        !neo__read_uint(tokenizer, "the height", 1, max_side, &sides[1]))
        return false;
    *width = (int)sides[0];
    *height = (int)sides[1];
    return true;
}

static bool read_geometry(replay_reader *reader) {
    neo__geometry *geometry = &reader->entry.geometry;
    if (!read_size(&reader->tokenizer, NEO__MAX_WINDOW_SIDE, &geometry->width, &geometry->height))
        return false;
    geometry->output_width = geometry->width;
    geometry->output_height = geometry->height;
    return !neo__tokenizer_has_token(&reader->tokenizer) ||
           read_size(&reader->tokenizer, MAX_OUTPUT_SIDE, &geometry->output_width, &geometry->output_height);
}

static bool read_step(replay_reader *reader) {
    return neo__read_number(&reader->tokenizer, "the step", 0, 10000, &reader->entry.step);
}

static bool require_hex(neo__tokenizer *tokenizer, const char *what, size_t count) {
    const char *digits = tokenizer->token.items;
    return (strlen(digits) == count && strspn(digits, "0123456789abcdefABCDEF") == count) ||
           neo__tokenizer_fail(tokenizer, "%s %zu hexadecimal digits, unlike \"%.40s\"", what, count, digits);
}

static bool read_hash(replay_reader *reader) {
    neo__tokenizer *tokenizer = &reader->tokenizer;
    uint64_t version;
    if (!neo__read_uint(tokenizer, "the hash's version", 1, UINT32_MAX, &version) ||
        !neo__read_token(tokenizer, "the hash") || !require_hex(tokenizer, "a hash has", 8))
        return false;
    reader->entry.hash.version = (uint32_t)version;
    reader->entry.hash.value.whole = (uint32_t)strtoul(tokenizer->token.items, NULL, 16);
    reader->entry.hash.has_parts = version > 1 && neo__tokenizer_has_token(tokenizer);
    if (!reader->entry.hash.has_parts)
        return true;
    if (!neo__read_token(tokenizer, "the hash's parts"))
        return false;
    if (version > NEO__HASH_VERSION)
        return true;
    if (!require_hex(tokenizer, "a hash's parts have", 2 * (size_t)NEO__STATE_PARTS))
        return false;
    for (size_t part = 0; part < NEO__STATE_PARTS; part++) {
        const char pair[] = {tokenizer->token.items[2 * part], tokenizer->token.items[2 * part + 1], '\0'};
        reader->entry.hash.value.parts[part] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return true;
}

/* Reads a token into the recording's strings, and gives its offset there. */
static bool read_string(replay_reader *reader, const char *what, uint32_t *offset) {
    neo__recording *recording = reader->recording;
    if (!neo__read_token(&reader->tokenizer, what))
        return false;
    if (!NEO__RESERVE_MORE(recording->strings, reader->tokenizer.token.count))
        return neo__fail_memory(reader->tokenizer.caller);
    *offset = recording->strings.count;
    memcpy(recording->strings.items + *offset, reader->tokenizer.token.items, reader->tokenizer.token.count);
    recording->strings.count += reader->tokenizer.token.count;
    return true;
}

/* Reads a line about a save. The current token is its verb. */
static bool read_save(replay_reader *reader) {
    static const char *const second_token_names[] = {"the origin", "the file's text", "the key", "the key", "the keys"};
    int verb = 0;
    while (verb < NEO__SAVE_VERBS - 1 && !neo__equals_ignore_case(reader->tokenizer.token.items, neo__save_verbs[verb]))
        verb++;
    uint32_t *tokens = reader->entry.save.tokens;
    reader->entry.save.verb = (neo__save_verb)verb;
    reader->entry.save.is_used = false;
    if (!read_string(reader, "the save's name", &tokens[0]))
        return false;
    uint64_t name = neo__hash_text(reader->tokenizer.token.items) | 1;
    if (verb > NEO__SAVE_FILE && !neo__hashmap_get(&reader->opened_saves, name))
        return neo__tokenizer_fail(&reader->tokenizer, "no earlier line opens the save \"%.120s\"",
                                   reader->tokenizer.token.items);
    return (neo__hashmap_put(NEO__SCRATCH, &reader->opened_saves, name, reader) ||
            neo__fail_memory(reader->tokenizer.caller)) &&
           read_string(reader, second_token_names[verb], &tokens[1]) &&
           (verb != NEO__SAVE_VALUE || read_string(reader, "the value", &tokens[2]));
}

static const struct verb {
    const char *name;
    bool (*read_rest)(replay_reader *reader);
    neo__replay_entry_kind kind;
    neo__event_kind event;
    bool down;
} verbs[] = {
    {.name = "hash", read_hash, NEO__REPLAY_ENTRY_HASH},
    {.name = "mouse", read_pair, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_MOUSE_MOVED},
    {.name = "leave", NULL, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_MOUSE_GONE},
    {.name = "down", read_button, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_BUTTON, true},
    {.name = "up", read_button, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_BUTTON},
    {.name = "held", read_held, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_BUTTON, true},
    {.name = "repeat", read_repeat, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_REPEAT},
    {.name = "wheel", read_pair, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_WHEEL},
    {.name = "text", read_text, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_TEXT},
    {.name = "paste", read_text, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_PASTE},
    {.name = "compose", read_composition, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_COMPOSE},
    {.name = "compose_more", read_text, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_COMPOSE, true},
    {.name = "shortcut", read_shortcut, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_SHORTCUT},
    {.name = "axis", read_axis, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_AXIS},
    {.name = "touch", read_finger, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_FINGER},
    {.name = "lift", read_finger, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_FINGER_LIFTED},
    {.name = "cancel", read_finger, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_FINGER_CANCELLED},
    {.name = "touchscreen", NULL, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_TOUCH_SCREEN},
    {.name = "fullscreen", NULL, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_FULLSCREEN, true},
    {.name = "windowed", NULL, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_FULLSCREEN},
    {.name = "plug", read_player, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_PAD, true},
    {.name = "unplug", read_player, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_PAD},
    {.name = "focus", NULL, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_FOCUS, true},
    {.name = "blur", NULL, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_FOCUS},
    {.name = "window", read_geometry, NEO__REPLAY_ENTRY_WINDOW},
    {.name = "resized", read_geometry, NEO__REPLAY_ENTRY_RESIZED},
    {.name = "step", read_step, NEO__REPLAY_ENTRY_STEP},
    {.name = "open", read_save, NEO__REPLAY_ENTRY_SAVE},
    {.name = "file", read_save, NEO__REPLAY_ENTRY_SAVE},
    {.name = "value", read_save, NEO__REPLAY_ENTRY_SAVE},
    {.name = "missing", read_save, NEO__REPLAY_ENTRY_SAVE},
    {.name = "keys", read_save, NEO__REPLAY_ENTRY_SAVE},
    {.name = "end", NULL, NEO__REPLAY_ENTRY_END},
};

/* Reads an entry, and adds it to the recording. The current token is its tick. */
static bool read_entry(replay_reader *reader) {
    neo__tokenizer *tokenizer = &reader->tokenizer;
    uint64_t tick;
    if (!neo__token_to_uint(tokenizer, "the tick", 0, LAST_TICK, &tick) || !neo__read_token(tokenizer, "what happens"))
        return false;
    if (tick < reader->entry.tick)
        return neo__tokenizer_fail(tokenizer, "tick %" PRIu64 " comes after tick %" PRIu64, tick, reader->entry.tick);
    for (const struct verb *verb = verbs; verb < verbs + NEO__COUNT_OF(verbs); verb++) {
        if (!neo__equals_ignore_case(tokenizer->token.items, verb->name))
            continue;
        reader->entry = (neo__replay_entry){tick, verb->kind, .event = {.kind = verb->event, .down = verb->down}};
        return (!verb->read_rest || verb->read_rest(reader)) && push_entry(reader);
    }
    return neo__tokenizer_fail(tokenizer, "\"%.40s\" is not something that happens, such as down, up, mouse or end",
                               tokenizer->token.items);
}

static bool read_release(replay_reader *reader) {
    if (!neo__read_token(&reader->tokenizer, "the release"))
        return false;
    const char *number = reader->tokenizer.token.items;
    if (!*number || strlen(number) >= NEO__RELEASE_SIZE || number[strspn(number, "0123456789.")])
        return neo__tokenizer_fail(&reader->tokenizer, "a release is a number such as %s, unlike \"%.40s\"",
                                   NEO__RELEASE, number);
    memcpy(reader->recording->release, number, strlen(number) + 1);
    return true;
}

/* Checks that a line of the header comes before any entry, and has not come already. */
static bool require_first(const replay_reader *reader, bool is_known) {
    return (reader->recording->entries.count == 0 && !is_known) ||
           neo__tokenizer_fail(&reader->tokenizer, "\"%s\" comes once, before the first tick",
                               reader->tokenizer.token.items);
}

static bool read_line(replay_reader *reader) {
    neo__recording *recording = reader->recording;
    if (reader->entry.kind == NEO__REPLAY_ENTRY_END)
        return neo__tokenizer_fail(&reader->tokenizer, "nothing may follow the end");
    if (!neo__read_token(&reader->tokenizer, "the tick"))
        return false;
    if (neo__equals_ignore_case(reader->tokenizer.token.items, "release"))
        return require_first(reader, recording->release[0]) && read_release(reader);
    if (neo__equals_ignore_case(reader->tokenizer.token.items, "seed"))
        return recording->has_seed = require_first(reader, recording->has_seed) &&
                                     neo__read_uint(&reader->tokenizer, "the seed", 0, UINT64_MAX, &recording->seed);
    if (!neo__equals_ignore_case(reader->tokenizer.token.items, "window"))
        return read_entry(reader);
    bool ok = require_first(reader, recording->geometry.width > 0) && read_geometry(reader);
    if (ok)
        recording->geometry = reader->entry.geometry;
    return ok;
}

/* Reads every line after the first. A kill or a full disk can stop the recorder within a line, so a bad last line is
 * dropped with a warning, but only once a hash has shown that the recorder wrote the file and not a person. */
static bool read_lines(replay_reader *reader) {
    neo__tokenizer *tokenizer = &reader->tokenizer;
    while (neo__tokenizer_next_line(tokenizer)) {
        uint32_t count = reader->recording->entries.count;
        if (!read_line(reader) || !neo__tokenizer_end_line(tokenizer)) {
            reader->recording->entries.count = count;
            return neo__tokenizer_is_truncated(tokenizer) && neo_error_last() == NEO_ERROR_FORMAT;
        }
        tokenizer->may_be_truncated |= reader->entry.kind == NEO__REPLAY_ENTRY_HASH;
        tokenizer->may_be_truncated &= reader->entry.kind != NEO__REPLAY_ENTRY_END;
    }
    return true;
}

void neo__recording_free(neo__recording *recording) {
    NEO__ARRAY_FREE(recording->entries);
    NEO__ARRAY_FREE(recording->strings);
}

bool neo__recording_read(const char *caller, const char *path, neo__recording *out) {
    *out = (neo__recording){0};
    neo__bytes file;
    if (!neo__file_read(caller, path, NEO__LARGEST_RECORDING, &file))
        return false;
    const char *text = (const char *)file.data;
    replay_reader reader = {.tokenizer = {.caller = caller, .source = path, .at = text, .end = text + file.size},
                            .recording = out};
    bool ok = neo__tokenizer_open(&reader.tokenizer, "neo-replay", NEO__RECORDING_VERSION) && read_lines(&reader);
    if (reader.tokenizer.version == 1) /* only one release wrote that version, and it did not name itself */
        memcpy(out->release, "1.0.0", sizeof "1.0.0");
    neo__hashmap_clear(&reader.opened_saves, NULL);
    neo__tokenizer_close(&reader.tokenizer);
    neo__bytes_free(&file);
    if (!ok)
        neo__recording_free(out);
    return ok;
}
