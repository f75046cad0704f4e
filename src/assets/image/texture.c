/* Textures: loading, making and destroying them, the two built-in ones, and silhouettes. */
#include "assets/image/texture.h"

#include "assets/atlas/region_cache.h"

#include <string.h>

enum { CHECKERBOARD_SIDE = 32, CHECKER_SIDE = 8 };

/* Gives a texture's silhouette its handle. A silhouette is usually first asked for in a draw, and if it took a handle
 * then, those of later textures would depend on what had been drawn. NULL without memory. */
static neo__texture *reserve_silhouette(neo__texture *source) {
    neo__texture *silhouette = neo__asset_create(source->asset.type);
    if (silhouette) {
        silhouette->handle = source->silhouette = NEO__ASSET_HANDLE(neo_texture, silhouette->asset);
        silhouette->source = source->handle;
    }
    return silhouette;
}

/* Completes a texture that has its image. False without memory. */
static bool set_up(neo__texture *texture) {
    texture->handle = NEO__ASSET_HANDLE(neo_texture, texture->asset);
    texture->bounds = (neo__aabb){0, 0, (float)texture->image.width, (float)texture->image.height};
    texture->smooth = neo__assets.smooth_by_default;
    return reserve_silhouette(texture) != NULL;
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
    return set_up(texture) || neo__fail_memory(caller);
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
    neo__image_free(&texture->image);
}

static const neo__asset_type texture_type = {NEO__ASSET_TEXTURE, &neo__assets.textures, load, unload};

neo__texture *neo__texture_create_blank(int width, int height) {
    neo__texture *texture = neo__asset_create(&texture_type);
    if (!texture || (neo__image_allocate(&texture->image, width, height) && set_up(texture)))
        return texture;
    neo__asset_destroy(&texture->asset);
    return NULL;
}

bool neo__textures_start(bool pixel_art) {
    neo__assets.smooth_by_default = !pixel_art;
    neo__texture *white = neo__texture_create_blank(1, 1);
    neo__texture *checkerboard = neo__texture_create_blank(CHECKERBOARD_SIDE, CHECKERBOARD_SIDE);
    if (!white || !checkerboard)
        return false;
    white->image.pixels[0] = NEO_WHITE;
    for (int y = 0; y < CHECKERBOARD_SIDE; y++)
        for (int x = 0; x < CHECKERBOARD_SIDE; x++)
            neo__image_row(&checkerboard->image, y)[x] =
                (x / CHECKER_SIDE + y / CHECKER_SIDE) % 2 ? NEO_BLACK : NEO_MAGENTA;
    white->is_white = white->is_builtin = checkerboard->is_builtin = true;
    checkerboard->smooth = false;
    neo__assets.white = white->handle;
    neo__assets.checkerboard = checkerboard->handle;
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
    return texture ? texture->handle : neo__assets.checkerboard;
}

neo_texture neo_texture_decode(const void *data, size_t size) {
    if (!neo__require_game(__func__))
        return NEO_NULL(neo_texture);
    if (!neo__require_pointer(__func__, data, "data"))
        return neo__assets.checkerboard;
    neo__texture *texture = neo__asset_create(&texture_type);
    if (!texture)
        neo__fail_memory(__func__);
    else if (decode(__func__, "the image in memory", data, size, texture))
        return texture->handle;
    else
        neo__asset_destroy(&texture->asset);
    return neo__assets.checkerboard;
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

neo_texture neo_texture_white(void) { return neo__require_game(__func__) ? neo__assets.white : NEO_NULL(neo_texture); }

void neo_texture_destroy(neo_texture texture) {
    neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    if (!record || record->is_builtin || !neo__require_not_logging(__func__))
        return;
    neo__texture *source = neo__find_texture(record->source);
    neo__asset_destroy(&record->asset);
    neo__assets.texture_revision++;
    if (source)
        reserve_silhouette(source);
}

bool neo_texture_is_loaded(neo_texture texture) {
    return neo__find_texture(texture) && !neo_texture_equals(texture, neo__assets.checkerboard);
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
        record->smooth = filter == NEO_FILTER_DEFAULT ? neo__assets.smooth_by_default : filter == NEO_FILTER_LINEAR;
}

neo_filter neo_texture_filter(neo_texture texture) {
    const neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    return !record ? NEO_FILTER_DEFAULT : record->smooth ? NEO_FILTER_LINEAR : NEO_FILTER_NEAREST;
}

/* Fills in a reserved silhouette. False without memory. */
static bool fill_silhouette(neo__texture *silhouette, const neo__texture *source) {
    if (!neo__image_allocate(&silhouette->image, source->image.width, source->image.height))
        return false;
    silhouette->bounds = source->bounds;
    for (size_t i = 0; i < (size_t)source->image.width * (size_t)source->image.height; i++)
        silhouette->image.pixels[i] = neo_rgba(255, 255, 255, source->image.pixels[i].a);
    return true;
}

neo_texture neo_texture_silhouette(neo_texture texture) {
    neo__texture *source = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    if (!source)
        return NEO_NULL(neo_texture);
    /* The white texture and a silhouette are their own. */
    if (source->is_white || !neo_texture_is_null(source->source))
        return texture;
    neo__texture *silhouette = neo__find_texture(source->silhouette);
    if (!silhouette)
        silhouette = reserve_silhouette(source);
    if (!silhouette || !(silhouette->image.pixels || fill_silhouette(silhouette, source))) {
        neo__fail_memory(__func__);
        return NEO_NULL(neo_texture);
    }
    silhouette->smooth = source->smooth;
    return silhouette->handle;
}
