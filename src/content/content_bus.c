/* The content bus's hooks, and the table of built-in component types. */
#include "content/content_bus.h"

#include "content/camera.h"
#include "content/text/text.h"
#include "content/text/wording.h"
#include "content/tilemap.h"
#include "content/tileset.h"

#include <neo/animator.h>
#include <neo/mesh.h>
#include <neo/particles.h>
#include <neo/trail.h>

neo__content_state neo__content;

#define DRAWN(as, T) as, offsetof(T, depth), offsetof(T, layer), offsetof(T, material)

static const neo__builtin builtins[] = {
    {NEO_TYPE(neo_text), neo__text_acquire, neo__text_release, DRAWN(NEO__DRAWN_AS_TEXT, neo_text)},
    {NEO_TYPE(neo_emitter), neo__emitter_acquire, neo__emitter_release, DRAWN(NEO__DRAWN_AS_PARTICLES, neo_emitter)},
    {NEO_TYPE(neo_tilemap), neo__tilemap_acquire, neo__tilemap_release, DRAWN(NEO__DRAWN_AS_TILEMAP, neo_tilemap)},
    {NEO_TYPE(neo_mesh), neo__mesh_acquire, neo__mesh_release, DRAWN(NEO__DRAWN_AS_MESH, neo_mesh)},
    {NEO_TYPE(neo_trail), neo__trail_acquire, neo__trail_release, DRAWN(NEO__DRAWN_AS_TRAIL, neo_trail)},
    {NEO_TYPE(neo_animator), neo__animator_acquire, neo__animator_release, NEO__NOT_DRAWN, 0, 0, 0},
    {NEO_TYPE(neo_controller), neo__controller_acquire, NULL, NEO__NOT_DRAWN, 0, 0, 0},
    {NEO_TYPE(neo_camera), neo__camera_acquire, neo__camera_release, NEO__NOT_DRAWN, 0, 0, 0},
};

const neo__builtin *neo__find_builtin(const neo_component_type *type) {
    for (size_t i = 0; i < NEO__COUNT_OF(builtins); i++)
        if (builtins[i].type == type)
            return &builtins[i];
    return NULL;
}

static bool start(const neo_game_desc *desc) {
    (void)desc;
    neo__content.cameras.kind = NEO__BUS;
    neo__content.palettes = (neo__table)NEO__TABLE(NEO__ASSET, neo__palette, "palette");
    return true;
}

static void shut_down(void) {
    neo__table_clear(&neo__content.palettes);
    NEO__ASSERT(neo__content.strings.count == 0);
    NEO__ARRAY_FREE(neo__content.builtins);
    NEO__ARRAY_FREE(neo__content.strings);
    NEO__ARRAY_FREE(neo__content.text_sizes);
    NEO__ARRAY_FREE(neo__content.characters);
    neo__layouts_shutdown();
    neo__markup_shutdown();
    if (neo__content.translator)
        neo__content.translator->shut_down();
    neo__component_list_free(&neo__content.cameras);
    neo__content = (neo__content_state){0};
}

static bool concerns(const neo_component_type *type) { return neo__find_builtin(type) != NULL; }

/* Stores a type's description under its number, given the type's first component. False without memory. */
static bool register_type_of(const neo_component *component) {
    uint32_t number = neo__record_of(component)->type_number;
    if (!NEO__RESERVE(neo__content.builtins, (size_t)number + 1))
        return false;
    while (neo__content.builtins.count <= number)
        neo__content.builtins.items[neo__content.builtins.count++] = NULL;
    neo__content.builtins.items[number] = neo__find_builtin(component->type);
    return true;
}

static bool acquire(neo_component *component) {
    if (!neo__builtin_of(component) && !register_type_of(component))
        return false;
    return !neo__builtin_of(component)->acquire || neo__builtin_of(component)->acquire(component);
}

static void release(neo_component *component) {
    if (neo__builtin_of(component)->release)
        neo__builtin_of(component)->release(component);
}

void neo__note_teleport(const neo_component *component) {
    if (!(neo__node_of(component)->flags & NEO__NODE_CONTENT_TELEPORTED))
        return;
    neo__node_of(component)->flags &= ~(uint32_t)NEO__NODE_CONTENT_TELEPORTED;
    NEO__EACH_COMPONENT (sibling, neo__owner_of(component)) {
        if (sibling->type == NEO_TYPE(neo_emitter))
            ((neo_emitter *)sibling)->private_.has_moved = false;
        else if (sibling->type == NEO_TYPE(neo_trail))
            ((neo_trail *)sibling)->private_.count = 0;
    }
}

static void begin_tick(void) {
    neo__cameras_remember();
    neo__trails_begin();
}

static void set_up_new_cameras(void) {
    neo__scene.has_late_arrivals = neo__place_follows(neo__scene.has_late_arrivals);
}

static void validate(void) {
    neo__component_list_validate(&neo__content.cameras);
    neo__strings_validate();
}

/* The versions of strings rewind, so they no longer tell whether a size is current. */
static void drop_text_sizes(void) {
    neo__content.text_sizes.count = 0;
    neo__layouts_forget();
}

const neo__bus neo__content_bus = {
    .name = "content",
    .state = &neo__content,
    .sim_size = offsetof(neo__content_state, palettes),
    .start = start,
    .shutdown = shut_down,
    .restored = drop_text_sizes,
    .language_changed = neo__texts_reword,
    .phases = {[NEO__PHASE_BEGIN] = begin_tick, [NEO__PHASE_SET_UP_NEW] = set_up_new_cameras},
    .validate = NEO__HAS_ASSERTIONS ? validate : NULL,
    .concerns = concerns,
    .component_added = acquire,
    .component_removed = release};
