/* Subscribing, publishing and posting. A subscriber may subscribe, unsubscribe or publish from its callback, so a
 * channel holds handles, which are looked up afresh at each step of a walk. */
#include "logic/logic_bus.h"
#include "scene/object/lifetime.h"

enum { MAX_PUBLISH_DEPTH = 64, MAX_POST_SIZE = 1 << 24 };

static void free_channel(void *value) {
    neo__channel *channel = value;
    neo__name_release(channel->name);
    NEO__ARRAY_FREE(channel->subscribers);
    neo__free(channel);
}

/* Drops a channel's stale handles once they are half of it, and frees the channel if none is left. */
static void compact(neo__channel *channel) {
    if (channel->publishing > 0 || channel->stale * 2 < channel->subscribers.count)
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < channel->subscribers.count; i++)
        if (NEO__FIND(neo__logic.subscribers, channel->subscribers.items[i]))
            channel->subscribers.items[kept++] = channel->subscribers.items[i];
    channel->subscribers.count = kept;
    channel->stale = 0;
    if (kept == 0) {
        neo__hashmap_remove(&neo__logic.channels, channel->name->id);
        free_channel(channel);
    }
}

static void unsubscribe(neo__owned *owned) {
    neo__channel *channel = ((neo__subscriber *)owned)->channel;
    neo__disown(owned);
    neo__table_remove(&neo__logic.subscribers, ((neo__subscriber *)owned)->handle.index);
    if (channel) {
        NEO__ASSERT(channel->stale < channel->subscribers.count);
        channel->stale++;
        compact(channel);
    }
}

static const neo__owned_kind subscriber_kind = {.orphaned = unsubscribe};

static neo__channel *find_channel(const neo__name *name) {
    return name ? neo__hashmap_get(&neo__logic.channels, name->id) : NULL;
}

/* Finds or creates the channel for a name. NULL without memory. */
static neo__channel *open_channel(const char *text) {
    neo__channel *channel = find_channel(neo__name_find(NEO__SIM, text));
    if (channel)
        return channel;
    channel = neo__alloc_zeroed(NEO__SIM, sizeof *channel);
    if (!channel)
        return NULL;
    channel->name = neo__name_intern(NEO__SIM, text);
    if (channel->name && NEO__RESERVE(channel->subscribers, 1) &&
        neo__hashmap_put(NEO__SIM, &neo__logic.channels, channel->name->id, channel))
        return channel;
    free_channel(channel);
    return NULL;
}

neo_subscription neo_subscription_create(const neo_subscription_desc *desc) {
    if (!neo__require_pointer(__func__, desc, "desc") ||
        !neo__require_name(__func__, desc->event, "the event's name") ||
        !(desc->on_event || neo__fail(__func__, NEO_ERROR_ARGUMENT, "on_event is NULL")))
        return NEO_NULL(neo_subscription);
    uint32_t index =
        neo__owned_create(__func__, &neo__logic.subscribers, &subscriber_kind, desc->owner, desc->component);
    if (!index)
        return NEO_NULL(neo_subscription);
    neo__subscriber *record = neo__table_at(&neo__logic.subscribers, index);
    *record = (neo__subscriber){record->owned, NEO__HANDLE(neo_subscription, neo__logic.subscribers, index), NULL,
                                desc->on_event, desc->user};
    neo__channel *channel = open_channel(desc->event);
    if (channel && NEO__PUSH(channel->subscribers, record->handle)) {
        record->channel = channel;
        return record->handle;
    }
    unsubscribe(&record->owned);
    neo__fail_memory(__func__);
    return NEO_NULL(neo_subscription);
}

void neo_subscription_destroy(neo_subscription subscription) {
    neo__subscriber *record = NEO__REQUIRE(neo__logic.subscribers, __func__, subscription);
    if (record && neo__require_unlocked(__func__))
        unsubscribe(&record->owned);
}

bool neo_subscription_is_alive(neo_subscription subscription) {
    return NEO__FIND(neo__logic.subscribers, subscription) != NULL;
}

static void publish(const neo__name *name, const void *data, size_t size) {
    neo__channel *channel = find_channel(name);
    if (!channel)
        return;
    const neo_event event = {name->text, size ? data : NULL, size};
    channel->publishing++;
    for (uint32_t i = 0, count = channel->subscribers.count; i < count; i++) {
        const neo__subscriber *record = NEO__FIND(neo__logic.subscribers, channel->subscribers.items[i]);
        /* Only a world that is being restored has dying owners that still own something, and it hears nothing yet. */
        if (record && !(record->owned.object.index && neo__is_dying(neo__object_at(record->owned.object.index))))
            record->on_event(&event, record->owned.object, record->user);
    }
    channel->publishing--;
    compact(channel);
}

static bool require_event(const char *caller, const char *name, const void *data, size_t size) {
    return neo__require_game(caller) && neo__require_unlocked(caller) &&
           neo__require_name(caller, name, "the event's name") &&
           (size == 0 || neo__require_pointer(caller, data, "data"));
}

bool neo_event_publish(const char *name, const void *data, size_t size) {
    if (!require_event(__func__, name, data, size))
        return false;
    if (neo__logic.publish_depth == MAX_PUBLISH_DEPTH)
        return neo__fail(__func__, NEO_ERROR_LIMIT, "\"%s\" is %d events deep; do they set each other off?", name,
                         MAX_PUBLISH_DEPTH);
    neo__scene_enter();
    neo__logic.publish_depth++;
    publish(neo__name_find(NEO__SIM, name), data, size);
    neo__logic.publish_depth--;
    neo__scene_leave();
    return true;
}

static uint32_t blocks_for(size_t size) {
    return 1 + (uint32_t)((size + sizeof(neo__post_block) - 1) / sizeof(neo__post_block));
}

bool neo_event_post(const char *name, const void *data, size_t size) {
    if (!require_event(__func__, name, data, size))
        return false;
    if (size > MAX_POST_SIZE)
        return neo__fail(__func__, NEO_ERROR_LIMIT, "\"%s\" carries %zu bytes; the limit is %d", name, size,
                         MAX_POST_SIZE);
    neo__name *interned =
        NEO__RESERVE_MORE(neo__logic.posted, blocks_for(size)) ? neo__name_intern(NEO__SIM, name) : NULL;
    if (!interned)
        return neo__fail_memory(__func__);
    neo__logic.posted.items[neo__logic.posted.count] = (neo__post_block){.header = {interned, size}};
    if (size > 0)
        memcpy(&neo__logic.posted.items[neo__logic.posted.count + 1], data, size);
    neo__logic.posted.count += blocks_for(size);
    return true;
}

/* Empties the queue of posted events. Those that are posted meanwhile wait for the next time. */
static void drain(bool publishes) {
    neo__post_queue taken = neo__logic.posted;
    neo__logic.posted = neo__logic.spare_queue;
    for (uint32_t at = 0; at < taken.count; at += blocks_for(taken.items[at].header.size)) {
        if (publishes)
            publish(taken.items[at].header.name, &taken.items[at + 1], taken.items[at].header.size);
        neo__name_release(taken.items[at].header.name);
    }
    taken.count = 0;
    neo__logic.spare_queue = taken;
}

void neo__events_tick(void) {
    if (neo__logic.posted.count > 0)
        drain(true);
}

void neo__events_shutdown(void) {
    drain(false);
    NEO__ARRAY_FREE(neo__logic.posted);
    NEO__ARRAY_FREE(neo__logic.spare_queue);
    neo__hashmap_clear(&neo__logic.channels, free_channel);
    neo__table_clear(&neo__logic.subscribers);
}
