/* Measuring and arranging. Measuring works out each dirty element's desired size from its content and its children's
 * totals. Arranging gives a child its box within its parent's: by anchors, or as a flex row or column does. Widths are
 * measured before heights, so that wrapped text knows its width. A child's box follows from its parent's and from a
 * prefix sum of its siblings, so one box can be found without the rest. */
#include "ui/layout/layout.h"

/* What a parent offers its children along one axis. */
typedef struct content_box {
    float start, room;
    float gap, fill_length; /* if they flow along it: between two children, and for each child that fills */
    bool flows;
    bool is_mirrored;
    const neo_ui_style *style; /* the parent's */
} content_box;

static const neo_ui_style *style_of(const neo__ui_element *element) { return &neo__ui_node_of(element)->style; }

static neo_ui_size_mode mode_of(const neo_ui_style *style, int axis) {
    return axis ? style->height_mode : style->width_mode;
}

/* Returns the fraction of its parent that lies between a child's anchors. */
static float span_of(const neo_ui_style *style, int axis) {
    return neo__ui_on_axis(style->anchor_max, axis) - neo__ui_on_axis(style->anchor_min, axis);
}

static bool flows_along(const neo_ui_style *style, int axis) {
    return style->direction == (axis ? NEO_UI_COLUMN : NEO_UI_ROW);
}

static bool scrolls_along(const neo__ui_element *element, int axis) {
    return element->kind == NEO__UI_SCROLL && axis == neo__ui_main_axis(element);
}

static float total_margin(const neo_ui_style *style, int axis) {
    return axis ? style->margin.top + style->margin.bottom : style->margin.left + style->margin.right;
}

static float total_padding(const neo__ui_element *element, int axis) {
    return neo__ui_padding(element, axis, false) + neo__ui_padding(element, axis, true);
}

/* Returns the inner length that an element needs for its children. */
static float children_extent(const neo__ui_element *element, int axis) {
    const neo__ui_totals *totals = neo__ui_totals_of(element->treap);
    const neo__ui_sum *sum = &totals->sum[axis];
    if (sum->count == 0 || !flows_along(style_of(element), axis))
        return totals->largest[axis];
    return (float)(sum->length + (double)style_of(element)->gap * (sum->count - 1));
}

/* Returns one element's term of its siblings' sum. */
static neo__ui_sum sum_of(const neo__ui_node *node, int axis) {
    bool fills = mode_of(&node->style, axis) == NEO_UI_FILL;
    double desired = (double)node->desired[axis];
    return (neo__ui_sum){desired, fills ? 0 : desired, 1, fills};
}

/* ---- Arranging ---- */

static void anchor(neo__ui_node *child, int axis, const content_box *box) {
    const neo_ui_style *style = &child->style;
    float span = span_of(style, axis) * box->room;
    float pivot = neo__ui_on_axis(style->pivot, axis);
    child->length[axis] = span_of(style, axis) > 0              ? neo_max(span + neo__ui_on_axis(style->size, axis), 0)
                          : mode_of(style, axis) == NEO_UI_FILL ? box->room
                                                                : child->desired[axis];
    child->start[axis] = box->start + box->room * neo__ui_on_axis(style->anchor_min, axis) + span * pivot +
                         neo__ui_on_axis(style->position, axis) - child->length[axis] * pivot;
}

/* Returns the fraction of the free space that goes before the content. */
static float alignment_factor(neo_ui_spread spread) {
    return spread == NEO_UI_CENTER ? 0.5f : spread == NEO_UI_END ? 1.0f : 0.0f;
}

/* Arranges a child on the cross axis of a row or a column. */
static void align(neo__ui_node *child, int axis, const content_box *box) {
    neo_ui_spread spread = box->style->align;
    bool fills = spread == NEO_UI_STRETCH || mode_of(&child->style, axis) == NEO_UI_FILL;
    child->length[axis] = fills ? box->room : child->desired[axis];
    child->start[axis] = box->start + (box->room - child->length[axis]) * alignment_factor(spread);
}

static float inner_length(const neo__ui_element *element, int axis) {
    return neo_max(neo__ui_node_of(element)->length[axis] - total_padding(element, axis), 0);
}

