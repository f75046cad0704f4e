#include "props.h"

#include "cutscenes.h"
#include "flow.h"
#include "hero.h"
#include "items.h"
#include "looks.h"
#include "quest.h"
#include "room.h"
#include "sounds.h"
#include "story.h"

#include <string.h>

neo_collider *props_stand(neo_object object, const char *tag, neo_vec2 size) {
    looks_dress(object, "props.aseprite", tag);
    neo_collider *collider = neo_collider_add_box(object, size);
    collider->is_static = true;
    collider->layer = PROPS;
    return collider;
}

neo_collider *props_lay(neo_object object, const char *tag, neo_vec2 size) {
    neo_collider *collider = props_stand(object, tag, size);
    collider->is_trigger = true;
    collider->mask = HEROES;
    NEO_GET(object, neo_sprite)->depth = DEPTH_FLOOR;
    return collider;
}

/* ---- Hearts ---- */

typedef struct {
    neo_component base;
} heart;

static void pick_up(neo_component *self, const neo_collision *hit) {
    quest_heal(2);
    sounds_play("heal", self->object);
    neo_object_destroy(self->object);
}
NEO_DEFINE(heart, .on_collision_enter = pick_up);

void props_maybe_drop_heart(neo_vec2 position, float chance) {
    if (quest.health == quest.most_health || !neo_random_chance(NULL, chance))
        return;
    neo_object object = neo_object_create(room_world(), "heart", position);
    props_lay(object, "heart", neo_v2(10, 10));
    NEO_GET(object, neo_sprite)->layer = GLOWING;
    NEO_ADD(object, heart);
}

/* ---- Urns and tufts ---- */

typedef struct {
    neo_component base;
    neo_color shards;
} breakable;

static void smash(neo_component *self, const neo_collision *hit) {
    if (hero_blow(hit) == 0)
        return;
    looks_burst(self->object, ((breakable *)self)->shards, 12);
    sounds_play("smash", self->object);
    props_maybe_drop_heart(self->transform->position, 0.5f);
    neo_object_destroy(self->object);
}
NEO_DEFINE(breakable, .on_collision_enter = smash, .fields = NEO_FIELDS(breakable, shards));

static void make_urn(neo_object object, const neo_map_object *source, void *user) {
    props_stand(object, "urn", neo_v2(11, 11));
    NEO_ADD(object, breakable, .shards = neo_rgb(216, 136, 96));
}

static void make_tuft(neo_object object, const neo_map_object *source, void *user) {
    props_stand(object, "tuft", neo_v2(15, 15));
    NEO_ADD(object, breakable, .shards = neo_rgb(108, 192, 96));
}

/* ---- Stairs ---- */

typedef struct {
    neo_component base;
    const char *room, *entrance;
} stairs;

static void climb(neo_component *self, const neo_collision *hit) {
    if (!flow_is_playing())
        return;
    if (items_count(SWORD) == 0)
        story_tell(quest.chapter == BEFORE_THE_THEFT ? NOT_NOW : NOT_UNARMED);
    else
        flow_travel(((stairs *)self)->room, ((stairs *)self)->entrance);
}
NEO_DEFINE(stairs, .on_collision_enter = climb, .fields = NEO_FIELDS(stairs, room, entrance));

static void make_stairs(neo_object object, const neo_map_object *source, void *user) {
    const neo_property *exit = neo_properties_find(&source->properties, "leads_to");
    bool goes_down = neo_properties_bool(&source->properties, "goes_down", true);
    props_lay(object, goes_down ? "stairs_down" : "stairs_up", neo_v2(8, 6));
    NEO_ADD(object, stairs, .room = neo_properties_string(&exit->members, "level", ""), .entrance = exit->text);
}

/* ---- Scenery ---- */

/* Its box in the level is its footprint. The object moves to the bottom of that, to be sorted by it. */
static void stand_scenery(neo_object object, const neo_map_object *source, const char *tag) {
    neo_vec2 size = neo_vec2_subtract(source->size, neo_v2(4, 4));
    neo_object_teleport(object, neo_vec2_add(source->center, neo_v2(0, source->size.y / 2 - CELL / 2.0f)));
    neo_sprite *sprite = looks_dress(object, "scenery.aseprite", tag);
    sprite->anchor.y -= CELL / 2.0f / sprite->source.h;
    neo_collider *collider =
        source->size.x > CELL ? neo_collider_add_box(object, size) : neo_collider_add_circle(object, 6);
    collider->offset.y = CELL / 2.0f - source->size.y / 2;
    collider->is_static = true;
}

static void make_scenery(neo_object object, const neo_map_object *source, void *user) {
    stand_scenery(object, source, neo_properties_string(&source->properties, "kind", "tree"));
    if (!room_is_outdoors()) { /* a pillar, whose top would be in the shadow of its foot */
        neo_collider *shade = neo_collider_add_box(object, neo_v2(14, 26));
        shade->offset.y = -7;
        shade->is_static = true;
        shade->layer = SHADES;
        shade->mask = 0;
    }
    float glow = neo_properties_float(&source->properties, "glow", 0);
    if (glow > 0)
        looks_add_light(neo_object_create_child(object, "glow", neo_v2(0, -8)), glow, COLOR_FLAME)->intensity = 0.8f;
}

void props_set_beacon(neo_object beacon, bool is_lit) {
    looks_play(beacon, is_lit ? "beacon_lit" : "beacon");
    NEO_GET(neo_object_find_child(beacon, "glow"), neo_light)->base.enabled = is_lit;
}

static void make_beacon(neo_object object, const neo_map_object *source, void *user) {
    stand_scenery(object, source, "beacon");
    looks_add_light(neo_object_create_child(object, "glow", neo_v2(0, -30)), 190, COLOR_FLAME);
    props_set_beacon(object, quest.chapter == BEFORE_THE_THEFT || quest.chapter == BEACON_RELIT);
    cutscenes_watch_beacon(object);
}

void props_register(void) {
    neo_component_register(NEO_TYPE(heart));
    neo_component_register(NEO_TYPE(breakable));
    neo_component_register(NEO_TYPE(stairs));
    neo_map_set_prefab("Urn", make_urn, NULL);
    neo_map_set_prefab("Tuft", make_tuft, NULL);
    neo_map_set_prefab("Stairs", make_stairs, NULL);
    neo_map_set_prefab("Scenery", make_scenery, NULL);
    neo_map_set_prefab("Beacon", make_beacon, NULL);
}
