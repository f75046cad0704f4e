/* Widget metrics: the sizes of the controls and the rectangles of their parts, on which layout, drawing and the
 * pointer must agree. All are multiples of a unit that follows the element's font. */
#include "ui/layout/layout.h"

#include "assets/image/texture.h"
#include "ui/fields/field.h"

/* The lengths of the widgets' parts, as multiples of neo__ui_unit_of. */
enum {
    SIDE_MARGIN = 6,
    TOP_MARGIN = 2,
    BOX = 10,
    BOX_GAP = 4,
    TRACK = 64,
    BAR = 8,
    KNOB = 6,
    ICON = 17,
    SCROLL_BAR = 4,
    SCROLL_GAP = 2
};

float neo__ui_scroll_gutter(const neo__ui_element *scroll) {
    return (SCROLL_BAR + SCROLL_GAP) * neo__ui_unit_of(scroll);
}

static neo_rect shrunk(neo_rect rect, neo_insets by) {
    return neo_rect_make(rect.x + by.left, rect.y + by.top, neo_max(rect.w - by.left - by.right, 0),
                         neo_max(rect.h - by.top - by.bottom, 0));
}

/* Turns a part of an element, as it would lie from left to right, into where it does lie. */
static neo_rect as_seen(const neo__ui_element *element, neo_rect part) {
    return neo__ui_is_mirrored(element) ? neo__ui_reflected(element, part) : part;
}

static neo_rect unmirrored_inner_rect(const neo__ui_element *element) {
    return shrunk(neo__ui_outer_rect(element),
                  (neo_insets){neo__ui_padding(element, 0, false), neo__ui_padding(element, 1, false),
                               neo__ui_padding(element, 0, true), neo__ui_padding(element, 1, true)});
}

neo_rect neo__ui_inner_rect(const neo__ui_element *element) { return as_seen(element, unmirrored_inner_rect(element)); }

float neo__ui_touch_radius(const neo__ui_element *control) {
    return neo_min(neo__ui_node_of(control)->length[0], neo__ui_node_of(control)->length[1]) / 2;
}

static neo_insets text_margins(const neo__ui_element *element) {
    float unit = neo__ui_unit_of(element);
    neo_insets margins = neo_insets_make(SIDE_MARGIN * unit, TOP_MARGIN * unit);
    if (element->kind == NEO__UI_CHECKBOX)
        return (neo_insets){BOX * unit + (element->text.count ? BOX_GAP * unit : 0), margins.top, 0, margins.bottom};
    if (element->kind == NEO__UI_FIELD || element->role == NEO__UI_AS_DROPDOWN)
        return (neo_insets){BOX_GAP * unit, margins.top, ICON * unit, margins.bottom};
    return element->kind == NEO__UI_BUTTON ? margins : (neo_insets){0};
}

neo_rect neo__ui_text_rect(const neo__ui_element *element) {
    return as_seen(element, shrunk(unmirrored_inner_rect(element), text_margins(element)));
}

/* The wrap width is a little more than the room, which subtracting the padding again may have rounded down. */
float neo__ui_wrap_width(const neo__ui_element *element) {
    return neo__ui_wraps(element) ? neo__ui_text_rect(element).w + 1.0f / 256 : 0;
}

neo__text_source neo__ui_text_source(const neo__ui_element *element, float wrap_width) {
    return (neo__text_source){neo__ui_font_of(element), neo__ui_text_of(element), wrap_width,
                              element->style.markup && !element->editor, 0};
}

/* Returns the size of an element's text, which is measured only if the cached size no longer holds. */
static neo_vec2 text_size(neo__ui_element *element, float wrap_width) {
    const neo__text_source source = neo__ui_text_source(element, wrap_width);
    const uint32_t revision = neo__assets.font_revision + (source.is_markup ? neo__assets.texture_revision : 0);
    neo__ui_text_size *known =
        wrap_width > 0 ? &neo__ui_node_of(element)->wrapped : &neo__ui_node_of(element)->unwrapped;
    if (neo_font_equals(known->font, source.font->handle) && known->revision == revision &&
        known->wrap_width == wrap_width && known->is_markup == source.is_markup)
        return known->size;
    const neo__layout *layout = neo__layout_of(&source);
    *known = (neo__ui_text_size){layout->size, layout->font ? source.font->handle : NEO_NULL(neo_font), revision,
                                 wrap_width, source.is_markup};
    return known->size;
}

/* The bounds are generous: text and padding can overflow the box, and a control's parts can by up to three lines. A
 * field's text is clipped. */
