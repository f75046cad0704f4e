/* Numbering the things of each world, and emitting their lines in an order that is the same in every run. */
#include "state/lines/walk.h"

#include "collision/contacts/contacts.h"
#include "collision/proxies.h"
#include "scene/hierarchy/hierarchy.h"
#include "ui/element.h"

/* An index fits below a creation number, as in an object key. */
enum { INDEX_BITS = NEO__OBJECT_KEY_INDEX_BITS + 1 };

static neo__walk_cache cache;

void neo__walk_shutdown(void) {
    for (int thing = 0; thing < NEO__THINGS; thing++) {
        NEO__ARRAY_FREE(cache.things[thing].order);
        NEO__ARRAY_FREE(cache.things[thing].numbers);
    }
    NEO__ARRAY_FREE(cache.components);
    NEO__ARRAY_FREE(cache.sort_buffer);
}

/* ---- Numbering ---- */

const neo__table *neo__table_of(neo__thing thing) {
    static const neo__table *const tables[] = {&neo__scene.objects,  &neo__logic.timers,      &neo__logic.tweens,
                                               &neo__logic.machines, &neo__logic.subscribers, &neo__logic.sequences};
    return tables[thing];
}

uint32_t neo__world_of(neo__thing thing, uint32_t index) {
    const neo__owned *owned = neo__table_at(neo__table_of(thing), index);
    if (thing == NEO__THING_TWEEN && !owned->object.index)
        owned = &((const neo__tween *)owned)->hosted;
    uint32_t object = thing == NEO__THING_OBJECT ? index : owned->object.index;
    return object ? neo__object_at(object)->world : 0;
}

static uint32_t index_in(uint64_t key) { return (uint32_t)(key & ((1U << INDEX_BITS) - 1)); }

static bool number_things(neo__thing thing) {
    const neo__table *table = neo__table_of(thing);
    neo__numbering *list = &cache.things[thing];
    if (!NEO__RESERVE(list->order, table->live) || !NEO__RESERVE(list->numbers, table->generations.count) ||
        !NEO__RESERVE(cache.sort_buffer, table->live))
        return false;
    list->order.count = 0;
    NEO__EACH_SLOT (index, *table) {
        const void *record = neo__table_at(table, index);
        list->numbers.items[index] = 0;
        uint64_t creation = thing == NEO__THING_OBJECT
                                ? ((const neo__object *)record)->object_key >> NEO__OBJECT_KEY_INDEX_BITS
                                : ((const neo__owned *)record)->number;
        if (thing != NEO__THING_OBJECT || !neo__is_dying(record))
            list->order.items[list->order.count++] = creation << INDEX_BITS | index;
    }
    uint64_t *order = list->order.items;
    neo__sort_u64(order, cache.sort_buffer.items, list->order.count);
    for (uint32_t i = 0; i < list->order.count; i++)
        order[i] = neo__pack_u64(neo__world_of(thing, index_in(order[i])), index_in(order[i]));
    neo__sort_by_high_half(order, cache.sort_buffer.items, list->order.count);
    for (uint32_t i = 0, number = 0; i < list->order.count; i++) {
        number = i > 0 && neo__high_half(order[i]) == neo__high_half(order[i - 1]) ? number + 1 : 1;
        list->numbers.items[neo__low_half(order[i])] = number;
    }
    return true;
}

bool neo__walk_number(const char *caller, neo__walk *walk) {
    walk->cache = &cache;
    for (int thing = 0; thing < NEO__THINGS; thing++)
        if (!number_things((neo__thing)thing))
            return neo__fail_memory(caller);
    return true;
}

/* Steps through the things of the walk's world, or those of none. `at` starts at 0. NULL after the last. */
static void *next_thing(const neo__walk *walk, neo__thing thing, uint32_t *at) {
    const neo__u64_scratch *order = &cache.things[thing].order;
    uint32_t world = walk->world ? walk->world->handle.index : 0;
    uint32_t place = *at ? *at : neo__lower_bound(order->items, order->count, neo__pack_u64(world, 0));
    *at = place + 1;
    return place < order->count && neo__high_half(order->items[place]) == world
               ? neo__table_at(neo__table_of(thing), neo__low_half(order->items[place]))
               : NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): T is a type */
