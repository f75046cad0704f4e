#include "pickup.h"

#include "figure.h"
#include "run.h"
#include "sounds.h"
#include "theme.h"

/* Those that are left lying must go at last, or a long run would fill the memory with them. */
enum { LIFETIME = 30 };

typedef struct {
    neo_component base;
    pickup_kind kind;
    neo_object hero;
    float speed; /* 0 until it is drawn in */
} pickup;

static void collect(const pickup *self) {
    if (self->kind == PICKUP_HEART)
        run_heal(20);
    else
        run.gems++;
    sounds_play(self->kind == PICKUP_HEART ? SOUND_HEAL : SOUND_GEM);
    neo_object_destroy(self->base.object);
}

/* It needs no collider, since there is only one thing to be near. */
static void drift(neo_component *self, float dt) {
    pickup *own = (pickup *)self;
    neo_vec2 goal = neo_object_transform(own->hero)->position;
    float distance = neo_vec2_distance(self->transform->position, goal);
    if (own->speed > 0 || distance < 56 + 24 * (float)run.ranks[UPGRADE_MAGNET])
        own->speed += 500 * dt;
    self->transform->position = neo_vec2_move_towards(self->transform->position, goal, own->speed * dt);
    if (distance < 6)
        collect(own);
}
NEO_DEFINE(pickup, .on_update = drift, .fields = NEO_FIELDS(pickup, kind, hero, speed));

void pickup_create(neo_object hero, pickup_kind kind, neo_vec2 position) {
    neo_object object = neo_object_create(neo_object_world(hero), "pickup", position);
    neo_sprite_add(object, neo_texture_load(kind == PICKUP_HEART ? "heart.png" : "gem.png"))->depth = DEPTH_PICKUPS;
    if (kind == PICKUP_HEART)
        figure_add_blip(object, COLOR_CREAM, 32)->depth = DEPTH_AIR;
    NEO_ADD(object, pickup, .kind = kind, .hero = hero);
    neo_object_destroy_after(object, LIFETIME);
}

void pickup_drop(neo_object hero, neo_vec2 position) {
    pickup_create(hero, neo_random_chance(NULL, 0.01f) ? PICKUP_HEART : PICKUP_GEM, position);
}
