/** @file
 * Trails: a ribbon along the path that an object has lately taken. */
#ifndef NEO_TRAIL_H
#define NEO_TRAIL_H

#include <neo/sprite.h>

NEO_BEGIN_C_

/** The trail component. Its points are in the world, and are dropped by a teleport or while its object is inactive. It
 * starts again from where the object is when a tick next begins or ends. Its defaults come from neo_trail_add. */
typedef struct neo_trail {
    neo_component base; /**< The fields that every component has. */
    /** Whether it grows. What there is fades on when this is off, and goes when it is turned on again. Default: true.
     */
    bool active;
    float lifetime;        /**< The seconds for which each point lasts. */
    float spacing;         /**< The least distance between two points, in pixels. Default: 2. */
    float start_width;     /**< The width at the object. Default: the width given. */
    float end_width;       /**< The width at the tail. Default: 0. */
    neo_color start_color; /**< The tint at the object. Default: white. */
    neo_color end_color;   /**< The tint at the tail. Default: transparent white. */
    /** The texture, whose left edge is at the object and right edge at the tail. Default: null, for plain colours. */
    neo_texture texture;
    neo_blend blend;       /**< The blend mode. Default: NEO_BLEND_ALPHA. */
    float depth;           /**< The drawing order, as a sprite's. Default: 0. */
    uint32_t layer;        /**< The layer mask, as a sprite's. Default: 1. */
    neo_material material; /**< The material. With a null or stale one it is drawn plainly. Default: null. */
    /** A number of its own for the material: a shader's `neo_value`, or how far it has dissolved. Default: 0. */
    float material_value;
    struct {
        struct neo_trail_point_ *items;
        uint32_t count, capacity;
        uint64_t moved_in_tick;
        double moved_at;
        bool is_attached;
    } private_;
} neo_trail;
NEO_DECLARE_BUILTIN_(neo_trail);

/** Adds a trail to an object. A width or a lifetime that is negative, NaN or infinite is refused. Returns NULL on
 * failure. */
neo_trail *neo_trail_add(neo_object object, float width, float lifetime);
/** Removes all of a trail's points at once. */
void neo_trail_clear(neo_trail *trail);

NEO_END_C_

#endif
