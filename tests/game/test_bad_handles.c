/* Every public function that takes a handle or a component, called with a null one, a stale one and one from an earlier
 * game, and with no game running. The headers are read to see that none is left out. */
#include "bad_handles.h"

#include <ctype.h>
#include <dirent.h>

typedef struct {
    neo_component base;
} plain;
NEO_DEFINE(plain);

#ifndef NEO_HAS_AUDIO
const add_on_trial audio_trial = {.mark = "add-on neo::audio"};
#endif
#ifndef NEO_HAS_DATA
const add_on_trial data_trial = {.mark = "add-on neo::data"};
#endif
static const add_on_trial *const add_ons[] = {&audio_trial, &data_trial};

handles bad, good;
bool is_null_round;
static char called[16384];
static float number;

static void on_timer(neo_timer timer, neo_object owner, void *user) { fail(); }
static void on_event(const neo_event *event, neo_object owner, void *user) { fail(); }
static bool condition(neo_machine machine, void *user) { return true; }

static handles make_handles(void) {
    static int made;
    char name[16];
    (void)snprintf(name, sizeof name, "world %d", made++);
    handles all = {.world = neo_world_create(name, NULL, NULL), .object = spawn("object", 1, 2)};
    all.component = NEO_ADD(all.object, plain);
    all.ref = neo_component_to_ref(all.component);
    all.texture = plain_texture(2, 2, NEO_RED);
    all.shader = neo_shader_create("uniform float f; vec4 effect(vec4 tint, vec2 uv) { return tint * f; }");
    all.material = neo_material_create(all.shader);
    all.font = neo_font_load(dejavu_sans(), 10 + made % 50);
    all.animation = neo_animation_from_grid(&(neo_animation_grid){1, 1, 1, 1, .frame_duration = (float)made});
    all.timer = neo_timer_every(all.object, 100, on_timer, NULL);
    all.tween = neo_tween_float(&number, 1, &(neo_tween_desc){.seconds = 100, .owner = all.object});
    all.machine = neo_machine_create(&(neo_machine_desc){.owner = all.object});
    all.subscription = neo_subscription_create(&(neo_subscription_desc){"event", on_event, .owner = all.object});
    all.nav = neo_nav_add(all.object, &(neo_nav_desc){2, 2, .cell_size = {1, 1}});
    all.sequence = neo_sequence_create(&(neo_sequence_desc){.owner = all.object});
    neo_sequence_wait(all.sequence, 100);
    all.history = neo_history_create(NULL);
    all.map = neo_input_map_create(all.world);
    all.ui = neo_ui_button_add(neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = all.world}), "button", NULL, NULL);
    for (int i = 0; i < COUNT_OF(add_ons); i++)
        if (add_ons[i]->make)
            add_ons[i]->make(&all, name);
    all.snapshot = neo_snapshot_take();
    return all;
}

static void destroy_handles(handles all) {
    for (int i = 0; i < COUNT_OF(add_ons); i++)
        if (add_ons[i]->destroy)
            add_ons[i]->destroy(all);
    neo_snapshot_destroy(all.snapshot);
    neo_history_destroy(all.history);
    neo_world_destroy(all.world);
    neo_object_destroy(all.object);
    neo_texture_destroy(all.texture);
    neo_material_destroy(all.material);
    neo_shader_destroy(all.shader);
    neo_font_destroy(all.font);
    neo_animation_destroy(all.animation);
}

void check(const char *function, bool gave_default, bool warns) {
    char prefix[96];
    (void)snprintf(prefix, sizeof prefix, "%s: ", function);
    if (!gave_default)
        fail_msg("%s did not return its default", function);
    if (warns ? strncmp(neo_error_message(), prefix, strlen(prefix)) != 0 : neo_error_last() != NEO_OK)
        fail_msg("%s should %s, but the last error is \"%s\"", function, warns ? "warn" : "be silent",
                 neo_error_message());
    logged.complaints = 0;
    neo_error_clear();
    if (!strstr(called, prefix))
        (void)snprintf(called + strlen(called), sizeof called - strlen(called), "%s", prefix);
}

static const neo_vec2 v = {3, 4};

static void try_sequences(void) {
    VOID(neo_sequence_destroy, bad.sequence);
    SILENT(neo_sequence_is_alive, bad.sequence);
    ZERO(neo_sequence_wait, bad.sequence, 1);
    ZERO(neo_sequence_move, bad.sequence, good.object, neo_v2(0, 0), 1, NEO_EASE_LINEAR);
    ZERO(neo_sequence_move, good.sequence, bad.object, neo_v2(0, 0), 1, NEO_EASE_LINEAR);
    ZERO(neo_sequence_call, bad.sequence, NULL, NULL);
    ZERO(neo_sequence_wait_until, bad.sequence, NULL, NULL);
    ZERO(neo_sequence_begin_parallel, bad.sequence);
    ZERO(neo_sequence_end_parallel, bad.sequence);
    VOID(neo_sequence_skip, bad.sequence);
    UNLESS_NULL(ZEROED(neo_sequence, neo_sequence_create, &(neo_sequence_desc){.owner = bad.object}));
}

