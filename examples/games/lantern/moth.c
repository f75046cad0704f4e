#include "moth.h"

#include "cutscenes.h"
#include "enemy.h"
#include "flow.h"
#include "hero.h"
#include "hud.h"
#include "looks.h"
#include "orb.h"
#include "puzzles.h"
#include "quest.h"
#include "room.h"
#include "sounds.h"

enum { ROUNDS = 3, HEALTH_A_ROUND = 8, HEALTH = ROUNDS * HEALTH_A_ROUND, WAKING_DISTANCE = 72 };

/* Counts from 0. Each is faster than the last. */
static int round_of(const moth *boss) { return (HEALTH - boss->health) / HEALTH_A_ROUND; }

static void set_mood(moth *boss, moth_mood mood, float seconds) {
    const char *clip = mood == POISED || mood == GUSTING ? "ready" : "fly";
    boss->mood = mood;
    boss->mood_left = seconds;
    looks_play(boss->base.object, mood == DAZED || mood == BEATEN ? "dazed" : clip);
    NEO_GET(boss->base.object, neo_sprite)->depth = mood == DAZED || mood == BEATEN ? 1 : DEPTH_AIR;
    /* While it is down, it can be hit and does no harm. */
    NEO_GET(boss->base.object, neo_collider)->mask = mood == DAZED || mood == BEATEN ? BLADES : BLADES | HEROES;
}

static void fly(moth *boss, neo_vec2 to, float speed, float dt) {
    neo_transform *transform = boss->base.transform;
    transform->position = neo_vec2_move_towards(transform->position, to, speed * dt);
}

static void spit(moth *boss, int count, float gap) {
    neo_vec2 here = boss->base.transform->position;
    float aim = neo_vec2_angle(neo_vec2_direction(here, hero_position()));
    for (int i = 0; i < count; i++)
        orb_create(here, neo_vec2_scale(neo_vec2_from_angle(aim + gap * ((float)i - (float)(count - 1) / 2)), 75));
    sounds_play("spit", boss->base.object);
}

static void circle(moth *boss, float dt) {
    boss->angle += dt * (0.7f + 0.2f * (float)round_of(boss));
    fly(boss, neo_vec2_add(boss->home, neo_v2(95 * neo_sin(boss->angle), 38 * neo_sin(2 * boss->angle))), 120, dt);
    if (boss->mood_left > 0)
        return;
    if (++boss->volleys % 3 == 0) {
        boss->goal = hero_position();
        set_mood(boss, POISED, 0.7f);
        sounds_play("screech", boss->base.object);
    } else {
        spit(boss, 3 + round_of(boss), 0.42f);
        boss->mood_left = 1.5f - 0.2f * (float)round_of(boss);
    }
}

/* It beats its wings, which puts the braziers out and calls for help. */
static void gust(moth *boss) {
    static const enemy_kind helpers[ROUNDS] = {SLIME, SLIME, SKELETON};
    bool is_alone = !enemy_is_any_hunting();
    puzzles_snuff_braziers();
    spit(boss, 10, NEO_TAU / 10);
    for (int i = 0; is_alone && i < 2; i++)
        enemy_spawn(helpers[(unsigned)round_of(boss) % ROUNDS], neo_vec2_add(boss->home, neo_v2(i ? 100 : -100, 0)));
    if (round_of(boss) == ROUNDS - 1)
        NEO_GET(boss->base.object, neo_sprite)->material = looks.angry_moth;
    looks_shake(4, 0.5f);
    sounds_play("screech", boss->base.object);
    set_mood(boss, CIRCLING, 1.5f);
}

static void update(neo_component *self, float dt) {
    moth *boss = (moth *)self;
    if (!flow_is_playing())
        return;
    boss->mood_left -= dt;
    bool is_over = boss->mood_left <= 0;
    if (boss->mood == ASLEEP && hero_position().y > boss->home.y - WAKING_DISTANCE) {
        cutscenes_play_waking(self->object);
    } else if (boss->mood == CIRCLING && puzzles_are_all_braziers_lit()) {
        set_mood(boss, DAZED, 6);
        sounds_play("fall", self->object);
    } else if (boss->mood == CIRCLING) {
        circle(boss, dt);
    } else if (boss->mood == POISED && is_over) {
        set_mood(boss, DIVING, 0.9f);
    } else if (boss->mood == DIVING || boss->mood == DAZED) {
        fly(boss, boss->mood == DIVING ? boss->goal : boss->home, 230, dt);
        if (is_over)
            set_mood(boss, boss->mood == DIVING ? CIRCLING : GUSTING, 0.9f);
    } else if (boss->mood == GUSTING && is_over) {
        gust(boss);
    }
}

static void touch(neo_component *self, const neo_collision *hit) {
    moth *boss = (moth *)self;
    if (hero_blow(hit) == 0 || boss->mood == BEATEN)
        return;
    if (boss->mood != DAZED) {
        sounds_play("clang", self->object);
        hud_tell(neo_tr("The dark is its armour. Light the braziers!"));
        return;
    }
    int round = round_of(boss);
    boss->health -= hero_blow(hit);
    neo_object_flash(self->object, NEO_WHITE, 0.15f);
    looks_burst(self->object, COLOR_GOLD, 12);
    sounds_play("hit", self->object);
    if (boss->health <= 0) {
        set_mood(boss, BEATEN, 0);
        cutscenes_play_victory(self->object);
    } else if (round_of(boss) != round) {
        set_mood(boss, GUSTING, 1.1f);
    }
}

NEO_DEFINE(moth, .on_update = update, .on_collision_enter = touch,
           .fields = NEO_FIELDS(moth, mood, health, volleys, mood_left, angle, home, goal));

void moth_dress(neo_object object) {
    looks_dress(object, "moth.aseprite", "fly")->depth = DEPTH_AIR;
    looks_add_light(object, 64, neo_rgb(255, 190, 190))->intensity = 1.2f;
}

void moth_wake(void) {
    puzzles_snuff_braziers();
    set_mood(NEO_FIND(room_world(), moth), CIRCLING, 1.5f);
}

float moth_health(void) {
    const moth *boss = NEO_FIND(room_world(), moth);
    return boss && boss->mood != ASLEEP ? neo_max(0, (float)boss->health / HEALTH) : 0;
}

static void make_moth(neo_object object, const neo_map_object *source, void *user) {
    if (quest.chapter >= FLAME_REGAINED) {
        neo_object_destroy(object);
        return;
    }
    moth_dress(object);
    looks_play(object, "dazed");
    neo_collider *body = neo_collider_add_capsule(object, 9, 30);
    body->is_trigger = true;
    body->layer = HARM;
    body->offset.y = -3;
    NEO_ADD(object, moth, .health = HEALTH, .home = source->center);
}

void moth_register(void) {
    neo_component_register(NEO_TYPE(moth));
    neo_map_set_prefab("Moth", make_moth, NULL);
}
