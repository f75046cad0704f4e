#include "enemy.h"

#include "flow.h"
#include "hero.h"
#include "looks.h"
#include "orb.h"
#include "props.h"
#include "quest.h"
#include "room.h"
#include "sounds.h"

#include <string.h>

typedef struct breed {
    const char *name, *sheet;
    int health;
    float speed, reach, leap; /* with no leap, it spits */
    float warning, rest;      /* the seconds before and after a strike */
} breed;

static const breed breeds[ENEMY_KINDS] = {
    [SLIME] = {"slime", "slime.aseprite", 2, 30, 30, 105, 0.5f, 0.7f},
    [BIG_SLIME] = {"big slime", "slime.aseprite", 5, 26, 44, 150, 0.6f, 0.8f},
    [SKELETON] = {"skeleton", "skeleton.aseprite", 4, 50, 50, 210, 0.5f, 0.8f},
    [WISP] = {"wisp", "wisp.aseprite", 3, 42, 95, 0, 0.6f, 1.5f},
};
enum { SIGHT = 110, LEASH = 230 };

static const breed *breed_of(const enemy *foe) { return &breeds[(unsigned)foe->kind % ENEMY_KINDS]; }

static void set_mood(enemy *foe, enemy_mood mood, float seconds) {
    neo_agent *agent = NEO_GET(foe->base.object, neo_agent);
    foe->mood = mood;
    foe->mood_left = seconds;
    if (mood == HUNTING)
        agent->target = hero_object();
    else
        neo_agent_stop(agent);
    looks_play(foe->base.object, mood == READYING ? "ready" : "walk");
}

static bool sees_wren(const enemy *foe, float reach) {
    neo_vec2 here = foe->base.transform->position;
    return neo_vec2_distance(here, hero_position()) < reach &&
           !neo_cast_ray_first(here, hero_position(), &(neo_hit_filter){WALLS | PROPS, .ignore_triggers = true}, NULL);
}

static void hunt(enemy *foe) {
    neo_vec2 here = foe->base.transform->position;
    if (sees_wren(foe, breed_of(foe)->reach)) {
        foe->aim = neo_vec2_direction(here, hero_position());
        set_mood(foe, READYING, breed_of(foe)->warning);
        if (foe->kind == SKELETON)
            sounds_play("rattle", foe->base.object);
    } else if (neo_vec2_distance(here, hero_position()) > LEASH ||
               NEO_GET(foe->base.object, neo_agent)->status == NEO_AGENT_BLOCKED) {
        set_mood(foe, WAITING, 0);
    }
}

static void strike(enemy *foe) {
    neo_vec2 here = foe->base.transform->position;
    set_mood(foe, STRIKING, 0.28f);
    if (breed_of(foe)->leap == 0) {
        orb_create(here, neo_vec2_scale(neo_vec2_direction(here, hero_position()), 85));
        sounds_play("spit", foe->base.object);
    }
}

static void update(neo_component *self, float dt) {
    enemy *foe = (enemy *)self;
    neo_mover *mover = NEO_GET(self->object, neo_mover);
    foe->mood_left -= dt;
    if (room_is_pit(self->transform->position)) {
        enemy_hurt(foe, foe->health, self->transform->position);
        return;
    }
    if (!flow_is_playing())
        set_mood(foe, WAITING, 0);
    else if ((foe->mood == WAITING && sees_wren(foe, SIGHT)) || (foe->mood == RESTING && foe->mood_left <= 0))
        set_mood(foe, HUNTING, 0);
    else if (foe->mood == HUNTING)
        hunt(foe);
    else if (foe->mood == READYING && foe->mood_left <= 0)
        strike(foe);
    else if (foe->mood == STRIKING && foe->mood_left <= 0)
        set_mood(foe, RESTING, breed_of(foe)->rest);
    if (foe->mood != HUNTING) /* which is when the agent steers */
        mover->direction = neo_vec2_scale(foe->aim, foe->mood == STRIKING ? breed_of(foe)->leap / mover->speed : 0);
    if (foe->mood != WAITING)
        NEO_GET(self->object, neo_sprite)->flip_x = hero_position().x < self->transform->position.x;
}

