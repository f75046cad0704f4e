#include "cutscenes.h"

#include "enemy.h"
#include "flow.h"
#include "hero.h"
#include "looks.h"
#include "moth.h"
#include "props.h"
#include "quest.h"
#include "rewind.h"
#include "room.h"
#include "sounds.h"
#include "story.h"
#include "talk.h"

#define STEP(name) static void name(neo_sequence scene, neo_object owner, void *user)

static void point_camera(neo_object target) {
    NEO_GET(neo_render_main_camera()->base.object, neo_follow)->target = target;
}

static void fade_ambient(double seconds) {
    neo_tween_color(&neo_render_main_camera()->ambient, room_ambient(), &(neo_tween_desc){.seconds = seconds});
}

static neo_sequence begin(neo_object owner, neo_object watched) {
    quest.is_in_cutscene = true;
    point_camera(watched);
    return neo_sequence_create(&(neo_sequence_desc){.owner = owner});
}

STEP(end_scene) {
    quest.is_in_cutscene = false;
    rewind_forget();
    point_camera(hero_object());
}

STEP(tell) { story_tell((topic)(intptr_t)user); }

static bool has_read(neo_sequence scene, neo_object owner, void *user) { return !talk_is_open(); }

static void add_talk(neo_sequence scene, topic which) {
    neo_sequence_call(scene, tell, (void *)(intptr_t)which); /* NOLINT(performance-no-int-to-ptr): a save keeps it */
    neo_sequence_wait_until(scene, has_read, NULL);
}

/* ---- In the village ---- */

static neo_object thief(void) { return neo_world_find_object(room_world(), "thief"); }

STEP(screech) {
    sounds_play("screech", NEO_NULL(neo_object));
    looks_shake(3, 0.6f);
}

STEP(swallow_flame) {
    quest.chapter = FLAME_STOLEN;
    props_set_beacon(owner, false);
    looks_burst(thief(), COLOR_GOLD, 40);
    sounds_play("vanish", owner);
    point_camera(thief());
    fade_ambient(1.2);
}

STEP(slip_away) {
    looks_dissolve(thief(), 0.7f);
    sounds_play("rumble", thief());
}

STEP(watch_wren) { point_camera(hero_object()); }

static void play_theft(neo_object beacon) {
    neo_vec2 flame = neo_vec2_add(neo_object_world_position(beacon), neo_v2(0, -40));
    neo_object moth_object = neo_object_create(room_world(), "thief", neo_vec2_add(flame, neo_v2(280, -110)));
    moth_dress(moth_object);
    neo_sequence scene = begin(beacon, beacon);
    add_talk(scene, EVENING);
    neo_sequence_call(scene, screech, NULL);
    neo_sequence_move(scene, moth_object, flame, 1.5, NEO_EASE_BACK_OUT);
    neo_sequence_wait(scene, 0.3);
    neo_sequence_call(scene, swallow_flame, NULL);
    neo_sequence_wait(scene, 1);
    neo_sequence_move(scene, moth_object, neo_object_world_position(neo_world_find_object(room_world(), "Stairs")), 1.3,
                      NEO_EASE_SINE_IN_OUT);
    neo_sequence_call(scene, slip_away, NULL);
    neo_sequence_wait(scene, 0.9);
    neo_sequence_call(scene, watch_wren, NULL);
    neo_sequence_wait(scene, 0.5);
    add_talk(scene, THEFT);
    neo_sequence_call(scene, end_scene, NULL);
}

STEP(relight) {
    quest.chapter = BEACON_RELIT;
    props_set_beacon(owner, true);
    looks_burst(neo_object_find_child(owner, "glow"), COLOR_GOLD, 80);
    sounds_play("kindle", owner);
    sounds_play("found", owner);
    fade_ambient(2);
}

STEP(show_ending) { flow_open("ending"); }

