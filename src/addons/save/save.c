/* Open saves and their values. A save is kept in a file or, in a replay and in a headless run, in memory. */
#include "addons/save/save_file.h"
#include "addons/save/save_replay.h"
#include "base/bus.h"
#include "base/containers/table.h"
#include "game/game.h"
#include "input/input_bus.h"

#include <string.h>

typedef struct save_record {
    neo_save handle;
    neo__name *name; /* GAME/SLOT.json */
    neo__name *path; /* NULL for one that is kept in memory */
    json_t *values;
    json_t *written; /* the values as of the opening or the latest write, which tells what has changed */
    neo_save_origin origin;
} save_record;

neo__save_state neo__saves = {.open = NEO__TABLE(NEO__ASSET, save_record, "save")};

#define REQUIRE_SAVE(save) ((save_record *)NEO__REQUIRE(neo__saves.open, __func__, save))

/* Returns the saves that this run keeps in memory, by name. NULL without memory. */
static json_t *saves_in_memory(void) {
    json_t **kept = neo__input.is_replaying ? &neo__saves.of_replay : &neo__saves.of_headless;
    return *kept ? *kept : (*kept = json_object());
}

static bool keep_in_memory(const char *caller, const save_record *save, json_t *values) {
    return json_object_set_new(saves_in_memory(), save->name->text, values) == 0 || neo__fail_memory(caller);
}

static bool write_changes(const char *caller, save_record *save) {
    json_t *written = neo__save_copy(save->values);
    bool is_written = (written || neo__fail_memory(caller)) &&
                      (save->path ? neo__save_store(caller, save->path->text, save->written, save->values)
                                  : keep_in_memory(caller, save, neo__save_copy(written)));
    json_decref(is_written ? save->written : written);
    if (is_written) {
        save->written = written;
        neo__mirror_write(caller, save->name->text);
    }
    return is_written;
}

static void destroy(save_record *save) {
    json_decref(save->values);
    json_decref(save->written);
    neo__name_release(save->name);
    neo__name_release(save->path);
    neo__table_remove(&neo__saves.open, save->handle.index);
}

/* Shuts the bus down. A game that has called neo_game_fail may have been half way through a change, so its last write
 * stands. */
static void write_and_close_all(void) {
    bool is_clean = !(neo__game.quitting && neo__game.failed);
    NEO__EACH_SLOT (index, neo__saves.open) {
        save_record *save = neo__table_at(&neo__saves.open, index);
        bool has_changes = !json_equal(save->values, save->written);
        if (has_changes && is_clean)
            neo__game.failed |= !write_changes("neo_game_shutdown", save);
        else if (has_changes && save->path)
            neo_log(NEO_LOG_INFO, "the game has failed, so the changes to \"%s\" are not written", save->path->text);
        destroy(save);
    }
    neo__table_clear(&neo__saves.open);
    neo__mirrors_shutdown();
    json_decref(neo__saves.of_replay);
    neo__saves.of_replay = NULL;
}

static json_t *fetch_from_memory(const char *caller, save_record *save) {
    json_t *stored = json_object_get(saves_in_memory(), save->name->text);
    save->origin = stored ? NEO_SAVE_LOADED : NEO_SAVE_NEW;
    json_t *values = stored ? neo__save_copy(stored) : json_object();
    bool is_found = values || neo__fail_memory(caller);
    if (is_found && neo__input.is_replaying)
        is_found = neo__replay_open_save(caller, save->name->text, values, &save->origin) &&
                   ((save->origin == NEO_SAVE_NEW && !stored && json_object_size(values) == 0) ||
                    keep_in_memory(caller, save, neo__save_copy(values)));
    if (!is_found)
        json_decref(values);
    return is_found ? values : NULL;
}

