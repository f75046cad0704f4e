/* Sending contact events: filling in each neo_collision, and calling on_collision_enter, on_collision_stay and
 * on_collision_exit on both sides' components. Hooks may change anything, so every step checks again that its receiver
 * is alive. */
#include "collision/contacts/contacts.h"

#include "collision/proxies.h"
#include "collision/shapes/child_shapes.h"

/* Fills in the impact velocity and, for a sweep contact, what the sweep found in place of the overlap's normal. */
static NEO__NEVER_INLINE void fill_motion(uint32_t earlier, uint32_t later, neo_collision hits[2]) {
    const neo__sweep_contact *contact = neo__sweep_contact_of(neo__pack_u64(earlier, later));
    hits[0].impact_velocity = contact ? contact->impact_velocity
                                      : neo_vec2_subtract(neo__proxy_velocity(earlier), neo__proxy_velocity(later));
    hits[1].impact_velocity = neo_vec2_subtract(neo_v2(0, 0), hits[0].impact_velocity);
    for (int side = 0; contact && side < 2; side++) {
        hits[side].normal = side ? neo_vec2_subtract(neo_v2(0, 0), contact->normal) : contact->normal;
        hits[side].point = contact->point;
        hits[side].cell = contact->cell;
        hits[side].blocked = contact->blocked;
        hits[side].crushed = contact->crushed;
    }
}

/* Fills in a contact between two proxies as each of them sees it. Each field is written in place, because copying a
 * struct that has just been written in parts stalls the processor. */
static void fill_hits(uint32_t earlier, uint32_t later, bool is_exit, neo_collision hits[2]) {
    neo_collider *const colliders[] = {neo__proxy_at(earlier)->collider, neo__proxy_at(later)->collider};
    neo__overlap overlap = {.depth = 0};
    const bool overlaps = !is_exit && neo__describe_overlap(earlier, later, &overlap);
    for (int side = 0; side < 2; side++) {
        neo_collision *hit = &hits[side];
        hit->collider = colliders[side];
        hit->other_collider = colliders[!side];
        hit->other = colliders[!side]->base.object;
        hit->overlap =
            neo_rect_make(overlap.area.left, overlap.area.top, overlaps ? overlap.area.right - overlap.area.left : 0,
                          overlaps ? overlap.area.bottom - overlap.area.top : 0);
        hit->normal = side ? neo_vec2_subtract(neo_v2(0, 0), overlap.normal) : overlap.normal;
        hit->point = overlap.point;
        hit->depth = overlap.depth;
        hit->cell = overlap.cell;
        hit->impact_velocity = neo_v2(0, 0);
        hit->blocked = hit->crushed = false;
    }
    if (!is_exit &&
        (neo__collision.velocity_source || (neo__proxy_flags(earlier) | neo__proxy_flags(later)) & NEO__PROXY_FAST))
        fill_motion(earlier, later, hits);
}

/* ---- Sending one event ----
 *
 * A hook can tear down a collider in the middle of an event, and that sends exits. So the event is kept in the bus's
 * state and not on the stack: whatever starts another first finishes it, and no listener gets an exit before its
 * enter. */

enum { BATCH = 4, STAGES = 4 };

/* Puts off a listener's enter, and returns false. The contact must then be looked at in every tick, even if no
 * component has a stay hook. */
static NEO__NEVER_INLINE bool defer_enter(const neo_component *component) {
    neo__collision.event.has_gap = true;
    neo__node_of(component)->flags |= NEO__NODE_COLLISION_STAYS;
    return false;
}

static NEO__NEVER_INLINE bool record_enter_in_list(const neo_component *component, uint32_t add_number) {
    if (!neo__listens(component->type))
        return false;
    if (neo__entered_listeners_add(neo__collision.event.contact, neo__collision.event.side, add_number))
        return true;
    neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a collision's enter is put off");
    return defer_enter(component);
}

