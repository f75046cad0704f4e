/** @file
 * The outline: a render feature that draws its object's first sprite eight times in one colour, offset, behind it. */
#ifndef NEO_OUTLINE_H
#define NEO_OUTLINE_H

#include <neo/color.h>
#include <neo/component.h>

NEO_BEGIN_C_

/** The outline component. Its defaults come from neo_outline_add. */
typedef struct neo_outline {
    neo_component base; /**< The fields that every component has. */
    neo_color color;    /**< The colour, which the sprite's tint does not affect. Default: white. */
    /** The thickness in world pixels, whatever the sprite's scale. At 0 or less nothing is drawn. Default: 2. */
    float thickness;
} neo_outline;
NEO_DECLARE_BUILTIN_(neo_outline);

/** Adds an outline to an object. Returns NULL on failure. */
neo_outline *neo_outline_add(neo_object object);

NEO_END_C_

#endif
