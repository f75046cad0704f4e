#include "collision/contacts/sweep_contacts.h"

#include "base/error.h"

neo__sweep_contact_list neo__sweep_contacts;
static neo__u64_array order, scratch;

void neo__sweep_contacts_begin(void) { neo__sweep_contacts.count = order.count = 0; }

static bool is_more_significant(const neo__sweep_contact *contact, const neo__sweep_contact *other) {
    if (contact->crushed != other->crushed || contact->blocked != other->blocked)
        return contact->crushed != other->crushed ? contact->crushed : contact->blocked;
    return neo_vec2_dot(contact->impact_velocity, contact->normal) <
           neo_vec2_dot(other->impact_velocity, other->normal);
}

void neo__sweep_contact_add(uint32_t body, uint32_t other, neo__sweep_contact contact) {
    contact.pair = body < other ? neo__pack_u64(body, other) : neo__pack_u64(other, body);
    if (body > other) {
        contact.normal = neo_vec2_subtract(neo_v2(0, 0), contact.normal);
        contact.impact_velocity = neo_vec2_subtract(neo_v2(0, 0), contact.impact_velocity);
    }
    /* A body that stands meets its ground twice running. */
    if (neo__sweep_contacts.count > 0 &&
        neo__sweep_contacts.items[neo__sweep_contacts.count - 1].pair == contact.pair) {
        neo__sweep_contact *latest = &neo__sweep_contacts.items[neo__sweep_contacts.count - 1];
        if (is_more_significant(&contact, latest))
            *latest = contact;
        return;
    }
    uint32_t count = neo__sweep_contacts.count + 1;
    if (!NEO__RESERVE(order, count) || !NEO__RESERVE(scratch, count) || !NEO__PUSH(neo__sweep_contacts, contact))
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a body's contact is not reported");
}

static const neo__sweep_contact *sorted_contact(uint32_t index) {
    return &neo__sweep_contacts.items[neo__low_half(order.items[index])];
}

void neo__sweep_contacts_sort(void) {
    uint32_t count = neo__sweep_contacts.count;
    for (uint32_t i = 0; i < count; i++)
        order.items[i] = neo__pack_u64(neo__low_half(neo__sweep_contacts.items[i].pair), i);
    neo__sort_by_high_half(order.items, scratch.items, count);
    for (uint32_t i = 0; i < count; i++)
        order.items[i] = neo__pack_u64(neo__high_half(sorted_contact(i)->pair), neo__low_half(order.items[i]));
    neo__sort_by_high_half(order.items, scratch.items, count);
    order.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (order.count == 0 || sorted_contact(order.count - 1)->pair != sorted_contact(i)->pair)
            order.items[order.count++] = order.items[i];
        else if (is_more_significant(sorted_contact(i), sorted_contact(order.count - 1)))
            order.items[order.count - 1] = order.items[i];
    }
}

const neo__sweep_contact *neo__sweep_contact_of(uint64_t pair) {
    uint32_t low = 0;
    uint32_t high = order.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (sorted_contact(middle)->pair < pair)
            low = middle + 1;
        else
            high = middle;
    }
    return low < order.count && sorted_contact(low)->pair == pair ? sorted_contact(low) : NULL;
}

void neo__sweep_contacts_shutdown(void) {
    NEO__ARRAY_FREE(neo__sweep_contacts);
    NEO__ARRAY_FREE(order);
    NEO__ARRAY_FREE(scratch);
}
