/* A marble run of every collider shape: round pegs, capsules, a concave bowl and a turning paddle. The marbles push
 * each other by their masses, and each spark is at a contact's point. Hold the mouse to blow at those in a sector. */
#include <neo/neo.h>

enum { MOST_MARBLES = 70, BLOW_REACH = 150 };
#define BLOW_SPREAD (NEO_TAU / 6)
#define STONE neo_color_from_hex(0x5d6a8f)
#define BRASS neo_color_from_hex(0xe0a84b)

static const neo_vec2 bowl[] = {{-66, -56}, {-48, -64}, {4, -8}, {74, 8}, {74, 24}, {-6, 10}};
static const neo_vec2 star[] = {{0, -30}, {8, -10},  {29, -9}, {13, 4},   {18, 24},
                                {0, 13},  {-18, 24}, {-13, 4}, {-29, -9}, {-8, -10}};

/* Draws its object's collider, and glows when that is struck. */
typedef struct {
    neo_component base;
    neo_color color;
    const neo_vec2 *points; /* of a polygon */
    int count;
    bool is_round;
    float spin, glow;
} piece;

static void turn(neo_component *self, float dt) {
    self->transform->rotation += ((piece *)self)->spin * dt;
    ((piece *)self)->glow = neo_max(((piece *)self)->glow - 3 * dt, 0);
    if (self->transform->position.y > 500)
        neo_object_destroy(self->object);
}

static void draw_piece(neo_component *self) {
    const piece *own = (piece *)self;
    const neo_color color = neo_color_lerp(own->color, NEO_WHITE, 0.5f * own->glow);
    const neo_vec2 size = NEO_GET(self->object, neo_collider)->size;
    /* Both polygons are concave, so they are drawn as fans about their origins, from which every edge can be seen. */
    for (int i = 0; i < own->count; i++)
        neo_draw_polygon((neo_vec2[]){self->transform->position,
                                      neo_object_point_to_world(self->object, own->points[i]),
                                      neo_object_point_to_world(self->object, own->points[(i + 1) % own->count])},
                         3, color);
    if (own->count > 0)
        return;
    const float half = own->is_round ? (size.y - size.x) / 2 : size.y / 2;
    const neo_vec2 ends[] = {neo_object_point_to_world(self->object, neo_v2(0, -half)),
                             neo_object_point_to_world(self->object, neo_v2(0, half))};
    if (half > 0)
        neo_draw_line(ends[0], ends[1], size.x, color);
    for (int i = 0; i < 2 && own->is_round; i++)
        neo_draw_circle(ends[i], size.x / 2, color);
    if (half == 0)
        neo_draw_circle(neo_vec2_add(ends[0], neo_v2(-size.x / 6, -size.x / 6)), size.x / 7,
                        neo_color_fade(NEO_WHITE, 0.5f));
}

static void strike(neo_component *self, const neo_collision *hit) {
    if (NEO_GET(self->object, neo_body) || neo_vec2_dot(hit->impact_velocity, hit->normal) > -80)
        return;
    ((piece *)self)->glow = 1;
    neo_emitter *sparks = neo_emitter_add(neo_object_create(neo_object_world(self->object), "sparks", hit->point));
    sparks->one_shot = true;
    sparks->start_color = NEO_GOLD;
    sparks->end_scale = 0;
    sparks->lifetime = 0.15f;
}
NEO_DEFINE(piece, .on_update = turn, .on_draw = draw_piece, .on_collision_enter = strike);

static neo_object place(neo_world world, float x, float y, float rotation) {
    return neo_object_instantiate(world, &(neo_object_desc){.transform = {.position = {x, y}, .rotation = rotation}});
}

