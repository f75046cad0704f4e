/* How UI elements are stored. All canvases hang, in drawing order, from one root, so every pass is a loop over one
 * tree. */
#ifndef NEO_UI_ELEMENT_H
#define NEO_UI_ELEMENT_H

#include "assets/font/font.h"
#include "base/math/aabb.h"

#include <neo/ui_widgets.h>

#include <stddef.h>

typedef enum neo__ui_kind {
    NEO__UI_CANVAS,
    NEO__UI_PANEL,
    NEO__UI_MENU,
    NEO__UI_SCROLL,
    NEO__UI_LABEL,
    NEO__UI_IMAGE,
    NEO__UI_PROGRESS,
    NEO__UI_BUTTON,
    NEO__UI_CHECKBOX,
    NEO__UI_SLIDER,
    NEO__UI_FIELD,
    NEO__UI_CUSTOM
} neo__ui_kind;

#define NEO__UI_MAX_LENGTH 1e7f

/* The fields of a style that come before this one are those that the layout reads. */
enum { NEO__UI_LAYOUT_BYTES = offsetof(neo_ui_style, enabled) };

/* From the canvas's units to the screen's. */
typedef struct neo__ui_placement {
    neo_vec2 origin, rot;
    float scale;
    neo__aabb clip; /* on the screen */
} neo__ui_placement;

/* The size of an element's text, which is good for as long as the rest is unchanged. */
typedef struct neo__ui_text_size {
    neo_vec2 size;
    neo_font font;
    uint32_t font_revision;
    float wrap_width;
} neo__ui_text_size;

/* What is to be worked out again for an element, in this order. */
enum { NEO__UI_DIRTY_STYLE = 1, NEO__UI_DIRTY_WIDTH = 2, NEO__UI_DIRTY_HEIGHT = 4, NEO__UI_DIRTY_ALL = 7 };

/* What a subtree holds, not counting its hidden parts. Only the first also counts what is disabled. */
enum { NEO__UI_HAS_WRAPPED_TEXT = 1, NEO__UI_HAS_CONTROL = 2, NEO__UI_HAS_SCROLL = 4, NEO__UI_HAS_MENU = 8 };

/* Visible siblings added up along an axis, without gaps. In doubles, the order of adding leaves no mark on a float. */
typedef struct neo__ui_sum {
    double length, fixed_length; /* what they want: all of them, and those that do not fill */
    int count, fillers;
} neo__ui_sum;

/* What a node of a treap of siblings keeps for its whole subtree. */
typedef struct neo__ui_totals {
    neo__ui_sum sum[2];
    float largest[2]; /* the most room that any one of them needs */
    unsigned contents;
} neo__ui_totals;

/* One level of the way down to the focus: a parent, and which of its children leads there. */
typedef struct neo__ui_path_step {
    neo_ui parent;
    uint64_t serial; /* the child's */
    int index;       /* among the visible children */
    neo_vec2 center; /* the child's, from the parent's corner */
    float offset;    /* how far the parent had scrolled */
} neo__ui_path_step;

/* Where the focus last was within a menu or a list, in terms that outlast the elements. */
typedef struct neo__ui_focus_path {
    NEO__ARRAY(NEO__SIM, neo__ui_path_step) steps; /* from the outside in */
    uint64_t serial;                               /* the latest that had been given out */
    bool was_in_view;
} neo__ui_focus_path;

enum { NEO__UI_RECENT_STYLES = 16 };

typedef struct neo__ui_element {
    neo_ui handle;
    neo__ui_kind kind;
    struct neo__ui_element *parent, *first, *last, *next, *previous, *canvas;
    uint64_t serial; /* given each time that it gets a parent, so it rises along siblings */
    int child_count;
    struct neo__ui_element *treap;                      /* the root of its children's: see siblings.h */
    struct neo__ui_element *treap_parent, *subtrees[2]; /* in that of its siblings */
    neo__ui_totals totals;
    unsigned dirty, contents; /* masks of NEO__STALE_ and NEO__HOLDS_ bits */

    neo_ui_style style;
    unsigned char laid_out_as[NEO__UI_LAYOUT_BYTES];
    float seen_rotation, seen_scale; /* these four are as of the latest comparison */
    bool was_enabled, had_texture;
    bool is_watched;
    struct neo__ui_element *first_watched, *next_watched, *previous_watched;

    neo__name *name, *placeholder;
    struct neo__ui_element *next_same_name, *previous_same_name;

    NEO__ARRAY(NEO__SIM, char) text; /* with a terminator after its count, if it has any room */
    uint32_t cursor;                 /* in bytes */
    int max_length;
    neo__ui_text_size unwrapped, wrapped;
    float value, min, max, step;
    neo_ui_callback *on_activate, *on_submit; /* the first is on_click, on_change or a menu's on_back */
    void (*on_update)(neo_ui element, float dt, void *user);
    void (*on_draw)(neo_ui element, neo_rect bounds, void *user);
    void *user;
    neo_ui last_focus; /* a menu's focus */
    neo__ui_focus_path focus_path;
    float viewport_length; /* how much a scroll view shows, along whichever direction it has */

    float desired[2], start[2], length[2]; /* by axis */
    float overflow;                        /* how far a scroll view can scroll */
    float offered_width;                   /* the width on offer to its children when their heights were measured */
    bool offered_stretch;                  /* and whether it stretched them */
    struct neo__ui_element *path_child;    /* the child to go down to, while one element is being placed */
    neo__ui_placement placement;
    bool is_usable; /* it and its ancestors are enabled */

    neo_ui_canvas_desc settings; /* the rest is a canvas's */
    uint32_t texture_revision;
    bool needs_arrange; /* its boxes are out of date */
    bool is_placed;     /* nothing has changed since the latest refresh, unless through a style's address */
} neo__ui_element;

