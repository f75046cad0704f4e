/* A draw back end: OpenGL (gl/) or the software rasteriser (software/). It owns the textures and the atlas's pages,
 * runs draw lists, and shows a texture in the window. Only gfx.c calls one. */
#ifndef NEO_GFX_BACKEND_H
#define NEO_GFX_BACKEND_H

#include "gfx/draw_list.h"

enum { NEO__MOST_ATLAS_PAGES = 64, NEO__SHADER_LOG_SIZE = 768 };

/* Why a shader did not compile. */
typedef struct neo__shader_error {
    bool is_out_of_memory; /* and the rest is empty */
    int line;              /* in the game's own source, from 1; 0 if it is not known */
    char message[NEO__SHADER_LOG_SIZE];
} neo__shader_error;

/* A function that fails leaves its cause in SDL_GetError. */
typedef struct neo__backend {
    const char *name;
    /* Starts on the open window, and gives the longest side that a texture can have. Only OpenGL can fail. */
    bool (*start)(bool vsync, int *largest_texture);
    /* Frees everything. Its textures and shaders must have been destroyed. */
    void (*stop)(void);

    /* Adds pages to the end of the atlas, or removes them, and keeps the texels of the rest. */
    bool (*resize_atlas)(int side, int pages);
    /* Creates a texture whose texels are undefined. */
    neo__gpu_texture *(*create_texture)(int width, int height);
    void (*destroy_texture)(neo__gpu_texture *texture);
    /* Writes rows of `area.w` texels to a texture or, if that is NULL, to a page of the atlas. It can fail only where a
     * page has never been written. */
    bool (*write)(neo__gpu_texture *texture, int page, neo__pixel_rect area, const neo_color *texels);
    bool (*read)(neo__gpu_texture *texture, neo__pixel_rect area, neo_color *out);

    void (*submit)(const neo__draw_list *list);
    /* Optional. Returns a texture that is the window's own pixels, until the next call, or NULL if it cannot. That can
     * be drawn into and read, but not drawn from. */
    neo__gpu_texture *(*window_texture)(void);
    void (*present)(neo__gpu_texture *screen);

    /* The rest are NULL in a back end that has no shaders and cannot be lost. */
    /* Compiles a source, which must outlast the shader. */
    neo__gpu_shader *(*create_shader)(const char *source, neo__shader_error *error);
    void (*destroy_shader)(neo__gpu_shader *shader);
    bool (*is_lost)(void);
} neo__backend;

extern const neo__backend neo__gl_backend, neo__software_backend;

#endif
