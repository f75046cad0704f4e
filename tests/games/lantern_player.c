#include "lantern_player.h"

#include "lantern/controls.h"
#include "lantern/enemy.h"
#include "lantern/flow.h"
#include "lantern/hero.h"
#include "lantern/moth.h"
#include "lantern/quest.h"
#include "lantern/room.h"
#include "lantern/talk.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { PATIENCE = 60 * 90, MOST_COLUMNS = 64, THUMB = 0, FINGER = 1 };

static struct {
    player_device device;
    void (*on_tick)(void);
    bool keys[4], has_thumb_down;
    int ticks;
    char trouble[128];
} player;

void player_start(player_device device, void (*on_tick)(void)) {
    memset(&player, 0, sizeof player);
    player.device = device;
    player.on_tick = on_tick;
}

const char *player_trouble(void) { return player.trouble[0] ? player.trouble : NULL; }

void player_wait(int ticks) {
    for (int i = 0; i < ticks && !player_trouble(); i++) {
        neo_game_tick();
        player.ticks++;
        if (player.on_tick)
            player.on_tick();
    }
}

/* Returns whether to go on with something that was begun at that tick. */
static bool persists(int start, const char *what) {
    if (!player_trouble() && player.ticks - start > PATIENCE)
        snprintf(player.trouble, sizeof player.trouble, "%s, at (%.1f, %.1f) in room %d", what,
                 hero_position().x / CELL, hero_position().y / CELL, room_index());
    return !player_trouble();
}

/* ---- Devices ---- */

/* In the window's coordinates, as a finger's are. */
static neo_vec2 middle_of(neo_ui element) {
    return neo_render_world_to_window(neo_render_screen_to_world(neo_rect_center(neo_ui_screen_bounds(element))));
}

static void steer_by_keys(neo_vec2 way) {
    static const char *const actions[] = {"left", "right", "up", "down"};
    const bool wanted[] = {way.x<-0.38f, way.x> 0.38f, way.y<-0.38f, way.y> 0.38f};
    for (int i = 0; i < 4; i++) {
        if (wanted[i] != player.keys[i])
            neo_input_send_button(controls_button(actions[i], false), wanted[i]);
        player.keys[i] = wanted[i];
    }
}

static void steer_by_thumb(neo_vec2 way) {
    neo_ui stick = neo_ui_find("walk");
    bool is_down = neo_vec2_length(way) > 0 && neo_ui_is_alive(stick);
    if (is_down)
        neo_input_send_touch(THUMB,
                             neo_vec2_add(middle_of(stick), neo_vec2_scale(way, player.has_thumb_down ? 100 : 0)));
    else if (player.has_thumb_down)
        neo_input_send_lift(THUMB);
    player.has_thumb_down = is_down;
}

void player_steer(neo_vec2 way) {
    way = neo_vec2_normalize(way);
    if (player.device == BY_KEYS)
        steer_by_keys(way);
    else if (player.device == BY_PAD)
        neo_pad_send_stick(0, NEO_STICK_LEFT, way);
    else
        steer_by_thumb(way);
}

static void send(neo_button key, neo_button pad_button, neo_ui on_screen, bool is_down) {
    if (player.device == BY_KEYS)
        neo_input_send_button(key, is_down);
    else if (player.device == BY_PAD)
        neo_pad_send_button(0, pad_button, is_down);
    else if (is_down)
        neo_input_send_touch(FINGER, middle_of(on_screen));
    else
        neo_input_send_lift(FINGER);
}

static void press(neo_button key, neo_button pad_button, neo_ui on_screen) {
    for (int is_down = 1; is_down >= 0; is_down--) {
        send(key, pad_button, on_screen, is_down);
        player_wait(2);
    }
}

void player_hold(const char *action, bool is_down) {
    send(controls_button(action, false), controls_button(action, true), neo_ui_find(action), is_down);
}

void player_tap(const char *action) {
    press(controls_button(action, false), controls_button(action, true), neo_ui_find(action));
}

/* ---- Menus ---- */

static void move_focus(neo_ui to) {
    for (int start = player.ticks; !neo_ui_equals(neo_ui_focus(), to) && persists(start, "moving the focus");) {
        neo_vec2 way = neo_vec2_subtract(middle_of(to), middle_of(neo_ui_focus()));
        if (fabsf(way.y) > 4)
            press(way.y > 0 ? NEO_KEY_DOWN : NEO_KEY_UP, way.y > 0 ? NEO_PAD_DOWN : NEO_PAD_UP, to);
        else
            press(way.x > 0 ? NEO_KEY_RIGHT : NEO_KEY_LEFT, way.x > 0 ? NEO_PAD_RIGHT : NEO_PAD_LEFT, to);
    }
}

