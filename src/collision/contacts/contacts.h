/* The pairs that somebody listens to, remembered from pass to pass so that each side's enters and exits balance. */
#ifndef NEO_COLLISION_CONTACTS_CONTACTS_H
#define NEO_COLLISION_CONTACTS_CONTACTS_H

#include "base/memory/memory.h"

typedef struct neo__contact {
    uint32_t sides[2];   /* proxy ids, the earlier first */
    uint32_t entered[2]; /* that side's components up to this add number have heard an enter and no exit; or 0 */
    bool listed[2];      /* `entered` is instead the start of a list; see audience.h */
    bool touching;
    bool frozen; /* a side's world is paused */
} neo__contact;

typedef NEO__ARRAY(NEO__SIM, neo__contact) neo__contact_list;

/* Sorted by their sides. The list changes only in the calls below, never under a callback. */
extern neo__contact_list neo__contacts;

/* Merges in the latest pairs. False, with nothing changed, without memory. */
bool neo__contacts_update(void);
/* One proxy's contacts, in order: `after` is NULL or the one before. NULL at the end. */
neo__contact *neo__next_contact(uint32_t id, const neo__contact *after);
/* Closes the holes among the proxies, and follows their new ids. */
void neo__contacts_compact_proxies(void);
void neo__contacts_shutdown(void);

/* Which components on one side of a contact have heard its enter. Usually that is all of them up to some add number.
 * Only when one hears it ahead of an earlier listener, which is disabled, does the side need a list. */

bool neo__entered_listeners_contain(uint32_t start, uint32_t add_number);
/* For one that cannot be counted by raising `entered`. False without memory, with nothing changed. */
bool neo__entered_listeners_add(neo__contact *contact, int side, uint32_t add_number);
void neo__entered_listeners_free(uint32_t start);
void neo__entered_listeners_shutdown(void);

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

#endif
