#include "game/buses.h"

#include "assets/assets.h"
#include "base/bus.h"
#include "base/math/random.h"
#include "collision/collider_bus.h"
#include "content/follow.h"
#include "game/debug/timings.h"
#include "game/game.h"
#include "input/actions/action_map.h"
#include "input/input_bus.h"
#include "logic/logic_bus.h"
#include "logic/owners.h"
#include "render/render_bus.h"
#include "replay/recorder.h"
#include "replay/replay_bus.h"
#include "scene/hierarchy/pose.h"
#include "scene/object/lifetime.h"
#include "scene/world/update.h"
#include "scene/world/world.h"
#include "ui/ui_bus.h"

#include <neo/input.h>

static bool concerns_a_bus(const neo_component_type *type) {
    return neo__render_is_concerned(type) || neo__collision_is_concerned(type);
}

/* No component concerns more than one bus, so a failure leaves nothing to undo. */
static bool component_added(neo_component *component) {
    return neo__render_component_added(component) && neo__collision_component_added(component);
}

static void component_removed(neo_component *component) {
    neo__render_component_removed(component);
    neo__collision_component_removed(component);
    neo__owners_component_removed(component);
}

static void world_unloaded(neo_world world) {
    neo__action_maps_world_unloaded(world);
    neo__ui_world_unloaded(world);
}

bool neo__buses_start(void) {
    const neo_game_desc *desc = &neo__game.settings.desc;
    neo__scene.observer = (neo__observer){.concerns_a_bus = concerns_a_bus,
                                          .component_added = component_added,
                                          .component_removed = component_removed,
                                          .object_dying = neo__owners_object_dying,
                                          .object_tearing_down = neo__collision_object_tearing_down,
                                          .object_moved = neo__owners_object_moved,
                                          .world_unloaded = world_unloaded};
    neo__time_start(1.0 / desc->tick_rate);
    neo__random_start(desc->seed);
    neo__timings_reset();
    neo__input_start(desc->replay != NULL);
    neo__render_start();
    return neo__assets_start(desc->asset_root, desc->pixel_art);
}

static void tick_input_and_ui(void) {
    const neo_game_desc *desc = &neo__game.settings.desc;
    neo__input_begin_tick(neo__recorder_note);
    neo__recorder_flush();
    neo__bus_times.input = neo__lap();
    neo__ui_take_input();
    neo__input_publish();
    neo__ui_run_callbacks();
    neo__bus_times.ui = neo__lap();
    neo__game.quitting |= (desc->exit_on_escape && neo_input_is_pressed(NEO_KEY_ESCAPE)) ||
                          (desc->exit_on_pad_back && neo_input_is_pressed(NEO_PAD_BACK));
}

/* Sets up what the tick made too late to update, so that no frame shows it half ready. This is the next tick's work
 * brought forward, which is why it comes after the state's hash. */
static void prepare_for_drawing(void) {
    if (neo__place_follows(neo__start_new_worlds()))
        neo__add_ons_after_cameras();
    neo__ui_settle();
}

void neo__buses_tick(double step) {
    const neo_game_desc *desc = &neo__game.settings.desc;
    neo__scene_enter();
    neo__time_begin_tick(neo__replay_begin_tick(step));
    if (desc->interpolate)
        neo__poses_remember();
    neo__update_begin();

    neo__lap();
    tick_input_and_ui();
    if (desc->on_update)
        desc->on_update((float)neo__time.scaled_step, desc->user);
    neo__update_worlds();
    neo__bus_times.update = neo__lap();
    neo__collision_tick();
    neo__bus_times.collision = neo__lap();
    neo__logic_tick();
    neo__bus_times.timers = neo__lap();
    neo__update_worlds_late();
    neo__add_ons_after_cameras();
    neo__update_end();
    neo__bus_times.late_update = neo__lap();

    neo__ui_settle();
    neo__add_ons_tick();
    neo__time_end_tick();
    neo__replay_end_tick();
    prepare_for_drawing();
    neo__scene_leave();
}

void neo__buses_stop(void) {
    neo__add_ons_shutdown();
    neo__ui_shutdown();
    neo__collision_shutdown();
    neo__render_shutdown();
    neo__logic_shutdown();
    neo__input_shutdown();
    neo__assets_shutdown();
    neo__scene_shutdown();
    neo__names_shutdown();
}
