/* Open saves and their values. */
#include "base/add_ons.h"
#include "base/table.h"
#include "data/save_file.h"
#include "data/save_replay.h"
#include "input/state.h"

#include <string.h>

typedef struct save_record {
    neo_save handle;
    neo__name *path;
    json_t *values;
    neo_save_origin origin;
} save_record;

static neo__table saves = NEO__TABLE(save_record, "save");

#define REQUIRE_SAVE(save) ((save_record *)NEO__REQUIRE(saves, __func__, save))

static void destroy(save_record *save) {
    json_decref(save->values);
    neo__name_release(save->path);
    neo__table_remove(&saves, save->handle.index);
}

static void free_saves(void) {
    NEO__EACH_SLOT (index, saves) {
        destroy(neo__table_at(&saves, index));
    }
    neo__table_clear(&saves);
    neo__replayed_saves_shutdown();
}

static save_record *open_at(const char *caller, neo__name *path) {
    static neo__add_on add_on = {.shutdown = free_saves};
    neo__add_on_join(&add_on);
    NEO__EACH_SLOT (index, saves) {
        if (((save_record *)neo__table_at(&saves, index))->path == path)
            return neo__table_at(&saves, index);
    }
    uint32_t index = neo__table_add(&saves);
    if (!index) {
        neo__fail_memory(caller);
        return NULL;
    }
    save_record *save = neo__table_at(&saves, index);
    save->handle = NEO__HANDLE(neo_save, saves, index);
    save->path = neo__name_retain(path);
    save->values = (neo__input.is_replaying ? neo__replayed_save : neo__save_fetch)(caller, path->text, &save->origin);
    neo__record_save(path->text, save->values, save->origin);
    if (save->values)
        return save;
    destroy(save);
    return NULL;
}

neo_save neo_save_open(const char *game, const char *slot) {
    neo__name *path =
        neo__require_game(__func__) && neo__require_unlocked(__func__) ? neo__save_path(__func__, game, slot) : NULL;
    const save_record *save = path ? open_at(__func__, path) : NULL;
    neo__name_release(path);
    return save ? save->handle : NEO_NULL(neo_save);
}

void neo_save_close(neo_save save) {
    save_record *record = REQUIRE_SAVE(save);
    if (record && neo__require_unlocked(__func__))
        destroy(record);
}

bool neo_save_is_open(neo_save save) { return NEO__FIND(saves, save) != NULL; }

neo_save_origin neo_save_opened_as(neo_save save) {
    const save_record *record = REQUIRE_SAVE(save);
    return record ? record->origin : NEO_SAVE_NEW;
}

const char *neo_save_path(neo_save save) {
    const save_record *record = REQUIRE_SAVE(save);
    return record ? record->path->text : "";
}

bool neo_save_write(neo_save save) {
    const save_record *record = REQUIRE_SAVE(save);
    return record && neo__require_not_logging(__func__) &&
           (neo__input.is_replaying ? neo__pretend_to_store : neo__save_store)(__func__, record->path->text,
                                                                               record->values);
}

bool neo_save_erase(neo_save save) {
    const save_record *record = REQUIRE_SAVE(save);
    return record && neo__require_unlocked(__func__) &&
           (neo__input.is_replaying ? neo__pretend_to_store(__func__, record->path->text, NULL)
                                    : neo__save_unlink(__func__, record->path->text)) &&
           json_object_clear(record->values) == 0;
}

static save_record *require_settable(const char *caller, neo_save save, const char *key) {
    save_record *record = NEO__REQUIRE(saves, caller, save);
    return record && neo__require_name(caller, key, "the key") && neo__require_utf8(caller, key, "the key") ? record
                                                                                                            : NULL;
}

/* Takes over the value. */
static bool set(const char *caller, const save_record *save, const char *key, json_t *value) {
    return json_object_set_new(save->values, key, value) == 0 || neo__fail_memory(caller);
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

/* A tool that has rewritten the file may have put a point in every number. */
static json_type type_of(const json_t *value) {
    double real = json_real_value(value);
    return json_is_real(value) && real == floor(real) && fabs(real) < 0x1p63 ? JSON_INTEGER : json_typeof(value);
}

/* NULL unless it is there and of one of those types. */
static const json_t *get(const char *caller, neo_save save, const char *key, unsigned types, const char *what) {
    const save_record *record = NEO__REQUIRE(saves, caller, save);
    const json_t *value =
        record && neo__require_pointer(caller, key, "the key") ? json_object_get(record->values, key) : NULL;
    return value && (types & 1U << type_of(value) ||
                     neo__warn(caller, NEO_ERROR_ARGUMENT, "\"%s\" is not %s", key, what))
               ? value
               : NULL;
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

bool neo_save_has(neo_save save, const char *key) { return get(__func__, save, key, ~0U, "") != NULL; }

void neo_save_remove(neo_save save, const char *key) {
    const save_record *record = REQUIRE_SAVE(save);
    if (record && neo__require_pointer(__func__, key, "the key"))
        json_object_del(record->values, key);
}

int neo_save_keys(neo_save save, const char **out, int capacity) {
    const save_record *record = REQUIRE_SAVE(save);
    if (!record || !neo__require_buffer(__func__, out, capacity))
        return 0;
    int count = 0;
    for (void *at = json_object_iter(record->values); at && count < capacity;
         at = json_object_iter_next(record->values, at))
        out[count++] = json_object_iter_key(at);
    return (int)json_object_size(record->values);
}
