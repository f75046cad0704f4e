/* Two foxes each hunt a gem on a split screen. Each half follows its fox within the meadow's limits and shakes at a
 * find. A third camera, which sees other layers, is the minimap. WASD and the arrows take over from the autopilot. */
#include <neo/neo.h>

enum { TILE = 16, COLUMNS = 40, ROWS = 30, WIDTH = COLUMNS * TILE, HEIGHT = ROWS * TILE, TREES = 45 };
enum { LAYER_SCENE = 1, LAYER_MAP = 2 };

typedef struct {
    neo_component base;
    const neo_button *keys;
    neo_camera *camera;
    neo_object gem;
    neo_color color;
    bool is_played;
    int score;
} seeker;

static neo_vec2 random_spot(void) {
    float x = neo_random_float(NULL, 24, WIDTH - 24);
    return neo_v2(x, neo_random_float(NULL, 48, HEIGHT - 8));
}

static void seek(neo_component *self, float dt) {
    seeker *fox = (seeker *)self;
    neo_vec2 *position = &self->transform->position;
    neo_vec2 gem = neo_object_world_position(fox->gem);
    neo_vec2 way = neo_input_vector(fox->keys[0], fox->keys[1], fox->keys[2], fox->keys[3]);
    fox->is_played |= neo_vec2_length(way) > 0;
    if (!fox->is_played)
        way = neo_vec2_direction(*position, gem);
    neo_transform_move(self->transform, neo_vec2_scale(way, 80), dt);
    *position = neo_rect_nearest(neo_rect_make(12, 24, WIDTH - 24, HEIGHT - 24), *position);
    if (way.x != 0)
        NEO_GET(self->object, neo_sprite)->flip_x = way.x < 0;
    if (neo_vec2_distance(*position, gem) < 12) {
        fox->score++;
        neo_camera_shake(fox->camera, 4, 0.4f);
        neo_object_teleport(fox->gem, random_spot());
    }
}

static void draw_view_on_map(neo_component *self) {
    const seeker *fox = (seeker *)self;
    neo_draw_rect_outline(neo_camera_bounds(fox->camera), 8, fox->color);
    neo_draw_circle(neo_draw_position_of(self->object), 16, fox->color);
}
NEO_DEFINE(seeker, .on_update = seek, .on_draw = draw_view_on_map);

static neo_sprite *add_standing(neo_world world, const char *name, const char *image, neo_vec2 feet) {
    neo_sprite *sprite = neo_sprite_add(neo_object_create(world, name, feet), neo_texture_load(image));
    sprite->anchor.y = 1;
    sprite->y_sort = true;
    return sprite;
}

static void add_blip(neo_object object, float size, neo_color color) {
    neo_sprite *blip = neo_sprite_add(object, neo_texture_white());
    blip->size = neo_v2(size, size);
    blip->color = color;
    blip->layer = LAYER_MAP;
}

static void add_meadow(neo_world world) {
    neo_tilemap *ground = neo_tilemap_add(neo_object_create(world, "ground", neo_v2(0, 0)),
                                          &(neo_tilemap_desc){.columns = COLUMNS,
                                                              .rows = ROWS,
                                                              .tile_width = TILE,
                                                              .tile_height = TILE,
                                                              .texture = neo_texture_load("tiles.png")});
    for (int i = 0; i < COLUMNS * ROWS; i++)
        neo_tilemap_set(ground, i % COLUMNS, i / COLUMNS, neo_random_chance(NULL, 0.08f) ? 1 : 0);
    for (int i = 0; i < TREES; i++)
        add_blip(add_standing(world, "tree", "tree.png", random_spot())->base.object, 16, neo_color_from_hex(0x3d8f52));
}

static neo_camera *add_half_screen(neo_world world, neo_object target, float left) {
    neo_object object = neo_object_create(world, "camera", neo_v2(0, 0));
    neo_camera *camera = neo_camera_add(object);
    camera->viewport = neo_rect_make(left, 0, 0.5f, 1);
    camera->culling_mask = LAYER_SCENE;
    neo_follow *follow = neo_follow_add(object, target);
    follow->smoothing = 0.2f;
    follow->dead_zone = neo_v2(32, 24);
    follow->limits = neo_rect_make(0, 0, WIDTH, HEIGHT);
    return camera;
}

static neo_object add_gem(neo_world world, neo_color color) {
    neo_sprite *gem = add_standing(world, "gem", "props.png", random_spot());
    gem->source = neo_rect_make(32, 0, 16, 16);
    neo_outline_add(gem->base.object)->color = color;
    add_blip(gem->base.object, 20, color);
    return gem->base.object;
}

static void add_player(neo_world world, const char *name, float left, const neo_button *keys, neo_color color) {
    neo_object fox = add_standing(world, name, "fox.png", neo_v2(120 + left * 800, 200))->base.object;
    neo_animator_play(neo_animator_add(fox),
                      neo_animation_from_grid(&(neo_animation_grid){
                          .columns = 4, .cell_width = 24, .cell_height = 24, .start_frame = 4, .frame_count = 4}));
    neo_camera *camera = add_half_screen(world, fox, left);
    seeker *player = NEO_ADD(fox, seeker, .keys = keys, .camera = camera, .gem = add_gem(world, color), .color = color);
    neo_component_set_draw_layer(&player->base, LAYER_MAP);
    neo_object_set_id(fox, name);
}

static void add_minimap(neo_world world) {
    neo_camera *map = neo_camera_add(neo_object_create(world, "minimap", neo_v2(WIDTH / 2.0f, HEIGHT / 2.0f)));
    map->viewport = neo_rect_make(0.4f, 0.725f, 0.2f, 0.25f);
    map->culling_mask = LAYER_MAP;
    map->background = neo_color_from_hex(0x1d3338);
    map->order = 1;
    neo_camera_set_zoom(map, 80.0f / WIDTH);
}

static void build(neo_world world, void *user) {
    static const neo_button wasd[] = {NEO_KEY_A, NEO_KEY_D, NEO_KEY_W, NEO_KEY_S};
    static const neo_button arrows[] = {NEO_KEY_LEFT, NEO_KEY_RIGHT, NEO_KEY_UP, NEO_KEY_DOWN};
    add_meadow(world);
    add_player(world, "WASD", 0, wasd, neo_color_from_hex(0xffc857));
    add_player(world, "Arrows", 0.5f, arrows, neo_color_from_hex(0x5bc0eb));
    add_minimap(world);
}

static void draw_score(const char *id, float x) {
    const seeker *fox = NEO_GET(neo_object_find(id), seeker);
    neo_draw_textf(neo_v2(x, 2), fox->color, &(neo_draw_text_desc){.anchor = {0.5f, 0}}, "%s: %d", id, fox->score);
}

static void draw_hud(void *user) {
    neo_color ink = neo_color_from_hex(0x2b1b36);
    neo_draw_rect(neo_rect_make(0, 0, 400, 16), ink);
    neo_draw_rect(neo_rect_make(199, 0, 2, 174), ink);
    neo_draw_rect(neo_rect_make(199, 234, 2, 6), ink);
    neo_draw_rect_outline(neo_rect_make(158, 172, 84, 64), 2, ink);
    draw_score("WASD", 100);
    draw_score("Arrows", 300);
}

static void load(void *user) { neo_world_load(neo_world_create("meadow", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Cameras",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0x2b1b36),
                                         .on_load = load,
                                         .on_draw_ui = draw_hud});
}
