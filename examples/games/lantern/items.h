/* What can be carried, and the slots that it goes in. */
#ifndef LANTERN_ITEMS_H
#define LANTERN_ITEMS_H

#include "theme.h"

/* Saves hold these numbers, so a new item goes last. The last two take effect at once, and need no slot. */
typedef enum item { NO_ITEM, SWORD, EMBER_BLADE, POTION, KEY, FEATHER, LENS, HOURGLASS, HEART, ITEMS } item;

/* The kinds of slot that an item fits, as bits for drag and drop. */
enum { FITS_BAG = 1, FITS_HAND = 2, FITS_NECK = 4 };

typedef struct item_info {
    const char *id; /* its tag in items.aseprite, and its name in the levels */
    const char *name, *description;
    uint32_t fits;
} item_info;

const item_info *items_describe(int which);
item items_from_id(const char *id);
/* Puts an item in the empty slot that wears it, or else in the bag, which has room for all that the levels hold. */
void items_give(item which);
/* Uses one up, and returns whether there was one. */
bool items_take(item which);
int items_count(item which);
/* Returns the kind of slot that one of the quest's is. */
uint32_t items_slot_kind(int slot);
/* Swaps what two slots hold, if each fits the other's. */
void items_swap(int first, int second);

#endif
