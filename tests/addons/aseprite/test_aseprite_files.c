/* Aseprite's own files, and TexturePacker's JSON. test_published_art.c compares real files with their exports. */
#include "../maps/levels.h"
#include "ase_files.h"

static neo_sheet load_written(void) {
    start_game((neo_game_desc){0});
    write_file("art.aseprite", ase.bytes, ase.size);
    return neo_sheet_load("art.aseprite");
}

static neo_color frame_pixel(neo_sheet sheet, int frame, int x, int y) {
    const neo_rect source = neo_sheet_frame(sheet, frame).source;
    return neo_texture_pixel(neo_sheet_texture(sheet), (int)source.x + x, (int)source.y + y);
}

static void assert_file_refused(neo_error code, const char *cause) {
    assert_true(neo_sheet_is_null(load_written()));
    assert_non_null(strstr(neo_error_message(), "art.aseprite"));
    assert_complaint(code, cause);
}

static void a_file_plays_with_no_export(void **state) {
    write_hero("hero.ase");
    neo_animator *animator = neo_sheet_apply(neo_sheet_load("hero.ase"), spawn("hero", 4, 4));
    assert_true(neo_animator_play_clip(animator, "walk"));
    capture();
    assert_area(0, 0, 8, 8, NEO_RED);
    tick(8);
    capture();
    assert_area(0, 0, 8, 8, NEO_GREEN);
    assert_int_equal(count_pixels(NEO_GREEN), 64);
}

static void tags_slices_and_user_data_are_kept(void **state) {
    write_hero("hero.aseprite");
    const neo_sheet sheet = neo_sheet_load("hero.aseprite");
    assert_near(neo_sheet_frame(sheet, neo_sheet_find_frame(sheet, "1")).duration, 0.25);
    const neo_sheet_tag *tag = neo_sheet_tag_at(sheet, 0);
    assert_true(tag->from == 0 && tag->to == 1 && tag->direction == NEO_SHEET_PING_PONG && tag->passes == 3);
    assert_string_equal(tag->data, "steps");
    const neo_sheet_slice_info *slice = neo_sheet_describe_slice(sheet, "hit", 0);
    assert_rect(slice->bounds, 1, 2, 6, 5);
    assert_rect(slice->center, 1, 1, 4, 3);
    assert_vec2(slice->pivot, -2, 4);
    assert_string_equal(slice->data, "ouch");
    assert_rect(neo_sheet_slice(sheet, "hit", 1), 2, 2, 6, 5);
    assert_null(neo_sheet_describe_slice(sheet, "miss", 0));
    assert_string_equal(neo_sheet_data(sheet), "hero");
    assert_int_equal(neo_sheet_layer_count(sheet), 3);
    assert_string_equal(neo_sheet_layer_at(sheet, 0)->data, "skin");
    assert_string_equal(neo_sheet_layer_at(sheet, 2)->path, "Arms/Sword");
    assert_true(neo_sheet_layer_at(sheet, 1)->is_group && !neo_sheet_layer_at(sheet, 2)->visible);
    assert_string_equal(neo_sheet_cel_data(sheet, 2, 1), "swish");
    assert_string_equal(neo_sheet_cel_data(sheet, 0, 1), "");
}

static void a_hidden_layer_or_group_loads_alone(void **state) {
    write_hero("hero.aseprite");
    const neo_sheet whole = neo_sheet_load("hero.aseprite");
    assert_color(frame_pixel(whole, 0, 4, 0), NEO_RED);
    const char *const names[] = {"Sword", "Arms", "Arms/Sword"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const neo_sheet part = neo_sheet_load_layer("hero.aseprite", names[i]);
        assert_color(frame_pixel(part, 1, 4, 0), NEO_BLUE);
        assert_int_equal(frame_pixel(part, 1, 0, 0).a, 0);
        assert_int_equal(neo_sheet_tag_count(part), 1);
    }
    assert_true(
        neo_sheet_equals(neo_sheet_load("hero.aseprite#Sword"), neo_sheet_load_layer("hero.aseprite", "Sword")));
    assert_true(neo_sheet_equals(neo_sheet_load_layer("hero.aseprite", NULL), whole));
    assert_true(neo_sheet_is_null(neo_sheet_load_layer("hero.aseprite", "Shield")));
    assert_complaint(NEO_ERROR_NOT_FOUND, "no layer \"Shield\"");
}

