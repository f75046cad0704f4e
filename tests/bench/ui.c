/* A large UI, against libneo itself on an easy one that gives the same answers. Only one side exists at a time. */
#include "canvas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_HEIGHT = 40, ROWS_IN_VIEW = BENCH_HEIGHT / ROW_HEIGHT };

typedef struct item {
    neo_ui element;
    char name[24];
    neo_rect bounds;
} item;

typedef struct scene {
    void (*prepare)(void *side);
    void (*frame)(void *side);
} scene;

static const scene *chosen;
static char hard, easy; /* their addresses name the sides */
static const void *built;
static neo_world owner;
static item *items;
static int item_count;

static neo_ui new_canvas(void) { return neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = owner}); }

static void clear(void *side) {
    neo_world_unload_all();
    bench_require(neo_world_load(owner), "the world did not load");
}

static neo_ui add_column(int first_row) {
    neo_ui column = neo_ui_flex_add(new_canvas(), NEO_UI_COLUMN, ROW_HEIGHT - 32);
    neo_ui_place(column, neo_v2(0, 0), neo_v2(0, (float)(first_row * ROW_HEIGHT)));
    return column;
}

/* One column of buttons, or a canvas for each screenful of it. */
static void build_list(void *side) {
    if (built == side)
        return;
    built = side;
    clear(side);
    neo_ui column = NEO_NULL(neo_ui);
    for (int i = 0; i < item_count; i++) {
        if (i == 0 || (side == &easy && i % ROWS_IN_VIEW == 0))
            column = add_column(i);
        items[i].element = neo_ui_button_add(column, items[i].name, NULL, NULL);
        neo_ui_set_name(items[i].element, items[i].name);
    }
}

static void ask_by_handle(void *side) {
    for (int i = 0; i < item_count; i++)
        items[i].bounds = neo_ui_bounds(items[i].element);
}

static void ask_by_name(void *side) {
    for (int i = 0; i < item_count; i++)
        items[i].bounds = neo_ui_bounds(side == &hard ? neo_ui_find(items[i].name) : items[i].element);
}

/* On the easy side, the canvases that are off the screen are hidden. */
static void build_seen_list(void *side) {
    build_list(side);
    for (int i = ROWS_IN_VIEW; i < item_count && side == &easy; i += ROWS_IN_VIEW)
        neo_ui_style_of(neo_ui_parent(neo_ui_parent(items[i].element)))->visible = false;
}

/* Labels on a canvas each, or all on one. */
static void build_and_ask(void *side) {
    neo_ui shared = new_canvas();
    for (int i = 0; i < item_count; i++)
        items[i].element = neo_ui_label_add(side == &hard ? new_canvas() : shared, items[i].name);
    ask_by_handle(side);
}

/* On the hard side, the game holds the address of every row's style. */
static void build_styled_list(void *side) {
    build_list(side);
    for (int i = 0; i < item_count && side == &hard; i++)
        neo_ui_style_of(items[i].element)->color = NEO_RED;
    neo_game_tick();
}

/* A scroll view that is filled row by row. The hard side follows each new row, and the easy side only the last. */
static void fill_view(const void *side, void (*follow)(neo_ui view, neo_ui row)) {
    neo_ui view = neo_ui_scroll_add(new_canvas(), BENCH_HEIGHT);
    for (int i = 0; i < item_count; i++) {
        items[i].element = neo_ui_button_add(view, items[i].name, NULL, NULL);
        if (side == &hard || i == item_count - 1)
            follow(view, items[i].element);
    }
    neo_game_tick();
    for (int i = 0; i < item_count; i++)
        items[i].bounds = neo_ui_screen_bounds(items[i].element);
}

static void scroll_to_end(neo_ui view, neo_ui row) { neo_ui_set_value(view, INFINITY); }
static void focus_row(neo_ui view, neo_ui row) { neo_ui_set_focus(row); }
static void fill_scrolling(void *side) { fill_view(side, scroll_to_end); }
static void fill_focusing(void *side) { fill_view(side, focus_row); }

static void open_scene(int count, const void *wanted) {
    owner = bench_start_game(
        (neo_game_desc){.width = BENCH_WIDTH, .height = BENCH_HEIGHT, .renderer = NEO_RENDERER_OPENGL});
    chosen = wanted;
    item_count = count;
    items = bench_allocate(count, sizeof *items);
    for (int i = 0; i < count; i++)
        snprintf(items[i].name, sizeof items[i].name, "Item number %d", i);
}

static bench_side side_of(void *side) { return (bench_side){chosen->prepare, chosen->frame, side}; }

static neo_color *picture_of(void *side) {
    chosen->prepare(side);
    return bench_picture();
}

static void check_pixels(void) {
    neo_color *ours = picture_of(&hard);
    neo_color *theirs = picture_of(&easy);
    bench_require_same_pictures(ours, theirs);
}

static void check_bounds(void) {
    neo_rect *ours = bench_allocate(item_count, sizeof *ours);
    bench_advance(side_of(&hard));
    for (int i = 0; i < item_count; i++)
        ours[i] = items[i].bounds;
    bench_advance(side_of(&easy));
    for (int i = 0; i < item_count; i++)
        bench_require(ours[i].w > 0 && neo_rect_equals(ours[i], items[i].bounds), "item %d is not where the peer's is",
                      i);
    free(ours);
}

static void check(void) { (chosen->frame == bench_draw ? check_pixels : check_bounds)(); }

static bench_times time_frames(void) {
    bench_side peer = side_of(&easy);
    return bench_race(side_of(&hard), &peer, 1, 4);
}

static void close_scene(void) { free(items); }

static const scene bounds = {build_list, ask_by_handle}, names = {build_list, ask_by_name},
                   drawn = {build_seen_list, bench_draw}, canvases = {clear, build_and_ask},
                   styled = {build_styled_list, ask_by_handle}, scrolled = {clear, fill_scrolling},
                   focused = {clear, fill_focusing};

static const bench_row rows[] = {{"ui-bounds", 10000, &bounds},        {"ui-find", 10000, &names},
                                 {"ui-draw", 10000, &drawn},           {"ui-canvases", 5000, &canvases},
                                 {"ui-styled-bounds", 10000, &styled}, {"ui-log", 10000, &scrolled},
                                 {"ui-focus", 10000, &focused},        {0}};

const bench_family bench_ui = {
    .rows = rows, .open = open_scene, .check = check, .time = time_frames, .close = close_scene};
