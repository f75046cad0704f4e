/* Triggers stop nothing, and report what is in them. Coins use the enter, the stream uses the stay, and the plate
 * counts enters and exits to hold the gate open. Masks decide who sets off what: only the fox takes coins. */
#include <neo/neo.h>

enum { TILE = 16, COLUMNS = 25, ROWS = 14, PUSH_SPEED = 45 };
enum { COIN = 8, CRATE = 12, WATER = 15, WALL = 22, FLOOR, PLATE_UP, PLATE_DOWN, GATE };
enum { SCENERY = 1, FOX = 2, CARGO = 4 }; /* layers */

/* clang-format off */
static const char level[ROWS][COLUMNS + 1] = {
    "#########################",
    "#########################",
    "#       #        #      #",
    "# o   o #        # o  o #",
    "#       #   _    #      #",
    "#   f            |  oo  #",
    "#                |  oo  #",
    "#       #        #      #",
    "#####  ##   x    # o  o #",
    "#                #      #",
    "#                ########",
    "#   ~~~~~~~~~~~~~~~~~~  #",
    "# o ~~~~~~~~~~~~~~~~~~ o#",
    "#########################",
};
/* clang-format on */

static struct {
    int coins, all_coins;
    const char *news;
} game;

static neo_rect tile_source(int tile) {
    int row = tile / 4;
    return neo_rect_make((float)(tile % 4 * TILE), (float)(row * TILE), TILE, TILE);
}

static neo_animation four_frames(const char *image, int cell, int first) {
    return neo_animation_from_grid(&(neo_animation_grid){.texture = neo_texture_load(image),
                                                         .cell_width = cell,
                                                         .cell_height = cell,
                                                         .start_frame = first,
                                                         .frame_count = 4,
                                                         .frame_duration = 0.12f});
}

typedef struct {
    neo_component base;
} player, coin, stream, crate;
NEO_DECLARE(player);

static void collect(neo_component *self, const neo_collision *hit) {
    game.news = ++game.coins == game.all_coins ? "The vault is empty. Well done!" : "Enter: a coin";
    neo_emitter *sparks =
        neo_emitter_add(neo_object_create(neo_object_world(self->object), "sparks", self->transform->position));
    sparks->one_shot = true;
    sparks->start_color = NEO_GOLD;
    sparks->end_scale = 0;
    sparks->lifetime = 0.3f;
    neo_object_destroy(self->object);
}
NEO_DEFINE(coin, .on_collision_enter = collect);

static void wash_along(neo_component *self, const neo_collision *hit) {
    NEO_GET(hit->other, neo_body)->velocity.x -= 600 * neo_time_step();
    if (NEO_GET(hit->other, player))
        game.news = "Stay: the stream pulls";
}

static void climb_out(neo_component *self, const neo_collision *hit) { game.news = "Exit: out of the stream"; }
NEO_DEFINE(stream, .on_collision_stay = wash_along, .on_collision_exit = climb_out);

typedef struct {
    neo_component base;
    int load;
} plate;

/* Enters and exits balance, so a count is all that it takes. */
static void weigh(plate *self, int change) {
    self->load += change;
    bool is_down = self->load > 0;
    NEO_GET(self->base.object, neo_sprite)->source = tile_source(is_down ? PLATE_DOWN : PLATE_UP);
    game.news = is_down ? "Enter: the gate opens" : "Exit: the gate shuts";
    NEO_EACH (gate, neo_object_world(self->base.object), .name = "gate") {
        NEO_GET(gate, neo_collider)->base.enabled = !is_down;
        neo_tween_float(&neo_object_transform(gate)->scale.x, is_down ? 0 : 1,
                        &(neo_tween_desc){.seconds = 0.15, .owner = gate});
    }
}

static void step_on(neo_component *self, const neo_collision *hit) { weigh((plate *)self, 1); }
static void step_off(neo_component *self, const neo_collision *hit) { weigh((plate *)self, -1); }
NEO_DEFINE(plate, .on_collision_enter = step_on, .on_collision_exit = step_off);

/* Solids raise the same events. The fox gets the crate's speed to stay against it. */
static void yield(neo_component *self, const neo_collision *hit) {
    const neo_mover *pusher = NEO_GET(hit->other, neo_mover);
    if (pusher && neo_vec2_dot(pusher->direction, hit->normal) > 0.9f)
        NEO_GET(self->object, neo_body)->velocity = NEO_GET(hit->other, neo_body)->velocity =
            neo_vec2_scale(hit->normal, PUSH_SPEED);
}
NEO_DEFINE(crate, .on_collision_enter = yield, .on_collision_stay = yield);

static void walk(neo_component *self, float dt) {
    neo_vec2 way = neo_input_vector(NEO_KEY_LEFT, NEO_KEY_RIGHT, NEO_KEY_UP, NEO_KEY_DOWN);
    NEO_GET(self->object, neo_mover)->direction = way;
    neo_animator_play(NEO_GET(self->object, neo_animator),
                      four_frames("fox.png", 24, neo_vec2_length(way) > 0 ? 4 : 0));
    if (way.x != 0)
        NEO_GET(self->object, neo_sprite)->flip_x = way.x < 0;
    if (neo_input_is_pressed(NEO_KEY_R))
        neo_world_change(neo_object_world(self->object), neo_object_world(self->object));
}
NEO_DEFINE(player, .on_update = walk);

