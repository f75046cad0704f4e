/* Creating and editing action maps, and reading their actions. A map has few actions, so one is found by a linear
 * search for its interned name. */
#include "input/actions/action_map.h"

#include "scene/scene.h"

#define KIND "input map"
#define REQUIRE_MAP(map) neo__require_action_map(__func__, map)

static neo__action_map *map_at(uint32_t index) { return neo__table_at(&neo__input.action_maps, index); }

/* This names the kind itself, since the table has none before the first game. */
neo__action_map *neo__require_action_map(const char *caller, neo_input_map map) {
    neo__action_map *record = NEO__FIND(neo__input.action_maps, map);
    if (!record)
        neo__report_stale(caller, KIND, map.index, map.generation);
    return record;
}

void neo__action_maps_start(void) {
    neo__table *table = &neo__input.action_maps;
    NEO__ASSERT(table->live == 0);
    table->heap = NEO__SIM;
    table->record_size = sizeof(neo__action_map);
    table->kind = KIND;
}

void neo__free_action(neo__action_record *action) {
    neo__name_release(action->name);
    NEO__ARRAY_FREE(action->buttons);
}

void neo__free_actions(neo__action_map *map) {
    for (uint32_t i = 0; i < map->actions.count; i++)
        neo__free_action(&map->actions.items[i]);
    NEO__ARRAY_FREE(map->actions);
}

static void destroy(uint32_t index) {
    neo__free_actions(map_at(index));
    neo__table_remove(&neo__input.action_maps, index);
}

void neo__action_maps_world_unloaded(neo_world world) {
    NEO__EACH_SLOT (index, neo__input.action_maps) {
        if (neo_world_equals(map_at(index)->owner, world))
            destroy(index);
    }
}

void neo__action_maps_shutdown(void) {
    NEO__EACH_SLOT (index, neo__input.action_maps) {
        destroy(index);
    }
    neo__table_clear(&neo__input.action_maps);
}

static void validate_action(const neo__action_map *map, const neo__action_record *action) {
    NEO__ASSERT(action->name && action->name->refcount > 0 && action->name->text[0]);
    NEO__ASSERT(map->enabled || !(action->pressed || action->released));
    bool is_bound[NEO__BUTTON_LIMIT] = {0};
    for (uint32_t i = 0; i < action->buttons.count; i++) {
        neo_button button = action->buttons.items[i];
        NEO__ASSERT(neo_button_name(button)[0] && !is_bound[button]);
        is_bound[button] = true;
    }
}

void neo__action_maps_validate(void) {
    uint32_t live = 0;
    NEO__EACH_SLOT (index, neo__input.action_maps) {
        const neo__action_map *map = map_at(index);
        NEO__ASSERT(neo_world_is_null(map->owner) || neo__find_world(map->owner));
        NEO__ASSERT(map->player >= NEO_ANY_PLAYER && map->actions.count <= map->actions.capacity);
        for (uint32_t i = 0; i < map->actions.count; i++)
            validate_action(map, &map->actions.items[i]);
        live++;
    }
    NEO__ASSERT(live == neo__input.action_maps.live);
}

neo_input_map neo_input_map_create(neo_world owner) {
    if (!neo__require_game(__func__) || !neo__require_owner(__func__, owner))
        return NEO_NULL(neo_input_map);
    uint32_t index = neo__table_add(&neo__input.action_maps);
    if (!index) {
        neo__fail_memory(__func__);
        return NEO_NULL(neo_input_map);
    }
    *map_at(index) = (neo__action_map){
        .owner = owner, .number = ++neo__input.action_maps_created, .player = NEO_ANY_PLAYER, .enabled = true};
    return NEO__HANDLE(neo_input_map, neo__input.action_maps, index);
}

void neo_input_map_destroy(neo_input_map map) {
    if (REQUIRE_MAP(map) && neo__require_not_logging(__func__))
        destroy(map.index);
}

bool neo_input_map_is_alive(neo_input_map map) { return NEO__FIND(neo__input.action_maps, map) != NULL; }

void neo_input_map_set_enabled(neo_input_map map, bool enabled) {
    neo__action_map *record = REQUIRE_MAP(map);
    if (!record || record->enabled == enabled)
        return;
    record->enabled = enabled;
    for (uint32_t i = 0; i < record->actions.count; i++)
        record->actions.items[i].pressed = record->actions.items[i].released = false;
}

bool neo_input_map_is_enabled(neo_input_map map) {
    const neo__action_map *record = REQUIRE_MAP(map);
    return record && record->enabled;
}

