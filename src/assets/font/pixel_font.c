/* The built-in font, drawn in the source. A shape is its rows from the top, with a space between them, and an accented
 * letter is put together from a plain one and a mark. Each glyph is cached after its first use, so look-ups simply
 * scan. */
#include "assets/font/font.h"

#include <string.h>

/* Capitals are 7 rows tall and stand on row 9. The rows above them are for accents, and the two below for descenders.
 */
enum { ROWS = 12, ASCENT = 10 };

typedef struct pixel_glyph {
    int width;          /* at most 8; the pen moves on by one more */
    uint8_t rows[ROWS]; /* from the top; bit x is the pixel in column x */
} pixel_glyph;

/* The rows on which most shapes start. */
enum { CAP = 3, LOW = 5 };

typedef struct shape {
    uint32_t character;
    int top;
    const char *rows;
} shape;

typedef enum mark { GRAVE, ACUTE, CIRCUMFLEX, TILDE, DIAERESIS, RING, CEDILLA } mark;

typedef struct accented_letter {
    uint32_t character, letter;
    mark mark;
} accented_letter;

enum { DOTLESS_I = 0x131 };

/* clang-format off */
static const shape shapes[] = {
    {' ',    CAP, "..."},
    {'!',    CAP, "# # # # # . #"},
    {'"',    CAP, "#.# #.#"},
    {'#',    4,   ".#.#. ##### .#.#. ##### .#.#."},
    {'$',    2,   "..#.. .#### #.#.. #.#.. .###. ..#.# ..#.# ####. ..#.."},
    {'%',    CAP, ".#....# #.#..#. .#..#.. ...#... ..#..#. .#..#.# #....#."},
    {'&',    CAP, ".##... #..#.. #..#.. .##..# #..##. #...#. .###.#"},
    {'\'',   CAP, "# #"},
    {'(',    2,   "..# .#. #.. #.. #.. #.. #.. .#. ..#"},
    {')',    2,   "#.. .#. ..# ..# ..# ..# ..# .#. #.."},
    {'*',    CAP, "..#.. #.#.# .###. #.#.# ..#.."},
    {'+',    4,   "..#.. ..#.. ##### ..#.. ..#.."},
    {',',    9,   ".# .# #."},
    {'-',    6,   "####"},
    {'.',    9,   "#"},
    {'/',    2,   "..# ..# ..# .#. .#. .#. #.. #.. #.."},
    {'0',    CAP, ".###. #...# #...# #.#.# #...# #...# .###."},
    {'1',    CAP, "..#.. ###.. ..#.. ..#.. ..#.. ..#.. #####"},
    {'2',    CAP, ".###. #...# ....# ..##. .#... #.... #####"},
    {'3',    CAP, "####. ....# ....# .###. ....# ....# ####."},
    {'4',    CAP, ".#... .#.#. #..#. #..#. ##### ...#. ...#."},
    {'5',    CAP, "##### #.... ####. ....# ....# #...# .###."},
    {'6',    CAP, ".###. #.... #.... ####. #...# #...# .###."},
    {'7',    CAP, "##### ....# ...#. ...#. ..#.. ..#.. ..#.."},
    {'8',    CAP, ".###. #...# #...# .###. #...# #...# .###."},
    {'9',    CAP, ".###. #...# #...# .#### ....# ....# .###."},
    {':',    LOW, "# . . . #"},
    {';',    LOW, ".# .. .. .. .# .# #."},
    {'<',    4,   "..# .#. #.. .#. ..#"},
    {'=',    5,   "##### ..... #####"},
    {'>',    4,   "#.. .#. ..# .#. #.."},
    {'?',    CAP, ".###. #...# ....# ..##. ..#.. ..... ..#.."},
    {'@',    CAP, ".#####. #.....# #..##.# #.#.#.# #.#.#.# #..###. #...... .####.."},
    {'A',    CAP, ".###. #...# #...# #...# ##### #...# #...#"},
    {'B',    CAP, "####. #...# #...# ####. #...# #...# ####."},
    {'C',    CAP, ".#### #.... #.... #.... #.... #.... .####"},
    {'D',    CAP, "####. #...# #...# #...# #...# #...# ####."},
    {'E',    CAP, "##### #.... #.... ####. #.... #.... #####"},
    {'F',    CAP, "##### #.... #.... ####. #.... #.... #...."},
    {'G',    CAP, ".#### #.... #.... #..## #...# #...# .####"},
    {'H',    CAP, "#...# #...# #...# ##### #...# #...# #...#"},
    {'I',    CAP, "### .#. .#. .#. .#. .#. ###"},
    {'J',    CAP, "..### ....# ....# ....# ....# #...# .###."},
    {'K',    CAP, "#...# #...# #..#. ###.. #..#. #...# #...#"},
    {'L',    CAP, "#.... #.... #.... #.... #.... #.... #####"},
    {'M',    CAP, "#.....# ##...## #.#.#.# #..#..# #.....# #.....# #.....#"},
    {'N',    CAP, "#...# ##..# ##..# #.#.# #..## #..## #...#"},
    {'O',    CAP, ".###. #...# #...# #...# #...# #...# .###."},
    {'P',    CAP, "####. #...# #...# #...# ####. #.... #...."},
    {'Q',    CAP, ".###. #...# #...# #...# #...# #.#.# .###. ...##"},
    {'R',    CAP, "####. #...# #...# #...# ####. #..#. #...#"},
    {'S',    CAP, ".#### #.... #.... .###. ....# ....# ####."},
    {'T',    CAP, "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#.."},
    {'U',    CAP, "#...# #...# #...# #...# #...# #...# .###."},
    {'V',    CAP, "#...# #...# #...# #...# .#.#. .#.#. ..#.."},
    {'W',    CAP, "#.....# #.....# #..#..# #..#..# #..#..# #..#..# .##.##."},
    {'X',    CAP, "#...# #...# .#.#. ..#.. .#.#. #...# #...#"},
    {'Y',    CAP, "#...# #...# #...# .###. ..#.. ..#.. ..#.."},
    {'Z',    CAP, "##### ....# ...#. ..#.. .#... #.... #####"},
    {'[',    2,   "### #.. #.. #.. #.. #.. #.. #.. ###"},
    {'\\',   2,   "#.. #.. #.. .#. .#. .#. ..# ..# ..#"},
    {']',    2,   "### ..# ..# ..# ..# ..# ..# ..# ###"},
    {'^',    CAP, "..#.. .#.#. #...#"},
    {'_',    10,  "#####"},
    {'`',    CAP, "#. .#"},
    {'a',    LOW, ".###. ....# .#### #...# .####"},
    {'b',    CAP, "#.... #.... ####. #...# #...# #...# ####."},
    {'c',    LOW, ".### #... #... #... .###"},
    {'d',    CAP, "....# ....# .#### #...# #...# #...# .####"},
    {'e',    LOW, ".###. #...# ##### #.... .####"},
    {'f',    CAP, "..## .#.. #### .#.. .#.. .#.. .#.."},
    {'g',    LOW, ".#### #...# #...# #...# .#### ....# .###."},
    {'h',    CAP, "#.... #.... ####. #...# #...# #...# #...#"},
    {'i',    CAP, "# . # # # # #"},
    {'j',    CAP, "..# ... ..# ..# ..# ..# ..# ..# ##."},
    {'k',    CAP, "#... #... #..# #.#. ##.. #.#. #..#"},
    {'l',    CAP, "#. #. #. #. #. #. .#"},
    {'m',    LOW, "######. #..#..# #..#..# #..#..# #..#..#"},
    {'n',    LOW, "####. #...# #...# #...# #...#"},
    {'o',    LOW, ".###. #...# #...# #...# .###."},
    {'p',    LOW, "####. #...# #...# #...# ####. #.... #...."},
    {'q',    LOW, ".#### #...# #...# #...# .#### ....# ....#"},
    {'r',    LOW, "#.## ##.. #... #... #..."},
    {'s',    LOW, ".#### #.... .###. ....# ####."},
    {'t',    CAP, ".#.. .#.. #### .#.. .#.. .#.. ..##"},
    {'u',    LOW, "#...# #...# #...# #...# .####"},
    {'v',    LOW, "#...# #...# .#.#. .#.#. ..#.."},
    {'w',    LOW, "#.....# #..#..# #..#..# #..#..# .##.##."},
    {'x',    LOW, "#...# .#.#. ..#.. .#.#. #...#"},
    {'y',    LOW, "#...# #...# #...# #...# .#### ....# .###."},
    {'z',    LOW, "##### ...#. ..#.. .#... #####"},
    {'{',    2,   "..## .#.. .#.. .#.. #... .#.. .#.. .#.. ..##"},
    {'|',    2,   "# # # # # # # # #"},
    {'}',    2,   "##.. ..#. ..#. ..#. ...# ..#. ..#. ..#. ##.."},
    {'~',    5,   ".##..# #..##."},
    {0xA0,   CAP, "..."},                                                             /* no-break space */
    {0xA1,   LOW, "# . # # # # #"},                                                   /* ¡ */
    {0xA2,   4,   "..#.. .#### #.#.. #.#.. #.#.. .#### ..#.."},                       /* ¢ */
    {0xA3,   CAP, "..### .#... .#... ####. .#... .#... #####"},                       /* £ */
    {0xA4,   4,   "#...# .###. .#.#. .###. #...#"},                                   /* ¤ */
    {0xA5,   CAP, "#...# #...# .#.#. ##### ..#.. ##### ..#.."},                       /* ¥ */
    {0xA6,   2,   "# # # # . # # # #"},                                               /* ¦ */
    {0xA7,   CAP, ".### #... .##. #..# #..# .##. ...# ###."},                         /* § */
    {0xA8,   CAP, "#.#"},                                                             /* ¨ */
    {0xA9,   CAP, ".#####. #.....# #..##.# #.#...# #..##.# #.....# .#####."},         /* © */
    {0xAA,   CAP, ".### #..# #..# .### .... ####"},                                   /* ª */
    {0xAB,   LOW, "..#..# .#..#. #..#.. .#..#. ..#..#"},                              /* « */
    {0xAC,   6,   "##### ....# ....#"},                                               /* ¬ */
    {0xAD,   6,   "###"},                                                             /* soft hyphen */
    {0xAE,   2,   ".#####. #.....# #.##..# #.#.#.# #.##..# #.#.#.# #.....# .#####."}, /* ® */
    {0xAF,   2,   "#####"},                                                           /* ¯ */
    {0xB0,   CAP, ".##. #..# #..# .##."},                                             /* ° */
    {0xB1,   CAP, "..#.. ..#.. ##### ..#.. ..#.. ..... #####"},                       /* ± */
    {0xB2,   2,   "##. ..# .#. #.. ###"},                                             /* ² */
    {0xB3,   2,   "##. ..# .#. ..# ##."},                                             /* ³ */
    {0xB4,   CAP, ".# #."},                                                           /* ´ */
    {0xB5,   LOW, "#...# #...# #...# #..## ###.# #.... #...."},                       /* µ */
    {0xB6,   CAP, ".#### ###.# ###.# .##.# ..#.# ..#.# ..#.# ..#.#"},                 /* ¶ */
    {0xB7,   6,   "#"},                                                               /* · */
    {0xB8,   10,  ".# ##"},                                                           /* ¸ */
    {0xB9,   2,   ".#. ##. .#. .#. ###"},                                             /* ¹ */
    {0xBA,   CAP, ".##. #..# #..# .##. .... ####"},                                   /* º */
    {0xBB,   LOW, "#..#.. .#..#. ..#..# .#..#. #..#.."},                              /* » */
    {0xBC,   2,   ".#...... ##...#.. .#..#... .#..#... ...#.#.# ..#..#.# ..#..### .#.....# .......#"}, /* ¼ */
    {0xBD,   2,   ".#...... ##...#.. .#..#... .#..#... ...#.##. ..#....# ..#...#. .#...#.. .....###"}, /* ½ */
    {0xBE,   2,   "##...... ..#..#.. .#..#... ..#.#... ##.#.#.# ..#..#.# ..#..### .#.....# .......#"}, /* ¾ */
    {0xBF,   LOW, "..#.. ..... ..#.. .##.. #.... #...# .###."},                       /* ¿ */
    {0xC6,   CAP, ".####### #...#... #...#... #...###. #####... #...#... #...####"},  /* Æ */
    {0xD0,   CAP, ".####. .#...# .#...# ###..# .#...# .#...# .####."},                /* Ð */
    {0xD7,   4,   "#...# .#.#. ..#.. .#.#. #...#"},                                   /* × */
    {0xD8,   2,   "....# .###. #..## #.#.# #.#.# #.#.# ##..# .###. #...."},           /* Ø */
    {0xDE,   CAP, "#.... ####. #...# #...# #...# ####. #...."},                       /* Þ */
    {0xDF,   CAP, ".##.. #..#. #..#. #.##. #...# #...# #.##."},                       /* ß */
    {0xE6,   LOW, ".##.##. ...#..# .###### #..#... .##.###"},                         /* æ */
    {0xF0,   2,   ".##.# ...#. ..#.# .#### #...# #...# #...# .###."},                 /* ð */
    {0xF7,   4,   "..#.. ..... ##### ..... ..#.."},                                   /* ÷ */
    {0xF8,   4,   "....# .###. #..## #.#.# ##..# .###. #...."},                       /* ø */
    {0xFE,   CAP, "#.... #.... ####. #...# #...# #...# ####. #.... #...."},           /* þ */
    {0x131,  LOW, ".#. .#. .#. .#. .#."},                                             /* ı, as wide as its marks */
    {0x2013, 6,   "######"},                                                          /* – */
    {0x2014, 6,   "########"},                                                        /* — */
    {0x2018, CAP, ".# #. ##"},                                                        /* ‘ */
    {0x2019, CAP, "## .# #."},                                                        /* ’ */
    {0x201C, CAP, ".#..# #..#. ##.##"},                                               /* “ */
    {0x201D, CAP, "##.## .#..# #..#."},                                               /* ” */
    {0x2022, 5,   ".##. #### #### .##."},                                             /* • */
    {0x2026, 9,   "#..#..#"},                                                         /* … */
    {0x20AC, CAP, "..#### .#.... #####. .#.... #####. .#.... ..####"},                /* € */
    {0x2190, 4,   "..#.... .##.... ####### .##.... ..#...."},                         /* ← */
    {0x2191, CAP, "..#.. .###. ##### ..#.. ..#.. ..#.. ..#.."},                       /* ↑ */
    {0x2192, 4,   "....#.. ....##. ####### ....##. ....#.."},                         /* → */
    {0x2193, CAP, "..#.. ..#.. ..#.. ..#.. ##### .###. ..#.."},                       /* ↓ */
    {0xFFFD, 2,   ".#####. ##...## #.###.# #####.# ###..## ####### ###.### .#####."}, /* replacement character */
};

