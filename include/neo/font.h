/** @file
 * Fonts, and measuring text in them. Text is UTF-8; a malformed byte is drawn as U+FFFD. A font lives until it is
 * destroyed, for all its holders, or until shutdown. */
#ifndef NEO_FONT_H
#define NEO_FONT_H

#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** Loads a TrueType, OpenType or BMFont file from under the asset root, at `size` pixels to the em (1 to 1,024), or
 * gives the font that the same path and size gave before. For a BMFont, a size of 0 is its own. Null on failure. */
neo_font neo_font_load(const char *path, int size);

/** How to cut a font from an image. Zero means the default, for all but the cell's size. */
typedef struct neo_font_grid_desc {
    /** The characters in the cells, row by row. Default: ASCII from the space on, for as many cells as there are. */
    const char *characters;
    int cell_width, cell_height; /**< The size of a cell, in pixels. The height is that of a line. */
    int margin;                  /**< The pixels before the first column and the first row. Default: 0. */
    int spacing;                 /**< The pixels between two cells. Default: 0. */
    int baseline;                /**< The rows of a cell that are above the baseline. Default: five sixths of them. */
    int scale;                   /**< How many times larger it is drawn. Default: 1. */
    bool is_proportional;        /**< Makes each character as wide as its ink and one pixel. Default: false. */
} neo_font_grid_desc;

/** Loads a font from an image with a character in each cell of a grid, or gives the one that the same path and desc
 * gave before. In an image with no transparency, the colour of the last pixel is the background. Null on failure. */
neo_font neo_font_load_grid(const char *path, const neo_font_grid_desc *desc);
/** Returns the built-in pixel font at a whole scale from 1 to 64. It covers Latin-1 and needs no file. At scale 1, a
 * line is 12 pixels and a capital 7. */
neo_font neo_font_builtin(int scale);
/** Returns the built-in font at scale 1. */
neo_font neo_font_default(void);
/** Destroys a font. Texts that still hold it are skipped. The built-in fonts are shared, and stay. */
void neo_font_destroy(neo_font font);
/** Returns whether a handle names a font that has not been destroyed. It never warns. */
bool neo_font_is_loaded(neo_font font);

/** Returns the distance from one line's baseline to the next, in pixels. */
float neo_font_line_height(neo_font font);
/** Measures a text, in pixels: the width of its widest line, and the height of all its lines. Zero for "". */
neo_vec2 neo_font_measure(neo_font font, const char *utf8);

/** Measures a text with word wrap. Lines are broken to fit `wrap_width`: at spaces and hyphens, between Chinese,
 * Japanese and Korean characters and some Thai syllables, and inside a word only if it is too long by itself. */
neo_vec2 neo_font_measure_wrapped(neo_font font, const char *utf8, float wrap_width);

/** Sets the font that supplies the characters which this one lacks; it may have a fallback of its own. The same file's
 * other sizes take it too, in proportion, unless they have been given their own. Null means none. It fails if the chain
 * would loop. Default: none. */
bool neo_font_set_fallback(neo_font font, neo_font fallback);

NEO_END_C_

#endif