static void try_paths(void) {
    const neo_cell cell = {0, 0};
    ZEROED(neo_nav, neo_nav_add, bad.object, NULL);
    ZEROED(neo_nav, neo_nav_of, bad.object);
    VOID(neo_nav_destroy, bad.nav);
    SILENT(neo_nav_is_alive, bad.nav);
    ZERO(neo_nav_set_cost, bad.nav, 0, 0, 1);
    ZERO(neo_nav_set_tile_cost, bad.nav, 0, 1);
    ZERO(neo_nav_cost, bad.nav, 0, 0);
    ZEROED(neo_cell, neo_nav_size, bad.nav);
    ZEROED(neo_cell, neo_nav_cell_at, bad.nav, neo_v2(1, 1));
    ZEROED(neo_vec2, neo_nav_cell_center, bad.nav, 0, 0);
    ZERO(neo_nav_find_path, bad.nav, cell, cell, NULL, NULL, 0);
    check("neo_nav_flow", neo_nav_flow(bad.nav, cell, cell, NULL, NULL) == -1, true);
    ZERO(neo_nav_has_line_of_sight, bad.nav, cell, cell);
    ZERO(neo_agent_add, bad.object, good.nav);
    ZERO(neo_agent_add, good.object, bad.nav);
    VOID(neo_agent_go_to, bad.component, neo_v2(0, 0));
    VOID(neo_agent_stop, bad.component);
}

static void try_snapshots(void) {
    ZERO(neo_snapshot_restore, bad.snapshot);
    ZERO(neo_snapshot_restore_later, bad.snapshot);
    VOID(neo_snapshot_destroy, bad.snapshot);
    SILENT(neo_snapshot_is_alive, bad.snapshot);
    ZERO(neo_snapshot_bytes, bad.snapshot);
    VOID(neo_history_destroy, bad.history);
    VOID(neo_history_clear, bad.history);
    ZERO(neo_history_exclude, bad.history, &bad);
    VOID(neo_history_set_paused, bad.history, true);
    ZERO(neo_history_is_paused, bad.history);
    ZERO(neo_history_length, bad.history);
    ZERO(neo_history_bytes, bad.history);
    ZERO(neo_history_rewind, bad.history, 1);
    ZERO(neo_history_rewind_later, bad.history, 1);
}

static void try_worlds(void) {
    VOID(neo_world_destroy, bad.world);
    SILENT(neo_world_is_alive, bad.world);
    EMPTY(neo_world_name, bad.world);
    ZERO(neo_world_set_name, bad.world, "name");
    VOID(neo_world_set_user, bad.world, &number);
    ZERO(neo_world_user, bad.world);
    VOID(neo_world_set_on_unload, bad.world, NULL);
    ZERO(neo_world_load, bad.world);
    ZERO(neo_world_unload, bad.world);
    SILENT(neo_world_is_loaded, bad.world);
    VOID(neo_world_change, good.world, bad.world);
    UNLESS_NULL(VOID(neo_world_change, bad.world, good.world));
    VOID(neo_world_set_paused, bad.world, true);
    ZERO(neo_world_is_paused, bad.world);
    VOID(neo_world_set_time_scale, bad.world, 2);
    ZERO(neo_world_time_scale, bad.world);
    ZERO(neo_world_set_collision_group, bad.world, "group");
    EMPTY(neo_world_collision_group, bad.world);
    ZERO(neo_world_object_count, bad.world);
    SILENT_NULL(neo_world_find_object, bad.world, "object");
    SILENT_NULL(neo_world_find_first, bad.world, NULL);
    SILENT(neo_world_find_all, bad.world, NULL, NULL, 0);
    SILENT(neo_world_find_component, bad.world, NEO_TYPE(plain));
    SILENT(neo_world_find_components, bad.world, NEO_TYPE(plain), NULL, 0);
    check("neo_cursor_begin", neo_object_is_null(neo_cursor_next((neo_cursor[]){neo_cursor_begin(bad.world, NULL)})),
          false);
}

static void try_objects(void) {
    ZEROED(neo_object, neo_object_create, bad.world, "name", v);
    ZEROED(neo_object, neo_object_instantiate, bad.world, NULL);
    UNLESS_NULL(ZEROED(neo_object, neo_object_instantiate, world, &(neo_object_desc){.parent = bad.object}));
    ZEROED(neo_object, neo_object_clone, bad.object);
    VOID(neo_object_destroy, bad.object);
    VOID(neo_object_destroy_immediate, bad.object);
    ZEROED(neo_timer, neo_object_destroy_after, bad.object, 1);
    SILENT(neo_object_is_alive, bad.object);
    EMPTY(neo_object_name, bad.object);
    ZERO(neo_object_set_name, bad.object, "name");
    ZERO(neo_object_set_id, bad.object, "id");
    EMPTY(neo_object_id, bad.object);
    ZERO(neo_object_add_tag, bad.object, "tag");
    ZERO(neo_object_remove_tag, bad.object, "tag");
    SILENT(neo_object_has_tag, bad.object, "tag");
    VOID(neo_object_set_user, bad.object, &number);
    ZERO(neo_object_user, bad.object);
    VOID(neo_object_set_layer, bad.object, 2);
    ZERO(neo_object_layer, bad.object);
    VOID(neo_object_set_update_order, bad.object, 2);
    ZERO(neo_object_update_order, bad.object);
    ZEROED(neo_world, neo_object_world, bad.object);
    ZERO(neo_object_set_world, bad.object, good.world);
    ZERO(neo_object_set_world, good.object, bad.world);
    check("neo_object_transform", neo_object_transform(bad.object)->scale.x++ == 1, true);
    VOID(neo_object_set_active, bad.object, false);
    ZERO(neo_object_is_active, bad.object);
    ZERO(neo_object_is_active_in_hierarchy, bad.object);
    VOID(neo_object_set_visible, bad.object, false);
    ZERO(neo_object_is_visible, bad.object);
    ZERO(neo_object_is_visible_in_hierarchy, bad.object);
    VOID(neo_object_set_screen_space, bad.object, true);
    ZERO(neo_object_is_screen_space, bad.object);
}

