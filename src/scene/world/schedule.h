/* Schedules: each world's components in update order. A change only appends to a schedule, leaves a hole, or marks an
 * entry as displaced, and the schedule is sorted when a tick begins. That is why whatever is added or reordered during
 * a tick takes its place from the next. */
#ifndef NEO_SCENE_WORLD_SCHEDULE_H
#define NEO_SCENE_WORLD_SCHEDULE_H

#include "scene/component/component_list.h"

/* Returns whether `a` comes before `b` in update order. */
bool neo__updates_before(const neo_component *a, const neo_component *b);
/* Makes room for `extra` more entries in the schedules that a type belongs in. False without memory. */
bool neo__schedule_reserve(neo__world *world, const neo_component_type *type, size_t extra);
/* Appends a component to the schedules that it belongs in. Room must have been reserved. */
void neo__schedule_add(neo__world *world, neo_component *component);
void neo__schedule_remove(neo__world *world, const neo_component *component);
/* Marks a component as out of order, after its update order or its object's has changed. */
void neo__schedule_displace(neo__world *world, neo_component *component);
/* Puts the displaced entries in their places, and closes the holes if there are many. */
void neo__schedule_sort(neo__schedule *schedule);

#endif
