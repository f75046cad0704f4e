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
    NEO__ARRAY(NEO__SCRATCH, neo__drawable) items; /* by place in the component list */
    neo__u64_array keys;                           /* likewise: the depth above the y */
    neo__u64_array sorted, scratch;                /* places, in the low half, from back to front */
    uint32_t stages_in_use;                        /* a bit for each */
    bool is_scattered;                             /* the drawing order is far from that of memory */
} neo__draw_order;

/* Within a pass over the poses. False without memory. */
bool neo__draw_order_refresh(void);
void neo__draw_order_shutdown(void);

#endif
