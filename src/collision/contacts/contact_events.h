#ifndef NEO_COLLISION_CONTACTS_CONTACT_EVENTS_H
#define NEO_COLLISION_CONTACTS_CONTACT_EVENTS_H

#include <neo/collider.h>
#include <neo/component.h>

/* Telling components of their contacts. */

/* Enters and stays in the contacts' order, and then exits likewise. */
void neo__send_contact_events(void);
/* Ends a collider's contacts now, with an exit to each side that lives. */
void neo__release_contacts(const neo_collider *collider);
/* Whether a collision hook may be running. */
bool neo__is_sending_contact_events(void);

#endif
