#ifndef PLATFORMER_CONTROLS_H
#define PLATFORMER_CONTROLS_H

#include <neo/neo.h>

/* "left", "right", "down" and "jump" are the names that a mover reads by itself. */
extern neo_input_map play_controls;

void controls_create(void);
/* Adds a stick and buttons, which show only to a player who uses touch. */
void controls_add_on_screen(neo_ui canvas);

#endif
