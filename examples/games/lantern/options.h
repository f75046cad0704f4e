/* The options, and rebinding. Each takes effect at once, and all are saved as the menu closes. */
#ifndef LANTERN_OPTIONS_H
#define LANTERN_OPTIONS_H

#include "theme.h"

/* Puts the saved options into effect. */
void options_apply(void);
void options_build(neo_world world, void *user);

#endif
