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
} coin;

static void collect(neo_component *self, const neo_collision *hit) {
    if (!NEO_GET(hit->other, hero))
        return;
    progress_take_coin(((coin *)self)->id);
    sounds_play(sounds.coin);
    effects_burst(self->object, COLOR_GOLD, 8);
    neo_object_destroy(self->object);
}
NEO_DEFINE(coin, .on_collision_enter = collect, .fields = NEO_FIELDS(coin, id));

void coin_make(neo_object object, const neo_map_object *source, void *user) {
    if (progress_has_coin(source->id)) {
        neo_object_destroy(object);
        return;
    }
    props_show(object, "coin");
    props_add_trigger(object, neo_v2(12, 12), 0);
    NEO_ADD(object, coin, .id = source->id);
}
