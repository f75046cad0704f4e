#include "hero.h"

#include "controls.h"
#include "flow.h"
#include "hud.h"
#include "items.h"
#include "looks.h"
#include "quest.h"
#include "room.h"
#include "sounds.h"
#include "usable.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const float swing_seconds = 0.15f, swing_recovery = 0.16f, swing_half_angle = 1.35f;

neo_object hero_object(void) { return neo_object_find("wren"); }

neo_vec2 hero_position(void) {
    return neo_object_is_null(hero_object()) ? neo_v2(0, 0) : neo_object_world_position(hero_object());
}

int hero_blow(const neo_collision *hit) {
    if (hit->other_collider->layer != BLADES)
        return 0;
    return quest.slots[WEAPON_SLOT] == EMBER_BLADE ? 2 : 1;
}

/* The blade turns about her, and its collider is swept, so it hits all that it is drawn over. */
static void swing(hero *wren) {
    if (quest.slots[WEAPON_SLOT] == NO_ITEM) {
        if (items_count(SWORD) > 0)
            hud_tell(neo_tr("Your sword is in your bag."));
        return;
    }
    float aim = neo_vec2_angle(wren->facing);
    neo_transform *blade = neo_object_transform(wren->sword);
    blade->rotation = aim - swing_half_angle;
    neo_object_set_active(wren->sword, true);
    neo_object_teleport(wren->sword, neo_object_world_position(wren->sword)); /* so it is not drawn turning back */
    neo_tween_float(&blade->rotation, aim + swing_half_angle,
                    &(neo_tween_desc){.seconds = swing_seconds, .ease = NEO_EASE_SINE_OUT, .owner = wren->base.object});
    neo_sprite *sprite = NEO_GET(wren->sword, neo_sprite);
    sprite->order = wren->facing.y < 0 ? -1 : 1;
    sprite->material = quest.slots[WEAPON_SLOT] == EMBER_BLADE ? looks.ember_blade : NEO_NULL(neo_material);
    wren->swing_left = swing_seconds + swing_recovery;
    sounds_play("swing", wren->base.object);
}

static void drink(hero *wren) {
    if (quest.health == quest.most_health || !items_take(POTION))
        return;
    quest_heal(6);
    looks_burst(wren->base.object, COLOR_ROSE, 14);
    sounds_play("heal", wren->base.object);
}

/* She is down for long enough that the hourglass can still save her. */
static void go_down(hero *wren, bool is_in_pit) {
    neo_object object = wren->base.object;
    neo_sprite *sprite = NEO_GET(object, neo_sprite);
    wren->is_down = true;
    wren->down_left = 1.4f;
    quest.falls++;
    NEO_GET(object, neo_body)->velocity = neo_v2(0, 0);
    sprite->material = looks.dissolve;
    neo_tween_float(&sprite->material_value, 1, &(neo_tween_desc){.seconds = is_in_pit ? 0.4 : 1, .owner = object});
    sounds_play(is_in_pit ? "fall" : "vanish", object);
}

static void take_orders(hero *wren) {
    neo_mover *mover = NEO_GET(wren->base.object, neo_mover);
    neo_vec2 way = neo_action_vector(controls, "left", "right", "up", "down");
    bool is_swinging = wren->swing_left > swing_recovery;
    mover->speed = quest.slots[CHARM_SLOT] == FEATHER ? 96 : 78;
    mover->direction = neo_vec2_scale(way, is_swinging ? 0.35f : 1);
    if (neo_vec2_length(way) > 0 && !is_swinging)
        wren->facing = neo_vec2_normalize(way);
    if (neo_action_is_pressed(controls, "drink"))
        drink(wren);
    if (neo_action_is_pressed(controls, "act") && !usable_use_nearest() && wren->swing_left <= 0)
        swing(wren);
    if (room_is_pit(wren->base.transform->position))
        go_down(wren, true);
}

static void update(neo_component *self, float dt) {
    hero *wren = (hero *)self;
    wren->swing_left = neo_max(0, wren->swing_left - dt);
    wren->safe_left = neo_max(0, wren->safe_left - dt);
    if (wren->swing_left < swing_recovery - 0.04f)
        neo_object_set_active(wren->sword, false);
    NEO_GET(self->object, neo_mover)->direction = neo_v2(0, 0);
    if (!flow_is_playing())
        return;
    if (!wren->is_down)
        take_orders(wren);
    else if ((wren->down_left -= dt) <= 0)
        flow_restart_room();
}