static neo_object add_prop(neo_world world, const char *name, neo_vec2 position, int tile) {
    neo_object object = neo_object_create(world, name, position);
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_load("tiles.png"));
    sprite->source = tile_source(tile);
    sprite->y_sort = tile == CRATE;
    return object;
}

static void make_trigger(neo_collider *collider, uint32_t mask) {
    collider->is_trigger = collider->is_static = true;
    collider->mask = mask;
}

static void add_fox(neo_world world, neo_vec2 position) {
    neo_object fox = neo_object_create(world, "fox", position);
    neo_sprite *sprite = neo_sprite_add(fox, neo_texture_load("fox.png"));
    sprite->anchor.y = 0.8f;
    sprite->y_sort = true;
    neo_animator_play(neo_animator_add(fox), four_frames("fox.png", 24, 0));
    neo_collider_add_box(fox, neo_v2(12, 10))->layer = FOX;
    neo_mover_add(fox, NEO_MOVER_TOP_DOWN)->speed = 90;
    NEO_ADD(fox, player);
}

static void add_thing(neo_world world, char letter, neo_vec2 position) {
    if (letter == 'o') {
        neo_object object = add_prop(world, "coin", position, COIN);
        neo_animator_play(neo_animator_add(object), four_frames("tiles.png", TILE, COIN));
        make_trigger(neo_collider_add_circle(object, 6), FOX);
        NEO_ADD(object, coin);
        game.all_coins++;
    } else if (letter == '_') {
        neo_object object = add_prop(world, "plate", position, PLATE_UP);
        make_trigger(neo_collider_add_box(object, neo_v2(10, 10)), FOX | CARGO);
        NEO_ADD(object, plate);
    } else if (letter == 'x') {
        neo_object object = add_prop(world, "crate", position, CRATE);
        neo_collider_add_sprite(object)->layer = CARGO;
        neo_body_add(object)->drag = 10;
        NEO_ADD(object, crate);
    } else if (letter == '|') {
        neo_collider_add_box(add_prop(world, "gate", position, GATE), neo_v2(TILE, TILE))->ignore_scale = true;
    } else if (letter == 'f') {
        add_fox(world, position);
    }
}

static void add_stream(neo_world world, neo_rect area) {
    neo_object object = neo_object_create(world, "stream", neo_rect_center(area));
    make_trigger(neo_collider_add_box(object, neo_rect_size(area)), FOX | CARGO);
    NEO_ADD(object, stream);
    neo_emitter *ripples = neo_emitter_add(object);
    ripples->auto_emit = true;
    ripples->rate = 40;
    ripples->burst_count = 1;
    ripples->area = neo_v2(area.w - 60, area.h - 2);
    ripples->direction = NEO_PI;
    ripples->spread = ripples->speed_variation = 0;
    ripples->speed = 36;
    ripples->size = neo_v2(6, 1);
}

static void build(neo_world world, void *user) {
    game.coins = game.all_coins = 0;
    game.news = "Something must hold the plate down";
    neo_tilemap *map = neo_tilemap_add(neo_object_create(world, "room", neo_v2(0, 0)),
                                       &(neo_tilemap_desc){.columns = COLUMNS,
                                                           .rows = ROWS,
                                                           .tile_width = TILE,
                                                           .tile_height = TILE,
                                                           .texture = neo_texture_load("tiles.png")});
    neo_collider_add_tilemap(map->base.object)->layer = SCENERY;
    neo_tilemap_set_shape(map, FLOOR, (neo_tile_shape){.kind = NEO_TILE_PASSABLE});
    neo_tilemap_set_shape(map, WATER, (neo_tile_shape){.kind = NEO_TILE_PASSABLE});
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            char letter = level[row][column];
            neo_tilemap_set(map, column, row, letter == '#' ? WALL : letter == '~' ? WATER : FLOOR);
            add_thing(world, letter, neo_tilemap_cell_center(map, column, row));
        }
    }
    add_stream(world, neo_rect_make(4 * TILE, 11 * TILE, 18 * TILE, 2 * TILE));
}

static void draw_status(void *user) {
    neo_color ink = neo_color_from_hex(0x2b1b36);
    neo_draw_rect(neo_rect_make(0, 0, 400, 16), ink);
    neo_draw_textf(neo_v2(6, 2), NEO_GOLD, NULL, "Coins %d of %d", game.coins, game.all_coins);
    neo_draw_text(neo_v2(394, 2), NEO_WHITE, &(neo_draw_text_desc){.anchor = {1, 0}}, game.news);
    neo_draw_text(neo_v2(200, 226), NEO_WHITE, &(neo_draw_text_desc){.anchor = {0.5f, 0}},
                  "Arrows: walk and push    R: restart");
}

static void load(void *user) { neo_world_load(neo_world_create("vault", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Triggers",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0x2b1b36),
                                         .on_load = load,
                                         .on_draw_ui = draw_status});
}
