/* Typefaces, over SDL2_ttf. Each opens its file up to three times: for metrics, for rasterising at other sizes, and for
 * kerning that only the shaper can see. */
#include "assets/font/typeface.h"

#include "base/error.h"
#include "base/memory/memory.h"
#include "platform/sdl.h"

#include <SDL_ttf.h>

#if !SDL_TTF_VERSION_ATLEAST(2, 20, 0)
#error "libneo needs SDL2_ttf 2.20 or later"
#endif

enum { SHAPED_SIZE = 512, END_OF_LATIN = 0x250 };

struct neo__typeface {
    const neo__typeface_calls *calls;
    neo__bytes file;    /* SDL_ttf goes on reading it */
    TTF_Font *measured; /* always at the font's own size, so that layout does not depend on the window */
    TTF_Font *resized;  /* at whatever size was last asked for */
    TTF_Font *shaped;   /* large, for a font whose kerning only the shaper can see; else NULL */
    int size, resized_to;
};

static TTF_Font *open_at(const neo__typeface *face, int size) {
    return TTF_OpenFontRW(SDL_RWFromConstMem(face->file.data, (int)face->file.size), SDL_TRUE, size);
}

/* Opens the font for kerning through the shaper, or returns NULL if it needs none. SDL_ttf's query for a pair reads
 * only the old `kern` table, which most new fonts do not have. */
static TTF_Font *open_for_shaping(const neo__typeface *face) {
    TTF_Font *font = open_at(face, SHAPED_SIZE);
    bool needs_shaping = font && TTF_GetFontKerningSizeGlyphs32(font, 'A', 'V') == 0 &&
                         TTF_GetFontKerningSizeGlyphs32(font, 'T', 'o') == 0;
    if (needs_shaping && TTF_SetFontScriptName(font, "Latn") == 0)
        return font;
    TTF_CloseFont(font);
    return NULL;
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

static void face_close(neo__typeface *face) {
    TTF_CloseFont(face->measured);
    TTF_CloseFont(face->resized);
    TTF_CloseFont(face->shaped);
    TTF_Quit();
    neo__bytes_free(&face->file);
    neo__free(face);
}

int neo__typeface_ascent(const neo__typeface *face) { return TTF_FontAscent(face->measured); }

int neo__typeface_line_height(const neo__typeface *face) {
    return SDL_max(TTF_FontLineSkip(face->measured), TTF_FontHeight(face->measured));
}

static bool face_has(neo__typeface *face, uint32_t character) {
    return TTF_GlyphIsProvided32(face->measured, character) != 0;
}

static float face_advance(neo__typeface *face, uint32_t character) {
    int advance = 0;
    TTF_GlyphMetrics32(face->measured, character, NULL, NULL, NULL, NULL, &advance);
    return (float)advance;
}

/* Returns the shaped width of up to two characters. They are put between two that do not kern, so that their own
 * overhang does not count. */
static int shaped_width(const neo__typeface *face, uint32_t first, uint32_t second) {
    Uint16 text[5] = {'H'};
    int length = 1;
    if (first)
        text[length++] = (Uint16)first;
    if (second)
        text[length++] = (Uint16)second;
    text[length] = 'H';
    int width = 0;
    TTF_SizeUNICODE(face->shaped, text, &width, NULL);
    return width;
}

static float face_kerning(neo__typeface *face, uint32_t left, uint32_t right) {
    if (!face->shaped)
        return (float)TTF_GetFontKerningSizeGlyphs32(face->measured, left, right);
    /* The shaper would make a ligature of these, but they are drawn apart. */
    bool may_join = left == 'f' && (right == 'f' || right == 'i' || right == 'l' || right == 't');
    if (left >= END_OF_LATIN || right >= END_OF_LATIN || may_join)
        return 0;
    int change = shaped_width(face, left, right) - shaped_width(face, left, 0) - shaped_width(face, right, 0) +
                 shaped_width(face, 0, 0);
    return roundf((float)change * (float)face->size / SHAPED_SIZE);
}

static TTF_Font *at_size(neo__typeface *face, int size) {
    if (size == face->size)
        return face->measured;
    if (size != face->resized_to && TTF_SetFontSize(face->resized, size) != 0)
        return NULL;
    face->resized_to = size;
    return face->resized;
}

static uint8_t alpha_at(const SDL_Surface *surface, int x, int y) {
    if (x < 0 || y < 0 || x >= surface->w || y >= surface->h)
        return 0;
    const Uint32 *row = (const Uint32 *)((const char *)surface->pixels + (size_t)y * (size_t)surface->pitch);
    return (uint8_t)(row[x] >> 24);
}

static SDL_Rect ink_of(const SDL_Surface *surface) {
    SDL_Point low = {surface->w, surface->h};
    SDL_Point high = {-1, -1};
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (alpha_at(surface, x, y)) {
                low = (SDL_Point){SDL_min(low.x, x), SDL_min(low.y, y)};
                high = (SDL_Point){SDL_max(high.x, x), SDL_max(high.y, y)};
            }
        }
    }
    return (SDL_Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/* Crops a glyph, which SDL_ttf renders as a whole line, to its ink and a clear margin for smooth edges. */
static bool crop_to_ink(const SDL_Surface *line, neo__glyph_image *out) {
    SDL_Rect ink = ink_of(line);
    if (SDL_RectEmpty(&ink))
        return true;
    if (!neo__image_allocate(&out->image, ink.w + 2, ink.h + 2))
        return false;
    for (int y = 0; y < out->image.height; y++)
        for (int x = 0; x < out->image.width; x++)
            neo__image_row(&out->image, y)[x] = neo_rgba(255, 255, 255, alpha_at(line, ink.x - 1 + x, ink.y - 1 + y));
    out->left += ink.x - 1;
    out->top += ink.y - 1;
    return true;
}

static bool face_render(neo__typeface *face, uint32_t character, int size, neo__glyph_image *out) {
    *out = (neo__glyph_image){0};
    TTF_Font *font = at_size(face, size);
    int min_x = 0;
    int max_y = 0;
    if (!font || TTF_GlyphMetrics32(font, character, &min_x, NULL, NULL, &max_y, NULL) != 0)
        return true;
    /* NULL is also the answer for a glyph of no width. */
    SDL_Surface *line = TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255});
    if (!line)
        return true;
    out->left = SDL_min(min_x, 0);
    out->top = -SDL_max(TTF_FontAscent(font), max_y);
    bool done = crop_to_ink(line, out);
    SDL_FreeSurface(line);
    return done;
}

neo__typeface *neo__typeface_open(const char *caller, const char *name, neo__bytes file, int size) {
    static const neo__typeface_calls calls = {face_close, face_has, face_advance, face_kerning, face_render};
    if (is_cut_short(file)) {
        neo__bytes_free(&file);
        neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is a damaged font: it is cut short", name);
        return NULL;
    }
    neo__typeface *face = neo__alloc(NEO__ASSET, sizeof *face);
    if (!face || TTF_Init() != 0) {
        neo__free(face);
        neo__bytes_free(&file);
        neo__fail_memory(caller);
        return NULL;
    }
    *face = (neo__typeface){.calls = &calls, .file = file, .size = size, .resized_to = size};
    face->measured = open_at(face, size);
    face->resized = face->measured ? open_at(face, size) : NULL;
    face->shaped = face->resized ? open_for_shaping(face) : NULL;
    if (face->resized)
        return face;
    neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is not a TrueType or OpenType font, or is damaged: %s", name,
              TTF_GetError());
    face_close(face);
    return NULL;
}
