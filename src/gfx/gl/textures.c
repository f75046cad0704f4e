/* The OpenGL back end's textures, their frame buffers and samplers, and the atlas. The atlas's pages are the layers of
 * one array texture, so a change of page ends no batch. */
#include "gfx/gl/gl.h"

enum { SAMPLER_SMOOTH = 1, SAMPLER_REPEAT = 2, SAMPLER_MIPMAP = 4, ALL_LEVELS = 1000 };

void neo__gl_create_samplers(void) {
    neo__gl.GenSamplers((GLsizei)NEO__COUNT_OF(neo__gl.samplers), neo__gl.samplers);
    for (size_t i = 0; i < NEO__COUNT_OF(neo__gl.samplers); i++) {
        GLint filter = i & SAMPLER_SMOOTH ? GL_LINEAR : GL_NEAREST;
        GLint wrap = i & SAMPLER_REPEAT ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        GLuint sampler = neo__gl.samplers[i];
        neo__gl.SamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
        neo__gl.SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                                  i & SAMPLER_MIPMAP ? GL_LINEAR_MIPMAP_LINEAR : filter);
        neo__gl.SamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap);
        neo__gl.SamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap);
    }
}

static void copy_pages(GLuint from, int side, int pages) {
    GLuint framebuffer;
    neo__gl.GenFramebuffers(1, &framebuffer);
    neo__gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (int page = 0; page < pages; page++) {
        neo__gl.FramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, from, 0, page);
        neo__gl.CopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, page, 0, 0, side, side);
    }
    neo__gl.DeleteFramebuffers(1, &framebuffer);
}

bool neo__gl_resize_atlas(int side, int pages) {
    neo__gl_enter();
    GLuint resized = 0;
    if (pages > 0) {
        neo__gl_check();
        neo__gl.GenTextures(1, &resized);
        neo__gl.BindTexture(GL_TEXTURE_2D_ARRAY, resized);
        neo__gl.TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, pages, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        neo__gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
        if (!neo__gl_check()) {
            neo__gl.DeleteTextures(1, &resized);
            return false;
        }
        copy_pages(neo__gl.atlas, side, SDL_min(pages, neo__gl.atlas_pages));
    }
    neo__gl.DeleteTextures(1, &neo__gl.atlas);
    neo__gl.atlas = resized;
    neo__gl.atlas_pages = pages;
    return true;
}

void neo__gl_destroy_texture(neo__gpu_texture *texture) {
    neo__gl_texture *own = (neo__gl_texture *)texture;
    neo__gl_enter();
    neo__gl.DeleteFramebuffers(1, &own->framebuffer);
    neo__gl.DeleteTextures(1, &own->name);
    neo__free(own);
}

neo__gpu_texture *neo__gl_create_texture(int width, int height) {
    neo__gl_texture *texture = neo__alloc(NEO__ASSET, sizeof *texture);
    if (!texture) {
        SDL_OutOfMemory();
        return NULL;
    }
    *texture = (neo__gl_texture){.base = {width, height, NULL}};
    neo__gl_enter();
    neo__gl_check();
    neo__gl.GenTextures(1, &texture->name);
    neo__gl.BindTexture(GL_TEXTURE_2D, texture->name);
    neo__gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    neo__gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    if (neo__gl_check())
        return &texture->base;
    neo__gl_destroy_texture(&texture->base);
    return NULL;
}

bool neo__gl_write(neo__gpu_texture *texture, int page, neo__pixel_rect area, const neo_color *texels) {
    neo__gl_texture *own = (neo__gl_texture *)texture;
    neo__gl_enter();
    if (own) {
        own->has_mipmaps = false;
        neo__gl.BindTexture(GL_TEXTURE_2D, own->name);
        neo__gl.TexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.w, area.h, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    } else {
        neo__gl.BindTexture(GL_TEXTURE_2D_ARRAY, neo__gl.atlas);
        neo__gl.TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, area.x, area.y, page, area.w, area.h, 1, GL_RGBA,
                              GL_UNSIGNED_BYTE, texels);
    }
    return true;
}

void neo__gl_bind_target(neo__gpu_texture *texture) {
    neo__gl_texture *own = (neo__gl_texture *)texture;
    bool is_new = own->framebuffer == 0;
    if (is_new)
        neo__gl.GenFramebuffers(1, &own->framebuffer);
    neo__gl.BindFramebuffer(GL_FRAMEBUFFER, own->framebuffer);
    if (is_new)
        neo__gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, own->name, 0);
}

bool neo__gl_read(neo__gpu_texture *texture, neo__pixel_rect area, neo_color *out) {
    neo__gl_enter();
    neo__gl_check();
    neo__gl_bind_target(texture);
    neo__gl.ReadPixels(area.x, area.y, area.w, area.h, GL_RGBA, GL_UNSIGNED_BYTE, out);
    return neo__gl_check();
}

void neo__gl_bind(GLuint unit, neo__gpu_texture *texture, unsigned sampling) {
    neo__gl_texture *own = (neo__gl_texture *)texture;
    neo__gl.ActiveTexture(GL_TEXTURE0 + unit);
    neo__gl.BindTexture(GL_TEXTURE_2D, own ? own->name : 0);
    if (own && sampling & NEO__MIPMAP && !own->has_mipmaps) {
        neo__gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, ALL_LEVELS);
        neo__gl.GenerateMipmap(GL_TEXTURE_2D);
        own->has_mipmaps = true;
    }
    neo__gl.BindSampler(unit, neo__gl.samplers[(sampling & NEO__SMOOTH ? SAMPLER_SMOOTH : 0) |
                                               (sampling & NEO__REPEAT_X ? SAMPLER_REPEAT : 0) |
                                               (sampling & NEO__MIPMAP ? SAMPLER_MIPMAP : 0)]);
}

void neo__gl_bind_atlas(void) {
    neo__gl_bind(NEO__GL_IMAGE_UNIT, NULL, NEO__SMOOTH);
    neo__gl.BindTexture(GL_TEXTURE_2D_ARRAY, neo__gl.atlas);
}
