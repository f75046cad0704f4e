/* No enemy looks for its neighbours. The library finds all the footprints that overlap in one pass, and tells both
 * sides; each adds up what it hears, and acts on that in its next update. */
#include "enemy.h"

#include "effects.h"
#include "figure.h"
#include "pickup.h"
#include "run.h"
#include "sounds.h"
#include "theme.h"

typedef struct enemy_breed {
    const char *sheet;
    uint32_t color;
    float radius, speed;
    int health, bite, score;
} enemy_breed;

static const enemy_breed breeds[] = {
    [ENEMY_SLIME] = {"slime.png", 0x6fd070, 6, 30, 8, 6, 10},
    [ENEMY_BAT] = {"bat.png", 0xa878f0, 6, 46, 6, 5, 15},
    [ENEMY_SKELETON] = {"skeleton.png", 0xc4c8e0, 6, 35, 20, 9, 30},
    [ENEMY_BRUTE] = {"brute.png", 0xe8405a, 9, 27, 70, 16, 100},
};

/* In pixels a tick. Without a limit, one that is squeezed from many sides would shoot out. */
#define LARGEST_PUSH 2.5f

static void chase(neo_component *self, float dt) {
    enemy *own = (enemy *)self;
    neo_vec2 *position = &self->transform->position;
    own->heading = neo_vec2_direction(*position, neo_object_transform(own->target)->position);
    /* It waits behind those in its way. If all walked on, the thousands at the back would crush the front into a dot.
     */
    own->pace = neo_lerp(own->pace, neo_max(1 - own->blocked, 0), 0.3f);
    neo_vec2 velocity = neo_vec2_add(neo_vec2_scale(own->heading, own->breed->speed * own->pace), own->knockback);
    neo_transform_move(self->transform, velocity, dt);
    *position = neo_vec2_add(*position, neo_vec2_limit(own->push, LARGEST_PUSH));
    own->knockback = neo_vec2_move_towards(own->knockback, neo_v2(0, 0), 600 * dt);
    own->sprite->flip_x = own->heading.x < 0;
    own->push = neo_v2(0, 0);
    own->blocked = 0;
}

static void keep_apart(neo_component *self, const neo_collision *hit) {
    enemy *own = (enemy *)self;
    if (hit->other_collider->layer == IS_WEAPON)
        return;
    /* Only part of the way, since the other gives way too, and overshooting would make the crowd shiver. */
    own->push = neo_vec2_add(own->push, neo_vec2_scale(hit->normal, 0.3f * hit->depth));
    if (hit->other_collider->layer == IS_ENEMY)
        own->blocked += hit->depth * neo_max(-neo_vec2_dot(hit->normal, own->heading), 0);
}
NEO_DEFINE(enemy, .on_update = chase, .on_collision_enter = keep_apart, .on_collision_stay = keep_apart,
           .fields = NEO_FIELDS(enemy, target, health, bite, pace, heading, knockback));

enemy *enemy_create(neo_object target, enemy_kind kind, neo_vec2 position, float toughness) {
    const enemy_breed *breed = &breeds[kind];
    neo_object object = neo_object_create(neo_object_world(target), "enemy", position);
    neo_sprite *sprite = figure_add(object, breed->sheet);
    figure_animate(sprite, 2, 0.2f)->speed = neo_random_float(NULL, 0.8f, 1.2f); /* or all would hop in step */
    figure_add_blip(object, neo_color_from_hex(breed->color), 12);
    figure_add_footprint(object, breed->radius, IS_ENEMY, IS_HERO | IS_ENEMY | IS_WEAPON | IS_PROP);
    return NEO_ADD(object, enemy, .breed = breed, .target = target, .sprite = sprite,
                   .health = (int)((float)breed->health * toughness), .bite = breed->bite);
}

static void die(const enemy *self) {
    neo_world world = neo_object_world(self->base.object);
    run.score += self->breed->score;
    effects_burst(world, self->base.transform->position, neo_color_from_hex(self->breed->color));
    pickup_drop(self->target, self->base.transform->position);
    sounds_play(SOUND_POP);
    neo_object_destroy(self->base.object);
}

void enemy_strike(enemy *self, neo_vec2 way) {
    neo_world world = neo_object_world(self->base.object);
    bool is_critical = neo_random_chance(NULL, 0.1f);
    int damage = (neo_random_int(NULL, 8, 11) + 4 * run.ranks[UPGRADE_DAMAGE]) * (is_critical ? 3 : 1);
    self->health -= damage;
    self->knockback = neo_vec2_scale(way, 110);
    neo_object_flash(self->base.object, NEO_WHITE, 0.25f);
    if (is_critical || effects_has_room_for_number(world))
        effects_number(world, self->base.transform->position, damage, is_critical ? COLOR_GOLD : COLOR_CREAM);
    sounds_play(SOUND_HIT);
    if (self->health <= 0)
        die(self);
}
