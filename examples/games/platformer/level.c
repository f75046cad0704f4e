/* The world that is played in. Nearly all of it comes from the map, through the prefabs. */
#include "hero.h"
#include "hud.h"
#include "progress.h"
#include "rewind.h"
#include "scenery.h"
#include "screens.h"

void level_build(neo_world world, void *user) {
    rewind_forget();
    neo_map map = progress_map_of(progress_level());
    neo_follow *follow = scenery_build(world, map);
    hero *fox = NEO_FIND(world, hero);
    if (!follow || !fox)
        return;
    neo_object checkpoint = neo_map_instance(map, progress_checkpoint());
    if (neo_object_has_tag(checkpoint, "checkpoint"))
        fox->home = fox->base.transform->position = neo_object_world_position(checkpoint);

    follow->target = fox->base.object;
    follow->smoothing = 0.12f;
    follow->dead_zone = neo_v2(12, 40); /* tall, so that the view does not bob with every jump */
    neo_follow_jump(follow);
    hud_add(world, neo_properties_string(&neo_map_describe(map)->properties, "title", ""));
}
