/* The lines of a saved world that make objects, components and animations, and fill in their fields and the game's
 * variables. */
#include "addons/maps/tiled_bus.h"
#include "addons/save/world/names.h"
#include "addons/save/world/reader.h"
#include "assets/animation.h"
#include "assets/image/texture.h"
#include "scene/component/component_list.h"
#include "scene/component/component_storage.h"
#include "scene/hierarchy/hierarchy.h"
#include "scene/object/lifetime.h"
#include "scene/world/schedule.h"

#include <neo/body.h>
#include <neo/map.h>
#include <neo/object.h>

static bool read_random(neo__world_reader *reader, void *item) {
    reader->random = *(const neo__random_fields *)item;
    return true;
}

static bool read_world(neo__world_reader *reader, void *item) {
    const neo__world *line = item;
    reader->clocks = *line;
    return (neo__is_sane_clock(line->scaled_timers.clock) && neo__is_sane_clock(line->unscaled_timers.clock) &&
            line->time_scale >= 0 && line->time_scale <= 1000 && reader->timers.count == 0) ||
           neo__world_fail(reader, "the world's clocks are out of range, or come too late");
}

/* ---- Objects ---- */

static bool stage_id(neo__world_reader *reader, neo__object *object, const char *id) {
    uint32_t holder = neo_object_find(id).index;
    if (holder && neo__object_at(holder)->world != object->world) {
        neo__world_report(reader, NEO_ERROR_EXISTS, "the id \"%.100s\" belongs to an object of another world", id);
        return false;
    }
    neo__name *name = NEO__RESERVE_MORE(reader->ids, 1) ? neo__name_intern(NEO__SIM, id) : NULL;
    if (!name)
        return neo__world_no_memory(reader);
    reader->ids.items[reader->ids.count++] = (neo__staged_id){object, name};
    if (neo__hashmap_get(&reader->ids_seen, name->id))
        return neo__world_fail(reader, "two objects have the id \"%.100s\"", id);
    return neo__hashmap_put(NEO__SCRATCH, &reader->ids_seen, name->id, name) || neo__world_no_memory(reader);
}

static bool read_object(neo__world_reader *reader, void *item) {
    const neo__object_fields *line = item;
    neo__name *name;
    if (!NEO__RESERVE_MORE(reader->things[NEO__THING_OBJECT], 1))
        return neo__world_no_memory(reader);
    neo__object *object = neo__optional_name(reader->caller, NEO__SIM, line->name, &name)
                              ? neo__object_allocate(reader->caller, reader->world, name, &line->local)
                              : NULL;
    if (!object)
        return neo__world_blame(reader);
    reader->things[NEO__THING_OBJECT].items[reader->things[NEO__THING_OBJECT].count++] =
        neo__object_handle(neo__object_index(object));
    object->layer = ~line->off_layers;
    object->update_order = line->update_order;
    uint32_t *flags = &object->node->flags;
    neo__set_flag(flags, NEO__NODE_INACTIVE << NEO__OWN_SHIFT, line->is_inactive);
    neo__set_flag(flags, NEO__NODE_HIDDEN << NEO__OWN_SHIFT, line->is_hidden);
    neo__set_flag(flags, NEO__NODE_SCREEN_SPACE << NEO__OWN_SHIFT, line->is_screen_space);
    neo__set_flag(flags, NEO__NODE_MASKED, line->off_layers != 0);
    neo__set_flag(flags, NEO__NODE_COLLISION_TELEPORTED, line->was_teleported);
    neo__set_flag(flags, NEO__NODE_COLLISION_PLACED, line->was_placed);
    neo__set_flag(flags, NEO__NODE_MOVEMENT_RELOCATED, line->was_relocated);
    neo__set_flag(flags, NEO__NODE_CONTENT_TELEPORTED, line->broke_its_path);
    neo__set_flag(flags, NEO__NODE_COLLISION_STAYS, line->hears_stays);
    neo__tree_inherit(object);
    return !line->id || !line->id[0] || stage_id(reader, object, line->id);
}