neo_rect neo__ui_paint_bounds(neo__ui_element *element) {
    neo_vec2 text = element->editor ? neo_v2(0, 0) : text_size(element, neo__ui_wrap_width(element));
    float parts = 3 * neo_max(neo__ui_font_of(element)->line_height, 12);
    neo_insets padding = neo__ui_node_of(element)->style.padding;
    return shrunk(neo__ui_outer_rect(element),
                  neo_insets_make(-(text.x + padding.left + parts), -(text.y + padding.top + parts)));
}

/* A drop-down has room for any of its options, so that it keeps its size. */
static neo_vec2 size_of_options(const neo__ui_element *dropdown) {
    neo__text_source source = neo__ui_text_source(dropdown, 0);
    neo_vec2 most = {0, 0};
    for (uint32_t i = 0; i < dropdown->captions.count; i++) {
        source.text = neo__ui_caption_text(&dropdown->captions.items[i]);
        const neo_vec2 size = neo__layout_of(&source)->size;
        most = neo_v2(neo_max(most.x, size.x), neo_max(most.y, size.y));
    }
    return most;
}

static float text_length(neo__ui_element *element, int axis) {
    neo__font *font = neo__ui_font_of(element);
    neo_insets margins = text_margins(element);
    neo_vec2 size = element->editor
                        ? neo_v2(TRACK * font->line_height / 12, (float)element->editor->lines * font->line_height)
                    : element->role == NEO__UI_AS_DROPDOWN ? size_of_options(element)
                                                           : text_size(element, axis ? neo__ui_wrap_width(element) : 0);
    if (!axis)
        return ceilf(size.x) + margins.left + margins.right;
    return neo_max(size.y, element->kind == NEO__UI_LABEL ? 0 : font->line_height) + margins.top + margins.bottom;
}

static float image_length(const neo_ui_style *style, int axis) {
    const neo__texture *texture = neo__find_texture(style->texture);
    bool is_whole = style->source.w == 0 && style->source.h == 0;
    return !texture ? 0
                    : neo__ui_on_axis(neo_rect_size(is_whole ? neo__rect_of(texture->bounds) : style->source), axis);
}

float neo__ui_intrinsic_length(neo__ui_element *element, int axis) {
    switch (element->kind) {
    case NEO__UI_LABEL:
    case NEO__UI_BUTTON:
    case NEO__UI_CHECKBOX:
    case NEO__UI_FIELD: return text_length(element, axis);
    case NEO__UI_IMAGE: return image_length(&neo__ui_node_of(element)->style, axis);
    case NEO__UI_PROGRESS: return (float)(axis ? BAR : TRACK) * neo__ui_unit_of(element);
    case NEO__UI_SLIDER:
        return axis ? neo__ui_font_of(element)->line_height + 2 * TOP_MARGIN * neo__ui_unit_of(element)
                    : TRACK * neo__ui_unit_of(element);
    default: return 0;
    }
}

neo_rect neo__ui_checkbox_rect(const neo__ui_element *checkbox) {
    neo_rect inner = unmirrored_inner_rect(checkbox);
    float side = BOX * neo__ui_unit_of(checkbox);
    return as_seen(checkbox, neo_rect_make(inner.x, inner.y + floorf((inner.h - side) / 2), side, side));
}

neo_rect neo__ui_icon_rect(const neo__ui_element *element) {
    neo_rect inner = unmirrored_inner_rect(element);
    float width = ICON * neo__ui_unit_of(element);
    return as_seen(element, neo_rect_make(inner.x + inner.w - width, inner.y, width, inner.h));
}

neo_rect neo__ui_slider_track(const neo__ui_element *slider) {
    return shrunk(neo__ui_inner_rect(slider), neo_insets_make(KNOB * neo__ui_unit_of(slider) / 2, 0));
}

neo_rect neo__ui_scroll_track(const neo__ui_element *scroll) {
    neo_rect outer = neo__ui_outer_rect(scroll);
    float width = SCROLL_BAR * neo__ui_unit_of(scroll);
    return neo__ui_main_axis(scroll)
               ? as_seen(scroll, neo_rect_make(outer.x + outer.w - width, outer.y, width, outer.h))
               : neo_rect_make(outer.x, outer.y + outer.h - width, outer.w, width);
}

neo_rect neo__ui_scroll_thumb(const neo__ui_element *scroll) {
    neo_rect track = neo__ui_scroll_track(scroll);
    float overflow = neo__ui_node_of(scroll)->overflow;
    if (overflow <= 0)
        return track;
    float shown = neo__ui_node_of(scroll)->length[neo__ui_main_axis(scroll)];
    float length = neo_min(neo_max(shown * shown / (shown + overflow), BAR * neo__ui_unit_of(scroll)), shown);
    float start = (shown - length) * neo__ui_scroll_offset(scroll) / overflow;
    return neo__ui_main_axis(scroll) ? neo_rect_make(track.x, track.y + start, track.w, length)
                                     : as_seen(scroll, neo_rect_make(track.x + start, track.y, length, track.h));
}
