/* Images. A file's header is checked first (image_header.h), then SDL2_image decodes it, and its pixels are copied into
 * the library's memory as RGBA, with corrections for what SDL2_image gets wrong. */
#include "assets/image/image.h"

#include "assets/image/image_header.h"
#include "base/error.h"
#include "base/memory/memory.h"
#include "gfx/gfx.h"
#include "platform/fs/os.h"
#include "platform/fs/vfs.h"
#include "platform/sdl.h"

#include <SDL_image.h>

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static size_t bytes_of(const neo__image *image) {
    return (size_t)image->width * (size_t)image->height * sizeof(neo_color);
}

bool neo__image_allocate(neo__image *image, int width, int height) {
    *image = (neo__image){.width = width, .height = height};
    image->pixels = neo__alloc(NEO__ASSET, bytes_of(image));
    return image->pixels != NULL;
}

void neo__image_free(neo__image *image) {
    neo__free(image->pixels);
    *image = (neo__image){0};
}

bool neo__require_image_size(const char *caller, const char *name, int64_t width, int64_t height) {
    int64_t side = width > height ? width : height;
    if (side > NEO__LARGEST_IMAGE_SIDE)
        return neo__fail(caller, NEO_ERROR_LIMIT, "\"%s\" is %" PRId64 " x %" PRId64 "; the limit is %d pixels a side",
                         name, width, height, NEO__LARGEST_IMAGE_SIDE);
    if (side > neo__gfx.largest_texture)
        return neo__fail(caller, NEO_ERROR_LIMIT,
                         "\"%s\" is %" PRId64 " x %" PRId64 ", too large for this GPU, which takes %d pixels a side",
                         name, width, height, neo__gfx.largest_texture);
    return true;
}

/* Copies pixels that are pairs of gray and alpha. SDL_image labels a gray PNG with a transparent shade as RGB565, but
 * those are its bytes. */
static void copy_gray_and_alpha(const SDL_Surface *surface, neo__image *image) {
    for (int y = 0; y < image->height; y++) {
        const uint8_t *pair = (const uint8_t *)surface->pixels + (size_t)y * (size_t)surface->pitch;
        for (int x = 0; x < image->width; x++, pair += 2)
            neo__image_row(image, y)[x] = neo_rgba(pair[0], pair[0], pair[0], pair[1]);
    }
}

static bool copy_pixels(SDL_Surface *surface, const neo__image_header *header, neo__image *image) {
    if (header->is_gray_png && surface->format->format == SDL_PIXELFORMAT_RGB565) {
        copy_gray_and_alpha(surface, image);
        return true;
    }
    /* SDL_image keeps the high byte of each 16-bit sample, but takes the low bytes of the transparent colour. */
    const uint8_t *key = header->color_key_16;
    if (header->has_color_key_16 && SDL_HasColorKey(surface))
        SDL_SetColorKey(surface, SDL_TRUE, SDL_MapRGB(surface->format, key[0], key[1], key[2]));
    SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
    if (!converted)
        return false;
    for (int y = 0; y < image->height; y++)
        memcpy(neo__image_row(image, y), (const char *)converted->pixels + (size_t)y * (size_t)converted->pitch,
               (size_t)image->width * sizeof(neo_color));
    SDL_FreeSurface(converted);
    return true;
}

static bool require_valid_header(const char *caller, const char *name, const neo__image_header *header) {
    if (!header->format)
        return neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is not a PNG, JPEG, BMP or QOI image", name);
    if (header->is_cmyk) /* SDL_image would hand over the four inks as if they were colours */
        return neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is a CMYK JPEG; save it as RGB", name);
    if (!neo__require_image_size(caller, name, header->width, header->height))
        return false;
    return !header->damage ||
           neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is a damaged %s: %s", name, header->format, header->damage);
}

static bool fail_for_pixels(const char *caller, const char *name) {
    return neo__fail(caller, NEO_ERROR_MEMORY, "out of memory for the pixels of \"%s\"", name);
}

