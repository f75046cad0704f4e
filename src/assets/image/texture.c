#include "assets/image/texture.h"

#include <string.h>

enum { CHECKERBOARD_SIDE = 32, CHECKER_SIDE = 8 };

static neo_texture white, checkerboard;
static bool smooth_by_default;

static void set_up(neo__texture *texture) {
    texture->handle = NEO__ASSET_HANDLE(neo_texture, texture->asset);
    texture->bounds = (neo__aabb){0, 0, (float)texture->image.width, (float)texture->image.height};
    texture->smooth = smooth_by_default;
}

static bool decode(const char *caller, const char *name, const void *data, size_t size, neo__texture *texture) {
    int orientation = NEO__UPRIGHT;
    if (!neo__image_decode_stored(caller, name, data, size, &texture->image, &orientation))
        return false;
    texture->has_orientation = orientation != NEO__UPRIGHT;
    if (!texture->has_orientation)
        texture->asset.variant = NEO__ORIENTED;
    if (texture->asset.variant == NEO__ORIENTED && !neo__image_orient(caller, name, &texture->image, orientation))
        return false;
    set_up(texture);
    return true;
}

static bool load(const char *caller, void *record) {
    neo__texture *texture = record;
    neo__bytes file;
    if (!neo__asset_read_file(caller, &texture->asset, NEO__LARGEST_IMAGE_FILE, &file))
        return false;
    bool is_decoded = decode(caller, neo__asset_file_name(&texture->asset), file.data, file.size, texture);
    neo__bytes_free(&file);
    return is_decoded;
}

static void evict(neo__texture *texture) {
    for (int variant = 0; variant < NEO__VARIANTS; variant++)
        neo__atlas_release(&texture->whole[variant]);
    neo__cached_regions_clear(&texture->cells);
}

static void unload(void *record) {
    neo__texture *texture = record;
    neo__texture *silhouette = neo__find_texture(texture->silhouette);
    if (silhouette)
        neo__asset_destroy(&silhouette->asset);
    evict(texture);
    neo__assets.texture_revision += texture->image.pixels != NULL;
    neo__image_free(&texture->image);
}

static const neo__asset_type texture_type = {NEO__ASSET_TEXTURE, &neo__assets.textures, load, unload};

neo__texture *neo__texture_create_blank(int width, int height) {
    neo__texture *texture = neo__asset_create(&texture_type);
    if (!texture)
        return NULL;
    if (!neo__image_allocate(&texture->image, width, height)) {
        neo__asset_destroy(&texture->asset);
        return NULL;
    }
    set_up(texture);
    return texture;
}

bool neo__textures_start(bool pixel_art) {
    smooth_by_default = !pixel_art;
    neo__texture *plain = neo__texture_create_blank(1, 1);
    neo__texture *checked = neo__texture_create_blank(CHECKERBOARD_SIDE, CHECKERBOARD_SIDE);
    if (!plain || !checked)
        return false;
    plain->image.pixels[0] = NEO_WHITE;
    for (int y = 0; y < CHECKERBOARD_SIDE; y++)
        for (int x = 0; x < CHECKERBOARD_SIDE; x++)
            neo__image_row(&checked->image, y)[x] = (x / CHECKER_SIDE + y / CHECKER_SIDE) % 2 ? NEO_BLACK : NEO_MAGENTA;
    plain->is_white = plain->is_shared = checked->is_shared = true;
    checked->smooth = false;
    white = plain->handle;
    checkerboard = checked->handle;
    return true;
}

void neo__textures_evict(bool everything) {
    NEO__EACH_SLOT (index, neo__assets.textures) {
        neo__texture *texture = neo__table_at(&neo__assets.textures, index);
        if (everything)
            evict(texture);
        else
            neo__cached_regions_sweep(&texture->cells);
    }
}

void neo__textures_shutdown(void) { neo__asset_destroy_all(&texture_type); }

