/* neo_save_restore_world: reading the text, and then either discarding what it made or putting that in place of the
 * world's objects. reader.h gives the plan. */
#include "addons/save/save_bus.h"
#include "addons/save/world/names.h"
#include "addons/save/world/reader.h"
#include "collision/contacts/contacts.h"
#include "scene/component/component.h"
#include "scene/object/lifetime.h"
#include "scene/query/index.h"
#include "scene/world/schedule.h"

#include <stdlib.h>

/* ---- Reading ---- */

static const neo__line_reader *find_reader(const char *word, size_t length) {
    const neo__line_reader *const tables[] = {neo__scene_readers, neo__collision_readers, neo__logic_readers};
    for (size_t i = 0; i < NEO__COUNT_OF(tables); i++)
        for (const neo__line_reader *each = tables[i]; each->kind; each++)
            if (each->kind->word[0] == word[0] && neo__is_word(word, length, each->kind->word))
                return each;
    return NULL;
}

static bool read_line(neo__world_reader *reader, const char *word, size_t length) {
    const neo__line_reader *found = find_reader(word, length);
    _Alignas(neo__max_align) char item[NEO__LARGEST_LINE] = {0};
    NEO__ASSERT(!found || found->kind->size <= sizeof item);
    bool is_read =
        found ? neo__scan_fields(reader, found->kind->fields, item) && found->read(reader, item)
              : neo__read_part(reader, word, length) ||
                    neo__world_fail(reader, "\"%.*s\" does not belong here", length < 40 ? (int)length : 40, word);
    return is_read &&
           (!reader->has_lost_pointer ||
            neo__world_lacks(reader, "a `user` points at a variable or a field that is no longer described"));
}

static bool read_text(neo__world_reader *reader) {
    const char *word;
    size_t length;
    if (!neo__scan_word(reader, &word, &length) || !neo__is_word(word, length, NEO__WORLD_KEY) ||
        !neo__scan_word(reader, &word, &length))
        return neo__world_fail(reader, "it does not start with \"" NEO__WORLD_KEY "\" and its version");
    long version = strtol(word, NULL, 10);
    if (version != NEO__WORLD_VERSION)
        return neo__world_fail(reader,
                               version > NEO__WORLD_VERSION ? "it needs a newer libneo" : "its version is damaged");
    while (neo__scan_word(reader, &word, &length) && !neo__is_word(word, length, "end"))
        if (!read_line(reader, word, length))
            return false;
    return !reader->has_failed && neo__prepare_scene(reader) && neo__prepare_collision(reader);
}

/* ---- Discarding or committing ---- */

static neo__object *restored_at(const neo__world_reader *reader, uint32_t i) {
    return neo__object_at(reader->things[NEO__THING_OBJECT].items[i].index);
}

/* Its components are still marked as raw copies, so they get no hook. */
static void discard(const neo__world_reader *reader) {
    for (uint32_t i = 0; i < reader->things[NEO__THING_OBJECT].count; i++) {
        neo__object *object = restored_at(reader, i);
        if (object->parent || neo__is_dying(object))
            continue;
        neo__queue_destroy(object, 0);
        neo__tear_down(object);
    }
    for (uint32_t i = 0; i < reader->made_animations.count; i++)
        neo_animation_destroy(reader->made_animations.items[i]);
    for (uint32_t i = 0; i < reader->made_strings.count; i++)
        neo__free(reader->made_strings.items[i]);
}

/* Makes the new objects pass for dying ones, which no query finds, or undoes that. */
static void set_hidden(const neo__world_reader *reader, bool is_hidden) {
    for (uint32_t i = 0; i < reader->things[NEO__THING_OBJECT].count; i++)
        neo__set_flag(&restored_at(reader, i)->node->flags, NEO__NODE_DYING, is_hidden);
    neo__indexes_drop();
}

/* Tears down the old objects, as an unload would. False if their hooks have unloaded the world. */
static bool remove_old_objects(neo__world_reader *reader) {
    neo__world *world = reader->world;
    const uint64_t load_number = world->load_number;
    uint32_t position = 0;
    for (neo__object *object = neo__members_next(world, &position); object;
         object = neo__members_next(world, &position))
        if (!object->parent && !neo__is_restored(reader, neo__object_handle(neo__object_index(object))))
            neo__queue_destroy(object, NEO__NODE_BY_UNLOAD);
    neo__expect_mass_destroy(world->dying);
    set_hidden(reader, true);
    world->emptying = world->dying > 0;
    neo__flush_world(world);
    set_hidden(reader, false);
    return (world->state == NEO__WORLD_LOADED && world->load_number == load_number) ||
           neo__fail(reader->caller, NEO_ERROR_STATE, "a hook unloaded the world \"%s\" as its objects went",
                     world->name->text);
}

