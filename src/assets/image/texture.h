/* Textures. A texture keeps its pixels in memory, and is copied into the atlas when it is first drawn. That is why it
 * can be read back, and outlasts a device reset. */
#ifndef NEO_ASSETS_IMAGE_TEXTURE_H
#define NEO_ASSETS_IMAGE_TEXTURE_H

#include "assets/asset_cache.h"
#include "assets/assets.h"
#include "assets/atlas_region.h"
#include "assets/image/image.h"
#include "base/math/aabb.h"

#include <neo/texture.h>

typedef struct neo__texture {
    neo__asset asset; /* its variant is a neo__orienting */
    neo__aabb bounds; /* its size in texels, as the source rectangle of the whole */
    /* Its copies on the renderer; see texture_regions.h. The first has the flags of its default filter. */
    neo__atlas_region whole;
    bool is_quick; /* `whole` is all that a sprite needs to draw it */
    bool smooth;   /* its filter is linear */
    bool repeats, has_mipmaps;
    bool is_white, is_builtin, is_target;
    bool is_missing;         /* its file failed to load, so it is a checkerboard until that is mended */
    bool has_orientation;    /* its file has an EXIF orientation other than upright */
    bool is_behind;          /* a target has been drawn into since its image was read back */
    bool has_old_silhouette; /* or since its silhouette was made */
    uint32_t idle_draws;     /* since a camera last drew into it */
    neo__atlas_region alone, as_data;
    neo__hashmap derived; /* cached regions: palette swaps, and trimmed frames made whole */
    neo_texture normal_map;
    neo__image image;
    neo_texture handle;
    neo_texture silhouette;  /* whose image is empty until it is asked for */
    neo_texture source;      /* for a silhouette, the texture that it is of */
    const neo__asset *owner; /* the map or the sheet that made it, or NULL */
    uint32_t part;           /* which of those it is */
} neo__texture;

static inline neo__texture *neo__find_texture(neo_texture texture) { return NEO__FIND(neo__assets.textures, texture); }

/* Whether to apply an image's EXIF orientation. An image without one gives the same texture either way. */
typedef enum neo__orienting { NEO__ORIENTED, NEO__AS_STORED } neo__orienting;

/* Loads a texture, or finds it in the cache. NULL after reporting the failure. */
neo__texture *neo__texture_load(const char *caller, const char *path, neo__orienting orienting);
/* Makes a texture whose pixels are not set. NULL without memory. */
neo__texture *neo__texture_create_blank(int width, int height);

/* Makes the white and the checkerboard textures. False without memory. */
bool neo__textures_start(bool pixel_art);
/* Takes every texture out of the atlas, or only the derived copies that have not been drawn lately. */
void neo__textures_evict(bool everything);
/* Reads back the targets that cameras have stopped drawing into, so that their pictures outlast a device reset. */
void neo__targets_back_up(void);
void neo__textures_shutdown(void);

#endif