void neo_input_map_set_player(neo_input_map map, int player) {
    neo__action_map *record = REQUIRE_MAP(map);
    if (record && neo__require_player(__func__, player))
        record->player = player;
}

int neo_input_map_player(neo_input_map map) {
    const neo__action_map *record = REQUIRE_MAP(map);
    return record ? record->player : 0;
}

neo__action_record *neo__find_action(const neo__action_map *map, const char *name) {
    const neo__name *wanted = neo__name_find(NEO__SIM, name);
    for (uint32_t i = 0; wanted && i < map->actions.count; i++)
        if (map->actions.items[i].name == wanted)
            return &map->actions.items[i];
    return NULL;
}

/* Returns a map's action of that name, or NULL after a warning. A NULL map, which has been reported already, gives
 * NULL. */
static neo__action_record *require_action(const char *caller, const neo__action_map *map, const char *name) {
    if (!map || !neo__require_pointer(caller, name, "action"))
        return NULL;
    neo__action_record *action = neo__find_action(map, name);
    if (!action)
        neo__warn(caller, NEO_ERROR_NOT_FOUND, "the map has no action \"%s\"", name);
    return action;
}

static bool add_button(neo__action_record *action, neo_button button) {
    for (uint32_t i = 0; i < action->buttons.count; i++)
        if (action->buttons.items[i] == button)
            return true;
    return button == NEO_BUTTON_NONE || NEO__PUSH(action->buttons, button);
}

bool neo__action_map_bind(neo__action_map *map, const char *name, neo_button button) {
    neo__action_record *existing = neo__find_action(map, name);
    if (existing)
        return add_button(existing, button);
    neo__action_record action = {.name = neo__name_intern(NEO__SIM, name)};
    if (action.name && add_button(&action, button) && NEO__PUSH(map->actions, action))
        return true;
    neo__free_action(&action);
    return false;
}

static neo__action_record *bind(const char *caller, neo__action_map *map, const char *name, neo_button button) {
    bool is_bound = map && neo__require_name(caller, name, "the action's name") &&
                    neo__require_button(caller, button) &&
                    (neo__action_map_bind(map, name, button) || neo__fail_memory(caller));
    return is_bound ? neo__find_action(map, name) : NULL;
}

bool neo_input_map_bind(neo_input_map map, const char *action, neo_button button) {
    return bind(__func__, REQUIRE_MAP(map), action, button) != NULL;
}

bool neo_input_map_rebind(neo_input_map map, const char *action, neo_button button) {
    neo__action_record *entry = bind(__func__, REQUIRE_MAP(map), action, button);
    for (uint32_t i = entry && button != NEO_BUTTON_NONE ? entry->buttons.count : 0; i-- > 0;) {
        neo_button other = entry->buttons.items[i];
        if (other != button && neo__is_pad_button((int)other) == neo__is_pad_button((int)button))
            NEO__REMOVE_AT(entry->buttons, i);
    }
    return entry != NULL;
}

void neo_input_map_unbind(neo_input_map map, const char *action, neo_button button) {
    neo__action_record *entry = require_action(__func__, REQUIRE_MAP(map), action);
    for (uint32_t i = entry ? entry->buttons.count : 0; i-- > 0;)
        if (entry->buttons.items[i] == button)
            NEO__REMOVE_AT(entry->buttons, i);
}

void neo_input_map_remove_action(neo_input_map map, const char *action) {
    neo__action_map *record = REQUIRE_MAP(map);
    neo__action_record *entry = require_action(__func__, record, action);
    if (!entry)
        return;
    neo__free_action(entry);
    NEO__REMOVE_AT(record->actions, (uint32_t)(entry - record->actions.items));
}

bool neo_input_map_has_action(neo_input_map map, const char *action) {
    const neo__action_map *record = REQUIRE_MAP(map);
    return record && neo__find_action(record, action);
}

int neo_input_map_actions(neo_input_map map, const char **out, int capacity) {
    const neo__action_map *record = REQUIRE_MAP(map);
    if (!record || !neo__require_buffer(__func__, out, capacity))
        return 0;
    for (int i = 0; i < capacity && i < (int)record->actions.count; i++)
        out[i] = record->actions.items[i].name->text;
    return (int)record->actions.count;
}

