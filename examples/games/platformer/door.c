/* A door leads to the one that its property "leads_to" points to. With none, it is the level's exit. */
#include "controls.h"
#include "effects.h"
#include "flow.h"
#include "hero.h"
#include "prefabs.h"
#include "props.h"
#include "sounds.h"
#include "theme.h"

typedef struct {
    neo_component base;
    neo_object leads_to, hint;
} door;

static void offer(neo_component *self, const neo_collision *hit) {
    const door *doorway = (door *)self;
    hero *fox = NEO_GET(hit->other, hero);
    if (!fox)
        return;
    neo_object_set_visible(doorway->hint, true);
    if (!neo_action_is_pressed(play_controls, "enter"))
        return;
    sounds_play(sounds.door);
    if (neo_object_is_null(doorway->leads_to)) {
        flow_finish_level();
        return;
    }
    hero_warp(fox, neo_object_point_to_world(doorway->leads_to, neo_v2(0, 8)));
    effects_burst(hit->other, COLOR_CREAM, 14);
}

static void withdraw(neo_component *self, const neo_collision *hit) {
    if (NEO_GET(hit->other, hero))
        neo_object_set_visible(((door *)self)->hint, false);
}
NEO_DEFINE(door, .on_collision_stay = offer, .on_collision_exit = withdraw, .fields = NEO_FIELDS(door, leads_to, hint));

void door_make(neo_object object, const neo_map_object *source, void *user) {
    neo_object hint = neo_object_create_child(object, "hint", neo_v2(0, -24));
    props_show(hint, "arrow");
    neo_object_set_visible(hint, false);
    props_add_trigger(object, neo_v2(16, 24), 4);
    /* All the map's objects exist before any prefab runs, so it does not matter which door comes first. */
    neo_object other = neo_map_instance(source->map, neo_properties_int(&source->properties, "leads_to", 0));
    NEO_ADD(object, door, .leads_to = other, .hint = hint);
}
