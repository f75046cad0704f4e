/* The table of buses. A bus is a subsystem that takes part in the game's life: it starts, runs in some phases of each
 * tick, hears of changes to the scene, and shuts down. The core's buses and the add-ons' join in the same way, and the
 * table is the only road by which a folder calls one that is below it. */
#ifndef NEO_BASE_BUS_H
#define NEO_BASE_BUS_H

#include "base/compiler.h"

#include <neo/component.h>
#include <neo/game.h>

/* Each bus's place in the table. Buses start, run within a phase and hear of a change in this order, and shut down in
 * the reverse. The core's come first, with no gaps, and then those that join at their first use: the paths bus, the
 * add-ons', and the state bus, whose snapshots must go before all that they keep alive. */
typedef enum neo__bus_id {
    NEO__BUS_BASE,
    NEO__BUS_ASSETS,
    NEO__BUS_SCENE,
    NEO__BUS_INPUT,
    NEO__BUS_LOGIC,
    NEO__BUS_CONTENT,
    NEO__BUS_COLLISION,
    NEO__BUS_MOVEMENT,
    NEO__BUS_RENDER,
    NEO__BUS_UI,
    NEO__BUS_REPLAY,
    NEO__BUS_GAME,
    NEO__BUS_PATHS,
    NEO__BUS_AUDIO,
    NEO__BUS_TILED,
    NEO__BUS_ASEPRITE,
    NEO__BUS_SAVE,
    NEO__BUS_STATE,
    NEO__BUS_COUNT
} neo__bus_id;

/* The phases of a tick, in order. */
typedef enum neo__phase {
    NEO__PHASE_BEGIN,             /* the scene fixes which components this tick runs */
    NEO__PHASE_GATHER_INPUT,      /* queued events become this tick's */
    NEO__PHASE_CLAIM_INPUT,       /* the UI takes those that are meant for it */
    NEO__PHASE_PUBLISH_INPUT,     /* the game gets the rest, and the UI's callbacks run */
    NEO__PHASE_GAME_UPDATE,       /* the desc's on_update */
    NEO__PHASE_UPDATE,            /* components' on_start and on_update */
    NEO__PHASE_PREPARE_COLLISION, /* last tick's pairs are dropped */
    NEO__PHASE_MOVEMENT,          /* bodies move */
    NEO__PHASE_COLLISION,         /* pairs are found, and contact events sent */
    NEO__PHASE_TIMERS,            /* timers, tweens and posted events */
    NEO__PHASE_LATE_UPDATE,       /* components' on_late_update, in which cameras follow */
    NEO__PHASE_AFTER_CAMERAS,     /* what depends on the view, such as parallax */
    NEO__PHASE_CHANGE_WORLDS,     /* a flush, and the pending world changes */
    NEO__PHASE_END,               /* the UI settles, and sounds count down */
    NEO__PHASE_COUNT_TICK,        /* the tick is counted, and then its state is hashed */
    /* What the tick made too late to update is set up, so that no frame shows it half ready. This is the next tick's
     * work brought forward, which is why it comes after the hash. */
    NEO__PHASE_SET_UP_NEW,
    /* The tick is over and no call is open, so snapshots are taken and restored. It also runs after on_load. */
    NEO__PHASE_BETWEEN_TICKS,
    NEO__PHASES
} neo__phase;

struct neo__event;
struct neo__table;
struct neo__state_walk;

