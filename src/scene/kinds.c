#include "scene/kinds.h"

neo__kind_set neo__kinds;

static uint32_t node_flags_for(const neo_component_type *type) {
    bool hears_of_closing = type->on_awake || type->on_world_detached || type->on_destroy;
    return (neo__listens(type) ? NEO__NODE_LISTENS : 0U) | (type->on_collision_stay ? NEO__NODE_HEARS_STAYS : 0U) |
           (type->on_draw_behind || type->on_draw_front ? NEO__NODE_FEATURES : 0U) |
           (hears_of_closing ? NEO__NODE_CLOSING_HOOKS : 0U);
}

neo__kind *neo__kind_create(const neo_component_type *type) {
    neo__kind *kind = NEO__RESERVE_MORE(neo__kinds.by_number, 1) ? neo__alloc(sizeof *kind) : NULL;
    if (!kind || !neo__map_put(&neo__kinds.by_type, neo__key_of(type), kind)) {
        neo__free(kind, sizeof *kind);
        return NULL;
    }
    *kind = (neo__kind){
        .pool.block_size = (type->size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t),
        .number = neo__kinds.by_number.count,
        .node_flags = node_flags_for(type),
        .is_scheduled = type->on_start || type->on_update || type->on_late_update,
        .is_on_a_bus = neo__scene.observer.concerns_a_bus(type),
        .hears_of_waking = type->on_awake || type->on_world_attached,
    };
    neo__kinds.by_number.items[neo__kinds.by_number.count++] = kind;
    return kind;
}

neo_component *neo__component_around(const void *address) {
    neo_component *component = NULL;
    uint32_t number;
    for (uint32_t i = 0; !component && i < neo__kinds.by_number.count; i++)
        component = neo__pool_block_around(&neo__kinds.by_number.items[i]->pool, address, &number);
    return component;
}

static void free_kind(void *kind) {
    neo__pool_clear(&((neo__kind *)kind)->pool);
    neo__free(kind, sizeof(neo__kind));
}

void neo__kinds_shutdown(void) {
    neo__map_clear(&neo__kinds.by_type, free_kind);
    NEO__ARRAY_FREE(neo__kinds.by_number);
}
