/* The cold fire that wisps and the moth spit. The sword bats it back, and then it hurts enemies. */
#ifndef LANTERN_ORB_H
#define LANTERN_ORB_H

#include "theme.h"

void orb_register(void);
void orb_create(neo_vec2 position, neo_vec2 velocity);

#endif