/* She is shown by how she has moved, whether the player or a cutscene moved her. */
static void show(neo_component *self, float dt) {
    hero *wren = (hero *)self;
    neo_vec2 step = neo_vec2_subtract(self->transform->position, wren->last_position);
    bool is_walking = neo_vec2_length(step) > 12 * dt;
    wren->last_position = self->transform->position;
    if (is_walking && quest.is_in_cutscene)
        wren->facing = neo_vec2_normalize(step);
    bool is_sideways = fabsf(wren->facing.x) > 0.8f * fabsf(wren->facing.y);
    const char *way = wren->facing.y < 0 ? "up" : "down";
    char clip[16];
    snprintf(clip, sizeof clip, "%s_%s", is_walking ? "walk" : "stand", is_sideways ? "side" : way);
    looks_play(self->object, clip);
    neo_sprite *sprite = NEO_GET(self->object, neo_sprite);
    sprite->flip_x = is_sideways && wren->facing.x < 0;
    sprite->color.a = (int)(wren->safe_left * 15) % 2 ? 110 : 255;
    looks_flicker(NEO_GET(wren->lantern, neo_light), quest.slots[CHARM_SLOT] == LENS ? 170 : 115);
}

static void touch(neo_component *self, const neo_collision *hit) {
    hero *wren = (hero *)self;
    if (hit->other_collider->layer != HARM || wren->safe_left > 0 || wren->is_down || !flow_is_playing())
        return;
    wren->safe_left = 1;
    neo_vec2 away = neo_vec2_direction(neo_object_world_position(hit->other), self->transform->position);
    neo_mover_add_impulse(NEO_GET(self->object, neo_mover), neo_vec2_scale(away, 260));
    neo_object_flash(self->object, COLOR_ROSE, 0.3f);
    looks_shake(3, 0.25f);
    sounds_play("hurt", self->object);
    if (--quest.health <= 0)
        go_down(wren, false);
    else if (quest.health == 2 && items_count(POTION) > 0)
        hud_prompt(neo_tr("drinks a tonic"), "drink");
}

NEO_DEFINE(hero, .on_update = update, .on_late_update = show, .on_collision_enter = touch, .on_collision_stay = touch,
           .fields = NEO_FIELDS(hero, sword, lantern, facing, last_position, swing_left, safe_left, down_left,
                                is_down));

void hero_register(void) { neo_component_register(NEO_TYPE(hero)); }

static neo_vec2 find_entrance(neo_world world) {
    const neo_map_object *stairs = neo_map_find_entity(room_map(), quest.entrance);
    if (stairs)
        return neo_vec2_add(stairs->center, neo_v2(0, CELL + 2));
    return neo_object_world_position(neo_world_find_object(world, "Start"));
}

static neo_object create_sword(neo_object wren) {
    neo_object sword = neo_object_create_child(wren, "sword", neo_v2(0, -3));
    neo_sprite *sprite = looks_dress(sword, "props.aseprite", "sword");
    sprite->anchor.x = 0.1f;
    sprite->y_sort = false;
    neo_collider *blade = neo_collider_add_box(sword, neo_v2(22, 5));
    blade->offset.x = 14;
    blade->is_trigger = true;
    blade->layer = BLADES;
    blade->mask = HARM | PROPS;
    neo_object_set_active(sword, false);
    return sword;
}

neo_object hero_create(neo_world world) {
    neo_vec2 position = find_entrance(world);
    neo_object wren = neo_object_create(world, "wren", position);
    neo_object_set_id(wren, "wren");
    looks_dress(wren, "wren.aseprite", "stand_down")->y_sort = false;
    neo_sort_group_add(wren)->y_sort = true;
    neo_collider_add_circle(wren, 5)->layer = HEROES;
    neo_mover_add(wren, NEO_MOVER_TOP_DOWN)->snappiness = 18;
    neo_object lantern = neo_object_create_child(wren, "lantern", neo_v2(0, 0));
    neo_light *light = looks_add_light(lantern, 115, COLOR_FLAME);
    light->casts_shadows = !room_is_outdoors();
    light->intensity = room_is_outdoors() ? 0.7f : 1.15f;
    NEO_ADD(wren, hero, .sword = create_sword(wren), .lantern = lantern, .facing = neo_v2(0, 1),
            .last_position = position);
    return wren;
}
