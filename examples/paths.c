/* Slimes chase a toadstool through a garden by one flow field, and the toadstool finds its own way to wherever you
 * click. Sand is quick, water is slow, and a hedge that you plant is in the way at once. Left alone, it roams. */
#include <neo/neo.h>

enum { TILE = 16, COLUMNS = 25, ROWS = 14, SLIMES = 14, MOST_CORNERS = 64 };
enum { GRASS = 0, FLOWERS = 1, WATER = 15, HEDGE = 28, SAND = 31 };

/* clang-format off */
static const char garden[ROWS][COLUMNS + 1] = {
    "                         ",
    "  *     #       *     #  ",
    " .......#..........   #  ",
    " .  ### #  ~~~~   .   #  ",
    " .  #   # ~~~~~~  . ###  ",
    " .  # *   ~~~~~~~ .      ",
    " .  ####   ~~~~~  ...... ",
    " .            ~~    #  . ",
    " .......  *   ~~    #  . ",
    "  #    .      ~~  ###  . ",
    "  # *  ................. ",
    "  ####    #   ~~    *    ",
    "          #   ~~~   #### ",
    "   *      #    ~~        ",
};
/* clang-format on */

static struct {
    neo_tilemap *ground, *hedges;
    neo_nav nav;
    neo_agent *hero;
    neo_cell goal;
    bool is_steered;
} game;

static void send_hero(neo_cell goal) {
    game.goal = goal;
    neo_agent_go_to(game.hero, neo_nav_cell_center(game.nav, goal.column, goal.row));
}

static neo_cell somewhere(void) {
    int column = neo_random_int(NULL, 0, COLUMNS - 1);
    return (neo_cell){column, neo_random_int(NULL, 0, ROWS - 1)};
}

typedef struct {
    neo_component base;
    float pace;
} walker;

/* A cell's cost decides the way. Here it slows the walker too, so that the way is the quickest. */
static void walk(neo_component *self, float dt) {
    neo_agent *agent = NEO_GET(self->object, neo_agent);
    neo_cell cell = neo_nav_cell_at(game.nav, self->transform->position);
    agent->speed = ((walker *)self)->pace / neo_max(neo_nav_cost(game.nav, cell.column, cell.row), 0.5f);
    float hop =
        agent->status == NEO_AGENT_MOVING ? fabsf(neo_sin((float)neo_time_total() * ((walker *)self)->pace / 5)) : 0;
    NEO_GET(self->object, neo_sprite)->anchor.y = 0.6f + 0.15f * hop;
}
NEO_DEFINE(walker, .on_update = walk, .fields = NEO_FIELDS(walker, pace));

static neo_agent *add_walker(neo_world world, neo_cell cell, float picture, float pace) {
    neo_object object = neo_object_create(world, "walker", neo_nav_cell_center(game.nav, cell.column, cell.row));
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_load("props.png"));
    sprite->source = neo_rect_make(picture * TILE, 0, TILE, TILE);
    sprite->y_sort = true;
    sprite->depth = -1;
    NEO_ADD(object, walker, .pace = pace);
    return neo_agent_add(object, game.nav);
}

static neo_tilemap *add_layer(neo_world world, const char *name) {
    return neo_tilemap_add(neo_object_create(world, name, neo_v2(0, TILE)),
                           &(neo_tilemap_desc){.columns = COLUMNS,
                                               .rows = ROWS,
                                               .tile_width = TILE,
                                               .tile_height = TILE,
                                               .texture = neo_texture_load("tiles.png")});
}

static void build(neo_world world, void *user) {
    game.ground = add_layer(world, "ground");
    game.hedges = add_layer(world, "hedges");
    neo_collider_add_tilemap(game.hedges->base.object);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        char letter = garden[i / COLUMNS][i % COLUMNS];
        neo_tilemap_set(game.ground, i % COLUMNS, i / COLUMNS,
                        letter == '.'   ? SAND
                        : letter == '~' ? WATER
                        : letter == '*' ? FLOWERS
                                        : GRASS);
        neo_tilemap_set(game.hedges, i % COLUMNS, i / COLUMNS, letter == '#' ? HEDGE : NEO_NO_TILE);
    }
    game.nav = neo_nav_add(game.ground->base.object, NULL);
    neo_nav_set_tile_cost(game.nav, SAND, 0.6f);
    neo_nav_set_tile_cost(game.nav, WATER, 4);

    game.hero = add_walker(world, (neo_cell){6, 4}, 1, 64);
    send_hero((neo_cell){22, 8});
    for (int i = 0; i < SLIMES; i++) {
        neo_agent *slime = add_walker(world, somewhere(), 0, neo_random_float(NULL, 14, 30));
        slime->target = game.hero->base.object;
        slime->stop_distance = TILE + 2 * (float)i;
        slime->uses_flow = true;
    }
}

static void update(float dt, void *user) {
    neo_cell cell = neo_nav_cell_at(game.nav, neo_input_mouse_position());
    bool is_inside = cell.row >= 0 && cell.row < ROWS && cell.column >= 0 && cell.column < COLUMNS;
    game.is_steered |= neo_input_is_pressed(NEO_MOUSE_LEFT);
    if (is_inside && neo_input_is_down(NEO_MOUSE_LEFT))
        send_hero(cell);
    else if (!game.is_steered && game.hero->status != NEO_AGENT_MOVING)
        send_hero(somewhere());
    if (is_inside && neo_input_is_pressed(NEO_MOUSE_RIGHT))
        neo_tilemap_set(game.hedges, cell.column, cell.row,
                        neo_tilemap_get(game.hedges, cell.column, cell.row) == HEDGE ? NEO_NO_TILE : HEDGE);
}

static void draw_path(void *user) {
    neo_vec2 points[MOST_CORNERS] = {game.hero->base.transform->position};
    neo_cell corners[MOST_CORNERS];
    int count = neo_nav_find_path(game.nav, neo_nav_cell_at(game.nav, points[0]), game.goal,
                                  &(neo_path_desc){.smooth = true, .or_nearest = true}, corners, MOST_CORNERS);
    for (int i = 1; i < count && i < MOST_CORNERS; i++) {
        points[i] = neo_nav_cell_center(game.nav, corners[i].column, corners[i].row);
        neo_draw_line(points[i - 1], points[i], 1, neo_color_fade(NEO_WHITE, 0.8f));
        neo_draw_circle(points[i], i + 1 == count ? 4 : 2, i + 1 == count ? NEO_GOLD : NEO_WHITE);
    }
}

static void draw_help(void *user) {
    neo_draw_text(neo_v2(200, 2), NEO_WHITE, &(neo_draw_text_desc){.anchor = {0.5f, 0}},
                  "Click: walk there    Right click: plant or clear a hedge");
}

static void load(void *user) { neo_world_load(neo_world_create("garden", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Paths",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0x2b1b36),
                                         .on_load = load,
                                         .on_update = update,
                                         .on_draw = draw_path,
                                         .on_draw_ui = draw_help});
}