static content_box content_box_of(const neo__ui_element *parent, int axis) {
    const neo__ui_node *node = neo__ui_node_of(parent);
    content_box box = {.start = node->start[axis] + neo__ui_padding(parent, axis, false),
                       .room = inner_length(parent, axis) + (scrolls_along(parent, axis) ? node->overflow : 0),
                       .gap = node->style.gap,
                       .flows = flows_along(&node->style, axis),
                       .is_mirrored = axis == 0 && neo__ui_is_mirrored(parent),
                       .style = &node->style};
    if (!box.flows)
        return box;
    neo__ui_sum sum = neo__ui_totals_of(parent->treap)->sum[axis];
    float spare = neo_max(box.room - (float)(sum.fixed_length + (double)box.gap * (sum.count - 1)), 0);
    if (sum.fillers > 0)
        box.fill_length = spare / (float)sum.fillers;
    else if (node->style.justify == NEO_UI_SPACE_BETWEEN && sum.count > 1)
        box.gap += spare / (float)(sum.count - 1);
    else
        box.start += spare * alignment_factor(node->style.justify);
    return box;
}

/* Arranges a child on one axis, given the prefix sum of the siblings before it. */
static void arrange_in(neo__ui_element *child, int axis, const content_box *box, neo__ui_sum before) {
    neo__ui_node *node = neo__ui_node_of(child);
    if (box->flows) {
        node->start[axis] = (float)((double)box->start + before.fixed_length +
                                    (double)box->fill_length * before.fillers + (double)box->gap * before.count);
        node->length[axis] = mode_of(&node->style, axis) == NEO_UI_FILL ? box->fill_length : node->desired[axis];
    } else {
        (box->style->direction == NEO_UI_ANCHORED ? anchor : align)(node, axis, box);
    }
    node->start[axis] += axis ? node->style.margin.top : node->style.margin.left;
    node->length[axis] = neo_max(node->length[axis] - total_margin(&node->style, axis), 0);
    /* One that keeps its own direction keeps its anchors too, but it cannot keep a place in a row. */
    if (box->is_mirrored && (box->style->direction != NEO_UI_ANCHORED || neo__ui_is_mirrored(child)))
        node->start[0] = neo__ui_reflected(child->parent, neo__ui_outer_rect(child)).x;
    if (scrolls_along(child, axis))
        node->overflow = neo_max(children_extent(child, axis) - inner_length(child, axis), 0);
}

static void arrange(neo__ui_element *child, int axis) {
    content_box box = content_box_of(child->parent, axis);
    arrange_in(child, axis, &box, box.flows ? neo__ui_prefix_sum(child, axis) : (neo__ui_sum){0});
}

void neo__ui_arrange(neo__ui_element *element) {
    NEO__ASSERT(element->kind != NEO__UI_CANVAS && !neo__ui_node_of(element->canvas)->dirty);
    arrange(element, 0);
    arrange(element, 1);
}

static void arrange_children(const neo__ui_element *parent, int axis) {
    content_box box = content_box_of(parent, axis);
    neo__ui_sum before = {0};
    for (neo__ui_element *child = parent->first; child; child = child->next) {
        if (!child->style.visible)
            continue;
        arrange_in(child, axis, &box, before);
        before = neo__ui_sum_add(before, sum_of(neo__ui_node_of(child), axis));
    }
}

void neo__ui_arrange_canvas(neo__ui_element *canvas) {
    neo__ui_node *node = neo__ui_node_of(canvas);
    NEO__ASSERT(!node->dirty);
    if (!node->needs_arrange)
        return;
    for (const neo__ui_element *element = canvas; element; element = neo__ui_next_visible(element, canvas))
        for (int axis = 0; axis < 2 && element->first; axis++)
            arrange_children(element, axis);
    node->needs_arrange = false;
    neo__ui.layouts++;
}

/* ---- Measuring ---- */

/* Returns the least inner length of a parent that holds a child where its anchors put it. */
static float anchored_extent(const neo__ui_node *child, int axis) {
    const neo_ui_style *style = &child->style;
    if (span_of(style, axis) > 0)
        return (child->desired[axis] - neo__ui_on_axis(style->size, axis)) / span_of(style, axis);
    float anchor = neo__ui_on_axis(style->anchor_min, axis);
    float before = neo__ui_on_axis(style->pivot, axis) * child->desired[axis] - neo__ui_on_axis(style->position, axis);
    return neo_max(anchor > 0 ? before / anchor : 0, anchor < 1 ? (child->desired[axis] - before) / (1 - anchor) : 0);
}

static float desired_length(neo__ui_element *element, int axis, bool is_anchored) {
    const neo_ui_style *style = style_of(element);
    neo_ui_size_mode mode = is_anchored && span_of(style, axis) > 0 ? NEO_UI_FIT : mode_of(style, axis);
    float size = neo__ui_on_axis(style->size, axis);
    if (size <= 0 && scrolls_along(element, axis))
        size = element->viewport_length;
    if (mode == NEO_UI_FIXED || (mode == NEO_UI_AUTO && size > 0))
        return neo_max(size, 0);
    float content = neo_max(neo__ui_intrinsic_length(element, axis), children_extent(element, axis));
    content = neo_max(content, neo__ui_on_axis(style->content_size, axis));
    return neo_min(content + total_padding(element, axis), NEO__UI_MAX_LENGTH);
}

