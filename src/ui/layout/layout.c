/* For each axis in turn, what elements want is added up from the leaves, and what they get is handed down from the
 * canvas. Widths come first, so that wrapped text can tell its height. A child's box follows from its parent's and from
 * the totals of its siblings, so one box can be had without the rest. */
#include "ui/layout/layout.h"

#include "scene/scene.h"
#include "ui/element.h"

#define EACH_CHILD(child, parent)                                                       \
    for (neo__ui_element * (child) = (parent)->first; (child); (child) = (child)->next) \
        if ((child)->style.visible)

static neo_ui_size_mode mode_of(const neo__ui_element *element, int axis) {
    return axis ? element->style.height_mode : element->style.width_mode;
}

static float total_padding(const neo__ui_element *element, int axis) {
    return neo__ui_padding(element, axis, false) + neo__ui_padding(element, axis, true);
}

static float span_of(const neo__ui_element *element, int axis) {
    bool is_anchored = element->parent->style.direction == NEO_UI_ANCHORED;
    return is_anchored
               ? neo__ui_on_axis(element->style.anchor_max, axis) - neo__ui_on_axis(element->style.anchor_min, axis)
               : 0;
}

/* The least inner length of a parent that holds it where its anchors put it. */
static float anchored_extent(const neo__ui_element *child, int axis) {
    const neo_ui_style *style = &child->style;
    if (span_of(child, axis) > 0)
        return (child->desired[axis] - neo__ui_on_axis(style->size, axis)) / span_of(child, axis);
    float anchor = neo__ui_on_axis(style->anchor_min, axis);
    float before = neo__ui_on_axis(style->pivot, axis) * child->desired[axis] - neo__ui_on_axis(style->position, axis);
    return neo_max(anchor > 0 ? before / anchor : 0, anchor < 1 ? (child->desired[axis] - before) / (1 - anchor) : 0);
}

static bool flows_along(const neo__ui_element *element, int axis) {
    return element->style.direction != NEO_UI_ANCHORED && axis == neo__ui_main_axis(element);
}

static float children_extent(const neo__ui_element *element, int axis) {
    const neo__ui_totals *totals = neo__ui_children_totals(element);
    neo__ui_sum sum = totals->sum[axis];
    if (!flows_along(element, axis) || sum.count == 0)
        return totals->largest[axis];
    return (float)(sum.length + (double)element->style.gap * (sum.count - 1));
}

static void measure(neo__ui_element *element, int axis) {
    neo_ui_size_mode mode = span_of(element, axis) > 0 ? NEO_UI_FIT : mode_of(element, axis);
    float size = neo__ui_on_axis(element->style.size, axis);
    if (size <= 0 && element->kind == NEO__UI_SCROLL && axis == neo__ui_main_axis(element))
        size = element->viewport_length;
    if (mode == NEO_UI_FIXED || (mode == NEO_UI_AUTO && size > 0)) {
        element->desired[axis] = neo_max(size, 0);
        return;
    }
    float content = neo_max(neo__ui_intrinsic_length(element, axis), children_extent(element, axis));
    content = neo_max(content, neo__ui_on_axis(element->style.content_size, axis));
    element->desired[axis] = neo_min(content + total_padding(element, axis), NEO__UI_MAX_LENGTH);
}

static void anchor(neo__ui_element *child, int axis, float start, float room) {
    const neo_ui_style *style = &child->style;
    float span = span_of(child, axis) * room;
    float pivot = neo__ui_on_axis(style->pivot, axis);
    child->length[axis] = span_of(child, axis) > 0              ? neo_max(span + neo__ui_on_axis(style->size, axis), 0)
                          : mode_of(child, axis) == NEO_UI_FILL ? room
                                                                : child->desired[axis];
    child->start[axis] = start + room * neo__ui_on_axis(style->anchor_min, axis) + span * pivot +
                         neo__ui_on_axis(style->position, axis) - child->length[axis] * pivot;
}

static float alignment_factor(neo_ui_spread spread) {
    return spread == NEO_UI_CENTER ? 0.5f : spread == NEO_UI_END ? 1.0f : 0.0f;
}

static void align(neo__ui_element *child, int axis, float start, float room) {
    neo_ui_spread spread = child->parent->style.align;
    child->length[axis] = spread == NEO_UI_STRETCH || mode_of(child, axis) == NEO_UI_FILL ? room : child->desired[axis];
    child->start[axis] = start + (room - child->length[axis]) * alignment_factor(spread);
}

/* What a parent offers its children along an axis. The last two are for when they flow along it. */
typedef struct content_box {
    float start, room;
    float gap, fill_length; /* between two children, and for each that fills */
} content_box;

static float inner_length(const neo__ui_element *parent, int axis) {
    return neo_max(parent->length[axis] - total_padding(parent, axis), 0);
}

static bool scrolls_along(const neo__ui_element *element, int axis) {
    return element->kind == NEO__UI_SCROLL && axis == neo__ui_main_axis(element);
}

