#include "collision/contacts.h"

#include "collision/broad.h"
#include "collision/pairs.h"
#include "collision/proxies.h"

neo__contact_list neo__contacts;
static neo__contact_list spare;

static bool is_open(const neo__contact *contact) { return contact->entered[0] || contact->entered[1]; }

static uint64_t pair_of(const neo__contact *contact) { return neo__word(contact->sides[0], contact->sides[1]); }

static void unlink_all(void) {
    for (uint32_t i = 0; i < neo__contacts.count; i++)
        for (int side = 0; side < 2; side++)
            neo__proxies.first_contacts.items[neo__contacts.items[i].sides[side]] = 0;
}

/* From the back, so that each proxy's list is in order too. */
static void link_all(void) {
    for (uint32_t number = neo__contacts.count; number > 0; number--) {
        neo__contact *contact = &neo__contacts.items[number - 1];
        for (int side = 0; side < 2; side++) {
            uint32_t *first = &neo__proxies.first_contacts.items[contact->sides[side]];
            contact->next[side] = *first;
            *first = number;
        }
    }
}

static bool is_listened_to(uint64_t pair) {
    return (neo__proxy_at(neo__high_half(pair))->flags | neo__proxy_at(neo__low_half(pair))->flags) &
           NEO__PROXY_LISTENS;
}

static bool keep_if_open(neo__contact contact) {
    contact.touching = false;
    return !is_open(&contact) || NEO__PUSH(spare, contact);
}

static bool merge_into_spare(void) {
    uint32_t old = 0;
    spare.count = 0;
    for (uint32_t i = 0; i < neo__pairs.count; i++) {
        uint64_t pair = neo__pairs.items[i];
        for (; old < neo__contacts.count && pair_of(&neo__contacts.items[old]) < pair; old++)
            if (!keep_if_open(neo__contacts.items[old]))
                return false;
        neo__contact contact = {.sides = {neo__high_half(pair), neo__low_half(pair)}};
        if (old < neo__contacts.count && pair_of(&neo__contacts.items[old]) == pair)
            contact = neo__contacts.items[old++];
        contact.touching = true;
        if ((is_open(&contact) || is_listened_to(pair)) && !NEO__PUSH(spare, contact))
            return false;
    }
    for (; old < neo__contacts.count; old++)
        if (!keep_if_open(neo__contacts.items[old]))
            return false;
    return true;
}

static void mark_frozen(void) {
    bool any_paused = false;
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++)
        any_paused |= neo__scene.loaded.items[i]->paused;
    for (uint32_t i = 0; i < neo__contacts.count; i++) {
        neo__contact *contact = &neo__contacts.items[i];
        contact->frozen =
            any_paused && (neo__proxy_world(contact->sides[0])->paused || neo__proxy_world(contact->sides[1])->paused);
    }
}

bool neo__contacts_update(void) {
    /* Both lists grow together, or a scene that has settled would allocate once more a tick later. */
    if (!merge_into_spare() || !NEO__RESERVE(neo__contacts, spare.count))
        return false;
    unlink_all();
    neo__contact_list merged = spare;
    spare = neo__contacts;
    neo__contacts = merged;
    link_all();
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
    neo__proxies_compact();
    neo__broad_forget();
    neo__pairs.count = 0;
    link_all();
}

void neo__contacts_shutdown(void) {
    NEO__ARRAY_FREE(neo__contacts);
    NEO__ARRAY_FREE(spare);
}
