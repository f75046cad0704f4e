/* The way through Lantern, with every chest and the cat. Places are cells of the plans in its tools/make_levels.py. */
#include "lantern_player.h"

#include "lantern/items.h"
#include "lantern/quest.h"

static void take_stairs(int column, int row) {
    player_walk(column, row);
    player_read();
}

static void equip(item which, int slot) {
    int from = 0;
    while (from + 1 < SLOTS && quest.slots[from] != (int)which)
        from++;
    player_tap("bag");
    player_drag(from, slot);
    player_choose("Close");
}

static void village(void) {
    player_choose("New game");
    player_read();
    player_walk(19, 14);
    player_use(32, 10);
    player_walk(34, 6);
    player_steer(neo_v2(0, -1));
    player_wait(10);
    player_tap("act");
    player_use(34, 4);
    take_stairs(19, 4);
}

static void cellars(void) {
    player_use(10, 4);
    player_walk(10, 6);
    player_walk(4, 6);
    player_hunt(2, 12, 17, 19);
    player_walk(4, 22);
    player_hunt(2, 23, 15, 26);
    player_use(15, 25);
    player_push(25, 14, 3, 0);
    player_push(33, 15, 3, 0);
    player_push(36, 15, 0, 3);
    player_walk(29, 8);
    player_hunt(25, 2, 36, 8);
    player_use(30, 2);
    player_use(29, 21);
    player_wait(35);
    take_stairs(30, 24);
}

static void halls(void) {
    player_walk(15, 4);
    player_hunt(15, 2, 39, 8);
    player_push(19, 14, 0, -1);
    player_push(19, 13, -7, 0);
    player_push(12, 13, 0, 1);
    player_push(18, 16, 0, 3);
    player_push(18, 19, -6, 0);
    player_push(12, 19, 0, -1);
    player_push(19, 16, -7, 0);
    player_use(4, 12);
    equip(EMBER_BLADE, WEAPON_SLOT);
    player_walk(34, 12);
    player_hunt(28, 12, 41, 19);
    player_use(27, 23);
    player_use(40, 23);
    /* Saving and loading must leave the game as it was, or the rest would go wrong. */
    player_tap("pause");
    player_choose("Save");
    player_walk(36, 25);
    player_tap("pause");
    player_choose("Load");
    player_read();
    take_stairs(33, 24);
}

static void clockworks(void) {
    player_use(4, 4);
    player_walk(9, 4);
    player_walk(19, 4);
    player_rewind_to(9, 4);
    player_walk(8, 12);
    player_push(8, 13, -7, 0);
    player_rewind_to(8, 12);
    player_push(8, 13, 7, 0);
    player_walk(7, 20);
    player_hunt(4, 20, 34, 23);
    player_walk(28, 13);
    player_walk(20, 12);
    player_rewind_to(28, 13);
    player_walk(35, 12);
    player_rewind_to(28, 13);
    player_use(29, 2);
    take_stairs(29, 4);
}

static void nest(void) {
    player_use(13, 3);
    player_beat_the_moth();
}

static void homecoming(void) {
    player_walk(19, 8);
    for (int i = 0; i < 30 && !quest.is_in_cutscene; i++) {
        player_steer(neo_v2(0, 1));
        player_wait(1);
    }
    player_read();
    player_wait(30);
}

void (*const player_chapters[6])(void) = {village, cellars, halls, clockworks, nest, homecoming};
