/* Matching a sheet's frames with its tags. A tag counts the frames of the sprite, but a formatter may have sorted the
 * exported ones, and an export setting may have left some out. Their names usually tell which frame each was. */
#ifndef NEO_ASEPRITE_FRAME_NUMBERS_H
#define NEO_ASEPRITE_FRAME_NUMBERS_H

#include "addons/aseprite/sheet.h"
#include "addons/json/parser.h"

/* Puts the frames of a hash back in Aseprite's order, if their keys have been sorted. `has_sorted_members` says that
 * the keys inside each frame have been. Warns if tags depend on an order that cannot be told. */
void neo__restore_frame_order(neo__parser *parser, neo__sheet *sheet, bool has_sorted_members);
/* Renumbers the tags and slices of a sheet whose tags reach past its frames, and drops the tags that are left with no
 * frame. Warns once if it changes anything. */
void neo__fit_tags_to_frames(neo__parser *parser, neo__sheet *sheet);

#endif
