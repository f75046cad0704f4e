/* What a map's layers look like. */
#include "maps.h"
#include "oriented.h"

#define WHITE_IMAGE "<image source='white.qoi'/>"

static void a_tile_is_right_in_all_eight_orientations(void **state) {
    build_tmx(
        GRID(8, 1),
        TILESET LAYER("a", 8, 1, "4,536870916,1073741828,1610612740,2147483652,2684354564,3221225476,3758096388"));
    capture();
    /* The quarters, clockwise from the top left. The diagonal flip comes first. */
    const char *const expected[] = {"RGBY", "RYBG", "YBGR", "GBYR", "GRYB", "YRGB", "BYRG", "BGRY"};
    for (int i = 0; i < 32; i++) {
        char ink = expected[i / 4][i % 4];
        int x = i / 4 * 8 + (i % 4 == 1 || i % 4 == 2) * 4;
        int y = i % 4 / 2 * 4;
        assert_area(x, y, 4, 4, ink == 'R' ? NEO_RED : ink == 'G' ? NEO_GREEN : ink == 'B' ? NEO_BLUE : NEO_YELLOW);
    }
}

static void the_render_order_says_which_large_tile_is_in_front(void **state) {
    const char *const orders[] = {"left-up", "right-up", "left-down", "right-down"};
    const neo_color last[] = {NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW};
    write_image("four.qoi", 8, "RGBY|");
    for (int i = 0; i < 4; i++) {
        char attributes[128];
        (void)snprintf(attributes, sizeof attributes,
                       "width='2' height='2' tilewidth='4' tileheight='4' renderorder='%s'", orders[i]);
        build_tmx(attributes,
                  "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='four.qoi'/></tileset>" LAYER(
                      "a", 2, 2, "1,2,3,4"));
        capture();
        assert_area(4, 0, 4, 4, last[i]);
    }
}

static void a_sheet_has_a_margin_spacing_offset_and_transparent_colour(void **state) {
    write_image("spaced.qoi", 2, "YYYYYY|YRRYGW|YRRYGG|");
    build_tmx(GRID(2, 1),
              "<tileset firstgid='1' tilewidth='4' tileheight='4' margin='2' spacing='2'><tileoffset x='3' y='5'/>"
              "<image source='spaced.qoi' trans='ffffff'/></tileset>" LAYER("a", 2, 1, "1,2"));
    capture();
    assert_rect(extent_of(NEO_RED), 3, 9, 4, 4);
    assert_rect(extent_of(NEO_GREEN), 11, 9, 4, 4);
    assert_int_equal(count_pixels(NEO_BLACK), 64 * 64 - 28);
}

static void a_collection_has_gaps_and_parts_of_images(void **state) {
    write_image("tall.qoi", 4, "W|W|W|");
    build_tmx(GRID(2, 2),
              "<tileset firstgid='1' tilewidth='8' tileheight='12' columns='0'>"
              "<tile id='7' x='24' y='4' width='4' height='4'>" SHEET
              "</tile><tile id='2'><image source='tall.qoi'/></tile></tileset>" LAYER("a", 2, 2, "0,0,3,8"));
    capture();
    assert_rect(extent_of(NEO_WHITE), 0, 4, 4, 12);
    assert_rect(extent_of(NEO_YELLOW), 8, 12, 4, 4);
    assert_int_equal(count_pixels(NEO_BLACK), 64 * 64 - 64);
}

static void tiles_may_be_stretched_or_fitted_to_the_grid(void **state) {
    build_tmx("width='1' height='1' tilewidth='32' tileheight='16'",
              TILESET_WITH("tilerendersize='grid'", "") LAYER("a", 1, 1, "1"));
    capture();
    assert_rect(extent_of(NEO_RED), 0, 0, 32, 16);
    build_tmx("width='1' height='1' tilewidth='32' tileheight='16'",
              TILESET_WITH("tilerendersize='grid' fillmode='preserve-aspect-fit'", "") LAYER("a", 1, 1, "1"));
    capture();
    assert_rect(extent_of(NEO_RED), 8, 0, 16, 16);
}