#define EACH_THING(T, each, thing) \
    for (uint32_t at_ = 0; !at_;)  \
        for (T *each = next_thing(walk, thing, &at_); each; each = next_thing(walk, thing, &at_))
/* NOLINTEND(bugprone-macro-parentheses) */

static void emit(neo__walk *walk, const neo__line_kind *kind, const void *item) {
    walk->base.emit(&walk->base, kind, item);
}

static const char *text_of(const neo__name *name) { return name ? name->text : NULL; }

/* ---- Objects and components ---- */

static void walk_object(neo__walk *walk, const neo__object *object) {
    uint32_t own = object->node->flags >> NEO__OWN_SHIFT;
    walk->base.part = NEO__PART_OBJECTS;
    walk->object = object;
    walk->component = NULL;
    emit(walk, &neo__object_line,
         &(neo__object_fields){.name = text_of(object->name),
                               .id = text_of(object->id),
                               .local = object->node->local,
                               .is_inactive = own & NEO__NODE_INACTIVE,
                               .is_hidden = own & NEO__NODE_HIDDEN,
                               .is_screen_space = own & NEO__NODE_SCREEN_SPACE,
                               .off_layers = ~object->layer,
                               .update_order = object->update_order,
                               .was_teleported = neo__object_has(object, NEO__NODE_COLLISION_TELEPORTED),
                               .was_placed = neo__object_has(object, NEO__NODE_COLLISION_PLACED),
                               .was_relocated = neo__object_has(object, NEO__NODE_MOVEMENT_RELOCATED),
                               .broke_its_path = neo__object_has(object, NEO__NODE_CONTENT_TELEPORTED),
                               .hears_stays = neo__object_has(object, NEO__NODE_COLLISION_STAYS)});
    for (uint32_t i = 0; object->tags && i < object->tags->count; i++)
        emit(walk, &neo__tag_line, &(neo__link_fields){.name = object->tags->names[i]->text});
}

/* Emits each child's link in pre-order, so that a reader needs no test for loops and keeps the siblings' order. */
static void walk_links(neo__walk *walk, neo__object *root) {
    walk->base.part = NEO__PART_OBJECTS;
    walk->component = NULL;
    for (const neo__object *child = neo__tree_next(root, root, true); child;
         child = neo__tree_next(root, child, true)) {
        walk->object = child;
        emit(walk, &neo__child_line,
             &(neo__link_fields){.object = neo__object_handle(neo__object_index(child)),
                                 .parent = neo__object_handle(child->parent)});
    }
}

static bool is_leaving(const neo_component *component) { return component->state_ & NEO__COMPONENT_CLOSING; }

static void look_at(neo__walk *walk, const neo_component *component) {
    const neo_component_type *type = component->type;
    walk->base.part = type->parts_             ? type->parts_->part
                      : neo__is_built_in(type) ? NEO__PART_BUILT_INS
                                               : NEO__PART_FIELDS;
    walk->object = neo__owner_of(component);
    walk->component = component;
}

static void walk_component(neo__walk *walk, const neo_component *component) {
    const neo__component_record *record = neo__record_of(component);
    look_at(walk, component);
    emit(walk, &neo__component_line,
         &(neo__component_fields){.type = neo__type_name(component->type),
                                  .object = component->object,
                                  .is_disabled = !component->enabled,
                                  .is_started = component->state_ & NEO__COMPONENT_STARTED,
                                  .update_order = record->update_order,
                                  .draw_depth = record->draw_depth,
                                  .draw_layer = record->draw_layer});
}

