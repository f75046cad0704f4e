/* Text blocks, and the text component's ownership of its string. A block is a measured string with its style, which
 * both the component and immediate drawing turn their text into. */
#ifndef NEO_CONTENT_TEXT_H
#define NEO_CONTENT_TEXT_H

#include "base/math/aabb.h"
#include "content/text/layout.h"

#include <neo/text.h>

typedef struct neo__text_block {
    neo__text_source source;
    const neo__layout *layout; /* if it has only just been made; otherwise NULL */
    neo_vec2 size;             /* of the layout */
    neo_color color;
    neo_vec2 anchor;
    neo_align align;
    bool is_mirrored;    /* every line starts at the right */
    int revealed;        /* in characters; below 0 for all */
    uint32_t first_line; /* those before it are left out */
    neo_color outline_color;
} neo__text_block;

/* Describes a text component as a block. False if it has no font or no string. */
bool neo__text_block_of(const neo_text *text, neo__text_block *out);
/* Returns a block's box in local coordinates, around its anchor. */
static inline neo__aabb neo__text_block_aabb(const neo__text_block *block) {
    neo_vec2 size = block->size;
    if (block->source.wrap_width > 0 && isfinite(block->source.wrap_width))
        size.x = block->source.wrap_width;
    neo_vec2 corner = neo_vec2_negate(neo_vec2_multiply(size, block->anchor));
    return (neo__aabb){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

/* Makes a byte-for-byte copy of a text share the string until one of them changes it. It cannot fail. */
bool neo__text_acquire(neo_component *component);
void neo__text_release(neo_component *component);

/* Makes each translated string again, in the current language. */
void neo__texts_reword(void);
/* Asserts that each string buffer is in use, knows its index, and has a version that was given out. */
void neo__strings_validate(void);

#endif