static void groups_pass_on_offset_opacity_tint_and_visibility(void **state) {
    write_image("white.qoi", 8, "W|");
    neo_map map = build_tmx(
        GRID(1, 1), TILESET
        "<group name='outer' offsetx='10.25' opacity='0.5'><group offsety='3' tintcolor='#ffff00'>"
        "<imagelayer offsetx='1.5' offsety='1.25' tintcolor='#00ffff'>" WHITE_IMAGE "</imagelayer></group></group>"
        "<group visible='0'>" LAYER("hidden", 1, 1, "1") OBJECTS("<object gid='1' y='40'/>") "</group>");
    assert_vec2(neo_map_layer_at(map, 2)->offset, 11.75, 4.25);
    assert_string_equal(neo_map_layer_at(map, 2)->group->group->name, "outer");
    capture();
    assert_rect(extent_except(NEO_BLACK), 12, 4, 8, 8);
    assert_area(12, 4, 8, 8, neo_rgba(0, 128, 0, 255));
}

static void a_fractional_offset_leaves_no_seams(void **state) {
    build_tmx(GRID(3, 2),
              TILESET "<layer width='3' height='2' offsetx='2.5' offsety='0.75'>" CSV("1,1,1,1,1,1") "</layer>");
    capture();
    assert_int_equal(count_pixels(NEO_RED), 24 * 16);
    assert_area(3, 1, 23, 16, NEO_RED);
}

static void an_image_layer_repeats_and_may_have_an_old_position(void **state) {
    write_image("pair.qoi", 4, "RG|");
    build_tmx(GRID(1, 1), "<imagelayer offsetx='20' offsety='8' repeatx='1'><image source='pair.qoi'/></imagelayer>"
                          "<imagelayer x='5' y='30'>" SHEET "</imagelayer><imagelayer name='no image'/>");
    capture();
    assert_area(0, 8, 4, 4, NEO_GREEN);
    assert_area(60, 8, 4, 4, NEO_RED);
    assert_area(0, 0, 64, 8, NEO_BLACK);
    assert_area(21, 30, 8, 8, NEO_BLUE);
}

static void parallax_is_measured_from_the_origin_to_the_centre_of_the_view(void **state) {
    write_image("white.qoi", 8, "W|");
    build_tmx(
        GRID(1, 1) "parallaxoriginx='8'", TILESET
        "<group parallaxx='0.5'>" LAYER("a", 1, 1, "1") "<imagelayer offsety='8' parallaxx='0.5'>" WHITE_IMAGE
                                                        "</imagelayer>" OBJECTS("<object gid='2' y='24'/>") "</group>");
    neo_camera_add(spawn("camera", 40, 32));
    tick(2);
    capture();
    /* The view starts at 8, and its centre is 32 from the origin. */
    assert_rect(extent_of(NEO_RED), 16 - 8, 0, 8, 8);
    assert_rect(extent_of(NEO_WHITE), 24 - 8, 8, 8, 8);
    assert_rect(extent_of(NEO_GREEN), 16 - 8, 16, 8, 8);

    neo_map map = try_file("map.tmx");
    assert_true(neo_map_build(map, world, &(neo_map_build_desc){.no_parallax = true}));
    tick(2);
    capture();
    assert_rect(extent_except(NEO_BLACK), 0, 0, 8, 24);
}

static void an_object_layers_parallax_is_right_in_the_first_frame_and_in_a_pause(void **state) {
    try_tmx(GRID(1, 1), TILESET "<objectgroup parallaxx='0.5'><object gid='2' y='8'/></objectgroup>");
    neo_world level = neo_world_create("level", neo_map_builder, "map.tmx");
    neo_object eye = spawn("camera", 40, 32);
    neo_camera_add(eye);
    neo_world_change(NEO_NULL(neo_world), level);
    tick(1);
    capture();
    assert_rect(extent_of(NEO_GREEN), 20 - 8, 0, 8, 8);
    neo_world_set_paused(level, true);
    neo_object_transform(eye)->position.x = 20;
    tick(1);
    capture();
    assert_rect(extent_of(NEO_GREEN), 10 + 12, 0, 8, 8);
}

