/* The pass over the drawables, whose loop is the library's hottest. It stages an ordinary sprite by itself, with all
 * four edges in one SIMD register, and hands anything else to staging.c. The two must give the same instance. */
#include "render/queue/staging.h"

enum { PREFETCH_DISTANCE = 24, BUCKET_BITS = 8, LARGEST_CHUNK = 256 };
enum {
    /* The node flags that call for the general path, and those that call for a composed pose. */
    NOT_ORDINARY = NEO__NODE_UNSEEN | NEO__NODE_SCREEN_SPACE | NEO__NODE_MASKED | NEO__NODE_RENDER_HOOKS,
    MAY_BE_COMPOSED = NEO__NODE_CHILD | NEO__NODE_RENDER_MODIFIED
};

/* What is the same for every sprite of a pass. */
typedef struct pass {
    neo__f4 limits;
    neo__f4 alpha;
    const neo__node *previous; /* the nodes to interpolate from */
    uint32_t previous_count;   /* 0 if there is no interpolation */
    uint32_t expected_flags;   /* of NOT_ORDINARY */
    uint32_t culling_mask;
    bool composes_all; /* the view snaps, or a paused world must be kept from being interpolated */
} pass;

/* The run that sprites of one depth and order are being added to. It has a chunk of the instances to itself, and each
 * next chunk is twice as long, so that little is left unused. A depth has only one bucket, which keeps its ties in
 * order. */
typedef struct bucket {
    uint64_t depth_and_order;
    uint32_t stamp, item; /* it is open only while these are the dealer's */
    uint32_t next, end;   /* the part of its chunk that is free */
    uint32_t run, chunk;
} bucket;

/* What changes from one sprite to the next. */
typedef struct dealer {
    /* The batch state of the latest sprite, and its index. Nothing matches while `layer` is 0. */
    const neo__gpu_texture *texture;
    uint64_t material;
    uint32_t layer, multiplies, item;
    uint32_t stamp; /* which goes up whenever the general path stages something */
    bucket buckets[1 << BUCKET_BITS];
} dealer;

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
    if (bits64(&sprite->size) || sprite->flip_x || sprite->flip_y)
        size = neo__f4_multiply(neo__f4_or_else(neo__f4_twice(&sprite->size), size),
                                neo__f4_twice(&mirrors[sprite->flip_x + 2 * sprite->flip_y]));
    *edges =
        neo__f4_subtract(NEO__F4_PICK(zero, 0, 0, size, 0, 1), neo__f4_multiply(neo__f4_twice(&sprite->anchor), size));
    return true;
}

/* Finds the batch state for a sprite that differs from the one before. False for the general path. */
static NEO__NEVER_INLINE bool change_state(dealer *deal, const neo_sprite *sprite, const neo__texture *texture) {
    const neo__material_hooks *materials = neo__render.extras.materials;
    const bool multiplies = sprite->blend == NEO_BLEND_MULTIPLY;
    neo__batch_state state = {.key = {.texture = texture->whole.texture,
                                      .blend = multiplies ? NEO__BLEND_MULTIPLY : NEO__BLEND_OVER,
                                      .is_lit = !multiplies && !(sprite->layer & neo__render.unlit_layers)},
                              .material = sprite->material};
    deal->layer = 0;
    if ((materials && materials->is_palette_swap(sprite->material)) || !neo__stage_state(&state, &deal->item))
        return false;
    deal->texture = state.key.texture;
    deal->material = bits64(&sprite->material);
    deal->layer = sprite->layer;
    deal->multiplies = multiplies;
    return true;
}

/* Gives a bucket a new chunk, for a sprite that finds it full or another's. False for the general path. */
static NEO__NEVER_INLINE bool refill(const dealer *deal, bucket *into, const neo_sprite *sprite, bool is_open) {
    const uint32_t chunk = !is_open ? 1 : into->chunk < LARGEST_CHUNK ? 2 * into->chunk : LARGEST_CHUNK;
    const neo__sort_key key = neo__sort_key_for(0, sprite->depth, false, 0, sprite->order);
    const neo__run *run = isfinite(sprite->depth) ? neo__stage_room(&key, deal->item, chunk) : NULL;
    if (!run)
        return false;
    into->stamp = deal->stamp;
    into->item = deal->item;
    into->next = run->first + run->count;
    into->end = into->next + chunk;
    into->run = (uint32_t)(run - neo__render.queue.runs.items);
    into->chunk = chunk;
    return true;
}

