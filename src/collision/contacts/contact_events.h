#ifndef NEO_COLLISION_CONTACTS_CONTACT_EVENTS_H
#define NEO_COLLISION_CONTACTS_CONTACT_EVENTS_H

#include <neo/collider.h>
#include <neo/component.h>

/* Fills in a contact between two proxies as each of them sees it. */
void neo__describe_contact(uint32_t earlier, uint32_t later, bool is_exit, neo_collision hits[2]);

/* Telling components of their contacts. */

/* Enters and stays in the contacts' order, and then exits likewise. */
void neo__deliver_contacts(void);
/* Ends a collider's contacts now, with an exit to each side that lives. */
void neo__release_contacts(const neo_collider *collider);
/* Whether a collision hook may be running. */
bool neo__is_delivering_contacts(void);

#endif
