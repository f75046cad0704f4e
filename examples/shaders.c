/* A lake at sunset. The water and the flag have shaders, from water.glsl and flag.glsl. The foxes are one picture in
 * three palettes, and the slimes dissolve. Keys 1 to 5 toggle the camera's effects, and the arrows change the wind. */
#include <neo/neo.h>

enum { WIDTH = 400, HEIGHT = 240, GROUND = 138, SHORE = 144, LAKE_HEIGHT = 80, EFFECT_COUNT = 5 };
enum { LAYER_LAND = 1, LAYER_LAKE = 2 };

static struct {
    const char *name;
    neo_builtin_shader shader;
    neo_material material;
    bool is_on;
} effects[EFFECT_COUNT] = {
    {.name = "Bloom", .shader = NEO_SHADER_BLOOM},      {.name = "Blur", .shader = NEO_SHADER_BLUR},
    {.name = "Noir", .shader = NEO_SHADER_COLOR_GRADE}, {.name = "Vignette", .shader = NEO_SHADER_VIGNETTE},
    {.name = "CRT", .shader = NEO_SHADER_CRT},
};
enum { BLOOM, BLUR, NOIR, VIGNETTE };

static struct {
    neo_sprite *lake, *flag;
    float wind;
} scene = {.wind = 0.4f};

static neo_sprite *add_standing(neo_world world, const char *image, int x, int y, uint32_t tint) {
    neo_sprite *sprite =
        neo_sprite_add(neo_object_create(world, image, neo_v2((float)x, (float)y)), neo_texture_load(image));
    sprite->anchor.y = 1;
    sprite->color = neo_color_from_hex(tint);
    return sprite;
}

static void add_land(neo_world world) {
    neo_color dusk = neo_color_from_hex(0x46337a);
    neo_color glow = neo_color_from_hex(0xff9a62);
    neo_vertex sky[] = {{.position = {0, 0}, .color = dusk},
                        {.position = {WIDTH, 0}, .color = dusk},
                        {.position = {WIDTH, 110}, .color = glow},
                        {.position = {0, 110}, .color = glow}};
    neo_mesh_add(
        neo_object_create(world, "sky", neo_v2(0, 0)),
        &(neo_mesh_desc){.vertices = sky, .vertex_count = 4, .indices = (int[]){0, 1, 2, 0, 2, 3}, .index_count = 6});
    add_standing(world, "disc.png", 215, 108, 0xfff0b8);
    for (int i = 0; i < 4; i++)
        add_standing(world, "cloud.png", 124 + i * 80, 74 - i * 47 % 29, 0xd9829a);
    for (int x = 0; x < 600; x += 192)
        add_standing(world, "hills.png", x + 76, 228, 0xa85a86);
    for (int x = 0; x < 600; x += 192)
        add_standing(world, "hills.png", x - 50, 250, 0x69447a);
    for (int x = 8; x < WIDTH; x += 16)
        add_standing(world, "tiles.png", x, GROUND + 16, 0xc8a8b8)->source = neo_rect_make(32, 0, 16, 16);
    for (int i = 0; i < 4; i++)
        add_standing(world, "tree.png", i == 0 ? 14 : 322 + i * 23, GROUND + 1, 0xc0a0c0);
    add_standing(world, "tower.png", 62, GROUND, 0xffffff);
}

static void add_flag(neo_world world) {
    neo_sprite *pole = neo_sprite_add(neo_object_create(world, "pole", neo_v2(62, 53)), neo_texture_white());
    pole->size = neo_v2(2, 28);
    pole->color = neo_color_from_hex(0x2b1b36);
    scene.flag = add_standing(world, "flag.png", 79, 60, 0xffffff);
    if (neo_window_has_shaders())
        scene.flag->material = neo_material_create(neo_shader_load("flag.glsl"));
}

/* A second camera draws the land into a texture, and the lake is that texture upside down. */
static void add_lake(neo_world world) {
    neo_camera *mirror = neo_camera_add(neo_object_create(world, "mirror", neo_v2(200, SHORE - LAKE_HEIGHT / 2.0f)));
    mirror->target = neo_texture_create_target(WIDTH, LAKE_HEIGHT);
    mirror->culling_mask = LAYER_LAND;

    scene.lake =
        neo_sprite_add(neo_object_create(world, "lake", neo_v2(200, SHORE + LAKE_HEIGHT / 2.0f)), mirror->target);
    scene.lake->flip_y = true;
    scene.lake->layer = LAYER_LAKE;
    scene.lake->color = neo_color_from_hex(0xc8d4ff);
    if (!neo_window_has_shaders())
        return;
    scene.lake->material = neo_material_create(neo_shader_load("water.glsl"));
    neo_material_set_color(scene.lake->material, "deep_color", neo_color_from_hex(0x24306e));
    neo_material_set_color(scene.lake->material, "glint_color", neo_color_from_hex(0xffd9b0));
}

static neo_sprite *add_fox(neo_world world, int x) {
    neo_sprite *fox = add_standing(world, "fox.png", x, GROUND, 0xffffff);
    neo_animator_play(
        neo_animator_add(fox->base.object),
        neo_animation_from_grid(&(neo_animation_grid){
            .columns = 4, .cell_width = 24, .cell_height = 24, .frame_count = 4, .frame_duration = 0.2f}));
    return fox;
}

