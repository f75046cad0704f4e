/* Herd the slimes into the pen. All are top-down movers that slide along hedges, trees and each other: an input map
 * steers the fox, and code steers the slimes. A bark gives an impulse to each one within a circle. */
#include <neo/neo.h>

enum { TILE = 16, COLUMNS = 25, ROWS = 14, HERD = 6, SHY_WITHIN = 44, BARK_RADIUS = 56 };
enum { GRASS = 0, FLOWERS = 1, CRATE = 12, BUSH = 28, STRAW = 31 };
enum { SCENERY = 1, FOX = 2, SLIMES = 4 }; /* layers */

/* clang-format off */
static const char level[ROWS][COLUMNS + 1] = {
    "#########################",
    "#########################",
    "###           ####xxxxxx#",
    "##    s          x.....x#",
    "#         T       .....x#",
    "#            s    .....x#",
    "#  f              .....x#",
    "#       s        x.....x#",
    "#            s   xxxxxxx#",
    "#    T                 ##",
    "#         ##   s        #",
    "##    s   ##       T   ##",
    "###                   ###",
    "#########################",
};
/* clang-format on */

static const neo_rect pen_area = NEO_RECT_INIT(19 * TILE, 3 * TILE, 4 * TILE, 5 * TILE);

static struct {
    neo_collider *pen;
    int penned;
    float seconds;
} game;

static neo_animation fox_frames(int first) {
    return neo_animation_from_grid(&(neo_animation_grid){.texture = neo_texture_load("fox.png"),
                                                         .cell_width = 24,
                                                         .cell_height = 24,
                                                         .start_frame = first,
                                                         .frame_count = 4,
                                                         .frame_duration = 0.11f});
}

typedef struct {
    neo_component base;
    neo_vec2 whim;
    float phase;
} slime;

static void graze(neo_component *self, float dt) {
    slime *me = (slime *)self;
    neo_mover *mover = NEO_GET(self->object, neo_mover);
    neo_vec2 position = self->transform->position;
    neo_hit threat;
    if (neo_random_chance(NULL, 0.7f * dt))
        me->whim = neo_vec2_scale(neo_random_direction(NULL), 0.2f);
    if (neo_rect_contains(neo_rect_grow(pen_area, 10), position) &&
        !neo_rect_contains(neo_rect_grow(pen_area, -8), position))
        mover->direction = neo_vec2_scale(neo_vec2_direction(position, neo_rect_center(pen_area)), 0.6f);
    else if (neo_collision_nearest(position, SHY_WITHIN, &(neo_hit_filter){.mask = FOX}, &threat))
        mover->direction = neo_vec2_add(neo_vec2_direction(threat.point, position), me->whim);
    else
        mover->direction = me->whim;
    /* The sprite wobbles by its own size, since the collider would follow the object's scale. */
    me->phase += (5 + 14 * neo_vec2_length(mover->direction)) * dt;
    NEO_GET(self->object, neo_sprite)->size = neo_v2(TILE + neo_sin(me->phase), TILE - neo_sin(me->phase));
}

static void turn_away(neo_component *self, const neo_collision *hit) {
    if (hit->blocked)
        ((slime *)self)->whim = neo_vec2_scale(hit->normal, 0.3f);
}
NEO_DEFINE(slime, .on_update = graze, .on_collision_enter = turn_away);

typedef struct {
    neo_component base;
    float echo; /* from 1 at a bark down to 0 */
} herder;

static void bark(neo_vec2 position) {
    neo_hit hits[HERD];
    int count = neo_overlap_circle(position, BARK_RADIUS, &(neo_hit_filter){.mask = SLIMES}, hits, HERD);
    for (int i = 0; i < count && i < HERD; i++)
        neo_mover_add_impulse(NEO_GET(hits[i].object, neo_mover),
                              neo_vec2_scale(neo_vec2_direction(position, hits[i].point), 220));
}

static void herd(neo_component *self, float dt) {
    herder *fox = (herder *)self;
    neo_vec2 way = NEO_GET(self->object, neo_mover)->direction;
    neo_animator_play(NEO_GET(self->object, neo_animator), fox_frames(neo_vec2_length(way) > 0 ? 4 : 0));
    if (way.x != 0)
        NEO_GET(self->object, neo_sprite)->flip_x = way.x < 0;
    fox->echo = neo_move_towards(fox->echo, 0, 3 * dt);
    if (neo_input_is_pressed(NEO_KEY_SPACE) && fox->echo == 0) {
        fox->echo = 1;
        bark(self->transform->position);
    }
    if (neo_input_is_pressed(NEO_KEY_R))
        neo_world_change(neo_object_world(self->object), neo_object_world(self->object));
    if (game.penned == HERD)
        return;
    game.penned = neo_collider_contacts(game.pen, NULL, 0);
    game.seconds += dt;
}

