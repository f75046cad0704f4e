#include "progress.h"

#include <stdio.h>

/* Opening it again only gives the same handle. */
static neo_save save(void) { return neo_save_open("foxtrot", "progress"); }

neo_map progress_map_of(int level) {
    static const char *const paths[LEVEL_COUNT] = {"hills.tmx", "caves.tmx", "peaks.tmx"};
    return neo_map_load(paths[level]);
}

void progress_restart(void) { neo_save_erase(save()); }

bool progress_can_continue(void) { return neo_save_keys(save(), NULL, 0) > 0 && progress_level() < LEVEL_COUNT; }

/* A save is a text file, and may have been edited. */
int progress_level(void) {
    int64_t level = neo_save_int(save(), "level", 0);
    return level >= 0 && level <= LEVEL_COUNT ? (int)level : 0;
}

void progress_finish_level(void) {
    neo_save_set_int(save(), "level", progress_level() + 1);
    neo_save_remove(save(), "checkpoint");
    neo_save_write(save());
}

int progress_checkpoint(void) { return (int)neo_save_int(save(), "checkpoint", 0); }

void progress_reach_checkpoint(int id) {
    neo_save_set_int(save(), "checkpoint", id);
    neo_save_write(save());
}

static const char *coin_key(int id) {
    static char key[32];
    snprintf(key, sizeof key, "coin %d.%d", progress_level(), id);
    return key;
}

bool progress_has_coin(int id) { return neo_save_has(save(), coin_key(id)); }

void progress_take_coin(int id) {
    neo_save_set_bool(save(), coin_key(id), true);
    neo_save_set_int(save(), "coins", (int64_t)progress_coins() + 1);
}

int progress_coins(void) { return (int)neo_save_int(save(), "coins", 0); }
