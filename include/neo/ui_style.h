/** @file
 * Styles and the theme: how a UI element is laid out and drawn. Lengths are in its canvas's units. */
#ifndef NEO_UI_STYLE_H
#define NEO_UI_STYLE_H

#include <neo/text.h>
#include <neo/ui.h>

NEO_BEGIN_C_

/** Where an element's width or height comes from. */
typedef enum neo_ui_size_mode {
    NEO_UI_AUTO = 0, /**< The style's `size` if that is above 0, or else as NEO_UI_FIT. */
    NEO_UI_FIXED,    /**< The style's `size`. */
    NEO_UI_FIT,      /**< The size of its content, which is its text, image or children, plus its padding. */
    NEO_UI_FILL      /**< The room in its parent; along a row or a column, an equal share of the free space. */
} neo_ui_size_mode;

/** How an element arranges its children. */
typedef enum neo_ui_direction {
    NEO_UI_ANCHORED = 0, /**< Each child goes by its own anchors and position. */
    NEO_UI_ROW,          /**< Children flow from left to right. */
    NEO_UI_COLUMN        /**< Children flow from top to bottom. */
} neo_ui_direction;

/** How children are justified along a row or a column, or aligned across it. */
typedef enum neo_ui_spread {
    NEO_UI_START = 0,    /**< Children go at the left or the top. */
    NEO_UI_CENTER,       /**< Children go in the middle. */
    NEO_UI_END,          /**< Children go at the right or the bottom. */
    NEO_UI_STRETCH,      /**< For `align`, children take the full size, whatever their mode. For `justify`, as start. */
    NEO_UI_SPACE_BETWEEN /**< For `justify`, the free space goes into the gaps. For `align`, as start. */
} neo_ui_spread;

/** A length for each edge of a box. */
typedef struct neo_insets {
    float left, top, right, bottom; /**< The distance inward from each edge, 0 or more. */
} neo_insets;

/** Makes insets of `across` at the left and the right, and `down` at the top and the bottom. */
static inline neo_insets neo_insets_make(float across, float down) {
    neo_insets insets = {across, down, across, down};
    return insets;
}

/** Makes insets with a length for each side. */
static inline neo_insets neo_insets_from_sides(float left, float top, float right, float bottom) {
    neo_insets insets = {left, top, right, bottom};
    return insets;
}

/** An element's style. A value out of range is clamped, with a warning, by the next tick or layout query. The defaults
 * are a panel's; other kinds of element start with a few of their own. */
typedef struct neo_ui_style {
    neo_vec2 position; /**< The offset of the pivot from the anchor. Default: (0, 0). */
    neo_vec2 size;     /**< The width and height, as `width_mode` and `height_mode` use them. Default: (0, 0). */
    /** The anchors, as fractions of the space inside the parent's padding. On an axis where they differ, the element
     * spans them, `size` is added to that, and the mode is ignored. Default: (0.5, 0.5). */
    neo_vec2 anchor_min, anchor_max;
    /** The point that is placed, rotated and scaled about, as a fraction of the element's size. Default: (0.5, 0.5). */
    neo_vec2 pivot;
    neo_ui_size_mode width_mode, height_mode; /**< Where each length comes from. Default: NEO_UI_AUTO. */
    neo_insets padding;                       /**< The space between its edges and its content. Default: 0. */
    /** The least size that its content counts as: a custom element's size, or a minimum size. Default: (0, 0). */
    neo_vec2 content_size;

    neo_ui_direction direction; /**< How it arranges its children. Default: NEO_UI_ANCHORED. */
    float gap;                  /**< The space between the children of a row or a column. Default: 0. */
    /** Where children go along the direction, and across it. Default: NEO_UI_START. */
    neo_ui_spread justify, align;

    neo_font font; /**< The font of its text, which also sets a control's size. Default: null, for the theme's. */
    /** A texture that is stretched over it, behind any text. On a control or a menu it replaces the theme's box.
     * Default: none. */
    neo_texture texture;
    neo_rect source; /**< The part of the texture to draw, in texels. Default: all zero, for the whole. */
    bool wrap;       /**< Whether a label or a button wraps its lines at its width. Default: false. */
    bool visible;    /**< Whether it is shown. A hidden element and its children take no space. Default: true. */

    /** Whether it responds. A disabled element and its children are drawn dim and do nothing. Default: true. */
    bool enabled;
    /** Lets clicks through. Otherwise controls, menus, scroll views, textures and backgrounds stop them. Default:
     * false. */
    bool ignore_mouse;
    /** Its rotation and scale about the pivot, with its children. The layout ignores both. Default: 0 and 1. */
    float rotation, scale;
    neo_insets slices;       /**< The nine-slice borders, in texels, which keep their thickness. Default: 0. */
    neo_color tint;          /**< The tint of the texture. Default: white. */
    neo_color background;    /**< The colour that fills its box. Default: none. */
    neo_color color;         /**< The colour of its text, or of a bar's fill. Default: all zero, for the theme's. */
    neo_align text_align;    /**< The alignment of its text. Default: the start, or the centre for a button. */
    neo_color outline_color; /**< The text outline of a label, a button or a checkbox. Default: none. */

    neo_insets margin; /**< The space that is kept clear around it. Default: 0. */
    /** Whether its text and tooltip have markup; see markup.h. A field's never has. Set it before neo_ui_set_textf,
     * which then escapes its arguments. Default: false. */
    bool markup;
    /** Keeps it and its children from left to right, in a language that mirrors the rest. Default: false. */
    bool ignore_mirroring;
} neo_ui_style;

/** Returns an element's style, to read and write until the element is destroyed. For a stale handle it returns a dummy,
 * never NULL. */
neo_ui_style *neo_ui_style_of(neo_ui element);
/** Sets both anchors and the pivot to `anchor`, and the position: (1, 0) and (-8, 8) put it in the top right corner. */
void neo_ui_place(neo_ui element, neo_vec2 anchor, neo_vec2 position);

/** The font and colours of every canvas. The controls' sizes follow the font, so set the theme before making them. */
typedef struct neo_ui_theme {
    /** The font of elements that have none of their own. Default: the built-in font, at scale 1 in a game under 300
     * pixels high, or else at scale 2. */
    neo_font font;
    neo_color text, dim_text;          /**< The colour of text, and the dim one of placeholders and icons. */
    neo_color panel;                   /**< The background of menus. */
    neo_color control, hover, pressed; /**< The background of a button at rest, when hovered, and when pressed. */
    neo_color well;                    /**< The background of tracks, text fields and checkboxes. */
    neo_color border;                  /**< The colour of borders, and of a scroll bar's thumb at rest. */
    neo_color accent;                  /**< The colour of the focus, of check marks, and of a bar's fill. */
} neo_ui_theme;

/** Returns a copy of the theme, to change and give to neo_ui_set_theme. */
neo_ui_theme neo_ui_current_theme(void);
/** Sets the theme of every canvas, by copying. A colour that is all zero stays so, and is not given a default. */
void neo_ui_set_theme(const neo_ui_theme *theme);

NEO_END_C_

#endif
