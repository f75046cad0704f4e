#include "scenery.h"

#include "effects.h"
#include "prefabs.h"

#include <neo/audio.h>

neo_follow *scenery_build(neo_world world, neo_map map) {
    if (!neo_map_build(map, world, NULL)) {
        neo_game_fail("a map is missing or damaged");
        return NULL;
    }
    const neo_map_info *info = neo_map_describe(map);
    /* A piece that is playing already carries on. */
    neo_music_play(neo_music_load(neo_properties_string(&info->properties, "music", "hills/music.ogg")),
                   &(neo_music_desc){.fade_in = 0.5f});

    neo_object camera = neo_object_create(world, "camera", neo_v2(0, info->bounds.h));
    neo_camera_add(camera);
    neo_follow *follow = neo_follow_add(camera, NEO_NULL(neo_object));
    follow->limits = info->bounds;
    neo_follow_jump(follow);
    effects_add_motes(camera, neo_properties_color(&info->properties, "motes", NEO_WHITE));
    return follow;
}

/* The fox that stands by, behind a menu. */
void mascot_make(neo_object object, const neo_map_object *source, void *user) {
    neo_animator_play_clip(neo_sheet_apply(neo_sheet_load("hero.json"), object), "idle");
}
