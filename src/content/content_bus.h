/* The content bus: the data and the ticking of the built-in components that are seen, without their drawing, which is
 * in render/. It gives each new component the memory that it owns, and frees that when the component is removed. */
#ifndef NEO_CONTENT_CONTENT_BUS_H
#define NEO_CONTENT_CONTENT_BUS_H

#include "base/containers/table.h"
#include "scene/component/component_list.h"

/* Names the function of render/ that draws a built-in type. */
typedef enum neo__drawn_as {
    NEO__NOT_DRAWN,
    NEO__DRAWN_AS_TEXT,
    NEO__DRAWN_AS_PARTICLES,
    NEO__DRAWN_AS_TILEMAP,
    NEO__DRAWN_AS_MESH,
    NEO__DRAWN_AS_TRAIL
} neo__drawn_as;

/* Describes a built-in component type. Sprites have no such description: they own nothing, and are drawn inline. */
typedef struct neo__builtin {
    const neo_component_type *type;
    /* Turns a byte-for-byte copy into a component that owns its memory. False without memory. Both are optional. */
    bool (*acquire)(neo_component *component);
    void (*release)(neo_component *component);
    neo__drawn_as drawn_as;
    size_t depth_offset, layer_offset, material_offset; /* of those fields in the component, if it is drawn */
} neo__builtin;

/* A text's measured size, which holds for as long as the fields before it are unchanged. */
typedef struct neo__text_size {
    uint64_t string_version;
    neo_font font;
    float wrap_width;
    uint32_t revision; /* of the fonts and, for markup, the textures */
    bool is_markup;
    neo_vec2 size;
} neo__text_size;

typedef struct neo__content_state {
    /* The description of each type that has been used, indexed by the type's number; NULL if it is not built in. */
    NEO__ARRAY(NEO__SIM, const neo__builtin *) builtins;
    neo__component_list cameras;                              /* in the order of adding, which breaks ties of `order` */
    bool has_new_follows;                                     /* since neo__place_follows last ran */
    bool has_trails;                                          /* or has had */
    NEO__ARRAY(NEO__SIM, struct neo_text_content_ *) strings; /* every text's string buffer, densely, in no order */
    uint64_t last_string_version;
    uint32_t language; /* its index among the catalogs; 0 for the game's own */
    bool is_right_to_left;

    /* Not simulation, from here on. */
    neo__table palettes; /* of neo__palette: the tilesets of each loaded map */
    /* A cache, indexed as `strings` is but maybe shorter. */
    NEO__ARRAY(NEO__SCRATCH, neo__text_size) text_sizes;
    struct neo__layout_cache *layouts;
    NEO__ARRAY(NEO__SCRATCH, uint32_t) characters; /* room for the passes of a layout to work in */
    neo__hashmap markup_names;
    const struct neo__translator *translator; /* these two are NULL until the game uses a language */
    struct neo__messages *messages;
} neo__content_state;

NEO__HIDDEN extern neo__content_state neo__content;
extern const neo__bus neo__content_bus;

/* The `acquire` and `release` of the built-in types that have no header of their own. */
bool neo__emitter_acquire(neo_component *component);
void neo__emitter_release(neo_component *component);
bool neo__mesh_acquire(neo_component *component);
void neo__mesh_release(neo_component *component);
bool neo__trail_acquire(neo_component *component);
void neo__trail_release(neo_component *component);
bool neo__animator_acquire(neo_component *component);
void neo__animator_release(neo_component *component);
bool neo__controller_acquire(neo_component *component);
/* The on_enter of a controller's states, which saved worlds need a name for. */
void neo__controller_play_state(neo_machine machine, void *user);

/* Gives each empty trail its first point before any update moves its object, so that it starts at a gun's muzzle. */
void neo__trails_begin(void);

/* Makes an object's emitters and trails forget their paths, if it has been teleported since one of them last asked. */
void neo__note_teleport(const neo_component *component);

/* Searches for a type's description, which is done only at the type's first use. NULL if it has none. */
const neo__builtin *neo__find_builtin(const neo_component_type *type);

/* Returns the description of a component's type, in constant time. NULL if it has none. */
static inline const neo__builtin *neo__builtin_of(const neo_component *component) {
    uint32_t number = neo__record_of(component)->type_number;
    return number < neo__content.builtins.count ? neo__content.builtins.items[number] : NULL;
}

#endif
