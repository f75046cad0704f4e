/* Immediate drawing of plain shapes. No two pieces of one shape overlap, so a translucent one is even. */
#include "render/batch.h"
#include "render/draw.h"
#include "render/view.h"

#include <neo/draw.h>

static void fill_box(neo__box box, neo_color color) {
    neo__pose pose = neo__pose_at(neo_v2(0, 0));
    neo__quad quad;
    if (box.left >= box.right || box.top >= box.bottom || !neo__project(&pose, box, &quad))
        return;
    if (quad.is_aligned)
        neo__snap_quad(&quad);
    neo__batch_add_solid(NEO__BLEND_ALPHA, quad.corners, color);
}

void neo_draw_rect(neo_rect rect, neo_color color) {
    if (neo__require_drawing(__func__))
        fill_box(neo__box_of(rect), color);
}
