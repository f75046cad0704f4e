/* Flow fields: the cost from every node to one goal, so that any number of walkers find their next step in constant
 * time. The latest few are cached by what they were made from. Their costs are exact, so an answer is the same whether
 * or not its field was in the cache. */
#include "paths/search.h"

#include "base/containers/hashmap.h"

#include <string.h>

/* Returns the field for a goal, which takes the place of the least recently used if it is new. NULL without memory. */
static neo__flow_field *field_for(neo__flow_cache *cache, const neo__walker *walker, uint32_t goal) {
    const uint64_t key = neo__hash_mix(walker->lattice->digest,
                                       (uint64_t)goal << 16 | (uint64_t)(walker->size << 4 | walker->directions)) |
                         1;
    neo__flow_field *field = cache->fields;
    for (neo__flow_field *each = cache->fields; each < cache->fields + NEO__FLOW_FIELDS && field->key != key; each++)
        field = each->key == key || each->last_use < field->last_use ? each : field;
    field->last_use = ++cache->uses;
    if (field->key == key)
        return field;
    const size_t count = (size_t)walker->lattice->width * (size_t)walker->lattice->height;
    field->key = field->open.count = 0;
    if (!NEO__RESERVE(field->costs, count) || !neo__open_list_push(&field->open, (neo__open_node){0, goal}))
        return NULL;
    memset(field->costs.items, 0xFF, count * sizeof *field->costs.items); /* NEO__NO_WAY */
    field->costs.items[goal] = 0;
    field->key = key;
    return field;
}

/* Searches on until a node's cost is final, and so is that of every cheaper node. False without memory. */
static bool settle(neo__flow_field *field, const neo__walker *walker, uint32_t wanted) {
    uint64_t *costs = field->costs.items;
    while (field->open.count > 0 && field->open.items[0].cost < costs[wanted]) {
        if (!NEO__RESERVE_MORE(field->open, (size_t)walker->directions))
            return false;
        const neo__open_node nearest = neo__open_list_pop(&field->open);
        const neo__node_xy node = neo__node_at(walker->lattice, (uint32_t)nearest.tie);
        for (int i = 0; i < walker->directions && nearest.cost == costs[nearest.tie]; i++) {
            const uint32_t before = neo__node_index(
                walker->lattice, (neo__node_xy){node.x + walker->steps[i].x, node.y + walker->steps[i].y});
            const uint64_t cost =
                nearest.cost + (uint64_t)walker->steps[i].length * neo__weight_at(walker->lattice, node);
            if (cost >= costs[before] || !neo__can_step(walker, node, i))
                continue;
            costs[before] = cost;
            neo__open_list_push(&field->open, (neo__open_node){cost, before});
        }
    }
    return true;
}

/* Of the steps that are as cheap, the one that ends nearest the goal is taken, or a crowd would go in right angles. */
bool neo__flow(neo__flow_cache *cache, const neo__walker *walker, neo__node_xy from, neo__node_xy to, uint64_t *cost,
               neo__node_xy *next) {
    const neo__lattice *lattice = walker->lattice;
    neo__flow_field *field = field_for(cache, walker, neo__node_index(lattice, to));
    if (!field || !settle(field, walker, neo__node_index(lattice, from)))
        return false;
    *cost = field->costs.items[neo__node_index(lattice, from)];
    *next = from;
    int64_t nearest = INT64_MAX;
    for (int i = 0; i < walker->directions && *cost != NEO__NO_WAY; i++) {
        const neo__node_xy node = {from.x + walker->steps[i].x, from.y + walker->steps[i].y};
        const uint64_t rest = field->costs.items[neo__node_index(lattice, node)];
        const int64_t x = to.x - node.x;
        const int64_t y = to.y - node.y;
        const int64_t squared = x * x + y * y + (walker->directions == 6 ? x * y : 0);
        if (rest < *cost && *cost - rest == (uint64_t)walker->steps[i].length * neo__weight_at(lattice, node) &&
            squared < nearest && neo__can_step(walker, from, i)) {
            nearest = squared;
            *next = node;
        }
    }
    return true;
}
