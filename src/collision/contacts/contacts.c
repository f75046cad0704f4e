/* The contact list. Each pass merges the sorted pairs with the previous pass's sorted contacts, which in one linear
 * walk tells the contacts that begin, go on and end. Pairs that no component listens to get no contact. */
#include "collision/contacts/contacts.h"

#include "collision/broadphase/broad_phase.h"
#include "collision/proxies.h"

/* Whether some listener has had a contact's enter, and is owed its exit. */
static bool is_open(const neo__contact *contact) { return contact->entered[0] || contact->entered[1]; }

static uint64_t pair_of(const neo__contact *contact) { return neo__pack_u64(contact->sides[0], contact->sides[1]); }

static void unlink_all(void) {
    for (uint32_t i = 0; i < neo__collision.contact_links.count; i++)
        neo__collision.proxies.first_contacts.items[neo__collision.contacts.items[i / 2].sides[i % 2]] = 0;
    neo__collision.contact_links.count = 0;
}

/* Links each proxy's contacts into a list. It goes from the back, so that each list is in order. */
static void link_all(void) {
    neo__collision.contact_links.count = 2 * neo__collision.contacts.count;
    NEO__ASSERT(neo__collision.contact_links.count <= neo__collision.contact_links.capacity);
    for (uint32_t i = neo__collision.contact_links.count; i-- > 0;) {
        uint32_t *first =
            &neo__collision.proxies.first_contacts.items[neo__collision.contacts.items[i / 2].sides[i % 2]];
        neo__collision.contact_links.items[i] = *first;
        *first = i / 2 + 1;
    }
}

neo__contact *neo__next_contact(uint32_t id, const neo__contact *after) {
    if (neo__collision.contact_links.count == 0)
        link_all();
    uint32_t number =
        after
            ? neo__collision.contact_links.items[2 * (after - neo__collision.contacts.items) + (after->sides[1] == id)]
            : neo__collision.proxies.first_contacts.items[id];
    return number ? &neo__collision.contacts.items[number - 1] : NULL;
}

static bool is_listened_to(uint64_t pair) {
    return (neo__proxy_flags(neo__high_half(pair)) | neo__proxy_flags(neo__low_half(pair))) & NEO__PROXY_LISTENS;
}

/* Copies a contact that has stopped touching, if it still owes an exit. Returns where the next contact goes. */
static neo__contact *keep_if_open(neo__contact *out, const neo__contact *old) {
    *out = (neo__contact){.sides = {old->sides[0], old->sides[1]},
                          .entered = {old->entered[0], old->entered[1]},
                          .listed = {old->listed[0], old->listed[1]}};
    return out + is_open(old);
}

