#include "logic/event.h"

#include "logic/owners.h"
#include "scene/object/lifetime.h"

#include <neo/event.h>

enum { MAX_PUBLISH_DEPTH = 64, MAX_POST_SIZE = 1 << 24 };

/* The subscribers to one name. A destroyed one stays as a stale handle until nobody is walking the list. */
typedef struct channel {
    neo__name *name;
    NEO__ARRAY(NEO__SIM, neo_subscription) subscribers;
    uint32_t stale, publishing;
} channel;

typedef struct subscriber {
    neo__owned owned;
    neo_subscription handle;
    channel *source;
    void (*on_event)(const neo_event *event, neo_object owner, void *user);
    void *user;
} subscriber;

/* A posted event is one of these, followed by as many more as its data fills, which keeps the data aligned. */
typedef union post_block {
    struct {
        neo__name *name;
        size_t size;
    } header;
    max_align_t alignment;
} post_block;

typedef NEO__ARRAY(NEO__SIM, post_block) post_queue;

static neo__table subscribers = NEO__TABLE(NEO__SIM, subscriber, "subscription");
static neo__hashmap channels;
static post_queue posted, being_published;
static int publish_depth;

static void free_channel(void *value) {
    channel *source = value;
    neo__name_release(source->name);
    NEO__ARRAY_FREE(source->subscribers);
    neo__free(source);
}

static void compact(channel *source) {
    if (source->publishing > 0 || source->stale * 2 < source->subscribers.count)
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < source->subscribers.count; i++)
        if (NEO__FIND(subscribers, source->subscribers.items[i]))
            source->subscribers.items[kept++] = source->subscribers.items[i];
    source->subscribers.count = kept;
    source->stale = 0;
    if (kept == 0) {
        neo__hashmap_remove(&channels, source->name->id);
        free_channel(source);
    }
}

static void unsubscribe(neo__owned *owned) {
    channel *source = ((subscriber *)owned)->source;
    neo__disown(owned);
    neo__table_remove(&subscribers, ((subscriber *)owned)->handle.index);
    if (source) {
        source->stale++;
        compact(source);
    }
}

static const neo__owned_kind subscriber_kind = {.orphaned = unsubscribe};

static channel *find_channel(const neo__name *name) { return name ? neo__hashmap_get(&channels, name->id) : NULL; }

static channel *open_channel(const char *text) {
    channel *source = find_channel(neo__name_find(NEO__SIM, text));
    if (source)
        return source;
    source = neo__alloc_zeroed(NEO__SIM, sizeof *source);
    if (!source)
        return NULL;
    source->name = neo__name_intern(NEO__SIM, text);
    if (source->name && NEO__RESERVE(source->subscribers, 1) &&
        neo__hashmap_put(NEO__SIM, &channels, source->name->id, source))
        return source;
    free_channel(source);
    return NULL;
}

neo_subscription neo_subscription_create(const neo_subscription_desc *desc) {
    if (!neo__require_pointer(__func__, desc, "desc") ||
        !neo__require_name(__func__, desc->event, "the event's name") ||
        !(desc->on_event || neo__fail(__func__, NEO_ERROR_ARGUMENT, "on_event is NULL")))
        return NEO_NULL(neo_subscription);
    uint32_t index = neo__owned_create(__func__, &subscribers, &subscriber_kind, desc->owner, desc->component);
    if (!index)
        return NEO_NULL(neo_subscription);
    subscriber *record = neo__table_at(&subscribers, index);
    *record = (subscriber){record->owned, NEO__HANDLE(neo_subscription, subscribers, index), NULL, desc->on_event,
                           desc->user};
    channel *source = open_channel(desc->event);
    if (source && NEO__PUSH(source->subscribers, record->handle)) {
        record->source = source;
        return record->handle;
    }
    unsubscribe(&record->owned);
    neo__fail_memory(__func__);
    return NEO_NULL(neo_subscription);
}

void neo_subscription_destroy(neo_subscription subscription) {
    subscriber *record = NEO__REQUIRE(subscribers, __func__, subscription);
    if (record && neo__require_unlocked(__func__))
        unsubscribe(&record->owned);
}

bool neo_subscription_is_alive(neo_subscription subscription) { return NEO__FIND(subscribers, subscription) != NULL; }

static void publish(const neo__name *name, const void *data, size_t size) {
    channel *source = find_channel(name);
    if (!source)
        return;
    const neo_event event = {name->text, size ? data : NULL, size};
    source->publishing++;
    for (uint32_t i = 0, count = source->subscribers.count; i < count; i++) {
        const subscriber *record = NEO__FIND(subscribers, source->subscribers.items[i]);
        if (record)
            record->on_event(&event, record->owned.object, record->user);
    }
    source->publishing--;
    compact(source);
}

static bool require_event(const char *caller, const char *name, const void *data, size_t size) {
    return neo__require_game(caller) && neo__require_unlocked(caller) &&
           neo__require_name(caller, name, "the event's name") &&
           (size == 0 || neo__require_pointer(caller, data, "data"));
}

bool neo_event_publish(const char *name, const void *data, size_t size) {
    if (!require_event(__func__, name, data, size))
        return false;
    if (publish_depth == MAX_PUBLISH_DEPTH)
        return neo__fail(__func__, NEO_ERROR_LIMIT, "\"%s\" is %d events deep; do they set each other off?", name,
                         MAX_PUBLISH_DEPTH);
    neo__scene_enter();
    publish_depth++;
    publish(neo__name_find(NEO__SIM, name), data, size);
    publish_depth--;
    neo__scene_leave();
    return true;
}

static uint32_t blocks_for(size_t size) { return 1 + (uint32_t)((size + sizeof(post_block) - 1) / sizeof(post_block)); }

bool neo_event_post(const char *name, const void *data, size_t size) {
    if (!require_event(__func__, name, data, size))
        return false;
    if (size > MAX_POST_SIZE)
        return neo__fail(__func__, NEO_ERROR_LIMIT, "\"%s\" carries %zu bytes; the limit is %d", name, size,
                         MAX_POST_SIZE);
    neo__name *interned = NEO__RESERVE_MORE(posted, blocks_for(size)) ? neo__name_intern(NEO__SIM, name) : NULL;
    if (!interned)
        return neo__fail_memory(__func__);
    posted.items[posted.count] = (post_block){.header = {interned, size}};
    if (size > 0)
        memcpy(&posted.items[posted.count + 1], data, size);
    posted.count += blocks_for(size);
    return true;
}

static void drain(bool publishes) {
    post_queue taken = posted;
    posted = being_published;
    for (uint32_t at = 0; at < taken.count; at += blocks_for(taken.items[at].header.size)) {
        if (publishes)
            publish(taken.items[at].header.name, &taken.items[at + 1], taken.items[at].header.size);
        neo__name_release(taken.items[at].header.name);
    }
    taken.count = 0;
    being_published = taken;
}

void neo__events_tick(void) {
    if (posted.count > 0)
        drain(true);
}

void neo__events_shutdown(void) {
    drain(false);
    NEO__ARRAY_FREE(posted);
    NEO__ARRAY_FREE(being_published);
    neo__hashmap_clear(&channels, free_channel);
    neo__table_clear(&subscribers);
}
