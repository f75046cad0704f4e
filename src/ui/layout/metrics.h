/* The sizes of the controls and their parts, which layout, drawing and the mouse must agree on. */
#ifndef NEO_UI_LAYOUT_METRICS_H
#define NEO_UI_LAYOUT_METRICS_H

#include "ui/element.h"

static inline float neo__along(neo_vec2 v, int axis) { return axis ? v.y : v.x; }
static inline int neo__main_axis(const neo__element *element) { return element->style.direction != NEO_UI_ROW; }

/* What it needs for itself, without children or padding. Its width must be settled before its height is asked for. */
float neo__own_length(neo__element *element, int axis);
/* Its padding at the start or the end of an axis, with the room for a scroll view's bar. */
float neo__margin_of(const neo__element *element, int axis, bool at_end);

neo_rect neo__outer_rect(const neo__element *element);
/* Holds all that the library draws of it. */
neo_rect neo__reach_of(neo__element *element);
/* Inside its padding. */
neo_rect neo__inner_rect(const neo__element *element);
/* Where the text of a button, a checkbox or a field goes. */
neo_rect neo__text_rect(const neo__element *element);
/* 0 if its text does not wrap. */
float neo__wrap_width(const neo__element *element);
neo_rect neo__checkbox_rect(const neo__element *checkbox);
neo_rect neo__keyboard_icon_rect(const neo__element *field);
/* Where the middle of a slider's knob can be. */
neo_rect neo__slider_track(const neo__element *slider);
neo_rect neo__scroll_track(const neo__element *scroll);
neo_rect neo__scroll_thumb(const neo__element *scroll);

/* The layout must not depend on draws, so only a tick stores this back. */
static inline float neo__scroll_offset(const neo__element *scroll) {
    return neo_clamp(scroll->value, 0, scroll->overflow);
}

/* From the start of a field's text to the character at that byte. */
float neo__field_advance(const neo__element *field, uint32_t byte);
/* How far its text is moved left to keep the cursor in view. */
float neo__field_shift(const neo__element *field);

#endif
