/* The render bus's hooks, and the drawing of a frame. The bus keeps the list of drawables. A frame sorts them, draws
 * the world's stages through each camera in turn, and then draws the screen-space stages. */
#include "render/render_bus.h"

#include "content/camera.h"
#include "content/content_bus.h"
#include "platform/window.h"
#include "render/draw/draw.h"
#include "render/draw/sprite_draw.h"
#include "render/draw/tilemap_draw.h"

enum { PREFETCH_STEP = 12, PREFETCH_DISTANCE = 3 * PREFETCH_STEP };

neo__render_state neo__render;

static bool start(const neo_game_desc *desc) {
    (void)desc;
    neo__render.drawables.kind = NEO__BUS;
    neo__render.batch.draw_calls = neo__render.batch.quads_drawn = 0;
    return true;
}

static bool is_drawable(const neo_component_type *type) {
    const neo__builtin *builtin = neo__find_builtin(type);
    return type == NEO_TYPE(neo_sprite) || type->on_draw || (builtin && builtin->drawn_as != NEO__NOT_DRAWN);
}

static bool add_drawable(neo_component *component) {
    return neo__component_list_add(&neo__render.drawables, component);
}

static void remove_drawable(neo_component *component) { neo__component_list_remove(&neo__render.drawables, component); }

/* Closes the holes that removals left. It rewrites component records, so it belongs to the tick and not to the draw. */
static void compact_drawables(void) {
    NEO__ASSERT(!neo__status.drawing);
    if (neo__component_list_is_sparse(&neo__render.drawables))
        neo__component_list_compact(&neo__render.drawables);
}

/* Whether both a drawable's layer and its object's share a bit with the current view's culling mask. */
static bool passes_culling_mask(const neo_component *component, uint32_t layer) {
    uint32_t mask = neo__render.view.culling_mask;
    return (layer & mask) && (neo__object_layer_of(component) & mask);
}

/* Draws any sprite, by the fast path if it can. */
static NEO__NEVER_INLINE void draw_sprite(const neo_sprite *sprite) {
    neo__texture *texture = neo__find_texture(sprite->texture);
    if (!texture || !passes_culling_mask(&sprite->base, sprite->layer))
        return;
    neo__pose pose = neo__drawn_pose(&sprite->base);
    neo__axis_aligned_view view = neo__axis_aligned_view_now();
    if (neo__node_of(&sprite->base)->flags & NEO__NODE_RENDER_HOOKS)
        neo__sprite_draw_with_features(sprite, &pose);
    else if (pose.rot.y != 0 || !view.is_usable ||
             !neo__sprite_draw_fast(sprite, texture, &view, &pose.origin, &pose.scale))
        neo__sprite_draw(sprite, texture, &pose);
}

/* Draws an unrotated root sprite straight from its transform, which is its pose if the view neither interpolates nor
 * snaps. False, with nothing drawn, for any other sprite. */
static NEO__ALWAYS_INLINE bool draw_plain_sprite(const neo_sprite *sprite, const neo__axis_aligned_view *view) {
    const neo__node *node = neo__node_of(&sprite->base);
    neo__texture *texture = neo__find_texture(sprite->texture);
    return texture && !(node->flags & (NEO__NODE_RENDER_HOOKS | NEO__NODE_CHILD | NEO__NODE_MASKED)) &&
           neo__is_unrotated(&node->local) &&
           neo__sprite_draw_fast(sprite, texture, view, &node->local.position, &node->local.scale);
}

/* Draws a drawable that is not a sprite: another built-in, or a component with an on_draw hook. */
static NEO__NEVER_INLINE void draw_other(neo_component *component) {
    static void (*const draw_as[])(neo_component *) = {[NEO__DRAWN_AS_TEXT] = neo__text_draw,
                                                       [NEO__DRAWN_AS_PARTICLES] = neo__emitter_draw,
                                                       [NEO__DRAWN_AS_TILEMAP] = neo__tilemap_draw};
    const neo__builtin *builtin = neo__builtin_of(component);
    NEO__ASSERT(builtin ? builtin->drawn_as != NEO__NOT_DRAWN : component->type->on_draw != NULL);
    uint32_t layer = builtin ? *(const uint32_t *)((const char *)component + builtin->layer_offset)
                             : neo__record_of(component)->draw_layer;
    if (passes_culling_mask(component, layer))
        (builtin ? draw_as[builtin->drawn_as] : component->type->on_draw)(component);
}

/* Prefetches in three steps, since sorted sprites are scattered in memory: a sprite's item well ahead, then the sprite,
 * then its transform. */
