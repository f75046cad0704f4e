/* A player for Lantern. It looks at the running game, and works it only through sent input, on any of three devices. */
#ifndef LANTERN_LANTERN_PLAYER_H
#define LANTERN_LANTERN_PLAYER_H

#include "lantern/theme.h"

typedef enum player_device { BY_KEYS, BY_PAD, BY_TOUCH } player_device;

/* Takes up a device, for a game that has just started. `on_tick` runs after each tick, and may be NULL. */
void player_start(player_device device, void (*on_tick)(void));
/* Returns what it was trying to do when it gave up, or NULL. After that, every call returns at once. */
const char *player_trouble(void);

void player_wait(int ticks);
void player_steer(neo_vec2 way);
void player_hold(const char *action, bool is_down);
void player_tap(const char *action);
/* Clicks the control with this name. A button's is its English caption. */
void player_choose(const char *caption);
/* Reads on until Wren is free to act, or a menu is open. */
void player_read(void);
/* Walks to a cell, or up to what is in it, and fights whatever comes near on the way. */
void player_walk(int column, int row);
/* Walks up to something and uses it. */
void player_use(int column, int row);
/* Pushes the crate that is in a cell by so many cells, in a straight line. */
void player_push(int column, int row, int right, int down);
/* Moves a thing from one of the bag's slots to another. */
void player_drag(int from, int to);
/* Holds the rewind until Wren is back near a cell. */
void player_rewind_to(int column, int row);
void player_hunt(int left, int top, int right, int bottom);
void player_beat_the_moth(void);

/* These play the game in turn, from the title to the ending. They are in lantern_route.c. */
extern void (*const player_chapters[6])(void);

#endif
