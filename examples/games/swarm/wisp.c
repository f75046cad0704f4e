#include "wisp.h"

#include "enemy.h"
#include "figure.h"
#include "run.h"
#include "theme.h"

enum { ORBIT = 52 };

typedef struct {
    neo_component base;
    int place; /* in the ring */
} wisp;

static int wisps_earned(void) { return 2 * run.ranks[UPGRADE_WISPS]; }

/* It is the hero's child, so its position is measured from her. */
static void circle(neo_component *self, float dt) {
    float angle = 2.5f * run.seconds + NEO_TAU * (float)((wisp *)self)->place / (float)wisps_earned();
    self->transform->position = neo_vec2_scale(neo_vec2_from_angle(angle), ORBIT);
}

static void strike(neo_component *self, const neo_collision *hit) {
    if (neo_object_is_alive(hit->other))
        enemy_strike(NEO_GET(hit->other, enemy), neo_vec2_normalize(self->transform->position));
}
NEO_DEFINE(wisp, .on_update = circle, .on_collision_enter = strike, .fields = NEO_FIELDS(wisp, place));

static void add_trail(neo_object object) {
    neo_emitter *trail = neo_emitter_add(object);
    trail->auto_emit = true;
    trail->rate = 70;
    trail->burst_count = 1;
    trail->speed = trail->speed_variation = 4;
    trail->lifetime = 0.25f;
    trail->end_scale = 0.2f;
    trail->start_color = COLOR_CYAN;
    trail->end_color = neo_color_fade(COLOR_CYAN, 0.2f);
    trail->depth = DEPTH_AIR;
}

void wisps_top_up(neo_object hero) {
    neo_world world = neo_object_world(hero);
    for (int place = neo_world_find_components(world, NEO_TYPE(wisp), NULL, 0); place < wisps_earned(); place++) {
        neo_object object = neo_object_instantiate(world, &(neo_object_desc){.name = "wisp", .parent = hero});
        add_trail(object);
        neo_sprite_add(object, neo_texture_load("wisp.png"))->depth = DEPTH_AIR;
        figure_add_glow(object, neo_color_fade(COLOR_CYAN, 0.5f), 40);
        figure_add_footprint(object, 6, IS_WEAPON, IS_ENEMY);
        NEO_ADD(object, wisp, .place = place);
    }
}
