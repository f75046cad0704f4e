/* Outline fonts, over SDL2_ttf. Each size opens the file for its hinted metrics. The face opens it three more times: at
 * whatever size is being rasterised, the same for shaped words, and large, to measure what only the shaper can see. */
#include "assets/font/font.h"
#include "base/error.h"
#include "base/memory/memory.h"
#include "base/text/utf8.h"
#include "platform/sdl.h"

#include <SDL_ttf.h>

#if !SDL_TTF_VERSION_ATLEAST(2, 20, 0)
#error "libneo needs SDL2_ttf 2.20 or later"
#endif

enum { LARGE_SIZE = 512, END_OF_LATIN = 0x250, FIRST_GREEK = 0x370, FIRST_CYRILLIC = 0x400, END_OF_CYRILLIC = 0x530 };
/* The line height of a font of colour bitmaps, in ems. SDL_ttf does not tell the size that they were drawn for. */
#define EMOJI_LINE 1.174f
/* What goes on both sides of a word, so that its ink stays within the line, and the line's width is its advance. */
#define PADDING "      "

typedef struct resizable {
    TTF_Font *font;
    int size;
} resizable;

typedef struct typeface {
    neo__face face;
    resizable glyphs, words;
    TTF_Font *large;
    float large_size;      /* in pixels to the em */
    bool is_one_size;      /* it has only colour bitmaps, which `large` draws, and which are scaled here */
    bool kerns_by_shaping; /* SDL_ttf's query for a pair reads only the old `kern` table, which most new fonts lack */
} typeface;

static typeface *typeface_of(neo__face *face) { return (typeface *)face; }

static TTF_Font *open_at(const neo__face *face, int size) {
    return TTF_OpenFontRW(SDL_RWFromConstMem(face->file.data, (int)face->file.size), SDL_TRUE, size);
}

static uint32_t big_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    while (count-- > 0)
        value = value << 8 | *bytes++;
    return value;
}

/* Returns whether a table runs off the end of the file. FreeType passes over such a one, and the font would load with
 * glyphs missing. */
static bool is_cut_short(neo__bytes file) {
    enum { HEADER = 12, TABLE_ENTRY = 16 };
    if (file.size < HEADER || (big_endian(file.data, 4) != 0x10000 && SDL_memcmp(file.data, "OTTO", 4) != 0))
        return false;
    size_t end = HEADER + (size_t)big_endian(file.data + 4, 2) * TABLE_ENTRY;
    for (size_t at = HEADER; at < end; at += TABLE_ENTRY)
        if (end > file.size ||
            (uint64_t)big_endian(file.data + at + 8, 4) + big_endian(file.data + at + 12, 4) > file.size)
            return true;
    return false;
}

static bool has_table(neo__bytes file, const char *tag) {
    size_t start = file.size >= 16 && SDL_memcmp(file.data, "ttcf", 4) == 0 ? big_endian(file.data + 12, 4) : 0;
    size_t count = file.size >= 12 && start <= file.size - 12 ? big_endian(file.data + start + 4, 2) : 0;
    for (size_t at = start + 12; count-- > 0 && at + 4 <= file.size; at += 16)
        if (SDL_memcmp(file.data + at, tag, 4) == 0)
            return true;
    return false;
}

static void close_face(neo__face *face) {
    TTF_CloseFont(typeface_of(face)->glyphs.font);
    TTF_CloseFont(typeface_of(face)->words.font);
    TTF_CloseFont(typeface_of(face)->large);
    TTF_Quit();
}

/* Returns the font that has a size's metrics, and what to multiply those by. */
static TTF_Font *measurer_of(const neo__font *font, float *scale) {
    const typeface *face = typeface_of(font->face);
    *scale = face->is_one_size ? (float)font->size / face->large_size : 1;
    return face->is_one_size ? face->large : font->opened;
}

static bool open_size(neo__font *font) {
    if (!typeface_of(font->face)->is_one_size && !(font->opened = open_at(font->face, font->size)))
        return false;
    float scale;
    const TTF_Font *measurer = measurer_of(font, &scale);
    font->ascent = roundf((float)TTF_FontAscent(measurer) * scale);
    font->line_height = roundf((float)SDL_max(TTF_FontLineSkip(measurer), TTF_FontHeight(measurer)) * scale);
    return true;
}