static const char *const marks[] = {
    [GRAVE]      = "#.. .#.",
    [ACUTE]      = "..# .#.",
    [CIRCUMFLEX] = ".#. #.#",
    [TILDE]      = ".##.# #..#.",
    [DIAERESIS]  = "#.#",
    [RING]       = ".#. #.# .#.",
    [CEDILLA]    = ".#. ##.",
};

/* Capitals only: in Latin-1, each one's small letter is 0x20 further on, as in ASCII. */
static const accented_letter accented_capitals[] = {
    {0xC0, 'A', GRAVE}, {0xC1, 'A', ACUTE}, {0xC2, 'A', CIRCUMFLEX}, {0xC4, 'A', DIAERESIS}, {0xC3, 'A', TILDE},
    {0xC8, 'E', GRAVE}, {0xC9, 'E', ACUTE}, {0xCA, 'E', CIRCUMFLEX}, {0xCB, 'E', DIAERESIS},
    {0xCC, 'I', GRAVE}, {0xCD, 'I', ACUTE}, {0xCE, 'I', CIRCUMFLEX}, {0xCF, 'I', DIAERESIS},
    {0xD2, 'O', GRAVE}, {0xD3, 'O', ACUTE}, {0xD4, 'O', CIRCUMFLEX}, {0xD6, 'O', DIAERESIS}, {0xD5, 'O', TILDE},
    {0xD9, 'U', GRAVE}, {0xDA, 'U', ACUTE}, {0xDB, 'U', CIRCUMFLEX}, {0xDC, 'U', DIAERESIS},
    {0xC5, 'A', RING}, {0xC7, 'C', CEDILLA}, {0xD1, 'N', TILDE}, {0xDD, 'Y', ACUTE},
};
/* clang-format on */

