/* The UI's data: the element record, and the bus's one state struct. The tree, styles, texts, values, scroll offsets,
 * focus, hover, press and key repeat are simulation state. All that layout works out from them is in the layout cache,
 * so a draw or a query writes none of them. */
#ifndef NEO_UI_STATE_H
#define NEO_UI_STATE_H

#include "base/containers/names.h"
#include "base/containers/table.h"
#include "ui/layout/layout_cache.h"

#include <neo/touch.h>
#include <neo/ui_choices.h>
#include <neo/ui_hooks.h>

/* The kinds of element. Those from the button on are controls. */
typedef enum neo__ui_kind {
    NEO__UI_CANVAS,
    NEO__UI_PANEL,
    NEO__UI_MENU,
    NEO__UI_SCROLL,
    NEO__UI_LABEL,
    NEO__UI_IMAGE,
    NEO__UI_PROGRESS,
    NEO__UI_TOUCH_STICK,
    NEO__UI_TOUCH_BUTTON,
    NEO__UI_BUTTON,
    NEO__UI_CHECKBOX,
    NEO__UI_SLIDER,
    NEO__UI_FIELD,
    NEO__UI_CUSTOM
} neo__ui_kind;

/* The part that an element plays in a widget which is made of several. */
typedef enum neo__ui_role {
    NEO__UI_NO_ROLE,
    NEO__UI_AS_DROPDOWN, /* a button */
    NEO__UI_AS_TABS,     /* a column of the row of tabs and their pages */
    NEO__UI_AS_TAB,      /* a button, whose value is 1 if it is chosen */
    NEO__UI_AS_DIALOGUE, /* a menu, as the rest are */
    NEO__UI_AS_MODAL,
    NEO__UI_AS_POPUP /* modal, but it dims nothing, and a press outside it goes back */
} neo__ui_role;

/* A text that is never formatted: the message that neo_tr gave it for, or else a copy. */
typedef struct neo__ui_caption {
    const struct neo__message *message;
    int64_t count;
    neo__name *copy;
} neo__ui_caption;

/* One level of a focus path: a parent, and which of its children leads to the focus. */
typedef struct neo__ui_path_step {
    neo_ui parent;
    uint64_t serial; /* the child's serial number */
    int index;       /* the child's index among the visible children */
    neo_vec2 center; /* the child's centre, from the parent's corner */
    float offset;    /* the parent's scroll offset */
} neo__ui_path_step;

/* The path from a menu or a list down to where the focus last was, in terms that outlast the elements on it. */
typedef struct neo__ui_focus_path {
    NEO__ARRAY(NEO__SIM, neo__ui_path_step) steps; /* outermost first */
    uint64_t serial;                               /* the latest serial number when it was recorded */
    bool was_in_view;                              /* no scroll view had scrolled the focus out of sight */
} neo__ui_focus_path;

/* What an on-screen control stands for. */
typedef struct neo__ui_driven {
    int player;
    int code; /* a neo_button, or the first of a stick's two axes */
} neo__ui_driven;

/* What a finger is doing. Those after NEO__FINGER_IDLE have an element. */
typedef enum neo__ui_finger_role {
    NEO__FINGER_UNUSED, /* it is up, or is the game's */
    NEO__FINGER_IDLE,
    NEO__FINGER_PRESSING, /* a control, or the inside of a scroll view */
    NEO__FINGER_DRAGGING, /* a slider's knob or a scroll bar's thumb */
    NEO__FINGER_SCROLLING,
    NEO__FINGER_ON_STICK,
    NEO__FINGER_ON_BUTTON
} neo__ui_finger_role;

typedef struct neo__ui_finger {
    neo__ui_finger_role role;
    neo_ui element;
    neo_vec2 start, position; /* in screen coordinates */
    bool may_click;           /* it landed on a control */
    bool is_over;             /* its element is drawn as held */
    float grab_offset;        /* where a scroll bar's thumb is held, from its start */
    float travel, velocity;   /* of the view that it scrolls: in this tick, and each second */
    float resting;            /* the seconds since it last scrolled that */
    neo__ui_driven drives;    /* a copy of its control's, which may be destroyed while it is held */
    neo_vec2 deflection;      /* of its stick, of length 1 at most */
} neo__ui_finger;

