/* All that is said, and what comes of it. */
#ifndef LANTERN_STORY_H
#define LANTERN_STORY_H

#include "items.h"

typedef enum topic { NOT_NOW, NOT_UNARMED, LOCKED, EVENING, THEFT, WAKING, VICTORY, HOMECOMING, RELIT, TOPICS } topic;

void story_tell(topic which);
/* Starts the conversation that someone has for Wren at this point of the quest. */
void story_meet(const char *who, neo_object person);
/* Gives her an item, and says what it is and how it is used. */
void story_give(item which);

#endif
