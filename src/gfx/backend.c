/* The back end on SDL_Renderer: textures, clearing, viewports and reading back, and drawing on a GPU. There is no
 * render target: a virtual resolution is drawn straight into the window, so nothing is resampled twice and translucency
 * is not applied twice. */
#include "base/compiler.h"
#include "gfx/sdl_backend.h"

#include <limits.h>
#include <string.h>

enum { INDICES_PER_QUAD = 6, CONVERTED_AT_ONCE = 2048 };

/* The back end's state, none of which is simulation. */
static struct {
    neo__pixel_rect area;                             /* the current viewport */
    int indices[NEO__BATCH_QUADS * INDICES_PER_QUAD]; /* two triangles for each quad of a batch; filled at first use */
} gfx;

static SDL_Rect sdl_rect(neo__pixel_rect rect) { return (SDL_Rect){rect.x, rect.y, rect.w, rect.h}; }

int neo__backend_largest_texture(void) {
    int side = neo__platform.max_texture_size;
    return side > 0 ? side : INT_MAX;
}

/* Returns the textures' format. A GPU takes libneo's own; the software renderer has fast paths only for ARGB8888. */
static Uint32 texture_format(void) {
    return neo__platform.is_software_renderer ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGBA32;
}

neo__gpu_texture *neo__gpu_texture_create(int width, int height, bool smooth) {
    SDL_Texture *texture =
        SDL_CreateTexture(neo__platform.renderer, texture_format(), SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture) {
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    }
    return (neo__gpu_texture *)texture;
}

bool neo__gpu_texture_write(neo__gpu_texture *texture, neo__pixel_rect area, neo_color *pixels) {
    /* SDL does not promise to convert in place, so it reads from a copy. */
    neo_color copy[CONVERTED_AT_ONCE];
    for (int done = 0; texture_format() != SDL_PIXELFORMAT_RGBA32 && done < area.w * area.h;
         done += CONVERTED_AT_ONCE) {
        int count = SDL_min(area.w * area.h - done, CONVERTED_AT_ONCE);
        int bytes = count * (int)sizeof *pixels;
        memcpy(copy, pixels + done, (size_t)bytes);
        if (SDL_ConvertPixels(count, 1, SDL_PIXELFORMAT_RGBA32, copy, bytes, texture_format(), pixels + done, bytes) !=
            0)
            return false;
    }
    SDL_Rect rect = sdl_rect(area);
    return SDL_UpdateTexture(neo__sdl_texture(texture), &rect, pixels, area.w * (int)sizeof *pixels) == 0;
}

void neo__gpu_texture_destroy(neo__gpu_texture *texture) { SDL_DestroyTexture(neo__sdl_texture(texture)); }

const char *neo__backend_error(void) { return SDL_GetError(); }

void neo__backend_clear(neo_color bars, neo__pixel_rect area, neo_color color) {
    SDL_Rect window;
    SDL_Rect inside = sdl_rect(area);
    SDL_RenderSetViewport(neo__platform.renderer, NULL);
    SDL_RenderGetViewport(neo__platform.renderer, &window);
    bool has_bars = !SDL_RectEquals(&window, &inside);
    neo_color first = has_bars ? bars : color;
    SDL_SetRenderDrawColor(neo__platform.renderer, first.r, first.g, first.b, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(neo__platform.renderer);
    if (has_bars) {
        SDL_SetRenderDrawBlendMode(neo__platform.renderer, SDL_BLENDMODE_NONE);
        SDL_SetRenderDrawColor(neo__platform.renderer, color.r, color.g, color.b, SDL_ALPHA_OPAQUE);
        SDL_RenderFillRect(neo__platform.renderer, &inside);
    }
}

void neo__backend_set_area(neo__pixel_rect area) {
    SDL_Rect rect = sdl_rect(area);
    SDL_RenderSetViewport(neo__platform.renderer, &rect);
    gfx.area = area;
}

/* Draws a batch on a GPU renderer, in one call. */
static void draw_geometry(const neo__quads *quads) {
    static const int pattern[INDICES_PER_QUAD] = {0, 1, 2, 0, 2, 3};
    if (gfx.indices[1] == 0)
        for (int i = 0; i < NEO__BATCH_QUADS * INDICES_PER_QUAD; i++)
            gfx.indices[i] = i / INDICES_PER_QUAD * 4 + pattern[i % INDICES_PER_QUAD];
    SDL_RenderGeometryRaw(neo__platform.renderer, neo__sdl_texture(quads->texture), &quads->corners[0].x,
                          sizeof(neo_vec2), (const SDL_Color *)quads->colors, sizeof(neo_color), &quads->uv[0].x,
                          sizeof(neo_vec2), quads->count * 4, gfx.indices, quads->count * INDICES_PER_QUAD,
                          sizeof(int));
}

void neo__backend_draw(const neo__quads *quads) {
    NEO__ASSERT(quads->texture && quads->count > 0 && quads->count <= NEO__BATCH_QUADS);
    SDL_SetTextureBlendMode(neo__sdl_texture(quads->texture), neo__sdl_blend(quads->blend));
    if (neo__platform.is_software_renderer)
        neo__software_draw(quads, gfx.area.w, gfx.area.h);
    else
        draw_geometry(quads);
    /* A full batch is flushed, or SDL would queue a whole frame, which leaves the CPU's cache long before it is
     * drawn. */
    if (quads->count == NEO__BATCH_QUADS)
        SDL_RenderFlush(neo__platform.renderer);
}

bool neo__backend_read(neo__pixel_rect area, neo_color *out) {
    SDL_Rect rect = sdl_rect(area);
    SDL_RenderSetViewport(neo__platform.renderer, NULL); /* or the read would be clipped to the viewport */
    if (SDL_RenderReadPixels(neo__platform.renderer, &rect, SDL_PIXELFORMAT_RGBA32, out, area.w * (int)sizeof *out) !=
        0)
        return false;
    for (size_t i = 0; i < (size_t)area.w * (size_t)area.h; i++)
        out[i].a = SDL_ALPHA_OPAQUE;
    return true;
}

void neo__backend_present(void) { SDL_RenderPresent(neo__platform.renderer); }
