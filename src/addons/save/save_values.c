/* A save's values: setting and reading them, at the top or in a section. Recordings and the hash go by the keys at the
 * top, so to them a change in a section is a change of all that is under its outermost key. */
#include "addons/save/save_bus.h"
#include "addons/save/save_file.h"

#include <math.h>

enum { DEEPEST_SECTION = 32, LONGEST_LIST = 1000000, ANY_TYPE = 0xFF };

/* A section's handle has this bit in its index. */
#define SECTION_BIT UINT32_C(0x80000000)

static const neo__section *find_section(neo_save save) {
    return save.index & SECTION_BIT ? neo__table_find(&neo__saves.sections, save.index ^ SECTION_BIT, save.generation)
                                    : NULL;
}

neo__save *neo__find_save(neo_save save) {
    const neo__section *section = find_section(save);
    neo_save root = section ? section->root : save;
    return NEO__FIND(neo__saves.open, root);
}

/* A save, with the sections from the outermost to the one that a handle names. */
typedef struct place {
    neo__save *save;
    const neo__section *sections[DEEPEST_SECTION];
    int depth;
} place;

static bool require_place(const char *caller, neo_save handle, place *out) {
    out->save = neo__find_save(handle);
    out->depth = find_section(handle) ? find_section(handle)->depth : 0;
    for (const neo__section *section = find_section(handle); section; section = section->parent)
        out->sections[section->depth - 1] = section;
    if (!out->save)
        neo__report_stale(caller, "save", handle.index, handle.generation);
    return out->save != NULL;
}

/* ---- Reading ---- */

/* Returns the object that has a place's values, or NULL if there is none yet. */
static json_t *values_at(const char *caller, const place *at) {
    json_t *values = at->save->values;
    for (int i = 0; i < at->depth; i++) {
        const neo__section *section = at->sections[i];
        values = json_object_get(values, section->key->text);
        if (i == 0)
            neo__mirror_read(caller, at->save->name->text, section->key->text, values, ANY_TYPE);
        values = section->item < 0 ? values : json_array_get(values, (size_t)section->item);
    }
    return json_is_object(values) ? values : NULL;
}

const json_t *neo__save_look_up(const char *caller, neo_save save, const char *key, unsigned types) {
    place at;
    if (!require_place(caller, save, &at) || !neo__require_pointer(caller, key, "the key"))
        return NULL;
    json_t *value = json_object_get(values_at(caller, &at), key);
    if (at.depth == 0)
        neo__mirror_read(caller, at.save->name->text, key, value, types);
    return value;
}

/* Returns a key's value if it is of one of `types`, and else NULL. */
static const json_t *get(const char *caller, neo_save save, const char *key, unsigned types, const char *what) {
    const json_t *value = neo__save_look_up(caller, save, key, types);
    if (!value || neo__save_value_is(value, types))
        return value;
    neo__warn(caller, NEO_ERROR_ARGUMENT, "\"%s\" is not %s", key, what);
    return NULL;
}

enum { INT_TYPES = 1U << JSON_INTEGER, FLOAT_TYPES = INT_TYPES | 1U << JSON_REAL, STRING_TYPES = 1U << JSON_STRING };

static int64_t integer_of(const json_t *value) {
    return json_is_real(value) ? (int64_t)json_real_value(value) : json_integer_value(value);
}

int64_t neo_save_int(neo_save save, const char *key, int64_t fallback) {
    const json_t *value = get(__func__, save, key, INT_TYPES, "an int");
    return value ? integer_of(value) : fallback;
}

double neo_save_float(neo_save save, const char *key, double fallback) {
    const json_t *value = get(__func__, save, key, FLOAT_TYPES, "a float");
    return value ? json_number_value(value) : fallback;
}

bool neo_save_bool(neo_save save, const char *key, bool fallback) {
    const json_t *value = get(__func__, save, key, 1U << JSON_TRUE | 1U << JSON_FALSE, "a bool");
    return value ? json_is_true(value) : fallback;
}

const char *neo_save_string(neo_save save, const char *key, const char *fallback) {
    const json_t *value = get(__func__, save, key, STRING_TYPES, "a string");
    return value ? json_string_value(value) : fallback;
}

bool neo_save_has(neo_save save, const char *key) { return neo__save_look_up(__func__, save, key, 0) != NULL; }

