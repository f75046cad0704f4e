#include "addons/save/save_replay.h"

#include "addons/save/save_bus.h"
#include "addons/save/save_file.h"
#include "base/memory/memory.h"
#include "base/text/tokenizer.h"
#include "replay/playback.h"
#include "replay/recorder.h"

#include <math.h>
#include <string.h>

/* The words for origins in a recording: by neo_save_origin, and then for a save that could not be opened. */
static const char *const origin_words[] = {"new", "loaded", "recovered", "damaged", "failed"};
enum { FAILED = NEO_SAVE_DAMAGED + 1 };

bool neo__save_value_is(const json_t *value, unsigned types) {
    double real = json_real_value(value);
    bool is_whole = json_is_real(value) && real == floor(real) && fabs(real) < 0x1p63;
    return value && types & 1U << (is_whole ? JSON_INTEGER : json_typeof(value));
}

/* Gives `values` exactly the keys of `model`, in that order. A key that is new to it gets a null, which stands for a
 * value that was never read. False without memory. */
static bool take_keys(json_t *values, json_t *model) {
    json_t *old = neo__save_copy(values);
    bool is_done = old && json_object_clear(values) == 0;
    const char *key;
    json_t *unused;
    json_object_foreach (model, key, unused) {
        json_t *known = json_object_get(old, key);
        is_done = is_done && json_object_set(values, key, known ? known : json_null()) == 0;
    }
    json_decref(old);
    return is_done;
}

/* ---- Replaying ---- */

static bool refuse_line(const char *caller, const neo__save_line *line, neo_error code, const char *cause) {
    return neo__fail(caller, code, "the recording's \"%s\" cannot be opened: %s", line->tokens[0], cause);
}

static bool apply_file(const char *caller, const neo__save_line *line, json_t *values, int *origin) {
    neo__parse_fault fault;
    /* Without the option to pack, the parser only reads the text. */
    json_t *entry = neo__json_parse((neo__bytes){(uint8_t *)line->tokens[1], strlen(line->tokens[1])}, 0, &fault);
    json_t *whole = json_object_get(entry, "values");
    *origin = json_is_object(whole) ? (int)(json_integer_value(json_object_get(entry, "origin")) & 3) : FAILED;
    bool is_sound = entry ? *origin == FAILED ||
                                (json_object_clear(values) == 0 && json_object_update(values, whole) == 0) ||
                                neo__fail_memory(caller)
                          : refuse_line(caller, line, fault.code, fault.cause);
    json_decref(entry);
    return is_sound;
}

static bool apply_keys(json_t *values, const json_t *keys) {
    json_t *model = json_is_array(keys) ? json_object() : NULL;
    bool is_sound = model != NULL;
    for (size_t i = 0; is_sound && i < json_array_size(keys); i++)
        is_sound = json_object_set(model, json_string_value(json_array_get(keys, i)), json_null()) == 0;
    is_sound = is_sound && take_keys(values, model);
    json_decref(model);
    return is_sound;
}

static bool apply_json(const char *caller, const neo__save_line *line, json_t *values) {
    bool is_value = line->verb == NEO__SAVE_VALUE;
    json_t *parsed = json_loads(line->tokens[is_value ? 2 : 1], JSON_DECODE_ANY, NULL);
    bool is_sound = is_value ? json_object_set(values, line->tokens[1], parsed) == 0 : apply_keys(values, parsed);
    json_decref(parsed);
    return is_sound || neo__fail(caller, NEO_ERROR_FORMAT, "the recording's \"%s\" cannot be opened: %.60s is not %s",
                                 line->tokens[0], line->tokens[is_value ? 2 : 1],
                                 is_value ? "a JSON value under a UTF-8 key" : "a JSON array of keys");
}

