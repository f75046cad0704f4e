/* Writing a world as text, a line for each that the walk emits. docs/formats.md gives the format. */
#include "addons/maps/tiled_bus.h"
#include "addons/save/save_bus.h"
#include "addons/save/world/names.h"
#include "assets/animation.h"
#include "state/lines/walk.h"

#include <neo/object.h>

typedef struct writer {
    neo__walk walk;
    const char *caller;
    neo__text text;
    neo__hashmap animations; /* those that have been written, by index, with their numbers as values */
    neo__hashmap blocks;     /* the game's own, by address; listed at the first `char *` */
    bool has_listed_blocks;
    bool has_failed; /* and has said why */
} writer;

static void fail_at(writer *out, const neo__line_kind *line, const neo_field *field, const char *fault) {
    const neo__walk *walk = &out->walk;
    const char *owner = walk->component           ? neo__type_name(walk->component->type)
                        : walk->global            ? walk->global->name->text
                        : line == &neo__step_line ? "step of a sequence"
                                                  : line->word;
    if (!out->has_failed)
        neo__fail(out->caller, NEO_ERROR_STATE, "the `%s` of the %s on \"%s\" cannot be saved: it %s", field->name,
                  owner, neo__name_text(walk->object ? walk->object->name : NULL), fault);
    out->has_failed = true;
}

static uint32_t number_of(const writer *out, const void *address) {
    neo_animation handle;
    memcpy(&handle, address, sizeof handle);
    return (uint32_t)(uintptr_t)neo__hashmap_get(&out->animations, handle.index);
}

static bool is_plain_animation(const writer *out, const neo_field *field, const void *address) {
    const neo__reference reference =
        field->kind == NEO_FIELD_ANIMATION ? neo__reference_to(&out->walk, field->kind, address) : (neo__reference){0};
    return reference.word && strcmp(reference.word, "animation") == 0;
}

/* A variable's handles to what is no part of a world, such as its materials, are left to this run of the game. */
static bool is_left_alone(const writer *out, const neo_field *field, const char *item) {
    if (!out->walk.global || !neo__is_reference(field->kind))
        return false;
    bool is_outside =
        (field->kind >= NEO_FIELD_MATERIAL && field->kind != NEO_FIELD_NAV) || field->kind == NEO_FIELD_WORLD;
    for (uint32_t at = 0; !is_outside && at < field->size; at += sizeof(neo_object))
        is_outside = neo__reference_to(&out->walk, field->kind, item + field->offset + at).fault != NULL;
    return is_outside;
}

static void put_reference(writer *out, const neo__line_kind *line, const neo_field *field, const void *address) {
    neo__reference reference = neo__reference_to(&out->walk, field->kind, address);
    if (is_plain_animation(out, field, address))
        reference.numbers[0] = number_of(out, address);
    const neo__reference kept = reference.fault ? neo__reference_by_global(field->kind, address) : reference;
    /* What a built-in component remembers of another world, such as a body's ground, it can find again. */
    const bool is_a_memory =
        field->kind == NEO_FIELD_COMPONENT_REF && field->flags_ & NEO__FIELD_OWN && field->flags_ & NEO__FIELD_HIDDEN;
    if (reference.fault && !kept.word && !is_a_memory)
        fail_at(out, line, field, reference.fault);
    neo__text_reference(&out->text, &kept);
}

/* A `char *` may be a buffer that the game writes into, so one from neo_state_alloc keeps its size. */
static void put_capacity(writer *out, const void *address) {
    for (void *block = NULL; !out->has_listed_blocks && (block = neo__heap_next_block(NEO__SIM, block));)
        out->text.has_failed |=
            neo__block_is_unowned(block) && !neo__hashmap_put(NEO__SCRATCH, &out->blocks, neo__key_of(block), block);
    out->has_listed_blocks = true;
    const char *string;
    memcpy(&string, address, sizeof string);
    if (!string || !neo__hashmap_get(&out->blocks, neo__key_of(string)) ||
        neo__block_size(string) <= strlen(string) + 1)
        return;
    if (neo__block_size(string) > NEO__LARGEST_BUFFER && !out->has_failed)
        out->has_failed =
            !neo__fail(out->caller, NEO_ERROR_LIMIT, "a string's buffer may have %d MB", NEO__LARGEST_BUFFER >> 20);
    neo__text_put(&out->text, "(");
    neo__text_number(&out->text, neo__block_size(string));
    neo__text_put(&out->text, ")");
}

