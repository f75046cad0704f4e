/** @file
 * Bodies: objects that move by a velocity and are stopped by solids. In the collider pass, a body sweeps all of its
 * object's solid (not trigger) colliders along its move. It stops at solid colliders, tiles and other bodies, at any
 * speed, and slides along them. One that starts inside a solid is pushed out. A body pushes those that have a mass.
 *
 * Being stopped raises the usual events, with `blocked` set, and a trigger that is crossed within one tick fires. A
 * solid that is moved by its transform, or by a kinematic body, pushes bodies, carries those that stand on it, and can
 * crush them. A move of over 256 pixels in one tick, a teleport or a reactivation does none of that. */
#ifndef NEO_BODY_H
#define NEO_BODY_H

#include <neo/cast.h>

NEO_BEGIN_C_

/** The body component. Add it with neo_body_add, which sets the defaults. */
typedef struct neo_body {
    neo_component base;  /**< The fields that every component has. */
    neo_vec2 velocity;   /**< The velocity in the world, in pixels a second. Default: (0, 0). */
    bool use_gravity;    /**< Whether gravity pulls it; see neo_collision_set_gravity. Default: false. */
    float gravity_scale; /**< The factor on gravity for this body. Default: 1. */
    float bounce;        /**< Restitution, from 0 to 1. Default: 0. */
    float drag;          /**< Linear damping: speed shrinks by a factor of e in 1 / drag seconds. Default: 0. */
    bool is_static;      /**< Whether it stays where it is, whatever its velocity. Default: false. */
    /** Whether it moves regardless of solids, as a moving platform does. It still fires triggers. Default: false. */
    bool is_kinematic;
    /** Its mass, by which other bodies push it. At 0 none can, and it pushes as if its mass were 1. Default: 0. */
    float mass;
    /** The coefficient of friction with what it slides on. With no gravity on it, that is the floor of a top-down game,
     * which takes 2000 times this from its speed in a second. A mover has none. Default: 0. */
    float friction;
    /** By how many pixels it may clip a corner and slip round, up to a quarter of its own size. It never slips off a
     * ledge that it lands on, nor with any bounce. Default: 3. */
    float corner_slip;
    struct {
        neo_component_ref ground, crusher, dropped_from;
        neo_component_ref contact_colliders[4]; /* these four are by neo_side */
        neo_vec2 contact_points[4], contact_normals[4];
        neo_cell contact_cells[4];
        neo_vec2 crush_normal, position, world_position, feet_offset, gained, lead, led_to;
        uint32_t body_sim;
        float feet, drop_level, lift_speed, drift;
        uint8_t touching;
        bool stands_on_one_way, is_dropping, is_crushed, has_moved;
    } private_;
} neo_body;
NEO_DECLARE_BUILTIN_(neo_body);

/** Adds a body to an object. It fails if the object has one already. */
neo_body *neo_body_add(neo_object object);
/** Returns whether a solid was against that side of the body in the latest tick. NEO_SIDE_DOWN means that it stands on
 * something. */
bool neo_body_is_touching(const neo_body *body, neo_side side);
/** Gets the solid that was against that side in the latest tick, with its cell, point and normal, and returns whether
 * there was one that still exists. So one tilemap can be both a floor and a wall. */
bool neo_body_contact(const neo_body *body, neo_side side, neo_hit *out);
/** Returns whether a moving solid is pressing the body against another solid. Its contact with the moving one has
 * `crushed` set. */
bool neo_body_is_crushed(const neo_body *body);
/** Lets the body fall through the one-way platform or tile that it stands on. Others still hold it. */
void neo_body_drop_through(neo_body *body);

/** Sets the gravity for all bodies that use it, in pixels a second squared. Default: (0, 2000). */
void neo_collision_set_gravity(neo_vec2 gravity);
/** Returns the gravity, in pixels a second squared. */
neo_vec2 neo_collision_gravity(void);

NEO_END_C_

#endif