static void draw_echo(neo_component *self) {
    float echo = ((herder *)self)->echo;
    if (echo > 0)
        neo_draw_circle_outline(self->transform->position, BARK_RADIUS * (1 - echo * echo), 2,
                                neo_color_fade(NEO_WHITE, echo));
}
NEO_DEFINE(herder, .on_update = herd, .on_draw = draw_echo);

/* The collider covers only its feet, so that others can walk behind it. */
static neo_sprite *add_figure(neo_world world, const char *image, neo_vec2 position, uint32_t layer) {
    neo_object object = neo_object_create(world, image, position);
    neo_collider_add_box(object, neo_v2(11, 8))->layer = layer;
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_load(image));
    sprite->anchor.y = 0.85f;
    sprite->y_sort = true;
    return sprite;
}

static void add_slime(neo_world world, neo_vec2 position) {
    neo_sprite *sprite = add_figure(world, "props.png", position, SLIMES);
    sprite->source = neo_rect_make(0, 0, TILE, TILE);
    neo_mover *mover = neo_mover_add(sprite->base.object, NEO_MOVER_TOP_DOWN);
    mover->speed = 55;
    mover->snappiness = 5;
    NEO_ADD(sprite->base.object, slime, .phase = position.x);
}

static void add_fox(neo_world world, neo_vec2 position) {
    static const char *const actions[] = {"left", "right", "up", "down"};
    static const neo_button arrows[] = {NEO_KEY_LEFT, NEO_KEY_RIGHT, NEO_KEY_UP, NEO_KEY_DOWN};
    static const neo_button letters[] = {NEO_KEY_A, NEO_KEY_D, NEO_KEY_W, NEO_KEY_S};
    neo_object fox = add_figure(world, "fox.png", position, FOX)->base.object;
    neo_animator_play(neo_animator_add(fox), fox_frames(0));
    neo_mover *mover = neo_mover_add(fox, NEO_MOVER_TOP_DOWN);
    mover->speed = 100;
    mover->controls = neo_input_map_create(world);
    for (int i = 0; i < 4; i++) {
        neo_input_map_bind(mover->controls, actions[i], arrows[i]);
        neo_input_map_bind(mover->controls, actions[i], letters[i]);
    }
    NEO_ADD(fox, herder);
}

static neo_tilemap *add_layer(neo_world world, const char *name) {
    return neo_tilemap_add(neo_object_create(world, name, neo_v2(0, 0)),
                           &(neo_tilemap_desc){.columns = COLUMNS,
                                               .rows = ROWS,
                                               .tile_width = TILE,
                                               .tile_height = TILE,
                                               .texture = neo_texture_load("tiles.png")});
}

static void fill_cell(neo_world world, neo_tilemap *ground, neo_tilemap *hedges, int column, int row) {
    neo_vec2 center = neo_tilemap_cell_center(ground, column, row);
    neo_tilemap_set(ground, column, row, neo_random_chance(NULL, 0.08f) ? FLOWERS : GRASS);
    switch (level[row][column]) {
    case '.': neo_tilemap_set(ground, column, row, STRAW); break;
    case '#': neo_tilemap_set(hedges, column, row, BUSH); break;
    case 'x': neo_tilemap_set(hedges, column, row, CRATE); break;
    case 'T': add_figure(world, "tree.png", center, SCENERY); break;
    case 's': add_slime(world, center); break;
    case 'f': add_fox(world, center); break;
    default: break;
    }
}

static void build(neo_world world, void *user) {
    neo_tilemap *ground = add_layer(world, "ground");
    neo_tilemap *hedges = add_layer(world, "hedges");
    neo_collider_add_tilemap(hedges->base.object);
    for (int i = 0; i < COLUMNS * ROWS; i++)
        fill_cell(world, ground, hedges, i % COLUMNS, i / COLUMNS);
    game.pen =
        neo_collider_add_box(neo_object_create(world, "pen", neo_rect_center(pen_area)), neo_rect_size(pen_area));
    game.pen->is_trigger = true;
    game.pen->mask = SLIMES;
    game.penned = 0;
    game.seconds = 0;
}

static void draw_status(void *user) {
    neo_draw_rect(neo_rect_make(0, 0, 400, 16), neo_color_from_hex(0x2b1b36));
    neo_draw_textf(neo_v2(6, 2), NEO_GOLD, NULL, "Slimes in the pen: %d of %d%s", game.penned, HERD,
                   game.penned == HERD ? ". Well done!" : "");
    neo_draw_textf(neo_v2(394, 2), NEO_WHITE, &(neo_draw_text_desc){.anchor = {1, 0}}, "%d s", (int)game.seconds);
    neo_draw_text(neo_v2(200, 226), NEO_WHITE, &(neo_draw_text_desc){.anchor = {0.5f, 0}},
                  "Arrows or WASD: run    Space: bark    R: restart");
}

static void load(void *user) { neo_world_load(neo_world_create("pasture", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Top down",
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
