#include "rewind.h"

#include "theme.h"

enum { TICKS_KEPT = 600, GAUGE_WIDTH = 80 };

neo_history rewind_history;
/* Not tracked, on purpose: each rewind would take it back to false. Only drawing reads it. */
static bool is_rewinding;

void rewind_create(void) {
    rewind_history = neo_history_create(&(neo_history_desc){.ticks = TICKS_KEPT});
    is_rewinding = false;
}

void rewind_forget(void) { neo_history_clear(rewind_history); }

void rewind_update(neo_world level, bool is_held) {
    is_rewinding = is_held;
    if (!is_held)
        return;
    /* This tick is undone as it ends, and so is the pause, which keeps it from reaching a checkpoint meanwhile. */
    if (neo_history_length(rewind_history) > 0)
        neo_world_set_paused(level, true);
    neo_history_rewind_later(rewind_history, 1);
}

void rewind_draw(void *user) {
    if (!is_rewinding)
        return;
    neo_draw_rect(neo_rect_make(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), neo_color_fade(COLOR_PLUM, 0.25f));
    for (int y = (int)(neo_time_ticks() / 2 % 4); y < SCREEN_HEIGHT; y += 4)
        neo_draw_rect(neo_rect_make(0, (float)y, SCREEN_WIDTH, 1), neo_color_fade(COLOR_INK, 0.2f));
    neo_rect gauge = neo_rect_make((SCREEN_WIDTH - GAUGE_WIDTH) / 2.0f + 7, SCREEN_HEIGHT - 14, GAUGE_WIDTH, 4);
    neo_draw_rect(neo_rect_make(gauge.x - 18, gauge.y - 4, gauge.w + 22, 12), COLOR_INK);
    for (int i = 0; i < 2; i++) {
        float tip = gauge.x - 15 + 5 * (float)i;
        neo_draw_polygon((neo_vec2[]){{tip, gauge.y + 2}, {tip + 5, gauge.y - 2}, {tip + 5, gauge.y + 6}}, 3,
                         COLOR_MINT);
    }
    neo_draw_rect(gauge, COLOR_PLUM);
    gauge.w = ceilf(gauge.w * (float)neo_history_length(rewind_history) / TICKS_KEPT);
    neo_draw_rect(gauge, COLOR_MINT);
}
