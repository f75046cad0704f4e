/* The pairs that somebody listens to, remembered from pass to pass so that each side's enters and exits balance. */
#ifndef NEO_COLLISION_CONTACTS_H
#define NEO_COLLISION_CONTACTS_H

#include "base/memory.h"

typedef struct neo__contact {
    uint32_t sides[2];   /* proxy ids, the earlier first */
    uint32_t entered[2]; /* that side's components up to this add number have heard an enter and no exit; or 0 */
    bool listed[2];      /* `entered` is instead the start of a list; see audience.h */
    bool touching;
    bool frozen; /* a side's world is paused */
} neo__contact;

typedef NEO__ARRAY(neo__contact) neo__contact_list;

/* Sorted by their sides. The list changes only in the calls below, never under a callback. */
extern neo__contact_list neo__contacts;

/* Merges in the latest pairs. False, with nothing changed, without memory. */
bool neo__contacts_update(void);
/* One proxy's contacts, in order: `after` is NULL or the one before. NULL at the end. */
neo__contact *neo__next_contact(uint32_t id, const neo__contact *after);
/* Closes the holes among the proxies, and follows their new ids. */
void neo__contacts_compact_proxies(void);
void neo__contacts_shutdown(void);

#endif
