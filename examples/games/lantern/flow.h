/* Moving between the title, the rooms and the menus, and saving. Those that take a `neo_ui` are buttons' callbacks. */
#ifndef LANTERN_FLOW_H
#define LANTERN_FLOW_H

#include "theme.h"

void flow_register(void);
/* The builder of the world "level": it builds the quest's room, or restores the saved one. */
void flow_build_level(neo_world world, void *user);
void flow_update(float dt, void *user);

/* Goes to the foot of some stairs in a level, or with an `entrance` of "" to its start. */
void flow_travel(const char *room, const char *entrance);
/* Builds this room afresh, with Wren back at its entrance. */
void flow_restart_room(void);
/* Returns whether Wren and her enemies are free to act. */
bool flow_is_playing(void);
/* Opens the menu that a world of this name has, over the rest. */
void flow_open(const char *world);
/* Closes the topmost menu. */
void flow_close(neo_ui from, void *user);

void flow_new_game(neo_ui from, void *user);
void flow_load_game(neo_ui from, void *user);
void flow_quit_to_title(neo_ui from, void *user);
/* A damaged file gives way to the save before it, if there is one. `is_damaged` may be NULL. */
bool flow_has_saved_game(bool *is_damaged);
/* Saves the level exactly as it is, and returns whether that reached the disk. */
bool flow_save_game(void);

#endif