static void play_homecoming(neo_object beacon) {
    neo_sequence scene = begin(beacon, beacon);
    add_talk(scene, HOMECOMING);
    neo_vec2 foot = neo_object_world_position(beacon);
    neo_vec2 beside = neo_vec2_add(foot, neo_v2(hero_position().x < foot.x ? -26 : 26, 0));
    neo_sequence_move(scene, hero_object(), beside, 0.6, NEO_EASE_LINEAR);
    neo_sequence_wait(scene, 0.5);
    neo_sequence_call(scene, relight, NULL);
    neo_sequence_wait(scene, 2.2);
    add_talk(scene, RELIT);
    neo_sequence_call(scene, end_scene, NULL);
    neo_sequence_call(scene, show_ending, NULL);
}

typedef struct {
    neo_component base;
} beacon_watch;

static void wait_for_wren(neo_component *self, float dt) {
    if (neo_object_is_null(hero_object()) || !flow_is_playing() ||
        neo_vec2_distance(hero_position(), self->transform->position) > 56)
        return;
    if (quest.chapter == BEFORE_THE_THEFT)
        play_theft(self->object);
    else if (quest.chapter == FLAME_REGAINED)
        play_homecoming(self->object);
}
NEO_DEFINE(beacon_watch, .on_update = wait_for_wren);

void cutscenes_watch_beacon(neo_object beacon) { NEO_ADD(beacon, beacon_watch); }

/* ---- In the nest ---- */

STEP(stir) { looks_play(owner, "fly"); }

STEP(wake) { moth_wake(); }

void cutscenes_play_waking(neo_object boss) {
    neo_sequence scene = begin(boss, boss);
    neo_sequence_wait(scene, 0.9);
    add_talk(scene, WAKING);
    neo_sequence_call(scene, stir, NULL);
    neo_sequence_call(scene, screech, NULL);
    neo_sequence_wait(scene, 0.9);
    neo_sequence_call(scene, wake, NULL);
    neo_sequence_call(scene, end_scene, NULL);
}

STEP(go_home) {
    quest.chapter = FLAME_REGAINED;
    const neo_map village = neo_map_load("lantern.ldtk");
    for (int i = 0; i < neo_map_describe(village)->object_count; i++)
        if (neo_properties_find(&neo_map_object_at(village, i)->properties, "leads_to"))
            flow_travel("Village", neo_map_object_at(village, i)->iid);
}

void cutscenes_play_victory(neo_object boss) {
    neo_object flame = neo_object_create(room_world(), "flame", neo_object_world_position(boss));
    neo_sprite *sprite = looks_dress(flame, "props.aseprite", "flame");
    sprite->layer = GLOWING;
    looks_add_light(flame, 150, COLOR_FLAME);
    NEO_EACH (helper, room_world(), .type = NEO_TYPE(enemy)) {
        enemy_hurt(NEO_GET(helper, enemy), 99, hero_position());
    }
    looks_dissolve(boss, 2);
    neo_sequence scene = begin(flame, flame);
    neo_sequence_call(scene, screech, NULL);
    neo_sequence_wait(scene, 2.3);
    neo_sequence_move(scene, flame, neo_vec2_add(hero_position(), neo_v2(8, -4)), 1, NEO_EASE_BACK_IN);
    add_talk(scene, VICTORY);
    neo_sequence_call(scene, go_home, NULL);
}

void cutscenes_register(void) {
    neo_component_register(NEO_TYPE(beacon_watch));
    NEO_REGISTER_CALLBACK(end_scene);
    NEO_REGISTER_CALLBACK(tell);
    NEO_REGISTER_CALLBACK(has_read);
    NEO_REGISTER_CALLBACK(screech);
    NEO_REGISTER_CALLBACK(swallow_flame);
    NEO_REGISTER_CALLBACK(slip_away);
    NEO_REGISTER_CALLBACK(watch_wren);
    NEO_REGISTER_CALLBACK(relight);
    NEO_REGISTER_CALLBACK(show_ending);
    NEO_REGISTER_CALLBACK(stir);
    NEO_REGISTER_CALLBACK(wake);
    NEO_REGISTER_CALLBACK(go_home);
}