static void add_foxes(neo_world world) {
    /* Light, middle and dark fur, and the scarf's two colours. */
    static const neo_color red[] = {NEO_COLOR_INIT(0xffb35c), NEO_COLOR_INIT(0xf58a3c), NEO_COLOR_INIT(0xc85a32),
                                    NEO_COLOR_INIT(0x3fd0b0), NEO_COLOR_INIT(0x23908c)};
    static const neo_color arctic[] = {NEO_COLOR_INIT(0xe8f4ff), NEO_COLOR_INIT(0xb5d0f0), NEO_COLOR_INIT(0x7f9fd1),
                                       NEO_COLOR_INIT(0xe84a5f), NEO_COLOR_INIT(0xb02e52)};
    static const neo_color silver[] = {NEO_COLOR_INIT(0x9a92b0), NEO_COLOR_INIT(0x6f6888), NEO_COLOR_INIT(0x4a4063),
                                       NEO_COLOR_INIT(0xffc857), NEO_COLOR_INIT(0xe0902f)};
    add_fox(world, 112);
    add_fox(world, 140)->material = neo_material_create_palette_swap(red, arctic, 5);
    add_fox(world, 168)->material = neo_material_create_palette_swap(red, silver, 5);
}

typedef struct {
    neo_component base;
    float phase;
} ghost;

static void haunt(neo_component *self, float dt) {
    ghost *slime = (ghost *)self;
    slime->phase += 1.4f * dt;
    NEO_GET(self->object, neo_sprite)->material_value = neo_clamp(0.2f + 0.9f * neo_sin(slime->phase), 0, 1);
}
NEO_DEFINE(ghost, .on_update = haunt);

/* The slimes share one material, and each has its own value. */
static void add_slimes(neo_world world) {
    neo_material dissolve = neo_material_create_builtin(NEO_SHADER_DISSOLVE);
    neo_material_set_float(dissolve, "grain", 3);
    neo_material_set_color(dissolve, "edge_color", neo_color_from_hex(0xfff4b0));
    for (int i = 0; i < 3; i++) {
        neo_sprite *slime = add_standing(world, "props.png", 254 + i * 24, GROUND, 0xffffff);
        slime->source = neo_rect_make(0, 0, 16, 16);
        slime->material = dissolve;
        NEO_ADD(slime->base.object, ghost, .phase = 0.7f + (float)i * NEO_TAU / 3);
    }
}

static void toggle_effect(int index) {
    effects[index].is_on = !effects[index].is_on;
    if (effects[index].is_on)
        neo_camera_add_effect(neo_render_main_camera(), effects[index].material);
    else
        neo_camera_remove_effect(neo_render_main_camera(), effects[index].material);
}

static void add_camera(neo_world world) {
    neo_camera_add(neo_object_create(world, "camera", neo_screen_center()));
    if (!neo_window_has_shaders())
        return;
    for (int i = 0; i < EFFECT_COUNT; i++)
        effects[i].material = neo_material_create_builtin(effects[i].shader);
    neo_material_set_float(effects[BLOOM].material, "intensity", 0.5f);
    neo_material_set_float(effects[BLUR].material, "radius", 3);
    neo_material_set_float(effects[NOIR].material, "saturation", 0);
    neo_material_set_float(effects[NOIR].material, "contrast", 1.3f);
    neo_material_set_float(effects[VIGNETTE].material, "strength", 0.4f);
    toggle_effect(VIGNETTE);
}

static void build(neo_world world, void *user) {
    add_land(world);
    add_flag(world);
    add_foxes(world);
    add_slimes(world);
    add_lake(world);
    add_camera(world);
}

static void update(float dt, void *user) {
    scene.wind = neo_clamp(scene.wind + (neo_input_value(NEO_KEY_RIGHT) - neo_input_value(NEO_KEY_LEFT)) * dt, 0, 1);
    scene.lake->material_value = scene.wind;
    scene.flag->material_value = scene.wind;
    for (int i = 0; i < EFFECT_COUNT; i++)
        if (neo_window_has_shaders() && neo_input_is_pressed((neo_button)(NEO_KEY_1 + i)))
            toggle_effect(i);
}

static void draw_hud(void *user) {
    neo_draw_text_desc centred = {.anchor = {0.5f, 0}};
    neo_draw_rect(neo_rect_make(0, HEIGHT - 16, WIDTH, 16), neo_color_from_hex(0x2b1b36));
    if (!neo_window_has_shaders()) {
        neo_draw_text(neo_v2(200, 226), NEO_WHITE, &centred, "Software renderer: no ripples, waving or camera effects");
        return;
    }
    neo_draw_textf(neo_v2(200, 4), NEO_WHITE, &centred, "Left and right: wind %.0f%%", (double)scene.wind * 100);
    for (int i = 0; i < EFFECT_COUNT; i++)
        neo_draw_textf(neo_v2(40 + 80 * (float)i, 226), effects[i].is_on ? NEO_GOLD : neo_color_from_hex(0xa59fc4),
                       &centred, "%d: %s", i + 1, effects[i].name);
}

static void load(void *user) { neo_world_load(neo_world_create("lake", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Shaders",
                                         .width = WIDTH,
                                         .height = HEIGHT,
                                         .window_width = 800,
                                         .window_height = 480,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .on_load = load,
                                         .on_update = update,
                                         .on_draw_ui = draw_hud});
}