static void walk_fields(neo__walk *walk, const neo_component *component) {
    const neo_component_type *type = component->type;
    if (!type->fields)
        return;
    look_at(walk, component);
    if (walk->base.is_saving)
        emit(walk, &neo__subject_line, &(neo__link_fields){.component = (neo_component *)component});
    emit(walk, &(neo__line_kind){"fields", type->fields, type->size, NULL}, component);
    if (type->parts_ && type->parts_->walk)
        type->parts_->walk(component, &walk->base);
}

/* ---- Timers, tweens, machines, subscriptions and sequences ---- */

static void look_at_owner(neo__walk *walk, const neo__owned *owned) {
    walk->base.part = NEO__PART_LOGIC;
    walk->object = owned->object.index ? neo__object_at(owned->object.index) : NULL;
    walk->component = NULL;
}

static void walk_tween(neo__walk *walk, const neo__tween *tween) {
    neo__tween_fields line = {.tween = *tween};
    const neo__tween_value *ends[] = {&tween->from, &tween->to};
    for (int i = 0; i < 2; i++) {
        if (tween->kind == NEO__TWEEN_COLOR)
            line.colors[i] = ends[i]->color;
        else
            line.vectors[i] = tween->kind == NEO__TWEEN_VEC2 ? ends[i]->vec2 : neo_v2(ends[i]->number, 0);
        line.claims |= tween->claims[i].tween ? 1U << i : 0;
    }
    if (!tween->waiting)
        line.tween.desc.after = NEO_NULL(neo_tween);
    look_at_owner(walk, tween->owned.object.index ? &tween->owned : &tween->hosted);
    emit(walk, &neo__tween_line, &line);
}

static void walk_machine(neo__walk *walk, const neo__machine *machine) {
    look_at_owner(walk, &machine->owned);
    emit(walk, &neo__machine_line, machine);
    for (int i = 0; i < (int)machine->states.count; i++)
        emit(walk, &neo__state_line,
             &(neo__state_fields){machine->states.items[i].name->text, machine->states.items[i].hooks,
                                  i == machine->current, i == machine->previous});
    for (uint32_t i = 0; i < machine->transitions.count; i++)
        emit(walk, &neo__transition_line, &machine->transitions.items[i]);
}

static void walk_sequence(neo__walk *walk, const neo__sequence *sequence) {
    look_at_owner(walk, &sequence->owned);
    emit(walk, &neo__sequence_line, sequence);
    for (uint32_t i = sequence->current; i < sequence->steps.count; i++)
        emit(walk, &neo__step_line, &sequence->steps.items[i]);
}

static void walk_timers(neo__walk *walk) {
    EACH_THING(const neo__timer, timer, NEO__THING_TIMER) {
        look_at_owner(walk, &timer->owned);
        emit(walk, &neo__timer_line, &(neo__timer_fields){*timer, timer->heap != NULL});
    }
    EACH_THING(const neo__tween, tween, NEO__THING_TWEEN) { walk_tween(walk, tween); }
    EACH_THING(const neo__sequence, sequence, NEO__THING_SEQUENCE) { walk_sequence(walk, sequence); }
}

static void walk_logic(neo__walk *walk) {
    walk_timers(walk);
    EACH_THING(const neo__machine, machine, NEO__THING_MACHINE) { walk_machine(walk, machine); }
    EACH_THING(const neo__subscriber, subscriber, NEO__THING_SUBSCRIPTION) {
        look_at_owner(walk, &subscriber->owned);
        emit(walk, &neo__subscription_line, &(neo__subscription_fields){*subscriber, subscriber->channel->name->text});
    }
}

/* ---- What is in no world ---- */

static void look_at_nothing(neo__walk *walk, neo__state_part part) {
    walk->base.part = part;
    walk->object = NULL;
    walk->component = NULL;
}

static void walk_random(neo__walk *walk) {
    look_at_nothing(walk, NEO__PART_RANDOM);
    emit(walk, &neo__random_line, &(neo__random_fields){neo__base.random, neo__base.cosmetic_random});
}

