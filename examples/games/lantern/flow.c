#include "flow.h"

#include "controls.h"
#include "enemy.h"
#include "hero.h"
#include "hud.h"
#include "minimap.h"
#include "moth.h"
#include "quest.h"
#include "rewind.h"
#include "room.h"
#include "sounds.h"
#include "talk.h"

#include <stdio.h>
#include <string.h>

/* What the next build of the level is for. The quest changes only then, behind the transition. */
static struct {
    enum { GOING_ON, STARTING, LOADING } purpose;
    char room[sizeof quest.room], entrance[sizeof quest.entrance];
} next;

/* From the topmost down. */
static const char *const menus[] = {"options", "pause", "bag", "ending"};
enum { MENUS = sizeof menus / sizeof *menus };

void flow_register(void) {
    memset(&next, 0, sizeof next);
    neo_state_track(&next, sizeof next);
}

static bool is_showing(const char *name) { return neo_world_is_loaded(neo_world_find(name)); }

/* Returns the name of the topmost menu's world, or NULL. */
static const char *top_menu(void) {
    for (int i = 0; i < MENUS; i++)
        if (is_showing(menus[i]))
            return menus[i];
    return NULL;
}

bool flow_is_playing(void) { return !quest.is_in_cutscene && !talk_is_open() && !neo_transition_is_running(); }

void flow_open(const char *world) {
    if (is_showing("level"))
        neo_world_set_paused(room_world(), true);
    neo_world_load(neo_world_find(world));
}

void flow_close(neo_ui from, void *user) {
    neo_world_unload(neo_world_find(top_menu()));
    if (!top_menu() && is_showing("level"))
        neo_world_set_paused(room_world(), false);
}

static void change_to(const char *world, neo_transition_kind kind) {
    while (top_menu())
        neo_world_unload(neo_world_find(top_menu()));
    neo_transition_start(neo_world_find(is_showing("title") ? "title" : "level"), neo_world_find(world),
                         &(neo_transition_desc){.kind = kind, .color = COLOR_INK});
}

/* ---- Saving ---- */

/* The save is closed after each use, so that a rewind never takes its values back. */
static neo_save open_save(void) { return neo_save_open("lantern", "adventure"); }

bool flow_has_saved_game(bool *is_damaged) {
    neo_save save = open_save();
    if (!neo_save_is_open(save))
        return false;
    bool has_level = neo_save_has(save, "level");
    if (is_damaged)
        *is_damaged = neo_save_opened_as(save) >= NEO_SAVE_RECOVERED;
    neo_save_close(save);
    return has_level;
}

bool flow_save_game(void) {
    neo_save save = open_save();
    if (!neo_save_is_open(save))
        return false;
    bool is_saved = neo_save_set_world(save, "level", room_world()) && neo_save_write(save);
    neo_save_close(save);
    return is_saved;
}

static bool restore_game(neo_world level) {
    neo_save save = open_save();
    if (!neo_save_is_open(save))
        return false;
    bool is_restored = neo_save_restore_world(save, "level", level);
    neo_save_close(save);
    if (!is_restored || neo_map_is_loaded(room_map()))
        return is_restored;
    NEO_EACH (object, level) { /* it is in a room that the game no longer has */
        neo_object_destroy(object);
    }
    return false;
}

/* ---- Rooms ---- */

void flow_new_game(neo_ui from, void *user) {
    next.purpose = STARTING;
    change_to("level", NEO_TRANSITION_FADE);
}

void flow_load_game(neo_ui from, void *user) {
    next.purpose = LOADING;
    change_to("level", NEO_TRANSITION_FADE);
}

void flow_quit_to_title(neo_ui from, void *user) { change_to("title", NEO_TRANSITION_FADE); }

void flow_travel(const char *room, const char *entrance) {
    next.purpose = GOING_ON;
    snprintf(next.room, sizeof next.room, "%s", room);
    snprintf(next.entrance, sizeof next.entrance, "%s", entrance);
    change_to("level", NEO_TRANSITION_IRIS);
}

void flow_restart_room(void) { flow_travel(quest.room, quest.entrance); }

void flow_build_level(neo_world world, void *user) {
    rewind_forget();
    hud_add(world);
    talk_add_box(world);
    if (next.purpose == LOADING && restore_game(world))
        return;
    if (next.purpose == GOING_ON) {
        memcpy(quest.room, next.room, sizeof quest.room);
        memcpy(quest.entrance, next.entrance, sizeof quest.entrance);
    } else {
        quest_restart();
    }
    timeless.runes = 0;
    quest.is_in_cutscene = false;
    quest.health = quest.health > 0 ? quest.health : quest.most_health;
    neo_camera *camera = room_build(world);
    NEO_GET(camera->base.object, neo_follow)->target = hero_create(world);
    const char *title = neo_properties_string(&neo_map_describe(room_map())->properties, "title", "");
    if (next.purpose == LOADING)
        hud_tell(neo_tr("That save could not be loaded. This is a new game."));
    else
        hud_tell(next.purpose == STARTING ? neo_tr("Maren is waiting by the beacon.") : neo_tr(title));
}

/* ---- Each tick ---- */

static void toggle_menus(void) {
    const char *top = top_menu();
    if (top) {
        /* The action that opens a menu has its name, and closes it too. */
        if (neo_input_map_has_action(controls, top) && neo_action_is_pressed(controls, top))
            flow_close(NEO_NULL(neo_ui), NULL);
    } else if (neo_action_is_pressed(controls, "pause") && !talk_is_open() && !neo_transition_is_running()) {
        flow_open("pause");
    } else if (neo_action_is_pressed(controls, "bag") && flow_is_playing()) {
        flow_open("bag");
    }
}

/* As the tick ends, so that one which opens the dialogue box is not kept, to be rewound into. */
static void keep_time(void *user) { rewind_keep_time(is_showing("level") && !top_menu() && flow_is_playing()); }

void flow_update(float dt, void *user) {
    neo_state_after_tick(keep_time, NULL);
    if (!is_showing("level")) {
        sounds_set_music("village", false);
        return;
    }
    toggle_menus();
    const char *music = neo_properties_string(&neo_map_describe(room_map())->properties, "music", "dungeon");
    sounds_set_music(moth_health() > 0 ? "boss" : music, enemy_is_any_hunting());
    minimap_explore(hero_position());
    timeless.ticks_played += !top_menu();
    rewind_update(!top_menu() && flow_is_playing());
}
