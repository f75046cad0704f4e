/* How far the player has come. It is kept in the save itself, and reaches the disk at checkpoints and exits. */
#ifndef PLATFORMER_PROGRESS_H
#define PLATFORMER_PROGRESS_H

#include <neo/data.h>

enum { LEVEL_COUNT = 3 };

neo_map progress_map_of(int level);

void progress_restart(void);
/* Whether there is a game that is begun and not finished. */
bool progress_can_continue(void);
/* From 0; LEVEL_COUNT once the game is finished. */
int progress_level(void);
void progress_finish_level(void);

/* Checkpoints and coins go by their ids in the level's map, which Tiled never changes or uses again. 0 is none. */
int progress_checkpoint(void);
void progress_reach_checkpoint(int id);
bool progress_has_coin(int id);
void progress_take_coin(int id);
int progress_coins(void);

#endif
