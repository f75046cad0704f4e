/** @file
 * Sprite sheets: part of the add-on neo::data. They come from Aseprite's own files, or from the JSON that it and
 * TexturePacker export. A sheet lives until it is destroyed or until shutdown, and so do the pointers that it gives. */
#ifndef NEO_SHEET_H
#define NEO_SHEET_H

#include <neo/animator.h>

NEO_BEGIN_C_

/** Loads an .ase or .aseprite file, or a sheet's JSON, from under the asset root, or returns the sheet that the same
 * path gave before. Returns a null handle on failure. A JSON's image is the first that exists of: the path in the JSON;
 * a file of that name beside the JSON; the JSON's own name with .png. */
neo_sheet neo_sheet_load(const char *path);
/** Loads one layer or group of an .aseprite file, even a hidden one, as a sheet with all the file's frames and tags.
 * `layer` is its name or its path; NULL is the whole. neo_sheet_load takes the same as "hero.aseprite#Sword". */
neo_sheet neo_sheet_load_layer(const char *path, const char *layer);
/** Destroys a sheet and its animations. Its texture goes too, unless that is an image file's. */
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
/** Returns the index of the first frame with that file name, or -1. An .aseprite file's are "0", "1" and so on. */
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

/** A slice, as it is in one frame. */
typedef struct neo_sheet_slice_info {
    const char *name; /**< The slice's name. */
    const char *data; /**< Its user data, or "". */
    neo_rect bounds;  /**< Its rectangle, relative to the untrimmed frame. */
    neo_rect center;  /**< The middle of a nine-slice, relative to `bounds`, or else all zeros. */
    neo_vec2 pivot;   /**< Its pivot, relative to `bounds`. */
    bool has_pivot;   /**< Whether it was given a pivot. */
} neo_sheet_slice_info;

/** Returns all that is known of a slice in a frame, or silently NULL if there is no such slice. */
const neo_sheet_slice_info *neo_sheet_describe_slice(neo_sheet sheet, const char *name, int frame);

/** A layer of an .aseprite file. */
typedef struct neo_sheet_layer {
    const char *name; /**< The layer's name. */
    const char *path; /**< Its name after those of its groups, as in "Arms/Left". */
    const char *data; /**< Its user data, or "". */
    bool is_group;    /**< Whether it holds other layers. */
    bool visible;     /**< False if it or any of its groups is hidden, and for a reference layer. */
} neo_sheet_layer;

/** Returns the number of layers, which is 0 for a sheet from JSON. */
int neo_sheet_layer_count(neo_sheet sheet);
/** Returns a layer, or NULL on failure. Layers go from the lowest up, with a group before its members. */
const neo_sheet_layer *neo_sheet_layer_at(neo_sheet sheet, int index);
/** Returns the user data of an .aseprite file's sprite, or "". */
const char *neo_sheet_data(neo_sheet sheet);
/** Returns the user data of a layer's cel in a frame, or "". */
const char *neo_sheet_cel_data(neo_sheet sheet, int layer, int frame);

NEO_END_C_

#endif
