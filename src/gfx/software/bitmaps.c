/* The software back end's textures, which are bitmaps in memory, their mipmaps, and showing one in the window. */
#include "gfx/software/software.h"

#include "platform/sdl.h"

#include <string.h>

enum { CACHE_LINE = 64, PIXELS_A_LINE = CACHE_LINE / 4, LARGEST_SIDE = 16384 };

neo__software_state neo__software;

static neo__gpu_texture *create_texture(int width, int height) {
    /* An odd number of cache lines a row keeps a column from falling into one set of the cache. */
    int pitch = ((width + NEO__ROW_SLACK + PIXELS_A_LINE - 1) / PIXELS_A_LINE | 1) * PIXELS_A_LINE;
    neo__bitmap *bitmap =
        neo__alloc(NEO__ASSET, sizeof *bitmap + CACHE_LINE + (size_t)pitch * ((size_t)height + 1) * 4);
    if (!bitmap) {
        SDL_OutOfMemory();
        return NULL;
    }
    char *after = (char *)(bitmap + 1);
    *bitmap = (neo__bitmap){.size = {width, height, NULL},
                            .pitch = pitch,
                            .pixels = (void *)(after + (CACHE_LINE - (uintptr_t)after % CACHE_LINE))};
    return &bitmap->size;
}

static void destroy_texture(neo__gpu_texture *texture) {
    for (neo__bitmap *level = (neo__bitmap *)texture, *next; level; level = next) {
        next = level->half;
        neo__free(level);
    }
}

/* A page takes no memory until it is written, and then only as many rows as its shelves have reached. */
static bool resize_atlas(int side, int pages) {
    neo__software.page_side = side;
    for (int page = pages; page < NEO__MOST_ATLAS_PAGES; page++) {
        neo__free(neo__software.pages[page]);
        neo__software.pages[page] = NULL;
    }
    return true;
}

static bool grow_page(int page, int rows) {
    neo__bitmap *old = neo__software.pages[page];
    if (old && old->size.height >= rows)
        return true;
    neo__bitmap *grown =
        (neo__bitmap *)create_texture(neo__software.page_side, SDL_min(2 * rows, neo__software.page_side));
    if (!grown)
        return false;
    if (old)
        memcpy(grown->pixels, old->pixels, (size_t)old->pitch * (size_t)old->size.height * sizeof *old->pixels);
    neo__free(old);
    neo__software.pages[page] = grown;
    return true;
}

static bool write_texels(neo__gpu_texture *texture, int page, neo__pixel_rect area, const neo_color *texels) {
    if (!texture && !grow_page(page, area.y + area.h))
        return false;
    neo__bitmap *bitmap = texture ? (neo__bitmap *)texture : neo__software.pages[page];
    neo__bitmap_touch(bitmap);
    for (int y = 0; y < area.h; y++) {
        uint32_t *row = neo__bitmap_at(&bitmap->size, area.x, area.y + y);
        for (int x = 0; x < area.w; x++)
            row[x] = neo__pixel_of(*texels++);
    }
    return true;
}

static bool read_texels(neo__gpu_texture *texture, neo__pixel_rect area, neo_color *out) {
    for (int y = 0; y < area.h; y++) {
        const uint32_t *row = neo__bitmap_at(texture, area.x, area.y + y);
        for (int x = 0; x < area.w; x++)
            *out++ =
                neo_rgba((uint8_t)(row[x] >> 16), (uint8_t)(row[x] >> 8), (uint8_t)row[x], (uint8_t)(row[x] >> 24));
    }
    return true;
}

/* ---- Frames and mipmaps ---- */

/* Shrinks a bitmap to the next level, with the linear filter. For even sides that is the mean of each 2 x 2. */
static void shrink(neo__bitmap *to, const neo__bitmap *from) {
    const neo__texels texels = {from->pixels, from->pitch, true};
    const double step_x = 65536.0 * from->size.width / to->size.width;
    const double step_y = 65536.0 * from->size.height / to->size.height;
    const neo__walk across = {(int32_t)(step_x / 2) - 32768, (int32_t)step_x, from->size.width, false};
    for (int y = 0; y < to->size.height; y++) {
        neo__walk down = {(int32_t)(step_y * (y + 0.5)) - 32768, 0, from->size.height, false};
        neo__software.kernels->sample(neo__bitmap_at(&to->size, 0, y), &texels, &across, &down, to->size.width);
    }
    neo__bitmap_touch(to);
}

neo__bitmap *neo__bitmap_half(neo__bitmap *bitmap) {
    if (!bitmap->half && (bitmap->size.width > 1 || bitmap->size.height > 1))
        bitmap->half =
            (neo__bitmap *)create_texture(SDL_max(bitmap->size.width / 2, 1), SDL_max(bitmap->size.height / 2, 1));
    if (bitmap->half && !bitmap->has_mipmap) {
        shrink(bitmap->half, bitmap);
        bitmap->has_mipmap = true;
    }
    return bitmap->half;
}

