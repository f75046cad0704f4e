/** @file
 * A render feature that draws its object's first sprite eight times in one colour, offset, behind it. */
#ifndef NEO_OUTLINE_H
#define NEO_OUTLINE_H

#include <neo/color.h>
#include <neo/component.h>

NEO_BEGIN_C_

/** The component. Its defaults come from neo_outline_add. */
typedef struct neo_outline {
    neo_component base; /**< what every component has */
    neo_color color;    /**< white; the sprite's tint does not affect it */
    float thickness;    /**< in world pixels, whatever the sprite's scale: 2. At 0 or less nothing is drawn */
} neo_outline;
NEO_DECLARE_BUILTIN_(neo_outline);

/** NULL on failure. */
neo_outline *neo_outline_add(neo_object object);

NEO_END_C_

#endif
