/* Particle emitters: when they emit, and how their particles move and look. */
#include "support.h"

static neo_emitter *still_emitter(float x, float y) {
    neo_emitter *emitter = neo_emitter_add(spawn("emitter", x, y));
    emitter->speed = emitter->speed_variation = emitter->spread = 0;
    emitter->burst_count = 1;
    emitter->lifetime = 100;
    return emitter;
}

static neo_emitter *stream(neo_emitter *emitter, float rate) {
    emitter->auto_emit = true;
    emitter->rate = rate;
    return emitter;
}

static void by_default_a_burst_is_eight_in_an_upward_fan(void **state) {
    neo_emitter *emitter = neo_emitter_add(spawn("emitter", 5, 6));
    tick(5);
    assert_int_equal(neo_emitter_count(emitter), 0);
    for (int i = 0; i < 100; i++)
        neo_emitter_burst(emitter);
    assert_int_equal(neo_emitter_count(emitter), 800);
    assert_int_equal(neo_game_stats().objects, 1);
    neo_vec2 low = {0};
    neo_vec2 high = {0};
    for (int i = 0; i < 800; i++) {
        neo_particle particle = neo_emitter_particle(emitter, i);
        assert_vec2(particle.position, 5, 6);
        assert_within(neo_vec2_length(particle.velocity), 80, 20.001);
        low = neo_vec2_min(low, particle.velocity);
        high = neo_vec2_max(high, particle.velocity);
    }
    assert_true(low.x < -90 && low.y < -90 && high.x > 90 && high.y < 0.001f);
    tick(44);
    assert_int_equal(neo_emitter_count(emitter), 800);
    tick(1);
    assert_int_equal(neo_emitter_count(emitter), 0);
}

static void a_moving_emitter_leaves_no_clumps(void **state) {
    neo_emitter *emitter = stream(still_emitter(0, 0), 600);
    tick(1);
    neo_emitter_clear(emitter);
    for (int step = 1; step <= 3; step++) {
        emitter->base.transform->position.x += 60;
        tick(1);
        assert_int_equal(neo_emitter_count(emitter), 10 * step);
    }
    for (int i = 0; i < 30; i++)
        assert_vec2(neo_emitter_particle(emitter, i).position, 6 * (i + 1), 0);
}

static void time_at_rate_zero_is_not_paid_out(void **state) {
    neo_emitter *emitter = stream(still_emitter(0, 0), 0);
    tick(600);
    emitter->rate = 100;
    tick(1);
    assert_in_range(neo_emitter_count(emitter), 1, 2);
    neo_emitter *slow = stream(still_emitter(0, 0), 7);
    tick(600);
    assert_in_range(neo_emitter_count(slow), 69, 71);
}

static void assert_no_streak(neo_emitter *emitter, float x) {
    neo_emitter_clear(emitter);
    tick(1);
    assert_int_equal(neo_emitter_count(emitter), 10);
    assert_near(neo_emitter_particle(emitter, 0).position.x, x);
}

static void a_teleport_leaves_no_streak(void **state) {
    neo_emitter *emitter = stream(still_emitter(0, 0), 600);
    neo_emitter *second = neo_emitter_add(emitter->base.object);
    stream(second, 600)->burst_count = 1;
    second->speed = second->speed_variation = 0;
    neo_object parent = spawn("parent", 0, 0);
    neo_object_set_parent(emitter->base.object, parent);
    tick(1);
    neo_object_teleport(emitter->base.object, neo_v2(1000, 0));
    assert_no_streak(second, 1000);
    neo_object_teleport(parent, neo_v2(1000, 0));
    assert_no_streak(emitter, 2000);
}

static void a_move_while_switched_off_leaves_no_streak(void **state) {
    neo_emitter *emitter = stream(still_emitter(0, 0), 600);
    tick(1);
    neo_object_set_active(emitter->base.object, false);
    emitter->base.transform->position.x = 1000;
    tick(1);
    neo_object_set_active(emitter->base.object, true);
    assert_no_streak(emitter, 1000);
}

