/* Finding what a saved reference stands for in this game; state/lines/references.c makes them. */
#include "addons/save/world/reader.h"

#include "addons/aseprite/ase_file.h"
#include "addons/maps/tiled_map.h"
#include "assets/font/font.h"
#include "assets/image/texture.h"
#include "paths/paths_bus.h"

#include <neo/neo.h>
#include <neo/sheet.h>

/* Every handle has this form. */
typedef neo_object any_handle;
#define ANY(handle) ((any_handle){(handle).index, (handle).generation})

/* A handle that is stale, and is not null. */
static const any_handle gone = {UINT32_MAX, 0};

static bool is(const neo__reference *reference, const char *word) { return strcmp(reference->word, word) == 0; }

bool neo__is_restored(const neo__world_reader *reader, neo_object object) {
    const neo__object *record = NEO__FIND(neo__scene.objects, object);
    return record && reader->things[NEO__THING_OBJECT].count > 0 &&
           record->object_key >= neo__object_at(reader->things[NEO__THING_OBJECT].items[0].index)->object_key;
}

/* ---- What is in the save. Each of these gives null, or NULL, after reporting why. ---- */

static any_handle thing_at(neo__world_reader *reader, neo__thing thing, const neo__reference *reference) {
    uint32_t number = reference->numbers[0];
    if (number >= 1 && number <= reader->things[thing].count)
        return reader->things[thing].items[number - 1];
    neo__world_fail(reader, "no earlier line makes %s number %u", reference->word, number);
    return NEO_NULL(any_handle);
}

static neo_component *nth_component(const neo__object *object, uint32_t ordinal) {
    NEO__EACH_COMPONENT (component, object) {
        if (--ordinal == 0)
            return component;
    }
    return NULL;
}

static neo_component *component_at(neo__world_reader *reader, const neo__reference *reference) {
    neo_object object = thing_at(reader, NEO__THING_OBJECT, reference);
    neo_component *component = object.index ? nth_component(neo__object_at(object.index), reference->numbers[1]) : NULL;
    if (!component)
        neo__world_fail(reader, "no earlier line gives that object a component number %u", reference->numbers[1]);
    return component;
}

/* Returns an object of another world. One that is not there now has been destroyed, as far as the save can tell. */
static const neo__object *object_with_id(const neo__world_reader *reader, const char *id) {
    uint32_t index = neo_object_find(id).index;
    return index && neo__object_at(index)->world != reader->world->handle.index ? neo__object_at(index) : NULL;
}

/* Returns a byte of a described field, or with no field's name the struct's first. */
static char *within(neo__world_reader *reader, void *whole, const neo_field *fields, const char *name,
                    uint32_t offset) {
    const neo_field *field = whole && name ? neo__find_field(fields, name, strlen(name)) : NULL;
    char *address = !name ? whole : field && offset < field->size ? (char *)whole + field->offset + offset : NULL;
    reader->has_lost_pointer |= !address;
    return address;
}

static const neo__tracked *global_of(const neo__reference *reference) {
    return reference->texts[0] ? neo__find_described(reference->texts[0], strlen(reference->texts[0])) : NULL;
}

static bool find_pointer(neo__world_reader *reader, const neo__reference *reference, void **out) {
    if (is(reference, "number") && reference->numbers[0] < 1024) {
        *out = (void *)(uintptr_t)reference->numbers[0]; /* NOLINT(performance-no-int-to-ptr) */
    } else if (is(reference, "transform") && reference->numbers[1] < sizeof(neo_transform)) {
        neo_object object = thing_at(reader, NEO__THING_OBJECT, reference);
        *out = object.index ? (char *)neo__object_at(object.index)->node + reference->numbers[1] : NULL;
    } else if (is(reference, "component")) {
        neo_component *component = component_at(reader, reference);
        *out = component
                   ? within(reader, component, component->type->fields, reference->texts[0], reference->numbers[2])
                   : NULL;
    } else if (is(reference, "global")) {
        const neo__tracked *global = global_of(reference);
        *out = within(reader, global ? global->memory : NULL, global ? global->fields : NULL, reference->texts[1],
                      reference->numbers[0]);
    } else {
        return false;
    }
    return true;
}

static neo_callback *callback_named(neo__world_reader *reader, const char *name) {
    const neo__registered *registered = neo__find_registered(name, false);
    if (!registered)
        neo__world_lacks(reader, "no callback is registered as \"%.100s\"; call neo_callback_register", name);
    return registered ? registered->callback : NULL;
}