static void merge_into_spare(void) {
    const uint64_t *pairs = neo__collision.pairs.items;
    const neo__contact *old = neo__collision.contacts.items;
    uint32_t old_count = neo__collision.contacts.count;
    neo__contact *out = neo__collision.spare_contacts.items;
    for (uint32_t i = 0, count = neo__collision.pairs.count; i < count; i++) {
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
    neo__collision.spare_contacts.count = (uint32_t)(out - neo__collision.spare_contacts.items);
    NEO__ASSERT(neo__collision.spare_contacts.count < neo__collision.spare_contacts.capacity);
}

static void mark_frozen(void) {
    bool any_paused = neo__any_world_is_paused();
    for (uint32_t i = 0; any_paused && i < neo__collision.contacts.count; i++) {
        neo__contact *contact = &neo__collision.contacts.items[i];
        contact->frozen = neo__proxies_are_frozen(contact->sides[0], contact->sides[1]);
    }
}

static size_t listened_pairs(void) {
    size_t count = 0;
    for (uint32_t i = 0; i < neo__collision.pairs.count; i++)
        count += is_listened_to(neo__collision.pairs.items[i]);
    return count;
}

/* Makes room for a merge. Both lists grow together, or a scene that has settled would allocate once more a tick
 * later. */
static bool make_room(void) {
    size_t most = (size_t)neo__collision.contacts.count + neo__collision.pairs.count;
    /* Pairs that nobody listens to need no room, but are counted only if that matters. */
    if (most >= neo__collision.spare_contacts.capacity || most >= neo__collision.contacts.capacity ||
        2 * most > neo__collision.contact_links.capacity)
        most = neo__collision.contacts.count + listened_pairs();
    return NEO__RESERVE(neo__collision.spare_contacts, most + 1) && NEO__RESERVE(neo__collision.contacts, most + 1) &&
           NEO__RESERVE(neo__collision.contact_links, 2 * most);
}

bool neo__contacts_update(void) {
    NEO__ASSERT(!neo__is_sending_contact_events());
    if (!make_room())
        return false;
    merge_into_spare();
    unlink_all();
    neo__contact_list merged = neo__collision.spare_contacts;
    neo__collision.spare_contacts = neo__collision.contacts;
    neo__collision.contacts = merged;
    mark_frozen();
    return true;
}

bool neo__contacts_reserve(uint32_t extra) {
    size_t most = (size_t)neo__collision.contacts.count + extra;
    return NEO__RESERVE(neo__collision.contacts, most + 1) && NEO__RESERVE(neo__collision.contact_links, 2 * most);
}

neo__contact *neo__contacts_append(neo__contact contact) {
    NEO__ASSERT(!neo__is_sending_contact_events() && neo__collision.contacts.count < neo__collision.contacts.capacity);
    unlink_all();
    neo__collision.contacts.items[neo__collision.contacts.count] = contact;
    return &neo__collision.contacts.items[neo__collision.contacts.count++];
}

void neo__contacts_compact_proxies(void) {
    NEO__ASSERT(!neo__is_sending_contact_events());
    unlink_all();
    neo__proxies_assign_new_ids();
    uint32_t kept = 0;
    for (uint32_t i = 0; i < neo__collision.contacts.count; i++) {
        neo__contact contact = neo__collision.contacts.items[i];
        if (!is_open(&contact))
            continue;
        for (int side = 0; side < 2; side++)
            contact.sides[side] = neo__proxy_at(contact.sides[side])->collider->proxy_;
        neo__collision.contacts.items[kept++] = contact;
    }
    neo__collision.contacts.count = kept;
    neo__pairs_follow_new_ids();
    neo__proxies_compact();
    neo__broad_phase_invalidate();
}

/* ---- Entered listeners ---- */

static neo__entered_listener *listener_at(uint32_t link) { return &neo__collision.entered_listeners.items[link - 1]; }

bool neo__entered_listeners_contain(uint32_t start, uint32_t add_number) {
    const neo__entered_listener *at = listener_at(start);
    for (; at->next; at = listener_at(at->next))
        if (at->add_number == add_number)
            return true;
    return add_number <= at->add_number;
}

/* Puts a new node in front of `next`, and returns its link. There must be room for it. */
static uint32_t prepend(uint32_t add_number, uint32_t next) {
    NEO__ASSERT(neo__collision.entered_listeners_free_list ||
                neo__collision.entered_listeners.count < neo__collision.entered_listeners.capacity);
    uint32_t link = neo__collision.entered_listeners_free_list ? neo__collision.entered_listeners_free_list
                                                               : ++neo__collision.entered_listeners.count;
    if (neo__collision.entered_listeners_free_list)
        neo__collision.entered_listeners_free_list = listener_at(link)->next;
    *listener_at(link) = (neo__entered_listener){add_number, next};
    return link;
}

uint32_t neo__entered_listeners_prepend(uint32_t start, uint32_t add_number) {
    if (!NEO__RESERVE(neo__collision.entered_listeners, neo__collision.entered_listeners.count + 2))
        return 0;
    return prepend(add_number, start ? start : prepend(0, 0));
}

bool neo__entered_listeners_add(neo__contact *contact, int side, uint32_t add_number) {
    if (!NEO__RESERVE(neo__collision.entered_listeners, neo__collision.entered_listeners.count + 2))
        return false;
    uint32_t rest = contact->listed[side] ? contact->entered[side] : prepend(contact->entered[side], 0);
    contact->entered[side] = prepend(add_number, rest);
    contact->listed[side] = true;
    return true;
}

void neo__entered_listeners_free(uint32_t start) {
    neo__entered_listener *last = listener_at(start);
    while (last->next)
        last = listener_at(last->next);
    last->next = neo__collision.entered_listeners_free_list;
    neo__collision.entered_listeners_free_list = start;
}

/* ---- Validation and shutdown ---- */

static uint32_t validated_list_length(uint32_t link) {
    uint32_t length = 0;
    for (; link; link = listener_at(link)->next) {
        length++;
        NEO__ASSERT(link <= neo__collision.entered_listeners.count && length <= neo__collision.entered_listeners.count);
    }
    return length;
}

/* Checks that the proxies' lists are in order, and between them hold each side of each contact. */
static void validate_links(void) {
    uint32_t linked = 0;
    NEO__ASSERT(neo__collision.contact_links.count == 0 ||
                neo__collision.contact_links.count == 2 * neo__collision.contacts.count);
    for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++) {
        uint32_t number = neo__collision.proxies.first_contacts.items[id];
        for (uint32_t previous = 0; number; linked++) {
            NEO__ASSERT(number > previous && number <= neo__collision.contact_links.count / 2);
            const neo__contact *contact = &neo__collision.contacts.items[number - 1];
            NEO__ASSERT(contact->sides[0] == id || contact->sides[1] == id);
            previous = number;
            number = neo__collision.contact_links.items[2 * (number - 1) + (contact->sides[1] == id)];
        }
    }
    NEO__ASSERT(linked == neo__collision.contact_links.count);
}

void neo__contacts_validate(void) {
    NEO__ASSERT(!neo__collision.event.contact && !neo__is_sending_contact_events());
    uint32_t nodes = validated_list_length(neo__collision.entered_listeners_free_list);
    for (uint32_t i = 0; i < neo__collision.contacts.count; i++) {
        const neo__contact *contact = &neo__collision.contacts.items[i];
        NEO__ASSERT(i == 0 || pair_of(contact - 1) < pair_of(contact));
        NEO__ASSERT(contact->sides[0] < contact->sides[1] && contact->sides[1] < neo__collision.proxies.all.count);
        for (int side = 0; side < 2; side++) {
            NEO__ASSERT(!is_open(contact) || neo__proxy_at(contact->sides[side])->collider);
            nodes += contact->listed[side] ? validated_list_length(contact->entered[side]) : 0;
        }
    }
    NEO__ASSERT(nodes == neo__collision.entered_listeners.count);
    validate_links();
}

void neo__contacts_shutdown(void) {
    NEO__ARRAY_FREE(neo__collision.contacts);
    NEO__ARRAY_FREE(neo__collision.spare_contacts);
    NEO__ARRAY_FREE(neo__collision.contact_links);
    NEO__ARRAY_FREE(neo__collision.entered_listeners);
    NEO__ARRAY_FREE(neo__collision.sweep_contacts);
    NEO__ARRAY_FREE(neo__collision.sweep_order);
}
