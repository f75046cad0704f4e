/* The render bus: its state, and the calls by which the loop draws a frame. Drawing reads the simulation and never
 * writes it. Drawables are sorted (draw_order.h), projected and culled (projection.h), given UVs (quad.h and
 * fast_quad.h), and batched (batch.h) for the back end in gfx/. */
#ifndef NEO_RENDER_RENDER_BUS_H
#define NEO_RENDER_RENDER_BUS_H

#include "content/view.h"
#include "gfx/backend.h"
#include "render/draw_order.h"

#include <neo/color.h>
#include <neo/component.h>

/* What the loop tells the renderer about a frame. */
typedef struct neo__frame {
    neo_color bar_color, clear_color;
    float alpha; /* the interpolation factor, from 0 at the previous tick to 1 at the latest */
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

/* Draws the letterbox bars, the clear colour, every camera and the screen-space objects. What is drawn after it, until
 * neo__render_finish, is in screen coordinates. */
void neo__render_scene(const neo__frame *frame);
/* Draws the quads that are still waiting. */
void neo__render_finish(void);

#endif