/* Records that a listener has had the enter. Returns false if it cannot have it yet. */
static NEO__ALWAYS_INLINE bool record_enter(const neo_component *component, uint32_t add_number) {
    if (!component->enabled && neo__listens(component->type))
        return defer_enter(component);
    if (neo__collision.event.has_gap || neo__collision.event.contact->listed[neo__collision.event.side])
        return record_enter_in_list(component, add_number);
    neo__collision.event.contact->entered[neo__collision.event.side] = add_number;
    return true;
}

/* Keeps a disabled listener's exit until it is enabled. Returns false if the exit cannot wait. */
static NEO__NEVER_INLINE bool defer_exit(const neo_component *component, uint32_t add_number) {
    neo__contact_event *event = &neo__collision.event;
    const uint32_t start = event->is_last ? 0 : neo__entered_listeners_prepend(event->owed[event->side], add_number);
    event->owed[event->side] = start ? start : event->owed[event->side];
    /* If the contact begins again meanwhile, the other listeners must get their enters. */
    neo__node_of(component)->flags |= start ? NEO__NODE_COLLISION_STAYS : 0U;
    return start != 0;
}

/* Calls the hook that a component is due for the current event, if there is one. */
static NEO__ALWAYS_INLINE void notify(neo_component *component, uint32_t add_number) {
    const neo_component_type *type = component->type;
    void (*hook)(neo_component *, const neo_collision *) = NULL;
    if (neo__has_heard_enter(neo__collision.event.contact, neo__collision.event.side, add_number))
        hook = neo__collision.event.is_exit ? type->on_collision_exit : type->on_collision_stay;
    else if (!neo__collision.event.is_exit && record_enter(component, add_number))
        hook = type->on_collision_enter;
    if (hook && !(component->state_ & NEO__COMPONENT_CLOSING) &&
        (component->enabled || (neo__collision.event.is_exit && !defer_exit(component, add_number)))) {
        neo_collision hit =
            neo__collision.event.hits[neo__collision.event.side]; /* a copy, because the hook may start another event */
        hook(component, &hit);
    }
}

static void begin_side(int side) {
    const neo_component *receiver = &neo__collision.event.hits[side].collider->base;
    const neo__proxy *proxy = neo__proxy_at(neo__collision.event.contact->sides[side]);
    uint32_t flags = neo__node_of(receiver)->flags;
    bool listens = flags & NEO__NODE_COLLISION_LISTENS && !(flags & NEO__NODE_DYING);
    bool has_one = listens && flags & NEO__NODE_COLLISION_ONE_LISTENER && proxy->listener;
    neo__collision.event.side = side;
    neo__collision.event.has_gap = false;
    neo__collision.event.next = 0;
    if (has_one) {
        notify(proxy->listener, proxy->listener_number);
    } else if (listens) {
        neo__collision.event.newest = neo__owner_of(receiver)->components_added;
        neo__collision.event.next = neo__owner_of(receiver)->first_component;
    }
}

static void notify_next_component(void) {
    const neo__component_record *record = neo__record_at(neo__collision.event.next);
    bool is_over =
        record->add_number > neo__collision.event.newest || neo__node_of(record->component)->flags & NEO__NODE_DYING;
    neo__collision.event.next = is_over || record->add_number == neo__collision.event.newest ? 0 : record->next;
    if (!is_over)
        notify(record->component, record->add_number);
}

static void end_event(void) {
    neo__contact_event *event = &neo__collision.event;
    for (int side = 0; side < 2 && event->is_exit; side++) {
        neo__entered_listeners_clear(event->contact, side);
        event->contact->entered[side] = event->owed[side];
        event->contact->listed[side] = event->owed[side] != 0;
        event->owed[side] = 0;
    }
    neo__collision.event.contact = NULL;
}

static void finish_current(void) {
    while (neo__collision.event.contact) {
        if (neo__collision.event.next)
            notify_next_component();
        else if (neo__collision.event.side == 0)
            begin_side(1);
        else
            end_event();
    }
}

static void send_event(neo__contact *contact, bool is_exit, bool is_last) {
    NEO__ASSERT(!neo__collision.event.contact);
    neo__collision.event.contact = contact;
    fill_hits(contact->sides[0], contact->sides[1], is_exit, neo__collision.event.hits);
    neo__collision.event.is_exit = is_exit;
    neo__collision.event.is_last = is_last;
    begin_side(0);
    finish_current();
}

