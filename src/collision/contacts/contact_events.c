/* Sending contact events: filling in each neo_collision, and calling on_collision_enter, on_collision_stay and
 * on_collision_exit on both sides' components. Hooks may change anything, so every step checks again that its receiver
 * is alive. */
#include "collision/contacts/contacts.h"

#include "collision/proxies.h"
#include "collision/shapes/child_shapes.h"

/* Returns the direction of the minimum translation vector, which pushes the earlier AABB out of the later. The axis is
 * unpredictable, so it is worked out without branches. */
static neo_vec2 minimum_translation_normal(neo__aabb earlier, neo__aabb later) {
    neo_vec2 back = neo_v2(earlier.right - later.left, earlier.bottom - later.top);
    neo_vec2 forth = neo_v2(later.right - earlier.left, later.bottom - earlier.top);
    int sideways = neo_min(back.x, forth.x) < neo_min(back.y, forth.y);
    return neo_v2((float)(sideways * (2 * (back.x > forth.x) - 1)),
                  (float)((1 - sideways) * (2 * (back.y > forth.y) - 1)));
}

static void fill_overlap(uint32_t earlier, uint32_t later, neo_collision *hit) {
    neo__aabb first = *neo__proxy_aabb(earlier);
    neo__aabb second = *neo__proxy_aabb(later);
    neo__overlap overlap = {neo__aabb_intersection(first, second), minimum_translation_normal(first, second), {0, 0}};
    bool is_shaped = (neo__proxy_flags(earlier) | neo__proxy_flags(later)) & NEO__PROXY_NARROW_PHASE;
    bool overlaps = neo__aabbs_overlap(first, second) && (!is_shaped || neo__narrow_phase(earlier, later, &overlap));
    hit->overlap = neo__rect_of(overlap.area);
    if (!overlaps)
        hit->overlap.w = hit->overlap.h = 0;
    hit->normal = overlap.normal;
    hit->cell = overlap.cell;
}

/* Fills in the impact velocity and, for a sweep contact, what the sweep found in place of the overlap's normal. */
static void fill_motion(uint32_t earlier, uint32_t later, neo_collision *hit) {
    const neo__sweep_contact *contact = neo__sweep_contact_of(neo__pack_u64(earlier, later));
    if (!contact) {
        hit->impact_velocity = neo_vec2_subtract(neo__proxy_velocity(earlier), neo__proxy_velocity(later));
        return;
    }
    hit->normal = contact->normal;
    hit->impact_velocity = contact->impact_velocity;
    hit->cell = contact->cell;
    hit->blocked = contact->blocked;
    hit->crushed = contact->crushed;
}

/* Fills in a contact between two proxies as each of them sees it. */
static void fill_hits(uint32_t earlier, uint32_t later, bool is_exit, neo_collision hits[2]) {
    neo_collider *first = neo__proxy_at(earlier)->collider;
    neo_collider *second = neo__proxy_at(later)->collider;
    neo_collision hit = {.collider = first, .other_collider = second, .other = second->base.object};
    if (!is_exit)
        fill_overlap(earlier, later, &hit);
    if (!is_exit && neo__collision.velocity_source)
        fill_motion(earlier, later, &hit);
    hits[0] = hits[1] = hit;
    hits[1].collider = second;
    hits[1].other_collider = first;
    hits[1].other = first->base.object;
    hits[1].normal = neo_vec2_subtract(neo_v2(0, 0), hit.normal);
    hits[1].impact_velocity = neo_vec2_subtract(neo_v2(0, 0), hit.impact_velocity);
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

/* Calls the hook that a component is due for the current event, if there is one. */
static NEO__ALWAYS_INLINE void notify(neo_component *component, uint32_t add_number) {
    const neo_component_type *type = component->type;
    void (*hook)(neo_component *, const neo_collision *) = NULL;
    if (neo__has_heard_enter(neo__collision.event.contact, neo__collision.event.side, add_number))
        hook = neo__collision.event.is_exit ? type->on_collision_exit : type->on_collision_stay;
    else if (!neo__collision.event.is_exit && record_enter(component, add_number))
        hook = type->on_collision_enter;
    if (hook && component->enabled && !(component->state_ & NEO__COMPONENT_CLOSING)) {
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
    for (int side = 0; side < 2 && neo__collision.event.is_exit; side++)
        neo__entered_listeners_clear(neo__collision.event.contact, side);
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

static void send_event(neo__contact *contact, bool is_exit) {
    NEO__ASSERT(!neo__collision.event.contact);
    neo__collision.event.contact = contact;
    fill_hits(contact->sides[0], contact->sides[1], is_exit, neo__collision.event.hits);
    neo__collision.event.is_exit = is_exit;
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
            if (!exits)
                NEO__PREFETCH(neo__proxy_aabb(contact->sides[side]));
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
                send_event(due->contacts[i], exits);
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
            send_event(contact, true);
    }
    neo__collision.send_depth--;
}
