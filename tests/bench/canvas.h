/* For the families that draw: a game, and beside it a window of the peer's own with SDL's renderer of the same
 * kind. Under OpenGL, each side makes its own context current when it draws. */
#ifndef BENCH_CANVAS_H
#define BENCH_CANVAS_H

#include "bench.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

enum { BENCH_WIDTH = 1280, BENCH_HEIGHT = 720 };

typedef struct bench_canvas {
    neo_world world;
    SDL_Window *window;
    SDL_Renderer *renderer; /* its draw colour is the game's clear colour */
} bench_canvas;

/* `desc` must name the renderer. The size and the clear colour are filled in. */
bench_canvas bench_canvas_open(neo_game_desc desc);
void bench_canvas_close(bench_canvas canvas);
/* The peer's twin of neo_texture_create. */
SDL_Texture *bench_canvas_texture(bench_canvas canvas, int width, int height, const neo_color *pixels);
/* Compares the game's picture with what the peer has drawn and not yet presented. */
void bench_canvas_require_same_pixels(bench_canvas canvas);
/* The same, where the two rasterise differently: up to `percent` of the pixels that the peer drew may differ by more
 * than 8 on a channel. It also fails if `percent` is so lax that a blank or shifted picture would pass. */
void bench_canvas_require_similar_pixels(bench_canvas canvas, double percent);

/* The game's picture now, to be handed to the next function. */
neo_color *bench_picture(void);
/* For when libneo is its own peer. Frees both. */
void bench_require_same_pictures(neo_color *ours, neo_color *theirs);

#endif
