/** @file
 * Keeps a camera's object on a target, in the late update. With a null target it only keeps to the limits. */
#ifndef NEO_FOLLOW_H
#define NEO_FOLLOW_H

#include <neo/component.h>

NEO_BEGIN_C_

/** The component. Its defaults are all zero. */
typedef struct neo_follow {
    neo_component base; /**< what every component has */
    neo_object target;  /**< once it is gone, the camera stays where it is */
    neo_vec2 offset;    /**< from the target, in world pixels */
    float smoothing;    /**< the seconds in which the gap shrinks by a factor of e; 0 locks on */
    neo_vec2 dead_zone; /**< the size of a box round the centre, in world pixels, in which the target moves freely */
    /** What the view must stay within, at any zoom. It is centred on an axis where it does not fit. An axis of no
     * length has no limit. */
    neo_rect limits;
    struct {
        neo_object last_target;
        bool saw_jump, has_updated;
    } private_;
} neo_follow;
NEO_DECLARE_BUILTIN_(neo_follow);

/** Adds a follow. It goes straight to the target now, and again before its first frame and its first update. */
neo_follow *neo_follow_add(neo_object object, neo_object target);
/** Goes straight to the target now, with no smoothing or interpolation. */
void neo_follow_jump(neo_follow *follow);

NEO_END_C_

#endif
