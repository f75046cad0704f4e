/* The OpenGL back end's context: creating it, loading its functions, noticing its loss, and presenting. */
#include "gfx/gl/gl.h"

#include "platform/web/web.h"
#include "platform/window.h"

#include <string.h>

/* WebGL has a number of its own for a lost context. */
enum { CONTEXT_LOST_WEBGL = 0x9242, MOST_PENDING_ERRORS = 8 };

neo__gl_state neo__gl;

bool neo__gl_check(void) {
    bool is_clean = true;
    /* A lost context may report that for ever. */
    for (int i = 0; i < MOST_PENDING_ERRORS; i++) {
        GLenum error = neo__gl.GetError();
        if (error == GL_NO_ERROR)
            break;
        is_clean = false;
        neo__gl.is_lost |= error == GL_CONTEXT_LOST || error == CONTEXT_LOST_WEBGL;
        if (error == GL_OUT_OF_MEMORY)
            SDL_SetError("the GPU is out of memory");
        else
            SDL_SetError("OpenGL's error 0x%04X", error);
    }
    return is_clean;
}

/* A browser says when a context is lost and when it is back, and asking would make each frame wait for the GPU. */
static bool is_lost(void) {
    if (NEO__IS_WEB)
        return false;
    neo__gl_enter();
    neo__gl_check();
    return neo__gl.is_lost;
}

static bool load_functions(void) {
#define ENTRY(result, name, parameters) {"gl" #name, offsetof(neo__gl_state, name)},
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {NEO__GL_FUNCTIONS(ENTRY)};
#undef ENTRY
    for (size_t i = 0; i < NEO__COUNT_OF(functions); i++) {
        void *address = SDL_GL_GetProcAddress(functions[i].name);
        if (!address)
            return SDL_SetError("the driver has no %s", functions[i].name) == 0;
        memcpy((char *)&neo__gl + functions[i].offset, &address, sizeof address);
    }
    return true;
}

/* Deleting the context deletes what is left in it. */
static void stop(void) {
    if (neo__gl.DeleteProgram) {
        neo__gl_enter();
        neo__gl_unlink(&neo__gl.plain);
    }
    if (neo__gl.context)
        SDL_GL_DeleteContext(neo__gl.context);
    memset(&neo__gl, 0, sizeof neo__gl);
    neo__platform.has_vsync = false;
}

static bool set_up(void) {
    neo__shader_error error;
    neo__gl_check(); /* a browser gives the old context back, with the errors of deleting what it had lost */
    neo__gl.is_lost = false;
    /* Linking a program now finds a driver that gives a context but cannot run it, while there is still a way out. */
    if (!neo__gl_program_of(&neo__gl.plain, 0, &error))
        return SDL_SetError("%s", error.message) == 0;
    neo__gl_create_samplers();
    neo__gl_create_buffers();
    neo__gl.Disable(GL_DITHER);
    neo__gl.Enable(GL_BLEND);
    neo__gl.Enable(GL_SCISSOR_TEST);
    return neo__gl_check();
}

static bool start(bool vsync, int *largest_texture) {
    neo__window_ask_for_opengl();
    neo__gl.context = SDL_GL_CreateContext(neo__platform.window);
    SDL_GL_ResetAttributes();
    if (!neo__gl.context || !load_functions() || !set_up()) {
        stop();
        return false;
    }
    neo__gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, largest_texture);
    neo__platform.has_vsync = NEO__IS_WEB || (SDL_GL_SetSwapInterval(vsync) == 0 && vsync);
    return true;
}

static void present(neo__gpu_texture *screen) {
    neo__gl_enter();
    /* Nobody sees a headless window, and SDL never resizes its surface. */
    if (neo__platform.headless) {
        neo__gl.Flush();
        return;
    }
    neo__gl_bind_target(screen);
    neo__gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    neo__gl.Scissor(0, 0, screen->width, screen->height);
    neo__gl.BlitFramebuffer(0, 0, screen->width, screen->height, 0, screen->height, screen->width, 0,
                            GL_COLOR_BUFFER_BIT, GL_NEAREST);
    neo__gl.BindFramebuffer(GL_FRAMEBUFFER, 0); /* macOS swaps only if it is bound */
    SDL_GL_SwapWindow(neo__platform.window);
}

const neo__backend neo__gl_backend = {.name = "opengl",
                                      .start = start,
                                      .stop = stop,
                                      .resize_atlas = neo__gl_resize_atlas,
                                      .create_texture = neo__gl_create_texture,
                                      .destroy_texture = neo__gl_destroy_texture,
                                      .write = neo__gl_write,
                                      .read = neo__gl_read,
                                      .submit = neo__gl_submit,
                                      .present = present,
                                      .create_shader = neo__gl_create_shader,
                                      .destroy_shader = neo__gl_destroy_shader,
                                      .is_lost = is_lost};
