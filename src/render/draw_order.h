/* Everything that draws itself, and the order to draw it in. Depths are plain fields, so they are read afresh for each
 * draw, but the sort is skipped unless one of them has changed. */
#ifndef NEO_RENDER_DRAW_ORDER_H
#define NEO_RENDER_DRAW_ORDER_H

#include "base/containers/sort.h"
#include "scene/component/component_list.h"

/* The passes of a draw. */
typedef enum neo__stage {
    NEO__STAGE_SPRITES,
    NEO__STAGE_TEXTS,
    NEO__STAGE_SCREEN_SPRITES,
    NEO__STAGE_SCREEN_TEXTS,
    NEO__STAGE_NONE
} neo__stage;

/* Lets a pass go by what it does not draw, without reading it. */
typedef struct neo__drawable {
    neo_component *component;
    uint32_t layer; /* a sprite's, or all */
    neo__stage stage;
} neo__drawable;

typedef struct neo__draw_order {
    NEO__ARRAY(NEO__SCRATCH, neo__drawable) items;      /* by place in the component list */
    NEO__ARRAY(NEO__SCRATCH, uint64_t) keys;            /* likewise: the depth above the y */
    NEO__ARRAY(NEO__SCRATCH, uint64_t) sorted, scratch; /* places, in the low half, from back to front */
    uint32_t stages_in_use;                             /* a bit for each */
    bool is_scattered;                                  /* the drawing order is far from that of memory */
} neo__draw_order;

/* Returns a sort key, by which lower is further back. `y_order` is neo__float_order of the y, or 0 without y-sorting.
 */
static inline uint64_t neo__sort_key(float depth, uint32_t y_order) {
    return neo__pack_u64(neo__float_order(-depth), y_order);
}

/* Returns the first stage of a drawable's space, or NEO__STAGE_NONE if it is not drawn. It may be a hole in the list.
 */
static NEO__ALWAYS_INLINE neo__stage neo__sprite_stage_of(const neo_component *component) {
    if (!component || !component->enabled || neo__node_of(component)->flags & NEO__NODE_UNSEEN)
        return NEO__STAGE_NONE;
    return neo__node_of(component)->flags & NEO__NODE_SCREEN_SPACE ? NEO__STAGE_SCREEN_SPRITES : NEO__STAGE_SPRITES;
}

/* Within a pass over the poses. False without memory. */
bool neo__draw_order_refresh(void);
/* Asserts that `sorted` holds every index once, in order of key and then of index. */
void neo__draw_order_validate(void);
void neo__draw_order_shutdown(void);

#endif
