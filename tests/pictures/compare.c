/* Reference pictures are read and written with SDL_image, so that the comparison does not rest on libneo. */
#include "compare.h"

#include <SDL_image.h>

typedef struct file_path {
    char text[4096];
} file_path;

static file_path path_of(const char *folder, const char *name, const char *suffix) {
    file_path path;
    (void)snprintf(path.text, sizeof path.text, "%s/%s-%s%s.png", folder, name, neo_window_renderer_name(), suffix);
    return path;
}

/* Saves the latest capture. */
static void save(const char *path) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels, picture.width, picture.height, 32,
                                                              4 * picture.width, SDL_PIXELFORMAT_RGBA32);
    assert_non_null(surface);
    int result = IMG_SavePNG(surface, path);
    SDL_FreeSurface(surface);
    if (result != 0)
        fail_msg("%s could not be written: %s", path, SDL_GetError());
}

static SDL_Surface *load(const char *path) {
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *converted = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(loaded);
    if (!converted)
        fail_msg("%s could not be read: %s", path, SDL_GetError());
    return converted;
}

/* A pixel that the stored picture does not have is a mismatch. */
static bool pixel_matches(const SDL_Surface *stored, int x, int y) {
    if (x >= stored->w || y >= stored->h)
        return false;
    const uint8_t *expected = (const uint8_t *)stored->pixels + (size_t)y * stored->pitch + (size_t)x * 4;
    neo_color actual = pixel_at(x, y);
    return abs(actual.r - expected[0]) <= CHANNEL_TOLERANCE && abs(actual.g - expected[1]) <= CHANNEL_TOLERANCE &&
           abs(actual.b - expected[2]) <= CHANNEL_TOLERANCE;
}

/* Turns the latest capture into the difference image: magenta mismatches on a dim grey copy. */
static void mark_mismatches(const SDL_Surface *stored) {
    for (int i = 0; i < picture.width * picture.height; i++) {
        neo_color *pixel = &picture.pixels[i];
        uint8_t grey = (uint8_t)((pixel->r + pixel->g + pixel->b) / 9);
        *pixel = pixel_matches(stored, i % picture.width, i / picture.width) ? neo_rgb(grey, grey, grey) : NEO_MAGENTA;
    }
}

bool matches_picture(const char *name) {
    capture();
    SDL_Surface *stored = load(path_of(REFERENCE_FOLDER, name, "").text);
    int mismatches = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        mismatches += !pixel_matches(stored, i % picture.width, i / picture.width);
    bool matches = stored->w == picture.width && stored->h == picture.height && mismatches <= MISMATCHES_ALLOWED;
    if (!matches) {
        print_message("%s: %d pixels differ; it is %d x %d, and the stored one %d x %d\n", name, mismatches,
                      picture.width, picture.height, stored->w, stored->h);
        save(path_of(".", name, "-actual").text);
        mark_mismatches(stored);
        save(path_of(".", name, "-difference").text);
    }
    SDL_FreeSurface(stored);
    return matches;
}

void assert_picture(const char *name) {
    const char *renew = getenv("NEO_RENEW_PICTURES");
    if (renew && strcmp(renew, "1") == 0) {
        capture();
        save(path_of(REFERENCE_FOLDER, name, "").text);
    }
    if (!matches_picture(name))
        fail_msg("see %s and %s in the suite's working folder", path_of(".", name, "-actual").text,
                 path_of(".", name, "-difference").text);
}
