/* A run through four lands, each a world, with a different transition out of each. The skies and the hills are meshes,
 * and the moon is a disc with a mask. It goes on by itself, or at Space; keys 1 to 4 pick the transition. */
#include <neo/neo.h>

enum { WIDTH = 400, GROUND = 192, FOX_X = 130, LAND_COUNT = 4, KIND_COUNT = 4, SLICES = 100 };

typedef struct {
    const char *name, *plant;
    uint32_t zenith, horizon, far_hills, near_hills, ground;
    float ruggedness; /* from 0 for dunes to 1 for peaks */
    bool is_night;
} land;

static land lands[LAND_COUNT] = {
    {"Clover Downs", "tree.png", 0x3f8fd6, 0xcfeefa, 0x8fcfc0, 0x6dbb7a, 0x4a9a50, 0.2f, false},
    {"Ember Dunes", "cactus.png", 0x8a3f7a, 0xffc070, 0xe08a5c, 0xb8603c, 0xe0a868, 0, false},
    {"Frostfang Pass", "pine.png", 0x0c1238, 0x4668a8, 0xa9c4ec, 0x4c64a0, 0xdfeaff, 1, true},
    {"Toadstool Hollow", "toadstool.png", 0x1d1038, 0x2f9a94, 0x27507a, 0x2c3f66, 0x5c4080, 0.5f, true},
};

static const struct {
    const char *name;
    neo_transition_desc desc;
} transitions[KIND_COUNT] = {
    {"Iris", {.kind = NEO_TRANSITION_IRIS, .duration = 1.4f, .offset = {FOX_X - 200, GROUND - 8 - 120}}},
    {"Cross-fade", {.kind = NEO_TRANSITION_CROSS_FADE, .duration = 1}},
    {"Wipe", {.kind = NEO_TRANSITION_WIPE, .duration = 0.8f, .towards = NEO_SIDE_LEFT}},
    {"Fade", {.kind = NEO_TRANSITION_FADE, .duration = 1.2f, .color = NEO_COLOR_INIT(0xfff4e0)}},
};

static struct {
    int land, next_kind;
    float rested; /* seconds since the last transition ended */
} journey;

static void travel(int kind) {
    neo_world from = neo_world_find(lands[journey.land].name);
    journey.land = (journey.land + 1) % LAND_COUNT;
    neo_transition_start(from, neo_world_find(lands[journey.land].name), &transitions[kind].desc);
    journey.next_kind = (kind + 1) % KIND_COUNT;
    journey.rested = 0;
}

static void update(float dt, void *user) {
    if (neo_transition_is_running())
        return;
    journey.rested += dt;
    for (int kind = 0; kind < KIND_COUNT; kind++)
        if (neo_input_is_pressed((neo_button)(NEO_KEY_1 + kind))) {
            travel(kind);
            return;
        }
    if (journey.rested > 1.6f || neo_input_is_pressed(NEO_KEY_SPACE))
        travel(journey.next_kind);
}

/* A band across the screen that shades from top to bottom. Its even vertices are its upper edge. */
static neo_object add_band(neo_world world, float top, float bottom, neo_color top_color, neo_color bottom_color) {
    neo_vertex vertices[2 * (SLICES + 1)];
    int indices[6 * SLICES];
    for (int i = 0; i < 2 * (SLICES + 1); i += 2) {
        float x = (float)i * WIDTH / (2 * SLICES);
        vertices[i] = (neo_vertex){.position = {x, top}, .color = top_color};
        vertices[i + 1] = (neo_vertex){.position = {x, bottom}, .color = bottom_color};
    }
    for (int i = 0; i < 6 * SLICES; i++)
        indices[i] = i / 3 + i % 3; /* 0 1 2, 1 2 3, and so on */
    neo_object band = neo_object_create(world, "band", neo_v2(0, 0));
    neo_mesh_add(band, &(neo_mesh_desc){.vertices = vertices,
                                        .vertex_count = 2 * (SLICES + 1),
                                        .indices = indices,
                                        .index_count = 6 * SLICES});
    return band;
}

typedef struct {
    neo_component base;
    float height, ruggedness, speed;
} ridge;

static void roll(neo_component *self, float dt) {
    const ridge *hills = (ridge *)self;
    int count = 0;
    neo_vertex *vertices = neo_mesh_vertices(NEO_GET(self->object, neo_mesh), &count);
    for (int i = 0; i < count; i += 2) {
        float x = (vertices[i].position.x + hills->speed * (float)neo_time_total()) / hills->height;
        float dune = 0.25f * neo_sin(x * 1.3f) + 0.1f * neo_sin(x * 3.1f);
        float peak = 0.75f - 0.7f * fabsf(neo_sin(x * 1.4f)) - 0.25f * fabsf(neo_sin(x * 3.7f));
        vertices[i].position.y = GROUND - hills->height * (1 + neo_lerp(dune, peak, hills->ruggedness));
    }
}

static void shape(neo_component *self) { roll(self, 0); }
NEO_DEFINE(ridge, .on_start = shape, .on_update = roll);

typedef struct {
    neo_component base;
    float speed;
} passing;

static void pass(neo_component *self, float dt) {
    neo_vec2 *position = &self->transform->position;
    position->x = neo_wrap(position->x - ((passing *)self)->speed * dt, -40, WIDTH + 40);
}
NEO_DEFINE(passing, .on_update = pass);

