/* A playground for the platform mover: slopes, one-way ledges, a crate to push, a ferry to ride and a spring. The mover
 * reads the keys itself, through an input map. */
#include <neo/neo.h>

enum { TILE = 16, COLUMNS = 64, ROWS = 14 };
enum { TURF = 2, DIRT = 3, WAVES = 4, COIN = 8, CRATE = 12, TUFT = 14, WATER = 15 };
enum { STEEP = 16, GENTLE_LOW, GENTLE_HIGH, UNDER_STEEP, UNDER_GENTLE, LEDGE, SPRING = 27 };

static const char level[ROWS][COLUMNS + 1] = {
    "                                                                ",
    "                                                                ",
    "                                                                ",
    "                                                          ooo   ",
    "                   oo                                    -----  ",
    "                  ----                o o o                     ",
    "                                 ,             ,                ",
    ",      ooo       oo            ####           ###>             ,",
    "#       ,       ----           ####           ####>            #",
    "#     <###BA                   ####           #####>           #",
    "#   ,<######BA ,      ,        ####           ######> ,     ,  #",
    "###################################~~~~~~~~~~~##################",
    "###################################wwwwwwwwwww##################",
    "###################################wwwwwwwwwww##################",
};

static struct {
    neo_mover *fox;
    int coins, all_coins;
} game;

static neo_tile earth_under(char above) {
    switch (above) {
    case '<': return UNDER_STEEP;
    case '>': return UNDER_STEEP | NEO_TILE_FLIP_X;
    case 'A': return UNDER_GENTLE | NEO_TILE_FLIP_X;
    case 'B':
    case '#': return DIRT;
    default: return TURF;
    }
}

static neo_tile tile_at(int column, int row) {
    switch (level[row][column]) {
    case '#': return row > 0 ? earth_under(level[row - 1][column]) : DIRT;
    case '<': return STEEP;
    case '>': return STEEP | NEO_TILE_FLIP_X; /* its shape is mirrored with it */
    case 'B': return GENTLE_HIGH | NEO_TILE_FLIP_X;
    case 'A': return GENTLE_LOW | NEO_TILE_FLIP_X;
    case '-': return LEDGE;
    case '~': return WAVES;
    case 'w': return WATER;
    case ',': return TUFT;
    default: return NEO_NO_TILE;
    }
}

static neo_animation frames(const char *image, int cell, int first, int count) {
    return neo_animation_from_grid(&(neo_animation_grid){.texture = neo_texture_load(image),
                                                         .cell_width = cell,
                                                         .cell_height = cell,
                                                         .start_frame = first,
                                                         .frame_count = count,
                                                         .frame_duration = 0.12f});
}

typedef struct {
    neo_component base;
} player, coin, spring;

static void play(neo_component *self, float dt) {
    float heading = game.fox->direction.x;
    bool rises = NEO_GET(self->object, neo_body)->velocity.y < 0;
    const char *clip = neo_mover_is_grounded(game.fox) ? (heading != 0 ? "run" : "idle") : (rises ? "rise" : "fall");
    neo_animator_play_clip(NEO_GET(self->object, neo_animator), clip);
    if (heading != 0)
        NEO_GET(self->object, neo_sprite)->flip_x = heading < 0;
    if (neo_input_is_pressed(NEO_KEY_C))
        game.fox->coyote_time = game.fox->coyote_time > 0 ? 0 : 0.1f;
    if (neo_input_is_pressed(NEO_KEY_R))
        neo_world_change(neo_object_world(self->object), neo_object_world(self->object));
    if (self->transform->position.y > ROWS * TILE)
        neo_object_teleport(self->object, neo_v2(33 * TILE, 5 * TILE)); /* from the lake to its bank */
}
NEO_DEFINE(player, .on_late_update = play);

static void collect(neo_component *self, const neo_collision *hit) {
    if (!NEO_GET(hit->other, player))
        return;
    game.coins++;
    neo_emitter *sparks =
        neo_emitter_add(neo_object_create(neo_object_world(self->object), "sparks", self->transform->position));
    sparks->one_shot = true;
    sparks->start_color = NEO_GOLD;
    sparks->end_scale = 0;
    sparks->lifetime = 0.3f;
    neo_object_destroy(self->object);
}
NEO_DEFINE(coin, .on_collision_enter = collect);

static void launch(neo_component *self, const neo_collision *hit) {
    if (!NEO_GET(hit->other, player) || hit->normal.y <= 0)
        return;
    neo_mover_add_impulse(game.fox, neo_v2(0, -480));
    self->transform->scale.y = 0.4f;
    neo_tween_float(&self->transform->scale.y, 1,
                    &(neo_tween_desc){.seconds = 0.5, .ease = NEO_EASE_ELASTIC_OUT, .component = self});
}
NEO_DEFINE(spring, .on_collision_enter = launch);