/* A bus's description, which is constant. Every function is optional, except that `concerns` needs the two after it. */
typedef struct neo__bus {
    const char *name;
    /* Its one state struct, of which the first `sim_size` bytes are simulation state, as NEO__SIM is. */
    void *state;
    size_t sim_size;

    /* Gets the desc with its defaults filled in. False without memory; the bus is shut down all the same. */
    bool (*start)(const neo_game_desc *desc);
    /* Frees everything, after the worlds have gone. */
    void (*shutdown)(void);
    void (*phases[NEO__PHASES])(void);
    /* Asserts that its data structures are consistent. Builds with assertions call it between ticks. */
    void (*validate)(void);

    /* Whether the next two are to be called for a component type. It is asked once, at the type's first use. */
    bool (*concerns)(const neo_component_type *type);
    /* Runs before any hook, and for a clone on the byte-for-byte copy. False, for want of memory, undoes the add. */
    bool (*component_added)(neo_component *component);
    /* Runs after the component's last hook. */
    void (*component_removed)(neo_component *component);
    /* A component of any type has been taken off an object that is not being torn down. */
    void (*component_unlinked)(const neo_component *component);
    /* The next two are sent only for an object with NEO__NODE_WATCHED: one that has had a component which concerns a
     * listener, or on which a bus has set that flag. */
    void (*object_dying)(uint32_t object);
    /* Runs before the object's components hear of it. Of these events, only this one may run the user's callbacks. */
    void (*object_tearing_down)(uint32_t object);
    /* The object has changed worlds, or fallen asleep or woken through its active flag. */
    void (*object_moved)(uint32_t object);
    /* A call has just set the object's world pose, or an ancestor's. It too is sent only with NEO__NODE_WATCHED. */
    void (*object_placed)(uint32_t object);
    void (*world_unloaded)(neo_world world);
    /* Whatever was worded from a message must be worded again. */
    void (*language_changed)(void);
    /* An input event has left the queue. */
    void (*input_taken)(const struct neo__event *event);

    /* Sets the simulation state to what it was before the bus joined, for a snapshot from then. Default: all zero. */
    void (*blank)(void);
    /* The simulation has been replaced. The bus drops its caches and brings its devices into line. It cannot fail. */
    void (*restored)(void);
    /* For state outside the heaps. `keep` gives a snapshot a hold on it as it is now, or is false without memory.
     * `put_back` gets that hold, or NULL if the bus had not joined, and `let_go` ends it. */
    bool (*keep)(void **kept);
    void (*put_back)(void *kept);
    void (*let_go)(void *kept);
    /* Gives the hash and the dump what they cannot reach by name, which is an add-on's state. */
    void (*walk)(struct neo__state_walk *walk);

    /* Records whose fields a game may tween. Such a tween is unscaled by default, and ends with its record. */
    const struct neo__table *tweenable;
} neo__bus;

typedef struct neo__bus_table {
    const neo__bus *all[NEO__BUS_COUNT]; /* NULL for one that has not joined */
    uint32_t in_phase[NEO__PHASES];      /* a bit for each bus that runs in it */
    /* For each frequent event, a bit for each bus that listens to it. */
    struct {
        uint32_t component_unlinked, object_dying, object_tearing_down, object_moved, object_placed, world_unloaded,
            input_taken;
    } listeners;
    void (*run_timed)(neo__bus_id id, neo__phase phase); /* set by the inspector, to run each bus in its place */
} neo__bus_table;

NEO__HIDDEN extern neo__bus_table neo__buses;

/* Puts a bus in the table, if it is not there yet. The core's join as the game starts. An add-on joins at each use, so
 * that the core never names it; it has no `start`, and must join before any component that concerns it is made. */
void neo__bus_join(neo__bus_id id, const neo__bus *bus);
void neo__buses_run(neo__phase phase);
void neo__buses_validate(void);
/* Shuts down every bus, and empties the table. */
void neo__buses_shut_down(void);

/* Returns a bit for each bus that a component type concerns. */
uint32_t neo__buses_concerned_by(const neo_component_type *type);
/* Tells those buses of a new component. If one fails, the earlier ones are told that it has been removed. */
bool neo__buses_add_component(uint32_t buses, neo_component *component);

/* Calls a hook of each bus that has a bit in `buses`. */
#define NEO__TELL(buses, hook, argument)                      \
    for (uint32_t left_ = (buses); left_; left_ &= left_ - 1) \
    neo__buses.all[neo__lowest_bit(left_)]->hook(argument)
/* Sends an event to each bus that listens to it. */
#define NEO__BROADCAST(event, argument) NEO__TELL(neo__buses.listeners.event, event, argument)

#endif
