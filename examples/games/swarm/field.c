/* The world that is played in. */
#include "cameras.h"
#include "hero.h"
#include "hud.h"
#include "referee.h"
#include "run.h"
#include "scenery.h"
#include "screens.h"
#include "spawner.h"
#include "wand.h"

void field_build(neo_world world, void *user) {
    run_restart();
    scenery_add(world);
    neo_object witch = hero_create(world);
    NEO_ADD(witch, wand);
    cameras_add_main(witch);
    cameras_add_minimap(witch);
    neo_object rules = neo_object_create(world, "rules", neo_v2(0, 0));
    NEO_ADD(rules, spawner, .hero = witch);
    NEO_ADD(rules, referee);
    hud_add(world);
}
