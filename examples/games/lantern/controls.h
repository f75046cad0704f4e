/* The actions, their buttons, and their stand-ins on a touch screen. */
#ifndef LANTERN_CONTROLS_H
#define LANTERN_CONTROLS_H

#include "theme.h"

typedef struct prompt {
    char markup[48];
} prompt;

extern neo_input_map controls;

void controls_create(void);
void controls_reset(void);
/* Returns an action's first button on the gamepad, or else on the keyboard and mouse. */
neo_button controls_button(const char *action, bool on_pad);
bool controls_is_bound(const char *action, neo_button button);
/* Returns the picture of an action's button, on the device that is in use. */
prompt controls_prompt(const char *action);
/* Gives an action a button. Another action that had it gets this one's old button, so none is left without. */
void controls_rebind(const char *action, neo_button button);
neo_ui controls_add_on_screen(neo_ui canvas);

#endif