static void close_size(neo__font *font) { TTF_CloseFont(font->opened); }

static float advance(const neo__font *font, uint32_t character) {
    float scale;
    TTF_Font *measurer = measurer_of(font, &scale);
    int pixels = 0;
    if (character != NEO__REPLACEMENT_CHARACTER && !TTF_GlyphIsProvided32(measurer, character))
        return NEO__NO_GLYPH;
    TTF_GlyphMetrics32(measurer, character, NULL, NULL, NULL, NULL, &pixels);
    return neo_max(roundf((float)pixels * scale), 0);
}

/* Returns the shaped width of up to two characters. They are put between two that do not kern, so that their own
 * overhang does not count. */
static int shaped_width(const typeface *face, uint32_t first, uint32_t second) {
    Uint16 text[5] = {'H'};
    int length = 1;
    if (first)
        text[length++] = (Uint16)first;
    if (second)
        text[length++] = (Uint16)second;
    text[length] = 'H';
    int width = 0;
    TTF_SizeUNICODE(face->large, text, &width, NULL);
    return width;
}

static void set_script(TTF_Font *font, const char *script, bool is_right_to_left) {
    TTF_SetFontScriptName(font, script);
    TTF_SetFontDirection(font, is_right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
}

static float kerning(const neo__font *font, uint32_t left, uint32_t right) {
    const typeface *face = typeface_of(font->face);
    if (!face->kerns_by_shaping)
        return face->is_one_size ? 0 : (float)TTF_GetFontKerningSizeGlyphs32(font->opened, left, right);
    /* The shaper would make a ligature of these, but they are drawn apart. */
    bool may_join = left == 'f' && (right == 'f' || right == 'i' || right == 'l' || right == 't');
    uint32_t later = SDL_max(left, right);
    bool is_kerned = later < END_OF_LATIN || (later >= FIRST_GREEK && later < END_OF_CYRILLIC) ||
                     (later >= 0x1E00 && later < 0x1F00);
    if (!is_kerned || may_join)
        return 0;
    set_script(face->large,
               later < FIRST_GREEK || later >= END_OF_CYRILLIC ? "Latn"
               : later < FIRST_CYRILLIC                        ? "Grek"
                                                               : "Cyrl",
               false);
    int change = shaped_width(face, left, right) - shaped_width(face, left, 0) - shaped_width(face, right, 0) +
                 shaped_width(face, 0, 0);
    return roundf((float)change * (float)font->size / LARGE_SIZE);
}

/* A word between its padding, in a font that has been set to shape it. */
typedef struct padded_word {
    char text[NEO__LONGEST_WORD + 4 + 2 * sizeof PADDING];
    int padding; /* in pixels, on each side */
} padded_word;

static padded_word pad(TTF_Font *font, const neo__word *word) {
    const char *padding = TTF_GlyphIsProvided32(font, ' ') ? PADDING : "";
    padded_word padded = {"", 0};
    set_script(font, word->script, word->is_right_to_left);
    (void)snprintf(padded.text, sizeof padded.text, "%s%.*s%s", padding, word->size, word->text, padding);
    TTF_SizeUTF8(font, padding, &padded.padding, NULL);
    return padded;
}

static float measure_word(neo__face *base, const neo__word *word) {
    const typeface *face = typeface_of(base);
    const padded_word padded = pad(face->large, word);
    int width = 0;
    TTF_SizeUTF8(face->large, padded.text, &width, NULL);
    return (float)SDL_max(width - 2 * padded.padding, 0) / face->large_size;
}

/* ---- Rasterising ---- */

static TTF_Font *at_size(const typeface *face, resizable *font, int size) {
    if (face->is_one_size)
        return face->large;
    if (size != font->size && TTF_SetFontSize(font->font, size) != 0)
        return NULL;
    font->size = size;
    return font->font;
}

static neo_color pixel_at(const SDL_Surface *surface, int x, int y) {
    if (x < 0 || y < 0 || x >= surface->w || y >= surface->h)
        return NEO_TRANSPARENT;
    Uint32 pixel = ((const Uint32 *)((const char *)surface->pixels + (size_t)y * (size_t)surface->pitch))[x];
    return neo_rgba((uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, (uint8_t)(pixel >> 24));
}

static SDL_Rect ink_of(const SDL_Surface *surface) {
    SDL_Point low = {surface->w, surface->h};
    SDL_Point high = {-1, -1};
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (pixel_at(surface, x, y).a) {
                low = (SDL_Point){SDL_min(low.x, x), SDL_min(low.y, y)};
                high = (SDL_Point){SDL_max(high.x, x), SDL_max(high.y, y)};
            }
        }
    }
    return (SDL_Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/* Returns the mean of a square of a surface, weighted by alpha: a box filter. */
static neo_color mean_of(const SDL_Surface *surface, float left, float top, float side) {
    float sums[4] = {0};
    for (int y = (int)floorf(top); (float)y < top + side; y++) {
        float height = neo_min((float)y + 1, top + side) - neo_max((float)y, top);
        for (int x = (int)floorf(left); (float)x < left + side; x++) {
            neo_color pixel = pixel_at(surface, x, y);
            float weight = (float)pixel.a * height * (neo_min((float)x + 1, left + side) - neo_max((float)x, left));
            sums[0] += weight * (float)pixel.r;
            sums[1] += weight * (float)pixel.g;
            sums[2] += weight * (float)pixel.b;
            sums[3] += weight;
        }
    }
    if (sums[3] <= 0)
        return neo_rgba(255, 255, 255, 0);
    return neo_rgba((uint8_t)(sums[0] / sums[3] + 0.5f), (uint8_t)(sums[1] / sums[3] + 0.5f),
                    (uint8_t)(sums[2] / sums[3] + 0.5f), (uint8_t)neo_min(sums[3] / (side * side) + 0.5f, 255));
}

/* Crops what SDL_ttf renders as a whole line to its ink and a clear margin for smooth edges, and frees the line. `pen`
 * is where the baseline starts in that. A NULL line, which is also the answer for no width, has no ink. */
static bool take_ink(const typeface *face, SDL_Surface *line, SDL_Point pen, int size, neo__glyph_image *out) {
    *out = (neo__glyph_image){0};
    SDL_Rect ink = line ? ink_of(line) : (SDL_Rect){0};
    float side = face->is_one_size ? face->large_size / (float)size : 1; /* of a pixel of the result, in the line */
    out->left = (int)floorf((float)(ink.x - pen.x) / side) - 1;
    out->top = (int)floorf((float)(ink.y - pen.y) / side) - 1;
    int width = SDL_min((int)ceilf((float)(ink.x + ink.w - pen.x) / side) + 1 - out->left, NEO__LARGEST_IMAGE_SIDE);
    int height = SDL_min((int)ceilf((float)(ink.y + ink.h - pen.y) / side) + 1 - out->top, NEO__LARGEST_IMAGE_SIDE);
    bool is_done = SDL_RectEmpty(&ink) || neo__image_allocate(&out->image, width, height);
    for (int y = 0; is_done && y < out->image.height; y++) {
        for (int x = 0; x < out->image.width; x++) {
            neo_color pixel =
                face->face.has_colors
                    ? mean_of(line, (float)pen.x + (float)(out->left + x) * side,
                              (float)pen.y + (float)(out->top + y) * side, side)
                    : neo_rgba(255, 255, 255, pixel_at(line, pen.x + out->left + x, pen.y + out->top + y).a);
            out->is_color |= (pixel.r & pixel.g & pixel.b) != 255;
            neo__image_row(&out->image, y)[x] = pixel;
        }
    }
    SDL_FreeSurface(line);
    return is_done;
}

static bool render(neo__face *base, uint32_t character, int size, neo__glyph_image *out) {
    typeface *face = typeface_of(base);
    TTF_Font *font = at_size(face, &face->glyphs, size);
    int min_x = 0;
    int max_y = 0;
    if (!font || TTF_GlyphMetrics32(font, character, &min_x, NULL, NULL, &max_y, NULL) != 0)
        return take_ink(face, NULL, (SDL_Point){0}, size, out);
    set_script(font, "Zzzz", false);
    return take_ink(face, TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255}),
                    (SDL_Point){-SDL_min(min_x, 0), SDL_max(TTF_FontAscent(font), max_y)}, size, out);
}

