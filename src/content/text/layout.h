/* Text layout. A layout is a text as *cells*, one for each grapheme cluster, in the order of the text and each with its
 * place on a line. Measuring, wrapping, drawing, carets and reveals all read the same one, so they agree.
 *
 * It is made in three passes: markup.c takes out any tags; cells.c finds the clusters, their directions and their
 * fonts, and shapes what needs it; lines.c wraps them and puts each line in the order that it is seen in. */
#ifndef NEO_CONTENT_TEXT_LAYOUT_H
#define NEO_CONTENT_TEXT_LAYOUT_H

#include "assets/font/glyphs.h"

#include <neo/buttons.h>
#include <neo/text.h>

typedef enum neo__cell_kind {
    NEO__CELL_GLYPH,   /* one character of a font */
    NEO__CELL_MISSING, /* one that no font has, drawn as U+FFFD */
    NEO__CELL_SLICE,   /* a part of a shaped word's image */
    NEO__CELL_ICON,    /* its style's image or button */
    NEO__CELL_BLANK    /* a tab, a line's end, or something invisible */
} neo__cell_kind;

typedef struct neo__text_cell {
    uint32_t byte, index; /* where it starts in the text without its tags, in bytes and in characters */
    uint32_t character;   /* its first, composed and mirrored */
    float x, advance;     /* its left edge from that of its line, and its width */
    float offset;         /* for a slice, its left edge in its word; otherwise the kerning before it */
    uint32_t run;
    uint16_t style;
    uint8_t kind, level; /* the level is odd where the text runs from right to left */
} neo__text_cell;

/* Cells that come from one font, or that are one shaped word. */
typedef struct neo__text_run {
    neo__font *font;
    neo__word word; /* with no script unless it is shaped */
    float width;    /* of a word */
} neo__text_run;

typedef struct neo__text_line {
    uint32_t first, end; /* its cells, with any spaces that hang outside it and its line break */
    float width, top, ascent, height;
    bool is_right_to_left; /* its paragraph is */
} neo__text_line;

typedef struct neo__text_style {
    uint32_t byte; /* from which it holds, until the next */
    neo__font *font;
    float scale, speed;
    neo_color color;
    bool has_color, waves, shakes;
    neo_texture image; /* this or the button is for one icon */
    neo_rect source;
    neo_button button;
} neo__text_style;

enum { NEO__LONGEST_TAG = 128 };

/* A pause or an event in a reveal. */
typedef struct neo__text_mark {
    uint32_t index; /* of the character that it comes before */
    float pause;    /* in seconds; below 0 for an event */
    uint32_t name;  /* where an event's is in `names` */
} neo__text_mark;

typedef struct neo__layout {
    neo__font *font;
    neo_vec2 size;
    uint32_t bytes, characters; /* in the text without its tags */
    uint8_t last_level;         /* of its last paragraph */
    bool lacks_glyphs;          /* some cell is missing from its fonts */
    bool is_ascii;              /* every cell is printable ASCII in the font's tables, or a line break */
    NEO__ARRAY(NEO__SCRATCH, neo__text_cell) cells;
    NEO__ARRAY(NEO__SCRATCH, neo__text_line) lines; /* none for "" */
    /* The rest are empty for ASCII. */
    NEO__ARRAY(NEO__SCRATCH, neo__text_run) runs;
    NEO__ARRAY(NEO__SCRATCH, neo__text_style) styles;
    NEO__ARRAY(NEO__SCRATCH, neo__text_mark) marks;
    NEO__ARRAY(NEO__SCRATCH, char) text, names;
    const char *lacks; /* a package that it needed, and that the build does not have */
} neo__layout;

/* What a layout is made from. */
typedef struct neo__text_source {
    neo__font *font;
    const char *text;
    float wrap_width; /* one that is not above 0 means no wrapping */
    bool is_markup;
    uint64_t version; /* if not 0, a number that only this text has, which spares hashing it */
} neo__text_source;

