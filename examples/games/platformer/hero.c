/* The fox. A mover does the running and jumping, so this only chooses how that looks and sounds. */
#include "hero.h"

#include "controls.h"
#include "effects.h"
#include "prefabs.h"
#include "sounds.h"
#include "theme.h"

enum { WIDTH = 10, HEIGHT = 16, FRAME_HEIGHT = 24, LOOK_AHEAD = 28 };

static neo_follow *camera_of(neo_object object) { return NEO_FIND(neo_object_world(object), neo_follow); }

static const char *clip_for(const neo_mover *mover, neo_vec2 velocity) {
    if (!neo_mover_is_grounded(mover))
        return velocity.y < 0 ? "jump" : "fall";
    return fabsf(velocity.x) > 15 ? "run" : "idle";
}

/* Late, so that it shows what the mover did in this tick. */
static void perform(neo_component *self, float dt) {
    const neo_mover *mover = NEO_GET(self->object, neo_mover);
    neo_sprite *sprite = NEO_GET(self->object, neo_sprite);
    if (mover->direction.x != 0)
        sprite->flip_x = mover->direction.x < 0;
    neo_animator_play_clip(NEO_GET(self->object, neo_animator),
                           clip_for(mover, NEO_GET(self->object, neo_body)->velocity));
    if (neo_mover_has_jumped(mover))
        sounds_play(sounds.jump);
    if (neo_mover_has_jumped(mover) || neo_mover_has_landed(mover))
        effects_dust(self->object, HEIGHT / 2.0f);

    neo_follow *camera = camera_of(self->object);
    camera->offset.x = neo_damp(camera->offset.x, sprite->flip_x ? -LOOK_AHEAD : LOOK_AHEAD, 2, dt);
}

/* Spikes, water and lava are one tile layer, which the map marks as a trigger. */
static void touch(neo_component *self, const neo_collision *hit) {
    if (hit->other_collider->is_trigger && NEO_GET(hit->other, neo_tilemap))
        hero_hurt((hero *)self);
}
NEO_DEFINE(hero, .on_late_update = perform, .on_collision_enter = touch, .fields = NEO_FIELDS(hero, home));

void hero_warp(hero *fox, neo_vec2 position) {
    neo_object_teleport(fox->base.object, position);
    NEO_GET(fox->base.object, neo_body)->velocity = neo_v2(0, 0);
    neo_follow_jump(camera_of(fox->base.object));
}

static void come_back(neo_timer timer, neo_object owner, void *user) {
    hero *fox = user;
    neo_object_set_active(fox->base.object, true);
    hero_warp(fox, fox->home);
    neo_object_flash(fox->base.object, COLOR_MINT, 0.5f);
    effects_burst(fox->base.object, COLOR_MINT, 14);
}

void hero_hurt(hero *fox) {
    neo_object object = fox->base.object;
    if (!neo_object_is_active(object))
        return;
    sounds_play(sounds.hurt);
    effects_burst(object, COLOR_FUR, 28);
    effects_jolt(4);
    neo_object_set_active(object, false);
    /* An inactive object's timers hold, so this one is the camera's. It still stops with the level. */
    neo_timer_after(camera_of(object)->base.object, 0.7, come_back, fox);
}

void hero_make(neo_object object, const neo_map_object *source, void *user) {
    neo_sheet_apply(neo_sheet_load("hero.json"), object);
    neo_sprite *sprite = NEO_GET(object, neo_sprite);
    sprite->anchor.y = 1 - HEIGHT / 2.0f / FRAME_HEIGHT; /* its feet are on the box's lower edge */
    sprite->depth = DEPTH_HERO;
    neo_collider_add_box(object, neo_v2(WIDTH, HEIGHT));

    /* A full jump clears three tiles of height, or a gap of four. */
    neo_mover *mover = neo_mover_add(object, NEO_MOVER_PLATFORM);
    mover->controls = play_controls;
    mover->speed = 110;
    mover->snappiness = 14;
    mover->gravity = 900;
    mover->jump_velocity = 313;
    mover->max_fall_speed = 340;
    NEO_ADD(object, hero, .home = source->center);
}
