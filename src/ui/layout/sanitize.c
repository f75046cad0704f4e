#include "ui/layout/sanitize.h"

#include "ui/element.h"

#define MOST NEO__LARGEST_LENGTH

static void keep_within(float *value, float least, float most, const char *field) {
    float given = *value;
    if (given >= least && given <= most)
        return;
    *value = isnan(given) ? neo_max(least, 0) : neo_clamp(given, least, most);
    neo__warn("neo_ui_style_of", NEO_ERROR_ARGUMENT, "a UI element's %s is %g; it must be from %g to %g", field,
              (double)given, (double)least, (double)most);
}

static void keep_both_within(neo_vec2 *pair, float least, float most, const char *field) {
    keep_within(&pair->x, least, most, field);
    keep_within(&pair->y, least, most, field);
}

static void keep_insets(neo_insets *insets, const char *field) {
    keep_within(&insets->left, 0, MOST, field);
    keep_within(&insets->top, 0, MOST, field);
    keep_within(&insets->right, 0, MOST, field);
    keep_within(&insets->bottom, 0, MOST, field);
}

static bool is_a_choice(unsigned given, unsigned last, const char *field) {
    return given <= last || neo__warn("neo_ui_style_of", NEO_ERROR_ARGUMENT,
                                      "a UI element's %s is %d; it must be from 0 to %u", field, (int)given, last);
}

static void mend_choices(neo_ui_style *style) {
    if (!is_a_choice(style->width_mode, NEO_UI_FILL, "width_mode"))
        style->width_mode = NEO_UI_AUTO;
    if (!is_a_choice(style->height_mode, NEO_UI_FILL, "height_mode"))
        style->height_mode = NEO_UI_AUTO;
    if (!is_a_choice(style->direction, NEO_UI_COLUMN, "direction"))
        style->direction = NEO_UI_ANCHORED;
    if (!is_a_choice(style->justify, NEO_UI_SPACE_BETWEEN, "justify"))
        style->justify = NEO_UI_START;
    if (!is_a_choice(style->align, NEO_UI_SPACE_BETWEEN, "align"))
        style->align = NEO_UI_START;
}

void neo__sanitize_layout(neo_ui_style *style) {
    keep_both_within(&style->position, -MOST, MOST, "position");
    keep_both_within(&style->size, -MOST, MOST, "size");
    keep_both_within(&style->content_size, 0, MOST, "content_size");
    keep_both_within(&style->pivot, 0, 1, "pivot");
    keep_both_within(&style->anchor_min, 0, 1, "anchor_min");
    keep_within(&style->anchor_max.x, style->anchor_min.x, 1, "anchor_max");
    keep_within(&style->anchor_max.y, style->anchor_min.y, 1, "anchor_max");
    keep_within(&style->gap, 0, MOST, "gap");
    keep_insets(&style->padding, "padding");
    keep_within(&style->source.x, -MOST, MOST, "source position");
    keep_within(&style->source.y, -MOST, MOST, "source position");
    keep_within(&style->source.w, 0, MOST, "source size");
    keep_within(&style->source.h, 0, MOST, "source size");
    mend_choices(style);
}

/* A scale below 0 is let be, since a tween may overshoot to one. */
void neo__sanitize_looks(neo_ui_style *style) {
    keep_within(&style->rotation, -MOST, MOST, "rotation");
    keep_within(&style->scale, -MOST, MOST, "scale");
    keep_insets(&style->slices, "slices");
    if (!is_a_choice(style->text_align, NEO_ALIGN_END, "text_align"))
        style->text_align = NEO_ALIGN_START;
}
