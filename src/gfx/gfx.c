/* Choosing and starting a back end, the screen's texture, and recording the draw list. */
#include "gfx/gfx.h"

#include "base/error.h"
#include "platform/hints.h"
#include "platform/sdl.h"
#include "platform/web/web.h"

#include <stdio.h>
#include <string.h>

/* A list is flushed at this length, which bounds its memory. A run as long as the second is not copied into it. */
enum { LONGEST_LIST = 1 << 18, SHORTEST_BORROWED = 8192, FIRST_COMMANDS = 8 };

neo__gfx_state neo__gfx;

const char *neo__gfx_error(void) { return SDL_GetError(); }

/* ---- The back end ---- */

static bool start_backend(const neo__backend *backend) {
    neo__gfx.backend = backend->start(neo__gfx.wants_vsync, &neo__gfx.largest_texture) ? backend : NULL;
    return neo__gfx.backend != NULL;
}

/* Returns whether SDL's hint for a render driver names this one. */
static bool is_driver_hinted(const char *name) {
    const char *hint = neo__user_hint(SDL_HINT_RENDER_DRIVER);
    return hint && SDL_strcasecmp(hint, name) == 0;
}

/* Tries desktop OpenGL and OpenGL ES in turn. Each needs a window that was made for it. WebGL 2 is the second.
 * The cause of a failure is the first one's, since few desktops have the other at all. */
static bool start_opengl(const neo__window_config *config, char *cause, size_t size) {
    bool prefers_es = NEO__IS_WEB || is_driver_hinted("opengles2");
    for (int attempt = 0; attempt < (NEO__IS_WEB ? 1 : 2); attempt++) {
        if (neo__window_create(config, (attempt == 0) == prefers_es ? NEO__OPENGL_ES : NEO__OPENGL_CORE) &&
            start_backend(&neo__gl_backend))
            return true;
        if (attempt == 0)
            (void)snprintf(cause, size, "%s", SDL_GetError());
    }
    return false;
}

static void say_no_opengl(const char *cause) {
    neo_log(NEO_LOG_WARNING, "neither OpenGL 3.3 nor OpenGL ES 3.0 would start, so the software renderer draws (%s)",
            cause);
}

bool neo__gfx_open(const char *caller, const neo__window_config *config) {
    NEO__ASSERT(!neo__gfx.backend);
    if (!NEO__RESERVE(neo__gfx.instances, NEO__GFX_RESERVE) || !NEO__RESERVE(neo__gfx.commands, FIRST_COMMANDS))
        return neo__fail_memory(caller);
    if (!neo__window_start_video(caller, config))
        return false;
    neo__gfx.wants_vsync = config->vsync && !config->headless;
    bool wants_opengl = config->renderer == NEO_RENDERER_OPENGL ||
                        (config->renderer == NEO_RENDERER_AUTO && !config->headless && !is_driver_hinted("software"));
    char cause[256] = "";
    if (!wants_opengl || !start_opengl(config, cause, sizeof cause)) {
        if (!neo__window_create(config, NEO__NO_OPENGL))
            return neo__fail(caller, NEO_ERROR_PLATFORM, "a window of %d x %d could not be opened: %s", config->width,
                             config->height, SDL_GetError());
        start_backend(&neo__software_backend);
        if (wants_opengl)
            say_no_opengl(cause);
    }
    neo__window_show(config);
    return true;
}

static void stop_backend(void) {
    neo__gfx.commands.count = neo__gfx.instances.count = 0;
    neo__gfx.open = (neo__command){0};
    neo__gpu_texture_destroy(neo__gfx.back_buffer);
    neo__gfx.screen = neo__gfx.back_buffer = NULL;
    if (neo__gfx.backend)
        neo__gfx.backend->stop();
    neo__gfx.backend = NULL;
}

void neo__gfx_close(void) {
    stop_backend();
    NEO__ARRAY_FREE(neo__gfx.commands);
    NEO__ARRAY_FREE(neo__gfx.instances);
    neo__gfx = (neo__gfx_state){0};
    neo__window_close();
}

bool neo__gfx_is_lost(void) { return neo__gfx.backend->is_lost && neo__gfx.backend->is_lost(); }

void neo__gfx_restart(void) {
    if (neo__gfx.backend == &neo__software_backend)
        return;
    stop_backend();
    if (start_backend(&neo__gl_backend))
        return;
    say_no_opengl(SDL_GetError());
    neo__platform.opengl = NEO__NO_OPENGL;
    start_backend(&neo__software_backend);
}

const char *neo_window_renderer_name(void) { return neo__require_game(__func__) ? neo__gfx.backend->name : ""; }

bool neo_window_has_shaders(void) { return neo__require_game(__func__) && neo__gfx_has_shaders(); }

/* ---- Textures and frames ---- */

/* Keeps a solid that joins the open batch from binding a texture which has gone, or has become the target. */
static void forget_textures(void) { neo__gfx.open.key.texture = neo__gfx.open.key.normals = NULL; }

void neo__gpu_texture_destroy(neo__gpu_texture *texture) {
    if (!texture)
        return;
    neo__gfx_flush();
    forget_textures();
    neo__gfx.backend->destroy_texture(texture);
}

bool neo__gpu_texture_read(neo__gpu_texture *texture, neo__pixel_rect area, neo_color *out) {
    neo__gfx_flush();
    return neo__gfx.backend->read(texture, area, out);
}

