/* The UI bus, and the two calls that the game loop makes outside a tick. */
#ifndef NEO_UI_UI_BUS_H
#define NEO_UI_UI_BUS_H

#include "base/bus.h"

extern const neo__bus neo__ui_bus;

/* Lays out what has changed and resolves the focus, so that a menu which the game has just made is drawn with both. */
void neo__ui_settle(void);
/* Draws every canvas. It writes only the layout cache. */
void neo__ui_draw(void);

#endif
