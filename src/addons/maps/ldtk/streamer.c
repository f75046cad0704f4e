/* Streaming levels in and out around an object. Each level has a world, whose name is the path that loads it, so all
 * that is streamed is ordinary state, which rewinds as the rest does. */
#include "addons/maps/ldtk/ldtk.h"
#include "base/text/format.h"
#include "scene/component/component.h"
#include "scene/object/lifetime.h"

#include <neo/neo.h>

#define UNLOADING_REACH 1.5f

static void build_level(neo_world world, void *user) {
    (void)user;
    const neo_map map = neo_map_load(neo_world_name(world));
    if (!neo_map_is_null(map))
        neo_map_build(map, world, &(neo_map_build_desc){.in_place = true});
}

/* Returns a level's world. With `creates`, that is made if there is none. */
static neo_world world_of(const neo__tiled_map *map, const neo_map_level *level, bool creates) {
    neo__formatted name;
    neo__formatted_start(&name);
    neo__formatted_print(&name, "%s#%s", map->asset.path.key->text, level->name);
    neo_world world = name.has_failed ? NEO_NULL(neo_world) : neo_world_find(name.text);
    if (neo_world_is_null(world) && creates && !name.has_failed)
        world = neo_world_create(name.text, build_level, NULL);
    neo__formatted_free(&name);
    return world;
}

/* Returns how far a streamer's object is from a level, which is infinite for one of another world or depth. */
static float distance_to(const neo__tiled_map *map, const neo_map_level *level, neo_vec2 position) {
    if (level->depth != map->info.level->depth || strcmp(level->world, map->info.level->world) != 0)
        return INFINITY;
    return neo_vec2_distance(
        position, neo_vec2_max(neo_vec2_min(position, neo_rect_max(level->place)), neo_rect_min(level->place)));
}

static const neo__tiled_map *level_of(const neo_level_streamer *streamer) {
    const neo__tiled_map *map = neo__find_tiled_map(streamer->map);
    return map && map->project ? map : NULL;
}

/* Another streamer, such as a second player's, may still need a level. */
static bool is_needed(const neo__tiled_map *own, const neo_map_level *level) {
    NEO__EACH_SLOT (index, neo__scene.worlds) {
        NEO_EACH (object, neo__world_at(index)->handle, .type = NEO_TYPE(neo_level_streamer)) {
            const neo_level_streamer *streamer = NEO_GET(object, neo_level_streamer);
            const neo__tiled_map *map = streamer && streamer->base.enabled ? level_of(streamer) : NULL;
            if (map && map->asset.path.key == own->asset.path.key &&
                distance_to(map, level, neo_object_world_position(object)) <= UNLOADING_REACH * streamer->reach)
                return true;
        }
    }
    return false;
}

/* A prefab or an unload hook may remove the streamer, so it is looked for again at each level. */
static void stream(neo_component *self, float dt) {
    (void)dt;
    const neo_component_ref ref = neo_component_to_ref(self);
    const neo_level_streamer *streamer = (neo_level_streamer *)self;
    const neo_vec2 position = neo_object_world_position(self->object);
    for (int i = 0; neo_component_resolve(ref) && level_of(streamer) && i < level_of(streamer)->project->level_count;
         i++) {
        const neo__tiled_map *map = level_of(streamer);
        const neo_map_level *level = &map->project->levels[i].view;
        const float distance = distance_to(map, level, position);
        if (distance > streamer->reach && distance <= UNLOADING_REACH * streamer->reach)
            continue;
        const neo_world world = world_of(map, level, distance <= streamer->reach);
        if (distance <= streamer->reach && !neo_world_is_null(world))
            neo_world_load(world);
        else if (neo_world_is_loaded(world) && !neo_world_equals(world, neo_object_world(self->object)) &&
                 !is_needed(map, level))
            neo_world_unload(world);
    }
}

static const neo_field fields[] = {NEO__FIELD(neo_level_streamer, map), NEO__FIELD(neo_level_streamer, reach), {0}};

const neo_component_type neo_type_of_neo_level_streamer = {
    .name = "neo_level_streamer", .size = sizeof(neo_level_streamer), .on_late_update = stream, .fields = fields};

/* An object that a level has made would be made again as that level streams in, and would be unloaded with it. */
static bool require_outside_levels(const char *caller, neo_object object, const neo__tiled_map *map) {
    const char *name = neo_world_name(neo_object_world(object));
    const char *path = map->asset.path.key->text;
    return (map->builds_in_progress == 0 && (strncmp(name, path, strlen(path)) != 0 || name[strlen(path)] != '#')) ||
           neo__fail(caller, NEO_ERROR_STATE,
                     "a level's own prefab or object cannot stream it; create the object in a world of your own");
}

neo_level_streamer *neo_level_streamer_add(neo_object object, neo_map map) {
    const neo__tiled_map *record =
        neo__require_changeable(__func__, object) ? NEO__REQUIRE(neo__tiled.maps, __func__, map) : NULL;
    if (!record || !(record->project || neo__fail(__func__, NEO_ERROR_ARGUMENT, "\"%s\" is not an LDtk project",
                                                  neo__asset_file_name(&record->asset))))
        return NULL;
    if (!require_outside_levels(__func__, object, record))
        return NULL;
    const neo_vec2 screen = neo_screen_size();
    neo_level_streamer *streamer =
        neo__add_component(__func__, object, NEO_TYPE(neo_level_streamer),
                           &(neo_level_streamer){.map = map, .reach = neo_max(screen.x, screen.y)});
    if (!streamer)
        return NULL;
    const neo_component_ref ref = neo_component_to_ref(&streamer->base);
    neo__scene_enter();
    stream(&streamer->base, 0);
    neo__scene_leave();
    return (neo_level_streamer *)neo_component_resolve(ref);
}

const neo_map_level *neo_level_streamer_level(const neo_level_streamer *streamer) {
    const neo__tiled_map *map =
        neo__require_component(__func__, streamer, NEO_TYPE(neo_level_streamer)) ? level_of(streamer) : NULL;
    for (int i = 0; map && i < map->project->level_count; i++)
        if (distance_to(map, &map->project->levels[i].view, neo_object_world_position(streamer->base.object)) == 0)
            return &map->project->levels[i].view;
    return NULL;
}

neo_world neo_level_streamer_world(const neo_level_streamer *streamer, const neo_map_level *level) {
    const neo__tiled_map *map =
        neo__require_component(__func__, streamer, NEO_TYPE(neo_level_streamer)) ? level_of(streamer) : NULL;
    const neo_world world = map && level ? world_of(map, level, false) : NEO_NULL(neo_world);
    return neo_world_is_loaded(world) ? world : NEO_NULL(neo_world);
}
