/* Fuzzes saved worlds. An input is a world's text. One that is refused must change nothing, and one that is taken must
 * run, draw, and come back the same after it has been saved again. */
#include "harness.h"

#include "base/bus.h"

#include <neo/data.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    neo_component base;
    int bumps;
    float glow;
    neo_object partner;
    neo_component_ref partner_body;
    neo_timer fuse;
    neo_machine mood;
    char name[12];
    const char *title;
    char *note;
} critter;

static void bump(neo_component *self, const neo_collision *hit) { ((critter *)self)->bumps = hit->blocked; }

NEO_DEFINE(critter, .on_collision_enter = bump, .on_collision_exit = bump,
           .fields = NEO_FIELDS(critter, bumps, glow, partner, partner_body, fuse, mood, name, title, note));

static struct tally {
    int score;
    neo_object hero;
    float fade;
} tally;

/* A damaged save may give any callback for any purpose, so this one serves them all. */
static bool nothing(void) { return false; }

static neo_world set_up(void) {
    REQUIRE(fuzz_start((neo_game_desc){0}));
    tally = (struct tally){0};
    neo_state_describe("tally", &tally, sizeof tally, NEO_FIELDS(struct tally, score, hero, fade));
    neo_component_register(NEO_TYPE(critter));
    const char *const names[] = {"is_bored", "light_up", "hear_bump", "hatch", "has_scored", "stroll"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        neo_callback_register(names[i], (neo_callback *)nothing);
    neo_input_map_bind(neo_input_map_create(NEO_NULL(neo_world)), "left", NEO_KEY_LEFT);
    neo_world world = neo_world_create("level", NULL, NULL);
    neo_world_load(world);
    neo_collider_add_box(neo_object_create(world, "old", neo_v2(0, 0)), neo_v2(4, 4));
    neo_game_tick();
    return world;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    memcpy(text, data, size);
    neo_world world = set_up();
    neo_save save = neo_save_open("game", "world");
    neo_save_set_string(neo_save_section(save, "level"), "neo-world", text);
    free(text);
    const uint32_t before = neo_state_hash();
    const bool is_restored = neo_save_restore_world(save, "level", world);
    neo__buses_validate();
    const uint32_t after = neo_state_hash();
    REQUIRE(is_restored || after == before);
    if (is_restored && neo_save_set_world(save, "again", world))
        REQUIRE(neo_save_restore_world(save, "again", world) && neo_state_hash() == after);
    for (int i = 0; is_restored && i < 2; i++)
        neo_game_frame(1.0 / 60);
    neo_save_close(save);
    fuzz_stop();
    return 0;
}
