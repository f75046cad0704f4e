/* Telling components of their contacts. */
#ifndef NEO_COLLISION_DELIVERY_H
#define NEO_COLLISION_DELIVERY_H

#include <neo/collider.h>

/* Enters and stays in the contacts' order, and then exits likewise. */
void neo__deliver_contacts(void);
/* Ends a collider's contacts now, with an exit to each side that lives. */
void neo__release_contacts(const neo_collider *collider);
/* Whether a collision hook may be running. */
bool neo__is_delivering_contacts(void);

#endif