static void measure_and_sum(neo__ui_element *element, int axis) {
    if (!element->style.visible || element->kind == NEO__UI_CANVAS) {
        neo__ui_store_totals(element, axis, (neo__ui_sum){0}, 0);
        return;
    }
    neo__ui_node *node = neo__ui_node_of(element);
    bool is_anchored = style_of(element->parent)->direction == NEO_UI_ANCHORED;
    node->desired[axis] = desired_length(element, axis, is_anchored) + total_margin(&node->style, axis);
    neo__ui_store_totals(element, axis, sum_of(node, axis),
                         is_anchored ? anchored_extent(node, axis) : node->desired[axis]);
}

static unsigned contents_of(const neo__ui_element *element) {
    unsigned contents = neo__ui_totals_of(element->treap)->contents;
    contents |= neo__ui_wraps(element) ? NEO__UI_HAS_WRAPPED_TEXT : 0U;
    contents |= neo__ui_is_control(element) ? NEO__UI_HAS_CONTROL : 0U;
    contents |= element->kind == NEO__UI_SCROLL ? NEO__UI_HAS_SCROLL : 0U;
    contents |= element->kind == NEO__UI_MENU ? NEO__UI_HAS_MENU : 0U;
    return !element->style.visible ? 0 : element->style.enabled ? contents : contents & NEO__UI_HAS_WRAPPED_TEXT;
}

static void leave_for_width(neo__ui_element *element) {
    neo__ui_node *node = neo__ui_node_of(element);
    node->contents = contents_of(element);
    node->dirty |= NEO__UI_DIRTY_HEIGHT;
    measure_and_sum(element, 0);
}

/* Arranges the width of an element that contains wrapped text. If that changes what its children are offered, their
 * heights become dirty too. */
static void pass_width_down(neo__ui_element *element) {
    neo__ui_node *node = neo__ui_node_of(element);
    if (!(node->contents & NEO__UI_HAS_WRAPPED_TEXT))
        return;
    if (element->kind != NEO__UI_CANVAS)
        arrange(element, 0);
    content_box box = content_box_of(element, 0);
    float width = box.flows ? box.fill_length : box.room;
    bool stretches = node->style.align == NEO_UI_STRETCH;
    if (width == node->offered_width && stretches == node->offered_stretch)
        return;
    node->offered_width = width;
    node->offered_stretch = stretches;
    for (neo__ui_element *child = element->first; child; child = child->next, neo__ui.work++)
        if (neo__ui_node_of(child)->contents & NEO__UI_HAS_WRAPPED_TEXT)
            neo__ui_mark_dirty(child, NEO__UI_DIRTY_HEIGHT);
}

static void enter_for_height(neo__ui_element *element) {
    neo__ui_sync_style(element);
    pass_width_down(element);
}

static void leave_for_height(neo__ui_element *element) { measure_and_sum(element, 1); }

void neo__ui_invalidate_all(void) {
    for (neo__ui_element *element = neo__ui.root.first; element; element = neo__ui_next_element(element, &neo__ui.root))
        neo__ui_invalidate(element);
}

void neo__ui_measure(neo__ui_element *canvas, neo_vec2 size) {
    neo__ui_node *node = neo__ui_node_of(canvas);
    NEO__ASSERT(canvas->kind == NEO__UI_CANVAS);
    if (neo__ui.font_revision != neo__assets.font_revision) {
        neo__ui.font_revision = neo__assets.font_revision;
        neo__ui_invalidate_all();
    }
    if (node->length[0] != size.x || node->length[1] != size.y) {
        node->length[0] = size.x;
        node->length[1] = size.y;
        neo__ui_invalidate(canvas);
    }
    /* Each pass syncs a style before reading it, since the game may have written it through a kept address. A change
     * that is found late sets the earlier passes' flags again. */
    while (node->dirty) {
        neo__ui_visit_dirty(canvas, NEO__UI_DIRTY_STYLE, neo__ui_sync_style, NULL);
        neo__ui_visit_dirty(canvas, NEO__UI_DIRTY_WIDTH, neo__ui_sync_style, leave_for_width);
        neo__ui_visit_dirty(canvas, NEO__UI_DIRTY_HEIGHT, enter_for_height, leave_for_height);
    }
}
