#include "assets/atlas/repack.h"

#include "assets/atlas/shelf_packer.h"

enum { TOLERATED_CHANGES = 512, FIRST_WAIT = 4, LONGEST_WAIT = 1 << 16 };
/* As shares of a page. Rows cannot be filled to the brim. */
#define MOST_GATHERED 0.5f
#define MOST_FILLED 0.75f

/* The slots of one filter that have begun a batch since its latest calm draw. They carry its mark. */
typedef struct group {
    uint32_t mark;
    float share, gathered_share;
    int changes; /* of page, in the latest draw */
    uint32_t draws, wait;
} group;

static group groups[2];
static uint32_t latest_mark, latest_sheet;
static bool latest_was_smooth;

static float share_of(const neo__span *span) {
    return (float)(span->length * neo__span_at(span->row)->length) * span->holder->texel_uv.x *
           span->holder->texel_uv.y;
}

void neo__repack_note(const neo__atlas_region *slot) {
    if (!slot->span)
        return;
    neo__span *span = neo__span_at(slot->span);
    group *own = &groups[span->smooth];
    own->changes += slot->page != latest_sheet && span->smooth == latest_was_smooth;
    latest_sheet = slot->page;
    latest_was_smooth = span->smooth;
    if (span->mark != own->mark)
        own->share += share_of(span);
    span->mark = own->mark;
}

/* A majority vote by area: the sheet that holds most of the group, or else one that holds some. */
static uint32_t home_of(uint32_t mark) {
    uint32_t home = 0;
    float lead = 0;
    for (uint32_t index = neo__next_held_span(0); index; index = neo__next_held_span(index)) {
        const neo__span *span = neo__span_at(index);
        if (span->mark != mark)
            continue;
        lead += span->holder->page == home ? share_of(span) : -share_of(span);
        if (lead < 0) {
            home = span->holder->page;
            lead = -lead;
        }
    }
    return home;
}

static bool has_room(uint32_t home, uint32_t mark) {
    float share = 0;
    for (uint32_t index = neo__next_held_span(0); index; index = neo__next_held_span(index)) {
        const neo__span *span = neo__span_at(index);
        if (span->mark == mark || span->holder->page == home)
            share += share_of(span);
    }
    return share <= MOST_FILLED;
}

static void gather(uint32_t mark) {
    uint32_t home = home_of(mark);
    bool evicts_others = !has_room(home, mark);
    for (uint32_t index = neo__next_held_span(0); index; index = neo__next_held_span(index)) {
        neo__atlas_region *slot = neo__span_at(index)->holder;
        bool is_member = neo__span_at(index)->mark == mark;
        if (is_member && slot->page != home) {
            neo__atlas_release(slot);
            slot->page = home;
        } else if (!is_member && slot->page == home && evicts_others) {
            neo__atlas_release(slot);
        }
    }
    neo__atlas_reserve(home, mark);
}

/* A slot that follows another on its page is not noted until that has moved, so gathering goes on while the group
 * grows. If it outgrows a page's room, the moves were wasted, and the next try waits longer. */
static bool is_due(group *own) {
    bool is_calm = own->changes <= TOLERATED_CHANGES;
    own->changes = 0;
    if (is_calm || own->share > MOST_GATHERED) {
        bool was_wasted = own->gathered_share > 0 && own->wait < LONGEST_WAIT;
        *own = (group){.mark = ++latest_mark, .wait = is_calm ? FIRST_WAIT : own->wait * (was_wasted ? 4 : 1)};
        return false;
    }
    return ++own->draws >= own->wait && own->share > own->gathered_share;
}

void neo__repack_if_due(void) {
    neo__atlas_reserve(0, 0);
    bool nearest_is_due = is_due(&groups[false]);
    bool smooth_is_due = is_due(&groups[true]);
    if (!nearest_is_due && !smooth_is_due)
        return;
    group *own = &groups[smooth_is_due];
    gather(own->mark);
    own->gathered_share = own->share;
}

void neo__repack_shutdown(void) {
    groups[false] = groups[true] = (group){0};
    latest_mark = latest_sheet = 0;
}