/* ---- layout.c ---- */

/* Returns a text's layout, which lasts until the next call. Without memory it is empty, and a warning is left for
 * neo__layout_report. It logs nothing itself, since on_log may change the text. */
const neo__layout *neo__layout_of(const neo__text_source *source);
/* Logs what a layout lacks, if that has not been said: glyphs, a package or memory. The layout may be gone afterwards.
 */
void neo__layout_report(const char *caller, const neo__layout *layout);
/* Empties the cache, as after a restore, when versions come round again. */
void neo__layouts_forget(void);
void neo__layouts_shutdown(void);

static inline bool neo__is_line_break(uint32_t c) { return c == '\n' || c == 0x2028 || c == 0x2029; }

/* Returns the share of the spare room that goes to the left of a line. The start of one from right to left is its
 * right. */
static inline float neo__align_fraction(neo_align align, bool is_right_to_left) {
    return align == NEO_ALIGN_CENTER ? 0.5f : (align == NEO_ALIGN_END) != is_right_to_left ? 1.0f : 0.0f;
}

/* Returns a line's indent in a box. It is a whole number, so that all lines of a pixel font sit on one grid. */
static inline float neo__line_indent(const neo__text_line *line, float box_width, neo_align align, bool is_mirrored) {
    return floorf((box_width - line->width) * neo__align_fraction(align, is_mirrored || line->is_right_to_left) +
                  0.01f);
}

/* ---- The passes. Each is false without memory. ---- */

/* Fills in the text, the styles and the marks. */
bool neo__read_markup(neo__layout *layout, const char *markup);
/* Returns the size of an icon's image, or of its button's cap. */
neo_vec2 neo__icon_size(const neo__text_style *style);
/* Returns the width of the label on a button's cap. */
float neo__label_width(const neo__text_style *style);
static inline bool neo__is_face_button(neo_button button) { return button >= NEO_PAD_SOUTH && button <= NEO_PAD_NORTH; }
void neo__markup_shutdown(void);
bool neo__make_cells(neo__layout *layout);
bool neo__make_lines(neo__layout *layout, float wrap_width);

/* ---- carets.c. A caret is a byte at which a cell starts, or the end of the text. ---- */

/* Returns the index of the cell that a byte is in, or the number of cells for the end. */
uint32_t neo__cell_at(const neo__layout *layout, uint32_t byte);
static inline uint32_t neo__caret_before(const neo__layout *layout, uint32_t cell) {
    return cell < layout->cells.count ? layout->cells.items[cell].byte : layout->bytes;
}
/* Returns the line that a caret is on. For "" that is one with no cells. */
neo__text_line neo__line_of_caret(const neo__layout *layout, uint32_t caret, uint32_t *number);
/* Returns a caret's distance from the left of its line. */
float neo__caret_x(const neo__layout *layout, uint32_t caret);
/* Returns the caret of a line that is nearest to a distance from its left. */
uint32_t neo__caret_near(const neo__layout *layout, uint32_t line, float x);
/* Returns the last caret of a line. */
uint32_t neo__line_end_caret(const neo__layout *layout, const neo__text_line *line);
/* Returns the start of the word before a caret, or the end of the one after it. */
uint32_t neo__word_caret(const neo__layout *layout, uint32_t caret, bool goes_on);

/* ---- reveal.c ---- */

/* Reveals more of a layout, for the time that has been added to the progress. `revealed` is in characters, and becomes
 * -1 at the end. A speed of 0 is the usual one. It goes no further than `limit` characters. It stops at an event, and
 * returns its name; otherwise NULL. */
const char *neo__reveal(const neo__layout *layout, struct neo_reveal_progress_ *progress, int *revealed, float speed,
                        uint32_t limit);
/* Adds time to a reveal, and starts it afresh if the game has moved it. */
void neo__reveal_wait(struct neo_reveal_progress_ *progress, int revealed, float seconds);

#endif
