#include "spawner.h"

#include "enemy.h"
#include "run.h"

enum { VANGUARD = 12, FEWEST_ENEMIES = 40, MOST_IN_A_TICK = 40 };
/* Just out of sight, past the screen's corners. */
enum { NEAREST = 390, FARTHEST = 640 };

/* By name, which is quicker than by type: that would look through each one's components. */
int spawner_count(neo_world world) { return neo_world_find_all(world, &(neo_query){.name = "enemy"}, NULL, 0); }

static int wanted(void) {
    float progress = neo_min(run.seconds / SECONDS_TO_MOST, 1);
    return (int)neo_lerp(FEWEST_ENEMIES, MOST_ENEMIES, progress * progress * progress);
}

/* Each kind comes from a side of its own, which turns as time passes, so the crowd arrives in bands. */
static enemy_kind kind_from(float angle) {
    if (neo_random_chance(NULL, neo_min(run.seconds / 4000, 0.04f)))
        return ENEMY_BRUTE;
    int band = (int)(angle * 6 / NEO_TAU + run.seconds / 20 + neo_random_float(NULL, 0, 0.3f));
    int kinds = run.seconds < 15 ? 1 : run.seconds < 45 ? 2 : 3;
    return (enemy_kind)(band % kinds);
}

static void spawn_one(neo_object hero) {
    /* One to a statement: C leaves the order of arguments open, so a replay would depend on the compiler. */
    float angle = neo_random_float(NULL, 0, NEO_TAU);
    float distance = neo_random_float(NULL, NEAREST, FARTHEST);
    neo_vec2 offset = neo_vec2_scale(neo_vec2_from_angle(angle), distance);
    enemy_create(hero, kind_from(angle), neo_vec2_add(neo_object_world_position(hero), offset),
                 1 + run.seconds * run.seconds / 6000);
}

/* A few in plain sight, so that a run does not start with a wait. */
static void send_vanguard(neo_component *self) {
    for (int i = 0; i < VANGUARD; i++) {
        neo_vec2 way = neo_vec2_from_angle(NEO_TAU * (float)i / VANGUARD);
        enemy_create(((spawner *)self)->hero, ENEMY_SLIME, neo_vec2_scale(way, 150), 1);
    }
}

/* After the collisions, so that the tick's losses are made good within it. */
static void top_up(neo_component *self, float dt) {
    run.enemies = spawner_count(neo_object_world(self->object));
    for (int i = 0; run.enemies < wanted() && i < MOST_IN_A_TICK; i++, run.enemies++)
        spawn_one(((spawner *)self)->hero);
}
NEO_DEFINE(spawner, .on_awake = send_vanguard, .on_late_update = top_up);
