/* A scene that keeps the object model, drawing and collision busy, and bears any of its calls failing. */
#ifndef NEO_TESTS_BUSY_SCENE_H
#define NEO_TESTS_BUSY_SCENE_H

#include "support.h"

typedef struct {
    neo_component base;
    int contacts;
} shuttle;

static void shuttle_update(neo_component *self, float dt) {
    self->transform->position.x += neo_time_ticks() % 8 < 4 ? 3 : -3;
}
static void shuttle_enter(neo_component *self, const neo_collision *hit) { ((shuttle *)self)->contacts++; }
NEO_DEFINE(shuttle, .on_update = shuttle_update, .on_collision_enter = shuttle_enter);

static void fire_bullet(neo_timer timer, neo_object owner, void *user) {
    neo_object old = neo_world_find_object(world, "bullet");
    if (neo_object_is_alive(old))
        neo_object_destroy(old);
    neo_object bullet = spawn("bullet", 20, 20);
    neo_sprite_add(bullet, neo_texture_white());
    neo_collider_add_box(bullet, neo_v2(2, 2));
    NEO_ADD(bullet, shuttle);
}

static void count_ticks(float dt, void *user) {
    neo_text *label = NEO_FIND(world, neo_text);
    if (label)
        neo_text_setf(label, "%d", (int)(neo_time_ticks() % 10));
    neo_input_send_button(NEO_KEY_A, neo_time_ticks() % 2);
}

static bool is_due(neo_machine machine, void *user) { return neo_machine_time_in_state(machine) > 0.1; }

static neo_animation flicker(neo_texture texture, neo_playback playback) {
    return neo_animation_from_grid(&(neo_animation_grid){
        .cell_width = 4, .cell_height = 4, .frame_duration = 0.02f, .playback = playback, .texture = texture});
}

static void add_actor(neo_texture texture) {
    neo_object actor = spawn("actor", 40, 40);
    neo_sprite_add(actor, texture);
    neo_outline_add(actor);
    neo_animator_add_clip(neo_animator_add(actor), "spare", flicker(texture, NEO_PLAY_PING_PONG));
    neo_controller *controller = neo_controller_add(actor, NULL);
    if (!controller)
        return;
    neo_controller_add_state(controller, "there", flicker(texture, NEO_PLAY_FORWARD));
    neo_controller_add_state(controller, "back", flicker(texture, NEO_PLAY_REVERSE));
    neo_machine_add_transition(controller->machine, "there", "back", is_due);
    neo_machine_add_transition(controller->machine, "back", "there", is_due);
    neo_machine_start(controller->machine, "there");
    neo_object_clone(actor);
}

static void add_scenery(neo_texture texture) {
    neo_object scenery = spawn("scenery", 20, 20);
    neo_tilemap *map = neo_tilemap_add(scenery, &(neo_tilemap_desc){100, 2, 4, 4, .texture = texture});
    for (int column = 0; column < 100; column++)
        neo_tilemap_set(map, column, 0, column % 4);
    neo_tilemap_set_animation(map, 1, flicker(texture, NEO_PLAY_FORWARD));
    neo_emitter *emitter = neo_emitter_add(scenery);
    if (!emitter)
        return;
    emitter->auto_emit = true;
    emitter->rate = 30;
    neo_emitter_burst(emitter);
    neo_object_clone(scenery);
}

static void build_busy_scene(void) {
    neo_texture texture = quartered_texture(8);
    add_actor(texture);
    add_scenery(texture);
    for (int i = 0; i < 40; i++) {
        neo_object object = spawn("thing", (float)(i % 8 * 8), (float)(i - i % 8) * 1.125f);
        neo_sprite *sprite = neo_sprite_add(object, texture);
        neo_collider *collider = neo_collider_add_sprite(object);
        if (sprite && collider)
            sprite->y_sort = collider->is_static = i % 2;
        if (i % 2 == 0)
            NEO_ADD(object, shuttle);
    }
    neo_object label = spawn("label", 30, 30);
    neo_text_add(label, neo_font_load(dejavu_sans(), 14), "0");
    neo_object_set_parent(label, neo_world_find_object(world, "thing"));
    neo_timer_every(label, 0.05, fire_bullet, NULL);
}

#endif