static bool apply(const char *caller, const neo__save_line *line, json_t *values, int *origin) {
    switch (line->verb) {
    case NEO__SAVE_OPEN:
        for (*origin = 0; *origin <= FAILED; ++*origin)
            if (neo__equals_ignore_case(line->tokens[1], origin_words[*origin]))
                return true;
        return refuse_line(caller, line, NEO_ERROR_FORMAT,
                           "its origin must be new, loaded, recovered, damaged or failed");
    case NEO__SAVE_FILE: return apply_file(caller, line, values, origin);
    case NEO__SAVE_MISSING: json_object_del(values, line->tokens[1]); return true;
    default: return apply_json(caller, line, values);
    }
}

bool neo__replay_open_save(const char *caller, const char *name, json_t *values, neo_save_origin *origin) {
    int found = (int)*origin;
    neo__save_line line = {.tokens = {name}};
    for (uint32_t cursor = 0; neo__playback_next_save_line(name, &cursor, &line);)
        if (!apply(caller, &line, values, &found))
            return false;
    if (found == FAILED)
        return refuse_line(caller, &line, NEO_ERROR_IO, "it could not be when that was made");
    *origin = (neo_save_origin)found;
    return true;
}

/* ---- Recording ---- */

typedef neo__save_mirror mirror;

/* Finds a save's mirror. NULL when nothing is being recorded. */
static mirror *mirror_of(const char *name) {
    for (uint32_t i = 0; i < neo__saves.mirrors.count && neo__recorder_is_open(); i++)
        if (strcmp(neo__saves.mirrors.items[i].name->text, name) == 0)
            return &neo__saves.mirrors.items[i];
    return NULL;
}

static mirror *add_mirror(const char *name) {
    if (!NEO__RESERVE_MORE(neo__saves.mirrors, 1))
        return NULL;
    mirror added = {.name = neo__name_intern(NEO__ASSET, name), .is_in_order = true};
    if (!added.name)
        return NULL;
    added.stored = json_object();
    neo__saves.mirrors.items[neo__saves.mirrors.count] = added;
    return &neo__saves.mirrors.items[neo__saves.mirrors.count++];
}

static bool replace_with_copy(json_t **kept, json_t *values) {
    json_decref(*kept);
    *kept = neo__save_copy(values);
    return *kept != NULL;
}

void neo__mirror_open(const char *caller, const char *name, json_t *values, neo_save_origin origin) {
    if (!neo__recorder_is_open())
        return;
    neo__recorder_write_save(caller, &(neo__save_line){NEO__SAVE_OPEN, {name, origin_words[values ? origin : FAILED]}});
    mirror *save = mirror_of(name) ? mirror_of(name) : add_mirror(name);
    if (values && !(save && replace_with_copy(&save->values, save->stored) &&
                    replace_with_copy(&save->opened, save->stored) && replace_with_copy(&save->found, values)))
        neo__recorder_fail_memory(caller);
}

/* Sets a key, or with a NULL value removes it. False without memory. */
static bool put(json_t *values, const char *key, json_t *value) {
    if (value)
        return json_object_set(values, key, value) == 0;
    json_object_del(values, key);
    return true;
}

void neo__mirror_set(const char *caller, const char *name, const char *key, json_t *value) {
    mirror *save = mirror_of(name);
    if (save && !put(save->values, key, value))
        neo__recorder_fail_memory(caller);
}

void neo__mirror_write(const char *caller, const char *name, bool is_partial, json_t *keys) {
    mirror *save = mirror_of(name);
    if (save && !(is_partial ? neo__save_copy_keys(save->stored, save->values, keys)
                             : replace_with_copy(&save->stored, save->values)))
        neo__recorder_fail_memory(caller);
}

void neo__mirror_empty(const char *name) {
    mirror *save = mirror_of(name);
    if (!save)
        return;
    json_object_clear(save->values);
    json_object_clear(save->stored);
    save->is_in_order = true;
}

