#include "hero.h"
#include "prefabs.h"
#include "props.h"
#include "sounds.h"

typedef struct {
    neo_component base;
    float speed;
} spring;

static void fling(neo_component *self, const neo_collision *hit) {
    if (!NEO_GET(hit->other, hero))
        return;
    neo_mover_launch(NEO_GET(hit->other, neo_mover), ((spring *)self)->speed);
    neo_animator_play_clip(NEO_GET(self->object, neo_animator), "sprung");
    sounds_play(sounds.spring);
}
NEO_DEFINE(spring, .on_collision_enter = fling, .fields = NEO_FIELDS(spring, speed));

void spring_make(neo_object object, const neo_map_object *source, void *user) {
    props_show(object, "spring");
    props_add_trigger(object, neo_v2(12, 8), 12);
    NEO_ADD(object, spring, .speed = neo_properties_float(&source->properties, "speed", 453));
}
