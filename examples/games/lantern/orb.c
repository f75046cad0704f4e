#include "orb.h"

#include "enemy.h"
#include "hero.h"
#include "looks.h"
#include "room.h"
#include "sounds.h"

typedef struct {
    neo_component base;
    bool is_batted;
} orb;

static void bat_back(orb *fire, neo_collider *collider) {
    neo_object object = fire->base.object;
    neo_body *body = NEO_GET(object, neo_body);
    fire->is_batted = true;
    body->velocity = neo_vec2_scale(body->velocity, -1.8f);
    collider->mask = WALLS | HARM;
    NEO_GET(object, neo_sprite)->color = NEO_GET(object, neo_light)->color = COLOR_GOLD;
    NEO_GET(object, neo_trail)->start_color = COLOR_GOLD;
    sounds_play("clang", object);
}

static void touch(neo_component *self, const neo_collision *hit) {
    orb *fire = (orb *)self;
    enemy *foe = NEO_GET(hit->other, enemy);
    if (hero_blow(hit) > 0) {
        bat_back(fire, hit->collider);
    } else if (foe || hit->other_collider->layer != HARM) {
        if (foe)
            enemy_hurt(foe, 3, self->transform->position);
        looks_burst(self->object, fire->is_batted ? COLOR_GOLD : COLOR_FROST, 8);
        neo_object_destroy(self->object);
    }
}

NEO_DEFINE(orb, .on_collision_enter = touch, .fields = NEO_FIELDS(orb, is_batted));

void orb_register(void) { neo_component_register(NEO_TYPE(orb)); }

void orb_create(neo_vec2 position, neo_vec2 velocity) {
    neo_object object = neo_object_create(room_world(), "orb", position);
    neo_sprite *sprite = looks_dress(object, "props.aseprite", "orb");
    neo_trail *trail = neo_trail_add(object, 4, 0.2f);
    sprite->layer = trail->layer = GLOWING;
    sprite->depth = DEPTH_AIR;
    trail->start_color = COLOR_FROST;
    trail->end_color = neo_color_fade(COLOR_FROST, 0);
    looks_add_light(object, 30, COLOR_FROST);
    neo_collider *collider = neo_collider_add_circle(object, 3);
    collider->is_trigger = true;
    collider->layer = HARM;
    collider->mask = WALLS | HEROES | BLADES;
    neo_body_add(object)->velocity = velocity;
    NEO_ADD(object, orb);
    neo_object_destroy_after(object, 6);
}
