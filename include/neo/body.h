/** @file
 * A body moves its object by a velocity in the collider pass, and sweeps the object's first solid (not trigger)
 * collider along the way. It stops at solid colliders and tiles, at any speed, and slides along them. One that starts
 * inside a solid is pushed out. For blocking, a circle counts as its bounding box. Bodies block each other, but do not
 * push by their own speed.
 *
 * Being stopped raises the usual events, with `blocked` set, and a trigger that is crossed within one tick fires. A
 * solid that is moved by its transform, or by a kinematic body, pushes bodies, carries those that stand on it, and can
 * crush them. A move of over 256 pixels in one tick, or neo_object_teleport, does none of that. */
#ifndef NEO_BODY_H
#define NEO_BODY_H

#include <neo/component.h>

NEO_BEGIN_C_

/** The component. Its defaults come from neo_body_add. */
typedef struct neo_body {
    neo_component base;  /**< what every component has */
    neo_vec2 velocity;   /**< in the world, in pixels a second */
    bool use_gravity;    /**< off by default; see neo_collision_set_gravity */
    float gravity_scale; /**< 1 */
    float bounce;        /**< the share of its speed into a surface that it keeps: 0 */
    float drag;          /**< speed shrinks by a factor of e in 1 / drag seconds: 0 */
    bool is_static;      /**< it does not move at all */
    bool is_kinematic;   /**< nothing stops it, though it fires triggers: for moving platforms */
    struct {
        neo_component_ref ground, crusher, dropped_from;
        neo_vec2 crush_normal, position, world_position, stance;
        uint32_t body_sim;
        float feet, drop_level, lift_speed;
        uint8_t touching;
        bool stands_on_one_way, is_dropping, is_crushed, has_moved;
    } private_;
} neo_body;
NEO_DECLARE_BUILTIN_(neo_body);

/** One to an object. */
neo_body *neo_body_add(neo_object object);
/** Whether a solid was against that side of it in the latest tick. NEO_SIDE_DOWN means that it stands on something. */
bool neo_body_is_touching(const neo_body *body, neo_side side);
/** Whether a moving solid is pressing it against another. The contact with the first has `crushed` set. */
bool neo_body_is_crushed(const neo_body *body);
/** Lets it fall through the one-way platform or tile that it stands on. Others still hold it. */
void neo_body_drop_through(neo_body *body);

/** @{ For all bodies that use it, in pixels a second squared: (0, 2000). */
void neo_collision_set_gravity(neo_vec2 gravity);
neo_vec2 neo_collision_gravity(void);
/** @} */

NEO_END_C_

#endif