static neo_sprite *add_passing(neo_world world, neo_texture texture, neo_vec2 foot, float speed) {
    neo_sprite *sprite = neo_sprite_add(neo_object_create(world, NULL, foot), texture);
    sprite->anchor.y = 1;
    NEO_ADD(sprite->base.object, passing, .speed = speed);
    return sprite;
}

static neo_vec2 random_spot(float top, float bottom) {
    float x = neo_random_float(NULL, -40, WIDTH + 40);
    return neo_v2(x, neo_random_float(NULL, top, bottom));
}

static void add_day(neo_world world) {
    neo_object sun = neo_object_create(world, "sun", neo_v2(310, 84));
    neo_sprite_add(sun, neo_texture_load("disc.png"))->color = neo_color_from_hex(0xfff4b0);
    for (int i = 0; i < 5; i++)
        add_passing(world, neo_texture_load("cloud.png"), neo_v2((float)i * 96, (float)(76 + i * 23 % 40)), 5);
}

/* The moon shows only where its parent, a hidden disc, does not. */
static void add_night(neo_world world) {
    for (int i = 0; i < 70; i++)
        add_passing(world, neo_texture_white(), random_spot(0, 130), 0)->color.a = (uint8_t)(60 + 2 * i);
    neo_object shadow = neo_object_create(world, "shadow", neo_v2(316, 52));
    neo_sprite_add(shadow, neo_texture_load("disc.png"));
    neo_mask *mask = neo_mask_add(shadow);
    mask->inverted = true;
    mask->hides_sprite = true;
    neo_object moon = neo_object_create_child(shadow, "moon", neo_v2(12, 6));
    neo_sprite_add(moon, neo_texture_load("disc.png"))->color = neo_color_from_hex(0xfff4e0);
}

static void build_land(neo_world world, void *user) {
    const land *here = user;
    neo_color horizon = neo_color_from_hex(here->horizon);
    neo_color hills = neo_color_from_hex(here->near_hills);
    neo_color ground = neo_color_from_hex(here->ground);
    add_band(world, 0, 150, neo_color_from_hex(here->zenith), horizon);
    add_band(world, 150, GROUND, horizon, horizon);
    if (here->is_night)
        add_night(world);
    else
        add_day(world);
    NEO_ADD(add_band(world, 0, GROUND, neo_color_from_hex(here->far_hills), horizon), ridge, .height = 68,
            .ruggedness = here->ruggedness, .speed = 10);
    NEO_ADD(add_band(world, 0, GROUND, hills, neo_color_lerp(hills, NEO_BLACK, 0.25f)), ridge, .height = 36,
            .ruggedness = here->ruggedness / 2, .speed = 28);
    add_band(world, GROUND - 4, 240, ground, neo_color_lerp(ground, hills, 0.7f));
    for (int i = 0; i < 7; i++)
        add_passing(world, neo_texture_load(here->plant), neo_v2((float)(i * 68 + i * i * 13 % 36), GROUND - 2), 70);
    for (int i = 0; i < 50; i++) {
        neo_sprite *speck = add_passing(world, neo_texture_white(), random_spot(GROUND + 2, 224), 80);
        speck->size = neo_v2((float)(2 + i % 4), 1);
        speck->color = neo_color_lerp(ground, i % 2 ? NEO_WHITE : NEO_BLACK, 0.2f);
    }
    neo_text *title = neo_text_add(neo_object_create(world, "title", neo_v2(200, 22)), neo_font_builtin(2), here->name);
    title->outline_color = neo_color_from_hex(0x2b1b36);
}

/* The fox has a world of its own, which stays loaded. */
static void build_party(neo_world world, void *user) {
    neo_object fox = neo_object_create(world, "fox", neo_v2(FOX_X, GROUND - 8));
    neo_sprite_add(fox, neo_texture_load("fox.png"))->depth = -1;
    neo_animator_play(neo_animator_add(fox),
                      neo_animation_from_grid(&(neo_animation_grid){
                          .columns = 4, .cell_width = 24, .cell_height = 24, .start_frame = 4, .frame_count = 4}));
}

static void draw_hud(void *user) {
    neo_draw_text_desc centred = {.anchor = {0.5f, 0}};
    neo_draw_rect(neo_rect_make(0, 224, WIDTH, 16), neo_color_from_hex(0x2b1b36));
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        bool is_latest = (kind + 1) % KIND_COUNT == journey.next_kind && neo_transition_is_running();
        neo_draw_textf(neo_v2(32 + 78 * (float)kind, 226), is_latest ? NEO_GOLD : NEO_WHITE, &centred, "%d: %s",
                       kind + 1, transitions[kind].name);
    }
    neo_draw_text(neo_v2(352, 226), NEO_WHITE, &centred, "Space: next");
}

static void load(void *user) {
    for (int i = 0; i < LAND_COUNT; i++)
        neo_world_create(lands[i].name, build_land, &lands[i]);
    neo_world_load(neo_world_create("party", build_party, NULL));
    neo_world_load(neo_world_find(lands[0].name));
}

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Transitions",
                                         .width = WIDTH,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .on_load = load,
                                         .on_update = update,
                                         .on_draw_ui = draw_hud});
}
