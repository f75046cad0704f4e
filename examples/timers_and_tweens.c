/* Six easings race there and back. Tweens move the runners, and a timer on each drops a mark at even intervals, so the
 * marks bunch where it is slow. No code here runs every tick. */
#include <neo/neo.h>

enum { START = 280, FINISH = 630, FIRST_LANE = 120, LANE_HEIGHT = 60 };

static const struct {
    const char *name;
    neo_ease ease;
    uint32_t rgb;
} lanes[] = {
    {"linear", NEO_EASE_LINEAR, 0xe8ecf4},           {"cubic in", NEO_EASE_CUBIC_IN, 0x5bc0eb},
    {"sine in-out", NEO_EASE_SINE_IN_OUT, 0x9be564}, {"back out", NEO_EASE_BACK_OUT, 0xffc857},
    {"bounce out", NEO_EASE_BOUNCE_OUT, 0xef8354},   {"elastic out", NEO_EASE_ELASTIC_OUT, 0xb79ced},
};

static neo_sprite *add_box(neo_world world, neo_vec2 centre, neo_vec2 size, neo_color color) {
    neo_sprite *sprite = neo_sprite_add(neo_object_create(world, NULL, centre), neo_texture_white());
    sprite->size = size;
    sprite->color = color;
    return sprite;
}

static void drop_mark(neo_timer timer, neo_object runner, void *user) {
    neo_color color = NEO_GET(runner, neo_sprite)->color;
    neo_sprite *mark = add_box(neo_object_world(runner), neo_object_world_position(runner), neo_v2(2, 14), color);
    neo_object owner = mark->base.object;
    neo_tween_color(&mark->color, neo_color_fade(color, 0), &(neo_tween_desc){.seconds = 1.6, .owner = owner});
    neo_object_destroy_after(owner, 1.6);
}

/* Queues both legs at once. The second waits for the first, and starts the next lap when it ends. */
static void run_lap(neo_tween finished, neo_object runner, void *ease) {
    float *x = &neo_object_transform(runner)->position.x;
    neo_tween_desc leg = {.seconds = 2, .delay = 0.5, .ease = *(const neo_ease *)ease, .owner = runner, .user = ease};
    leg.after = neo_tween_float(x, FINISH, &leg);
    leg.on_finished = run_lap;
    neo_tween_float(x, START, &leg);
}

static void add_lane(neo_world world, int index) {
    float y = (float)(FIRST_LANE + index * LANE_HEIGHT);
    neo_color color = neo_color_from_hex(lanes[index].rgb);
    neo_text *label =
        neo_text_add(neo_object_create(world, NULL, neo_v2(24, y)), neo_font_builtin(2), lanes[index].name);
    label->anchor.x = 0;
    label->color = color;
    add_box(world, neo_v2((START + FINISH) / 2.0f, y), neo_v2(FINISH - START + 32, 32), neo_color_from_hex(0x1d2342));

    neo_object runner = add_box(world, neo_v2(START, y), neo_v2(24, 24), color)->base.object;
    neo_timer_every(runner, 1.0 / 15, drop_mark, NULL);
    run_lap(NEO_NULL(neo_tween), runner, (void *)&lanes[index].ease);
}

static void build(neo_world world, void *user) {
    neo_text_add(neo_object_create(world, "title", neo_v2(400, 52)), neo_font_builtin(3), "Two seconds, six ways");
    for (int i = 0; i < (int)(sizeof lanes / sizeof lanes[0]); i++)
        add_lane(world, i);
}

static void load(void *user) { neo_world_load(neo_world_create("track", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Timers and tweens",
                                         .scale_mode = NEO_SCALE_FIT,
                                         .clear_color = NEO_COLOR_INIT(0x10142a),
                                         .on_load = load});
}
