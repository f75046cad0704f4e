/* What the keyboard and a gamepad mean in the field. The menus need no bindings. */
#ifndef SWARM_CONTROLS_H
#define SWARM_CONTROLS_H

#include <neo/neo.h>

void controls_create(void);
neo_vec2 controls_direction(void);
bool controls_wants_pause(void);
/* The first button for pausing on a device, in words. */
const char *controls_pause_label(neo_device device);

#endif
