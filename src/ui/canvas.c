/* Canvases and the theme. A canvas is the root of one tree of elements. Canvases are kept sorted by their `order`, so
 * that tree order is drawing order. */
#include "scene/scene.h"
#include "ui/layout/layout.h"

static bool is_sane_size(float value) { return value >= 1e-3f && value <= 1e6f; }

/* Fills in the defaults of a desc, and checks it. An owner that is being torn down is refused: it has already lost its
 * canvases, so a new one would outlive it. */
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

/* Stores the settings, and puts a new or reordered canvas after the others of its order. */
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