/* Returns the row on which a string would be struck through. */
static int strike_row(TTF_Font *font, const char *text) {
    TTF_SetFontStyle(font, TTF_STYLE_STRIKETHROUGH);
    SDL_Surface *line = TTF_RenderUTF8_Blended(font, text, (SDL_Color){255, 255, 255, 255});
    TTF_SetFontStyle(font, TTF_STYLE_NORMAL);
    int row = 0;
    while (line && row < line->h && pixel_at(line, 0, row).a == 0)
        row++;
    SDL_FreeSurface(line);
    return row;
}

/* Marks above the ascent push the baseline down, and SDL_ttf does not say how far. A line through the padding shows it.
 */
static bool render_word(neo__face *base, const neo__word *word, int size, neo__glyph_image *out) {
    typeface *face = typeface_of(base);
    /* Hinting would make a word's width depend on its size, and so not fit its place in the layout. */
    if (!face->words.font && !base->has_colors && (face->words.font = open_at(base, size))) {
        TTF_SetFontHinting(face->words.font, TTF_HINTING_LIGHT_SUBPIXEL);
        face->words.size = size;
    }
    TTF_Font *font = at_size(face, face->words.font ? &face->words : &face->glyphs, size);
    if (!font)
        return take_ink(face, NULL, (SDL_Point){0}, size, out);
    const padded_word padded = pad(font, word);
    SDL_Surface *line = TTF_RenderUTF8_Blended(font, padded.text, (SDL_Color){255, 255, 255, 255});
    bool is_tall = line && line->h > TTF_FontHeight(font) && padded.padding > 0;
    int pushed = is_tall ? strike_row(font, padded.text) - strike_row(font, PADDING) : 0;
    return take_ink(face, line, (SDL_Point){padded.padding, TTF_FontAscent(font) + pushed}, size, out);
}

