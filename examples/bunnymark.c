/* How many bunnies can your machine bounce? Each is an ordinary object, with a tinted sprite and a component, and they
 * all share one draw call. Hold the mouse button or Space for more. */
#include <neo/neo.h>

enum { WIDTH = 800, HEIGHT = 480, GROUND = 448, GRAVITY = 700, FIRST_BUNNIES = 500, LITTER = 100 };

static int bunny_count;

typedef struct {
    neo_component base;
    neo_vec2 velocity;
} bunny;

static void hop(neo_component *self, float dt) {
    neo_vec2 *velocity = &((bunny *)self)->velocity;
    neo_vec2 *position = &self->transform->position;
    velocity->y += GRAVITY * dt;
    neo_transform_move(self->transform, *velocity, dt);
    if ((position->x < 8 && velocity->x < 0) || (position->x > WIDTH - 8 && velocity->x > 0))
        velocity->x = -velocity->x;
    if (position->y > GROUND - 9) {
        position->y = GROUND - 9;
        velocity->y = -neo_random_float(NULL, 200, 720);
    }
}
NEO_DEFINE(bunny, .on_update = hop);

static void add_bunnies(int count, neo_vec2 position) {
    neo_world world = neo_world_find("bunnies");
    neo_texture texture = neo_texture_load("bunny.png");
    for (int i = 0; i < count; i++) {
        neo_object object = neo_object_create(world, NULL, position);
        neo_sprite_add(object, texture)->color = neo_color_from_hsv(neo_random_float(NULL, 0, NEO_TAU), 0.35f, 1);
        neo_vec2 way = neo_random_direction(NULL);
        NEO_ADD(object, bunny, .velocity = neo_vec2_scale(way, neo_random_float(NULL, 60, 360)));
    }
    bunny_count += count;
}

static void build_bunnies(neo_world world, void *user) {
    bunny_count = 0;
    add_bunnies(FIRST_BUNNIES, neo_v2(WIDTH / 2.0f, 160));
}

static void update(float dt, void *user) {
    if (neo_input_is_down(NEO_MOUSE_LEFT))
        add_bunnies(LITTER, neo_input_mouse_position());
    if (neo_input_is_down(NEO_KEY_SPACE))
        add_bunnies(10 * LITTER, neo_v2(WIDTH / 2.0f, 160));
    if (neo_input_is_pressed(NEO_KEY_R))
        neo_world_change(neo_world_find("bunnies"), neo_world_find("bunnies"));
}

static neo_sprite *add_scenery(neo_world world, const char *image, int x, int y, uint32_t tint) {
    neo_object object = neo_object_create(world, image, neo_v2((float)x, (float)y));
    neo_object_transform(object)->scale = neo_v2(2, 2);
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_load(image));
    sprite->anchor.y = 1;
    sprite->color = neo_color_from_hex(tint);
    return sprite;
}

static void build_meadow(neo_world world, void *user) {
    for (int i = 0; i < 5; i++)
        add_scenery(world, "cloud.png", 70 + i * 165, 140 + i * 47 % 80, 0xffffff);
    for (int x = 100; x < WIDTH + 192; x += 384)
        add_scenery(world, "hills.png", x, 560, 0x8fc8d8);
    for (int x = -40; x < WIDTH + 192; x += 384)
        add_scenery(world, "hills.png", x, 640, 0x7fbfa8);
    for (int i = 0; i < 6; i++)
        add_scenery(world, "tree.png", 50 + i * 136 + i * i * 29 % 60, GROUND + 2, 0xffffff);
    for (int x = 16; x < WIDTH; x += 32)
        add_scenery(world, "tiles.png", x, HEIGHT, 0xffffff)->source = neo_rect_make(32, 0, 16, 16);
}

static float frames_a_second(void) {
    float lengths[30] = {0};
    int count = neo_debug_frame_times(lengths, 30); /* how many there are, which may be more */
    float total = 0;
    for (int i = 0; i < 30; i++)
        total += lengths[i];
    return total > 0 ? neo_min((float)count, 30) / total : 0;
}

static void draw_hud(void *user) {
    neo_color ink = neo_color_from_hex(0x2b1b36);
    neo_draw_text_desc style = {.font = neo_font_builtin(2)};
    neo_draw_rect(neo_rect_make(0, 0, WIDTH, 32), ink);
    neo_draw_textf(neo_v2(12, 4), NEO_GOLD, &style, "%d bunnies", bunny_count);
    style.anchor.x = 0.5f;
    neo_draw_textf(neo_v2(WIDTH / 2.0f, 4), NEO_WHITE, &style, "%.0f frames a second", (double)frames_a_second());
    style.anchor.x = 1;
    neo_draw_textf(neo_v2(WIDTH - 12, 4), NEO_WHITE, &style, "Draw calls: %d", neo_game_stats().draw_calls);
    style.anchor.x = 0.5f;
    style.outline_color = ink;
    neo_draw_text(neo_v2(WIDTH / 2.0f, HEIGHT - 25), NEO_WHITE, &style,
                  "Mouse: more    Space: many more    R: restart");
}

static void load(void *user) {
    neo_world_load(neo_world_create("meadow", build_meadow, NULL));
    neo_world_load(neo_world_create("bunnies", build_bunnies, NULL));
}

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Bunnymark",
                                         .width = WIDTH,
                                         .height = HEIGHT,
                                         .scale_mode = NEO_SCALE_FIT,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0x8fcdf0),
                                         .on_load = load,
                                         .on_update = update,
                                         .on_draw_ui = draw_hud});
}
