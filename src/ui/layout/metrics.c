#include "ui/layout/metrics.h"

#include "assets/font/text_layout.h"
#include "assets/image/texture.h"
#include "base/text/utf8.h"

/* In the element's units. */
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

float neo__margin_of(const neo__element *element, int axis, bool at_end) {
    neo_insets padding = element->style.padding;
    if (!at_end)
        return axis ? padding.top : padding.left;
    bool has_bar = element->kind == NEO__UI_SCROLL && axis != neo__main_axis(element);
    return (axis ? padding.bottom : padding.right) + (has_bar ? (SCROLL_BAR + SCROLL_GAP) * neo__unit_of(element) : 0);
}

neo_rect neo__outer_rect(const neo__element *element) {
    return neo_rect_make(element->start[0], element->start[1], element->length[0], element->length[1]);
}

static neo_rect shrunk(neo_rect rect, neo_insets by) {
    return neo_rect_make(rect.x + by.left, rect.y + by.top, neo_max(rect.w - by.left - by.right, 0),
                         neo_max(rect.h - by.top - by.bottom, 0));
}

neo_rect neo__inner_rect(const neo__element *element) {
    return shrunk(neo__outer_rect(element),
                  (neo_insets){neo__margin_of(element, 0, false), neo__margin_of(element, 1, false),
                               neo__margin_of(element, 0, true), neo__margin_of(element, 1, true)});
}

static neo_insets text_margins(const neo__element *element) {
    float unit = neo__unit_of(element);
    neo_insets margins = neo_insets_make(SIDE_MARGIN * unit, TOP_MARGIN * unit);
    if (element->kind == NEO__UI_CHECKBOX)
        return (neo_insets){BOX * unit + (element->text.count ? BOX_GAP * unit : 0), margins.top, 0, margins.bottom};
    if (element->kind == NEO__UI_FIELD)
        return (neo_insets){BOX_GAP * unit, margins.top, ICON * unit, margins.bottom};
    return element->kind == NEO__UI_BUTTON ? margins : (neo_insets){0};
}

neo_rect neo__text_rect(const neo__element *element) { return shrunk(neo__inner_rect(element), text_margins(element)); }

/* A hair wider than its room, which taking the padding off again may have rounded down. */
float neo__wrap_width(const neo__element *element) {
    return element->style.wrap && element->kind == NEO__UI_LABEL ? neo__inner_rect(element).w + 1.0f / 256 : 0;
}

static neo_vec2 text_size(neo__element *element, neo__font *font, float wrap_width) {
    neo__measured_text *known = wrap_width > 0 ? &element->wrapped : &element->unwrapped;
    if (!neo_font_equals(known->font, font->handle) || known->font_revision != neo__font_revision ||
        known->wrap_width != wrap_width)
        *known = (neo__measured_text){neo__measure_text(font, neo__text_of(element), wrap_width), font->handle,
                                      neo__font_revision, wrap_width};
    return known->size;
}

/* Text and padding can be larger than the element, and a control's parts can stand out by a few lines at most. */
neo_rect neo__reach_of(neo__element *element) {
    neo__font *font = neo__font_of(element);
    neo_vec2 text = text_size(element, font, neo__wrap_width(element));
    float parts = 3 * neo_max(font->line_height, 12);
    neo_insets padding = element->style.padding;
    return shrunk(neo__outer_rect(element),
                  neo_insets_make(-(text.x + padding.left + parts), -(text.y + padding.top + parts)));
}

static float text_length(neo__element *element, int axis) {
    neo__font *font = neo__font_of(element);
    neo_insets margins = text_margins(element);
    float wrap_width = axis ? neo__wrap_width(element) : 0;
    neo_vec2 size = element->kind == NEO__UI_FIELD ? neo_v2(TRACK * font->line_height / 12, 0)
                                                   : text_size(element, font, wrap_width);
    if (!axis)
        return ceilf(size.x) + margins.left + margins.right;
    return neo_max(size.y, element->kind == NEO__UI_LABEL ? 0 : font->line_height) + margins.top + margins.bottom;
}

static float image_length(const neo_ui_style *style, int axis) {
    const neo__texture *texture = neo__find_texture(style->texture);
    bool is_whole = style->source.w == 0 && style->source.h == 0;
    return !texture ? 0 : neo__along(neo_rect_size(is_whole ? neo__rect_of(texture->bounds) : style->source), axis);
}

float neo__own_length(neo__element *element, int axis) {
    switch (element->kind) {
    case NEO__UI_LABEL:
    case NEO__UI_BUTTON:
    case NEO__UI_CHECKBOX:
    case NEO__UI_FIELD: return text_length(element, axis);
    case NEO__UI_IMAGE: return image_length(&element->style, axis);
    case NEO__UI_PROGRESS: return (float)(axis ? BAR : TRACK) * neo__unit_of(element);
    case NEO__UI_SLIDER:
        return axis ? neo__font_of(element)->line_height + 2 * TOP_MARGIN * neo__unit_of(element)
                    : TRACK * neo__unit_of(element);
    default: return 0;
    }
}

neo_rect neo__checkbox_rect(const neo__element *checkbox) {
    neo_rect inner = neo__inner_rect(checkbox);
    float side = BOX * neo__unit_of(checkbox);
    return neo_rect_make(inner.x, inner.y + floorf((inner.h - side) / 2), side, side);
}

neo_rect neo__keyboard_icon_rect(const neo__element *field) {
    neo_rect inner = neo__inner_rect(field);
    float width = ICON * neo__unit_of(field);
    return neo_rect_make(inner.x + inner.w - width, inner.y, width, inner.h);
}

neo_rect neo__slider_track(const neo__element *slider) {
    return shrunk(neo__inner_rect(slider), neo_insets_make(KNOB * neo__unit_of(slider) / 2, 0));
}

neo_rect neo__scroll_track(const neo__element *scroll) {
    neo_rect outer = neo__outer_rect(scroll);
    float width = SCROLL_BAR * neo__unit_of(scroll);
    return neo__main_axis(scroll) ? neo_rect_make(outer.x + outer.w - width, outer.y, width, outer.h)
                                  : neo_rect_make(outer.x, outer.y + outer.h - width, outer.w, width);
}

neo_rect neo__scroll_thumb(const neo__element *scroll) {
    neo_rect track = neo__scroll_track(scroll);
    if (scroll->overflow <= 0)
        return track;
    float shown = scroll->length[neo__main_axis(scroll)];
    float length = neo_min(neo_max(shown * shown / (shown + scroll->overflow), BAR * neo__unit_of(scroll)), shown);
    float start = (shown - length) * neo__scroll_offset(scroll) / scroll->overflow;
    return neo__main_axis(scroll) ? neo_rect_make(track.x, track.y + start, track.w, length)
                                  : neo_rect_make(track.x + start, track.y, length, track.h);
}

float neo__field_advance(const neo__element *field, uint32_t byte) {
    neo__pen pen = {.font = neo__font_of(field)};
    const char *text = neo__text_of(field);
    for (const char *at = text; at < text + byte;)
        neo__pen_step(&pen, neo__utf8_next(&at));
    return pen.x + pen.letter.advance;
}

float neo__field_shift(const neo__element *field) {
    float end = neo__field_advance(field, field->cursor) + neo__unit_of(field);
    return neo_ui_equals(field->handle, neo__ui.focused) ? neo_max(ceilf(end - neo__text_rect(field).w), 0) : 0;
}
