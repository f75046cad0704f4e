/* An orrery. Nothing here works out an orbit: each body hangs from an arm that turns, and its moons hang from it. */
#include <neo/neo.h>

enum { DISC_SIDE = 96, DOT_SPACING = 10 };

static neo_texture disc;

typedef struct {
    neo_component base;
    float period; /* seconds a turn */
} spinner;

static void spin(neo_component *self, float dt) {
    self->transform->rotation += NEO_TAU * dt / ((spinner *)self)->period;
}
NEO_DEFINE(spinner, .on_update = spin);

static neo_texture make_disc(void) {
    static neo_color pixels[DISC_SIDE][DISC_SIDE];
    const float middle = (DISC_SIDE - 1) / 2.0f;
    for (int y = 0; y < DISC_SIDE; y++) {
        for (int x = 0; x < DISC_SIDE; x++) {
            float inside = middle - neo_vec2_distance(neo_v2((float)x, (float)y), neo_v2(middle, middle));
            pixels[y][x] = neo_color_fade(NEO_WHITE, inside / 3);
        }
    }
    return neo_texture_create(DISC_SIDE, DISC_SIDE, pixels[0]);
}

/* Sized through the sprite, because children would inherit a scale. */
static neo_sprite *add_disc(neo_object object, float diameter, neo_color color) {
    neo_sprite *sprite = neo_sprite_add(object, disc);
    sprite->size = neo_v2(diameter, diameter);
    sprite->color = color;
    return sprite;
}

/* The dots are the arm's children too, so they keep their places behind the body. */
static void add_trail(neo_object arm, float radius, neo_color color) {
    int count = (int)(NEO_TAU * radius / DOT_SPACING);
    for (int i = 0; i < count; i++) {
        float share = (float)i / (float)count;
        neo_object dot = neo_object_create_child(arm, NULL, neo_vec2_rotate(neo_v2(radius, 0), share * NEO_TAU));
        add_disc(dot, 4, neo_color_fade(color, 0.15f + 0.7f * share * share))->depth = 1;
    }
}

static neo_object add_satellite(neo_object centre, float radius, float period, float diameter, uint32_t rgb) {
    neo_object arm = neo_object_create_child(centre, NULL, neo_v2(0, 0));
    NEO_ADD(arm, spinner, .period = period);
    add_trail(arm, radius, neo_color_from_hex(rgb));
    neo_object body = neo_object_create_child(arm, NULL, neo_v2(radius, 0));
    add_disc(body, diameter, neo_color_from_hex(rgb));
    return body;
}

static void build(neo_world world, void *user) {
    neo_object sun = neo_object_create(world, "sun", neo_screen_center());
    add_disc(sun, 84, neo_rgba(255, 200, 87, 40));
    add_disc(sun, 62, neo_rgb(255, 200, 87));
    add_satellite(sun, 64, 5, 15, 0xef8354);
    add_satellite(add_satellite(sun, 116, 11, 24, 0x5bc0eb), 27, 3, 9, 0xe8ecf4);

    neo_object giant = add_satellite(sun, 192, 26, 34, 0xb79ced);
    neo_object_set_id(giant, "giant");
    neo_object moon = add_satellite(giant, 36, 6, 11, 0x9be564);
    /* Cloning an arm copies all that hangs from it. */
    neo_object_transform(neo_object_clone(neo_object_parent(moon)))->rotation = NEO_PI;
}

static void draw_labels(void *user) {
    neo_object giant = neo_object_find("giant");
    neo_vec2 local = neo_object_transform(giant)->position;
    neo_vec2 at = neo_object_world_position(giant);
    neo_color ink = neo_color_from_hex(0x8d99ae);
    neo_draw_text_desc style = {.font = neo_font_builtin(2)};
    neo_draw_textf(neo_v2(16, 16), ink, &style, "Violet planet\nlocal %.0f, %.0f\nworld %.0f, %.0f", (double)local.x,
                   (double)local.y, (double)at.x, (double)at.y);
}

static void load(void *user) {
    disc = make_disc();
    neo_world_load(neo_world_create("orrery", build, NULL));
}

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Hierarchy",
                                         .scale_mode = NEO_SCALE_FIT,
                                         .clear_color = NEO_COLOR_INIT(0x10142a),
                                         .on_load = load,
                                         .on_draw_ui = draw_labels});
}
