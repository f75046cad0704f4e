#ifndef NEO_COLLISION_DESCRIBE_H
#define NEO_COLLISION_DESCRIBE_H

#include <neo/component.h>

/* Fills in a contact between two proxies as each of them sees it. */
void neo__describe_contact(uint32_t earlier, uint32_t later, bool is_exit, neo_collision hits[2]);

#endif