static content_box content_box_of(const neo__ui_element *parent, int axis) {
    content_box box = {parent->start[axis] + neo__ui_padding(parent, axis, false),
                       inner_length(parent, axis) + (scrolls_along(parent, axis) ? parent->overflow : 0),
                       parent->style.gap, 0};
    if (!flows_along(parent, axis))
        return box;
    neo__ui_sum sum = neo__ui_children_totals(parent)->sum[axis];
    float left = neo_max(box.room - (float)(sum.fixed_length + (double)box.gap * (sum.count - 1)), 0);
    if (sum.fillers > 0)
        box.fill_length = left / (float)sum.fillers;
    else if (parent->style.justify == NEO_UI_SPACE_BETWEEN && sum.count > 1)
        box.gap += left / (float)(sum.count - 1);
    else
        box.start += left * alignment_factor(parent->style.justify);
    return box;
}

static neo__ui_sum sum_of(const neo__ui_element *element, int axis) {
    bool fills = mode_of(element, axis) == NEO_UI_FILL;
    double desired = (double)element->desired[axis];
    return (neo__ui_sum){desired, fills ? 0 : desired, 1, fills};
}

/* `before` is the run of the siblings that come before it. */
static void arrange_in(neo__ui_element *child, int axis, content_box box, neo__ui_sum before) {
    if (flows_along(child->parent, axis)) {
        child->start[axis] = (float)((double)box.start + before.fixed_length +
                                     (double)box.fill_length * before.fillers + (double)box.gap * before.count);
        child->length[axis] = mode_of(child, axis) == NEO_UI_FILL ? box.fill_length : child->desired[axis];
    } else {
        (child->parent->style.direction == NEO_UI_ANCHORED ? anchor : align)(child, axis, box.start, box.room);
    }
    if (scrolls_along(child, axis))
        child->overflow = neo_max(children_extent(child, axis) - inner_length(child, axis), 0);
}

static void arrange(neo__ui_element *child, int axis) {
    arrange_in(child, axis, content_box_of(child->parent, axis),
               flows_along(child->parent, axis) ? neo__ui_prefix_sum(child, axis) : (neo__ui_sum){0});
}

void neo__ui_arrange(neo__ui_element *element) {
    arrange(element, 0);
    arrange(element, 1);
}

static unsigned contents_of(const neo__ui_element *element) {
    unsigned contents = neo__ui_children_totals(element)->contents;
    contents |= element->kind == NEO__UI_LABEL && element->style.wrap ? NEO__UI_HAS_WRAPPED_TEXT : 0U;
    contents |= neo__ui_is_control(element) ? NEO__UI_HAS_CONTROL : 0U;
    contents |= element->kind == NEO__UI_SCROLL ? NEO__UI_HAS_SCROLL : 0U;
    contents |= element->kind == NEO__UI_MENU ? NEO__UI_HAS_MENU : 0U;
    return !element->style.visible ? 0 : element->style.enabled ? contents : contents & NEO__UI_HAS_WRAPPED_TEXT;
}

static void measure_and_sum(neo__ui_element *element, int axis) {
    if (!element->style.visible || element->kind == NEO__UI_CANVAS) {
        neo__ui_store_totals(element, axis, (neo__ui_sum){0}, 0);
        return;
    }
    measure(element, axis);
    bool is_anchored = element->parent->style.direction == NEO_UI_ANCHORED;
    neo__ui_store_totals(element, axis, sum_of(element, axis),
                         is_anchored ? anchored_extent(element, axis) : element->desired[axis]);
}

static void leave_for_width(neo__ui_element *element) {
    element->contents = contents_of(element);
    element->dirty |= NEO__UI_DIRTY_HEIGHT;
    measure_and_sum(element, 0);
}

/* Gives it its width if text wraps in it. If that changes its children's widths, their heights are stale too. */
static void pass_width_down(neo__ui_element *element) {
    if (!(element->contents & NEO__UI_HAS_WRAPPED_TEXT))
        return;
    if (element->kind != NEO__UI_CANVAS)
        arrange(element, 0);
    content_box box = content_box_of(element, 0);
    float width = flows_along(element, 0) ? box.fill_length : box.room;
    bool stretches = element->style.align == NEO_UI_STRETCH;
    if (width == element->offered_width && stretches == element->offered_stretch)
        return;
    element->offered_width = width;
    element->offered_stretch = stretches;
    for (neo__ui_element *child = element->first; child; child = child->next, neo__ui.work++)
        if (child->contents & NEO__UI_HAS_WRAPPED_TEXT)
            neo__ui_mark_dirty(child, NEO__UI_DIRTY_HEIGHT);
}

static void leave_for_height(neo__ui_element *element) { measure_and_sum(element, 1); }

/* A style is compared before it is read, since it may have been written through an address that the game kept. */
static void enter_for_height(neo__ui_element *element) {
    neo__ui_sync_style(element);
    pass_width_down(element);
}