bool neo__image_decode_stored(const char *caller, const char *name, const void *data, size_t size, neo__image *out,
                              int *orientation) {
    if (size > NEO__LARGEST_IMAGE_FILE)
        return neo__fail(caller, NEO_ERROR_LIMIT, "\"%s\" has %zu bytes; the limit is 1 GiB", name, size);
    neo__image_header header = neo__image_inspect(data, size);
    if (!require_valid_header(caller, name, &header))
        return false;
    *orientation = header.orientation ? header.orientation : NEO__UPRIGHT;
    SDL_Surface *surface = IMG_LoadTyped_RW(SDL_RWFromConstMem(data, (int)size), SDL_TRUE, header.format);
    if (!surface)
        return neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is a damaged %s: %s", name, header.format, IMG_GetError());
    bool done = neo__require_image_size(caller, name, surface->w, surface->h);
    if (done && !(neo__image_allocate(out, surface->w, surface->h) && copy_pixels(surface, &header, out))) {
        neo__image_free(out);
        done = fail_for_pixels(caller, name);
    }
    SDL_FreeSurface(surface);
    return done;
}

bool neo__image_orient(const char *caller, const char *name, neo__image *image, int orientation) {
    if (orientation == NEO__UPRIGHT)
        return true;
    /* Each orientation is some of these three, with the mirrors along the stored image's axes. */
    bool transposes = orientation >= 5;
    bool mirrors_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    bool mirrors_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    neo__image stored = *image;
    bool has_room = neo__image_allocate(image, transposes ? stored.height : stored.width,
                                        transposes ? stored.width : stored.height);
    for (int y = 0; has_room && y < stored.height; y++) {
        const neo_color *row = neo__image_row(&stored, mirrors_y ? stored.height - 1 - y : y);
        for (int x = 0; x < stored.width; x++)
            neo__image_row(image, transposes ? x : y)[transposes ? y : x] = row[mirrors_x ? stored.width - 1 - x : x];
    }
    neo__image_free(&stored);
    return has_room || fail_for_pixels(caller, name);
}

bool neo__image_load(const char *caller, const char *path, neo__image *out) {
    neo__vfs_path resolved;
    neo__bytes file = {0};
    int orientation = NEO__UPRIGHT;
    bool is_loaded = neo__vfs_resolve(caller, path, &resolved) &&
                     neo__vfs_read(caller, &resolved, (neo__size_limits){1, NEO__LARGEST_IMAGE_FILE}, &file) &&
                     neo__image_decode_stored(caller, resolved.full->text, file.data, file.size, out, &orientation) &&
                     neo__image_orient(caller, resolved.full->text, out, orientation);
    neo__bytes_free(&file);
    neo__vfs_path_release(&resolved);
    return is_loaded;
}

static size_t write_to_file(SDL_RWops *stream, const void *data, size_t size, size_t count) {
    return fwrite(data, size, count, stream->hidden.unknown.data1);
}

bool neo__image_save_png(const char *caller, const char *path, const neo__image *image) {
    /* The stream is our own, because SDL_image does not look at whether its writes succeed. */
    FILE *file = neo__os_open(path, "wb");
    if (!file)
        return neo__fail(caller, NEO_ERROR_IO, "cannot write \"%s\": %s", path, strerror(errno));
    SDL_RWops stream = {.write = write_to_file, .hidden.unknown.data1 = file};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * (int)sizeof(neo_color), SDL_PIXELFORMAT_RGBA32);
    bool encoded = surface && IMG_SavePNG_RW(surface, &stream, SDL_FALSE) == 0;
    SDL_FreeSurface(surface);
    bool written = !ferror(file);
    written = fclose(file) == 0 && written;
    return (encoded && written) ||
           neo__fail(caller, NEO_ERROR_IO, "cannot write \"%s\": %s", path, written ? IMG_GetError() : strerror(errno));
}

void neo__images_shutdown(void) { IMG_Quit(); }
