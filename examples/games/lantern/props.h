/* Scenery, stairs, things that the sword breaks, and the hearts that they drop. */
#ifndef LANTERN_PROPS_H
#define LANTERN_PROPS_H

#include "theme.h"

void props_register(void);
/* Dresses an object from props.aseprite, and makes it an obstacle that is too low to cast a shadow. */
neo_collider *props_stand(neo_object object, const char *tag, neo_vec2 size);
/* Dresses an object as a part of the floor, which reports what walks on it. */
neo_collider *props_lay(neo_object object, const char *tag, neo_vec2 size);
void props_maybe_drop_heart(neo_vec2 position, float chance);
/* Lights the village's beacon, or puts it out. */
void props_set_beacon(neo_object beacon, bool is_lit);

#endif
