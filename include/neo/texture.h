/** @file
 * Textures: images to draw. Small ones are packed into a shared atlas automatically, so mixing them costs no draw
 * calls. A texture lives until it is destroyed, for all its holders, or until shutdown. The limit is 16,384 pixels a
 * side. */
#ifndef NEO_TEXTURE_H
#define NEO_TEXTURE_H

#include <neo/color.h>
#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** A texture filter: how texels are sampled when a picture is scaled or rotated. */
typedef enum neo_filter {
    NEO_FILTER_DEFAULT = 0, /**< For a texture, what the game's `pixel_art` says; for a sprite, its texture's. */
    NEO_FILTER_NEAREST,     /**< Nearest neighbour: hard texels, with a quad's edges on whole pixels. */
    NEO_FILTER_LINEAR,      /**< Bilinear: smooth. */
    /** Nearest neighbour with no snapping, as an editor shows a scaled picture. Texels shimmer as it moves. For a whole
     * texture it counts as nearest. */
    NEO_FILTER_EXACT
} neo_filter;

/** Loads a PNG, JPEG, BMP or QOI file from under the asset root, or gives the texture that the same path gave
 * before. On failure it returns the shared checkerboard, so that the gap is seen. */
neo_texture neo_texture_load(const char *path);
/** Makes a texture from an image file in memory, which is not kept. It is not cached. On failure it returns the
 * checkerboard. */
neo_texture neo_texture_decode(const void *data, size_t size);
/** Makes a texture from a copy of `width * height` pixels, row by row. Null on failure. */
neo_texture neo_texture_create(int width, int height, const neo_color *pixels);
/** Makes a render target: a texture that cameras draw into, through their `target`. It starts transparent, and is drawn
 * and read like any other, but is left out of its own picture. It is cleared in each frame that a camera draws into it,
 * and otherwise keeps its pixels. Null on failure. */
neo_texture neo_texture_create_target(int width, int height);
/** Replaces a part of a texture in place, with `width * height` pixels, row by row. It fails, and changes nothing, if
 * the part is not within the texture. In a draw hook, what has been drawn already keeps the old pixels. */
bool neo_texture_update(neo_texture texture, int x, int y, int width, int height, const neo_color *pixels);
/** Returns the shared texture of one white pixel. Tint and size it for a plain rectangle. */
neo_texture neo_texture_white(void);
/** Destroys a texture. Sprites that still hold it are skipped. The white and checkerboard textures are shared, and
 * stay. */
void neo_texture_destroy(neo_texture texture);
/** Returns whether a handle names a texture other than the checkerboard. It never warns. */
bool neo_texture_is_loaded(neo_texture texture);

/** Returns a texture's width and height, in texels. */
neo_vec2 neo_texture_size(neo_texture texture);
/** Returns the colour of one texel, or transparent for a place outside the texture. A target gives what was
 * last drawn into it, which depends on the renderer and the frame rate, so a game that plays by that will not replay.
 */
neo_color neo_texture_pixel(neo_texture texture, int x, int y);
/** Sets a texture's filter, for everything that draws it with NEO_FILTER_DEFAULT. Default: linear, or nearest if the
 * game's desc sets `pixel_art`. */
void neo_texture_set_filter(neo_texture texture, neo_filter filter);
/** Returns a texture's filter, which is nearest or linear. A stale handle gives NEO_FILTER_DEFAULT. */
neo_filter neo_texture_filter(neo_texture texture);

/** Sets whether a texture repeats, so that a source rectangle, or a mesh's UVs, may reach outside it. Such a texture is
 * not in the atlas, and so has draw calls of its own. Default: false. */
void neo_texture_set_repeat(neo_texture texture, bool repeats);
/** Returns whether a texture repeats. */
bool neo_texture_is_repeating(neo_texture texture);
/** Sets whether a texture has mipmaps, which keep it from shimmering when it is drawn at under half its size. Such a
 * texture is not in the atlas, and so has draw calls of its own. Default: false. */
void neo_texture_set_mipmaps(neo_texture texture, bool has_mipmaps);
/** Returns whether a texture has mipmaps. */
bool neo_texture_has_mipmaps(neo_texture texture);
/** Sets the normal map by which lights shade a texture, on OpenGL. It must be as large as the texture, with red to the
 * right and green up. Default: null, for none. */
bool neo_texture_set_normal_map(neo_texture texture, neo_texture normal_map);
/** Returns a texture's normal map, or null. */
neo_texture neo_texture_normal_map(neo_texture texture);

/** Returns a white copy of a texture with the same alpha, for outlines and shadows. It is made once, and is destroyed
 * with the texture. It follows neo_texture_update; a render target's is brought up to date by each call. Null on
 * failure. */
neo_texture neo_texture_silhouette(neo_texture texture);

NEO_END_C_

#endif
