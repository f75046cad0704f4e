/* Textures: loading, making and destroying them, the two built-in ones, and silhouettes. */
#include "assets/image/texture.h"

#include "assets/atlas/region_cache.h"
#include "assets/image/texture_regions.h"
#include "base/resources.h"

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

/* Only a map loads one as a texture, and that is kept apart from what neo_texture_load would give, as a turned photo
 * is. */
static bool decode_aseprite(const char *caller, const char *name, neo__bytes file, neo__texture *texture) {
    if (texture->asset.variant != NEO__AS_STORED || !neo__assets.decode_aseprite)
        return neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is an Aseprite file; load it with neo_sheet_load", name);
    texture->has_orientation = true;
    return neo__assets.decode_aseprite(caller, name, file, &texture->image) &&
           (set_up(texture) || neo__fail_memory(caller));
}

static bool load(const char *caller, void *record) {
    neo__texture *texture = record;
    neo__bytes file;
    if (!neo__asset_read_file(caller, &texture->asset, NEO__LARGEST_IMAGE_FILE, &file))
        return false;
    const char *name = neo__asset_file_name(&texture->asset);
    bool is_decoded = neo__is_aseprite(file.data, file.size) ? decode_aseprite(caller, name, file, texture)
                                                             : decode(caller, name, file.data, file.size, texture);
    neo__bytes_free(&file);
    return is_decoded;
}

static void retire(void *record) {
    neo__texture *texture = record;
    neo__texture *silhouette = neo__find_texture(texture->silhouette);
    if (silhouette)
        neo__asset_destroy(&silhouette->asset);
    if (neo__resource_is_pinned(&neo__assets.textures, texture->asset.index))
        neo__texture_read_back(texture);
    neo__texture_evict(texture);
    neo__assets.texture_revision++;
}

static void unload(void *record) { neo__image_free(&((neo__texture *)record)->image); }

static void trace_silhouette(neo__texture *silhouette, const neo__texture *source, neo__pixel_rect part);

static bool replace(const char *caller, void *record, void *fresh_record) {
    neo__texture *texture = record;
    neo__texture *fresh = fresh_record;
    neo__texture *silhouette = neo__find_texture(texture->silhouette);
    neo__pixel_rect whole = {0, 0, fresh->image.width, fresh->image.height};
    if (silhouette && silhouette->image.pixels) {
        neo__image traced;
        if (!neo__image_allocate(&traced, whole.w, whole.h))
            return neo__fail_memory(caller);
        neo__texture_evict(silhouette);
        neo__image_free(&silhouette->image);
        silhouette->image = traced;
        silhouette->bounds = fresh->bounds;
        trace_silhouette(silhouette, fresh, whole);
    }
    NEO__SWAP(neo__image, texture->image, fresh->image);
    texture->bounds = fresh->bounds;
    texture->has_orientation = fresh->has_orientation;
    texture->smooth = texture->is_missing ? fresh->smooth : texture->smooth;
    texture->is_missing = false;
    neo__texture_evict(texture);
    neo__assets.font_revision++; /* so that the UI measures its images again */
    return true;
}

static const neo__asset_type texture_type = {NEO__ASSET_TEXTURE, &neo__assets.textures, load, unload, retire, replace};

neo__texture *neo__texture_create_blank(int width, int height) {
    neo__texture *texture = neo__asset_create(&texture_type);
    if (!texture || (neo__image_allocate(&texture->image, width, height) && set_up(texture)))
        return texture;
    neo__asset_destroy(&texture->asset);
    return NULL;
}

bool neo__textures_start(bool pixel_art) {
    neo__assets.smooth_by_default = !pixel_art;
    neo__assets.has_normal_maps = false;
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
    checkerboard->is_missing = true;
    checkerboard->smooth = false;
    neo__texture_refresh(white);
    neo__assets.white = white->handle;
    neo__assets.checkerboard = checkerboard->handle;
    return true;
}

