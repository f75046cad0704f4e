/* Drawing a frame's cameras: those of render targets, then those of the screen, and then what is in screen space. A
 * camera that has darkness draws its light map first, and one that has effects draws into a texture of its own. */
#include "content/camera.h"
#include "content/content_bus.h"
#include "render/extras.h"
#include "render/masks.h"
#include "render/quad.h"
#include "render/target_pool.h"

/* One camera's turn. */
typedef struct shot {
    const neo_camera *camera; /* NULL for the view of a game that has none */
    neo__view view;
    neo__gpu_texture *target;
    neo_color clear_color;        /* what the target was cleared to */
    const neo__frame *main_frame; /* NULL unless this is the main camera */
} shot;

static bool rects_overlap(neo__pixel_rect a, neo__pixel_rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* Whether an earlier camera draws into the same texture; or, with `area`, into that part of it. */
static bool follows_another(const neo_camera *camera, const neo__pixel_rect *area) {
    neo__camera_iter iter = {.is_offscreen = !neo_texture_is_null(camera->target)};
    for (const neo_camera *other = neo__next_camera(&iter); other && other != camera; other = neo__next_camera(&iter))
        if (neo_texture_equals(other->target, camera->target) &&
            (!area || rects_overlap(neo__exact_view(other).area, *area)))
            return true;
    return false;
}

/* Returns the colour that is behind a camera and belongs to its picture: the clear colour, unless the camera is drawn
 * over another's picture. */
static neo_color backdrop_of(const shot *of) {
    return of->camera && follows_another(of->camera, &of->view.area) ? NEO_TRANSPARENT : of->clear_color;
}

/* Draws the light map for the current pass and view, and makes that pass use it. */
static void draw_light_map(neo_color ambient) {
    neo__pass lit = *neo__gfx_pass();
    neo__pass of_map = lit;
    of_map.target = lit.light = neo__pool_borrow_like_target();
    if (!lit.light)
        return;
    lit.ambient = neo_rgb(ambient.r, ambient.g, ambient.b);
    neo__gfx_set_pass(&of_map);
    neo__gfx_clear(lit.ambient);
    if (neo__render.extras.lighting)
        lit.side_light = neo__render.extras.lighting->draw();
    neo__gfx_set_pass(&lit);
}

static void draw_world(const shot *of) {
    const neo_camera *camera = of->camera;
    neo__view_begin(&of->view);
    if (camera && (camera->ambient.r & camera->ambient.g & camera->ambient.b) != UINT8_MAX)
        draw_light_map(camera->ambient);
    const neo__pass pass = *neo__gfx_pass();
    neo__render.unlit_layers = camera && pass.light ? camera->unlit_layers : NEO_ALL_LAYERS;
    neo__render.paint = (neo__paint_state){.is_lit = pass.light != NULL};
    if (pass.light && backdrop_of(of).a > 0)
        neo__fill_scissor(of->clear_color);
    if (camera && camera->background.a > 0)
        neo__fill_scissor(camera->background);
    neo__queue_draw(false);
    if (of->main_frame && of->main_frame->on_draw) {
        neo__render.paint.is_lit = !(neo__render.unlit_layers & 1);
        neo__hook_scope scope = neo__hook_enter();
        of->main_frame->on_draw(of->main_frame->user);
        neo__hook_leave(scope);
    }
    neo__render.paint = (neo__paint_state){0};
    neo__pool_return(pass.light);
    neo__pool_return(pass.side_light);
}

static bool has_effects(const neo_camera *camera) {
    bool has_any = false;
    for (int i = 0; camera && i < camera->private_.effect_count; i++)
        has_any |= neo__render.extras.materials->shading_of(camera->private_.effects[i]) != NULL;
    return has_any && neo__gfx_has_shaders();
}

static void draw_shot(const shot *of) {
    const neo__pixel_rect area = of->view.area;
    if (area.w == 0 || area.h == 0)
        return;
    neo__gpu_texture *picture = has_effects(of->camera) && of->target ? neo__pool_borrow(area.w, area.h) : NULL;
    neo__draw_into(picture ? picture : of->target);
    if (!picture) {
        draw_world(of);
        return;
    }
    shot apart = *of;
    apart.clear_color = backdrop_of(of);
    apart.view.area.x = apart.view.area.y = 0;
    neo__gfx_clear(apart.clear_color);
    draw_world(&apart);
    neo__draw_into(of->target);
    neo__render.extras.run_effects(of->camera, picture, &of->view);
    neo__pool_return(picture);
}

/* A render target is cleared by the first camera of each frame that draws into it. */
static void draw_offscreen(const neo_camera *camera) {
    neo__texture *target = neo__find_texture(camera->target);
    if (target && !target->is_target)
        neo__warn("neo_game_draw", NEO_ERROR_ARGUMENT,
                  "the target of the camera on \"%s\" is not from neo_texture_create_target; skipped",
                  neo__name_text(neo__owner_of(&camera->base)->name));
    const neo__atlas_region *region = target && target->is_target ? neo__texture_whole(target) : NULL;
    if (!region)
        return;
    shot of = {camera, neo__drawn_view(camera), region->texture, NEO_TRANSPARENT, NULL};
    neo__draw_into(of.target);
    if (!follows_another(camera, NULL))
        neo__gfx_clear(NEO_TRANSPARENT);
    /* A hook may destroy the texture, whose texels must then last until the camera is done. */
    neo__assets.atlas->pins++;
    neo__render.target = target;
    draw_shot(&of);
    neo__render.target = NULL;
    neo__assets.atlas->pins--;
    neo__draw_into(NULL);
    if (neo__find_texture(camera->target) == target)
        neo__texture_note_drawn(target);
}

static void clear_screen(const neo__frame *frame) {
    const neo__pixel_rect area = neo__platform.viewport.area;
    neo__draw_into(frame->screen);
    neo__pass pass = *neo__gfx_pass();
    if (area.w < pass.scissor.w || area.h < pass.scissor.h)
        neo__gfx_clear(neo_rgb(frame->bar_color.r, frame->bar_color.g, frame->bar_color.b));
    pass.scissor = area;
    neo__gfx_set_pass(&pass);
    neo__gfx_clear(neo_rgb(frame->clear_color.r, frame->clear_color.g, frame->clear_color.b));
}

/* Returns the next camera. They are counted, because a draw hook that keeps raising one's order would otherwise never
 * let a loop end. */
static const neo_camera *next_camera(neo__camera_iter *iter, uint32_t *drawn) {
    const neo_camera *camera = *drawn < neo__content.cameras.entries.count ? neo__next_camera(iter) : NULL;
    *drawn += camera != NULL;
    return camera;
}

void neo__render_scene(const neo__frame *frame) {
    neo__gfx.draw_calls = neo__gfx.quads = 0;
    neo__gfx.time = (float)(neo__base.time.total.now - (double)(1 - frame->alpha) * neo__base.time.scaled_step);
    bool is_ready = (neo__poses_begin_pass(frame->alpha) && neo__queue_begin_frame()) ||
                    neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; the worlds are not drawn this frame");
    uint32_t drawn = 0;
    neo__camera_iter iter = {.is_offscreen = true};
    for (const neo_camera *camera; is_ready && (camera = next_camera(&iter, &drawn));)
        draw_offscreen(camera);

    clear_screen(frame);
    const neo_color clear_color = neo_rgb(frame->clear_color.r, frame->clear_color.g, frame->clear_color.b);
    drawn = 0;
    iter = (neo__camera_iter){0};
    for (const neo_camera *camera; is_ready && (camera = next_camera(&iter, &drawn));)
        draw_shot(&(shot){camera, neo__drawn_view(camera), frame->screen, clear_color, drawn == 1 ? frame : NULL});
    const neo__view screen = neo__screen_view();
    if (is_ready && drawn == 0)
        draw_shot(&(shot){NULL, screen, frame->screen, clear_color, frame});

    neo__draw_into(frame->screen);
    neo__view_begin(&screen);
    neo__render.unlit_layers = NEO_ALL_LAYERS;
    if (is_ready)
        neo__queue_draw(true);
    neo__render.paint = (neo__paint_state){0};
}
