/* The assets bus. It has no phase in the tick: it starts the file layer and the built-in assets, keeps the atlas tidy
 * between draws, and frees everything at shutdown. */
#include "assets/assets.h"

#include "assets/animation.h"
#include "assets/atlas/region_cache.h"
#include "assets/font/font.h"
#include "assets/image/texture.h"
#include "assets/language/catalog.h"

neo__assets_state neo__assets = {.textures = NEO__TABLE(NEO__ASSET, neo__texture, "texture"),
                                 .fonts = NEO__TABLE(NEO__ASSET, neo__font, "font"),
                                 .catalogs = NEO__TABLE(NEO__ASSET, neo__catalog, "language"),
                                 .animations = NEO__TABLE(NEO__ASSET, neo__animation, "animation"),
                                 .files = NEO__TABLE(NEO__ASSET, neo__bytes_asset, "file")};

static bool start(const neo_game_desc *desc) {
    return neo__vfs_start(desc->asset_root) && neo__atlas_start() && neo__textures_start(desc->pixel_art) &&
           neo__fonts_start();
}

void neo__assets_tidy(void) {
    if (neo__cached_regions_sweep_is_due()) {
        neo__textures_evict(false);
        neo__fonts_evict(false);
    }
    neo__targets_back_up();
}

void neo__assets_reset_device(void) {
    neo__textures_evict(true);
    neo__fonts_evict(true);
    neo__atlas_clear();
}

static void validate(void) {
    neo__asset_cache_validate();
    neo__atlas_validate();
    neo__animations_validate();
}

static void shut_down(void) {
    neo__animations_shutdown();
    neo__fonts_shutdown();
    neo__textures_shutdown();
    neo__atlas_shutdown();
    neo__asset_cache_shutdown();
    neo__vfs_shutdown();
    neo__images_shutdown();
}

const neo__bus neo__assets_bus = {.name = "assets",
                                  .state = &neo__assets,
                                  .start = start,
                                  .shutdown = shut_down,
                                  .validate = NEO__HAS_ASSERTIONS ? validate : NULL};