static void a_pause_leaves_no_clump(void **state) {
    neo_emitter *emitter = stream(still_emitter(0, 0), 600);
    tick(1);
    neo_world_set_paused(world, true);
    tick(5);
    neo_world_set_paused(world, false);
    emitter->base.transform->position.x = 60;
    tick(1);
    assert_near(neo_emitter_particle(emitter, 10).position.x, 6);
}

static void a_one_shot_takes_its_object_with_its_last_particle(void **state) {
    neo_emitter *emitter = neo_emitter_add(spawn("spark", 0, 0));
    neo_object object = emitter->base.object;
    emitter->one_shot = true;
    tick(45);
    assert_int_equal(neo_emitter_count(emitter), 8);
    tick(1);
    assert_false(neo_object_is_alive(object));
}

static void a_loop_bursts_again_while_it_is_active(void **state) {
    neo_emitter *emitter = neo_emitter_add(spawn("fountain", 0, 0));
    emitter->loop = true;
    emitter->max_particles = 5;
    tick(47);
    assert_int_equal(neo_emitter_count(emitter), 5);
    assert_near(neo_emitter_particle(emitter, 0).age, STEP);
    emitter->active = false;
    tick(45);
    neo_emitter_burst(emitter);
    assert_int_equal(neo_emitter_count(emitter), 0);
}

/* These settings ask for a million bursts of a million in one tick, and none of them would fill the emitter. */
static void a_flood_of_particles_that_die_at_once_does_not_hang_the_game(void **state) {
    neo_emitter *emitter = neo_emitter_add(spawn("flood", 0, 0));
    emitter->auto_emit = true;
    emitter->rate = 1e9f;
    emitter->burst_count = emitter->max_particles;
    emitter->lifetime = 1e-6f;
    tick(1);
    assert_int_equal(neo_emitter_count(emitter), 0);
    emitter->rate = 600;
    emitter->burst_count = 3;
    emitter->lifetime = 1;
    tick(1);
    assert_int_equal(neo_emitter_count(emitter), 30);
}

static void direction_turns_with_the_object_and_gravity_does_not(void **state) {
    neo_emitter *emitter = still_emitter(0, 0);
    emitter->base.transform->rotation = NEO_PI / 2;
    emitter->speed = 30;
    emitter->gravity = neo_v2(0, 20);
    neo_emitter_burst(emitter);
    tick(60);
    assert_vec2(neo_emitter_particle(emitter, 0).position, 30, 10);
    assert_vec2(neo_emitter_particle(emitter, 0).velocity, 30, 20);
    emitter->gravity = neo_v2(0, 0);
    emitter->drag = 1;
    tick(60);
    assert_near(neo_emitter_particle(emitter, 0).velocity.x, 30 / exp(1));
}

static void only_local_particles_move_with_the_object(void **state) {
    for (int local = 0; local < 2; local++) {
        neo_emitter *emitter = still_emitter(10, 10);
        emitter->local_space = local;
        neo_emitter_burst(emitter);
        emitter->base.transform->position.x = 40;
        capture();
        assert_rect(extent_except(NEO_BLACK), local ? 38 : 8, 8, 4, 4);
        neo_object_destroy(emitter->base.object);
    }
}

static void colour_and_scale_change_over_life(void **state) {
    neo_emitter *emitter = still_emitter(32, 32);
    emitter->lifetime = 1;
    emitter->start_color = NEO_RED;
    emitter->end_color = NEO_BLUE;
    emitter->end_scale = 5;
    neo_emitter_burst(emitter);
    capture();
    assert_rect(extent_of(NEO_RED), 30, 30, 4, 4);
    tick(30);
    capture();
    assert_rect(extent_of(neo_rgb(128, 0, 128)), 26, 26, 12, 12);
}

static void particles_take_a_texture_and_a_blend_mode(void **state) {
    neo_emitter *emitter = still_emitter(32, 32);
    emitter->texture = quartered_texture(16);
    emitter->source = neo_rect_make(8, 0, 8, 8);
    emitter->start_color = neo_rgb(100, 100, 100);
    emitter->blend = NEO_BLEND_ADD;
    emitter->burst_count = 2;
    neo_emitter_burst(emitter);
    capture();
    assert_rect(extent_of(neo_rgb(0, 200, 0)), 28, 28, 8, 8);
    assert_int_equal(neo_game_stats().draw_calls, 1);
}