static void drop_marble(neo_timer timer, neo_object owner, void *user) {
    static const uint32_t colors[] = {0xff6b6b, 0x6ee7b7, 0x74c0fc, 0xf9a8d4};
    if (neo_overlap_box(neo_rect_make(0, 0, 640, 480), &(neo_hit_filter){.mask = 2}, NULL, 0) >= MOST_MARBLES)
        return;
    const float radius = neo_random_float(NULL, 5, 9);
    neo_object marble = place(neo_object_world(owner), neo_random_float(NULL, 130, 510), -10, 0);
    neo_collider_add_circle(marble, radius)->layer = 2;
    NEO_ADD(marble, piece, .color = neo_color_from_hex(colors[neo_random_int(NULL, 0, 3)]), .is_round = true);
    neo_body *body = neo_body_add(marble);
    body->use_gravity = true;
    body->bounce = 0.4f;
    body->mass = radius * radius;
}

static void build(neo_world world, void *user) {
    neo_collision_set_gravity(neo_v2(0, 600));
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 9 - row % 2; column++) {
            neo_object peg = place(world, (float)(128 + 48 * column + 24 * (row % 2)), (float)(70 + 38 * row), 0);
            neo_collider_add_circle(peg, 6)->is_static = true;
            NEO_ADD(peg, piece, .color = STONE, .is_round = true);
        }
    }
    for (int side = -1; side <= 1; side += 2) {
        neo_object rail = place(world, (float)(320 + 175 * side), 215, 1.2f * (float)side);
        neo_collider_add_capsule(rail, 6, 170)->is_static = true;
        NEO_ADD(rail, piece, .color = STONE, .is_round = true);

        neo_object paddle = place(world, (float)(320 + 95 * side), 315, 0.6f);
        neo_collider_add_box(paddle, neo_v2(8, 84));
        NEO_ADD(paddle, piece, .color = BRASS, .spin = -1.5f * (float)side);

        neo_object half = place(world, (float)(320 - 96 * side), 430, 0);
        neo_object_transform(half)->scale.x = (float)side;
        neo_collider_add_polygon(half, bowl, 6)->is_static = true;
        NEO_ADD(half, piece, .color = STONE, .points = bowl, .count = 6);
    }
    neo_object wheel = place(world, 320, 240, 0);
    neo_collider_add_polygon(wheel, star, 10);
    NEO_ADD(wheel, piece, .color = BRASS, .points = star, .count = 10, .spin = 1);
    neo_timer_every(wheel, 0.09, drop_marble, NULL);
}

static void blow(float dt, void *user) {
    neo_hit hits[MOST_MARBLES];
    const int count = neo_input_is_down(NEO_MOUSE_LEFT)
                          ? neo_overlap_sector(neo_input_mouse_position(), BLOW_REACH, -NEO_TAU / 4, BLOW_SPREAD,
                                               &(neo_hit_filter){.mask = 2}, hits, MOST_MARBLES)
                          : 0;
    for (int i = 0; i < count && i < MOST_MARBLES; i++)
        NEO_GET(hits[i].object, neo_body)->velocity.y -= 1800 * dt;
}

static void draw_help(void *user) {
    neo_vec2 fan[10] = {neo_input_mouse_position()};
    for (int i = 1; i < 10; i++)
        fan[i] = neo_vec2_add(
            fan[0], neo_vec2_scale(neo_vec2_from_angle(-NEO_TAU / 4 + BLOW_SPREAD * (float)(i - 5) / 8), BLOW_REACH));
    if (neo_input_is_down(NEO_MOUSE_LEFT))
        neo_draw_polygon(fan, 10, neo_color_fade(NEO_WHITE, 0.15f));
    neo_draw_text(neo_v2(10, 460), neo_color_from_hex(0xa9b1d6), NULL, "Hold the mouse to blow");
}

static void load(void *user) { neo_world_load(neo_world_create("run", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Shapes",
                                         .width = 640,
                                         .height = 480,
                                         .clear_color = NEO_COLOR_INIT(0x1a1b2e),
                                         .on_load = load,
                                         .on_update = blow,
                                         .on_draw_ui = draw_help});
}
