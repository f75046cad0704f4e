/* Bodies in a hard scene, against libneo itself on an easy one that has the same outcome. Each side is a world, and
 * only one is loaded at a time. */
#include "bench.h"

#include <stdlib.h>

enum { ROW = 100, TILE = 16, SPOTS = 10, TICKS_CHECKED = 24, LAYER_OF_BODIES = 2 };
#define BODY_SIZE neo_v2(10, 14)

typedef struct scene {
    void (*build)(bool is_hard);
    bool is_first_tick; /* only that is timed */
    int compared_share; /* 1 if all the bodies end alike on both sides, n if the first nth do */
} scene;

typedef struct side {
    neo_world world;
    bool is_hard;
} side;

/* A body's outcome is where it is from its anchor. */
typedef struct subject {
    neo_object body, anchor;
} subject;

static const scene *chosen;
static side hard = {.is_hard = true}, easy;
static const side *loaded;
static subject *subjects;
static int body_count;
static neo_texture sheet;

static neo_object place(float x, float y) { return neo_object_create(loaded->world, NULL, neo_v2(x, y)); }

static neo_body *add_body(int i, neo_object anchor, neo_vec2 offset) {
    neo_vec2 position = neo_vec2_add(neo_object_world_position(anchor), offset);
    subjects[i] = (subject){place(position.x, position.y), anchor};
    neo_collider_add_box(subjects[i].body, BODY_SIZE);
    return neo_body_add(subjects[i].body);
}

static neo_vec2 on_grid(int i, int across, int down) {
    int row = i / ROW;
    return neo_v2((float)(i % ROW * across), (float)(row * down));
}

/* Movers walk on floors of tiles, or on one static box a floor. */
static void build_walkers(bool is_hard) {
    enum { STOREY = 6, COLUMNS = 4 * ROW + 64 };
    int floors = (body_count + ROW - 1) / ROW;
    neo_object origin = place(0, 0);
    if (is_hard) {
        neo_tilemap_desc desc = {COLUMNS, floors * STOREY, TILE, TILE, .texture = sheet};
        neo_tilemap *map = neo_tilemap_add(origin, &desc);
        for (int i = 0; i < floors * COLUMNS; i++)
            neo_tilemap_set(map, i % COLUMNS, i / COLUMNS * STOREY, 0);
        neo_collider_add_tilemap(origin);
    }
    for (int i = 0; i < floors && !is_hard; i++)
        neo_collider_add_box(place(COLUMNS * TILE / 2.0f, (float)(i * STOREY * TILE) + TILE / 2.0f),
                             neo_v2(COLUMNS * TILE, TILE))
            ->is_static = true;
    for (int i = 0; i < body_count; i++) {
        add_body(i, origin, neo_vec2_add(on_grid(i, 4 * TILE, STOREY * TILE), neo_v2(TILE, -BODY_SIZE.y)));
        neo_mover_add(subjects[i].body, NEO_MOVER_PLATFORM)->direction.x = 1;
    }
}

typedef struct engine {
    neo_component base;
    float speed;
} engine;

/* Late, so that the rider has landed before the platform sets off. */
static void drive(neo_component *self, float dt) {
    NEO_GET(self->object, neo_body)->velocity.x = ((engine *)self)->speed;
}
NEO_DEFINE(engine, .on_late_update = drive);

/* Each rides its own platform, at 16 pixels a tick or at 1. */
static void build_riders(bool is_hard) {
    for (int i = 0; i < body_count; i++) {
        neo_vec2 position = on_grid(i, 100, 100);
        neo_object platform = place(position.x, position.y);
        neo_collider_add_box(platform, neo_v2(48, 8));
        neo_body_add(platform)->is_kinematic = true;
        NEO_ADD(platform, engine, .speed = (is_hard ? 16 : 1) * BENCH_TICK_RATE);
        add_body(i, platform, neo_v2(0, -4 - BODY_SIZE.y / 2))->use_gravity = true;
    }
}

