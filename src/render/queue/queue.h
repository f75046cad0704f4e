/* The render queue, which puts what one view sees in order, from back to front. Every field of a sprite may be written
 * freely, so nothing is kept between draws.
 *
 * One pass goes over the drawables in the order of adding, which is mostly that of memory. It culls each sprite and
 * stages an instance for it (sprite_pass.c). Sprites with the same sort key and batch key are dealt into runs, as in a
 * bucket sort; any other drawable is a run that is drawn later. The runs are then radix sorted, if they are not in
 * order already, and their instances are copied to the draw list (queue.c). So only what is in view is sorted, and
 * sprites are never visited in sorted order. */
#ifndef NEO_RENDER_QUEUE_QUEUE_H
#define NEO_RENDER_QUEUE_QUEUE_H

#include "base/containers/sort.h"
#include "gfx/draw_list.h"
#include "scene/component/component_list.h"

/* The parts of a sort key, from the most significant. In each, lower is further back. */
enum {
    NEO__KEY_GROUP, /* twice the group's number, and 1 more for a text that goes in front of all sprites */
    NEO__KEY_DEPTH,
    NEO__KEY_Y, /* 0 without y-sorting */
    NEO__KEY_ORDER,
    NEO__KEY_PARTS
};

typedef struct neo__sort_key {
    uint32_t parts[NEO__KEY_PARTS];
} neo__sort_key;

static inline neo__sort_key neo__sort_key_for(uint32_t group, float depth, bool sorts_by_y, float y, int order) {
    return (neo__sort_key){
        {2 * group, neo__float_order(-depth), sorts_by_y ? neo__float_order(y) : 0, (uint32_t)order ^ 0x80000000U}};
}

/* Returns a negative number if `a` is behind `b`, a positive one if it is in front, and otherwise 0. */
static inline int neo__compare_keys(const neo__sort_key *a, const neo__sort_key *b) {
    for (int part = 0; part < NEO__KEY_PARTS; part++)
        if (a->parts[part] != b->parts[part])
            return a->parts[part] < b->parts[part] ? -1 : 1;
    return 0;
}

/* A run's `item` is an index: of a batch state, or with one of these bits, of a drawable or a group. */
enum { NEO__RUN_DRAWABLE = 1 << 29, NEO__RUN_GROUP = 1 << 30, NEO__RUN_INDEX = (1 << 29) - 1 };

typedef struct neo__run {
    neo__sort_key key;
    uint32_t first, count; /* of the staged instances */
    uint32_t item;
} neo__run;

/* A batch key whose material has not been looked up yet, since a hook may change it before its turn. */
typedef struct neo__batch_state {
    neo__batch_key key;
    neo_material material;
} neo__batch_state;

/* An object with a sort group or a mask, or both. Number 0 stands for the world. */
typedef struct neo__group {
    const struct neo_sort_group *sorting;
    const struct neo_mask *mask;
    const struct neo_sprite *mask_sprite;
    uint32_t object, parent;
    bool is_staged;
    uint32_t first_member; /* for picking: one more than its index among the drawables, or 0 */
    uint32_t next, end;    /* its members' range of the sorted runs that is still to be drawn */
} neo__group;

/* What an object inherits from the nearest ancestor that has one, itself included. */
typedef struct neo__inherited {
    uint32_t frame; /* it holds only in this one */
    uint32_t value; /* a group's number, or one more than a flash's index among the modifiers; 0 for none */
} neo__inherited;

typedef struct neo__queue {
    /* Each instance lies in one cache line, since they are read back in any order. */
    struct {
        neo__instance *items; /* within `block` */
        void *block;
        uint32_t count, capacity;
    } instances;
    NEO__ARRAY(NEO__SCRATCH, neo__run) runs;
    NEO__ARRAY(NEO__SCRATCH, neo__batch_state) states;
    NEO__ARRAY(NEO__SCRATCH, neo_component *) drawables;
    neo__u64_scratch sorted, scratch;
    uint32_t common_state; /* the batch state of the run in the middle, which is likely to be most runs' */
    /* The drawables in screen space, which a pass over the world sets aside so that they need no pass over everything.
     */
    NEO__ARRAY(NEO__SCRATCH, neo_component *) on_screen;
    bool knows_on_screen;

    NEO__ARRAY(NEO__SCRATCH, neo__group) groups;
    NEO__ARRAY(NEO__SCRATCH, neo__inherited) group_of, flash_of; /* by object index */
    uint32_t frame;
    bool has_flashes;
} neo__queue;

/* Finds the frame's groups and flashes. A pass over the poses must have begun. False without memory. */
bool neo__queue_begin_frame(void);
/* Draws what the current view sees of the world, or of screen space. */
void neo__queue_draw(bool is_screen_space);
void neo__queue_shutdown(void);

#endif
