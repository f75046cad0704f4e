/* Labels that change every frame, against a glyph cache and one SDL_RenderGeometry call. A frame is timed from
 * formatting the first label to the present. */
#include "canvas.h"

#include <SDL_ttf.h>
#include <stdio.h>

enum { FONT_SIZE = 16, MOST_LABELS = 200, COLUMNS = 6, COLUMN_WIDTH = 210, ROW_HEIGHT = 21 };
#define LABEL "Score %06d x %03d" /* 18 characters */

enum { LABEL_LENGTH = 18, MOST_QUADS = MOST_LABELS * LABEL_LENGTH };
enum { ASCII = 128, ATLAS_COLUMNS = 16, ATLAS_CELL = 2 * FONT_SIZE, ATLAS_SIDE = ATLAS_COLUMNS * ATLAS_CELL };

typedef struct glyph {
    SDL_FRect box; /* around its ink, from the pen; empty for a space */
    SDL_FPoint uv_low, uv_high;
    float advance;
} glyph;

static bench_canvas canvas;
static SDL_Texture *atlas;
static glyph glyphs[ASCII];
static Sint8 kerning[ASCII][ASCII];
static SDL_Vertex vertices[MOST_QUADS * 4];
static int indices[MOST_QUADS * 6];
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

/* Returns the end of the vertices that it wrote. */
static SDL_Vertex *lay_out(const char *text, SDL_Point place, SDL_Vertex *out) {
    const SDL_Color white = {255, 255, 255, 255};
    float pen = (float)place.x;
    unsigned char previous = 0;
    for (const unsigned char *next = (const unsigned char *)text; *next; previous = *next++) {
        const glyph *g = &glyphs[*next];
        pen += (float)kerning[previous][*next];
        if (g->box.w > 0) {
            SDL_FPoint low = {pen + g->box.x, (float)place.y + g->box.y};
            SDL_FPoint high = {low.x + g->box.w, low.y + g->box.h};
            *out++ = (SDL_Vertex){low, white, g->uv_low};
            *out++ = (SDL_Vertex){{high.x, low.y}, white, {g->uv_high.x, g->uv_low.y}};
            *out++ = (SDL_Vertex){high, white, g->uv_high};
            *out++ = (SDL_Vertex){{low.x, high.y}, white, {g->uv_low.x, g->uv_high.y}};
        }
        pen += g->advance;
    }
    return out;
}

static void draw_plain_labels(void) {
    plain_frames++;
    SDL_Vertex *end = vertices;
    for (int i = 0; i < label_count; i++) {
        char text[32];
        snprintf(text, sizeof text, LABEL, score_of(i, plain_frames), i);
        end = lay_out(text, place_of(i), end);
    }
    int vertex_count = (int)(end - vertices);
    SDL_RenderClear(canvas.renderer);
    SDL_RenderGeometry(canvas.renderer, atlas, vertices, vertex_count, indices, vertex_count / 4 * 6);
}

static void plain_frame(void *user) {
    draw_plain_labels();
    SDL_RenderPresent(canvas.renderer);
}

/* Paints a character into its cell of the atlas. SDL_ttf renders it as a whole line, of which the quad takes the ink.
 */
static glyph cache_glyph(TTF_Font *font, int character, SDL_Surface *page) {
    SDL_Point low;
    SDL_Point high;
    int advance;
    int status = TTF_GlyphMetrics32(font, (Uint32)character, &low.x, &high.x, &low.y, &high.y, &advance);
    SDL_Surface *line = TTF_RenderGlyph32_Blended(font, (Uint32)character, (SDL_Color){255, 255, 255, 255});
    bench_require(status == 0 && line != NULL, "the peer has no glyph for '%c': %s", character, SDL_GetError());
    int top = TTF_FontAscent(font) - high.y;
    SDL_Rect ink = {SDL_max(low.x, 0), SDL_max(top, 0), high.x - low.x, high.y - low.y};
    SDL_Point cell = {character % ATLAS_COLUMNS * ATLAS_CELL, character / ATLAS_COLUMNS * ATLAS_CELL};
    SDL_SetSurfaceBlendMode(line, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(line, &ink, page, &(SDL_Rect){.x = cell.x, .y = cell.y});
    SDL_FreeSurface(line);
    return (glyph){.box = {(float)low.x, (float)top, character == ' ' ? 0 : (float)ink.w, (float)ink.h},
                   .uv_low = {(float)cell.x / ATLAS_SIDE, (float)cell.y / ATLAS_SIDE},
                   .uv_high = {(float)(cell.x + ink.w) / ATLAS_SIDE, (float)(cell.y + ink.h) / ATLAS_SIDE},
                   .advance = (float)advance};
}

/* Does once all that does not depend on the strings, so that a frame never calls SDL_ttf. */
static void fill_cache(void) {
    static neo_color pixels[ATLAS_SIDE * ATLAS_SIDE];
    SDL_Surface *page =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, ATLAS_SIDE, ATLAS_SIDE, 32, ATLAS_SIDE * 4, SDL_PIXELFORMAT_RGBA32);
    TTF_Font *font = TTF_Init() == 0 ? TTF_OpenFont(BENCH_FONT, FONT_SIZE) : NULL;
    bench_require(page != NULL && font != NULL, "the peer has no font: %s", SDL_GetError());
    for (int left = ' '; left <= '~'; left++) {
        glyphs[left] = cache_glyph(font, left, page);
        for (int right = ' '; right <= '~'; right++)
            kerning[left][right] = (Sint8)TTF_GetFontKerningSizeGlyphs32(font, (Uint32)left, (Uint32)right);
    }
    atlas = bench_canvas_texture(canvas, ATLAS_SIDE, ATLAS_SIDE, pixels);
    SDL_FreeSurface(page);
    TTF_CloseFont(font);
    TTF_Quit();

    static const int corners[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < MOST_QUADS * 6; i++)
        indices[i] = i / 6 * 4 + corners[i % 6];
}

static void open_scene(int count, const void *scene) {
    canvas = bench_canvas_open((neo_game_desc){.renderer = NEO_RENDERER_OPENGL});
    fill_cache();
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

static void close_scene(void) { bench_canvas_close(canvas); }

static const bench_row rows[] = {{"text", MOST_LABELS, NULL}, {0}};

const bench_family bench_text = {.rows = rows,
                                 .missing = sizeof BENCH_FONT > 1 ? NULL : "DejaVu Sans (fonts-dejavu-core)",
                                 .open = open_scene,
                                 .check = check_pixels,
                                 .time = time_frames,
                                 .close = close_scene};
