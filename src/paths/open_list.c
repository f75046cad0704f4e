/* The open list of a search, as a binary min-heap. A node that is reached more cheaply is pushed again, and the search
 * passes over its older entry. */
#include "paths/search.h"

static bool precedes(neo__open_node a, neo__open_node b) {
    return a.cost < b.cost || (a.cost == b.cost && a.tie < b.tie);
}

bool neo__open_list_push(neo__open_list *list, neo__open_node node) {
    if (!NEO__RESERVE_MORE(*list, 1))
        return false;
    uint32_t at = list->count++;
    for (; at > 0 && precedes(node, list->items[(at - 1) / 2]); at = (at - 1) / 2)
        list->items[at] = list->items[(at - 1) / 2];
    list->items[at] = node;
    return true;
}

neo__open_node neo__open_list_pop(neo__open_list *list) {
    const neo__open_node first = list->items[0];
    const neo__open_node last = list->items[--list->count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < list->count; at = child, child = 2 * child + 1) {
        child += child + 1 < list->count && precedes(list->items[child + 1], list->items[child]);
        if (!precedes(list->items[child], last))
            break;
        list->items[at] = list->items[child];
    }
    list->items[at] = last;
    return first;
}
