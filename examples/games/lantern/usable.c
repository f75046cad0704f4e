#include "usable.h"

#include "controls.h"
#include "flow.h"
#include "hero.h"
#include "items.h"
#include "looks.h"
#include "props.h"
#include "quest.h"
#include "room.h"
#include "sounds.h"
#include "story.h"
#include "talk.h"

#include <string.h>

typedef enum usable_kind { PERSON, SIGN, CHEST, PADLOCK } usable_kind;

typedef struct {
    neo_component base;
    usable_kind kind;
    const char *text; /* who it is, what it says, or what it holds */
    int entity;
} usable;
NEO_DECLARE(usable);

static usable *find_nearest(void) {
    const hero *wren = NEO_GET(hero_object(), hero);
    if (!wren || wren->is_down || !flow_is_playing())
        return NULL;
    neo_hit hits[8];
    neo_vec2 hand = neo_vec2_add(hero_position(), neo_vec2_scale(wren->facing, 7));
    int count = neo_overlap_circle(hand, 7, &(neo_hit_filter){.mask = PROPS | WALLS}, hits, 8);
    for (int i = 0; i < count && i < 8; i++)
        if (NEO_GET(hits[i].object, usable))
            return NEO_GET(hits[i].object, usable);
    return NULL;
}

static void open_chest(usable *chest) {
    quest_set_done(chest->entity, true);
    neo_object_set_name(chest->base.object, "Empty chest"); /* which takes it off the minimap */
    looks_play(chest->base.object, "chest_open");
    looks_burst(chest->base.object, COLOR_GOLD, 20);
    story_give(items_from_id(chest->text));
    neo_component_remove(&chest->base);
}

static void unlock(usable *door) {
    neo_object object = door->base.object;
    if (!items_take(KEY)) {
        story_tell(LOCKED);
        return;
    }
    quest_set_done(door->entity, true);
    sounds_play("rumble", object);
    looks_dissolve(object, 0.5f);
    neo_component_remove(&door->base);
}

bool usable_use_nearest(void) {
    usable *thing = find_nearest();
    if (!thing)
        return false;
    if (thing->kind == PERSON)
        story_meet(thing->text, thing->base.object);
    else if (thing->kind == SIGN)
        talk_read(neo_tr(thing->text));
    else if (thing->kind == CHEST)
        open_chest(thing);
    else
        unlock(thing);
    return true;
}

static void draw_prompt(neo_component *self) {
    if (neo_vec2_distance(hero_position(), self->transform->position) > 2 * CELL || (usable *)self != find_nearest())
        return;
    neo_vec2 above = neo_vec2_add(neo_draw_position_of(self->object), neo_v2(0, -18));
    neo_draw_text(above, COLOR_CREAM, &(neo_draw_text_desc){neo_font_builtin(1), neo_v2(0.5f, 1), .markup = true},
                  controls_prompt("act").markup);
}

static void raise_prompt(neo_component *self) {
    neo_component_set_draw_depth(self, DEPTH_PROMPT);
    neo_component_set_draw_layer(self, GLOWING);
}

NEO_DEFINE(usable, .on_awake = raise_prompt, .on_draw = draw_prompt, .fields = NEO_FIELDS(usable, kind, text, entity));

static void make_person(neo_object object, const neo_map_object *source, void *user) {
    const char *who = neo_properties_string(&source->properties, "who", "pip");
    /* The cat has a place in the cellars and another at home. */
    if (strcmp(who, "soot") == 0 && room_is_outdoors() == (quest.cat == CAT_LOST)) {
        neo_object_destroy(object);
        return;
    }
    looks_dress(object, "folk.aseprite", who);
    neo_collider *feet = neo_collider_add_circle(object, 6);
    feet->is_static = true;
    feet->layer = PROPS;
    NEO_ADD(object, usable, .kind = PERSON, .text = who);
}

static void make_sign(neo_object object, const neo_map_object *source, void *user) {
    props_stand(object, "sign", neo_v2(11, 11));
    NEO_ADD(object, usable, .kind = SIGN, .text = neo_properties_string(&source->properties, "text", ""));
}

static void make_chest(neo_object object, const neo_map_object *source, void *user) {
    props_stand(object, quest_is_done(source->id) ? "chest_open" : "chest", neo_v2(14, 11));
    if (quest_is_done(source->id))
        neo_object_set_name(object, "Empty chest");
    else
        NEO_ADD(object, usable, .kind = CHEST, .text = neo_properties_string(&source->properties, "item", "potion"),
                .entity = source->id);
}

static void make_lock(neo_object object, const neo_map_object *source, void *user) {
    if (quest_is_done(source->id)) {
        neo_object_destroy(object);
        return;
    }
    props_stand(object, "lock", neo_v2(source->size.x, 10));
    NEO_ADD(object, usable, .kind = PADLOCK, .entity = source->id);
}

void usable_register(void) {
    neo_component_register(NEO_TYPE(usable));
    neo_map_set_prefab("Person", make_person, NULL);
    neo_map_set_prefab("Sign", make_sign, NULL);
    neo_map_set_prefab("Chest", make_chest, NULL);
    neo_map_set_prefab("Lock", make_lock, NULL);
}
