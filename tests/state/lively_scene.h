/* A scene in which every kind of simulation state changes, and whose course turns on input and the random state. */
#ifndef NEO_TESTS_LIVELY_SCENE_H
#define NEO_TESTS_LIVELY_SCENE_H

#include "support.h"

typedef struct {
    neo_component base;
    int bumps, stays, starts;
    float glow;
    neo_object partner;
    neo_component_ref partner_body;
    neo_timer fuse;
    neo_machine mood;
    char name[12];
} critter;

static struct tally {
    int score, exits, pings;
    neo_object hero;
    float fade;
} tally;

static neo_input_map controls;

static void critter_start(neo_component *self) { ((critter *)self)->starts++; }

static void critter_update(neo_component *self, float dt) {
    critter *me = (critter *)self;
    neo_body *body = NEO_GET(self->object, neo_body);
    if (body && neo_body_is_touching(body, NEO_SIDE_DOWN) && neo_random_int(NULL, 0, 20) == 0)
        body->velocity = neo_v2(neo_random_float(NULL, -90, 90), -300);
    if (neo_machine_is_alive(me->mood))
        neo_machine_update(me->mood, dt);
    neo_hit hit;
    if (neo_cast_ray(self->transform->position, neo_v2(150, 0), &(neo_hit_filter){.ignore = self->object}, &hit, 1))
        me->partner = hit.object;
}

static void critter_enter(neo_component *self, const neo_collision *hit) {
    tally.score += ++((critter *)self)->bumps;
    neo_event_post("bump", NULL, 0);
}

static void critter_stay(neo_component *self, const neo_collision *hit) { ((critter *)self)->stays++; }

static void critter_exit(neo_component *self, const neo_collision *hit) { tally.exits++; }

NEO_DEFINE(critter, .on_start = critter_start, .on_update = critter_update, .on_collision_enter = critter_enter,
           .on_collision_stay = critter_stay, .on_collision_exit = critter_exit,
           .fields = NEO_FIELDS(critter, bumps, stays, starts, glow, partner, partner_body, fuse, mood, name));

static bool is_bored(neo_machine machine, void *user) { return neo_machine_time_in_state(machine) > 0.35; }

static void light_up(neo_machine machine, void *user) {
    neo_tween_float(&((critter *)user)->glow, neo_random_float(NULL, 0, 9),
                    &(neo_tween_desc){.seconds = 0.9, .ease = NEO_EASE_SINE_IN_OUT});
}

static void hear_bump(const neo_event *event, neo_object owner, void *user) { tally.pings += (int)(intptr_t)user; }

static void hatch(neo_timer timer, neo_object owner, void *user) {
    neo_object object =
        neo_object_create(neo_object_world(owner), "critter", neo_v2(neo_random_float(NULL, 40, 260), 40));
    neo_object_add_tag(object, "alive");
    neo_sprite_add(object, neo_texture_white())->size = neo_v2(10, 10);
    neo_body *body = neo_body_add(object);
    body->use_gravity = true;
    body->bounce = 0.3f;
    body->mass = (float)(tally.score % 3);
    body->friction = 0.1f;
    if (tally.score % 2)
        neo_collider_add_box(object, neo_v2(10, 10));
    else
        neo_collider_add_circle(object, 5);
    critter *me = NEO_ADD(object, critter, .fuse = neo_object_destroy_after(object, 3.3), .name = "Zoë \"1\"");
    me->partner_body = neo_component_to_ref(neo_object_get(tally.hero, NEO_TYPE(neo_body)));
    me->mood = neo_machine_create(&(neo_machine_desc){.component = &me->base, .user = me});
    neo_machine_add_state(me->mood, "calm", NULL);
    neo_machine_add_state(me->mood, "keen", &(neo_state_desc){.on_enter = light_up});
    neo_machine_add_transition(me->mood, "calm", "keen", is_bored);
    neo_machine_add_transition(me->mood, "keen", "calm", is_bored);
    neo_machine_start(me->mood, "calm");
    neo_text_setf(NEO_FIND(neo_object_world(owner), neo_text), "Score %d", tally.score);
}