typedef struct neo__ui_state {
    neo__table elements;
    neo__ui_element root;
    neo_ui_theme theme;
    neo_ui focused, hovered, pressed;
    bool needs_refresh; /* the placements may be out of date */
    uint32_t font_revision;
    uint64_t serial;                      /* the latest that an element was given */
    neo_ui recent[NEO__UI_RECENT_STYLES]; /* the elements last restyled or asked about, the latest first */
    neo_ui last_queried;
    int64_t debt; /* the styles that queries have compared beyond their share, since the latest refresh */
    int layouts;
    uint64_t work; /* visits to elements, by which tests check how the cost grows */
} neo__ui_state;

extern neo__ui_state neo__ui;

static inline neo__ui_element *neo__ui_find_element(neo_ui handle) { return NEO__FIND(neo__ui.elements, handle); }
static inline neo__ui_element *neo__ui_require_element(const char *caller, neo_ui handle) {
    return NEO__REQUIRE(neo__ui.elements, caller, handle);
}
static inline neo_ui neo__ui_handle_of(const neo__ui_element *element) {
    return element ? element->handle : NEO_NULL(neo_ui);
}
static inline const char *neo__ui_text_of(const neo__ui_element *element) {
    return element->text.count ? element->text.items : "";
}

/* In drawing order, within `top`'s subtree; NULL at its end. */
neo__ui_element *neo__ui_next_element(const neo__ui_element *element, const neo__ui_element *top);
/* The same, leaving out hidden elements and what is under them. */
neo__ui_element *neo__ui_next_visible(const neo__ui_element *element, const neo__ui_element *top);
/* That order backwards, from `top`'s last to `top` itself. Start with NULL. */
neo__ui_element *neo__ui_previous_visible(const neo__ui_element *element, neo__ui_element *top);

#define NEO__UI_EACH_VISIBLE(element, top)                                            \
    for (neo__ui_element * (element) = neo__ui_next_visible((top), (top)); (element); \
         (element) = neo__ui_next_visible((element), (top)))

/* It and its ancestors. */
bool neo__ui_is_shown(const neo__ui_element *element);
/* Itself included. */
bool neo__ui_is_within(const neo__ui_element *element, const neo__ui_element *top);
/* The nearest of that kind, itself included, or NULL. */
neo__ui_element *neo__ui_enclosing(neo__ui_element *element, neo__ui_kind kind);

/* Something that a click works. */
static inline bool neo__ui_is_control(const neo__ui_element *element) {
    return element->kind >= NEO__UI_BUTTON && (element->kind != NEO__UI_CUSTOM || element->on_activate);
}

/* Its own or the theme's, or the default if those are gone. */
neo__font *neo__ui_font_of(const neo__ui_element *element);
/* A twelfth of its line's height, in whole units: what borders and margins are multiples of. */
float neo__ui_unit_of(const neo__ui_element *element);

neo_ui_style neo__ui_default_style(void);
/* These report their own failures. */
neo__ui_element *neo__ui_element_add(const char *caller, neo_ui parent, neo__ui_kind kind);
/* Linked to nothing yet. */
neo__ui_element *neo__ui_element_create(const char *caller, neo__ui_kind kind);
/* Last, or for a canvas, before `next` if that is not NULL. It leaves any parent that it had. */
void neo__ui_element_link(neo__ui_element *element, neo__ui_element *parent, neo__ui_element *next);
void neo__ui_element_destroy(neo__ui_element *element);

/* Finding elements by name. */

void neo__ui_remove_name(neo__ui_element *element);
/* Call before an element moves in the drawing order. */
void neo__ui_forget_name_searches(void);
/* Call just before an element loses its parent. */
void neo__ui_name_index_unlink(const neo__ui_element *element);
void neo__naming_shutdown(void);

#endif