typedef struct {
    neo_component base;
    float phase;
} shuttle;

/* Its speed follows a sine, so it eases to a stop at each bank. */
static void ply(neo_component *self, float dt) {
    shuttle *ferry = (shuttle *)self;
    ferry->phase += dt;
    NEO_GET(self->object, neo_body)->velocity.x = 4 * TILE * neo_sin(ferry->phase);
}
NEO_DEFINE(shuttle, .on_update = ply);

static neo_object add_prop(neo_world world, const char *name, neo_vec2 position, int tile) {
    neo_object object = neo_object_create(world, name, position);
    neo_sprite_add(object, neo_texture_load("tiles.png"));
    neo_animator_play(neo_animator_add(object), frames("tiles.png", TILE, tile, tile == COIN ? 4 : 1));
    return object;
}

static neo_tilemap *add_tilemap(neo_world world, neo_vec2 corner, const char *image, neo_tilemap_desc desc) {
    desc.texture = neo_texture_load(image);
    return neo_tilemap_add(neo_object_create(world, image, corner), &desc);
}

static void add_hills(neo_world world, neo_vec2 corner, float parallax, uint32_t rgb) {
    static const neo_tile tiles[6] = {0};
    neo_tilemap *hills =
        add_tilemap(world, corner, "hills.png",
                    (neo_tilemap_desc){.columns = 6, .rows = 1, .tile_width = 192, .tile_height = 160, .tiles = tiles});
    hills->parallax.x = parallax;
    hills->color = neo_color_from_hex(rgb);
}

static void add_level(neo_world world) {
    neo_tilemap *map =
        add_tilemap(world, neo_v2(0, 0), "tiles.png",
                    (neo_tilemap_desc){.columns = COLUMNS, .rows = ROWS, .tile_width = TILE, .tile_height = TILE});
    neo_collider_add_tilemap(map->base.object);
    neo_tilemap_set_shape(map, STEEP, (neo_tile_shape){NEO_TILE_SLOPE, 0, 1});
    neo_tilemap_set_shape(map, GENTLE_LOW, (neo_tile_shape){NEO_TILE_SLOPE, 0, 0.5f});
    neo_tilemap_set_shape(map, GENTLE_HIGH, (neo_tile_shape){NEO_TILE_SLOPE, 0.5f, 1});
    neo_tilemap_set_shape(map, LEDGE, (neo_tile_shape){.kind = NEO_TILE_ONE_WAY});
    neo_tilemap_set_shape(map, TUFT, (neo_tile_shape){.kind = NEO_TILE_PASSABLE});
    neo_tilemap_set_shape(map, WAVES, (neo_tile_shape){.kind = NEO_TILE_PASSABLE});
    neo_tilemap_set_shape(map, WATER, (neo_tile_shape){.kind = NEO_TILE_PASSABLE});
    neo_tilemap_set_animation(map, WAVES, frames("tiles.png", TILE, WAVES, 4));
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            neo_tilemap_set(map, column, row, tile_at(column, row));
            if (level[row][column] != 'o')
                continue;
            neo_object prize = add_prop(world, "coin", neo_tilemap_cell_center(map, column, row), COIN);
            neo_collider_add_circle(prize, 6)->is_trigger = true;
            NEO_ADD(prize, coin);
            game.all_coins++;
        }
    }
    for (int side = 0; side < 2; side++)
        neo_collider_add_box(neo_object_create(world, "edge", neo_v2((float)(side * COLUMNS * TILE), 0)),
                             neo_v2(2, 1000));
}

static void add_toys(neo_world world) {
    neo_object box = add_prop(world, "crate", neo_v2(26 * TILE, 10 * TILE), CRATE);
    neo_collider_add_sprite(box);
    neo_body *crate = neo_body_add(box);
    crate->use_gravity = true;
    crate->mass = 1.5f;
    crate->friction = 0.6f;

    neo_object pad = add_prop(world, "spring", neo_v2(56 * TILE, 11 * TILE), SPRING);
    NEO_GET(pad, neo_sprite)->anchor.y = 1;
    neo_collider *top = neo_collider_add_box(pad, neo_v2(14, 16));
    top->one_way = top->ignore_scale = true;
    NEO_ADD(pad, spring);

    neo_object ferry = neo_object_create(world, "ferry", neo_v2(35 * TILE, 7 * TILE));
    static const neo_tile planks[] = {LEDGE, LEDGE, LEDGE};
    neo_tilemap_add(ferry, &(neo_tilemap_desc){.columns = 3,
                                               .rows = 1,
                                               .tile_width = TILE,
                                               .tile_height = TILE,
                                               .texture = neo_texture_load("tiles.png"),
                                               .tiles = planks});
    neo_collider_add_tilemap(ferry)->one_way = true;
    neo_body_add(ferry)->is_kinematic = true;
    NEO_ADD(ferry, shuttle);
}

