#include "menu.h"

#include "controls.h"
#include "theme.h"

enum { BUTTON_WIDTH = 96, BUTTON_HEIGHT = 15, BUTTON_SPACING = 20 };

typedef struct {
    neo_component base;
    const menu_item *items;
    int count, selected;
} menu;

static neo_rect button_rect(const menu *buttons, int index) {
    neo_vec2 first = buttons->base.transform->position;
    return neo_rect_make(first.x - BUTTON_WIDTH / 2.0f, first.y - 7 + (float)(index * BUTTON_SPACING), BUTTON_WIDTH,
                         BUTTON_HEIGHT);
}

/* -1 if there is none. */
static int button_under_mouse(const menu *buttons) {
    for (int i = 0; i < buttons->count; i++)
        if (neo_rect_contains(button_rect(buttons, i), neo_input_mouse_position()))
            return i;
    return -1;
}

static void update(neo_component *self, float dt) {
    menu *buttons = (menu *)self;
    int step = neo_action_is_pressed(menu_controls, "next") - neo_action_is_pressed(menu_controls, "previous");
    buttons->selected = (buttons->selected + step + buttons->count) % buttons->count;

    /* A mouse that lies still over a button must not fight the keys. */
    int hovered = button_under_mouse(buttons);
    bool clicked = hovered >= 0 && neo_action_is_pressed(menu_controls, "click");
    if (clicked || (hovered >= 0 && controls_mouse_moved()))
        buttons->selected = hovered;
    if (clicked || neo_action_is_pressed(menu_controls, "choose"))
        buttons->items[buttons->selected].choose();
}

static void draw_rounded(neo_rect rect, neo_color color) {
    neo_draw_rect(neo_rect_make(rect.x + 1, rect.y, rect.w - 2, rect.h), color);
    neo_draw_rect(neo_rect_make(rect.x, rect.y + 1, rect.w, rect.h - 2), color);
}

static void draw_button(neo_rect rect, const char *caption, bool selected) {
    draw_rounded(neo_rect_make(rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 3), COLOR_INK);
    draw_rounded(rect, selected ? COLOR_GOLD : COLOR_SLATE);
    neo_draw_text_desc style = {.anchor = {0.5f, 0}};
    neo_draw_text(neo_v2(neo_rect_center(rect).x, rect.y + 1), selected ? COLOR_INK : COLOR_MIST, &style, caption);
}

static void draw(neo_component *self) {
    const menu *buttons = (menu *)self;
    for (int i = 0; i < buttons->count; i++)
        draw_button(button_rect(buttons, i), buttons->items[i].caption, i == buttons->selected);
}
NEO_DEFINE(menu, .on_update = update, .on_draw = draw);

void menu_add(neo_world world, float y, const menu_item *items) {
    int count = 0;
    while (items[count].caption)
        count++;
    neo_object object = neo_object_create(world, "menu", neo_v2(CENTER_X, y));
    neo_object_set_screen_space(object, true);
    menu *buttons = NEO_ADD(object, menu, .items = items, .count = count);
    neo_component_set_draw_depth(&buttons->base, DEPTH_PANEL - 1);
}
