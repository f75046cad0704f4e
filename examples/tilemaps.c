/* A level typed as text, in front of two parallax layers. Water and coins are animated tiles, signs and hanging grass
 * are flipped ones, and the fox edits the map by taking the coins. Click to place or remove a crate. */
#include <neo/neo.h>

enum { TILE = 16, COLUMNS = 50, ROWS = 9, TOP = 96, PATH_ROW = 5 };
enum { TURF = 2, DIRT = 3, WAVES = 4, COIN = 8, CRATE = 12, SIGN = 13, TUFT = 14, WATER = 15 };

static const char level[ROWS][COLUMNS + 1] = {
    "              ooo                    oo           ", "       oo    ,   ,         ooo      ,  <          ",
    "      >  ,   =====        ,   ,    =====     oo   ", "     =====    ' '         =====     '  '    ====  ",
    "      '  '                 ' '               '    ", " , >   o o o o o o o o  o,o o o o o o ,o o o o < ,",
    "==========xxxxx=======x======xxxxxx===============", "##########~~~~~#######~######~~~~~~###############",
    "##########wwwww#######w######wwwwww###############",
};

static neo_tile tile_for(char letter) {
    switch (letter) {
    case '=': return TURF;
    case '#': return DIRT;
    case '~': return WAVES;
    case 'w': return WATER;
    case 'o': return COIN;
    case 'x': return CRATE;
    case '>': return SIGN;
    case '<': return SIGN | NEO_TILE_FLIP_X;
    case ',': return TUFT;
    case '\'': return TUFT | NEO_TILE_FLIP_Y;
    default: return NEO_NO_TILE;
    }
}

static void fill_row(neo_tilemap *map, int row) {
    for (int column = 0; column < COLUMNS; column++)
        neo_tilemap_set(map, column, row, tile_for(level[row][column]));
}

typedef struct {
    neo_component base;
    neo_tilemap *map;
    float speed;
} collector;

static void collect(neo_component *self, float dt) {
    collector *fox = (collector *)self;
    neo_transform_move(self->transform, neo_v2(fox->speed, 0), dt);
    neo_cell cell = neo_tilemap_cell_at(fox->map, self->transform->position);
    if (neo_tilemap_get(fox->map, cell.column, cell.row) == COIN)
        neo_tilemap_set(fox->map, cell.column, cell.row, NEO_NO_TILE);
    if (cell.column == (fox->speed > 0 ? COLUMNS - 2 : 1)) {
        fox->speed = -fox->speed;
        NEO_GET(self->object, neo_sprite)->flip_x = fox->speed < 0;
        fill_row(fox->map, PATH_ROW);
    }
}
NEO_DEFINE(collector, .on_update = collect);

static void toggle_crate_on_click(float dt, void *user) {
    neo_tilemap *map = NEO_GET(neo_object_find("level"), neo_tilemap);
    neo_vec2 point = neo_render_screen_to_world(neo_input_mouse_position());
    if (!neo_input_is_pressed(NEO_MOUSE_LEFT) || !neo_rect_contains(neo_tilemap_bounds(map), point))
        return;
    neo_cell cell = neo_tilemap_cell_at(map, point);
    bool has_crate = neo_tilemap_get(map, cell.column, cell.row) == CRATE;
    neo_tilemap_set(map, cell.column, cell.row, has_crate ? NEO_NO_TILE : CRATE);
}

static neo_animation four_frames(const char *image, int cell, int first, float frame_duration) {
    return neo_animation_from_grid(&(neo_animation_grid){.texture = neo_texture_load(image),
                                                         .cell_width = cell,
                                                         .cell_height = cell,
                                                         .start_frame = first,
                                                         .frame_count = 4,
                                                         .frame_duration = frame_duration});
}

static void add_hills(neo_world world, neo_vec2 corner, float parallax, uint32_t rgb) {
    static const neo_tile tiles[6] = {0};
    neo_tilemap *hills = neo_tilemap_add(neo_object_create(world, "hills", corner),
                                         &(neo_tilemap_desc){.columns = 6,
                                                             .rows = 1,
                                                             .tile_width = 192,
                                                             .tile_height = 160,
                                                             .texture = neo_texture_load("hills.png"),
                                                             .tiles = tiles});
    hills->parallax.x = parallax;
    hills->color = neo_color_from_hex(rgb);
}

static neo_tilemap *add_level(neo_world world) {
    neo_tilemap *map = neo_tilemap_add(neo_object_create(world, "level", neo_v2(0, TOP)),
                                       &(neo_tilemap_desc){.columns = COLUMNS,
                                                           .rows = ROWS,
                                                           .tile_width = TILE,
                                                           .tile_height = TILE,
                                                           .texture = neo_texture_load("tiles.png")});
    for (int row = 0; row < ROWS; row++)
        fill_row(map, row);
    neo_tilemap_set_animation(map, WAVES, four_frames("tiles.png", TILE, WAVES, 0.18f));
    neo_tilemap_set_animation(map, COIN, four_frames("tiles.png", TILE, COIN, 0.12f));
    neo_object_set_id(map->base.object, "level");
    return map;
}

static void build(neo_world world, void *user) {
    add_hills(world, neo_v2(-200, 56), 0.2f, 0xa9d2e0);
    add_hills(world, neo_v2(-270, 116), 0.5f, 0x7fbfa8);
    neo_tilemap *map = add_level(world);

    neo_object fox = neo_object_create(world, "fox", neo_v2(80, TOP + (PATH_ROW + 1) * TILE - 12));
    neo_sprite_add(fox, neo_texture_load("fox.png"));
    neo_animator_play(neo_animator_add(fox), four_frames("fox.png", 24, 4, 0.09f));
    NEO_ADD(fox, collector, .map = map, .speed = 60);

    neo_object camera = neo_object_create(world, "camera", neo_v2(0, 0));
    neo_camera_add(camera);
    neo_follow_add(camera, fox)->limits = neo_rect_make(0, 0, COLUMNS * TILE, TOP + ROWS * TILE);
}

static void load(void *user) { neo_world_load(neo_world_create("valley", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Tilemaps",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0xcfeefa),
                                         .on_load = load,
                                         .on_update = toggle_crate_on_click});
}
