/* Fits the game to the window: by scaling a virtual resolution, or by letterboxing to an aspect ratio. The viewport is
 * centred, and is always at least one pixel a side. */
#include "platform/viewport.h"

#include "base/compiler.h"

static int at_least_one(int value) { return value > 1 ? value : 1; }

/* Rounds a length to whole pixels, from 1 to `max`. */
static int whole_pixels(double length, int max) { return at_least_one(length < max ? (int)nearbyint(length) : max); }

static void fit_virtual_resolution(neo__viewport *viewport, neo__viewport_rule rule) {
    NEO__ASSERT(rule.width > 0 && rule.height > 0);
    double scale = fmin((double)viewport->output_width / rule.width, (double)viewport->output_height / rule.height);
    if (rule.mode == NEO_SCALE_INTEGER && scale >= 1)
        scale = floor(scale);
    viewport->scale = (float)scale;
    viewport->area.w = whole_pixels(rule.width * scale, viewport->output_width);
    viewport->area.h = whole_pixels(rule.height * scale, viewport->output_height);
    viewport->screen_size = neo_v2((float)rule.width, (float)rule.height);
}

static void fit_aspect(neo__viewport *viewport, double aspect) {
    viewport->area.w = viewport->output_width;
    viewport->area.h = viewport->output_height;
    if (aspect > 0 && nearbyint(viewport->output_width / aspect) > viewport->output_height)
        viewport->area.w = whole_pixels(viewport->output_height * aspect, viewport->output_width);
    else if (aspect > 0)
        viewport->area.h = whole_pixels(viewport->output_width / aspect, viewport->output_height);
    viewport->scale = viewport->density.x;
    viewport->screen_size =
        neo_v2((float)viewport->area.w / viewport->scale, (float)viewport->area.h / viewport->scale);
}

neo__viewport neo__viewport_for(neo__viewport_rule rule, int window_width, int window_height, int output_width,
                                int output_height) {
    neo__viewport viewport = {.output_width = at_least_one(output_width), .output_height = at_least_one(output_height)};
    viewport.density = neo_v2((float)viewport.output_width / (float)at_least_one(window_width),
                              (float)viewport.output_height / (float)at_least_one(window_height));
    if (rule.mode == NEO_SCALE_NONE)
        fit_aspect(&viewport, (double)rule.aspect);
    else
        fit_virtual_resolution(&viewport, rule);
    viewport.area.x = (viewport.output_width - viewport.area.w) / 2;
    viewport.area.y = (viewport.output_height - viewport.area.h) / 2;
    return viewport;
}
