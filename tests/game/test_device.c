/* A GPU that loses its textures or has a low limit, made by standing between the library and SDL. */
#define _GNU_SOURCE
#include "support.h"

#include <SDL.h>
#include <dlfcn.h>

static SDL_Texture *living[64];
static int textures_made, surfaces_made, largest_side;

static void replace_living(const SDL_Texture *old, SDL_Texture *fresh) {
    int slot = 0;
    while (slot < COUNT_OF(living) - 1 && living[slot] != old)
        slot++;
    assert_ptr_equal(living[slot], old);
    living[slot] = fresh;
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w, int h) {
    SDL_Texture *(*real)(SDL_Renderer *, Uint32, int, int, int);
    *(void **)&real = dlsym(RTLD_NEXT, __func__);
    SDL_Texture *texture = real(renderer, format, access, w, h);
    replace_living(NULL, texture);
    textures_made++;
    return texture;
}

void SDL_DestroyTexture(SDL_Texture *texture) {
    void (*real)(SDL_Texture *);
    *(void **)&real = dlsym(RTLD_NEXT, __func__);
    replace_living(texture, NULL);
    real(texture);
}

int SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info) {
    int (*real)(SDL_Renderer *, SDL_RendererInfo *);
    *(void **)&real = dlsym(RTLD_NEXT, __func__);
    int result = real(renderer, info);
    if (largest_side)
        info->max_texture_width = info->max_texture_height = largest_side;
    return result;
}

/* SDL_image makes one of these for the pixels of a QOI image, so the count says whether it began to decode. */
SDL_Surface *SDL_CreateRGBSurfaceWithFormatFrom(void *pixels, int width, int height, int depth, int pitch,
                                                Uint32 format) {
    SDL_Surface *(*real)(void *, int, int, int, int, Uint32);
    *(void **)&real = dlsym(RTLD_NEXT, __func__);
    surfaces_made++;
    return real(pixels, width, height, depth, pitch, format);
}

static void wipe(SDL_Texture *texture) {
    int width = 0;
    int height = 0;
    assert_int_equal(SDL_QueryTexture(texture, NULL, NULL, &width, &height), 0);
    void *zeros = calloc((size_t)width * height, 4);
    assert_int_equal(SDL_UpdateTexture(texture, NULL, zeros, width * 4), 0);
    free(zeros);
}

static void add_one_of_everything(void) {
    for (int filter = NEO_FILTER_NEAREST; filter <= NEO_FILTER_LINEAR; filter++) {
        neo_sprite *sprite = neo_sprite_add(spawn("sprite", 16.0f * (float)filter, 8), quartered_texture(2));
        neo_texture_set_filter(sprite->texture, (neo_filter)filter);
        sprite->size = neo_v2(14, 14);
    }
    neo_text_add(spawn("pixel text", 16, 26), neo_font_default(), "Hi");
    neo_text_add(spawn("outline text", 44, 26), neo_font_load(dejavu_sans(), 16), "Hi");
    neo_tilemap_add(spawn("map", 0, 48),
                    &(neo_tilemap_desc){2, 1, 8, 8, quartered_texture(16), .tiles = (neo_tile[]){1, 2}});
}

static void the_picture_survives_a_reset_with_one_rebuild(void **state) {
    textures_made = 0;
    add_one_of_everything();
    neo_color first[64 * 64];
    assert_true(neo_game_read_pixels(0, 0, 64, 64, first));
    int one_build = textures_made;
    for (int i = 0; i < COUNT_OF(living); i++)
        if (living[i])
            wipe(living[i]);
    capture();
    assert_memory_not_equal(picture.pixels, first, sizeof first);
    textures_made = 0;
    for (int i = 0; i <= 50; i++)
        assert_int_equal(
            SDL_PushEvent(&(SDL_Event){.type = i < 50 ? SDL_RENDER_TARGETS_RESET : SDL_RENDER_DEVICE_RESET}), 1);
    neo_game_frame(STEP);
    neo_game_frame(STEP);
    capture();
    assert_memory_equal(picture.pixels, first, sizeof first);
    assert_in_range(textures_made, 1, one_build);
}

/* A sound QOI image of black pixels, in runs of 62. */
static bool decodes(int width, int height) {
    uint8_t file[512] = {
        'q', 'o', 'i', 'f', 0, 0, (uint8_t)(width >> 8), (uint8_t)width, 0, 0, (uint8_t)(height >> 8), (uint8_t)height,
        4};
    size_t size = 14;
    for (int left = width * height; left > 0; left -= 62)
        file[size++] = (uint8_t)(0xC0 + SDL_min(left, 62) - 1);
    file[size + 7] = 1;
    surfaces_made = 0;
    return neo_texture_is_loaded(neo_texture_decode(file, size + 8));
}

static void an_image_past_the_limit_is_refused_before_decoding(void **state) {
    assert_true(decodes(16384, 1));
    assert_int_equal(surfaces_made, 1);
    for (int tall = 0; tall < 2; tall++) {
        assert_false(decodes(tall ? 1 : 16385, tall ? 16385 : 1));
        assert_complaint(NEO_ERROR_LIMIT, "the limit is 16384");
        assert_int_equal(surfaces_made, 0);
    }
}

static void an_image_too_large_for_the_gpu_says_so(void **state) {
    largest_side = 2048;
    start_game((neo_game_desc){0});
    largest_side = 0;
    assert_true(decodes(2048, 2));
    assert_false(decodes(2049, 2));
    assert_complaint(NEO_ERROR_LIMIT, "too large for this GPU, which takes 2048");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_picture_survives_a_reset_with_one_rebuild),
        GAME_TEST(an_image_past_the_limit_is_refused_before_decoding),
        GAME_TEST(an_image_too_large_for_the_gpu_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
