/* A hook can tear down a collider in the middle of an event, and that sends exits. So the event under way is kept
 * here and not on the stack: whatever starts another first finishes it, and nobody hears an exit before its enter. */
#include "collision/delivery.h"

#include "collision/contacts.h"
#include "collision/describe.h"
#include "collision/proxies.h"

enum { BATCH = 16 };

static struct {
    neo__contact *contact; /* NULL when nothing is under way */
    neo_collision hits[2];
    bool is_exit;
    int side;
    uint32_t next;    /* the record of that side's next component */
    uint32_t entered; /* its components up to this add number have heard an enter before */
    uint32_t newest;  /* those after this one are not told */
} current;

/* Most objects have one listener among several components, and in a crowd each is told many times a tick. Going
 * straight to it spares reading the rest. */
static uint32_t only_listener(neo__proxy *proxy) {
    if (proxy->listener)
        return proxy->listener;
    NEO__EACH_COMPONENT (component, neo__object_at(proxy->object)) {
        if (neo__listens(component->type))
            proxy->listener = component->record_;
    }
    return proxy->listener;
}

static void begin_side(int side) {
    const neo_component *receiver = &current.hits[side].collider->base;
    uint32_t flags = neo__node_of(receiver)->flags;
    bool listens = flags & NEO__NODE_LISTENS && !(flags & NEO__NODE_DYING);
    uint32_t first = 0;
    uint32_t newest = 0;
    if (listens && flags & NEO__NODE_ONE_LISTENER) {
        first = only_listener(neo__proxy_at(current.contact->sides[side]));
        newest = neo__record_at(first)->add_number;
    } else if (listens) {
        first = neo__owner_of(receiver)->first_component;
        newest = neo__owner_of(receiver)->components_added;
    }
    current.side = side;
    current.entered = current.contact->entered[side];
    current.newest = listens && current.is_exit ? current.entered : newest;
    current.next = current.newest ? first : 0;
    current.contact->entered[side] = current.is_exit ? 0 : current.newest;
}

static void tell_next_component(void) {
    const neo__component_record *record = neo__record_at(current.next);
    neo_component *component = record->component;
    bool is_over = record->add_number > current.newest || neo__node_of(component)->flags & NEO__NODE_DYING;
    current.next = is_over || record->add_number == current.newest ? 0 : record->next;
    const neo_component_type *type = component->type;
    void (*hook)(neo_component *, const neo_collision *) = current.is_exit ? type->on_collision_exit
                                                           : record->add_number > current.entered
                                                               ? type->on_collision_enter
                                                               : type->on_collision_stay;
    if (hook && !is_over && component->enabled && !(component->state_ & NEO__COMPONENT_CLOSING)) {
        neo_collision hit = current.hits[current.side]; /* a copy, since the hook may start another event */
        hook(component, &hit);
    }
}

static void finish_current(void) {
    while (current.contact) {
        if (current.next)
            tell_next_component();
        else if (current.side == 0)
            begin_side(1);
        else
            current.contact = NULL;
    }
}

static void deliver(neo__contact *contact, bool is_exit) {
    current.contact = contact;
    neo__describe_contact(contact->sides[0], contact->sides[1], is_exit, current.hits);
    current.is_exit = is_exit;
    begin_side(0);
    finish_current();
}

/* Most contacts just go on, with nobody to tell. This finds that out without touching their objects. */
static bool has_news_for(const neo__contact *contact, int side) {
    return neo__proxy_at(contact->sides[side])->flags &
           (contact->entered[side] ? NEO__PROXY_HEARS_STAYS : NEO__PROXY_LISTENS);
}

/* Telling a side means following a chain of pointers to memory that is rarely in the cache. Following many chains one
 * link at a time lets those waits overlap. */
static void fetch_listeners(neo__contact *const *batch, uint32_t count) {
    const neo__proxy *proxies[2 * BATCH];
    const neo__component_record *records[2 * BATCH];
    uint32_t sides = 0;
    for (uint32_t i = 0; i < count; i++) {
        for (int side = 0; side < 2; side++) {
            const neo__proxy *proxy = neo__proxy_at(batch[i]->sides[side]);
            if (!proxy->collider)
                continue;
            proxies[sides++] = proxy;
            NEO__PREFETCH(proxy->listener ? (const void *)neo__record_at(proxy->listener)
                                          : &neo__object_at(proxy->object)->first_component);
            NEO__PREFETCH(proxy->collider);
        }
    }
    for (uint32_t i = 0; i < sides; i++) {
        const neo__proxy *proxy = proxies[i];
        records[i] = neo__record_at(proxy->listener ? proxy->listener : neo__object_at(proxy->object)->first_component);
        NEO__PREFETCH(records[i]);
        NEO__PREFETCH(&neo__node_of(&proxy->collider->base)->flags);
    }
    for (uint32_t i = 0; i < sides; i++)
        NEO__PREFETCH(records[i]->component);
}

static void deliver_all(bool exits) {
    for (uint32_t next = 0; next < neo__contacts.count;) {
        neo__contact *batch[BATCH];
        uint32_t count = 0;
        for (; next < neo__contacts.count && count < BATCH; next++) {
            neo__contact *contact = &neo__contacts.items[next];
            if (!contact->frozen && contact->touching != exits &&
                (exits || has_news_for(contact, 0) || has_news_for(contact, 1)))
                batch[count++] = contact;
        }
        fetch_listeners(batch, count);
        for (uint32_t i = 0; i < count; i++)
            if (!neo__proxy_is_leaving(batch[i]->sides[0]) && !neo__proxy_is_leaving(batch[i]->sides[1]))
                deliver(batch[i], exits);
    }
}

void neo__deliver_contacts(void) {
    deliver_all(false);
    deliver_all(true);
}

void neo__release_contacts(const neo_collider *collider) {
    uint32_t id = collider->proxy_;
    neo__proxy_at(id)->flags |= NEO__PROXY_RELEASED;
    for (uint32_t number = neo__proxies.first_contacts.items[id]; number;) {
        neo__contact *contact = &neo__contacts.items[number - 1];
        finish_current();
        if (contact->entered[0] || contact->entered[1])
            deliver(contact, true);
        number = contact->next[contact->sides[1] == id];
    }
}
