/* Hold to rewind: the last ten seconds of a level, played backwards. */
#ifndef PLATFORMER_REWIND_H
#define PLATFORMER_REWIND_H

#include <neo/neo.h>

extern neo_history rewind_history;

void rewind_create(void);
/* Keeps any rewind from going back past this point, such as into another level or a menu. */
void rewind_forget(void);
/* Call it in each tick, with whether the player wants to go back. */
void rewind_update(neo_world level, bool is_held);
/* Shows that time is running backwards, and how much of it is left. */
void rewind_draw(void *user);

#endif
