/* What the suites of textures, materials and effects share. */
#ifndef NEO_TESTS_RENDER_SHADING_H
#define NEO_TESTS_RENDER_SHADING_H

#include "support.h"

#include <SDL.h>

/* The source of a shader that returns an expression. */
#define EFFECT(expression) "vec4 effect(vec4 tint, vec2 uv) { return " expression "; }\n"
/* A shader that turns red into green, green into blue and blue into red. */
#define ROTATE_CHANNELS EFFECT("(neo_sample(uv) * tint).brga")

static inline neo_material material_of(const char *source) {
    neo_shader shader = neo_shader_create(source);
    if (neo_shader_is_null(shader))
        fail_msg("%s", neo_error_message());
    return neo_material_create(shader);
}

/* Adds a sprite that fills a rectangle. */
static inline neo_sprite *sprite_in(neo_texture texture, float x, float y, float width, float height) {
    neo_sprite *sprite = neo_sprite_add(spawn("sprite", x, y), texture);
    sprite->anchor = neo_v2(0, 0);
    sprite->size = neo_v2(width, height);
    return sprite;
}

static inline neo_sprite *block_in(neo_color color, float x, float y, float width, float height) {
    neo_sprite *sprite = sprite_in(neo_texture_white(), x, y, width, height);
    sprite->color = color;
    return sprite;
}

/* Adds a camera that draws some layers into a new target, whose pixels are then the world's from (0, 0). */
static inline neo_camera *target_camera(int side, uint32_t layers) {
    neo_camera *camera = neo_camera_add(spawn("offscreen", (float)side / 2, (float)side / 2));
    camera->target = neo_texture_create_target(side, side);
    camera->culling_mask = layers;
    return camera;
}

/* Adds a camera that shows some layers of the default screen as no camera would. */
static inline neo_camera *screen_camera(uint32_t layers) {
    neo_camera *camera = neo_camera_add(spawn("camera", 32, 32));
    camera->culling_mask = layers;
    return camera;
}

/* Draws the top left 8 x 8 texels of a texture in five rectangles of 8 x 8 along the top, as a sprite, a tilemap, a
 * particle, a mesh and a turned sprite. */
static inline void add_each_drawable(neo_texture texture, neo_material material) {
    const neo_rect frame = {0, 0, 8, 8};
    neo_sprite *sprite = sprite_in(texture, 0, 0, 8, 8);
    sprite->source = frame;
    sprite->material = material;
    neo_tilemap_desc tiles = {1, 1, 8, 8, texture, .tiles = (neo_tile[]){0}};
    neo_tilemap_add(spawn("map", 8, 0), &tiles)->material = material;
    neo_emitter *emitter = neo_emitter_add(spawn("emitter", 20, 4));
    emitter->burst_count = 1;
    emitter->start_color = emitter->end_color = NEO_WHITE;
    emitter->texture = texture;
    emitter->source = frame;
    emitter->material = material;
    neo_emitter_burst(emitter);
    const float far = 8 / neo_texture_size(texture).x;
    const neo_vertex corners[] = {{{0, 0}, {0, 0}, NEO_WHITE},
                                  {{8, 0}, {far, 0}, NEO_WHITE},
                                  {{8, 8}, {far, far}, NEO_WHITE},
                                  {{0, 8}, {0, far}, NEO_WHITE}};
    neo_mesh_desc mesh = {corners, 4, (int[]){0, 1, 2, 0, 2, 3}, 6, .texture = texture};
    neo_mesh_add(spawn("mesh", 24, 0), &mesh)->material = material;
    neo_sprite *turned = sprite_in(texture, 40, 0, 8, 8);
    turned->source = frame;
    turned->material = material;
    turned->base.transform->rotation = NEO_PI / 2;
}

static inline void reset_device(void) {
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET}), 1);
    neo_game_frame(0);
}

static inline bool texel_is(neo_texture texture, int x, int y, neo_color expected) {
    neo_color actual = neo_texture_pixel(texture, x, y);
    bool matches =
        abs(actual.a - expected.a) <= 1 && colors_match(neo_rgba(actual.r, actual.g, actual.b, expected.a), expected);
    if (!matches)
        print_error("(%d, %d) is %02X%02X%02X%02X\n", x, y, actual.r, actual.g, actual.b, actual.a);
    return matches;
}

#define assert_texel(texture, x, y, color) assert_true(texel_is((texture), (x), (y), (color)))
/* The latest capture shows quartered_texture's colours, upright, in a square. */
#define assert_quarters(x, y, side)                                    \
    do {                                                               \
        const float half_ = (float)(side) / 2;                         \
        assert_area((x), (y), half_, half_, NEO_RED);                  \
        assert_area((x) + half_, (y), half_, half_, NEO_GREEN);        \
        assert_area((x) + half_, (y) + half_, half_, half_, NEO_BLUE); \
        assert_area((x), (y) + half_, half_, half_, NEO_YELLOW);       \
    } while (0)

/* Exactly one line has been logged since the last check, and it says that the software renderer has no shaders. */
static inline void assert_said_no_shaders(void) {
    assert_int_equal(logged.complaints, 1);
    assert_non_null(strstr(logged.last, "the software renderer has no shaders"));
    logged.complaints = 0;
}

#endif
