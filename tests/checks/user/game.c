/* A user's game, which is both C and C++. It fails unless walk.replay has moved its hero. */
#include <neo/neo.h>

#ifdef USES_ADD_ONS
#include <neo/audio.h>
#include <neo/data.h>
#include <stdlib.h>
#endif

typedef struct {
    neo_component base;
    float speed;
} walker;

static void walk(neo_component *self, float dt) {
    if (neo_input_is_down(NEO_KEY_RIGHT))
        self->transform->position.x += ((walker *)self)->speed * dt;
}
NEO_DEFINE(walker, .on_update = walk);

static neo_object hero;
static bool has_arrived;

static void build(neo_world world, void *user) {
    hero = neo_object_create(world, "hero", neo_v2(0, 0));
    neo_text_add(hero, neo_font_default(), "@");
    NEO_ADD(hero, walker, .speed = 100);
}

static void load(void *user) {
    neo_world_load(neo_world_create("level", build, NULL));
#ifdef USES_ADD_ONS
    /* Maps are what needs expat, zlib and zstd. */
    const float samples[] = {0, 1};
    if (!neo_voice_is_playing(neo_sound_play(neo_sound_create(samples, 2, 8000), 1, NULL)) ||
        !neo_save_write(neo_save_open("user", "slot")) || !neo_map_is_null(neo_map_load("missing.tmx")))
        neo_game_fail("an add-on does not work");
    const char *pack = getenv("PACK");
    if (!neo_asset_mount(pack) || !neo_asset_read("walk.replay", NULL))
        neo_game_fail("the zip that PACK names does not mount");
#endif
}

static void finish(void *user) { has_arrived = fabsf(neo_object_world_position(hero).x - 50) < 0.01f; }

int main(void) {
    static neo_game_desc desc;
    desc.on_load = load;
    desc.on_shutdown = finish;
    return neo_game_run(&desc) != 0 || !has_arrived;
}