static void a_z_index_moves_a_cel_past_other_layers(void **state) {
    ase_start(1, 1, 0);
    ase_plain_layer("low", 0);
    ase_plain_layer("high", 0);
    for (int i = 0; i < 3; i++) {
        ase_cel(0, 0, 1, i == 1, NEO_RED);
        ase_cel(1, 0, 1, -(i == 2), NEO_GREEN);
        ase_frame(100);
    }
    const neo_sheet sheet = load_written();
    assert_color(frame_pixel(sheet, 0, 0, 0), NEO_GREEN);
    assert_color(frame_pixel(sheet, 1, 0, 0), NEO_RED);
    assert_color(frame_pixel(sheet, 2, 0, 0), NEO_RED);
    assert_int_equal(frame_pixel(sheet, 3, 0, 0).a, 0);
}

static void a_groups_opacity_counts_only_where_the_file_says_so(void **state) {
    for (int flags = 0; flags <= ASE_COMPOSES_GROUPS; flags += ASE_COMPOSES_GROUPS) {
        ase_start(1, 1, flags);
        ase_layer("group", ASE_VISIBLE, ASE_GROUP, 0, 0, 128);
        ase_plain_layer("low", 1);
        ase_plain_layer("high", 1);
        ase_cel(1, 0, 1, 0, NEO_RED);
        ase_cel(2, 0, 1, 0, neo_rgb(0, 200, 0));
        assert_color(frame_pixel(load_written(), 0, 0, 0), neo_rgba(0, 200, 0, flags ? 128 : 255));
    }
}

static void a_tilemaps_tiles_are_flipped(void **state) {
    const neo_color tiles[8] = {[4] = NEO_RED, NEO_GREEN, NEO_YELLOW, NEO_BLUE};
    const unsigned char cells[16] = {1, 0, 0, 0, 1, 0, 0, 0x80, 1, 0, 0, 0x40, 1, 0, 0, 0x20};
    ase_start(8, 2, 0);
    ase_chunk(0x2023);
    ASE_PUT("444228824", 5, 2, 2, 2, 2, 0, 0, 0, sizeof tiles + 11);
    ase_packed(tiles, sizeof tiles);
    ase_layer("map", ASE_VISIBLE, ASE_TILEMAP, 0, 0, 255);
    ASE_PUT("4", 5);
    ase_cel_start(0, 0, 3, 0);
    ASE_PUT("222444455", 4, 1, 32, 0x1FFFFFFF, INT32_MIN, 0x40000000, 0x20000000, 0, 0);
    ase_packed(cells, sizeof cells);
    const neo_sheet sheet = load_written();
    const neo_color top_rights[] = {NEO_GREEN, NEO_RED, NEO_BLUE, NEO_YELLOW};
    for (int i = 0; i < 4; i++)
        assert_color(frame_pixel(sheet, 0, 2 * i + 1, 0), top_rights[i]);
}

static void a_file_is_a_tileset_in_either_editor(void **state) {
    write_hero("hero.aseprite");
    write_text("a.ldtk", "{" DEFS_WITH("hero.aseprite") ",'levels':[" LEVEL("A", 0, TILES("t", TILE(8, 0, 0))) "]}");
    write_text("a.tmx", "<map " GRID(1, 1) "><tileset firstgid='1' tilewidth='8' tileheight='8'>"
                                           "<image source='hero.aseprite'/></tileset>" LAYER("t", 1, 1, "1") "</map>");
    built(neo_map_load("a.ldtk"));
    built(neo_map_load("a.tmx"));
    capture();
    assert_area(0, 0, 16, 8, NEO_RED);
}

static void a_saved_file_reloads_and_a_half_written_one_does_not(void **state) {
    write_hero("hero.aseprite");
    const neo_sheet body = neo_sheet_load_layer("hero.aseprite", "Body");
    neo_sheet_apply(body, spawn("hero", 4, 4));
    ase_start(8, 8, 0);
    ase_plain_layer("Body", 0);
    ase_cel(0, 0, 8, 0, NEO_YELLOW);
    write_file("hero.aseprite", ase.bytes, ase.size - 9);
    assert_int_equal(neo_asset_reload(), 0);
    assert_complaint(NEO_ERROR_FORMAT, "cut short");
    capture();
    assert_area(0, 0, 8, 8, NEO_RED);
    write_file("hero.aseprite", ase.bytes, ase.size);
    assert_int_equal(neo_asset_reload(), 1);
    tick(1);
    capture();
    assert_area(0, 0, 8, 8, NEO_YELLOW);
    assert_int_equal(neo_sheet_frame_count(body), 1);
}

static void a_file_that_is_cut_anywhere_is_refused(void **state) {
    write_hero("art.aseprite");
    for (size_t size = 0; size < ase.size; size += 3) {
        write_file("art.aseprite", ase.bytes, size);
        assert_true(neo_sheet_is_null(neo_sheet_load("art.aseprite")));
        assert_complaint(NEO_ERROR_FORMAT, size < 6 ? "art.aseprite" : "the file is cut short");
    }
}