int neo_save_keys(neo_save save, const char **out, int capacity) {
    place at;
    if (!require_place(__func__, save, &at) || !neo__require_buffer(__func__, out, capacity))
        return 0;
    json_t *values = values_at(__func__, &at);
    if (at.depth == 0)
        neo__mirror_list(__func__, at.save->name->text, values, at.save->written);
    int count = 0;
    for (void *each = json_object_iter(values); each && count < capacity; each = json_object_iter_next(values, each))
        out[count++] = json_object_iter_key(each);
    return (int)json_object_size(values);
}

int neo_save_count(neo_save save, const char *key) {
    return (int)json_array_size(get(__func__, save, key, 1U << JSON_ARRAY, "a list"));
}

/* Returns a key's list if all its items are of `types`, and else NULL. */
static const json_t *get_list(const char *caller, neo_save save, const char *key, unsigned types, const char *what) {
    const json_t *list = get(caller, save, key, 1U << JSON_ARRAY, what);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        double limit = types == INT_TYPES ? INT32_MAX : 3.4028235e38;
        if (!neo__save_value_is(item, types) || json_number_value(item) > limit ||
            json_number_value(item) < -limit - 1) {
            neo__warn(caller, NEO_ERROR_ARGUMENT, "\"%s\" is not %s, because of its item %zu", key, what, i);
            return NULL;
        }
    }
    return list;
}

int neo_save_ints(neo_save save, const char *key, int *out, int capacity) {
    const json_t *list = neo__require_buffer(__func__, out, capacity)
                             ? get_list(__func__, save, key, INT_TYPES, "a list of ints")
                             : NULL;
    for (size_t i = 0; i < json_array_size(list) && i < (size_t)capacity; i++)
        out[i] = (int)integer_of(json_array_get(list, i));
    return (int)json_array_size(list);
}

int neo_save_floats(neo_save save, const char *key, float *out, int capacity) {
    const json_t *list = neo__require_buffer(__func__, out, capacity)
                             ? get_list(__func__, save, key, FLOAT_TYPES, "a list of floats")
                             : NULL;
    for (size_t i = 0; i < json_array_size(list) && i < (size_t)capacity; i++)
        out[i] = (float)json_number_value(json_array_get(list, i));
    return (int)json_array_size(list);
}

int neo_save_strings(neo_save save, const char *key, const char **out, int capacity) {
    const json_t *list = neo__require_buffer(__func__, out, capacity)
                             ? get_list(__func__, save, key, STRING_TYPES, "a list of strings")
                             : NULL;
    for (size_t i = 0; i < json_array_size(list) && i < (size_t)capacity; i++)
        out[i] = json_string_value(json_array_get(list, i));
    return (int)json_array_size(list);
}

/* ---- Changing ---- */

/* Returns a new reference to a container that may be changed in place: `value` if nothing shares it, else a shallow
 * copy, or else an empty one if it is of another type. NULL without memory. */
static json_t *unshared(json_t *value, json_type type) {
    if (!value || json_typeof(value) != type)
        return type == JSON_ARRAY ? json_array() : json_object();
    if (value->refcount == 1)
        return json_incref(value);
    json_t *copy = type == JSON_ARRAY ? json_array() : neo__save_copy(value);
    if (type == JSON_OBJECT || json_array_extend(copy, value) == 0)
        return copy;
    json_decref(copy);
    return NULL;
}

static bool unshare(json_t **object) {
    json_t *own = unshared(*object, JSON_OBJECT);
    if (own) {
        json_decref(*object);
        *object = own;
    }
    return own != NULL;
}

static json_t *unshare_member(json_t *object, const char *key, json_type type) {
    json_t *own = object ? unshared(json_object_get(object, key), type) : NULL;
    return own && json_object_set_new(object, key, own) == 0 ? own : NULL;
}

static json_t *unshare_item(json_t *list, size_t index) {
    while (list && json_array_size(list) <= index)
        if (json_array_append_new(list, json_object()) != 0)
            return NULL;
    json_t *own = list ? unshared(json_array_get(list, index), JSON_OBJECT) : NULL;
    return own && json_array_set_new(list, index, own) == 0 ? own : NULL;
}

