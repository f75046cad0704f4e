#include "base/containers/hashmap.h"
#include "input/button_names.h"
#include "input/queue.h"
#include "platform/fs/file.h"
#include "replay/recording.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In real pixels, the largest window has several times its size on a HiDPI screen. */
enum { LARGEST_SIDE = 16384, LARGEST_OUTPUT_SIDE = 4 * LARGEST_SIDE };
#define LAST_TICK UINT64_C(1000000000000)
/* The largest float, rounded up to the digits that it is written with. */
#define FARTHEST 3.4028235e38

typedef struct parser {
    neo__tokenizer reader;
    neo__recording *recording;
    neo__replay_entry entry;   /* the one being read */
    neo__hashmap opened_saves; /* a set, by the hashes of their names */
} parser;

static bool keep_entry(parser *state) {
    return NEO__PUSH(state->recording->entries, state->entry) || neo__fail_memory(state->reader.caller);
}

static bool read_player(parser *state) {
    uint64_t player = 0;
    bool is_sound = !neo__tokenizer_has_word(&state->reader) ||
                    neo__read_whole(&state->reader, "the player", 0, NEO__LAST_PLAYER, &player);
    state->entry.event.player = (int)player;
    return is_sound;
}

static bool read_button(parser *state) {
    neo_button button;
    if (!neo__read_button(&state->reader, &button))
        return false;
    state->entry.event = neo__button_event(0, (int)button, state->entry.event.down);
    return !neo__is_pad_button((int)button) || read_player(state);
}

static bool read_repeat(parser *state) {
    neo_button button;
    if (!neo__read_button(&state->reader, &button))
        return false;
    state->entry.event.code = (int)button;
    return button < NEO_MOUSE_LEFT || neo__tokenizer_fail(&state->reader, "only a key repeats");
}

static bool read_pair(parser *state) {
    double x;
    double y;
    if (!neo__read_number(&state->reader, "x", -FARTHEST, FARTHEST, &x) ||
        !neo__read_number(&state->reader, "y", -FARTHEST, FARTHEST, &y))
        return false;
    state->entry.event.position = neo_v2((float)x, (float)y);
    return true;
}

/* All but the last part of a long text are kept here. */
static bool read_text(parser *state) {
    if (!neo__read_word(&state->reader, "the text"))
        return false;
    for (const char *at = state->reader.word.items;;) {
        state->entry.event = neo__text_event(&at);
        if (!*at || !keep_entry(state))
            return !*at;
    }
}

static bool read_axis(parser *state) {
    if (!neo__read_word(&state->reader, "the axis"))
        return false;
    int axis = 0;
    while (axis < NEO__AXES && !neo__equals_ignore_case(state->reader.word.items, neo__axis_names[axis]))
        axis++;
    if (axis == NEO__AXES)
        return neo__tokenizer_fail(&state->reader, "\"%.40s\" is not an axis, such as left_x or right_trigger",
                                   state->reader.word.items);
    double value;
    if (!neo__read_number(&state->reader, "the axis's value", -1, 1, &value))
        return false;
    state->entry.event.code = axis;
    state->entry.event.value = (float)value;
    return read_player(state);
}

static bool read_size(neo__tokenizer *reader, uint64_t largest, int *width, int *height) {
    uint64_t sides[2];
    if (!neo__read_whole(reader, "the width", 1, largest, &sides[0]) ||
        !neo__read_whole(reader, "the height", 1, largest, &sides[1]))
        return false;
    *width = (int)sides[0];
    *height = (int)sides[1];
    return true;
}

static bool read_geometry(parser *state) {
    neo__geometry *geometry = &state->entry.geometry;
    if (!read_size(&state->reader, LARGEST_SIDE, &geometry->width, &geometry->height))
        return false;
    geometry->output_width = geometry->width;
    geometry->output_height = geometry->height;
    return !neo__tokenizer_has_word(&state->reader) ||
           read_size(&state->reader, LARGEST_OUTPUT_SIDE, &geometry->output_width, &geometry->output_height);
}

