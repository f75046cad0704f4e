/* A beam is a chain of ray casts: each leg ends at the first solid, and leaves a mirror or an orb by the hit's normal.
 * A second cast along the leg finds every slime on it. Until the mouse moves, the beam sweeps by itself. */
#include <neo/neo.h>

enum { TILE = 16, COLUMNS = 25, ROWS = 14, MOST_LEGS = 12, MOST_SLIMES = 8 };
enum { CRATE = 12, WALL = 22, FLOOR = 23, MIRROR = 29 };
enum { SOLIDS = 1, SLIMES = 2 }; /* layers */

/* 1 to 4 are the turns of a mirror. */
/* clang-format off */
static const char level[ROWS][COLUMNS + 1] = {
    "#########################",
    "#########################",
    "#      s    #           #",
    "#   3       #  3     4  #",
    "#        O  x         s #",
    "#           x           #",
    "#                 ###   #",
    "#   *          1  #s    #",
    "#                 ###   #",
    "#      xx   O           #",
    "#      xx          O    #",
    "#   2       s #      1  #",
    "#             #  s      #",
    "#########################",
};
/* clang-format on */

static const neo_tile turns[4] = {MIRROR, MIRROR | NEO_TILE_FLIP_X, MIRROR | NEO_TILE_FLIP_X | NEO_TILE_FLIP_Y,
                                  MIRROR | NEO_TILE_FLIP_Y};

static struct {
    neo_tilemap *map;
    neo_vec2 points[MOST_LEGS + 1]; /* the first is the crystal */
    int legs, zapped;
    float aim, flash;
    bool follows_mouse;
} beam;

/* NEO_NO_TILE if what was hit is not the map. */
static neo_tile tile_of(const neo_hit *hit) {
    return NEO_GET(hit->object, neo_tilemap) ? neo_tilemap_get(beam.map, hit->cell.column, hit->cell.row) : NEO_NO_TILE;
}

static void burst(neo_vec2 position, uint32_t rgb) {
    neo_emitter *bits = neo_emitter_add(neo_object_create(neo_object_world(beam.map->base.object), "bits", position));
    bits->one_shot = true;
    bits->burst_count = 16;
    bits->spread = NEO_TAU;
    bits->lifetime = 0.35f;
    bits->start_color = bits->end_color = neo_color_from_hex(rgb);
    bits->end_scale = 0;
}

static void wake(neo_timer timer, neo_object owner, void *user) {
    neo_object_set_active(neo_object_first_child(owner), true);
}

static void light_slimes(neo_vec2 from, neo_vec2 to, bool fires) {
    neo_hit hits[MOST_SLIMES];
    int count = neo_cast_ray(from, to, &(neo_hit_filter){.mask = SLIMES}, hits, MOST_SLIMES);
    for (int i = 0; i < count && i < MOST_SLIMES; i++) {
        NEO_GET(hits[i].object, neo_outline)->base.enabled = true;
        if (!fires)
            continue;
        burst(hits[i].point, 0x5bc0eb);
        neo_object_set_active(hits[i].object, false);
        neo_timer_after(neo_object_parent(hits[i].object), 3, wake, NULL);
        beam.zapped++;
    }
}

static void trace(bool fires) {
    neo_vec2 from = beam.points[0];
    neo_vec2 way = neo_vec2_from_angle(beam.aim);
    neo_hit hit;
    beam.legs = 0;
    while (beam.legs < MOST_LEGS && neo_cast_ray(from, neo_vec2_add(from, neo_vec2_scale(way, 500)),
                                                 &(neo_hit_filter){.mask = SOLIDS}, &hit, 1) > 0) {
        beam.points[++beam.legs] = hit.point;
        light_slimes(from, hit.point, fires);
        neo_tile tile = tile_of(&hit);
        if (tile == CRATE && fires) {
            neo_tilemap_set(beam.map, hit.cell.column, hit.cell.row, NEO_NO_TILE);
            burst(hit.point, 0xe0a868);
        }
        if (tile == WALL || tile == CRATE)
            return;
        way = neo_vec2_reflect(way, hit.normal);
        from = hit.point;
    }
}

static void turn_mirror_near(neo_vec2 point) {
    neo_hit hit;
    if (!neo_collision_nearest(point, TILE, &(neo_hit_filter){.mask = SOLIDS}, &hit))
        return;
    neo_tile tile = tile_of(&hit);
    for (int i = 0; i < 4; i++)
        if (tile == turns[i])
            neo_tilemap_set(beam.map, hit.cell.column, hit.cell.row, turns[(i + 1) % 4]);
}

typedef struct {
    neo_component base;
} crystal;

