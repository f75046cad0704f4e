/* Meshes, as components and from draw hooks. */
#include "support.h"

static const neo_vertex corners[] = {{{-8, -8}, {0, 0}, {255, 255, 255, 255}},
                                     {{8, -8}, {1, 0}, {255, 255, 255, 255}},
                                     {{8, 8}, {1, 1}, {255, 255, 255, 255}},
                                     {{-8, 8}, {0, 1}, {255, 255, 255, 255}}};
/* One triangle of each winding. */
static const int indices[] = {0, 1, 2, 0, 3, 2};

static neo_mesh_desc square(void) {
    return (neo_mesh_desc){.vertices = corners, .vertex_count = 4, .indices = indices, .index_count = 6};
}

static neo_mesh *add_square(void) {
    const neo_mesh_desc desc = square();
    return neo_mesh_add(spawn("mesh", 32, 32), &desc);
}

static void triangles_meet_without_a_gap_or_an_overlap(void **state) {
    neo_mesh *mesh = add_square();
    mesh->color = neo_rgba(255, 0, 0, 128);
    capture();
    assert_area(24, 24, 16, 16, neo_rgb(128, 0, 0));
    assert_rect(extent_except(NEO_BLACK), 24, 24, 16, 16);
    mesh->base.transform->scale = neo_v2(8, -8);
    for (int i = 0; i < 20; i++) {
        mesh->base.transform->rotation = (float)i * NEO_PI / 20;
        capture();
        assert_area(0, 0, 64, 64, neo_rgb(128, 0, 0));
    }
}

static void a_texture_follows_the_uvs_and_the_transform(void **state) {
    neo_mesh *mesh = add_square();
    mesh->texture = quartered_texture(8);
    capture();
    assert_rect(extent_of(NEO_RED), 24, 24, 8, 8);
    assert_rect(extent_of(NEO_BLUE), 32, 32, 8, 8);
    mesh->base.transform->scale.x = 2;
    mesh->base.transform->rotation = NEO_PI / 2;
    capture();
    assert_rect(extent_of(NEO_RED), 32, 16, 8, 16);
    neo_texture_destroy(mesh->texture);
    capture();
    assert_area(0, 0, 64, 64, NEO_BLACK);
}

static void uvs_beyond_the_texture_repeat_or_clamp(void **state) {
    neo_mesh *mesh = add_square();
    mesh->texture = quartered_texture(8);
    neo_vertex *vertices = neo_mesh_vertices(mesh, NULL);
    vertices[0].uv.x = vertices[3].uv.x = -1;
    capture();
    assert_area(24, 24, 12, 8, NEO_RED);
    neo_texture_set_repeat(mesh->texture, true);
    capture();
    for (int i = 0; i < 4; i++)
        assert_area(24 + 4 * i, 24, 4, 8, i % 2 ? NEO_GREEN : NEO_RED);
}

static void colours_blend_between_the_vertices(void **state) {
    neo_vertex *vertices = neo_mesh_vertices(add_square(), NULL);
    for (int i = 0; i < 4; i++)
        vertices[i].color = vertices[i].position.x < 0 ? NEO_RED : NEO_BLUE;
    capture();
    for (int x = 0; x < 16; x++)
        assert_area(24 + x, 24, 1, 16, neo_color_lerp(NEO_RED, NEO_BLUE, ((float)x + 0.5f) / 16));
}

static void it_has_a_depth_a_blend_mode_and_a_layer(void **state) {
    neo_mesh *mesh = add_square();
    mesh->color = NEO_RED;
    neo_sprite_add(spawn("sprite", 32, 32), plain_texture(8, 8, NEO_GREEN));
    capture();
    assert_pixel(32, 32, NEO_GREEN);
    mesh->depth = -1;
    mesh->blend = NEO_BLEND_ADD;
    capture();
    assert_pixel(32, 32, NEO_YELLOW);
    neo_camera *camera = neo_camera_add(spawn("camera", 32, 32));
    camera->ambient = NEO_GRAY;
    capture();
    assert_pixel(25, 25, neo_rgb(128, 0, 0));
    camera->culling_mask = 2;
    capture();
    assert_pixel(25, 25, NEO_BLACK);
}

static void a_clone_has_its_own_vertices(void **state) {
    neo_mesh *mesh = add_square();
    neo_mesh *copy = NEO_GET(neo_object_clone(mesh->base.object), neo_mesh);
    int count = 0;
    neo_vertex *vertices = neo_mesh_vertices(copy, &count);
    assert_int_equal(count, 4);
    for (int i = 0; i < count; i++)
        vertices[i].position.x += 20;
    capture();
    assert_int_equal(count_pixels(NEO_WHITE), 512);
    neo_object_destroy_immediate(mesh->base.object);
    capture();
    assert_rect(extent_of(NEO_WHITE), 44, 24, 16, 16);
}

/* Draws more triangles than one batch holds, with no indices: two for each pixel. */
static void draw_carpet(void *user) {
    static neo_vertex vertices[64 * 64 * 6];
    for (int i = 0; i < COUNT_OF(vertices); i++) {
        const neo_cell at = {i / 6 % 64, i / 6 / 64};
        vertices[i] = corners[indices[i % 6]];
        vertices[i].position = neo_vec2_add(vertices[i].uv, neo_v2((float)at.column, (float)at.row));
    }
    neo_draw_mesh(&(neo_mesh_desc){.vertices = vertices, .vertex_count = COUNT_OF(vertices)}, neo_rgba(0, 255, 0, 128));
}

static void a_hook_draws_a_large_mesh(void **state) {
    start_game((neo_game_desc){.on_draw = draw_carpet});
    capture();
    assert_area(0, 0, 64, 64, neo_rgb(0, 128, 0));
}

static void bad_meshes_are_refused(void **state) {
    neo_mesh_desc bad[] = {square(), square(), square(), square(), square()};
    const char *const reasons[] = {"names vertex 3", "whole triangles", "-1 vertices", "vertices", "index_count is 0"};
    bad[0].vertex_count = 3;
    bad[1].index_count = 5;
    bad[2].vertex_count = -1;
    bad[3].vertices = NULL;
    bad[4].index_count = 0;
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_null(neo_mesh_add(spawn("mesh", 0, 0), &bad[i]));
        assert_complaint(NEO_ERROR_ARGUMENT, reasons[i]);
    }
    assert_non_null(neo_mesh_add(spawn("empty", 0, 0), &(neo_mesh_desc){0}));
    neo_mesh_vertices(add_square(), NULL)[2].position.y = NAN;
    capture();
    assert_complaint(NEO_ERROR_ARGUMENT, "vertex 2");
    assert_area(0, 0, 64, 64, NEO_BLACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(triangles_meet_without_a_gap_or_an_overlap),
        PIXEL_TEST(a_texture_follows_the_uvs_and_the_transform),
        PIXEL_TEST(uvs_beyond_the_texture_repeat_or_clamp),
        PIXEL_TEST(colours_blend_between_the_vertices),
        PIXEL_TEST(it_has_a_depth_a_blend_mode_and_a_layer),
        PIXEL_TEST(a_clone_has_its_own_vertices),
        PIXEL_TEST(a_hook_draws_a_large_mesh),
        GAME_TEST(bad_meshes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
