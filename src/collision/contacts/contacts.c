#include "collision/contacts/contacts.h"

#include "collision/broadphase/broad_phase.h"
#include "collision/broadphase/pairs.h"
#include "collision/proxies.h"

neo__contact_list neo__contacts;
static neo__contact_list spare;

/* For each side of each contact, one more than the index of that side's next, or 0. Only a collider that leaves needs
 * its list, so they are linked when the first one does. The count is 0 until then. */
static NEO__ARRAY(NEO__SIM, uint32_t) links;

static bool is_open(const neo__contact *contact) { return contact->entered[0] || contact->entered[1]; }

static uint64_t pair_of(const neo__contact *contact) { return neo__pack_u64(contact->sides[0], contact->sides[1]); }

static void unlink_all(void) {
    for (uint32_t i = 0; i < links.count; i++)
        neo__proxies.first_contacts.items[neo__contacts.items[i / 2].sides[i % 2]] = 0;
    links.count = 0;
}

/* From the back, so that each proxy's list is in order too. */
static void link_all(void) {
    links.count = 2 * neo__contacts.count;
    for (uint32_t i = links.count; i-- > 0;) {
        uint32_t *first = &neo__proxies.first_contacts.items[neo__contacts.items[i / 2].sides[i % 2]];
        links.items[i] = *first;
        *first = i / 2 + 1;
    }
}

neo__contact *neo__next_contact(uint32_t id, const neo__contact *after) {
    if (links.count == 0)
        link_all();
    uint32_t number = after ? links.items[2 * (after - neo__contacts.items) + (after->sides[1] == id)]
                            : neo__proxies.first_contacts.items[id];
    return number ? &neo__contacts.items[number - 1] : NULL;
}

static bool is_listened_to(uint64_t pair) {
    return (neo__proxy_flags(neo__high_half(pair)) | neo__proxy_flags(neo__low_half(pair))) & NEO__PROXY_LISTENS;
}

/* Returns where the next one goes. */
static neo__contact *keep_if_open(neo__contact *out, const neo__contact *old) {
    *out = (neo__contact){.sides = {old->sides[0], old->sides[1]},
                          .entered = {old->entered[0], old->entered[1]},
                          .listed = {old->listed[0], old->listed[1]}};
    return out + is_open(old);
}

static void merge_into_spare(void) {
    const uint64_t *pairs = neo__pairs.items;
    const neo__contact *old = neo__contacts.items;
    uint32_t old_count = neo__contacts.count;
    neo__contact *out = spare.items;
    for (uint32_t i = 0, count = neo__pairs.count; i < count; i++) {
        for (; old_count > 0 && pair_of(old) < pairs[i]; old_count--)
            out = keep_if_open(out, old++);
        neo__contact contact = {.sides = {neo__high_half(pairs[i]), neo__low_half(pairs[i])}, .touching = true};
        if (old_count > 0 && pair_of(old) == pairs[i]) {
            contact = *old++;
            contact.touching = true;
            contact.frozen = false;
            old_count--;
        }
        if (is_open(&contact) || is_listened_to(pairs[i]))
            *out++ = contact;
    }
    for (; old_count > 0; old_count--)
        out = keep_if_open(out, old++);
    spare.count = (uint32_t)(out - spare.items);
}

static void mark_frozen(void) {
    bool any_paused = neo__any_world_is_paused();
    for (uint32_t i = 0; any_paused && i < neo__contacts.count; i++) {
        neo__contact *contact = &neo__contacts.items[i];
        contact->frozen = neo__proxies_are_frozen(contact->sides[0], contact->sides[1]);
    }
}

static size_t listened_pairs(void) {
    size_t count = 0;
    for (uint32_t i = 0; i < neo__pairs.count; i++)
        count += is_listened_to(neo__pairs.items[i]);
    return count;
}

/* Both lists grow together, or a scene that has settled would allocate once more a tick later. */
static bool make_room(void) {
    size_t most = (size_t)neo__contacts.count + neo__pairs.count;
    /* Pairs that nobody listens to need no room, but are counted only if that matters. */
    if (most >= spare.capacity || most >= neo__contacts.capacity || 2 * most > links.capacity)
        most = neo__contacts.count + listened_pairs();
    return NEO__RESERVE(spare, most + 1) && NEO__RESERVE(neo__contacts, most + 1) && NEO__RESERVE(links, 2 * most);
}

bool neo__contacts_update(void) {
    if (!make_room())
        return false;
    merge_into_spare();
    unlink_all();
    neo__contact_list merged = spare;
    spare = neo__contacts;
    neo__contacts = merged;
    mark_frozen();
    return true;
}

void neo__contacts_compact_proxies(void) {
    unlink_all();
    neo__proxies_assign_new_ids();
    uint32_t kept = 0;
    for (uint32_t i = 0; i < neo__contacts.count; i++) {
        neo__contact contact = neo__contacts.items[i];
        if (!is_open(&contact))
            continue;
        for (int side = 0; side < 2; side++)
            contact.sides[side] = neo__proxy_at(contact.sides[side])->collider->proxy_;
        neo__contacts.items[kept++] = contact;
    }
    neo__contacts.count = kept;
    neo__pairs_follow_new_ids();
    neo__proxies_compact();
    neo__broad_phase_invalidate();
}

void neo__contacts_shutdown(void) {
    NEO__ARRAY_FREE(neo__contacts);
    NEO__ARRAY_FREE(spare);
    NEO__ARRAY_FREE(links);
}

/* The last of a list stands for every add number up to its own. Links are one more than an index, or 0. */
typedef struct listener {
    uint32_t add_number, next;
} listener;

static NEO__ARRAY(NEO__SIM, listener) listeners;
static uint32_t free_list;

static listener *listener_at(uint32_t link) { return &listeners.items[link - 1]; }

bool neo__entered_listeners_contain(uint32_t start, uint32_t add_number) {
    const listener *at = listener_at(start);
    for (; at->next; at = listener_at(at->next))
        if (at->add_number == add_number)
            return true;
    return add_number <= at->add_number;
}

/* There must be room. */
static uint32_t prepend(uint32_t add_number, uint32_t next) {
    uint32_t link = free_list ? free_list : ++listeners.count;
    if (free_list)
        free_list = listener_at(link)->next;
    *listener_at(link) = (listener){add_number, next};
    return link;
}

bool neo__entered_listeners_add(neo__contact *contact, int side, uint32_t add_number) {
    if (!NEO__RESERVE(listeners, listeners.count + 2))
        return false;
    uint32_t rest = contact->listed[side] ? contact->entered[side] : prepend(contact->entered[side], 0);
    contact->entered[side] = prepend(add_number, rest);
    contact->listed[side] = true;
    return true;
}

void neo__entered_listeners_free(uint32_t start) {
    listener *last = listener_at(start);
    while (last->next)
        last = listener_at(last->next);
    last->next = free_list;
    free_list = start;
}

void neo__entered_listeners_shutdown(void) {
    NEO__ARRAY_FREE(listeners);
    free_list = 0;
}