static void put_line(writer *out, const neo__line_kind *line, const char *item) {
    neo__text_put(&out->text, line->word);
    for (const neo_field *field = line->fields; field->name; field++) {
        size_t count = is_left_alone(out, field, item) ? 0 : neo__values_to_write(field, item);
        for (size_t i = 0; i < count; i++) {
            const char *address = item + field->offset + i * neo__value_size(field);
            neo__text_put(&out->text, i == 0 ? " " : ",");
            if (i == 0) {
                neo__text_put(&out->text, field->name);
                neo__text_put(&out->text, "=");
            }
            if (neo__is_reference(field->kind))
                put_reference(out, line, field, address);
            else
                neo__text_value(&out->text, field, address);
            if (field->kind == NEO_FIELD_OWNED_STRING)
                put_capacity(out, address);
        }
    }
    neo__text_put(&out->text, "\n");
}

/* An animation that is no sheet's has no path, so its frames are written before the first line that names it. */
static void put_animation(writer *out, const void *address) {
    neo_animation handle;
    memcpy(&handle, address, sizeof handle);
    const neo__animation *animation = neo__find_animation(handle);
    void *number = (void *)(uintptr_t)(out->animations.count + 1); /* NOLINT(performance-no-int-to-ptr) */
    out->text.has_failed |= !neo__hashmap_put(NEO__SCRATCH, &out->animations, handle.index, number);
    for (int i = 0; i < animation->frame_count; i++)
        put_line(out, &neo__frame_line, (const char *)&animation->frames[i]);
    const neo_animation_desc desc = {.once = animation->once,
                                     .clear_at_end = animation->clear_at_end,
                                     .playback = animation->playback,
                                     .texture = animation->texture};
    put_line(out, &neo__animation_line, (const char *)&desc);
}

static void check_type(writer *out, const neo_component *component) {
    const char *name = neo__type_name(component->type);
    if (neo__find_saved_type(name) == component->type)
        return;
    neo__fail(out->caller, NEO_ERROR_NOT_FOUND,
              "the type \"%s\", of a component on \"%s\", is not registered; call neo_component_register", name,
              neo__name_text(out->walk.object->name));
    out->has_failed = true;
}

static void write_line(neo__state_walk *walk, const neo__line_kind *line, const void *item) {
    writer *out = (writer *)walk;
    if (!out->has_failed && line == &neo__component_line)
        check_type(out, out->walk.component);
    if (out->has_failed || out->text.has_failed)
        return;
    for (const neo_field *field = line->fields; field->name; field++) {
        for (uint32_t at = 0; field->kind == NEO_FIELD_ANIMATION && at < field->size; at += sizeof(neo_animation)) {
            const char *address = (const char *)item + field->offset + at;
            if (is_plain_animation(out, field, address) && !number_of(out, address))
                put_animation(out, address);
        }
    }
    put_line(out, line, item);
}

/* Writes what neo_map_instance gives, for the objects that are in this world. */
static void write_instances(writer *out, const neo__map_instances *instances) {
    for (uint32_t i = 0; i < instances->objects.count; i++) {
        const neo__map_instance *each = &instances->objects.items[i];
        if (neo_object_is_alive(each->object) &&
            neo__object_at(each->object.index)->world == out->walk.world->handle.index)
            write_line(&out->walk.base, &neo__instance_line,
                       &(neo__link_fields){.map = instances->map, .id = each->id, .object = each->object});
    }
}

bool neo_save_set_world(neo_save save, const char *key, neo_world world) {
    const neo__world *record = neo__require_settable(__func__, save, key) ? neo__require_world(__func__, world) : NULL;
    if (!record || !neo__require_unlocked(__func__) || !neo__register_own_callbacks(__func__))
        return false;
    if (record->state != NEO__WORLD_LOADED)
        return neo__fail(__func__, NEO_ERROR_STATE, "the world \"%s\" is not loaded", record->name->text);
    writer out = {.walk.base.emit = write_line, .caller = __func__};
    neo__text_put(&out.text, NEO__WORLD_KEY " ");
    neo__text_number(&out.text, NEO__WORLD_VERSION);
    neo__text_put(&out.text, "\n");
    if (!neo__walk_world(__func__, &out.walk, record))
        out.has_failed = true;
    for (uint32_t i = 0; !out.has_failed && i < neo__tiled.instances.count; i++)
        write_instances(&out, &neo__tiled.instances.items[i]);
    neo__text_put(&out.text, "end\n");
    bool is_written = !out.has_failed && (!out.text.has_failed || neo__fail_memory(__func__));
    json_t *value = is_written ? json_pack("{s:s}", NEO__WORLD_KEY, out.text.bytes.items) : NULL;
    NEO__ARRAY_FREE(out.text.bytes);
    neo__hashmap_clear(&out.animations, NULL);
    neo__hashmap_clear(&out.blocks, NULL);
    return is_written && neo__save_set(__func__, save, key, value);
}