static save_record *open_at(const char *caller, neo__name *name, neo__name *path) {
    static const neo__bus bus = {.name = "save", .state = &neo__saves, .shutdown = write_and_close_all};
    neo__bus_join(NEO__BUS_SAVE, &bus);
    NEO__EACH_SLOT (index, neo__saves.open) {
        save_record *open = neo__table_at(&neo__saves.open, index);
        if (open->name == name && open->path == path)
            return open;
    }
    uint32_t index = neo__table_add(&neo__saves.open);
    if (!index) {
        neo__fail_memory(caller);
        return NULL;
    }
    save_record *save = neo__table_at(&neo__saves.open, index);
    *save = (save_record){NEO__HANDLE(neo_save, neo__saves.open, index), neo__name_retain(name),
                          .path = neo__name_retain(path)};
    save->written = path ? neo__save_fetch(caller, path->text, &save->origin) : fetch_from_memory(caller, save);
    save->values = save->written ? neo__save_copy(save->written) : NULL;
    if (save->written && !save->values)
        neo__fail_memory(caller);
    neo__mirror_open(caller, name->text, save->values, save->origin);
    if (save->values)
        return save;
    destroy(save);
    return NULL;
}

neo_save neo_save_open(const char *game, const char *slot) {
    neo__name *name =
        neo__require_game(__func__) && neo__require_unlocked(__func__) ? neo__save_name(__func__, game, slot) : NULL;
    neo__name *path = NULL;
    bool has_home = name && (neo__input.is_replaying ||
                             neo__save_path(__func__, name->text, neo__game.settings.desc.headless, &path));
    const save_record *save = has_home ? open_at(__func__, name, path) : NULL;
    neo__name_release(name);
    neo__name_release(path);
    return save ? save->handle : NEO_NULL(neo_save);
}

void neo_save_close(neo_save save) {
    save_record *record = REQUIRE_SAVE(save);
    if (record && neo__require_unlocked(__func__))
        destroy(record);
}

bool neo_save_is_open(neo_save save) { return NEO__FIND(neo__saves.open, save) != NULL; }

neo_save_origin neo_save_opened_as(neo_save save) {
    const save_record *record = REQUIRE_SAVE(save);
    return record ? record->origin : NEO_SAVE_NEW;
}

const char *neo_save_path(neo_save save) {
    const save_record *record = REQUIRE_SAVE(save);
    return neo__name_text(record ? record->path : NULL);
}

bool neo_save_write(neo_save save) {
    save_record *record = REQUIRE_SAVE(save);
    return record && neo__require_not_logging(__func__) && write_changes(__func__, record);
}

static void forget_values(const save_record *save) {
    json_object_clear(save->values);
    json_object_clear(save->written);
    neo__mirror_empty(save->name->text);
}

bool neo_save_clear(neo_save save) {
    const save_record *record = REQUIRE_SAVE(save);
    if (!record || !neo__require_unlocked(__func__) ||
        !(record->path ? neo__save_empty(__func__, record->path->text, record->written, record->values)
                       : keep_in_memory(__func__, record, json_object())))
        return false;
    forget_values(record);
    return true;
}

bool neo_save_erase(neo_save save) {
    const save_record *record = REQUIRE_SAVE(save);
    if (!record || !neo__require_unlocked(__func__) ||
        (record->path && !neo__save_unlink(__func__, record->path->text)))
        return false;
    if (!record->path)
        json_object_del(saves_in_memory(), record->name->text);
    forget_values(record);
    return true;
}

static save_record *require_settable(const char *caller, neo_save save, const char *key) {
    save_record *record = NEO__REQUIRE(neo__saves.open, caller, save);
    return record && neo__require_name(caller, key, "the key") && neo__require_utf8(caller, key, "the key") ? record
                                                                                                            : NULL;
}

/* Sets a key, and takes over the reference to `value`. */
static bool set(const char *caller, const save_record *save, const char *key, json_t *value) {
    if (json_object_set_new(save->values, key, value) != 0)
        return neo__fail_memory(caller);
    neo__mirror_set(caller, save->name->text, key, value);
    return true;
}

