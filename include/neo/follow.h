/** @file
 * The follow component, which keeps a camera's object on a target in the late update. With a null target it only keeps
 * the view within the limits. */
#ifndef NEO_FOLLOW_H
#define NEO_FOLLOW_H

#include <neo/component.h>

NEO_BEGIN_C_

/** The follow component. Its defaults come from neo_follow_add. */
typedef struct neo_follow {
    neo_component base; /**< The fields that every component has. */
    neo_object target;  /**< The object to follow. Once it is gone, the camera stays where it is. */
    neo_vec2 offset;    /**< The offset from the target, in world pixels. Default: (0, 0). */
    /** The time constant: the seconds in which the gap shrinks by a factor of e. Default: 0, which locks on. */
    float smoothing;
    /** The size of a box round the centre, in world pixels, in which the target moves freely. Default: (0, 0). */
    neo_vec2 dead_zone;
    /** The world rectangle that the view stays within, at any zoom. The view is centred on an axis where it does not
     * fit. An axis of no length has no limit. Default: all-zero. */
    neo_rect limits;
    struct {
        neo_object last_target;
        bool saw_jump, has_updated;
    } private_;
} neo_follow;
NEO_DECLARE_BUILTIN_(neo_follow);

/** Adds a follow to an object, which goes straight to the target now, and again before its first frame and its first
 * update. Returns NULL on failure. */
neo_follow *neo_follow_add(neo_object object, neo_object target);
/** Moves a follow's object straight to the target, with no smoothing or interpolation. */
void neo_follow_jump(neo_follow *follow);

NEO_END_C_

#endif
