/* What stands for each handle, pointer and callback in a line; walk.h says why. */
#include "state/lines/walk.h"

#include "assets/animation.h"
#include "assets/font/font.h"
#include "assets/image/texture.h"
#include "content/content_bus.h"
#include "content/tileset.h"
#include "input/actions/action_map.h"
#include "paths/paths_bus.h"
#include "scene/component/component_storage.h"
#include "scene/object/lifetime.h"
#include "ui/element.h"

/* Every handle has this form. */
typedef neo_object any_handle;

/* No platform has an object this low, so a pointer below it is a number that was cast to one. */
enum { LOWEST_ADDRESS = 1024 };

#define KEEP_IT_IN_A_GLOBAL "; to save it, keep its handle in a variable given to neo_state_describe"

static const neo__reference gone = {.word = "gone"};

static neo__reference to_thing(const neo__walk *walk, neo__thing thing, any_handle handle) {
    static const char *const words[] = {"object", "timer", "tween", "machine", "subscription", "sequence"};
    uint32_t number =
        NEO__FIND(*neo__table_of(thing), handle) ? walk->cache->things[thing].numbers.items[handle.index] : 0;
    if (!number)
        return gone;
    if (!walk->base.is_saving || neo__world_of(thing, handle.index) == walk->world->handle.index)
        return (neo__reference){words[thing], .numbers = {number}};
    const neo__name *id = thing == NEO__THING_OBJECT ? neo__object_at(handle.index)->id : NULL;
    if (id)
        return (neo__reference){"id", .texts = {id->text}};
    return (neo__reference){words[thing],
                            .fault = thing == NEO__THING_OBJECT
                                         ? "is an object of another world, which needs an id from neo_object_set_id"
                                         : "has no owner in this world"};
}

static neo__reference to_component(const neo__walk *walk, const neo_component *component) {
    if (!component || component->state_ & NEO__COMPONENT_CLOSING)
        return gone;
    neo__reference reference = to_thing(walk, NEO__THING_OBJECT, component->object);
    if (reference.word == gone.word || reference.fault)
        return reference;
    uint32_t *ordinal = &reference.numbers[reference.texts[0] ? 0 : 1];
    reference.word = "component";
    for (const neo_component *each = NULL; each != component; *ordinal += !(each->state_ & NEO__COMPONENT_CLOSING))
        each = neo__component_at(each ? neo__record_of(each)->next : neo__owner_of(component)->first_component);
    return reference;
}

static neo__reference to_file(const char *word, const neo__asset *asset, uint32_t number) {
    if (!asset->path.key)
        return (neo__reference){word, .fault = "was made in memory, and has no path" KEEP_IT_IN_A_GLOBAL};
    return (neo__reference){word, .texts = {(asset->label ? asset->label : asset->path.key)->text}, .numbers = {number},
                            .is_path = true};
}

static neo__reference to_texture(neo_texture handle) {
    const neo__texture *texture = neo__find_texture(handle);
    const neo__texture *source = texture ? neo__find_texture(texture->source) : NULL;
    const neo__texture *image = source ? source : texture;
    if (!image)
        return gone;
    if (image->is_builtin)
        return (neo__reference){.word = image->is_white ? "white" : "checkerboard"};
    neo__reference reference = image->owner
                                   ? to_file(image->owner->type->id == NEO__ASSET_MAP ? "map_texture" : "sheet_texture",
                                             image->owner, image->part)
                                   : to_file("texture", &image->asset, image->asset.variant);
    reference.numbers[1] = source != NULL;
    if (reference.fault)
        reference.numbers[2] = (uint32_t)image->image.width << 16 ^ (uint32_t)image->image.height;
    return reference;
}

static neo__reference to_font(neo_font handle) {
    const neo__font *font = neo__find_font(handle);
    if (!font)
        return gone;
    return !neo__is_builtin_font(font) ? to_file("font", &font->asset, font->asset.variant)
                                       : (neo__reference){"builtin_font", .numbers = {(uint32_t)font->size}};
}

static neo__reference to_animation(neo_animation handle) {
    const neo__animation *animation = neo__find_animation(handle);
    if (!animation || !animation->sheet)
        return animation ? (neo__reference){"animation", .numbers = {(uint32_t)animation->hash}} : gone;
    neo__reference reference = to_file("tag", animation->sheet, 0);
    reference.texts[1] = animation->tag;
    return reference;
}

static neo__reference to_asset(const char *word, neo__asset_type_id type, any_handle handle) {
    const neo__asset *asset = neo__assets.types[type] ? NEO__FIND(*neo__assets.types[type]->table, handle) : NULL;
    return asset ? to_file(word, asset, 0) : gone;
}