void neo__ui_invalidate_all(void) {
    for (neo__ui_element *element = neo__ui.root.first; element; element = neo__ui_next_element(element, &neo__ui.root))
        neo__ui_invalidate(element);
}

void neo__ui_measure(neo__ui_element *canvas, neo_vec2 size) {
    if (neo__ui.font_revision != neo__assets.font_revision) {
        neo__ui.font_revision = neo__assets.font_revision;
        neo__ui_invalidate_all();
    }
    if (canvas->length[0] != size.x || canvas->length[1] != size.y) {
        canvas->length[0] = size.x;
        canvas->length[1] = size.y;
        neo__ui_invalidate(canvas);
    }
    while (canvas->dirty) {
        neo__ui_visit_dirty(canvas, NEO__UI_DIRTY_STYLE, neo__ui_sync_style, NULL);
        neo__ui_visit_dirty(canvas, NEO__UI_DIRTY_WIDTH, neo__ui_sync_style, leave_for_width);
        neo__ui_visit_dirty(canvas, NEO__UI_DIRTY_HEIGHT, enter_for_height, leave_for_height);
    }
}

static void arrange_children(const neo__ui_element *parent, int axis) {
    content_box box = content_box_of(parent, axis);
    neo__ui_sum before = {0};
    EACH_CHILD (child, parent) {
        arrange_in(child, axis, box, before);
        before = neo__ui_sum_add(before, sum_of(child, axis));
    }
}

void neo__ui_arrange_canvas(neo__ui_element *canvas) {
    if (!canvas->needs_arrange)
        return;
    for (const neo__ui_element *element = canvas; element; element = neo__ui_next_visible(element, canvas))
        for (int axis = 0; axis < 2 && element->first; axis++)
            arrange_children(element, axis);
    canvas->needs_arrange = false;
    neo__ui.layouts++;
}

/* Canvases' settings, and the theme. */

static bool is_sane_size(float value) { return value >= 1e-3f && value <= 1e6f; }

/* A world that is tearing down has already lost its canvases, so a new one would outlive it. */
static bool resolve(const char *caller, const neo_ui_canvas_desc *desc, neo_ui_canvas_desc *out) {
    *out = desc ? *desc : (neo_ui_canvas_desc){0};
    out->scale = out->scale == 0 ? 1 : out->scale;
    out->reference = neo_vec2_equals(out->reference, neo_v2(0, 0)) ? neo_v2(1280, 720) : out->reference;
    if ((unsigned)out->scaling > NEO_UI_SCALE_WITH_SCREEN)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_ui_scaling", (int)out->scaling);
    if (!is_sane_size(out->scale) || !is_sane_size(out->reference.x) || !is_sane_size(out->reference.y))
        return neo__fail(caller, NEO_ERROR_ARGUMENT,
                         "the scale %g and the reference %g x %g must be from 0.001 to 1,000,000", (double)out->scale,
                         (double)out->reference.x, (double)out->reference.y);
    if (!(out->match >= 0 && out->match <= 1))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "match is %g; it must be from 0 to 1", (double)out->match);
    return neo__require_owner(caller, out->owner);
}

static void apply(neo__ui_element *canvas, neo_ui_canvas_desc settings) {
    bool keeps_its_place = canvas->parent && canvas->settings.order == settings.order;
    canvas->settings = settings;
    neo__ui_element *next = NULL;
    for (neo__ui_element *other = neo__ui.root.last;
         other && (other == canvas || other->settings.order > settings.order); other = other->previous)
        next = other == canvas ? next : other;
    if (!keeps_its_place)
        neo__ui_element_link(canvas, &neo__ui.root, next);
    neo__ui_invalidate(canvas);
}

neo_ui neo_ui_canvas_create(const neo_ui_canvas_desc *desc) {
    neo_ui_canvas_desc settings;
    neo__ui_element *canvas =
        resolve(__func__, desc, &settings) ? neo__ui_element_create(__func__, NEO__UI_CANVAS) : NULL;
    if (canvas)
        apply(canvas, settings);
    return neo__ui_handle_of(canvas);
}

bool neo_ui_canvas_configure(neo_ui canvas, const neo_ui_canvas_desc *desc) {
    neo__ui_element *record = neo__ui_require_element(__func__, canvas);
    neo_ui_canvas_desc settings;
    if (!record || !neo__require_unlocked(__func__) || !resolve(__func__, desc, &settings))
        return false;
    if (record->kind != NEO__UI_CANVAS)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the element is not a canvas");
    apply(record, settings);
    return true;
}

neo_ui_theme neo_ui_current_theme(void) { return neo__require_game(__func__) ? neo__ui.theme : (neo_ui_theme){0}; }

void neo_ui_set_theme(const neo_ui_theme *theme) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) ||
        !neo__require_pointer(__func__, theme, "theme"))
        return;
    neo__ui.theme = *theme;
    neo__ui_invalidate_all();
}