/* What is left of an enemy is a sprite that burns away, so a gate that waits for its death need not wait for that. */
static void die(enemy *foe) {
    neo_object object = foe->base.object;
    neo_vec2 here = foe->base.transform->position;
    neo_object remains = neo_object_create(room_world(), "remains", here);
    neo_object_transform(remains)->scale = foe->base.transform->scale;
    looks_dress(remains, breed_of(foe)->sheet, "ready");
    looks_dissolve(remains, 0.45f);
    sounds_play("vanish", remains);
    if (foe->entity)
        quest_set_done(foe->entity, true);
    if (!room_is_pit(here))
        props_maybe_drop_heart(here, 0.3f);
    for (int i = 0; foe->kind == BIG_SLIME && i < 2; i++)
        enemy_spawn(SLIME, neo_vec2_add(here, neo_v2(i ? 2 : -2, 0)));
    neo_object_destroy(object);
}

void enemy_hurt(enemy *foe, int damage, neo_vec2 from) {
    neo_object object = foe->base.object;
    sounds_play("hit", object);
    looks_burst(object, COLOR_CREAM, 6);
    if ((foe->health -= damage) <= 0) {
        die(foe);
        return;
    }
    neo_object_flash(object, NEO_WHITE, 0.2f);
    neo_mover_add_impulse(NEO_GET(object, neo_mover),
                          neo_vec2_scale(neo_vec2_direction(from, foe->base.transform->position), 170));
    if (foe->kind != SKELETON || foe->mood != READYING) /* nothing stops a skeleton that is about to leap */
        set_mood(foe, RESTING, 0.3f);
}

static void touch(neo_component *self, const neo_collision *hit) {
    if (hero_blow(hit) > 0)
        enemy_hurt((enemy *)self, hero_blow(hit), hero_position());
}

NEO_DEFINE(enemy, .on_update = update, .on_collision_enter = touch,
           .fields = NEO_FIELDS(enemy, kind, mood, health, entity, mood_left, aim));

static enemy *add_enemy(neo_object object, enemy_kind kind, int entity) {
    neo_sprite *sprite = looks_dress(object, breeds[kind].sheet, "walk");
    if (kind == BIG_SLIME) {
        sprite->material = looks.red_slime;
        neo_object_transform(object)->scale = neo_v2(1.35f, 1.35f);
    } else if (kind == WISP) {
        sprite->layer = GLOWING;
        looks_add_light(object, 44, COLOR_FROST);
    }
    neo_collider *feet = neo_collider_add_circle(object, 5);
    feet->layer = ENEMIES;
    feet->mask = WALLS | PROPS | CRATES | ENEMIES;
    neo_collider *skin = neo_collider_add_circle(object, 6);
    skin->is_trigger = true;
    skin->layer = HARM;
    skin->mask = HEROES | BLADES | HARM;
    skin->offset.y = -2;
    neo_mover_add(object, NEO_MOVER_TOP_DOWN)->speed = breeds[kind].speed;
    neo_agent_add(object, room_nav())->speed = breeds[kind].speed;
    return NEO_ADD(object, enemy, .kind = kind, .health = breeds[kind].health, .entity = entity);
}

void enemy_spawn(enemy_kind kind, neo_vec2 position) {
    neo_object object = neo_object_create(room_world(), "Enemy", position);
    set_mood(add_enemy(object, kind, 0), RESTING, 0.6f);
    looks_burst(object, COLOR_FROST, 10);
}

static void make_enemy(neo_object object, const neo_map_object *source, void *user) {
    enemy_kind kind = SLIME;
    while (kind < WISP && strcmp(breeds[kind].name, neo_properties_string(&source->properties, "kind", "")) != 0)
        kind++;
    if (quest_is_done(source->id))
        neo_object_destroy(object);
    else
        add_enemy(object, kind, source->id);
}

bool enemy_is_any_hunting(void) {
    NEO_EACH (object, room_world(), .type = NEO_TYPE(enemy)) {
        if (NEO_GET(object, enemy)->mood != WAITING)
            return true;
    }
    return false;
}

void enemy_register(void) {
    neo_component_register(NEO_TYPE(enemy));
    neo_map_set_prefab("Enemy", make_enemy, NULL);
}