bool neo__forget_changes(const neo__save *save) {
    if (!unshare(&neo__saves.changes))
        return false;
    json_object_del(neo__saves.changes, save->name->text);
    return true;
}

/* Tells the hash and the recorder of a key at the top, where NULL is a removal. */
static bool note_change(const char *caller, const neo__save *save, const char *key, json_t *value) {
    json_t *changes =
        unshare(&neo__saves.changes) ? unshare_member(neo__saves.changes, save->name->text, JSON_OBJECT) : NULL;
    neo__mirror_set(caller, save->name->text, key, value);
    if (json_object_get(value,
                        NEO__WORLD_KEY)) { /* the world was hashed as it was, and must hash the same once restored */
        json_object_del(changes, key);
        return changes != NULL;
    }
    return json_object_set(changes, key, value ? value : json_null()) == 0;
}

/* Sets a key, or with NULL removes it. False without memory. */
static bool change(const char *caller, const place *at, const char *key, json_t *value) {
    neo__save *save = at->save;
    const char *top_key = at->depth > 0 ? at->sections[0]->key->text : key;
    values_at(caller, at);
    json_decref(save->frozen);
    save->frozen = NULL;
    if (!unshare(&save->touched) || json_object_set(save->touched, top_key, json_null()) != 0)
        return false;
    /* A section is first taken from the other holders, or each change in a long list would copy the list. */
    if (!unshare(&save->values) || !note_change(caller, save, top_key, at->depth > 0 ? json_null() : value))
        return false;
    json_t *values = save->values;
    for (int i = 0; i < at->depth; i++) {
        const neo__section *section = at->sections[i];
        values = unshare_member(values, section->key->text, section->item < 0 ? JSON_OBJECT : JSON_ARRAY);
        values = section->item < 0 ? values : unshare_item(values, (size_t)section->item);
    }
    bool is_changed = value ? json_object_set(values, key, value) == 0 : values && (json_object_del(values, key), true);
    return (at->depth == 0 || note_change(caller, save, top_key, json_object_get(save->values, top_key))) && is_changed;
}

bool neo__require_settable(const char *caller, neo_save save, const char *key) {
    place at;
    return require_place(caller, save, &at) && neo__require_name(caller, key, "the key") &&
           neo__require_utf8(caller, key, "the key");
}

bool neo__save_set(const char *caller, neo_save save, const char *key, json_t *value) {
    place at;
    bool is_set =
        require_place(caller, save, &at) && ((value && change(caller, &at, key, value)) || neo__fail_memory(caller));
    json_decref(value);
    return is_set;
}

static bool require_finite(const char *caller, const char *key, double value) {
    return isfinite(value) || neo__fail(caller, NEO_ERROR_ARGUMENT, "the value for \"%s\" is NaN or infinite", key);
}

bool neo_save_set_int(neo_save save, const char *key, int64_t value) {
    return neo__require_settable(__func__, save, key) && neo__save_set(__func__, save, key, json_integer(value));
}

bool neo_save_set_float(neo_save save, const char *key, double value) {
    return neo__require_settable(__func__, save, key) && require_finite(__func__, key, value) &&
           neo__save_set(__func__, save, key, json_real(value));
}

bool neo_save_set_bool(neo_save save, const char *key, bool value) {
    return neo__require_settable(__func__, save, key) && neo__save_set(__func__, save, key, json_boolean(value));
}

bool neo_save_set_string(neo_save save, const char *key, const char *value) {
    return neo__require_settable(__func__, save, key) && neo__require_utf8(__func__, value, "the value") &&
           neo__save_set(__func__, save, key, json_string(value));
}

static bool require_list(const char *caller, neo_save save, const char *key, const void *values, int count) {
    return neo__require_settable(caller, save, key) &&
           ((count >= 0 && count <= LONGEST_LIST) ||
            neo__fail(caller, NEO_ERROR_ARGUMENT, "a list may have 0 to %d items, not %d", LONGEST_LIST, count)) &&
           (count == 0 || neo__require_pointer(caller, values, "values"));
}

