#ifndef NEO_ASSETS_IMAGE_TEXTURE_H
#define NEO_ASSETS_IMAGE_TEXTURE_H

#include "assets/asset_cache.h"
#include "assets/assets.h"
#include "assets/atlas/region_cache.h"

#include <neo/texture.h>

typedef struct neo__texture {
    neo__asset asset; /* its variant is a neo__orienting */
    neo__aabb bounds; /* its size, as the source rectangle of the whole */
    bool smooth;
    bool is_white, is_shared;
    neo__atlas_region whole[NEO__VARIANTS];
    neo__hashmap cells;
    neo__image image;
    neo_texture handle, silhouette;
    bool has_orientation; /* its file has an EXIF orientation other than upright */
} neo__texture;

static inline neo__texture *neo__find_texture(neo_texture texture) { return NEO__FIND(neo__assets.textures, texture); }

/* Whether to apply an image's EXIF orientation. An image without one gives the same texture either way. */
typedef enum neo__orienting { NEO__ORIENTED, NEO__AS_STORED } neo__orienting;

/* Loads a texture, or finds it in the cache. NULL after reporting the failure. */
neo__texture *neo__texture_load(const char *caller, const char *path, neo__orienting orienting);
/* Its pixels are not set. NULL without memory. */
neo__texture *neo__texture_create_blank(int width, int height);

/* False without memory. */
bool neo__textures_start(bool pixel_art);
/* Takes every texture out of the atlas, or only the cells that have not been drawn lately. */
void neo__textures_evict(bool everything);
void neo__textures_shutdown(void);

#endif
