/* The UI bus, as the loop sees it. */
#ifndef NEO_UI_UI_BUS_H
#define NEO_UI_UI_BUS_H

#include "base/bus.h"

extern const neo__bus neo__ui_bus;

/* Lays out and gives the focus, after the game may have made a menu, so that it is never drawn without them. */
void neo__ui_settle(void);
void neo__ui_draw(void);

#endif