static void try_hierarchy(void) {
    ZERO(neo_object_set_parent, bad.object, good.object);
    UNLESS_NULL(ZERO(neo_object_set_parent, good.object, bad.object));
    ZERO(neo_object_set_parent_in_place, bad.object, good.object);
    UNLESS_NULL(ZERO(neo_object_set_parent_in_place, good.object, bad.object));
    ZEROED(neo_object, neo_object_create_child, bad.object, "name", v);
    VOID(neo_object_detach_children, bad.object);
    SILENT_NULL(neo_object_parent, bad.object);
    SILENT_NULL(neo_object_first_child, bad.object);
    SILENT_NULL(neo_object_next_sibling, bad.object);
    SILENT_NULL(neo_object_previous_sibling, bad.object);
    SILENT_NULL(neo_object_child, bad.object, 0);
    SILENT(neo_object_children, bad.object, NULL, 0);
    SILENT_NULL(neo_object_find_child, bad.object, "object");
    SILENT_NULL(neo_object_find_descendant, bad.object, "object");
    ZEROED(neo_object, neo_object_root, bad.object);
    ZERO(neo_object_is_root, bad.object);
    ZERO(neo_object_child_count, bad.object);
    ZERO(neo_object_is_descendant_of, bad.object, good.object);
    ZERO(neo_object_is_descendant_of, good.object, bad.object);
}

static void try_poses(void) {
    ZEROED(neo_vec2, neo_object_world_position, bad.object);
    ZERO(neo_object_world_rotation, bad.object);
    ZEROED(neo_vec2, neo_object_world_scale, bad.object);
    ZEROED(neo_matrix, neo_object_matrix, bad.object);
    VOID(neo_object_set_world_position, bad.object, v);
    VOID(neo_object_set_world_rotation, bad.object, 1);
    VOID(neo_object_set_world_scale, bad.object, v);
    ZEROED(neo_vec2, neo_object_direction, bad.object, NEO_SIDE_RIGHT);
    VOID(neo_object_face_towards, bad.object, NEO_SIDE_UP, v);
    VOID(neo_object_teleport, bad.object, v);
    VOID(neo_object_rotate_around, bad.object, v, 1);
    ZEROED(neo_vec2, neo_object_point_to_world, bad.object, v);
    ZEROED(neo_vec2, neo_object_vector_to_world, bad.object, v);
    ZEROED(neo_vec2, neo_object_direction_to_world, bad.object, v);
    ZEROED(neo_vec2, neo_object_point_to_local, bad.object, v);
    ZEROED(neo_vec2, neo_object_vector_to_local, bad.object, v);
    ZEROED(neo_vec2, neo_object_direction_to_local, bad.object, v);
}

static void try_components(void) {
    ZERO(neo_object_add, bad.object, NEO_TYPE(plain), NULL);
    SILENT(neo_object_get, bad.object, NEO_TYPE(plain));
    ZERO(neo_object_components, bad.object, NULL, 0);
    neo_component_cursor components = neo_component_cursor_begin(bad.object);
    check("neo_component_cursor_begin", !neo_component_cursor_next(&components), false);
    ZERO(neo_component_remove, bad.component);
    ZEROED(neo_component_ref, neo_component_to_ref, bad.component);
    SILENT(neo_component_resolve, bad.ref);
    SILENT(neo_component_resolve_as, bad.ref, NEO_TYPE(plain));
    SILENT(neo_component_is_alive, bad.component);
    ZERO(neo_component_is_started, bad.component);
    VOID(neo_component_set_update_order, bad.component, 1);
    ZERO(neo_component_update_order, bad.component);
    ZERO(neo_component_destroy_reason, bad.component);
    VOID(neo_component_set_draw_depth, bad.component, 1);
    ZERO(neo_component_draw_depth, bad.component);
    VOID(neo_component_set_draw_layer, bad.component, 1);
    ZERO(neo_component_draw_layer, bad.component);
}

