#include "render/batch.h"

#include "assets/atlas/repack.h"
#include "assets/image/texture.h"

void neo__batch_flush(void) {
    if (neo__render.batch.quads.count == 0)
        return;
    for (int i = 0; neo__render.batch.quads.blend == NEO_BLEND_MULTIPLY && i < neo__render.batch.quads.count * 4; i++) {
        neo_color *color = &neo__render.batch.quads.colors[i].color;
        *color = neo_color_multiply(*color, neo_rgb(color->a, color->a, color->a));
    }
    neo__backend_draw(&neo__render.batch.quads);
    neo__render.batch.draw_calls++;
    neo__render.batch.quads_drawn += neo__render.batch.quads.count;
    neo__render.batch.quads.count = 0;
}

void neo__batch_close(void) {
    neo__batch_flush();
    neo__render.batch.quads.page = NULL;
    neo__render.batch.page_is_shared = false;
}

void neo__batch_open(const neo__atlas_region *slot, neo_blend blend) {
    neo__batch_flush();
    neo__repack_note(slot);
    neo__render.batch.quads.page = slot->texture;
    neo__render.batch.quads.blend = blend;
    neo__render.batch.page_is_shared = slot->span != 0;
}

static bool open_any_shared_page(neo_blend blend) {
    neo__texture *white = neo__find_texture(neo_texture_white());
    int variant = white->smooth ? NEO__SMOOTH : 0; /* the page that sprites are most likely to use next */
    neo__atlas_region *slot = &white->whole[variant];
    if (!slot->texture && !neo__atlas_place(slot, &white->image, (neo__pixel_rect){0, 0, 1, 1}, variant))
        return false;
    neo__batch_open(slot, blend);
    return true;
}

void neo__batch_add_solid(neo_blend blend, const neo_vec2 *corners, neo_color color) {
    if ((neo__render.batch.page_is_shared && neo__render.batch.quads.blend == blend) || open_any_shared_page(blend))
        neo__batch_push(corners, neo__aabb_between(NEO__WHITE_UV, NEO__WHITE_UV), color);
}
