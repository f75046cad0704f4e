/* The lines of a saved world that hold what its latest collision pass left: proxies, pairs and contacts. The restored
 * colliders have the highest proxy ids, in their old order, so their pairs and contacts go at the end of the lists. */
#include "addons/save/world/reader.h"

#include "collision/broadphase/broad_phase.h"
#include "collision/contacts/contacts.h"
#include "collision/proxies.h"
#include "collision/queries/unindexed.h"

static bool is_collider(const neo_component *component) {
    return component && component->type == NEO_TYPE(neo_collider);
}

static uint32_t id_of(const neo_component *collider) { return ((const neo_collider *)collider)->proxy_; }

static uint64_t pair_of(const neo__contact_fields *line) {
    return neo__pack_u64(id_of(line->colliders[0]), id_of(line->colliders[1]));
}

static bool is_finite(const neo__shape_frame *frame) {
    return neo_vec2_is_finite(frame->origin) && neo_vec2_is_finite(frame->x) && neo_vec2_is_finite(frame->y) &&
           neo_vec2_is_finite(frame->hinge) && isfinite(frame->angle) && isfinite(frame->orbit);
}

static bool read_proxy(neo__world_reader *reader, void *item) {
    const neo__proxy_fields *line = item;
    const neo__aabb *box = &line->aabb;
    if (!is_collider(line->collider) || !is_finite(&line->frame) || !is_finite(&line->previous_frame) ||
        (line->is_present && !(neo__aabb_is_finite(*box) && box->left <= box->right && box->top <= box->bottom)))
        return neo__world_fail(reader, "it names no collider, or its bounds are out of range");
    return NEO__PUSH(reader->proxies, *line) || neo__world_no_memory(reader);
}

static bool require_in_order(neo__world_reader *reader, const neo__contact_fields *line,
                             const neo__contact_fields *list, uint32_t count) {
    return (is_collider(line->colliders[0]) && is_collider(line->colliders[1]) &&
            id_of(line->colliders[0]) < id_of(line->colliders[1]) &&
            (count == 0 || pair_of(&list[count - 1]) < pair_of(line))) ||
           neo__world_fail(reader, "it does not name two colliders, or is out of order");
}

static bool read_pair(neo__world_reader *reader, void *item) {
    const neo__contact_fields *line = item;
    return require_in_order(reader, line, reader->pairs.items, reader->pairs.count) &&
           (NEO__PUSH(reader->pairs, *line) || neo__world_no_memory(reader));
}

static bool read_contact(neo__world_reader *reader, void *item) {
    const neo__contact_fields *line = item;
    return require_in_order(reader, line, reader->contacts.items, reader->contacts.count) &&
           (NEO__PUSH(reader->contacts, *line) || neo__world_no_memory(reader));
}

const neo__line_reader neo__collision_readers[] = {
    {&neo__proxy_line, read_proxy}, {&neo__pair_line, read_pair}, {&neo__contact_line, read_contact}, {0}};

/* Returns the listeners that a watermark cannot cover: those after the first that has not had the enter. */
static uint64_t above_watermark(uint64_t entered) { return entered & (entered + 1); }

bool neo__prepare_collision(neo__world_reader *reader) {
    size_t nodes = 2;
    bool has_frames = false;
    for (uint32_t i = 0; i < reader->proxies.count; i++)
        has_frames |= reader->proxies.items[i].has_frame || reader->proxies.items[i].had_frame;
    for (uint32_t i = 0; i < reader->contacts.count; i++)
        for (int side = 0; side < 2; side++)
            if (above_watermark(reader->contacts.items[i].entered[side]))
                nodes += 1 + neo__owner_of(reader->contacts.items[i].colliders[side])->components_added;
    return (NEO__RESERVE_MORE(neo__collision.pairs, reader->pairs.count) &&
            neo__contacts_reserve(reader->contacts.count) &&
            NEO__RESERVE_MORE(neo__collision.entered_listeners, nodes) &&
            (!has_frames || neo__proxies_reserve_frames())) ||
           neo__world_no_memory(reader);
}

static void commit_proxy(const neo__proxy_fields *line) {
    neo__proxy_set *set = &neo__collision.proxies;
    const uint32_t id = id_of(line->collider);
    uint32_t flags = NEO__PROXY_PRESENT | (line->is_static ? NEO__PROXY_STATIC : 0U) |
                     (line->is_static && line->is_still ? NEO__PROXY_STILL : 0U) |
                     neo__shape_flags((const neo_collider *)line->collider, line->has_frame);
    if (line->has_frame)
        set->frames.items[id] = line->frame;
    if (line->had_frame)
        set->previous_frames.items[id] = line->previous_frame;
    set->present += line->is_present && !(neo__proxy_flags(id) & NEO__PROXY_PRESENT);
    set->flags.items[id] = line->is_present ? flags : 0;
    set->refreshed = id < set->refreshed ? set->refreshed : id + 1;
    *neo__proxy_aabb(id) = line->aabb;
    neo__proxy_at(id)->layer = line->layer;
    neo__proxy_at(id)->mask = line->mask;
    while (line->has_previous && set->previous_aabbs.count <= id)
        set->previous_aabbs.items[set->previous_aabbs.count++] = (neo__aabb){NAN, NAN, NAN, NAN};
    if (line->has_previous)
        set->previous_aabbs.items[id] = line->previous;
}

/* A restored object's components have the add numbers from 1 on. */
static void commit_entered(neo__contact *contact, int side, uint64_t entered, uint32_t components) {
    for (uint32_t number = 1; number <= components; number++) {
        if (!(entered >> (number < 64 ? number - 1 : 63) & 1))
            continue;
        if (!contact->listed[side] && contact->entered[side] == number - 1)
            contact->entered[side] = number;
        else
            neo__entered_listeners_add(contact, side, number);
    }
}

/* The restored proxies count as refreshed, and so then do all before them. Queries must still find those that are new.
 */
static void keep_new_colliders_unindexed(uint32_t first_restored) {
    for (uint32_t id = neo__collision.proxies.refreshed; id < first_restored; id++)
        if (neo__proxy_at(id)->collider)
            neo__node_of(&neo__proxy_at(id)->collider->base)->flags |= NEO__NODE_COLLISION_PLACED;
}

void neo__commit_collision(const neo__world_reader *reader) {
    if (reader->proxies.count > 0)
        keep_new_colliders_unindexed(id_of(reader->proxies.items[0].collider));
    for (uint32_t i = 0; i < reader->proxies.count; i++)
        commit_proxy(&reader->proxies.items[i]);
    for (uint32_t i = 0; i < reader->pairs.count; i++)
        neo__collision.pairs.items[neo__collision.pairs.count++] = pair_of(&reader->pairs.items[i]);
    neo__collision.pairs_by_later.count = 0;
    neo__collision.proxies.any_placed = true;
    neo__unindexed_drop();
    for (uint32_t i = 0; i < reader->contacts.count; i++) {
        const neo__contact_fields *line = &reader->contacts.items[i];
        neo__contact *contact =
            neo__contacts_append((neo__contact){.sides = {id_of(line->colliders[0]), id_of(line->colliders[1])},
                                                .touching = line->touching,
                                                .frozen = line->frozen});
        for (int side = 0; side < 2; side++)
            commit_entered(contact, side, line->entered[side], neo__owner_of(line->colliders[side])->components_added);
    }
    /* Without memory for it, queries look at every proxy until the next pass. */
    if (reader->proxies.count > 0)
        neo__broad_phase_build(neo__collision.proxies.aabbs.items);
}