int neo_input_map_buttons(neo_input_map map, const char *action, neo_button *out, int capacity) {
    const neo__action_record *entry = require_action(__func__, REQUIRE_MAP(map), action);
    if (!entry || !neo__require_buffer(__func__, out, capacity))
        return 0;
    for (int i = 0; i < capacity && i < (int)entry->buttons.count; i++)
        out[i] = entry->buttons.items[i];
    return (int)entry->buttons.count;
}

/* The state of actions. */

static int buttons_down(const neo__action_map *map, const neo__action_record *action) {
    int count = 0;
    for (uint32_t i = 0; i < action->buttons.count; i++)
        count += neo__button_state_of(map->player, (int)action->buttons.items[i])->down;
    return count;
}

void neo__action_maps_begin_tick(void) {
    NEO__EACH_SLOT (index, neo__input.action_maps) {
        for (uint32_t i = 0; i < map_at(index)->actions.count; i++)
            map_at(index)->actions.items[i].pressed = map_at(index)->actions.items[i].released = false;
    }
}

/* Sets an action's edges after a button has changed. Only its first button down presses it, and only its last one up
 * releases it. */
static void update_edges(const neo__action_map *map, neo__action_record *action, neo_button changed) {
    for (uint32_t i = 0; i < action->buttons.count; i++) {
        if (action->buttons.items[i] != changed)
            continue;
        action->pressed |= neo__button_state_of(map->player, (int)changed)->down && buttons_down(map, action) == 1;
        action->released |= buttons_down(map, action) == 0;
    }
}

void neo__action_maps_button_changed(int player, neo_button button, bool changed_for_all) {
    NEO__EACH_SLOT (index, neo__input.action_maps) {
        const neo__action_map *map = map_at(index);
        bool listens = !neo__is_pad_button((int)button) ||
                       (map->player == NEO_ANY_PLAYER ? changed_for_all : map->player == player);
        for (uint32_t i = 0; listens && map->enabled && i < map->actions.count; i++)
            update_edges(map, &map->actions.items[i], button);
    }
}

static neo__action state_of(const neo__action_map *map, const neo__action_record *action) {
    if (!action || !map->enabled)
        return (neo__action){.exists = action != NULL};
    neo__action state = {true, buttons_down(map, action) > 0, action->pressed, action->released, 0};
    for (uint32_t i = 0; i < action->buttons.count; i++)
        state.value = neo_max(state.value, neo__button_value(map->player, (int)action->buttons.items[i]));
    return state;
}

neo__action neo__action_state(neo_input_map map, const char *name) {
    const neo__action_map *record = NEO__FIND(neo__input.action_maps, map);
    return state_of(record, record ? neo__find_action(record, name) : NULL);
}

static neo__action query_action(const char *caller, neo_input_map map, const char *name) {
    const neo__action_map *record = neo__require_action_map(caller, map);
    return state_of(record, require_action(caller, record, name));
}

bool neo_action_is_down(neo_input_map map, const char *action) { return query_action(__func__, map, action).down; }
bool neo_action_is_pressed(neo_input_map map, const char *action) {
    return query_action(__func__, map, action).pressed;
}
bool neo_action_is_released(neo_input_map map, const char *action) {
    return query_action(__func__, map, action).released;
}
float neo_action_value(neo_input_map map, const char *action) { return query_action(__func__, map, action).value; }

static float optional_value(const char *caller, neo_input_map map, const char *name) {
    return name ? query_action(caller, map, name).value : 0;
}

float neo_action_axis(neo_input_map map, const char *negative, const char *positive, neo_axis_range range) {
    if (!REQUIRE_MAP(map))
        return 0;
    float raw = optional_value(__func__, map, positive) - optional_value(__func__, map, negative);
    switch (range) {
    case NEO_AXIS_FULL: return raw;
    case NEO_AXIS_POSITIVE: return neo_max(raw, 0);
    case NEO_AXIS_NEGATIVE: return neo_min(raw, 0);
    case NEO_AXIS_FULL_INVERTED: return 0 - raw;
    case NEO_AXIS_POSITIVE_INVERTED: return 1 - neo_max(raw, 0);
    case NEO_AXIS_NEGATIVE_INVERTED: return -1 - neo_min(raw, 0);
    }
    neo__warn(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_axis_range", (int)range);
    return 0;
}

neo_vec2 neo_action_vector(neo_input_map map, const char *left, const char *right, const char *up, const char *down) {
    if (!REQUIRE_MAP(map))
        return neo_v2(0, 0);
    const char *names[] = {left, right, up, down};
    float values[4];
    for (int i = 0; i < 4; i++)
        values[i] = optional_value(__func__, map, names[i]);
    return neo__direction_vector(values);
}