static bool read_step(parser *state) {
    return neo__read_number(&state->reader, "the step", 0, 10000, &state->entry.step);
}

static bool read_hash(parser *state) {
    uint64_t version;
    if (!neo__read_whole(&state->reader, "the hash's version", 1, UINT32_MAX, &version) ||
        !neo__read_word(&state->reader, "the hash"))
        return false;
    const char *digits = state->reader.word.items;
    state->entry.hash.version = (uint32_t)version;
    state->entry.hash.value = (uint32_t)strtoul(digits, NULL, 16);
    return (strlen(digits) == 8 && strspn(digits, "0123456789abcdefABCDEF") == 8) ||
           neo__tokenizer_fail(&state->reader, "a hash has 8 hexadecimal digits, unlike \"%.40s\"", digits);
}

static bool keep_word(parser *state, const char *what, uint32_t *place) {
    neo__recording *recording = state->recording;
    if (!neo__read_word(&state->reader, what))
        return false;
    if (!NEO__RESERVE_MORE(recording->texts, state->reader.word.count))
        return neo__fail_memory(state->reader.caller);
    *place = recording->texts.count;
    memcpy(recording->texts.items + *place, state->reader.word.items, state->reader.word.count);
    recording->texts.count += state->reader.word.count;
    return true;
}

/* The word that is its verb has just been read. */
static bool read_save(parser *state) {
    static const char *const second_words[] = {"the origin", "the file's text", "the key", "the key", "the keys"};
    int verb = 0;
    while (verb < NEO__SAVE_VERBS - 1 && !neo__equals_ignore_case(state->reader.word.items, neo__save_verbs[verb]))
        verb++;
    uint32_t *words = state->entry.save.words;
    state->entry.save.verb = (neo__save_verb)verb;
    state->entry.save.is_used = false;
    if (!keep_word(state, "the save's name", &words[0]))
        return false;
    uint64_t name = neo__hash_text(state->reader.word.items) | 1;
    if (verb > NEO__SAVE_FILE && !neo__hashmap_get(&state->opened_saves, name))
        return neo__tokenizer_fail(&state->reader, "no earlier line opens the save \"%.120s\"",
                                   state->reader.word.items);
    return (neo__hashmap_put(NEO__ASSET, &state->opened_saves, name, state) ||
            neo__fail_memory(state->reader.caller)) &&
           keep_word(state, second_words[verb], &words[1]) &&
           (verb != NEO__SAVE_VALUE || keep_word(state, "the value", &words[2]));
}

