/* Flushing the sprite batch, changing its texture and blend mode, and adding solid shapes to it. */
#include "render/batch.h"

#include "assets/image/texture.h"

void neo__batch_flush(void) {
    if (neo__render.batch.quads.count == 0)
        return;
    /* The multiply blend needs premultiplied colours. */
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
    neo__atlas_free_released();
    neo__render.batch.quads.texture = NULL;
    neo__render.batch.page_is_shared = false;
}

void neo__batch_open(const neo__atlas_region *region, neo_blend blend) {
    neo__batch_flush();
    if (neo__atlas_has_released())
        neo__atlas_free_released();
    neo__repack_note(region);
    neo__render.batch.quads.texture = region->texture;
    neo__render.batch.quads.blend = blend;
    neo__render.batch.page_is_shared = region->span != 0;
}

/* Starts a batch on the shared page that holds the white texture. False if that cannot be put in the atlas. */
static bool open_white_page(neo_blend blend) {
    neo__texture *white = neo__find_texture(neo_texture_white());
    int variant = white->smooth ? NEO__SMOOTH : 0; /* the page that sprites are most likely to use next */
    neo__atlas_region *region = &white->whole[variant];
    if (!region->texture && !neo__atlas_place(region, &white->image, (neo__pixel_rect){0, 0, 1, 1}, variant))
        return false;
    neo__batch_open(region, blend);
    return true;
}

void neo__batch_add_solid(neo_blend blend, const neo_vec2 *corners, neo_color color) {
    if ((neo__render.batch.page_is_shared && neo__render.batch.quads.blend == blend) || open_white_page(blend))
        neo__batch_push(corners, neo__aabb_between(NEO__WHITE_UV, NEO__WHITE_UV), color);
}
