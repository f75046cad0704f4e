/* The options have a save of their own, so that a new game leaves them alone. */
#ifndef PLATFORMER_SETTINGS_H
#define PLATFORMER_SETTINGS_H

#include <stdbool.h>

extern bool settings_shake;

/* Reads them from the save, and puts them into effect. */
void settings_apply(void);
/* Writes those that are in effect. */
void settings_store(void);

#endif
