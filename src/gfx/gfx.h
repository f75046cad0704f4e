/* The graphics device: the choice of a back end, its textures, and the recording of the draw list. Instances are
 * recorded in drawing order and never reordered. Neighbours that share a pass and a batch key make one command, which
 * is one draw call. The list goes to the back end when the frame ends, or sooner if something that it uses must change.
 */
#ifndef NEO_GFX_GFX_H
#define NEO_GFX_GFX_H

#include "base/compiler.h"
#include "base/memory/memory.h"
#include "gfx/backend.h"
#include "platform/window.h"

/* The most instances that one call of neo__gfx_reserve can ask for. There is room for that many even without memory. */
enum { NEO__GFX_RESERVE = 192 };

/* None of it is simulation state. */
typedef struct neo__gfx_state {
    const neo__backend *backend;
    int largest_texture;
    bool wants_vsync;
    neo__gpu_texture *screen;      /* what the latest frame was drawn into, or NULL */
    neo__gpu_texture *back_buffer; /* the screen, unless that is the window itself */

    NEO__ARRAY(NEO__ASSET, neo__command) commands;
    NEO__ARRAY(NEO__ASSET, neo__instance) instances;
    neo__command open; /* the command being recorded, whose instances run to the end of the array */
    float time;
    int draw_calls, quads; /* since the frame began */
} neo__gfx_state;

NEO__HIDDEN extern neo__gfx_state neo__gfx;

/* Opens the window with the back end that `config` asks for, or with the software one, after a warning, if OpenGL does
 * not start. False after reporting a failure. */
bool neo__gfx_open(const char *caller, const neo__window_config *config);
/* Stops the back end, and closes the window. It is safe with nothing open. */
void neo__gfx_close(void);
/* Returns whether the GPU has been reset, and has lost its textures and shaders. */
bool neo__gfx_is_lost(void);
/* Starts OpenGL again after that, or else the software renderer. Every texture and shader must have been destroyed. */
void neo__gfx_restart(void);
static inline bool neo__gfx_has_shaders(void) { return neo__gfx.backend->create_shader != NULL; }
/* Returns the cause of the latest failure. */
const char *neo__gfx_error(void);

/* ---- Textures ---- */

/* Flushes, and destroys a texture. NULL is ignored. */
void neo__gpu_texture_destroy(neo__gpu_texture *texture);
/* Flushes, and reads a part of a texture, with premultiplied alpha. */
bool neo__gpu_texture_read(neo__gpu_texture *texture, neo__pixel_rect area, neo_color *out);

/* ---- Frames ---- */

/* Returns the texture that stands for the window, at the window's size. It cannot be drawn from. NULL after a warning.
 */
neo__gpu_texture *neo__gfx_screen(void);
/* Hands what has been recorded to the back end. The pass and the batch key stay. */
void neo__gfx_flush(void);
/* Flushes, and shows the screen in the window. */
void neo__gfx_present(void);

/* ---- Recording ---- */

/* Sets the pass of the commands that follow. */
void neo__gfx_set_pass(const neo__pass *pass);
static inline const neo__pass *neo__gfx_pass(void) { return &neo__gfx.open.pass; }
/* Fills the pass's scissor with a colour, with no blending. */
void neo__gfx_clear(neo_color color);
/* Ends the open command, and opens another. */
void neo__gfx_begin(neo__command_kind kind, const neo__batch_key *key);

static inline bool neo__batch_keys_equal(const neo__batch_key *a, const neo__batch_key *b) {
    return a->texture == b->texture && a->shading == b->shading && a->normals == b->normals && a->blend == b->blend &&
           a->is_lit == b->is_lit && a->has_mipmaps == b->has_mipmaps;
}

/* Makes the instances that follow part of a batch with this key: the open one, if it can. */
static inline void neo__gfx_batch(neo__command_kind kind, const neo__batch_key *key) {
    if (kind != neo__gfx.open.kind || !neo__batch_keys_equal(key, &neo__gfx.open.key))
        neo__gfx_begin(kind, key);
}

/* Does the work of neo__gfx_reserve when the array is full. */
void neo__gfx_make_room(uint32_t count);

/* Returns room for up to NEO__GFX_RESERVE instances in the open batch. Pass the end of those written to
 * neo__gfx_commit, with no other call in between. */
static inline neo__instance *neo__gfx_reserve(uint32_t count) {
    NEO__ASSERT(count <= NEO__GFX_RESERVE);
    if (neo__gfx.instances.capacity - neo__gfx.instances.count < count)
        neo__gfx_make_room(count);
    return neo__gfx.instances.items + neo__gfx.instances.count;
}

static inline void neo__gfx_commit(const neo__instance *end) {
    neo__gfx.instances.count = (uint32_t)(end - neo__gfx.instances.items);
}

static inline void neo__gfx_push(const neo__instance *instance) {
    *neo__gfx_reserve(1) = *instance;
    neo__gfx.instances.count++;
}

/* Adds any number of quads to the open batch. */
void neo__gfx_push_all(const neo__instance *quads, uint32_t count);

#endif
