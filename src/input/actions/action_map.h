/* Action maps. A map is a list of named actions, each bound to some buttons. An action's level is worked out from its
 * buttons when it is read. Its edges are stored, and are set as each button changes, so that a tap within one tick is
 * not lost. */
#ifndef NEO_INPUT_ACTIONS_ACTION_MAP_H
#define NEO_INPUT_ACTIONS_ACTION_MAP_H

#include "base/containers/names.h"
#include "input/input_bus.h"

#include <neo/actions.h>

/* An action, as its map stores it. */
typedef struct neo__action_record {
    neo__name *name;
    NEO__ARRAY(NEO__SIM, neo_button) buttons; /* in the order of binding, each once */
    bool pressed, released;                   /* its edges in the current tick */
} neo__action_record;

/* The record behind a neo_input_map. */
typedef struct neo__action_map {
    neo_world owner; /* null for a map that lasts for the game */
    NEO__ARRAY(NEO__SIM, neo__action_record) actions;
    uint64_t number; /* in order of creation */
    int player;      /* whose gamepad it listens to, or NEO_ANY_PLAYER */
    bool enabled;
} neo__action_map;

/* An action's state, as the game sees it. */
typedef struct neo__action {
    bool exists, down, pressed, released;
    float value;
} neo__action;

/* Returns an action's state. For a stale map or an unknown action it is all zero, and nothing is logged. */
neo__action neo__action_state(neo_input_map map, const char *name);

/* Returns a map's record, or NULL after a warning. */
neo__action_map *neo__require_action_map(const char *caller, neo_input_map map);
/* Returns a map's action of that name, or NULL. */
neo__action_record *neo__find_action(const neo__action_map *map, const char *name);
/* Binds a button to an action, which it creates if need be. False without memory, with nothing changed. */
bool neo__action_map_bind(neo__action_map *map, const char *name, neo_button button);
void neo__free_action(neo__action_record *action);
void neo__free_actions(neo__action_map *map);

/* The input bus's hooks. */

void neo__action_maps_start(void);
/* Clears every action's edges. */
void neo__action_maps_begin_tick(void);
/* Sets the edges of the actions that are bound to a button, whose own state has just changed. `changed_for_all` is
 * false if another player's pad has it down too. */
void neo__action_maps_button_changed(int player, neo_button button, bool changed_for_all);
/* Destroys the maps that a world owns. */
void neo__action_maps_world_unloaded(neo_world world);
void neo__action_maps_validate(void);
void neo__action_maps_shutdown(void);

#endif
