/* Each element is drawn through a view of its own, so the ordinary drawing calls serve in the canvas's units. */
#include "platform/window.h"
#include "render/view.h"
#include "ui/bus.h"
#include "ui/metrics.h"
#include "ui/placement.h"
#include "ui/skin.h"

static int pixel_at(float screen, int most) {
    return (int)neo_clamp(neo__snap(screen * neo__current_viewport.scale), 0, (float)most);
}

/* False if nothing would show. The batch only ends where the clipping changes. */
static bool look_through(const neo__placement *placement, neo__box clip) {
    neo__view view = neo__screen_view();
    if (!(placement->scale > 0) || !neo__box_is_finite(clip))
        return false;
    int left = pixel_at(clip.left, view.area.w);
    int top = pixel_at(clip.top, view.area.h);
    view.area = (neo__pixel_rect){view.area.x + left, view.area.y + top, pixel_at(clip.right, view.area.w) - left,
                                  pixel_at(clip.bottom, view.area.h) - top};
    if (view.area.w <= 0 || view.area.h <= 0)
        return false;
    view.size = neo_v2((float)view.area.w, (float)view.area.h);
    view.center = neo_vec2_subtract(neo_vec2_scale(placement->origin, view.scale), neo_v2((float)left, (float)top));
    view.turn = neo_v2(placement->turn.x, -placement->turn.y);
    view.scale *= placement->scale;
    neo__pixel_rect now = neo__current_view.area;
    if (now.x == view.area.x && now.y == view.area.y && now.w == view.area.w && now.h == view.area.h)
        neo__current_view = view;
    else
        neo__view_begin(&view);
    return true;
}

/* The margin is for lines, which are a real pixel thick however small the scale. */
static bool is_out_of_sight(neo__element *element) {
    if (element->on_draw)
        return false;
    neo__box reach = neo__screen_box(element, neo__reach_of(element));
    neo__box clip = element->placement.clip;
    float margin = 4 / neo__current_viewport.scale;
    return reach.top > clip.bottom + margin || reach.bottom < clip.top - margin || reach.left > clip.right + margin ||
           reach.right < clip.left - margin;
}

void neo__ui_draw(void) {
    if (!neo__ui.root.first)
        return;
    neo__ui_refresh();
    NEO__EACH_VISIBLE (element, &neo__ui.root) {
        if (is_out_of_sight(element))
            continue;
        const neo__placement *placement = &element->placement;
        if (look_through(placement, placement->clip))
            neo__draw_element(element);
        if (element->kind == NEO__UI_FIELD &&
            look_through(placement,
                         neo__box_intersection(placement->clip, neo__screen_box(element, neo__text_rect(element)))))
            neo__draw_field_text(element);
    }
    neo__view screen = neo__screen_view();
    neo__view_begin(&screen);
}
