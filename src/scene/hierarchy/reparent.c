/* Moving a subtree under another parent or into another world. A change of world runs hooks both before and after,
 * and they may change anything, so the move is checked again once the first ones have run. */
#include "scene/component/component.h"
#include "scene/hierarchy/hierarchy.h"
#include "scene/hierarchy/pose.h"
#include "scene/object/lifetime.h"
#include "scene/query/index.h"
#include "scene/world/schedule.h"

typedef NEO__ARRAY(NEO__SCRATCH, neo_component *) component_array;

typedef struct move {
    neo__object *object, *parent;
    neo__world *world;
    bool keep_world_pose;
} move;

/* Checks a move and resolves its handles. False after reporting why it is not allowed. */
static bool plan_move(const char *caller, neo_object object, neo__destination to, move *plan) {
    *plan = (move){.object = neo__require_changeable(caller, object), .keep_world_pose = to.keep_world_pose};
    if (!plan->object)
        return false;
    if (neo_object_is_null(to.parent)) {
        plan->world =
            neo_world_is_null(to.world) ? neo__world_at(plan->object->world) : neo__require_world(caller, to.world);
        return plan->world && neo__require_open(caller, plan->world);
    }
    plan->parent = neo__require_changeable(caller, to.parent);
    if (!plan->parent)
        return false;
    plan->world = neo__world_at(plan->parent->world);
    return !neo__tree_contains(plan->object, plan->parent) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "putting \"%s\" under \"%s\" would make it its own ancestor",
                     neo__name_text(plan->object->name), neo__name_text(plan->parent->name));
}

static bool changes_world(const move *plan) { return plan->object->world != plan->world->handle.index; }

/* Sets the local transform that gives an object the world pose `pose` under its present parent. */
static void restore_pose(neo__object *object, const neo__pose *pose) {
    neo__pose parent = neo__parent_pose(object);
    neo_transform *local = &object->node->local;
    neo_vec2 world_pivot = neo__pose_point(pose, local->pivot);
    local->position = neo_vec2_subtract(neo__pose_inverse_point(&parent, world_pivot), local->pivot);
    local->rotation = neo__local_rotation(&parent, pose->rotation);
    local->scale = neo_vec2_divide(pose->scale, parent.scale);
}

static void relink(const move *plan) {
    neo__object *object = plan->object;
    if (object->parent == (plan->parent ? neo__object_index(plan->parent) : 0))
        return;
    neo__pose pose = plan->keep_world_pose ? neo__pose_of(object) : (neo__pose){0};
    neo__tree_unlink(object);
    if (plan->parent)
        neo__tree_link(object, plan->parent);
    if (plan->keep_world_pose)
        restore_pose(object, &pose);
    object->node->flags |= NEO__NODE_JUMPED | NEO__NODE_MOVEMENT_RELOCATED;
    neo__tree_inherit(object);
}

static bool list_components(neo__object *root, component_array *list) {
    NEO__EACH_IN_SUBTREE (object, root) {
        NEO__EACH_COMPONENT (component, object) {
            if (!NEO__PUSH(*list, component))
                return false;
        }
    }
    return true;
}

static void assign_world(neo__object *root, const neo__world *world) {
    NEO__EACH_IN_SUBTREE (object, root) {
        object->world = world->handle.index;
    }
}

/* Reserves all the memory that the move needs. The objects count as moved meanwhile, or a compaction in the new world
 * would drop their keys as stale. */
static bool reserve_in_new_world(const move *plan, const component_array *components) {
    const neo__world *old_world = neo__world_at(plan->object->world);
    bool reserved = true;
    for (uint32_t i = 0; reserved && i < components->count; i++)
        reserved = neo__schedule_reserve(plan->world, components->items[i]->type, components->count);
    assign_world(plan->object, plan->world);
    NEO__EACH_IN_SUBTREE (object, plan->object) {
        reserved = reserved && neo__members_add_moved(plan->world, object);
    }
    assign_world(plan->object, old_world);
    return reserved;
}

static void transfer(neo__object *object, neo__world *world) {
    neo__world *old_world = neo__world_at(object->world);
    old_world->living--;
    world->living++;
    object->world = world->handle.index;
    neo__set_flag(&object->node->flags, NEO__NODE_UNLOADED, world->state == NEO__WORLD_UNLOADED);
    NEO__EACH_COMPONENT (component, object) {
        neo__schedule_remove(old_world, component);
        neo__schedule_add(world, component);
        if (component->state_ & NEO__COMPONENT_ATTACHED)
            neo__mark(component, NEO__COMPONENT_MOVED);
    }
    NEO__BROADCAST(object_moved, neo__object_index(object));
}

/* Carries out a checked move, with no hooks, and lists in `moved` the components that changed worlds. */
static bool carry_out(const char *caller, const move *plan, component_array *moved) {
    if (changes_world(plan)) {
        if (!list_components(plan->object, moved) || !reserve_in_new_world(plan, moved))
            return neo__fail_memory(caller);
        NEO__EACH_IN_SUBTREE (object, plan->object) {
            transfer(object, plan->world);
        }
    }
    relink(plan);
    return true;
}

static void attach_all(const component_array *components) {
    for (uint32_t i = 0; i < components->count; i++) {
        neo_component *component = components->items[i];
        /* A component that joined the subtree while the others were being detached hears of the move late. */
        if (component->state_ & NEO__COMPONENT_MOVED)
            neo__component_detach(component);
        neo__component_attach(component);
    }
}

static bool move_between_worlds(const char *caller, neo_object object, neo__destination to, move plan) {
    component_array detached = {0};
    component_array moved = {0};
    bool done = list_components(plan.object, &detached) || neo__fail_memory(caller);
    if (done) {
        for (uint32_t i = 0; i < detached.count; i++)
            neo__component_detach(detached.items[i]);
        done = plan_move(caller, object, to, &plan) && carry_out(caller, &plan, &moved);
        attach_all(&moved);
        attach_all(&detached);
    }
    NEO__ARRAY_FREE(detached);
    NEO__ARRAY_FREE(moved);
    return done;
}

bool neo__reparent(const char *caller, neo_object object, neo__destination destination) {
    move plan;
    if (!plan_move(caller, object, destination, &plan))
        return false;
    if (!changes_world(&plan)) {
        relink(&plan);
        return true;
    }
    neo__scene_enter();
    bool done = move_between_worlds(caller, object, destination, plan);
    neo__scene_leave();
    return done;
}
