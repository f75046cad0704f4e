#include "bolt.h"

#include "enemy.h"
#include "figure.h"
#include "run.h"
#include "theme.h"

enum { SPEED = 260 };

typedef struct {
    neo_component base;
    neo_vec2 way;
    int hits_left;
} bolt;

static void fly(neo_component *self, float dt) {
    neo_transform_move(self->transform, neo_vec2_scale(((bolt *)self)->way, SPEED), dt);
}

/* A destroyed object hears no more, so a spent bolt cannot hit a second enemy in the same tick. */
static void strike(neo_component *self, const neo_collision *hit) {
    bolt *own = (bolt *)self;
    if (!neo_object_is_alive(hit->other))
        return;
    enemy_strike(NEO_GET(hit->other, enemy), own->way);
    if (--own->hits_left == 0)
        neo_object_destroy(self->object);
}
NEO_DEFINE(bolt, .on_update = fly, .on_collision_enter = strike, .fields = NEO_FIELDS(bolt, way, hits_left));

void bolt_create(neo_world world, neo_vec2 position, float angle) {
    neo_object object = neo_object_create(world, "bolt", position);
    neo_object_transform(object)->rotation = angle;
    neo_sprite_add(object, neo_texture_load("bolt.png"))->depth = DEPTH_AIR;
    figure_add_glow(object, neo_color_fade(COLOR_EMBER, 0.5f), 32);
    figure_add_footprint(object, 4, IS_WEAPON, IS_ENEMY);
    NEO_ADD(object, bolt, .way = neo_vec2_from_angle(angle), .hits_left = 1 + run.ranks[UPGRADE_PIERCE]);
    neo_object_destroy_after(object, 1);
}