neo__texture *neo__texture_load(const char *caller, const char *path, neo__orienting orienting) {
    neo__vfs_path resolved;
    if (!neo__vfs_resolve(caller, path, &resolved))
        return NULL;
    /* An image with no orientation is cached as NEO__ORIENTED, and serves for both. */
    neo__texture *texture = neo__asset_find(&texture_type, &resolved, NEO__ORIENTED);
    if (!texture || texture->has_orientation)
        texture = neo__asset_load_resolved(caller, &texture_type, &resolved, (uint16_t)orienting);
    neo__vfs_path_release(&resolved);
    return texture;
}

neo_texture neo_texture_load(const char *path) {
    if (!neo__require_game(__func__))
        return NEO_NULL(neo_texture);
    const neo__texture *texture = neo__texture_load(__func__, path, NEO__ORIENTED);
    return texture ? texture->handle : checkerboard;
}

neo_texture neo_texture_decode(const void *data, size_t size) {
    if (!neo__require_game(__func__))
        return NEO_NULL(neo_texture);
    if (!neo__require_pointer(__func__, data, "data"))
        return checkerboard;
    neo__texture *texture = neo__asset_create(&texture_type);
    if (!texture)
        neo__fail_memory(__func__);
    else if (decode(__func__, "the image in memory", data, size, texture))
        return texture->handle;
    else
        neo__asset_destroy(&texture->asset);
    return checkerboard;
}

neo_texture neo_texture_create(int width, int height, const neo_color *pixels) {
    if (!neo__require_game(__func__) || !neo__require_pointer(__func__, pixels, "pixels") ||
        !neo__require_image_size(__func__, "the texture", width, height))
        return NEO_NULL(neo_texture);
    if (width < 1 || height < 1) {
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "a texture cannot be %d x %d", width, height);
        return NEO_NULL(neo_texture);
    }
    const neo__texture *texture = neo__texture_create_blank(width, height);
    if (!texture) {
        neo__fail_memory(__func__);
        return NEO_NULL(neo_texture);
    }
    memcpy(texture->image.pixels, pixels, (size_t)width * (size_t)height * sizeof *pixels);
    return texture->handle;
}

neo_texture neo_texture_white(void) { return neo__require_game(__func__) ? white : NEO_NULL(neo_texture); }

void neo_texture_destroy(neo_texture texture) {
    neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    if (record && !record->is_shared && neo__require_not_logging(__func__))
        neo__asset_destroy(&record->asset);
}

bool neo_texture_is_loaded(neo_texture texture) {
    return neo__find_texture(texture) && !neo_texture_equals(texture, checkerboard);
}

neo_vec2 neo_texture_size(neo_texture texture) {
    const neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    return record ? neo_v2(record->bounds.right, record->bounds.bottom) : neo_v2(0, 0);
}

neo_color neo_texture_pixel(neo_texture texture, int x, int y) {
    const neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    bool inside = record && x >= 0 && y >= 0 && x < record->image.width && y < record->image.height;
    return inside ? neo__image_row(&record->image, y)[x] : NEO_TRANSPARENT;
}

void neo_texture_set_filter(neo_texture texture, neo_filter filter) {
    neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    if (!record)
        return;
    if ((unsigned)filter > NEO_FILTER_EXACT)
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_filter", (int)filter);
    else
        record->smooth = filter == NEO_FILTER_DEFAULT ? smooth_by_default : filter == NEO_FILTER_LINEAR;
}

neo_filter neo_texture_filter(neo_texture texture) {
    const neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    return !record ? NEO_FILTER_DEFAULT : record->smooth ? NEO_FILTER_LINEAR : NEO_FILTER_NEAREST;
}

neo_texture neo_texture_silhouette(neo_texture texture) {
    neo__texture *source = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    if (!source || source->is_white)
        return source ? texture : NEO_NULL(neo_texture);
    neo__texture *shape = neo__find_texture(source->silhouette);
    if (!shape) {
        shape = neo__texture_create_blank(source->image.width, source->image.height);
        if (!shape) {
            neo__fail_memory(__func__);
            return NEO_NULL(neo_texture);
        }
        for (size_t i = 0; i < (size_t)source->image.width * (size_t)source->image.height; i++)
            shape->image.pixels[i] = neo_rgba(255, 255, 255, source->image.pixels[i].a);
        source->silhouette = shape->handle;
    }
    shape->smooth = source->smooth;
    return shape->handle;
}
