/* A column of buttons. The UI works it by the keyboard, the mouse or a gamepad. */
#ifndef BREAKOUT_MENU_H
#define BREAKOUT_MENU_H

#include <neo/neo.h>

typedef struct menu_item {
    const char *caption;
    void (*choose)(void);
} menu_item;

void menu_set_theme(void);
/* The items end with an empty one, and must outlive the menu, which lasts as long as the world is loaded. */
void menu_add(neo_world world, menu_item *items);

#endif