static int width_of(const char *rows) { return (int)strcspn(rows, " "); }
static int height_of(const char *rows) { return ((int)strlen(rows) + 1) / (width_of(rows) + 1); }

static void blit(pixel_glyph *glyph, const char *rows, int left, int top) {
    int stride = width_of(rows) + 1;
    for (int i = 0; rows[i]; i++)
        if (rows[i] == '#')
            glyph->rows[top + i / stride] |= (uint8_t)(1U << (left + i % stride));
}

static const shape *find_shape(uint32_t character) {
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        if (shapes[i].character == character)
            return &shapes[i];
    return NULL;
}

/* Splits an accented letter into a plain one and a mark. All-zero for any other character. */
static accented_letter decompose(uint32_t character) {
    if (character == 0xFF) /* ÿ has no capital in Latin-1 */
        return (accented_letter){character, 'y', DIAERESIS};
    for (size_t i = 0; i < sizeof accented_capitals / sizeof *accented_capitals; i++) {
        accented_letter capital = accented_capitals[i];
        if (character == capital.character)
            return capital;
        if (character == capital.character + 0x20)
            return (accented_letter){character, capital.letter == 'I' ? DOTLESS_I : capital.letter + 0x20,
                                     capital.mark};
    }
    return (accented_letter){0};
}

