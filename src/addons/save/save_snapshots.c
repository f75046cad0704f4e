/* Open saves in snapshots and in the state hash. A restore takes a save's values back, and leaves its file and what is
 * known of that alone. */
#include "addons/save/save_bus.h"
#include "addons/save/save_file.h"
#include "base/resources.h"
#include "scene/fields.h"

typedef struct kept_save {
    neo_save handle;
    json_t *values, *touched, *mirrored;
    uint64_t writes;
    bool is_behind;
} kept_save;

typedef struct kept_saves {
    json_t *changes;
    uint32_t count;
    kept_save saves[];
} kept_saves;

void neo__saves_let_go(void *kept) {
    kept_saves *all = kept;
    for (uint32_t i = 0; i < all->count; i++) {
        json_decref(all->saves[i].values);
        json_decref(all->saves[i].touched);
        json_decref(all->saves[i].mirrored);
    }
    json_decref(all->changes);
    neo__free(all);
}

bool neo__saves_keep(void **kept) {
    kept_saves *all = neo__alloc(NEO__ASSET, sizeof *all + neo__saves.open.live * sizeof(kept_save));
    if (!all)
        return false;
    *all = (kept_saves){.changes = json_incref(neo__saves.changes)};
    *kept = all;
    NEO__EACH_SLOT (index, neo__saves.open) {
        neo__save *save = neo__table_at(&neo__saves.open, index);
        save->frozen = save->frozen ? save->frozen : neo__save_copy(save->values);
        kept_save *each = &all->saves[all->count++];
        *each = (kept_save){save->handle,   json_incref(save->frozen), json_incref(save->touched), NULL, save->writes,
                            save->is_behind};
        if (!save->frozen || !neo__mirror_keep(save->name->text, &each->mirrored))
            return false;
    }
    return true;
}

/* Finds what was kept of a save, or else of an earlier opening of the same file. */
static const kept_save *find_kept(const kept_saves *all, const neo__save *save) {
    for (uint32_t i = 0; all && i < all->count; i++) {
        const neo__save *other = NEO__FIND(neo__saves.open, all->saves[i].handle);
        if (other && other->name == save->name && other->path == save->path)
            return &all->saves[i];
    }
    return NULL;
}

/* A save that was opened after the snapshot stays open, with the values that it was opened with. */
void neo__saves_put_back(void *kept) {
    const kept_saves *all = kept;
    json_decref(neo__saves.changes);
    neo__saves.changes = all ? json_incref(all->changes) : NULL;
    NEO__EACH_SLOT (index, neo__saves.open) {
        neo__save *save = neo__table_at(&neo__saves.open, index);
        const kept_save *found = find_kept(all, save);
        const kept_save old = found ? *found : (kept_save){.handle = save->handle, .values = save->opened};
        if (!neo_save_equals(old.handle, save->handle)) {
            neo__resource_destroy(&neo__saves.open, index);
            continue;
        }
        save->is_behind = old.is_behind || old.writes != save->writes;
        json_decref(save->touched);
        save->touched = old.writes == save->writes ? json_incref(old.touched) : NULL;
        neo__mirror_put_back(save->name->text, old.mirrored);
        if (save->frozen == old.values)
            continue;
        json_decref(save->values);
        json_decref(save->frozen);
        save->values = json_incref(old.values);
        save->frozen = json_incref(old.values);
    }
}

/* ---- The hash ---- */

typedef struct saved_fields {
    const char *save, *key, *string;
    int64_t integer;
    double real;
    int type, depth;
} saved_fields;

static const neo__line_kind saved_line = {"saved",
                                          (const neo_field[]){NEO__FIELD(saved_fields, save),
                                                              NEO__FIELD(saved_fields, key),
                                                              NEO__FIELD(saved_fields, depth),
                                                              NEO__FIELD(saved_fields, type),
                                                              NEO__FIELD(saved_fields, string),
                                                              NEO__FIELD(saved_fields, integer),
                                                              NEO__FIELD(saved_fields, real),
                                                              {0}},
                                          sizeof(saved_fields), NULL};

/* NOLINTNEXTLINE(misc-no-recursion): values nest at most NEO__DEEPEST_NESTING deep */
static void walk_value(neo__state_walk *walk, saved_fields line, json_t *value) {
    line.type = (int)json_typeof(value);
    line.string = json_string_value(value);
    line.integer = json_integer_value(value);
    line.real = json_real_value(value);
    walk->emit(walk, &saved_line, &line);
    line.depth++;
    line.key = NULL;
    for (size_t i = 0; i < json_array_size(value); i++)
        walk_value(walk, line, json_array_get(value, i));
    for (void *at = json_object_get(value, NEO__WORLD_KEY) ? NULL : json_object_iter(value); at;
         at = json_object_iter_next(value, at)) {
        line.key = json_object_iter_key(at);
        walk_value(walk, line, json_object_iter_value(at));
    }
}

void neo__saves_walk(neo__state_walk *walk) {
    walk->part = NEO__PART_SAVES;
    for (void *save = json_object_iter(neo__saves.changes); save;
         save = json_object_iter_next(neo__saves.changes, save)) {
        json_t *changes = json_object_iter_value(save);
        for (void *at = json_object_iter(changes); at; at = json_object_iter_next(changes, at))
            walk_value(walk, (saved_fields){.save = json_object_iter_key(save), .key = json_object_iter_key(at)},
                       json_object_iter_value(at));
    }
}
