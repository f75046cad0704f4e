/* Change detection for styles. A style is plain fields that the game writes through a pointer, so a change is found by
 * comparing the style with its cached copy. A refresh compares them all.
 *
 * A query or a draw cannot afford that. Only a style whose address the game has been given can change unseen, so those
 * elements and their ancestors are *watched*: linked into a sparser tree of their own. A draw compares all of those. A
 * query compares the watched styles that could move its element: a quota of them always, and all of them while an
 * amortised budget lasts. */
#include "ui/layout/layout.h"

#include "assets/image/texture.h"

#include <string.h>

enum {
    QUOTA = 32,     /* how many styles a query may always compare under each of the element's ancestors */
    FULL_SCANS = 16 /* the budget: how many fruitless scans of every style the queries between two refreshes may make */
};

static void push_watched(neo__ui_element *element) {
    element->previous_watched = NULL;
    element->next_watched = element->parent->first_watched;
    if (element->next_watched)
        element->next_watched->previous_watched = element;
    element->parent->first_watched = element;
}

static void watch_with_ancestors(neo__ui_element *element) {
    for (; element->parent && !element->is_watched; element = element->parent) {
        element->is_watched = true;
        push_watched(element);
    }
}

/* Moves an element to the front of the most-recently-used list. */
static void note_as_recent(const neo__ui_element *element) {
    int at = 0;
    while (at < NEO__UI_RECENT_STYLES - 1 && !neo_ui_equals(neo__ui.recent[at], element->handle))
        at++;
    memmove(neo__ui.recent + 1, neo__ui.recent, (size_t)at * sizeof *neo__ui.recent);
    neo__ui.recent[0] = element->handle;
}

void neo__ui_watch_style(neo__ui_element *element) {
    /* The watch lists decide what a tick's queries compare, so a draw hook must not add to them. */
    if (!neo__status.drawing)
        watch_with_ancestors(element);
    neo__ui.has_unwatched_styles |= !element->is_watched;
    note_as_recent(element);
    neo__ui_mark_dirty(element, NEO__UI_DIRTY_STYLE);
}

void neo__ui_watch_link(neo__ui_element *element) {
    if (!element->is_watched)
        return;
    push_watched(element);
    watch_with_ancestors(element->parent);
}

void neo__ui_watch_unlink(neo__ui_element *element) {
    if (!element->is_watched)
        return;
    *(element->previous_watched ? &element->previous_watched->next_watched : &element->parent->first_watched) =
        element->next_watched;
    if (element->next_watched)
        element->next_watched->previous_watched = element->previous_watched;
}

/* Returns the next element of the watched tree under `top` in pre-order, or NULL. */
static neo__ui_element *next_watched(const neo__ui_element *element, const neo__ui_element *top) {
    if (element->first_watched)
        return element->first_watched;
    while (element != top && !element->next_watched)
        element = element->parent;
    return element == top ? NULL : element->next_watched;
}

/* Compares the fields of two styles from `first` up to `end`, bit for bit. */
#define FIELDS_DIFFER(a, b, first, end)                                                                           \
    (memcmp((const char *)(a) + offsetof(neo_ui_style, first), (const char *)(b) + offsetof(neo_ui_style, first), \
            offsetof(neo_ui_style, end) - offsetof(neo_ui_style, first)) != 0)

/* Compares the fields that measuring and arranging read, which come first and last in a style. */
static bool layout_differs(const neo_ui_style *a, const neo_ui_style *b) {
    return FIELDS_DIFFER(a, b, position, enabled) || FIELDS_DIFFER(a, b, margin, markup) || a->markup != b->markup ||
           a->ignore_mirroring != b->ignore_mirroring;
}

/* Renews the cached copy of a changed style, and sets the dirty flags that the change calls for. A draw sanitizes only
 * the copy. The style then still differs from it, so the next tick repairs the style itself, and warns. */
