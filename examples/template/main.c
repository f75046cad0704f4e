#include <neo/neo.h>

enum { WIDTH = 800, HEIGHT = 480, MARGIN = 80, COINS = 6, SECONDS = 20 };
#define MIDDLE neo_v2(WIDTH / 2.0f, HEIGHT / 2.0f)

typedef struct {
    neo_component base;
    float speed;
    int score;
    neo_timer clock;
    neo_ui status;
} player;

static neo_vec2 somewhere(void) {
    float x = neo_random_float(NULL, MARGIN, WIDTH - MARGIN);
    float y = neo_random_float(NULL, MARGIN, HEIGHT - MARGIN);
    return neo_v2(x, y);
}

static void play(neo_component *self, float dt) {
    player *me = (player *)self;
    neo_vec2 way = neo_input_vector(NEO_KEY_LEFT, NEO_KEY_RIGHT, NEO_KEY_UP, NEO_KEY_DOWN);
    if (neo_vec2_length(way) == 0)
        way = neo_pad_stick(NEO_ANY_PLAYER, NEO_STICK_LEFT);
    neo_transform_move(self->transform, neo_vec2_scale(way, me->speed), dt);
    neo_vec2 far_corner = neo_v2(WIDTH - MARGIN, HEIGHT - MARGIN);
    self->transform->position = neo_vec2_clamp(self->transform->position, neo_v2(MARGIN, MARGIN), far_corner);
    if (way.x != 0)
        NEO_GET(self->object, neo_sprite)->flip_x = way.x < 0;
    neo_ui_set_textf(me->status, "Coins %d   Time %.0f", me->score, ceil(neo_timer_time_left(me->clock)));
}

static void collect(neo_component *self, const neo_collision *hit) {
    ((player *)self)->score++;
    neo_object_flash(self->object, NEO_GOLD, 0.2f);
    neo_object_teleport(hit->other, somewhere());
}
NEO_DEFINE(player, .on_update = play, .on_collision_enter = collect, .fields = NEO_FIELDS(player, speed, score));

static void restart(neo_ui button, void *user) {
    neo_world level = neo_world_find("level");
    neo_world_change(level, level);
}

static void time_up(neo_timer timer, neo_object hero, void *user) {
    neo_world level = neo_object_world(hero);
    neo_world_set_paused(level, true);
    neo_ui_destroy(NEO_GET(hero, player)->status);
    neo_ui menu = neo_ui_menu_add(neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = level}));
    neo_ui_set_textf(neo_ui_label_add(menu, ""), "Time's up! Coins: %d", NEO_GET(hero, player)->score);
    neo_ui_button_add(menu, "Play again", restart, NULL);
}

static void build(neo_world level, void *user) {
    neo_camera_add(neo_object_create(level, "camera", MIDDLE))->ambient = neo_rgb(70, 70, 130);
    neo_sprite_add(neo_object_create(level, "meadow", MIDDLE), neo_texture_load("meadow.png"));
    for (int i = 0; i < COINS; i++) {
        neo_object coin = neo_object_create(level, "coin", somewhere());
        neo_sprite_add(coin, neo_texture_load("coin.png"));
        neo_collider_add_circle(coin, 14);
        neo_light_add(coin, 56)->color = NEO_GOLD;
    }

    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = level});
    neo_ui_place(neo_ui_touch_stick_add(canvas, 0, NEO_STICK_LEFT), neo_v2(0, 1), neo_v2(16, -16));
    neo_ui status = neo_ui_label_add(canvas, "");
    neo_ui_place(status, neo_v2(0.5f, 0), neo_v2(0, 8));
    neo_ui_style_of(status)->background = neo_rgb(32, 35, 60);
    neo_ui_style_of(status)->padding = neo_insets_make(10, 4);

    neo_object hero = neo_object_create(level, "hero", MIDDLE);
    neo_sprite_add(hero, neo_texture_load("hero.png"));
    neo_collider_add_box(hero, neo_v2(44, 56));
    neo_light_add(hero, 240)->color = neo_rgb(255, 220, 170);
    NEO_ADD(hero, player, .speed = 260, .status = status, .clock = neo_timer_after(hero, SECONDS, time_up, NULL));
}

static void load(void *user) { neo_world_load(neo_world_create("level", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Coin rush",
                                         .width = WIDTH,
                                         .height = HEIGHT,
                                         .scale_mode = NEO_SCALE_FIT,
                                         .pixel_art = true,
                                         .on_load = load});
}
