/* The inventory: what Wren holds and wears, and her bag. Things are dragged between them. */
#ifndef LANTERN_BAG_H
#define LANTERN_BAG_H

#include "theme.h"

void bag_build(neo_world world, void *user);

#endif
