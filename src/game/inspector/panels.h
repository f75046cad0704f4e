/* What the inspector's files share. It is an immediate-mode interface: each draw lays the panels out afresh, and lists
 * the *zones* that can be clicked. A click is looked up in the latest list, and acted on between ticks. */
#ifndef NEO_GAME_INSPECTOR_PANELS_H
#define NEO_GAME_INSPECTOR_PANELS_H

#include "game/inspector/inspector.h"
#include "state/lines/walk.h"

#include <neo/draw.h>

enum { NEO__ROW = 11, NEO__PADDING = 4, NEO__TYPED_SIZE = 128 };

#define NEO__INK neo_rgba(12, 14, 28, 225)
#define NEO__WELL neo_color_from_hex(0x262a48)
#define NEO__RAISED neo_color_from_hex(0x414874)
#define NEO__QUIET neo_color_from_hex(0xa9b1d6)
#define NEO__ACCENT neo_color_from_hex(0xffc857)

/* A value that can be edited. It is found afresh for each use, since its owner may have gone. */
typedef struct neo__cell {
    neo_component_ref component; /* null for one of the selected object's or variable's own */
    neo_field field;
    uint32_t offset;
} neo__cell;

typedef struct neo__zone {
    neo_rect area;
    void (*on_click)(const struct neo__zone *zone); /* NULL for a panel, which only keeps the click from the game */
    int *scroll;                                    /* what the wheel moves over it, or NULL */
    neo_object object;
    const void *variable;
    neo__cell cell;
} neo__zone;

typedef struct neo__timing {
    const void *of; /* a bus or a component type */
    const char *name;
    double seconds; /* since the figures were last renewed */
    double shown;   /* the mean of a tick before that */
} neo__timing;

typedef NEO__ARRAY(NEO__ASSET, neo__timing) neo__timings;

typedef enum neo__typing { NEO__NOT_TYPING, NEO__TYPING_SEARCH, NEO__TYPING_VALUE } neo__typing;

typedef struct neo__inspector_state {
    neo__view view; /* of the latest draw */
    NEO__ARRAY(NEO__ASSET, neo__zone) zones;
    neo_vec2 pointer, clicked; /* in the view's units */
    bool has_click, holds_button, has_entered;

    neo_history history;
    bool is_paused, is_picking, is_scrubbing;
    int steps; /* asked for, and not yet taken; negative for back */
    neo_rect time_line;

    /* What is selected: an object or a described variable. A handle may name another object after a restore. */
    neo_object object;
    uint64_t object_key;
    const void *variable;
    neo__hashmap expanded; /* a set of object keys */
    bool seeks_selection;  /* the tree is to scroll to it */
    int tree_scroll, field_scroll, profile_scroll;

    neo__typing typing;
    char search[NEO__TYPED_SIZE], typed[NEO__TYPED_SIZE];
    bool replaces_typed, is_refused; /* the next key replaces all of it; and it is no value of the cell's kind */
    neo__cell edited;

    neo__timings buses, types;
    neo__timing *updating; /* the type that is running */
    double updating_since;
    uint64_t timed_from; /* the tick at which the figures were last renewed */
} neo__inspector_state;

NEO__HIDDEN extern neo__inspector_state neo__inspector;

/* ---- widgets.c ---- */

void neo__add_zone(neo__zone zone);
/* Draws a text in a row, cut short to its width. */
void neo__draw_label(neo_rect row, neo_color color, const char *text);
/* Draws a button, and adds its zone. */
void neo__draw_button(neo_rect area, const char *text, bool is_on, void (*on_click)(const neo__zone *zone));
/* Draws a box with what is being typed in it. */
void neo__draw_typing(neo_rect area, const char *text);

/* A scrolled list. Set the first two, ask for each row in turn, and then end it. */
typedef struct neo__rows {
    neo_rect area;
    int *scroll;
    int count;
} neo__rows;

/* Counts a row, and gets its place. False if it is out of sight. */
bool neo__next_row(neo__rows *rows, neo_rect *out);
void neo__end_rows(const neo__rows *rows);

/* ---- tree.c ---- */

void neo__draw_tree(neo_rect area);
/* Selects an object, or with a null one nothing, and opens the tree down to it. */
void neo__select(neo_object object);
/* Returns the selected object, or NULL. */
neo__object *neo__selected_object(void);

/* ---- values.c ---- */

void neo__draw_values(neo_rect area);
/* Stores what has been typed. False if it is no value of the cell's kind. */
bool neo__store_typed(void);

/* ---- profile.c ---- */

void neo__profile_start(void);
void neo__draw_profile(neo_rect area);

/* ---- inspector.c ---- */

/* Whether the game may be changed. It may not while it is recorded or replayed, since no recording would hold that. */
bool neo__inspector_may_edit(void);
void neo__start_typing(neo__typing typing);

#endif