static bool read_tag(neo__world_reader *reader, void *item) {
    uint32_t count = reader->things[NEO__THING_OBJECT].count;
    if (count == 0)
        return neo__world_fail(reader, "a tag comes before any object");
    return neo_object_add_tag(reader->things[NEO__THING_OBJECT].items[count - 1],
                              ((const neo__link_fields *)item)->name) ||
           neo__world_blame(reader);
}

static neo__object *require_restored(neo__world_reader *reader, neo_object object) {
    return neo__is_restored(reader, object) || neo__world_fail(reader, "it names no object of the saved world")
               ? neo__object_at(object.index)
               : NULL;
}

static bool read_child(neo__world_reader *reader, void *item) {
    const neo__link_fields *line = item;
    neo__object *child = require_restored(reader, line->object);
    neo__object *parent = child ? require_restored(reader, line->parent) : NULL;
    if (!parent || child == parent || child->parent || child->first_child || reader->components.count > 0)
        return neo__world_fail(reader, "the objects do not make a tree");
    neo__tree_link(child, parent);
    neo__tree_inherit(child);
    return true;
}

static bool read_user(neo__world_reader *reader, void *item) {
    const neo__link_fields *line = item;
    neo__object *object = require_restored(reader, line->object);
    if (object)
        object->user = line->user;
    return object != NULL;
}

static bool read_instance(neo__world_reader *reader, void *item) {
    const neo__link_fields *line = item;
    NEO__ASSERT(reader->instances.items || reader->instances.capacity == 0);
    NEO__ASSERT(reader->instances.count <= reader->instances.capacity);
    const neo__link_fields *last =
        reader->instances.count ? &reader->instances.items[reader->instances.count - 1] : NULL;
    if (!require_restored(reader, line->object) || !neo_map_is_loaded(line->map) ||
        (last && neo_map_equals(last->map, line->map) && (uint32_t)last->id > (uint32_t)line->id))
        return neo__world_fail(reader, "a map's objects have no map, or are out of order");
    return NEO__PUSH(reader->instances, *line) || neo__world_no_memory(reader);
}

/* ---- Components ---- */

static neo_component *allocate(neo__object *object, const neo_component_type *type) {
    neo__type_info *info = neo__find_type_info(type);
    info = info ? info : neo__type_info_create(type);
    return info ? neo__component_allocate(object, info, type, type->defaults) : NULL;
}

static bool read_component(neo__world_reader *reader, void *item) {
    const neo__component_fields *line = item;
    const neo_component_type *type = neo__find_saved_type(line->type ? line->type : "");
    neo__object *object = require_restored(reader, line->object);
    if (!type || !object)
        return neo__world_lacks(reader, "the type \"%.100s\" is not registered; call neo_component_register",
                                line->type ? line->type : "");
    if (type == NEO_TYPE(neo_body) && neo__first_of_type(object, type))
        return neo__world_fail(reader, "an object has two bodies");
    neo_component *component = NEO__RESERVE_MORE(reader->components, 1) ? allocate(object, type) : NULL;
    if (!component)
        return neo__world_no_memory(reader);
    reader->components.items[reader->components.count++] =
        NEO__HANDLE(neo_component_ref, neo__scene.components, component->record_);
    neo__mark(component, NEO__COMPONENT_UNCOPIED | (line->is_started ? NEO__COMPONENT_STARTED : 0));
    component->enabled = !line->is_disabled;
    neo__component_record *record = neo__record_of(component);
    record->draw_depth = line->draw_depth;
    record->draw_layer = line->draw_layer;
    record->update_order = line->update_order;
    if (line->is_started && !type->on_update)
        neo__component_list_remove(&reader->world->schedules[NEO__UPDATE].list, component);
    if (line->update_order != 0)
        neo__schedule_displace(reader->world, component);
    return true;
}

static bool read_subject(neo__world_reader *reader, void *item) {
    reader->subject = ((const neo__link_fields *)item)->component;
    reader->is_in_global = false;
    return true;
}

