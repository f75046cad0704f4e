/* Which components on one side of a contact have heard its enter. Usually that is all of them up to some add number.
 * Only when one hears it ahead of an earlier listener, which is disabled, does the side need a list. */
#ifndef NEO_COLLISION_AUDIENCE_H
#define NEO_COLLISION_AUDIENCE_H

#include "collision/contacts.h"

bool neo__audience_lists(uint32_t start, uint32_t add_number);
/* For one that cannot be counted by raising `entered`. False without memory, with nothing changed. */
bool neo__audience_add(neo__contact *contact, int side, uint32_t add_number);
void neo__audience_free(uint32_t start);
void neo__audience_shutdown(void);

static inline bool neo__has_heard_enter(const neo__contact *contact, int side, uint32_t add_number) {
    return contact->listed[side] ? neo__audience_lists(contact->entered[side], add_number)
                                 : add_number <= contact->entered[side];
}

static inline void neo__audience_clear(neo__contact *contact, int side) {
    if (contact->listed[side])
        neo__audience_free(contact->entered[side]);
    contact->entered[side] = 0;
    contact->listed[side] = false;
}

#endif
