/* The map in the corner, which fills in as Wren explores. */
#ifndef LANTERN_MINIMAP_H
#define LANTERN_MINIMAP_H

#include "theme.h"

void minimap_add(neo_ui canvas);
void minimap_explore(neo_vec2 around);

#endif
