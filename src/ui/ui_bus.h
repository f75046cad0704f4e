/* The UI bus, as the loop sees it. */
#ifndef NEO_UI_UI_BUS_H
#define NEO_UI_UI_BUS_H

#include <neo/handles.h>

void neo__ui_start(int screen_height);
/* Acts on this tick's tick events, and marks those that it takes. No callback of the user's runs. */
void neo__ui_take_input(void);
void neo__ui_run_callbacks(void);
/* After the game may have made a menu, so that it is never drawn without its focus. */
void neo__ui_settle(void);
void neo__ui_draw(void);
void neo__ui_world_unloaded(neo_world world);
void neo__ui_shutdown(void);

#endif