static NEO__ALWAYS_INLINE void prefetch(const neo__drawable *items, const uint64_t *sorted) {
    NEO__PREFETCH(&items[neo__low_half(sorted[PREFETCH_DISTANCE])]);
    const char *far = (const char *)items[neo__low_half(sorted[PREFETCH_DISTANCE - PREFETCH_STEP])].component;
    const neo_component *near = items[neo__low_half(sorted[PREFETCH_STEP])].component;
    if (far && near) {
        NEO__PREFETCH(far);
        NEO__PREFETCH(far + sizeof(neo_sprite) / 2);
        NEO__PREFETCH(far + offsetof(neo_sprite, trim) - 1);
        NEO__PREFETCH(near->transform);
    }
}

/* Draws one stage through the current view, from back to front. */
static void draw_stage(neo__stage stage) {
    const neo__draw_order *order = &neo__render.order;
    const neo__drawable *items = order->items.items;
    const uint64_t *sorted = order->sorted.items;
    const uint32_t count = order->stages_in_use & 1U << stage ? order->sorted.count : 0;
    const uint32_t prefetched = order->is_scattered && count > PREFETCH_DISTANCE ? count - PREFETCH_DISTANCE : 0;
    const uint32_t culling_mask = neo__render.view.culling_mask;
    const neo__axis_aligned_view view = neo__axis_aligned_view_now();
    const bool is_plain_view = view.is_usable && neo__scene.pose_cache.alpha >= 1 && neo__render.view.snap_steps == 0;
    for (uint32_t i = 0; i < count; i++) {
        const neo__drawable *item = &items[neo__low_half(sorted[i])];
        if (item->stage != stage || !(item->layer & culling_mask))
            continue;
        if (i < prefetched)
            prefetch(items, sorted + i);
        if (item->component->type != NEO_TYPE(neo_sprite))
            draw_other(item->component);
        else if (!is_plain_view || !draw_plain_sprite((const neo_sprite *)item->component, &view))
            draw_sprite((const neo_sprite *)item->component);
    }
}

static void draw_world(const neo__view *view, neo_color background, const neo__frame *frame, bool is_main) {
    if (view->area.w == 0 || view->area.h == 0)
        return;
    neo__view_begin(view);
    if (background.a > 0)
        neo__batch_add_solid(NEO_BLEND_ALPHA, (neo_vec2[]){{0, 0}, {view->size.x, 0}, view->size, {0, view->size.y}},
                             background);
    draw_stage(NEO__STAGE_SPRITES);
    draw_stage(NEO__STAGE_TEXTS);
    if (is_main && frame->on_draw)
        frame->on_draw(frame->user);
}

static void draw_cameras(const neo__frame *frame) {
    neo__camera_iter iter = {0};
    uint32_t drawn = 0;
    /* The cameras are counted, because a draw hook that keeps raising one's order would otherwise never let the loop
     * end. */
    for (const neo_camera *camera = neo__next_camera(&iter); camera && drawn < neo__content.cameras.entries.count;
         camera = neo__next_camera(&iter)) {
        neo__pose pose = neo__pass_pose(&camera->base);
        neo__view view = neo__camera_view(camera, &pose, true);
        draw_world(&view, camera->background, frame, drawn++ == 0);
    }
    if (drawn == 0) {
        neo__view view = neo__screen_view();
        draw_world(&view, NEO_TRANSPARENT, frame, true);
    }
}

void neo__render_scene(const neo__frame *frame) {
    neo__render.batch.draw_calls = neo__render.batch.quads_drawn = 0;
    neo__backend_clear(frame->bar_color, neo__platform.viewport.area, frame->clear_color);
    bool ready = (neo__poses_begin_pass(frame->alpha) && neo__draw_order_refresh()) ||
                 neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; the worlds are not drawn this frame");
    if (ready)
        draw_cameras(frame);
    neo__view screen = neo__screen_view();
    neo__view_begin(&screen);
    if (ready) {
        draw_stage(NEO__STAGE_SCREEN_SPRITES);
        draw_stage(NEO__STAGE_SCREEN_TEXTS);
    }
}

void neo__render_finish(void) { neo__batch_close(); }

static void validate(void) {
    neo__component_list_validate(&neo__render.drawables);
    neo__draw_order_validate();
    NEO__ASSERT(neo__render.batch.quads.count == 0);
}

static void shut_down(void) {
    neo__draw_order_shutdown();
    neo__component_list_free(&neo__render.drawables);
}

const neo__bus neo__render_bus = {.name = "render",
                                  .state = &neo__render,
                                  .sim_size = offsetof(neo__render_state, order),
                                  .start = start,
                                  .shutdown = shut_down,
                                  .phases = {[NEO__PHASE_SET_UP_NEW] = compact_drawables},
                                  .validate = NEO__HAS_ASSERTIONS ? validate : NULL,
                                  .concerns = is_drawable,
                                  .component_added = add_drawable,
                                  .component_removed = remove_drawable};