static bool has_scored(neo_sequence sequence, neo_object owner, void *user) { return tally.score % 3 == 0; }

static void stroll(neo_sequence sequence, neo_object owner, void *user) {
    neo_sequence_begin_parallel(sequence);
    neo_sequence_move(sequence, owner, neo_v2(neo_random_float(NULL, 50, 250), 150), 0.77, NEO_EASE_QUAD_OUT);
    neo_sequence_wait(sequence, 0.9);
    neo_sequence_end_parallel(sequence);
    neo_sequence_wait_until(sequence, has_scored, NULL);
    neo_sequence_call(sequence, stroll, NULL);
}

/* All that a run of the game does before it has a level. */
static inline void set_up_lively_game(void) {
    tally = (struct tally){0};
    assert_true(
        neo_state_describe("tally", &tally, sizeof tally, NEO_FIELDS(struct tally, score, exits, pings, hero, fade)));
    assert_true(neo_component_register(NEO_TYPE(critter)) && NEO_REGISTER_CALLBACK(is_bored) &&
                NEO_REGISTER_CALLBACK(light_up) && NEO_REGISTER_CALLBACK(hear_bump) && NEO_REGISTER_CALLBACK(hatch) &&
                NEO_REGISTER_CALLBACK(has_scored) && NEO_REGISTER_CALLBACK(stroll));
    controls = neo_input_map_create(NEO_NULL(neo_world));
    neo_input_map_bind(controls, "left", NEO_KEY_LEFT);
    neo_input_map_bind(controls, "right", NEO_KEY_RIGHT);
    neo_input_map_bind(controls, "jump", NEO_KEY_SPACE);
}

static inline void add_room(void) {
    neo_object room = spawn("room", 0, 0);
    neo_tilemap *map =
        neo_tilemap_add(room, &(neo_tilemap_desc){30, 20, 10, 10, .texture = neo_texture_load("sheet.png")});
    for (int row = 0; row < 20; row++)
        for (int column = 0; column < 30; column++)
            if (row == 19 || column % 29 == 0 || (row == 18 && column == 20))
                neo_tilemap_set(map, column, row, row == 18);
    neo_tilemap_set_shape(map, 1, (neo_tile_shape){NEO_TILE_SLOPE, 0, 1});
    neo_collider_add_tilemap(room);
    neo_timer_every(room, 0.21, hatch, NULL);
    neo_subscription_create(&(neo_subscription_desc){"bump", hear_bump, room, .user = (void *)2});
    neo_tween_float(&tally.fade, 1,
                    &(neo_tween_desc){.seconds = 0.7, .repeats = NEO_FOREVER, .yoyo = true, .owner = room});

    neo_object lift = spawn("lift", 60, 120);
    neo_collider_add_box(lift, neo_v2(50, 6));
    neo_route_add(lift, (neo_vec2[]){{0, 0}, {120, 0}, {120, -50}}, 3)->wait = 0.2f;
    neo_object mill = spawn("mill", 220, 110);
    neo_collider_add_polygon(mill, (neo_vec2[]){{-30, -4}, {30, -4}, {30, 4}, {4, 4}, {0, 20}, {-4, 4}, {-30, 4}}, 7);
    neo_tween_float(&neo_object_transform(mill)->rotation, 2,
                    &(neo_tween_desc){.seconds = 1.3, .repeats = NEO_FOREVER, .yoyo = true});
    neo_object raft = spawn("raft", 120, 70);
    neo_collider_add_capsule(raft, 3, 6)->size.x = 60;
    neo_tween_float(&neo_object_transform(raft)->position.x, 170,
                    &(neo_tween_desc){.seconds = 1.1, .repeats = NEO_FOREVER, .yoyo = true});
    neo_object guide = spawn("guide", 100, 150);
    neo_collider_add_box(guide, neo_v2(30, 60))->is_trigger = true;
    neo_nav nav = neo_nav_add(room, NULL);
    neo_nav_set_cost(nav, 9, 9, 7);
    neo_nav_set_tile_cost(nav, NEO_NO_TILE, 2);
    neo_agent *ghost = neo_agent_add(spawn("ghost", 280, 20), nav);
    ghost->target = guide;
    ghost->speed = 40;
    stroll(neo_sequence_create(&(neo_sequence_desc){.owner = guide}), guide, NULL);
}

