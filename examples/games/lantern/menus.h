/* The title, the pause menu and the ending. Each is a world that owns a canvas. */
#ifndef LANTERN_MENUS_H
#define LANTERN_MENUS_H

#include "theme.h"

void menus_set_theme(void);
/* Adds a menu with a heading, over a canvas that dims the game. */
neo_ui menus_add_dialog(neo_world world, const char *heading, neo_ui_callback *on_back);
/* Adds a button, whose caption is translated, and is its name as it stands. */
neo_ui menus_add_button(neo_ui parent, const char *caption, neo_ui_callback *on_click);
void menus_build_title(neo_world world, void *user);
void menus_build_pause(neo_world world, void *user);
void menus_build_ending(neo_world world, void *user);

#endif
