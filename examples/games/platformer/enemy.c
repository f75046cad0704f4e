/* Beetles and bats. They move in different ways, but both are solid: the side that the hero meets settles who wins. */
#include "effects.h"
#include "hero.h"
#include "prefabs.h"
#include "props.h"
#include "sounds.h"
#include "theme.h"

enum { BOUNCE_SPEED = 263 };

typedef struct {
    neo_component base;
    float post, range; /* a walker keeps within so many pixels of that x */
} enemy;

/* It goes at once, and leaves a flattened picture of itself for a moment. */
static void squash(neo_object object) {
    neo_object remains =
        neo_object_create(neo_object_world(object), "remains", neo_object_point_to_world(object, neo_v2(0, 3)));
    props_show(remains, neo_animator_clip(NEO_GET(object, neo_animator)));
    neo_object_transform(remains)->scale = neo_v2(1.3f, 0.4f);
    neo_object_flash(remains, NEO_WHITE, 0.2f);
    neo_object_destroy_after(remains, 0.3);
    sounds_play(sounds.stomp);
    effects_burst(object, COLOR_CREAM, 10);
    effects_jolt(1.5f);
    neo_object_destroy(object);
}

static void meet(neo_component *self, const neo_collision *hit) {
    hero *fox = NEO_GET(hit->other, hero);
    if (!fox)
        return;
    /* The normal points from the hero to this, so down means that the hero came from above. */
    if (hit->normal.y > 0.5f) {
        neo_mover_launch(NEO_GET(hit->other, neo_mover), BOUNCE_SPEED);
        squash(self->object);
    } else {
        hero_hurt(fox);
    }
}

static void patrol(neo_component *self, float dt) {
    neo_mover *mover = NEO_GET(self->object, neo_mover);
    if (!mover)
        return;
    const enemy *guard = (enemy *)self;
    bool has_strayed = (self->transform->position.x - guard->post) * mover->direction.x > guard->range;
    if (has_strayed || neo_mover_is_at_edge(mover))
        mover->direction.x *= -1;
    NEO_GET(self->object, neo_sprite)->flip_x = mover->direction.x < 0;
}
NEO_DEFINE(enemy, .on_update = patrol, .on_collision_enter = meet, .fields = NEO_FIELDS(enemy, post, range));

void beetle_make(neo_object object, const neo_map_object *source, void *user) {
    props_show(object, "beetle");
    neo_collider_add_box(object, neo_v2(14, 12));
    neo_mover *mover = neo_mover_add(object, NEO_MOVER_PLATFORM);
    mover->speed = neo_properties_float(&source->properties, "speed", 26);
    mover->snappiness = 0;
    mover->direction.x = -1;
    NEO_ADD(object, enemy, .post = source->center.x, .range = neo_properties_float(&source->properties, "range", 48));
}

void bat_make(neo_object object, const neo_map_object *source, void *user) {
    props_show(object, "bat");
    neo_collider_add_box(object, neo_v2(12, 8));
    props_follow_route(object, source, 30);
    NEO_ADD(object, enemy);
}
