/** @file
 * Sprite sheets as Aseprite exports them, with their JSON in hash or array form: part of the add-on neo::data. A sheet
 * lives until it is destroyed or until shutdown, and so do the pointers that it gives. */
#ifndef NEO_SHEET_H
#define NEO_SHEET_H

#include <neo/animator.h>

NEO_BEGIN_C_

/** Loads a sheet's JSON file from under the asset root, or returns the sheet that the same path gave before. Returns a
 * null handle on failure. The image is the first that exists of: the path in the JSON; a file of that name beside the
 * JSON; the JSON's own name with .png. */
neo_sheet neo_sheet_load(const char *path);
/** Destroys a sheet and its animations, but not its texture. */
void neo_sheet_destroy(neo_sheet sheet);
/** Returns whether the handle names a loaded sheet. It never warns. */
bool neo_sheet_is_loaded(neo_sheet sheet);

/** Makes an object show the sheet's first frame, and gives it a clip for each tag. It adds a sprite and an animator if
 * the object lacks them. Returns the animator, or NULL on failure. */
neo_animator *neo_sheet_apply(neo_sheet sheet, neo_object object);
/** Returns a tag's animation, or for a NULL tag a loop of all the frames. An unknown tag is an error. */
neo_animation neo_sheet_animation(neo_sheet sheet, const char *tag);
/** Returns the texture of the sheet's image. */
neo_texture neo_sheet_texture(neo_sheet sheet);

/** Returns the number of frames in the whole sheet, whatever its tags. */
int neo_sheet_frame_count(neo_sheet sheet);
/** Returns a frame, or all zeros on failure. */
neo_frame neo_sheet_frame(neo_sheet sheet, int index);
/** Returns the index of the first frame with that file name, or -1. */
int neo_sheet_find_frame(neo_sheet sheet, const char *name);

/** The order in which a tag's frames play. */
typedef enum neo_sheet_direction {
    NEO_SHEET_FORWARD = 0,      /**< From first to last. */
    NEO_SHEET_REVERSE,          /**< From last to first. */
    NEO_SHEET_PING_PONG,        /**< There and back, starting from the first. */
    NEO_SHEET_PING_PONG_REVERSE /**< There and back, starting from the last. */
} neo_sheet_direction;

/** A tag: a named run of frames. */
typedef struct neo_sheet_tag {
    const char *name;              /**< The tag's name, which is also its clip's. */
    const char *data;              /**< The tag's user data, or "". */
    int from, to;                  /**< The indexes of its first and last frames in the sheet. */
    neo_sheet_direction direction; /**< The order in which they play. */
    int passes;                    /**< The repeat count, where each way of a ping-pong is one. 0 loops. */
    neo_animation animation;       /**< The tag's animation, which is destroyed with the sheet. */
} neo_sheet_tag;

/** Returns the number of tags. */
int neo_sheet_tag_count(neo_sheet sheet);
/** Returns a tag, or NULL on failure. */
const neo_sheet_tag *neo_sheet_tag_at(neo_sheet sheet, int index);
/** Returns a slice's rectangle in a frame, relative to the untrimmed frame. It is all zeros if there is no such slice.
 */
neo_rect neo_sheet_slice(neo_sheet sheet, const char *name, int frame);

NEO_END_C_

#endif