/* It has one of every built-in component. */
static inline void add_hero(void) {
    neo_object hero = tally.hero = spawn("hero", 150, 100);
    neo_object_set_id(hero, "hero");
    neo_sprite_add(hero, neo_texture_load("sheet.png"));
    neo_collider_add_box(hero, neo_v2(10, 16));
    neo_mover_add(hero, NEO_MOVER_PLATFORM)->controls = controls;
    NEO_ADD(hero, critter, .name = "hero");
    neo_animator_add(hero);
    neo_controller *controller = neo_controller_add(hero, NULL);
    for (int i = 0; i < 2; i++)
        neo_controller_add_state(
            controller, i ? "there" : "back",
            neo_animation_from_grid(&(neo_animation_grid){4, 2, 10, 10, .start_frame = i, .frame_duration = 0.07f}));
    neo_machine_add_transition(controller->machine, "there", "back", is_bored);
    neo_machine_add_transition(controller->machine, "back", "there", is_bored);
    neo_machine_start(controller->machine, "there");
    neo_outline_add(hero);
    neo_trail_add(hero, 3, 0.5f);
    neo_light_add(hero, 40);
    neo_sort_group_add(hero);
    neo_object_flash(hero, NEO_RED, 30);

    neo_object label = neo_object_create_child(hero, "label", neo_v2(0, -20));
    neo_text_add(label, neo_font_builtin(1), "");
    neo_emitter *emitter = neo_emitter_add(label);
    emitter->auto_emit = true;
    emitter->rate = 17;
    const neo_vertex corners[] = {{{0, 0}, {0, 0}, NEO_RED}, {{9, 0}, {1, 0}, NEO_GREEN}, {{0, 9}, {0, 1}, NEO_BLUE}};
    neo_mesh_add(label, &(neo_mesh_desc){corners, 3, (int[]){2, 1, 0}, .index_count = 3});
    neo_mask_add(neo_object_create_child(label, "mask", neo_v2(0, 0)));
    neo_object eye = spawn("eye", 0, 0);
    neo_camera_shake(neo_camera_add(eye), 2, 30);
    neo_follow_add(eye, hero)->smoothing = 0.2f;
}

static inline void build_lively_scene(void) {
    assert_true(neo_game_screenshot("sheet.png"));
    set_up_lively_game();
    add_room();
    add_hero();
}

/* Plays with input that depends only on the place in the run, and gives each tick's hash. No key is left held. */
static inline void play(uint32_t *hashes, int count) {
    for (int i = 0; i < count; i++) {
        neo_input_send_button(NEO_KEY_RIGHT, i % 70 < 30 && i + 1 < count);
        neo_input_send_button(NEO_KEY_LEFT, i % 70 > 40 && i + 1 < count);
        neo_input_send_button(NEO_KEY_SPACE, i % 45 < 9 && i + 1 < count);
        tick(1);
        if (hashes)
            hashes[i] = neo_state_hash();
    }
}

static inline void assert_plays_as(const uint32_t *expected, int count) {
    uint32_t *hashes = (uint32_t *)calloc((size_t)count, sizeof *hashes);
    play(hashes, count);
    int same = 0;
    while (same < count && hashes[same] == expected[same])
        same++;
    free(hashes);
    assert_int_equal(same, count);
}

#endif