static void particles_leave_the_game_s_random_numbers_alone(void **state) {
    start_game((neo_game_desc){.seed = 7});
    uint32_t expected = neo_random_bits(NULL);
    start_game((neo_game_desc){.seed = 7});
    neo_emitter *emitter = stream(neo_emitter_add(spawn("emitter", 0, 0)), 60);
    tick(10);
    assert_int_equal(neo_emitter_count(emitter), 80);
    assert_int_equal(neo_random_bits(NULL), expected);
}

static void roll_dice(void *user) { neo_random_bits(NULL); }

static neo_vec2 first_velocity_after(int draws) {
    start_game((neo_game_desc){.seed = 7, .on_draw = roll_dice});
    for (int i = 0; i < draws; i++)
        neo_game_draw();
    neo_emitter *emitter = neo_emitter_add(spawn("emitter", 0, 0));
    neo_emitter_burst(emitter);
    return neo_emitter_particle(emitter, 0).velocity;
}

static void drawing_does_not_change_particles(void **state) {
    neo_vec2 undrawn = first_velocity_after(0);
    assert_vec2(first_velocity_after(3), undrawn.x, undrawn.y);
}

static void a_clone_has_its_own_particles_and_its_own_luck(void **state) {
    neo_emitter *emitter = neo_emitter_add(spawn("emitter", 0, 0));
    neo_emitter_burst(emitter);
    neo_emitter *twin = NEO_GET(neo_object_clone(emitter->base.object), neo_emitter);
    neo_emitter_burst(emitter);
    neo_emitter_burst(twin);
    assert_false(neo_vec2_equals(neo_emitter_particle(emitter, 8).velocity, neo_emitter_particle(twin, 8).velocity));
    neo_object_destroy(emitter->base.object);
    assert_int_equal(neo_emitter_count(twin), 16);
}

static void a_particle_can_be_replaced(void **state) {
    neo_emitter *emitter = neo_emitter_add(spawn("sparks", 0, 0));
    neo_emitter_burst(emitter);
    assert_true(neo_emitter_set_particle(emitter, 0, (neo_particle){.age = 1, .lifetime = 1}));
    assert_true(
        neo_emitter_set_particle(emitter, 1, (neo_particle){.position = {5, 6}, .velocity = {60, 0}, .lifetime = 9}));
    assert_false(neo_emitter_set_particle(emitter, 1, (neo_particle){.lifetime = 0}));
    assert_complaint(NEO_ERROR_ARGUMENT, "lifetime (0)");
    tick(1);
    assert_int_equal(neo_emitter_count(emitter), 7);
    assert_vec2(neo_emitter_particle(emitter, 0).position, 6, 6);
}

static void set_traits(neo_emitter *emitter, int index, neo_color color, float scale, neo_vec2 gravity) {
    neo_particle particle = neo_emitter_particle(emitter, index);
    particle.position.x += (float)index * 16;
    particle.color = color;
    particle.scale = scale;
    particle.gravity = gravity;
    assert_true(neo_emitter_set_particle(emitter, index, particle));
}

static void a_particle_s_own_colour_and_scale_multiply_the_emitter_s(void **state) {
    neo_emitter *emitter = still_emitter(16, 32);
    emitter->start_color = emitter->end_color = NEO_YELLOW;
    emitter->start_scale = emitter->end_scale = 2;
    emitter->burst_count = 3;
    neo_emitter_burst(emitter);
    set_traits(emitter, 1, NEO_CYAN, 0, neo_v2(0, 0));
    set_traits(emitter, 2, NEO_MAGENTA, 1.5f, neo_v2(0, 0));
    capture();
    assert_rect(extent_of(NEO_YELLOW), 12, 28, 8, 8);
    assert_rect(extent_of(NEO_GREEN), 28, 28, 8, 8);
    assert_rect(extent_of(NEO_RED), 42, 26, 12, 12);
}

