/* The look that the screens share. The library's menus take the keyboard, the mouse and any gamepad by themselves. */
#ifndef PLATFORMER_MENU_H
#define PLATFORMER_MENU_H

#include <neo/neo.h>

typedef struct {
    const char *caption;
    void (*choose)(void);
} menu_item;

void menu_set_theme(void);
/* A menu with a heading, over a dimmed screen. It goes when the world does. */
neo_ui menu_add_dialog(neo_world world, const char *heading);
/* The items end with an empty one, and must outlive the menu. */
void menu_add_items(neo_ui menu, menu_item *items);
/* What Escape and the east button do. The item must outlive the menu. */
void menu_set_back(neo_ui menu, menu_item *item);
/* A dark row, on which text can be read against any sky. */
neo_ui menu_add_plate(neo_ui canvas, neo_vec2 anchor, neo_vec2 position);

#endif