static void try_timers(void) {
    UNLESS_NULL(ZEROED(neo_timer, neo_timer_after, bad.object, 0, on_timer, NULL));
    UNLESS_NULL(ZEROED(neo_timer, neo_timer_every, bad.object, 1, on_timer, NULL));
    UNLESS_NULL(ZEROED(neo_timer, neo_timer_create, &(neo_timer_desc){.owner = bad.object}));
    VOID(neo_timer_destroy, bad.timer);
    SILENT(neo_timer_is_alive, bad.timer);
    VOID(neo_timer_start, bad.timer);
    VOID(neo_timer_stop, bad.timer);
    VOID(neo_timer_pause, bad.timer);
    VOID(neo_timer_resume, bad.timer);
    ZERO(neo_timer_is_running, bad.timer);
    ZERO(neo_timer_is_paused, bad.timer);
    ZERO(neo_timer_time_left, bad.timer);
    ZERO(neo_timer_set_duration, bad.timer, 1);
    ZERO(neo_timer_duration, bad.timer);
    ZERO(neo_timer_set_clock, bad.timer, NEO_CLOCK_UNSCALED);
    ZERO(neo_timer_clock, bad.timer);
    UNLESS_NULL(ZEROED(neo_tween, neo_tween_float, &number, 1, &(neo_tween_desc){.owner = bad.object}));
    UNLESS_NULL(ZEROED(neo_tween, neo_tween_float, &number, 1, &(neo_tween_desc){.after = bad.tween}));
    VOID(neo_tween_destroy, bad.tween);
    SILENT(neo_tween_is_alive, bad.tween);
}

static void try_logic(void) {
    UNLESS_NULL(ZEROED(neo_machine, neo_machine_create, &(neo_machine_desc){.owner = bad.object}));
    VOID(neo_machine_destroy, bad.machine);
    SILENT(neo_machine_is_alive, bad.machine);
    ZEROED(neo_object, neo_machine_owner, bad.machine);
    ZERO(neo_machine_add_state, bad.machine, "a", NULL);
    ZERO(neo_machine_add_transition, bad.machine, NULL, "a", condition);
    ZERO(neo_machine_start, bad.machine, "a");
    ZERO(neo_machine_change, bad.machine, "a");
    VOID(neo_machine_stop, bad.machine);
    VOID(neo_machine_update, bad.machine, 1);
    ZERO(neo_machine_is_running, bad.machine);
    EMPTY(neo_machine_state, bad.machine);
    EMPTY(neo_machine_previous_state, bad.machine);
    ZERO(neo_machine_is_in, bad.machine, "a");
    ZERO(neo_machine_time_in_state, bad.machine);
    UNLESS_NULL(ZEROED(neo_subscription, neo_subscription_create,
                       &(neo_subscription_desc){"e", on_event, .owner = bad.object}));
    VOID(neo_subscription_destroy, bad.subscription);
    SILENT(neo_subscription_is_alive, bad.subscription);
}

static void try_input_and_collision(void) {
    UNLESS_NULL(ZEROED(neo_input_map, neo_input_map_create, bad.world));
    VOID(neo_input_map_destroy, bad.map);
    SILENT(neo_input_map_is_alive, bad.map);
    ZERO(neo_input_map_bind, bad.map, "a", NEO_KEY_A);
    ZERO(neo_input_map_rebind, bad.map, "a", NEO_KEY_A);
    VOID(neo_input_map_unbind, bad.map, "a", NEO_KEY_A);
    VOID(neo_input_map_remove_action, bad.map, "a");
    ZERO(neo_input_map_has_action, bad.map, "a");
    ZERO(neo_input_map_actions, bad.map, NULL, 0);
    ZERO(neo_input_map_buttons, bad.map, "a", NULL, 0);
    VOID(neo_input_map_set_enabled, bad.map, true);
    ZERO(neo_input_map_is_enabled, bad.map);
    VOID(neo_input_map_set_player, bad.map, 1);
    ZERO(neo_input_map_player, bad.map);
    ZERO(neo_input_map_to_text, bad.map, NULL, 0);
    ZERO(neo_input_map_from_text, bad.map, "neo-bindings 1");
    ZERO(neo_action_value, bad.map, "a");
    ZERO(neo_action_axis, bad.map, "a", "b", NEO_AXIS_POSITIVE_INVERTED);
    ZEROED(neo_vec2, neo_action_vector, bad.map, "a", "b", "c", "d");
    ZERO(neo_action_is_down, bad.map, "a");
    ZERO(neo_action_is_pressed, bad.map, "a");
    ZERO(neo_action_is_released, bad.map, "a");
    ZERO(neo_collider_add_box, bad.object, v);
    ZERO(neo_collider_add_sprite, bad.object);
    ZERO(neo_collider_add_circle, bad.object, 1);
    ZERO(neo_collider_add_tilemap, bad.object);
    ZERO(neo_collider_add_capsule, bad.object, 1, 4);
    ZERO(neo_collider_add_polygon, bad.object, (neo_vec2[]){{0, 0}, {4, 0}, {0, 4}}, 3);
    ZERO(neo_overlap_collider, bad.component, NULL, NULL, 0);
    ZERO(neo_cast_collider, bad.component, v, NULL, NULL, 0);
    ZERO(neo_body_contact, bad.component, NEO_SIDE_DOWN, NULL);
    ZERO(neo_mover_is_wall_sliding, bad.component);
    ZEROED(neo_rect, neo_collider_bounds, bad.component);
    ZERO(neo_collider_contacts, bad.component, NULL, 0);
    UNLESS_NULL(ZERO(neo_overlap_point, v, &(neo_hit_filter){.world = bad.world}, NULL, 0));
    ZERO(neo_body_add, bad.object);
    ZERO(neo_body_is_touching, bad.component, NEO_SIDE_DOWN);
    ZERO(neo_body_is_crushed, bad.component);
    VOID(neo_body_drop_through, bad.component);
    ZERO(neo_mover_add, bad.object, NEO_MOVER_PLATFORM);
    VOID(neo_mover_jump, bad.component);
    VOID(neo_mover_release_jump, bad.component);
    VOID(neo_mover_add_impulse, bad.component, v);
    VOID(neo_mover_launch, bad.component, 1);
    ZERO(neo_mover_is_grounded, bad.component);
    ZERO(neo_mover_has_jumped, bad.component);
    ZERO(neo_mover_has_landed, bad.component);
    ZERO(neo_mover_is_at_edge, bad.component);
    ZERO(neo_route_add, bad.object, (neo_vec2[2]){0}, 2);
    ZERO(neo_tilemap_set_shape, bad.component, 0, (neo_tile_shape){0});
}

