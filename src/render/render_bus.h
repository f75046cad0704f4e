/* The render bus: its state, and the calls by which the loop draws a frame. Drawing reads the simulation and never
 * writes it. For each camera (cameras.c), the drawables are culled, sorted and then drawn (queue/), as instances
 * (quad.h) in the draw list of gfx/. */
#ifndef NEO_RENDER_RENDER_BUS_H
#define NEO_RENDER_RENDER_BUS_H

#include "assets/image/texture.h"
#include "content/view.h"
#include "gfx/gfx.h"
#include "render/queue/queue.h"

#include <neo/camera.h>
#include <neo/mesh.h>
#include <neo/transition.h>

/* What the loop tells the renderer about a frame. */
typedef struct neo__frame {
    neo__gpu_texture *screen; /* NULL if nothing will read it: the hooks run, but only render targets are drawn */
    neo_color bar_color, clear_color;
    float alpha; /* the interpolation factor, from 0 at the previous tick to 1 at the latest */
    void (*on_draw)(void *user);
    void *user;
} neo__frame;

/* What the drawable or the hook that is being drawn gives to all its quads. */
typedef struct neo__paint_state {
    neo_material material;
    float value;
    bool is_lit;
} neo__paint_state;

enum { NEO__DEEPEST_MASK = 8 };

/* A mask that has been begun; see masks.h. */
typedef struct neo__open_mask {
    neo__pass outside;
    neo__gpu_texture *coverage;
    bool is_inverted, is_applied;
} neo__open_mask;

/* A trail's two vertices on either side of a point; see draw/trail_draw.c. */
typedef struct neo__cross_section {
    neo_vertex sides[2];
    neo_vec2 before, after; /* the directions in which the trail comes and goes */
    /* While one edge is being unfolded: the first section of the stretch that ends here, and the point that it becomes.
     */
    uint32_t collapsed_from;
    neo_vec2 collapsed_to;
} neo__cross_section;

/* A texture that is lent for a part of a draw; see target_pool.h. */
typedef struct neo__pooled_target {
    neo__gpu_texture *texture;
    bool is_lent;
    uint32_t idle_draws;
} neo__pooled_target;

typedef enum neo__transition_step {
    NEO__NO_TRANSITION,
    NEO__TRANSITION_COVERING,  /* the old world is still there */
    NEO__TRANSITION_CAPTURING, /* and its picture is to be kept after this tick */
    NEO__TRANSITION_REVEALING
} neo__transition_step;

typedef struct neo__world_transition {
    neo__transition_step step;
    neo_transition_desc desc;
    neo_world from, to;
    double elapsed;
    /* The one before, if it was still revealing as this one began. It runs on beneath. Its duration is 0 if not. */
    neo_transition_desc earlier;
    double earlier_elapsed;
} neo__world_transition;

/* The parts that most games do without. Each sets its entry at its first use, so that no other game links it. */
typedef struct neo__render_extras {
    const struct neo__material_hooks *materials;
    const struct neo__lighting_hooks *lighting;
    const struct neo__transition_hooks *transitions;
    /* Draws a camera's picture into the current pass, through its effects. */
    void (*run_effects)(const neo_camera *camera, neo__gpu_texture *picture, const neo__view *view);
} neo__render_extras;

typedef struct neo__render_state {
    /* Each list is in the order of adding, which breaks ties. */
    neo__component_list drawables;
    neo__component_list modifiers; /* sort groups, masks and flashes, which act on their object's descendants too */
    neo__component_list lights;
    neo__world_transition transition;

    /* Not simulation, from here on. A restore need reset nothing: each draw brings it up to date. */
    neo__render_extras extras;
    neo__queue queue;
    neo__view view;    /* the current view, which is being drawn through */
    neo__aabb visible; /* the bounds in the world of all that it sees */
    uint32_t unlit_layers;
    const neo__texture *target; /* the render target that is being drawn into, which cannot be drawn from; or NULL */
    neo__paint_state paint;
    struct {
        neo__open_mask items[NEO__DEEPEST_MASK];
        int count;
        int refused; /* begun beyond the limit, and not yet ended */
        neo__pass before_refusal;
        int hook_base; /* those below this were not begun by the hook that is running */
    } masks;
    NEO__ARRAY(NEO__ASSET, neo__pooled_target) pool;
    bool pool_has_grown;                                   /* in this draw */
    NEO__ARRAY(NEO__SCRATCH, neo_vec2) points;             /* for whichever polyline is being drawn */
    NEO__ARRAY(NEO__SCRATCH, neo__cross_section) sections; /* and for whichever trail */
    neo__gpu_texture *last_picture;                        /* of the world that a transition has left, or NULL */
    uint64_t last_picture_tick;                            /* the tick after which it was kept */
    uint64_t tile_visits; /* a running count of the tile renderer's work: cells read, and chunks stepped over */
} neo__render_state;

NEO__HIDDEN extern neo__render_state neo__render;
extern const neo__bus neo__render_bus;

/* Draws the letterbox bars, the clear colour, every camera and the screen-space objects. What is drawn after it, until
 * neo__render_finish, is in screen coordinates. */
void neo__render_scene(const neo__frame *frame);
/* Draws the transition that is under way, if any, over everything. */
void neo__render_transition(const neo__frame *frame);
/* Draws what is still waiting. */
void neo__render_finish(void);

/* Whether a transition wants the latest state drawn and handed to neo__render_keep_picture, before the next tick. */
static inline bool neo__render_wants_picture(void) { return neo__render.transition.step == NEO__TRANSITION_CAPTURING; }
void neo__render_keep_picture(neo__gpu_texture *screen);
/* Destroys the renderer's own textures and shaders, before a device reset. They are made again as they are needed. */
void neo__render_forget_device(void);

#endif