static NEO__NEVER_INLINE void take_style(neo__ui_element *element, bool has_texture) {
    neo__ui_node *node = neo__ui_node_of(element);
    neo_ui_style copy;
    neo_ui_style *style = &element->style;
    bool moves = has_texture != node->had_texture;
    if (neo__status.drawing) {
        copy = *style;
        style = &copy;
    } else {
        moves = moves || layout_differs(style, &node->style);
    }
    neo__ui_sanitize(style);
    /* A child's measure depends on whether its parent goes by anchors. */
    if (style->direction != node->style.direction)
        for (neo__ui_element *child = element->first; child; child = child->next)
            neo__ui_mark_dirty(child, NEO__UI_DIRTY_ALL);
    if (moves || layout_differs(style, &node->style))
        neo__ui_invalidate(element);
    else if (style->enabled != node->style.enabled)
        neo__ui_mark_dirty(element, NEO__UI_DIRTY_ALL);
    neo__ui_node_of(element->canvas)->is_placed = neo__ui_node_of(element->canvas)->has_overhangs = false;
    node->style = *style;
    node->had_texture = has_texture;
}

/* Syncs the fields that layout and placement read. Returns whether any had changed. */
static bool sync_style(neo__ui_element *element) {
    const neo_ui_style *style = &element->style;
    const neo__ui_node *node = neo__ui_node_of(element);
    bool has_texture = !neo_texture_is_null(style->texture) && neo__find_texture(style->texture);
    neo__ui.work++;
    if (has_texture == node->had_texture && style->enabled == node->style.enabled &&
        !FIELDS_DIFFER(style, &node->style, rotation, slices) && !layout_differs(style, &node->style))
        return false;
    take_style(element, has_texture);
    return true;
}

void neo__ui_sync_style(neo__ui_element *element) { sync_style(element); }

static void sync_whole_style(neo__ui_element *element) {
    sync_style(element);
    /* Only drawing reads these two, so a query need not compare them. */
    const neo__ui_node *node = neo__ui_node_of(element);
    if (FIELDS_DIFFER(&element->style, &node->style, slices, tint) ||
        element->style.text_align != node->style.text_align)
        take_style(element, node->had_texture);
}

void neo__ui_sync_canvas(neo__ui_element *canvas) {
    bool has_other_images = neo__ui_node_of(canvas)->texture_revision != neo__assets.texture_revision;
    neo__ui_node_of(canvas)->texture_revision = neo__assets.texture_revision;
    for (neo__ui_element *element = canvas; element; element = neo__ui_next_element(element, canvas)) {
        sync_whole_style(element);
        if (has_other_images && element->style.markup)
            neo__ui_invalidate(element);
    }
}

void neo__ui_sync_watched(neo__ui_element *canvas) {
    if (neo__ui.has_unwatched_styles || neo__ui_node_of(canvas)->texture_revision != neo__assets.texture_revision) {
        neo__ui_sync_canvas(canvas);
        return;
    }
    neo__ui_visit_dirty(canvas, NEO__UI_DIRTY_STYLE, sync_whole_style, NULL);
    for (neo__ui_element *element = canvas; element; element = next_watched(element, canvas))
        sync_whole_style(element);
}

/* Returns whether a length is independent of the element's content. */
static bool ignores_content(neo_ui_size_mode mode, float size, float span) {
    return span > 0 || mode == NEO_UI_FIXED || mode == NEO_UI_FILL || (mode == NEO_UI_AUTO && size > 0);
}

/* Returns whether no child of an element can move it or another child. In a row or a column its anchors do not count,
 * but then its parent is no boundary, which covers it. */
static bool is_layout_boundary(const neo__ui_element *element) {
    const neo_ui_style *style = &neo__ui_node_of(element)->style;
    neo_vec2 span = neo_vec2_subtract(style->anchor_max, style->anchor_min);
    return style->direction == NEO_UI_ANCHORED && element->kind != NEO__UI_SCROLL &&
           (element->kind == NEO__UI_CANVAS || (ignores_content(style->width_mode, style->size.x, span.x) &&
                                                ignores_content(style->height_mode, style->size.y, span.y)));
}

