#include "render/batch.h"

#include "assets/atlas/repack.h"
#include "assets/image/texture.h"

neo__batch_state neo__batch;

void neo__batch_flush(void) {
    if (neo__batch.quads.count == 0)
        return;
    for (int i = 0; neo__batch.quads.blend == NEO__BLEND_MULTIPLY && i < neo__batch.quads.count * 4; i++) {
        neo_color *color = &neo__batch.quads.colors[i].color;
        *color = neo_color_multiply(*color, neo_rgb(color->a, color->a, color->a));
    }
    neo__backend_draw(&neo__batch.quads);
    neo__batch.draw_calls++;
    neo__batch.quads_drawn += neo__batch.quads.count;
    neo__batch.quads.count = 0;
}

void neo__batch_close(void) {
    neo__batch_flush();
    neo__batch.quads.page = NULL;
    neo__batch.page_is_shared = false;
}

void neo__batch_open(const neo__atlas_region *slot, neo__blend blend) {
    neo__batch_flush();
    neo__repack_note(slot);
    neo__batch.quads.page = slot->texture;
    neo__batch.quads.blend = blend;
    neo__batch.page_is_shared = slot->span != 0;
}

static bool open_any_shared_page(neo__blend blend) {
    neo__texture *white = neo__find_texture(neo_texture_white());
    int variant = white->smooth ? NEO__SMOOTH : 0; /* the page that sprites are most likely to use next */
    neo__atlas_region *slot = &white->whole[variant];
    if (!slot->texture && !neo__atlas_place(slot, &white->image, (neo__pixel_rect){0, 0, 1, 1}, variant))
        return false;
    neo__batch_open(slot, blend);
    return true;
}

void neo__batch_add_solid(neo__blend blend, const neo_vec2 *corners, neo_color color) {
    if ((neo__batch.page_is_shared && neo__batch.quads.blend == blend) || open_any_shared_page(blend))
        neo__batch_push(corners, neo__aabb_between(NEO__WHITE_UV, NEO__WHITE_UV), color);
}
