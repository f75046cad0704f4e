#include "bag.h"

#include "flow.h"
#include "items.h"
#include "looks.h"
#include "menus.h"
#include "quest.h"
#include "sounds.h"

#include <stdio.h>

enum { SLOT_SIZE = 24, ROW_LENGTH = 5 };

static void drop(const neo_ui_drag *drag, void *user);

static neo_ui element_of(int slot) {
    char name[24];
    snprintf(name, sizeof name, "slot %d", slot);
    return neo_ui_find(name);
}

/* Returns the slot that an element shows, or -1. */
static int slot_of(neo_ui element) {
    for (int slot = 0; slot < SLOTS; slot++)
        if (neo_ui_equals(element_of(slot), element))
            return slot;
    return -1;
}

/* A slot can be dragged while it holds something. */
static void hook_up(int slot) {
    uint32_t kinds = quest.slots[slot] == NO_ITEM ? 0 : items_describe(quest.slots[slot])->fits;
    neo_ui_set_hooks(element_of(slot),
                     &(neo_ui_hooks){.kinds = kinds, .accepts = items_slot_kind(slot), .on_drop = drop});
}

static void drop(const neo_ui_drag *drag, void *user) {
    int from = slot_of(drag->source);
    int to = slot_of(drag->target);
    items_swap(from, to);
    hook_up(from);
    hook_up(to);
    sounds_play("click", NEO_NULL(neo_object));
}

static void draw_slot(neo_ui element, neo_rect bounds, void *held) {
    neo_draw_rect(bounds, COLOR_PLUM);
    neo_draw_rect(neo_rect_grow(bounds, -1), neo_color_lerp(COLOR_INK, COLOR_PLUM, 0.45f));
    const item_info *info = items_describe(*(int *)held);
    if (info->id[0])
        looks_draw("items.aseprite", info->id, neo_rect_center(bounds));
}

static void add_slot(neo_ui row, int slot) {
    char name[24];
    snprintf(name, sizeof name, "slot %d", slot);
    neo_ui element = neo_ui_custom_add(row, &(neo_ui_custom_desc){.on_draw = draw_slot, .user = &quest.slots[slot]});
    neo_ui_style_of(element)->content_size = neo_v2(SLOT_SIZE, SLOT_SIZE);
    neo_ui_set_name(element, name);
    hook_up(slot);
}

/* Says what the thing that is carried, pointed at or focused is. */
static void describe(neo_ui element, float dt, void *user) {
    int slot = slot_of(neo_ui_dragged());
    slot = slot >= 0 ? slot : slot_of(neo_ui_hovered());
    slot = slot >= 0 ? slot : slot_of(neo_ui_focus());
    neo_ui label = neo_ui_find("description");
    const item_info *info = items_describe(slot >= 0 ? quest.slots[slot] : NO_ITEM);
    if (info->id[0])
        neo_ui_set_textf(label, "[color=gold]%s[/color]\n%s", neo_tr(info->name), neo_tr(info->description));
    else
        neo_ui_set_text(label, neo_tr("Drag a thing to Hand or Neck to use it."));
}

void bag_build(neo_world world, void *user) {
    neo_ui menu = menus_add_dialog(world, neo_tr("Wren's bag"), flow_close);
    const char *captions[] = {neo_tr("Hand"), neo_tr("Neck")};
    for (int line = 0; line < 2; line++) {
        neo_ui row = neo_ui_flex_add(menu, NEO_UI_ROW, 2);
        neo_ui_style_of(row)->align = NEO_UI_CENTER;
        neo_ui_style_of(neo_ui_label_add(row, captions[line]))->size.x = 40;
        add_slot(row, line);
        neo_ui_style_of(element_of(line))->margin.right = 10;
        for (int column = 0; column < ROW_LENGTH; column++)
            add_slot(row, FIRST_BAG_SLOT + line * ROW_LENGTH + column);
    }
    neo_ui label = neo_ui_label_add(menu, "");
    neo_ui_set_name(label, "description");
    neo_ui_style *style = neo_ui_style_of(label);
    style->markup = style->wrap = true;
    style->size = neo_v2(200, 26);
    neo_ui_custom_add(menu, &(neo_ui_custom_desc){.on_update = describe});
    menus_add_button(menu, "Close", flow_close);
}
