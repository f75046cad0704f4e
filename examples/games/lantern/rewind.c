#include "rewind.h"

#include "controls.h"
#include "quest.h"
#include "room.h"

enum { TICKS_KEPT = 20 * 60 };

static neo_history history;

void rewind_create(void) {
    history = neo_history_create(&(neo_history_desc){.ticks = TICKS_KEPT});
    neo_history_exclude(history, &timeless);
}

void rewind_forget(void) { neo_history_clear(history); }

void rewind_keep_time(bool is_playing) { neo_history_set_paused(history, !is_playing || !quest.has_hourglass); }

void rewind_update(bool is_playing) {
    timeless.is_rewinding = is_playing && !neo_history_is_paused(history) && neo_action_is_down(controls, "rewind");
    if (!timeless.is_rewinding || neo_history_length(history) == 0)
        return;
    timeless.ticks_rewound++;
    /* This tick is undone as it ends, and so is the pause, which keeps it from lighting a rune meanwhile. */
    neo_world_set_paused(room_world(), true);
    neo_history_rewind_later(history, 2);
}

float rewind_sand(void) { return (float)neo_history_length(history) / TICKS_KEPT; }

void rewind_draw(void *user) {
    if (!timeless.is_rewinding)
        return;
    neo_draw_rect(neo_rect_make(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), neo_color_fade(COLOR_MINT, 0.12f));
    for (int y = (int)(neo_time_ticks() / 4 % 6); y < SCREEN_HEIGHT; y += 6)
        neo_draw_rect(neo_rect_make(0, (float)y, SCREEN_WIDTH, 1), neo_color_fade(COLOR_MINT, 0.1f));
}
