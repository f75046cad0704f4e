/* Reveals: showing a text a cluster at a time, with the pauses and events of its markup. */
#include "base/base.h"
#include "content/text/layout.h"

#define USUAL_SPEED 40.0f /* clusters a second */

void neo__reveal_wait(struct neo_reveal_progress_ *progress, int revealed, float seconds) {
    if (!progress->has_begun || progress->revealed != revealed)
        *progress = (struct neo_reveal_progress_){.has_begun = true, .began_at = revealed, .revealed = revealed};
    progress->seconds += seconds;
}

static bool spend(struct neo_reveal_progress_ *progress, float seconds) {
    bool is_due = (double)progress->seconds >= (double)seconds - NEO__DUE_WITHIN;
    progress->seconds -= is_due && !isinf(progress->seconds) ? seconds : 0;
    return is_due;
}

static float seconds_for(const neo__layout *layout, const neo__text_cell *cell, float speed) {
    const float own_speed = layout->is_ascii ? speed : speed * layout->styles.items[cell->style].speed;
    return cell->kind == NEO__CELL_BLANK ? 0 : 1 / own_speed;
}

static int end_of_cell(const neo__layout *layout, uint32_t cell) {
    return (int)(cell + 1 < layout->cells.count ? layout->cells.items[cell + 1].index : layout->characters);
}

const char *neo__reveal(const neo__layout *layout, struct neo_reveal_progress_ *progress, int *revealed, float speed,
                        uint32_t limit) {
    const neo__text_cell *cells = layout->cells.items;
    uint32_t next = 0;
    speed = speed > 0 ? speed : USUAL_SPEED;
    while (*revealed >= 0 && (uint32_t)*revealed < limit) {
        while (next < layout->cells.count && cells[next].index < (uint32_t)*revealed)
            next++;
        const neo__text_mark *mark =
            progress->marks < layout->marks.count ? &layout->marks.items[progress->marks] : NULL;
        if (mark && mark->index <= (uint32_t)*revealed) {
            bool is_passed = mark->index < (uint32_t)progress->began_at;
            if (!is_passed && mark->pause >= 0 && !spend(progress, mark->pause))
                break;
            progress->marks++;
            if (!is_passed && mark->pause < 0)
                return layout->names.items + mark->name;
        } else if (next == layout->cells.count) {
            progress->revealed = *revealed = -1;
        } else {
            if (!spend(progress, seconds_for(layout, &cells[next], speed)))
                break;
            progress->revealed = *revealed = end_of_cell(layout, next);
        }
    }
    return NULL;
}
