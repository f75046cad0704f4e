/** @file
 * Where an object is in the world, through all its ancestors. These calls are always exact, and cost as much as the
 * object is deep. There is no shear: scales multiply axis by axis and rotations add, and a child turns the other way
 * under a mirrored parent. The setters change the local transform, in which an axis that an ancestor scales to 0
 * becomes 0. */
#ifndef NEO_POSE_H
#define NEO_POSE_H

#include <neo/handles.h>
#include <neo/transform.h>

NEO_BEGIN_C_

/** Returns the object's position in the world. Its own pivot does not affect it. */
neo_vec2 neo_object_world_position(neo_object object);
/** Returns the object's rotation in the world, in radians. */
float neo_object_world_rotation(neo_object object);
/** Returns the object's scale in the world, which is its own times its ancestors'. */
neo_vec2 neo_object_world_scale(neo_object object);

/** Moves the object to a position in the world. */
void neo_object_set_world_position(neo_object object, neo_vec2 position);
/** Sets the object's rotation in the world, in radians. */
void neo_object_set_world_rotation(neo_object object, float rotation);
/** Sets the object's scale in the world. */
void neo_object_set_world_scale(neo_object object, neo_vec2 scale);

/** Returns the unit vector that a side of the object points along, by the world rotation alone. */
neo_vec2 neo_object_direction(neo_object object, neo_side side);
/** Turns the object so that the side, as it is drawn, points from its pivot at a world position. Does nothing if it is
 * there already. Where that side is mirrored, it points the opposite way to neo_object_direction. */
void neo_object_face_towards(neo_object object, neo_side side, neo_vec2 target);
/** Swings the object round a world position, and rotates it by the same angle. */
void neo_object_rotate_around(neo_object object, neo_vec2 point, float angle);

/** Returns the matrix from the object's own space to the world, through all its ancestors. */
neo_matrix neo_object_matrix(neo_object object);

/** Converts a point from the object's own space to the world, by the whole transform. */
neo_vec2 neo_object_point_to_world(neo_object object, neo_vec2 point);
/** Converts a vector from the object's own space to the world, by scale and rotation only. */
neo_vec2 neo_object_vector_to_world(neo_object object, neo_vec2 vector);
/** Converts a direction from the object's own space to the world, by rotation only. */
neo_vec2 neo_object_direction_to_world(neo_object object, neo_vec2 direction);
/** Converts a point from the world to the object's own space, by the whole transform. */
neo_vec2 neo_object_point_to_local(neo_object object, neo_vec2 point);
/** Converts a vector from the world to the object's own space, by scale and rotation only. */
neo_vec2 neo_object_vector_to_local(neo_object object, neo_vec2 vector);
/** Converts a direction from the world to the object's own space, by rotation only. */
neo_vec2 neo_object_direction_to_local(neo_object object, neo_vec2 direction);

/** Sets the world position and cancels interpolation, so that no frame is drawn between the old place and the new. */
void neo_object_teleport(neo_object object, neo_vec2 position);

NEO_END_C_

#endif