/* ---- Assets ---- */

static any_handle load_through_cache(neo__world_reader *reader, neo__asset_type_id id,
                                     const neo__reference *reference) {
    if (!neo__assets.types[id]) {
        neo__world_lacks(reader, "it needs the %s \"%.200s\", and this game has yet to load any %s", reference->word,
                         reference->texts[0], reference->word);
        return NEO_NULL(any_handle);
    }
    const neo__asset *asset = neo__asset_load(reader->caller, neo__assets.types[id], reference->texts[0], 0);
    return asset ? NEO__ASSET_HANDLE(any_handle, *asset) : NEO_NULL(any_handle);
}

/* A missing image gives a checkerboard, as it does anywhere else. */
static any_handle load_texture(neo__world_reader *reader, const neo__reference *reference) {
    neo_texture texture = {0};
    if (is(reference, "map_texture")) {
        const neo__tiled_map *map = neo__find_tiled_map(neo_map_load(reference->texts[0]));
        if (map)
            texture = reference->numbers[0] < map->textures.count ? map->textures.items[reference->numbers[0]]
                                                                  : neo__assets.checkerboard;
    } else if (is(reference, "sheet_texture")) {
        const neo_sheet sheet = neo_sheet_load(reference->texts[0]);
        texture = sheet.index ? neo_sheet_texture(sheet) : texture;
    } else {
        neo__assets.decode_aseprite = neo__ase_decode_first_frame;
        const neo__texture *stored =
            reference->numbers[0] ? neo__texture_load(reader->caller, reference->texts[0], NEO__AS_STORED) : NULL;
        texture = stored ? stored->handle : neo_texture_load(reference->texts[0]);
        if (neo_texture_equals(texture, neo__assets.checkerboard))
            return NEO_NULL(any_handle);
    }
    texture = reference->numbers[1] && texture.index ? neo_texture_silhouette(texture) : texture;
    return ANY(texture);
}

/* A tag that a patch has taken from its sheet counts as an animation that has been destroyed. */
static any_handle load_tag(const neo__reference *reference) {
    neo_sheet sheet = neo_sheet_load(reference->texts[0]);
    if (!sheet.index)
        return NEO_NULL(any_handle);
    bool has_tag = !reference->texts[1];
    for (int i = 0; !has_tag && i < neo_sheet_tag_count(sheet); i++)
        has_tag = strcmp(neo_sheet_tag_at(sheet, i)->name, reference->texts[1]) == 0;
    if (!has_tag) {
        neo_log(NEO_LOG_INFO, "\"%s\" no longer has the saved tag \"%s\"", reference->texts[0], reference->texts[1]);
        return gone;
    }
    neo_animation animation = neo_sheet_animation(sheet, reference->texts[1]);
    return ANY(animation);
}

static any_handle load(neo__world_reader *reader, const neo__reference *reference, int kind) {
    const char *path = reference->texts[0];
    if (kind == NEO_FIELD_TEXTURE)
        return load_texture(reader, reference);
    if (kind == NEO_FIELD_ANIMATION)
        return load_tag(reference);
    if (kind == NEO_FIELD_SOUND || kind == NEO_FIELD_MUSIC)
        return load_through_cache(reader, kind == NEO_FIELD_SOUND ? NEO__ASSET_SOUND : NEO__ASSET_MUSIC, reference);
    union {
        any_handle any;
        neo_font font;
        neo_shader shader;
        neo_sheet sheet;
        neo_map map;
    } loaded;
    if (kind == NEO_FIELD_FONT)
        loaded.font = neo__font_named(path, reference->numbers[0]);
    else if (kind == NEO_FIELD_SHADER)
        loaded.shader = neo_shader_load(path);
    else if (kind == NEO_FIELD_SHEET)
        loaded.sheet = neo_sheet_load(path);
    else
        loaded.map = neo_map_load(path);
    return kind == NEO__FIELD_PALETTE && loaded.any.index ? ANY(neo__find_tiled_map(loaded.map)->palette_handle)
                                                          : loaded.any;
}

