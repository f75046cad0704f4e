#include "assets/assets.h"

#include "assets/animation.h"
#include "assets/atlas/repack.h"
#include "assets/font/font.h"
#include "assets/image/texture.h"
#include "platform/fs/vfs.h"

bool neo__assets_start(const char *root, bool pixel_art) {
    return neo__asset_root_start(root) && neo__textures_start(pixel_art) && neo__fonts_start();
}

void neo__assets_tidy(void) {
    if (neo__cached_regions_sweep_is_due()) {
        neo__textures_evict(false);
        neo__fonts_evict(false);
    }
    neo__repack_if_due();
}

void neo__assets_reset_device(void) {
    neo__textures_evict(true);
    neo__fonts_evict(true);
    neo__atlas_clear();
}

void neo__assets_shutdown(void) {
    neo__animations_shutdown();
    neo__fonts_shutdown();
    neo__textures_shutdown();
    neo__cached_regions_shutdown();
    neo__repack_shutdown();
    neo__atlas_clear();
    neo__asset_root_shutdown();
    neo__images_shutdown();
}