/* A UI element. Records never move, so they link to each other by address. */
typedef struct neo__ui_element {
    neo_ui handle;
    neo__ui_kind kind;
    neo__ui_role role;
    int child_count;
    struct neo__ui_element *parent, *first, *last, *next, *previous, *canvas;
    uint64_t serial; /* renewed whenever it gets a parent, so it rises along siblings other than canvases */
    struct neo__ui_element *treap;                      /* the root of its children's treap: see sibling_sums.c */
    struct neo__ui_element *treap_parent, *subtrees[2]; /* its links in its siblings' treap */

    neo_ui_style style;
    bool is_watched; /* the game has the address of its style, or of a descendant's: see style_watch.c */
    struct neo__ui_element *first_watched, *next_watched, *previous_watched;

    neo__name *name;
    struct neo__ui_element *next_same_name, *previous_same_name;

    NEO__ARRAY(NEO__SIM, char) text;   /* once it has any capacity, a terminator follows its count */
    NEO__ARRAY(NEO__SIM, char) phrase; /* what the text was worded from, if it follows the language: see wording.h */
    bool was_escaped;                  /* the phrase's arguments were, for markup */
    neo__ui_caption tooltip;
    NEO__ARRAY(NEO__SIM, neo__ui_caption) captions; /* a drop-down's options, or a field's placeholder */
    float value, min, max, step; /* the value is also a checkbox's state, and a scroll view's offset */
    float viewport_length;       /* how much a scroll view shows along its direction */
    float velocity;              /* of a scroll view that has been flung */
    neo__ui_driven drives;
    neo_ui_callback *on_activate; /* on_click, on_change, or a menu's on_back */
    neo_ui_callback *on_submit;
    void (*on_update)(neo_ui element, float dt, void *user);
    void (*on_draw)(neo_ui element, neo_rect bounds, void *user);
    neo_ui_choice_callback *on_choice;
    void *user;
    neo_ui_hooks *hooks;
    neo_ui partner;                    /* the other element of a widget that this one serves, such as a tab's page */
    struct neo__ui_editor *editor;     /* a field's */
    struct neo__ui_dialogue *dialogue; /* a dialogue box's */

    neo_ui last_focus; /* for a menu or a list, the element in it that last had the focus */
    neo__ui_focus_path focus_path;
    neo_ui_canvas_desc settings; /* for a canvas only */
} neo__ui_element;

typedef enum neo__ui_callback_kind {
    NEO__UI_ACTIVATED,
    NEO__UI_SUBMITTED,
    NEO__UI_UPDATED,
    NEO__UI_CHOSE, /* what the element's value is by then */
    /* The rest are hooks. */
    NEO__UI_PRESSED,
    NEO__UI_RELEASED,
    NEO__UI_DRAG_STARTED,
    NEO__UI_DRAGGED,
    NEO__UI_DROPPED,
    NEO__UI_DRAG_ENDED
} neo__ui_callback_kind;

typedef struct neo__ui_queued_callback {
    neo_ui element;
    neo__ui_callback_kind kind;
    neo_ui_drag drag;
} neo__ui_queued_callback;

struct neo__tick_event;

/* A feature that joins the UI when a game first uses it, so that no other game links it. The last two are optional. */
typedef struct neo__ui_feature {
    bool (*handle)(
        const struct neo__tick_event *tick_event); /* sees it before the rest of the UI, and may consume it */
    void (*update)(void);                          /* runs after the tick's events */
    void (*draw)(void);                            /* draws over every canvas */
} neo__ui_feature;

enum { NEO__UI_HOOKS, NEO__UI_TOOLTIPS, NEO__UI_TAB_KEYS, NEO__UI_FEATURES };

/* What holds an element that has hooks: a finger's number, or one of these. */
enum { NEO__UI_BY_MOUSE = -1, NEO__UI_BY_KEYS = -2 };