/* Appends an item, and returns the list; or frees it and returns NULL without memory. */
static json_t *appended(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

bool neo_save_set_ints(neo_save save, const char *key, const int *values, int count) {
    if (!require_list(__func__, save, key, values, count))
        return false;
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        list = appended(list, json_integer(values[i]));
    return neo__save_set(__func__, save, key, list);
}

bool neo_save_set_floats(neo_save save, const char *key, const float *values, int count) {
    bool is_valid = require_list(__func__, save, key, values, count);
    for (int i = 0; is_valid && i < count; i++)
        is_valid = require_finite(__func__, key, (double)values[i]);
    json_t *list = is_valid ? json_array() : NULL;
    for (int i = 0; list && i < count; i++)
        list = appended(list, json_real((double)values[i]));
    return is_valid && neo__save_set(__func__, save, key, list);
}

bool neo_save_set_strings(neo_save save, const char *key, const char *const *values, int count) {
    bool is_valid = require_list(__func__, save, key, values, count);
    for (int i = 0; is_valid && i < count; i++)
        is_valid = neo__require_utf8(__func__, values[i], "a value");
    json_t *list = is_valid ? json_array() : NULL;
    for (int i = 0; list && i < count; i++)
        list = appended(list, json_string(values[i]));
    return is_valid && neo__save_set(__func__, save, key, list);
}

void neo_save_remove(neo_save save, const char *key) {
    place at;
    if (!require_place(__func__, save, &at) || !neo__require_pointer(__func__, key, "the key"))
        return;
    /* At the top a replay may not know whether the key is there, so its removal always counts. */
    json_t *probe = at.depth == 0 ? json_string(key) : json_incref(json_object_get(values_at(__func__, &at), key));
    json_decref(probe);
    if (probe && !change(__func__, &at, key, NULL))
        neo__fail_memory(__func__);
}

/* ---- Sections ---- */

static neo__section *add_section(neo__section section, uint64_t hash) {
    uint32_t index = neo__table_add(&neo__saves.sections);
    neo__section *added = index ? neo__table_at(&neo__saves.sections, index) : NULL;
    if (!added || !neo__hashmap_put(NEO__ASSET, &neo__saves.sections_by_hash, hash, added)) {
        if (index)
            neo__table_remove(&neo__saves.sections, index);
        return NULL;
    }
    *added = section;
    added->handle = (neo_save){index | SECTION_BIT, neo__saves.sections.generations.items[index]};
    neo__name_retain(added->key);
    return added;
}

static neo_save open_section(const char *caller, neo_save save, const char *key, int item) {
    if (!neo__require_settable(caller, save, key))
        return NEO_NULL(neo_save);
    const neo__section *parent = find_section(save);
    neo__section wanted = {
        .root = neo__find_save(save)->handle, .parent = parent, .item = item, .depth = parent ? parent->depth + 1 : 1};
    if ((wanted.depth > DEEPEST_SECTION &&
         !neo__fail(caller, NEO_ERROR_LIMIT, "sections may be %d deep", DEEPEST_SECTION)) ||
        !neo__optional_name(caller, NEO__ASSET, key, &wanted.key))
        return NEO_NULL(neo_save);
    uint64_t hash =
        neo__hash_mix(neo__hash_mix(wanted.key->hash, (uint64_t)save.index << 32 | save.generation), (uint32_t)item) |
        1;
    const neo__section *found = wanted.same_hash = neo__hashmap_get(&neo__saves.sections_by_hash, hash);
    while (found && !(found->key == wanted.key && found->parent == parent && found->item == item &&
                      neo_save_equals(found->root, wanted.root)))
        found = found->same_hash;
    found = found ? found : add_section(wanted, hash);
    neo__name_release(wanted.key);
    return found || neo__fail_memory(caller) ? found->handle : NEO_NULL(neo_save);
}

neo_save neo_save_section(neo_save save, const char *key) { return open_section(__func__, save, key, -1); }

neo_save neo_save_item(neo_save save, const char *key, int index) {
    return neo__require_index(__func__, "item", index, LONGEST_LIST) ? open_section(__func__, save, key, index)
                                                                     : NEO_NULL(neo_save);
}

void neo__sections_shutdown(void) {
    NEO__EACH_SLOT (index, neo__saves.sections) {
        neo__name_release(((neo__section *)neo__table_at(&neo__saves.sections, index))->key);
    }
    neo__table_clear(&neo__saves.sections);
    neo__hashmap_clear(&neo__saves.sections_by_hash, NULL);
    json_decref(neo__saves.changes);
    neo__saves.changes = NULL;
}