/* Whether one side of a touching contact may be due an event. Most are not, and this finds that out without reading
 * their objects. */
static bool has_event_for(const neo__contact *contact, int side) {
    if (!contact->entered[side])
        return neo__proxy_flags(contact->sides[side]) & NEO__PROXY_LISTENS;
    return neo__collision.proxies.any_hears_stays && neo__proxy_flags(contact->sides[side]) & NEO__PROXY_HEARS_STAYS;
}

typedef struct batch {
    neo__contact *contacts[BATCH];
    uint32_t count;
} batch;

/* Gathers the next batch of contacts that have events, and returns where to go on. Notifying a side follows a chain of
 * pointers to memory that is rarely in the cache. So while one batch is sent, each of the next three is prefetched one
 * link further. */
static uint32_t gather(batch *out, uint32_t next, bool exits) {
    uint32_t count = 0;
    for (; next < neo__collision.contacts.count && count < BATCH; next++) {
        neo__contact *contact = &neo__collision.contacts.items[next];
        if (contact->frozen || contact->touching == exits ||
            !(exits || has_event_for(contact, 0) || has_event_for(contact, 1)))
            continue;
        out->contacts[count++] = contact;
        for (int side = 0; side < 2; side++) {
            NEO__PREFETCH(neo__proxy_at(contact->sides[side]));
            if (exits)
                continue;
            NEO__PREFETCH(neo__proxy_aabb(contact->sides[side]));
            neo__prefetch_frame(contact->sides[side]);
        }
    }
    out->count = count;
    return next;
}

static void fetch_components(const neo__contact *contact) {
    for (int side = 0; side < 2; side++) {
        const neo__proxy *proxy = neo__proxy_at(contact->sides[side]);
        NEO__PREFETCH(proxy->collider);
        NEO__PREFETCH(proxy->listener);
        if (proxy->listener)
            NEO__PREFETCH(proxy->listener + 1); /* its own fields, which may be on the next cache line */
    }
}

static void fetch_nodes(const neo__contact *contact) {
    for (int side = 0; side < 2; side++) {
        const neo_collider *collider = neo__proxy_at(contact->sides[side])->collider;
        if (collider)
            NEO__PREFETCH(collider->base.transform);
    }
}

static void send_all(bool exits) {
    batch batches[STAGES] = {{.count = 0}};
    for (uint32_t next = 0, round = 0, waiting = 0; next < neo__collision.contacts.count || waiting > 0; round++) {
        const batch *far = &batches[(round + 3) % STAGES];
        const batch *near = &batches[(round + 2) % STAGES];
        const batch *due = &batches[(round + 1) % STAGES];
        next = gather(&batches[round % STAGES], next, exits);
        for (uint32_t i = 0; i < far->count; i++)
            fetch_components(far->contacts[i]);
        for (uint32_t i = 0; i < near->count; i++)
            fetch_nodes(near->contacts[i]);
        for (uint32_t i = 0; i < due->count; i++)
            if (!neo__proxy_is_leaving(due->contacts[i]->sides[0]) &&
                !neo__proxy_is_leaving(due->contacts[i]->sides[1]))
                send_event(due->contacts[i], exits, false);
        waiting += batches[round % STAGES].count - due->count;
    }
}

void neo__send_contact_events(void) {
    neo__collision.send_depth++;
    send_all(false);
    send_all(true);
    neo__collision.send_depth--;
}

bool neo__is_sending_contact_events(void) { return neo__collision.send_depth > 0; }

void neo__release_contacts(const neo_collider *collider) {
    uint32_t id = collider->proxy_;
    neo__proxy_change_flags(id, NEO__PROXY_RELEASED, 0);
    neo__collision.send_depth++;
    for (neo__contact *contact = neo__next_contact(id, NULL); contact; contact = neo__next_contact(id, contact)) {
        finish_current();
        if (contact->entered[0] || contact->entered[1])
            send_event(contact, true, true);
    }
    neo__collision.send_depth--;
}
