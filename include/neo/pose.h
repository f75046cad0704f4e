/** @file
 * Where an object is in the world, through all its ancestors. These calls are always exact, and cost as much as the
 * object is deep. There is no shear: scales multiply axis by axis and rotations add, and a child turns the other way
 * under a mirrored parent. */
#ifndef NEO_POSE_H
#define NEO_POSE_H

#include <neo/handles.h>
#include <neo/transform.h>

NEO_BEGIN_C_

/** The object's own pivot does not affect it. */
neo_vec2 neo_object_world_position(neo_object object);
/** @{ With all its ancestors' taken in. */
float neo_object_world_rotation(neo_object object);
neo_vec2 neo_object_world_scale(neo_object object);
/** @} */

/** @{ The setters change the local transform. An axis that an ancestor scales to 0 becomes 0. */
void neo_object_set_world_position(neo_object object, neo_vec2 position);
void neo_object_set_world_rotation(neo_object object, float rotation);
void neo_object_set_world_scale(neo_object object, neo_vec2 scale);
/** @} */

/** The unit vector that a side points along, by the world rotation alone. */
neo_vec2 neo_object_direction(neo_object object, neo_side side);
/** Turns the object so that the side, as it is drawn, points from its pivot at a world position. Does nothing if it is
 * there already. Where that side is mirrored, it points the opposite way to neo_object_direction. */
void neo_object_face_towards(neo_object object, neo_side side, neo_vec2 target);
/** Swings the object round a world position, turning it by the same angle. */
void neo_object_rotate_around(neo_object object, neo_vec2 point, float angle);

/** From the object's own space to the world, through all its ancestors. */
neo_matrix neo_object_matrix(neo_object object);

/** @{ Between the object's own space and the world. A point takes the whole transform, a vector only scale and
 * rotation, and a direction only rotation. */
neo_vec2 neo_object_point_to_world(neo_object object, neo_vec2 point);
neo_vec2 neo_object_vector_to_world(neo_object object, neo_vec2 vector);
neo_vec2 neo_object_direction_to_world(neo_object object, neo_vec2 direction);
neo_vec2 neo_object_point_to_local(neo_object object, neo_vec2 point);
neo_vec2 neo_object_vector_to_local(neo_object object, neo_vec2 vector);
neo_vec2 neo_object_direction_to_local(neo_object object, neo_vec2 direction);
/** @} */

/** Sets the world position and cancels interpolation, so that no frame is drawn between the old place and the new. */
void neo_object_teleport(neo_object object, neo_vec2 position);

NEO_END_C_

#endif