void player_choose(const char *caption) {
    player_steer(neo_v2(0, 0));
    player_wait(10);
    neo_ui control = neo_ui_find(caption);
    if (neo_ui_is_null(control) && !player_trouble())
        snprintf(player.trouble, sizeof player.trouble, "looking for %s", caption);
    if (player_trouble())
        return;
    if (player.device != BY_TOUCH)
        move_focus(control);
    press(NEO_KEY_ENTER, NEO_PAD_SOUTH, control);
}

void player_drag(int from, int to) {
    char names[2][24];
    snprintf(names[0], sizeof names[0], "slot %d", from);
    snprintf(names[1], sizeof names[1], "slot %d", to);
    neo_ui source = neo_ui_find(names[0]);
    neo_ui target = neo_ui_find(names[1]);
    if (player.device != BY_TOUCH) {
        player_choose(names[0]);
        player_choose(names[1]);
        return;
    }
    for (int step = 0; step <= 10 && !player_trouble(); step++) {
        neo_input_send_touch(FINGER, neo_vec2_lerp(middle_of(source), middle_of(target), (float)step / 10));
        player_wait(1);
    }
    neo_input_send_lift(FINGER);
    player_wait(2);
}

void player_read(void) {
    player_steer(neo_v2(0, 0));
    player_wait(1);
    for (int start = player.ticks; !flow_is_playing() && persists(start, "reading");) {
        player_wait(talk_is_open() ? 20 : 1);
        if (talk_is_open())
            press(NEO_KEY_ENTER, NEO_PAD_SOUTH, neo_ui_focus());
    }
}

/* ---- Walking and fighting ---- */

static neo_vec2 center_of(int column, int row) {
    return neo_v2(((float)column + 0.5f) * CELL, ((float)row + 0.5f) * CELL);
}

static bool is_free(int column, int row) {
    neo_rect inside = neo_rect_from_center(center_of(column, row), neo_v2(9, 9));
    return !room_is_pit(center_of(column, row)) &&
           neo_overlap_box(inside, &(neo_hit_filter){WALLS | PROPS | CRATES, .ignore_triggers = true}, NULL, 0) == 0;
}

static bool has_stairs(int column, int row) {
    neo_hit hit;
    return neo_overlap_circle(center_of(column, row), 1, &(neo_hit_filter){.mask = PROPS}, &hit, 1) > 0 &&
           strcmp(neo_object_name(hit.object), "Stairs") == 0;
}

/* A breadth-first search from the goal, since the game's nav knows nothing of crates or bridges. */
static neo_vec2 way_to(neo_vec2 goal) {
    static const neo_cell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    static neo_cell queue[MOST_ROWS * MOST_COLUMNS];
    bool is_met[MOST_ROWS][MOST_COLUMNS] = {{false}};
    neo_cell here = neo_nav_cell_at(room_nav(), hero_position());
    int count = 0;
    queue[count++] = neo_nav_cell_at(room_nav(), goal);
    for (int i = 0; i < count && (here.column != queue[0].column || here.row != queue[0].row); i++) {
        for (int j = 0; j < 8; j++) {
            neo_cell from = queue[i];
            neo_cell to = {from.column + steps[j].column, from.row + steps[j].row};
            if ((unsigned)to.column >= MOST_COLUMNS || (unsigned)to.row >= MOST_ROWS || is_met[to.row][to.column] ||
                (j >= 4 &&
                 !(is_free(from.column, from.row) && is_free(to.column, from.row) && is_free(from.column, to.row))))
                continue;
            if (to.column == here.column && to.row == here.row)
                return neo_vec2_subtract(i == 0 ? goal : center_of(from.column, from.row), hero_position());
            is_met[to.row][to.column] = true;
            if (is_free(to.column, to.row) && !has_stairs(to.column, to.row))
                queue[count++] = to;
        }
    }
    return neo_vec2_subtract(goal, hero_position());
}

static void attack(neo_vec2 target, float reach) {
    neo_vec2 gap = neo_vec2_subtract(target, hero_position());
    bool is_ready = NEO_GET(hero_object(), hero)->swing_left == 0;
    bool is_near = neo_vec2_length(gap) < reach;
    player_steer(is_near ? neo_vec2_scale(gap, is_ready ? 1 : -1) : way_to(target));
    player_wait(2);
    if (is_near && is_ready)
        player_tap("act");
}

