#include "assets/image/texture.h"

#include "platform/fs/file.h"
#include "platform/fs/vfs.h"

#include <string.h>

enum { CHECKERBOARD_SIDE = 32, CHECKER_SIDE = 8 };

static neo__hashmap textures_by_path;
static neo_texture white, checkerboard;
static bool smooth_by_default;

/* Takes over the image, also when it fails. */
static neo__texture *adopt(neo__image image) {
    uint32_t index = neo__table_add(&neo__assets.textures);
    if (!index) {
        neo__image_free(&image);
        return NULL;
    }
    neo__texture *texture = neo__table_at(&neo__assets.textures, index);
    texture->handle = NEO__HANDLE(neo_texture, neo__assets.textures, index);
    texture->image = image;
    texture->bounds = (neo__aabb){0, 0, (float)image.width, (float)image.height};
    texture->smooth = smooth_by_default;
    return texture;
}

neo__texture *neo__texture_create_blank(int width, int height) {
    neo__image image;
    return neo__image_allocate(&image, width, height) ? adopt(image) : NULL;
}

static uint64_t cache_key(const neo__name *path, bool is_unoriented) { return path->id << 1 | is_unoriented; }

static void evict(neo__texture *texture) {
    for (int variant = 0; variant < NEO__VARIANTS; variant++)
        neo__atlas_release(&texture->whole[variant]);
    neo__cached_regions_clear(&texture->cells);
}

static void destroy(neo__texture *texture) {
    while (texture) {
        neo_texture silhouette = texture->silhouette;
        evict(texture);
        if (texture->path)
            neo__hashmap_remove(&textures_by_path, cache_key(texture->path, texture->is_unoriented));
        neo__name_release(texture->path);
        neo__image_free(&texture->image);
        neo__table_remove(&neo__assets.textures, texture->handle.index);
        neo__assets.texture_revision++;
        texture = neo__find_texture(silhouette);
    }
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

void neo__textures_shutdown(void) {
    NEO__EACH_SLOT (index, neo__assets.textures) {
        destroy(neo__table_at(&neo__assets.textures, index));
    }
    neo__table_clear(&neo__assets.textures);
    neo__hashmap_clear(&textures_by_path, NULL);
}

static neo__texture *decode(const char *caller, const char *name, const void *data, size_t size,
                            neo__orienting orienting) {
    neo__image image;
    int orientation = NEO__UPRIGHT;
    if (!neo__image_decode_stored(caller, name, data, size, &image, &orientation) ||
        (orienting == NEO__ORIENTED && !neo__image_orient(caller, name, &image, orientation)))
        return NULL;
    neo__texture *texture = adopt(image);
    if (!texture) {
        neo__fail_memory(caller);
        return NULL;
    }
    texture->has_orientation = orientation != NEO__UPRIGHT;
    texture->is_unoriented = texture->has_orientation && orienting == NEO__AS_STORED;
    return texture;
}

static neo__texture *load_into_cache(const char *caller, neo__name *path, neo__orienting orienting) {
    neo__bytes file;
    if (!neo__file_read(caller, path->text, NEO__LARGEST_IMAGE_FILE, &file))
        return NULL;
    neo__texture *texture = decode(caller, path->text, file.data, file.size, orienting);
    neo__bytes_free(&file);
    if (!texture)
        return NULL;
    if (!neo__hashmap_put(NEO__ASSET, &textures_by_path, cache_key(path, texture->is_unoriented), texture)) {
        destroy(texture);
        neo__fail_memory(caller);
        return NULL;
    }
    texture->path = neo__name_retain(path);
    return texture;
}

static neo__texture *find_in_cache(const neo__name *path, neo__orienting orienting) {
    neo__texture *upright = neo__hashmap_get(&textures_by_path, cache_key(path, false));
    bool will_do = orienting == NEO__ORIENTED || (upright && !upright->has_orientation);
    return will_do ? upright : neo__hashmap_get(&textures_by_path, cache_key(path, true));
}

neo__texture *neo__texture_load(const char *caller, const char *path, neo__orienting orienting) {
    neo__name *full_path = neo__asset_path(caller, path);
    neo__texture *texture = full_path ? find_in_cache(full_path, orienting) : NULL;
    if (full_path && !texture)
        texture = load_into_cache(caller, full_path, orienting);
    neo__name_release(full_path);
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
    const neo__texture *texture = neo__require_pointer(__func__, data, "data")
                                      ? decode(__func__, "the image in memory", data, size, NEO__ORIENTED)
                                      : NULL;
    return texture ? texture->handle : checkerboard;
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
        destroy(record);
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
