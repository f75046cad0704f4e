/* For each axis in turn, what elements want is added up from the leaves, and what they get is handed down from the
 * canvas. Widths come first, so that wrapped text can tell its height. A child's box follows from its parent's and from
 * the totals of its siblings, so one box can be had without the rest. */
#include "ui/layout/layout.h"

#include "scene/scene.h"
#include "ui/element.h"
#include "ui/layout/metrics.h"
#include "ui/layout/siblings.h"
#include "ui/layout/watch.h"

#define EACH_CHILD(child, parent)                                                    \
    for (neo__element * (child) = (parent)->first; (child); (child) = (child)->next) \
        if ((child)->style.visible)

static neo_ui_size_mode mode_of(const neo__element *element, int axis) {
    return axis ? element->style.height_mode : element->style.width_mode;
}

static float margins_of(const neo__element *element, int axis) {
    return neo__margin_of(element, axis, false) + neo__margin_of(element, axis, true);
}

static float span_of(const neo__element *element, int axis) {
    bool is_anchored = element->parent->style.direction == NEO_UI_ANCHORED;
    return is_anchored ? neo__along(element->style.anchor_max, axis) - neo__along(element->style.anchor_min, axis) : 0;
}

/* The least inner length of a parent that holds it where its anchors put it. */
static float anchored_need(const neo__element *child, int axis) {
    const neo_ui_style *style = &child->style;
    if (span_of(child, axis) > 0)
        return (child->wanted[axis] - neo__along(style->size, axis)) / span_of(child, axis);
    float anchor = neo__along(style->anchor_min, axis);
    float before = neo__along(style->pivot, axis) * child->wanted[axis] - neo__along(style->position, axis);
    return neo_max(anchor > 0 ? before / anchor : 0, anchor < 1 ? (child->wanted[axis] - before) / (1 - anchor) : 0);
}

static bool flows_along(const neo__element *element, int axis) {
    return element->style.direction != NEO_UI_ANCHORED && axis == neo__main_axis(element);
}

static float children_need(const neo__element *element, int axis) {
    const neo__totals *totals = neo__children_totals(element);
    neo__run run = totals->run[axis];
    if (!flows_along(element, axis) || run.count == 0)
        return totals->widest[axis];
    return (float)(run.length + (double)element->style.gap * (run.count - 1));
}

static void measure(neo__element *element, int axis) {
    neo_ui_size_mode mode = span_of(element, axis) > 0 ? NEO_UI_FIT : mode_of(element, axis);
    float size = neo__along(element->style.size, axis);
    if (size <= 0 && element->kind == NEO__UI_SCROLL && axis == neo__main_axis(element))
        size = element->window;
    if (mode == NEO_UI_FIXED || (mode == NEO_UI_AUTO && size > 0)) {
        element->wanted[axis] = neo_max(size, 0);
        return;
    }
    float content = neo_max(neo__own_length(element, axis), children_need(element, axis));
    content = neo_max(content, neo__along(element->style.content_size, axis));
    element->wanted[axis] = neo_min(content + margins_of(element, axis), NEO__LARGEST_LENGTH);
}

static void anchor(neo__element *child, int axis, float start, float room) {
    const neo_ui_style *style = &child->style;
    float span = span_of(child, axis) * room;
    float pivot = neo__along(style->pivot, axis);
    child->length[axis] = span_of(child, axis) > 0              ? neo_max(span + neo__along(style->size, axis), 0)
                          : mode_of(child, axis) == NEO_UI_FILL ? room
                                                                : child->wanted[axis];
    child->start[axis] = start + room * neo__along(style->anchor_min, axis) + span * pivot +
                         neo__along(style->position, axis) - child->length[axis] * pivot;
}

static float share_before(neo_ui_spread spread) {
    return spread == NEO_UI_CENTER ? 0.5f : spread == NEO_UI_END ? 1.0f : 0.0f;
}