static const struct verb {
    const char *name;
    bool (*read_rest)(parser *state);
    neo__replay_entry_kind kind;
    neo__event_kind event;
    bool down;
} verbs[] = {
    {.name = "hash", read_hash, NEO__REPLAY_ENTRY_HASH},
    {.name = "mouse", read_pair, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_MOUSE_MOVED},
    {.name = "leave", NULL, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_MOUSE_GONE},
    {.name = "down", read_button, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_BUTTON, true},
    {.name = "up", read_button, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_BUTTON},
    {.name = "repeat", read_repeat, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_REPEAT},
    {.name = "wheel", read_pair, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_WHEEL},
    {.name = "text", read_text, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_TEXT},
    {.name = "axis", read_axis, NEO__REPLAY_ENTRY_EVENT, NEO__EVENT_AXIS},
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

/* The word that is its tick has been read. */
static bool read_entry(parser *state) {
    neo__tokenizer *reader = &state->reader;
    uint64_t tick;
    if (!neo__word_to_whole(reader, "the tick", 0, LAST_TICK, &tick) || !neo__read_word(reader, "what happens"))
        return false;
    if (tick < state->entry.tick)
        return neo__tokenizer_fail(reader, "tick %" PRIu64 " comes after tick %" PRIu64, tick, state->entry.tick);
    for (const struct verb *verb = verbs; verb < verbs + NEO__COUNT_OF(verbs); verb++) {
        if (!neo__equals_ignore_case(reader->word.items, verb->name))
            continue;
        state->entry = (neo__replay_entry){tick, verb->kind, .event = {.kind = verb->event, .down = verb->down}};
        return (!verb->read_rest || verb->read_rest(state)) && keep_entry(state);
    }
    return neo__tokenizer_fail(reader, "\"%.40s\" is not something that happens, such as down, up, mouse or end",
                               reader->word.items);
}

static bool read_release(parser *state) {
    if (!neo__read_word(&state->reader, "the release"))
        return false;
    const char *number = state->reader.word.items;
    if (!*number || strlen(number) >= NEO__RELEASE_SIZE || number[strspn(number, "0123456789.")])
        return neo__tokenizer_fail(&state->reader, "a release is a number such as %s, unlike \"%.40s\"", NEO__RELEASE,
                                   number);
    memcpy(state->recording->release, number, strlen(number) + 1);
    return true;
}

static bool require_first(const parser *state, bool is_known) {
    return (state->recording->entries.count == 0 && !is_known) ||
           neo__tokenizer_fail(&state->reader, "\"%s\" comes once, before the first tick", state->reader.word.items);
}

static bool read_line(parser *state) {
    neo__recording *recording = state->recording;
    if (state->entry.kind == NEO__REPLAY_ENTRY_END)
        return neo__tokenizer_fail(&state->reader, "nothing may follow the end");
    if (!neo__read_word(&state->reader, "the tick"))
        return false;
    if (neo__equals_ignore_case(state->reader.word.items, "release"))
        return require_first(state, recording->release[0]) && read_release(state);
    if (neo__equals_ignore_case(state->reader.word.items, "seed"))
        return recording->has_seed = require_first(state, recording->has_seed) &&
                                     neo__read_whole(&state->reader, "the seed", 0, UINT64_MAX, &recording->seed);
    if (!neo__equals_ignore_case(state->reader.word.items, "window"))
        return read_entry(state);
    bool is_sound = require_first(state, recording->geometry.width > 0) && read_geometry(state);
    if (is_sound)
        recording->geometry = state->entry.geometry;
    return is_sound;
}

/* A kill or a full disk can stop the recorder within a line. Hashes show that it wrote the file, and not a person. */
static bool read_lines(parser *state) {
    neo__tokenizer *reader = &state->reader;
    while (neo__tokenizer_next_line(reader)) {
        uint32_t count = state->recording->entries.count;
        if (!read_line(state) || !neo__tokenizer_end_line(reader)) {
            state->recording->entries.count = count;
            return neo__tokenizer_is_at_cut(reader) && neo_error_last() == NEO_ERROR_FORMAT;
        }
        reader->may_be_cut_short |= state->entry.kind == NEO__REPLAY_ENTRY_HASH;
        reader->may_be_cut_short &= state->entry.kind != NEO__REPLAY_ENTRY_END;
    }
    return true;
}

void neo__recording_free(neo__recording *recording) {
    NEO__ARRAY_FREE(recording->entries);
    NEO__ARRAY_FREE(recording->texts);
}

bool neo__recording_read(const char *caller, const char *path, neo__recording *out) {
    *out = (neo__recording){0};
    neo__bytes file;
    if (!neo__file_read(caller, path, NEO__LARGEST_RECORDING, &file))
        return false;
    const char *text = (const char *)file.data;
    parser state = {.reader = {.caller = caller, .source = path, .at = text, .end = text + file.size},
                    .recording = out};
    bool is_sound = neo__tokenizer_open(&state.reader, "neo-replay", NEO__RECORDING_VERSION) && read_lines(&state);
    if (state.reader.version == 1) /* only one release wrote that version, and it did not name itself */
        memcpy(out->release, "1.0.0", sizeof "1.0.0");
    neo__hashmap_clear(&state.opened_saves, NULL);
    neo__tokenizer_close(&state.reader);
    neo__bytes_free(&file);
    if (!is_sound)
        neo__recording_free(out);
    return is_sound;
}
