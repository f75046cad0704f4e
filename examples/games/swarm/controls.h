/* What the keyboard, a gamepad and the touch screen mean in the field. The menus need no bindings. */
#ifndef SWARM_CONTROLS_H
#define SWARM_CONTROLS_H

#include <neo/neo.h>

void controls_create(void);
/* Adds a stick and a pause button, which show only to a player who uses touch. */
void controls_add_on_screen(neo_ui canvas);
neo_vec2 controls_direction(void);
bool controls_wants_pause(void);
/* The first button for pausing on a device, in words. */
const char *controls_pause_label(neo_device device);

#endif