static void traits_stay_with_their_particle_and_go_to_a_clone(void **state) {
    neo_emitter *emitter = still_emitter(0, 0);
    emitter->gravity = neo_v2(0, 10);
    emitter->lifetime = 0.5f;
    neo_emitter_burst(emitter);
    emitter->lifetime = 100;
    neo_emitter_burst(emitter);
    set_traits(emitter, 1, NEO_RED, 3, neo_v2(4, 20));
    neo_emitter_burst(emitter);
    neo_emitter *copy = NEO_GET(neo_object_clone(emitter->base.object), neo_emitter);
    set_traits(emitter, 1, NEO_BLUE, 1, neo_v2(0, 0));
    tick(60);
    assert_int_equal(neo_emitter_count(copy), 2);
    const neo_particle own = neo_emitter_particle(copy, 0);
    assert_true(neo_color_equals(own.color, NEO_RED));
    assert_near(own.scale, 3);
    assert_vec2(own.velocity, 4, 30);
    assert_vec2(neo_emitter_particle(copy, 1).velocity, 0, 10);
    assert_vec2(neo_emitter_particle(emitter, 0).velocity, 0, 10);
}

static void one_tint_is_every_particle_s(void **state) {
    for (int given = 0; given < 2; given++) {
        neo_emitter *emitter = still_emitter(0, 0);
        emitter->tints[given] = NEO_GOLD;
        neo_emitter_burst(emitter);
        assert_true(neo_color_equals(neo_emitter_particle(emitter, 0).color, NEO_GOLD));
        assert_false(neo_emitter_set_particle(emitter, 0, (neo_particle){.lifetime = 1, .scale = NAN}));
        assert_complaint(NEO_ERROR_ARGUMENT, "scale must be finite");
    }
}

static void traits_are_picked_within_their_ranges(void **state) {
    neo_emitter *emitter = still_emitter(0, 0);
    emitter->tints[0] = NEO_RED;
    emitter->tints[1] = NEO_BLUE;
    emitter->scale_variation = 0.5f;
    emitter->gravity_variation = neo_v2(0, 8);
    emitter->burst_count = 500;
    neo_emitter_burst(emitter);
    tick(60);
    int far_out[3] = {0};
    for (int i = 0; i < 500; i++) {
        const neo_particle particle = neo_emitter_particle(emitter, i);
        assert_within(particle.color.r + particle.color.b, 255, 1);
        assert_within(particle.scale, 1, 0.5);
        assert_within(particle.gravity.y, 0, 8);
        assert_vec2(particle.velocity, 0, particle.gravity.y);
        far_out[0] += particle.color.b > 191;
        far_out[1] += particle.scale < 0.75f;
        far_out[2] += particle.gravity.y > 4;
    }
    for (int i = 0; i < COUNT_OF(far_out); i++)
        assert_within(far_out[i], 125, 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(by_default_a_burst_is_eight_in_an_upward_fan),
        GAME_TEST(a_moving_emitter_leaves_no_clumps),
        GAME_TEST(time_at_rate_zero_is_not_paid_out),
        GAME_TEST(a_teleport_leaves_no_streak),
        GAME_TEST(a_move_while_switched_off_leaves_no_streak),
        GAME_TEST(a_pause_leaves_no_clump),
        GAME_TEST(a_one_shot_takes_its_object_with_its_last_particle),
        GAME_TEST(a_loop_bursts_again_while_it_is_active),
        GAME_TEST(a_flood_of_particles_that_die_at_once_does_not_hang_the_game),
        GAME_TEST(direction_turns_with_the_object_and_gravity_does_not),
        PIXEL_TEST(only_local_particles_move_with_the_object),
        PIXEL_TEST(colour_and_scale_change_over_life),
        PIXEL_TEST(particles_take_a_texture_and_a_blend_mode),
        GAME_TEST(particles_leave_the_game_s_random_numbers_alone),
        GAME_TEST(drawing_does_not_change_particles),
        GAME_TEST(a_clone_has_its_own_particles_and_its_own_luck),
        GAME_TEST(a_particle_can_be_replaced),
        PIXEL_TEST(a_particle_s_own_colour_and_scale_multiply_the_emitter_s),
        GAME_TEST(traits_stay_with_their_particle_and_go_to_a_clone),
        GAME_TEST(one_tint_is_every_particle_s),
        GAME_TEST(traits_are_picked_within_their_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
