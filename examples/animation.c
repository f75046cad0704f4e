/* One sheet, three clips. The fox only runs, rests and jumps; a controller picks the clip from how it is moving. The
 * panel shows the sheet, and the frame in use. Space jumps. */
#include <neo/neo.h>

enum { CELL = 24, GROUND = 208, LEFT = 60, RIGHT = 340 };

typedef struct {
    neo_component base;
    neo_vec2 velocity;
    float goal, rest;
} runner;

static const char *const clips[] = {"idle", "run", "jump"};

static bool is_airborne(neo_machine machine, void *fox) { return ((runner *)fox)->base.transform->position.y < GROUND; }
static bool is_running(neo_machine machine, void *fox) {
    return !is_airborne(machine, fox) && ((runner *)fox)->velocity.x != 0;
}
static bool is_resting(neo_machine machine, void *fox) {
    return !is_airborne(machine, fox) && !is_running(machine, fox);
}

static void patrol(neo_component *self, float dt) {
    runner *fox = (runner *)self;
    neo_vec2 *position = &self->transform->position;
    if (fabsf(position->x - fox->goal) < 2) {
        fox->goal = LEFT + RIGHT - fox->goal;
        fox->rest = 1.5f;
    }
    fox->rest -= dt;
    fox->velocity.x = fox->rest > 0 ? 0 : 100 * neo_sign(fox->goal - position->x);
    fox->velocity.y = position->y < GROUND ? fox->velocity.y + 600 * dt : 0;
    bool nears_crate = fabsf(position->x + fox->velocity.x * 0.4f - 200) < 2;
    if (position->y >= GROUND && (nears_crate || neo_input_is_pressed(NEO_KEY_SPACE)))
        fox->velocity.y = -250;
    neo_transform_move(self->transform, fox->velocity, dt);
    position->y = neo_min(position->y, GROUND);
    NEO_GET(self->object, neo_sprite)->flip_x = fox->goal < position->x;
}
NEO_DEFINE(runner, .on_update = patrol);

static neo_animation sheet_row(int row, float frame_duration, bool once) {
    return neo_animation_from_grid(&(neo_animation_grid){.texture = neo_texture_load("fox.png"),
                                                         .cell_width = CELL,
                                                         .cell_height = CELL,
                                                         .start_frame = 4 * row,
                                                         .frame_count = 4,
                                                         .frame_duration = frame_duration,
                                                         .once = once});
}

static void add_controller(runner *fox) {
    neo_animator_add(fox->base.object);
    neo_controller *controller = neo_controller_add(fox->base.object, fox);
    neo_controller_add_state(controller, "idle", sheet_row(0, 0.2f, false));
    neo_controller_add_state(controller, "run", sheet_row(1, 0.08f, false));
    neo_controller_add_state(controller, "jump", sheet_row(2, 0.14f, true));
    neo_machine_add_transition(controller->machine, NULL, "idle", is_resting);
    neo_machine_add_transition(controller->machine, NULL, "run", is_running);
    neo_machine_add_transition(controller->machine, NULL, "jump", is_airborne);
    neo_machine_start(controller->machine, "idle");
}

static neo_sprite *add_standing(neo_world world, const char *image, float x, float y, float scale) {
    neo_sprite *sprite = neo_sprite_add(neo_object_create(world, NULL, neo_v2(x, y)), neo_texture_load(image));
    sprite->anchor.y = 1;
    sprite->base.transform->scale = neo_v2(scale, scale);
    return sprite;
}

static void add_scenery(neo_world world) {
    for (int x = 96; x < 500; x += 192)
        add_standing(world, "hills.png", (float)x, 280, 1)->color = neo_color_from_hex(0x8cc7b0);
    for (int x = 16; x < 420; x += 32)
        add_standing(world, "tiles.png", (float)x, 240, 2)->source = neo_rect_make(32, 0, 16, 16);
    add_standing(world, "tree.png", 28, GROUND + 2, 2);
    add_standing(world, "tree.png", 366, GROUND + 2, 2);
    add_standing(world, "props.png", 200, GROUND, 2)->source = neo_rect_make(48, 0, 16, 16);
}

static void build(neo_world world, void *user) {
    add_scenery(world);
    neo_object fox = add_standing(world, "fox.png", LEFT, GROUND, 2)->base.object;
    neo_object_set_id(fox, "fox");
    add_controller(NEO_ADD(fox, runner, .goal = RIGHT, .rest = 0.5f));
}

static void draw_sheet(void *user) {
    neo_object fox = neo_object_find("fox");
    const neo_sprite *sprite = NEO_GET(fox, neo_sprite);
    neo_vec2 corner = {164, 14};
    neo_draw_rect(neo_rect_make(128, 8, 140, 86), neo_color_from_hex(0x4a4670));
    neo_draw_texture(sprite->texture, corner, NEO_WHITE, NULL);
    neo_draw_rect_outline(neo_rect_grow(neo_rect_translate(sprite->source, corner), 1), 1, NEO_GOLD);
    for (int row = 0; row < 3; row++) {
        bool is_current = neo_machine_is_in(NEO_GET(fox, neo_controller)->machine, clips[row]);
        neo_draw_text(neo_v2(135, (float)(22 + row * CELL)), is_current ? NEO_GOLD : NEO_WHITE, NULL, clips[row]);
    }
}

static void load(void *user) { neo_world_load(neo_world_create("trail", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Animation",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0xbfe6f5),
                                         .on_load = load,
                                         .on_draw_ui = draw_sheet});
}
