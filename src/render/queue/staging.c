/* Staging any drawable: the general path, for all that sprite_pass.c leaves. */
#include "render/queue/staging.h"

#include "content/content_bus.h"

#include <neo/text.h>

void neo__paint_with(neo_material material, float value, uint32_t layer) {
    neo__render.paint = (neo__paint_state){material, value, layer && !(layer & neo__render.unlit_layers)};
}

/* The arrays grow by half, so that a view whose count wavers soon stops allocating. */
static bool grow_instances(neo__queue *queue, uint32_t more) {
    const size_t size = sizeof(neo__instance);
    const uint32_t capacity = queue->instances.count + queue->instances.count / 2 + more + 64;
    char *block = capacity <= NEO__RUN_INDEX / size ? neo__alloc(NEO__SCRATCH, (capacity + 1) * size) : NULL;
    if (!block)
        return false;
    neo__instance *items = (void *)(block + (size - (uintptr_t)block % size));
    if (queue->instances.count > 0)
        memcpy(items, queue->instances.items, queue->instances.count * size);
    neo__free(queue->instances.block);
    queue->instances.items = items;
    queue->instances.block = block;
    queue->instances.capacity = capacity;
    return true;
}

static NEO__ALWAYS_INLINE neo__run *add_run(const neo__sort_key *key, uint32_t item) {
    neo__queue *queue = &neo__render.queue;
    if (queue->runs.count == queue->runs.capacity && !NEO__RESERVE_MORE(queue->runs, queue->runs.count / 2 + 64))
        return NULL;
    NEO__ASSERT(queue->runs.items);
    queue->runs.items[queue->runs.count] = (neo__run){*key, queue->instances.count, 0, item};
    return &queue->runs.items[queue->runs.count++];
}

neo__run *neo__stage_room(const neo__sort_key *key, uint32_t item, uint32_t count) {
    neo__queue *queue = &neo__render.queue;
    if (queue->instances.capacity - queue->instances.count < count && !grow_instances(queue, count))
        return NULL;
    neo__run *run = queue->runs.count > 0 ? &queue->runs.items[queue->runs.count - 1] : NULL;
    if (!run || run->item != item || run->first + run->count != queue->instances.count ||
        neo__compare_keys(&run->key, key) != 0)
        run = add_run(key, item);
    queue->instances.count += run ? count : 0;
    return run;
}

bool neo__stage_state(const neo__batch_state *state, uint32_t *index) {
    enum { SEARCHED = 8 };
    neo__queue *queue = &neo__render.queue;
    for (uint32_t back = 1; back <= SEARCHED && back <= queue->states.count; back++) {
        *index = queue->states.count - back;
        if (neo__batch_keys_equal(&queue->states.items[*index].key, &state->key) &&
            neo_material_equals(queue->states.items[*index].material, state->material))
            return true;
    }
    *index = queue->states.count;
    return NEO__PUSH(queue->states, *state);
}

/* Gives a group its run, and each group around it. Among ties, a group is where its first member would be. */
static NEO__NEVER_INLINE bool stage_group(uint32_t number) {
    for (neo__group *group; number && !(group = &neo__render.queue.groups.items[number])->is_staged;
         number = group->parent) {
        group->is_staged = true;
        const neo__sort_key key = neo__group_key(group, neo__drawn_pose_of(neo__object_at(group->object)).position.y);
        if (!add_run(&key, NEO__RUN_GROUP | number))
            return false;
    }
    return true;
}

/* Stages a drawable that is drawn when its turn comes, by a function or a hook of its own. */
static NEO__ALWAYS_INLINE bool stage_for_later(neo_component *component, neo__sort_key key) {
    neo__queue *queue = &neo__render.queue;
    return NEO__PUSH(queue->drawables, component) && add_run(&key, NEO__RUN_DRAWABLE | (queue->drawables.count - 1));
}

static bool has_finite_depth(const neo_component *component, float depth) {
    return isfinite(depth) ||
           neo__warn("neo_game_draw", NEO_ERROR_ARGUMENT, "the depth of a %s on \"%s\" is NaN or infinite; skipped",
                     neo__type_name(component->type), neo__name_text(neo__owner_of(component)->name));
}

static bool stage_sprite(neo_sprite *sprite, uint32_t group) {
    neo__queue *queue = &neo__render.queue;
    const neo__node *node = neo__node_of(&sprite->base);
    neo__texture *texture = neo__find_texture(sprite->texture);
    if (!has_finite_depth(&sprite->base, sprite->depth) || !texture ||
        !neo__passes_culling_mask(&sprite->base, sprite->layer) || queue->groups.items[group].mask_sprite == sprite)
        return true;
    const neo__pose pose = neo__drawn_pose(&sprite->base);
    const neo__sort_key key = neo__sort_key_for(group, sprite->depth, sprite->y_sort, pose.position.y, sprite->order);
    if (node->flags & NEO__NODE_RENDER_HOOKS || (neo__may_inherit(node) && neo__flash_of(sprite->base.object.index)))
        return stage_for_later(&sprite->base, key);
    neo__quad quad;
    neo__paint_with(sprite->material, sprite->material_value, sprite->layer);
    if (!neo__sprite_quad_for(&quad, &(neo__draw_state){texture, sprite->color, sprite->filter, sprite->blend}, sprite,
                              &pose, neo__sprite_local_aabb(sprite, texture)))
        return true;
    /* A palette swap has done its work, so it need not part the sprite from its neighbours. */
    neo__batch_state state = {quad.key, quad.key.shading ? sprite->material : NEO_NULL(neo_material)};
    state.key.shading = NULL;
    uint32_t item;
    neo__run *run = neo__stage_state(&state, &item) ? neo__stage_room(&key, item, 1) : NULL;
    if (run)
        queue->instances.items[run->first + run->count++] = quad.instance;
    return run != NULL;
}

static bool stage_other(neo_component *component, uint32_t group) {
    const neo__builtin *builtin = neo__builtin_of(component);
    const neo_text *text = component->type == NEO_TYPE(neo_text) ? (const neo_text *)component : NULL;
    float depth = builtin ? *(const float *)((const char *)component + builtin->depth_offset)
                          : neo__record_of(component)->draw_depth;
    neo__sort_key key = neo__sort_key_for(group, depth, false, 0, text ? text->order : 0);
    key.parts[NEO__KEY_GROUP] += text && !text->sort_among_sprites;
    return !has_finite_depth(component, depth) || stage_for_later(component, key);
}

bool neo__stage_drawable(neo_component *component, bool is_screen_space) {
    neo__queue *queue = &neo__render.queue;
    const neo__node *node = neo__node_of(component);
    if (!component->enabled || node->flags & NEO__NODE_UNSEEN)
        return true;
    if (((node->flags & NEO__NODE_SCREEN_SPACE) != 0) != is_screen_space)
        return is_screen_space || queue->knows_on_screen || NEO__PUSH(queue->on_screen, component);
    uint32_t group = neo__may_inherit(node) ? neo__group_of(component->object.index) : 0;
    if (group && !stage_group(group))
        return false;
    return component->type == NEO_TYPE(neo_sprite) ? stage_sprite((neo_sprite *)component, group)
                                                   : stage_other(component, group);
}
