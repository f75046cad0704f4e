/* The OpenGL back end's state, and what its files share. It is written to the part that OpenGL 3.3 core, OpenGL ES 3.0
 * and WebGL 2 have in common. Every picture is drawn into a texture with its top row first, the screen's too, and is
 * turned over only as it is presented. */
#ifndef NEO_GFX_GL_GL_H
#define NEO_GFX_GL_GL_H

#include "base/compiler.h"
#include "base/memory/memory.h"
#include "gfx/backend.h"
#include "platform/sdl.h"

#include <SDL_opengl.h>

/* The functions that are loaded, each as X(result, name, parameters). */
#define NEO__GL_FUNCTIONS(X)                                                                                    \
    X(void, ActiveTexture, (GLenum))                                                                            \
    X(void, AttachShader, (GLuint, GLuint))                                                                     \
    X(void, BindBuffer, (GLenum, GLuint))                                                                       \
    X(void, BindFramebuffer, (GLenum, GLuint))                                                                  \
    X(void, BindSampler, (GLuint, GLuint))                                                                      \
    X(void, BindTexture, (GLenum, GLuint))                                                                      \
    X(void, BindVertexArray, (GLuint))                                                                          \
    X(void, BlendFuncSeparate, (GLenum, GLenum, GLenum, GLenum))                                                \
    X(void, BlitFramebuffer, (GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLbitfield, GLenum))      \
    X(void, BufferData, (GLenum, GLsizeiptr, const void *, GLenum))                                             \
    X(void, Clear, (GLbitfield))                                                                                \
    X(void, ClearColor, (GLfloat, GLfloat, GLfloat, GLfloat))                                                   \
    X(void, CompileShader, (GLuint))                                                                            \
    X(void, CopyTexSubImage3D, (GLenum, GLint, GLint, GLint, GLint, GLint, GLint, GLsizei, GLsizei))            \
    X(GLuint, CreateProgram, (void))                                                                            \
    X(GLuint, CreateShader, (GLenum))                                                                           \
    X(void, DeleteFramebuffers, (GLsizei, const GLuint *))                                                      \
    X(void, DeleteProgram, (GLuint))                                                                            \
    X(void, DeleteShader, (GLuint))                                                                             \
    X(void, DeleteTextures, (GLsizei, const GLuint *))                                                          \
    X(void, Disable, (GLenum))                                                                                  \
    X(void, DrawArrays, (GLenum, GLint, GLsizei))                                                               \
    X(void, DrawArraysInstanced, (GLenum, GLint, GLsizei, GLsizei))                                             \
    X(void, Enable, (GLenum))                                                                                   \
    X(void, EnableVertexAttribArray, (GLuint))                                                                  \
    X(void, Flush, (void))                                                                                      \
    X(void, FramebufferTexture2D, (GLenum, GLenum, GLenum, GLuint, GLint))                                      \
    X(void, FramebufferTextureLayer, (GLenum, GLenum, GLuint, GLint, GLint))                                    \
    X(void, GenBuffers, (GLsizei, GLuint *))                                                                    \
    X(void, GenFramebuffers, (GLsizei, GLuint *))                                                               \
    X(void, GenSamplers, (GLsizei, GLuint *))                                                                   \
    X(void, GenTextures, (GLsizei, GLuint *))                                                                   \
    X(void, GenVertexArrays, (GLsizei, GLuint *))                                                               \
    X(void, GenerateMipmap, (GLenum))                                                                           \
    X(void, GetActiveUniform, (GLuint, GLuint, GLsizei, GLsizei *, GLint *, GLenum *, GLchar *))                \
    X(GLenum, GetError, (void))                                                                                 \
    X(void, GetIntegerv, (GLenum, GLint *))                                                                     \
    X(void, GetProgramInfoLog, (GLuint, GLsizei, GLsizei *, GLchar *))                                          \
    X(void, GetProgramiv, (GLuint, GLenum, GLint *))                                                            \
    X(void, GetShaderInfoLog, (GLuint, GLsizei, GLsizei *, GLchar *))                                           \
    X(void, GetShaderiv, (GLuint, GLenum, GLint *))                                                             \
    X(GLint, GetUniformLocation, (GLuint, const GLchar *))                                                      \
    X(void, LinkProgram, (GLuint))                                                                              \
    X(void, ReadPixels, (GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *))                               \
    X(void, SamplerParameteri, (GLuint, GLenum, GLint))                                                         \
    X(void, Scissor, (GLint, GLint, GLsizei, GLsizei))                                                          \
    X(void, ShaderSource, (GLuint, GLsizei, const GLchar *const *, const GLint *))                              \
    X(void, TexImage2D, (GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void *))          \
    X(void, TexImage3D, (GLenum, GLint, GLint, GLsizei, GLsizei, GLsizei, GLint, GLenum, GLenum, const void *)) \
    X(void, TexParameteri, (GLenum, GLenum, GLint))                                                             \
    X(void, TexSubImage2D, (GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, const void *))       \
    X(void, TexSubImage3D,                                                                                      \
      (GLenum, GLint, GLint, GLint, GLint, GLsizei, GLsizei, GLsizei, GLenum, GLenum, const void *))            \
    X(void, Uniform1fv, (GLint, GLsizei, const GLfloat *))                                                      \
    X(void, Uniform1i, (GLint, GLint))                                                                          \
    X(void, Uniform2fv, (GLint, GLsizei, const GLfloat *))                                                      \
    X(void, Uniform3fv, (GLint, GLsizei, const GLfloat *))                                                      \
    X(void, Uniform4fv, (GLint, GLsizei, const GLfloat *))                                                      \
    X(void, UseProgram, (GLuint))                                                                               \
    X(void, VertexAttribDivisor, (GLuint, GLuint))                                                              \
    X(void, VertexAttribIPointer, (GLuint, GLint, GLenum, GLsizei, const void *))                               \
    X(void, VertexAttribPointer, (GLuint, GLint, GLenum, GLboolean, GLsizei, const void *))                     \
    X(void, Viewport, (GLint, GLint, GLsizei, GLsizei))

