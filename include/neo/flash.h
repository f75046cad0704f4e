/** @file
 * The hit flash, which covers a sprite with a colour for a moment. */
#ifndef NEO_FLASH_H
#define NEO_FLASH_H

#include <neo/color.h>
#include <neo/handles.h>

NEO_BEGIN_C_

/** Covers the shape of an object's first sprite, and of each descendant's, with a colour, which fades out over
 * `seconds` of the object's own clock. It replaces a flash that is under way, and 0 seconds ends that one. A descendant
 * that has a flash of its own shows that instead, so a transparent one keeps a child out. While it lasts, the object
 * has one more component. */
void neo_object_flash(neo_object object, neo_color color, float seconds);

NEO_END_C_

#endif
