/* A column of buttons, worked by the keyboard or the mouse. */
#ifndef BREAKOUT_MENU_H
#define BREAKOUT_MENU_H

#include <neo/neo.h>

typedef struct menu_item {
    const char *caption;
    void (*choose)(void);
} menu_item;

/* The items end with an empty one, and must outlive the menu. `y` is the middle of the first button. */
void menu_add(neo_world world, float y, const menu_item *items);

#endif
