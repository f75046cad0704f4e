#include <neo/neo.h>

typedef struct {
    neo_component base;
    float speed;
} walker;

static void walk(neo_component *self, float dt) {
    neo_vec2 way = neo_input_vector(NEO_KEY_A, NEO_KEY_D, NEO_KEY_W, NEO_KEY_S);
    neo_transform_move(self->transform, neo_vec2_scale(way, ((walker *)self)->speed), dt);
}
NEO_DEFINE(walker, .on_update = walk);

static void build(neo_world world, void *user) {
    neo_object hero = neo_object_create(world, "hero", neo_v2(400, 240));
    neo_sprite_add(hero, neo_texture_load("hero.png"));
    NEO_ADD(hero, walker, .speed = 200);
}
static void load(void *user) { neo_world_load(neo_world_create("level", build, NULL)); }

int main(void) { return neo_game_run(&(neo_game_desc){.title = "Hello", .on_load = load}); }
