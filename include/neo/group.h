/** @file
 * Sort groups and masks, which make an object and its descendants one thing in the drawing order. Inside it, the
 * parts are sorted among themselves as usual, texts included; nothing from outside comes between them. They may be
 * nested. */
#ifndef NEO_GROUP_H
#define NEO_GROUP_H

#include <neo/component.h>

NEO_BEGIN_C_

/** The sort group component, which keeps a character's parts together. Its fields place the whole, as a sprite's do. */
typedef struct neo_sort_group {
    neo_component base; /**< The fields that every component has. */
    float depth;        /**< The drawing order: higher is behind. Default: 0. */
    bool y_sort;        /**< Whether it is sorted by its object's y within its depth. Default: false. */
    int order;          /**< The order among those of equal depth and y: higher is in front. Default: 0. */
} neo_sort_group;
NEO_DECLARE_BUILTIN_(neo_sort_group);

/** Adds a sort group to an object. Returns NULL on failure. */
neo_sort_group *neo_sort_group_add(neo_object object);

/** The mask component. The object's first sprite is drawn behind all else of the object and its descendants, which show
 * only where that sprite's texture does, by its alpha, whatever the sprite's tint or `enabled`. With no sprite, they do
 * not show. The whole is sorted as that sprite, unless the object has a sort group too. Masks nest up to 8 deep. */
typedef struct neo_mask {
    neo_component base; /**< The fields that every component has. */
    bool inverted;      /**< Whether they show only where the sprite does not. Default: false. */
    bool hides_sprite;  /**< Whether the sprite only gives the shape, and is not drawn. Default: false. */
} neo_mask;
NEO_DECLARE_BUILTIN_(neo_mask);

/** Adds a mask to an object. Returns NULL on failure. */
neo_mask *neo_mask_add(neo_object object);

NEO_END_C_

#endif
