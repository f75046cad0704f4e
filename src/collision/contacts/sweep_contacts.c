/* Sweep contacts: what colliders ran into or passed through as they moved in this tick. The bus that moves them hands
 * these over before the pass. Such a pair counts as touching although its AABBs may not overlap. */
#include "collision/contacts/contacts.h"

#include "base/error.h"

void neo__sweep_contacts_begin(void) { neo__collision.sweep_contacts.count = neo__collision.sweep_order.count = 0; }

/* Whether a contact outranks another of the same pair: a crush first, then a block, then the harder impact. */
static bool is_more_significant(const neo__sweep_contact *contact, const neo__sweep_contact *other) {
    if (contact->crushed != other->crushed || contact->blocked != other->blocked)
        return contact->crushed != other->crushed ? contact->crushed : contact->blocked;
    return neo_vec2_dot(contact->impact_velocity, contact->normal) <
           neo_vec2_dot(other->impact_velocity, other->normal);
}

void neo__sweep_contact_add(uint32_t moving, uint32_t other, neo__sweep_contact contact) {
    NEO__ASSERT(moving != other);
    contact.pair = moving < other ? neo__pack_u64(moving, other) : neo__pack_u64(other, moving);
    if (moving > other) {
        contact.normal = neo_vec2_subtract(neo_v2(0, 0), contact.normal);
        contact.impact_velocity = neo_vec2_subtract(neo_v2(0, 0), contact.impact_velocity);
    }
    /* A standing body hits its ground twice in a row, so a repeat of the latest pair is merged at once. */
    if (neo__collision.sweep_contacts.count > 0 &&
        neo__collision.sweep_contacts.items[neo__collision.sweep_contacts.count - 1].pair == contact.pair) {
        neo__sweep_contact *latest = &neo__collision.sweep_contacts.items[neo__collision.sweep_contacts.count - 1];
        if (is_more_significant(&contact, latest))
            *latest = contact;
        return;
    }
    uint32_t count = neo__collision.sweep_contacts.count + 1;
    if (!NEO__RESERVE(neo__collision.sweep_order, count) || !NEO__RESERVE(neo__collision.sort_buffer, count) ||
        !NEO__PUSH(neo__collision.sweep_contacts, contact))
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a body's contact is not reported");
}

static const neo__sweep_contact *sorted_contact(uint32_t index) {
    return &neo__collision.sweep_contacts.items[neo__low_half(neo__collision.sweep_order.items[index])];
}

void neo__sweep_contacts_sort(void) {
    uint32_t count = neo__collision.sweep_contacts.count;
    for (uint32_t i = 0; i < count; i++)
        neo__collision.sweep_order.items[i] =
            neo__pack_u64(neo__low_half(neo__collision.sweep_contacts.items[i].pair), i);
    neo__sort_by_high_half(neo__collision.sweep_order.items, neo__collision.sort_buffer.items, count);
    for (uint32_t i = 0; i < count; i++)
        neo__collision.sweep_order.items[i] =
            neo__pack_u64(neo__high_half(sorted_contact(i)->pair), neo__low_half(neo__collision.sweep_order.items[i]));
    neo__sort_by_high_half(neo__collision.sweep_order.items, neo__collision.sort_buffer.items, count);
    neo__collision.sweep_order.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (neo__collision.sweep_order.count == 0 ||
            sorted_contact(neo__collision.sweep_order.count - 1)->pair != sorted_contact(i)->pair)
            neo__collision.sweep_order.items[neo__collision.sweep_order.count++] = neo__collision.sweep_order.items[i];
        else if (is_more_significant(sorted_contact(i), sorted_contact(neo__collision.sweep_order.count - 1)))
            neo__collision.sweep_order.items[neo__collision.sweep_order.count - 1] =
                neo__collision.sweep_order.items[i];
    }
}

const neo__sweep_contact *neo__sweep_contact_of(uint64_t pair) {
    uint32_t index;
    NEO__LOWER_BOUND(index, neo__collision.sweep_order.count, sorted_contact(index)->pair < pair);
    return index < neo__collision.sweep_order.count && sorted_contact(index)->pair == pair ? sorted_contact(index)
                                                                                           : NULL;
}
