#ifndef NEO_INPUT_MAP_H
#define NEO_INPUT_MAP_H

#include <neo/input.h>

typedef struct neo__action {
    bool exists, down, pressed, released;
} neo__action;

/* All false, silently, for a stale map or an unknown action. */
neo__action neo__action_state(neo_input_map map, const char *name);

void neo__maps_begin_tick(void);
/* After the button's own state has changed. */
void neo__maps_button_changed(neo_button button);
void neo__maps_world_unloaded(neo_world world);
void neo__maps_shutdown(void);

#endif
