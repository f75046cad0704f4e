/* Drawing 1,000 lights that cast shadows among pillars and crates, against ten times the cost of 100 in a level a tenth
 * as large. So a ratio of 0.67 means fifteen times as long. Each size has a game of its own, and all of it is in view.
 */
#include "motion.h"

enum { WIDTH = 1280, HEIGHT = 720, GROWTH = 10, TILE = 16, ROOM = 8 * TILE };

static int counts[2];
static const int *running;
static neo_world world;

static void add_pillars(int rooms) {
    const int side = rooms * ROOM / TILE;
    neo_object object = neo_object_create(world, "pillars", neo_v2(0, 0));
    static const neo_color stone[TILE * TILE];
    neo_tilemap *tiles = neo_tilemap_add(
        object, &(neo_tilemap_desc){side, side, TILE, TILE, .texture = neo_texture_create(TILE, TILE, stone)});
    for (int row = 0; row < side; row += 4)
        for (int column = 0; column < side; column += 4)
            neo_tilemap_set(tiles, column, row, 0);
    neo_collider_add_tilemap(object);
}

static void prepare(void *count) {
    if (running == count)
        return;
    running = count;
    neo_game_shutdown();
    world = bench_start_game((neo_game_desc){.width = WIDTH, .height = HEIGHT, .renderer = NEO_RENDERER_OPENGL});
    neo_window_set_clear_color(NEO_WHITE);
    const int rooms = (int)ceilf(sqrtf((float)*running));
    const neo_vec2 corner = neo_v2((float)(rooms * ROOM), (float)(rooms * ROOM));
    neo_camera *camera = neo_camera_add(neo_object_create(world, "camera", neo_vec2_scale(corner, 0.5f)));
    neo_camera_set_zoom(camera, HEIGHT / corner.y);
    camera->ambient = NEO_BLACK;
    add_pillars(rooms);
    neo_random random = neo_random_from_seed(1);
    for (int i = 0; i < *running; i++) {
        neo_object lamp = neo_object_create(world, "lamp", bench_random_point(&random, neo_v2(0, 0), corner, 1));
        neo_light_add(lamp, ROOM)->casts_shadows = true;
        neo_object crate = neo_object_create(world, "crate", bench_random_point(&random, neo_v2(0, 0), corner, 1));
        neo_collider_add_box(crate, neo_v2(12, 12))->is_static = true;
    }
    neo_game_tick();
}

static long brightness(void) {
    static neo_color pixels[WIDTH * HEIGHT];
    long sum = 0;
    bench_require(neo_game_read_pixels(0, 0, WIDTH, HEIGHT, pixels), "the frame could not be read");
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        sum += pixels[i].r;
    return sum;
}

static void check_shadows(void) {
    for (int i = 0; i < 2; i++) {
        prepare(&counts[i]);
        const long shadowed = brightness();
        NEO_EACH (lamp, world, .type = NEO_TYPE(neo_light))
            NEO_GET(lamp, neo_light)->casts_shadows = false;
        const long open = brightness();
        bench_require(shadowed > open / 2 && shadowed < open - open / 50, "a brightness of %ld, and %ld unshadowed",
                      shadowed, open);
    }
}

static bench_times time_draws(void) {
    bench_times times =
        bench_race((bench_side){prepare, bench_draw, &counts[0]}, &(bench_side){prepare, bench_draw, &counts[1]}, 1, 4);
    times.peer *= GROWTH;
    return times;
}

static void open_scene(int count, const void *scene) {
    counts[0] = count;
    counts[1] = count / GROWTH;
}

static void close_scene(void) {}

static const bench_row rows[] = {{"growth-lights", 1000, NULL}, {0}};

const bench_family bench_lights = {
    .rows = rows, .open = open_scene, .check = check_shadows, .time = time_draws, .close = close_scene};
