/* The rest of the game asks for actions by name, and never for a key. */
#ifndef BREAKOUT_CONTROLS_H
#define BREAKOUT_CONTROLS_H

#include <neo/neo.h>

extern neo_input_map play_controls; /* left, right, launch, pause */

void controls_create(void);
/* Adds what a player with only a touch screen needs. A finger steers and launches as the mouse does. */
void controls_add_on_screen(neo_world world);
/* A finger has no way to aim without pressing, so it launches as it lifts. */
bool controls_wants_launch(void);

#endif
