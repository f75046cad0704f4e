/** @file
 * Named events, for parts of a game that should not know each other. Subscribers hear in the order that they
 * subscribed, even while their owner is inactive or paused. One that subscribes during an event misses it, and one that
 * is destroyed during it hears no more. */
#ifndef NEO_EVENT_H
#define NEO_EVENT_H

#include <neo/component.h>

NEO_BEGIN_C_

/** An event, as a subscriber gets it. Valid during the callback. */
typedef struct neo_event {
    const char *name; /**< The name that it was published under. */
    const void *data; /**< Its data, or NULL if there is none. */
    size_t size;      /**< The size of the data, in bytes. */
} neo_event;

/** The description of a subscription, for neo_subscription_create. */
typedef struct neo_subscription_desc {
    const char *event;                                                      /**< The name to listen for. Required. */
    void (*on_event)(const neo_event *event, neo_object owner, void *user); /**< Runs for each such event. Required. */
    neo_object owner;               /**< The object that the subscription dies with. Default: none. */
    const neo_component *component; /**< An owner in place of `owner`. */
    void *user;                     /**< The pointer that `on_event` is given. */
} neo_subscription_desc;

/** Subscribes to an event. Subscribing twice means hearing it twice. */
neo_subscription neo_subscription_create(const neo_subscription_desc *desc);
/** Destroys a subscription. It hears no more, even of an event that is under way. */
void neo_subscription_destroy(neo_subscription subscription);
/** Returns whether the subscription still exists. Never warns. */
bool neo_subscription_is_alive(neo_subscription subscription);

/** Publishes an event, and tells its subscribers before it returns. Events may be published from events, 64 deep. */
bool neo_event_publish(const char *name, const void *data, size_t size);
/** Queues an event with a copy of its data. It is published after the timers and tweens of this tick or, if they are
 * over, of the next. */
bool neo_event_post(const char *name, const void *data, size_t size);

NEO_END_C_

#endif