/* Returns the row on which a mark starts. It floats a row above its letter, except that the ring of Å has no room to.
 */
static int top_of_mark(mark kind, const shape *letter) {
    if (kind == CEDILLA)
        return ASCENT;
    int top = letter->top - 1 - height_of(marks[kind]);
    return top > 0 ? top : 0;
}

/* False if the font has no such character. */
static bool find_glyph(uint32_t character, pixel_glyph *out) {
    accented_letter accented = decompose(character);
    const shape *base = find_shape(accented.letter ? accented.letter : character);
    if (!base)
        return false;
    *out = (pixel_glyph){.width = width_of(base->rows)};
    blit(out, base->rows, 0, base->top);
    if (accented.letter) {
        const char *rows = marks[accented.mark];
        blit(out, rows, (out->width - width_of(rows) + 1) / 2, top_of_mark(accented.mark, base));
    }
    return true;
}

static bool open_size(neo__font *font) {
    font->ascent = (float)(ASCENT * font->size);
    font->line_height = (float)(ROWS * font->size);
    return true;
}

static float advance(const neo__font *font, uint32_t character) {
    pixel_glyph glyph;
    return find_glyph(character, &glyph) ? (float)((glyph.width + 1) * font->size) : NEO__NO_GLYPH;
}

static bool render(neo__face *face, uint32_t character, int size, neo__glyph_image *out) {
    (void)face, (void)size;
    pixel_glyph glyph = {0};
    *out = (neo__glyph_image){.top = -ASCENT};
    if (!find_glyph(character, &glyph) || memcmp(glyph.rows, (uint8_t[ROWS]){0}, ROWS) == 0)
        return true;
    if (!neo__image_allocate(&out->image, glyph.width, ROWS))
        return false;
    for (int i = 0; i < glyph.width * ROWS; i++)
        out->image.pixels[i] = neo_rgba(255, 255, 255, glyph.rows[i / glyph.width] >> (i % glyph.width) & 1 ? 255 : 0);
    return true;
}

const neo__face_calls neo__pixel_face_calls = {&neo__basic_unicode, open_size, advance, .render = render};
