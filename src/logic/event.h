/* Named events: publish and subscribe, with a channel for each name, and a queue of events that are posted for later.
 */
#ifndef NEO_LOGIC_EVENT_H
#define NEO_LOGIC_EVENT_H

#include "logic/owners.h"

#include <neo/event.h>

/* The subscribers to one name. A destroyed one stays in the list as a stale handle until nobody is walking it. */
typedef struct neo__channel {
    neo__name *name;
    NEO__ARRAY(NEO__SIM, neo_subscription) subscribers;
    uint32_t stale;      /* how many of the handles are stale */
    uint32_t publishing; /* how many walks over the list are under way */
} neo__channel;

typedef struct neo__subscriber {
    neo__owned owned;
    neo_subscription handle;
    neo__channel *channel;
    void (*on_event)(const neo_event *event, neo_object owner, void *user);
    void *user;
} neo__subscriber;

/* The unit of the queue of posted events. Each event is a header, and then as many blocks as its data fills, which
 * keeps the data aligned. */
typedef union neo__post_block {
    struct {
        neo__name *name;
        size_t size;
    } header;
    neo__max_align alignment;
} neo__post_block;

typedef NEO__ARRAY(NEO__SIM, neo__post_block) neo__post_queue;

/* Publishes the events that have been posted so far. */
void neo__events_tick(void);
void neo__events_shutdown(void);

#endif
