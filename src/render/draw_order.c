/* Bringing the draw order up to date: reading each drawable's stage and sort key, and radix sorting by those keys. */
#include "render/draw_order.h"

#include "content/content_bus.h"
#include "render/render_bus.h"

#include <neo/sprite.h>
#include <neo/text.h>

enum { PREFETCH_DISTANCE = 24 };

static neo__stage warn_of_depth(const neo_component *component) {
    neo__warn("neo_game_draw", NEO_ERROR_ARGUMENT, "the depth of a %s on \"%s\" is NaN or infinite; skipped",
              neo__type_name(component->type), neo__name_text(neo__owner_of(component)->name));
    return NEO__STAGE_NONE;
}

/* Returns the depth of any drawable but a sprite. */
static float depth_of(const neo_component *component) {
    const neo__builtin *builtin = neo__builtin_of(component);
    return builtin ? *(const float *)((const char *)component + builtin->depth_offset)
                   : neo__record_of(component)->draw_depth;
}

/* Returns a drawable's stage, and gets its sort key and layer. It sets the key only for what is drawn, so that hiding
 * something does not force a sort. */
static NEO__ALWAYS_INLINE neo__stage classify(const neo_component *component, uint64_t *key, uint32_t *layer) {
    int stage = (int)neo__sprite_stage_of(component);
    if (stage == NEO__STAGE_NONE)
        return NEO__STAGE_NONE;
    float depth;
    uint32_t y_order = 0;
    if (component->type == NEO_TYPE(neo_sprite)) {
        depth = ((const neo_sprite *)component)->depth;
        *layer = ((const neo_sprite *)component)->layer;
        if (((const neo_sprite *)component)->y_sort)
            y_order =
                neo__float_order(neo__node_of(component)->flags & NEO__NODE_CHILD || neo__scene.pose_cache.alpha < 1
                                     ? neo__pass_pose(component).position.y
                                     : component->transform->position.y);
    } else {
        depth = depth_of(component);
        *layer = NEO_ALL_LAYERS;
        stage += component->type == NEO_TYPE(neo_text) && !((const neo_text *)component)->sort_among_sprites;
    }
    if (!isfinite(depth))
        return warn_of_depth(component);
    *key = neo__sort_key(depth, y_order);
    return (neo__stage)stage;
}

/* Sorts the indices by key. Two stable radix sorts, by y and then by depth, leave ties in the order of adding. */
static void sort_indices(neo__draw_order *order, uint32_t count) {
    uint64_t *sorted = order->sorted.items;
    const uint64_t *keys = order->keys.items;
    uint32_t depths_differ = 0;
    order->sorted.count = count;
    for (uint32_t i = 0; i < count; i++) {
        sorted[i] = neo__pack_u64(neo__low_half(keys[i]), i);
        depths_differ |= neo__high_half(keys[i] ^ keys[0]);
    }
    neo__sort_by_high_half(sorted, order->scratch.items, count);
    if (!depths_differ)
        return;
    for (uint32_t i = 0; i < count; i++)
        sorted[i] = neo__pack_u64(neo__high_half(keys[neo__low_half(sorted[i])]), neo__low_half(sorted[i]));
    neo__sort_by_high_half(sorted, order->scratch.items, count);
}

/* Prefetches the drawables ahead. Once many have come and gone, the list's order is no longer that of memory. */
static NEO__ALWAYS_INLINE void prefetch(neo_component *const *entries) {
    const char *far = (const char *)entries[PREFETCH_DISTANCE];
    const neo_component *near = entries[PREFETCH_DISTANCE / 2];
    if (far && near) {
        NEO__PREFETCH(far);
        NEO__PREFETCH(far + offsetof(neo_sprite, y_sort));
        NEO__PREFETCH(near->transform);
    }
}

bool neo__draw_order_refresh(void) {
    neo__draw_order *order = &neo__render.order;
    uint32_t count = neo__render.drawables.entries.count;
    if (!NEO__RESERVE(order->items, count) || !NEO__RESERVE(order->keys, count) ||
        !NEO__RESERVE(order->sorted, count) || !NEO__RESERVE(order->scratch, count))
        return false;
    uint64_t *keys = order->keys.items;
    for (uint32_t i = order->sorted.count; i < count; i++) {
        keys[i] = 0;
        order->items.items[i] = (neo__drawable){0};
    }
    neo_component *const *entries = neo__render.drawables.entries.items;
    neo__drawable *items = order->items.items;
    bool has_changed = count != order->sorted.count;
    uint32_t stages_in_use = 0;
    uint32_t prefetched = count > PREFETCH_DISTANCE && neo__component_list_is_scattered(&neo__render.drawables, NULL)
                              ? count - PREFETCH_DISTANCE
                              : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (i < prefetched)
            prefetch(entries + i);
        uint64_t key = keys[i];
        uint32_t layer = 0;
        neo__stage stage = classify(entries[i], &key, &layer);
        /* Only what has changed is written, which saves memory bandwidth. */
        if (key != keys[i]) {
            keys[i] = key;
            has_changed = true;
        }
        if (items[i].component != entries[i] || items[i].layer != layer || items[i].stage != stage)
            items[i] = (neo__drawable){entries[i], layer, stage};
        stages_in_use |= 1U << stage;
    }
    order->stages_in_use = stages_in_use;
    if (has_changed)
        sort_indices(order, count);
    order->is_scattered = neo__component_list_is_scattered(&neo__render.drawables, order->sorted.items);
    return true;
}

void neo__draw_order_validate(void) {
    const neo__draw_order *order = &neo__render.order;
    for (uint32_t i = 0; i < order->sorted.count; i++) {
        uint32_t index = neo__low_half(order->sorted.items[i]);
        NEO__ASSERT(index < order->sorted.count);
        if (i == 0)
            continue;
        uint32_t behind = neo__low_half(order->sorted.items[i - 1]);
        NEO__ASSERT(order->keys.items[behind] < order->keys.items[index] ||
                    (order->keys.items[behind] == order->keys.items[index] && behind < index));
    }
}

void neo__draw_order_shutdown(void) {
    NEO__ARRAY_FREE(neo__render.order.items);
    NEO__ARRAY_FREE(neo__render.order.keys);
    NEO__ARRAY_FREE(neo__render.order.sorted);
    NEO__ARRAY_FREE(neo__render.order.scratch);
}
