#include "puzzles.h"

#include "hero.h"
#include "looks.h"
#include "props.h"
#include "quest.h"
#include "room.h"
#include "sounds.h"

void puzzles_set_on(neo_object object, bool is_on) {
    if (is_on)
        neo_object_add_tag(object, "on");
    else
        neo_object_remove_tag(object, "on");
}

static bool is_on(neo_object object) { return neo_object_has_tag(object, "on"); }

/* ---- Braziers ---- */

typedef struct {
    neo_component base;
    int entity;
    float cold_left; /* after a gust, it will not catch for a moment */
    neo_voice crackle;
} brazier;

static void set_lit(brazier *bowl, bool is_lit) {
    neo_object object = bowl->base.object;
    puzzles_set_on(object, is_lit);
    quest_set_done(bowl->entity, is_lit);
    looks_play(object, is_lit ? "brazier_lit" : "brazier");
    NEO_GET(object, neo_light)->base.enabled = is_lit;
}

static void tend(neo_component *self, float dt) {
    brazier *bowl = (brazier *)self;
    bowl->cold_left = neo_max(0, bowl->cold_left - dt);
    if (!is_on(self->object) && bowl->cold_left == 0 &&
        neo_vec2_distance(hero_position(), self->transform->position) < 20) {
        set_lit(bowl, true);
        looks_burst(self->object, COLOR_GOLD, 16);
        sounds_play("kindle", self->object);
    }
    if (is_on(self->object) && !neo_voice_is_playing(bowl->crackle))
        bowl->crackle = sounds_start_fire(self->object);
    looks_flicker(NEO_GET(self->object, neo_light), 92);
}
NEO_DEFINE(brazier, .on_update = tend, .fields = NEO_FIELDS(brazier, entity, cold_left));

static void make_brazier(neo_object object, const neo_map_object *source, void *user) {
    props_stand(object, "brazier", neo_v2(11, 11));
    looks_add_light(object, 92, neo_rgb(255, 176, 112))->casts_shadows = true;
    set_lit(NEO_ADD(object, brazier, .entity = source->id),
            quest_is_done(source->id) || neo_properties_bool(&source->properties, "lit", false));
}

void puzzles_snuff_braziers(void) {
    NEO_EACH (object, room_world(), .type = NEO_TYPE(brazier)) {
        brazier *bowl = NEO_GET(object, brazier);
        set_lit(bowl, false);
        bowl->cold_left = 1;
        neo_voice_stop(bowl->crackle, 0.2f);
    }
}

bool puzzles_are_all_braziers_lit(void) {
    NEO_EACH (object, room_world(), .type = NEO_TYPE(brazier)) {
        if (!is_on(object))
            return false;
    }
    return true;
}

/* ---- Crates, plates and bells ---- */

typedef struct {
    neo_component base;
    neo_vec2 home;
} crate;
NEO_DEFINE(crate, .fields = NEO_FIELDS(crate, home));

static void make_crate(neo_object object, const neo_map_object *source, void *user) {
    neo_collider *collider = props_stand(object, "crate", neo_v2(14, 14));
    collider->is_static = false;
    collider->layer = CRATES;
    neo_body *body = neo_body_add(object);
    body->mass = 0.8f;
    body->friction = 0.6f;
    NEO_ADD(object, crate, .home = source->center);
}

bool puzzles_has_crate(neo_object plate) {
    return neo_overlap_point(neo_object_world_position(plate), &(neo_hit_filter){.mask = CRATES}, NULL, 0) > 0;
}

typedef struct {
    neo_component base;
} plate;

static void weigh(neo_component *self, float dt) {
    bool is_down = puzzles_has_crate(self->object);
    if (is_down == is_on(self->object))
        return;
    puzzles_set_on(self->object, is_down);
    looks_play(self->object, is_down ? "plate_down" : "plate");
    sounds_play("click", self->object);
    if (is_down)
        looks_burst(self->object, COLOR_GOLD, 10);
}
NEO_DEFINE(plate, .on_update = weigh);