static void tiles_and_tile_objects_loop_through_their_frames(void **state) {
    build_tmx(GRID(1, 1), TILESET_WITH("", "<tile id='0'><animation><frame tileid='1' duration='100'/><frame "
                                           "tileid='2' duration='200'/></animation></tile>") LAYER("a", 1, 1, "1")
                              OBJECTS("<object gid='1' x='8' y='8'/>"));
    for (int i = 0; i < 20; i++, tick(1)) {
        capture();
        assert_area(0, 0, 16, 8, i % 18 < 6 ? NEO_GREEN : NEO_BLUE);
    }
}

static void a_tile_object_keeps_its_size_through_frames_of_other_sizes(void **state) {
    write_image("white.qoi", 8, "W|");
    write_image("dot.qoi", 2, "R|");
    build_tmx(GRID(1, 1),
              "<tileset firstgid='1'><tile id='0'>" WHITE_IMAGE "<animation><frame tileid='0' duration='100'/>"
              "<frame tileid='1' duration='100'/></animation></tile><tile id='1'><image "
              "source='dot.qoi'/></tile></tileset>" OBJECTS("<object gid='1' y='8' width='8' height='8'/>"));
    tick(8);
    capture();
    assert_rect(extent_of(NEO_RED), 0, 0, 8, 8);
}

static void objects_are_drawn_from_the_top_down_or_in_order(void **state) {
#define PAIR "<object gid='1' y='12'/><object gid='2' y='8'/></objectgroup>"
    build_tmx(GRID(1, 1), TILESET "<objectgroup>" PAIR "<objectgroup draworder='index' offsetx='8'>" PAIR);
    capture();
    assert_area(0, 4, 8, 4, NEO_RED);
    assert_area(8, 4, 8, 4, NEO_GREEN);
}

static void objects_are_stacked_by_their_y_on_the_screen_in_every_orientation(void **state) {
    /* Green has the lesser y in the file. Only an isometric map puts it lower on the screen. */
    const char *const maps[] = {GRID(4, 4) "orientation='isometric'", GRID(4, 4) "orientation='staggered'",
                                GRID(4, 4) "orientation='hexagonal' hexsidelength='4'"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        neo_map map = build_tmx(maps[i], TILESET OBJECTS("<object id='1' gid='2' x='20' y='19'/>"
                                                         "<object id='2' gid='1' x='17' y='20'/>"));
        neo_vec2 middle = neo_vec2_lerp(neo_map_find_object(map, 1)->center, neo_map_find_object(map, 2)->center, 0.5f);
        capture();
        assert_pixel(floorf(middle.x), floorf(middle.y), i == 0 ? NEO_GREEN : NEO_RED);
    }
}

static void a_frame_of_no_time_holds_for_good(void **state) {
#define FRAME(id, time) "<frame tileid='" #id "' duration='" #time "'/>"
#define ANIMATED(frames)                                                      \
    TILESET_WITH("", "<tile id='0'><animation>" frames "</animation></tile>") \
    LAYER("a", 1, 1, "1") OBJECTS("<object gid='1' x='8' y='8'/>")
    const char *const maps[] = {ANIMATED(FRAME(1, 100) FRAME(2, 0)), ANIMATED(FRAME(1, 100) FRAME(2, 0) FRAME(0, 100)),
                                ANIMATED(FRAME(1, 0) FRAME(2, 100)), ANIMATED(FRAME(1, 0) FRAME(2, 0))};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        build_tmx(GRID(1, 1), maps[i]);
        for (int step = 0; step < 20; step++, tick(1)) {
            capture();
            assert_area(0, 0, 16, 8, i < 2 && step >= 6 ? NEO_BLUE : NEO_GREEN);
        }
    }
}

