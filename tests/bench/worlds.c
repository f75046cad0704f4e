/* A world of sprites with colliders in a hard form, against libneo itself on the easy form with the same outcome. Each
 * side has a game of its own, since what is measured here includes the state that memory is left in. */
#include "motion.h"

#include <stdlib.h>

enum { TYPES = 64, CHURNED_TIMES = 4, CHAIN = 1000, TICKS_CHECKED = 6, WIDTH = 320, HEIGHT = 180 };

typedef struct scene {
    void (*build)(bool is_hard);
    void (*frame)(void *user);
} scene;

typedef struct drifter {
    neo_component base;
    neo_vec2 velocity;
} drifter;

static const scene *chosen;
static const bool hard = true, easy = false;
static const bool *running;
static neo_world world;
static neo_texture texture;
static neo_object *objects;
static int object_count;
static long contacts_seen;

static void drift(neo_component *self, float dt) {
    neo_transform_move(self->transform, ((drifter *)self)->velocity, dt);
}
NEO_DEFINE(drifter, .on_update = drift);

/* Everything about it follows from its number. */
static void spawn(int number, const neo_component_type *type) {
    neo_random random = neo_random_from_seed((uint64_t)number);
    float side = 32 * sqrtf((float)object_count);
    objects[number] = neo_object_create(world, NULL, bench_random_point(&random, neo_v2(0, 0), neo_v2(side, side), 1));
    neo_sprite_add(objects[number], texture);
    neo_collider_add_box(objects[number], neo_v2(16, 16));
    if (type)
        neo_object_add(objects[number], type, &(drifter){.velocity = bench_random_velocity(&random, 1.0f / 64)});
}

/* Objects are replaced a few at a time, at random, as in a game that has run for long. */
static void build_churned(bool is_hard) {
    neo_random random = neo_random_from_seed(1);
    for (int i = 0; i < object_count; i++)
        spawn(i, NEO_TYPE(drifter));
    for (int i = 0; is_hard && i < CHURNED_TIMES * object_count; i++) {
        int number = neo_random_int(&random, 0, object_count - 1);
        neo_object_destroy(objects[number]);
        spawn(number, NEO_TYPE(drifter));
    }
}

/* A level that is loaded after such a one. */
static void build_after_churn(bool is_hard) {
    if (is_hard) {
        build_churned(true);
        neo_world_unload(world);
        neo_world_load(world);
    }
    build_churned(false);
}

static void build_many_types(bool is_hard) {
    static neo_component_type types[TYPES];
    neo_random random = neo_random_from_seed(1);
    for (int i = 0; i < TYPES; i++)
        types[i] = (neo_component_type){.name = "drifter", .size = sizeof(drifter), .on_update = drift};
    for (int i = 0; i < object_count; i++)
        spawn(i, &types[is_hard ? neo_random_int(&random, 0, TYPES - 1) : 0]);
}

/* Each thousand moves as one: as a chain, or as the children of its first. */
static void build_hierarchies(bool is_hard) {
    for (int i = 0; i < object_count; i++)
        spawn(i, i % CHAIN ? NULL : NEO_TYPE(drifter));
    for (int i = object_count - 1; i > 0; i--)
        if (i % CHAIN)
            neo_object_set_parent_in_place(objects[i], objects[is_hard ? i - 1 : i - i % CHAIN]);
}

static void tick_and_draw(void *user) {
    neo_game_tick();
    neo_game_draw();
}

/* Every collider's contacts: asked of each in turn, or counted from the list of pairs. */
static void tick_and_ask(void *is_hard) {
    neo_game_tick();
    if (!*(const bool *)is_hard)
        contacts_seen += 2L * neo_collision_pairs(NULL, 0);
    for (int i = 0; *(const bool *)is_hard && i < object_count; i++)
        contacts_seen += neo_collider_contacts(NEO_GET(objects[i], neo_collider), NULL, 0);
}

static void prepare(void *is_hard) {
    if (running == is_hard)
        return;
    running = is_hard;
    neo_game_shutdown();
    world = bench_start_game((neo_game_desc){.width = WIDTH, .height = HEIGHT, .renderer = NEO_RENDERER_OPENGL});
    texture = neo_texture_create(1, 1, (neo_color[]){NEO_RED});
    contacts_seen = 0;
    chosen->build(*running);
}

static bench_side side_for(const bool *is_hard) { return (bench_side){prepare, chosen->frame, (void *)is_hard}; }

typedef struct outcome {
    double x, y;
    long contacts;
    int pairs, quads;
} outcome;

static outcome outcome_of(const bool *is_hard) {
    for (int i = 0; i < TICKS_CHECKED; i++)
        bench_advance(side_for(is_hard));
    outcome result = {.contacts = contacts_seen, .pairs = neo_game_stats().pairs, .quads = neo_game_stats().quads};
    for (int i = 0; i < object_count; i++) {
        neo_vec2 position = neo_object_world_position(objects[i]);
        result.x += (double)position.x * i;
        result.y += (double)position.y * i;
    }
    return result;
}

static void check_outcomes(void) {
    outcome ours = outcome_of(&hard);
    outcome theirs = outcome_of(&easy);
    bench_require(ours.x == theirs.x && ours.y == theirs.y, "the objects are not where the peer's are");
    bench_require(ours.pairs == theirs.pairs && ours.pairs > 0, "%d pairs against %d", ours.pairs, theirs.pairs);
    bench_require(ours.quads == theirs.quads, "%d quads against %d", ours.quads, theirs.quads);
    bench_require(ours.contacts == theirs.contacts, "%ld contacts against %ld", ours.contacts, theirs.contacts);
}

static bench_times time_frames(void) {
    bench_side peer = side_for(&easy);
    return bench_race(side_for(&hard), &peer, 1, 6);
}

static void open_scene(int count, const void *wanted) {
    chosen = wanted;
    object_count = count;
    objects = bench_allocate(count, sizeof *objects);
}

static void close_scene(void) { free(objects); }

static const bench_row rows[] = {{"churn", 50000, &(const scene){build_churned, tick_and_draw}},
                                 {"after-churn", 50000, &(const scene){build_after_churn, tick_and_draw}},
                                 {"many-types", 50000, &(const scene){build_many_types, tick_and_draw}},
                                 {"deep", 50000, &(const scene){build_hierarchies, tick_and_draw}},
                                 {"contacts", 20000, &(const scene){build_many_types, tick_and_ask}},
                                 {0}};

const bench_family bench_worlds = {
    .rows = rows, .open = open_scene, .check = check_outcomes, .time = time_frames, .close = close_scene};