static void try_assets(void) {
    VOID(neo_texture_destroy, bad.texture);
    SILENT(neo_texture_is_loaded, bad.texture);
    ZEROED(neo_vec2, neo_texture_size, bad.texture);
    ZEROED(neo_color, neo_texture_pixel, bad.texture, 0, 0);
    VOID(neo_texture_set_filter, bad.texture, NEO_FILTER_LINEAR);
    ZERO(neo_texture_filter, bad.texture);
    VOID(neo_font_destroy, bad.font);
    SILENT(neo_font_is_loaded, bad.font);
    ZERO(neo_font_line_height, bad.font);
    ZEROED(neo_vec2, neo_font_measure, bad.font, "text");
    ZEROED(neo_vec2, neo_font_measure_wrapped, bad.font, "text", 9);
    ZERO(neo_font_set_fallback, bad.font, good.font);
    UNLESS_NULL(ZERO(neo_font_set_fallback, good.font, bad.font));
    ZEROED(neo_texture, neo_texture_silhouette, bad.texture);
    UNLESS_NULL(
        ZEROED(neo_animation, neo_animation_from_grid, &(neo_animation_grid){1, 1, 1, 1, .texture = bad.texture}));
    VOID(neo_animation_destroy, bad.animation);
    SILENT(neo_animation_is_alive, bad.animation);
    ZERO(neo_animation_frame_count, bad.animation);
    ZEROED(neo_frame, neo_animation_frame, bad.animation, 0);
    ZERO(neo_animation_duration, bad.animation);
}

static void try_rendering(void) {
    ZERO(neo_sprite_add, bad.object, good.texture);
    UNLESS_NULL(VOID(neo_sprite_add, good.object, bad.texture));
    ZEROED(neo_rect, neo_sprite_bounds, bad.component);
    ZERO(neo_text_add, bad.object, good.font, "text");
    UNLESS_NULL(VOID(neo_text_add, good.object, bad.font, "text"));
    VOID(neo_text_set, bad.component, "text");
    VOID(neo_text_setf, bad.component, "%d", 1);
    EMPTY(neo_text_string, bad.component);
    ZEROED(neo_rect, neo_text_bounds, bad.component);
    ZERO(neo_text_reveal, bad.component, 1, NULL);
    ZERO(neo_camera_add, bad.object);
    VOID(neo_camera_set_zoom, bad.component, 2);
    ZERO(neo_camera_zoom, bad.component);
    VOID(neo_camera_shake, bad.component, 1, 1);
    ZEROED(neo_vec2, neo_camera_world_to_screen, bad.component, v);
    ZEROED(neo_vec2, neo_camera_screen_to_world, bad.component, v);
    ZEROED(neo_rect, neo_camera_bounds, bad.component);
    ZERO(neo_follow_add, bad.object, NEO_NULL(neo_object));
    UNLESS_NULL(ZERO(neo_follow_add, good.object, bad.object));
    VOID(neo_follow_jump, bad.component);
    ZERO(neo_outline_add, bad.object);
    VOID(neo_object_flash, bad.object, NEO_WHITE, 1);
    ZEROED(neo_rect, neo_sprite_screen_bounds, bad.component);
    ZERO(neo_sprite_is_on_screen, bad.component);
    ZERO(neo_sprite_is_within_screen, bad.component);
    ZERO(neo_sprite_is_past_edge, bad.component, NEO_SIDE_UP);
    ZERO(neo_sprite_contains, bad.component, v);
    ZERO(neo_sprite_is_under_mouse, bad.component);
}

