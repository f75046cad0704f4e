/* What the loop asks of the cameras that follow a target. */
#ifndef NEO_CONTENT_FOLLOW_H
#define NEO_CONTENT_FOLLOW_H

#include <stdbool.h>

/* After a tick, puts each follow that has yet to update on its target. If there are new worlds, whose building may have
 * moved targets and limits, the others catch up too. Returns whether any camera may have moved. */
bool neo__place_follows(bool has_new_worlds);

#endif
