#include "game/settings.h"

#include "base/error.h"
#include "platform/clock.h"
#include "platform/window.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { HIGHEST_RATE = 10000, FIXED_SEED = 1 };

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

static bool read_number(const char *caller, const char *name, bool *is_set, uint64_t *out) {
    const char *text = variable(name);
    if (!text)
        return true;
    errno = 0;
    *out = strtoull(text, NULL, 10);
    *is_set = true;
    return (text[strspn(text, "0123456789")] == '\0' && errno == 0) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is \"%s\"; it must be a whole number, 0 or more", name, text);
}

/* Reads a variable that has one of two values, as 0 or 1; -1 if it is not set. */
static bool read_choice(const char *caller, const char *name, const char *first, const char *second, int *out) {
    const char *text = variable(name);
    *out = !text ? -1 : strcmp(text, second) == 0;
    return !text || *out == 1 || strcmp(text, first) == 0 ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is \"%s\"; it must be %s or %s", name, text, first, second);
}

static bool apply_environment(const char *caller, neo__settings *settings, bool *has_seed) {
    int headless;
    int renderer;
    int debug;
    int touch;
    int check;
    if (!read_choice(caller, "NEO_HEADLESS", "0", "1", &headless) ||
        !read_choice(caller, "NEO_RENDERER", "software", "opengl", &renderer) ||
        !read_choice(caller, "NEO_DEBUG", "0", "1", &debug) || !read_choice(caller, "NEO_TOUCH", "0", "1", &touch) ||
        !read_choice(caller, "NEO_CHECK_SNAPSHOTS", "0", "1", &check) ||
        !read_number(caller, "NEO_TICKS", &settings->has_tick_limit, &settings->tick_limit) ||
        !read_number(caller, "NEO_SEED", has_seed, &settings->desc.seed))
        return false;
    settings->desc.headless |= headless == 1;
    if (renderer >= 0)
        settings->desc.renderer = renderer ? NEO_RENDERER_OPENGL : NEO_RENDERER_SOFTWARE;
    settings->shows_overlay = settings->inspects = debug == 1;
    settings->reloads = debug < 0 ? !settings->desc.headless : debug;
    settings->checks_snapshots = check == 1;
    settings->dump = variable("NEO_DUMP");
    settings->mouse_touches = touch == 1;
    settings->screenshot = variable("NEO_SCREENSHOT");
    settings->desc.record = variable("NEO_RECORD") ? variable("NEO_RECORD") : settings->desc.record;
    settings->desc.replay = variable("NEO_REPLAY") ? variable("NEO_REPLAY") : settings->desc.replay;
    return true;
}

static bool in_range(const char *caller, const char *field, int value, int highest) {
    return (value >= 0 && value <= highest) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is %d; it must be between 0 and %d", field, value, highest);
}

static bool is_valid(const char *caller, const neo_game_desc *desc) {
    return in_range(caller, "width", desc->width, NEO__MAX_WINDOW_SIDE) &&
           in_range(caller, "height", desc->height, NEO__MAX_WINDOW_SIDE) &&
           in_range(caller, "window_width", desc->window_width, NEO__MAX_WINDOW_SIDE) &&
           in_range(caller, "window_height", desc->window_height, NEO__MAX_WINDOW_SIDE) &&
           in_range(caller, "scale_mode", (int)desc->scale_mode, NEO_SCALE_INTEGER) &&
           in_range(caller, "renderer", (int)desc->renderer, NEO_RENDERER_OPENGL) &&
           in_range(caller, "window_mode", (int)desc->window_mode, NEO_WINDOW_BORDERLESS) &&
           in_range(caller, "cursor", (int)desc->cursor, NEO_CURSOR_CONFINED_HIDDEN) &&
           in_range(caller, "max_fps", desc->max_fps, HIGHEST_RATE) && neo__require_aspect(caller, desc->aspect) &&
           in_range(caller, "tick_rate", desc->tick_rate, HIGHEST_RATE) &&
           in_range(caller, "max_ticks_per_frame", desc->max_ticks_per_frame, HIGHEST_RATE);
}

static int or_default(int value, int fallback) { return value ? value : fallback; }

static void fill_defaults(neo_game_desc *desc) {
    desc->title = desc->title ? desc->title : "libneo";
    desc->asset_root = desc->asset_root ? desc->asset_root : "assets";
    desc->width = or_default(desc->width, 800);
    desc->height = or_default(desc->height, 480);
    desc->window_width = or_default(desc->window_width, desc->width);
    desc->window_height = or_default(desc->window_height, desc->height);
    desc->tick_rate = or_default(desc->tick_rate, 60);
    /* A twelfth of a second or two capped frames, so that a high tick rate or a low cap does not slow the game. */
    int slowest_rate = desc->max_fps > 0 && desc->max_fps < 24 ? (desc->max_fps + 1) / 2 : 12;
    desc->max_ticks_per_frame =
        or_default(desc->max_ticks_per_frame, desc->tick_rate / slowest_rate > 5 ? desc->tick_rate / slowest_rate : 5);
    if (neo_color_equals(desc->clear_color, NEO_TRANSPARENT))
        desc->clear_color = NEO_CORNFLOWER_BLUE;
    desc->letterbox_color.a = 255;
}

bool neo__settings_resolve(const char *caller, const neo_game_desc *desc, neo__settings *out) {
    *out = (neo__settings){.desc = *desc};
    bool has_seed = desc->seed != 0;
    out->desc.ignore_environment |= !NEO__HAS_LIVE_TOOLS;
    if (!is_valid(caller, desc) || (!out->desc.ignore_environment && !apply_environment(caller, out, &has_seed)))
        return false;
    fill_defaults(&out->desc);
    if (!has_seed)
        out->desc.seed = out->desc.headless || out->desc.replay ? FIXED_SEED : neo__seed_from_clock();
    return true;
}
