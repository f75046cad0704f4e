/* The pass over the drawables, whose loop is the library's hottest. It stages an ordinary sprite by itself, with all
 * four edges in one SIMD register, and hands anything else to staging.c. The two must give the same instance. */
#include "render/queue/staging.h"

enum { PREFETCH_DISTANCE = 24 };
enum {
    /* The node flags that call for the general path, and those that call for a composed pose. */
    NOT_ORDINARY = NEO__NODE_UNSEEN | NEO__NODE_SCREEN_SPACE | NEO__NODE_MASKED | NEO__NODE_RENDER_HOOKS,
    MAY_BE_COMPOSED = NEO__NODE_CHILD | NEO__NODE_RENDER_MODIFIED
};

/* What is the same for every sprite of a pass. */
typedef struct pass {
    neo__cull_bounds bounds;
    neo__f4 alpha;
    const neo__node *previous; /* the nodes to interpolate from */
    uint32_t previous_count;   /* 0 if there is no interpolation */
    uint32_t expected_flags;   /* of NOT_ORDINARY */
    uint32_t culling_mask;
    bool composes_all; /* the view snaps, or a paused world must be kept from being interpolated */
} pass;

/* The run that is being added to. Nothing matches it while `layer` is 0. */
typedef struct open_run {
    const neo__gpu_texture *texture;
    uint64_t material, depth_and_order;
    uint32_t layer, multiplies, item;
} open_run;

static NEO__ALWAYS_INLINE uint64_t bits64(const void *from) {
    uint64_t bits;
    memcpy(&bits, from, sizeof bits);
    return bits;
}

static NEO__ALWAYS_INLINE uint32_t bits32(const void *from) {
    uint32_t bits;
    memcpy(&bits, from, sizeof bits);
    return bits;
}

/* A sprite's pose: x, y and the angle in the first three lanes; and its scale, twice. */
typedef struct placement {
    neo__f4 place, scale;
    float sort_y;
} placement;

/* Gets the pose of a child, or of any sprite that needs more than its own transform. False for the general path. */
static NEO__NEVER_INLINE bool compose(const neo_sprite *sprite, placement *out) {
    uint32_t object = sprite->base.object.index;
    if (neo__may_inherit(neo__node_of(&sprite->base)) && (neo__group_of(object) || neo__flash_of(object)))
        return false;
    const neo__pose pose = neo__drawn_pose(&sprite->base);
    *out = (placement){neo__f4_make(pose.origin.x, pose.origin.y, pose.rotation, 0), neo__f4_twice(&pose.scale),
                       pose.position.y};
    return true;
}

/* Gets the pose of a root that has no pivot, straight from its transform. False if it must be composed. */
static NEO__ALWAYS_INLINE bool place_root(const pass *with, const neo_sprite *sprite, placement *out) {
    const neo__node *node = neo__node_of(&sprite->base);
    if (node->flags & MAY_BE_COMPOSED || bits64(&node->local.pivot) || with->composes_all)
        return false;
    out->place = neo__f4_load(&node->local);
    out->scale = neo__f4_twice(&node->local.scale);
    if (sprite->base.object.index < with->previous_count && !(node->flags & NEO__NODE_JUMPED)) {
        const neo_transform *before = &with->previous[sprite->base.object.index].local;
        neo__f4 from = neo__f4_load(before);
        neo__f4 change = neo__f4_subtract(out->place, from);
        /* An angle that has wrapped must go the short way round. */
        if (bits64(&before->scale) != bits64(&node->local.scale) || bits64(&before->pivot) ||
            !(neo__f4_less(neo__f4_abs(change), neo__f4_all(3)) & 4))
            return false;
        out->place = neo__f4_add(from, neo__f4_multiply(change, with->alpha));
    }
    out->sort_y = neo__f4_first(NEO__F4_PICK(out->place, 1, 1, out->place, 1, 1));
    return true;
}

