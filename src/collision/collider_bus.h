/* The collider bus, as the loop sees it. */
#ifndef NEO_COLLISION_COLLIDER_BUS_H
#define NEO_COLLISION_COLLIDER_BUS_H

#include <neo/component.h>

bool neo__collision_is_concerned(const neo_component_type *type);
bool neo__collision_component_added(neo_component *component);
void neo__collision_component_removed(neo_component *component);
void neo__collision_object_tearing_down(uint32_t object);

void neo__collision_tick(void);
void neo__collision_shutdown(void);

#endif
