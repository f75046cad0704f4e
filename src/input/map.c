/* Action maps. An action's edges are noted as each button event is applied, so a tap within one tick is not lost. */
#include "input/map.h"

#include "base/names.h"
#include "base/table.h"
#include "input/buttons.h"
#include "scene/records.h"

typedef struct action {
    neo__name *name;
    NEO__ARRAY(neo_button) buttons;
    bool pressed, released;
} action;

typedef struct input_map {
    neo_world owner;
    NEO__ARRAY(action) actions;
} input_map;

static neo__table maps = NEO__TABLE(input_map, "input map");

static input_map *map_at(uint32_t index) { return neo__table_at(&maps, index); }

static int buttons_down(const action *entry) {
    int count = 0;
    for (uint32_t i = 0; i < entry->buttons.count; i++)
        count += neo__input.down[entry->buttons.items[i]];
    return count;
}

static bool is_bound(const action *entry, neo_button button) {
    for (uint32_t i = 0; i < entry->buttons.count; i++)
        if (entry->buttons.items[i] == button)
            return true;
    return false;
}

void neo__maps_begin_tick(void) {
    NEO__EACH_SLOT (index, maps) {
        for (uint32_t i = 0; i < map_at(index)->actions.count; i++)
            map_at(index)->actions.items[i].pressed = map_at(index)->actions.items[i].released = false;
    }
}

void neo__maps_button_changed(neo_button button) {
    NEO__EACH_SLOT (index, maps) {
        for (uint32_t i = 0; i < map_at(index)->actions.count; i++) {
            action *entry = &map_at(index)->actions.items[i];
            if (!is_bound(entry, button))
                continue;
            entry->pressed |= neo__input.down[button] && buttons_down(entry) == 1;
            entry->released |= buttons_down(entry) == 0;
        }
    }
}

static void free_action(action *entry) {
    neo__name_release(entry->name);
    NEO__ARRAY_FREE(entry->buttons);
}

static void destroy(uint32_t index) {
    input_map *map = map_at(index);
    for (uint32_t i = 0; i < map->actions.count; i++)
        free_action(&map->actions.items[i]);
    NEO__ARRAY_FREE(map->actions);
    neo__table_remove(&maps, index);
}

void neo__maps_world_unloaded(neo_world world) {
    NEO__EACH_SLOT (index, maps) {
        if (neo_world_equals(map_at(index)->owner, world))
            destroy(index);
    }
}

void neo__maps_shutdown(void) {
    NEO__EACH_SLOT (index, maps) {
        destroy(index);
    }
    neo__table_clear(&maps);
}

neo_input_map neo_input_map_create(neo_world owner) {
    if (!neo__require_game(__func__) || (!neo_world_is_null(owner) && !neo__require_world(__func__, owner)))
        return NEO_NULL(neo_input_map);
    uint32_t index = neo__table_add(&maps);
    if (!index) {
        neo__fail_memory(__func__);
        return NEO_NULL(neo_input_map);
    }
    map_at(index)->owner = owner;
    return NEO__HANDLE(neo_input_map, maps, index);
}

void neo_input_map_destroy(neo_input_map map) {
    if (NEO__REQUIRE(maps, __func__, map))
        destroy(map.index);
}

bool neo_input_map_is_alive(neo_input_map map) { return NEO__FIND(maps, map) != NULL; }

static action *find_action(const input_map *map, const char *name) {
    for (uint32_t i = 0; i < map->actions.count; i++)
        if (strcmp(map->actions.items[i].name->text, name) == 0)
            return &map->actions.items[i];
    return NULL;
}

neo__action neo__action_state(neo_input_map map, const char *name) {
    const input_map *record = NEO__FIND(maps, map);
    const action *entry = record ? find_action(record, name) : NULL;
    return entry ? (neo__action){true, buttons_down(entry) > 0, entry->pressed, entry->released} : (neo__action){0};
}

static bool add_action(input_map *map, const char *name, neo_button button) {
    action entry = {.name = neo__name_intern(name)};
    if (entry.name && NEO__PUSH(entry.buttons, button) && NEO__PUSH(map->actions, entry))
        return true;
    free_action(&entry);
    return false;
}

bool neo_input_map_bind(neo_input_map map, const char *action_name, neo_button button) {
    input_map *record = NEO__REQUIRE(maps, __func__, map);
    if (!record || !neo__require_name(__func__, action_name, "the action's name") ||
        !neo__require_button(__func__, button))
        return false;
    action *entry = find_action(record, action_name);
    bool bound =
        entry ? is_bound(entry, button) || NEO__PUSH(entry->buttons, button) : add_action(record, action_name, button);
    return bound || neo__fail_memory(__func__);
}

static const action *require_action(const char *caller, neo_input_map map, const char *name) {
    const input_map *record = NEO__REQUIRE(maps, caller, map);
    if (!record || !neo__require_pointer(caller, name, "action"))
        return NULL;
    const action *entry = find_action(record, name);
    if (!entry)
        neo__warn(caller, NEO_ERROR_NOT_FOUND, "the map has no action \"%s\"", name);
    return entry;
}

bool neo_action_is_down(neo_input_map map, const char *action_name) {
    const action *entry = require_action(__func__, map, action_name);
    return entry && buttons_down(entry) > 0;
}

bool neo_action_is_pressed(neo_input_map map, const char *action_name) {
    const action *entry = require_action(__func__, map, action_name);
    return entry && entry->pressed;
}

bool neo_action_is_released(neo_input_map map, const char *action_name) {
    const action *entry = require_action(__func__, map, action_name);
    return entry && entry->released;
}
