/* The render bus's hooks, which keep its lists of components, and the end of a frame. */
#include "render/render_bus.h"

#include "assets/atlas/atlas.h"
#include "content/content_bus.h"
#include "render/extras.h"
#include "render/target_pool.h"

#include <neo/group.h>
#include <neo/light.h>
#include <neo/sprite.h>

neo__render_state neo__render;

static bool start(const neo_game_desc *desc) {
    (void)desc;
    neo__render.drawables.kind = neo__render.modifiers.kind = neo__render.lights.kind = NEO__BUS;
    return true;
}

static neo__component_list *list_for(const neo_component_type *type) {
    if (type == NEO_TYPE(neo_sort_group) || type == NEO_TYPE(neo_mask) || type == &neo__flash_type)
        return &neo__render.modifiers;
    return type == NEO_TYPE(neo_light) ? &neo__render.lights : &neo__render.drawables;
}

static bool concerns(const neo_component_type *type) {
    const neo__builtin *builtin = neo__find_builtin(type);
    return type == NEO_TYPE(neo_sprite) || type->on_draw || (builtin && builtin->drawn_as != NEO__NOT_DRAWN) ||
           list_for(type) != &neo__render.drawables;
}

static bool add_component(neo_component *component) {
    neo__component_list *list = list_for(component->type);
    if (list == &neo__render.modifiers)
        neo__node_of(component)->flags |= NEO__NODE_RENDER_MODIFIED;
    return neo__component_list_add(list, component);
}

static void remove_component(neo_component *component) {
    neo__component_list_remove(list_for(component->type), component);
}

/* Closes the holes that removals left. It rewrites component records, so it belongs to the tick and not to the draw. */
static void compact_lists(void) {
    NEO__ASSERT(!neo__status.drawing);
    neo__component_list *const lists[] = {&neo__render.drawables, &neo__render.modifiers, &neo__render.lights};
    for (size_t i = 0; i < NEO__COUNT_OF(lists); i++)
        if (neo__component_list_is_sparse(lists[i]))
            neo__component_list_compact(lists[i]);
}

static void advance_transition(void) {
    if (neo__render.transition.step != NEO__NO_TRANSITION)
        neo__render.extras.transitions->tick();
}

static void forget_last_picture(void) {
    neo__gpu_texture_destroy(neo__render.last_picture);
    neo__render.last_picture = NULL;
}

void neo__render_transition(const neo__frame *frame) {
    if (neo__render.transition.step != NEO__NO_TRANSITION)
        neo__render.extras.transitions->draw(frame->alpha);
    else
        forget_last_picture();
}

void neo__render_keep_picture(neo__gpu_texture *screen) { neo__render.extras.transitions->keep_picture(screen); }

void neo__render_finish(void) {
    neo__gfx_set_pass(&(neo__pass){0});
    neo__gfx_flush();
    neo__atlas_free_released();
    neo__pool_end_draw();
}

void neo__render_forget_device(void) {
    neo__pool_empty();
    forget_last_picture();
    if (neo__render.extras.materials)
        neo__render.extras.materials->forget_device();
    if (neo__render.extras.lighting)
        neo__render.extras.lighting->shutdown();
}

static void validate(void) {
    neo__component_list_validate(&neo__render.drawables);
    neo__component_list_validate(&neo__render.modifiers);
    neo__component_list_validate(&neo__render.lights);
    NEO__ASSERT(neo__gfx.commands.count == 0 && neo__gfx.instances.count == 0 && neo__render.masks.count == 0);
}

static void shut_down(void) {
    neo__render_forget_device();
    if (neo__render.extras.materials)
        neo__render.extras.materials->shutdown();
    neo__queue_shutdown();
    NEO__ARRAY_FREE(neo__render.points);
    NEO__ARRAY_FREE(neo__render.sections);
    neo__component_list_free(&neo__render.drawables);
    neo__component_list_free(&neo__render.modifiers);
    neo__component_list_free(&neo__render.lights);
    neo__render = (neo__render_state){0};
}

const neo__bus neo__render_bus = {
    .name = "render",
    .state = &neo__render,
    .sim_size = offsetof(neo__render_state, extras),
    .start = start,
    .shutdown = shut_down,
    .phases = {[NEO__PHASE_AFTER_CAMERAS] = advance_transition, [NEO__PHASE_SET_UP_NEW] = compact_lists},
    .validate = NEO__HAS_ASSERTIONS ? validate : NULL,
    .concerns = concerns,
    .component_added = add_component,
    .component_removed = remove_component};
