/* What bodies met as they moved in this pass. Such a pair counts as touching even though its boxes do not overlap. */
#ifndef NEO_COLLISION_CONTACTS_SWEEP_CONTACTS_H
#define NEO_COLLISION_CONTACTS_SWEEP_CONTACTS_H

#include "base/containers/sort.h"

#include <neo/component.h>

typedef struct neo__sweep_contact {
    uint64_t pair;   /* the earlier id above the later */
    neo_vec2 normal; /* these two are as the earlier side sees them */
    neo_vec2 impact_velocity;
    neo_cell cell;
    bool blocked, crushed;
} neo__sweep_contact;

typedef NEO__ARRAY(NEO__SIM, neo__sweep_contact) neo__sweep_contact_list;
extern neo__sweep_contact_list neo__sweep_contacts;

void neo__sweep_contacts_begin(void);
/* `touch` is as `body` sees it; its pair is filled in. Without memory it is lost, with a warning. */
void neo__sweep_contact_add(uint32_t body, uint32_t other, neo__sweep_contact contact);
/* Sorts them and keeps the most telling of each pair: a crush, or else the hardest knock. */
void neo__sweep_contacts_sort(void);
/* Once they are settled. NULL if there is none. */
const neo__sweep_contact *neo__sweep_contact_of(uint64_t pair);
void neo__sweep_contacts_shutdown(void);

#endif