bool neo_save_set_int(neo_save save, const char *key, int64_t value) {
    const save_record *record = require_settable(__func__, save, key);
    return record && set(__func__, record, key, json_integer(value));
}

bool neo_save_set_float(neo_save save, const char *key, double value) {
    const save_record *record = require_settable(__func__, save, key);
    return record &&
           (isfinite(value) ||
            neo__fail(__func__, NEO_ERROR_ARGUMENT, "the value for \"%s\" is NaN or infinite", key)) &&
           set(__func__, record, key, json_real(value));
}

bool neo_save_set_bool(neo_save save, const char *key, bool value) {
    const save_record *record = require_settable(__func__, save, key);
    return record && set(__func__, record, key, json_boolean(value));
}

bool neo_save_set_string(neo_save save, const char *key, const char *value) {
    const save_record *record = require_settable(__func__, save, key);
    return record && neo__require_utf8(__func__, value, "the value") && set(__func__, record, key, json_string(value));
}

/* Returns a key's value, or NULL. A recording gets its content only if it is of one of `types`. */
static const json_t *look_up(const char *caller, neo_save save, const char *key, unsigned types) {
    const save_record *record = NEO__REQUIRE(neo__saves.open, caller, save);
    if (!record || !neo__require_pointer(caller, key, "the key"))
        return NULL;
    neo__mirror_read(caller, record->name->text, key, json_object_get(record->values, key), types);
    return json_object_get(record->values, key);
}

/* Returns a key's value if it is of one of `types`, and else NULL. */
static const json_t *get(const char *caller, neo_save save, const char *key, unsigned types, const char *what) {
    const json_t *value = look_up(caller, save, key, types);
    if (!value || neo__save_value_is(value, types))
        return value;
    neo__warn(caller, NEO_ERROR_ARGUMENT, "\"%s\" is not %s", key, what);
    return NULL;
}

int64_t neo_save_int(neo_save save, const char *key, int64_t fallback) {
    const json_t *value = get(__func__, save, key, 1U << JSON_INTEGER, "an int");
    return json_is_real(value) ? (int64_t)json_real_value(value) : value ? json_integer_value(value) : fallback;
}

double neo_save_float(neo_save save, const char *key, double fallback) {
    const json_t *value = get(__func__, save, key, 1U << JSON_INTEGER | 1U << JSON_REAL, "a float");
    return value ? json_number_value(value) : fallback;
}

bool neo_save_bool(neo_save save, const char *key, bool fallback) {
    const json_t *value = get(__func__, save, key, 1U << JSON_TRUE | 1U << JSON_FALSE, "a bool");
    return value ? json_is_true(value) : fallback;
}

const char *neo_save_string(neo_save save, const char *key, const char *fallback) {
    const json_t *value = get(__func__, save, key, 1U << JSON_STRING, "a string");
    return value ? json_string_value(value) : fallback;
}

bool neo_save_has(neo_save save, const char *key) { return look_up(__func__, save, key, 0) != NULL; }

void neo_save_remove(neo_save save, const char *key) {
    const save_record *record = REQUIRE_SAVE(save);
    if (!record || !neo__require_pointer(__func__, key, "the key"))
        return;
    /* The mirror goes first, since `key` may be the very text that is freed. */
    neo__mirror_set(__func__, record->name->text, key, NULL);
    json_object_del(record->values, key);
}

int neo_save_keys(neo_save save, const char **out, int capacity) {
    const save_record *record = REQUIRE_SAVE(save);
    if (!record || !neo__require_buffer(__func__, out, capacity))
        return 0;
    neo__mirror_list(__func__, record->name->text, record->values, record->written);
    int count = 0;
    for (void *at = json_object_iter(record->values); at && count < capacity;
         at = json_object_iter_next(record->values, at))
        out[count++] = json_object_iter_key(at);
    return (int)json_object_size(record->values);
}
