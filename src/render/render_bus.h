/* The render bus, as the loop sees it. */
#ifndef NEO_RENDER_RENDER_BUS_H
#define NEO_RENDER_RENDER_BUS_H

#include "content/view.h"
#include "gfx/backend.h"
#include "render/draw_order.h"

#include <neo/color.h>
#include <neo/component.h>

typedef struct neo__frame {
    neo_color bar_color, clear_color;
    float alpha; /* how far from the previous tick to the latest, 0 to 1 */
    void (*on_draw)(void *user);
    void *user;
} neo__frame;

/* The sprite batch: quads that wait to go to the back end in one draw call. See batch.h. */
typedef struct neo__batch {
    neo__quads quads;
    bool page_is_shared;         /* the page holds many images, and so has the white texel that solids use */
    int draw_calls, quads_drawn; /* in this frame */
} neo__batch;

typedef struct neo__render_state {
    neo__component_list drawables; /* every component that is drawn, in the order of adding, which breaks ties */

    /* Not simulation, from here on. A restore need reset nothing: each draw brings it up to date. */
    neo__draw_order order;
    neo__view view; /* the current view, which is being drawn through */
    neo__batch batch;
    uint64_t tile_visits; /* a running count of the tile renderer's work: cells read, and chunks stepped over */
} neo__render_state;

NEO__HIDDEN extern neo__render_state neo__render;
extern const neo__bus neo__render_bus;

/* The bars, the clear colour, every camera and the screen-space objects. What is drawn after it, until
 * neo__render_finish, is in screen coordinates. */
void neo__render_scene(const neo__frame *frame);
void neo__render_finish(void);

#endif
