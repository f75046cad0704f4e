#include "minimap.h"

#include "hero.h"
#include "quest.h"
#include "room.h"

enum { SIGHT = 6, MOST_COLUMNS = 64 };
static const float scale = 1.5f; /* pixels to a cell */

static uint64_t *seen_rows(void) { return &quest.seen[(size_t)room_index() * MOST_ROWS]; }

static bool is_seen(const uint64_t *rows, int column, int row) {
    return (unsigned)column < MOST_COLUMNS && (unsigned)row < MOST_ROWS && rows[row] >> column & 1;
}

void minimap_explore(neo_vec2 around) {
    uint64_t *rows = seen_rows();
    for (int down = -SIGHT; down <= SIGHT; down++) {
        for (int right = -SIGHT; right <= SIGHT; right++) {
            int column = (int)around.x / CELL + right;
            int row = (int)around.y / CELL + down;
            if (right * right + down * down <= SIGHT * SIGHT + SIGHT && (unsigned)column < MOST_COLUMNS &&
                (unsigned)row < MOST_ROWS)
                rows[row] |= UINT64_C(1) << column;
        }
    }
}

static void draw_marks(const char *name, neo_color color, neo_vec2 corner) {
    NEO_EACH (object, room_world(), .name = name) {
        neo_vec2 cell = neo_vec2_scale(neo_object_world_position(object), 1.0f / CELL);
        if (is_seen(seen_rows(), (int)cell.x, (int)cell.y))
            neo_draw_rect(neo_rect_from_center(neo_vec2_add(corner, neo_vec2_scale(cell, scale)), neo_v2(2.5f, 2.5f)),
                          color);
    }
}

static void draw(neo_ui element, neo_rect bounds, void *user) {
    neo_map map = room_map();
    neo_cell size = neo_map_describe(map)->size;
    const uint64_t *rows = seen_rows();
    neo_vec2 extent = neo_v2((float)size.column * scale, (float)size.row * scale);
    neo_vec2 corner = neo_v2(bounds.x + bounds.w - extent.x, bounds.y);
    neo_rect frame = neo_rect_grow(neo_rect_make(corner.x, corner.y, extent.x, extent.y), 1);
    neo_draw_rect(frame, neo_color_fade(COLOR_INK, 0.75f));
    neo_draw_rect_outline(frame, 1, COLOR_PLUM);
    for (int row = 0; row < size.row; row++)
        for (int column = 0; column < size.column; column++)
            if (is_seen(rows, column, row) && neo_map_value(map, "Floor", column, row) == 0)
                neo_draw_rect(
                    neo_rect_make(corner.x + (float)column * scale, corner.y + (float)row * scale, scale, scale),
                    neo_rgb(112, 100, 152));
    draw_marks("Stairs", COLOR_CREAM, corner);
    draw_marks("Chest", COLOR_GOLD, corner);
    draw_marks("Person", COLOR_FROST, corner);
    draw_marks("Rune", COLOR_MINT, corner);
    draw_marks("wren", COLOR_ROSE, corner);
}

void minimap_add(neo_ui canvas) {
    neo_ui_place(neo_ui_custom_add(canvas, &(neo_ui_custom_desc){.on_draw = draw}), neo_v2(1, 0), neo_v2(-5, 5));
}
