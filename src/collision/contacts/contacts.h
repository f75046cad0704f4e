/* Contacts and their events. A contact is a touching pair that some component listens to. It is kept from pass to
 * pass, so that each listener gets one enter, then stays, and then one exit. */
#ifndef NEO_COLLISION_CONTACTS_CONTACTS_H
#define NEO_COLLISION_CONTACTS_CONTACTS_H

#include "collision/collider_bus.h"

#include <neo/collider.h>

/* ---- The contact list: contacts.c ---- */

typedef struct neo__contact {
    uint32_t sides[2]; /* the proxy ids, the earlier first */
    /* Each side's watermark: its components up to this add number have had the enter and no exit. 0 if none has. */
    uint32_t entered[2];
    bool listed[2]; /* `entered` is instead the head of a list of entered listeners */
    bool touching;  /* false in the pass that ends it */
    bool frozen;    /* a side's world is paused, so it sends no events */
} neo__contact;

/* Merges this pass's pairs into the contacts. Without memory it changes nothing, and returns false. */
bool neo__contacts_update(void);
/* Makes room for the contacts of a saved world. False without memory. */
bool neo__contacts_reserve(uint32_t extra);
/* Adds one of them, which must sort after every contact that there is. */
neo__contact *neo__contacts_append(neo__contact contact);
/* Steps through one proxy's contacts in order, from `after` or from NULL. Returns NULL after the last. */
neo__contact *neo__next_contact(uint32_t id, const neo__contact *after);
/* Closes the holes among the proxies, and renumbers the contacts and pairs to match. */
void neo__contacts_compact_proxies(void);
void neo__contacts_validate(void);
void neo__contacts_shutdown(void);

/* ---- Entered listeners: contacts.c ----
 *
 * The components on one side of a contact that have had its on_collision_enter. Usually they are all those up to some
 * add number, which the contact holds. The side needs a list only when a component gets the enter ahead of an earlier
 * listener that is disabled. */

/* A node of such a list. The tail node is a watermark: it covers all components added up to that one. */
typedef struct neo__entered_listener {
    uint32_t add_number;
    uint32_t next; /* an index plus one, or 0; the free list uses it too */
} neo__entered_listener;

/* Whether the list at `start` covers an add number. */
bool neo__entered_listeners_contain(uint32_t start, uint32_t add_number);
/* Adds a listener that raising the watermark cannot cover. Without memory it changes nothing, and returns false. */
bool neo__entered_listeners_add(neo__contact *contact, int side, uint32_t add_number);
/* Puts a listener in front of the list at `start`, or of 0 for none, and returns the new start; or 0 without memory. */
uint32_t neo__entered_listeners_prepend(uint32_t start, uint32_t add_number);
/* Puts a whole list on the free list. */
void neo__entered_listeners_free(uint32_t start);

static inline bool neo__has_heard_enter(const neo__contact *contact, int side, uint32_t add_number) {
    return contact->listed[side] ? neo__entered_listeners_contain(contact->entered[side], add_number)
                                 : add_number <= contact->entered[side];
}

static inline void neo__entered_listeners_clear(neo__contact *contact, int side) {
    if (contact->listed[side])
        neo__entered_listeners_free(contact->entered[side]);
    contact->entered[side] = 0;
    contact->listed[side] = false;
}

/* ---- Events: contact_events.c ---- */

/* Sends the enters and stays in the contacts' order, and then the exits in that order. */
void neo__send_contact_events(void);
/* Ends a collider's contacts now, and sends an exit to each side that is not being destroyed. */
void neo__release_contacts(const neo_collider *collider);
/* Whether a collision hook may be running. */
bool neo__is_sending_contact_events(void);

/* ---- Sweep contacts: sweep_contacts.c ---- */

/* A collider that another ran into or passed through as it moved in this tick. */
typedef struct neo__sweep_contact {
    uint64_t pair;            /* the two proxy ids, the earlier in the high half */
    neo_vec2 normal;          /* as the earlier side sees it */
    neo_vec2 impact_velocity; /* of the earlier side, relative to the later */
    neo_vec2 point;
    neo_cell cell;
    bool blocked, crushed;
} neo__sweep_contact;

/* Drops the last tick's sweep contacts. */
void neo__sweep_contacts_begin(void);
/* Records a sweep contact, given as proxy `moving` sees it and with no pair. Without memory it is lost, with a
 * warning. */
void neo__sweep_contact_add(uint32_t moving, uint32_t other, neo__sweep_contact contact);
/* Sorts the sweep contacts, and keeps the most significant of each pair: a crush, a block, or the hardest impact. */
void neo__sweep_contacts_sort(void);
/* Finds a pair's sweep contact once they are sorted. Returns NULL if it has none. */
const neo__sweep_contact *neo__sweep_contact_of(uint64_t pair);

/* ---- Sweeping what the game moves: crossings.c ---- */

/* Marks the fast proxies, and gives them their swept AABBs to build the broad phase from. False without memory. */
bool neo__crossings_begin(void);
/* Gives them their true AABBs back. It must follow, even after a failure. */
void neo__crossings_restore_aabbs(void);
/* Returns whether a present proxy would be marked. */
bool neo__proxy_is_fast(uint32_t id);
/* Returns an AABB around all that a proxy has passed over since the previous pass. */
neo__aabb neo__path_of_proxy(uint32_t id);
/* Adds a sweep contact for two proxies that are apart, if they met on the way. */
void neo__try_crossing(uint32_t a, uint32_t b);

#endif
