/* Sort groups and masks, and finding the group and the flash that each object inherits. That is worked out anew in each
 * frame, only for the objects that are asked about, and only in a game that has any. */
#include "render/queue/staging.h"

#include "scene/component/component.h"

static const neo_field group_fields[] = {
    NEO__FIELD(neo_sort_group, depth), NEO__FIELD(neo_sort_group, y_sort), NEO__FIELD(neo_sort_group, order), {0}};

const neo_component_type neo_type_of_neo_sort_group = {
    .name = "neo_sort_group", .size = sizeof(neo_sort_group), .fields = group_fields};
static const neo_field mask_fields[] = {NEO__FIELD(neo_mask, inverted), NEO__FIELD(neo_mask, hides_sprite), {0}};

const neo_component_type neo_type_of_neo_mask = {.name = "neo_mask", .size = sizeof(neo_mask), .fields = mask_fields};

neo_sort_group *neo_sort_group_add(neo_object object) {
    return neo__add_component(__func__, object, NEO_TYPE(neo_sort_group), NULL);
}

neo_mask *neo_mask_add(neo_object object) { return neo__add_component(__func__, object, NEO_TYPE(neo_mask), NULL); }

/* Returns the value of the nearest object that has one. It leaves that on the way, so a frame's work is linear. */
static uint32_t inherit(neo__inherited *values, uint32_t object) {
    const uint32_t frame = neo__render.queue.frame;
    uint32_t holder = object;
    while (holder && values[holder].frame != frame)
        holder = neo__object_at(holder)->parent;
    uint32_t value = holder ? values[holder].value : 0;
    for (; object != holder; object = neo__object_at(object)->parent)
        values[object] = (neo__inherited){frame, value};
    return value;
}

/* What is in screen space is in no group of the world's, since the two are drawn apart. */
static uint32_t group_above(uint32_t ancestor, uint32_t object) {
    const neo__queue *queue = &neo__render.queue;
    uint32_t group = queue->groups.count > 1 ? inherit(queue->group_of.items, ancestor) : 0;
    return group && neo__object_has(neo__object_at(queue->groups.items[group].object), NEO__NODE_SCREEN_SPACE) ==
                        neo__object_has(neo__object_at(object), NEO__NODE_SCREEN_SPACE)
               ? group
               : 0;
}

uint32_t neo__group_of(uint32_t object) { return group_above(object, object); }

const neo__flash *neo__flash_of(uint32_t object) {
    uint32_t value = neo__render.queue.has_flashes ? inherit(neo__render.queue.flash_of.items, object) : 0;
    return value ? (const neo__flash *)neo__render.modifiers.entries.items[value - 1] : NULL;
}

neo__sort_key neo__group_key(const neo__group *group, float y) {
    if (group->sorting)
        return neo__sort_key_for(group->parent, group->sorting->depth, group->sorting->y_sort, y,
                                 group->sorting->order);
    const neo_sprite *sprite = group->mask_sprite;
    return sprite ? neo__sort_key_for(group->parent, sprite->depth, sprite->y_sort, y, sprite->order)
                  : neo__sort_key_for(group->parent, 0, false, 0, 0);
}

static bool cover_objects(void) {
    neo__queue *queue = &neo__render.queue;
    const uint32_t slots = neo__scene.objects.generations.count;
    if (!NEO__RESERVE(queue->group_of, slots) || !NEO__RESERVE(queue->flash_of, slots))
        return false;
    if (++queue->frame == 0) {
        queue->group_of.count = 0;
        queue->frame = 1;
    }
    for (; queue->group_of.count < slots; queue->group_of.count++)
        queue->group_of.items[queue->group_of.count].frame = queue->flash_of.items[queue->group_of.count].frame = 0;
    return true;
}

/* Adds a sort group or a mask to its object's group. The first of each kind counts. */
static bool add_to_group(const neo_component *component) {
    neo__queue *queue = &neo__render.queue;
    neo__inherited *own = &queue->group_of.items[component->object.index];
    if (own->frame != queue->frame) {
        if (!NEO__PUSH(queue->groups, (neo__group){.object = component->object.index}))
            return false;
        *own = (neo__inherited){queue->frame, queue->groups.count - 1};
    }
    neo__group *group = &queue->groups.items[own->value];
    if (component->type == NEO_TYPE(neo_sort_group) && !group->sorting) {
        group->sorting = (const neo_sort_group *)component;
    } else if (component->type == NEO_TYPE(neo_mask) && !group->mask) {
        group->mask = (const neo_mask *)component;
        group->mask_sprite = (const neo_sprite *)neo__first_of_type(neo__owner_of(component), NEO_TYPE(neo_sprite));
    }
    return true;
}

bool neo__queue_begin_frame(void) {
    neo__queue *queue = &neo__render.queue;
    const neo__component_list *modifiers = &neo__render.modifiers;
    queue->knows_on_screen = queue->has_flashes = false;
    queue->groups.count = 0;
    if ((modifiers->entries.count > modifiers->holes && !cover_objects()) || !NEO__PUSH(queue->groups, (neo__group){0}))
        return false;
    for (uint32_t i = 0; i < modifiers->entries.count; i++) {
        const neo_component *component = modifiers->entries.items[i];
        if (!component || !component->enabled || neo__node_of(component)->flags & NEO__NODE_UNSEEN)
            continue;
        if (component->type == &neo__flash_type) {
            queue->flash_of.items[component->object.index] = (neo__inherited){queue->frame, i + 1};
            queue->has_flashes = true;
        } else if (!add_to_group(component)) {
            return false;
        }
    }
    for (neo__group *group = queue->groups.items + 1; group < queue->groups.items + queue->groups.count; group++)
        group->parent = group_above(neo__object_at(group->object)->parent, group->object);
    return true;
}