/* The press or the drag of an element that has hooks. */
typedef struct neo__ui_hold {
    neo_ui pressed, dragged; /* the second may be in the first, and by keys it outlasts the press */
    neo_ui target;           /* as of the latest tick */
    bool is_dragging;        /* otherwise `dragged` is what a move would drag */
    int by, player, button;  /* the last two are for keys */
    neo_vec2 start, position;
    float seconds;
} neo__ui_hold;

/* A search hint for a shared name: no element that is drawn before `from` has that name. */
typedef struct neo__ui_search_hint {
    const neo__name *name;
    const neo__ui_element *from;
} neo__ui_search_hint;

enum { NEO__UI_KEY_ROWS = 4, NEO__UI_KEY_COLUMNS = 10, NEO__UI_RECENT_STYLES = 16, NEO__UI_SEARCH_HINTS = 8 };

typedef struct neo__ui_state {
    neo__table elements;
    neo__ui_element root;       /* the parent of every canvas; it has no handle, and no node in the cache */
    uint64_t serial;            /* the latest serial number that an element was given */
    neo__hashmap first_by_name; /* from a name's id to the head of the list of elements with that name */
    neo_ui_theme theme;
    neo_ui focused, hovered, pressed;
    neo_ui last_edited; /* the field that typing went to in the latest tick */
    neo_ui top_menu;    /* the topmost menu when the focus was last resolved */
    neo_ui focus_group; /* the menu or the list whose focus path leads to the focus */
    struct {
        neo_vec2 position; /* as of the event being handled */
        bool is_known, is_in_window;
        float grab_offset; /* where a scroll bar's thumb is held, from its start */
    } pointer;
    neo__ui_finger fingers[NEO_MAX_FINGERS];
    struct {
        int player, button; /* the held gamepad direction; the button is NEO_BUTTON_NONE without one */
        double wait;        /* seconds until it repeats */
    } pad_repeat;
    struct {
        neo_ui canvas, field, preview, keys[NEO__UI_KEY_ROWS][NEO__UI_KEY_COLUMNS];
        bool is_shifted;
        bool is_complete; /* no allocation has failed while it was being built */
    } keyboard;
    neo__ui_hold hold;
    struct {
        neo_ui element;
        float seconds;   /* for which that has been pointed at */
        bool is_by_keys; /* the focus points, and not the mouse */
        bool is_dismissed;
    } tooltip;

    /* Not simulation, from here on. */
    NEO__ARRAY(NEO__SCRATCH, neo__ui_node) nodes; /* the layout cache, by the index of an element's handle */
    bool needs_refresh;                           /* something has changed since the latest refresh */
    uint32_t font_revision;                       /* that of the fonts which the cache was measured with */
    neo_ui recent[NEO__UI_RECENT_STYLES];         /* the elements last restyled or queried, the latest first */
    neo_ui last_queried;
    bool has_unwatched_styles; /* the game may have the address of a style that is not on the watch lists */
    const neo__ui_feature *features[NEO__UI_FEATURES];
    const struct neo__ui_field_calls *fields; /* NULL until there has been a field */
    int64_t debt; /* how many styles queries have compared beyond their quotas, since the latest refresh */
    neo__ui_search_hint search_hints[NEO__UI_SEARCH_HINTS];
    NEO__ARRAY(NEO__SCRATCH, neo__ui_queued_callback) callbacks; /* empty between ticks */
    neo_ui_style dummy_style;                                    /* what neo_ui_style_of gives for a stale handle */
    int layouts;                                                 /* for neo_stats */
    uint64_t work; /* a count of visits to elements, by which tests check how the cost grows */
} neo__ui_state;

NEO__HIDDEN extern neo__ui_state neo__ui;

/* Returns an element's entry in the layout cache. Creating any element may move it. */
static inline neo__ui_node *neo__ui_node_of(const neo__ui_element *element) {
    NEO__ASSERT(element->handle.index != 0 && element->handle.index < neo__ui.nodes.capacity);
    return &neo__ui.nodes.items[element->handle.index];
}

#endif
