/* What text layout needs of Unicode: grapheme clusters (UAX #29), composition (UAX #15) and bidirectional levels (UAX
 * #9). There are two sets of answers. The full one is utf8proc's and FriBidi's, and comes with any font that a game
 * loads. The basic one needs no tables, and is enough for the built-in font, so a game that loads none does not carry
 * them. */
#ifndef NEO_BASE_TEXT_UNICODE_H
#define NEO_BASE_TEXT_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

enum { NEO__ZERO_WIDTH_JOINER = 0x200D, NEO__OBJECT_REPLACEMENT = 0xFFFC };

typedef enum neo__direction { NEO__LEFT_TO_RIGHT, NEO__RIGHT_TO_LEFT, NEO__FIRST_STRONG } neo__direction;

typedef struct neo__unicode {
    /* Returns whether a grapheme cluster ends between two characters. `state` is 0 at the start of a text. */
    bool (*ends_cluster)(uint32_t before, uint32_t after, int32_t *state);
    /* Composes a cluster (NFC) in place, and returns its new length. */
    int (*compose)(uint32_t *characters, int count);
    /* Writes the embedding level of each of a paragraph's characters, and returns its own, or -1 without memory. */
    int (*find_levels)(const uint32_t *characters, int count, neo__direction direction, uint8_t *levels);
    uint32_t (*mirror)(uint32_t character);
    /* The packages that this build lacks for each, or NULL. */
    const char *lacks_for_clusters, *lacks_for_levels;
} neo__unicode;

extern const neo__unicode neo__basic_unicode, neo__full_unicode;

/* The basic answers, which also stand in for a package that the build lacks. */
bool neo__basic_ends_cluster(uint32_t before, uint32_t after, int32_t *state);
int neo__basic_compose(uint32_t *characters, int count);
int neo__basic_find_levels(const uint32_t *characters, int count, neo__direction direction, uint8_t *levels);
uint32_t neo__basic_mirror(uint32_t character);

/* Returns whether a character is never drawn: a control, or one of Unicode's default ignorable code points. */
bool neo__is_invisible(uint32_t c);
/* Returns whether a character is in a block of a right-to-left script. */
bool neo__is_right_to_left(uint32_t c);
/* Returns whether a character may make a text run in more than one direction. */
bool neo__needs_bidi(uint32_t c);
/* Returns the ISO 15924 tag of a character's script if that needs shaping, and otherwise NULL. */
const char *neo__shaped_script(uint32_t c);
/* Returns whether a string has a character among its own. */
bool neo__is_one_of(uint32_t c, const char *characters);

#endif
