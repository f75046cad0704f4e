#include "hero.h"

#include "controls.h"
#include "effects.h"
#include "enemy.h"
#include "figure.h"
#include "run.h"
#include "sounds.h"
#include "theme.h"

static void walk(neo_component *self, float dt) {
    neo_vec2 way = controls_direction();
    neo_transform_move(self->transform, neo_vec2_scale(way, 80 + 10 * (float)run.ranks[UPGRADE_SPEED]), dt);
    self->transform->position = neo_vec2_limit(self->transform->position, CLEARING_RADIUS);
    NEO_GET(self->object, neo_animator)->speed = neo_vec2_length(way);
    if (way.x != 0)
        NEO_GET(self->object, neo_sprite)->flip_x = way.x < 0;
    ((hero *)self)->safe_for -= dt;
}

static void suffer(hero *self, int bite) {
    neo_object object = self->base.object;
    run.health = run.health > bite ? run.health - bite : 0;
    self->safe_for = 0.5f;
    neo_object_flash(object, NEO_RED, self->safe_for);
    effects_number(neo_object_world(object), self->base.transform->position, -bite, COLOR_ROSE);
    neo_camera_shake(neo_render_main_camera(), 5, 0.3f);
    neo_pad_rumble(0, 0.7f, 0.3f, 0.2f);
    sounds_play(SOUND_HURT);
}

/* Props stop her. Enemies do not, so that she can always shoulder her way out, at a price. */
static void touch(neo_component *self, const neo_collision *hit) {
    const enemy *biter = NEO_GET(hit->other, enemy);
    if (!biter)
        self->transform->position = neo_vec2_add(self->transform->position, neo_vec2_scale(hit->normal, hit->depth));
    else if (((hero *)self)->safe_for <= 0)
        suffer((hero *)self, biter->bite);
}
NEO_DEFINE(hero, .on_update = walk, .on_collision_enter = touch, .on_collision_stay = touch,
           .fields = NEO_FIELDS(hero, safe_for));

neo_object hero_create_figure(neo_world world) {
    neo_object object = neo_object_create(world, "hero", neo_v2(0, 0));
    figure_animate(figure_add(object, "witch.png"), 4, 0.11f)->speed = 0;
    /* Most of the light falls on the ground alone, since over the figures it would wash their colours out. */
    figure_add_glow(object, neo_color_fade(COLOR_EMBER, 0.1f), 400);
    neo_sprite *light = figure_add_glow(object, neo_color_fade(COLOR_EMBER, 0.45f), 300);
    light->depth = DEPTH_LIT_GROUND;
    neo_tween_vec2(
        &light->size, neo_v2(320, 320),
        &(neo_tween_desc){
            .seconds = 0.7, .ease = NEO_EASE_SINE_IN_OUT, .repeats = NEO_FOREVER, .yoyo = true, .owner = object});
    return object;
}

neo_object hero_create(neo_world world) {
    neo_object object = hero_create_figure(world);
    figure_add_blip(object, COLOR_GOLD, 56)->depth = DEPTH_AIR;
    figure_add_footprint(object, 6, IS_HERO, IS_ENEMY | IS_PROP);
    NEO_ADD(object, hero);
    return object;
}
