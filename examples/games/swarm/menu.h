/* The look that all the menus share. */
#ifndef SWARM_MENU_H
#define SWARM_MENU_H

#include <neo/neo.h>

typedef struct menu_item {
    const char *text;
    void (*choose)(void);
} menu_item;

void menu_set_theme(void);
/* A menu with a heading, over a dimmed screen. It goes when the world unloads. */
neo_ui menu_open(neo_world world, const char *heading, neo_color color);
neo_ui menu_add_text(neo_ui parent, const char *text, int scale, neo_color color);
/* A button for each item, up to one with no text. They must outlast the menu. */
void menu_add_items(neo_ui menu, menu_item *items);

#endif
