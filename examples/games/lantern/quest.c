#include "quest.h"

quest_state quest;
timeless_state timeless;

void quest_register(void) {
    quest_restart();
    neo_state_describe("quest", &quest, sizeof quest,
                       NEO_FIELDS(quest_state, chapter, cat, room, entrance, health, most_health, slots, has_hourglass,
                                  is_in_cutscene, falls, deeds, deed_count, seen));
    neo_state_describe("timeless", &timeless, sizeof timeless,
                       NEO_FIELDS(timeless_state, runes, ticks_played, ticks_rewound));
}

void quest_restart(void) {
    quest = (quest_state){.room = "Village", .health = 8, .most_health = 8};
    timeless = (timeless_state){0};
}

/* Returns where an entity is among the deeds, or -1. */
static int find_deed(int entity) {
    for (int i = 0; i < quest.deed_count && i < MOST_DEEDS; i++)
        if (quest.deeds[i] == entity)
            return i;
    return -1;
}

bool quest_is_done(int entity) { return find_deed(entity) >= 0; }

void quest_set_done(int entity, bool is_done) {
    int index = find_deed(entity);
    if (is_done && index < 0 && (unsigned)quest.deed_count < MOST_DEEDS)
        quest.deeds[quest.deed_count++] = entity;
    else if (!is_done && index >= 0 && quest.deed_count <= MOST_DEEDS)
        quest.deeds[index] = quest.deeds[--quest.deed_count];
}

void quest_heal(int half_hearts) {
    quest.health = quest.health + half_hearts < quest.most_health ? quest.health + half_hearts : quest.most_health;
}
