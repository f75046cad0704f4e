/** @file
 * Named events, for parts of a game that should not know each other. Subscribers hear in the order that they
 * subscribed, even while their owner is inactive or paused. One that subscribes during an event misses it, and one that
 * is destroyed during it hears no more. */
#ifndef NEO_EVENT_H
#define NEO_EVENT_H

#include <neo/component.h>

NEO_BEGIN_C_

/** Valid during the callback. */
typedef struct neo_event {
    const char *name; /**< as it was published */
    const void *data; /**< NULL if there is none */
    size_t size;      /**< of the data, in bytes */
} neo_event;

/** For neo_subscription_create. */
typedef struct neo_subscription_desc {
    const char *event;                                                      /**< the name to listen for; required */
    void (*on_event)(const neo_event *event, neo_object owner, void *user); /**< required */
    neo_object owner;               /**< the subscription dies with it; null for none */
    const neo_component *component; /**< an owner in place of `owner` */
    void *user;                     /**< given to `on_event` */
} neo_subscription_desc;

/** Subscribing twice means hearing twice. */
neo_subscription neo_subscription_create(const neo_subscription_desc *desc);
/** It hears no more, even of an event that is under way. */
void neo_subscription_destroy(neo_subscription subscription);
/** Never warns. */
bool neo_subscription_is_alive(neo_subscription subscription);

/** Tells the subscribers before it returns. Events may be published from events, 64 deep. */
bool neo_event_publish(const char *name, const void *data, size_t size);
/** Copies the data, and publishes it after the timers and tweens of this tick or, if they are over, of the next. */
bool neo_event_post(const char *name, const void *data, size_t size);

NEO_END_C_

#endif