void neo__textures_evict(bool everything) {
    NEO__EACH_SLOT (index, neo__assets.textures) {
        neo__texture *texture = neo__table_at(&neo__assets.textures, index);
        if (everything) {
            neo__texture_read_back(texture);
            neo__texture_evict(texture);
        } else {
            neo__cached_regions_sweep(&texture->derived);
        }
    }
}

/* Reading stalls a GPU, so a target that is only drawn every few frames is left alone. */
void neo__targets_back_up(void) {
    enum { IDLE_DRAWS = 30 };
    if (neo__assets.targets_behind == 0)
        return;
    neo__assets.targets_behind = 0;
    NEO__EACH_SLOT (index, neo__assets.textures) {
        neo__texture *texture = neo__table_at(&neo__assets.textures, index);
        if (texture->is_behind && ++texture->idle_draws > IDLE_DRAWS)
            neo__texture_read_back(texture);
        neo__assets.targets_behind += texture->is_behind;
    }
}

void neo__textures_shutdown(void) { neo__asset_destroy_all(&texture_type); }

/* Makes a checkerboard that stands for a file which has failed to load. It has a handle of its own, and is in the
 * cache, so that mending the file mends it. NULL without memory. */
static neo__texture *create_placeholder(const char *caller, const neo__vfs_path *path) {
    neo__texture *texture = (neo__texture *)neo__asset_create_for(caller, &texture_type, path, NEO__ORIENTED);
    if (!texture)
        return NULL;
    if (!neo__image_allocate(&texture->image, CHECKERBOARD_SIDE, CHECKERBOARD_SIDE) || !set_up(texture) ||
        !neo__vfs_note_source(&texture->asset.sources, path) || !neo__asset_cache(&texture->asset)) {
        neo__asset_destroy(&texture->asset);
        neo__fail_memory(caller);
        return NULL;
    }
    memcpy(texture->image.pixels, neo__find_texture(neo__assets.checkerboard)->image.pixels,
           sizeof(neo_color) * CHECKERBOARD_SIDE * CHECKERBOARD_SIDE);
    texture->is_missing = true;
    texture->smooth = false;
    return texture;
}

/* Loads a texture, or finds it in the cache. After a failure it gives NULL, or with `or_placeholder` that. */
static neo__texture *find_or_load(const char *caller, const char *path, neo__orienting orienting, bool or_placeholder) {
    neo__vfs_path resolved;
    if (!neo__vfs_resolve(caller, path, &resolved))
        return NULL;
    /* An image with no orientation is cached as NEO__ORIENTED, and serves for both. */
    neo__texture *texture = neo__asset_find(&texture_type, &resolved, NEO__ORIENTED);
    if (texture && texture->is_missing && !neo__asset_reload(caller, &texture->asset))
        texture = or_placeholder ? texture : NULL;
    else if (!texture || texture->has_orientation)
        texture = neo__asset_load_resolved(caller, &texture_type, &resolved, (uint16_t)orienting);
    if (!texture && or_placeholder && neo_error_last() != NEO_ERROR_MEMORY)
        texture = create_placeholder(caller, &resolved);
    neo__vfs_path_release(&resolved);
    return texture;
}

neo__texture *neo__texture_load(const char *caller, const char *path, neo__orienting orienting) {
    return find_or_load(caller, path, orienting, false);
}

