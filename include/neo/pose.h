/* Where an object is in the world, through all its ancestors. These calls are always exact, and cost as much as the
 * object is deep. There is no shear: scales multiply axis by axis and rotations add, and a child turns the other way
 * under a mirrored parent. */
#ifndef NEO_POSE_H
#define NEO_POSE_H

#include <neo/handles.h>
#include <neo/transform.h>

NEO_BEGIN_C_

/** The object's own pivot does not affect it. */
neo_vec2 neo_object_world_position(neo_object object);

NEO_END_C_

#endif
