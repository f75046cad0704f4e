/* What the GPU and the software back end share: both run on SDL_Renderer, and a neo__gpu_texture is an SDL_Texture. */
#ifndef NEO_GFX_SDL_BACKEND_H
#define NEO_GFX_SDL_BACKEND_H

#include "gfx/backend.h"
#include "platform/sdl.h"

static inline SDL_Texture *neo__sdl_texture(neo__gpu_texture *texture) { return (SDL_Texture *)texture; }

static inline SDL_BlendMode neo__sdl_blend(neo_blend blend) {
    return blend == NEO_BLEND_ADD        ? SDL_BLENDMODE_ADD
           : blend == NEO_BLEND_MULTIPLY ? SDL_BLENDMODE_MUL
                                         : SDL_BLENDMODE_BLEND;
}

/* Draws a batch on SDL's software renderer, in a viewport of the given size. */
void neo__software_draw(const neo__quads *quads, int area_width, int area_height);

#endif
