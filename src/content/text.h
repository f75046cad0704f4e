/* Text blocks, and the text component's ownership of its string. A block is a measured string with its style, which
 * both the component and immediate drawing turn their text into. */
#ifndef NEO_CONTENT_TEXT_H
#define NEO_CONTENT_TEXT_H

#include "assets/font/text_layout.h"
#include "base/math/aabb.h"

#include <neo/text.h>

typedef struct neo__text_block {
    neo__font *font;
    const char *text;
    neo_color color;
    neo_vec2 anchor;
    neo_align align;
    float wrap_width;
    neo_vec2 size;      /* from neo__measure_text */
    const char *hidden; /* the first character that is not revealed; NULL if all are */
    neo_color outline_color;
} neo__text_block;

/* Describes a text component as a block. False if it has no font or no string. */
bool neo__text_block_of(const neo_text *text, neo__text_block *out);
/* Returns a block's box in local coordinates, around its anchor. */
static inline neo__aabb neo__text_block_aabb(const neo__text_block *block) {
    neo_vec2 size = block->size;
    if (block->wrap_width > 0 && isfinite(block->wrap_width))
        size.x = block->wrap_width;
    neo_vec2 corner = neo_vec2_negate(neo_vec2_multiply(size, block->anchor));
    return (neo__aabb){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

/* Makes a byte-for-byte copy of a text share the string until one of them changes it. It cannot fail. */
bool neo__text_acquire(neo_component *component);
void neo__text_release(neo_component *component);

/* Asserts that each string buffer is in use, knows its index, and has a version that was given out. */
void neo__strings_validate(void);

#endif
