/** @file
 * Sprite sheets as Aseprite exports them, with their JSON in hash or array form: part of the add-on neo::data. A sheet
 * lives until it is destroyed or until shutdown, and so do the pointers that it gives. */
#ifndef NEO_SHEET_H
#define NEO_SHEET_H

#include <neo/animator.h>

NEO_BEGIN_C_

NEO_HANDLE_(neo_sheet); /**< a loaded sheet */

/** Loads a JSON file from under the asset root, or gives the sheet that the same path gave before. Its image is the
 * first that exists of: what it names; a file of that name beside it; its own name with .png. Null on failure. */
neo_sheet neo_sheet_load(const char *path);
/** With its animations, but not its texture. */
void neo_sheet_destroy(neo_sheet sheet);
/** Never warns. */
bool neo_sheet_is_loaded(neo_sheet sheet);

/** Gives the object a sprite and an animator, where it has none, with a clip for each tag. It shows the first frame. */
neo_animator *neo_sheet_apply(neo_sheet sheet, neo_object object);
/** A tag's animation; with NULL, a loop of all the frames. */
neo_animation neo_sheet_animation(neo_sheet sheet, const char *tag);
/** Its image. */
neo_texture neo_sheet_texture(neo_sheet sheet);

/** Of the whole sheet, whatever its tags. */
int neo_sheet_frame_count(neo_sheet sheet);
/** All-zero on failure. */
neo_frame neo_sheet_frame(neo_sheet sheet, int index);
/** The index of the first frame with that file name, or -1. */
int neo_sheet_find_frame(neo_sheet sheet, const char *name);

/** The order in which a tag's frames play. */
typedef enum neo_sheet_direction {
    NEO_SHEET_FORWARD = 0,      /**< first to last */
    NEO_SHEET_REVERSE,          /**< last to first */
    NEO_SHEET_PING_PONG,        /**< there and back, from the first */
    NEO_SHEET_PING_PONG_REVERSE /**< there and back, from the last */
} neo_sheet_direction;

/** A named run of frames. */
typedef struct neo_sheet_tag {
    const char *name;              /**< also that of its clip */
    const char *data;              /**< the tag's user data, or "" */
    int from, to;                  /**< the sheet's frames, both included */
    neo_sheet_direction direction; /**< as set in Aseprite */
    int passes;                    /**< its repeat count in Aseprite, where each way of a ping-pong is one; 0 loops */
    neo_animation animation;       /**< it is destroyed with the sheet */
} neo_sheet_tag;

/** For neo_sheet_tag_at. */
int neo_sheet_tag_count(neo_sheet sheet);
/** NULL on failure. */
const neo_sheet_tag *neo_sheet_tag_at(neo_sheet sheet, int index);
/** A slice's rectangle in that frame, untrimmed. All zero if there is none. */
neo_rect neo_sheet_slice(neo_sheet sheet, const char *name, int frame);

NEO_END_C_

#endif