/* Returns the place for a sprite's instance, in a run with its keys. NULL for the general path. */
static NEO__ALWAYS_INLINE neo__instance *deal_out(dealer *deal, const neo_sprite *sprite, const neo__texture *texture,
                                                  float y) {
    neo__queue *queue = &neo__render.queue;
    if (NEO__UNLIKELY((((uintptr_t)texture->whole.texture ^ (uintptr_t)deal->texture) |
                       (bits64(&sprite->material) ^ deal->material) | (sprite->layer ^ deal->layer) |
                       ((sprite->blend == NEO_BLEND_MULTIPLY) ^ deal->multiplies)) != 0) &&
        !change_state(deal, sprite, texture))
        return NULL;
    if (sprite->y_sort) {
        if (!isfinite(sprite->depth) || queue->runs.count == queue->runs.capacity ||
            queue->instances.count == queue->instances.capacity)
            return NULL;
        queue->runs.items[queue->runs.count++] = (neo__run){neo__sort_key_for(0, sprite->depth, true, y, sprite->order),
                                                            queue->instances.count, 1, deal->item};
        return &queue->instances.items[queue->instances.count++];
    }
    const float depth = sprite->depth + 0.0f; /* which makes the two zeros one */
    const uint64_t depth_and_order = neo__pack_u64(bits32(&depth), (uint32_t)sprite->order);
    bucket *into = &deal->buckets[depth_and_order * UINT64_C(0x9E3779B97F4A7C15) >> (64 - BUCKET_BITS)];
    const bool is_open =
        into->depth_and_order == depth_and_order && into->stamp == deal->stamp && into->item == deal->item;
    if (NEO__UNLIKELY(!is_open || into->next == into->end)) {
        if (!refill(deal, into, sprite, is_open))
            return NULL;
        into->depth_and_order = depth_and_order;
    }
    queue->runs.items[into->run].count++;
    return &queue->instances.items[into->next++];
}

/* Culls or stages a sprite. False, with nothing staged, for the general path. */
static NEO__ALWAYS_INLINE bool stage_ordinary(const pass *with, dealer *deal, const neo_sprite *sprite) {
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
    if (bits32(&angle) << 1) {
        if (!(fabsf(angle) <= NEO__LARGEST_ANGLE))
            return false;
        bounds = neo__edges_at_any_angle(edges);
    }
    bounds = neo__extents_of(neo__f4_add(NEO__F4_PICK(pose.place, 0, 1, pose.place, 0, 1), bounds));
    if (!neo__extents_are_finite(bounds))
        return false;
    if (!neo__extents_overlap(bounds, with->limits))
        return true;
    const bool is_quick = texture->is_quick && !(texture->is_white && bits64(&sprite->material));
    neo__instance *instance = is_quick ? deal_out(deal, sprite, texture, pose.sort_y) : NULL;
    if (!instance)
        return false;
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
    return (pass){.limits = neo__cull_limits(neo__render.visible),
                  .alpha = neo__f4_all(alpha),
                  .previous = neo__scene.previous_states.items,
                  .previous_count = alpha < 1 ? neo__scene.previous_states.count : 0,
                  .expected_flags = is_screen_space ? NEO__NODE_SCREEN_SPACE : 0,
                  .culling_mask = neo__render.view.culling_mask,
                  .composes_all = neo__render.view.snap_steps > 0 || (alpha < 1 && has_paused)};
}

bool neo__stage_all(neo_component *const *entries, uint32_t count, bool is_screen_space) {
    const pass with = pass_now(is_screen_space);
    const bool is_scattered = neo__component_list_is_scattered(&neo__render.drawables);
    dealer deal = {.stamp = 1};
    for (uint32_t i = 0; i < count; i++) {
        if (i + PREFETCH_DISTANCE < count) {
            const char *far = (const char *)entries[i + PREFETCH_DISTANCE];
            const neo_component *near = entries[i + PREFETCH_DISTANCE / 2];
            if (far) {
                NEO__PREFETCH(far);
                NEO__PREFETCH(far + sizeof(neo_sprite) / 2);
            }
            if (is_scattered && near)
                NEO__PREFETCH(near->transform);
        }
        if (!entries[i] || stage_ordinary(&with, &deal, (const neo_sprite *)entries[i]))
            continue;
        const uint32_t staged = neo__render.queue.runs.count + neo__render.queue.instances.count;
        if (!neo__stage_drawable(entries[i], is_screen_space))
            return false;
        deal.stamp += neo__render.queue.runs.count + neo__render.queue.instances.count != staged;
    }
    return true;
}