/* A variable that the game no longer describes is passed over. */
static bool read_global(neo__world_reader *reader, void *item) {
    const char *name = ((const neo__link_fields *)item)->name;
    const neo__tracked *global = name ? neo__find_described(name, strlen(name)) : NULL;
    reader->subject = NULL;
    reader->is_in_global = true;
    reader->global = (neo__staged_global){0};
    for (uint32_t i = 0; global && i < reader->globals.count; i++)
        if (reader->globals.items[i].memory == global->memory)
            return neo__world_fail(reader, "the variable \"%s\" comes twice", name);
    if (!global)
        return true;
    char *values = NEO__RESERVE_MORE(reader->globals, 1) ? neo__alloc(NEO__SCRATCH, global->size) : NULL;
    if (!values)
        return neo__world_no_memory(reader);
    reader->global = reader->globals.items[reader->globals.count++] =
        (neo__staged_global){global->memory, memcpy(values, global->memory, global->size)};
    return true;
}

static const neo_field *fields_of(const neo__staged_global *global) {
    for (uint32_t i = 0; i < neo__state_bus.tracked.count; i++)
        if (neo__state_bus.tracked.items[i].memory == global->memory)
            return neo__state_bus.tracked.items[i].fields;
    return NULL;
}

bool neo__read_part(neo__world_reader *reader, const char *word, size_t length) {
    neo_component *subject = reader->subject;
    if (neo__is_word(word, length, "fields") && (subject || reader->is_in_global))
        return subject ? neo__scan_fields(reader, subject->type->fields, subject)
                       : neo__scan_fields(reader, fields_of(&reader->global), reader->global.values);
    const neo__line_kind *const *kinds = subject && subject->type->parts_ ? subject->type->parts_->kinds : NULL;
    for (; kinds && *kinds; kinds++) {
        if (!neo__is_word(word, length, (*kinds)->word))
            continue;
        _Alignas(neo__max_align) char item[NEO__LARGEST_LINE] = {0};
        NEO__ASSERT((*kinds)->size <= sizeof item);
        if (!neo__scan_fields(reader, (*kinds)->fields, item))
            return false;
        const char *fault = (*kinds)->read(subject, item);
        return !fault ||
               (fault == neo__no_memory ? neo__world_no_memory(reader) : neo__world_fail(reader, "%s", fault));
    }
    return false;
}

/* ---- Animations ---- */

static bool read_frame(neo__world_reader *reader, void *item) {
    return NEO__PUSH(reader->frames, *(const neo_frame *)item) || neo__world_no_memory(reader);
}

/* Finds an equal animation that the game has made, so that playing that one does not count as a change. */
static const neo__animation *find_equal(const neo__animation *made) {
    NEO__EACH_SLOT (index, neo__assets.animations) {
        const neo__animation *other = neo__table_at(&neo__assets.animations, index);
        if (other != made && other->hash == made->hash && !other->sheet &&
            neo_texture_equals(other->texture, made->texture))
            return other;
    }
    return NULL;
}

static bool read_animation(neo__world_reader *reader, void *item) {
    neo_animation_desc *desc = item;
    if (!NEO__RESERVE_MORE(reader->animations, 1) || !NEO__RESERVE_MORE(reader->made_animations, 1))
        return neo__world_no_memory(reader);
    desc->frames = reader->frames.items;
    desc->frame_count = (int)reader->frames.count;
    desc->texture = neo__find_texture(desc->texture) ? desc->texture : NEO_NULL(neo_texture);
    reader->frames.count = 0;
    const neo__animation *made = neo__find_animation(neo_animation_create(desc));
    if (!made)
        return neo__world_blame(reader);
    const neo__animation *equal = find_equal(made);
    reader->animations.items[reader->animations.count++] = equal ? equal->handle : made->handle;
    if (equal)
        neo_animation_destroy(made->handle);
    else
        reader->made_animations.items[reader->made_animations.count++] = made->handle;
    return true;
}

