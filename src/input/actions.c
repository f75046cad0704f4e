/* The state of actions. */
#include "input/map.h"
#include "input/state.h"

static neo__input_map *map_at(uint32_t index) { return neo__table_at(&neo__input_maps, index); }

static int buttons_down(const neo__input_map *map, const neo__binding *action) {
    int count = 0;
    for (uint32_t i = 0; i < action->buttons.count; i++)
        count += neo__switch_of(map->player, (int)action->buttons.items[i])->down;
    return count;
}

void neo__maps_begin_tick(void) {
    NEO__EACH_SLOT (index, neo__input_maps) {
        for (uint32_t i = 0; i < map_at(index)->actions.count; i++)
            map_at(index)->actions.items[i].pressed = map_at(index)->actions.items[i].released = false;
    }
}

static void note_edges(const neo__input_map *map, neo__binding *action, neo_button changed) {
    for (uint32_t i = 0; i < action->buttons.count; i++) {
        if (action->buttons.items[i] != changed)
            continue;
        action->pressed |= neo__switch_of(map->player, (int)changed)->down && buttons_down(map, action) == 1;
        action->released |= buttons_down(map, action) == 0;
    }
}

void neo__maps_button_changed(int player, neo_button button, bool changed_for_all) {
    NEO__EACH_SLOT (index, neo__input_maps) {
        const neo__input_map *map = map_at(index);
        bool hears = !neo__is_pad_button((int)button) ||
                     (map->player == NEO_ANY_PLAYER ? changed_for_all : map->player == player);
        for (uint32_t i = 0; hears && map->enabled && i < map->actions.count; i++)
            note_edges(map, &map->actions.items[i], button);
    }
}

static neo__action state_of(const neo__input_map *map, const neo__binding *action) {
    if (!action || !map->enabled)
        return (neo__action){.exists = action != NULL};
    neo__action state = {true, buttons_down(map, action) > 0, action->pressed, action->released, 0};
    for (uint32_t i = 0; i < action->buttons.count; i++)
        state.value = neo_max(state.value, neo__button_value(map->player, (int)action->buttons.items[i]));
    return state;
}

neo__action neo__action_state(neo_input_map map, const char *name) {
    const neo__input_map *record = NEO__FIND(neo__input_maps, map);
    return state_of(record, record ? neo__find_action(record, name) : NULL);
}

static neo__action ask(const char *caller, neo_input_map map, const char *name) {
    const neo__input_map *record = NEO__REQUIRE(neo__input_maps, caller, map);
    return state_of(record, neo__require_action(caller, record, name));
}

bool neo_action_is_down(neo_input_map map, const char *action) { return ask(__func__, map, action).down; }
bool neo_action_is_pressed(neo_input_map map, const char *action) { return ask(__func__, map, action).pressed; }
bool neo_action_is_released(neo_input_map map, const char *action) { return ask(__func__, map, action).released; }
float neo_action_value(neo_input_map map, const char *action) { return ask(__func__, map, action).value; }

static float optional_value(const char *caller, neo_input_map map, const char *name) {
    return name ? ask(caller, map, name).value : 0;
}

float neo_action_axis(neo_input_map map, const char *negative, const char *positive, neo_axis_range range) {
    if (!NEO__REQUIRE(neo__input_maps, __func__, map))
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
    if (!NEO__REQUIRE(neo__input_maps, __func__, map))
        return neo_v2(0, 0);
    const char *names[] = {left, right, up, down};
    float values[4];
    for (int i = 0; i < 4; i++)
        values[i] = optional_value(__func__, map, names[i]);
    return neo__vector_of(values);
}
