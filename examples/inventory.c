/* A traveller's pack: drag things between its slots, or into the bin, by mouse, by touch, or with Space and the arrows.
 * It has tooltips, tabs, a journal to write in, and a dialog that asks before anything is lost. */
#include <neo/neo.h>

enum { COLUMNS = 6, ROWS = 3, SLOT = 26 };
enum { SUPPLY = 1, TREASURE = 2 };

static const struct thing {
    const char *file, *tooltip;
    neo_rect source;
    uint32_t kind;
} things[] = {
    {"props.png", "[color=gold]Pet slime[/color]\nIt hums when rain is on the way.", {0, 0, 16, 16}, SUPPLY},
    {"props.png",
     "[color=gold]Toadstool[/color]\nRestores [color=#74c365]5 health[/color], probably.",
     {16, 0, 16, 16},
     SUPPLY},
    {"props.png",
     "[color=gold]Dusk gem[/color]\n[wave]Warm to the touch.[/wave] It fits a charm slot.",
     {32, 0, 16, 16},
     TREASURE},
    {"props.png", "[color=gold]Crate of turnips[/color]\nFor the inn.", {48, 0, 16, 16}, SUPPLY},
    {"tiles.png", "[color=gold]Lucky coin[/color]\nIt fits a charm slot.", {0, 32, 16, 16}, TREASURE},
    {"chest.png", "[color=gold]Small chest[/color]\n[shake]Something is inside.[/shake]", {0, 0, 16, 16}, SUPPLY},
};

static neo_ui doomed;

/* Whatever was in the slot goes where the other came from, if it is allowed there. A slot's name says that it is a
 * charm's. */
static void swap(const neo_ui_drag *drag, void *user) {
    neo_ui from = neo_ui_parent(drag->source);
    neo_ui other;
    if (neo_ui_children(drag->target, &other, 1) > 0) {
        if (neo_ui_name(from)[0] && !neo_ui_name(other)[0])
            return;
        neo_ui_set_parent(other, from);
    }
    neo_ui_set_parent(drag->source, drag->target);
}

static void decide(neo_ui modal, int choice, void *user) {
    if (choice == 1)
        neo_ui_destroy(doomed);
}

static void ask(const neo_ui_drag *drag, void *user) {
    doomed = drag->source;
    neo_ui_modal_add(doomed, &(neo_ui_modal_desc){"Throw this away? You will not find it again.",
                                                  {"Keep it", "Throw it away"},
                                                  .on_choice = decide});
}

static neo_ui add_slot(neo_ui row, uint32_t accepts, uint32_t rgb, neo_ui_drag_callback *on_drop) {
    neo_ui slot = neo_ui_panel_add(row);
    neo_ui_style_of(slot)->size = neo_v2(SLOT, SLOT);
    neo_ui_style_of(slot)->background = neo_color_from_hex(rgb);
    neo_ui_set_hooks(slot, &(neo_ui_hooks){.accepts = accepts, .on_drop = on_drop});
    return slot;
}

static void add_thing(neo_ui slot, const struct thing *thing) {
    neo_ui image = neo_ui_image_add(slot, neo_texture_load(thing->file));
    neo_ui_style_of(image)->source = thing->source;
    neo_ui_style_of(image)->markup = true;
    neo_ui_set_name(image, thing->kind == TREASURE ? "treasure" : NULL);
    neo_ui_set_tooltip(image, thing->tooltip);
    neo_ui_set_hooks(image, &(neo_ui_hooks){.kinds = thing->kind});
}

static void fill_pack(neo_ui page) {
    neo_ui row = NEO_NULL(neo_ui);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        row = i % COLUMNS ? row : neo_ui_flex_add(page, NEO_UI_ROW, 3);
        neo_ui slot = add_slot(row, SUPPLY | TREASURE, 0x13152a, swap);
        if (i < 8 && i % COLUMNS < 4)
            add_thing(slot, &things[i < COLUMNS ? i : i - 2]);
    }
    row = neo_ui_flex_add(page, NEO_UI_ROW, 3);
    neo_ui_style_of(row)->align = NEO_UI_CENTER;
    neo_ui_style_of(row)->margin = neo_insets_from_sides(0, 4, 0, 0);
    for (int i = 0; i < 2; i++)
        neo_ui_set_name(add_slot(row, TREASURE, 0x4a3a6b, swap), "charm");
    neo_ui_style_of(neo_ui_label_add(row, "Charms"))->width_mode = NEO_UI_FILL;
    neo_ui bin = add_slot(row, SUPPLY | TREASURE, 0x6b2b3d, ask);
    neo_ui_label_add(bin, "Bin");
    neo_ui_set_tooltip(bin, "Drop something here to be rid of it.");
}

static void build(neo_world world, void *user) {
    for (int i = 0; i < 3; i++) {
        neo_sprite *hills = neo_sprite_add(neo_object_create(world, NULL, neo_v2(96 + 192 * (float)i, 190)),
                                           neo_texture_load("hills.png"));
        hills->color = neo_color_from_hex(0x45407a);
    }
    neo_sprite_add(neo_object_create(world, "fox", neo_v2(62, 160)), neo_texture_load("hero.png"));
}

static void load(void *user) {
    neo_world_load(neo_world_create("camp", build, NULL));
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.pixel_perfect = true});
    neo_ui menu = neo_ui_menu_add(canvas);
    neo_ui_place(menu, neo_v2(0.5f, 0), neo_v2(24, 28));
    neo_ui tabs = neo_ui_tabs_add(menu, NULL, NULL);
    neo_ui_style_of(tabs)->size.x = COLUMNS * (SLOT + 3) - 3;
    fill_pack(neo_ui_tab_add(tabs, "Pack"));
    neo_ui_field_add(neo_ui_tab_add(tabs, "Journal"),
                     &(neo_ui_field_desc){"Day 3. The slime is humming again.\nBought turnips.", .lines = 9});
}

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Inventory",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0x2b2a5c),
                                         .on_load = load});
}
