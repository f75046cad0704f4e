/** @file
 * Text drawn at its object's transform, in front of all sprites. */
#ifndef NEO_TEXT_H
#define NEO_TEXT_H

#include <neo/color.h>
#include <neo/component.h>

NEO_BEGIN_C_

/** How the lines of a text sit against each other. */
typedef enum neo_align { NEO_ALIGN_START = 0, NEO_ALIGN_CENTER, NEO_ALIGN_END } neo_align;

/** The component. Its defaults come from neo_text_add. */
typedef struct neo_text {
    neo_component base;      /**< what every component has */
    neo_font font;           /**< a null or stale one is skipped */
    neo_color color;         /**< white */
    float depth;             /**< higher is behind */
    neo_vec2 anchor;         /**< the point of the text's box that sits on the object, as a fraction: (0.5, 0.5) */
    uint32_t layer;          /**< 1 */
    neo_align align;         /**< the start */
    float wrap_width;        /**< lines break to fit it, and the box is this wide; 0 for no wrapping */
    bool sort_among_sprites; /**< its depth counts against the sprites', so it can be behind one */
    int revealed;            /**< only so many characters are drawn, each where it will be in the whole; -1 for all */
    neo_color outline_color; /**< none. The outline is a twelfth of a line thick, and fades with `color` */
    struct neo_text_content_ *content_;
} neo_text;
NEO_DECLARE_BUILTIN_(neo_text);

/** The string is copied; NULL is "". A stale font warns, and the text is added all the same. */
neo_text *neo_text_add(neo_object object, neo_font font, const char *utf8);
/** @{ Copies the string, where NULL is "", or formats one as printf does. It keeps its buffer unless the string
 * outgrows it or a clone shares it. */
void neo_text_set(neo_text *text, const char *utf8);
void neo_text_setf(neo_text *text, const char *format, ...) NEO_PRINTF_(2);
/** @} */
/** Valid until the next change. "" on failure. */
const char *neo_text_string(const neo_text *text);
/** In world coordinates, with scale and anchor but without rotation. */
neo_rect neo_text_bounds(const neo_text *text);

NEO_END_C_

#endif