static void align(neo__element *child, int axis, float start, float room) {
    neo_ui_spread spread = child->parent->style.align;
    child->length[axis] = spread == NEO_UI_STRETCH || mode_of(child, axis) == NEO_UI_FILL ? room : child->wanted[axis];
    child->start[axis] = start + (room - child->length[axis]) * share_before(spread);
}

/* What a parent offers its children along an axis. The last two are for when they flow along it. */
typedef struct lane {
    float start, room;
    float gap, share; /* between two children, and for each that fills */
} lane;

static float room_in(const neo__element *parent, int axis) {
    return neo_max(parent->length[axis] - margins_of(parent, axis), 0);
}

static bool scrolls_along(const neo__element *element, int axis) {
    return element->kind == NEO__UI_SCROLL && axis == neo__main_axis(element);
}

static lane lane_of(const neo__element *parent, int axis) {
    lane offer = {parent->start[axis] + neo__margin_of(parent, axis, false),
                  room_in(parent, axis) + (scrolls_along(parent, axis) ? parent->overflow : 0), parent->style.gap, 0};
    if (!flows_along(parent, axis))
        return offer;
    neo__run run = neo__children_totals(parent)->run[axis];
    float left = neo_max(offer.room - (float)(run.fixed_length + (double)offer.gap * (run.count - 1)), 0);
    if (run.fillers > 0)
        offer.share = left / (float)run.fillers;
    else if (parent->style.justify == NEO_UI_SPACE_BETWEEN && run.count > 1)
        offer.gap += left / (float)(run.count - 1);
    else
        offer.start += left * share_before(parent->style.justify);
    return offer;
}

static neo__run run_of(const neo__element *element, int axis) {
    bool fills = mode_of(element, axis) == NEO_UI_FILL;
    double wanted = (double)element->wanted[axis];
    return (neo__run){wanted, fills ? 0 : wanted, 1, fills};
}

/* `before` is the run of the siblings that come before it. */
static void fit_in(neo__element *child, int axis, lane offer, neo__run before) {
    if (flows_along(child->parent, axis)) {
        child->start[axis] = (float)((double)offer.start + before.fixed_length + (double)offer.share * before.fillers +
                                     (double)offer.gap * before.count);
        child->length[axis] = mode_of(child, axis) == NEO_UI_FILL ? offer.share : child->wanted[axis];
    } else {
        (child->parent->style.direction == NEO_UI_ANCHORED ? anchor : align)(child, axis, offer.start, offer.room);
    }
    if (scrolls_along(child, axis))
        child->overflow = neo_max(children_need(child, axis) - room_in(child, axis), 0);
}

static void arrange(neo__element *child, int axis) {
    fit_in(child, axis, lane_of(child->parent, axis),
           flows_along(child->parent, axis) ? neo__run_before(child, axis) : (neo__run){0});
}

void neo__arrange(neo__element *element) {
    arrange(element, 0);
    arrange(element, 1);
}

static unsigned traits_of(const neo__element *element) {
    unsigned traits = neo__children_totals(element)->traits;
    traits |= element->kind == NEO__UI_LABEL && element->style.wrap ? NEO__HOLDS_WRAPPED_TEXT : 0U;
    traits |= neo__is_control(element) ? NEO__HOLDS_CONTROL : 0U;
    traits |= element->kind == NEO__UI_SCROLL ? NEO__HOLDS_SCROLL : 0U;
    traits |= element->kind == NEO__UI_MENU ? NEO__HOLDS_MENU : 0U;
    return !element->style.visible ? 0 : element->style.enabled ? traits : traits & NEO__HOLDS_WRAPPED_TEXT;
}

static void add_up(neo__element *element, int axis) {
    if (!element->style.visible || element->kind == NEO__UI_CANVAS) {
        neo__store_totals(element, axis, (neo__run){0}, 0);
        return;
    }
    measure(element, axis);
    bool is_anchored = element->parent->style.direction == NEO_UI_ANCHORED;
    neo__store_totals(element, axis, run_of(element, axis),
                      is_anchored ? anchored_need(element, axis) : element->wanted[axis]);
}