static void shine(neo_component *self, float dt) {
    neo_vec2 mouse = neo_input_mouse_position();
    bool fires = neo_input_is_pressed(NEO_MOUSE_LEFT);
    beam.follows_mouse |= neo_vec2_length(neo_input_mouse_delta()) > 0;
    beam.aim = beam.follows_mouse ? neo_vec2_angle(neo_vec2_subtract(mouse, beam.points[0]))
                                  : 0.03f * neo_sin((float)neo_time_total());
    beam.flash = fires ? 1 : neo_move_towards(beam.flash, 0, 5 * dt);
    if (neo_input_is_pressed(NEO_MOUSE_RIGHT))
        turn_mirror_near(mouse);
    NEO_EACH (slime, neo_object_world(self->object), .name = "slime")
        NEO_GET(slime, neo_outline)->base.enabled = false;
    neo_collision_sync(); /* tweens have moved the slimes since the collider pass */
    trace(fires);
}

static void draw_beam(neo_component *self) {
    neo_color glow = neo_color_fade(neo_color_from_hex(0xff5fa0), 0.45f);
    for (int i = 0; i < beam.legs; i++) {
        neo_draw_line(beam.points[i], beam.points[i + 1], 3 + 5 * beam.flash, glow);
        neo_draw_line(beam.points[i], beam.points[i + 1], 1 + 2 * beam.flash, neo_color_from_hex(0xffe0ee));
        neo_draw_circle(beam.points[i + 1], 4, glow);
        neo_draw_circle(beam.points[i + 1], 2, NEO_WHITE);
    }
}
NEO_DEFINE(crystal, .on_late_update = shine, .on_draw = draw_beam);

static neo_object add_prop(neo_world world, const char *name, neo_vec2 position, const char *image, neo_vec2 corner) {
    neo_object object = neo_object_create(world, name, position);
    neo_sprite_add(object, neo_texture_load(image))->source = neo_rect_make(corner.x, corner.y, TILE, TILE);
    return object;
}

/* Its nest keeps the timer, which would wait for good on an owner that is inactive. */
static void add_slime(neo_world world, neo_vec2 position) {
    neo_object slime = add_prop(world, "slime", position, "props.png", neo_v2(0, 0));
    neo_object_set_parent_in_place(slime, neo_object_create(world, "nest", position));
    neo_collider_add_circle(slime, 7)->layer = SLIMES;
    neo_outline_add(slime)->color = neo_color_from_hex(0xff5fa0);
    neo_tween_float(&neo_object_transform(slime)->position.x, TILE,
                    &(neo_tween_desc){.seconds = neo_random_float(NULL, 1, 2),
                                      .ease = NEO_EASE_SINE_IN_OUT,
                                      .repeats = NEO_FOREVER,
                                      .yoyo = true,
                                      .owner = slime});
}

static void fill_cell(neo_world world, int column, int row) {
    char letter = level[row][column];
    neo_vec2 center = neo_tilemap_cell_center(beam.map, column, row);
    if (letter == '#' || letter == 'x') {
        neo_tilemap_set(beam.map, column, row, letter == '#' ? WALL : CRATE);
    } else if (letter >= '1' && letter <= '4') {
        neo_tilemap_set(beam.map, column, row, turns[letter - '1']);
    } else if (letter == 'O') {
        neo_collider_add_circle(add_prop(world, "orb", center, "tiles.png", neo_v2(32, 112)), 8)->is_static = true;
    } else if (letter == 's') {
        add_slime(world, center);
    } else if (letter == '*') {
        beam.points[0] = center;
        NEO_ADD(neo_object_create(world, "beam", center), crystal);
        NEO_GET(add_prop(world, "crystal", center, "props.png", neo_v2(32, 0)), neo_sprite)->depth = -1;
    }
}

static neo_tilemap *add_layer(neo_world world, const char *name) {
    return neo_tilemap_add(neo_object_create(world, name, neo_v2(0, 0)),
                           &(neo_tilemap_desc){.columns = COLUMNS,
                                               .rows = ROWS,
                                               .tile_width = TILE,
                                               .tile_height = TILE,
                                               .texture = neo_texture_load("tiles.png")});
}

static void build(neo_world world, void *user) {
    neo_tilemap *ground = add_layer(world, "ground");
    beam.map = add_layer(world, "walls");
    neo_collider_add_tilemap(beam.map->base.object);
    neo_tilemap_set_shape(beam.map, MIRROR, (neo_tile_shape){NEO_TILE_SLOPE, 0, 1});
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        neo_tilemap_set(ground, i % COLUMNS, i / COLUMNS, FLOOR);
        fill_cell(world, i % COLUMNS, i / COLUMNS);
    }
}

static void draw_status(void *user) {
    neo_draw_rect(neo_rect_make(0, 0, 400, 16), neo_color_from_hex(0x2b1b36));
    neo_draw_textf(neo_v2(6, 2), NEO_GOLD, NULL, "Slimes zapped: %d", beam.zapped);
    neo_draw_textf(neo_v2(394, 2), NEO_WHITE, &(neo_draw_text_desc){.anchor = {1, 0}}, "Bounces: %d", beam.legs - 1);
    neo_draw_text(neo_v2(200, 226), NEO_WHITE, &(neo_draw_text_desc){.anchor = {0.5f, 0}},
                  "Mouse: aim    Click: zap    Right click: turn a mirror");
}

static void load(void *user) { neo_world_load(neo_world_create("hall", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Ray casts",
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
