#include "ui/layout/watch.h"

#include "assets/image/texture.h"
#include "ui/layout/sanitize.h"
#include "ui/layout/siblings.h"

#include <string.h>

enum {
    SHARE = 32,     /* how many styles a query may always compare under each of the element's ancestors */
    FULL_LOOKS = 16 /* how often the queries between two refreshes may compare every style, beyond their shares */
};

static void enlist(neo__element *element) {
    element->previous_watched = NULL;
    element->next_watched = element->parent->first_watched;
    if (element->next_watched)
        element->next_watched->previous_watched = element;
    element->parent->first_watched = element;
}

static void watch_with_ancestors(neo__element *element) {
    for (; element->parent && !element->is_watched; element = element->parent) {
        element->is_watched = true;
        enlist(element);
    }
}

static void note_as_recent(const neo__element *element) {
    int at = 0;
    while (at < NEO__RECENT_STYLES - 1 && !neo_ui_equals(neo__ui.recent[at], element->handle))
        at++;
    memmove(neo__ui.recent + 1, neo__ui.recent, (size_t)at * sizeof *neo__ui.recent);
    neo__ui.recent[0] = element->handle;
}

void neo__watch(neo__element *element) {
    watch_with_ancestors(element);
    note_as_recent(element);
    neo__mark_stale(element, NEO__STALE_STYLE);
}

void neo__watch_linked(neo__element *element) {
    if (!element->is_watched)
        return;
    enlist(element);
    watch_with_ancestors(element->parent);
}

void neo__watch_unlinking(neo__element *element) {
    if (!element->is_watched)
        return;
    *(element->previous_watched ? &element->previous_watched->next_watched : &element->parent->first_watched) =
        element->next_watched;
    if (element->next_watched)
        element->next_watched->previous_watched = element->previous_watched;
}

static neo__element *next_watched(const neo__element *element, const neo__element *top) {
    if (element->first_watched)
        return element->first_watched;
    while (element != top && !element->next_watched)
        element = element->parent;
    return element == top ? NULL : element->next_watched;
}

/* False if it is as it was. */
static bool take_changes(neo__element *element) {
    neo_ui_style *style = &element->style;
    const unsigned char *now = (const unsigned char *)style;
    bool has_texture = neo__find_texture(style->texture) != NULL;
    bool moves = memcmp(element->laid_out_as, now, NEO__LAYOUT_BYTES) != 0 || has_texture != element->had_texture;
    neo__ui.work++;
    if (!moves && element->was_enabled == style->enabled && element->seen_rotation == style->rotation &&
        element->seen_scale == style->scale)
        return false;
    neo__sanitize_layout(style);
    neo__sanitize_looks(style);
    /* What a child needs depends on whether its parent goes by anchors. */
    size_t direction = offsetof(neo_ui_style, direction);
    if (memcmp(element->laid_out_as + direction, now + direction, sizeof style->direction) != 0)
        for (neo__element *child = element->first; child; child = child->next)
            neo__mark_stale(child, NEO__STALE_ALL);
    if (moves)
        neo__invalidate(element);
    else if (element->was_enabled != style->enabled)
        neo__mark_stale(element, NEO__STALE_ALL);
    element->canvas->is_placed = false;
    memcpy(element->laid_out_as, now, NEO__LAYOUT_BYTES);
    element->had_texture = has_texture;
    element->was_enabled = style->enabled;
    element->seen_rotation = style->rotation;
    element->seen_scale = style->scale;
    return true;
}

void neo__compare_style(neo__element *element) { take_changes(element); }

void neo__compare_canvas(neo__element *canvas) {
    canvas->texture_revision = neo__texture_revision;
    for (neo__element *element = canvas; element; element = neo__next_element(element, canvas))
        take_changes(element);
}

static bool is_given(neo_ui_size_mode mode, float size, float span) {
    return span > 0 || mode == NEO_UI_FIXED || mode == NEO_UI_FILL || (mode == NEO_UI_AUTO && size > 0);
}

/* None of its children can move it or another of them. In a row or column the parent decides that, and fails this. */
static bool keeps_children_apart(const neo__element *element) {
    const neo_ui_style *style = &element->style;
    neo_vec2 span = neo_vec2_subtract(style->anchor_max, style->anchor_min);
    return style->direction == NEO_UI_ANCHORED && element->kind != NEO__UI_SCROLL &&
           (element->kind == NEO__UI_CANVAS || (is_given(style->width_mode, style->size.x, span.x) &&
                                                is_given(style->height_mode, style->size.y, span.y)));
}

/* Compares the first few watched styles under `top`. False if there are more. */
static bool compare_share(const neo__element *top) {
    neo__element *below = next_watched(top, top);
    for (int i = 0; below && i < SHARE; i++, below = next_watched(below, top))
        take_changes(below);
    return !below;
}

/* A look that finds a change was needed for a right answer, so it is not counted as debt. */
static void compare_all(const neo__element *top) {
    int count = 0;
    bool has_found = false;
    for (neo__element *below = next_watched(top, top); below; below = next_watched(below, top), count++)
        has_found |= take_changes(below);
    neo__ui.debt += has_found ? 0 : count;
}

/* A walk from sibling to sibling may use only half of the looks, which leaves some for the queries that follow it. */
static bool can_afford_a_full_look(const neo__element *element) {
    const neo__element *last = neo__find_element(neo__ui.last_asked);
    bool is_walking = last && element && (last == element->previous || last == element->next);
    return neo__ui.debt < (int64_t)neo__ui.elements.live * (is_walking ? FULL_LOOKS / 2 : FULL_LOOKS);
}

/* Those of one canvas, or of all for NULL. */
static void compare_recent(const neo__element *canvas) {
    for (int i = 0; i < NEO__RECENT_STYLES && !neo_ui_is_null(neo__ui.recent[i]); i++) {
        neo__element *element = neo__find_element(neo__ui.recent[i]);
        if (element && (!canvas || element->canvas == canvas))
            take_changes(element);
    }
}

void neo__compare_around(neo__element *element) {
    const neo__element *top = NULL; /* the highest that its children can move, or be moved by */
    for (neo__element *above = element; above->parent; above = above->parent) {
        take_changes(above);
        top = keeps_children_apart(above) ? top : above;
    }
    compare_recent(element->canvas);
    neo__sweep(element->canvas, NEO__STALE_STYLE, neo__compare_style, NULL);
    neo__ui.debt = neo__ui.debt > SHARE ? neo__ui.debt - SHARE : 0;
    if (top && !compare_share(top)) {
        for (const neo__element *above = element; above != top; above = above->parent)
            compare_share(above);
        if (can_afford_a_full_look(element))
            compare_all(top);
    }
    if (element->is_watched)
        note_as_recent(element);
    neo__ui.last_asked = element->handle;
}

void neo__compare_everywhere(const neo__element *element) {
    compare_recent(NULL);
    for (neo__element *canvas = neo__ui.root.first; canvas; canvas = canvas->next)
        neo__sweep(canvas, NEO__STALE_STYLE, neo__compare_style, NULL);
    if (!compare_share(&neo__ui.root) && can_afford_a_full_look(element))
        compare_all(&neo__ui.root);
}

void neo__watch_restart(void) {
    memset(neo__ui.recent, 0, sizeof neo__ui.recent);
    neo__ui.last_asked = NEO_NULL(neo_ui);
    neo__ui.debt = 0;
}