static void try_animators(void) {
    ZERO(neo_animator_add, bad.object);
    ZERO(neo_animator_play, bad.component, good.animation);
    if (neo_object_is_alive(good.object))
        ZERO(neo_animator_play, neo_animator_add(good.object), bad.animation);
    VOID(neo_animator_restart, bad.component);
    VOID(neo_animator_stop, bad.component);
    ZERO(neo_animator_add_clip, bad.component, "a", good.animation);
    ZERO(neo_animator_play_clip, bad.component, "a");
    EMPTY(neo_animator_clip, bad.component);
    ZEROED(neo_animation, neo_animator_animation, bad.component);
    ZERO(neo_animator_frame, bad.component);
    ZERO(neo_animator_frame_time, bad.component);
    ZERO(neo_animator_seek, bad.component, 0, 0);
    ZERO(neo_animator_clips, bad.component, NULL, 0);
    ZERO(neo_animator_remove_clip, bad.component, "clip");
    ZERO(neo_animator_is_playing, bad.component);
    ZERO(neo_animator_is_finished, bad.component);
    ZERO(neo_controller_add, bad.object, NULL);
    ZERO(neo_controller_add_state, bad.component, "a", good.animation);
}

static void try_particles_and_tiles(void) {
    ZERO(neo_emitter_add, bad.object);
    VOID(neo_emitter_burst, bad.component);
    VOID(neo_emitter_clear, bad.component);
    ZERO(neo_emitter_count, bad.component);
    ZEROED(neo_particle, neo_emitter_particle, bad.component, 0);
    ZERO(neo_emitter_set_particle, bad.component, 0, (neo_particle){.lifetime = 1});
    ZERO(neo_tilemap_add, bad.object, &(neo_tilemap_desc){1, 1, 1, 1, .texture = good.texture});
    ZERO(neo_tilemap_add, good.object, &(neo_tilemap_desc){1, 1, 1, 1, .texture = bad.texture});
    ZERO(neo_tilemap_set, bad.component, 0, 0, 0);
    check("neo_tilemap_get", neo_tilemap_get(bad.component, 0, 0) == NEO_NO_TILE, true);
    ZERO(neo_tilemap_set_animation, bad.component, 0, good.animation);
    ZEROED(neo_cell, neo_tilemap_size, bad.component);
    ZEROED(neo_cell, neo_tilemap_cell_at, bad.component, v);
    ZEROED(neo_vec2, neo_tilemap_cell_center, bad.component, 1, 1);
    ZEROED(neo_rect, neo_tilemap_bounds, bad.component);
}

static void try_ui(void) {
    UNLESS_NULL(ZEROED(neo_ui, neo_ui_canvas_create, &(neo_ui_canvas_desc){.owner = bad.world}));
    ZERO(neo_ui_canvas_configure, bad.ui, NULL);
    ZERO(neo_ui_canvas_scale, bad.ui);
    ZEROED(neo_vec2, neo_ui_screen_to_canvas, bad.ui, v);
    ZEROED(neo_vec2, neo_ui_canvas_to_screen, bad.ui, v);
    VOID(neo_ui_destroy, bad.ui);
    SILENT(neo_ui_is_alive, bad.ui);
    check("neo_ui_parent", neo_ui_is_null(neo_ui_parent(bad.ui)), false);
    ZERO(neo_ui_set_parent, bad.ui, good.ui);
    ZERO(neo_ui_set_parent, good.ui, bad.ui);
    SILENT(neo_ui_children, bad.ui, NULL, 0);
    ZERO(neo_ui_set_name, bad.ui, "name");
    EMPTY(neo_ui_name, bad.ui);
    ZEROED(neo_rect, neo_ui_bounds, bad.ui);
    ZEROED(neo_rect, neo_ui_screen_bounds, bad.ui);
    UNLESS_NULL(ZERO(neo_ui_set_focus, bad.ui));
    check("neo_ui_style_of", neo_ui_style_of(bad.ui)->scale++ == 1, true);
    VOID(neo_ui_place, bad.ui, v, v);
    ZEROED(neo_ui, neo_ui_panel_add, bad.ui);
    ZEROED(neo_ui, neo_ui_flex_add, bad.ui, NEO_UI_ROW, 1);
    ZEROED(neo_ui, neo_ui_menu_add, bad.ui);
    ZEROED(neo_ui, neo_ui_scroll_add, bad.ui, 1);
    ZEROED(neo_ui, neo_ui_label_add, bad.ui, "text");
    ZEROED(neo_ui, neo_ui_image_add, bad.ui, good.texture);
    UNLESS_NULL(VOID(neo_ui_image_add, good.ui, bad.texture));
    ZEROED(neo_ui, neo_ui_progress_add, bad.ui, 1);
    ZEROED(neo_ui, neo_ui_button_add, bad.ui, "text", NULL, NULL);
    ZEROED(neo_ui, neo_ui_checkbox_add, bad.ui, "text", true, NULL, NULL);
    ZEROED(neo_ui, neo_ui_slider_add, bad.ui, NULL);
    ZEROED(neo_ui, neo_ui_field_add, bad.ui, NULL);
    ZEROED(neo_ui, neo_ui_touch_stick_add, bad.ui, 0, NEO_STICK_LEFT);
    ZEROED(neo_ui, neo_ui_touch_button_add, bad.ui, "text", 0, NEO_PAD_SOUTH);
    ZEROED(neo_ui, neo_ui_custom_add, bad.ui, NULL);
    ZERO(neo_ui_set_text, bad.ui, "text");
    ZERO(neo_ui_set_textf, bad.ui, "%d", 1);
    EMPTY(neo_ui_text, bad.ui);
    VOID(neo_ui_set_value, bad.ui, 1);
    ZERO(neo_ui_value, bad.ui);
    ZERO(neo_ui_set_on_back, bad.ui, NULL, NULL);
    VOID(neo_ui_set_checked, bad.ui, true);
    ZERO(neo_ui_is_checked, bad.ui);
    ZEROED(neo_ui_selection, neo_ui_field_selection, bad.ui);
    ZERO(neo_ui_field_select, bad.ui, 0, 0);
    ZERO(neo_ui_set_tooltip, bad.ui, "text");
    ZERO(neo_ui_set_hooks, bad.ui, NULL);
}