static void walk_globals(neo__walk *walk) {
    look_at_nothing(walk, NEO__PART_GLOBALS);
    for (uint32_t i = 0; i < neo__state_bus.tracked.count; i++) {
        const neo__tracked *global = walk->global = &neo__state_bus.tracked.items[i];
        if (!global->name)
            continue;
        emit(walk, &neo__global_line, &(neo__link_fields){.name = global->name->text});
        emit(walk, &(neo__line_kind){"fields", global->fields, global->size, NULL}, global->memory);
    }
    walk->global = NULL;
}

static void walk_ui(neo__walk *walk) {
    look_at_nothing(walk, NEO__PART_UI);
    for (const neo__ui_element *element = neo__ui.root.first; element;
         element = neo__ui_next_element(element, &neo__ui.root))
        emit(walk, &neo__element_line,
             &(neo__element_fields){(unsigned)element->kind, text_of(element->name),
                                    element->text.count ? element->text.items : NULL, element->child_count,
                                    element->value, element->min, element->max,
                                    neo_ui_equals(element->handle, neo__ui.focused), element->style});
}

/* ---- The two walks ---- */

static void walk_objects(neo__walk *walk) {
    look_at_nothing(walk, NEO__PART_OBJECTS);
    emit(walk, &neo__world_line, walk->world);
    EACH_THING(neo__object, object, NEO__THING_OBJECT) {
        walk_object(walk, object);
        NEO__EACH_COMPONENT (component, object) {
            if (walk->base.is_saving || is_leaving(component))
                continue;
            walk_component(walk, component);
            walk_fields(walk, component);
        }
    }
    EACH_THING(neo__object, object, NEO__THING_OBJECT) {
        if (!object->parent)
            walk_links(walk, object);
    }
}

bool neo__walk_state(const char *caller, neo__walk *walk) {
    if (!neo__walk_number(caller, walk))
        return false;
    walk_random(walk);
    NEO__EACH_SLOT (index, neo__scene.worlds) {
        walk->world = neo__world_at(index);
        if (walk->world->living == 0)
            continue;
        walk_objects(walk);
        walk_logic(walk);
    }
    walk->world = NULL;
    walk_logic(walk);
    walk_globals(walk);
    walk_ui(walk);
    for (int id = 0; id < NEO__BUS_COUNT; id++)
        if (neo__buses.all[id] && neo__buses.all[id]->walk)
            neo__buses.all[id]->walk(&walk->base);
    return true;
}

/* Lists the world's components in the order of their adding, which a restore repeats to get every bus's lists right. */
static bool list_components(const neo__walk *walk) {
    if (!NEO__RESERVE(cache.components, neo__scene.components.live) ||
        !NEO__RESERVE(cache.sort_buffer, neo__scene.components.live))
        return false;
    cache.components.count = 0;
    EACH_THING(const neo__object, object, NEO__THING_OBJECT) {
        NEO__EACH_COMPONENT (component, object) {
            if (!is_leaving(component))
                cache.components.items[cache.components.count++] =
                    neo__record_of(component)->serial << INDEX_BITS | component->record_;
        }
    }
    neo__sort_u64(cache.components.items, cache.sort_buffer.items, cache.components.count);
    return true;
}

static bool is_saved_proxy(const neo__walk *walk, uint32_t id) {
    return !neo__proxy_is_leaving(id) && !is_leaving(&neo__proxy_at(id)->collider->base) &&
           neo__proxy_world(id) == walk->world;
}