static void damage_is_refused_with_its_place(void **state) {
    ase_start(1, 1, 0);
    ase_cel(0, 0, 1, 0, NEO_RED);
    assert_file_refused(NEO_ERROR_FORMAT, "frame 1, byte 144: a cel is on a layer that is not there");
    ase_start(1, 1, 0);
    ase_plain_layer("ink", 0);
    ase_frame(100);
    ase_cel_start(0, 0, 2, 0);
    ASE_PUT("22", 1, 1);
    ase_packed("abcd", 4);
    assert_color(frame_pixel(load_written(), 1, 0, 0), neo_rgba('a', 'b', 'c', 'd'));
    ase.bytes[ase.size - 5]++;
    assert_file_refused(NEO_ERROR_FORMAT, "\"ink\": frame 2, byte 213: the compressed pixels are damaged");
    ase_start(1, 1, 0);
    ase_layer("ink", ASE_VISIBLE, 0, 0, 19, 255);
    assert_file_refused(NEO_ERROR_FORMAT, "blend mode");
}

static void limits_are_checked_before_allocating(void **state) {
    ase_start(65535, 65535, 0);
    assert_file_refused(NEO_ERROR_LIMIT, "67,108,864 pixels");
    ase_start(8192, 8192, 0);
    ase_frame(100);
    assert_file_refused(NEO_ERROR_LIMIT, "67,108,864 pixels together");
    ase_start(1, 1, 0);
    ase_plain_layer("ink", 0);
    ase_cel_start(0, 0, 2, 0);
    ASE_PUT("22", 65535, 65535);
    assert_file_refused(NEO_ERROR_LIMIT, "a cel has over");
    ase_start(1, 1, 0);
    for (int depth = 0; depth < 34; depth++)
        ase_layer("group", ASE_VISIBLE, ASE_GROUP, depth, 0, 255);
    assert_file_refused(NEO_ERROR_LIMIT, "nested over 32 deep");
}

/* The packer has turned the frame a quarter clockwise, so its top is the right of the part in the image. */
#define PACKED_FRAME                                                                                                \
    "'frame':{'x':0,'y':0,'w':2,'h':3},'rotated':true,'trimmed':true,'spriteSourceSize':{'x':5,'y':1,'w':2,'h':3}," \
    "'sourceSize':{'w':8,'h':8},'pivot':{'x':0.5,'y':0.5}"

static void a_packers_rotated_and_trimmed_frame_is_upright_and_in_place(void **state) {
    const char *const forms[] = {"{'frames':{'a.png':{" PACKED_FRAME "}},'meta':{'image':'packed.qoi'}}",
                                 "{'frames':[{'filename':'a.png'," PACKED_FRAME "}],'meta':{'image':'packed.qoi'}}",
                                 "{'textures':[{'image':'packed.qoi','frames':[{'filename':'a.png'," PACKED_FRAME
                                 "}]}]}"};
    write_image("packed.qoi", 1, "YWR|BWG|");
    for (int i = 0; i < COUNT_OF(forms); i++) {
        start_game((neo_game_desc){.pixel_art = true});
        write_text("packed.json", "%s", forms[i]);
        const neo_sheet sheet = neo_sheet_load("packed.json");
        assert_int_equal(neo_sheet_find_frame(sheet, "a.png"), 0);
        neo_sheet_apply(sheet, spawn("a", 4, 4));
        capture();
        assert_rect(extent_except(NEO_BLACK), 5, 1, 2, 3);
        assert_pixel(5, 1, NEO_RED);
        assert_pixel(6, 1, NEO_GREEN);
        assert_pixel(5, 3, NEO_YELLOW);
        assert_pixel(6, 3, NEO_BLUE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_file_plays_with_no_export),
        GAME_TEST(tags_slices_and_user_data_are_kept),
        GAME_TEST(a_hidden_layer_or_group_loads_alone),
        GAME_TEST(a_z_index_moves_a_cel_past_other_layers),
        GAME_TEST(a_groups_opacity_counts_only_where_the_file_says_so),
        GAME_TEST(a_tilemaps_tiles_are_flipped),
        PIXEL_TEST(a_file_is_a_tileset_in_either_editor),
        PIXEL_TEST(a_saved_file_reloads_and_a_half_written_one_does_not),
        GAME_TEST(a_file_that_is_cut_anywhere_is_refused),
        GAME_TEST(damage_is_refused_with_its_place),
        GAME_TEST(limits_are_checked_before_allocating),
        PIXEL_TEST(a_packers_rotated_and_trimmed_frame_is_upright_and_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
