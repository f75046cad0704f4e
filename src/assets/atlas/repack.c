/* Repacking the atlas. An image lies on whatever page had room when it was first drawn, so a few that are now drawn in
 * turn may be on several pages, and each change of page costs a draw call. When that goes on, the regions that begin
 * batches are brought together on one page. */
#include "assets/atlas/atlas.h"
#include "assets/atlas/shelf_packer.h"

enum { TOLERATED_PAGE_CHANGES = 512, FIRST_WAIT = 4, LONGEST_WAIT = 1 << 16 };
/* The largest group that is repacked, and the most that its page may hold, as shares of a page. Shelves cannot be
 * filled to the brim. */
#define LARGEST_GROUP 0.5f
#define FULLEST_PAGE 0.75f

static neo__span *span_at(uint32_t index) { return neo__span_at(&neo__assets.atlas->spans, index); }

/* Returns the first span after `index` that a region owns, or 0. */
static uint32_t next_owned_span(uint32_t index) {
    do {
        index = neo__table_next(&neo__assets.atlas->spans, index);
    } while (index && !span_at(index)->owner);
    return index;
}

/* Returns the share of its page that a span covers. */
static float area_of(const neo__span *span) {
    return (float)(span->length * span_at(span->shelf)->length) * span->owner->texel_uv.x * span->owner->texel_uv.y;
}

void neo__repack_note(const neo__atlas_region *region) {
    if (!region->span)
        return;
    neo__atlas *atlas = neo__assets.atlas;
    neo__span *span = span_at(region->span);
    neo__repack_group *group = &atlas->repack.groups[span->smooth];
    group->page_changes += region->page != atlas->repack.last_page && span->smooth == atlas->repack.last_was_smooth;
    atlas->repack.last_page = region->page;
    atlas->repack.last_was_smooth = span->smooth;
    if (span->group != group->id)
        group->area += area_of(span);
    span->group = group->id;
}

/* Returns the page that holds most of a group, or else one that holds some: a Boyer-Moore majority vote by area. */
static uint32_t choose_target(uint32_t group) {
    uint32_t target = 0;
    float lead = 0;
    for (uint32_t index = next_owned_span(0); index; index = next_owned_span(index)) {
        const neo__span *span = span_at(index);
        if (span->group != group)
            continue;
        lead += span->page == target ? area_of(span) : -area_of(span);
        if (lead < 0) {
            target = span->page;
            lead = -lead;
        }
    }
    return target;
}

/* Returns whether a group fits on a page beside what is there. */
static bool has_room(uint32_t target, uint32_t group) {
    float area = 0;
    for (uint32_t index = next_owned_span(0); index; index = next_owned_span(index)) {
        const neo__span *span = span_at(index);
        if (span->group == group || span->page == target)
            area += area_of(span);
    }
    return area <= FULLEST_PAGE;
}

/* Releases a group's regions that are not on the target page, and leaves each naming that page. If they would not fit
 * there, the page's other regions are released too. */
static void repack(uint32_t group) {
    uint32_t target = choose_target(group);
    bool evicts_others = !has_room(target, group);
    for (uint32_t index = next_owned_span(0); index; index = next_owned_span(index)) {
        neo__atlas_region *region = span_at(index)->owner;
        bool is_member = span_at(index)->group == group;
        if (is_member && region->page != target) {
            neo__atlas_release(region);
            region->page = target;
        } else if (!is_member && region->page == target && evicts_others) {
            neo__atlas_release(region);
        }
    }
    neo__assets.atlas->repack.target_page = target;
    neo__assets.atlas->repack.target_group = group;
}

/* Ends a group's draw, and returns whether to repack it. A region that follows another on its page is not noted until
 * that one has moved, so repacking goes on while the group grows. If it outgrows a page, the moves were wasted, and the
 * next try waits longer. */
static bool is_due(neo__repack_group *group) {
    bool is_cheap = group->page_changes <= TOLERATED_PAGE_CHANGES;
    group->page_changes = 0;
    if (is_cheap || group->area > LARGEST_GROUP) {
        bool was_wasted = group->repacked_area > 0 && group->draws_to_wait < LONGEST_WAIT;
        uint32_t wait = is_cheap ? FIRST_WAIT : group->draws_to_wait * (was_wasted ? 4 : 1);
        *group = (neo__repack_group){.id = ++neo__assets.atlas->repack.last_id, .draws_to_wait = wait};
        return false;
    }
    return ++group->draws >= group->draws_to_wait && group->area > group->repacked_area;
}

void neo__repack_if_due(void) {
    NEO__ASSERT(!neo__status.drawing);
    neo__atlas *atlas = neo__assets.atlas;
    atlas->repack.target_page = atlas->repack.target_group = 0;
    bool nearest_is_due = is_due(&atlas->repack.groups[false]);
    bool smooth_is_due = is_due(&atlas->repack.groups[true]);
    if (!nearest_is_due && !smooth_is_due)
        return;
    neo__repack_group *group = &atlas->repack.groups[smooth_is_due];
    repack(group->id);
    group->repacked_area = group->area;
}
