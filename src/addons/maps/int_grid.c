/* Reading a level's IntGrid values, and the rules for how they collide. map_build.c builds their colliders. */
#include "addons/maps/tiled_map.h"

static const neo__map_layer *require_int_grid(const char *caller, neo_map map, const char *name) {
    const neo__map_layer *layer = neo__require_layer(caller, map, name);
    return layer && (layer->values || neo__warn(caller, NEO_ERROR_ARGUMENT, "the layer \"%s\" is not an IntGrid", name))
               ? layer
               : NULL;
}

int neo_map_value(neo_map map, const char *layer, int column, int row) {
    const neo__map_layer *record = require_int_grid(__func__, map, layer);
    const neo_tile value = record && neo__tiles_contain(record->values, column, row)
                               ? neo__tiles_get(record->values, column, row)
                               : NEO_NO_TILE;
    return value == NEO_NO_TILE ? 0 : value;
}

const char *neo_map_value_name(neo_map map, const char *layer, int value) {
    const neo__map_layer *record = require_int_grid(__func__, map, layer);
    for (int i = 0; record && i < record->value_count; i++)
        if (record->value_names[i].value == value)
            return record->value_names[i].name;
    return "";
}

static neo__value_rule *find_rule(const char *layer, int value) {
    const neo__name *name = neo__name_find(NEO__SIM, layer);
    for (uint32_t i = 0; name && i < neo__tiled.value_rules.count; i++)
        if (neo__tiled.value_rules.items[i].layer == name && neo__tiled.value_rules.items[i].value == value)
            return &neo__tiled.value_rules.items[i];
    return NULL;
}

neo_map_collision neo__collision_of_value(const char *layer, int value) {
    const neo__value_rule *rule = find_rule(layer, value);
    rule = rule ? rule : find_rule(layer, 0);
    return rule ? rule->collision : NEO_MAP_PASSABLE;
}

bool neo_map_set_collision(const char *layer, int value, neo_map_collision collision) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) ||
        !neo__require_name(__func__, layer, "the layer") ||
        !neo__require_index(__func__, "value", value, NEO__LARGEST_VALUE + 1))
        return false;
    if ((unsigned)collision > NEO_MAP_TRIGGER)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_map_collision", (int)collision);
    neo__bus_join(NEO__BUS_TILED, &neo__tiled_bus);
    neo__value_rule *known = find_rule(layer, value);
    neo__name *name = known                                          ? known->layer
                      : NEO__RESERVE_MORE(neo__tiled.value_rules, 1) ? neo__name_intern(NEO__SIM, layer)
                                                                     : NULL;
    if (name)
        *(known ? known : &neo__tiled.value_rules.items[neo__tiled.value_rules.count++]) =
            (neo__value_rule){name, value, collision};
    return name || neo__fail_memory(__func__);
}
