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

#define NEO__LARGEST_LENGTH 1e7f

/* The fields of a style that come before this one are those that the layout reads. */
enum { NEO__LAYOUT_BYTES = offsetof(neo_ui_style, enabled) };

/* From the canvas's units to the screen's. */
typedef struct neo__placement {
    neo_vec2 origin, rot;
    float scale;
    neo__aabb clip; /* on the screen */
} neo__placement;

/* The size of an element's text, which is good for as long as the rest is unchanged. */
typedef struct neo__measured_text {
    neo_vec2 size;
    neo_font font;
    uint32_t font_revision;
    float wrap_width;
} neo__measured_text;

/* What is to be worked out again for an element, in this order. */
enum { NEO__STALE_STYLE = 1, NEO__STALE_WIDTH = 2, NEO__STALE_HEIGHT = 4, NEO__STALE_ALL = 7 };

/* What a subtree holds, not counting its hidden parts. Only the first also counts what is disabled. */
enum { NEO__HOLDS_WRAPPED_TEXT = 1, NEO__HOLDS_CONTROL = 2, NEO__HOLDS_SCROLL = 4, NEO__HOLDS_MENU = 8 };

/* Visible siblings added up along an axis, without gaps. In doubles, the order of adding leaves no mark on a float. */
typedef struct neo__run {
    double length, fixed_length; /* what they want: all of them, and those that do not fill */
    int count, fillers;
} neo__run;

/* What a node of a treap of siblings keeps for its whole subtree. */
typedef struct neo__totals {
    neo__run run[2];
    float widest[2]; /* the most room that any one of them needs */
    unsigned traits;
} neo__totals;

/* One level of the way down to the focus: a parent, and which of its children leads there. */
typedef struct neo__trail_step {
    neo_ui parent;
    uint64_t serial; /* the child's */
    int index;       /* among the visible children */
    neo_vec2 center; /* the child's, from the parent's corner */
    float offset;    /* how far the parent had scrolled */
} neo__trail_step;

/* Where the focus last was within a menu or a list, in terms that outlast the elements. */
typedef struct neo__trail {
    NEO__ARRAY(NEO__SIM, neo__trail_step) steps; /* from the outside in */
    uint64_t serial;                             /* the latest that had been given out */
    bool was_in_view;
} neo__trail;

enum { NEO__RECENT_STYLES = 16 };

typedef struct neo__element {
    neo_ui handle;
    neo__ui_kind kind;
    struct neo__element *parent, *first, *last, *next, *previous, *canvas;
    uint64_t serial; /* given each time that it gets a parent, so it rises along siblings */
    int child_count;
    struct neo__element *treap;                      /* the root of its children's: see siblings.h */
    struct neo__element *treap_parent, *subtrees[2]; /* in that of its siblings */
    neo__totals totals;
    unsigned stale, traits; /* masks of NEO__STALE_ and NEO__HOLDS_ bits */

    neo_ui_style style;
    unsigned char laid_out_as[NEO__LAYOUT_BYTES];
    float seen_rotation, seen_scale; /* these four are as of the latest comparison */
    bool was_enabled, had_texture;
    bool is_watched;
    struct neo__element *first_watched, *next_watched, *previous_watched;

    neo__name *name, *placeholder;
    struct neo__element *next_namesake, *previous_namesake;

    NEO__ARRAY(NEO__SIM, char) text; /* with a terminator after its count, if it has any room */
    uint32_t cursor;                 /* in bytes */
    int max_length;
    neo__measured_text unwrapped, wrapped;
    float value, min, max, step;
    neo_ui_callback *on_use, *on_submit; /* the first is on_click, on_change or a menu's on_back */
    void (*on_update)(neo_ui element, float dt, void *user);
    void (*on_draw)(neo_ui element, neo_rect bounds, void *user);
    void *user;
    neo_ui remembered; /* a menu's focus */
    neo__trail trail;
    float window; /* how much a scroll view shows, along whichever direction it has */

    float wanted[2], start[2], length[2]; /* by axis */
    float overflow;                       /* how far a scroll view can scroll */
    float wrapped_at;                     /* the width on offer to its children when their heights were measured */
    bool wrapped_stretched;               /* and whether it stretched them */
    struct neo__element *on_the_way;      /* the child to go down to, while one element is being placed */
    neo__placement placement;
    bool is_usable; /* it and its ancestors are enabled */

    neo_ui_canvas_desc settings; /* the rest is a canvas's */
    uint32_t texture_revision;
    bool is_dirty;  /* its boxes are out of date */
    bool is_placed; /* nothing has changed since the latest refresh, unless through a style's address */
} neo__element;

typedef struct neo__ui_state {
    neo__table elements;
    neo__element root;
    neo_ui_theme theme;
    neo_ui focused, hovered, pressed;
    bool is_stale; /* the placements may be out of date */
    uint32_t font_revision;
    uint64_t serial;                   /* the latest that an element was given */
    neo_ui recent[NEO__RECENT_STYLES]; /* the elements last restyled or asked about, the latest first */
    neo_ui last_asked;
    int64_t debt; /* the styles that queries have compared beyond their share, since the latest refresh */
    int layouts;
    uint64_t work; /* visits to elements, by which tests check how the cost grows */
} neo__ui_state;

extern neo__ui_state neo__ui;

static inline neo__element *neo__find_element(neo_ui handle) { return NEO__FIND(neo__ui.elements, handle); }
static inline neo__element *neo__require_element(const char *caller, neo_ui handle) {
    return NEO__REQUIRE(neo__ui.elements, caller, handle);
}
static inline neo_ui neo__handle_of(const neo__element *element) {
    return element ? element->handle : NEO_NULL(neo_ui);
}
static inline const char *neo__text_of(const neo__element *element) {
    return element->text.count ? element->text.items : "";
}

/* In drawing order, within `top`'s subtree; NULL at its end. */
neo__element *neo__next_element(const neo__element *element, const neo__element *top);
/* The same, leaving out hidden elements and what is under them. */
neo__element *neo__next_visible(const neo__element *element, const neo__element *top);
/* That order backwards, from `top`'s last to `top` itself. Start with NULL. */
neo__element *neo__previous_visible(const neo__element *element, neo__element *top);

#define NEO__EACH_VISIBLE(element, top)                                         \
    for (neo__element * (element) = neo__next_visible((top), (top)); (element); \
         (element) = neo__next_visible((element), (top)))

/* It and its ancestors. */
bool neo__is_shown(const neo__element *element);
/* Itself included. */
bool neo__is_within(const neo__element *element, const neo__element *top);
/* The nearest of that kind, itself included, or NULL. */
neo__element *neo__enclosing(neo__element *element, neo__ui_kind kind);

/* Something that a click works. */
static inline bool neo__is_control(const neo__element *element) {
    return element->kind >= NEO__UI_BUTTON && (element->kind != NEO__UI_CUSTOM || element->on_use);
}

/* Its own or the theme's, or the default if those are gone. */
neo__font *neo__font_of(const neo__element *element);
/* A twelfth of its line's height, in whole units: what borders and margins are multiples of. */
float neo__unit_of(const neo__element *element);

neo_ui_style neo__default_style(void);
/* These report their own failures. */
neo__element *neo__element_add(const char *caller, neo_ui parent, neo__ui_kind kind);
/* Linked to nothing yet. */
neo__element *neo__element_create(const char *caller, neo__ui_kind kind);
/* Last, or for a canvas, before `next` if that is not NULL. It leaves any parent that it had. */
void neo__element_link(neo__element *element, neo__element *parent, neo__element *next);
void neo__element_destroy(neo__element *element);

#endif