/* Each asset is sought once, since a missing one is slow to miss. */
static any_handle find_asset(neo__world_reader *reader, const neo__reference *reference, int kind) {
    uint64_t hash =
        neo__hash_mix(neo__hash_text(reference->word), (uint64_t)reference->numbers[0] << 32 | reference->numbers[1]);
    for (int i = 0; i < 2 && reference->texts[i]; i++)
        hash = neo__hash_mix(hash, neo__hash_text(reference->texts[i]));
    uintptr_t number = (uintptr_t)neo__hashmap_get(&reader->assets_by_text, hash | 1);
    if (number)
        return reader->assets.items[number - 1];
    any_handle handle = load(reader, reference, kind);
    void *next_number = (void *)((uintptr_t)reader->assets.count + 1); /* NOLINT(performance-no-int-to-ptr) */
    if (!handle.index)
        neo__world_blame(reader);
    else if (!NEO__PUSH(reader->assets, handle) ||
             !neo__hashmap_put(NEO__SCRATCH, &reader->assets_by_text, hash | 1, next_number))
        neo__world_no_memory(reader);
    return handle;
}

/* ---- Handles ---- */

static any_handle or_gone(any_handle handle) { return handle.index ? handle : gone; }

static any_handle find_component_ref(neo__world_reader *reader, const neo__reference *reference) {
    const neo__object *other = reference->texts[0] ? object_with_id(reader, reference->texts[0]) : NULL;
    const neo_component *component = other                 ? nth_component(other, reference->numbers[0])
                                     : reference->texts[0] ? NULL
                                                           : component_at(reader, reference);
    return component ? NEO__HANDLE(any_handle, neo__scene.components, component->record_) : gone;
}

static any_handle find_nav(neo__world_reader *reader, const neo__reference *reference) {
    const any_handle found = find_component_ref(reader, reference);
    const neo_component *host = neo_component_resolve((neo_component_ref){found.index, found.generation});
    return host && host->type == &neo__nav_host_type ? ANY(((const neo__nav_host *)host)->nav) : gone;
}

static any_handle find_in_global(neo__world_reader *reader, const neo__reference *reference, int kind) {
    const neo__tracked *global = global_of(reference);
    const char *name = reference->texts[1] ? reference->texts[1] : "";
    const neo_field *field = global ? neo__find_field(global->fields, name, strlen(name)) : NULL;
    any_handle handle = {0};
    if (field && field->kind == kind && reference->numbers[0] % sizeof handle == 0 &&
        reference->numbers[0] < field->size)
        memcpy(&handle, (const char *)global->memory + field->offset + reference->numbers[0], sizeof handle);
    if (neo_object_is_null(handle))
        neo__world_lacks(reader,
                         "it needs the handle in `%.60s` of the variable \"%.60s\", which is not described or is null",
                         name, reference->texts[0]);
    return handle;
}

/* What is in no world is sought by name. */
static any_handle find_by_name(neo__world_reader *reader, const neo__reference *reference, int kind) {
    const char *name = reference->texts[0];
    if (kind == NEO_FIELD_OBJECT) {
        const neo__object *object = object_with_id(reader, name);
        return object ? neo__object_handle(neo__object_index(object)) : gone;
    }
    if (kind == NEO_FIELD_UI) {
        neo_ui element = neo_ui_find(name);
        return or_gone(ANY(element));
    }
    const char *action = reference->texts[1] ? reference->texts[1] : "";
    neo_input_map map = neo__find_input_map(name, action, reference->numbers[0]);
    if (!map.index)
        neo__world_lacks(reader, "it needs an input map whose first action is \"%.60s\"%s%.60s; create that first",
                         action, name[0] ? ", owned by the world " : "", name);
    return ANY(map);
}

static any_handle find_plain(neo__world_reader *reader, const neo__reference *reference, int kind) {
    uint32_t number = reference->numbers[0];
    if (kind == NEO_FIELD_COMPONENT_REF)
        return find_component_ref(reader, reference);
    if (kind == NEO_FIELD_NAV)
        return find_nav(reader, reference);
    if (kind == NEO_FIELD_WORLD) {
        neo_world world = reference->texts[0] ? neo_world_find(reference->texts[0]) : reader->world->handle;
        return or_gone(ANY(world));
    }
    if (kind == NEO_FIELD_TEXTURE)
        return is(reference, "white") ? ANY(neo__assets.white) : ANY(neo__assets.checkerboard);
    if (kind == NEO_FIELD_FONT) {
        neo_font font = neo__builtin_font(number < 1 ? 1 : number > 64 ? 64 : (int)number);
        return ANY(font);
    }
    if (kind != NEO_FIELD_ANIMATION)
        return thing_at(reader,
                        kind == NEO_FIELD_OBJECT ? NEO__THING_OBJECT
                                                 : (neo__thing)(kind - NEO_FIELD_TIMER + NEO__THING_TIMER),
                        reference);
    bool is_made = (number >= 1 && number <= reader->animations.count) ||
                   neo__world_fail(reader, "no earlier line makes animation number %u", number);
    return is_made ? ANY(reader->animations.items[number - 1]) : gone;
}