static void an_exif_orientation_is_ignored_as_in_tiled(void **state) {
    image_file photo = jpeg_with(exif_block(6, true));
    write_file("photo.jpg", photo.bytes, photo.size);
    write_text("map.tmx", "<map " GRID(1, 1) "><imagelayer><image source='photo.jpg'/></imagelayer></map>");
    for (int map_is_first = 0; map_is_first < 2; map_is_first++) {
        start_game((neo_game_desc){0});
        if (map_is_first)
            neo_map_load("map.tmx");
        assert_vec2(neo_texture_size(neo_texture_load("photo.jpg")), 16, 32);
        built(neo_map_load("map.tmx"));
        capture();
        assert_area(16, 8, 16, 8, neo_rgba(160, 160, 160, 255));
    }
}

static void a_layer_may_be_added_to_what_is_behind(void **state) {
    build_tmx(GRID(1, 1), TILESET LAYER("a", 1, 1, "1") "<layer width='1' height='1' mode='add'>" CSV("3") "</layer>");
    capture();
    assert_area(0, 0, 8, 8, neo_rgba(255, 0, 255, 255));
}

static void the_exact_filter_shows_the_texel_under_each_pixels_centre(void **state) {
    write_image("stripes.qoi", 1, "RGBY|");
    neo_map map =
        build_tmx(GRID(1, 1),
                  "<tileset firstgid='1' tilewidth='4' tileheight='1'><image source='stripes.qoi'/></tileset>" OBJECTS(
                      "<object id='1' gid='1' x='0.55' y='4' width='7.4' height='4'/>"));
    assert_int_equal(sprite_of(map, 1)->filter, NEO_FILTER_EXACT);
    capture();
    /* The texels end at 2.4, 4.25, 6.1 and 7.95. Stretched over the pixels from 1 to 8, the first would end at 2.75. */
    assert_rect(extent_of(NEO_RED), 1, 0, 1, 4);
    assert_rect(extent_of(NEO_GREEN), 2, 0, 2, 4);
    assert_rect(extent_of(NEO_BLUE), 4, 0, 2, 4);
    assert_rect(extent_of(NEO_YELLOW), 6, 0, 2, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_tile_is_right_in_all_eight_orientations),
        PIXEL_TEST(the_render_order_says_which_large_tile_is_in_front),
        PIXEL_TEST(a_sheet_has_a_margin_spacing_offset_and_transparent_colour),
        PIXEL_TEST(a_collection_has_gaps_and_parts_of_images),
        PIXEL_TEST(tiles_may_be_stretched_or_fitted_to_the_grid),
        PIXEL_TEST(groups_pass_on_offset_opacity_tint_and_visibility),
        PIXEL_TEST(a_fractional_offset_leaves_no_seams),
        PIXEL_TEST(an_image_layer_repeats_and_may_have_an_old_position),
        PIXEL_TEST(parallax_is_measured_from_the_origin_to_the_centre_of_the_view),
        PIXEL_TEST(tiles_and_tile_objects_loop_through_their_frames),
        PIXEL_TEST(a_tile_object_keeps_its_size_through_frames_of_other_sizes),
        PIXEL_TEST(objects_are_drawn_from_the_top_down_or_in_order),
        PIXEL_TEST(objects_are_stacked_by_their_y_on_the_screen_in_every_orientation),
        PIXEL_TEST(a_frame_of_no_time_holds_for_good),
        PIXEL_TEST(an_exif_orientation_is_ignored_as_in_tiled),
        PIXEL_TEST(a_layer_may_be_added_to_what_is_behind),
        PIXEL_TEST(the_exact_filter_shows_the_texel_under_each_pixels_centre),
        PIXEL_TEST(an_object_layers_parallax_is_right_in_the_first_frame_and_in_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
