/* Labels that change every frame, against TTF_RenderUTF8_Blended and a new texture for each. A frame is timed from
 * formatting the first label to the present. */
#include "canvas.h"

#include <SDL_ttf.h>
#include <stdio.h>

enum { FONT_SIZE = 16, MOST_LABELS = 200, COLUMNS = 6, COLUMN_WIDTH = 210, ROW_HEIGHT = 21 };
#define LABEL "Score %06d x %03d" /* 18 characters */

static bench_canvas canvas;
static TTF_Font *plain_font;
static neo_text *labels[MOST_LABELS];
static int label_count, neo_frames, plain_frames;

static int score_of(int label, int frame) { return (label * 7919 + frame * 4973) % 1000000; }

static SDL_Point place_of(int label) {
    return (SDL_Point){4 + label % COLUMNS * COLUMN_WIDTH, label / COLUMNS * ROW_HEIGHT};
}

static void change_and_draw(void *user) {
    neo_frames++;
    for (int i = 0; i < label_count; i++)
        neo_text_setf(labels[i], LABEL, score_of(i, neo_frames), i);
    neo_game_draw();
}

static void draw_plain_labels(void) {
    plain_frames++;
    SDL_RenderClear(canvas.renderer);
    for (int i = 0; i < label_count; i++) {
        char text[32];
        snprintf(text, sizeof text, LABEL, score_of(i, plain_frames), i);
        SDL_Surface *surface = TTF_RenderUTF8_Blended(plain_font, text, (SDL_Color){255, 255, 255, 255});
        SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas.renderer, surface);
        bench_require(texture != NULL, "the peer made no label");
        SDL_RenderCopy(canvas.renderer, texture, NULL,
                       &(SDL_Rect){place_of(i).x, place_of(i).y, surface->w, surface->h});
        SDL_DestroyTexture(texture);
        SDL_FreeSurface(surface);
    }
}

static void plain_frame(void *user) {
    draw_plain_labels();
    SDL_RenderPresent(canvas.renderer);
}

static void open_scene(int count, const void *scene) {
    canvas = bench_canvas_open((neo_game_desc){.renderer = NEO_RENDERER_OPENGL});
    plain_font = TTF_Init() == 0 ? TTF_OpenFont(BENCH_FONT, FONT_SIZE) : NULL;
    bench_require(plain_font != NULL, "the peer has no font: %s", SDL_GetError());
    neo_font font = neo_font_load(BENCH_FONT, FONT_SIZE);
    label_count = count;
    for (int i = 0; i < count; i++) {
        neo_vec2 position = neo_v2((float)place_of(i).x, (float)place_of(i).y);
        labels[i] = neo_text_add(neo_object_create(canvas.world, NULL, position), font, "");
        labels[i]->anchor = neo_v2(0, 0);
    }
}

static void check_pixels(void) {
    /* Twice, so that a stale string would show. */
    for (int frame = 0; frame < 2; frame++) {
        change_and_draw(NULL);
        draw_plain_labels();
    }
    bench_canvas_require_same_pixels(canvas);
}

static bench_times time_frames(void) {
    return bench_race((bench_side){.frame = change_and_draw}, &(bench_side){.frame = plain_frame}, 1, 16);
}

static void close_scene(void) {
    TTF_CloseFont(plain_font);
    TTF_Quit();
    bench_canvas_close(canvas);
}

static const bench_row rows[] = {{"text", MOST_LABELS, NULL}, {0}};

const bench_family bench_text = {.rows = rows,
                                 .missing = sizeof BENCH_FONT > 1 ? NULL : "DejaVu Sans (fonts-dejavu-core)",
                                 .open = open_scene,
                                 .check = check_pixels,
                                 .time = time_frames,
                                 .close = close_scene};
