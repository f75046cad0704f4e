/* Ownership. A timer, tween, sequence, state machine or subscription may belong to an object, or to one of its
 * components, and is then destroyed with it. Each owner has an intrusive doubly linked list of what it owns, newest
 * first. */
#ifndef NEO_LOGIC_OWNERS_H
#define NEO_LOGIC_OWNERS_H

#include "scene/scene.h"

typedef struct neo__owned neo__owned;

/* The callbacks of one kind of owned thing. */
typedef struct neo__owned_kind {
    void (*orphaned)(neo__owned *owned); /* destroys it as its owner goes; must call neo__disown */
    void (*moved)(neo__owned *owned);    /* optional: the owner changed worlds, fell asleep or woke */
} neo__owned_kind;

/* A link in an owner's list. It is the first member of a timer, a tween, a state machine or a subscription. */
struct neo__owned {
    const neo__owned_kind *kind;
    neo__owned *previous, *next;
    uint64_t number;                /* in order of creation */
    neo_object object;              /* null for no owner */
    const neo_component *component; /* NULL if the object itself is the owner */
};

/* Takes a record from `table` and gives it its owner, if any: `component` if that is not NULL, else `object`. Returns
 * its index, or 0 after reporting the failure. */
uint32_t neo__owned_create(const char *caller, neo__table *table, const neo__owned_kind *kind, neo_object object,
                           const neo_component *component);
/* Gives an owner to a neo__owned that lies anywhere in a record. False after reporting the failure. */
bool neo__own(const char *caller, neo__owned *owned, const neo__owned_kind *kind, neo_object object,
              const neo_component *component);
/* Takes it off its owner's list, if it has an owner. */
void neo__disown(neo__owned *owned);

/* Returns the owner's world, or NULL if there is no owner. */
static inline neo__world *neo__owner_world(const neo__owned *owned) {
    return owned->object.index ? neo__world_at(neo__object_at(owned->object.index)->world) : NULL;
}
static inline bool neo__owner_is_inactive(const neo__owned *owned) {
    return owned->object.index && neo__object_has(neo__object_at(owned->object.index), NEO__NODE_INACTIVE);
}

/* Gets how far a tween's or a sequence's clock moves in this tick. False if it stands still. */
static inline bool neo__owner_step(const neo__owned *owned, bool is_unscaled, double *step) {
    const neo__world *world = neo__owner_world(owned);
    *step = is_unscaled ? neo__base.time.step : world ? world->step : neo__base.time.scaled_step;
    return !world ||
           (!neo__owner_is_inactive(owned) && world->state != NEO__WORLD_UNLOADED && (is_unscaled || !world->paused));
}

/* The bus's handlers of the scene's events. */
void neo__owners_object_dying(uint32_t object);
void neo__owners_object_moved(uint32_t object);
void neo__owners_component_removed(const neo_component *component);

#endif