typedef struct neo__gl_texture {
    neo__gpu_texture base;
    GLuint name;
    GLuint framebuffer; /* 0 until it is drawn into or read */
    bool has_mipmaps;   /* and they are up to date */
} neo__gl_texture;

/* The bits of a program's variant. Each adds code that a plain sprite should not pay for. */
enum { NEO__GL_OWN_TEXTURE = 1, NEO__GL_MASKED = 2, NEO__GL_LIT = 4, NEO__GL_NORMALS = 8, NEO__GL_VARIANTS = 16 };

/* The texture units. A shader's own samplers follow libneo's. */
enum {
    NEO__GL_IMAGE_UNIT,
    NEO__GL_MASK_UNIT,
    NEO__GL_LIGHT_UNIT,
    NEO__GL_SIDE_LIGHT_UNIT,
    NEO__GL_NORMALS_UNIT,
    NEO__GL_FIRST_USER_UNIT,
    NEO__GL_UNITS = 16
};

/* A uniform that a game's shader declares and uses, or one element of an array of them. */
typedef struct neo__gl_uniform {
    char name[NEO__LONGEST_UNIFORM_NAME + 1];
    GLint location;
    GLenum type;
} neo__gl_uniform;

typedef struct neo__gl_program {
    GLuint name; /* 0 until it is linked */
    bool is_broken;
    GLint view, time, ambient; /* locations of uniforms */
    NEO__ARRAY(NEO__ASSET, neo__gl_uniform) uniforms;
} neo__gl_program;

struct neo__gpu_shader {
    const char *source; /* NULL for the plain shader */
    neo__gl_program variants[NEO__GL_VARIANTS];
};

typedef struct neo__gl_state {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are parts of a declaration */
#define NEO__GL_POINTER(result, name, parameters) result(APIENTRY *name) parameters;
    NEO__GL_FUNCTIONS(NEO__GL_POINTER)
#undef NEO__GL_POINTER
    SDL_GLContext context;
    bool is_lost;
    GLuint atlas; /* an array texture, with a layer for each page; or 0 */
    int atlas_pages;
    GLuint buffer;
    GLuint vertex_arrays[2]; /* for quads, and for triangles */
    GLuint samplers[8];      /* see neo__gl_bind */
    neo__gpu_shader plain;
} neo__gl_state;

NEO__HIDDEN extern neo__gl_state neo__gl;

/* Makes the context current, since a host may use others. Every entry point begins with this. */
static inline void neo__gl_enter(void) {
    if (SDL_GL_GetCurrentContext() != neo__gl.context)
        SDL_GL_MakeCurrent(neo__platform.window, neo__gl.context);
}

/* Takes OpenGL's pending errors. False, with the cause in SDL_GetError, if there were any. */
bool neo__gl_check(void);

/* textures.c */
void neo__gl_create_samplers(void);
bool neo__gl_resize_atlas(int side, int pages);
neo__gpu_texture *neo__gl_create_texture(int width, int height);
void neo__gl_destroy_texture(neo__gpu_texture *texture);
bool neo__gl_write(neo__gpu_texture *texture, int page, neo__pixel_rect area, const neo_color *texels);
bool neo__gl_read(neo__gpu_texture *texture, neo__pixel_rect area, neo_color *out);
/* Binds a texture's frame buffer, for drawing and for reading. */
void neo__gl_bind_target(neo__gpu_texture *texture);
/* Binds a texture, or none, to a unit. `sampling` has NEO__SMOOTH, NEO__REPEAT_X for both axes, and NEO__MIPMAP. */
void neo__gl_bind(GLuint unit, neo__gpu_texture *texture, unsigned sampling);
void neo__gl_bind_atlas(void);

/* programs.c */
neo__gpu_shader *neo__gl_create_shader(const char *source, neo__shader_error *error);
void neo__gl_destroy_shader(neo__gpu_shader *shader);
/* Deletes a shader's programs, and leaves it ready to link them again. */
void neo__gl_unlink(neo__gpu_shader *shader);
/* Returns a variant of a shader, which is linked at its first use. NULL if that fails, with the cause in `error`. */
const neo__gl_program *neo__gl_program_of(neo__gpu_shader *shader, unsigned variant, neo__shader_error *error);
/* Gives the current program's uniforms a material's values, and zero where it has none. */
void neo__gl_set_uniforms(const neo__gl_program *program, const neo__shading *shading);

/* glsl.c: the sources, without a version line. A game's own follows the fragment shader's parts. */
extern const char neo__glsl_common[], neo__glsl_vertex[], neo__glsl_sampling[], neo__glsl_fragment[];

/* submit.c */
void neo__gl_create_buffers(void);
void neo__gl_submit(const neo__draw_list *list);

#endif