static const struct form {
    const char *word;
    int kind;
    any_handle (*find)(neo__world_reader *reader, const neo__reference *reference, int kind);
} forms[] = {{"object", NEO_FIELD_OBJECT, find_plain},
             {"texture", NEO_FIELD_TEXTURE, find_asset},
             {"component", NEO_FIELD_COMPONENT_REF, find_plain},
             {"id", NEO_FIELD_OBJECT, find_by_name},
             {"world", NEO_FIELD_WORLD, find_plain},
             {"timer", NEO_FIELD_TIMER, find_plain},
             {"tween", NEO_FIELD_TWEEN, find_plain},
             {"machine", NEO_FIELD_MACHINE, find_plain},
             {"subscription", NEO_FIELD_SUBSCRIPTION, find_plain},
             {"sequence", NEO_FIELD_SEQUENCE, find_plain},
             {"nav", NEO_FIELD_NAV, find_plain},
             {"map_texture", NEO_FIELD_TEXTURE, find_asset},
             {"sheet_texture", NEO_FIELD_TEXTURE, find_asset},
             {"white", NEO_FIELD_TEXTURE, find_plain},
             {"checkerboard", NEO_FIELD_TEXTURE, find_plain},
             {"font", NEO_FIELD_FONT, find_asset},
             {"builtin_font", NEO_FIELD_FONT, find_plain},
             {"animation", NEO_FIELD_ANIMATION, find_plain},
             {"tag", NEO_FIELD_ANIMATION, find_asset},
             {"shader", NEO_FIELD_SHADER, find_asset},
             {"sound", NEO_FIELD_SOUND, find_asset},
             {"music", NEO_FIELD_MUSIC, find_asset},
             {"map", NEO_FIELD_MAP, find_asset},
             {"sheet", NEO_FIELD_SHEET, find_asset},
             {"palette", NEO__FIELD_PALETTE, find_asset},
             {"input_map", NEO_FIELD_INPUT_MAP, find_by_name},
             {"ui", NEO_FIELD_UI, find_by_name}};

static bool find_handle(neo__world_reader *reader, const neo__reference *reference, int kind, any_handle *out) {
    *out = is(reference, "gone") ? gone : NEO_NULL(any_handle);
    if (is(reference, "gone") || is(reference, "none"))
        return true;
    if (is(reference, "global") && reference->texts[0]) {
        *out = find_in_global(reader, reference, kind);
        return true;
    }
    for (const struct form *form = forms; form < forms + NEO__COUNT_OF(forms); form++) {
        if (form->kind == kind && is(reference, form->word) && (form->find == find_plain || reference->texts[0])) {
            *out = form->find(reader, reference, kind);
            return true;
        }
    }
    return false;
}

neo__resolution neo__resolve(neo__world_reader *reader, const neo__reference *reference, int kind, void *address) {
    union {
        any_handle handle;
        void *pointer;
        neo_callback *callback;
    } found = {0};
    bool is_of_kind = is(reference, "none") || is(reference, "gone");
    if (kind < NEO__FIELD_COMPONENT) {
        is_of_kind = find_handle(reader, reference, kind, &found.handle);
    } else if (kind == NEO__FIELD_POINTER) {
        is_of_kind |= find_pointer(reader, reference, &found.pointer);
    } else if (kind == NEO__FIELD_COMPONENT && is(reference, "component")) {
        found.pointer = component_at(reader, reference);
        is_of_kind = true;
    } else if (kind == NEO__FIELD_CALLBACK && is(reference, "callback") && reference->texts[0]) {
        found.callback = callback_named(reader, reference->texts[0]);
        is_of_kind = true;
    }
    if (reader->has_failed || !is_of_kind)
        return reader->has_failed ? NEO__UNRESOLVED : NEO__OF_ANOTHER_KIND;
    memcpy(address, &found, neo__value_size(&(neo_field){.kind = kind}));
    return NEO__RESOLVED;
}
