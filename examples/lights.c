/* A dungeon by torchlight. Walls and pillars cast shadows because they have static colliders, and on OpenGL a normal
 * map gives the stones relief. The flames and the wisp are on an unlit layer. The fox patrols until you take over. */
#include <neo/neo.h>

enum { TILE = 16, COLUMNS = 25, ROWS = 14, LAST_FLOOR = 2, BRICKS = 3, CAPSTONE = 4 };
enum { LAYER_GLOW = 2 };

/* clang-format off */
static const char level[ROWS][COLUMNS + 1] = {
    "#########################",
    "#===T===##============T=#",
    "#       ##              #",
    "#       ##             c#",
    "#       ==  I     I     #",
    "#                       #",
    "#                       #",
    "###  #####              #",
    "#==  ==T=#  I     I   ###",
    "#        =            ==#",
    "#                       #",
    "#c                      #",
    "#        #              #",
    "#########################",
};
/* clang-format on */

typedef struct {
    neo_component base;
    float phase;
} flame;

static void flicker(neo_component *self, float dt) {
    flame *torch = (flame *)self;
    neo_light *light = NEO_GET(self->object, neo_light);
    torch->phase += dt;
    float draught = neo_sin(torch->phase * 11) * neo_sin(torch->phase * 4.3f);
    light->intensity = 1.05f + 0.12f * draught;
    light->radius = 120 + 5 * draught;
}
NEO_DEFINE(flame, .on_update = flicker);

static neo_light *add_light(neo_object object, float radius, uint32_t rgb, float intensity) {
    neo_light *light = neo_light_add(object, radius);
    light->color = neo_color_from_hex(rgb);
    light->intensity = intensity;
    light->height = 36;
    light->casts_shadows = true;
    return light;
}

static neo_sprite *add_standing(neo_world world, const char *image, neo_vec2 position) {
    neo_sprite *sprite = neo_sprite_add(neo_object_create(world, image, position), neo_texture_load(image));
    sprite->anchor.y = 0.8f;
    sprite->y_sort = true;
    return sprite;
}

/* The light hangs just clear of the wall that the torch is on. */
static void add_torch(neo_world world, neo_vec2 position) {
    neo_object torch = add_standing(world, "torch.png", neo_v2(position.x, position.y + 5))->base.object;
    neo_object glow = neo_object_create_child(torch, "glow", neo_v2(0, 6));
    add_light(glow, 120, 0xffa858, 1);
    NEO_ADD(glow, flame, .phase = position.x);

    neo_emitter *fire = neo_emitter_add(neo_object_create_child(torch, "fire", neo_v2(0, -9)));
    fire->texture = neo_texture_load("glow.png");
    fire->size = neo_v2(12, 12);
    fire->blend = NEO_BLEND_ADD;
    fire->layer = LAYER_GLOW;
    fire->depth = -1;
    fire->auto_emit = true;
    fire->burst_count = 1;
    fire->rate = 40;
    fire->speed = 18;
    fire->speed_variation = 8;
    fire->spread = 0.8f;
    fire->start_color = neo_rgb(255, 180, 70);
    fire->end_color = neo_rgba(255, 40, 0, 0);
    fire->end_scale = 0.3f;
}

typedef struct {
    neo_component base;
    neo_light *lantern;
    int stop;
    bool is_played;
} explorer;

static void explore(neo_component *self, float dt) {
    static const neo_vec2 patrol[] = {{168, 98}, {324, 104}, {324, 172}, {64, 172}, {64, 96}};
    explorer *fox = (explorer *)self;
    neo_vec2 way = neo_input_vector(NEO_KEY_LEFT, NEO_KEY_RIGHT, NEO_KEY_UP, NEO_KEY_DOWN);
    fox->is_played |= neo_vec2_length(way) > 0;
    if (neo_vec2_distance(self->transform->position, patrol[fox->stop]) < 6)
        fox->stop = (fox->stop + 1) % (int)(sizeof patrol / sizeof *patrol);
    if (!fox->is_played)
        way = neo_vec2_direction(self->transform->position, patrol[fox->stop]);
    NEO_GET(self->object, neo_mover)->direction = way;

    bool is_walking = neo_vec2_length(way) > 0;
    if (is_walking)
        fox->lantern->direction = neo_angle_lerp(fox->lantern->direction, neo_vec2_angle(way), 6 * dt);
    if (neo_input_is_pressed(NEO_KEY_SPACE))
        fox->lantern->base.enabled = !fox->lantern->base.enabled;
    NEO_GET(self->object, neo_sprite)->flip_x = neo_cos(fox->lantern->direction) < 0;
    neo_animator_play(
        NEO_GET(self->object, neo_animator),
        neo_animation_from_grid(&(neo_animation_grid){
            .columns = 4, .cell_width = 24, .cell_height = 24, .start_frame = is_walking ? 4 : 0, .frame_count = 4}));
}
NEO_DEFINE(explorer, .on_update = explore);