neo_texture neo_texture_load(const char *path) {
    if (!neo__require_game(__func__))
        return NEO_NULL(neo_texture);
    const neo__texture *texture = find_or_load(__func__, path, NEO__ORIENTED, true);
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

/* Makes a texture of a size that the game has given, whose pixels are not set. NULL after reporting the failure. */
static neo__texture *create(const char *caller, int width, int height) {
    if (!neo__require_image_size(caller, "the texture", width, height))
        return NULL;
    if (width < 1 || height < 1) {
        neo__fail(caller, NEO_ERROR_ARGUMENT, "a texture cannot be %d x %d", width, height);
        return NULL;
    }
    neo__texture *texture = neo__texture_create_blank(width, height);
    if (!texture)
        neo__fail_memory(caller);
    return texture;
}

neo_texture neo_texture_create(int width, int height, const neo_color *pixels) {
    const neo__texture *texture = neo__require_game(__func__) && neo__require_pointer(__func__, pixels, "pixels")
                                      ? create(__func__, width, height)
                                      : NULL;
    if (!texture)
        return NEO_NULL(neo_texture);
    memcpy(texture->image.pixels, pixels, (size_t)width * (size_t)height * sizeof *pixels);
    return texture->handle;
}

neo_texture neo_texture_create_target(int width, int height) {
    neo__texture *texture = neo__require_game(__func__) ? create(__func__, width, height) : NULL;
    if (!texture)
        return NEO_NULL(neo_texture);
    memset(texture->image.pixels, 0, (size_t)width * (size_t)height * sizeof(neo_color));
    texture->is_target = true;
    return texture->handle;
}

neo_texture neo_texture_white(void) { return neo__require_game(__func__) ? neo__assets.white : NEO_NULL(neo_texture); }

void neo_texture_destroy(neo_texture texture) {
    neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    if (!record || record->is_builtin || record->is_missing || !neo__require_not_logging(__func__))
        return;
    neo__texture *source = neo__find_texture(record->source);
    neo__asset_destroy(&record->asset);
    if (source)
        reserve_silhouette(source);
}

bool neo_texture_is_loaded(neo_texture texture) {
    const neo__texture *record = neo__find_texture(texture);
    return record && !record->is_missing;
}

neo_vec2 neo_texture_size(neo_texture texture) {
    const neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    return record ? neo_v2(record->bounds.right, record->bounds.bottom) : neo_v2(0, 0);
}

neo_color neo_texture_pixel(neo_texture texture, int x, int y) {
    neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    if (!record || x < 0 || y < 0 || x >= record->image.width || y >= record->image.height)
        return NEO_TRANSPARENT;
    neo__texture_read_back(record);
    return neo__image_row(&record->image, y)[x];
}

void neo_texture_set_filter(neo_texture texture, neo_filter filter) {
    neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    if (!record)
        return;
    if ((unsigned)filter > NEO_FILTER_EXACT)
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_filter", (int)filter);
    else
        record->smooth = filter == NEO_FILTER_DEFAULT ? neo__assets.smooth_by_default : filter == NEO_FILTER_LINEAR;
    neo__texture_refresh(record);
}

neo_filter neo_texture_filter(neo_texture texture) {
    const neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    return !record ? NEO_FILTER_DEFAULT : record->smooth ? NEO_FILTER_LINEAR : NEO_FILTER_NEAREST;
}

/* Checks a texture that is to be changed. The built-in ones are shared, and a silhouette follows its texture. */
static neo__texture *require_changeable(const char *caller, neo_texture texture) {
    neo__texture *record = NEO__REQUIRE(neo__assets.textures, caller, texture);
    if (!record || !neo__require_not_logging(caller))
        return NULL;
    if (!record->is_builtin && !record->is_missing && neo_texture_is_null(record->source))
        return record;
    neo__fail(caller, NEO_ERROR_ARGUMENT, "%s cannot be changed",
              record->is_white     ? "the shared white texture"
              : record->is_missing ? "the checkerboard, which stands for a texture that failed to load,"
                                   : "a silhouette");
    return NULL;
}

void neo_texture_set_repeat(neo_texture texture, bool repeats) {
    neo__texture *record = require_changeable(__func__, texture);
    if (record) {
        record->repeats = repeats;
        neo__texture_refresh(record);
    }
}

bool neo_texture_is_repeating(neo_texture texture) {
    const neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    return record && record->repeats;
}

void neo_texture_set_mipmaps(neo_texture texture, bool has_mipmaps) {
    neo__texture *record = require_changeable(__func__, texture);
    if (record) {
        record->has_mipmaps = has_mipmaps;
        neo__texture_refresh(record);
    }
}

bool neo_texture_has_mipmaps(neo_texture texture) {
    const neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    return record && record->has_mipmaps;
}

bool neo_texture_set_normal_map(neo_texture texture, neo_texture normal_map) {
    neo__texture *record = require_changeable(__func__, texture);
    if (!record)
        return false;
    if (!neo_texture_is_null(normal_map)) {
        const neo__texture *normals = NEO__REQUIRE(neo__assets.textures, __func__, normal_map);
        if (!normals)
            return false;
        if (normals->is_missing)
            return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the normal map failed to load");
        if (normals->image.width != record->image.width || normals->image.height != record->image.height)
            return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the normal map is %d x %d, and the texture %d x %d",
                             normals->image.width, normals->image.height, record->image.width, record->image.height);
    }
    record->normal_map = normal_map;
    neo__assets.has_normal_maps |= !neo_texture_is_null(normal_map);
    neo__texture_refresh(record);
    return true;
}