static void add_hint(neo_world world, float column, float row, const char *words) {
    neo_text *text =
        neo_text_add(neo_object_create(world, "hint", neo_v2(column * TILE, row * TILE)), neo_font_default(), words);
    text->color = neo_color_from_hex(0x35566b);
    text->align = NEO_ALIGN_CENTER;
}

static neo_input_map make_controls(neo_world world) {
    static const struct {
        const char *action;
        neo_button button;
    } keys[] = {{"left", NEO_KEY_LEFT}, {"left", NEO_KEY_A}, {"right", NEO_KEY_RIGHT}, {"right", NEO_KEY_D},
                {"down", NEO_KEY_DOWN}, {"down", NEO_KEY_S}, {"jump", NEO_KEY_SPACE}};
    neo_input_map controls = neo_input_map_create(world);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        neo_input_map_bind(controls, keys[i].action, keys[i].button);
    return controls;
}

static neo_object add_fox(neo_world world) {
    neo_object fox = neo_object_create(world, "fox", neo_v2(3 * TILE, 10 * TILE));
    neo_sprite_add(fox, neo_texture_load("fox.png"));
    neo_animator *animator = neo_animator_add(fox);
    neo_animator_add_clip(animator, "idle", frames("fox.png", 24, 0, 4));
    neo_animator_add_clip(animator, "run", frames("fox.png", 24, 4, 4));
    neo_animator_add_clip(animator, "rise", frames("fox.png", 24, 9, 1));
    neo_animator_add_clip(animator, "fall", frames("fox.png", 24, 11, 1));
    neo_animator_play_clip(animator, "idle");
    neo_collider_add_box(fox, neo_v2(10, 18))->offset.y = 3;
    game.fox = neo_mover_add(fox, NEO_MOVER_PLATFORM);
    game.fox->controls = make_controls(world);
    game.fox->speed = 110;
    game.fox->snappiness = 14;
    game.fox->gravity = 900;
    game.fox->jump_velocity = 313;
    game.fox->max_fall_speed = 360;
    NEO_ADD(fox, player);
    return fox;
}

static void build(neo_world world, void *user) {
    game.coins = game.all_coins = 0;
    add_hills(world, neo_v2(-200, 66), 0.2f, 0xa9d2e0);
    add_hills(world, neo_v2(-270, 116), 0.5f, 0x7fbfa8);
    add_level(world);
    add_toys(world);
    add_hint(world, 6, 4, "Tap Space to hop,\nhold it to leap");
    add_hint(world, 19, 2.5f, "Jump up through ledges.\nDown + Space drops");
    add_hint(world, 27.5f, 6, "Too high?\nPush the crate");
    add_hint(world, 40, 2.5f, "With coyote time, a jump just\npast an edge still counts");
    add_hint(world, 54.5f, 6, "Land on\nthe spring");
    neo_object fox = add_fox(world);

    neo_object camera = neo_object_create(world, "camera", neo_v2(0, 0));
    neo_camera_add(camera)->pixel_snap = true;
    neo_follow *follow = neo_follow_add(camera, fox);
    follow->limits = neo_rect_make(0, 0, COLUMNS * TILE, 240);
    follow->smoothing = 0.12f;
}

static void draw_status(void *user) {
    neo_color ink = neo_color_from_hex(0x2b1b36);
    neo_draw_textf(neo_v2(6, 4), ink, NULL, "Coins %d of %d%s", game.coins, game.all_coins,
                   game.coins == game.all_coins ? ". Well done!" : "");
    neo_draw_rect(neo_rect_make(0, 224, 400, 16), ink);
    neo_draw_textf(neo_v2(200, 226), NEO_WHITE, &(neo_draw_text_desc){.anchor = {0.5f, 0}},
                   "Arrows: run    Space: jump    C: coyote time is %s    R: restart",
                   game.fox->coyote_time > 0 ? "on" : "off");
}

static void load(void *user) { neo_world_load(neo_world_create("playground", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Platforms",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0xcfeefa),
                                         .on_load = load,
                                         .on_draw_ui = draw_status});
}
