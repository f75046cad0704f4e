#include "game/frame.h"

#include "assets/assets.h"
#include "assets/image/image.h"
#include "base/memory/memory.h"
#include "game/game.h"
#include "game/overlay.h"
#include "platform/clock.h"
#include "platform/window.h"
#include "render/masks.h"
#include "ui/ui_bus.h"

typedef enum frame_use { TO_SHOW, TO_KEEP, TO_SKIP } frame_use;

static void draw_frame(float alpha, frame_use use) {
    const neo_game_desc *desc = &neo__game.settings.desc;
    double start = neo__wall_seconds();
    neo__assets_tidy();
    neo__status.drawing = true;
    neo__window_refresh_viewport();
    const neo__frame frame = {use == TO_SKIP ? NULL : neo__gfx_screen(),
                              desc->letterbox_color,
                              desc->clear_color,
                              alpha,
                              desc->on_draw,
                              desc->user};
    neo__render_scene(&frame);
    neo__ui_draw();
    if (desc->on_draw_ui) {
        neo__hook_scope scope = neo__hook_enter();
        desc->on_draw_ui(desc->user);
        neo__hook_leave(scope);
    }
    neo__render_transition(&frame);
    neo__gfx_flush();
    neo__game.draw_calls = neo__gfx.draw_calls;
    neo__game.quads = neo__gfx.quads;
    neo__game.bus_times.draw = (float)(neo__wall_seconds() - start);
    if (use == TO_KEEP)
        neo__render_keep_picture(frame.screen);
    else
        neo__overlay_draw();
    neo__render_finish();
    neo__status.drawing = false;
    neo__window_resume_pin();
}

void neo__keep_picture(void) { draw_frame(1, TO_KEEP); }

static bool read_back(const char *caller, neo__pixel_rect area, neo_color *out) {
    if (!neo__gfx.screen)
        return neo__fail_memory(caller);
    return neo__gpu_texture_read(neo__gfx.screen, area, out) ||
           neo__fail(caller, NEO_ERROR_PLATFORM, "the pixels could not be read: %s", neo__gfx_error());
}

static bool save_frame(const char *path) {
    const char *caller = "neo_game_screenshot";
    neo__image image;
    if (!neo__image_allocate(&image, neo__platform.real_geometry.output_width,
                             neo__platform.real_geometry.output_height))
        return neo__fail_memory(caller);
    bool saved = read_back(caller, (neo__pixel_rect){0, 0, image.width, image.height}, image.pixels) &&
                 neo__image_save_png(caller, path, &image);
    neo__image_free(&image);
    return saved;
}

/* Saves the screenshots that have been asked for so far, and no later ones: on_log could answer each failure with
 * another. */
static void save_waiting(void) {
    for (uint32_t left = neo__game.waiting_screenshots.count; left > 0; left--) {
        char *path = neo__game.waiting_screenshots.items[0];
        NEO__REMOVE_AT(neo__game.waiting_screenshots, 0);
        save_frame(path);
        neo__free(path);
    }
}

void neo__show_frame(float alpha) {
    draw_frame(alpha, TO_SHOW);
    save_waiting();
    neo__gfx_present();
}

void neo__skip_frame(float alpha) {
    if (neo__game.waiting_screenshots.count == 0)
        draw_frame(alpha, TO_SKIP);
    if (neo__game.waiting_screenshots.count > 0)
        neo__show_frame(alpha);
}

void neo__reset_device(void) {
    neo__render_forget_device();
    neo__assets_reset_device();
    neo__gfx_restart();
}

void neo__finish_screenshots(void) {
    if (neo__game.waiting_screenshots.count > 0)
        neo__show_frame(1);
}

void neo__frame_shutdown(void) {
    for (uint32_t i = 0; i < neo__game.waiting_screenshots.count; i++)
        neo__free(neo__game.waiting_screenshots.items[i]);
    NEO__ARRAY_FREE(neo__game.waiting_screenshots);
}

void neo_game_draw(void) {
    if (neo__require_loop(__func__))
        neo__show_frame(1);
}

bool neo_game_read_pixels(int x, int y, int w, int h, neo_color *out) {
    if (!neo__require_loop(__func__) || !neo__require_pointer(__func__, out, "out"))
        return false;
    draw_frame(1, TO_SHOW);
    int width = neo__platform.real_geometry.output_width;
    int height = neo__platform.real_geometry.output_height;
    if (x < 0 || y < 0 || w < 1 || h < 1 || w > width - x || h > height - y)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d x %d at (%d, %d) is not within the window of %d x %d", w, h,
                         x, y, width, height);
    return read_back(__func__, (neo__pixel_rect){x, y, w, h}, out);
}

bool neo_game_screenshot(const char *path) {
    if (!neo__require_game(__func__) || !neo__require_name(__func__, path, "the path"))
        return false;
    if (!neo__in_callback()) {
        draw_frame(1, TO_SHOW);
        return save_frame(path);
    }
    if (neo__status.shutting_down)
        return neo__fail(__func__, NEO_ERROR_STATE, "there will be no more draws, so \"%s\" cannot be taken", path);
    char *copy = neo__text_copy(NEO__ASSET, path);
    if (copy && NEO__PUSH(neo__game.waiting_screenshots, copy))
        return true;
    neo__free(copy);
    return neo__fail_memory(__func__);
}

void neo_window_set_clear_color(neo_color color) {
    if (neo__require_game(__func__))
        neo__game.settings.desc.clear_color = color;
}

neo_color neo_window_clear_color(void) {
    return neo__require_game(__func__) ? neo__game.settings.desc.clear_color : NEO_TRANSPARENT;
}

void neo_window_set_letterbox_color(neo_color color) {
    if (neo__require_game(__func__))
        neo__game.settings.desc.letterbox_color = color;
}

neo_color neo_window_letterbox_color(void) {
    return neo__require_game(__func__) ? neo__game.settings.desc.letterbox_color : NEO_TRANSPARENT;
}