neo_texture neo_texture_normal_map(neo_texture texture) {
    const neo__texture *record = NEO__REQUIRE(neo__assets.textures, __func__, texture);
    return record ? record->normal_map : NEO_NULL(neo_texture);
}

/* Copies a part of a texture's alpha to its silhouette. */
static void trace_silhouette(neo__texture *silhouette, const neo__texture *source, neo__pixel_rect part) {
    for (int y = part.y; y < part.y + part.h; y++)
        for (int x = part.x; x < part.x + part.w; x++)
            neo__image_row(&silhouette->image, y)[x] = neo_rgba(255, 255, 255, neo__image_row(&source->image, y)[x].a);
    neo__texture_upload(silhouette, part);
}

bool neo_texture_update(neo_texture texture, int x, int y, int width, int height, const neo_color *pixels) {
    neo__texture *record = require_changeable(__func__, texture);
    if (!record || !neo__require_pointer(__func__, pixels, "pixels"))
        return false;
    const neo__image *image = &record->image;
    if (x < 0 || y < 0 || width < 0 || height < 0 || width > image->width - x || height > image->height - y)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d x %d at (%d, %d) is not within the texture of %d x %d",
                         width, height, x, y, image->width, image->height);
    if (width == 0 || height == 0)
        return true;
    for (int row = 0; row < height; row++)
        memcpy(neo__image_row(image, y + row) + x, pixels + (size_t)row * (size_t)width,
               (size_t)width * sizeof *pixels);
    neo__texture_upload(record, (neo__pixel_rect){x, y, width, height});
    neo__texture *silhouette = neo__find_texture(record->silhouette);
    if (silhouette && silhouette->image.pixels)
        trace_silhouette(silhouette, record, (neo__pixel_rect){x, y, width, height});
    return true;
}

/* Fills in a reserved silhouette, or brings a target's up to date. False without memory. */
static bool fill_silhouette(neo__texture *silhouette, neo__texture *source) {
    if (silhouette->image.pixels && (!source->has_old_silhouette || neo__status.logging))
        return true;
    if (!silhouette->image.pixels &&
        !neo__image_allocate(&silhouette->image, source->image.width, source->image.height))
        return false;
    silhouette->bounds = source->bounds;
    source->has_old_silhouette = false;
    neo__texture_read_back(source);
    trace_silhouette(silhouette, source, (neo__pixel_rect){0, 0, source->image.width, source->image.height});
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
    if (!silhouette || !fill_silhouette(silhouette, source)) {
        neo__fail_memory(__func__);
        return NEO_NULL(neo_texture);
    }
    silhouette->smooth = source->smooth;
    silhouette->repeats = source->repeats;
    silhouette->has_mipmaps = source->has_mipmaps;
    neo__texture_refresh(silhouette);
    return silhouette->handle;
}
