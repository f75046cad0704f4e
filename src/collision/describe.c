#include "collision/describe.h"

#include "collision/body.h"
#include "collision/pieces.h"
#include "collision/proxies.h"
#include "collision/touches.h"

/* The shortest way to push the earlier box out of the later. It is a toss-up, so it is worked out without branches. */
static neo_vec2 push_direction(neo__box earlier, neo__box later) {
    neo_vec2 back = neo_v2(earlier.right - later.left, earlier.bottom - later.top);
    neo_vec2 forth = neo_v2(later.right - earlier.left, later.bottom - earlier.top);
    int sideways = neo_min(back.x, forth.x) < neo_min(back.y, forth.y);
    return neo_v2((float)(sideways * (2 * (back.x > forth.x) - 1)),
                  (float)((1 - sideways) * (2 * (back.y > forth.y) - 1)));
}

static void describe_overlap(uint32_t earlier, uint32_t later, neo_collision *hit) {
    neo__box first = neo__proxies.boxes.items[earlier];
    neo__box second = neo__proxies.boxes.items[later];
    neo__overlap overlap = {neo__box_intersection(first, second), push_direction(first, second), {0, 0}};
    bool is_shaped = (neo__proxy_flags(earlier) | neo__proxy_flags(later)) & NEO__PROXY_SHAPED;
    bool overlaps = neo__boxes_overlap(first, second) && (!is_shaped || neo__shapes_overlap(earlier, later, &overlap));
    hit->overlap = neo__rect_of(overlap.area);
    if (!overlaps)
        hit->overlap.w = hit->overlap.h = 0;
    hit->normal = overlap.normal;
    hit->cell = overlap.cell;
}

static void describe_motion(uint32_t earlier, uint32_t later, neo_collision *hit) {
    const neo__touch *touch = neo__touch_of(neo__word(earlier, later));
    if (!touch) {
        hit->impact_velocity = neo_vec2_subtract(neo__proxy_velocity(earlier), neo__proxy_velocity(later));
        return;
    }
    hit->normal = touch->normal;
    hit->impact_velocity = touch->impact_velocity;
    hit->cell = touch->cell;
    hit->blocked = touch->blocked;
    hit->crushed = touch->crushed;
}

void neo__describe_contact(uint32_t earlier, uint32_t later, bool is_exit, neo_collision hits[2]) {
    neo_collider *first = neo__proxy_at(earlier)->collider;
    neo_collider *second = neo__proxy_at(later)->collider;
    neo_collision hit = {.collider = first, .other_collider = second, .other = second->base.object};
    if (!is_exit)
        describe_overlap(earlier, later, &hit);
    if (!is_exit && neo__bodies.entries.count > 0)
        describe_motion(earlier, later, &hit);
    hits[0] = hits[1] = hit;
    hits[1].collider = second;
    hits[1].other_collider = first;
    hits[1].other = first->base.object;
    hits[1].normal = neo_vec2_subtract(neo_v2(0, 0), hit.normal);
    hits[1].impact_velocity = neo_vec2_subtract(neo_v2(0, 0), hit.impact_velocity);
}
