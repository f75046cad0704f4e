/* What is under the pointer gets an outline, and a click makes it flash. The flash is a render feature that draws the
 * sprite's silhouette over it. Until the mouse moves, the pointer tours the clearing by itself. */
#include <neo/neo.h>

enum { COLUMNS = 5, PROPS = 15, KINDS = 4 };

typedef struct {
    neo_component base;
    float strength;
} flash;

static void fade_flash(neo_component *self, float dt) {
    ((flash *)self)->strength = neo_move_towards(((flash *)self)->strength, 0, 4 * dt);
}

static void draw_flash(neo_component *self, const neo_sprite_draw_info *info) {
    neo_color color = neo_color_fade(NEO_WHITE, ((flash *)self)->strength);
    neo_draw_sprite_layer(info, neo_texture_silhouette(info->sprite->texture), color, neo_v2(0, 0));
}
NEO_DEFINE(flash, .on_update = fade_flash, .on_draw_front = draw_flash);

static struct {
    neo_vec2 position, goal;
    neo_object hovered;
    bool follows_mouse;
} pointer;

static neo_vec2 prop_position(int index) {
    int row = index / COLUMNS;
    return neo_v2((float)(72 + index % COLUMNS * 60 + row % 2 * 18), (float)(88 + row * 48 + index * 7 % 13));
}

static void hit_hovered(void) {
    flash *hit = NEO_GET(pointer.hovered, flash);
    if (hit)
        hit->strength = 1;
}

static void tour(neo_timer timer, neo_object owner, void *user) {
    if (pointer.follows_mouse)
        return;
    hit_hovered();
    pointer.goal = prop_position(neo_random_int(NULL, 0, PROPS - 1));
}

static void set_outlined(neo_object object, bool outlined) {
    neo_outline *outline = NEO_GET(object, neo_outline);
    if (outline)
        outline->base.enabled = outlined;
}

static void point(float dt, void *user) {
    pointer.follows_mouse |= neo_vec2_length(neo_input_mouse_delta()) > 0;
    pointer.position =
        pointer.follows_mouse ? neo_input_mouse_position() : neo_vec2_damp(pointer.position, pointer.goal, 8, dt);
    const neo_sprite *picked = neo_render_pick(pointer.position);
    set_outlined(pointer.hovered, false);
    pointer.hovered = picked ? picked->base.object : NEO_NULL(neo_object);
    set_outlined(pointer.hovered, true);
    if (neo_input_is_pressed(NEO_MOUSE_LEFT))
        hit_hovered();
}

static neo_sprite *add_pickable(neo_world world, const char *name, const char *image, neo_vec2 position) {
    neo_object object = neo_object_create(world, name, position);
    neo_object_transform(object)->scale = neo_v2(2, 2);
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_load(image));
    neo_outline *outline = neo_outline_add(object);
    outline->color = neo_color_from_hex(0xffe08a);
    outline->base.enabled = false;
    NEO_ADD(object, flash);
    return sprite;
}

static void add_ground(neo_world world) {
    neo_object ground = neo_object_create(world, "ground", neo_v2(0, 0));
    neo_object_transform(ground)->scale = neo_v2(2, 2);
    neo_tilemap *map = neo_tilemap_add(
        ground,
        &(neo_tilemap_desc){
            .columns = 13, .rows = 8, .tile_width = 16, .tile_height = 16, .texture = neo_texture_load("tiles.png")});
    for (int i = 0; i < 13 * 8; i++)
        neo_tilemap_set(map, i % 13, i / 13, neo_random_chance(NULL, 0.1f) ? 1 : 0);
}

static void build(neo_world world, void *user) {
    static const char *const names[KINDS] = {"A sleepy slime", "A doubtful mushroom", "An amethyst",
                                             "A crate of turnips"};
    add_ground(world);
    for (int i = 0; i < 8; i++)
        add_pickable(world, "An old oak", "tree.png", neo_v2((float)(i * 57), (float)(14 + i % 2 * 10)));
    for (int i = 0; i < PROPS; i++)
        add_pickable(world, names[i % KINDS], "props.png", prop_position(i))->source =
            neo_rect_make((float)(i % KINDS * 16), 0, 16, 16);
    pointer.goal = prop_position(7);
    neo_timer_every(NEO_NULL(neo_object), 1.2, tour, NULL);
}

static void draw_pointer(void *user) {
    neo_color ink = neo_color_from_hex(0x2b1b36);
    const char *caption = neo_object_is_alive(pointer.hovered) ? neo_object_name(pointer.hovered) : "Point and click";
    neo_draw_rect(neo_rect_make(0, 220, 400, 20), ink);
    neo_draw_text(neo_v2(200, 224), NEO_WHITE, &(neo_draw_text_desc){.anchor = {0.5f, 0}}, caption);
    neo_vec2 tip = pointer.position;
    neo_vec2 arrow[] = {tip, {tip.x + 9, tip.y + 9}, {tip.x, tip.y + 13}};
    neo_draw_polygon(arrow, 3, NEO_WHITE);
    neo_draw_polygon_outline(arrow, 3, 1, ink);
}

static void load(void *user) { neo_world_load(neo_world_create("clearing", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Picking",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0x5aab55),
                                         .on_load = load,
                                         .on_update = point,
                                         .on_draw_ui = draw_pointer,
                                         .cursor = NEO_CURSOR_HIDDEN});
}
