/** @file
 * Lights. They add to a camera's `ambient` colour, and what the camera draws is multiplied by the sum, up to its own
 * colours. So they show only where the ambient is darker than white. They work on both renderers. */
#ifndef NEO_LIGHT_H
#define NEO_LIGHT_H

#include <neo/color.h>
#include <neo/component.h>

NEO_BEGIN_C_

/** The light component: a point light, or a cone. Its defaults come from neo_light_add. */
typedef struct neo_light {
    neo_component base; /**< The fields that every component has. */
    neo_color color;    /**< The colour, whose alpha multiplies the intensity. Default: white. */
    float radius;       /**< How far it reaches, in pixels. It follows the object's larger scale. */
    /** Whether solid tiles, and solid colliders with `is_static`, stop it. It lights the first that it meets, and
     * nothing behind that; solids that touch count as one. Triggers and one-way colliders let it through, and so does
     * one that it is inside. Default: false. */
    bool casts_shadows;
    float intensity; /**< The brightness, from 0 to 8. Default: 1. */
    /** The share of the radius, and of a cone's half-angle, over which it fades out: 0 is a hard edge. Default: 1. */
    float softness;
    float spread;    /**< The whole angle of a cone. Default: NEO_TAU, for all round. */
    float direction; /**< The angle of a cone's middle, which rotates with the object. Default: 0, to the right. */
    /** How far it is in front of the picture, in pixels, for normal maps: lower gives deeper relief. Default: 48. */
    float height;
    uint32_t layer; /**< The layer mask that a camera's culling mask is tested against. Default: NEO_ALL_LAYERS. */
    uint32_t shadow_mask; /**< The collider layers that stop it. Default: NEO_ALL_LAYERS. */
} neo_light;
NEO_DECLARE_BUILTIN_(neo_light);

/** Adds a light to an object. A radius that is negative, NaN or infinite is refused. Returns NULL on failure. */
neo_light *neo_light_add(neo_object object, float radius);

NEO_END_C_

#endif