/* Writes a line whose last word is `json`. False without memory. */
static bool note_json(const char *caller, neo__save_line line, const json_t *json) {
    enum { FLAGS = JSON_COMPACT | JSON_ENCODE_ANY };
    size_t size = json_dumpb(json, NULL, 0, FLAGS);
    char *text = size > 0 ? neo__alloc_zeroed(NEO__ASSET, size + 1) : NULL;
    bool is_dumped = text && json_dumpb(json, text, size, FLAGS) == size;
    line.tokens[line.tokens[1] ? 2 : 1] = text;
    if (is_dumped)
        neo__recorder_write_save(caller, &line);
    neo__free(text);
    return is_dumped;
}

static bool answers_alike(const json_t *real, const json_t *mirrored, unsigned types) {
    if (!neo__save_value_is(real, types))
        return !real == !mirrored && !neo__save_value_is(mirrored, types);
    /* To json_equal, 0.0 and -0.0 are the same. */
    return json_equal(real, mirrored) && !signbit(json_real_value(real)) == !signbit(json_real_value(mirrored));
}

/* A key that the game has set or removed is the same in the mirror. So one that differs is as the opening found it. */
void neo__mirror_read(const char *caller, const char *name, const char *key, json_t *value, unsigned types) {
    mirror *save = mirror_of(name);
    if (!save || answers_alike(value, json_object_get(save->values, key), types))
        return;
    json_t *shown = !value || neo__save_value_is(value, types) ? value : json_null();
    save->is_in_order &= !value || json_object_get(save->values, key);
    bool has_memory = put(save->values, key, shown) && put(save->stored, key, shown);
    if (has_memory && !shown)
        neo__recorder_write_save(caller, &(neo__save_line){NEO__SAVE_MISSING, {name, key}});
    else if (!has_memory || !note_json(caller, (neo__save_line){NEO__SAVE_VALUE, {name, key}}, shown))
        neo__recorder_fail_memory(caller);
}

static bool have_same_keys(json_t *first, json_t *second) {
    void *a = json_object_iter(first);
    void *b = json_object_iter(second);
    for (; a && b && strcmp(json_object_iter_key(a), json_object_iter_key(b)) == 0;
         b = json_object_iter_next(second, b))
        a = json_object_iter_next(first, a);
    return !a && !b;
}

/* The line lists the keys that the opening found. The game's own changes since then do the rest, as they did here. */
void neo__mirror_list(const char *caller, const char *name, json_t *values, json_t *written) {
    mirror *save = mirror_of(name);
    if (!save || (save->is_in_order && have_same_keys(values, save->values)))
        return;
    json_t *keys = json_array();
    bool has_memory = keys && take_keys(save->values, values) && take_keys(save->stored, written);
    const char *key;
    json_t *unused;
    json_object_foreach (save->found, key, unused) {
        has_memory = has_memory && json_array_append_new(keys, json_string(key)) == 0;
    }
    save->is_in_order = true;
    if (!has_memory || !note_json(caller, (neo__save_line){NEO__SAVE_KEYS, {name}}, keys))
        neo__recorder_fail_memory(caller);
    json_decref(keys);
}

bool neo__mirror_keep(const char *name, json_t **out) {
    const mirror *save = mirror_of(name);
    *out = save ? neo__save_copy(save->values) : NULL;
    return *out || !save;
}

void neo__mirror_put_back(const char *name, json_t *kept) {
    mirror *save = mirror_of(name);
    if (save && !replace_with_copy(&save->values, kept ? kept : save->opened))
        neo__recorder_fail_memory("neo_snapshot_restore");
}

void neo__mirrors_shutdown(void) {
    for (uint32_t i = 0; i < neo__saves.mirrors.count; i++) {
        neo__name_release(neo__saves.mirrors.items[i].name);
        json_decref(neo__saves.mirrors.items[i].stored);
        json_decref(neo__saves.mirrors.items[i].values);
        json_decref(neo__saves.mirrors.items[i].opened);
        json_decref(neo__saves.mirrors.items[i].found);
    }
    NEO__ARRAY_FREE(neo__saves.mirrors);
}
