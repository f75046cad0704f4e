/* Sorting the staged runs, and drawing them in order, with each group's members in the group's place. */
#include "render/queue/staging.h"

#include "content/content_bus.h"
#include "render/draw/draw.h"
#include "render/draw/tilemap_draw.h"
#include "render/masks.h"

enum { PREFETCH_DISTANCE = 64 };

/* The low half of a sorted value is the index of a run; or, with this bit, of one instance whose batch state is
 * `common_state`. That spares a look at the run, which would be a cache miss for each y-sorted sprite. */
#define LONE_INSTANCE (UINT32_C(1) << 31)

static void sort_by_part(neo__queue *queue, int part) {
    bool is_float = part == NEO__KEY_DEPTH || part == NEO__KEY_Y;
    (is_float ? neo__sort_by_float_order : neo__sort_by_high_half)(queue->sorted.items, queue->scratch.items,
                                                                   queue->sorted.count);
}

/* Makes the values to sort by one part of the key, in the order so far; or in the order of adding, if there is none.
 * For the last sort, a lone instance stands for its run. */
static void list_values(neo__queue *queue, int part, bool has_order, bool is_last) {
    const uint32_t common = is_last && queue->groups.count == 1 ? queue->common_state : UINT32_MAX;
    const neo__run *runs = queue->runs.items;
    uint64_t *values = queue->sorted.items;
    for (uint32_t i = 0, count = queue->sorted.count = queue->runs.count; i < count; i++) {
        const uint32_t index = has_order ? neo__low_half(values[i]) : i;
        const neo__run *run = &runs[index];
        values[i] = neo__pack_u64(run->key.parts[part],
                                  run->item == common && run->count == 1 ? LONE_INSTANCE | run->first : index);
    }
}

/* Fills `sorted`. A stable radix sort for each part of the key in which the runs differ, from the least significant,
 * leaves ties in the order of adding. */
static void sort_runs(neo__queue *queue) {
    const neo__run *runs = queue->runs.items;
    const uint32_t count = queue->runs.count;
    neo__sort_key differing = {0};
    for (uint32_t i = 0; i < count; i++)
        for (int part = 0; part < NEO__KEY_PARTS; part++)
            differing.parts[part] |= runs[i].key.parts[part] ^ runs[0].key.parts[part];
    int last = 0;
    while (last < NEO__KEY_PARTS - 1 && !differing.parts[last])
        last++;
    queue->common_state = runs[count / 2].item <= NEO__RUN_INDEX ? runs[count / 2].item : 0;
    bool has_order = false;
    for (int part = NEO__KEY_PARTS - 1; part >= last; part--) {
        if (!differing.parts[part] && part > last)
            continue;
        list_values(queue, part, has_order, part == last);
        sort_by_part(queue, part);
        has_order = true;
    }
}

static uint32_t item_at(const neo__queue *queue, uint32_t position) {
    const uint32_t index = neo__low_half(queue->sorted.items[position]);
    return index & LONE_INSTANCE ? queue->common_state : queue->runs.items[index].item;
}

/* Gives each group the range of its members, which the sort has brought together. */
static void find_members(neo__queue *queue) {
    const uint32_t count = queue->sorted.count;
    queue->groups.items[0].end = queue->groups.count == 1 ? count : 0;
    for (uint32_t position = 0; queue->groups.count > 1 && position < count; position++) {
        const neo__run *run = &queue->runs.items[neo__low_half(queue->sorted.items[position])];
        neo__group *group = &queue->groups.items[run->key.parts[NEO__KEY_GROUP] / 2];
        group->next = group->end == 0 ? position : group->next;
        group->end = position + 1;
    }
}

/* Copies lone instances from a position on to the draw list, as many as there is room for at once. Returns the position
 * after them. */
static uint32_t gather(const neo__queue *queue, uint32_t position, uint32_t end) {
    const neo__instance *staged = queue->instances.items;
    const uint64_t *sorted = queue->sorted.items;
    const uint32_t stop = end - position < NEO__GFX_RESERVE ? end : position + NEO__GFX_RESERVE;
    neo__instance *out = neo__gfx_reserve(stop - position);
    for (; position < stop && neo__low_half(sorted[position]) & LONE_INSTANCE; position++) {
        if (position + PREFETCH_DISTANCE < end && neo__low_half(sorted[position + PREFETCH_DISTANCE]) & LONE_INSTANCE)
            NEO__PREFETCH(&staged[neo__low_half(sorted[position + PREFETCH_DISTANCE]) - LONE_INSTANCE]);
        *out++ = staged[neo__low_half(sorted[position]) - LONE_INSTANCE];
    }
    neo__gfx_commit(out);
    return position;
}

/* Draws the instances from a position on that have one batch state. Returns the position after them. */
static uint32_t draw_instances(const neo__queue *queue, uint32_t position, uint32_t end) {
    const uint32_t item = item_at(queue, position);
    const neo__batch_state *state = &queue->states.items[item];
    neo__batch_key key = state->key;
    if (!neo_material_is_null(state->material) && neo__render.extras.materials)
        key.shading = neo__render.extras.materials->shading_of(state->material);
    neo__gfx_batch(NEO__DRAW_QUADS, &key);
    while (position < end && item_at(queue, position) == item) {
        const uint32_t index = neo__low_half(queue->sorted.items[position]);
        if (index & LONE_INSTANCE) {
            position = gather(queue, position, end);
            continue;
        }
        const neo__run *run = &queue->runs.items[index];
        neo__gfx_push_all(&queue->instances.items[run->first], run->count);
        position++;
    }
    return position;
}

