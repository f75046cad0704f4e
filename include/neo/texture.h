/** @file
 * Images to draw. Small ones are packed into shared pages unasked, so mixing them costs no draw calls. A texture lives
 * until it is destroyed, for all its holders, or until shutdown. The limit is 16,384 pixels a side. */
#ifndef NEO_TEXTURE_H
#define NEO_TEXTURE_H

#include <neo/color.h>
#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** How texels are sampled when a picture is scaled or turned. */
typedef enum neo_filter {
    NEO_FILTER_DEFAULT = 0, /**< for a texture, what the game's `pixel_art` says; for a sprite, its texture's */
    NEO_FILTER_NEAREST,     /**< hard texels, with edges on whole pixels */
    NEO_FILTER_LINEAR,      /**< smooth */
    /** Hard texels, each where it falls, as an editor shows a scaled picture. They shimmer as it moves. For a whole
     * texture it counts as nearest. */
    NEO_FILTER_EXACT
} neo_filter;

/** Loads a PNG, JPEG, BMP or QOI file from under the asset root, or gives the texture that the same path gave
 * before. On failure it returns the shared checkerboard, so that the gap is seen. */
neo_texture neo_texture_load(const char *path);
/** The same from a file's bytes, which are not kept. Not cached. */
neo_texture neo_texture_decode(const void *data, size_t size);
/** Copies `width * height` pixels, row by row. Null on failure. */
neo_texture neo_texture_create(int width, int height, const neo_color *pixels);
/** One white pixel: tint and size it for a plain rectangle. */
neo_texture neo_texture_white(void);
/** Sprites that still hold it are skipped. The white and checkerboard textures are shared, and stay. */
void neo_texture_destroy(neo_texture texture);
/** False for the checkerboard and for a stale handle. Never warns. */
bool neo_texture_is_loaded(neo_texture texture);

/** In texels. */
neo_vec2 neo_texture_size(neo_texture texture);
/** Transparent outside the texture. */
neo_color neo_texture_pixel(neo_texture texture, int x, int y);
/** For all that draws it with NEO_FILTER_DEFAULT. */
void neo_texture_set_filter(neo_texture texture, neo_filter filter);
/** Nearest or linear; the default only for a stale handle. */
neo_filter neo_texture_filter(neo_texture texture);

/** White, with the texture's alpha: for outlines and shadows. It is made once, and goes when the texture does. */
neo_texture neo_texture_silhouette(neo_texture texture);

NEO_END_C_

#endif
