/* The layout cache: what measuring, arranging and placing work out for each element. It is scratch, apart from the
 * elements, because draws and queries fill it too, and a replay draws at another screen size than it ticks at.
 *
 * Each tick begins by bringing the whole cache up to date, and the results depend only on the elements, the assets and
 * the screen's size. So a tick reads the same values whether or not anything was drawn before it. */
#ifndef NEO_UI_LAYOUT_LAYOUT_CACHE_H
#define NEO_UI_LAYOUT_LAYOUT_CACHE_H

#include "base/math/aabb.h"

#include <neo/ui_style.h>

/* Dirty flags: the passes that must visit an element again, in the order that they run. */
enum { NEO__UI_DIRTY_STYLE = 1, NEO__UI_DIRTY_WIDTH = 2, NEO__UI_DIRTY_HEIGHT = 4, NEO__UI_DIRTY_ALL = 7 };

/* Content flags: what a subtree's visible part contains. Only the first also counts disabled elements. */
enum { NEO__UI_HAS_WRAPPED_TEXT = 1, NEO__UI_HAS_CONTROL = 2, NEO__UI_HAS_SCROLL = 4, NEO__UI_HAS_MENU = 8 };

/* A sum of visible siblings along one axis, without gaps. It is in doubles, so that the order of adding does not show
 * once it is rounded to a float. */
typedef struct neo__ui_sum {
    double length, fixed_length; /* the desired lengths of all of them, and of those whose mode is not fill */
    int count, fillers;
} neo__ui_sum;

/* The aggregates of one subtree of a sibling treap. The arrays are by axis. */
typedef struct neo__ui_totals {
    neo__ui_sum sum[2];
    float largest[2]; /* the most room that any one sibling needs */
    unsigned contents;
} neo__ui_totals;

/* An element's transform from its canvas's units to the screen, and its clip rectangle. */
typedef struct neo__ui_placement {
    neo_vec2 origin, rot;
    float scale;
    neo__aabb clip; /* in screen coordinates */
} neo__ui_placement;

/* The measured size of an element's text, with the inputs for which it holds. */
typedef struct neo__ui_text_size {
    neo_vec2 size;
    neo_font font;
    uint32_t revision; /* of the fonts and, for markup, the textures */
    float wrap_width;
    bool is_markup;
} neo__ui_text_size;

/* One element's entry in the cache. The arrays are by axis: x, then y. */
typedef struct neo__ui_node {
    unsigned dirty, contents; /* masks of the flags above */
    neo__ui_totals totals;
    float desired[2];          /* the result of measuring, with its margins */
    float start[2], length[2]; /* the result of arranging: its box, in the canvas's units */
    float overflow;            /* how far a scroll view can scroll */
    float offered_width;       /* the width that its children were offered when their heights were measured */
    bool offered_stretch;      /* whether they were stretched to that width */
    bool is_usable;            /* it and all its ancestors are enabled */
    bool had_texture;          /* its style's texture existed at the latest sync */

    /* For a canvas only. */
    bool needs_arrange; /* its elements' boxes are out of date */
    bool is_placed;     /* nothing is known to have changed since the latest refresh */
    bool has_overhangs; /* what culling.c works out still holds */
    uint32_t texture_revision;

    /* For culling. */
    float overhang[2];    /* how far outside its box it or a descendant may draw */
    float child_overhang; /* the most that a child does, along a row or a column */
    float reach;          /* how far along its row or column it ends; a hidden one, where the one before does */
    float last_seen;      /* how far along it a child can start, and be seen in this draw */

    struct neo__ui_element *path_child; /* the next step down, while a single element is being placed */
    neo__ui_placement placement;
    neo__ui_text_size unwrapped, wrapped;
    /* The sanitized copy of its style, as of the latest sync. Whatever sanitizing can change is read from here. */
    neo_ui_style style;
} neo__ui_node;

#endif