const neo__line_reader neo__scene_readers[] = {{&neo__component_line, read_component},
                                               {&neo__subject_line, read_subject},
                                               {&neo__object_line, read_object},
                                               {&neo__tag_line, read_tag},
                                               {&neo__child_line, read_child},
                                               {&neo__user_line, read_user},
                                               {&neo__instance_line, read_instance},
                                               {&neo__global_line, read_global},
                                               {&neo__frame_line, read_frame},
                                               {&neo__animation_line, read_animation},
                                               {&neo__random_line, read_random},
                                               {&neo__world_line, read_world},
                                               {0}};

/* ---- The whole ---- */

/* Returns where the run of a map's instances that starts at `first` ends. */
static uint32_t end_of_run(const neo__world_reader *reader, uint32_t first) {
    uint32_t end = first;
    while (end < reader->instances.count &&
           neo_map_equals(reader->instances.items[end].map, reader->instances.items[first].map))
        end++;
    return end;
}

bool neo__prepare_scene(neo__world_reader *reader) {
    for (uint32_t i = 0; i < reader->components.count; i++) {
        const neo_component *component = neo_component_resolve(reader->components.items[i]);
        const neo__parts *parts = component->type->parts_;
        const char *fault = parts && parts->check ? parts->check(component) : NULL;
        if (fault)
            return neo__world_fail(reader, "the %s on \"%.100s\" is damaged: %s", component->type->name,
                                   neo__name_text(neo__owner_of(component)->name), fault);
    }
    for (uint32_t first = 0; first < reader->instances.count; first = end_of_run(reader, first))
        if (!neo__reserve_instances(reader->instances.items[first].map, end_of_run(reader, first) - first))
            return neo__world_no_memory(reader);
    return neo__hashmap_reserve(NEO__SIM, &neo__scene.objects_by_id, reader->ids.count) || neo__world_no_memory(reader);
}

/* Frees the blocks that a variable's strings are about to be taken from, since no hook could. */
static void free_replaced_strings(const neo__staged_global *global, const neo_field *field) {
    for (uint32_t at = field->offset; at < field->offset + field->size; at += sizeof(char *)) {
        char *old;
        memcpy(&old, (char *)global->memory + at, sizeof old);
        void *block = NULL;
        if (!old || memcmp(&old, global->values + at, sizeof old) == 0)
            continue;
        while ((block = neo__heap_next_block(NEO__SIM, block)) && block != old) {
        }
        if (block && neo__block_is_unowned(block))
            neo__free(block);
    }
}

/* The old objects' hooks have run since the staging, and may have taken an id, destroyed a map or untracked a variable.
 */
void neo__commit_scene(neo__world_reader *reader) {
    for (neo__staged_id *each = reader->ids.items; each && each < reader->ids.items + reader->ids.count; each++)
        if (!neo__hashmap_get(&neo__scene.objects_by_id, each->id->id) &&
            neo__hashmap_put(NEO__SIM, &neo__scene.objects_by_id, each->id->id, each->object))
            each->object->id = neo__name_retain(each->id);
    for (uint32_t first = 0, end; first < reader->instances.count; first = end) {
        end = end_of_run(reader, first);
        neo__map_instances *instances = neo__find_instances(reader->instances.items[first].map);
        if (!instances || instances->objects.capacity < end - first)
            continue;
        instances->objects.count = 0;
        for (const neo__link_fields *line = reader->instances.items + first; line < reader->instances.items + end;
             line++)
            instances->objects.items[instances->objects.count++] = (neo__map_instance){line->id, line->object};
    }
    for (uint32_t i = 0; i < reader->globals.count; i++) {
        const neo__staged_global *global = &reader->globals.items[i];
        for (const neo_field *field = fields_of(global); field && field->name; field++) {
            if (field->kind == NEO_FIELD_OWNED_STRING)
                free_replaced_strings(global, field);
            memcpy((char *)global->memory + field->offset, global->values + field->offset, field->size);
        }
    }
    reader->world->scaled_timers.clock = reader->clocks.scaled_timers.clock;
    reader->world->unscaled_timers.clock = reader->clocks.unscaled_timers.clock;
    reader->world->time_scale = reader->clocks.time_scale;
    neo__base.random = reader->random.game;
    neo__base.cosmetic_random = reader->random.cosmetic;
}