neo__gpu_texture *neo__gfx_screen(void) {
    int width = neo__platform.real_geometry.output_width;
    int height = neo__platform.real_geometry.output_height;
    neo__gfx.screen = neo__gfx.backend->window_texture ? neo__gfx.backend->window_texture() : NULL;
    if (neo__gfx.screen)
        return neo__gfx.screen;
    if (!neo__gfx.back_buffer || neo__gfx.back_buffer->width != width || neo__gfx.back_buffer->height != height) {
        neo__gpu_texture_destroy(neo__gfx.back_buffer);
        neo__gfx.back_buffer = neo__gfx.backend->create_texture(width, height);
    }
    neo__gfx.screen = neo__gfx.back_buffer;
    if (!neo__gfx.screen)
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "no memory for a picture of %d x %d; nothing is drawn (%s)", width,
                  height, SDL_GetError());
    return neo__gfx.screen;
}

void neo__gfx_present(void) {
    neo__gfx_flush();
    if (neo__gfx.screen)
        neo__gfx.backend->present(neo__gfx.screen);
}

/* ---- Recording ---- */

static void submit(const neo__instance *borrowed) {
    if (neo__gfx.commands.count > 0)
        neo__gfx.backend->submit(&(neo__draw_list){neo__gfx.commands.items, neo__gfx.instances.items, borrowed,
                                                   neo__gfx.commands.count, neo__gfx.instances.count, neo__gfx.time});
    neo__gfx.commands.count = neo__gfx.instances.count = neo__gfx.open.first = 0;
}

/* Counts a command, and returns whether it changes any pixel. If so it is added, for which there is always room. */
static bool add_command(const neo__command *command) {
    neo__gfx.draw_calls += command->kind != NEO__CLEAR;
    neo__gfx.quads += command->kind == NEO__DRAW_QUADS ? (int)command->count : 0;
    if (!command->pass.target || command->pass.scissor.w <= 0 || command->pass.scissor.h <= 0)
        return false;
    NEO__ASSERT(neo__gfx.commands.count < neo__gfx.commands.capacity);
    neo__gfx.commands.items[neo__gfx.commands.count++] = *command;
    return true;
}

static void keep_room_for_a_command(void) {
    if (!NEO__RESERVE_MORE(neo__gfx.commands, 1))
        submit(NULL);
}

/* Ends the open command, and opens an empty one like it. */
static void end_command(void) {
    neo__command *open = &neo__gfx.open;
    open->count = neo__gfx.instances.count - open->first;
    if (open->count > 0 && !add_command(open))
        neo__gfx.instances.count = open->first;
    open->first = neo__gfx.instances.count;
    keep_room_for_a_command();
}

void neo__gfx_flush(void) {
    if (neo__gfx.commands.count + neo__gfx.instances.count == 0)
        return;
    end_command();
    submit(NULL);
}

static bool passes_equal(const neo__pass *a, const neo__pass *b) {
    return a->target == b->target && a->mask == b->mask && a->light == b->light && a->side_light == b->side_light &&
           neo_color_equals(a->ambient, b->ambient) && memcmp(&a->scissor, &b->scissor, sizeof a->scissor) == 0 &&
           neo_vec2_equals(a->projection.focus, b->projection.focus) &&
           neo_vec2_equals(a->projection.center, b->projection.center) &&
           neo_vec2_equals(a->projection.rot, b->projection.rot) && a->projection.scale == b->projection.scale;
}

void neo__gfx_set_pass(const neo__pass *pass) {
    if (passes_equal(pass, &neo__gfx.open.pass))
        return;
    NEO__ASSERT(!pass->target || pass->scissor.w <= 0 || pass->scissor.h <= 0 ||
                (pass->scissor.x >= 0 && pass->scissor.x + pass->scissor.w <= pass->target->width &&
                 pass->scissor.y >= 0 && pass->scissor.y + pass->scissor.h <= pass->target->height));
    end_command();
    if (pass->target != neo__gfx.open.pass.target)
        forget_textures();
    neo__gfx.open.pass = *pass;
}

void neo__gfx_clear(neo_color color) {
    end_command();
    add_command(
        &(neo__command){.kind = NEO__CLEAR, .clear_color = neo__premultiplied(color), .pass = neo__gfx.open.pass});
    keep_room_for_a_command();
}

void neo__gfx_begin(neo__command_kind kind, const neo__batch_key *key) {
    end_command();
    neo__gfx.open.kind = kind;
    neo__gfx.open.key = *key;
}

void neo__gfx_make_room(uint32_t count) {
    uint32_t wanted = neo__gfx.instances.count + count;
    if (wanted > LONGEST_LIST || !NEO__RESERVE(neo__gfx.instances, wanted + wanted / 2))
        neo__gfx_flush();
}

void neo__gfx_push_all(const neo__instance *quads, uint32_t count) {
    NEO__ASSERT(neo__gfx.open.kind == NEO__DRAW_QUADS);
    if (count >= SHORTEST_BORROWED) {
        end_command();
        neo__command command = neo__gfx.open;
        command.first = 0;
        command.count = count;
        command.is_borrowed = true;
        add_command(&command);
        submit(quads);
        return;
    }
    for (uint32_t done = 0, part; done < count; done += part) {
        part = count - done < NEO__GFX_RESERVE ? count - done : NEO__GFX_RESERVE;
        memcpy(neo__gfx_reserve(part), quads + done, part * sizeof *quads);
        neo__gfx.instances.count += part;
    }
}
