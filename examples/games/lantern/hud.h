/* Hearts, what Wren carries, the moth's health, and a line of news. */
#ifndef LANTERN_HUD_H
#define LANTERN_HUD_H

#include "theme.h"

void hud_register(void);
void hud_add(neo_world level);
/* Makes the on-screen buttons again, after a rebinding. */
void hud_refresh_controls(void);
/* Shows a line for a few seconds. */
void hud_tell(const char *text);
/* Shows an action's button, and then what it does. */
void hud_prompt(const char *text, const char *action);

#endif
