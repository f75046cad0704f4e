/* Faces: the one interface to outline fonts (typeface.c), bitmap fonts (bitmap_face.c) and the built-in one. Only
 * loading names a kind's calls, so a game that loads no font links neither FreeType nor HarfBuzz, nor Unicode's tables.
 */
#ifndef NEO_ASSETS_FONT_FACE_H
#define NEO_ASSETS_FONT_FACE_H

#include "assets/image/image.h"
#include "base/containers/hashmap.h"
#include "base/containers/names.h"
#include "base/text/unicode.h"
#include "platform/fs/file.h"

#include <neo/font.h>

typedef struct neo__font neo__font;
typedef struct neo__face neo__face;

/* A rasterised glyph or word: white, with its coverage in the alpha, unless it has colours. An empty image has no ink.
 */
typedef struct neo__glyph_image {
    neo__image image;
    int left, top; /* of the image, from the pen on the baseline */
    bool is_color; /* it is an emoji, which takes neither the text's colour nor its outline */
} neo__glyph_image;

enum { NEO__LONGEST_WORD = 240 }; /* in bytes */

/* Characters of one script and direction that are shaped together, and drawn as one image: SDL2_ttf gives no glyphs. */
typedef struct neo__word {
    const char *text; /* with no terminator */
    int size;
    const char *script; /* its ISO 15924 tag */
    bool is_right_to_left;
} neo__word;

#define NEO__NO_GLYPH (-1.0f)

typedef struct neo__face_calls {
    const neo__unicode *unicode;
    /* Sets a font's ascent and line height, and opens what its size needs. False without memory. */
    bool (*open_size)(neo__font *font);
    /* Returns a character's advance in pixels, or NEO__NO_GLYPH. Every face answers for U+FFFD. */
    float (*advance)(const neo__font *font, uint32_t character);
    /* Rasterises a character at `size` pixels to the em. The caller frees the image. False without memory. */
    bool (*render)(neo__face *face, uint32_t character, int size, neo__glyph_image *out);

    /* The rest are optional. */
    float (*kerning)(const neo__font *font, uint32_t left, uint32_t right);
    /* Returns a shaped word's advance, in ems. */
    float (*measure_word)(neo__face *face, const neo__word *word);
    bool (*render_word)(neo__face *face, const neo__word *word, int size, neo__glyph_image *out);
    void (*close_size)(neo__font *font);
    void (*close)(neo__face *face);
} neo__face_calls;

/* The first member of each kind's own record. */
struct neo__face {
    const neo__face_calls *calls;
    int users;         /* the fonts with handles */
    neo__name *path;   /* full; NULL for the built-in font */
    neo__bytes file;   /* kept by an outline font, which goes on reading it */
    int bitmap_size;   /* the one size that a bitmap font's glyphs have; 0 for outlines */
    bool has_colors;   /* it is an emoji font */
    neo_font fallback; /* the latest that any of its sizes was given, which the others take in proportion */
    int fallback_for_size;
    uint32_t sweep;      /* the latest sweep of the atlas that has been through its glyphs */
    neo__hashmap sizes;  /* the fonts with no handle, by size */
    neo__hashmap glyphs; /* cached regions; see glyph_cache.h */
    neo__hashmap words;  /* where each word's clusters end; see glyphs.h */
};

extern const neo__face_calls neo__pixel_face_calls;

/* These make a face, or return NULL after reporting why not. The first takes over the file if it succeeds. */
neo__face *neo__typeface_open(const char *caller, const char *path, neo__bytes file);
neo__face *neo__bmfont_open(const char *caller, const char *path, neo__bytes file);
neo__face *neo__grid_face_open(const char *caller, const char *path, const neo_font_grid_desc *desc);

bool neo__is_bmfont(neo__bytes file);
/* Returns what a face was cut from a grid by. */
const neo_font_grid_desc *neo__grid_of(const neo__face *face);

#endif