static void copy_seam(neo__bitmap *bitmap) {
    for (int y = 0; y < bitmap->size.height; y++)
        *neo__bitmap_at(&bitmap->size, bitmap->size.width, y) = *neo__bitmap_at(&bitmap->size, 0, y);
    memcpy(neo__bitmap_at(&bitmap->size, 0, bitmap->size.height), bitmap->pixels, ((size_t)bitmap->size.width + 1) * 4);
    bitmap->has_seam = true;
}

/* Finds the texels of one axis of a frame, in an image of `full` texels that has been shrunk to `size`. A mipmap level
 * keeps only those that are wholly the frame's. */
static NEO__ALWAYS_INLINE void find_texels(float start, float length, int full, int size, int *first, int *count) {
    int low = SDL_clamp((int)start, 0, full - 1);
    float end = start + length;
    int high = SDL_clamp((int)end + ((float)(int)end < end), low + 1, full);
    *first = size == full ? low : SDL_min((low * size + full - 1) / full, size - 1);
    *count = size == full ? high - low : SDL_max(high * size / full - *first, 1);
}

void neo__frame_in(neo__bitmap *bitmap, const neo__instance *instance, neo__frame_texels *out) {
    const neo__image_place *image = &instance->image;
    neo__frame_texels frame = {.width = SDL_min(image->width, bitmap->size.width),
                               .height = SDL_min(image->height, bitmap->size.height),
                               .repeats_x = image->flags & NEO__REPEAT_X,
                               .repeats_y = image->flags & NEO__REPEAT_Y};
    if (!frame.repeats_x)
        find_texels(instance->source.x, instance->source.w, image->width, frame.width, &frame.x, &frame.width);
    if (!frame.repeats_y)
        find_texels(instance->source.y, instance->source.h, image->height, frame.height, &frame.y, &frame.height);
    if ((frame.repeats_x || frame.repeats_y) && !bitmap->has_seam)
        copy_seam(bitmap);
    frame.texels = (neo__texels){neo__bitmap_at(&bitmap->size, image->x + frame.x, image->y + frame.y), bitmap->pitch,
                                 image->flags & NEO__SMOOTH};
    *out = frame;
}

/* ---- The back end ---- */

static neo__gpu_texture *window_texture(void) {
    const SDL_Surface *surface = SDL_GetWindowSurface(neo__platform.window);
    if (!surface || surface->w < NEO__ROW_SLACK ||
        (surface->format->format != SDL_PIXELFORMAT_RGB888 && surface->format->format != SDL_PIXELFORMAT_ARGB8888) ||
        !NEO__RESERVE(neo__software.last_row, surface->w + NEO__ROW_SLACK))
        return NULL;
    neo__software.window =
        (neo__bitmap){.size = {surface->w, surface->h, NULL}, .pitch = surface->pitch / 4, .pixels = surface->pixels};
    return &neo__software.window.size;
}

static void present(neo__gpu_texture *screen) {
    const neo__bitmap *bitmap = (neo__bitmap *)screen;
    SDL_Surface *surface = SDL_GetWindowSurface(neo__platform.window);
    if (surface && bitmap != &neo__software.window)
        SDL_ConvertPixels(SDL_min(screen->width, surface->w), SDL_min(screen->height, surface->h),
                          SDL_PIXELFORMAT_RGB888, bitmap->pixels, bitmap->pitch * 4, surface->format->format,
                          surface->pixels, surface->pitch);
    SDL_UpdateWindowSurface(neo__platform.window);
}

static bool start(bool vsync, int *largest_texture) {
    (void)vsync;
    neo__software.kernels = &NEO__BASE_KERNELS;
#ifdef NEO__HAS_X86_KERNELS
    if (SDL_HasAVX2())
        neo__software.kernels = &neo__avx2_kernels;
#endif
    *largest_texture = LARGEST_SIDE;
    return true;
}

static void stop(void) {
    resize_atlas(0, 0);
    NEO__ARRAY_FREE(neo__software.primitives);
    NEO__ARRAY_FREE(neo__software.bins);
    NEO__ARRAY_FREE(neo__software.last_row);
}

const neo__backend neo__software_backend = {.name = "software",
                                            .start = start,
                                            .stop = stop,
                                            .resize_atlas = resize_atlas,
                                            .create_texture = create_texture,
                                            .destroy_texture = destroy_texture,
                                            .write = write_texels,
                                            .read = read_texels,
                                            .submit = neo__software_submit,
                                            .window_texture = window_texture,
                                            .present = present};
