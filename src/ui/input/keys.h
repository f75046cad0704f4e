/* What the keyboard and gamepads do to the element that has the focus. */
#ifndef NEO_UI_INPUT_KEYS_H
#define NEO_UI_INPUT_KEYS_H

#include "input/input_bus.h"

/* True if the game is not to see it. */
bool neo__keys_take(const neo__tick_event *tick_event);
/* Repeats a direction that is held on a gamepad, as the keyboard does by itself. */
void neo__keys_repeat(void);
void neo__keys_shutdown(void);

#endif