/* ---- Input maps, which have no names: one is known by its owner and its first action. ---- */

static const char *owner_of(const neo__action_map *map) {
    const neo__world *world = neo__find_world(map->owner);
    return world ? world->name->text : "";
}

static const char *first_action_of(const neo__action_map *map) {
    return map->actions.count ? map->actions.items[0].name->text : "";
}

static bool is_like(const neo__action_map *map, const char *owner, const char *action) {
    return strcmp(owner_of(map), owner) == 0 && strcmp(first_action_of(map), action) == 0;
}

static uint32_t ordinal_of(const neo__action_map *map) {
    uint32_t ordinal = 0;
    NEO__EACH_SLOT (index, neo__input.action_maps) {
        const neo__action_map *other = neo__table_at(&neo__input.action_maps, index);
        ordinal += other->number < map->number && is_like(other, owner_of(map), first_action_of(map));
    }
    return ordinal;
}

neo_input_map neo__find_input_map(const char *owner, const char *action, uint32_t ordinal) {
    NEO__EACH_SLOT (index, neo__input.action_maps) {
        const neo__action_map *map = neo__table_at(&neo__input.action_maps, index);
        if (is_like(map, owner, action) && ordinal_of(map) == ordinal)
            return NEO__HANDLE(neo_input_map, neo__input.action_maps, index);
    }
    return NEO_NULL(neo_input_map);
}

static neo__reference to_input_map(any_handle handle) {
    const neo__action_map *map = NEO__FIND(neo__input.action_maps, handle);
    return map ? (neo__reference){"input_map", .texts = {owner_of(map), first_action_of(map)},
                                  .numbers = {ordinal_of(map)}}
               : gone;
}

/* ---- The rest ---- */

static neo__reference to_world(const neo__walk *walk, any_handle handle) {
    const neo__world *world = NEO__FIND(neo__scene.worlds, handle);
    return world ? (neo__reference){"world", .texts = {world == walk->world ? NULL : world->name->text}} : gone;
}

static neo__reference to_element(any_handle handle) {
    const neo__ui_element *element = NEO__FIND(neo__ui.elements, handle);
    if (element && !element->name)
        return (neo__reference){"ui", .fault = "is a UI element, which needs a name from neo_ui_set_name"};
    return element ? (neo__reference){"ui", .texts = {element->name->text}} : gone;
}

/* A nav that is on an object goes by its host. */
static neo__reference to_nav(const neo__walk *walk, any_handle handle) {
    const neo__nav *nav = NEO__FIND(neo__paths.navs, handle);
    if (nav && !nav->host)
        return (neo__reference){"nav", .fault = "is on no object" KEEP_IT_IN_A_GLOBAL};
    neo__reference reference = to_component(walk, nav ? &nav->host->base : NULL);
    reference.word = reference.word == gone.word ? gone.word : "nav";
    return reference;
}

static neo__reference to_handle(const neo__walk *walk, int kind, any_handle handle) {
    const neo__palette *palette = NULL;
    switch (kind) {
    case NEO_FIELD_OBJECT: return to_thing(walk, NEO__THING_OBJECT, handle);
    case NEO_FIELD_COMPONENT_REF:
        return to_component(walk, neo_component_resolve((neo_component_ref){handle.index, handle.generation}));
    case NEO_FIELD_WORLD: return to_world(walk, handle);
    case NEO_FIELD_TEXTURE: return to_texture((neo_texture){handle.index, handle.generation});
    case NEO_FIELD_FONT: return to_font((neo_font){handle.index, handle.generation});
    case NEO_FIELD_ANIMATION: return to_animation((neo_animation){handle.index, handle.generation});
    case NEO_FIELD_SHADER: return to_asset("shader", NEO__ASSET_SHADER, handle);
    case NEO_FIELD_SOUND: return to_asset("sound", NEO__ASSET_SOUND, handle);
    case NEO_FIELD_MUSIC: return to_asset("music", NEO__ASSET_MUSIC, handle);
    case NEO_FIELD_MAP: return to_asset("map", NEO__ASSET_MAP, handle);
    case NEO_FIELD_SHEET: return to_asset("sheet", NEO__ASSET_SHEET, handle);
    case NEO_FIELD_INPUT_MAP: return to_input_map(handle);
    case NEO_FIELD_NAV: return to_nav(walk, handle);
    case NEO_FIELD_UI: return to_element(handle);
    case NEO_FIELD_VOICE: /* a saved world is silent */ return gone;
    case NEO__FIELD_PALETTE:
        palette = NEO__FIND(neo__content.palettes, handle);
        return palette ? to_file("palette", palette->map, 0) : gone;
    default:
        if (kind >= NEO_FIELD_TIMER && kind <= NEO_FIELD_SEQUENCE)
            return to_thing(walk, (neo__thing)(kind - NEO_FIELD_TIMER + NEO__THING_TIMER), handle);
        return (neo__reference){kind == NEO_FIELD_MATERIAL ? "material" : "handle",
                                .fault = "has no path" KEEP_IT_IN_A_GLOBAL};
    }
}

