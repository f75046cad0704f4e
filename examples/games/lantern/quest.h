/* All that the player has done. It is described, so it is hashed, rewound, and saved with the level. */
#ifndef LANTERN_QUEST_H
#define LANTERN_QUEST_H

#include "theme.h"

enum { ROOMS = 5, MOST_ROWS = 32, MOST_DEEDS = 256, WEAPON_SLOT = 0, CHARM_SLOT, FIRST_BAG_SLOT, SLOTS = 12 };
enum { BEFORE_THE_THEFT, FLAME_STOLEN, FLAME_REGAINED, BEACON_RELIT };
enum { CAT_LOST, CAT_FOUND, CAT_THANKED };

typedef struct quest_state {
    int chapter, cat;
    char room[48];           /* the level's name or iid */
    char entrance[48];       /* the iid of the stairs that led here, or "" */
    int health, most_health; /* in half hearts */
    int slots[SLOTS];
    bool has_hourglass, is_in_cutscene;
    int falls;
    int deeds[MOST_DEEDS], deed_count; /* the ids of the entities that are opened, lit or beaten */
    uint64_t seen[ROOMS * MOST_ROWS];  /* for the minimap: a bit for each cell */
} quest_state;

/* What a rewind leaves alone. */
typedef struct timeless_state {
    uint32_t runes; /* a bit for each of this room's that is lit */
    int ticks_played, ticks_rewound;
    bool is_rewinding;
} timeless_state;

extern quest_state quest;
extern timeless_state timeless;

void quest_register(void);
void quest_restart(void);
bool quest_is_done(int entity);
void quest_set_done(int entity, bool is_done);
void quest_heal(int half_hearts);

#endif
