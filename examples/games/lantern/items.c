#include "items.h"

#include "quest.h"

#include <string.h>

static const item_info infos[ITEMS] = {
    [NO_ITEM] = {"", "", "", FITS_BAG | FITS_HAND | FITS_NECK},
    [SWORD] = {"sword", TRANSLATED("Bram's sword"), TRANSLATED("Made for trimming hedges."), FITS_BAG | FITS_HAND},
    [EMBER_BLADE] = {"ember", TRANSLATED("Ember blade"), TRANSLATED("It hits twice as hard."), FITS_BAG | FITS_HAND},
    [POTION] = {"potion", TRANSLATED("Rosehip tonic"), TRANSLATED("It mends three hearts."), FITS_BAG},
    [KEY] = {"key", TRANSLATED("Cellar key"), TRANSLATED("It fits one padlock."), FITS_BAG},
    [FEATHER] = {"feather", TRANSLATED("Swift's feather"), TRANSLATED("Wear it to walk faster."), FITS_BAG | FITS_NECK},
    [LENS] = {"lens", TRANSLATED("Clockmaker's lens"), TRANSLATED("Wear it to see further."), FITS_BAG | FITS_NECK},
    [HOURGLASS] = {"hourglass", TRANSLATED("Green hourglass"), TRANSLATED("Its sand falls upward."), 0},
    [HEART] = {"heart", TRANSLATED("Brass heart"), TRANSLATED("One more, and it ticks."), 0},
};

const item_info *items_describe(int which) { return &infos[which > 0 && which < ITEMS ? which : NO_ITEM]; }

item items_from_id(const char *id) {
    for (item which = SWORD; which < ITEMS; which++)
        if (strcmp(infos[which].id, id) == 0)
            return which;
    return NO_ITEM;
}

uint32_t items_slot_kind(int slot) {
    if (slot >= FIRST_BAG_SLOT)
        return FITS_BAG;
    return slot == WEAPON_SLOT ? FITS_HAND : FITS_NECK;
}

void items_give(item which) {
    quest.has_hourglass |= which == HOURGLASS;
    if (which == HEART)
        quest.health = quest.most_health += 2;
    for (int slot = 0; slot < SLOTS; slot++) {
        if (quest.slots[slot] == NO_ITEM && infos[which].fits & items_slot_kind(slot)) {
            quest.slots[slot] = (int)which;
            return;
        }
    }
}

bool items_take(item which) {
    for (int slot = 0; slot < SLOTS; slot++) {
        if (quest.slots[slot] == (int)which) {
            quest.slots[slot] = NO_ITEM;
            return true;
        }
    }
    return false;
}

int items_count(item which) {
    int count = 0;
    for (int slot = 0; slot < SLOTS; slot++)
        count += quest.slots[slot] == (int)which;
    return count;
}

void items_swap(int first, int second) {
    int held = quest.slots[first];
    if (!(items_describe(held)->fits & items_slot_kind(second)) ||
        !(items_describe(quest.slots[second])->fits & items_slot_kind(first)))
        return;
    quest.slots[first] = quest.slots[second];
    quest.slots[second] = held;
}