/* Finds the living component that an address lies in. A removed one may be poisoned. */
static const neo_component *component_around(const void *address) {
    const neo_component *component = neo__component_around(address);
    neo_component base = {0};
    if (component)
        neo__region_read(&base, component, sizeof base);
    return component && !(base.state_ & NEO__COMPONENT_REMOVED) ? component : NULL;
}

/* Makes a reference to a struct into one to a byte of it. Any but the first must be in a described field. */
static neo__reference within(neo__reference whole, const neo_field *fields, size_t offset, int text, int number) {
    const neo_field *field = neo__field_around(fields, offset);
    if (field) {
        whole.texts[text] = field->name;
        whole.numbers[number] = (uint32_t)offset - field->offset;
    } else if (offset > 0) {
        whole.fault = "points at a field that is not described";
    }
    return whole;
}

static neo__reference to_memory(const neo__walk *walk, const char *address) {
    if ((uintptr_t)address < LOWEST_ADDRESS)
        return (neo__reference){"number", .numbers = {(uint32_t)(uintptr_t)address}};
    uint32_t object = neo__object_around(address);
    const neo_component *component = object ? NULL : component_around(address);
    const neo__tracked *global = neo__tracked_around(address);
    neo__reference reference = {
        "pointer",
        .fault = "is not in a transform, a component of this world, or a variable given to neo_state_describe"};
    if (object && neo__table_is_used(&neo__scene.objects, object) &&
        neo__object_at(object)->world == walk->world->handle.index) {
        reference = to_thing(walk, NEO__THING_OBJECT, neo__object_handle(object));
        reference.word = reference.word == gone.word ? gone.word : "transform";
        reference.numbers[1] = (uint32_t)(address - (const char *)neo__object_at(object)->node);
    } else if (component && neo__owner_of(component)->world == walk->world->handle.index) {
        reference = within(to_component(walk, component), component->type->fields,
                           (size_t)(address - (const char *)component), 0, 2);
    } else if (global && global->name) {
        reference = within((neo__reference){"global", .texts = {global->name->text}}, global->fields,
                           (size_t)(address - (const char *)global->memory), 1, 0);
    }
    return reference;
}

neo__reference neo__reference_to(const neo__walk *walk, int kind, const void *address) {
    if (kind == NEO__FIELD_CALLBACK) {
        neo_callback *callback;
        memcpy(&callback, address, sizeof callback);
        const char *name = callback ? neo__callback_name(callback) : NULL;
        return (neo__reference){callback ? "callback" : NULL, .texts = {name},
                                .fault =
                                    callback && !name ? "has no name; give it one with neo_callback_register" : NULL};
    }
    if (kind == NEO__FIELD_COMPONENT || kind == NEO__FIELD_POINTER) {
        const void *pointer;
        memcpy(&pointer, address, sizeof pointer);
        return !pointer                       ? (neo__reference){0}
               : kind == NEO__FIELD_COMPONENT ? to_component(walk, pointer)
                                              : to_memory(walk, pointer);
    }
    any_handle handle;
    memcpy(&handle, address, sizeof handle);
    return neo_object_is_null(handle) ? (neo__reference){0} : to_handle(walk, kind, handle);
}

neo__reference neo__reference_by_global(int kind, const void *address) {
    for (uint32_t i = 0; kind < NEO_FIELD_KINDS_ && i < neo__state_bus.tracked.count; i++) {
        const neo__tracked *global = &neo__state_bus.tracked.items[i];
        for (const neo_field *field = global->fields; field && field->name; field++)
            for (uint32_t at = 0; field->kind == kind && at < field->size; at += sizeof(any_handle))
                if (memcmp((const char *)global->memory + field->offset + at, address, sizeof(any_handle)) == 0)
                    return (neo__reference){"global", .texts = {global->name->text, field->name}, .numbers = {at}};
    }
    return (neo__reference){0};
}
