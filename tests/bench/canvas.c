/* The peer's window, and comparing its pixels with the game's. */
#include "canvas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Filtering rounds a little differently in an atlas page than in a texture of its own. */
enum { PIXEL_COUNT = BENCH_WIDTH * BENCH_HEIGHT, CHANNEL_TOLERANCE = 2 };
enum { SIMILAR_TOLERANCE = 8 };

static const neo_color background = NEO_COLOR_INIT(0x203040);

/* The peer asks SDL for all that it needs, whatever libneo has or has not asked for. */
static SDL_Window *open_window(bool is_opengl) {
    SDL_SetMainReady();
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, is_opengl ? "offscreen" : "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, is_opengl ? "opengl" : "software", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_BATCHING, "1", SDL_HINT_OVERRIDE); /* naming a renderer turns it off */
    bench_require(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0, "the peer has no video: %s", SDL_GetError());
    SDL_GL_ResetAttributes(); /* SDL's renderer cannot draw in a core context */
    SDL_Window *window = SDL_CreateWindow("peer", 0, 0, BENCH_WIDTH, BENCH_HEIGHT, is_opengl ? SDL_WINDOW_OPENGL : 0);
    bench_require(window != NULL, "the peer has no window: %s", SDL_GetError());
    return window;
}

bench_canvas bench_canvas_open(neo_game_desc desc) {
    desc.width = BENCH_WIDTH;
    desc.height = BENCH_HEIGHT;
    desc.clear_color = background;
    bench_canvas canvas;
    canvas.world = bench_start_game(desc);
    canvas.window = open_window(desc.renderer == NEO_RENDERER_OPENGL);
    canvas.renderer = SDL_CreateRenderer(canvas.window, -1, 0);
    SDL_RendererInfo info = {.name = ""};
    bench_require(SDL_GetRendererInfo(canvas.renderer, &info) == 0, "the peer has no renderer: %s", SDL_GetError());
    bench_require(strcmp(info.name, neo_window_renderer_name()) == 0, "the peer got the %s renderer", info.name);
    SDL_SetRenderDrawColor(canvas.renderer, background.r, background.g, background.b, background.a);
    return canvas;
}

void bench_canvas_close(bench_canvas canvas) {
    SDL_DestroyRenderer(canvas.renderer);
    SDL_DestroyWindow(canvas.window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

SDL_Texture *bench_canvas_texture(bench_canvas canvas, int width, int height, const neo_color *pixels) {
    /* The format that every renderer takes as it is, and that the software one has fast paths for. */
    const Uint32 format = SDL_PIXELFORMAT_ARGB8888;
    int pitch = width * (int)sizeof *pixels;
    void *converted = bench_allocate(height, (size_t)pitch);
    SDL_Texture *texture = SDL_CreateTexture(canvas.renderer, format, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_RGBA32, pixels, pitch, format, converted, pitch);
    bench_require(SDL_UpdateTexture(texture, NULL, converted, pitch) == 0, "no texture: %s", SDL_GetError());
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    free(converted);
    return texture;
}

static bool look_alike(neo_color a, neo_color b, int tolerance) {
    return abs(a.r - b.r) <= tolerance && abs(a.g - b.g) <= tolerance && abs(a.b - b.b) <= tolerance;
}

neo_color *bench_picture(void) {
    neo_color *pixels = bench_allocate(PIXEL_COUNT, sizeof *pixels);
    bench_require(neo_game_read_pixels(0, 0, BENCH_WIDTH, BENCH_HEIGHT, pixels), "libneo's pixels could not be read");
    return pixels;
}

void bench_require_same_pictures(neo_color *ours, neo_color *theirs) {
    bench_require(memcmp(ours, ours + 1, (PIXEL_COUNT - 1) * sizeof *ours) != 0, "the picture is blank");
    bench_require(memcmp(ours, theirs, PIXEL_COUNT * sizeof *ours) == 0, "the two sides look different");
    free(ours);
    free(theirs);
}

static neo_color *peer_picture(bench_canvas canvas) {
    neo_color *pixels = bench_allocate(PIXEL_COUNT, sizeof *pixels);
    int status = SDL_RenderReadPixels(canvas.renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, BENCH_WIDTH * 4);
    bench_require(status == 0, "the peer's pixels could not be read: %s", SDL_GetError());
    return pixels;
}

static int count_different(const neo_color *a, const neo_color *b, int count, int tolerance) {
    int different = 0;
    for (int i = 0; i < count; i++)
        different += !look_alike(a[i], b[i], tolerance);
    return different;
}

static int count_unlike(const neo_color *picture, neo_color color, int tolerance) {
    int unlike = 0;
    for (int i = 0; i < PIXEL_COUNT; i++)
        unlike += !look_alike(picture[i], color, tolerance);
    return unlike;
}

void bench_canvas_require_same_pixels(bench_canvas canvas) {
    neo_color *theirs = peer_picture(canvas);
    neo_color *ours = bench_picture();
    int different = count_different(ours, theirs, PIXEL_COUNT, CHANNEL_TOLERANCE);
    bench_require(count_unlike(theirs, theirs[0], CHANNEL_TOLERANCE) > 0,
                  "the peer's picture is blank, so it proves nothing");
    bench_require(different == 0, "%d pixels differ from the peer's", different);
    free(ours);
    free(theirs);
}

/* How many pixels change when a picture is moved along by `offset` of them. */
static int count_shifted(const neo_color *picture, int offset) {
    return count_different(picture, picture + offset, PIXEL_COUNT - offset, SIMILAR_TOLERANCE);
}

void bench_canvas_require_similar_pixels(bench_canvas canvas, double percent) {
    neo_color *theirs = peer_picture(canvas);
    neo_color *ours = bench_picture();
    int drawn = count_unlike(theirs, background, 0);
    double allowed = drawn * percent / 100;
    bench_require(count_unlike(theirs, background, SIMILAR_TOLERANCE) > allowed,
                  "a blank picture would pass, so the check proves nothing");
    bench_require(count_shifted(theirs, 1) > allowed && count_shifted(theirs, BENCH_WIDTH) > allowed,
                  "a picture that is a pixel out of place would pass, so %g%% is too lax", percent);
    int different = count_different(ours, theirs, PIXEL_COUNT, SIMILAR_TOLERANCE);
    printf("%.2f%% of %d drawn pixels differ, and %g%% may\n", 100.0 * different / drawn, drawn, percent);
    bench_require(different <= allowed, "%.2f%% of the drawn pixels differ from the peer's, and only %g%% may",
                  100.0 * different / drawn, percent);
    free(ours);
    free(theirs);
}
