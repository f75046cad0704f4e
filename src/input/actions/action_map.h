/* How action maps are stored. An action's edges are noted as each button changes, so a tap within one tick is not lost.
 */
#ifndef NEO_INPUT_ACTIONS_ACTION_MAP_H
#define NEO_INPUT_ACTIONS_ACTION_MAP_H

#include "base/containers/names.h"
#include "base/containers/table.h"

#include <neo/actions.h>

typedef struct neo__action_record {
    neo__name *name;
    NEO__ARRAY(NEO__SIM, neo_button) buttons;
    bool pressed, released;
} neo__action_record;

typedef struct neo__action_map {
    neo_world owner;
    NEO__ARRAY(NEO__SIM, neo__action_record) actions;
    int player;
    bool enabled;
} neo__action_map;

extern neo__table neo__action_maps;

typedef struct neo__action {
    bool exists, down, pressed, released;
    float value;
} neo__action;

neo__action_record *neo__find_action(const neo__action_map *map, const char *name);
/* NULL after a warning. */
neo__action_record *neo__require_action(const char *caller, const neo__action_map *map, const char *name);
/* Creates the action if need be. False without memory, with nothing changed. */
bool neo__action_map_bind(neo__action_map *map, const char *name, neo_button button);
void neo__free_action(neo__action_record *action);
void neo__free_actions(neo__action_map *map);
void neo__action_maps_world_unloaded(neo_world world);
void neo__action_maps_shutdown(void);

/* All false, silently, for a stale map or an unknown action. */
neo__action neo__action_state(neo_input_map map, const char *name);
void neo__action_maps_begin_tick(void);
/* After its own state has changed. `changed_for_all` is false if another player's pad has it down too. */
void neo__action_maps_button_changed(int player, neo_button button, bool changed_for_all);

#endif
