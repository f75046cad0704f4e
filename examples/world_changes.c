/* A walk through three lands, each a world that is built on arrival and destroyed on leaving. The traveller lives in a
 * fourth world that stays loaded, so it keeps its count of coins. */
#include <neo/neo.h>

enum { WIDTH = 800, HEIGHT = 480, GROUND = 380, LAND_COUNT = 3 };

typedef struct {
    const char *name;
    uint32_t sky, far_hills, near_hills, ground;
    int visits;
    neo_world world;
} land;

static land lands[LAND_COUNT] = {
    {.name = "Meadow", .sky = 0x4f9fd8, .far_hills = 0x7cc4a4, .near_hills = 0x4ea36b, .ground = 0x2d6a4f},
    {.name = "Desert", .sky = 0xd9694a, .far_hills = 0xe9985f, .near_hills = 0xb8603c, .ground = 0x6e3b2a},
    {.name = "Glacier", .sky = 0x1b2350, .far_hills = 0x3c4f8f, .near_hills = 0x7f9fd1, .ground = 0x2a3768},
};

typedef struct {
    neo_component base;
    int land, coins;
} traveller;

static void travel(neo_component *self, float dt) {
    traveller *me = (traveller *)self;
    neo_transform_move(self->transform, neo_v2(240, 0), dt);
    if (self->transform->position.x < WIDTH)
        return;
    int next = (me->land + 1) % LAND_COUNT;
    neo_world_change(lands[me->land].world, lands[next].world); /* it happens when this tick ends */
    me->land = next;
    self->transform->position.x = 0;
}

static void collect(neo_component *self, const neo_collision *hit) {
    ((traveller *)self)->coins++;
    neo_object_destroy(hit->other);
}
NEO_DEFINE(traveller, .on_update = travel, .on_collision_enter = collect);

/* Turned by an eighth, a square makes a peak or a coin. */
static neo_object add_square(neo_world world, neo_vec2 centre, float side, float rotation, uint32_t rgb) {
    neo_object object = neo_object_create(world, NULL, centre);
    neo_object_transform(object)->rotation = rotation;
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_white());
    sprite->size = neo_v2(side, side);
    sprite->color = neo_color_from_hex(rgb);
    sprite->depth = 1; /* behind the traveller */
    return object;
}

static void add_hills(neo_world world, float largest, uint32_t rgb) {
    neo_random random = neo_random_from_seed(rgb); /* the same skyline at each visit */
    for (int x = 0; x <= WIDTH; x += 160)
        add_square(world, neo_v2((float)x + neo_random_float(&random, -50, 50), GROUND),
                   neo_random_float(&random, largest / 2, largest), NEO_PI / 4, rgb);
}

static void build_land(neo_world world, void *user) {
    land *here = user;
    add_square(world, neo_screen_center(), WIDTH, 0, here->sky);
    add_hills(world, 300, here->far_hills);
    add_hills(world, 170, here->near_hills);
    add_square(world, neo_v2(WIDTH / 2.0f, GROUND + WIDTH / 2.0f), WIDTH, 0, here->ground);
    for (int x = 160; x < WIDTH; x += 120)
        neo_collider_add_sprite(add_square(world, neo_v2((float)x, GROUND - 20), 14, NEO_PI / 4, 0xffe066));
    neo_text *title = neo_text_add(neo_object_create(world, "title", neo_v2(400, 80)), neo_font_builtin(4), NULL);
    neo_text_setf(title, "%s, visit %d", here->name, ++here->visits);
}

static void build_party(neo_world world, void *user) {
    neo_object hero = neo_object_create(world, "hero", neo_v2(0, GROUND));
    neo_sprite_add(hero, neo_texture_load("hero.png"))->anchor = neo_v2(0.5f, 1);
    neo_collider_add_sprite(hero);
    NEO_ADD(hero, traveller);
}

static void draw_purse(void *user) {
    neo_draw_text_desc style = {.font = neo_font_builtin(2), .anchor = {0.5f, 0.5f}};
    neo_draw_textf(neo_v2(400, 430), NEO_WHITE, &style, "Coins so far: %d",
                   NEO_FIND(neo_world_find("party"), traveller)->coins);
}

static void load(void *user) {
    for (int i = 0; i < LAND_COUNT; i++)
        lands[i].world = neo_world_create(lands[i].name, build_land, &lands[i]);
    neo_world_load(neo_world_create("party", build_party, NULL));
    neo_world_load(lands[0].world);
}

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "World changes",
                                         .width = WIDTH,
                                         .height = HEIGHT,
                                         .scale_mode = NEO_SCALE_FIT,
                                         .pixel_art = true,
                                         .on_load = load,
                                         .on_draw_ui = draw_purse});
}
