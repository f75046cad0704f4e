#include "collision/contacts/sweep_contacts.h"

#include "base/error.h"

neo__touch_list neo__touches;
static neo__words order, scratch;

void neo__touches_begin(void) { neo__touches.count = order.count = 0; }

static bool tells_more(const neo__touch *touch, const neo__touch *other) {
    if (touch->crushed != other->crushed || touch->blocked != other->blocked)
        return touch->crushed != other->crushed ? touch->crushed : touch->blocked;
    return neo_vec2_dot(touch->impact_velocity, touch->normal) < neo_vec2_dot(other->impact_velocity, other->normal);
}

void neo__touch_note(uint32_t body, uint32_t other, neo__touch touch) {
    touch.pair = body < other ? neo__word(body, other) : neo__word(other, body);
    if (body > other) {
        touch.normal = neo_vec2_subtract(neo_v2(0, 0), touch.normal);
        touch.impact_velocity = neo_vec2_subtract(neo_v2(0, 0), touch.impact_velocity);
    }
    /* A body that stands meets its ground twice running. */
    if (neo__touches.count > 0 && neo__touches.items[neo__touches.count - 1].pair == touch.pair) {
        neo__touch *latest = &neo__touches.items[neo__touches.count - 1];
        if (tells_more(&touch, latest))
            *latest = touch;
        return;
    }
    uint32_t count = neo__touches.count + 1;
    if (!NEO__RESERVE(order, count) || !NEO__RESERVE(scratch, count) || !NEO__PUSH(neo__touches, touch))
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a body's contact is not reported");
}

static const neo__touch *touch_at(uint32_t place) { return &neo__touches.items[neo__low_half(order.items[place])]; }

void neo__touches_settle(void) {
    uint32_t count = neo__touches.count;
    for (uint32_t i = 0; i < count; i++)
        order.items[i] = neo__word(neo__low_half(neo__touches.items[i].pair), i);
    neo__sort_by_high_half(order.items, scratch.items, count);
    for (uint32_t i = 0; i < count; i++)
        order.items[i] = neo__word(neo__high_half(touch_at(i)->pair), neo__low_half(order.items[i]));
    neo__sort_by_high_half(order.items, scratch.items, count);
    order.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (order.count == 0 || touch_at(order.count - 1)->pair != touch_at(i)->pair)
            order.items[order.count++] = order.items[i];
        else if (tells_more(touch_at(i), touch_at(order.count - 1)))
            order.items[order.count - 1] = order.items[i];
    }
}

const neo__touch *neo__touch_of(uint64_t pair) {
    uint32_t low = 0;
    uint32_t high = order.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (touch_at(middle)->pair < pair)
            low = middle + 1;
        else
            high = middle;
    }
    return low < order.count && touch_at(low)->pair == pair ? touch_at(low) : NULL;
}

void neo__touches_shutdown(void) {
    NEO__ARRAY_FREE(neo__touches);
    NEO__ARRAY_FREE(order);
    NEO__ARRAY_FREE(scratch);
}