/* They fly in files at 256 pixels a tick and never touch, but on the hard side their masks would let them. */
static void build_fliers(bool is_hard) {
    neo_object origin = place(0, 0);
    for (int i = 0; i < body_count; i++) {
        add_body(i, origin, on_grid(i, 300, 16))->velocity.x = 256 * BENCH_TICK_RATE;
        neo_collider *collider = NEO_GET(subjects[i].body, neo_collider);
        collider->layer = LAYER_OF_BODIES;
        collider->mask = is_hard ? LAYER_OF_BODIES : 1;
    }
}

/* All are put on one spot, or a tenth on each of ten. */
static void build_heaps(bool is_hard) {
    int heap = is_hard ? body_count : body_count / SPOTS;
    neo_object spot = NEO_NULL(neo_object);
    for (int i = 0, spots = 0; i < body_count; i++) {
        if (i % heap == 0) {
            spot = place((float)spots * 1000, (float)spots * 1000);
            spots++;
        }
        add_body(i, spot, neo_v2(0, 0));
    }
}

static void build_side(neo_world world, void *user) {
    loaded = user;
    chosen->build(loaded->is_hard);
}

static void load(const side *wanted) {
    neo_world_unload_all();
    bench_require(neo_world_load(wanted->world), "the world did not load");
}

static void prepare(void *wanted) {
    if (chosen->is_first_tick) {
        load(wanted);
    } else if (loaded != wanted) {
        load(wanted);
        neo_game_tick(); /* they find their ground */
    }
}

static void open_scene(int count, const void *wanted) {
    static const neo_color pixels[TILE * TILE];
    bench_start_game((neo_game_desc){0});
    chosen = wanted;
    body_count = count;
    subjects = bench_allocate(count, sizeof *subjects);
    sheet = neo_texture_create(TILE, TILE, pixels);
    hard.world = neo_world_create("hard", build_side, &hard);
    easy.world = neo_world_create("easy", build_side, &easy);
}

static neo_vec2 *outcomes_of(const side *wanted) {
    load(wanted);
    for (int tick = 0; tick < (chosen->is_first_tick ? 1 : TICKS_CHECKED); tick++)
        neo_game_tick();
    neo_vec2 *outcomes = bench_allocate(body_count, sizeof *outcomes);
    for (int i = 0; i < body_count; i++) {
        neo_object body = subjects[i].body;
        neo_rect core = neo_rect_grow(neo_collider_bounds(NEO_GET(body, neo_collider)), -0.5f);
        bench_require(neo_overlap_box(core, NULL, NULL, 0) == 1, "body %d is inside something", i);
        outcomes[i] = neo_vec2_subtract(neo_object_world_position(body), neo_object_world_position(subjects[i].anchor));
    }
    return outcomes;
}

static void check_outcomes(void) {
    neo_vec2 *ours = outcomes_of(&hard);
    neo_vec2 *theirs = outcomes_of(&easy);
    for (int i = 0; i < body_count / chosen->compared_share; i++)
        bench_require(neo_vec2_equals(ours[i], theirs[i]), "body %d is not where the peer's is", i);
    free(ours);
    free(theirs);
}

static bench_times time_ticks(void) {
    return bench_race((bench_side){prepare, bench_tick, &hard}, &(bench_side){prepare, bench_tick, &easy}, 1,
                      chosen->is_first_tick ? 1 : 4);
}

static void close_scene(void) { free(subjects); }

static const scene walkers = {build_walkers, false, 1}, riders = {build_riders, false, 1},
                   fliers = {build_fliers, false, 1}, heaps = {build_heaps, true, SPOTS};

static const bench_row rows[] = {{"bodies-tiles", 8000, &walkers},
                                 {"bodies-riders", 4000, &riders},
                                 {"bodies-fast", 4000, &fliers},
                                 {"bodies-heap", 500, &heaps},
                                 {0}};

const bench_family bench_bodies = {
    .rows = rows, .open = open_scene, .check = check_outcomes, .time = time_ticks, .close = close_scene};