static void draw_drawable(neo_component *component) {
    static void (*const draw_as[])(neo_component *) = {[NEO__DRAWN_AS_TEXT] = neo__text_draw,
                                                       [NEO__DRAWN_AS_PARTICLES] = neo__emitter_draw,
                                                       [NEO__DRAWN_AS_TILEMAP] = neo__tilemap_draw,
                                                       [NEO__DRAWN_AS_MESH] = neo__mesh_draw,
                                                       [NEO__DRAWN_AS_TRAIL] = neo__trail_draw};
    if (component->type == NEO_TYPE(neo_sprite)) {
        neo__sprite_draw((const neo_sprite *)component);
        return;
    }
    const neo__builtin *builtin = neo__builtin_of(component);
    NEO__ASSERT(builtin ? builtin->drawn_as != NEO__NOT_DRAWN : component->type->on_draw != NULL);
    const char *fields = (const char *)component;
    uint32_t layer =
        builtin ? *(const uint32_t *)(fields + builtin->layer_offset) : neo__record_of(component)->draw_layer;
    if (!neo__passes_culling_mask(component, layer))
        return;
    neo__paint_with(builtin ? *(const neo_material *)(fields + builtin->material_offset) : NEO_NULL(neo_material), 0,
                    layer);
    if (builtin) {
        draw_as[builtin->drawn_as](component);
        return;
    }
    neo__hook_scope scope = neo__hook_enter();
    component->type->on_draw(component);
    neo__hook_leave(scope);
}

/* Draws a mask's sprite, and then its shape. */
static void open_mask(const neo__group *group) {
    const neo_sprite *sprite = group->mask_sprite;
    if (sprite && sprite->base.enabled && !group->mask->hides_sprite &&
        neo__passes_culling_mask(&sprite->base, sprite->layer))
        neo__sprite_draw(sprite);
    neo__texture *texture = sprite ? neo__find_texture(sprite->texture) : NULL;
    const neo__pose pose = neo__drawn_pose(&group->mask->base);
    const neo__aabb local = texture ? neo__sprite_local_aabb(sprite, texture) : (neo__aabb){0};
    neo_vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = neo__pose_point(&pose, neo_v2(i & 1 ? local.right : local.left, i & 2 ? local.bottom : local.top));
    const neo__aabb bounds = neo__aabb_around(corners, 4);
    neo__mask_begin("neo_game_draw", group->mask->inverted, group->mask->inverted ? NULL : &bounds);
    if (texture) {
        neo__paint_with(sprite->material, sprite->material_value, 0);
        neo__quad quad;
        if (neo__sprite_quad_for(&quad, &(neo__draw_state){texture, NEO_WHITE, sprite->filter, NEO_BLEND_ALPHA}, sprite,
                                 &pose, local))
            neo__quad_push(&quad);
    }
    neo__mask_apply();
}

/* Walks the tree of groups without recursion, since a game may nest them to any depth. */
static void draw_runs(neo__queue *queue) {
    neo__group *group = &queue->groups.items[0];
    while (group->next < group->end || group != &queue->groups.items[0]) {
        if (group->next == group->end) {
            if (group->mask)
                neo__mask_end();
            group = &queue->groups.items[group->parent];
            continue;
        }
        const uint32_t item = item_at(queue, group->next);
        if (item & NEO__RUN_GROUP) {
            group->next++;
            group = &queue->groups.items[item & NEO__RUN_INDEX];
            if (group->mask)
                open_mask(group);
        } else if (item & NEO__RUN_DRAWABLE) {
            group->next++;
            draw_drawable(queue->drawables.items[item & NEO__RUN_INDEX]);
        } else {
            group->next = draw_instances(queue, group->next, group->end);
        }
    }
}

static bool stage(neo__queue *queue, bool is_screen_space) {
    queue->instances.count = queue->runs.count = queue->states.count = queue->drawables.count = 0;
    for (neo__group *group = queue->groups.items; group < queue->groups.items + queue->groups.count; group++) {
        group->is_staged = false;
        group->next = group->end = 0;
    }
    if (!queue->knows_on_screen)
        queue->on_screen.count = 0;
    bool is_staged =
        is_screen_space && queue->knows_on_screen
            ? neo__stage_all(queue->on_screen.items, queue->on_screen.count, true)
            : neo__stage_all(neo__render.drawables.entries.items, neo__render.drawables.entries.count, is_screen_space);
    queue->knows_on_screen |= is_staged;
    /* The room goes by the capacity, so that it changes only when that does. */
    return is_staged && NEO__RESERVE(queue->sorted, queue->runs.capacity) &&
           NEO__RESERVE(queue->scratch, queue->runs.capacity);
}

void neo__queue_draw(bool is_screen_space) {
    neo__queue *queue = &neo__render.queue;
    /* A hook may destroy a texture that a staged instance has yet to be drawn from. */
    neo__assets.atlas->pins++;
    if (!stage(queue, is_screen_space)) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; the worlds are not drawn this frame");
    } else if (queue->runs.count > 0) {
        sort_runs(queue);
        find_members(queue);
        draw_runs(queue);
    }
    neo__assets.atlas->pins--;
    neo__render.paint = (neo__paint_state){0};
}

void neo__queue_shutdown(void) {
    neo__queue *queue = &neo__render.queue;
    neo__free(queue->instances.block);
    NEO__ARRAY_FREE(queue->runs);
    NEO__ARRAY_FREE(queue->states);
    NEO__ARRAY_FREE(queue->drawables);
    NEO__ARRAY_FREE(queue->sorted);
    NEO__ARRAY_FREE(queue->scratch);
    NEO__ARRAY_FREE(queue->on_screen);
    NEO__ARRAY_FREE(queue->groups);
    NEO__ARRAY_FREE(queue->group_of);
    NEO__ARRAY_FREE(queue->flash_of);
}
