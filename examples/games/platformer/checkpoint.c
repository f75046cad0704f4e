/* A flag that saves the game, and that the hero comes back to. Only the latest one flies. */
#include "effects.h"
#include "hero.h"
#include "prefabs.h"
#include "progress.h"
#include "props.h"
#include "sounds.h"
#include "theme.h"

typedef struct {
    neo_component base;
    int id;
} checkpoint;

static bool is_latest(const neo_component *self) { return ((const checkpoint *)self)->id == progress_checkpoint(); }

/* Asking for the clip that is playing does nothing, so there is no state to keep. */
static void fly(neo_component *self, float dt) {
    neo_animator_play_clip(NEO_GET(self->object, neo_animator), is_latest(self) ? "flying" : "checkpoint");
}

static void reach(neo_component *self, const neo_collision *hit) {
    hero *fox = NEO_GET(hit->other, hero);
    if (!fox || is_latest(self))
        return;
    fox->home = self->transform->position;
    progress_reach_checkpoint(((checkpoint *)self)->id);
    sounds_play(sounds.checkpoint);
    effects_burst(self->object, COLOR_MINT, 20);
}
NEO_DEFINE(checkpoint, .on_update = fly, .on_collision_enter = reach, .fields = NEO_FIELDS(checkpoint, id));

void checkpoint_make(neo_object object, const neo_map_object *source, void *user) {
    props_show(object, "checkpoint");
    props_add_trigger(object, neo_v2(12, 96), -32); /* too tall to jump over by mistake */
    NEO_ADD(object, checkpoint, .id = source->id);
}
