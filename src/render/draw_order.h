/* The draw order: the drawables sorted from back to front, by depth, then by y, then in the order of adding. Depths are
 * plain fields, so each draw reads them all again, but it sorts only if a key has changed. All of this is scratch; the
 * list of drawables that it is made from is simulation state. */
#ifndef NEO_RENDER_DRAW_ORDER_H
#define NEO_RENDER_DRAW_ORDER_H

#include "base/containers/sort.h"
#include "scene/component/component_list.h"

/* The stages of a draw, in order. Each is one pass over the sorted drawables, and the first two run for every
 * camera. */
typedef enum neo__stage {
    NEO__STAGE_SPRITES,
    NEO__STAGE_TEXTS,
    NEO__STAGE_SCREEN_SPRITES,
    NEO__STAGE_SCREEN_TEXTS,
    NEO__STAGE_NONE
} neo__stage;

/* A drawable's summary, by which a pass skips what it does not draw without reading the component. */
typedef struct neo__drawable {
    neo_component *component;
    uint32_t layer; /* a sprite's layer mask; every bit for any other drawable */
    neo__stage stage;
} neo__drawable;

typedef struct neo__draw_order {
    NEO__ARRAY(NEO__SCRATCH, neo__drawable) items;      /* indexed as the list of drawables is */
    NEO__ARRAY(NEO__SCRATCH, uint64_t) keys;            /* indexed likewise; see neo__sort_key */
    NEO__ARRAY(NEO__SCRATCH, uint64_t) sorted, scratch; /* indices, in the low half, from back to front */
    uint32_t stages_in_use;                             /* a bit for each stage that has a drawable */
    bool is_scattered;                                  /* the sorted order is far from that of memory */
} neo__draw_order;

/* Returns a sort key; lower is further back. `y_order` is neo__float_order of the y, or 0 without y-sorting. */
static inline uint64_t neo__sort_key(float depth, uint32_t y_order) {
    return neo__pack_u64(neo__float_order(-depth), y_order);
}

/* Returns the stage that a drawable is in if it is a sprite; NEO__STAGE_NONE for one that is not drawn, or for NULL. */
static NEO__ALWAYS_INLINE neo__stage neo__sprite_stage_of(const neo_component *component) {
    if (!component || !component->enabled || neo__node_of(component)->flags & NEO__NODE_UNSEEN)
        return NEO__STAGE_NONE;
    return neo__node_of(component)->flags & NEO__NODE_SCREEN_SPACE ? NEO__STAGE_SCREEN_SPRITES : NEO__STAGE_SPRITES;
}

/* Brings the draw order up to date. A pass over the poses must have begun. False without memory. */
bool neo__draw_order_refresh(void);
/* Asserts that `sorted` holds every index once, in order of key and then of index. */
void neo__draw_order_validate(void);
void neo__draw_order_shutdown(void);

#endif
