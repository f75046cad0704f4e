/** @file
 * The text component, which draws a string at its object's transform. By default it is in front of all sprites. */
#ifndef NEO_TEXT_H
#define NEO_TEXT_H

#include <neo/color.h>
#include <neo/component.h>

NEO_BEGIN_C_

/** The alignment of a text's lines within its box. A paragraph that runs from right to left starts at the right. */
typedef enum neo_align { NEO_ALIGN_START = 0, NEO_ALIGN_CENTER, NEO_ALIGN_END } neo_align;

struct neo_reveal_progress_ {
    int began_at, revealed;
    uint32_t marks;
    float seconds;
    bool has_begun;
};

/** The text component. Its defaults come from neo_text_add. */
typedef struct neo_text {
    neo_component base; /**< The fields that every component has. */
    neo_font font;      /**< The font. With a null or stale one, nothing is drawn. */
    neo_color color;    /**< The colour. Default: white. */
    float depth;        /**< The drawing order: higher is behind. Default: 0. */
    /** The point of the text's box that sits on the object, as a fraction of its size. Default: (0.5, 0.5). */
    neo_vec2 anchor;
    uint32_t layer;  /**< The layer mask, as a sprite's. Default: 1. */
    neo_align align; /**< The alignment of the lines. Default: NEO_ALIGN_START. */
    /** The width that lines are wrapped to, which is then the box's width. Default: 0, for no wrapping. */
    float wrap_width;
    /** Whether its depth counts against the sprites', so that it can be behind one. Default: false. */
    bool sort_among_sprites;
    /** How many characters are drawn, each where it will be in the whole text. Default: -1, for all. */
    int revealed;
    /** The colour of an outline, which is a twelfth of a line thick and fades with `color`. Default: transparent, for
     * none. */
    neo_color outline_color;
    neo_material material; /**< The material. With a null or stale one it is drawn plainly. Default: null. */
    /** A number of its own for the material: a shader's `neo_value`, or how far it has dissolved. Default: 0. */
    float material_value;
    int order; /**< The order among those of equal depth: higher is in front. Default: 0. */
    /** Whether its string has markup; see markup.h. Set it before neo_text_setf, which then escapes its arguments.
     * Default: false. */
    bool markup;
    struct neo_reveal_progress_ progress_;
    struct neo_text_content_ *content_;
} neo_text;
NEO_DECLARE_BUILTIN_(neo_text);

/** Adds a text to an object. The string is copied, and NULL means "". A stale font warns, and the text is added all the
 * same. Returns NULL on failure. */
neo_text *neo_text_add(neo_object object, neo_font font, const char *utf8);
/** Sets a text's string to a copy of `utf8`, where NULL means "". The text keeps its buffer unless the string outgrows
 * it or a clone shares it. */
void neo_text_set(neo_text *text, const char *utf8);
/** Sets a text's string as neo_text_set does, from a printf format. */
void neo_text_setf(neo_text *text, const char *format, ...) NEO_PRINTF_(2);

/** How to reveal a text. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_reveal_desc {
    float speed; /**< Characters a second, where an accent goes with its letter. Default: 40. */
    void (*on_event)(const char *name, void *user); /**< Runs at each `[event=name]` of the markup. */
    void *user;                                     /**< The pointer that is passed to `on_event`. */
} neo_reveal_desc;

/** Reveals more of a text, as a typewriter does: set its `revealed` to 0, and then call this in each tick. An infinite
 * `dt` skips to the end, with every event on the way. Returns true once it is over, and `revealed` is then -1. */
bool neo_text_reveal(neo_text *text, float dt, const neo_reveal_desc *desc);

/** Returns a text's string, which is valid until the next change. Returns "" on failure. */
const char *neo_text_string(const neo_text *text);
/** Returns a text's box in the world, with scale and anchor but without rotation. */
neo_rect neo_text_bounds(const neo_text *text);

NEO_END_C_

#endif
