/* The back end for GPU renderers: a batch is one call. */
#include "platform/backend_parts.h"

enum { INDICES_PER_QUAD = 6 };

static const int *quad_indices(void) {
    static const int pattern[INDICES_PER_QUAD] = {0, 1, 2, 0, 2, 3};
    static int indices[NEO__BATCH_QUADS * INDICES_PER_QUAD];
    if (indices[1] == 0)
        for (int i = 0; i < NEO__BATCH_QUADS * INDICES_PER_QUAD; i++)
            indices[i] = i / INDICES_PER_QUAD * 4 + pattern[i % INDICES_PER_QUAD];
    return indices;
}

void neo__gpu_draw(const neo__quads *quads) {
    SDL_RenderGeometryRaw(neo__sdl.renderer, neo__page_texture(quads->page), &quads->corners[0].x, sizeof(neo_vec2),
                          (const SDL_Color *)quads->colors, sizeof(neo_color), &quads->texels[0].x, sizeof(neo_vec2),
                          quads->count * 4, quad_indices(), quads->count * INDICES_PER_QUAD, sizeof(int));
}
