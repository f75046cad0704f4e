/* Opening, writing and closing saves. A save is kept in a file or, in a replay and in a headless run, in memory. */
#include "addons/save/save_bus.h"
#include "addons/save/save_file.h"
#include "base/resources.h"
#include "game/game.h"
#include "input/input_bus.h"

neo__save_state neo__saves = {.open = NEO__TABLE(NEO__ASSET, neo__save, "save"),
                              .sections = NEO__TABLE(NEO__ASSET, neo__section, "section")};

static neo__save *require_save(const char *caller, neo_save save) {
    neo__save *found = neo__find_save(save);
    if (!found)
        neo__report_stale(caller, "save", save.index, save.generation);
    return found;
}

/* Checks a handle for a call that would cost the whole save, which a section's must not do. */
static neo__save *require_whole(const char *caller, neo_save save) {
    neo__save *found = require_save(caller, save);
    return found && neo__require_unlocked(caller) &&
                   (neo_save_equals(found->handle, save) ||
                    neo__fail(caller, NEO_ERROR_ARGUMENT, "this is a section; remove its key instead"))
               ? found
               : NULL;
}

/* Returns the saves that this run keeps in memory, by name. NULL without memory. */
static json_t *saves_in_memory(void) {
    json_t **kept = neo__input.is_replaying ? &neo__saves.of_replay : &neo__saves.of_headless;
    return *kept ? *kept : (*kept = json_object());
}

static bool keep_in_memory(const char *caller, const neo__save *save, json_t *values) {
    return json_object_set_new(saves_in_memory(), save->name->text, values) == 0 || neo__fail_memory(caller);
}

static bool write_changes(const char *caller, neo__save *save) {
    json_t *written = neo__save_copy(save->is_behind ? save->written : save->values);
    bool is_written = ((written && (!save->is_behind || neo__save_copy_keys(written, save->values, save->touched))) ||
                       neo__fail_memory(caller)) &&
                      (save->path ? neo__save_store(caller, save->path->text, save->written, written)
                                  : keep_in_memory(caller, save, neo__save_copy(written)));
    json_decref(is_written ? save->written : written);
    if (!is_written)
        return false;
    neo__mirror_write(caller, save->name->text, save->is_behind, save->touched);
    json_decref(save->touched);
    save->touched = NULL;
    save->written = written;
    save->writes++;
    return true;
}

static void release(void *record) {
    neo__save *save = record;
    json_decref(save->values);
    json_decref(save->written);
    json_decref(save->opened);
    json_decref(save->touched);
    json_decref(save->frozen);
    neo__name_release(save->name);
    neo__name_release(save->path);
}

static void destroy(const neo__save *save) { neo__resource_destroy(&neo__saves.open, save->handle.index); }

/* Shuts the bus down. A game that has called neo_game_fail may have been half way through a change, so its last write
 * stands. */
static void write_and_close_all(void) {
    bool is_clean = !(neo__game.quitting && neo__game.failed);
    NEO__EACH_SLOT (index, neo__saves.open) {
        neo__save *save = neo__table_at(&neo__saves.open, index);
        bool has_changes = save->touched && !json_equal(save->values, save->written);
        if (has_changes && is_clean)
            neo__game.failed |= !write_changes("neo_game_shutdown", save);
        else if (has_changes && save->path)
            neo_log(NEO_LOG_INFO, "the game has failed, so the changes to \"%s\" are not written", save->path->text);
        destroy(save);
    }
    neo__table_clear(&neo__saves.open);
    neo__sections_shutdown();
    neo__mirrors_shutdown();
    json_decref(neo__saves.of_replay);
    neo__saves.of_replay = NULL;
}

static json_t *fetch_from_memory(const char *caller, neo__save *save) {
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

static neo__save *open_at(const char *caller, neo__name *name, neo__name *path) {
    static const neo__bus bus = {.name = "save",
                                 .state = &neo__saves,
                                 .shutdown = write_and_close_all,
                                 .keep = neo__saves_keep,
                                 .put_back = neo__saves_put_back,
                                 .let_go = neo__saves_let_go,
                                 .walk = neo__saves_walk};
    neo__bus_join(NEO__BUS_SAVE, &bus);
    NEO__EACH_SLOT (index, neo__saves.open) {
        neo__save *open = neo__table_at(&neo__saves.open, index);
        if (open->name == name && open->path == path)
            return open;
    }
    bool had_left_marks = neo__status.has_left_marks;
    uint32_t index = neo__resource_add((neo__resource_kind){&neo__saves.open, NULL, NULL, release});
    neo__status.has_left_marks = had_left_marks;
    if (!index) {
        neo__fail_memory(caller);
        return NULL;
    }
    neo__save *save = neo__table_at(&neo__saves.open, index);
    *save = (neo__save){NEO__HANDLE(neo_save, neo__saves.open, index), neo__name_retain(name),
                        .path = neo__name_retain(path)};
    save->written = path ? neo__save_fetch(caller, path->text, &save->origin) : fetch_from_memory(caller, save);
    save->opened = json_incref(save->written);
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
    const neo__save *save = has_home ? open_at(__func__, name, path) : NULL;
    neo__name_release(name);
    neo__name_release(path);
    return save ? save->handle : NEO_NULL(neo_save);
}

void neo_save_close(neo_save save) {
    const neo__save *record = require_whole(__func__, save);
    if (record)
        destroy(record);
}

bool neo_save_is_open(neo_save save) { return neo__find_save(save) != NULL; }

neo_save_origin neo_save_opened_as(neo_save save) {
    const neo__save *record = require_save(__func__, save);
    return record ? record->origin : NEO_SAVE_NEW;
}

const char *neo_save_path(neo_save save) {
    const neo__save *record = require_save(__func__, save);
    return neo__name_text(record ? record->path : NULL);
}

bool neo_save_write(neo_save save) {
    neo__save *record = require_save(__func__, save);
    return record && neo__require_not_logging(__func__) && (neo__status.is_muted || write_changes(__func__, record));
}

static bool clear_store(const char *caller, const neo__save *save) {
    return save->path ? neo__save_empty(caller, save->path->text, save->written, save->values)
                      : keep_in_memory(caller, save, json_object());
}

static bool erase_store(const char *caller, const neo__save *save) {
    if (!save->path)
        json_object_del(saves_in_memory(), save->name->text);
    return !save->path || neo__save_unlink(caller, save->path->text);
}

static bool empty(const char *caller, neo_save handle, bool (*empty_store)(const char *caller, const neo__save *save)) {
    neo__save *save = require_whole(caller, handle);
    json_t *nothing = save ? json_object() : NULL;
    if (!save || !(nothing || neo__fail_memory(caller)) || !(neo__status.is_muted || empty_store(caller, save))) {
        json_decref(nothing);
        return false;
    }
    json_decref(save->values);
    json_decref(save->frozen);
    save->values = nothing;
    json_decref(save->touched);
    save->frozen = save->touched = NULL;
    if (!neo__status.is_muted) {
        json_decref(save->written);
        save->written = json_incref(nothing);
        save->writes++;
    }
    neo__mirror_empty(save->name->text);
    return neo__forget_changes(save) || neo__fail_memory(caller);
}

bool neo_save_clear(neo_save save) { return empty(__func__, save, clear_store); }

bool neo_save_erase(neo_save save) { return empty(__func__, save, erase_store); }