static void make_plate(neo_object object, const neo_map_object *source, void *user) {
    looks_dress(object, "props.aseprite", "plate")->depth = DEPTH_FLOOR;
    NEO_ADD(object, plate);
}

typedef struct {
    neo_component base;
} bell;

/* It starts the room's puzzles again, so no crate is ever stuck for good. */
static void ring(neo_component *self, const neo_collision *hit) {
    if (hero_blow(hit) == 0)
        return;
    sounds_play("bell", self->object);
    neo_object_flash(self->object, COLOR_GOLD, 0.5f);
    timeless.runes = 0;
    NEO_EACH (object, room_world(), .type = NEO_TYPE(crate)) {
        neo_object_teleport(object, NEO_GET(object, crate)->home);
        looks_burst(object, COLOR_CREAM, 10);
    }
}
NEO_DEFINE(bell, .on_collision_enter = ring);

static void make_bell(neo_object object, const neo_map_object *source, void *user) {
    props_stand(object, "bell", neo_v2(14, 11));
    NEO_ADD(object, bell);
}

/* ---- Gates ---- */

enum { MOST_NEEDS = 8 };

typedef struct {
    neo_component base;
    int entity;
    neo_object needs[MOST_NEEDS];
} gate;

static void stay_open(neo_animator *animator, void *user) { neo_animator_play_clip(animator, "gate_open"); }

static bool is_satisfied(const gate *bars) {
    for (int i = 0; i < MOST_NEEDS; i++)
        if (neo_object_is_alive(bars->needs[i]) && !is_on(bars->needs[i]))
            return false;
    return true;
}

/* It counts as open for good only once Wren has reached it. Or a fall, which takes her back, would do for a rewind. */
static void watch(neo_component *self, float dt) {
    const gate *bars = (gate *)self;
    neo_collider *collider = NEO_GET(self->object, neo_collider);
    if (!collider->base.enabled) {
        if (neo_vec2_distance(hero_position(), self->transform->position) < 1.5f * CELL)
            quest_set_done(bars->entity, true);
    } else if (is_satisfied(bars)) {
        collider->base.enabled = false;
        looks_play(self->object, "gate_sinking");
        NEO_GET(self->object, neo_animator)->on_finished = stay_open;
        looks_shake(1.5f, 0.5f);
        sounds_play("rumble", self->object);
    }
}
NEO_DEFINE(gate, .on_update = watch, .fields = NEO_FIELDS(gate, entity, needs));

static void make_gate(neo_object object, const neo_map_object *source, void *user) {
    bool is_open = quest_is_done(source->id);
    props_stand(object, is_open ? "gate_open" : "gate", neo_v2(source->size.x, 10))->base.enabled = !is_open;
    gate *bars = NEO_ADD(object, gate, .entity = source->id);
    const neo_properties *needs = &neo_properties_find(&source->properties, "needs")->members;
    for (int i = 0; i < needs->count && i < MOST_NEEDS; i++)
        bars->needs[i] = neo_map_instance(source->map, (int)needs->items[i]->number);
}

void puzzles_register(void) {
    neo_component_register(NEO_TYPE(brazier));
    neo_component_register(NEO_TYPE(crate));
    neo_component_register(NEO_TYPE(plate));
    neo_component_register(NEO_TYPE(bell));
    neo_component_register(NEO_TYPE(gate));
    NEO_REGISTER_CALLBACK(stay_open);
    neo_map_set_prefab("Brazier", make_brazier, NULL);
    neo_map_set_prefab("Crate", make_crate, NULL);
    neo_map_set_prefab("Plate", make_plate, NULL);
    neo_map_set_prefab("Bell", make_bell, NULL);
    neo_map_set_prefab("Gate", make_gate, NULL);
}
