/* A texture's copies on the renderer, each of which is made at its first use. Only drawing includes this. */
#ifndef NEO_ASSETS_IMAGE_TEXTURE_REGIONS_H
#define NEO_ASSETS_IMAGE_TEXTURE_REGIONS_H

#include "assets/atlas/atlas.h"
#include "assets/image/texture.h"

/* Returns the region that sprites draw from: in the atlas if the texture can be. NULL after a warning. */
const neo__atlas_region *neo__texture_whole(neo__texture *texture);
/* Returns a region with a texture of its own, which can repeat and have mipmaps. NULL after a warning. */
const neo__atlas_region *neo__texture_alone(neo__texture *texture);
/* Returns the same with straight alpha, for a shader's sampler or a normal map. A target has none, and gives itself. */
const neo__atlas_region *neo__texture_as_data(neo__texture *texture);

/* Returns the flags that a texture is drawn with under a filter. */
static inline unsigned neo__filter_flags(const neo__texture *texture, neo_filter filter) {
    bool smooth = filter == NEO_FILTER_DEFAULT ? texture->smooth : filter == NEO_FILTER_LINEAR;
    bool snaps = filter != NEO_FILTER_EXACT && (!smooth || texture->is_white);
    return (smooth ? NEO__SMOOTH : 0U) | (snaps ? NEO__SNAP : 0U) | (texture->is_white ? NEO__SOLID : 0U);
}

/* Works out a texture's `is_quick` and its default flags again, after a change of its settings. */
void neo__texture_refresh(neo__texture *texture);
/* Takes all of a texture's copies off the renderer. */
void neo__texture_evict(neo__texture *texture);
/* Uploads a part of the image again, to each copy that there is. */
void neo__texture_upload(neo__texture *texture, neo__pixel_rect part);
/* Notes that a camera has drawn into a target. */
void neo__texture_note_drawn(neo__texture *texture);
/* Brings a target's image up to date with what has been drawn into it. Any other texture's always is. */
void neo__texture_read_back(neo__texture *texture);

#endif
