/* Range checks for styles. A style is plain fields with no setter to check them, so each change is clamped when it is
 * synced. A draw clamps only the cached copy, in silence, and leaves the warning to the tick that repairs the style. */
#include "ui/layout/layout.h"

#include "ui/element.h"

#define MOST NEO__UI_MAX_LENGTH

static void clamp_float(float *value, float least, float most, const char *field) {
    float given = *value;
    if (given >= least && given <= most)
        return;
    *value = isnan(given) ? neo_max(least, 0) : neo_clamp(given, least, most);
    if (!neo__status.drawing)
        neo__warn("neo_ui_style_of", NEO_ERROR_ARGUMENT, "a UI element's %s is %g; it must be from %g to %g", field,
                  (double)given, (double)least, (double)most);
}

static void clamp_vec2(neo_vec2 *pair, float least, float most, const char *field) {
    clamp_float(&pair->x, least, most, field);
    clamp_float(&pair->y, least, most, field);
}

static void clamp_insets(neo_insets *insets, const char *field) {
    clamp_float(&insets->left, 0, MOST, field);
    clamp_float(&insets->top, 0, MOST, field);
    clamp_float(&insets->right, 0, MOST, field);
    clamp_float(&insets->bottom, 0, MOST, field);
}

static bool is_in_enum(unsigned given, unsigned last, const char *field) {
    if (given > last && !neo__status.drawing)
        neo__warn("neo_ui_style_of", NEO_ERROR_ARGUMENT, "a UI element's %s is %d; it must be from 0 to %u", field,
                  (int)given, last);
    return given <= last;
}

static void sanitize_enums(neo_ui_style *style) {
    if (!is_in_enum(style->width_mode, NEO_UI_FILL, "width_mode"))
        style->width_mode = NEO_UI_AUTO;
    if (!is_in_enum(style->height_mode, NEO_UI_FILL, "height_mode"))
        style->height_mode = NEO_UI_AUTO;
    if (!is_in_enum(style->direction, NEO_UI_COLUMN, "direction"))
        style->direction = NEO_UI_ANCHORED;
    if (!is_in_enum(style->justify, NEO_UI_SPACE_BETWEEN, "justify"))
        style->justify = NEO_UI_START;
    if (!is_in_enum(style->align, NEO_UI_SPACE_BETWEEN, "align"))
        style->align = NEO_UI_START;
}

void neo__ui_sanitize(neo_ui_style *style) {
    clamp_vec2(&style->position, -MOST, MOST, "position");
    clamp_vec2(&style->size, -MOST, MOST, "size");
    clamp_vec2(&style->content_size, 0, MOST, "content_size");
    clamp_vec2(&style->pivot, 0, 1, "pivot");
    clamp_vec2(&style->anchor_min, 0, 1, "anchor_min");
    clamp_float(&style->anchor_max.x, style->anchor_min.x, 1, "anchor_max");
    clamp_float(&style->anchor_max.y, style->anchor_min.y, 1, "anchor_max");
    clamp_float(&style->gap, 0, MOST, "gap");
    clamp_insets(&style->padding, "padding");
    clamp_insets(&style->margin, "margin");
    clamp_float(&style->source.x, -MOST, MOST, "source position");
    clamp_float(&style->source.y, -MOST, MOST, "source position");
    clamp_float(&style->source.w, 0, MOST, "source size");
    clamp_float(&style->source.h, 0, MOST, "source size");
    sanitize_enums(style);
    clamp_float(&style->rotation, -MOST, MOST, "rotation");
    clamp_float(&style->scale, -MOST, MOST, "scale"); /* a tween may overshoot to below 0 */
    clamp_insets(&style->slices, "slices");
    if (!is_in_enum(style->text_align, NEO_ALIGN_END, "text_align"))
        style->text_align = NEO_ALIGN_START;
}