static void wake(const neo__world_reader *reader) {
    for (uint32_t i = 0; i < reader->components.count; i++) {
        neo_component *component = neo_component_resolve(reader->components.items[i]);
        neo__unmark(component, NEO__COMPONENT_UNCOPIED);
        neo__mark(component, NEO__COMPONENT_AWOKEN | NEO__COMPONENT_READY);
    }
    /* libneo's own go first, so that a game's hook can remove any of them. */
    for (int turn = 0; turn < 2; turn++) {
        for (uint32_t i = 0; i < reader->components.count; i++) {
            neo_component *component = neo_component_resolve(reader->components.items[i]);
            if (!neo_component_is_alive(component) || neo__is_built_in(component->type) != (turn == 0))
                continue;
            if (component->type->on_restore)
                component->type->on_restore(component);
            neo__component_attach(component);
        }
    }
}

/* A world that is restored before its update, as from the game's on_update or a menu, takes part in this tick whole. */
static void join_this_tick(neo__world *world) {
    if (neo__status.phase > NEO__PHASE_GAME_UPDATE || world->load_number > neo__scene.last_load_before_tick)
        return;
    for (int kind = NEO__UPDATE; kind <= NEO__LATE_UPDATE; kind++) {
        neo__schedule_sort(&world->schedules[kind]);
        world->schedules[kind].due = world->schedules[kind].list.entries.count;
    }
    world->step = neo__base.time.scaled_step * (double)world->time_scale;
}

static void free_reader(neo__world_reader *reader) {
    for (uint32_t i = 0; i < reader->ids.count; i++)
        neo__name_release(reader->ids.items[i].id);
    for (uint32_t i = 0; i < reader->globals.count; i++)
        neo__free(reader->globals.items[i].values);
    for (int thing = 0; thing < NEO__THINGS; thing++)
        NEO__ARRAY_FREE(reader->things[thing]);
    void *const arrays[] = {reader->strings.items,      reader->animations.items, reader->assets.items,
                            reader->frames.items,       reader->components.items, reader->made_animations.items,
                            reader->made_strings.items, reader->ids.items,        reader->globals.items,
                            reader->timers.items,       reader->proxies.items,    reader->pairs.items,
                            reader->contacts.items,     reader->instances.items};
    for (size_t i = 0; i < NEO__COUNT_OF(arrays); i++)
        neo__free(arrays[i]);
    neo__hashmap_clear(&reader->assets_by_text, NULL);
    neo__hashmap_clear(&reader->ids_seen, NULL);
}

static bool restore(neo__world_reader *reader) {
    /* Each emitter that is made draws on the cosmetic stream. */
    const neo_random cosmetic = neo__base.cosmetic_random;
    bool is_read = read_text(reader);
    neo__base.cosmetic_random = cosmetic;
    if (!is_read || !remove_old_objects(reader)) {
        discard(reader);
        return false;
    }
    neo__commit_scene(reader);
    neo__commit_timers(reader);
    neo__commit_collision(reader);
    join_this_tick(reader->world);
    wake(reader);
    return true;
}

static bool require_restorable(const char *caller, const neo__world *world) {
    if (!neo__require_unlocked(caller) || !neo__require_open(caller, world))
        return false;
    if (world->state != NEO__WORLD_LOADED)
        return neo__fail(caller, NEO_ERROR_STATE, "the world \"%s\" is not loaded", world->name->text);
    return !neo__is_sending_contact_events() ||
           neo__fail(caller, NEO_ERROR_STATE, "not allowed in a collision hook; use neo_state_after_tick there");
}

bool neo_save_restore_world(neo_save save, const char *key, neo_world world) {
    neo__world *record = neo__require_settable(__func__, save, key) ? neo__require_world(__func__, world) : NULL;
    if (!record || !require_restorable(__func__, record) || !neo__register_own_callbacks(__func__))
        return false;
    const json_t *value = neo__save_look_up(__func__, save, key, 1U << JSON_OBJECT);
    const char *text = json_string_value(json_object_get(value, NEO__WORLD_KEY));
    if (!text)
        return neo__fail(__func__, value ? NEO_ERROR_FORMAT : NEO_ERROR_NOT_FOUND, "the save has no world under \"%s\"",
                         key);
    neo__world_reader reader = {.caller = __func__,
                                .key = key,
                                .world = record,
                                .at = text,
                                .line = 1,
                                .random = {neo__base.random, neo__base.cosmetic_random},
                                .clocks.time_scale = record->time_scale};
    json_t *held = json_incref((json_t *)value); /* on_log may change the key */
    neo__scene_enter();
    bool is_restored = restore(&reader);
    free_reader(&reader);
    neo__scene_leave();
    json_decref(held);
    return is_restored;
}