static void try_choices_and_markup(void) {
    ZEROED(neo_ui, neo_ui_dropdown_add, bad.ui, &(neo_ui_dropdown_desc){(const char *[]){"one"}, .count = 1});
    ZEROED(neo_ui, neo_ui_tabs_add, bad.ui, NULL, NULL);
    ZEROED(neo_ui, neo_ui_tab_add, bad.ui, "title");
    check("neo_ui_choice", neo_ui_choice(bad.ui) == -1, true);
    ZERO(neo_ui_set_choice, bad.ui, 0);
    ZEROED(neo_ui, neo_ui_modal_add, bad.ui, NULL);
    ZEROED(neo_ui, neo_ui_dialogue_add, bad.ui, NULL);
    ZERO(neo_ui_dialogue_say_text, bad.ui, NULL, "text");
    ZERO(neo_ui_dialogue_say, bad.ui, NULL, "text");
    ZERO(neo_ui_dialogue_is_open, bad.ui);
    ZERO(neo_markup_set_font, "name", bad.font);
    ZERO(neo_markup_set_image, "name", bad.texture, (neo_rect){0});
    ZEROED(neo_vec2, neo_markup_measure, bad.font, "text", 0);
}

static void try_looks(void) {
    ZERO(neo_texture_update, bad.texture, 0, 0, 1, 1, (neo_color[]){NEO_RED});
    VOID(neo_texture_set_repeat, bad.texture, true);
    ZERO(neo_texture_is_repeating, bad.texture);
    VOID(neo_texture_set_mipmaps, bad.texture, true);
    ZERO(neo_texture_has_mipmaps, bad.texture);
    ZERO(neo_texture_set_normal_map, bad.texture, good.texture);
    UNLESS_NULL(ZERO(neo_texture_set_normal_map, good.texture, bad.texture));
    ZEROED(neo_texture, neo_texture_normal_map, bad.texture);
    VOID(neo_shader_destroy, bad.shader);
    ZEROED(neo_material, neo_material_create, bad.shader);
    VOID(neo_material_destroy, bad.material);
    ZERO(neo_material_set_float, bad.material, "f", 1);
    ZERO(neo_material_set_vec2, bad.material, "f", v);
    ZERO(neo_material_set_vec4, bad.material, "f", 0, 0, 0, 0);
    ZERO(neo_material_set_color, bad.material, "f", NEO_RED);
    ZERO(neo_material_set_texture, bad.material, "f", good.texture);
    ZERO(neo_camera_add_effect, bad.component, good.material);
    ZERO(neo_camera_remove_effect, bad.component, good.material);
    ZERO(neo_light_add, bad.object, 10);
    ZERO(neo_sort_group_add, bad.object);
    ZERO(neo_mask_add, bad.object);
    ZERO(neo_mesh_add, bad.object, &(neo_mesh_desc){0});
    ZERO(neo_mesh_vertices, bad.component, NULL);
    ZERO(neo_trail_add, bad.object, 1, 1);
    VOID(neo_trail_clear, bad.component);
    ZERO(neo_transition_start, good.world, bad.world, NULL);
    UNLESS_NULL(ZERO(neo_transition_start, bad.world, good.world, NULL));
}

static void try_drawing(void *user) {
    UNLESS_NULL(VOID(neo_draw_set_material, bad.material, 0));
    UNLESS_NULL(VOID(neo_draw_mesh, &(neo_mesh_desc){.texture = bad.texture}, NEO_RED));
    UNLESS_NULL(VOID(neo_draw_text, v, NEO_RED, &(neo_draw_text_desc){.font = bad.font}, "text"));
    VOID(neo_draw_texture, bad.texture, v, NEO_RED, NULL);
    ZEROED(neo_vec2, neo_draw_position_of, bad.object);
    VOID(neo_draw_sprite_layer, &(neo_sprite_draw_info){0}, bad.texture, NEO_RED, v);
}

static void try_everything(void) {
    try_worlds();
    try_objects();
    try_hierarchy();
    try_poses();
    try_components();
    try_timers();
    try_logic();
    try_sequences();
    try_paths();
    try_snapshots();
    try_input_and_collision();
    try_assets();
    try_looks();
    try_choices_and_markup();
    try_rendering();
    try_animators();
    try_particles_and_tiles();
    try_ui();
    for (int i = 0; i < COUNT_OF(add_ons); i++)
        if (add_ons[i]->try_all)
            add_ons[i]->try_all();
}

