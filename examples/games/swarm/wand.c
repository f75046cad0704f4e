#include "wand.h"

#include "bolt.h"
#include "run.h"
#include "sounds.h"
#include "theme.h"

enum { REACH = 170 };
#define FAN_STEP 0.2f

static void fire_volley(neo_world world, neo_vec2 from, float angle) {
    int to_each_side = run.ranks[UPGRADE_BOLTS];
    for (int i = -to_each_side; i <= to_each_side; i++)
        bolt_create(world, from, angle + FAN_STEP * (float)i);
    sounds_play(SOUND_SHOOT);
}

static void aim(neo_component *self, float dt) {
    wand *own = (wand *)self;
    neo_vec2 from = self->transform->position;
    neo_hit nearest;
    own->ready_in -= dt;
    if (own->ready_in > 0 || !neo_collision_nearest(from, REACH, &(neo_hit_filter){.mask = IS_ENEMY}, &nearest))
        return;
    neo_vec2 way = neo_vec2_subtract(neo_object_world_position(nearest.object), from);
    fire_volley(neo_object_world(self->object), from, neo_vec2_angle(way));
    own->ready_in = 1 / (2.2f + 0.6f * (float)run.ranks[UPGRADE_RATE]);
}
NEO_DEFINE(wand, .on_update = aim, .fields = NEO_FIELDS(wand, ready_in));