/* Deals with whatever cannot wait, and returns whether there was anything. */
static bool reacts(void) {
    if (!flow_is_playing()) {
        player_read();
        return true;
    }
    if (quest.health <= 2 && quest.health > 0)
        player_tap("drink");
    neo_hit nearest = {.distance = 56};
    NEO_EACH (object, room_world(), .type = NEO_TYPE(enemy)) {
        float distance = neo_vec2_distance(neo_object_world_position(object), hero_position());
        if (distance < nearest.distance && NEO_GET(object, enemy)->mood != WAITING)
            nearest = (neo_hit){.object = object, .distance = distance};
    }
    if (!neo_object_is_null(nearest.object))
        attack(neo_object_world_position(nearest.object), 29);
    return !neo_object_is_null(nearest.object);
}

static void walk_to(neo_vec2 goal, float near) {
    int room = room_index();
    for (int start = player.ticks;
         room_index() == room && neo_vec2_distance(hero_position(), goal) > near && persists(start, "walking");) {
        if (reacts())
            continue;
        player_steer(way_to(goal));
        player_wait(neo_vec2_distance(hero_position(), goal) < 12 ? 1 : 3);
    }
    player_steer(neo_v2(0, 0));
}

void player_walk(int column, int row) { walk_to(center_of(column, row), is_free(column, row) ? 2 : 14.5f); }

void player_use(int column, int row) {
    player_walk(column, row);
    player_steer(neo_vec2_subtract(center_of(column, row), hero_position()));
    player_wait(3);
    player_tap("act");
    player_read();
}

void player_push(int column, int row, int right, int down) {
    neo_vec2 way = neo_vec2_normalize(neo_v2((float)right, (float)down));
    neo_vec2 goal = center_of(column + right, row + down);
    neo_hit crate = {0};
    neo_collision_nearest(center_of(column, row), INFINITY, &(neo_hit_filter){.mask = CRATES}, &crate);
    walk_to(neo_vec2_subtract(neo_object_world_position(crate.object), neo_vec2_scale(way, CELL)), 2);
    for (int start = player.ticks;
         persists(start, "pushing") &&
         neo_vec2_dot(neo_vec2_subtract(goal, neo_object_world_position(crate.object)), way) > 2;) {
        player_steer(way);
        player_wait(1);
    }
    player_steer(neo_v2(0, 0));
    player_wait(8);
}

/* Input that was sent is rewound too, unlike a real device's. So the button is sent for each tick, and afterwards all
 * that was held at that time is let go. */
void player_rewind_to(int column, int row) {
    player_wait(20);
    for (int start = player.ticks;
         neo_vec2_distance(hero_position(), center_of(column, row)) > 6 && persists(start, "rewinding");) {
        player_hold("rewind", true);
        player_wait(1);
    }
    player_hold("rewind", false);
    player.has_thumb_down = player.keys[0] = player.keys[1] = player.keys[2] = player.keys[3] = true;
    player_steer(neo_v2(0, 0));
    player_wait(2);
}

void player_hunt(int left, int top, int right, int bottom) {
    neo_rect area = neo_rect_from_corners(center_of(left - 1, top - 1), center_of(right + 1, bottom + 1));
    for (int start = player.ticks; persists(start, "hunting");) {
        neo_hit foe;
        if (neo_overlap_box(area, &(neo_hit_filter){.mask = ENEMIES}, &foe, 1) == 0 && !enemy_is_any_hunting())
            break;
        if (reacts())
            continue;
        if (neo_collision_nearest(hero_position(), INFINITY, &(neo_hit_filter){.mask = ENEMIES}, &foe))
            attack(neo_object_world_position(foe.object), 29);
    }
    player_steer(neo_v2(0, 0));
}

void player_beat_the_moth(void) {
    for (int start = player.ticks; quest.chapter < FLAME_REGAINED && persists(start, "fighting the moth");) {
        const moth *boss = NEO_FIND(room_world(), moth);
        if (reacts())
            continue;
        neo_hit cold = {.point = boss->home, .distance = INFINITY};
        NEO_EACH (object, room_world(), .name = "Brazier") {
            neo_vec2 place = neo_object_world_position(object);
            if (!neo_object_has_tag(object, "on") && neo_vec2_distance(place, hero_position()) < cold.distance)
                cold = (neo_hit){.point = place, .distance = neo_vec2_distance(place, hero_position())};
        }
        if (boss->mood == DAZED) {
            attack(boss->base.transform->position, 30);
        } else {
            player_steer(boss->mood == GUSTING ? neo_vec2_subtract(hero_position(), boss->home) : way_to(cold.point));
            player_wait(3);
        }
    }
    player_read();
}
