/** @file
 * How an element is placed and drawn. Lengths are in its canvas's units. */
#ifndef NEO_UI_STYLE_H
#define NEO_UI_STYLE_H

#include <neo/text.h>
#include <neo/ui.h>

NEO_BEGIN_C_

/** Where an element's width or height comes from. */
typedef enum neo_ui_size_mode {
    NEO_UI_AUTO = 0, /**< `size` if it is above 0, or else its content's */
    NEO_UI_FIXED,    /**< `size` */
    NEO_UI_FIT,      /**< its content's: its text, image or children, and its padding */
    NEO_UI_FILL      /**< its parent's; along a row or column, an equal share of what is left */
} neo_ui_size_mode;

/** How an element places its children. */
typedef enum neo_ui_direction {
    NEO_UI_ANCHORED = 0, /**< each child goes by its own anchors and position */
    NEO_UI_ROW,          /**< left to right */
    NEO_UI_COLUMN        /**< top to bottom */
} neo_ui_direction;

/** Where children sit in a row or a column. */
typedef enum neo_ui_spread {
    NEO_UI_START = 0,    /**< at the left or the top */
    NEO_UI_CENTER,       /**< in the middle */
    NEO_UI_END,          /**< at the right or the bottom */
    NEO_UI_STRETCH,      /**< across: the full size, whatever the child's mode. Along: as start */
    NEO_UI_SPACE_BETWEEN /**< along: what is left goes into the gaps. Across: as start */
} neo_ui_spread;

/** A length for each edge of a box. */
typedef struct neo_insets {
    float left, top, right, bottom; /**< inward; 0 or more */
} neo_insets;

/** `across` is for the left and the right, and `down` for the top and the bottom. */
static inline neo_insets neo_insets_make(float across, float down) {
    neo_insets insets = {across, down, across, down};
    return insets;
}

/** A value out of range is put right at the next layout, with a warning. */
typedef struct neo_ui_style {
    neo_vec2 position; /**< of the pivot, from the anchor */
    neo_vec2 size;     /**< as `width_mode` and `height_mode` use it */
    /** Fractions of the space inside the parent's padding: (0.5, 0.5). On an axis where they differ, the element spans
     * them, `size` is added to that, and the mode is ignored. */
    neo_vec2 anchor_min, anchor_max;
    neo_vec2 pivot;                           /**< a fraction of its own size: (0.5, 0.5) */
    neo_ui_size_mode width_mode, height_mode; /**< auto */
    neo_insets padding;                       /**< between its edges and its content */
    neo_vec2 content_size; /**< the least that its content counts as: for a custom element, or a minimum size */

    neo_ui_direction direction;   /**< of its children */
    float gap;                    /**< between the children of a row or a column */
    neo_ui_spread justify, align; /**< along the direction, and across it */

    neo_font font; /**< null for the theme's */
    /** Stretched over it, behind any text; on a control or a menu, in place of the theme's plate. */
    neo_texture texture;
    neo_rect source; /**< all zero for the whole texture */
    bool wrap;       /**< a label breaks its lines at its width */
    bool visible;    /**< true. A hidden element and its children take no space */

    bool enabled;            /**< true. Disabled, it and its children are drawn dim and do nothing */
    bool ignore_mouse;       /**< else controls, menus, scroll views, textures and backgrounds stop clicks */
    float rotation, scale;   /**< about the pivot, children included; the layout ignores them. 0 and 1 */
    neo_insets slices;       /**< the texture's borders, in texels, which keep their thickness: nine-slice */
    neo_color tint;          /**< of the texture: white */
    neo_color background;    /**< none */
    neo_color color;         /**< of its text, or a bar's filling; all zero for the theme's */
    neo_align text_align;    /**< of a label or a button */
    neo_color outline_color; /**< of the text of a label, a button or a checkbox: none */
} neo_ui_style;

/** The element's own fields, to read and write until it is destroyed. For a stale handle it gives a dummy, never NULL.
 */
neo_ui_style *neo_ui_style_of(neo_ui element);
/** Sets both anchors and the pivot to `anchor`, and the position: (1, 0) and (-8, 8) put it in the top right corner. */
void neo_ui_place(neo_ui element, neo_vec2 anchor, neo_vec2 position);

/** The controls' sizes follow the font, so set the theme before making them. */
typedef struct neo_ui_theme {
    neo_font font;                     /**< the built-in one: at scale 1 in a game under 300 pixels high, or else 2 */
    neo_color text, dim_text;          /**< the dim one is for placeholders and icons */
    neo_color panel;                   /**< of menus */
    neo_color control, hover, pressed; /**< of buttons */
    neo_color well;                    /**< of tracks, text fields and checkboxes */
    neo_color border;                  /**< of frames, and a scroll bar's thumb at rest */
    neo_color accent;                  /**< the focus, ticks and fillings */
} neo_ui_theme;

/** A copy, to change and give to neo_ui_set_theme. */
neo_ui_theme neo_ui_current_theme(void);
/** Copies it, for every canvas. A colour that is all zero stays so, and is not given a default. */
void neo_ui_set_theme(const neo_ui_theme *theme);

NEO_END_C_

#endif
