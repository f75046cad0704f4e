/* What the files of the render queue share: adding runs, and what objects inherit. */
#ifndef NEO_RENDER_QUEUE_STAGING_H
#define NEO_RENDER_QUEUE_STAGING_H

#include "render/extras.h"
#include "render/quad.h"

#include <neo/group.h>

/* sprite_pass.c: stages a list of drawables, in which there may be holes. False without memory. */
bool neo__stage_all(neo_component *const *entries, uint32_t count, bool is_screen_space);

/* staging.c. Each returns false without memory. */
/* Stages any drawable that belongs to this pass and is in view. */
bool neo__stage_drawable(neo_component *component, bool is_screen_space);
/* Adds room for `count` instances to the end of the array, and gives the run that they go in, whose count is then the
 * caller's to raise. That is the last run, if it has this key and item and reaches to there. NULL without memory. */
neo__run *neo__stage_room(const neo__sort_key *key, uint32_t item, uint32_t count);
/* Gets the index of a batch state, which is added unless it is one of the latest. */
bool neo__stage_state(const neo__batch_state *state, uint32_t *index);
/* Sets neo__render.paint for a drawable. */
void neo__paint_with(neo_material material, float value, uint32_t layer);

/* groups.c */
/* Returns the number of the group that an object is in. */
uint32_t neo__group_of(uint32_t object);
/* Returns the flash that covers an object's first sprite, or NULL. */
const neo__flash *neo__flash_of(uint32_t object);
/* Returns the key by which a group is sorted in its parent, given its object's y. */
neo__sort_key neo__group_key(const neo__group *group, float y);

/* Whether an object may be in a group or under a flash. */
static inline bool neo__may_inherit(const neo__node *node) {
    return node->flags & (NEO__NODE_CHILD | NEO__NODE_RENDER_MODIFIED) &&
           (neo__render.queue.groups.count > 1 || neo__render.queue.has_flashes);
}

/* Whether both a drawable's layer and its object's share a bit with the current view's culling mask. */
static inline bool neo__passes_culling_mask(const neo_component *component, uint32_t layer) {
    uint32_t mask = neo__render.view.culling_mask;
    return (layer & mask) && (neo__object_layer_of(component) & mask);
}

#endif