/* Syncs the first QUOTA watched styles under `top`. False if there are more. */
static bool sync_quota(const neo__ui_element *top) {
    neo__ui_element *below = next_watched(top, top);
    for (int i = 0; below && i < QUOTA; i++, below = next_watched(below, top))
        sync_style(below);
    return !below;
}

/* Syncs every watched style under `top`. A scan that finds a change was needed, so it is not charged to the budget. */
static void sync_all_watched(const neo__ui_element *top) {
    int count = 0;
    bool has_found = false;
    for (neo__ui_element *below = next_watched(top, top); below; below = next_watched(below, top), count++)
        has_found |= sync_style(below);
    neo__ui.debt += has_found ? 0 : count;
}

/* Returns whether the budget allows a full scan. Queries that walk from sibling to sibling may spend only half of it,
 * which leaves some for those that follow the walk. */
static bool can_afford_full_scan(const neo__ui_element *element) {
    const neo__ui_element *last = neo__ui_find_element(neo__ui.last_queried);
    bool is_walking = last && element && (last == element->previous || last == element->next);
    return neo__ui.debt < (int64_t)neo__ui.elements.live * (is_walking ? FULL_SCANS / 2 : FULL_SCANS);
}

/* Syncs the recently used styles of one canvas, or of every canvas for NULL. */
static void sync_recent(const neo__ui_element *canvas) {
    for (int i = 0; i < NEO__UI_RECENT_STYLES && !neo_ui_is_null(neo__ui.recent[i]); i++) {
        neo__ui_element *element = neo__ui_find_element(neo__ui.recent[i]);
        if (element && (!canvas || element->canvas == canvas))
            sync_style(element);
    }
}

void neo__ui_sync_around(neo__ui_element *element) {
    const neo__ui_element *top = NULL; /* the highest of it and its ancestors that is no layout boundary */
    for (neo__ui_element *above = element; above->parent; above = above->parent) {
        sync_style(above);
        top = is_layout_boundary(above) ? top : above;
    }
    sync_recent(element->canvas);
    if (neo__ui_node_of(element->canvas)->dirty)
        neo__ui_visit_dirty(element->canvas, NEO__UI_DIRTY_STYLE, neo__ui_sync_style, NULL);
    neo__ui.debt = neo__ui.debt > QUOTA ? neo__ui.debt - QUOTA : 0;
    if (top && !sync_quota(top)) {
        for (const neo__ui_element *above = element; above != top; above = above->parent)
            sync_quota(above);
        if (can_afford_full_scan(element))
            sync_all_watched(top);
    }
    if (element->is_watched)
        note_as_recent(element);
    neo__ui.last_queried = element->handle;
}

void neo__ui_sync_everywhere(const neo__ui_element *element) {
    sync_recent(NULL);
    for (neo__ui_element *canvas = neo__ui.root.first; canvas; canvas = canvas->next)
        neo__ui_visit_dirty(canvas, NEO__UI_DIRTY_STYLE, neo__ui_sync_style, NULL);
    if (!sync_quota(&neo__ui.root) && can_afford_full_scan(element))
        sync_all_watched(&neo__ui.root);
}

void neo__ui_reset_query_budget(void) {
    memset(neo__ui.recent, 0, sizeof neo__ui.recent);
    neo__ui.last_queried = NEO_NULL(neo_ui);
    neo__ui.debt = 0;
}

void neo__ui_validate_watch_lists(void) {
    for (const neo__ui_element *parent = &neo__ui.root; parent; parent = neo__ui_next_element(parent, &neo__ui.root)) {
        int unlisted = 0;
        for (const neo__ui_element *child = parent->first; child; child = child->next)
            unlisted += child->is_watched;
        NEO__ASSERT(unlisted == 0 || parent->is_watched || parent == &neo__ui.root);
        const neo__ui_element *previous = NULL;
        for (const neo__ui_element *child = parent->first_watched; child;
             previous = child, child = child->next_watched) {
            NEO__ASSERT(child->is_watched && child->parent == parent && child->previous_watched == previous);
            unlisted--;
        }
        NEO__ASSERT(unlisted == 0);
    }
}