neo__face *neo__typeface_open(const char *caller, const char *path, neo__bytes file) {
    static const neo__face_calls calls = {&neo__full_unicode, open_size,   advance,    render,    kerning,
                                          measure_word,       render_word, close_size, close_face};
    if (is_cut_short(file)) {
        neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is a damaged font: it is cut short", path);
        return NULL;
    }
    typeface *face = neo__alloc_zeroed(NEO__ASSET, sizeof *face);
    if (!face || TTF_Init() != 0) {
        neo__free(face);
        neo__fail_memory(caller);
        return NULL;
    }
    bool has_bitmaps = has_table(file, "CBDT") || has_table(file, "sbix");
    face->face = (neo__face){.calls = &calls, .file = file, .has_colors = has_bitmaps || has_table(file, "COLR")};
    face->large = open_at(&face->face, LARGE_SIZE);
    face->glyphs = (resizable){face->large ? open_at(&face->face, LARGE_SIZE / 2) : NULL, LARGE_SIZE / 2};
    if (!face->glyphs.font) {
        neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is not a TrueType, OpenType or BMFont font, or is damaged: %s",
                  path, TTF_GetError());
        close_face(&face->face);
        neo__free(face);
        return NULL;
    }
    int height = TTF_FontHeight(face->large);
    face->is_one_size = has_bitmaps && height > 0 && height == TTF_FontHeight(face->glyphs.font);
    face->large_size = face->is_one_size ? (float)height / EMOJI_LINE : LARGE_SIZE;
    face->kerns_by_shaping = !face->is_one_size && TTF_GetFontKerningSizeGlyphs32(face->large, 'A', 'V') == 0 &&
                             TTF_GetFontKerningSizeGlyphs32(face->large, 'T', 'o') == 0 &&
                             TTF_SetFontScriptName(face->large, "Latn") == 0;
    return &face->face;
}
