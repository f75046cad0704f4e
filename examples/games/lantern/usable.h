/* What Wren uses, in place of swinging her sword, when she faces it: people, signs, chests and padlocks. */
#ifndef LANTERN_USABLE_H
#define LANTERN_USABLE_H

#include "theme.h"

void usable_register(void);
/* Uses what she is facing, and returns whether there is anything. */
bool usable_use_nearest(void);

#endif
