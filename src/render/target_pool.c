/* The pool of temporary render targets. */
#include "render/target_pool.h"

#include "render/render_bus.h"

enum { IDLE_DRAWS = 240 };

neo__gpu_texture *neo__pool_borrow(int width, int height) {
    for (uint32_t i = 0; i < neo__render.pool.count; i++) {
        neo__pooled_target *item = &neo__render.pool.items[i];
        if (!item->is_lent && item->texture->width == width && item->texture->height == height) {
            *item = (neo__pooled_target){item->texture, true, 0};
            return item->texture;
        }
    }
    neo__gpu_texture *texture =
        NEO__RESERVE_MORE(neo__render.pool, 1) ? neo__gfx.backend->create_texture(width, height) : NULL;
    if (!texture) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "no memory for a light map, mask or effect of %d x %d", width,
                  height);
        return NULL;
    }
    neo__render.pool.items[neo__render.pool.count++] = (neo__pooled_target){texture, true, 0};
    neo__render.pool_has_grown = true;
    return texture;
}

neo__gpu_texture *neo__pool_borrow_like_target(void) {
    const neo__gpu_texture *target = neo__gfx_pass()->target;
    return target ? neo__pool_borrow(target->width, target->height) : NULL;
}

void neo__pool_return(neo__gpu_texture *texture) {
    for (uint32_t i = 0; i < neo__render.pool.count; i++)
        neo__render.pool.items[i].is_lent &= neo__render.pool.items[i].texture != texture;
}

/* While a window is being resized, every frame wants new sizes, so a pool that has grown keeps only what it used. */
void neo__pool_end_draw(void) {
    for (uint32_t i = neo__render.pool.count; i-- > 0;) {
        neo__pooled_target *item = &neo__render.pool.items[i];
        NEO__ASSERT(!item->is_lent);
        if (item->idle_draws++ > (neo__render.pool_has_grown ? 0 : IDLE_DRAWS)) {
            neo__gpu_texture_destroy(item->texture);
            NEO__REMOVE_AT(neo__render.pool, i);
        }
    }
    neo__render.pool_has_grown = false;
}

void neo__pool_empty(void) {
    for (uint32_t i = 0; i < neo__render.pool.count; i++)
        neo__gpu_texture_destroy(neo__render.pool.items[i].texture);
    NEO__ARRAY_FREE(neo__render.pool);
}