static void add_fox(neo_world world) {
    neo_object fox = add_standing(world, "fox.png", neo_v2(80, 96))->base.object;
    neo_animator_add(fox);
    neo_collider_add_box(fox, neo_v2(11, 8));
    neo_mover_add(fox, NEO_MOVER_TOP_DOWN)->speed = 55;
    add_light(fox, 44, 0xffe8c0, 0.7f)->casts_shadows = false;
    neo_light *lantern = add_light(fox, 190, 0xffe8b0, 0.95f);
    lantern->spread = neo_radians(70);
    lantern->softness = 0.7f;
    NEO_ADD(fox, explorer, .lantern = lantern);
}

typedef struct {
    neo_component base;
    float phase;
} wisp;

static void drift(neo_component *self, float dt) {
    float phase = ((wisp *)self)->phase += 0.9f * dt;
    self->transform->position = neo_v2(248 + 30 * neo_cos(3 * phase), 112 + 62 * neo_sin(phase));
}
NEO_DEFINE(wisp, .on_update = drift);

static void add_wisp(neo_world world) {
    neo_sprite *core = neo_sprite_add(neo_object_create(world, "wisp", neo_v2(248, 112)), neo_texture_load("glow.png"));
    core->size = neo_v2(22, 22);
    core->blend = NEO_BLEND_ADD;
    core->layer = LAYER_GLOW;
    core->depth = -1;
    neo_trail *trail = neo_trail_add(core->base.object, 4, 0.9f);
    trail->start_color = neo_rgb(170, 240, 255);
    trail->end_color = neo_rgba(60, 90, 255, 0);
    trail->blend = NEO_BLEND_ADD;
    trail->layer = LAYER_GLOW;
    trail->depth = -1;
    add_light(core->base.object, 130, 0x50b0ff, 0.85f);
    NEO_ADD(core->base.object, wisp);
}

static neo_tilemap *add_layer(neo_world world, const char *name, neo_texture sheet) {
    return neo_tilemap_add(
        neo_object_create(world, name, neo_v2(0, 0)),
        &(neo_tilemap_desc){
            .columns = COLUMNS, .rows = ROWS, .tile_width = TILE, .tile_height = TILE, .texture = sheet});
}

static void fill_cell(neo_world world, neo_tilemap *walls, int column, int row) {
    neo_vec2 center = neo_tilemap_cell_center(walls, column, row);
    switch (level[row][column]) {
    case '#': neo_tilemap_set(walls, column, row, CAPSTONE); break;
    case '=': neo_tilemap_set(walls, column, row, BRICKS); break;
    case 'T':
        neo_tilemap_set(walls, column, row, BRICKS);
        add_torch(world, center);
        break;
    case 'I':
        neo_collider_add_circle(add_standing(world, "pillar.png", center)->base.object, 6)->is_static = true;
        break;
    case 'c': neo_collider_add_sprite(add_standing(world, "chest.png", center)->base.object)->is_static = true; break;
    default: break;
    }
}

static void build(neo_world world, void *user) {
    neo_camera *camera = neo_camera_add(neo_object_create(world, "camera", neo_screen_center()));
    camera->ambient = neo_color_from_hex(0x343054);
    camera->unlit_layers = LAYER_GLOW;

    neo_texture sheet = neo_texture_load("dungeon.png");
    neo_texture_set_normal_map(sheet, neo_texture_load("dungeon_normals.png"));
    neo_tilemap *ground = add_layer(world, "ground", sheet);
    neo_tilemap *walls = add_layer(world, "walls", sheet);
    neo_collider_add_tilemap(walls->base.object);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        neo_tilemap_set(ground, i % COLUMNS, i / COLUMNS, neo_random_int(NULL, 0, LAST_FLOOR));
        fill_cell(world, walls, i % COLUMNS, i / COLUMNS);
    }
    add_fox(world);
    add_wisp(world);
}

static void draw_hud(void *user) {
    neo_draw_text(neo_v2(200, 226), NEO_WHITE, &(neo_draw_text_desc){.anchor = {0.5f, 0}},
                  "Arrows: walk    Space: lantern");
}

static void load(void *user) { neo_world_load(neo_world_create("dungeon", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Lights",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 800,
                                         .window_height = 480,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0x2b1b36),
                                         .on_load = load,
                                         .on_draw_ui = draw_hud});
}
