/* The UI's draw pass. Elements are drawn in tree order, each through a view made from its placement, so the ordinary
 * drawing calls work in its canvas's units, for a custom element too. */
#include "render/draw/draw.h"
#include "platform/window.h"
#include "ui/layout/layout.h"
#include "ui/ui_bus.h"
#include "ui/widgets/looks.h"

static int pixel_at(float screen, int most) {
    return (int)neo_clamp(neo__snap(screen * neo__platform.viewport.scale), 0, (float)most);
}

bool neo__ui_set_view(const neo__ui_placement *placement, neo__aabb clip) {
    neo__view view = neo__screen_view();
    if (!(placement->scale > 0) || !neo__aabb_is_finite(clip))
        return false;
    int left = pixel_at(clip.left, view.area.w);
    int top = pixel_at(clip.top, view.area.h);
    view.area = (neo__pixel_rect){view.area.x + left, view.area.y + top, pixel_at(clip.right, view.area.w) - left,
                                  pixel_at(clip.bottom, view.area.h) - top};
    if (view.area.w <= 0 || view.area.h <= 0)
        return false;
    view.size = neo_v2((float)view.area.w, (float)view.area.h);
    view.center = neo_vec2_subtract(neo_vec2_scale(placement->origin, view.scale), neo_v2((float)left, (float)top));
    view.rot = neo_v2(placement->rot.x, -placement->rot.y);
    view.scale *= placement->scale;
    neo__view_begin(&view);
    return true;
}

static void dim_behind(const neo__ui_element *modal) {
    const neo__ui_placement *whole = &neo__ui_node_of(modal->canvas)->placement;
    if (neo__ui_set_view(whole, whole->clip))
        neo_draw_rect(neo__ui_outer_rect(modal->canvas), neo_rgba(0, 0, 0, 150));
}

static void draw_canvas(neo__ui_element *canvas) {
    neo__ui_prepare_to_draw(canvas);
    for (neo__ui_element *element = canvas; element; element = neo__ui_next_to_draw(element)) {
        if (element->role == NEO__UI_AS_MODAL)
            dim_behind(element);
        if (!neo__ui_is_culled(element))
            neo__ui_draw_element(element, &neo__ui_node_of(element)->placement);
    }
}

void neo__ui_draw(void) {
    if (!neo__ui.root.first || neo__status.logging)
        return;
    neo__ui_reset_query_budget();
    for (neo__ui_element *canvas = neo__ui.root.first; canvas; canvas = canvas->next)
        if (canvas->style.visible)
            draw_canvas(canvas);
    for (int i = 0; i < NEO__UI_FEATURES; i++)
        if (neo__ui.features[i] && neo__ui.features[i]->draw)
            neo__ui.features[i]->draw();
    neo__view screen = neo__screen_view();
    neo__view_begin(&screen);
}
