/* Each world's components in update order. Changes only append to a schedule or leave holes in it, and it is put in
 * order when a tick begins. That is why whatever is added or reordered during a tick takes its slot from the next. */
#ifndef NEO_SCENE_WORLD_SCHEDULE_H
#define NEO_SCENE_WORLD_SCHEDULE_H

#include "scene/component/component_list.h"

bool neo__schedule_reserve(neo__world *world, const neo_component_type *type, size_t extra);
/* Room must have been reserved. */
void neo__schedule_add(neo__world *world, neo_component *component);
void neo__schedule_remove(neo__world *world, const neo_component *component);
/* After its update order, or its object's, has changed. */
void neo__schedule_displace(neo__world *world, neo_component *component);
void neo__schedule_sort(neo__schedule *schedule);

#endif