static void walk_proxy(neo__walk *walk, uint32_t id) {
    const neo__proxy *proxy = neo__proxy_at(id);
    uint32_t flags = neo__proxy_flags(id);
    neo__proxy_fields line = {.collider = &proxy->collider->base,
                              .is_present = flags & NEO__PROXY_PRESENT,
                              .is_static = flags & NEO__PROXY_STATIC,
                              .is_still = flags & NEO__PROXY_STILL,
                              .has_previous = id < neo__collision.proxies.previous_aabbs.count,
                              .aabb = *neo__proxy_aabb(id),
                              .layer = proxy->layer,
                              .mask = proxy->mask};
    if (line.has_previous)
        line.previous = neo__collision.proxies.previous_aabbs.items[id];
    line.has_frame = neo__proxy_frame(id) != NULL;
    if (line.has_frame)
        line.frame = *neo__proxy_frame(id);
    line.had_frame =
        id < neo__collision.proxies.frames.count && !isnan(neo__collision.proxies.previous_frames.items[id].origin.x);
    if (line.had_frame)
        line.previous_frame = neo__collision.proxies.previous_frames.items[id];
    emit(walk, &neo__proxy_line, &line);
}

static uint64_t entered_bits(const neo__contact *contact, int side) {
    uint64_t bits = 0;
    unsigned place = 0;
    NEO__EACH_COMPONENT (component, neo__object_at(neo__proxy_at(contact->sides[side])->object)) {
        if (is_leaving(component))
            continue;
        bits |= (uint64_t)neo__has_heard_enter(contact, side, neo__record_of(component)->add_number) << place;
        place += place < 63;
    }
    return bits;
}

/* Emits what the latest pass left, which the next one and any cast before it read. A contact with another world is
 * left out, and so begins again. */
static void walk_collision(neo__walk *walk) {
    look_at_nothing(walk, NEO__PART_COLLIDERS);
    for (uint32_t id = 0; id < neo__collision.proxies.refreshed; id++)
        if (is_saved_proxy(walk, id))
            walk_proxy(walk, id);
    for (uint32_t i = 0; i < neo__collision.pairs.count; i++) {
        uint32_t earlier = neo__high_half(neo__collision.pairs.items[i]);
        uint32_t later = neo__low_half(neo__collision.pairs.items[i]);
        if (is_saved_proxy(walk, earlier) && is_saved_proxy(walk, later))
            emit(walk, &neo__pair_line,
                 &(neo__contact_fields){
                     .colliders = {&neo__proxy_at(earlier)->collider->base, &neo__proxy_at(later)->collider->base}});
    }
    for (uint32_t i = 0; i < neo__collision.contacts.count; i++) {
        const neo__contact *contact = &neo__collision.contacts.items[i];
        if (is_saved_proxy(walk, contact->sides[0]) && is_saved_proxy(walk, contact->sides[1]))
            emit(walk, &neo__contact_line,
                 &(neo__contact_fields){{&neo__proxy_at(contact->sides[0])->collider->base,
                                         &neo__proxy_at(contact->sides[1])->collider->base},
                                        {entered_bits(contact, 0), entered_bits(contact, 1)},
                                        contact->touching,
                                        contact->frozen});
    }
}

/* Fields come after all that they may refer to, so that a reader needs only one pass. */
bool neo__walk_world(const char *caller, neo__walk *walk, const neo__world *world) {
    walk->base.is_saving = true;
    walk->world = world;
    if (!neo__walk_number(caller, walk) || !(list_components(walk) || neo__fail_memory(caller)))
        return false;
    walk_random(walk);
    walk_objects(walk);
    for (uint32_t i = 0; i < cache.components.count; i++)
        walk_component(walk, neo__component_at(index_in(cache.components.items[i])));
    walk_logic(walk);
    for (uint32_t i = 0; i < cache.components.count; i++)
        walk_fields(walk, neo__component_at(index_in(cache.components.items[i])));
    look_at_nothing(walk, NEO__PART_OBJECTS);
    EACH_THING(const neo__object, object, NEO__THING_OBJECT) {
        walk->object = object;
        if (object->user)
            emit(walk, &neo__user_line,
                 &(neo__link_fields){.object = neo__object_handle(neo__object_index(object)), .user = object->user});
    }
    walk_globals(walk);
    walk_collision(walk);
    return true;
}