/* The good handles use the same slots as the bad ones did, and must come through untouched. */
static void try_in_a_running_game(void) {
    good = make_handles();
    try_everything();
    neo_game_draw();
    tick(1);
    assert_string_equal(neo_object_name(good.object), "object");
    assert_string_equal(neo_ui_text(good.ui), "button");
    assert_true(neo_world_is_alive(good.world) && !neo_world_is_loaded(good.world) && neo_timer_is_running(good.timer));
    assert_true(neo_texture_is_loaded(good.texture) && neo_font_is_loaded(good.font) && neo_tween_is_alive(good.tween));
    assert_true(neo_machine_is_alive(good.machine) && neo_subscription_is_alive(good.subscription));
    assert_true(neo_input_map_is_alive(good.map) && neo_component_resolve(good.ref));
    for (int i = 0; i < COUNT_OF(add_ons); i++)
        assert_true(!add_ons[i]->is_intact || add_ons[i]->is_intact(good));
}

static void null_handles(void **state) {
    start_game((neo_game_desc){.on_draw = try_drawing});
    bad = (handles){0};
    is_null_round = true;
    try_in_a_running_game();
    is_null_round = false;
}

static void stale_handles(void **state) {
    start_game((neo_game_desc){.on_draw = try_drawing});
    bad = make_handles();
    destroy_handles(bad);
    bad.component = NULL;
    try_in_a_running_game();
}

static void try_with_a_removed_component(neo_timer timer, neo_object owner, void *user) {
    destroy_handles(bad);
    neo_object_destroy_immediate(bad.object);
    try_everything();
    trace("tried");
}

static void handles_that_went_stale_in_this_tick(void **state) {
    bad = make_handles();
    good = make_handles();
    neo_timer_after(NEO_NULL(neo_object), 0, try_with_a_removed_component, NULL);
    tick(1);
    assert_trace("tried");
}

static void handles_from_an_earlier_game(void **state) {
    bad = good = make_handles();
    stop_game();
    int real_stderr = dup(STDERR_FILENO); /* with no game there is no on_log */
    assert_non_null(freopen("no_game.log", "w", stderr));
    try_everything(); /* even the freed component must not be touched */
    try_drawing(NULL);
    assert_int_equal(fflush(stderr), 0);
    dup2(real_stderr, STDERR_FILENO);
    start_game((neo_game_desc){.on_draw = try_drawing});
    bad.component = NULL;
    try_in_a_running_game();
}

static bool is_built(const char *header) {
    for (int i = 0; i < COUNT_OF(add_ons); i++)
        if (!add_ons[i]->try_all && strstr(header, add_ons[i]->mark))
            return false;
    return true;
}

static char *read_public_headers(void) {
    enum { ROOM = 1 << 20 };
    char *all = calloc(ROOM, 1);
    DIR *folder = opendir(NEO_INCLUDE_FOLDER);
    assert_non_null(folder);
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        char path[4096];
        size_t size;
        if (!strstr(entry->d_name, ".h"))
            continue;
        (void)snprintf(path, sizeof path, "%s/%s", NEO_INCLUDE_FOLDER, entry->d_name);
        char *text = (char *)read_file(path, &size);
        (void)snprintf(all + strlen(all), ROOM - strlen(all), "%s", is_built(text) ? text : "");
        free(text);
    }
    closedir(folder);
    return all;
}

/* Whether a parameter list names a type that the headers declare as a handle or as a component. */
static bool takes_a_handle(const char *headers, const char *parameters, const char *end) {
    for (const char *at = strstr(parameters, "neo_"); at && at < end; at = strstr(at + 1, "neo_")) {
        int length = (int)strspn(at, "abcdefghijklmnopqrstuvwxyz0123456789_");
        char handle[96];
        char builtin[96];
        (void)snprintf(handle, sizeof handle, "NEO_HANDLE_(%.*s)", length, at);
        (void)snprintf(builtin, sizeof builtin, "NEO_DECLARE_BUILTIN_(%.*s)", length, at);
        bool is_output = at[length + 1] == '*';
        if ((strstr(headers, handle) && !is_output) || strstr(headers, builtin) ||
            strncmp(at, "neo_component *", 15) == 0)
            return true;
    }
    return false;
}

/* A declaration starts a line with a letter, and is neither a typedef nor an inline function. */
static void no_function_is_left_out(void **state) {
    char *headers = read_public_headers();
    int found = 0;
    int missing = 0;
    for (const char *line = headers; line; line = strchr(line + 1, '\n')) {
        const char *open = line + 1 + strcspn(line + 1, "(\n;{");
        if (!islower(line[1]) || *open != '(' || !strncmp(line + 1, "typedef", 7) || !strncmp(line + 1, "static", 6) ||
            !takes_a_handle(headers, open, strchr(open, ';')))
            continue;
        const char *name = open;
        while (isalnum(name[-1]) || name[-1] == '_')
            name--;
        char wanted[96];
        (void)snprintf(wanted, sizeof wanted, "%.*s: ", (int)(open - name), name);
        found++;
        if (!strstr(called, wanted) && ++missing)
            print_error("%snot tried with bad handles\n", wanted);
    }
    free(headers);
    assert_true(found > 100);
    assert_int_equal(missing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(null_handles),
        GAME_TEST(stale_handles),
        GAME_TEST(handles_that_went_stale_in_this_tick),
        GAME_TEST(handles_from_an_earlier_game),
        GAME_TEST(no_function_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