static void add_up_width(neo__element *element) {
    element->traits = traits_of(element);
    element->stale |= NEO__STALE_HEIGHT;
    add_up(element, 0);
}

/* Gives it its width if text wraps in it. If that changes its children's widths, their heights are stale too. */
static void pass_width_down(neo__element *element) {
    if (!(element->traits & NEO__HOLDS_WRAPPED_TEXT))
        return;
    if (element->kind != NEO__UI_CANVAS)
        arrange(element, 0);
    lane offer = lane_of(element, 0);
    float width = flows_along(element, 0) ? offer.share : offer.room;
    bool stretches = element->style.align == NEO_UI_STRETCH;
    if (width == element->wrapped_at && stretches == element->wrapped_stretched)
        return;
    element->wrapped_at = width;
    element->wrapped_stretched = stretches;
    for (neo__element *child = element->first; child; child = child->next, neo__ui.work++)
        if (child->traits & NEO__HOLDS_WRAPPED_TEXT)
            neo__mark_stale(child, NEO__STALE_HEIGHT);
}

static void add_up_height(neo__element *element) { add_up(element, 1); }

/* A style is compared before it is read, since it may have been written through an address that the game kept. */
static void enter_for_height(neo__element *element) {
    neo__compare_style(element);
    pass_width_down(element);
}

void neo__invalidate_all(void) {
    for (neo__element *element = neo__ui.root.first; element; element = neo__next_element(element, &neo__ui.root))
        neo__invalidate(element);
}

void neo__measure(neo__element *canvas, neo_vec2 size) {
    if (neo__ui.font_revision != neo__font_revision) {
        neo__ui.font_revision = neo__font_revision;
        neo__invalidate_all();
    }
    if (canvas->length[0] != size.x || canvas->length[1] != size.y) {
        canvas->length[0] = size.x;
        canvas->length[1] = size.y;
        neo__invalidate(canvas);
    }
    while (canvas->stale) {
        neo__sweep(canvas, NEO__STALE_STYLE, neo__compare_style, NULL);
        neo__sweep(canvas, NEO__STALE_WIDTH, neo__compare_style, add_up_width);
        neo__sweep(canvas, NEO__STALE_HEIGHT, enter_for_height, add_up_height);
    }
}

static void arrange_children(const neo__element *parent, int axis) {
    lane offer = lane_of(parent, axis);
    neo__run before = {0};
    EACH_CHILD (child, parent) {
        fit_in(child, axis, offer, before);
        before = neo__run_add(before, run_of(child, axis));
    }
}

void neo__lay_out(neo__element *canvas) {
    if (!canvas->is_dirty)
        return;
    for (const neo__element *element = canvas; element; element = neo__next_visible(element, canvas))
        for (int axis = 0; axis < 2 && element->first; axis++)
            arrange_children(element, axis);
    canvas->is_dirty = false;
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

static void apply(neo__element *canvas, neo_ui_canvas_desc settings) {
    bool keeps_its_place = canvas->parent && canvas->settings.order == settings.order;
    canvas->settings = settings;
    neo__element *next = NULL;
    for (neo__element *other = neo__ui.root.last; other && (other == canvas || other->settings.order > settings.order);
         other = other->previous)
        next = other == canvas ? next : other;
    if (!keeps_its_place)
        neo__element_link(canvas, &neo__ui.root, next);
    neo__invalidate(canvas);
}

neo_ui neo_ui_canvas_create(const neo_ui_canvas_desc *desc) {
    neo_ui_canvas_desc settings;
    neo__element *canvas = resolve(__func__, desc, &settings) ? neo__element_create(__func__, NEO__UI_CANVAS) : NULL;
    if (canvas)
        apply(canvas, settings);
    return neo__handle_of(canvas);
}

bool neo_ui_canvas_configure(neo_ui canvas, const neo_ui_canvas_desc *desc) {
    neo__element *record = neo__require_element(__func__, canvas);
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
    neo__invalidate_all();
}
