/* Cloning a subtree. All of it is copied byte for byte before any hook runs, so that running out of memory can be
 * undone without the game seeing the copy. Then every component gets on_clone, and then every one is woken. */
#include "scene/component/component.h"
#include "scene/component/component_storage.h"
#include "scene/hierarchy/hierarchy.h"
#include "scene/object/lifetime.h"

#include "scene/world/schedule.h"

#include <neo/object.h>

typedef struct cloned_pair {
    neo_component *copy;
    const neo_component *source;
} cloned_pair;

typedef NEO__ARRAY(NEO__SCRATCH, cloned_pair) cloned_pairs;

static bool copy_component(neo__object *object, const neo_component *source, cloned_pairs *pairs) {
    neo__type_info *info = neo__type_info_of(neo__record_of(source));
    neo_component *copy =
        NEO__RESERVE_MORE(*pairs, 1) ? neo__component_allocate(object, info, source->type, source) : NULL;
    if (!copy)
        return false;
    copy->enabled = source->enabled;
    neo__mark(copy, NEO__COMPONENT_UNCOPIED);
    neo__component_record *record = neo__record_of(copy);
    const neo__component_record *original = neo__record_of(source);
    record->draw_depth = original->draw_depth;
    record->draw_layer = original->draw_layer;
    record->update_order = original->update_order;
    if (record->update_order != 0)
        neo__schedule_displace(neo__world_at(object->world), copy);
    pairs->items[pairs->count++] = (cloned_pair){copy, source};
    return true;
}

static bool copy_contents(neo__object *copy, const neo__object *source, cloned_pairs *pairs) {
    enum { COPIED_FLAGS = NEO__NODE_INHERITED | NEO__NODE_INHERITED << NEO__OWN_SHIFT | NEO__NODE_MASKED };
    copy->node->flags |= source->node->flags & COPIED_FLAGS;
    copy->user = source->user;
    copy->layer = source->layer;
    copy->update_order = source->update_order;
    for (uint32_t i = 0; source->tags && i < source->tags->count; i++)
        if (!neo__tag_add(copy, source->tags->names[i]))
            return false;
    NEO__EACH_COMPONENT (component, source) {
        if (!(component->state_ & (NEO__COMPONENT_UNCOPIED | NEO__COMPONENT_CLOSING)) &&
            !copy_component(copy, component, pairs))
            return false;
    }
    return true;
}

/* Copies a subtree, depth first. `*root_copy` is set as soon as there is one, even if a later step fails. */
static bool copy_subtree(const char *caller, neo__object *root, neo__object **root_copy, cloned_pairs *pairs) {
    const neo__object *latest = NULL; /* the last object that was copied */
    const neo__object *latest_copy = NULL;
    NEO__EACH_IN_SUBTREE (source, root) {
        neo__object *copy = neo__object_allocate(caller, neo__world_at(source->world), neo__name_retain(source->name),
                                                 &source->node->local);
        if (!copy)
            return false;
        if (latest) {
            /* The parent is that object or one of its ancestors, and the copies have the same shape. */
            for (; latest != neo__object_at(source->parent); latest = neo__object_at(latest->parent))
                latest_copy = neo__object_at(latest_copy->parent);
            neo__tree_link(copy, neo__object_at(neo__object_index(latest_copy)));
        } else {
            *root_copy = copy;
            if (root->parent)
                neo__tree_link(copy, neo__object_at(root->parent));
        }
        latest = source;
        latest_copy = copy;
        if (!copy_contents(copy, source, pairs))
            return neo__fail_memory(caller);
    }
    return true;
}

static void finish_copy(cloned_pair pair) {
    if (pair.copy->state_ & NEO__COMPONENT_CLOSING)
        return;
    /* If an earlier hook removed the source, what the copy points at has been freed. So the copy is dropped unseen. */
    if (pair.source->state_ & (NEO__COMPONENT_DESTROYED | NEO__COMPONENT_REMOVED)) {
        neo__component_invalidate(pair.copy);
        return;
    }
    neo__unmark(pair.copy, NEO__COMPONENT_UNCOPIED);
    if (pair.copy->type->on_clone)
        pair.copy->type->on_clone(pair.copy, pair.source);
}

neo_object neo_object_clone(neo_object source) {
    neo__object *root = neo__require_changeable(__func__, source);
    if (!root)
        return NEO_NULL(neo_object);
    neo__object *copy = NULL;
    neo_object clone = NEO_NULL(neo_object);
    cloned_pairs pairs = {0};
    neo__scene_enter();
    if (copy_subtree(__func__, root, &copy, &pairs) && copy) {
        clone = neo__object_handle(neo__object_index(copy));
        for (uint32_t i = 0; i < pairs.count; i++)
            finish_copy(pairs.items[i]);
        for (uint32_t i = 0; i < pairs.count; i++)
            neo__component_wake(pairs.items[i].copy);
    } else if (copy) {
        neo__queue_destroy(copy, 0);
        neo__tear_down(copy);
    }
    neo__scene_leave();
    NEO__ARRAY_FREE(pairs);
    return clone;
}