/* Gets a sprite's source, and its edges around its anchor. False if its source is not simply a part of the texture. */
static NEO__ALWAYS_INLINE bool frame_of(const neo_sprite *sprite, const neo__texture *texture, neo__f4 *source,
                                        neo__f4 *edges) {
    static const neo_vec2 mirrors[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const neo__f4 zero = neo__f4_all(0);
    const neo__f4 whole = neo__f4_load(&texture->bounds);
    *source = whole;
    if (bits64(&sprite->source.x) | bits64(&sprite->source.w)) {
        *source = neo__f4_load(&sprite->source);
        neo__f4 part = neo__f4_add(NEO__F4_PICK(zero, 0, 0, *source, 0, 1), *source);
        neo__f4 inside = neo__f4_min(neo__f4_max(part, zero), NEO__F4_PICK(whole, 2, 3, whole, 2, 3));
        if (neo__f4_equal(inside, part) != NEO__ALL_LANES || neo__f4_less(zero, *source) < 12 || sprite->trim.w > 0)
            return false;
    }
    neo__f4 size = NEO__F4_PICK(*source, 2, 3, *source, 2, 3);
    if (bits64(&sprite->size) | (uint64_t)(sprite->flip_x | sprite->flip_y))
        size = neo__f4_multiply(neo__f4_or_else(neo__f4_twice(&sprite->size), size),
                                neo__f4_twice(&mirrors[sprite->flip_x + 2 * sprite->flip_y]));
    *edges =
        neo__f4_subtract(NEO__F4_PICK(zero, 0, 0, size, 0, 1), neo__f4_multiply(neo__f4_twice(&sprite->anchor), size));
    return true;
}

/* Finds the batch state for a sprite that differs from the one before. False for the general path. */
static NEO__NEVER_INLINE bool change_state(open_run *run, const neo_sprite *sprite, const neo__texture *texture) {
    const neo__material_hooks *materials = neo__render.extras.materials;
    const bool multiplies = sprite->blend == NEO_BLEND_MULTIPLY;
    neo__batch_state state = {.key = {.texture = texture->whole.texture,
                                      .blend = multiplies ? NEO__BLEND_MULTIPLY : NEO__BLEND_OVER,
                                      .is_lit = !multiplies && !(sprite->layer & neo__render.unlit_layers)},
                              .material = sprite->material};
    uint32_t item;
    if ((materials && materials->is_palette_swap(sprite->material)) || !neo__stage_state(&state, &item))
        return false;
    /* No sprite has this depth, so the next one starts a run if it must. */
    uint64_t depth_and_order = run->layer && item == run->item ? run->depth_and_order : UINT64_MAX;
    *run = (open_run){state.key.texture, bits64(&sprite->material), depth_and_order, sprite->layer, multiplies, item};
    return true;
}

/* Makes the next instance part of a run for this sprite. False for the general path. */
static NEO__ALWAYS_INLINE bool join_run(open_run *run, const neo_sprite *sprite, const neo__texture *texture, float y) {
    neo__queue *queue = &neo__render.queue;
    const uint64_t material = bits64(&sprite->material);
    if (NEO__UNLIKELY((((uintptr_t)texture->whole.texture ^ (uintptr_t)run->texture) | (material ^ run->material) |
                       (sprite->layer ^ run->layer) | ((sprite->blend == NEO_BLEND_MULTIPLY) ^ run->multiplies)) !=
                      0) &&
        !change_state(run, sprite, texture))
        return false;
    const uint64_t depth_and_order = neo__pack_u64(bits32(&sprite->depth), (uint32_t)sprite->order);
    if (depth_and_order == run->depth_and_order && !sprite->y_sort && depth_and_order != UINT64_MAX)
        return true;
    if (!isfinite(sprite->depth) || queue->runs.count + 2 > queue->runs.capacity)
        return false;
    const neo__sort_key key = neo__sort_key_for(0, sprite->depth, sprite->y_sort, y, sprite->order);
    /* The general path may have begun this very run. */
    if (run->depth_and_order != UINT64_MAX || sprite->y_sort || !neo__continues_last_run(&key, run->item))
        queue->runs.items[queue->runs.count++] = (neo__run){key, queue->instances.count, run->item};
    run->depth_and_order = sprite->y_sort ? UINT64_MAX : depth_and_order;
    return true;
}

/* Culls or stages a sprite. False, with nothing staged, for the general path. */
static NEO__ALWAYS_INLINE bool stage_ordinary(const pass *with, open_run *run, const neo_sprite *sprite) {
    neo__queue *queue = &neo__render.queue;
    if (sprite->base.type != NEO_TYPE(neo_sprite) || !sprite->base.enabled ||
        (neo__node_of(&sprite->base)->flags & NOT_ORDINARY) != with->expected_flags ||
        !(sprite->layer & with->culling_mask) ||
        !neo__table_holds(&neo__assets.textures, sprite->texture.index, sprite->texture.generation))
        return false;
    const neo__texture *texture = NEO__TABLE_AT(neo__texture, neo__assets.textures, sprite->texture.index);
    placement pose;
    if (!place_root(with, sprite, &pose)) {
        placement composed; /* apart, so that `pose` can stay in registers */
        if (!compose(sprite, &composed))
            return false;
        pose = composed;
    }
    neo__f4 source;
    neo__f4 edges;
    if (!frame_of(sprite, texture, &source, &edges))
        return false;
    edges = neo__f4_multiply(edges, pose.scale);
    neo__f4 bounds = edges;
    const float angle = neo__f4_first(neo__f4_swap_halves(pose.place));
    if (angle != 0) {
        if (!(fabsf(angle) <= NEO__LARGEST_ANGLE))
            return false;
        bounds = neo__edges_at_any_angle(edges);
    }
    bounds = neo__f4_add(NEO__F4_PICK(pose.place, 0, 1, pose.place, 0, 1), bounds);
    if (!neo__edges_are_finite(bounds))
        return false;
    if (!neo__edges_overlap(&with->bounds, bounds))
        return true;
    if (!texture->is_quick || (texture->is_white && bits64(&sprite->material)) ||
        queue->instances.count == queue->instances.capacity || !join_run(run, sprite, texture, pose.sort_y))
        return false;
    neo__instance *instance = &queue->instances.items[queue->instances.count++];
    neo__f4_store(&instance->edges, edges);
    neo__f4_store(&instance->source, source);
    neo__f4_store(&instance->origin, pose.place);
    instance->value = sprite->material_value;
    instance->color = sprite->color;
    instance->image = texture->whole.place;
    if (sprite->filter != NEO_FILTER_DEFAULT || sprite->blend == NEO_BLEND_ADD)
        instance->image.flags =
            (uint16_t)(neo__filter_flags(texture, sprite->filter) | (sprite->blend == NEO_BLEND_ADD ? NEO__ADD : 0));
    return true;
}

static pass pass_now(bool is_screen_space) {
    const float alpha = neo__scene.pose_cache.alpha;
    bool has_paused = false;
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++)
        has_paused |= neo__scene.loaded.items[i]->paused;
    return (pass){.bounds = neo__cull_bounds_of(neo__render.visible),
                  .alpha = neo__f4_all(alpha),
                  .previous = neo__scene.previous_states.items,
                  .previous_count = alpha < 1 ? neo__scene.previous_states.count : 0,
                  .expected_flags = is_screen_space ? NEO__NODE_SCREEN_SPACE : 0,
                  .culling_mask = neo__render.view.culling_mask,
                  .composes_all = neo__render.view.snap_steps > 0 || (alpha < 1 && has_paused)};
}

bool neo__stage_all(neo_component *const *entries, uint32_t count, bool is_screen_space) {
    const pass with = pass_now(is_screen_space);
    open_run run = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (i + PREFETCH_DISTANCE < count) {
            const char *far = (const char *)entries[i + PREFETCH_DISTANCE];
            const neo_component *near = entries[i + PREFETCH_DISTANCE / 2];
            if (far && near) {
                NEO__PREFETCH(far);
                NEO__PREFETCH(far + sizeof(neo_sprite) / 2);
                NEO__PREFETCH(near->transform);
            }
        }
        if (!entries[i] || stage_ordinary(&with, &run, (const neo_sprite *)entries[i]))
            continue;
        const uint32_t runs = neo__render.queue.runs.count;
        if (!neo__stage_drawable(entries[i], is_screen_space))
            return false;
        if (neo__render.queue.runs.count != runs)
            run.layer = 0;
    }
    return true;
}
