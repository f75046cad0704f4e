/* How a trail stores its points, for it and for its drawing. */
#ifndef NEO_CONTENT_TRAIL_H
#define NEO_CONTENT_TRAIL_H

#include <neo/trail.h>

/* A place that the object has been. A trail's are oldest first, and the first may be past the lifetime, so that the
 * tail can shrink smoothly towards the second. */
typedef struct neo_trail_point_ {
    neo_vec2 position;
    float age;
} neo__trail_point;

#endif
