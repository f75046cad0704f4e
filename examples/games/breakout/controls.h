/* The rest of the game asks for actions by name, and never for a key. */
#ifndef BREAKOUT_CONTROLS_H
#define BREAKOUT_CONTROLS_H

#include <neo/neo.h>

extern neo_input_map play_controls; /* left, right, launch, pause */

void controls_create(void);

#endif
